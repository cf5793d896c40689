//! L2 to L5: the turn order in which each leader throws for when his command next acts.

use super::commands::{self, Event, Question, Staff};
use super::{Phase, Scenario, State, TURNS_IN_A_ROUND, incident};
use crate::dice::D6;
use crate::forces::Side;
use crate::leaders::CommandId;
use crate::play::RefereeOf;
use crate::umpire::{Ruling, Umpire};

const TURNS_REMEMBERED: usize = 4;

/// Throws for one leader who has no rating or no turn, or else calls whoever is next.
pub(super) fn step(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    if commands::rate_one(scenario, state, referee)? {
        return Ok(());
    }
    if let Some(command) = scenario.leaders.all().find(|&it| state.staff.is_unbooked(it)) {
        return book(scenario, state, command, false, referee);
    }
    if commands::activate_next(scenario, state, referee) {
        return Ok(());
    }
    next_turn(scenario, state, referee)
}

/// On screen an attacker must hold the camp until its command next acts.
pub(super) fn before_activation(scenario: &Scenario, state: &mut State, command: CommandId) {
    if scenario.is_on_screen() {
        incident::at_camp(scenario, state, |unit| scenario.command_of(unit) == command);
    }
}

/// Notes for the timeline that the player saw a command act in this turn.
pub(super) fn note_seen(staff: &mut Staff, command: CommandId) {
    let turn = staff.turn;
    let seen_on = &mut staff[command].seen_on;
    seen_on.push(turn);
    seen_on.drain(..seen_on.len().saturating_sub(TURNS_REMEMBERED));
}

/// L5, once a command has had its activation.
pub(super) fn after_activation(
    scenario: &Scenario,
    state: &mut State,
    command: CommandId,
    fumbled: bool,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    if !state.staff[command].destroyed {
        book(scenario, state, command, fumbled, referee)?;
    }
    incident::after_players_move(scenario, state, scenario.leaders[command].side);
    let is_its = |unit| scenario.command_of(unit) == command;
    incident::after_go(scenario, state, is_its);
    if !scenario.is_on_screen() {
        incident::at_camp(scenario, state, is_its);
    }
    Ok(())
}

/// L2 and L5. A score of 0 is turn 1 at the start, and later it is this turn again.
fn book(
    scenario: &Scenario,
    state: &mut State,
    command: CommandId,
    fumbled: bool,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let (staff, is_open) = (&mut state.staff, scenario.is_in_the_open(command));
    let rating = staff[command].rating_now();
    let question = Question::Wait { command, rating, fumbled };
    let mut hand = referee.labelled(is_open, |_, _| question.into());
    let wait = scenario.leaders.tables.wait(rating, fumbled, &mut hand)?;
    let turn = staff.turn.saturating_add(wait).max(1);
    staff[command].booked = Some(turn);
    if turn == staff.turn {
        staff.again.push(command);
    }
    referee.record(is_open, Event::Booked { command, turn, rating, fumbled }.into());
    Ok(())
}

/// L3: goes on to the next turn that has anyone on it, unless a round ends first.
fn next_turn(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let opener = scenario.opener.filter(|_| state.staff.turn == 0);
    if let Some(side) = opener {
        bring_forward(scenario, state, side, referee);
    }
    let turn_of = |command| state.staff.booking(command);
    let last_of_round = state.round.saturating_mul(TURNS_IN_A_ROUND);
    let next = scenario.leaders.all().filter_map(turn_of).min();
    let Some(turn) = next.filter(|&turn| turn <= last_of_round) else {
        (state.staff.turn, state.phase) = (last_of_round, Phase::RoundEnd);
        incident::after_go(scenario, state, |_| false);
        return Ok(());
    };
    let [ours, theirs] = [Side::Player, Side::Enemy]
        .map(|side| commands::in_order(scenario, state, side, |it| turn_of(it) == Some(turn)));
    state.staff.turn = turn;
    let is_shared = !ours.is_empty() && !theirs.is_empty();
    // To throw for it openly would give away the turn of a command that cannot be seen.
    let is_open = theirs.iter().any(|&it| commands::is_in_view(scenario, state, it));
    let first = match opener {
        None if is_shared => who_is_first(turn, is_open, referee)?,
        _ => opener.unwrap_or(Side::Player),
    };
    state.staff.due = match first {
        Side::Enemy => [theirs, ours].concat(),
        Side::Player => [ours, theirs].concat(),
    };
    Ok(())
}

/// A side that is to open the battle has its earliest leaders act on turn 1, of those who have
/// anyone on the table if any has. This is ours.
fn bring_forward(
    scenario: &Scenario,
    state: &mut State,
    side: Side,
    referee: &mut impl RefereeOf<Scenario>,
) {
    let State { staff, field, .. } = state;
    let rank = |staff: &Staff, command| {
        let is_absent = scenario.teams_of(command).all(|it| field.units[it].place().is_none());
        Some((is_absent, staff.booking(command)?))
    };
    let ranks = scenario.leaders.of(side).filter_map(|it| rank(staff, it));
    let Some(earliest) = ranks.min().filter(|&(_, turn)| turn > 1) else { return };
    for command in scenario.leaders.of(side) {
        if rank(staff, command) == Some(earliest) {
            staff[command].booked = Some(1);
            referee.record(scenario.is_in_the_open(command), Event::BroughtForward(command).into());
        }
    }
}

/// L4
fn who_is_first(turn: u16, is_open: bool, referee: &mut impl RefereeOf<Scenario>) -> Ruling<Side> {
    let mut hand = referee.labelled(is_open, |first, again| Question::Toss { first, again }.into());
    let winner = if hand.beats(D6.into(), D6.into())? { Side::Player } else { Side::Enemy };
    referee.record(is_open, Event::Tossed { turn, winner }.into());
    Ok(winner)
}
