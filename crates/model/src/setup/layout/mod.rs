//! S5: lays out the items that the dice gave, with north at the top. All of this is ours.
//!
//! Each quarter is laid out by itself, between the joins that it shares with its neighbours. Open
//! ground fills the gaps, and the whole is then checked from every seat. Whatever fails is laid out
//! again, and the items never change.

mod areas;
mod courses;
mod fill;
mod joins;
mod names;
mod open_ground;
mod plane;
mod plot;

use super::throw::turned;
use super::{Dice, Edge, Item, Quarter};
use crate::ground::{Column, Drawing, Ground, Map, Mobility, Place, Point, Terrain, can_travel};
use courses::Course;
pub use fill::fill_in;
use foeman_base::keyword::Keyword;
use foeman_base::labeller::Labeller;
use names::Namer;
pub use names::{Country, name_places};
use open_ground::Spot;
use plane::{LayoutDice, Mm};
use plot::Plot;

const FRESH_STARTS: u32 = 20;
const ATTEMPTS: u32 = 40;
/// Up to this attempt only the open ground changes, and up to twice this only the latest quarter
/// too, so that the quarters that were kept nearly always look as they did.
const PATIENCE: u32 = 10;

pub(super) struct Plan<'a> {
    pub seed: u64,
    pub country: Country,
    pub size: Point,
    pub quarters: &'a [Vec<Item>; 4],
    /// The number of the throw that each quarter came from.
    pub throws: [u32; 4],
    /// How many the player owns.
    pub bridges: u8,
}

/// The lengths that everything is in proportion to.
#[derive(Clone, Copy, Debug)]
struct Scale {
    table: Mm,
    /// The table, shortened if it is very long. Quarters are laid out on this, and then stretched.
    model: Mm,
    /// The side of a quarter, were it square. Items are a share of this.
    piece: i64,
    /// The usual distance between places, and the least that leaves room for their counters.
    spacing: i64,
    apart: i64,
}

impl Scale {
    fn new(size: Point) -> Scale {
        let table = Mm::of(size);
        let longest = 2 * table.x.min(table.y);
        let model = Mm { x: table.x.min(longest), y: table.y.min(longest) };
        let piece = ((model.x * model.y).isqrt() / 2).min(longest * 3 / 10);
        Scale {
            table,
            model,
            piece,
            spacing: (table.x * table.y).isqrt() / 5,
            apart: piece * 3 / 10,
        }
    }
}

