//! Fills the gaps between the items with places of open ground.

use super::Scale;
use super::plane::{Frame, LayoutDice, Mm, along, mm};
use super::plot::Plot;
use crate::ground::Going;

const FEWEST_PLACES: usize = 25;
/// How many spots are considered along each side of the table.
const FINENESS: i64 = 36;

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub at: Mm,
    pub on_road: bool,
    /// How far it is from all that it should keep away from.
    room: i64,
}

/// First a place in every strip of every edge (S5), and then one in each widest gap. It is none if
/// some strip has no room.
pub fn fill(plots: &[Plot], scale: Scale, dice: &mut LayoutDice) -> Option<Vec<Spot>> {
    let areas = || plots.iter().flat_map(|plot| &plot.areas);
    let crossings = plots.iter().flat_map(|plot| plot.bridges.iter().chain(&plot.fords));
    let taken: Vec<Mm> = areas().map(|area| area.centre).chain(crossings.copied()).collect();
    let (mut spots, mut chosen) = (candidates(plots, scale, dice), Vec::new());
    taken.iter().for_each(|&place| crowd(&mut spots, place));

    for strip in strips(scale.table) {
        let mut usable = areas().filter(|it| {
            it.item.going() != Going::Impassable
                && !it.item.terrain().is_some_and(|it| it.is_hazard())
        });
        if usable.any(|area| strip.depth_of(area.centre) >= 10) {
            continue;
        }
        let middle = strip.low + strip.size().share(1, 2);
        let within = spots.iter().filter(|spot| strip.depth_of(spot.at) >= 10);
        let best =
            within.max_by_key(|it| it.room.min(scale.spacing) - (it.at - middle).length() / 3);
        chosen.push(*best?);
        crowd(&mut spots, chosen.last()?.at);
    }
    while let Some(&best) = spots.iter().max_by_key(|spot| spot.room) {
        let enough = taken.len() + chosen.len() >= FEWEST_PLACES;
        if enough && best.room < scale.spacing * 9 / 10 {
            break;
        }
        chosen.push(best);
        crowd(&mut spots, best.at);
    }
    (taken.len() + chosen.len() >= FEWEST_PLACES).then_some(chosen)
}

/// The twelve rectangles round the rim of the table, of sixteen that it divides into.
fn strips(table: Mm) -> impl Iterator<Item = Frame> {
    let corner = move |across: i64, up: i64| mm(table.x * across / 4, table.y * up / 4);
    let cells = (0..4).flat_map(|up| (0..4).map(move |across| (across, up)));
    let rim = cells.filter(|&(across, up)| across % 3 == 0 || up % 3 == 0);
    rim.map(move |(across, up)| Frame { low: corner(across, up), high: corner(across + 1, up + 1) })
}

/// Spots all over the table and along its roads, but not in an item or a river.
fn candidates(plots: &[Plot], scale: Scale, dice: &mut LayoutDice) -> Vec<Spot> {
    let Scale { table, spacing, piece, .. } = scale;
    let courses = |is_river| {
        plots.iter().flat_map(|plot| &plot.courses).filter(move |it| it.is_river == is_river)
    };
    let cell = table.share(1, FINENESS);
    let corners =
        (0..FINENESS * FINENESS).map(|it| mm(table.x * (it % FINENESS), table.y * (it / FINENESS)));
    let grid: Vec<Mm> =
        corners.map(|it| it.share(1, FINENESS) + dice.within(Frame::whole(cell))).collect();
    let roadside = courses(false).flat_map(|road| along(&road.line, 2));
    let spot = |(at, on_road): (Mm, bool)| {
        let at = at.snapped();
        let areas = plots.iter().flat_map(|plot| &plot.areas).map(|area| area.gap_to(at));
        let rivers = courses(true).map(|river| at.to_line(&river.line));
        let clear = areas.chain(rivers).min().unwrap_or(spacing);
        let rim =
            (at.x.min(table.x - at.x) * 13 / table.x).min(at.y.min(table.y - at.y) * 12 / table.y);
        let beside_road = courses(false).any(|road| at.to_line(&road.line) < spacing / 4);
        let room = (clear + spacing * 55 / 100) * if beside_road && !on_road { 8 } else { 10 } / 10;
        (clear >= (piece / 12).max(12) && rim > 0).then_some(Spot { at, on_road, room })
    };
    grid.into_iter()
        .map(|at| (at, false))
        .chain(roadside.map(|at| (at, true)))
        .filter_map(spot)
        .collect()
}

fn crowd(spots: &mut Vec<Spot>, place: Mm) {
    for spot in spots.iter_mut() {
        let distance = (spot.at - place).length();
        spot.room = spot.room.min(distance * if spot.on_road { 11 } else { 10 } / 10);
    }
    spots.retain(|spot| spot.room >= 20);
}
