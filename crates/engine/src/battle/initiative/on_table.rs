//! The initiative on the table: the enemy's orders one at a time, and both sides' reaction fire.

use super::{Blow, Event, Question, Reply, Setback, next_order, struck, suffer};
use crate::battle::order::{Fallback, Order};
use crate::battle::{self, Action, Decision, Effect, Phase, Report, Scenario, SideView, State};
use crate::battle::{carry_out, handover, report, sheet, turns};
use crate::forces::{Side, UnitId};
use crate::ground::{Lesson, PlaceId};
use crate::play::RefereeOf;
use crate::umpire::Ruling;

/// How many of the player's teams are offered a shot at one move.
const MOST_WATCHERS: usize = 3;

/// Puts the enemy's next action on the sheet, or ends its go. A unit whose order has been refused
/// or changed is asked again before any other, so that the player can say more of it.
pub fn draw_up(
    scenario: &Scenario,
    state: &mut State,
    amended: Option<UnitId>,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let view = state.field.view(scenario, Side::Enemy);
    state.phase = Phase::Orders;
    let (mut only, mut refused, mut was) = (None, None, None);
    if let Some(old) = state.sheet.pop() {
        let (unit, legal) = (old.unit, view.actions(old.unit));
        if old.stands(view, &legal) && (old.is_played(view) || amended != Some(unit)) {
            state.sheet.push(old.given(&legal));
            return Ok(());
        }
        state.possession.spells[unit].bars.extend(old.bars);
        if !legal.is_empty() {
            (refused, was) = (old.refused.filter(|_| amended == Some(unit)), old.was);
            only = (refused.is_some() || was.is_some()).then_some(unit);
        }
    }
    let idle = only.map(|unit| (unit, Decision::plain(Action::Hold)));
    let Some((unit, decision)) = next_order(scenario, state, Side::Enemy, only, referee)?.or(idle)
    else {
        if !state.possession.is_in_doubt() {
            turns::end_go(scenario, state, Side::Enemy);
        }
        return Ok(());
    };
    let fallback = match decision.action {
        Action::Hold | Action::Exit => None,
        Action::Move(_) | Action::Rally(_) | Action::Recover | Action::Treat(_) => {
            Some(Fallback::OtherWay)
        }
        _ => Some(Fallback::Instead(Action::Hold)),
    };
    let legal = state.field.view(scenario, Side::Enemy).actions(unit);
    state.sheet.push(Order { refused, was, ..Order::new(unit, decision, fallback) }.given(&legal));
    sheet::give_away_meddlers(scenario, state, referee);
    Ok(())
}

/// Shows the order and takes one reply. A move that nobody could react to needs none: it is made
/// at once, and the player is told on the next screen where the team now stands.
pub fn present(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let Some(order) = state.sheet.first().cloned() else {
        state.phase = Phase::Thinking { amended: None };
        return Ok(());
    };
    let (unit, is_shown) = (order.unit, order.is_shown(scenario, state));
    let reactions = reactions(scenario, state, &order);
    let is_plain_move = order.decision.action.destination().is_some()
        && order.decision.free.is_empty()
        && order.refused.is_none()
        && order.was.is_none();
    if !is_shown || (is_plain_move && reactions.is_empty()) {
        if is_shown && !state.shifted.contains(&unit) {
            state.shifted.push(unit);
        }
        return finish(scenario, state, referee);
    }
    let own = order.replies(state.field.view(scenario, Side::Enemy));
    let setbacks = [Setback::Surprised, Setback::Pinned, Setback::Shelled, Setback::LeaderFell];
    let setbacks = setbacks.map(|setback| Reply::Suffers { unit, setback }.into());
    let replies = [&[battle::Reply::Done], &own[..], &reactions, &setbacks].concat();
    let reply = referee.ask(battle::Question::Orders, replies)?;
    state.clear_news();
    match reply {
        battle::Reply::Done => finish(scenario, state, referee),
        battle::Reply::Initiative(Reply::Suffers { setback, .. }) => {
            finish(scenario, state, referee)?;
            suffer(scenario, state, unit, setback);
            Ok(())
        }
        _ if reactions.contains(&reply) => {
            finish(scenario, state, referee)?;
            react(scenario, state, reply, referee)
        }
        _ => {
            sheet::take_reply(scenario, state, 0, reply, referee)?;
            // Once the player has said how it came out, there is nothing left to ask.
            let is_told = |order: &Order| order.has_result() || order.other_way || order.settled;
            match state.sheet.first().is_some_and(is_told) {
                true => finish(scenario, state, referee),
                false => Ok(()),
            }
        }
    }
}

/// Carries out the order on the sheet, and notes whether it failed.
fn finish(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    state.phase = Phase::Thinking { amended: None };
    let Some(order) = state.sheet.first() else { return Ok(()) };
    let (unit, action) = (order.unit, order.decision.action);
    let setback = match (action, order.effect, order.other_way) {
        (Action::Assault(_), Effect::None, _) => Some(Setback::Beaten),
        (Action::Fire(_) | Action::Strike(_), Effect::None, _) => Some(Setback::FireFailed),
        (Action::Rally(_) | Action::Recover, _, true) => Some(Setback::RallyFailed),
        (Action::Move(_), _, true) => Some(Setback::Baulked),
        _ => None,
    };
    state.possession.spells[unit].bars.extend(&order.bars);
    state.possession.note(unit, action);
    state.staff.note(state.field.view(scenario, Side::Enemy), unit, action);
    carry_out::orders(scenario, state, referee)?;
    setback.into_iter().for_each(|setback| suffer(scenario, state, unit, setback));
    Ok(())
}

