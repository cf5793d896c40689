//! A scenario's table as the player draws it: pieces, rivers and roads, with the open ground left to Foeman.

mod thing;
mod write;

pub(crate) use write::write_drawing;

use super::Document;
use crate::scenario::{Draft, LONGEST_NAME, MOST_COURSES, MOST_POINTS, same_name};
use crate::text::{self, quote};
use foeman_engine::ground::{Drawing, MOST_PLACES, Place, Point, Sector, Terrain};
use foeman_engine::keyword::Keyword;
use foeman_engine::words::capital;

pub use thing::Thing;
pub(super) use write::mentions;

/// A thrown river has more points than a finger could tell apart.
const MOST_THROWN_POINTS: usize = 9;

#[derive(Clone, Debug)]
pub struct Sketch {
    pub drawing: Drawing,
    /// The old name of each place that has lost it, and what now stands for that.
    renamed: Vec<(String, String)>,
    /// The scenario's story was of some other ground.
    is_new: bool,
}

#[derive(Clone, Debug)]
pub enum Edit {
    AddPlace(Terrain),
    AddRiver,
    AddRoad,
    Place {
        index: usize,
        name: String,
        terrain: Terrain,
        centre: Point,
        size: Point,
    },
    Course(Thing, Vec<Point>),
    Remove(Thing),
    /// All that is on the table keeps its proportions.
    Resize(Point),
    /// Begins again from a thrown table or, with none, from an empty one.
    Replace(Option<Drawing>),
}

impl Sketch {
    /// A scenario whose table is thrown begins with the one from `seed`.
    pub fn of(document: &Document, seed: u64) -> Sketch {
        let mut unfilled = document.clone();
        unfilled.set("table", "fill", None);
        let draft = Draft::read("", unfilled.to_string().as_bytes());
        let is_drawn = draft.has_drawing() || document.get("table", "fill") == Some(true.into());
        let mut sketch = Sketch {
            drawing: draft.drawing().clone(),
            renamed: Vec::new(),
            is_new: !is_drawn && !draft.is_thrown(),
        };
        if !is_drawn && draft.is_thrown() {
            sketch.replace(draft.seeded(seed).check().ok().map(|it| it.ground.drawing().clone()));
            sketch.is_new = false;
        }
        sketch
    }

    /// Makes a change, and gives the thing that it leaves in hand. The error is a message.
    pub fn apply(&mut self, edit: Edit) -> Result<Option<Thing>, String> {
        let Point { x, y } = self.drawing.size;
        let gone = || "That is no longer on the table.".to_owned();
        match edit {
            Edit::AddPlace(terrain) => return self.add_place(terrain).map(Some),
            Edit::AddRiver => {
                let bends = [(0, y / 2), (x / 3, y * 9 / 20), (2 * x / 3, y * 11 / 20), (x, y / 2)];
                return add_course(&mut self.drawing.rivers, &bends)
                    .map(|it| Some(Thing::River(it)));
            }
            Edit::AddRoad => {
                return add_course(
                    &mut self.drawing.roads,
                    &[(x / 2, 0), (x * 9 / 20, y / 3), (x / 2, y)],
                )
                .map(|it| Some(Thing::Road(it)));
            }
            Edit::Place { index, name, terrain, centre, size } => {
                let old = self.drawing.places.get(index).cloned().ok_or_else(gone)?;
                self.drawing.places[index] =
                    self.changed(index, &old, &name, terrain, centre, size)?;
                self.renamed.push((old.name, self.drawing.places[index].name.clone()));
                return Ok(Some(Thing::Place(index)));
            }
            Edit::Course(thing, points) => {
                if !(2..=MOST_POINTS).contains(&points.len()) {
                    return Err(format!(
                        "A river or a road runs through 2 to {MOST_POINTS} points."
                    ));
                }
                let points = points.into_iter().map(|it| self.on_table(it)).collect();
                *self.course_mut(thing).ok_or_else(gone)? = points;
                return Ok(Some(thing));
            }
            Edit::Remove(thing) if !self.has(thing) => return Err(gone()),
            Edit::Remove(Thing::Place(index)) => {
                let place = self.drawing.places.remove(index);
                self.leave_its_sector(&place);
            }
            Edit::Remove(Thing::River(index)) => drop(self.drawing.rivers.remove(index)),
            Edit::Remove(Thing::Road(index)) => drop(self.drawing.roads.remove(index)),
            Edit::Resize(size) => self.resize(size),
            Edit::Replace(thrown) => self.replace(thrown),
        }
        Ok(None)
    }

