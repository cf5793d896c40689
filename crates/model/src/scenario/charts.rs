//! What the rules and the doctrines need to know of a scenario's ground, worked out when it is first wanted.

use super::{Goal, Scenario};
use crate::ground::{Costs, Map, PlaceId, PlaceSet};
use foeman_base::memo::{Memo, Memos};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Charts {
    /// For each place, those where a team is spotted from it without a throw.
    plain: Memo<Vec<PlaceSet>>,
    /// For each place, gait and mobility, the moves that can be made.
    pub paths: Memos<Vec<Path>>,
    /// For each mobility, the moves to the objective.
    pub objective: [Memo<Costs>; 2],
    /// For each side, mobility and sector, the places from which its column can be travelled.
    pub column_starts: Memos<Vec<PlaceId>>,
    /// For each column and those three, the cost of reaching the sector by that column.
    pub column_routes: [Memos<Costs>; 3],
    /// The scenario as each side plays it on a sand table.
    pub imagined: [Memo<Box<Scenario>>; 2],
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
    /// Q4: next door, and out of cover within sight and the spotting distance.
    pub fn plain_from(&self, post: PlaceId) -> &PlaceSet {
        let (ground, map) = (&self.ground, Map { ground: &self.ground, lessons: &[] });
        let from = |post| {
            let is_plain = |&it: &_| ground.adjoins(post, it) || map.spots(post, it, self.spotting);
            ground.places().filter(is_plain).collect()
        };
        &self.charts.plain.get(|| ground.places().map(from).collect())[post.index()]
    }
}
