//! What stays the same through all the imagining for one order: the ways about the table, each
//! team's brief and station, and what a shot is worth.

use super::plan::Task;
use crate::goals::Briefs;
use foeman_base::keyword::Keyword;
use foeman_base::memo::{Memo, Memos};
use foeman_kernel::field::SideView;
use foeman_kernel::rules::{Factor, Factors, Shot};
use foeman_model::forces::UnitId;
use foeman_model::ground::{Costs, Mobility, PlaceId};

/// The moves to somewhere that there is no way to, and the turns in a battle with no limit.
pub(super) const FAR: i32 = 20;
/// A shot's factors are taken to add up to no more than this, either way.
const WIDEST_TOTAL: i32 = 10;

pub struct Bearings<'a> {
    view: SideView<'a>,
    pub(super) briefs: Briefs,
    /// For every unit, or none at all.
    tasks: &'a [Task],
    round: u16,
    objective: [Memo<Costs>; 2],
    places: Memos<Costs>,
    expected_damage: [i32; 2 * WIDEST_TOTAL as usize + 1],
}

impl<'a> Bearings<'a> {
    pub fn new(view: SideView<'a>, tasks: &'a [Task], round: u16) -> Bearings<'a> {
        let expected_damage = |index| {
            let factors = Factors::default().with(Factor::Troops, index as i8 - WIDEST_TOTAL as i8);
            Shot { factors }
                .expected(&view.scenario.quick, |it| 50 * i32::from(it.pins + 2 * it.hits))
        };
        let (objective, places) = Default::default();
        Bearings {
            view,
            briefs: Briefs::of_both(view),
            tasks,
            round,
            objective,
            places,
            expected_damage: std::array::from_fn(expected_damage),
        }
    }

    /// The harm that a shot does on average, where two pins are 100, and so is a hit.
    #[inline]
    pub(super) fn expected_damage(&self, shot: Shot) -> i32 {
        self.expected_damage
            [(shot.factors.total().clamp(-WIDEST_TOTAL, WIDEST_TOTAL) + WIDEST_TOTAL) as usize]
    }

    /// Where the plan wants a team, so many rounds from now, if not where all are going.
    #[inline]
    pub(super) fn station(&self, unit: UnitId, rounds_on: u16) -> Option<PlaceId> {
        self.tasks.get(unit.index())?.station_in(self.round.saturating_add(rounds_on))
    }

    /// The moves from a place to any that scores.
    #[inline]
    pub(super) fn to_objective(&self, from: PlaceId, mobility: Mobility) -> i32 {
        let costs = self.objective[mobility as usize]
            .get(|| self.view.moves_to_objective(mobility).into_owned());
        costs[from.index()].map_or(FAR, |moves| moves as i32)
    }

    /// The moves from one place to another, keeping clear of hazards.
    #[inline]
    pub(super) fn moves(&self, from: PlaceId, to: PlaceId, mobility: Mobility) -> i32 {
        let (map, kinds) = (self.view.map, Mobility::ALL.len());
        let memo =
            self.places.slot(to.index() * kinds + mobility as usize, map.ground.count() * kinds);
        memo.get(|| map.safe_moves_to(to, mobility).into_owned())[from.index()]
            .map_or(FAR, |moves| moves as i32)
    }
}