    /// How many things are on it.
    pub fn count(&self) -> usize {
        self.drawing.places.len() + self.drawing.rivers.len() + self.drawing.roads.len()
    }

    pub fn has(&self, thing: Thing) -> bool {
        matches!(thing, Thing::Place(index) if index < self.drawing.places.len())
            || self.course(thing).is_some()
    }

    pub fn course(&self, thing: Thing) -> Option<&Vec<Point>> {
        match thing {
            Thing::Place(_) => None,
            Thing::River(index) => self.drawing.rivers.get(index),
            Thing::Road(index) => self.drawing.roads.get(index),
        }
    }

    fn course_mut(&mut self, thing: Thing) -> Option<&mut Vec<Point>> {
        match thing {
            Thing::Place(_) => None,
            Thing::River(index) => self.drawing.rivers.get_mut(index),
            Thing::Road(index) => self.drawing.roads.get_mut(index),
        }
    }

    /// It goes where there is most room, under a name of its own.
    fn add_place(&mut self, terrain: Terrain) -> Result<Thing, String> {
        let Drawing { size: table, places, .. } = &self.drawing;
        if places.len() >= MOST_PLACES {
            return Err(format!("The limit is {MOST_PLACES} places. Take one off first."));
        }
        let spots = (2..=8_u16).flat_map(|up| {
            (2..=8_u16).map(move |across| Point { x: table.x * across / 10, y: table.y * up / 10 })
        });
        let (unit, middle) = (table.x.max(table.y) / 24, Point { x: table.x / 2, y: table.y / 2 });
        let room = |at: &Point| {
            places.iter().map(|it| it.centre.distance(*at)).chain([5 * u32::from(unit)]).min()
        };
        let centre = spots
            .max_by_key(|at| (room(at), std::cmp::Reverse(at.distance(middle))))
            .unwrap_or(middle);
        let (across, deep) = match terrain {
            Terrain::Wall | Terrain::Hedge => (5, 1),
            Terrain::Building | Terrain::Ruin | Terrain::Bridge | Terrain::Ford | Terrain::Open => {
                (3, 2)
            }
            _ => (5, 4),
        };
        let noun = if terrain == Terrain::Open {
            "Clearing".into()
        } else {
            capital(&terrain.word().replace('-', " "))
        };
        let is_free = |name: &str| places.iter().all(|it| !same_name(&it.name, name));
        let name = text::free_name(format!("the {noun}"), &format!("{noun} "), is_free);
        let size = self.on_table(Point { x: across * unit, y: deep * unit });
        let place = Place::new(&name, "", terrain, self.free(centre, places.len()), size);
        self.drawing.places.push(place);
        Ok(Thing::Place(self.drawing.places.len() - 1))
    }

    fn changed(
        &self,
        index: usize,
        old: &Place,
        name: &str,
        terrain: Terrain,
        centre: Point,
        size: Point,
    ) -> Result<Place, String> {
        let name = text::name(name, LONGEST_NAME)
            .map_err(|mend| format!("A place cannot be called {}. {mend}", quote(name)))?;
        if self
            .drawing
            .places
            .iter()
            .enumerate()
            .any(|(other, it)| other != index && same_name(&it.name, &name))
        {
            return Err(format!(
                "Another place is called {}. Give each its own name.",
                quote(&name)
            ));
        }
        let (centre, size) =
            (self.free(centre, index), self.on_table(Point { x: size.x.max(1), y: size.y.max(1) }));
        let moved = |part: fn(Point) -> u16, corner: Point| {
            let offset = (i32::from(part(corner)) - i32::from(part(old.centre)))
                * i32::from(part(size))
                / i32::from(part(old.size).max(1));
            (i32::from(part(centre)) + offset).clamp(0, part(self.drawing.size).into()) as u16
        };
        let outline = old
            .outline
            .iter()
            .map(|&it| Point { x: moved(|it| it.x, it), y: moved(|it| it.y, it) })
            .collect();
        let like = if terrain == old.terrain {
            old.clone()
        } else {
            Place::new("", "", terrain, centre, size)
        };
        Ok(Place { name, centre, size, outline, ..like })
    }

