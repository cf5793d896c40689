//! The player's side of the table: setting up, and reporting what changed in a turn.

use super::{Doctrine, Effect, Event, Nerve, Question, Reply, Scenario, SideView, State};
use super::{Whereabouts, alternating, handover, incident};
use crate::forces::{Role, Side, UnitId};
use crate::ground::{Lesson, PlaceId};
use crate::play::Referee;
use crate::umpire::Ruling;
use serde::{Deserialize, Serialize};

/// Something that one of the player's teams did, by the player's own rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    Moved { unit: UnitId, to: PlaceId },
    Fired { unit: UnitId, target: UnitId, effect: Effect },
    Rallied(UnitId),
}

impl Report {
    pub fn unit(self) -> UnitId {
        let (Report::Moved { unit, .. } | Report::Fired { unit, .. } | Report::Rallied(unit)) =
            self;
        unit
    }
}

/// E4: the player sets up in A1 to A3, having seen the enemy's deployment. An army is in its strips
/// already.
pub(super) fn set_up(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    if state.player_mind.is_some() {
        alternating::begin_round(scenario, state, referee);
        return Ok(());
    }
    let view = state.field.view(scenario, Side::Player);
    let (mut replies, is_free) = (vec![Reply::Ready], scenario.armies.is_none());
    for (unit, standing) in view.units().filter(|(_, unit)| is_free && unit.at.is_in_play()) {
        let elsewhere = view.home_places(unit).filter(|&place| standing.place() != Some(place));
        replies.extend(elsewhere.map(|place| Reply::SetUp { unit, place }));
    }
    if let Reply::SetUp { unit, place } = referee.ask(Question::SetUp, replies)? {
        state.field.units[unit].go(Whereabouts::At(place));
        referee.tell(Event::Deployed { unit, place });
    } else {
        alternating::begin_round(scenario, state, referee);
        if !scenario.is_on_screen() {
            state.take_stock(scenario, referee);
        }
    }
    Ok(())
}

/// Takes one report, or the end of the turn.
pub(super) fn player_turn(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    let replies = on_offer(state.field.view(scenario, Side::Player), &state.reports);
    let reply = referee.ask(Question::PlayerTurn, replies)?;
    state.spotted.clear();
    if let Reply::Report(report) = reply {
        referee.tell(Event::Reported(report));
        return take(scenario, state, report, referee);
    }
    if let Reply::Settle { unit, action } = reply
        && let Some(target) = action.target()
    {
        let effect = handover::settle(scenario, state, unit, action, referee)?;
        return take(scenario, state, Report::Fired { unit, target, effect }, referee);
    }
    state.reports.clear();
    alternating::end_turn(scenario, state, Side::Player);
    Ok(())
}

/// Each team may report one move and one attack. Whatever else the player's rules allow is a
/// correction.
fn on_offer(view: SideView, made: &[Report]) -> Vec<Reply> {
    let mut replies = vec![Reply::EndTurn];
    for (unit, standing) in view.units().filter(|(_, unit)| unit.at.is_in_play()) {
        let mut made = made.iter().filter(|report| report.unit() == unit);
        if !made.clone().any(|report| matches!(report, Report::Moved { .. })) {
            let moved = |to| Reply::Report(Report::Moved { unit, to });
            replies.extend(reach(view, unit).into_iter().map(moved));
        }
        let Some(here) = standing.place() else { continue };
        if !made.any(|report| matches!(report, Report::Fired { .. })) {
            for (target, _) in view.nearest_contacts(here) {
                let fired = |&effect| Reply::Report(Report::Fired { unit, target, effect });
                replies.extend(view.team(target).effects().iter().map(fired));
                let attacks = handover::attacks(view, unit, target);
                replies.extend(attacks.map(|action| Reply::Settle { unit, action }));
            }
        }
        replies.extend(standing.is_shaken().then_some(Reply::Report(Report::Rallied(unit))));
    }
    replies
}

/// The places that a team is likely to have moved to, nearest first: next door, or for a vehicle
/// next door but one.
fn reach(view: SideView, unit: UnitId) -> Vec<PlaceId> {
    let Some(here) = view.place(unit) else { return view.home_places(unit).collect() };
    let ways = |from| view.lie.ways(from, view.team(unit).mobility());
    let mut places: Vec<PlaceId> = ways(here).collect();
    if view.team(unit).role == Role::Vehicle {
        places.extend(ways(here).flat_map(ways).filter(|&place| place != here));
    }
    places.sort_by_key(|&place| (view.lie.ground.distance(here, place), place));
    places.dedup();
    places
}

fn take(
    scenario: &Scenario,
    state: &mut State,
    report: Report,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    state.reports.push(report);
    let field = &mut state.field;
    match report {
        // The table is right: a team that moved was not pinned, nor one that fired suppressed.
        Report::Moved { unit, to } => {
            field.units[unit].go(Whereabouts::At(to));
            field.units[unit].nerve = Nerve::Steady;
            incident::after_move(scenario, state, unit, false);
        }
        Report::Fired { unit, target, effect } => {
            field.units[unit].nerve = field.units[unit].nerve.min(Nerve::Pinned);
            field.give_away(scenario, unit);
            // On bare sectors sight is a guess, and a shot from a team that has not moved settles it.
            let moved =
                |it: &Report| matches!(*it, Report::Moved { unit: mover, .. } if mover == unit);
            if let (Some(from), Some(to)) = (field.units[unit].place(), field.units[target].place())
                && scenario.ground.is_bare()
                && !state.reports.iter().any(moved)
                && !field.lie(scenario).sees(from, to)
            {
                let lesson = Lesson::Sight { from, to, clear: true };
                field.learn(lesson);
                referee.tell(Event::Learned(lesson));
            }
            field.harm(scenario, target, effect);
        }
        Report::Rallied(unit) => field.units[unit].nerve = Nerve::Steady,
    }
    state.take_stock(scenario, referee);
    if let Report::Fired { unit, target, .. } = report {
        let view = state.field.view(scenario, Side::Enemy);
        state.mind.fired_on(view, target, unit, referee)?;
    }
    Ok(())
}
