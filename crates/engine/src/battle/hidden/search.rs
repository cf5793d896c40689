//! I9: clearing a point without walking into it, by scouting or by a spot check.

use super::{Approach, Due, Event, Method, PointId, Question, Reply, lairs, testing};
use crate::battle::initiative::{self, Setback};
use crate::battle::quick::{Check, Posture};
use crate::battle::{self, Action, Scenario, State};
use crate::forces::{Side, UnitId};
use crate::play::RefereeOf;
use crate::umpire::Ruling;

/// How many of the points in a team's sight it is offered to watch.
const MOST_WATCHED: usize = 6;

/// A team may scout a point next door, and watch any in its sight. Either is its action for the turn.
pub fn replies(scenario: &Scenario, state: &State, unit: UnitId) -> Vec<battle::Reply> {
    let view = state.field.view(scenario, Side::Player);
    let is_able = scenario.hidden.is_on()
        && view.unit(unit).is_some()
        && !view.team(unit).is_medic()
        && (scenario.is_by_initiative() || !state.hiding.searchers.contains(&unit));
    let Some(team) = view.fighter(unit).filter(|it| is_able && !it.is_suppressed()) else {
        return Vec::new();
    };
    let points = lairs::live_points(scenario, state, team.place).into_iter();
    let place = |point: PointId| scenario.hidden[point].place;
    let near = points.clone().filter(|&it| view.lie.ground.adjoins(team.place, place(it)));
    let scouted = near.filter(|_| team.pins == 0).map(|point| Reply::Scout { unit, point });
    let seen = points.filter(|&it| view.lie.sees(team.place, place(it))).take(MOST_WATCHED);
    let watched = seen.map(|point| Reply::Spot { unit, point });
    scouted.chain(watched).map(battle::Reply::Hidden).collect()
}

/// A scout takes the point's test, but is not surprised by what comes of it. That is ours.
pub fn take(
    scenario: &Scenario,
    state: &mut State,
    reply: Reply,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let (unit, point, view) =
        (reply.unit(), reply.point(), state.field.view(scenario, Side::Player));
    let Some(team) = view.fighter(unit) else { return Ok(()) };
    state.staff.note(view, unit, Action::Spot);
    if !state.note_action(unit, Action::Spot) {
        state.hiding.searchers.push(unit);
        if scenario.is_on_screen() {
            state.field.change(scenario, unit, |it| it.posture = Posture::Watching);
        }
    }
    let mut stirs = false;
    if let Reply::Spot { .. } = reply {
        let check = Check::to_spot(&scenario.quick, &team);
        let passed = check.throw(&mut referee.open(Question::Spot { unit, point }.into()))?;
        referee.tell(Event::Watched { unit, point, passed }.into());
        if !passed {
            initiative::suffer(scenario, state, unit, Setback::SpotFailed);
            return Ok(());
        }
    } else {
        stirs = testing::throw(scenario, unit, point, Approach::Scouting, referee)?;
    }
    if state.hiding[point].team.is_some() {
        state.incidents.add(Due::Lair { unit, point, found: true });
    } else if stirs && scenario.hidden.method != Method::Blinds {
        state.incidents.add(Due::Card { unit, point: Some(point), forewarned: true });
    } else {
        lairs::clear(state, point, referee);
    }
    Ok(())
}
