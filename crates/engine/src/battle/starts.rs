//! Where teams start, in a battle that has an objective between the two sides. This is ours.

use super::Doctrine;
use super::{Field, Scenario, SideView, Stance, State, Whereabouts};
use crate::forces::{Side, UnitId};
use crate::greedy;
use crate::ground::PlaceId;
use crate::play::Referee;
use crate::umpire::Ruling;

impl Scenario {
    /// Gives starts to those of the player's teams that the scenario has not posted, by the rule
    /// that the enemy's go by. Teams that begin in a group stay together where they are.
    pub fn line_up(&mut self, unposted: impl IntoIterator<Item = UnitId>) {
        if self.objective.is_none() || self.ground.is_bare() {
            return;
        }
        let is_alone = |unit: &UnitId| !self.leaders.groups.iter().any(|it| it.contains(unit));
        let mut field = Field::new(self);
        unposted
            .into_iter()
            .filter(is_alone)
            .for_each(|it| field.units[it].at = Whereabouts::OffTable);
        let placings = greedy::deploy(field.view(self, Side::Player));
        self.muster.player_is_free = placings.len() == self.roster.fighting(Side::Player).len();
        for (unit, place) in placings {
            self.roster[unit].start = Some(place);
        }
    }
}

impl SideView<'_> {
    /// Those of some places that a team may start in. Only a defender starts where it would score
    /// for an objective in the middle of the table, unless there is nowhere else.
    pub(crate) fn fair_starts(self, places: impl Iterator<Item = PlaceId>) -> Vec<PlaceId> {
        let is_a_race = self.stance() == Stance::Attack
            && self.scenario.objective.is_some_and(|it| self.sector(it).row() == 1);
        let (scoring, clear): (Vec<_>, Vec<_>) =
            places.partition(|&place| is_a_race && self.scenario.is_by_objective(place));
        if clear.is_empty() { scoring } else { clear }
    }
}

/// In self-play, the player's doctrine sets up a force that the scenario leaves free, as the enemy's does.
pub(super) fn deploy_stand_in(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl Referee<Scenario>,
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
