//! A side's turn on screen: its units act one at a time, and the quick rules settle each action.
//!
//! There is no order sheet. A doctrine gives each order when the last has been carried out, so no
//! order can have become impossible.

use super::doctrine::Hushed;
use super::quick::{self, Activation, Posture};
use super::{
    Action, Actions, Decision, Doctrine, Event, Phase, Question, Reply, Scenario, SideView, State,
};
use super::{alternating, victory};
use crate::forces::{Side, UnitId};
use crate::play::Referee;
use crate::umpire::Ruling;
use std::collections::BTreeSet;

pub(super) fn begin_turn(
    scenario: &Scenario,
    state: &mut State,
    side: Side,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    referee.tell(Event::TurnBegins(side));
    for id in scenario.roster.of(side) {
        state.field.change(scenario, id, |it| (it.posture, it.facing) = (Posture::Fresh, None));
    }
    state.enemy_was_quiet |= side == Side::Enemy;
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
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    let (rounds_left, State { field, mind, player_mind, .. }) = (state.rounds_left(), &mut *state);
    let view = field.view(scenario, side).with_rounds_left(rounds_left);
    let Some(mind) = (if side == Side::Enemy { Some(mind) } else { player_mind.as_mut() }) else {
        return ask_player(scenario, state, referee);
    };
    let Some(unit) = mind.next_to_act(view) else {
        end_turn(scenario, state, side);
        return Ok(());
    };
    let legal = view.actions(unit);
    let decision = if field.is_on_show(scenario, unit) {
        mind.order(view, unit, &legal, referee)?
    } else {
        mind.order(view, unit, &legal, &mut Hushed(referee))?
    };
    let Some(decision) = decision else {
        field.change(scenario, unit, |it| it.posture = Posture::Watching);
        return Ok(());
    };
    mind.acting(view, unit, decision.action);
    carry_out(scenario, state, unit, decision, referee)
}

fn ask_player(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    let replies = on_offer(state.field.view(scenario, Side::Player));
    let Reply::Act { unit, action } = referee.ask(Question::Command, replies)? else {
        end_turn(scenario, state, Side::Player);
        return Ok(());
    };
    let decision = Decision { free: Default::default(), action, reasons: Default::default() };
    carry_out(scenario, state, unit, decision, referee)
}

fn carry_out(
    scenario: &Scenario,
    state: &mut State,
    unit: UnitId,
    decision: Decision,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    let team_lost = Activation::new(scenario, state, referee, unit).carry_out(decision)?;
    // An army can lose half its points, an element at a time, without losing a whole body.
    if team_lost || scenario.armies.is_some() {
        victory::declare_if_decided(scenario, state, referee);
    }
    Ok(())
}

fn on_offer(view: SideView) -> Vec<Reply> {
    let mut replies = vec![Reply::EndTurn];
    for (unit, standing) in view.units().filter(|(_, unit)| unit.is_fresh()) {
        // Taking cover somewhere else is only a move, and that is on offer too.
        let is_distinct = |action: &Action| match *action {
            Action::TakeCover(place) => Some(place) == standing.place(),
            _ => true,
        };
        let mut actions = view.actions(unit);
        actions.retain(|action| is_distinct(action));
        keep_nearest_targets(view, unit, &mut actions);
        replies.extend(actions.into_iter().map(|action| Reply::Act { unit, action }));
    }
    replies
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

/// Q1: a team that has not been used holds, and keeps watch.
fn end_turn(scenario: &Scenario, state: &mut State, side: Side) {
    for id in scenario.roster.of(side) {
        if state.field.units[id].posture == Posture::Fresh {
            state.field.change(scenario, id, |it| it.posture = Posture::Watching);
        }
    }
    if side == Side::Enemy && state.player_mind.is_none() && !state.enemy_was_quiet {
        state.phase = Phase::Watching;
    } else {
        alternating::end_turn(scenario, state, side);
    }
}

/// Stops for the player to see what the enemy has done.
pub(super) fn watch(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    referee.ask(Question::Watch, vec![Reply::Continue])?;
    alternating::end_turn(scenario, state, Side::Enemy);
    Ok(())
}
