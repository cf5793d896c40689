//! Rounds and goes: following the turn order's cues, and ending the battle when the mission says so.

use super::{Driver, Event, Incident, Notice, Phase, World, incident};
use crate::commands::Activity;
use crate::hidden::Method;
use crate::sequence::{Cue, Go, Milestone, Next, Order};
use crate::{commands, hidden, mission};
use foeman_base::referee::Referee as _;
use foeman_base::umpire::Ruling;
use foeman_model::forces::{Side, UnitId};
use foeman_model::options::leaders::CommandId;
use foeman_model::scenario::Scenario;

pub fn begin_round(scenario: &Scenario, world: &mut World, driver: &mut impl Driver) -> Ruling<()> {
    debug_assert!(world.staff.active().is_none(), "an activation has outlasted its round");
    world.round = world.round.saturating_add(1);
    driver.referee().tell(Event::RoundBegins(world.round).into());
    // The goals are judged after any incident, and teams may have been set up where they meet one.
    if scenario.has_a_timetable() || (scenario.lists_goals() && world.round == 1) {
        world.incidents.push(Incident::Arrivals);
    }
    let next = world.sequence.begin_round(scenario);
    follow(scenario, world, driver, next.into())
}

/// Ends a side's go or, if it is one command's, makes ready to close that.
pub fn end_go(
    scenario: &Scenario,
    world: &mut World,
    driver: &mut impl Driver,
    side: Side,
) -> Ruling<()> {
    if world.staff.active().is_some() {
        world.phase = Phase::Closing;
        return Ok(());
    }
    finish(scenario, world, driver, Go::Side(side))
}

/// L4: the leader who has just been called lets another go before him.
pub fn give_way(
    scenario: &Scenario,
    world: &mut World,
    driver: &mut impl Driver,
    to: CommandId,
) -> Ruling<()> {
    let Some(waiting) = world.staff.active() else { return Ok(()) };
    driver.referee().tell(commands::Event::Waits(waiting).into());
    world.staff[waiting].is_settled = true;
    if let Some(due) = world.sequence.due_mut() {
        due.retain(|&command| command != to);
        due.insert(0, waiting);
    }
    activate(scenario, world, driver, to)
}

/// Ends the battle if a goal or the losses have decided it, and says whether they have.
pub fn declare_if_decided(
    scenario: &Scenario,
    world: &mut World,
    driver: &mut impl Driver,
) -> bool {
    // A card that has been drawn is played out.
    if world.round == 0 || world.hiding.scene.is_some() || driver.has_results_to_apply() {
        return false;
    }
    record_all(driver, mission::note_keepers(scenario, &mut world.field));
    let unscored =
        world.rounds_left().unwrap_or(0).saturating_add((world.phase != Phase::TimeUp).into());
    let World { field, staff, .. } = world;
    let has_others = |side| staff.has_unlisted(scenario, side);
    let decided = mission::decide(scenario, field, driver.secret_aim(), has_others, unscored);
    let Some((ending, events)) = decided else { return false };
    record_all(driver, events);
    driver.referee().tell(world.end(ending).into());
    true
}

pub(super) fn step_sequence(
    scenario: &Scenario,
    world: &mut World,
    driver: &mut impl Driver,
) -> Ruling<()> {
    let (sequence, battle) = world.for_sequence(scenario);
    let cue = sequence.step(battle, driver.referee())?;
    follow(scenario, world, driver, cue)
}

pub(super) fn close_activation(
    scenario: &Scenario,
    world: &mut World,
    driver: &mut impl Driver,
) -> Ruling<()> {
    let Some(Activity { command, announced, fumbled, .. }) = world.staff.activity else {
        return Ok(());
    };
    // Foeman can move impetuous troops itself only where it keeps track of who has acted.
    let side = scenario.leaders[command].side;
    if !scenario.rules().postures && scenario.commander(side).is_none() {
        let loose: Vec<UnitId> = world.staff.loose(world.field.view(scenario, side)).collect();
        if !loose.is_empty() {
            driver.referee().tell(commands::Event::Loosed(loose).into());
        }
    }
    // Were the player told that nothing was seen, they would know that the enemy had had a turn.
    let was_seen = announced | !std::mem::take(&mut world.enemy_was_quiet);
    driver.referee().record(was_seen, commands::Event::Finished(command).into());
    finish(scenario, world, driver, Go::Command { command, fumbled, was_seen })?;
    world.staff.activity = None;
    Ok(())
}

