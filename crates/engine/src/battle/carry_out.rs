//! Applies a finished order sheet to the field.

use super::order::Order;
use super::{Action, Doctrine, Effect, Event, Field, Nerve, Scenario, State};
use super::{Whereabouts, incident, turns};
use crate::forces::{Side, UnitId};
use crate::play::RefereeOf;
use crate::umpire::Ruling;

/// Carries out every order, and ends the enemy's turn.
pub(super) fn sheet(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    // Under the rota, that would tell when a hidden command had acted.
    if state.enemy_was_quiet && state.staff.is_empty() {
        referee.tell(Event::NothingSeen);
    }
    orders(scenario, state, referee)?;
    turns::end_go(scenario, state, Side::Enemy);
    Ok(())
}

pub(super) fn orders(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    for order in take_sheet(state) {
        let (unit, shown) = (order.unit, order.is_shown(scenario, state));
        let view = state.field.view(scenario, Side::Enemy);
        let completed = order.should_arrive(view) != order.other_way;
        if let Some(mind) = &mut state.mind {
            mind.acting(view, unit, order.decision.action, referee);
        }
        make_earlier_moves(scenario, state, &order);
        let free = order.decision.free.iter().map(|&action| (action, true, Effect::None));
        let main = (order.decision.action, completed, upshot(scenario, state, &order));
        for (action, completed, effect) in free.chain([main]) {
            let from = state.field.units[unit].at;
            act(scenario, &mut state.field, unit, action, completed, effect);
            if state.field.units[unit].at != from {
                incident::after_move(scenario, state, unit, false);
            }
            if action.is_free() || !order.was_told_when_rolled(effect) {
                referee.record(shown, Event::Acted { unit, action, completed, effect });
            }
            // What an order had the player put on the table needs no second telling.
            match action {
                Action::Enter(_) if shown => state.field.give_away(scenario, unit),
                Action::Detach(medic) if shown => state.field.give_away(scenario, medic),
                _ => {}
            }
        }
    }
    state.take_stock(scenario, referee);
    if let Some(mind) = &mut state.mind {
        mind.observe(state.field.view(scenario, Side::Enemy), referee)?;
    }
    Ok(())
}

/// L7: all but the last of the moves that an order is made of.
fn make_earlier_moves(scenario: &Scenario, state: &mut State, order: &Order) {
    let (Action::Move(to), march) = (order.decision.action, &order.march) else { return };
    let unit = &mut state.field.units[order.unit];
    match march.via.last() {
        Some(&place) => {
            unit.go(Whereabouts::At(place));
            unit.march = Some((to, scenario.roster[order.unit].pace.saturating_sub(1)));
        }
        None if march.is_one_move() => {}
        None => {
            unit.march =
                Some((to, unit.moves_toward(to).saturating_add(u16::from(march.more_moves) - 1)))
        }
    }
}

/// Applies the attacks whose results the player has given, for a battle that is ended in mid-sheet.
pub(super) fn reported_attacks(scenario: &Scenario, state: &mut State) -> Vec<Event> {
    let mut events = Vec::new();
    for order in take_sheet(state).iter().filter(|order| order.has_result()) {
        let (unit, action, effect) =
            (order.unit, order.decision.action, upshot(scenario, state, order));
        act(scenario, &mut state.field, unit, action, !order.is_put, effect);
        if !order.was_told_when_rolled(effect) {
            events.push(Event::Acted { unit, action, completed: true, effect });
        }
    }
    events
}

fn upshot(scenario: &Scenario, state: &State, order: &Order) -> Effect {
    let target = order.decision.action.target();
    target.map_or(order.effect, |target| state.upshot(scenario, target, order.effect))
}

/// An attack that finishes a team comes last, so that nothing is told of that team afterwards.
fn take_sheet(state: &mut State) -> Vec<Order> {
    state.sheet.sort_by_key(|order| order.effect.is_final());
    std::mem::take(&mut state.sheet)
}

fn act(
    scenario: &Scenario,
    field: &mut Field,
    id: UnitId,
    action: Action,
    completed: bool,
    effect: Effect,
) {
    let foe = action.target().and_then(|target| field.units[target].place());
    let unit = &mut field.units[id];
    match action {
        Action::Move(to) if !completed => {
            (unit.march, unit.sheltered) = (Some((to, unit.moves_toward(to))), false);
        }
        Action::Assault(target) if !completed => field.harm(scenario, target, effect),
        _ if !completed => {}
        Action::Hold | Action::Spot => {}
        Action::Exit => unit.go(Whereabouts::Exited),
        Action::TakeCover(place) if unit.place() == Some(place) => unit.sheltered = true,
        Action::Enter(to) | Action::Move(to) | Action::TakeCover(to) => {
            unit.go(Whereabouts::At(to))
        }
        Action::Fire(target) => field.harm(scenario, target, effect),
        Action::Assault(target) => {
            if let Some(place) = foe.filter(|_| unit.place().is_some()) {
                unit.go(Whereabouts::At(place));
            }
            field.harm(scenario, target, effect);
        }
        Action::Strike(target) => {
            unit.strikes = unit.strikes.saturating_sub(1);
            field.harm(scenario, target, effect);
        }
        Action::Rally(other) => field.units[other].nerve = Nerve::Steady,
        Action::Recover => unit.nerve = Nerve::Steady,
        Action::Detach(medic) => field.units[medic].at = unit.at,
        Action::Treat(place) => {
            let side = scenario.roster.side(id);
            let mut here = field.casualties.iter_mut().filter(|it| it.place == place);
            if let Some(casualty) =
                here.find(|it| !it.treated && scenario.roster.side(it.of) == side)
            {
                casualty.treated = true;
            }
        }
        Action::Medevac(place) => {
            unit.medevacs = unit.medevacs.saturating_sub(1);
            let side = scenario.roster.side(id);
            field.casualties.retain(|it| it.place != place || scenario.roster.side(it.of) != side);
        }
    }
}
