//! The enemy's secret plan: each team's position, its progress and its waypoint.

use super::route::{legs_behind, route};
use super::{Event, Position, Referee};
use foeman_base::dice::Face;
use foeman_kernel::field::{Action, Intel, SideView, Unit, Whereabouts};
use foeman_model::forces::{PerUnit, Roster, UnitId};
use foeman_model::ground::{PlaceId, Sector};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub teams: PerUnit<Assignment>,
}

/// One team's part in the plan.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    /// The position that it was given at the start.
    pub first: Option<Position>,
    pub position: Position,
    /// How many sectors of its route it has put behind it.
    pub legs: u8,
    /// It is off the table, and has thrown to enter.
    pub entering: bool,
    pub waypoint: Option<UnitId>,
    /// The player's teams that it has already had its first sight of (E13).
    pub met: SmallVec<[Meeting; 6]>,
    /// The places that it has left for cover (E6), each as often as counts against it.
    pub ducked_from: SmallVec<[PlaceId; 8]>,
    /// The place that it last moved from.
    #[serde(default)]
    pub came_from: Option<PlaceId>,
    pub throws: Throws,
}

impl Assignment {
    /// E6: whether it may still duck out of the fight from a place.
    pub(super) fn may_duck_from(&self, view: SideView, place: PlaceId) -> bool {
        self.ducked_from.iter().filter(|&&it| it == place).count() < view.scenario.most_ducks()
    }
}

/// A first sight, with the line that it was along, since the player may yet deny that line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meeting {
    pub team: UnitId,
    pub from: PlaceId,
    pub to: PlaceId,
    /// It set off a pursuit.
    pub pursued: bool,
}

/// A command team's dice this round, kept so that thinking again does not throw them again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Throws {
    pub strike: Option<Face>,
    pub strike_called: bool,
    pub rally: Option<Face>,
}

impl Plan {
    pub fn new(roster: &Roster) -> Plan {
        let blank = |_| Assignment {
            first: None,
            position: Position::Reserve,
            legs: 0,
            entering: false,
            waypoint: None,
            met: SmallVec::new(),
            ducked_from: SmallVec::new(),
            came_from: None,
            throws: Throws::default(),
        };
        Plan { teams: PerUnit::new(roster, blank) }
    }
}

/// The side's teams that have a part in the plan: all that are fielded, but for medics and the hidden.
pub(super) fn teams<'a>(view: SideView<'a>) -> impl Iterator<Item = (UnitId, &'a Unit)> + Clone {
    use Whereabouts::{Concealed, Unfielded};
    view.teams().filter(|(_, unit)| !matches!(unit.at, Unfielded | Concealed))
}

impl Assignment {
    /// The sectors of its route that are still ahead of it, when it stands in one.
    pub(super) fn ahead(&self, of: Sector) -> &'static [Sector] {
        let Some(column) = self.position.column() else { return &[] };
        route(column).get(self.legs.max(legs_behind(column, of)).into()..).unwrap_or_default()
    }

    /// Remembers where a team is about to move from, and whether that is to duck out of the fight.
    pub(super) fn note(&mut self, view: SideView, unit: UnitId, action: Action) {
        let Some(here) = view.place(unit) else { return };
        if matches!(action, Action::TakeCover(_)) && self.may_duck_from(view, here) {
            self.ducked_from.push(here);
        }
        if action.destination().is_some_and(|to| to != here) {
            self.came_from = Some(here);
        }
    }

    /// Brings the assignment into line with where the team now stands.
    #[inline(always)]
    pub(super) fn keep_up(&mut self, view: SideView, unit: UnitId, referee: &mut impl Referee) {
        let Some(here) = view.place(unit) else {
            // E15: a pursuit ends when the pursuer is destroyed or routed.
            (self.waypoint, self.legs) = (None, 0);
            return;
        };
        self.entering = false;
        let sector = view.sector(here);
        let is_gone = |quarry| matches!(view.intel(quarry), Intel::Routed | Intel::Destroyed);
        let pursuit_over = self.waypoint.take_if(|quarry| is_gone(*quarry)).is_some();
        // E15: after a pursuit it belongs to the column it stands in. E8: in A2 that is the Centre.
        let column = match self.position.column() {
            Some(column) if !pursuit_over && sector != Sector::A2 => column,
            _ => sector.column(),
        };
        if pursuit_over || self.position != column.into() {
            (self.position, self.legs) = (column.into(), 0);
            referee.confide(Event::Joins { unit, column }.into());
        }
        self.legs = self.legs.max(legs_behind(column, sector));
    }
}
