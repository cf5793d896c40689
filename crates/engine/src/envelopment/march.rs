//! E8 and E15: where a team with no target moves.

use super::activation::Activation;
use super::{Assignment, route};
use crate::battle::{Action, Stance};
use crate::ground::{Cover, PlaceId, Sector};
use std::cmp::Reverse;

/// How many moves along its route a team will make to save one move off it.
const STRAYING: u32 = 4;

pub(super) fn next_move(assignment: &Assignment, it: Activation) -> Action {
    let scenario = it.view.scenario;
    let quarry = assignment.waypoint.and_then(|team| it.view.last_seen(team));
    let step = match (quarry, scenario.objective) {
        // E15
        (Some(place), _) => approach(it, place),
        (None, Some(objective)) if scenario.stance == Stance::Defend => defend(it, objective),
        (None, _) => match next_sector(assignment, it) {
            Some(sector) => follow_route(assignment, it, sector),
            None => hunt(it),
        },
    };
    step.unwrap_or(Action::Hold)
}

/// The first sector still ahead on its route that it has a way to.
fn next_sector(assignment: &Assignment, it: Activation) -> Option<Sector> {
    assignment.ahead().iter().copied().find(|&sector| {
        costs(it, |place| it.view.sector(place) == sector, |_| Some(1))[it.here.index()].is_some()
    })
}

/// E8: a step toward the next sector, keeping to the route where it can.
fn follow_route(assignment: &Assignment, it: Activation, next: Sector) -> Option<Action> {
    let sectors = route(assignment.position.column()?);
    let toll = |place| if sectors.contains(&it.view.sector(place)) { 1 } else { STRAYING };
    step(it, |place| it.view.sector(place) == next, toll)
}

/// E8: from A2 it makes for the closest team that the enemy knows of, or else holds in cover.
fn hunt(it: Activation) -> Option<Action> {
    let known = it.view.contacts().map(|(_, contact)| contact.place);
    match known.min_by_key(|&place| it.distance(place)) {
        Some(place) => approach(it, place),
        None => settle(it, |_| true),
    }
}

/// Our house rule for a defender: hold by the objective, and attack whoever comes on or next to it.
fn defend(it: Activation, objective: PlaceId) -> Option<Action> {
    let scenario = it.view.scenario;
    let is_near =
        |at: &PlaceId| *at == objective || scenario.ground.neighbours(objective).contains(at);
    let known = it.view.contacts().map(|(_, contact)| contact.place);
    match known.filter(is_near).min_by_key(|&at| it.distance(at)) {
        Some(intruder) => approach(it, intruder),
        None if scenario.is_by_objective(it.here) => settle(it, |at| scenario.is_by_objective(at)),
        None => approach(it, objective),
    }
}

/// A move into the nearest cover that suits, for a team that has nowhere else to go.
fn settle(it: Activation, suits: impl Fn(PlaceId) -> bool) -> Option<Action> {
    if it.view.is_protected(it.unit) {
        return None;
    }
    let cover = it.cover_in_reach().filter(|&place| place != it.here && suits(place));
    let moves = cover.filter(|&place| it.may(Action::Move(place)));
    moves.min_by_key(|&place| it.distance(place)).map(Action::Move)
}

/// A step toward a place, or toward the nearest to it that the team can get.
pub(super) fn approach(it: Activation, goal: PlaceId) -> Option<Action> {
    let ground = it.view.lie.ground;
    let from_here =
        it.view.lie.costs_to(|at| at == it.here, it.view.team(it.unit).mobility(), |_| Some(1));
    let reachable = ground.places().filter_map(|place| Some((place, from_here[place.index()]?)));
    let (nearest, _) =
        reachable.min_by_key(|&(place, moves)| (ground.distance(place, goal), moves))?;
    step(it, |place| place == nearest, |_| 1)
}

/// Of the moves that bring a goal nearer, the one that strays least and then ends in the best cover.
/// If the player has ruled them all out, it is the start of the shortest way round.
fn step(
    it: Activation,
    is_goal: impl Fn(PlaceId) -> bool + Copy,
    toll: impl Fn(PlaceId) -> u32,
) -> Option<Action> {
    let direct = costs(it, is_goal, |place| Some(toll(place)));
    let from_here = direct[it.here.index()].filter(|&cost| cost > 0)?;
    let moves = it.legal.iter().filter_map(|action| match *action {
        Action::Move(to) => Some(to),
        _ => None,
    });
    let cover = |place| Reverse::<Cover>(it.view.lie.cover(place));
    let nearer = moves.clone().filter(|to| direct[to.index()].is_some_and(|it| it < from_here));
    let best = nearer.min_by_key(|&to| (toll(to), cover(to), direct[to.index()], it.distance(to)));
    let way_round = || {
        let round = costs(it, is_goal, |place| (place != it.here).then(|| toll(place)));
        moves.filter_map(|to| Some((round[to.index()]? + toll(to), cover(to), to))).min()
    };
    best.or_else(|| way_round().map(|(.., to)| to)).map(Action::Move)
}

/// The cost from each place to a goal that this team can stand in.
fn costs(
    it: Activation,
    is_goal: impl Fn(PlaceId) -> bool,
    toll: impl Fn(PlaceId) -> Option<u32>,
) -> Vec<Option<u32>> {
    let (lie, mobility) = (it.view.lie, it.view.team(it.unit).mobility());
    lie.costs_to(|at| is_goal(at) && lie.ground[at].going.admits(mobility), mobility, toll)
}
