//! Where a team has been. With no route to follow, it could otherwise walk to and fro for ever.

use foeman_kernel::field::Action;
use foeman_model::ground::{Ground, PlaceId};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// Enough to hold two rounds of a circuit of four places.
const LONGEST: usize = 8;

/// The last places that a team has left since it last fought, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trail(SmallVec<[PlaceId; LONGEST]>);

impl Trail {
    /// A slow team leaves a place over several moves, which count as one.
    pub(crate) fn leave(&mut self, here: PlaceId) {
        if self.0.first() != Some(&here) {
            self.0.truncate(LONGEST - 1);
            self.0.insert(0, here);
        }
    }

    pub(crate) fn has_left(&self, place: PlaceId) -> bool {
        self.0.contains(&place)
    }

    /// Whether a place is one of the last two that it left.
    pub(crate) fn has_just_left(&self, place: PlaceId) -> bool {
        self.0.iter().take(2).any(|&it| it == place)
    }

    /// How many times running a team would have turned about, were it to go on from `here` to a place.
    /// On a grid it need not go back to the very cell, but only most of the way.
    pub(crate) fn turns_about(&self, ground: &Ground, here: PlaceId, to: PlaceId) -> usize {
        let way: SmallVec<[_; 4]> =
            [to, here].into_iter().chain(self.0.iter().copied().take(2)).collect();
        let is_a_turn = |it: &&[PlaceId]| {
            2 * ground.distance(it[0], it[2]) <= ground.distance(it[1], it[2]) && it[1] != it[2]
        };
        way.windows(3).take_while(is_a_turn).count()
    }

    /// Notes what a team is about to do. It forgets where it has been once it has fought.
    pub(crate) fn note(&mut self, here: Option<PlaceId>, action: Action) {
        match (action, here) {
            (Action::Move(_), Some(here)) => self.leave(here),
            (Action::Move(_) | Action::Hold | Action::TakeCover(_) | Action::Spot, _) => {}
            _ => self.0.clear(),
        }
    }

    /// Whether a team has just been to a place and come back, or has twice left it.
    pub(crate) fn shuns(&self, here: Option<PlaceId>, to: PlaceId) -> bool {
        matches!(self.0[..], [last, before, ..] if last == to && Some(before) == here)
            || self.0.iter().filter(|&&left| left == to).count() > 1
    }
}
