//! The alternating turn order: one whole side, then the other.

use super::commands::{self, Step};
use super::{Phase, Scenario, State, incident, turns};
use crate::forces::Side;
use crate::play::RefereeOf;
use crate::umpire::Ruling;

pub(super) fn turn_of(scenario: &Scenario, side: Side) -> Phase {
    match scenario.leaders.is_empty() {
        true => turns::go_of(scenario, side),
        false => Phase::Commands(Step::Calling(side)),
    }
}

/// With command tests, a side's turn is an activation for each of its commands.
pub(super) fn call_commands(scenario: &Scenario, state: &mut State, side: Side) {
    state.staff.due = commands::in_order(scenario, state, side, |_| true);
    state.phase = Phase::Commands(Step::Within(side));
}

pub(super) fn next_command(
    scenario: &Scenario,
    state: &mut State,
    side: Side,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    if state.possession.loss.is_some() {
        state.staff.due.clear();
    }
    if !commands::rate_one(scenario, state, referee)?
        && !commands::activate_next(scenario, state, referee)
    {
        turns::end_go(scenario, state, side);
    }
    Ok(())
}

pub(super) fn end_turn(scenario: &Scenario, state: &mut State, side: Side) {
    state.phase =
        if side == scenario.first { turn_of(scenario, side.other()) } else { Phase::RoundEnd };
    after_turn(scenario, state, side);
}

/// What falls due when a side has had its turn, or its initiative.
pub(super) fn after_turn(scenario: &Scenario, state: &mut State, side: Side) {
    incident::after_players_move(scenario, state, side);
    incident::after_go(scenario, state, |unit| scenario.roster.side(unit) == side);
    // On screen, where nothing but its garrison defends a camp, the attacker must hold it through
    // the defender's turn.
    if (side == scenario.defender()) == scenario.is_on_screen() {
        incident::at_camp(scenario, state, |_| true);
    }
}
