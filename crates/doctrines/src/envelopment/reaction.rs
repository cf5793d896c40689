//! E13 and E14: when a team tests to turn aside after one of the player's.

use super::plan::{self, Meeting};
use super::{Assignment, Event, Plan, Reaction, Referee};
use foeman_base::umpire::Ruling;
use foeman_kernel::field::SideView;
use foeman_model::forces::UnitId;
use foeman_model::ground::{Column, Lesson, PlaceId, Sector};
use smallvec::SmallVec;

/// Has each team take stock of where it stands, and of whom it can see.
#[inline(never)]
pub(super) fn observe(plan: &mut Plan, view: SideView, referee: &mut impl Referee) -> Ruling<()> {
    let spotted = spotted(view);
    for (unit, standing) in plan::teams(view) {
        let assignment = &mut plan.teams[unit];
        assignment.keep_up(view, unit, referee);
        if let Some(here) = standing.place() {
            to_sightings(assignment, view, (unit, here), &spotted, referee)?;
        }
    }
    Ok(())
}

/// Each opposing team that is spotted now and is not in A2, with its place and column.
type Spotted = SmallVec<[(UnitId, PlaceId, Column); 16]>;

fn spotted(view: SideView) -> Spotted {
    let mut spotted = Spotted::new();
    for (team, contact) in view.contacts().filter(|(_, contact)| contact.current) {
        if let Some(column) = sole_column(view.sector(contact.place)) {
            spotted.push((team, contact.place, column));
        }
    }
    spotted
}

/// E13: a team outside its column comes into its sight for the first time.
fn to_sightings(
    assignment: &mut Assignment,
    view: SideView,
    (unit, here): (UnitId, PlaceId),
    spotted: &[(UnitId, PlaceId, Column)],
    referee: &mut impl Referee,
) -> Ruling<()> {
    // The table is right: a test along a line that the player has since denied never happened.
    let is_denied = |it: &Meeting| {
        let (from, target, to) = (it.from, it.team, it.to);
        !view.map.sees(from, to)
            || view.map.lessons.contains(&Lesson::Unseen { unit, from, target, to })
    };
    while let Some(index) = assignment.met.iter().position(is_denied) {
        let denied = assignment.met.remove(index);
        assignment.waypoint.take_if(|quarry| denied.pursued && *quarry == denied.team);
        referee.confide(Event::NeverSaw { unit, team: denied.team }.into());
    }
    let own = assignment.position.column();
    for &(team, there, column) in spotted {
        if Some(column) != own
            && view.map.sees(here, there)
            && assignment.met.iter().all(|meeting| meeting.team != team)
            && !view.map.is_unseen_by(team, unit)
        {
            let pursued = test(assignment, view, unit, team, false, referee)?;
            assignment.met.push(Meeting { team, from: here, to: there, pursued });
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
    referee: &mut impl Referee,
) -> Ruling<()> {
    let own = assignment.position.column();
    let is_outside = |place| sole_column(view.sector(place)).is_some_and(|it| Some(it) != own);
    if view.place(unit).is_some() && view.last_seen(by).is_some_and(is_outside) {
        test(assignment, view, unit, by, true, referee)?;
    }
    Ok(())
}

/// E13: for this test, A2 is in every column.
fn sole_column(sector: Sector) -> Option<Column> {
    (sector != Sector::A2).then(|| sector.column())
}

/// E14: does it set off in pursuit? By E15, a team that already has a waypoint takes no test.
fn test(
    assignment: &mut Assignment,
    view: SideView,
    unit: UnitId,
    to: UnitId,
    fired_on: bool,
    referee: &mut impl Referee,
) -> Ruling<bool> {
    // Nor does an army that has a camp to guard go off in pursuit.
    if assignment.waypoint.is_some()
        || (view.camp().is_some() && view.scenario.defender() == view.side)
    {
        return Ok(false);
    }
    let tables = &view.scenario.envelopment.tables;
    let reaction = tables.reaction(view.team(unit).comms, &mut referee.secret())?;
    referee.confide(Event::Reacts { unit, to, fired_on, reaction }.into());
    assignment.waypoint = (reaction == Reaction::Pursues).then_some(to);
    Ok(assignment.waypoint.is_some())
}
