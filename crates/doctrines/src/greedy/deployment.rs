//! Where greedy sets up: as near its goal as its own ground allows, in cover, and not bunched.

use super::standing::moves_to_goal;
use foeman_kernel::field::{SideView, Whereabouts};
use foeman_model::forces::UnitId;
use foeman_model::ground::{Cover, PlaceId};
use foeman_model::scenario::Stance;

pub fn deploy(view: SideView) -> Vec<(UnitId, PlaceId)> {
    deploy_toward(view, |unit, place| moves_to_goal(view, unit, place))
}

/// An attacker has the third of the table on its own edge, and a defender the middle third too.
pub(crate) fn deploy_toward(
    view: SideView,
    moves_to_go: impl Fn(UnitId, PlaceId) -> u32,
) -> Vec<(UnitId, PlaceId)> {
    let (ground, rows) = (view.map.ground, if view.stance() == Stance::Defend { 1 } else { 2 });
    let mut placings: Vec<(UnitId, PlaceId)> = Vec::new();
    for (unit, _) in view.units().filter(|(_, unit)| unit.at == Whereabouts::OffTable) {
        let mobility = view.team(unit).mobility();
        let is_ours =
            |&it: &PlaceId| view.sector(it).row() >= rows && ground[it].going.admits(mobility);
        let best =
            view.fair_starts(ground.places().filter(is_ours)).into_iter().min_by_key(|&place| {
                let there = placings.iter().filter(|&&(_, taken)| taken == place).count() as u32;
                let full = there / u32::from(ground[place].frontage.max(1));
                let exposed = u32::from(view.map.cover(place) != Cover::Full);
                2 * moves_to_go(unit, place) + 3 * full + there + exposed
            });
        placings.extend(best.map(|place| (unit, place)));
    }
    placings
}
