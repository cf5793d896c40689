//! E13 and E14: when a team tests to turn aside after one of the player's.

use super::plan::Meeting;
use super::{Assignment, Event, Reaction, Referee};
use foeman_base::umpire::Ruling;
use foeman_kernel::field::SideView;
use foeman_model::forces::UnitId;
use foeman_model::ground::{PlaceId, Sector};
use smallvec::SmallVec;

/// Each opposing team that is spotted now, with its place and sector.
pub(super) type Spotted = SmallVec<[(UnitId, PlaceId, Sector); 16]>;

pub(super) fn spotted(view: SideView) -> Spotted {
    let mut spotted = Spotted::new();
    for (team, contact) in view.contacts().filter(|(_, contact)| contact.current) {
        spotted.push((team, contact.place, view.sector(contact.place)));
    }
    spotted
}

/// E13: a team outside its column comes into its sight for the first time.
pub(super) fn to_sightings(
    assignment: &mut Assignment,
    view: SideView,
    unit: UnitId,
    spotted: &Spotted,
    referee: &mut impl Referee,
) -> Ruling<()> {
    let Some(here) = view.place(unit) else { return Ok(()) };
    // The table is right: a test along a line that the player has since denied never happened.
    while let Some(index) = assignment.met.iter().position(|it| !view.map.sees(it.from, it.to)) {
        let denied = assignment.met.remove(index);
        assignment.waypoint.take_if(|quarry| denied.pursued && *quarry == denied.team);
        referee.confide(Event::NeverSaw { unit, team: denied.team }.into());
    }
    for &(team, there, sector) in spotted {
        if is_outside_column(assignment, sector)
            && view.map.sees(here, there)
            && assignment.met.iter().all(|meeting| meeting.team != team)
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
    let is_outside = |place| is_outside_column(assignment, view.sector(place));
    if view.place(unit).is_some() && view.last_seen(by).is_some_and(is_outside) {
        test(assignment, view, unit, by, true, referee)?;
    }
    Ok(())
}

/// E13: for this test, A2 is in every column.
fn is_outside_column(assignment: &Assignment, sector: Sector) -> bool {
    sector != Sector::A2 && Some(sector.column()) != assignment.position.column()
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