/// A side's teams that could fire on one that came to a place, the nearest first.
fn watchers(view: SideView, state: &State, place: PlaceId) -> Vec<UnitId> {
    let is_ready = |id: UnitId| !state.possession.spells[id].is_spent;
    let is_armed = |id| view.team(id).has_known_arms();
    let mut able: Vec<_> =
        view.fighters().filter(|it| is_ready(it.unit) && is_armed(it.unit)).collect();
    able.retain(|it| it.range > 0 && !it.is_suppressed() && view.covers(it, place));
    able.sort_by_key(|it| view.lie.ground.distance(it.place, place));
    able.iter().map(|it| it.unit).collect()
}

/// The fire that the player may report on an enemy team as it moves.
fn reactions(scenario: &Scenario, state: &State, order: &Order) -> Vec<battle::Reply> {
    let (target, view) = (order.unit, state.field.view(scenario, Side::Player));
    let to = order.decision.action.destination().filter(|&to| view.last_seen(target) != Some(to));
    let Some(to) = to.filter(|_| !scenario.roster[target].is_medic()) else { return Vec::new() };
    let shots = |unit| {
        let fired = move |&effect| battle::Reply::Report(Report::Fired { unit, target, effect });
        let settle = battle::Reply::Settle { unit, action: Action::Fire(target) };
        scenario.roster[target].effects().iter().map(fired).chain([settle])
    };
    watchers(view, state, to).into_iter().take(MOST_WATCHERS).flat_map(shots).collect()
}

/// Takes the player's reaction fire, once its target has made its move.
fn react(
    scenario: &Scenario,
    state: &mut State,
    reply: battle::Reply,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let (by, unit, effect) = match reply {
        battle::Reply::Report(Report::Fired { unit, target, effect }) => {
            let effect = state.upshot(scenario, target, effect);
            referee.tell(Event::Reacts { by: unit, unit: target, effect }.into());
            (unit, target, effect)
        }
        battle::Reply::Settle { unit, action: action @ Action::Fire(target) } => {
            (unit, target, handover::settle(scenario, state, unit, action, referee)?)
        }
        _ => return Ok(()),
    };
    let unspotted = !state.field.is_spotted(scenario, by);
    land(scenario, state, by, unit, (effect, unspotted), referee)
}

/// Those that would fire on a team that the player is moving, where it now stands.
fn reactors(scenario: &Scenario, state: &State, unit: UnitId) -> Vec<UnitId> {
    let side = scenario.roster.side(unit);
    let is_a_mark = state.possession.holder == Some(side) && !scenario.roster[unit].is_medic();
    let place = state.field.units[unit].place().filter(|_| is_a_mark);
    place
        .map(|it| watchers(state.field.view(scenario, side.other()), state, it))
        .unwrap_or_default()
}

pub fn is_watched(scenario: &Scenario, state: &State, unit: UnitId) -> bool {
    !reactors(scenario, state, unit).is_empty()
}

/// I1: the nearest team that can fires on one that the player is moving.
pub fn draw_fire(
    scenario: &Scenario,
    state: &mut State,
    unit: UnitId,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let Some(place) = state.field.units[unit].place() else { return Ok(()) };
    for by in reactors(scenario, state, unit) {
        let Some(from) = state.field.units[by].place() else { continue };
        if !state.field.lie(scenario).sees(from, place) {
            continue;
        }
        let unspotted = !state.is_in_the_open(scenario, by);
        state.expose(scenario, by, referee);
        state.field.give_away(scenario, unit);
        let unsighted = (from != place).then_some(Reply::Unsighted.into());
        let question = Question::Reaction { by, unit }.into();
        let asked = report::ask_result(
            scenario,
            question,
            by,
            Action::Fire(unit),
            unsighted.as_slice(),
            referee,
        );
        let effect = match asked? {
            battle::Reply::Result { effect, .. } => {
                let effect = state.upshot(scenario, unit, effect);
                referee.tell(Event::Reacts { by, unit, effect }.into());
                effect
            }
            battle::Reply::Settle { action, .. } => {
                handover::settle(scenario, state, by, action, referee)?
            }
            _ => {
                let lesson = Lesson::Sight { from, to: place, clear: false };
                state.field.learn(lesson);
                referee.tell(battle::Event::Learned(lesson));
                continue;
            }
        };
        state.clear_news();
        return land(scenario, state, by, unit, (effect, unspotted), referee);
    }
    Ok(())
}

/// A team whose reaction fire tells may react again. One that misses may not. That is ours.
fn land(
    scenario: &Scenario,
    state: &mut State,
    by: UnitId,
    unit: UnitId,
    (effect, unspotted): (Effect, bool),
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    state.possession.spells[by].is_spent = effect == Effect::None;
    struck(scenario, state, unit, Blow::Fire { unspotted }, (effect, None));
    report::suffer_fire(scenario, state, by, unit, effect, referee)
}

/// What the player may say has gone wrong for a team, beside fire that had no effect.
pub fn setbacks_on_offer(view: SideView, unit: UnitId) -> impl Iterator<Item = battle::Reply> {
    use Setback::*;
    let needs_rallying = view.units().any(|(_, it)| it.place().is_some() && it.is_shaken());
    let all = [RallyFailed, SpotFailed, Beaten, Baulked, Surprised, Pinned, Shelled, LeaderFell];
    let possible = all.into_iter().filter(move |&it| it != RallyFailed || needs_rallying);
    possible.map(move |setback| Reply::Suffers { unit, setback }.into())
}
