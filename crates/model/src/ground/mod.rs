//! The table: its places, and the distances, ways and lines of sight between them.

mod cells;
mod columns;
mod edge;
mod grid;
mod map;
mod measure;
mod place;
mod sector;
mod survey;
mod tape;
mod terrain;

use foeman_base::keyword::Keyword;
use foeman_base::memo::{Memo, Memos};
use serde::{Deserialize, Serialize};

pub use columns::{can_travel, through_places};
pub use edge::{Location, TableEdge};
pub use grid::{Cell, CellNames, CellShape, Grid, MOST_CELLS_ACROSS, Mat};
pub use map::{Costs, Lesson, Map};
pub use measure::{Measure, Size};
pub use place::{Angle, MOST_PLACES, Place, PlaceId, PlaceSet, Point, Rank};
pub use sector::{Column, Sector};
pub use tape::{Heading, Leg, Offset, Tape};
pub use terrain::{Cover, Going, Mobility, Terrain, Terrains};

/// The shortest and longest that a side of the table may be, in centimetres.
pub const TABLE_SIDES: (u16, u16) = (30, 1000);

/// A table as it is drawn. Rivers and roads are the points that they run through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    pub size: Point,
    pub places: Vec<Place>,
    pub rivers: Vec<Vec<Point>>,
    pub roads: Vec<Vec<Point>>,
}

impl Drawing {
    /// The places that have names of their own.
    pub fn landmarks(&self) -> impl Iterator<Item = &Place> + Clone {
        self.places.iter().filter(|it| it.rank.is_a_landmark())
    }

    /// The same table, as it is seen from the other side.
    pub fn turned(mut self) -> Drawing {
        let size = self.size;
        let turn = |it: &mut Point| {
            *it = Point { x: size.x.saturating_sub(it.x), y: size.y.saturating_sub(it.y) }
        };
        self.rivers.iter_mut().chain(&mut self.roads).flatten().for_each(turn);
        for place in &mut self.places {
            place.outline.iter_mut().chain([&mut place.centre]).for_each(turn);
        }
        self
    }
}

/// A drawing, with what the rules need from it worked out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ground {
    drawing: Drawing,
    neighbours: Vec<Vec<PlaceId>>,
    sight: Vec<PlaceSet>,
    /// With the cell that each place is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    grid: Option<(Grid, Vec<Cell>)>,
    #[serde(skip)]
    measures: Measures,
}

/// What self-play would otherwise work out millions of times.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Measures {
    sectors: Memo<Vec<Sector>>,
    /// The places in each row of sectors.
    rows: [Memo<PlaceSet>; 3],
    hazards: Memo<Vec<PlaceId>>,
    /// The places along each edge.
    edges: Memo<Vec<Vec<PlaceId>>>,
    /// From every place to every place, row by row.
    gaps: Memo<Vec<Gap>>,
    /// The moves to each place, for each kind of mobility.
    moves: [Memos<Costs>; Mobility::MOST],
}

#[derive(Clone, Copy, Debug)]
struct Gap {
    distance: u32,
    /// The fewest cells that a unit enters in crossing it. It is 0 with no grid.
    steps: u16,
    next_door: bool,
}

impl Ground {
    /// Surveys a drawing of at most [`MOST_PLACES`] places.
    pub fn drawn(drawing: Drawing) -> Ground {
        let (neighbours, sight) = (survey::neighbours(&drawing), survey::sight(&drawing.places));
        Ground { drawing, neighbours, sight, grid: None, measures: Measures::default() }
    }

    /// Surveys a drawing that was thrown at random.
    pub fn thrown(drawing: Drawing) -> Ground {
        let (neighbours, sight) =
            (survey::neighbours_by_clear_lines(&drawing), survey::sight(&drawing.places));
        Ground { drawing, neighbours, sight, grid: None, measures: Measures::default() }
    }

