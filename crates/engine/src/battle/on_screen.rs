//! A side's turn on screen: its units act one at a time, and the quick rules settle each action.
//!
//! There is no order sheet. A doctrine gives each order when the last has been carried out, so no
//! order can have become impossible.

use super::commands;
use super::quick::{self, Activation, Posture};
use super::{
    Action, Actions, Decision, Doctrine, Event, Phase, Question, Reply, Scenario, SideView, State,
};
use super::{hidden, initiative, turns, victory};
use crate::forces::{Side, UnitId};
use crate::play::RefereeOf;
use crate::referee::ForUnit;
use crate::umpire::Ruling;
use std::collections::BTreeSet;

pub(super) fn begin_turn(
    scenario: &Scenario,
    state: &mut State,
    side: Side,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    // A command's activation, or an initiative, has been told of already.
    if state.staff.active().is_none() && !scenario.is_by_initiative() {
        referee.tell(Event::TurnBegins(side));
    }
    for id in scenario.roster.of(side).filter(|&id| state.staff.is_acting(scenario, id)) {
        state.field.change(scenario, id, |it| (it.posture, it.facing) = (Posture::Fresh, None));
    }
    state.enemy_was_quiet |= scenario.keeps_secrets(side);
    if state.round == 1 {
        quick::look_around(state, scenario, referee);
    }
    state.phase = Phase::Acting(side);
    match state.command(scenario, side) {
        (view, Some(mind)) => mind.observe(view, referee),
        (_, None) => Ok(()),
    }
}

/// Plays one unit's action, or ends the turn.
pub(super) fn act(
    scenario: &Scenario,
    state: &mut State,
    side: Side,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    if scenario.is_by_initiative() && state.is_led_by_the_program(side) {
        match initiative::next_order(scenario, state, side, None, referee)? {
            Some((unit, decision)) => carry_out(scenario, state, unit, decision, referee)?,
            None if state.possession.is_in_doubt() => {}
            None => end_turn(scenario, state, side),
        }
        return Ok(());
    }
    if scenario.leaders.tests && commands::move_on_screen(scenario, state, side, referee)? {
        return Ok(());
    }
    let rounds_left = state.rounds_left();
    let State { field, mind, player_mind, staff, .. } = state;
    let view = field.view(scenario, side).with_rounds_left(rounds_left);
    let Some(mind) = (if side == Side::Enemy { mind } else { player_mind }) else {
        return ask_player(scenario, state, side, referee);
    };
    let Some(unit) = mind.next_to_act(view) else {
        end_turn(scenario, state, side);
        return Ok(());
    };
    let legal = view.actions(unit);
    let decision = if field.is_on_show(scenario, unit) {
        staff.order(mind, view, unit, &legal, referee)?
    } else {
        staff.order(mind, view, unit, &legal, &mut ForUnit { referee, is_seen: false })?
    };
    let Some(decision) = decision else {
        field.change(scenario, unit, |it| it.posture = Posture::Watching);
        return Ok(());
    };
    carry_out(scenario, state, unit, decision, referee)
}

fn ask_player(
    scenario: &Scenario,
    state: &mut State,
    side: Side,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let replies = on_offer(state.field.view(scenario, side), state);
    match referee.ask(Question::Command, replies)? {
        Reply::Act { unit, action } => {
            carry_out(scenario, state, unit, Decision::plain(action), referee)
        }
        Reply::Hidden(reply) => hidden::take(scenario, state, reply, referee),
        Reply::Initiative(reply) => {
            initiative::take(scenario, state, reply);
            Ok(())
        }
        Reply::Commands(reply) => commands::take(scenario, state, reply, referee),
        _ => {
            end_turn(scenario, state, side);
            Ok(())
        }
    }
}

