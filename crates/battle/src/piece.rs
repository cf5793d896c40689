//! A unit as the player knows it.

use foeman_kernel::field::{Intel, Leader, Nerve, Posture, SideView, Unit, Whereabouts};
use foeman_kernel::mission;
use foeman_model::forces::{Side, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::scenario::Scenario;

/// A unit of either side, as far as the player knows it. An enemy team that has not been seen
/// counts as off the table, wherever it really is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub unit: UnitId,
    pub side: Side,
    pub at: Whereabouts,
    pub figures: u16,
    pub nerve: Nerve,
    pub sheltered: bool,
    /// It is 0 where pins are not counted.
    pub pins: u8,
    pub posture: Posture,
    pub facing: Option<PlaceId>,
    pub leader: Leader,
    /// It is known not to be spotted. In fog, an enemy team like this was only last seen here.
    pub hidden: bool,
}

impl Piece {
    pub fn place(&self) -> Option<PlaceId> {
        self.at.place()
    }

    pub fn is_shaken(&self) -> bool {
        self.nerve != Nerve::Steady
    }

    /// A side's fighting teams on the table, as the mission counts them.
    pub fn claimants(
        pieces: &[Piece],
        scenario: &Scenario,
        side: Side,
    ) -> impl Iterator<Item = (UnitId, PlaceId, bool)> {
        let fighting = scenario.roster.fighting(side);
        let teams = pieces.iter().filter(move |it| fighting.contains(&it.unit.index()));
        teams.filter_map(|it| Some((it.unit, it.place()?, it.nerve == Nerve::Suppressed)))
    }

    /// How many of the player's teams are at or next to the objective, and how many of the enemy's.
    pub fn count_by_objective(pieces: &[Piece], scenario: &Scenario) -> [usize; 2] {
        [Side::Player, Side::Enemy]
            .map(|side| mission::claims(scenario, Piece::claimants(pieces, scenario, side)).len())
    }

    /// The player's units, and then the enemy's that the player knows of.
    pub fn all(view: SideView) -> impl Iterator<Item = Piece> {
        let ours = view.units().filter(|(_, unit)| unit.at.is_fielded()).map(move |(id, unit)| {
            Piece { hidden: view.is_hidden(id), ..Piece::exactly(view.scenario, id, unit) }
        });
        let others = view.scenario.roster.of(view.side.other());
        ours.chain(others.filter_map(move |unit| Piece::as_known(view, unit)))
    }

    pub(crate) fn exactly(scenario: &Scenario, unit: UnitId, truth: &Unit) -> Piece {
        let Unit { at, figures, sheltered, posture, facing, leader, .. } = *truth;
        let (side, nerve) = (scenario.roster.side(unit), truth.nerve());
        let pins = if scenario.rules().counted_harm { truth.pins } else { 0 };
        Piece {
            unit,
            side,
            at,
            figures,
            nerve,
            sheltered,
            pins,
            posture,
            facing,
            leader,
            hidden: false,
        }
    }

    fn as_known(view: SideView, unit: UnitId) -> Option<Piece> {
        let (listed, intel) = (Unit::new(view.team(unit)), view.intel(unit));
        let known = match intel {
            Intel::None => return None,
            Intel::Unseen => Unit { at: Whereabouts::OffTable, ..listed },
            Intel::Exited => Unit { at: Whereabouts::Exited, ..listed },
            Intel::Routed => Unit { at: Whereabouts::Routed, ..listed },
            Intel::Destroyed => Unit { at: Whereabouts::Destroyed, ..listed },
            Intel::Seen(contact) => contact.as_unit(listed),
        };
        let hidden = intel.contact().is_some_and(|it| !it.current);
        Some(Piece { hidden, ..Piece::exactly(view.scenario, unit, &known) })
    }
}
