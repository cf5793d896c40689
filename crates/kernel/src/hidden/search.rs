//! I9: clearing a point without walking into it, by scouting or by a spot check.

use super::{
    Approach, Due, Event, Hiding, Method, PointId, Question, Referee, Reply, lairs, testing,
};
use crate::field::{Field, Fighter};
use crate::rules::Check;
use foeman_base::umpire::Ruling;
use foeman_model::forces::{Side, UnitId};
use foeman_model::scenario::Scenario;

/// How many of the points in a team's sight it is offered to watch.
const MOST_WATCHED: usize = 6;

/// A team may scout a point next door, and watch any in its sight. Either is its action for the turn.
pub fn replies(scenario: &Scenario, field: &Field, hiding: &Hiding, unit: UnitId) -> Vec<Reply> {
    let view = field.view(scenario, Side::Player);
    let is_able = scenario.hidden.is_on()
        && view.unit(unit).is_some()
        && !view.team(unit).is_medic()
        && (scenario.allowance().repeated_actions || !hiding.searchers.contains(&unit));
    let Some(team) = view.fighter(unit).filter(|it| is_able && !it.is_suppressed()) else {
        return Vec::new();
    };
    let points = lairs::live_points(scenario, field, hiding, team.place).into_iter();
    let place = |point: PointId| scenario.hidden[point].place;
    let near = points.clone().filter(|&it| view.map.ground.adjoins(team.place, place(it)));
    let scouted = near.filter(|_| team.pins == 0).map(|point| Reply::Scout { unit, point });
    let seen = points.filter(|&it| view.map.sees(team.place, place(it))).take(MOST_WATCHED);
    let watched = seen.map(|point| Reply::Spot { unit, point });
    scouted.chain(watched).collect()
}

/// What has come of scouting or watching a point.
pub enum Search {
    Cleared,
    /// The team could make nothing out.
    Failed,
    Finds(Due),
}

/// A scout takes the point's test, but is not surprised by what comes of it. That is ours.
pub fn search(
    scenario: &Scenario,
    hiding: &mut Hiding,
    team: &Fighter,
    reply: Reply,
    referee: &mut impl Referee,
) -> Ruling<Search> {
    let (unit, point, mut stirs) = (team.unit, reply.point(), false);
    if let Reply::Spot { .. } = reply {
        let check = Check::to_spot(&scenario.quick, team);
        let passed = check.throw(&mut referee.open(Question::Spot { unit, point }.into()))?;
        referee.tell(Event::Watched { unit, point, passed }.into());
        if !passed {
            return Ok(Search::Failed);
        }
    } else {
        stirs = testing::throw(scenario, unit, point, Approach::Scouting, referee)?;
    }
    Ok(if hiding[point].team.is_some() {
        Search::Finds(Due::Lair { unit, point, found: true })
    } else if stirs && scenario.hidden.method != Method::Blinds {
        Search::Finds(Due::Card { unit, point: Some(point), forewarned: true })
    } else {
        lairs::clear(hiding, point, referee);
        Search::Cleared
    })
}
