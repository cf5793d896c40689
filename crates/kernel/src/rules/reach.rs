//! Moves and charges that are distances, spent across the cells of a grid.
//!
//! A unit may pass through its friends but not its foes, and may stop only where there is room.

use super::Route;
use crate::field::{Fighter, SideView};
use foeman_model::forces::UnitId;
use foeman_model::ground::{PlaceId, PlaceSet};
use foeman_model::rulebook::Stride;
use smallvec::{SmallVec, smallvec};

/// A place that a unit can get to.
#[derive(Clone, Copy, Debug)]
struct Leg {
    to: PlaceId,
    /// The index of the leg before it.
    after: u16,
    /// How many cells it has entered, with slow going counted twice.
    steps: u16,
    /// Whether it may stop there, and whether it may go on.
    has_room: bool,
    is_open: bool,
}

/// Everywhere that one unit can get to in a turn. The first leg is where it stands.
pub struct Reach<'a> {
    view: SideView<'a>,
    stride: Stride,
    /// The width of a cell, and how far short of one a move may fall, in centimetres.
    cell: u32,
    slack: u32,
    legs: SmallVec<[Leg; 32]>,
}

impl<'a> SideView<'a> {
    /// It is none unless the unit is one of this side's, is on the table, and moves by distances.
    #[inline]
    pub fn reach(self, unit: UnitId) -> Option<Reach<'a>> {
        let stride = self.team(unit).line.as_ref().filter(|_| self.rules().stacking)?.stride;
        Some(Reach::survey(self, unit, self.place(unit)?, stride))
    }

    /// Whether a unit has the distance to charge a place, were nothing in its way.
    #[inline(always)]
    pub(super) fn is_in_charge_reach(self, fighter: &Fighter, place: PlaceId) -> bool {
        let ground = self.map.ground;
        let is_near = |charge: u16| {
            place == fighter.place
                || ground.distance(fighter.place, place) <= u32::from(charge) + ground.slack()
        };
        let line = || self.team(fighter.unit).line.as_ref();
        ground.adjoins(fighter.place, place)
            || (self.rules().stacking && line().is_some_and(|it| is_near(it.stride.charge)))
    }

    /// Whether a move is no longer than a unit's ordinary one, which is short of a run.
    pub(super) fn is_a_walk(self, fighter: &Fighter, to: PlaceId) -> bool {
        let (ground, line) = (self.map.ground, self.team(fighter.unit).line.as_ref());
        let Some(Stride { moves, run, slowed, .. }) = line.map(|it| it.stride) else {
            return false;
        };
        let is_near = ground.distance(fighter.place, to) <= u32::from(moves) + ground.slack();
        let is_plain = ground.adjoins(fighter.place, to) && !slowed.has(ground[to].terrain);
        moves == run
            || (is_near && (is_plain || self.reach(fighter.unit).is_none_or(|it| it.is_a_walk(to))))
    }

    /// How many moves a team takes to get into a place next door.
    pub fn pace(self, unit: UnitId, to: PlaceId) -> u16 {
        let (team, ground) = (self.team(unit), self.map.ground);
        let Some((line, grid)) = team.line.as_ref().zip(ground.grid()) else { return team.pace };
        // The way out of a pocket is longer than a cell.
        let from = self.place(unit).filter(|&from| ground.adjoins(from, to));
        let cells = from.map_or(1, |from| ground.steps(from, to));
        match u32::from(cells) + u32::from(line.stride.slowed.has(ground[to].terrain)) {
            1 => team.pace,
            cells => {
                let reach = u32::from(line.stride.run) + grid.slack();
                (cells * u32::from(grid.spacing)).div_ceil(reach.max(1)).clamp(1, 9) as u16
            }
        }
    }
}

