//! Command tests on the table. The program's leader throws all of his before any order is given,
//! so that a whole activation is still one sheet.

use super::Staff;
use super::judgement::MOST_MOVES;
use crate::battle::order::Bar;
use crate::battle::{Action, Doctrine, Phase, Report, Scenario, SideView, State, Unit};
use crate::battle::{Whereabouts, report};
use crate::forces::{Side, UnitId};
use crate::ground::PlaceId;
use crate::play::RefereeOf;
use crate::referee::ForUnit;
use crate::umpire::Ruling;
use serde::{Deserialize, Serialize};

/// An order's moves after the first, for a team that has passed more tests than one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct March {
    pub more_moves: u8,
    /// The places that it goes through.
    pub via: Vec<PlaceId>,
}

impl March {
    pub fn is_one_move(&self) -> bool {
        self.more_moves == 0
    }
}

pub(super) fn throw_tests(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    state.phase = Phase::Thinking { amended: None };
    let view = state.field.view(scenario, Side::Enemy).with_rounds_left(state.rounds_left());
    let (staff, Some(mind)) = (&mut state.staff, &mut state.mind) else { return Ok(()) };
    mind.observe(view, referee)?;
    let mut wishes = staff.wishes(mind, &state.field, view, referee)?;
    for wish in &mut wishes {
        if let Action::Move(to) = wish.decision.action {
            wish.moves += march(mind, view, wish.team, to, MOST_MOVES, &[], referee)?.1.more_moves;
        }
    }
    if let Some(company) = staff.best_company(view, &staff.errands(view, &wishes)) {
        staff.join(scenario, &state.field, company, referee);
    }
    while let Some(errand) = staff.errands(view, &wishes).first() {
        staff.test(view, errand.body, referee)?;
    }
    staff.stop();
    Ok(())
}

/// Where a team that sets out for a place gets to with so many moves, and how. It goes further only
/// while its doctrine would have it march on, and only if it has the moves to get there.
fn march(
    doctrine: &mut impl Doctrine,
    view: SideView,
    team: UnitId,
    mut to: PlaceId,
    moves: u8,
    bars: &[Bar],
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<(PlaceId, March)> {
    let (mut used, mut via) = (view.moves_needed(team, to).min(moves.into()), Vec::new());
    let pace = view.team(team).pace.max(1);
    while used.saturating_add(pace) <= moves.into() && !view.lie.ground[to].terrain.is_hazard() {
        let arrived = |(id, unit): (UnitId, &Unit)| match id == team {
            true => Unit { at: Whereabouts::At(to), march: None, sheltered: false, ..*unit },
            false => *unit,
        };
        let units: Vec<Unit> = view.units().map(arrived).collect();
        let there = view.supposing(&units);
        // These are what a doctrine throws dice for, and the team is not yet there to throw them.
        let mut legal = Bar::sift(bars, there.actions(team), there);
        legal.retain(|action| !matches!(action, Action::Strike(_) | Action::Rally(_)));
        let is_new = |next| Some(next) != view.place(team) && !via.contains(&next);
        match doctrine
            .order(there, team, &legal, &mut ForUnit { referee, is_seen: false })?
            .map(|it| it.action)
        {
            Some(Action::Move(next)) if is_new(next) && !view.held_places().contains(to) => {
                via.push(std::mem::replace(&mut to, next));
                used += pace;
            }
            _ => break,
        }
    }
    Ok((to, March { more_moves: used.saturating_sub(1) as u8, via }))
}

impl Staff {
    /// Lengthens an order to move by the further tests that its team has passed.
    pub(in crate::battle) fn march(
        &self,
        doctrine: &mut impl Doctrine,
        view: SideView,
        team: UnitId,
        action: Action,
        bars: &[Bar],
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<(Action, March)> {
        let moves = self.testing(view.scenario).map_or(0, |_| self.parts[team].movement.in_hand);
        let (Action::Move(first), 2..) = (action, moves) else {
            return Ok((action, March::default()));
        };
        let (to, march) = march(doctrine, view, team, first, moves, bars, referee)?;
        Ok((Action::Move(to), march))
    }

    /// L12: the units that have a line on the sheet. Those that passed a test come first, and then
    /// the impetuous, so that it reads as the activation is played.
    pub(in crate::battle) fn lines(&self, view: SideView) -> Vec<UnitId> {
        let ours = view.units().map(|(unit, _)| unit);
        let mut units: Vec<_> = ours.filter(|&it| self.is_acting(view.scenario, it)).collect();
        if let Some(activity) = self.testing(view.scenario) {
            let rank =
                |unit| activity.movers.iter().position(|&it| it == unit).unwrap_or(usize::MAX);
            units.sort_by_key(|&unit| {
                (rank(unit), !view.team(unit).impetuous, self.parts[unit].group)
            });
        }
        units
    }
}

/// Those that passed a test with one of the player's teams, and are still where it set out from.
pub(super) fn followers(
    staff: &Staff,
    view: SideView,
    team: UnitId,
) -> impl Iterator<Item = UnitId> {
    let led = staff.parts[team].movement;
    let is_behind = move |&other: &UnitId| {
        let own = staff.parts[other].movement;
        own.in_hand > 0 && own.with == led.with && view.place(other) == led.left
    };
    let has_gone_on = led.left.is_some() && view.place(team).is_some_and(|at| Some(at) != led.left);
    let mates = view.scenario.teams_of(view.scenario.command_of(team));
    mates.filter(move |_| has_gone_on).filter(is_behind)
}

pub(super) fn follow(
    scenario: &Scenario,
    state: &mut State,
    team: UnitId,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let view = state.field.view(scenario, scenario.roster.side(team));
    let Some(to) = view.place(team) else { return Ok(()) };
    for unit in followers(&state.staff, view, team).collect::<Vec<_>>() {
        if !state.is_interrupted() && state.journey.is_none() {
            report::hear(scenario, state, Report::Moved { unit, to }, referee)?;
        }
    }
    Ok(())
}
