//! The enemy's order sheet: drawing it up, and amending it as the player says what the table allows.

use super::commands::{March, Staff};
use super::doctrine::Hushed;
use super::order::{Bar, Fallback, Order};
use super::{Action, Actions, Correction, Doctrine, Event, Phase, Question, Reply};
use super::{Scenario, SideView, State, armies, carry_out, correction, handover};
use crate::forces::{Side, UnitId};
use crate::ground::Lesson;
use crate::play::Referee;
use crate::umpire::Ruling;

/// Has the doctrine give every unit its order.
///
/// When a sheet is amended, what has been played on the table stands. The player works from the top,
/// so that is every order above the `amended` one or the lowest they have touched, and any whose
/// result they have given.
pub(super) fn draw_up(
    scenario: &Scenario,
    state: &mut State,
    amended: Option<UnitId>,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    let view = state.field.view(scenario, Side::Enemy).with_rounds_left(state.rounds_left());
    state.phase = Phase::Orders;
    let (staff, Some(doctrine)) = (&state.staff, &mut state.mind) else { return Ok(()) };
    doctrine.observe(view, referee)?;
    let lines = staff.lines(view);
    let line_of = |unit: Option<UnitId>| lines.iter().position(|&it| Some(it) == unit);
    let reached = state.sheet.iter().rfind(|order| order.is_reached(view)).map(|order| order.unit);
    let lowest = line_of(reached).max(line_of(amended));
    let mut earlier = std::mem::take(&mut state.sheet).into_iter().peekable();
    let mut claims: Vec<Bar> = Vec::new();
    for (line, &unit) in lines.iter().enumerate() {
        let stands = |order: &Order| {
            let above = Some(line) < lowest && Some(unit) != amended;
            (above || order.is_reported(view)) && order.can_stand(view)
        };
        let order = match earlier.next_if(|order| order.unit == unit) {
            Some(order) if stands(&order) => Some(order),
            old => {
                let (bars, refused, halted) =
                    old.map(|it| (it.bars, it.refused, it.halted)).unwrap_or_default();
                let halt = halted.then_some(Bar::Leaving(view.place(unit)));
                let legal = without(
                    view.actions(unit),
                    &[&bars[..], &claims, halt.as_slice()].concat(),
                    view,
                );
                let thought = if state.field.is_placed(unit) {
                    think(doctrine, staff, view, unit, legal, referee)?
                } else {
                    think(doctrine, staff, view, unit, legal, &mut Hushed(referee))?
                };
                thought.map(|order| Order { bars, refused, halted, ..order })
            }
        };
        claims.extend(order.iter().flat_map(Order::claims));
        state.sheet.extend(order);
    }
    give_away_meddlers(scenario, state, referee);
    Ok(())
}

fn without(mut actions: Actions, bars: &[Bar], view: SideView) -> Actions {
    actions.retain(|action| !bars.iter().any(|bar| bar.forbids(*action, view)));
    actions
}

