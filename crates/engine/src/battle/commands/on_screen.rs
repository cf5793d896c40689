//! Command tests on screen, where each move is made as soon as its test is passed.

use super::impetuous::Advance;
use super::orders::is_movement;
use super::{Reason, Reply, Staff, Stage};
use crate::battle::{self, Decision, Doctrine, Scenario, SideView, State, on_screen};
use crate::forces::{Side, UnitId};
use crate::play::RefereeOf;
use crate::umpire::Ruling;

/// Takes one step of the movement that the player does not order, and says whether there was one:
/// a test or a move of the program's, or anyone's impetuous advance.
pub fn move_on_screen(
    scenario: &Scenario,
    state: &mut State,
    side: Side,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<bool> {
    let view = state.field.view(scenario, side);
    let order = match state.staff.testing(scenario).map(|activity| activity.stage) {
        Some(Stage::Moving) if state.is_led_by_the_program(side) => {
            lead(scenario, state, side, referee)?
        }
        Some(Stage::Stopped) => match next_advance(&state.staff, view) {
            None => return Ok(false),
            order => order,
        },
        _ => return Ok(false),
    };
    if let Some((team, decision)) = order {
        on_screen::carry_out(scenario, state, team, decision, referee)?;
    }
    Ok(true)
}

/// L13. Those that only move go before those that charge.
fn next_advance(staff: &Staff, view: SideView) -> Option<(UnitId, Decision)> {
    let advance = |team| Some((team, Advance::of(view, team, &view.actions(team))?.decision()));
    staff.loose(view).filter_map(advance).min_by_key(|(_, it)| it.action.target().is_some())
}

/// Gives a move that a team has earned or, with none, has the leader take his next step. By L12,
/// a team that means to charge keeps its move until the others have made theirs.
fn lead(
    scenario: &Scenario,
    state: &mut State,
    side: Side,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<Option<(UnitId, Decision)>> {
    let rounds_left = state.rounds_left();
    let State { field, mind, player_mind, staff, .. } = state;
    let view = field.view(scenario, side).with_rounds_left(rounds_left);
    let Some(mind) = (if side == Side::Enemy { mind } else { player_mind }) else {
        return Ok(None);
    };
    mind.observe(view, referee)?;
    let mut wishes = staff.wishes(mind, field, view, referee)?;
    let earned = wishes.iter().position(|wish| {
        let action = wish.decision.action;
        staff.parts[wish.team].movement.in_hand > 0
            && is_movement(view, wish.team, action)
            && action.target().is_none()
    });
    if let Some(mut wish) = earned.map(|index| wishes.swap_remove(index)) {
        wish.decision.reasons.insert(0, battle::Reason::Leader(Reason::Passed));
        return Ok(Some((wish.team, wish.decision)));
    }
    let errands = staff.errands(view, &wishes);
    let has_begun = staff.activity.as_ref().is_some_and(|activity| activity.has_begun);
    if let Some(company) = staff.best_company(view, &errands).filter(|_| !has_begun) {
        staff.join(scenario, field, company, referee);
    }
    match staff.errands(view, &wishes).first() {
        Some(errand) => staff.test(view, errand.body, referee)?,
        None => staff.stop(),
    }
    Ok(None)
}

impl Staff {
    /// What ends the player's go, or must come first: impetuous troops advance where they can be seen.
    pub(in crate::battle) fn way_out(&self, view: SideView) -> battle::Reply {
        let is_moving = self.testing(view.scenario).is_some_and(|it| it.stage == Stage::Moving);
        match is_moving && self.loose(view).next().is_some() {
            true => battle::Reply::Commands(Reply::Halt),
            false => battle::Reply::EndTurn,
        }
    }
}