    /// A table that Foeman knows nothing about. Each sector is one place, which leads to and sees
    /// those that share a side with it.
    pub fn sectors(size: Point, closed_to_vehicles: &[Sector]) -> Ground {
        let place = |&sector: &Sector| {
            let (name, third) = (sector.word(), Point { x: size.x / 3, y: size.y / 3 });
            let key = name.to_lowercase();
            let place = Place::new(name, &key, Terrain::Unknown, sector.centre(size), third);
            let closed = closed_to_vehicles.contains(&sector);
            Place { going: if closed { Going::Bad } else { Going::Good }, ..place }
        };
        let places: Vec<Place> = Sector::ALL.iter().map(place).collect();
        let sector = |place: &Place| Sector::of(place.centre, size);
        let neighbours = survey::relate(&places, |a, b| sector(a).adjoins(sector(b)));
        let sight = neighbours.iter().map(|near| near.iter().copied().collect()).collect();
        let drawing = Drawing { size, places, rivers: Vec::new(), roads: Vec::new() };
        Ground { drawing, neighbours, sight, grid: None, measures: Measures::default() }
    }

    /// Leaves open ground without a name, unless it `keeps` its own, since such a name marks nothing on a real table.
    pub fn unname_open_ground(&mut self, keeps: impl Fn(&Place) -> bool) {
        let open = self.drawing.places.iter_mut().filter(|it| it.terrain == Terrain::Open);
        open.filter(|it| !keeps(it)).for_each(|it| it.rank = Rank::Spot);
    }

    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    #[inline]
    pub fn grid(&self) -> Option<&Grid> {
        self.grid.as_ref().map(|it| &it.0)
    }

    #[inline]
    pub fn cell(&self, place: PlaceId) -> Option<Cell> {
        self.grid.as_ref().map(|it| it.1[place.index()])
    }

    /// Where a unit in a place is taken to stand: at its centre, or at that of its cell.
    #[inline]
    pub fn stand(&self, place: PlaceId) -> Point {
        self.grid
            .as_ref()
            .map_or(self[place].centre, |(grid, cells)| grid.centre(cells[place.index()]))
    }

    /// The drawn place that this is a part of, or else itself.
    #[inline]
    pub fn whole(&self, place: PlaceId) -> PlaceId {
        if let Rank::PartOf(whole) = self[place].rank { whole } else { place }
    }

    /// The places that have names of their own.
    pub fn landmarks(&self) -> impl Iterator<Item = PlaceId> + Clone {
        self.places().filter(|&it| self[it].rank.is_a_landmark())
    }

    /// How far a move or a shot may fall short of a place, and still count as reaching it.
    #[inline]
    pub fn slack(&self) -> u32 {
        self.grid().map_or(0, Grid::slack)
    }

    /// Whether this is the bare nine sectors.
    pub fn is_bare(&self) -> bool {
        self.drawing.places.iter().all(|place| place.terrain == Terrain::Unknown)
    }

    /// How many places there are.
    pub fn count(&self) -> usize {
        self.drawing.places.len()
    }

    pub fn places(&self) -> impl Iterator<Item = PlaceId> + Clone + use<> {
        (0..self.count()).map(PlaceId::new)
    }

    #[inline]
    pub fn sector(&self, place: PlaceId) -> Sector {
        let sector = |place| Sector::of(self.stand(place), self.drawing.size);
        self.measures.sectors.get(|| self.places().map(sector).collect())[place.index()]
    }

    /// The places in one [row](Sector::row) of sectors.
    #[inline]
    pub fn row_of_sectors(&self, row: u8) -> &PlaceSet {
        let places = || self.places().filter(|&it| self.sector(it).row() == row).collect();
        self.measures.rows[usize::from(row)].get(places)
    }

    /// The places that have a hazard, or had one at the start.
    #[inline]
    pub fn hazards(&self) -> &[PlaceId] {
        self.measures
            .hazards
            .get(|| self.places().filter(|&it| self[it].terrain.is_hazard()).collect())
    }

    /// How many moves it is worth going out of the way to keep clear of a place.
    pub fn peril(&self, place: PlaceId) -> u32 {
        if self[place].terrain.is_hazard() { 5 } else { 0 }
    }

