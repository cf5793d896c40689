//! The alternating turn order: one whole side, then the other.

use super::{Doctrine, Event, Phase, Scenario, State, incident};
use crate::forces::Side;
use crate::play::Referee;
use crate::umpire::Ruling;

pub(super) fn begin_round(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl Referee<Scenario>,
) {
    state.round = state.round.saturating_add(1);
    referee.tell(Event::RoundBegins(state.round));
    state.phase = turn_of(scenario, scenario.first);
}

pub(super) fn end_turn(scenario: &Scenario, state: &mut State, side: Side) {
    state.phase =
        if side == scenario.first { turn_of(scenario, side.other()) } else { Phase::RoundEnd };
    incident::after_turn(scenario, state, side);
}

pub(super) fn end_round(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    for side in [Side::Enemy, Side::Player] {
        if let (view, Some(mind)) = state.command(scenario, side) {
            mind.end_round(view, referee)?;
        }
    }
    if state.last_round.is_some_and(|last| state.round >= last) {
        state.phase = Phase::TimeUp;
    } else {
        begin_round(scenario, state, referee);
    }
    Ok(())
}

fn turn_of(scenario: &Scenario, side: Side) -> Phase {
    match side {
        _ if scenario.is_on_screen() => Phase::TurnBegins(side),
        Side::Player => Phase::PlayerTurn,
        Side::Enemy => Phase::Thinking { amended: None },
    }
}
