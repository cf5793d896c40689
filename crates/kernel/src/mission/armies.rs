//! How a battle of two armies is won: by the camp (S15), the general, or half the points.

use super::{Cause, Ending, Verdict};
use crate::field::{Field, Losses, Unit};
use foeman_model::forces::{Side, Team, UnitId};
use foeman_model::scenario::Scenario;

/// A side that has lost its commander, or half its points, is beaten. If both are, it is a draw.
pub(super) fn decided(scenario: &Scenario, field: &Field) -> Option<Ending> {
    let downfall = |side| {
        let is_fallen =
            |(id, team): (UnitId, &Team)| team.commands() && field.units[id].at.is_lost();
        let Losses { lost, fielded } = field.points_lost(scenario, side);
        let general = scenario.roster.teams(side).any(is_fallen).then_some(Cause::General);
        general.or((2 * lost >= fielded).then_some(Cause::Points))
    };
    let (verdict, cause) = match (downfall(Side::Player), downfall(Side::Enemy)) {
        (None, None) => return None,
        (None, Some(cause)) => (Verdict::Player, cause),
        (Some(cause), None) => (Verdict::Enemy, cause),
        (Some(_), Some(_)) => (Verdict::Draw, Cause::Points),
    };
    Some(Ending { verdict, cause })
}

/// When time is up the defender wins, unless an attacker stands in the camp.
pub(super) fn at_time_up(scenario: &Scenario, field: &Field) -> Ending {
    match stormer(scenario, field) {
        Some(_) => camp_taken(scenario),
        None => Ending::won_by(Some(scenario.defender()), Cause::Held),
    }
}

pub fn camp_taken(scenario: &Scenario) -> Ending {
    Ending::won_by(Some(scenario.defender().other()), Cause::Camp)
}

/// An attacker on the ground, in the camp's place. The enemy's must have cleared that place first,
/// since until then its orders are to fight.
pub fn stormer(scenario: &Scenario, field: &Field) -> Option<UnitId> {
    let is_there = |unit: &Unit| field.camp.is_some() && unit.place() == field.camp;
    let mut ours = field.units.run(scenario.roster.fighting(Side::Player));
    if scenario.defender() == Side::Player && ours.any(|(_, unit)| is_there(unit)) {
        return None;
    }
    let mut attackers = scenario.roster.teams(scenario.defender().other());
    attackers.find(|(id, team)| !team.is_aerial() && is_there(&field.units[*id])).map(|(id, _)| id)
}
