//! Where teams start, in a battle that has an objective between the two sides. This is ours.

use super::{Doctrine, Field, Scenario, SideView, Stance, State, Whereabouts};
use crate::forces::{Side, UnitId};
use crate::greedy;
use crate::ground::PlaceId;
use crate::play::RefereeOf;
use crate::umpire::Ruling;

/// Gives starts to those of the player's teams that the scenario has not posted, by the rule
/// that the enemy's go by. Teams that begin in a group stay together.
pub fn line_up(scenario: &mut Scenario, unposted: impl IntoIterator<Item = UnitId>) {
    if !scenario.has_objective_in_the_middle() || scenario.ground.is_bare() {
        return;
    }
    let is_alone = |unit: &UnitId| !scenario.leaders.groups.iter().any(|it| it.contains(unit));
    let mut field = Field::new(scenario);
    for unit in unposted.into_iter().filter(is_alone) {
        field.units[unit].at = Whereabouts::OffTable;
    }
    let (view, teams) =
        (field.view(scenario, Side::Player), scenario.roster.fighting(Side::Player));
    let placings = greedy::deploy(view);
    let is_free = placings.len() == teams.len();
    let moved = teams.map(UnitId::new).filter_map(|it| Some((it, view.out_of_scoring(it)?)));
    for (unit, place) in moved.chain(placings).collect::<Vec<_>>() {
        scenario.roster[unit].start = Some(place);
    }
    scenario.muster.player_is_free = is_free;
}

impl SideView<'_> {
    /// Those of some places that a team may start in. Only a defender starts where it would score
    /// for an objective in the middle of the table, unless there is nowhere else.
    pub(crate) fn fair_starts(self, places: impl Iterator<Item = PlaceId>) -> Vec<PlaceId> {
        let (scoring, clear): (Vec<_>, Vec<_>) =
            places.partition(|&place| self.is_a_head_start(place));
        if clear.is_empty() { scoring } else { clear }
    }

    /// Whether a team that started in a place would be scoring before the race for the middle had begun.
    pub(crate) fn is_a_head_start(self, place: PlaceId) -> bool {
        let is_a_race =
            self.stance() == Stance::Attack && self.scenario.has_objective_in_the_middle();
        is_a_race && self.scenario.is_by_objective(place)
    }

    /// The nearest fair start, for a team whose post on its own edge a thrown table has brought
    /// next to the objective.
    fn out_of_scoring(self, unit: UnitId) -> Option<PlaceId> {
        let is_home = |&start: &PlaceId| self.home_places(unit).any(|it| it == start);
        let start =
            self.team(unit).start.filter(|_| self.scenario.thrown.is_some()).filter(is_home)?;
        let places = self.fair_starts(self.home_places(unit)).into_iter();
        places.min_by_key(|&place| self.lie.ground.distance(start, place))
    }
}

/// In self-play, the player's doctrine sets up a force that the scenario leaves free, as the enemy's does.
pub(super) fn deploy_stand_in(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let State { field, player_mind: Some(mind), .. } = state else { return Ok(()) };
    if !scenario.muster.player_is_free {
        return Ok(());
    }
    let teams = &mut field.units.0[scenario.roster.fighting(Side::Player)];
    teams.iter_mut().for_each(|team| team.go(Whereabouts::OffTable));
    for (unit, place) in mind.deploy(field.view(scenario, Side::Player), referee)? {
        field.units[unit].go(Whereabouts::At(place));
    }
    Ok(())
}
