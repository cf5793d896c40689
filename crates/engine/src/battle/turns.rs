//! What every turn order has: rounds, and goes in which a side or one of its commands acts.

use super::commands::Step;
use super::{
    Doctrine, Event, Phase, Scenario, State, TurnOrder, alternating, hidden, initiative, victory,
};
use crate::forces::Side;
use crate::play::RefereeOf;
use crate::umpire::Ruling;

pub(super) fn begin_round(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) {
    state.round = state.round.saturating_add(1);
    referee.tell(Event::RoundBegins(state.round));
    state.phase = match scenario.turns {
        TurnOrder::Alternating => alternating::turn_of(scenario, scenario.first),
        TurnOrder::Rota => Phase::Commands(Step::Rota),
        TurnOrder::Initiative => state.possession.opening(),
    };
}

pub(super) fn end_round(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    for side in [Side::Enemy, Side::Player] {
        if let (view, Some(mind)) = state.command(scenario, side) {
            mind.end_round(view, referee)?;
        }
    }
    // With nobody left to activate, no action would come to end the battle.
    if victory::declare_if_no_commands(scenario, state, referee) {
        return Ok(());
    }
    if scenario.hidden.method == hidden::Method::Blinds {
        state.incidents.add(hidden::Due::Patrols);
    }
    if state.last_round.is_some_and(|last| state.round >= last) {
        state.phase = Phase::TimeUp;
    } else {
        begin_round(scenario, state, referee);
    }
    Ok(())
}

/// The first step of a go.
pub(super) fn go_of(scenario: &Scenario, side: Side) -> Phase {
    match side {
        _ if scenario.is_on_screen() => Phase::TurnBegins(side),
        Side::Player => Phase::PlayerTurn,
        Side::Enemy if scenario.plays_both_sides() => Phase::EnemyTurn,
        Side::Enemy if scenario.leaders.tests && !scenario.is_by_initiative() => {
            Phase::Commands(Step::Testing)
        }
        Side::Enemy => Phase::Thinking { amended: None },
    }
}

pub(super) fn end_go(scenario: &Scenario, state: &mut State, side: Side) {
    if state.staff.active().is_some() {
        state.phase = Phase::Commands(Step::Closing);
    } else if scenario.is_by_initiative() {
        state.phase = Phase::Initiative(initiative::Step::Passing(side));
    } else {
        alternating::end_turn(scenario, state, side);
    }
}
