//! Playing for the goals: what each team should make for, given how the mission stands. All of this is ours.
//!
//! It is worked out afresh from a side's view for each order, so it needs no memory. It is steady all the
//! same, since a team that sets out on a job becomes the nearest to it.

mod jobs;
mod prospects;
mod survey;

use foeman_kernel::field::SideView;
use foeman_model::forces::{PerSide, Side, UnitId};
use foeman_model::ground::{PlaceId, PlaceSet};
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};
use survey::Survey;

pub(crate) use prospects::prospects;

/// What a team is making for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Brief {
    /// The scenario's objective, or any place next to it.
    Objective,
    /// S15: the other side's camp, and its own.
    Storm(PlaceId),
    Guard(PlaceId),
    /// The nearest of the other side.
    Foes,
    /// A place that its side is to hold, or to keep from the other.
    Hold(PlaceId),
    /// A place to leave the table from.
    Leave(PlaceId),
    Attack(UnitId),
    Escort(UnitId),
    /// A place in the way of teams that are making for an exit.
    Block(PlaceId),
    /// Nowhere, since its loss would cost its side a goal.
    Shelter,
    /// Nowhere, since its side wins if nothing changes.
    Stand,
}

/// The brief of every team, as one side gives its own and supposes the other's.
#[derive(Clone, Debug)]
pub struct Briefs {
    /// For a team with none of its own.
    usual: PerSide<Brief>,
    /// For every unit or, if all have the usual one, for none.
    parts: Vec<Part>,
    /// The places that either side is to hold.
    contested: PlaceSet,
}

#[derive(Clone, Copy, Debug, Default)]
struct Part {
    brief: Option<Brief>,
    /// It has no time to spare.
    is_urgent: bool,
    /// How much of the battle hangs on whether it is lost, from 0 to 100.
    stake: u8,
}

impl Briefs {
    /// Only this side's teams are given briefs of their own.
    #[inline]
    pub fn of(view: SideView) -> Briefs {
        Briefs::for_sides(view, &[view.side])
    }

    /// The other side's are guessed too, from the goals that both know of.
    pub(crate) fn of_both(view: SideView) -> Briefs {
        Briefs::for_sides(view, &[view.side, view.side.other()])
    }

    #[inline]
    fn for_sides(view: SideView, sides: &[Side]) -> Briefs {
        let scenario = view.scenario;
        let usual = PerSide::new(|side| match (scenario.objective, view.camp()) {
            (Some(_), _) => Brief::Objective,
            (None, Some(camp)) if side == scenario.defender() => Brief::Guard(camp),
            (None, Some(camp)) => Brief::Storm(camp),
            (None, None) => Brief::Foes,
        });
        let mut briefs = Briefs { usual, parts: Vec::new(), contested: PlaceSet::default() };
        if scenario.lists_goals() {
            briefs.parts = vec![Part::default(); scenario.roster.span(Side::Enemy).end];
            briefs.contested = view.goals().flat_map(|(_, it)| it.places()).copied().collect();
            sides
                .iter()
                .for_each(|&side| jobs::give_out(&Survey::new(view, side), &mut briefs.parts));
        }
        briefs
    }

    #[inline]
    pub fn brief(&self, view: SideView, unit: UnitId) -> Brief {
        let own = self.parts.get(unit.index()).and_then(|it| it.brief);
        own.unwrap_or_else(|| self.usual[view.scenario.roster.side(unit)])
    }

    pub(crate) fn overrule(&mut self, view: SideView, unit: UnitId, brief: Brief) {
        self.parts.resize(view.scenario.roster.span(Side::Enemy).end, Part::default());
        self.parts[unit.index()].brief = Some(brief);
    }

    /// Whether a team must press on now, or be too late.
    pub(crate) fn is_urgent(&self, unit: UnitId) -> bool {
        self.parts.get(unit.index()).is_some_and(|it| it.is_urgent)
    }

    /// How much of the battle hangs on the loss of a team of either side, as a percentage.
    #[inline]
    pub(crate) fn stake(&self, unit: UnitId) -> i32 {
        self.parts.get(unit.index()).map_or(0, |it| it.stake.into())
    }

    /// Whether a goal of either side's is to hold a place.
    #[inline]
    pub(crate) fn is_contested(&self, place: PlaceId) -> bool {
        self.contested.contains(place)
    }
}

impl Brief {
    /// The place that it has a team hold, to win by it.
    pub(crate) fn prize(self, scenario: &Scenario) -> Option<PlaceId> {
        match self {
            Brief::Objective => scenario.objective,
            Brief::Hold(place) => Some(place),
            _ => None,
        }
    }

    /// The place that it sends a team to, if it is for one.
    pub(crate) fn place(self) -> Option<PlaceId> {
        match self {
            Brief::Storm(it)
            | Brief::Guard(it)
            | Brief::Hold(it)
            | Brief::Leave(it)
            | Brief::Block(it) => Some(it),
            _ => None,
        }
    }
}