    /// The place that a point belongs to, of those that can be stood in.
    pub fn nearest(&self, point: Point) -> Option<PlaceId> {
        let walkable = self.places().filter(|&it| self[it].admits(Mobility::Foot));
        walkable.min_by_key(|&it| self.stand(it).distance(point))
    }

    /// The place that lies from one as a point lies from another, or the nearest to that.
    pub fn beside(&self, place: PlaceId, from: Point, to: Point) -> Option<PlaceId> {
        let (at, shift) = (self.stand(place), |at: u16, from, to: u16| {
            at.saturating_add(to).saturating_sub(from)
        });
        self.nearest(Point { x: shift(at.x, from.x, to.x), y: shift(at.y, from.y, to.y) })
    }

    pub fn neighbours(&self, place: PlaceId) -> &[PlaceId] {
        &self.neighbours[place.index()]
    }

    #[inline]
    pub fn adjoins(&self, one: PlaceId, other: PlaceId) -> bool {
        self.gap(one, other).next_door
    }

    /// The other places that can be seen from this one.
    pub fn in_sight(&self, from: PlaceId) -> &PlaceSet {
        &self.sight[from.index()]
    }

    pub fn sees(&self, from: PlaceId, to: PlaceId) -> bool {
        from == to || self.sight[from.index()].contains(to)
    }

    /// Centimetres from centre to centre.
    #[inline]
    pub fn distance(&self, from: PlaceId, to: PlaceId) -> u32 {
        self.gap(from, to).distance
    }

    /// On a grid, how many cells lie on the straight way to a place, counting its own.
    #[inline]
    pub fn steps(&self, from: PlaceId, to: PlaceId) -> u16 {
        self.gap(from, to).steps
    }

    #[inline]
    fn gap(&self, from: PlaceId, to: PlaceId) -> Gap {
        self.measures.gaps.get(|| self.all_gaps())[from.index() * self.count() + to.index()]
    }

    fn all_gaps(&self) -> Vec<Gap> {
        let measure = |from: PlaceId, to: PlaceId| Gap {
            distance: match &self.grid {
                Some((grid, cells)) => grid.distance(cells[from.index()], cells[to.index()]),
                None => self[from].centre.distance(self[to].centre),
            },
            steps: self.grid.as_ref().map_or(0, |(grid, cells)| {
                grid.mat.steps(cells[from.index()], cells[to.index()]) as u16
            }),
            next_door: self.neighbours(from).contains(&to),
        };
        self.places().flat_map(|from| self.places().map(move |to| measure(from, to))).collect()
    }

    /// Checks ground from outside, all but the ids in it.
    pub fn audit(&self) -> Result<(), String> {
        let Drawing { size, places, .. } = &self.drawing;
        let fits = |side: u16| (TABLE_SIDES.0..=TABLE_SIDES.1).contains(&side);
        if !fits(size.x) || !fits(size.y) {
            return Err("its table is of an impossible size".into());
        }
        if places.is_empty() || places.len() > MOST_PLACES {
            return Err(format!("a table must have from 1 to {MOST_PLACES} places"));
        }
        let fits = |(grid, cells): &(Grid, Vec<Cell>)| {
            let is_on_it = |it: &Cell| it.column < grid.mat.columns && it.row < grid.mat.rows;
            cells.len() == places.len()
                && cells.iter().all(is_on_it)
                && usize::from(grid.mat.columns.max(grid.mat.rows)) <= MOST_PLACES
                && (1..=TABLE_SIDES.1).contains(&grid.spacing)
        };
        if !self.grid.as_ref().is_none_or(fits) {
            return Err("its grid does not match its places".into());
        }
        if [self.neighbours.len(), self.sight.len()] != [places.len(); 2] {
            return Err("its ways and lines of sight do not match its places".into());
        }
        Ok(())
    }
}

impl std::ops::Index<PlaceId> for Ground {
    type Output = Place;

    fn index(&self, place: PlaceId) -> &Place {
        &self.drawing.places[place.index()]
    }
}
