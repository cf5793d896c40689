//! I15: an objective that the enemy keeps to itself, and whether it has been gained.

use crate::field::Field;
use foeman_model::forces::Side;
use foeman_model::ground::{Ground, PlaceId};
use foeman_model::scenario::{Goal, Scenario, Task, Teams, When};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    /// Keep the player from what they came for.
    Deny,
    /// Hold or take a feature.
    Seize(PlaceId),
    /// Dominate the way through a place.
    Route(PlaceId),
    /// Get teams off the table, by the player's edge.
    Exit,
}

impl Aim {
    /// It is a secret win, so it turns the enemy's defeat into a draw, and a draw into a win. To deny
    /// the player their objective is none, since that is counted already. The measures are ours.
    pub(super) fn as_goal(self, scenario: &Scenario, field: &Field) -> Option<Goal> {
        let teams = field.units.0[scenario.roster.fighting(Side::Enemy)].iter();
        let (task, count) = match self {
            Aim::Deny => return None,
            Aim::Seize(place) => (Task::Outnumber { place, from_beside: false }, None),
            Aim::Route(place) => (Task::Outnumber { place, from_beside: true }, None),
            Aim::Exit => (
                Task::Exit { by: Side::Player.own_edge().into(), teams: Teams::All },
                Some(teams.filter(|it| it.at.is_fielded()).count().div_ceil(3) as u16),
            ),
        };
        Some(Goal { count, secret: true, ..Goal::win(Side::Enemy, task, When::End) })
    }

    /// Whether the enemy has gained it, as things stand.
    pub fn is_gained(self, scenario: &Scenario, field: &Field) -> bool {
        let picture = field.picture(scenario);
        match self.as_goal(scenario, field) {
            Some(goal) => picture.standing(scenario.goals().len(), &goal).is_met(),
            None if scenario.objective.is_some() => {
                picture.score(Side::Enemy) >= picture.score(Side::Player)
            }
            None => picture.troops(Side::Enemy).any(|(_, unit)| unit.at.remains()),
        }
    }
}

/// Whether a team in one place commands the way through another.
pub fn dominates(ground: &Ground, from: PlaceId, route: PlaceId) -> bool {
    from == route || (ground.adjoins(from, route) && ground.sees(from, route))
}
