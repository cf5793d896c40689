//! Whose dice each event's were.

use super::{Event, armies};
use foeman_kernel::rules::Feat;
use foeman_kernel::sequence::{initiative, rota};
use foeman_kernel::{commands, hazards, hidden, mission};
use foeman_model::forces::Side;
use foeman_model::rulebook::Method;
use foeman_model::scenario::Scenario;

impl Event {
    /// The side that one of its dice was thrown for. Terrain, hazards and the hidden enemy's tests
    /// are for neither. `acting` is the side whose command is active, if any is.
    pub fn thrower(&self, scenario: &Scenario, die: usize, acting: Option<Side>) -> Option<Side> {
        let side = |unit| Some(scenario.roster.side(unit));
        let in_turn =
            |first: Option<Side>, second| if die.is_multiple_of(2) { first } else { second };
        match *self {
            Event::Did(ref deed) | Event::Settled(ref deed) => match deed.feat {
                Feat::Fights { target, .. }
                    if let Method::Opposed(it) = &scenario.book().melee.method =>
                {
                    side([deed.unit, target][die / usize::from(it.dice.count.max(1)) % 2])
                }
                Feat::Beset { by: hazards::Menace::Plants, .. } => in_turn(None, side(deed.unit)),
                Feat::Beset { by: hazards::Menace::Wizard, .. } => None,
                Feat::Beset { .. } => Some(Side::Enemy),
                _ => side(deed.unit),
            },
            Event::Rota(rota::Event::Tossed { .. })
            | Event::Initiative(initiative::Event::First(_)) => {
                in_turn(Some(Side::Player), Some(Side::Enemy))
            }
            Event::Commands(commands::Event::Rated { command, .. })
            | Event::Rota(rota::Event::Booked { command, .. }) => {
                Some(scenario.leaders[command].side)
            }
            Event::Commands(_) | Event::Rota(_) => acting,
            Event::Initiative(initiative::Event::Tested { unit, .. })
            | Event::Hidden(
                hidden::Event::Watched { unit, .. } | hidden::Event::Threw { unit, .. },
            )
            | Event::Armies(armies::Event::General { unit, .. })
            | Event::Mission(mission::Event::Throws { unit, .. })
            | Event::Acted { unit, .. }
            | Event::Deployed { unit, .. }
            | Event::Drawn(unit) => side(unit),
            Event::Armies(armies::Event::CampStrip(_) | armies::Event::Camp(_)) => {
                Some(scenario.defender())
            }
            Event::Envelopment(_)
            | Event::Opportunist(_)
            | Event::Marshal(_)
            | Event::Ration(_) => Some(Side::Enemy),
            _ => None,
        }
    }
}
