//! Where teams start, in a battle that has goals, or an objective between the two sides. This is ours.

use crate::dialogue::Referee;
use crate::mind::Minds;
use foeman_base::umpire::Ruling;
use foeman_doctrines::greedy;
use foeman_kernel::field::{Field, Intel, SideView, Whereabouts};
use foeman_kernel::mission;
use foeman_model::forces::{Side, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::scenario::Scenario;

/// Gives starts to those of the player's teams that the scenario has not posted, by the rule
/// that the enemy's go by. Teams that begin in a group stay together.
pub fn line_up(scenario: &mut Scenario, unposted: Vec<UnitId>) {
    let start = |&unit: &UnitId| {
        Some((unit, scenario.roster.teams(Side::Player).find(|it| it.0 == unit)?.1.start?))
    };
    let mut placings: Vec<_> = unposted.iter().filter_map(start).collect();
    scenario.form_up(&mut placings);
    placings.into_iter().for_each(|(unit, place)| scenario.roster[unit].start = Some(place));
    let has_a_mission = scenario.lists_goals() || scenario.mission.player_defends;
    if !has_a_mission && (!scenario.has_objective_in_the_middle() || scenario.ground.is_bare()) {
        return;
    }
    let is_alone = |unit: &UnitId| !scenario.leaders.groups.iter().any(|it| it.contains(unit));
    let mut field = Field::new(scenario);
    // Where the goals are shared out, it matters who else is in the battle, and where.
    for unit in scenario.roster.all().filter(|_| scenario.lists_goals()) {
        field.units[unit].at =
            scenario.roster[unit].start.map_or(Whereabouts::Unfielded, Whereabouts::At);
        field.intel[scenario.roster.side(unit).other()][unit] = Intel::Unseen;
        mission::await_arrival(scenario, &mut field, unit);
    }
    for unit in unposted.into_iter().filter(is_alone) {
        field.units[unit].at = Whereabouts::OffTable;
    }
    let (view, teams) =
        (field.view(scenario, Side::Player), scenario.roster.fighting(Side::Player));
    let placings = greedy::deploy(view);
    let is_free = placings.len() == teams.len();
    let moved = teams.map(UnitId::new).filter_map(|it| Some((it, out_of_scoring(view, it)?)));
    for (unit, place) in moved.chain(placings).collect::<Vec<_>>() {
        scenario.roster[unit].start = Some(place);
    }
    scenario.muster.player_is_free = is_free;
}

/// The nearest fair start, for a team whose post on its own edge a thrown table has brought
/// next to the objective.
fn out_of_scoring(view: SideView, unit: UnitId) -> Option<PlaceId> {
    let is_home = |&start: &PlaceId| view.home_places(unit).any(|it| it == start);
    let start = view.team(unit).start.filter(|_| view.scenario.thrown.is_some()).filter(is_home)?;
    let places = view.fair_starts(view.home_places(unit)).into_iter();
    places.min_by_key(|&place| view.map.ground.distance(start, place))
}

/// In self-play, the player's doctrine sets up a force that the scenario leaves free, as the enemy's does.
pub(super) fn deploy_stand_in(
    scenario: &Scenario,
    field: &mut Field,
    minds: &mut Minds,
    referee: &mut impl Referee,
) -> Ruling<()> {
    let Some(mind) = minds.player.as_mut().filter(|_| scenario.muster.player_is_free) else {
        return Ok(());
    };
    let teams = &mut field.units.0[scenario.roster.fighting(Side::Player)];
    teams.iter_mut().for_each(|team| team.go(Whereabouts::OffTable));
    for (unit, place) in mind.deploy(field.view(scenario, Side::Player), referee)? {
        field.units[unit].go(Whereabouts::At(place));
    }
    Ok(())
}
