//! What the player may say of the leaders on the table, which is always right.

use super::{Company, Staff};
use crate::field::{Field, NEAREST_LISTED, Whereabouts};
use foeman_base::keyword::Keyword;
use foeman_model::forces::{Side, UnitId};
use foeman_model::options::leaders::{CommandId, Rating};
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Correction {
    Lost {
        command: CommandId,
        lost: bool,
    },
    Destroyed {
        command: CommandId,
        destroyed: bool,
    },
    Rate {
        command: CommandId,
        rating: Rating,
    },
    /// L8: whether the body that he has joined is in close combat.
    Engaged {
        command: CommandId,
        engaged: bool,
    },
    /// L9: a team leaves its group.
    Split(UnitId),
    /// A team's body and another make one group.
    Merge {
        team: UnitId,
        with: UnitId,
    },
}

impl Correction {
    /// The leader that it is about, unless it is about a team.
    pub fn command(self) -> Option<CommandId> {
        use Correction::*;
        match self {
            Lost { command, .. }
            | Destroyed { command, .. }
            | Rate { command, .. }
            | Engaged { command, .. } => Some(command),
            Split(_) | Merge { .. } => None,
        }
    }

    pub fn team(self) -> Option<UnitId> {
        match self {
            Correction::Split(team) | Correction::Merge { team, .. } => Some(team),
            _ => None,
        }
    }
}

impl Staff {
    /// None of these depends on a secret.
    pub fn corrections(&self, scenario: &Scenario, field: &Field) -> Vec<Correction> {
        let mut offers = Vec::new();
        for command in scenario.leaders.all() {
            let (post, is_open) = (&self[command], scenario.is_in_the_open(command));
            // A listed command comes back when one of its teams does.
            if !post.destroyed || !scenario.leaders.is_listed(command) {
                offers.push(Correction::Destroyed { command, destroyed: !post.destroyed });
            }
            if post.destroyed {
                continue;
            }
            offers.push(Correction::Lost { command, lost: !post.lost });
            if is_open && !post.lost {
                let others = Rating::LEADERS.into_iter().filter(|&it| Some(it) != post.rating);
                offers.extend(others.map(|rating| Correction::Rate { command, rating }));
            }
            if self.known_company(scenario, field, command).is_some() {
                offers.push(Correction::Engaged { command, engaged: !post.engaged });
            }
        }
        for &side in Side::ALL.iter().filter(|_| scenario.leaders.tests) {
            for command in scenario.leaders.of(side).filter(|&it| scenario.is_in_the_open(it)) {
                self.add_groupings(scenario, field, command, &mut offers);
            }
        }
        offers
    }

    /// Whom a leader is with, as far as the player knows.
    pub fn known_company(
        &self,
        scenario: &Scenario,
        field: &Field,
        command: CommandId,
    ) -> Option<Company> {
        let post = &self[command];
        let is_seen = post.team().is_some_and(|team| field.is_in_view(scenario, team));
        post.joined.filter(|_| scenario.is_in_the_open(command) || is_seen)
    }

    fn add_groupings(
        &self,
        scenario: &Scenario,
        field: &Field,
        command: CommandId,
        offers: &mut Vec<Correction>,
    ) {
        let view = field.view(scenario, scenario.leaders[command].side);
        let bodies = self.bodies(view, command);
        for (index, teams) in bodies.iter().enumerate() {
            offers.extend(
                teams.iter().filter(|_| teams.len() > 1).map(|&team| Correction::Split(team)),
            );
            let others = bodies[index + 1..].iter().take(NEAREST_LISTED);
            offers
                .extend(others.map(|others| Correction::Merge { team: teams[0], with: others[0] }));
        }
    }

    pub fn correct(&mut self, scenario: &Scenario, field: &mut Field, correction: Correction) {
        match correction {
            Correction::Lost { command, lost: true } => self[command].lose(),
            Correction::Lost { command, lost: false } => self[command].lost = false,
            Correction::Destroyed { command, destroyed } => {
                self[command].destroyed = destroyed;
                for unit in scenario.leaders.units(command) {
                    if field.units[unit].at.remains() {
                        field.units[unit].go(Whereabouts::Routed);
                    }
                }
            }
            Correction::Rate { command, rating } => self[command].rating = Some(rating),
            Correction::Engaged { command, engaged } => {
                let is_for_now = self.active() == Some(command) && !engaged;
                (self[command].engaged, self[command].is_settled) = (engaged, !is_for_now);
            }
            Correction::Split(team) => self.split(team),
            Correction::Merge { team, with } => self.merge(team, with),
        }
    }
}
