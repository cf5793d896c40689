//! Where greedy sets up: as near its goal as its own ground allows, in cover, and not bunched.

use super::standing::moves_for;
use crate::goals::Briefs;
use foeman_kernel::field::{SideView, Whereabouts};
use foeman_model::forces::UnitId;
use foeman_model::ground::{Cover, PlaceId};

pub fn deploy(view: SideView) -> Vec<(UnitId, PlaceId)> {
    let briefs = Briefs::of(view);
    let moves_to_go = |unit, place| moves_for(view, briefs.brief(view, unit), unit, place);
    let ground = view.map.ground;
    let mut placings: Vec<(UnitId, PlaceId)> = Vec::new();
    for (unit, _) in view.units().filter(|(_, unit)| unit.at == Whereabouts::OffTable) {
        let best = view.starting_places(unit).into_iter().min_by_key(|&place| {
            let there = placings.iter().filter(|&&(_, taken)| taken == place).count() as u32;
            let full = there / u32::from(ground[place].frontage.max(1));
            let exposed = u32::from(view.map.cover(place) != Cover::Full);
            let is_blocked = view.rules().stacking && (full > 0 || !view.has_room_for(unit, place));
            // Formed troops have no use for cover, and fill the front rank before they begin another.
            let drawback = match view.scenario.is_formed() {
                true => 3 * depth(view, place),
                false => exposed,
            };
            (is_blocked, 2 * moves_to_go(unit, place) + 3 * full + there + drawback)
        });
        placings.extend(best.map(|place| (unit, place)));
    }
    view.scenario.form_up(&mut placings);
    placings
}

/// How many cells a place is from the middle of the table, toward either side's edge.
fn depth(view: SideView, place: PlaceId) -> u32 {
    let ground = view.map.ground;
    let centimetres = ground.stand(place).y.abs_diff(ground.drawing().size.y / 2);
    ground.grid().map_or(0, |grid| (centimetres / grid.spacing).into())
}
