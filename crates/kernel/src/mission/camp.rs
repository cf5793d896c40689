//! S15: who stands in the defender's camp.

use super::{Cause, Ending, Picture};
use crate::field::Field;
use foeman_model::forces::{Side, UnitId};
use foeman_model::scenario::Scenario;

pub fn camp_taken(scenario: &Scenario) -> Ending {
    Ending::won_by(Some(scenario.defender().other()), Cause::Camp)
}

/// An attacker on the ground, in the camp's place. The enemy's must have cleared that place first,
/// since until then its orders are to fight.
pub fn stormer(scenario: &Scenario, field: &Field) -> Option<UnitId> {
    stormer_in(field.picture(scenario))
}

pub(super) fn stormer_in(picture: Picture) -> Option<UnitId> {
    let (scenario, camp) = (picture.scenario, picture.camp()?);
    let in_camp = |side| picture.troops(side).filter(|(_, unit)| unit.place() == Some(camp));
    if scenario.defender() == Side::Player && in_camp(Side::Player).next().is_some() {
        return None;
    }
    in_camp(scenario.defender().other()).map(|it| it.0).find(|&it| !scenario.roster[it].is_aerial())
}
