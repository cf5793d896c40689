//! I2 and I6: the steps by which the initiative is first won, is lost or ceded, and changes hands.

use super::{Event, Loss, Possession, Question, Reply, Step, setback, suffer};
use crate::battle::quick::Posture;
use crate::battle::{self, Phase, Scenario, State};
use crate::battle::{alternating, on_screen, turns};
use crate::forces::Side;
use crate::play::RefereeOf;
use crate::umpire::Ruling;

pub fn step(
    scenario: &Scenario,
    state: &mut State,
    step: Step,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    match step {
        Step::Opening => return open(scenario, state, referee),
        Step::Gaining(side) => gain(scenario, state, side, referee),
        Step::Passing(side) => pass(scenario, state, side, referee),
    }
    Ok(())
}

fn gain(
    scenario: &Scenario,
    state: &mut State,
    side: Side,
    referee: &mut impl RefereeOf<Scenario>,
) {
    referee.tell(battle::Event::TurnBegins(side));
    let (first, last_loss) = (state.possession.first, state.possession.loss);
    state.possession =
        Possession { first, holder: Some(side), last_loss, ..Possession::new(scenario) };
    state.enemy_was_quiet = false;
    state.phase = alternating::turn_of(scenario, side);
}

/// With one go to an initiative, ending that go is ceding, and needs no reply of its own.
pub fn cede_on_offer(state: &State) -> Option<battle::Reply> {
    (state.possession.holder.is_some() && !state.staff.due.is_empty()).then_some(Reply::Cede.into())
}

/// Takes a reply that the player has made in their own initiative.
pub fn take(scenario: &Scenario, state: &mut State, reply: Reply) {
    match reply {
        Reply::Suffers { unit, setback } => {
            state.hiding.note(unit);
            suffer(scenario, state, unit, setback);
        }
        _ => state.possession.give_up(Loss::Ceded),
    }
}

/// I2
fn open(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let label = |first, again| Question::Toss { first, again }.into();
    let first = match scenario.opener.or(scenario.initiative.given_first()) {
        Some(given) => given,
        None => scenario.initiative.toss(&mut referee.labelled(true, label))?,
    };
    referee.tell(Event::First(first).into());
    state.possession.first = Some(first);
    state.phase = state.possession.opening();
    Ok(())
}

/// Takes the first morale test that is due or, once the initiative is lost, ends the go in hand.
/// It says whether there was either to do.
#[inline]
pub fn settle_doubt(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<bool> {
    let Some(side) = state.possession.holder.filter(|_| state.possession.is_in_doubt()) else {
        return Ok(false);
    };
    let Some(loss) = state.possession.loss else {
        return setback::test_morale(scenario, state, referee).map(|()| true);
    };
    if state.phase.side().is_none() || state.phase == Phase::Watching {
        return Ok(false);
    }
    announce(scenario, state, referee);
    state.reports.clear();
    state.sheet.clear();
    if !scenario.is_on_screen() {
        turns::end_go(scenario, state, side);
        return Ok(true);
    }
    let is_news = matches!(loss, Loss::Setback { .. }) && !state.possession.is_shown;
    if is_news && !state.is_led_by_the_program(side) {
        referee.ask(Question::Lost(loss).into(), vec![battle::Reply::Continue])?;
    }
    on_screen::end_turn(scenario, state, side);
    Ok(true)
}

/// A round ends when the initiative would come back to the side that had it first.
fn pass(
    scenario: &Scenario,
    state: &mut State,
    side: Side,
    referee: &mut impl RefereeOf<Scenario>,
) {
    state.possession.give_up(if state.is_led_by_the_program(side) {
        Loss::Passed
    } else {
        Loss::Ceded
    });
    announce(scenario, state, referee);
    state.phase = match state.possession.first == Some(side) {
        true => Phase::Initiative(Step::Gaining(side.other())),
        false => Phase::RoundEnd,
    };
    // All are ready to react, even those whose command had no go.
    for unit in scenario.roster.of(side).filter(|_| scenario.is_on_screen()) {
        state.field.change(scenario, unit, |it| it.posture = Posture::Watching);
    }
    alternating::after_turn(scenario, state, side);
}

/// Tells of the loss, once. What befell a team that the player cannot see is kept for the end.
fn announce(scenario: &Scenario, state: &mut State, referee: &mut impl RefereeOf<Scenario>) {
    let (Some(side), Some(loss)) = (state.possession.holder.take(), state.possession.loss) else {
        return;
    };
    state.possession.tests.clear();
    let is_open = match loss {
        Loss::Setback { unit, .. } => state.is_in_the_open(scenario, unit),
        Loss::Ceded | Loss::Passed => true,
    };
    referee.record(is_open, Event::Lost { side, loss }.into());
    if !is_open {
        state.possession.loss = Some(Loss::Passed);
        referee.tell(Event::Lost { side, loss: Loss::Passed }.into());
    }
}
