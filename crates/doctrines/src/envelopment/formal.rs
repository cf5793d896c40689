//! Our drill for a body of elements, which fights hand to hand and never ducks for cover.

use super::activation::Activation;
use super::{Assignment, Event, Plan, Position, Reason, Referee, defends, march};
use crate::doctrine::Decision;
use foeman_kernel::field::{Action, Actions, SideView};
use foeman_model::forces::{Strip, UnitId};
use foeman_model::ground::{Mobility, PlaceId, Terrain};
use foeman_model::scenario::Stance;
use serde::{Deserialize, Serialize};

/// So many bodies ahead of it at a crossing make a queue.
const QUEUE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Drill {
    Engaged,
    Shoots,
    Charges,
    Storms,
    Guards,
    Waits,
    Escapes,
    Ambushes,
}

/// The outer strips are the flanks, and the inner two the Centre. The rest are the Reserve.
pub(super) fn assign_positions(plan: &mut Plan, view: SideView, referee: &mut impl Referee) {
    for (unit, standing) in super::plan::teams(view) {
        let position = match standing.place().map(|place| view.map.ground.strip(view.side, place)) {
            Some(Strip::Left) => Position::Left,
            Some(Strip::LeftCentre | Strip::RightCentre) => Position::Centre,
            Some(Strip::Right) => Position::Right,
            None => Position::Reserve,
        };
        referee.confide(Event::Assigned { unit, position }.into());
        (plan.teams[unit].first, plan.teams[unit].position) = (Some(position), position);
    }
}

/// Lurkers spring out as soon as there is anyone to spring on, and until then have no order.
pub(super) fn ambush(view: SideView, unit: UnitId, legal: &[Action]) -> Option<Decision<Reason>> {
    view.home_places(unit).next()?;
    let action =
        legal.iter().copied().find(|it| it.destination().is_some()).unwrap_or(Action::Hold);
    Some(Decision::because(action, Reason::Formal(Drill::Ambushes)))
}

/// The first line that applies is its order.
pub(super) fn drill(assignment: &Assignment, it: Activation, camp: PlaceId) -> (Action, Reason) {
    if let Some(order) = without_delay(it, escape(it, camp)) {
        return order;
    }
    let attacking = it.view.stance() == Stance::Attack;
    let can_storm = attacking && !it.view.team(it.unit).is_aerial();
    if can_storm && it.here == camp {
        return by(Action::Hold, Drill::Storms);
    }
    let is_alone = it.view.teams().all(|(id, other)| id == it.unit || other.place() != Some(camp));
    if !attacking && it.here == camp && is_alone {
        return by(Action::Hold, Drill::Guards);
    }
    let (legal, shunned): (Actions, Actions) =
        it.legal.iter().copied().partition(|&way| dares(it, way));
    let it = Activation { legal: &legal, shunned: &shunned, ..it };
    let is_empty = |place| it.view.contacts().all(|(_, foe)| !foe.current || foe.place != place);
    if can_storm && it.may(Action::Move(camp)) && is_empty(camp) {
        return by(Action::Move(camp), Drill::Storms);
    }
    if let Some(action) = charge(it, Some(camp)) {
        return by(action, Drill::Charges);
    }
    match attacking {
        true if is_too_far_forward(it, camp) => by(Action::Hold, Drill::Waits),
        true => (advance(assignment, it, camp, can_storm), Reason::NoTarget),
        false => by(defend(it, camp).unwrap_or(Action::Hold), Drill::Guards),
    }
}

/// The same in a battle that has no armies, where it follows the plan until it can charge.
pub(super) fn drill_with_no_camp(assignment: &Assignment, it: Activation) -> (Action, Reason) {
    if let Some(order) = without_delay(it, None) {
        return order;
    }
    let (legal, shunned): (Actions, Actions) =
        it.legal.iter().copied().partition(|&way| dares(it, way));
    let it = Activation { legal: &legal, shunned: &shunned, ..it };
    match charge(it, None).filter(|_| !defends(it.view)) {
        Some(action) => by(action, Drill::Charges),
        None => (march::next_move(assignment, it), Reason::NoTarget),
    }
}

fn by(action: Action, drill: Drill) -> (Action, Reason) {
    (action, Reason::Formal(drill))
}

/// What it does before any thought of the plan.
fn without_delay(it: Activation, way_out: Option<PlaceId>) -> Option<(Action, Reason)> {
    let is_engaged = it.view.unit(it.unit).is_some_and(|unit| unit.markers.engaged);
    if let Some((foe, _)) =
        it.targets(Action::Assault).find(|&(_, place)| is_engaged || place == it.here)
    {
        return Some(by(Action::Assault(foe), Drill::Engaged));
    }
    if let Some(way_out) = way_out {
        return Some(by(Action::Move(way_out), Drill::Escapes));
    }
    if let Some((foe, _)) = it.targets(Action::Fire).min_by_key(|&(_, place)| it.distance(place)) {
        return Some(by(Action::Fire(foe), Drill::Shoots));
    }
    it.may(Action::Recover).then_some((Action::Recover, Reason::Shaken))
}

/// Out of the plants or the wizard's domain, toward the camp, unless that is where the camp is.
fn escape(it: Activation, camp: PlaceId) -> Option<PlaceId> {
    let ground = it.view.map.ground;
    let must_leave =
        it.here != camp && matches!(ground[it.here].terrain, Terrain::Plants | Terrain::Wizard);
    let ways = it.legal.iter().filter_map(|action| action.destination()).filter(|_| must_leave);
    ways.min_by_key(|&to| (ground.peril(to), ground.distance(to, camp)))
}

