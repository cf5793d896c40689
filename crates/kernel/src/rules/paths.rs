//! Q2 and Q3: the moves that the ground allows, before the other side is thought of.

use super::{Check, Route};
use crate::field::SideView;
use foeman_base::keyword::Keyword;
use foeman_model::forces::{Gait, UnitId};
use foeman_model::ground::{Costs, Cover, Going, Map, Mobility, Place, PlaceId, Terrain};
use foeman_model::scenario::Path;
use std::borrow::Cow;

impl<'a> SideView<'a> {
    /// Moves of one place, and then those of two, with the ways to one place shortest first.
    pub(super) fn paths(self, unit: UnitId, from: PlaceId) -> &'a [Path] {
        let (ground, team) = (self.map.ground, self.team(unit));
        let (gait, mobility) = (team.profile().gait, team.mobility());
        let (gaits, paths) = (Gait::ALL.len(), &self.scenario.charts.paths[mobility.index()]);
        let memo = paths.slot(from.index() * gaits + gait as usize, ground.count() * gaits);
        memo.get(|| chart(Map { ground, lessons: &[] }, from, gait, mobility))
    }

    /// The place that one of this side's teams passes through on its way to one that is further off.
    fn way_to(self, unit: UnitId, to: PlaceId) -> Option<PlaceId> {
        let from = self.place(unit).filter(|&from| !self.map.ground.adjoins(from, to))?;
        let held = self.held_places();
        let ways = self.paths(unit, from).iter().filter(|path| path.to == to);
        ways.filter_map(|path| path.via).find(|&via| !held.contains(via))
    }

    /// The places that one of this side's teams enters in a move.
    #[inline]
    pub fn stages(self, unit: UnitId, to: PlaceId) -> Route {
        if let Some(reach) = self.reach(unit) {
            return reach.route(to).unwrap_or_else(|| self.route(unit, to));
        }
        match self.way_to(unit, to) {
            None if self.scenario.allowance().unmeasured_moves => self.route(unit, to),
            via => via.into_iter().chain([to]).collect(),
        }
    }

    /// The moves from each place to any that counts toward the objective.
    pub fn moves_to_objective(self, mobility: Mobility) -> Cow<'a, Costs> {
        let counts = |it| self.scenario.is_by_objective(it) && self.map.ground[it].admits(mobility);
        let memo = &self.scenario.charts.objective[mobility.index()];
        self.map.recall(memo, || self.map.costs_to(counts, mobility, |_| Some(1)))
    }

    /// Q2: how many more moves one of this side's teams must make to get to a place next door.
    pub fn moves_needed(self, unit: UnitId, to: PlaceId) -> u16 {
        let made = self.unit(unit).map_or(1, |unit| unit.moves_toward(to));
        1 + self.pace(unit, to).saturating_sub(made)
    }

    /// Q3: the check that a team must pass to enter a place, if there is one.
    pub fn crossing(self, unit: UnitId, to: PlaceId) -> Option<Check> {
        let team = self.team(unit);
        let throws = self.rules().obstacles && hinders(&self.map.ground[to], team.profile().gait);
        throws.then(|| Check::to_cross(&self.scenario.quick, team.quality))
    }
}

fn chart(map: Map, from: PlaceId, gait: Gait, mobility: Mobility) -> Vec<Path> {
    let ground = map.ground;
    let path = |via, to| Path { to, via, to_cover: map.cover(to) == Cover::Full };
    let is_clear = move |&place: &PlaceId| gait != Gait::Foot && !hinders(&ground[place], gait);
    let sweeps = |from| map.ways(from, mobility).filter(is_clear);
    let mut long: Vec<(PlaceId, PlaceId)> =
        sweeps(from).flat_map(|via| sweeps(via).map(move |to| (via, to))).collect();
    long.retain(|&(_, to)| to != from && !ground.adjoins(from, to));
    long.sort_by_key(|&(via, to)| (to, ground.distance(from, via) + ground.distance(via, to)));
    let short = map.ways(from, mobility).map(|to| path(None, to));
    short.chain(long.into_iter().map(|(via, to)| path(Some(via), to))).collect()
}

fn hinders(place: &Place, gait: Gait) -> bool {
    let is_wet = matches!(place.terrain, Terrain::Ford | Terrain::Marsh | Terrain::Swamp);
    match gait {
        Gait::Foot => is_wet,
        Gait::Fast => {
            is_wet
                || place.going != Going::Good
                || matches!(place.terrain, Terrain::Wall | Terrain::Hedge)
        }
        Gait::Flying => false,
    }
}
