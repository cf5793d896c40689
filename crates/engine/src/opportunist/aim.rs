//! I15: the enemy's secret objective, how far a team is from it, and whether it was gained.

use super::Goal;
use crate::battle::{Field, Nerve, Scenario, SideView, Stance, Whereabouts};
use crate::forces::{Side, UnitId};
use crate::greedy::moves_to_goal;
use crate::ground::{Cover, Going, Ground, PlaceId};
use crate::umpire::{Ruling, Umpire};
use serde::{Deserialize, Serialize};

/// The moves to somewhere that there is no way to.
const FAR: u32 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    /// Keep the player from what they came for.
    Deny,
    /// Hold or take a feature.
    Seize(PlaceId),
    /// Dominate the way through a place.
    Route(PlaceId),
    /// Get teams off the table, by the player's edge.
    Exit,
}

/// Throws for the kind of objective. The table is ours.
pub(super) fn throw_goal(view: SideView, umpire: &mut impl Umpire) -> Ruling<Goal> {
    use Goal::*;
    umpire.consult(&match view.stance() {
        Stance::Defend => [Deny, Deny, Deny, Deny, Seize, Route],
        Stance::Attack => [Deny, Seize, Seize, Route, Route, Exit],
    })
}

/// Picks the place, for a goal that needs one. On a table that has none to suit, it is to deny.
pub(super) fn aim_for(goal: Goal, view: SideView, umpire: &mut impl Umpire) -> Ruling<Aim> {
    let ground = view.lie.ground;
    let is_contested = |&place: &PlaceId| {
        let is_usable =
            ground[place].going != Going::Impassable && !ground[place].terrain.is_hazard();
        is_usable && view.sector(place).row() == 1 && view.scenario.objective != Some(place)
    };
    let middle: Vec<PlaceId> = ground.places().filter(is_contested).collect();
    let mut best = |fits: &dyn Fn(PlaceId) -> bool| {
        let fitting: Vec<PlaceId> = middle.iter().copied().filter(|&it| fits(it)).collect();
        umpire.pick(if fitting.is_empty() { &middle } else { &fitting })
    };
    let aim = match goal {
        Goal::Deny => None,
        Goal::Seize => best(&|place| ground[place].cover != Cover::None)?.map(Aim::Seize),
        Goal::Route => best(&|place| is_on_a_route(ground, place))?.map(Aim::Route),
        Goal::Exit => Some(Aim::Exit),
    };
    Ok(aim.unwrap_or(Aim::Deny))
}

fn is_on_a_route(ground: &Ground, place: PlaceId) -> bool {
    let mut roads = ground.drawing().roads.iter().flatten();
    ground[place].terrain.crosses_rivers() || roads.any(|&it| ground.nearest(it) == Some(place))
}

/// Whether a team in one place commands the way through another.
fn dominates(ground: &Ground, from: PlaceId, route: PlaceId) -> bool {
    from == route || (ground.adjoins(from, route) && ground.sees(from, route))
}

impl Aim {
    /// Two teams in three serve an attacker's objective, and one in three a defender's. The rest,
    /// and any general, deny the player theirs.
    pub(super) fn for_unit(self, view: SideView, unit: UnitId) -> Aim {
        let number = unit.index() - view.scenario.roster.span(view.side).start;
        let serves = match view.stance() {
            Stance::Attack => number % 3 != 2,
            Stance::Defend => number % 3 == 2,
        };
        if serves && !view.team(unit).is_general() { self } else { Aim::Deny }
    }

    /// The moves from each place to one where a team would be serving it.
    pub(super) fn distances(
        self,
        view: SideView,
        unit: UnitId,
    ) -> Box<dyn Fn(PlaceId) -> u32 + '_> {
        let (ground, mobility) = (view.lie.ground, view.team(unit).mobility());
        let is_goal = |place| match self {
            Aim::Deny => false,
            Aim::Seize(feature) if ground[feature].going.admits(mobility) => place == feature,
            Aim::Seize(it) | Aim::Route(it) => dominates(ground, place, it),
            Aim::Exit => view.sector(place).row() == 0,
        };
        if self == Aim::Deny {
            // Next to the objective will do only once that is full.
            let has_room =
                |&it: &PlaceId| view.has_room_for(unit, it) && ground[it].going.admits(mobility);
            let post = view.scenario.objective.filter(has_room);
            return Box::new(move |place| {
                moves_to_goal(view, unit, place) + u32::from(post.is_some_and(|it| it != place))
            });
        }
        let is_fit = |place| is_goal(place) && ground[place].going.admits(mobility);
        let costs = view.lie.costs_to(is_fit, mobility, |place| Some(1 + ground.peril(place)));
        Box::new(move |place| costs[place.index()].unwrap_or(FAR))
    }

    /// Whether the enemy has gained it, as things stand. The measures are ours.
    pub fn is_gained(self, scenario: &Scenario, field: &Field) -> bool {
        let teams = |side| field.units.run(scenario.roster.fighting(side)).map(|(_, unit)| unit);
        let count = |side, counts: &dyn Fn(PlaceId) -> bool| {
            let able = teams(side).filter(|unit| unit.nerve != Nerve::Suppressed);
            able.filter(|unit| unit.place().is_some_and(counts)).count()
        };
        let outnumbers = |counts: &dyn Fn(PlaceId) -> bool| {
            count(Side::Enemy, counts) > count(Side::Player, counts)
        };
        match self {
            Aim::Deny if scenario.objective.is_some() => {
                field.score(scenario, Side::Enemy) >= field.score(scenario, Side::Player)
            }
            Aim::Deny => teams(Side::Enemy).any(|unit| unit.at.remains()),
            Aim::Seize(feature) => outnumbers(&|place| place == feature),
            Aim::Route(route) => outnumbers(&|place| dominates(&scenario.ground, place, route)),
            Aim::Exit => {
                let gone = teams(Side::Enemy).filter(|unit| unit.at == Whereabouts::Exited).count();
                gone > 0 && 3 * gone >= teams(Side::Enemy).filter(|it| it.at.is_fielded()).count()
            }
        }
    }
}
