//! What is made from the truth, and so is shown only of a battle that is over, or on request.

use super::{LeaderView, Piece, Scoreboard};
use crate::mind;
use crate::mind::Mind;
use crate::state::State;
use foeman_doctrines::{envelopment::Assignment, marshal::Scheme};
use foeman_kernel::course::World;
use foeman_kernel::field::Losses;
use foeman_kernel::hidden::PointId;
use foeman_kernel::mission;
use foeman_kernel::mission::{Aim, Cause, Claim, Ending};
use foeman_model::forces::{PerSide, Side, UnitId};
use foeman_model::scenario::Scenario;

/// The facts behind a battle's result: who scored what, and what each side lost.
#[derive(Clone, Debug, PartialEq)]
pub struct Reckoning {
    pub ending: Ending,
    /// The teams at the objective or next to it.
    pub claims: PerSide<Vec<Claim>>,
    pub losses: PerSide<Losses>,
    /// The generals who fell, or the body that took the camp, if that is what ended it.
    pub deciders: Vec<UnitId>,
    /// I15: the enemy's own objective, if that changed the result.
    pub aim: Option<Aim>,
    pub scoreboard: Scoreboard,
}

impl Reckoning {
    pub fn of(scenario: &Scenario, state: &State) -> Option<Reckoning> {
        let (ending, field) = (state.ending()?, &state.world.field);
        let has_fallen =
            |&unit: &UnitId| scenario.roster[unit].commands() && field.units[unit].at.is_lost();
        Some(Reckoning {
            ending,
            claims: PerSide::new(|side| field.claims(scenario, side).to_vec()),
            losses: PerSide::new(|side| field.losses(scenario, side)),
            deciders: match ending.cause {
                Cause::General | Cause::Points => {
                    scenario.roster.all().filter(has_fallen).collect()
                }
                Cause::Camp => Vec::from_iter(mission::stormer(scenario, field)),
                _ => Vec::new(),
            },
            aim: mind::secret_aim(&state.minds).filter(|_| ending.cause == Cause::Aim),
            scoreboard: Scoreboard::whole(scenario, &state.world),
        })
    }

    pub fn score(&self, side: Side) -> u32 {
        self.claims[side].iter().map(Claim::points).sum()
    }
}

/// The enemy's secrets: for the end of the game, or for a player who asks to see them.
#[derive(Clone, Debug, PartialEq)]
pub struct Reveal {
    /// Each with its part in the plan, if the enemy had one.
    pub teams: Vec<(Piece, Option<Assignment>)>,
    pub losses: PerSide<Losses>,
    pub leaders: Vec<LeaderView>,
    /// I15: the enemy's objective, and whether it has it.
    pub aim: Option<(Aim, bool)>,
    /// The marshal's plan, as it last stood.
    pub scheme: Option<Scheme>,
    /// The teams that are lying in wait, and where.
    pub lairs: Vec<(UnitId, PointId)>,
    pub scoreboard: Scoreboard,
}

impl Reveal {
    pub fn of(scenario: &Scenario, state: &State) -> Reveal {
        let (World { field, hiding, .. }, mind) = (&state.world, &state.minds.enemy);
        let fielded = field.view(scenario, Side::Enemy).units().filter(|it| it.1.at.is_fielded());
        let part = |id| mind.as_ref().and_then(Mind::plan).map(|plan| plan.teams[id].clone());
        let piece = |id, unit| Piece {
            returns: field.ledger.returns_made(id),
            ..Piece::exactly(scenario, id, unit)
        };
        let teams = fielded.map(|(id, unit)| (piece(id, unit), part(id)));
        Reveal {
            teams: teams.collect(),
            losses: PerSide::new(|side| field.losses(scenario, side)),
            scoreboard: Scoreboard::whole(scenario, &state.world),
            leaders: LeaderView::all(scenario, &state.world, true),
            aim: mind
                .as_ref()
                .and_then(Mind::aim)
                .filter(|_| scenario.enemy_draws_a_goal())
                .map(|aim| (aim, aim.is_gained(scenario, field))),
            scheme: mind.as_ref().and_then(Mind::marshal).and_then(|it| it.scheme),
            lairs: scenario
                .hidden
                .all_points()
                .filter_map(|it| Some((hiding[it].team?, it)))
                .collect(),
        }
    }
}
