//! What the player says of the order sheet, by a tap on it or by a correction to the table.

use crate::battle::commands::March;
use crate::battle::order::{Bar, Fallback};
use crate::battle::{Action, Correction, Effect, Event, Phase, Reply};
use crate::battle::{Scenario, SideView, State, armies, correction, handover};
use crate::forces::{Side, UnitId};
use crate::ground::Lesson;
use crate::play::RefereeOf;
use crate::umpire::Ruling;

/// Takes what the player says of one line of the sheet.
pub fn take_reply(
    scenario: &Scenario,
    state: &mut State,
    line: usize,
    reply: Reply,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    reach(scenario, state, line);
    state.phase = Phase::Thinking { amended: None };
    let (unit, action) = (state.sheet[line].unit, state.sheet[line].decision.action);
    let mut reason = None;
    match reply {
        Reply::Settle { action, .. } => {
            state.sheet[line].effect = Effect::None;
            let effect = handover::settle(scenario, state, unit, action, referee)?;
            (state.sheet[line].effect, state.sheet[line].settled) = (effect, true);
            state.take_stock(scenario, referee);
        }
        Reply::Result { effect, .. } => give_result(scenario, state, line, effect),
        Reply::Fallback(_) if state.sheet[line].fallback == Some(Fallback::OtherWay) => {
            let order = &mut state.sheet[line];
            (order.other_way, order.played) = (!order.other_way, true);
        }
        Reply::Fallback(_) => {
            reason = fall_back(scenario, state, line);
            referee.tell(Event::Refused { unit, action });
        }
        Reply::Cant(_) => {
            let bars = Bar::against(action, state.field.view(scenario, Side::Enemy), unit);
            let order = &mut state.sheet[line];
            order.strike_out(bars);
            // Holding is always possible, and marks nothing as done, so the team thinks again.
            (order.decision.action, order.refused) = (Action::Hold, Some(action));
            state.phase = Phase::Thinking { amended: Some(unit) };
            referee.tell(Event::Refused { unit, action });
        }
        Reply::Skip { action, .. } => {
            state.sheet[line].bars.push(Bar::Action(action));
            state.sheet[line].decision.free.retain(|free| *free != action);
            referee.tell(Event::Refused { unit, action });
        }
        Reply::Remember { why, .. } => {
            (state.sheet[line].refused, reason) = (None, Some(why));
            // A team that could only hold may do better for knowing why.
            state.phase = Phase::Thinking { amended: (action == Action::Hold).then_some(unit) };
        }
        Reply::Played(_) => {
            let restored = state.sheet[line].restored(state.field.view(scenario, Side::Enemy));
            restored.into_iter().for_each(|order| state.sheet[line] = order);
        }
        Reply::Armies(armies::Reply::Spent(_)) => {
            halt_from(scenario, state, line);
            referee.tell(armies::Event::Spent(unit).into());
        }
        _ => {}
    }
    let learned = reason.map(|it| correction::apply(scenario, state, it));
    learned.into_iter().flatten().for_each(|event| referee.tell(event));
    Ok(())
}

/// The player works from the top, so one who has got to a line has carried out those above it.
fn reach(scenario: &Scenario, state: &mut State, line: usize) {
    for above in 0..line {
        state.sheet[above].played |= state.sheet[above].is_shown(scenario, state);
    }
}

fn give_result(scenario: &Scenario, state: &mut State, line: usize, effect: Effect) {
    state.sheet[line].effect = Effect::None;
    let target = state.sheet[line].decision.action.target();
    let effect = target.map_or(effect, |target| state.upshot(scenario, target, effect));
    let order = &mut state.sheet[line];
    (order.effect, order.overruled, order.played) = (effect, order.settled, true);
}

/// Puts an order's fallback in its place, and gives what that says about the table.
fn fall_back(scenario: &Scenario, state: &mut State, line: usize) -> Option<Correction> {
    let (view, order) = (state.field.view(scenario, Side::Enemy), &mut state.sheet[line]);
    let (unit, action) = (order.unit, order.decision.action);
    order.strike_out([Bar::likeliest(action, view).unwrap_or(Bar::Action(action))]);
    match order.fallen_back(view) {
        Some(instead) => *order = instead,
        None => state.phase = Phase::Thinking { amended: Some(unit) },
    }
    reason_for_fallback(view, unit, action)
}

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

/// Rules out every move from one line of the sheet down, hidden bodies' too.
fn halt_from(scenario: &Scenario, state: &mut State, line: usize) {
    let view = state.field.view(scenario, Side::Enemy);
    for order in state.sheet[line..].iter_mut().filter(|order| !order.is_reported(view)) {
        order.played &= !order.needs_a_pip(view);
        order.halted = true;
    }
}

/// Has the sheet drawn up again, for a correction that is about to be made to the table.
pub fn take_correction(scenario: &Scenario, state: &mut State, correction: Correction) {
    match state.phase {
        Phase::Orders => state.phase = Phase::Thinking { amended: None },
        Phase::Thinking { .. } => {}
        _ => return,
    }
    let view = state.field.view(scenario, Side::Enemy);
    for line in 0..state.sheet.len() {
        let order = &state.sheet[line];
        if order.was.is_none() && !order.is_played(view) && order.is_shown(scenario, state) {
            state.sheet[line].was = Some(order.as_alternative());
        }
    }
    if let Some(line) = state.sheet.iter().position(|it| Some(it.unit) == correction.unit()) {
        correct_line(scenario, state, line, correction);
    }
}

/// A correction to a team either says how its order went, or gives it cause for a new one.
fn correct_line(scenario: &Scenario, state: &mut State, line: usize, correction: Correction) {
    let is_shown = state.sheet[line].is_shown(scenario, state);
    let (view, order) = (state.field.view(scenario, Side::Enemy), &mut state.sheet[line]);
    let has_charged = is_shown && matches!(order.decision.action, Action::Assault(_));
    let has_moved = is_shown && order.decision.action.destination().is_some();
    match correction {
        Correction::Put { place, .. } if has_moved => {
            (order.decision.action, order.march) = (Action::Move(place), March::default());
            (order.other_way, order.refused, order.played) = (false, None, true);
            order.fallback = None;
        }
        Correction::Put { .. } if has_charged => (order.is_put, order.played) = (true, true),
        Correction::LoseFigure(_) | Correction::Destroy(_) if has_charged => order.played = true,
        Correction::Put { .. } | Correction::Target { .. } | Correction::Shelter { .. }
            if !order.is_played(view) =>
        {
            // An attack that was ruled out may be possible from a new place, or with a new line of sight.
            if !matches!(correction, Correction::Shelter { .. }) {
                order.bars.retain(|bar| matches!(bar, Bar::Going(_) | Bar::Charging(_)));
                order.refused = None;
            }
            state.phase = Phase::Thinking { amended: Some(order.unit) };
        }
        _ => return,
    }
    if is_shown {
        reach(scenario, state, line);
    }
}
