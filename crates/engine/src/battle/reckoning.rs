//! The facts behind a battle's result: who scored what, and what each side lost.

use super::{Cause, Ending, Losses, Mind, Nerve, Scenario, State, armies};
use crate::forces::{PerSide, Side, UnitId};
use crate::ground::PlaceId;
use crate::opportunist::Aim;

/// It is made from the truth, and so only of a battle that is over.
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
}

/// What one team did for its side at the objective.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Claim {
    pub unit: UnitId,
    pub place: PlaceId,
    pub worth: Worth,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Worth {
    /// On the table every team counts as one.
    Points(u32),
    Suppressed,
    /// Its place's frontage was taken up by others.
    CrowdedOut,
}

impl Reckoning {
    pub fn of(scenario: &Scenario, state: &State) -> Option<Reckoning> {
        let (ending, field) = (state.ending()?, &state.field);
        let has_fallen =
            |&unit: &UnitId| scenario.roster[unit].commands() && field.units[unit].at.is_lost();
        Some(Reckoning {
            ending,
            claims: PerSide::new(|side| claims(scenario, state, side)),
            losses: PerSide::new(|side| match scenario.armies {
                Some(_) => field.points_lost(scenario, side),
                None => field.losses(scenario, side),
            }),
            deciders: match ending.cause {
                Cause::General | Cause::Points => {
                    scenario.roster.all().filter(has_fallen).collect()
                }
                Cause::Camp => Vec::from_iter(armies::stormer(scenario, field)),
                _ => Vec::new(),
            },
            aim: state.mind.as_ref().and_then(Mind::aim).filter(|_| ending.cause == Cause::Aim),
        })
    }

    pub fn score(&self, side: Side) -> u32 {
        self.claims[side].iter().map(Claim::points).sum()
    }
}

impl Claim {
    pub fn points(&self) -> u32 {
        if let Worth::Points(points) = self.worth { points } else { 0 }
    }
}

/// Q14, team by team.
fn claims(scenario: &Scenario, state: &State, side: Side) -> Vec<Claim> {
    let mut claims: Vec<Claim> = Vec::new();
    for (unit, standing) in state.field.units.run(scenario.roster.fighting(side)) {
        let Some(place) = standing.place().filter(|&it| scenario.is_by_objective(it)) else {
            continue;
        };
        let scoring = claims.iter().filter(|it| it.place == place && it.points() > 0).count();
        let worth = match standing.nerve {
            _ if !scenario.is_on_screen() => Worth::Points(1),
            Nerve::Suppressed => Worth::Suppressed,
            _ if scoring >= scenario.ground[place].frontage.into() => Worth::CrowdedOut,
            _ => Worth::Points(scenario.points_at(place)),
        };
        claims.push(Claim { unit, place, worth });
    }
    claims
}
