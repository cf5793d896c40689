//! What the rules and the doctrines need to know of a scenario's ground, worked out when it is first wanted.

use super::{Goal, Scenario};
use crate::ground::{Costs, Map, Mobility, PlaceId, PlaceSet};
use crate::rulebook::Rulebook;
use foeman_base::memo::{Memo, Memos};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Charts {
    /// For each place, those where a team is spotted from it without a throw.
    plain: Memo<Vec<PlaceSet>>,
    /// For each mobility, place and gait, the moves that can be made.
    pub paths: [Memos<Vec<Path>>; Mobility::MOST],
    /// For each mobility, the moves to the objective.
    pub objective: [Memo<Costs>; Mobility::MOST],
    /// For each mobility, side and sector, the places from which its column can be travelled.
    pub column_starts: [Memos<Vec<PlaceId>>; Mobility::MOST],
    /// For each column and those three, the cost of reaching the sector by that column.
    pub column_routes: [[Memos<Costs>; Mobility::MOST]; 3],
    /// The scenario as each side plays it on a sand table.
    pub imagined: [Memo<Box<Scenario>>; 2],
    /// How each place of unnamed open ground is told, and each ambush point on a river there.
    pub spots: Memos<String>,
    pub banks: Memos<String>,
    pub(super) quick: Memo<Box<Rulebook>>,
    pub(super) goals: Memo<Vec<Goal>>,
    /// For each unit, the places that it may leave the table from.
    pub(super) exits: Memo<Vec<PlaceSet>>,
    pub(super) has_a_timetable: Memo<bool>,
}

/// A move of one place or two.
#[derive(Clone, Copy, Debug)]
pub struct Path {
    pub to: PlaceId,
    /// In a move of two places, the first.
    pub via: Option<PlaceId>,
    pub to_cover: bool,
}

impl Scenario {
    /// Q4: next door, and out of cover within sight and the spotting distance. With no spotting it is
    /// anywhere in sight or, with no fog either, anywhere at all.
    pub fn plain_from(&self, post: PlaceId) -> &PlaceSet {
        let (ground, map) = (&self.ground, Map { ground: &self.ground, lessons: &[] });
        let from = |post| {
            let is_plain = |&it: &_| match self.book().parts.spotting {
                true => ground.adjoins(post, it) || map.spots(post, it, self.spotting),
                false => !self.fog || ground.adjoins(post, it) || map.sees(post, it),
            };
            ground.places().filter(is_plain).collect()
        };
        &self.charts.plain.get(|| ground.places().map(from).collect())[post.index()]
    }
}