impl Plan<'_> {
    pub fn lay_out(&self) -> Option<Drawing> {
        (0..FRESH_STARTS).find_map(|start| self.lay_out_from(start))
    }

    /// Each fresh start has joins of its own, and is all but never needed on a table of usual shape.
    fn lay_out_from(&self, start: u32) -> Option<Drawing> {
        let (scale, first) = (Scale::new(self.size), start * ATTEMPTS);
        let seeded = |dice: Dice| LayoutDice(dice.seeded(self.seed));
        let [rivers, roads] =
            joins::find(self.quarters, scale.model, &mut seeded(Dice::Joins { start }));
        let lay = |index: usize, attempt: u32| {
            let mut dice =
                seeded(Dice::Layout { throw: self.throws[index], attempt: first + attempt });
            let joins = [&*rivers[index], &*roads[index]];
            Plot::lay(Quarter::ALL[index], &self.quarters[index], joins, scale, &mut dice)
        };
        let mut plots: Vec<Plot> = (0..4).map(|index| lay(index, 0)).collect::<Option<_>>()?;
        let latest = (0..4).max_by_key(|&index| self.throws[index])?;
        (0..ATTEMPTS).find_map(|attempt| {
            if attempt >= PATIENCE {
                let index = if attempt < 2 * PATIENCE { latest } else { attempt as usize % 4 };
                plots[index] = lay(index, attempt)?;
            }
            let mut dice = seeded(Dice::OpenGround { attempt: first + attempt });
            let open = open_ground::fill(&plots, scale, &mut dice)?;
            let for_vehicles = start == 0 && attempt < PATIENCE;
            self.draw(&plots, &open, scale).filter(|drawing| is_playable(drawing, for_vehicles))
        })
    }

    fn draw(&self, plots: &[Plot], open: &[Spot], scale: Scale) -> Option<Drawing> {
        let (mut places, mut labeller, mut bridges) =
            (Vec::new(), Labeller::default(), 0..self.bridges);
        let patch = Mm { x: scale.piece / 4, y: scale.piece / 4 }.point();
        for (quarter, plot) in Quarter::ALL.iter().zip(plots) {
            let dice = Dice::Names(self.throws[*quarter as usize]);
            let mut namer = Namer::new(self.country, *quarter, LayoutDice(dice.seeded(self.seed)));
            let mut place = |terrain, at: Mm, on_road| {
                let name = namer.name(terrain, on_road)?;
                Some(Place::new(&name, &labeller.key(&name), terrain, at.point(), patch))
            };
            for area in &plot.areas {
                let place = place(area.item.terrain()?, area.centre, false)?;
                places.push(Place {
                    going: area.item.going(),
                    ..place.outlined(area.outline.clone())
                });
            }
            for &at in &plot.bridges {
                places.push(place(
                    bridges.next().map_or(Terrain::Ford, |_| Terrain::Bridge),
                    at,
                    true,
                )?);
            }
            for &at in &plot.fords {
                places.push(place(Terrain::Ford, at, false)?);
            }
            for spot in open.iter().filter(|spot| spot.at.quarter(scale.table) == Some(*quarter)) {
                places.push(place(Terrain::Open, spot.at, spot.on_road)?);
            }
        }
        let [rivers, roads] = [true, false].map(|is_river| {
            let courses =
                plots.iter().flat_map(|plot| &plot.courses).filter(|it| it.is_river == is_river);
            let (branches, trunks): (Vec<_>, Vec<_>) = courses.partition(|course| course.is_branch);
            let lines = |courses: Vec<&Course>| -> Vec<Vec<Point>> {
                courses.iter().map(|it| it.line.iter().map(|at| at.point()).collect()).collect()
            };
            [spliced(lines(trunks)), lines(branches)].concat()
        });
        Some(Drawing { size: self.size, places, rivers, roads })
    }
}

/// Lines that meet end to end become one, so as to be drawn without a kink.
fn spliced(mut lines: Vec<Vec<Point>>) -> Vec<Vec<Point>> {
    let mut whole = Vec::new();
    while let Some(mut line) = lines.pop() {
        for _ in 0..2 {
            line.reverse();
            while let Some(index) =
                lines.iter().position(|it| [it.first(), it.last()].contains(&line.last()))
            {
                let mut next = lines.remove(index);
                if next.first() != line.last() {
                    next.reverse();
                }
                line.extend(&next[1..]);
            }
        }
        whole.push(line);
    }
    whole
}

/// Every place that can be stood in can be walked to. So that it suits any battle, it is
/// worth some attempts to leave vehicles a column too, which a very narrow table may not allow.
fn is_playable(drawing: &Drawing, for_vehicles: bool) -> bool {
    let mut centres: Vec<_> = drawing.places.iter().map(|it| (it.centre.x, it.centre.y)).collect();
    centres.sort_unstable();
    centres.windows(2).all(|pair| pair[0] != pair[1])
        && Edge::ALL.iter().all(|&seat| {
            let ground = Ground::thrown(turned(drawing, seat));
            let map = Map { ground: &ground, lessons: &[] };
            let mut walkable = ground.places().filter(|&it| ground[it].admits(Mobility::Foot));
            let moves = walkable.next().map(|first| map.moves_to(first, Mobility::Foot));
            moves.is_some_and(|moves| walkable.all(|place| moves[place.index()].is_some()))
                && (!for_vehicles
                    || Column::ALL.iter().any(|&it| can_travel(map, it, Mobility::Vehicle)))
        })
}