pub(super) fn carry_out(
    scenario: &Scenario,
    state: &mut State,
    unit: UnitId,
    decision: Decision,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let (side, action) = (scenario.roster.side(unit), decision.action);
    if let (view, Some(mind)) = state.command(scenario, side) {
        mind.acting(view, unit, action, referee);
    }
    let may_act_again = state.staff.active().is_some()
        && state.staff.note(state.field.view(scenario, side), unit, action);
    let may_act_again = state.note_action(unit, action) || may_act_again;
    let team_lost = Activation::new(scenario, state, referee, unit).carry_out(decision)?;
    // I1, or L7 and L12: it may move again, and it still has its shot.
    if may_act_again {
        state.field.change(scenario, unit, |it| it.posture = Posture::Fresh);
    }
    // An army can lose half its points, an element at a time, without losing a whole body.
    if team_lost || action == Action::Exit || scenario.armies.is_some() {
        victory::declare_if_decided(scenario, state, referee);
    }
    Ok(())
}

fn on_offer(view: SideView, state: &State) -> Vec<Reply> {
    let staff = &state.staff;
    let mut replies = vec![staff.way_out(view)];
    replies.extend(initiative::cede_on_offer(state));
    replies.extend(commands::replies(staff, view));
    for (unit, standing) in view.units().filter(|(_, unit)| unit.is_fresh()) {
        // Taking cover somewhere else is only a move, and that is on offer too.
        let is_distinct = |action: &Action| match *action {
            Action::TakeCover(place) => Some(place) == standing.place(),
            _ => true,
        };
        let mut actions = view.actions(unit);
        actions.retain(|action| is_distinct(action));
        if view.scenario.is_by_initiative() {
            unmeasure(view, unit, &mut actions);
        }
        state.possession.restrict(view, unit, &mut actions);
        staff.restrict(view, unit, &mut actions);
        keep_nearest_targets(view, unit, &mut actions);
        replies.extend(actions.into_iter().map(|action| Reply::Act { unit, action }));
        replies.extend(hidden::replies(view.scenario, state, unit));
    }
    replies
}

/// I1: a team that can move at all can go anywhere, and none has any need to hold.
fn unmeasure(view: SideView, unit: UnitId, actions: &mut Actions) {
    actions.retain(|action| *action != Action::Hold);
    if actions.iter().any(|action| matches!(action, Action::Move(_))) {
        let held = view.held_places();
        let moves =
            view.destinations(unit).into_iter().filter(|&to| !held.contains(to)).map(Action::Move);
        let further: Actions = moves.filter(|action| !actions.contains(action)).collect();
        actions.extend(further);
    }
}

fn keep_nearest_targets(view: SideView, unit: UnitId, actions: &mut Actions) {
    let distance =
        |target| Some(view.lie.ground.distance(view.place(unit)?, view.last_seen(target)?));
    let targets: BTreeSet<_> =
        actions.iter().filter_map(|it| it.target()).map(|it| (distance(it), it)).collect();
    let nearest: Vec<UnitId> =
        targets.into_iter().take(super::NEAREST_LISTED).map(|it| it.1).collect();
    actions.retain(|action| action.target().is_none_or(|target| nearest.contains(&target)));
}

/// Q1: a team that has not been used holds, and keeps watch. One that has moved is hasty, even if
/// it then held. Under the initiative, all are ready to react.
pub(super) fn stand_down(scenario: &Scenario, state: &mut State, side: Side) {
    for id in scenario.roster.of(side) {
        let has_moved = !scenario.is_by_initiative()
            && state.staff.is_acting(scenario, id)
            && state.staff.has_moved(id);
        let was = state.field.units[id].posture;
        if was == Posture::Fresh || (was == Posture::Watching && has_moved) {
            let posture = if has_moved { Posture::Moved } else { Posture::Watching };
            state.field.change(scenario, id, |it| it.posture = posture);
        }
    }
}

pub(super) fn end_turn(scenario: &Scenario, state: &mut State, side: Side) {
    stand_down(scenario, state, side);
    if scenario.keeps_secrets(side) && state.player_mind.is_none() && !state.enemy_was_quiet {
        state.phase = Phase::Watching;
    } else {
        turns::end_go(scenario, state, side);
    }
}

/// Stops for the player to see what the enemy has done.
pub(super) fn watch(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    referee.ask(Question::Watch, vec![Reply::Continue])?;
    turns::end_go(scenario, state, Side::Enemy);
    Ok(())
}