fn think(
    doctrine: &mut impl Doctrine,
    staff: &Staff,
    view: SideView,
    unit: UnitId,
    legal: Actions,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<Option<Order>> {
    let Some(mut decision) = staff.order(doctrine, view, unit, &legal, referee)? else {
        return Ok(None);
    };
    let march;
    (decision.action, march) = staff.march(doctrine, view, unit, decision.action, referee)?;
    let fallback = match Bar::likeliest(decision.action, view) {
        Some(bar) => staff
            .order(doctrine, view, unit, &without(legal, &[bar], view), referee)?
            .map(|instead| Fallback::Instead(instead.action)),
        None => {
            (!matches!(decision.action, Action::Hold | Action::Exit)).then_some(Fallback::OtherWay)
        }
    };
    Ok(Some(Order { march, ..Order::new(unit, decision, fallback) }))
}

/// E18: a hidden team is placed when it attacks or gives aid, since both touch what is on the table.
/// One that leaves by the player's edge is seen to go.
pub(super) fn give_away_meddlers(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl Referee<Scenario>,
) {
    let meddles =
        |action: Action| action.is_aid() || action.target().is_some() || action == Action::Exit;
    let meddling = state.sheet.iter().filter(|order| order.actions().any(meddles));
    for unit in meddling.map(|order| order.unit).collect::<Vec<_>>() {
        state.bring_to_light(scenario, unit).into_iter().for_each(|event| referee.tell(event));
    }
}

/// Shows the sheet and takes one reply to it. A sheet with nothing to show takes no tap.
pub(super) fn present(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    let view = state.field.view(scenario, Side::Enemy);
    let shown: Vec<&Order> = state.sheet.iter().filter(|it| it.is_shown(scenario, state)).collect();
    let replies = [Reply::Done].into_iter().chain(shown.iter().flat_map(|it| it.replies(view)));
    let quiet = shown.is_empty();
    let reply =
        if quiet { Reply::Done } else { referee.ask(Question::Orders, replies.collect())? };
    state.enemy_was_quiet = quiet;
    if !quiet {
        state.clear_news();
    }
    match reply.unit().and_then(|unit| state.sheet.iter().position(|it| it.unit == unit)) {
        Some(line) => take_reply(scenario, state, line, reply, referee),
        None => carry_out::sheet(scenario, state, referee),
    }
}

/// Takes what the player says of one line of the sheet.
pub(super) fn take_reply(
    scenario: &Scenario,
    state: &mut State,
    line: usize,
    reply: Reply,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    if let Reply::Settle { unit, action } = reply {
        let effect = handover::settle(scenario, state, unit, action, referee)?;
        (state.sheet[line].effect, state.sheet[line].settled) = (effect, true);
        state.take_stock(scenario, referee);
    }
    if let Reply::Armies(armies::Reply::Spent(unit)) = reply {
        halt_from(scenario, state, line);
        referee.tell(armies::Event::Spent(unit).into());
    }
    amend(scenario, state, line, reply).into_iter().for_each(|event| referee.tell(event));
    Ok(())
}

/// Rules out every move from one line of the sheet down, hidden bodies' too.
fn halt_from(scenario: &Scenario, state: &mut State, line: usize) {
    let view = state.field.view(scenario, Side::Enemy);
    for order in state.sheet[line..].iter_mut().filter(|order| !order.is_reported(view)) {
        order.halted = true;
    }
}

fn amend(scenario: &Scenario, state: &mut State, line: usize, reply: Reply) -> Vec<Event> {
    let view = state.field.view(scenario, Side::Enemy);
    let order = &mut state.sheet[line];
    let (unit, action) = (order.unit, order.decision.action);
    let mut events = Vec::new();
    let mut reason = None;
    match (reply, Bar::likeliest(action, view)) {
        (Reply::Result { effect, .. }, _) => order.effect = effect,
        (Reply::Fallback(_), None) => order.other_way = !order.other_way,
        (Reply::Fallback(_), Some(bar)) => {
            order.strike_out(bar);
            events.push(Event::Refused { unit, action });
            reason = reason_for_fallback(view, unit, action);
        }
        (Reply::Cant(_), _) => {
            // Sight has its own button, so what stops one strike would stop any other.
            let is_strike = matches!(action, Action::Strike(_));
            order.strike_out(if is_strike { Bar::Strike } else { Bar::Action(action) });
            // Holding is always possible, and marks nothing as done, so the team thinks again.
            order.decision.action = Action::Hold;
            order.refused = Some(action);
            events.push(Event::Refused { unit, action });
        }
        (Reply::Skip { action, .. }, _) => {
            order.bars.push(Bar::Action(action));
            order.decision.free.retain(|free| *free != action);
            events.push(Event::Refused { unit, action });
        }
        (Reply::Remember { why, .. }, _) => (order.refused, reason) = (None, Some(why)),
        _ => {}
    }
    events.extend(reason.into_iter().flat_map(|it| correction::make(scenario, state, it)));
    state.phase = Phase::Thinking { amended: Some(unit) };
    events
}

/// What taking an order's fallback says about the table.
fn reason_for_fallback(view: SideView, unit: UnitId, action: Action) -> Option<Correction> {
    let from = view.place(unit)?;
    if action == Action::TakeCover(from) {
        return Some(Correction::Shelter { unit, sheltered: true });
    }
    // A charge that falls short says nothing of sight.
    let target = action.target().filter(|_| !matches!(action, Action::Assault(_)))?;
    let to = view.last_seen(target).filter(|&to| to != from)?;
    Some(Correction::Learn(Lesson::Sight { from, to, clear: false }))
}

/// Has the enemy think again, for a correction that is about to be made to the table.
pub(super) fn take_correction(scenario: &Scenario, state: &mut State, correction: Correction) {
    if !matches!(state.phase, Phase::Orders | Phase::Thinking { .. }) {
        return;
    }
    state.phase = Phase::Thinking { amended: None };
    let line = state.sheet.iter().position(|order| Some(order.unit) == correction.unit());
    let Some(line) = line.filter(|&line| !state.sheet[line].has_result()) else { return };
    let moves = state.sheet[line].decision.action.destination().is_some();
    let shown = state.sheet[line].is_shown(scenario, state);
    match correction {
        // The player is saying where the move ended. A new order would be a second move.
        Correction::Put { place, .. } if moves && shown => {
            let order = &mut state.sheet[line];
            (order.decision.action, order.fallback) = (Action::Move(place), None);
            (order.other_way, order.refused, order.march) = (false, None, March::default());
        }
        // What was ruled out may be possible from a new place, or with a new line of sight.
        Correction::Put { .. } | Correction::Target { .. } => drop(state.sheet.remove(line)),
        _ => {}
    }
}