pub(super) fn end_round(
    scenario: &Scenario,
    world: &mut World,
    driver: &mut impl Driver,
) -> Ruling<()> {
    for side in [Side::Enemy, Side::Player] {
        driver.notify(world, side, Notice::RoundEnds)?;
    }
    if scenario.lists_goals() && declare_if_decided(scenario, world, driver) {
        return Ok(());
    }
    record_all(driver, mission::score_round(scenario, &mut world.field));
    // With nobody left to activate, no action would come to end the battle.
    let has_a_command = |side| scenario.leaders.of(side).any(|it| !world.staff[it].destroyed);
    if let Some(ending) = mission::last_standing(has_a_command).filter(|_| !world.staff.is_empty())
    {
        driver.referee().tell(world.end(ending).into());
        return Ok(());
    }
    if scenario.hidden.method == Method::Blinds {
        world.incidents.push(Incident::Hidden(hidden::Due::Patrols));
    }
    if world.rounds_left() == Some(0) {
        world.phase = Phase::TimeUp;
        return Ok(());
    }
    begin_round(scenario, world, driver)
}

/// Takes the first morale test that is due or, once the initiative is lost, ends the go in hand.
/// It says whether there was either to do.
#[inline]
pub(super) fn settle_doubt(
    scenario: &Scenario,
    world: &mut World,
    driver: &mut impl Driver,
) -> Ruling<bool> {
    let World { sequence, field, phase, .. } = world;
    let Some(initiative) = sequence.initiative_mut().filter(|it| it.is_in_doubt()) else {
        return Ok(false);
    };
    if let Some((side, loss)) = initiative.holder.zip(initiative.loss) {
        if phase.side().is_none() {
            return Ok(false);
        }
        initiative.announce(scenario, field, driver.referee());
        driver.lose_go(world, side, loss)?;
    } else if let Some((setback, mut testers)) = initiative.next_tests(field) {
        // One answer of the player's does for all who saw a leader fall.
        let seen = testers.iter().copied().find(|&it| field.is_on_show(scenario, it));
        let said = seen.map(|unit| driver.morale(unit, setback)).transpose()?.flatten();
        testers.retain(|&it| said.is_none() || Some(it) == seen);
        for unit in testers {
            if !initiative.test_morale(scenario, field, (unit, setback), said, driver.referee())? {
                break;
            }
        }
    }
    Ok(true)
}

fn record_all(driver: &mut impl Driver, events: mission::Events) {
    events.into_iter().for_each(|(is_open, event)| driver.referee().record(is_open, event.into()));
}

fn finish(scenario: &Scenario, world: &mut World, driver: &mut impl Driver, go: Go) -> Ruling<()> {
    let (sequence, battle) = world.for_sequence(scenario);
    let cue = sequence.end_go(battle, go, driver.referee())?;
    follow(scenario, world, driver, cue)
}

fn follow(
    scenario: &Scenario,
    world: &mut World,
    driver: &mut impl Driver,
    cue: Cue,
) -> Ruling<()> {
    if let Some(Milestone::Gained(side)) = cue.passed {
        driver.referee().tell(Event::TurnBegins(side).into());
        world.enemy_was_quiet = false;
    }
    incident::note_cue(scenario, world, cue);
    match cue.next {
        Next::Step => world.phase = Phase::BetweenGoes,
        Next::RoundEnd => world.phase = Phase::RoundEnd,
        Next::Command(command) => activate(scenario, world, driver, command)?,
        Next::Side(side) => {
            world.phase = Phase::Go(side);
            if scenario.commander(side).is_some()
                && let Some(known) = world.sequence.as_known_to(world.view(scenario, side))
            {
                driver.notify(world, side, Notice::Round(&known))?;
            }
            driver.begin_go(side);
        }
    }
    Ok(())
}

fn activate(
    scenario: &Scenario,
    world: &mut World,
    driver: &mut impl Driver,
    command: CommandId,
) -> Ruling<()> {
    let (side, rating) = (scenario.leaders[command].side, world.staff[command].rating_now());
    // A command with nobody in sight would give its place on the rota away for nothing.
    let announced = commands::is_in_view(scenario, &world.field, command);
    world.staff.open(world.field.view(scenario, side), command, announced);
    for unit in scenario.leaders.units(command) {
        driver.notify(world, side, Notice::Activates(unit, rating))?;
    }
    if let Some(rota) = world.sequence.rota() {
        driver.notify(world, side, Notice::Rota(&rota.outlook(scenario, &world.staff, command)))?;
    }
    let turn = world.sequence.turn();
    driver.referee().record(announced, commands::Event::Activates { command, turn }.into());
    if turn.is_some() && scenario.rules().verdicts {
        incident::note_camp(scenario, world, |unit| scenario.command_of(unit) == command);
    }
    follow(scenario, world, driver, Next::Side(side).into())
}
