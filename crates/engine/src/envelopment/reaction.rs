//! E13 and E14: when a team tests to turn aside after one of the player's.

use super::plan::Meeting;
use super::{Assignment, Event, Reaction};
use crate::battle::{Scenario, SideView};
use crate::forces::UnitId;
use crate::ground::Sector;
use crate::play::Referee;
use crate::umpire::Ruling;

/// E13: a team outside its column comes into its sight for the first time.
pub(super) fn to_sightings(
    assignment: &mut Assignment,
    view: SideView,
    unit: UnitId,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    let Some(here) = view.place(unit) else { return Ok(()) };
    // The table is right: a test along a line that the player has since denied never happened.
    while let Some(index) = assignment.met.iter().position(|it| !view.lie.sees(it.from, it.to)) {
        let denied = assignment.met.remove(index);
        assignment.waypoint.take_if(|quarry| denied.pursued && *quarry == denied.team);
        referee.confide(Event::NeverSaw { unit, team: denied.team }.into());
    }
    for (team, contact) in view.in_sight_from(here) {
        let is_new = assignment.met.iter().all(|meeting| meeting.team != team);
        if is_new && is_outside_column(assignment, view, team) {
            let pursued = test(assignment, view, unit, team, false, referee)?;
            assignment.met.push(Meeting { team, from: here, to: contact.place, pursued });
        }
    }
    Ok(())
}

/// E13: a team outside its column fires on it, every time.
pub(super) fn to_fire(
    assignment: &mut Assignment,
    view: SideView,
    unit: UnitId,
    by: UnitId,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    if view.place(unit).is_some() && is_outside_column(assignment, view, by) {
        test(assignment, view, unit, by, true, referee)?;
    }
    Ok(())
}

/// E13: for this test, A2 is in every column.
fn is_outside_column(assignment: &Assignment, view: SideView, team: UnitId) -> bool {
    let sector = view.last_seen(team).map(|place| view.sector(place));
    sector.is_some_and(|it| it != Sector::A2 && Some(it.column()) != assignment.position.column())
}

/// E14: does it set off in pursuit? By E15, a team that already has a waypoint takes no test.
fn test(
    assignment: &mut Assignment,
    view: SideView,
    unit: UnitId,
    to: UnitId,
    fired_on: bool,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<bool> {
    if assignment.waypoint.is_some() {
        return Ok(false);
    }
    let tables = &view.scenario.envelopment.tables;
    let reaction = tables.reaction(view.team(unit).comms, &mut referee.secret())?;
    referee.confide(Event::Reacts { unit, to, fired_on, reaction }.into());
    assignment.waypoint = (reaction == Reaction::Pursues).then_some(to);
    Ok(assignment.waypoint.is_some())
}
