//! Divides a drawing among the cells of a grid, so that each cell is a place.
//!
//! Each drawn place keeps its id, and takes the nearest cell. The other cells are parts of whatever
//! covers them, or else open ground.

use super::{
    Cell, Drawing, Grid, Ground, MOST_PLACES, Measures, Place, PlaceId, Point, Rank, Terrain,
    survey,
};
use foeman_base::labeller::claim;
use std::collections::BTreeSet;

/// An unmarked grid has no more cells than this, if the drawing allows, so that a doctrine thinks quickly.
const MOST_UNMARKED: usize = 300;

impl Grid {
    /// An unmarked grid whose cells are a move apart. They are a part of a move apart if the drawing
    /// needs more of them, and several moves apart if there would be too many.
    pub fn for_moves_of(centimetres: u16, drawing: &Drawing) -> Grid {
        let grid = |spacing| Grid::unmarked(spacing, drawing.size);
        let count = |grid: &Grid| grid.mat.cells().count();
        let wanted = (drawing.places.len() * 3 / 2)
            .clamp(40, MOST_PLACES * 9 / 10)
            .max(drawing.places.len());
        let coarser = (1..).map(|moves: u16| grid(centimetres.max(1).saturating_mul(moves)));
        let first =
            coarser.take(1000).find(|it| count(it) <= MOST_UNMARKED).unwrap_or(grid(u16::MAX));
        let parts = (1..=first.spacing).map(|parts| grid(first.spacing / parts));
        let any = (1..=first.spacing).rev().map(grid);
        parts.chain(any).find(|it| (wanted..=MOST_PLACES).contains(&count(it))).unwrap_or(first)
    }
}

impl Ground {
    /// It is none if the drawing has more places than the grid has cells. `room` is how many units each
    /// cell has frontage for, if its terrain is not to say.
    pub fn gridded(mut drawing: Drawing, grid: Grid, room: Option<u16>) -> Option<Ground> {
        let (mut cells, rest) = share_out(&drawing, grid)?;
        let mut keys: BTreeSet<String> = drawing.places.iter().map(|it| it.key.clone()).collect();
        let mut others = Vec::new();
        for &cell in &rest {
            let mut place = fill(&drawing, grid, cell);
            let key = grid.mat.name(cell).to_lowercase();
            place.key = claim(&mut keys, key.clone(), |number| format!("{key}-{number}"));
            others.push(place);
        }
        drawing.places.extend(others);
        cells.extend(rest);
        for place in &mut drawing.places {
            place.frontage = room.unwrap_or(place.frontage);
        }
        let (neighbours, sight) = survey::of_cells(&drawing, grid, &cells);
        Some(Ground {
            drawing,
            neighbours,
            sight,
            grid: Some((grid, cells)),
            measures: Measures::default(),
        })
    }
}

/// The cell of each drawn place, and those that are left. Crossings choose first, since they must be
/// by their rivers, and open ground last.
fn share_out(drawing: &Drawing, grid: Grid) -> Option<(Vec<Cell>, Vec<Cell>)> {
    let (mut free, mut taken): (Vec<Cell>, Vec<(usize, Cell)>) =
        (grid.mat.cells().collect(), Vec::new());
    let mut places: Vec<_> = drawing.places.iter().enumerate().collect();
    places.sort_by_key(|(_, it)| (!it.terrain.crosses_rivers(), it.terrain == Terrain::Open));
    for (index, place) in places {
        let centre = place.centre.in_millimetres();
        let remoteness = |&at: &usize| {
            let is_across = !place.terrain.crosses_rivers()
                && survey::is_parted(drawing, centre, grid.spot(free[at]));
            grid.spot(free[at]).distance(centre)
                + if is_across { 10 * u32::from(grid.spacing) } else { 0 }
        };
        let nearest = (0..free.len()).min_by_key(remoteness)?;
        taken.push((index, free.remove(nearest)));
    }
    taken.sort_by_key(|it| it.0);
    Some((taken.into_iter().map(|it| it.1).collect(), free))
}

/// The place for a cell that no drawn one has taken.
fn fill(drawing: &Drawing, grid: Grid, cell: Cell) -> Place {
    let (centre, size) = (grid.centre(cell), Point { x: grid.spacing, y: grid.spacing });
    let spreads = |it: &Place| {
        it.terrain != Terrain::Open && !it.terrain.is_hazard() && !it.terrain.crosses_rivers()
    };
    let features = drawing
        .places
        .iter()
        .enumerate()
        .filter(|(_, it)| spreads(it) && survey::covers(it, centre, grid.inner_size()));
    // A small thing may stand on a large one, as a farm does on a hill.
    let whole = features.min_by_key(|(_, it)| u32::from(it.size.x) * u32::from(it.size.y));
    let name = match whole {
        Some((_, whole)) if !grid.is_marked => {
            format!("the {} side of {}", bearing(whole.centre, centre), whole.name)
        }
        _ => grid.mat.name(cell),
    };
    match whole {
        Some((index, whole)) => {
            let (outline, rank) = (Vec::new(), Rank::PartOf(PlaceId::new(index)));
            Place { name, centre, size, outline, rank, ..whole.clone() }
        }
        None => Place { rank: Rank::Spot, ..Place::new(&name, "", Terrain::Open, centre, size) },
    }
}

/// Which of eight ways one point lies from another, as the player sees them.
fn bearing(from: Point, to: Point) -> &'static str {
    let (across, away) = (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
    // The tangent of a sixteenth of a turn is about two fifths.
    let way = |one: i32, other: i32| if 5 * one.abs() < 2 * other.abs() { 0 } else { one.signum() };
    match (way(away, across), way(across, away)) {
        (1, -1) => "far left",
        (1, 1) => "far right",
        (-1, -1) => "near left",
        (-1, 1) => "near right",
        (-1, _) => "near",
        (_, -1) => "left",
        (_, 1) => "right",
        _ => "far",
    }
}