    fn on_table(&self, point: Point) -> Point {
        Point { x: point.x.min(self.drawing.size.x), y: point.y.min(self.drawing.size.y) }
    }

    /// The nearest point across the table that is no other place's centre.
    fn free(&self, wanted: Point, index: usize) -> Point {
        let wanted = self.on_table(wanted);
        let is_free = |at: &Point| {
            self.drawing
                .places
                .iter()
                .enumerate()
                .all(|(other, it)| other == index || it.centre != *at)
        };
        let beside =
            (0..=self.drawing.size.x).flat_map(|by| [wanted.x + by, wanted.x.saturating_sub(by)]);
        beside.map(|x| self.on_table(Point { x, ..wanted })).find(is_free).unwrap_or(wanted)
    }

    fn leave_its_sector(&mut self, place: &Place) {
        self.renamed
            .push((place.name.clone(), Sector::of(place.centre, self.drawing.size).word().into()));
    }

    fn resize(&mut self, size: Point) {
        let old = std::mem::replace(&mut self.drawing.size, size);
        let part = |it: u16, new: u16, old: u16| {
            ((u32::from(it) * u32::from(new) + u32::from(old) / 2) / u32::from(old)) as u16
        };
        let scale = |it: &mut Point| {
            *it = Point { x: part(it.x, size.x, old.x), y: part(it.y, size.y, old.y) }
        };
        let Drawing { places, rivers, roads, .. } = &mut self.drawing;
        rivers.iter_mut().chain(roads).flatten().for_each(scale);
        for place in places {
            place.outline.iter_mut().chain([&mut place.centre, &mut place.size]).for_each(scale);
        }
        for index in 0..self.drawing.places.len() {
            self.drawing.places[index].centre = self.free(self.drawing.places[index].centre, index);
        }
    }

    fn replace(&mut self, thrown: Option<Drawing>) {
        std::mem::take(&mut self.drawing.places).iter().for_each(|it| self.leave_its_sector(it));
        let empty = Drawing {
            size: self.drawing.size,
            places: Vec::new(),
            rivers: Vec::new(),
            roads: Vec::new(),
        };
        (self.drawing, self.is_new) = (thrown.unwrap_or(empty), true);
        let Drawing { places, rivers, roads, .. } = &mut self.drawing;
        places.retain(|it| it.terrain != Terrain::Open);
        places.iter_mut().for_each(|it| it.outline = thinned(&it.outline, MOST_POINTS));
        rivers.iter_mut().chain(roads).for_each(|it| *it = thinned(it, MOST_THROWN_POINTS));
    }
}

fn add_course(courses: &mut Vec<Vec<Point>>, points: &[(u16, u16)]) -> Result<usize, String> {
    if courses.len() >= MOST_COURSES {
        return Err(format!(
            "The limit is {MOST_COURSES} rivers and {MOST_COURSES} roads. Take one off first."
        ));
    }
    courses.push(points.iter().map(|&(x, y)| Point { x, y }).collect());
    Ok(courses.len() - 1)
}

/// With both its ends, and evenly between.
fn thinned(points: &[Point], most: usize) -> Vec<Point> {
    match points.len() {
        length if length <= most => points.to_vec(),
        length => (0..most).map(|index| points[index * (length - 1) / (most - 1)]).collect(),
    }
}
