//! The alternating turn order: one whole side, then the other.

use super::{Doctrine, Event, Phase, Scenario, State};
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
    state.phase = turn_of(scenario.first);
}

pub(super) fn end_turn(scenario: &Scenario, state: &mut State, side: Side) {
    state.phase = if side == scenario.first { turn_of(side.other()) } else { Phase::RoundEnd };
}

pub(super) fn end_round(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    state.mind.doctrine().end_round(state.field.view(scenario, Side::Enemy), referee)?;
    if state.last_round.is_some_and(|last| state.round >= last) {
        state.phase = Phase::TimeUp;
    } else {
        begin_round(scenario, state, referee);
    }
    Ok(())
}

fn turn_of(side: Side) -> Phase {
    match side {
        Side::Player => Phase::PlayerTurn,
        Side::Enemy => Phase::Thinking { amended: None },
    }
}
