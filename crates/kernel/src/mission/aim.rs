//! I15: an objective that the enemy keeps to itself, and whether it has been gained.

use super::{Cause, Ending, Verdict};
use crate::field::{Field, Whereabouts};
use foeman_model::forces::Side;
use foeman_model::ground::{Ground, PlaceId};
use foeman_model::scenario::Scenario;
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
    /// Whether the enemy has gained it, as things stand. The measures are ours.
    pub fn is_gained(self, scenario: &Scenario, field: &Field) -> bool {
        let teams = |side| field.units.run(scenario.roster.fighting(side)).map(|(_, unit)| unit);
        let count = |side, counts: &dyn Fn(PlaceId) -> bool| {
            let able = teams(side).filter(|unit| !unit.is_suppressed());
            able.filter(|unit| unit.place().is_some_and(counts)).count()
        };
        let outnumbers = |counts: &dyn Fn(PlaceId) -> bool| {
            count(Side::Enemy, counts) > count(Side::Player, counts)
        };
        match self {
            Aim::Deny if scenario.objective.is_some() => {
                field.score(scenario, Side::Enemy) >= field.score(scenario, Side::Player)
            }
            Aim::Deny => teams(Side::Enemy).any(|unit| unit.at.remains()),
            Aim::Seize(feature) => outnumbers(&|place| place == feature),
            Aim::Route(route) => outnumbers(&|place| dominates(&scenario.ground, place, route)),
            Aim::Exit => {
                let gone = teams(Side::Enemy).filter(|unit| unit.at == Whereabouts::Exited).count();
                gone > 0 && 3 * gone >= teams(Side::Enemy).filter(|it| it.at.is_fielded()).count()
            }
        }
    }
}

/// Whether a team in one place commands the way through another.
pub fn dominates(ground: &Ground, from: PlaceId, route: PlaceId) -> bool {
    from == route || (ground.adjoins(from, route) && ground.sees(from, route))
}

/// I15: where Foeman gives the verdict, an enemy that has gained an objective of its own turns a
/// defeat into a draw, and a draw into a win. To deny the player theirs is counted already.
pub(super) fn allow_for(
    aim: Option<Aim>,
    scenario: &Scenario,
    field: &Field,
    ending: Ending,
) -> Ending {
    let aim = aim.filter(|&aim| aim != Aim::Deny);
    let is_gained = aim.is_some_and(|it| it.is_gained(scenario, field));
    match ending.verdict {
        Verdict::Player if is_gained => Ending { verdict: Verdict::Draw, cause: Cause::Aim },
        Verdict::Draw if is_gained => Ending { verdict: Verdict::Enemy, cause: Cause::Aim },
        _ => ending,
    }
}
