//! How a skirmish is won: by wiping the other side out, by the objective, or by the lighter losses.

use super::objective::ahead;
use super::{Cause, Ending};
use crate::field::Field;
use foeman_model::forces::{PerSide, Side};
use foeman_model::scenario::Scenario;

/// Q14: by how many points in the hundred one side's losses must be the lighter, for it to win.
const CLEAR_MARGIN: u32 = 10;

/// E5: a side with teams still to come has not been wiped out.
pub(super) fn decided(
    scenario: &Scenario,
    field: &Field,
    has_others: impl Fn(Side) -> bool,
) -> Option<Ending> {
    let has_teams =
        |side| field.units.0[scenario.roster.fighting(side)].iter().any(|it| it.at.remains());
    last_standing(|side| has_teams(side) || has_others(side))
}

/// The ending, if either side has nobody left.
pub fn last_standing(is_left: impl Fn(Side) -> bool) -> Option<Ending> {
    let left = PerSide::new(is_left);
    (!left.player || !left.enemy).then(|| Ending::won_by(ahead(left), Cause::Elimination))
}

/// Q14: the side that scores more for the objective wins. Failing that, it is the side that has
/// lost clearly less of its strength.
pub(super) fn at_time_up(scenario: &Scenario, field: &Field) -> Ending {
    if let Some(holder) = ahead(PerSide::new(|side| field.score(scenario, side))) {
        return Ending::won_by(Some(holder), Cause::Objective);
    }
    let lost = PerSide::new(|side| field.losses(scenario, side).percent());
    let is_clear = lost.player.abs_diff(lost.enemy) >= CLEAR_MARGIN;
    Ending::won_by(ahead(lost).filter(|_| is_clear).map(Side::other), Cause::Losses)
}
