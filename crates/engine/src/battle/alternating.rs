//! The alternating turn order: one whole side, then the other.

use super::commands::{self, Step};
use super::{Phase, Scenario, State, incident, turns};
use crate::forces::Side;
use crate::play::Referee;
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
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    if !commands::rate_one(scenario, state, referee)?
        && !commands::activate_next(scenario, state, referee)
    {
        end_turn(scenario, state, side);
    }
    Ok(())
}

pub(super) fn end_turn(scenario: &Scenario, state: &mut State, side: Side) {
    state.phase =
        if side == scenario.first { turn_of(scenario, side.other()) } else { Phase::RoundEnd };
    incident::after_go(scenario, state, |unit| scenario.roster.side(unit) == side);
    // On screen, where nothing but its garrison defends a camp, the attacker must hold it through
    // the defender's turn.
    if (side == scenario.defender()) == scenario.is_on_screen() {
        incident::at_camp(scenario, state, |_| true);
    }
}