impl<'a> Reach<'a> {
    fn survey(view: SideView<'a>, unit: UnitId, here: PlaceId, stride: Stride) -> Reach<'a> {
        let (ground, held, full) = (view.map.ground, view.held_places(), view.full_places(unit));
        // Formed troops cannot slip past a foe, so they stop when they come up to one.
        let mut watched = PlaceSet::default();
        if view.scenario.is_formed() {
            for foe in held.iter() {
                ground.neighbours(foe).iter().for_each(|&it| watched.insert(it));
            }
        }
        let (cell, slack) = (ground.grid().map_or(1, |it| it.spacing.into()), ground.slack());
        let start = Leg { to: here, after: 0, steps: 0, has_room: true, is_open: true };
        let mut reach = Reach { view, stride, cell, slack, legs: smallvec![start] };
        let (furthest, mut seen) = (stride.run.max(stride.charge), held);
        seen.insert(here);
        // A cell costs the same from any side, so the first way to it, by those with fewest steps, is the best.
        // Even on a zigzag, each step takes it most of a cell further, so only so many can be within reach.
        let most = (20 * (u32::from(furthest) + slack + 1) / (17 * cell)).max(1);
        for level in (0..most.min(u16::MAX.into()) as u16).take_while(|_| stride.run > 0) {
            if reach.legs.iter().all(|leg| leg.steps < level) {
                break;
            }
            for index in 0..reach.legs.len() {
                let from = reach.legs[index];
                if from.steps != level || !from.is_open {
                    continue;
                }
                for &to in ground.neighbours(from.to) {
                    if seen.contains(to) || !view.map.is_a_way(from.to, to, stride.mobility) {
                        continue;
                    }
                    seen.insert(to);
                    let steps = level + reach.toll(to);
                    if index == 0 || reach.is_within(to, steps, furthest) {
                        let (has_room, is_open) = (!full.contains(to), !watched.contains(to));
                        reach.legs.push(Leg { to, after: index as u16, steps, has_room, is_open });
                    }
                }
            }
        }
        reach
    }

    /// Where it may move. A place next door is among them even if it takes several moves to get to.
    pub fn moves(&self) -> impl Iterator<Item = PlaceId> {
        let is_reached =
            |leg: &Leg| leg.after == 0 || self.is_within(leg.to, leg.steps, self.stride.run);
        self.legs[1..].iter().filter(move |leg| leg.has_room && is_reached(leg)).map(|leg| leg.to)
    }

    /// Whether it can get to a place at no more than its ordinary move.
    fn is_a_walk(&self, to: PlaceId) -> bool {
        self.leg(to).is_some_and(|leg| self.is_within(to, leg.steps, self.stride.moves))
    }

    /// The places that it enters on its way to one.
    pub fn route(&self, to: PlaceId) -> Option<Route> {
        let back = std::iter::successors(Some(self.leg(to)?), |leg| {
            Some(&self.legs[usize::from(leg.after)])
        });
        let mut route: Route = back.take_while(|leg| leg.steps > 0).map(|leg| leg.to).collect();
        route.reverse();
        Some(route)
    }

    /// The place from which it would close with a foe, if it can charge it. It goes round to a flank
    /// if it has the distance, and otherwise by the shortest way.
    pub fn approach(&self, foe: &Fighter) -> Option<PlaceId> {
        let (view, here, on) = (self.view, self.legs[0].to, foe.place);
        if !view.map.ground[on].admits(self.stride.mobility) || self.stride.charge == 0 {
            return None;
        }
        let leads_on = |from| {
            view.map.ground.adjoins(from, on) && view.map.is_a_way(from, on, self.stride.mobility)
        };
        if here == on || leads_on(here) {
            return Some(here);
        }
        let is_near = |leg: &&Leg| {
            leg.has_room
                && leads_on(leg.to)
                && self.is_within(on, leg.steps + self.toll(on), self.stride.charge)
        };
        self.legs
            .iter()
            .filter(is_near)
            .min_by_key(|leg| (!view.outflanks(leg.to, foe), leg.steps))
            .map(|leg| leg.to)
    }

    fn leg(&self, to: PlaceId) -> Option<&Leg> {
        self.legs.iter().find(|leg| leg.to == to)
    }

    fn toll(&self, to: PlaceId) -> u16 {
        1 + u16::from(self.stride.slowed.has(self.view.map.ground[to].terrain))
    }

    /// The straight line is measured, and each step beyond the fewest adds a cell's width.
    #[inline(always)]
    fn is_within(&self, to: PlaceId, steps: u16, centimetres: u16) -> bool {
        let (ground, here) = (self.view.map.ground, self.legs[0].to);
        let detour = u32::from(steps.saturating_sub(ground.steps(here, to)));
        ground.distance(here, to) + detour * self.cell <= u32::from(centimetres) + self.slack
    }
}
