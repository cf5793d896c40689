//! Command tests and PIPs, as a side imagines them: each team has some chance of being given an order to move.

use super::{ImaginedDice, Sandtable};
use foeman_base::dice::Die;
use foeman_base::umpire::Umpire;
use foeman_kernel::commands::{Advance, is_movement};
use foeman_kernel::field::{Actions, SideView};
use foeman_model::forces::UnitId;
use foeman_model::options::leaders::{Attachment, Rating, Target};

/// The teams that one order moves, on average, in hundredths. Neighbours often go together.
const TEAMS_IN_A_BODY: u32 = 150;

/// What is known of how orders are rationed.
#[derive(Clone, Debug, Default)]
pub(super) struct Rations {
    /// Each unit's percentage chance of one, or none at all if they are not.
    chances: Vec<u8>,
    are_tests: bool,
}

impl Rations {
    pub fn of(view: SideView) -> Rations {
        let (scenario, leaders) = (view.scenario, &view.scenario.leaders);
        // These are in hundredths.
        let orders = match scenario.ration().map(|it| it.totals()) {
            _ if leaders.tests => passes(leaders.tables.initiative(Rating::Average)),
            Some(totals) => 50 * u32::from(totals.start() + totals.end()),
            None => return Rations::default(),
        };
        // They are shared within a command where there are leaders, and otherwise within a side.
        let party = |unit| match leaders.is_empty() {
            true => scenario.roster.side(unit) as usize,
            false => scenario.command_of(unit).index(),
        };
        let mut teams = vec![0; leaders.all().count().max(2)];
        for unit in scenario.roster.all().filter(|&it| view.as_known(it).at.is_in_play()) {
            teams[party(unit)] += 100;
        }
        let chance = |unit| (orders * TEAMS_IN_A_BODY / teams[party(unit)].max(100)).min(100) as u8;
        Rations { chances: scenario.roster.all().map(chance).collect(), are_tests: leaders.tests }
    }
}

impl Sandtable<'_> {
    /// If the dice give a team no order, it cannot move, or else is impetuous and must.
    pub fn ration(&self, unit: UnitId, mut dice: ImaginedDice, actions: &mut Actions) {
        let Some(&chance) = self.rations.chances.get(unit.index()) else { return };
        if dice.face(Die::with_sides(100)).is_ok_and(|face| face <= chance.into()) {
            return;
        }
        let view = self.view(self.scenario.roster.side(unit));
        let is_loose = self.rations.are_tests && view.team(unit).impetuous;
        match is_loose.then(|| Advance::of(view, unit, actions)).flatten() {
            Some(advance) => actions.retain(|&mut it| it == advance.action),
            None => actions.retain(|&mut it| !is_movement(view, unit, it)),
        }
    }
}

/// L7: how many tests a leader can expect to pass before he fails one, in hundredths.
fn passes(initiative: i8) -> u32 {
    let target =
        |passed| Target { initiative, passed, attachment: Attachment::Plain, irregular: false };
    let odds = (0..4).scan(100, |odds, passed| {
        *odds = *odds * u32::from(target(passed).chances()) / u32::from(Target::THROWS);
        Some(*odds)
    });
    odds.sum()
}
