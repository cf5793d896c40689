//! The way that a team goes, in a move of any length.

use crate::field::SideView;
use foeman_model::forces::UnitId;
use foeman_model::ground::{Costs, PlaceId};
use smallvec::SmallVec;

/// The most places that a team is offered to go to. It is all of a usual table.
pub const MOST_DESTINATIONS: usize = 50;

/// The places that a move enters, in order.
pub type Route = SmallVec<[PlaceId; 8]>;

impl SideView<'_> {
    /// The shortest way for one of this side's teams, round hazards and the places that the other
    /// side is known to hold, and round uncleared cover if that is not much further. With no such
    /// way, it is empty.
    pub fn route(self, unit: UnitId, to: PlaceId) -> Route {
        let Some(from) = self.place(unit).filter(|&from| !self.map.ground.adjoins(from, to)) else {
            return [to].into_iter().collect();
        };
        let (mobility, held) = (self.team(unit).mobility(), self.held_places());
        let is_open = |place| place == to || !held.contains(place);
        let ground = self.map.ground;
        let peril = |place| {
            ground.peril(place) + 2 * u32::from(place != to && self.uncleared().contains(&place))
        };
        let follow = |costs: &Costs| {
            let (mut route, mut here) = (Route::new(), from);
            while here != to {
                let left = costs[here.index()]?;
                let is_nearer = |it: &PlaceId| costs[it.index()].is_some_and(|cost| cost < left);
                let ways =
                    self.map.ways(here, mobility).filter(is_nearer).filter(|&it| is_open(it));
                here = ways.min_by_key(|&it| {
                    let cost = costs[it.index()].map(|cost| cost + peril(it));
                    (cost, ground.distance(here, it) + ground.distance(it, to))
                })?;
                route.push(here);
            }
            Some(route)
        };
        let toll = |place| is_open(place).then(|| 1 + peril(place));
        let is_plain = self.uncleared().is_empty();
        is_plain
            .then(|| follow(&self.map.safe_moves_to(to, mobility)))
            .flatten()
            .or_else(|| follow(&self.map.costs_to(|place| place == to, mobility, toll)))
            .unwrap_or_default()
    }

    /// I1: where a team could go in one unmeasured move, the nearest first.
    pub fn destinations(self, unit: UnitId) -> Vec<PlaceId> {
        let Some(here) = self.place(unit) else { return Vec::new() };
        let (ground, held) = (self.map.ground, self.held_places());
        let toll = |place| (place == here || !held.contains(place)).then_some(1);
        let moves = self.map.costs_to(|place| place == here, self.team(unit).mobility(), toll);
        let is_reached = |&place: &PlaceId| place != here && moves[place.index()].is_some();
        let mut places: Vec<PlaceId> = ground.places().filter(is_reached).collect();
        places.sort_by_key(|&place| (moves[place.index()], ground.distance(here, place)));
        places.truncate(MOST_DESTINATIONS);
        places
    }
}
