//! What the player may say of the leaders on the table, which is always right.

use super::{Company, Staff};
use crate::battle::{NEAREST_LISTED, Scenario, State, Whereabouts};
use crate::forces::{Side, UnitId};
use crate::keyword::Keyword;
use crate::leaders::{CommandId, Rating};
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

/// None of these depends on a secret.
pub fn corrections(scenario: &Scenario, state: &State) -> Vec<Correction> {
    let (staff, mut offers) = (&state.staff, Vec::new());
    for command in scenario.leaders.all().filter(|_| state.round > 0) {
        let (post, is_open) = (&staff[command], scenario.is_in_the_open(command));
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
        if known_company(scenario, state, command).is_some() {
            offers.push(Correction::Engaged { command, engaged: !post.engaged });
        }
    }
    for &side in Side::ALL.iter().filter(|_| scenario.leaders.tests && state.round > 0) {
        for command in scenario.leaders.of(side).filter(|&it| scenario.is_in_the_open(it)) {
            add_groupings(scenario, state, command, &mut offers);
        }
    }
    offers
}

/// Whom a leader is with, as far as the player knows.
pub(super) fn known_company(
    scenario: &Scenario,
    state: &State,
    command: CommandId,
) -> Option<Company> {
    let post = &state.staff[command];
    let is_seen = post.team().is_some_and(|team| state.field.is_in_view(scenario, team));
    post.joined.filter(|_| scenario.is_in_the_open(command) || is_seen)
}

fn add_groupings(
    scenario: &Scenario,
    state: &State,
    command: CommandId,
    offers: &mut Vec<Correction>,
) {
    let view = state.field.view(scenario, scenario.leaders[command].side);
    let bodies = state.staff.bodies(view, command);
    for (index, teams) in bodies.iter().enumerate() {
        offers
            .extend(teams.iter().filter(|_| teams.len() > 1).map(|&team| Correction::Split(team)));
        let others = bodies[index + 1..].iter().take(NEAREST_LISTED);
        offers.extend(others.map(|others| Correction::Merge { team: teams[0], with: others[0] }));
    }
}

pub fn correct(scenario: &Scenario, state: &mut State, correction: Correction) {
    let staff: &mut Staff = &mut state.staff;
    match correction {
        Correction::Lost { command, lost: true } => staff[command].lose(),
        Correction::Lost { command, lost: false } => staff[command].lost = false,
        Correction::Destroyed { command, destroyed } => {
            staff[command].destroyed = destroyed;
            for unit in scenario.leaders.units(command) {
                if state.field.units[unit].at.remains() {
                    state.field.units[unit].go(Whereabouts::Routed);
                }
            }
        }
        Correction::Rate { command, rating } => staff[command].rating = Some(rating),
        Correction::Engaged { command, engaged } => {
            let is_for_now = staff.active() == Some(command) && !engaged;
            (staff[command].engaged, staff[command].is_settled) = (engaged, !is_for_now);
        }
        Correction::Split(team) => staff.split(team),
        Correction::Merge { team, with } => staff.merge(team, with),
    }
}