/// How much better than a foe's its throw in close combat would be or, where they do not throw against
/// each other, by how much its chance is better than even.
fn lead(it: Activation, foe: UnitId) -> Option<i32> {
    let (ours, theirs) = (it.view.fighter(it.unit)?, it.view.fighter(foe)?);
    let clash = it.view.clash(&ours, &theirs);
    Some(match clash.book.melee.method.is_opposed() {
        true => (clash.terms.add - clash.terms.against).into(),
        false => it.view.odds_of_winning(&ours, &theirs).percent() - 50,
    })
}

/// No body goes in where it would be outnumbered by more than two to one, and the commander starts
/// no fight that he is not likely to win.
fn dares(it: Activation, action: Action) -> bool {
    let view = it.view;
    let is_unwise = |foe, at: PlaceId| {
        view.is_outnumbered_at(at)
            || (view.team(it.unit).commands() && lead(it, foe).is_some_and(|lead| lead < 1))
    };
    let mut foes = view.contacts().filter(|(_, contact)| contact.current);
    !foes.any(|(foe, at)| {
        [Action::Assault(foe), Action::Move(at.place)].contains(&action) && is_unwise(foe, at.place)
    })
}

/// At whoever is in the camp's place, or else the weakest foe next door. On the table it may take a
/// move to close with them first.
fn charge(it: Activation, camp: Option<PlaceId>) -> Option<Action> {
    let way_at = |(foe, place): (UnitId, PlaceId)| {
        let action =
            [Action::Assault(foe), Action::Move(place)].into_iter().find(|&way| it.may(way))?;
        Some((Some(place) == camp, lead(it, foe), action))
    };
    let foes = it.view.contacts().filter(|(_, foe)| foe.current).map(|(id, foe)| (id, foe.place));
    foes.filter_map(way_at).max_by_key(|&(at_camp, lead, _)| (at_camp, lead)).map(|it| it.2)
}

/// The commander does not get ahead of most of his army.
fn is_too_far_forward(it: Activation, camp: PlaceId) -> bool {
    let to_go = |place| it.view.map.ground.distance(place, camp);
    let others =
        it.view.teams().filter(|&(id, _)| id != it.unit).filter_map(|(_, unit)| unit.place());
    let behind = others.clone().filter(|&place| to_go(place) > to_go(it.here));
    it.view.team(it.unit).commands() && 3 * behind.count() > 2 * others.count()
}

/// Down its column (E8, E15), and from half-way on straight for the camp.
fn advance(assignment: &Assignment, it: Activation, camp: PlaceId, can_storm: bool) -> Action {
    if !can_storm || assignment.waypoint.is_some() || it.view.sector(it.here).row() == 2 {
        return march::next_move(assignment, it);
    }
    march::approach(it, foe_on_this_bank(it, camp).unwrap_or(camp)).unwrap_or(Action::Hold)
}

/// A body does not join the queue for a ford or a bridge while there is anyone to fight on its own bank.
fn foe_on_this_bank(it: Activation, camp: PlaceId) -> Option<PlaceId> {
    let (map, mobility) = (it.view.map, it.view.team(it.unit).mobility());
    let from_here = map.moves_to(it.here, mobility);
    let crossing_to = |goal: PlaceId| {
        let (whole, from_there) = (from_here[goal.index()]?, map.moves_to(goal, mobility));
        let way_by = |place: PlaceId| Some(from_here[place.index()]? + from_there[place.index()]?);
        let mut crossings =
            map.ground.places().filter(|&it| map.ground[it].terrain.crosses_rivers());
        crossings.find(|&place| place != it.here && place != goal && way_by(place) == Some(whole))
    };
    let to_crossing = map.moves_to(crossing_to(camp)?, mobility);
    let others = it.view.fighters().filter(|other| other.unit != it.unit);
    let ahead =
        others.filter(|other| to_crossing[other.place.index()] <= to_crossing[it.here.index()]);
    let foes = it.view.foes().map(|foe| foe.place).filter(|&place| crossing_to(place).is_none());
    let nearest = foes.filter_map(|place| Some((from_here[place.index()]?, place))).min();
    nearest.filter(|_| ahead.count() >= QUEUE).map(|it| it.1)
}

/// One body goes to the camp. The others keep next to it, and go for whoever comes there.
fn defend(it: Activation, camp: PlaceId) -> Option<Action> {
    let is_near = |place| place == camp || it.view.map.ground.adjoins(place, camp);
    let intruders = it.view.contacts().map(|(_, foe)| foe.place).filter(|&place| is_near(place));
    match intruders.min_by_key(|&place| it.distance(place)) {
        _ if garrison(it.view, camp) == Some(it.unit) => march::approach(it, camp),
        Some(intruder) => march::approach(it, intruder),
        None if is_near(it.here) => None,
        None => march::approach(it, camp),
    }
}

/// The body that is to hold the camp: the nearest, and of those the commander's, so that he is safe.
fn garrison(view: SideView, camp: PlaceId) -> Option<UnitId> {
    let moves = view.map.moves_to(camp, Mobility::Foot);
    let ours = view.teams().filter_map(|(id, unit)| Some((moves[unit.place()?.index()]?, id)));
    ours.min_by_key(|&(moves, id)| (moves, std::cmp::Reverse(id))).map(|(_, id)| id)
}
