//! Makes a table that can be played out of the pieces that a player has drawn.

use super::names::{Country, Namer};
use super::plane::{Frame, LayoutDice, Mm, along, meetings, mm};
use crate::ground::{Drawing, Going, MOST_PLACES, Place, Point, Sector, Terrain};
use crate::setup::Quarter;
use foeman_base::dice::{Generator, Stream};
use foeman_base::keyword::Keyword;
use foeman_base::labeller::Labeller;

/// About as many places as an empty table gets.
const USUAL_PLACES: i64 = 30;
/// How many spots are considered along each side of the table.
const FINENESS: i64 = 24;
/// However many rivers there are, this leaves names for the open ground.
const MOST_CROSSINGS: usize = 16;

/// Adds a bridge where a road meets a river, a ford to a river that has no crossing, and open ground
/// in every gap. The pieces keep their order, and come first.
///
/// ```
/// use foeman_model::ground::{Drawing, Point};
/// use foeman_model::setup::{Country, fill_in};
///
/// let bare = Drawing { size: Point { x: 90, y: 60 }, places: vec![], rivers: vec![], roads: vec![] };
/// assert!(fill_in(bare, Country::Shire).places.len() >= 20);
/// ```
pub fn fill_in(drawing: Drawing, country: Country) -> Drawing {
    let lines = |courses: &[Vec<Point>]| {
        courses.iter().map(|it| it.iter().copied().map(Mm::of).collect()).collect()
    };
    let table = Mm::of(drawing.size);
    let namer = |&quarter: &Quarter| {
        Namer::new(country, quarter, LayoutDice(Generator::new(quarter as u64, Stream::Aside)))
    };
    let mut labeller = Labeller::default();
    drawing.places.iter().for_each(|place| drop(labeller.key(&place.name)));
    let mut filler = Filler {
        rivers: lines(&drawing.rivers),
        roads: lines(&drawing.roads),
        spacing: (table.x * table.y / USUAL_PLACES).isqrt(),
        namers: Quarter::ALL.iter().map(namer).collect(),
        labeller,
        drawing,
    };
    filler.cross_rivers();
    filler.open_ground();
    filler.drawing
}

struct Filler {
    drawing: Drawing,
    rivers: Vec<Vec<Mm>>,
    roads: Vec<Vec<Mm>>,
    /// The usual distance between two places.
    spacing: i64,
    namers: Vec<Namer>,
    labeller: Labeller,
}

impl Filler {
    fn cross_rivers(&mut self) {
        let most = self.drawing.places.len() + MOST_CROSSINGS;
        for river in self.rivers.clone() {
            let bridges: Vec<Mm> =
                self.roads.iter().flat_map(|road| meetings(&river, road)).collect();
            for at in bridges {
                if self.drawing.places.len() < most && !self.has_crossing(|it| (it - at).length()) {
                    self.add(Terrain::Bridge, at, true);
                }
            }
            if self.drawing.places.len() < most && !self.has_crossing(|it| it.to_line(&river)) {
                let middle = Mm::of(self.drawing.size).share(1, 2);
                let free = along(&river, 8).filter(|&at| self.room(at) > 0);
                if let Some(at) = free.min_by_key(|&at| (at - middle).length()) {
                    self.add(Terrain::Ford, at, false);
                }
            }
        }
    }

    fn has_crossing(&self, distance: impl Fn(Mm) -> i64) -> bool {
        let mut crossings = self.drawing.places.iter().filter(|it| it.terrain.crosses_rivers());
        crossings.any(|it| distance(Mm::of(it.centre)) < self.spacing / 2)
    }

    /// First good going in each sector, so that every team can start, and then a place in each widest gap.
    fn open_ground(&mut self) {
        let (size, mut spots) = (self.drawing.size, self.spots());
        for &sector in Sector::ALL {
            let is_in = |at: Point| Sector::of(at, size) == sector;
            if !self.drawing.places.iter().any(|it| is_in(it.centre) && it.going == Going::Good) {
                self.take_best(&mut spots, |spot| is_in(spot.at.point()));
            }
        }
        let enough = self.spacing * 8 / 10;
        while self.take_best(&mut spots, |spot| spot.room >= enough) {}
    }

    /// All over the table but for a margin, and along its roads.
    fn spots(&self) -> Vec<Spot> {
        let (table, margin) = (Mm::of(self.drawing.size), self.spacing * 4 / 10);
        let margin = mm(margin.min(table.x / 8), margin.min(table.y / 8));
        let inner = Frame { low: margin, high: table - margin };
        let cell = |index: i64| {
            mm(inner.size().x * (index % (FINENESS + 1)), inner.size().y * (index / (FINENESS + 1)))
        };
        let grid =
            (0..(FINENESS + 1).pow(2)).map(|it| (inner.low + cell(it).share(1, FINENESS), false));
        let roadside =
            self.roads.iter().flat_map(|road| along(road, 8)).filter(|&at| inner.depth_of(at) >= 0);
        let spot = |(at, on_road): (Mm, bool)| {
            let (at, is_dry) =
                (at.snapped(), self.rivers.iter().all(|it| at.to_line(it) > self.spacing / 4));
            Some(Spot { at, on_road, room: self.room(at) }).filter(|it| is_dry && it.room > 0)
        };
        grid.chain(roadside.take(2000).map(|at| (at, true))).filter_map(spot).collect()
    }

    /// How far a spot is from the nearest place. Inside a piece it is 0.
    fn room(&self, at: Mm) -> i64 {
        let from = |place: &Place| {
            let (offset, radii) =
                (at.snapped() - Mm::of(place.centre), Mm::of(place.size).share(1, 2));
            let reach =
                mm(offset.x * 100 / radii.x.max(1), offset.y * 100 / radii.y.max(1)).length();
            if reach <= 110 { 0 } else { offset.length() }
        };
        self.drawing.places.iter().map(from).min().unwrap_or(i64::MAX).min(self.spacing)
    }

    fn take_best(&mut self, spots: &mut Vec<Spot>, fits: impl Fn(&Spot) -> bool) -> bool {
        // Of the spots that have room enough, the one nearest a corner packs the table most evenly.
        let best = spots.iter().filter(|it| fits(it)).max_by_key(|it| {
            (it.room + i64::from(it.on_road) * self.spacing / 5, -it.at.y, -it.at.x)
        });
        let Some(&Spot { at, on_road, .. }) = best else { return false };
        spots.iter_mut().for_each(|spot| spot.room = spot.room.min((spot.at - at).length()));
        spots.retain(|spot| spot.room > 0);
        self.add(Terrain::Open, at, on_road);
        true
    }

    /// It adds nothing once the names or the limit on places run out.
    fn add(&mut self, terrain: Terrain, at: Mm, on_road: bool) {
        let (table, centre, places) =
            (Mm::of(self.drawing.size), at.point(), &mut self.drawing.places);
        let quarter = at.quarter(table);
        let mut names =
            std::iter::from_fn(|| self.namers[quarter? as usize].name(terrain, on_road));
        let is_free = |name: &String| {
            places.iter().all(|it| !it.name.to_lowercase().ends_with(&name.to_lowercase()))
        };
        let name = names.find(is_free);
        if let Some(name) = name
            .filter(|_| places.len() < MOST_PLACES && places.iter().all(|it| it.centre != centre))
        {
            places.push(Place::new(
                &name,
                &self.labeller.key(&name),
                terrain,
                centre,
                Point { x: 6, y: 6 },
            ));
        }
    }
}

#[derive(Clone, Copy)]
struct Spot {
    at: Mm,
    on_road: bool,
    room: i64,
}
