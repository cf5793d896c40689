//! L1 and L3: rating the leaders, and opening and closing a command's activation.

use super::staff::{Activity, Movement};
use super::{Event, Question, Stage, Step};
use crate::battle::{
    Doctrine, Phase, Scenario, SideView, State, TurnOrder, on_screen, rota, turns,
};
use crate::forces::{Side, UnitId};
use crate::leaders::CommandId;
use crate::play::RefereeOf;
use crate::umpire::Ruling;

/// L1: throws for the first leader who has no rating, and says whether there was one.
pub fn rate_one(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<bool> {
    let is_unrated =
        |&it: &CommandId| state.staff[it].rating.is_none() && !state.staff[it].destroyed;
    let Some(command) = scenario.leaders.all().find(is_unrated) else { return Ok(false) };
    let is_open = scenario.is_in_the_open(command);
    let mut hand = referee.labelled(is_open, |_, _| Question::Rating(command).into());
    let rating = scenario.leaders.tables.rating(&mut hand)?;
    state.staff[command].rating = Some(rating);
    referee.record(is_open, Event::Rated { command, rating }.into());
    Ok(true)
}

/// L4: those of a side's commands that are due, in the order that their owner likes. The player
/// has them as listed, and may change that. The program begins with the one nearest its foes.
pub fn in_order(
    scenario: &Scenario,
    state: &State,
    side: Side,
    is_due: impl Fn(CommandId) -> bool,
) -> Vec<CommandId> {
    let mut commands: Vec<_> = scenario.leaders.of(side).filter(|&it| is_due(it)).collect();
    if state.is_led_by_the_program(side) {
        let view = state.field.view(scenario, side);
        let gap = |unit| Some(view.nearest_foe(view.place(unit)?)?.1);
        commands.sort_by_key(|&it| scenario.teams_of(it).filter_map(gap).min().unwrap_or(u32::MAX));
    }
    commands
}

/// Opens the activation of the next command that is due, and says whether there was one.
pub fn activate_next(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> bool {
    let staff = &mut state.staff;
    for queue in [&mut staff.due, &mut staff.again] {
        queue.retain(|command| !staff.posts[command.index()].destroyed);
    }
    if staff.due.is_empty() {
        staff.due.append(&mut staff.again);
    }
    if staff.due.is_empty() {
        return false;
    }
    let command = staff.due.remove(0);
    open(scenario, state, command, referee);
    true
}

/// L4: the leader who has just been called lets another go before him.
pub(super) fn give_way(
    scenario: &Scenario,
    state: &mut State,
    to: CommandId,
    referee: &mut impl RefereeOf<Scenario>,
) {
    let Some(waiting) = state.staff.active() else { return };
    if scenario.is_on_screen() {
        on_screen::stand_down(scenario, state, scenario.leaders[waiting].side);
    }
    referee.tell(Event::Waits(waiting).into());
    state.staff[waiting].is_settled = true;
    state.staff.due.retain(|&command| command != to);
    state.staff.due.insert(0, waiting);
    open(scenario, state, to, referee);
}

fn open(
    scenario: &Scenario,
    state: &mut State,
    command: CommandId,
    referee: &mut impl RefereeOf<Scenario>,
) {
    let side = scenario.leaders[command].side;
    // On bare sectors only the player knows who is in close combat.
    if !std::mem::take(&mut state.staff[command].is_settled) && !scenario.ground.is_bare() {
        state.staff[command].engaged = is_engaged(state, state.field.view(scenario, side), command);
    }
    let rating = state.staff[command].rating_now();
    for unit in scenario.leaders.units(command) {
        let part = &mut state.staff.parts[unit];
        (part.movement, part.fought) = (Movement::default(), false);
        if let (_, Some(mind)) = state.command(scenario, side) {
            mind.activates(unit, rating);
        }
    }
    // A command with nobody in sight would give its place on the rota away for nothing.
    let announced = is_in_view(scenario, state, command);
    let turn = (scenario.turns == TurnOrder::Rota).then_some(state.staff.turn);
    referee.record(announced, Event::Activates { command, turn }.into());
    state.staff.activity = Some(Activity {
        command,
        stage: Stage::Moving,
        has_begun: false,
        announced,
        passed: 0,
        fumbled: false,
        movers: Vec::new(),
        last: None,
    });
    state.phase = turns::go_of(scenario, side);
    if turn.is_some() {
        rota::before_activation(scenario, state, command);
    }
}

/// Whether the player would see that a command was acting.
pub fn is_in_view(scenario: &Scenario, state: &State, command: CommandId) -> bool {
    scenario.is_in_the_open(command)
        || scenario.leaders.units(command).any(|unit| state.field.is_in_view(scenario, unit))
}

/// L8: on the table, a body is in close combat with a foe that shares its place. On screen, it is
/// with one next door, if it has fought hand to hand since its last activation began.
fn is_engaged(state: &State, view: SideView, command: CommandId) -> bool {
    let is_in_combat = |unit: UnitId| {
        view.place(unit).is_some_and(|here| {
            let mut foes = view.contacts().filter(|(_, foe)| foe.current);
            match view.scenario.is_on_screen() {
                true => {
                    state.staff.parts[unit].fought
                        && foes.any(|(_, foe)| view.lie.ground.adjoins(here, foe.place))
                }
                false => foes.any(|(_, foe)| foe.place == here),
            }
        })
    };
    state.staff[command].team().is_some_and(|team| state.staff.group(team).any(is_in_combat))
}

pub(super) fn close(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let Some(Activity { command, announced, fumbled, .. }) = state.staff.activity else {
        return Ok(());
    };
    let side = scenario.leaders[command].side;
    if !scenario.is_on_screen() && !state.is_led_by_the_program(side) {
        let loose: Vec<UnitId> = state.staff.loose(state.field.view(scenario, side)).collect();
        if !loose.is_empty() {
            referee.tell(Event::Loosed(loose).into());
        }
    }
    // Were the player told that nothing was seen, they would know that the enemy had had a turn.
    let was_seen = announced | !std::mem::take(&mut state.enemy_was_quiet);
    referee.record(was_seen, Event::Finished(command).into());
    if scenario.turns == TurnOrder::Rota {
        if was_seen {
            rota::note_seen(&mut state.staff, command);
        }
        rota::after_activation(scenario, state, command, fumbled, referee)?;
    }
    state.staff.activity = None;
    state.phase = Phase::Commands(match scenario.turns {
        TurnOrder::Rota => Step::Rota,
        TurnOrder::Alternating | TurnOrder::Initiative => Step::Within(side),
    });
    Ok(())
}
