//! Works out from a drawing which places are neighbours and which see each other.
//!
//! This is done once, when a game is made, and in integers so that every platform agrees.

use super::{Cell, Drawing, Going, Grid, Place, PlaceId, PlaceSet, Point};
use geo::{Coord, Intersects, Line, Polygon};

/// Two places are neighbours unless a third lies between them, or a river does.
pub(super) fn neighbours(drawing: &Drawing) -> Vec<Vec<PlaceId>> {
    relate(&drawing.places, |a, b| {
        !drawing.places.iter().any(|c| lies_between(c, a, b)) && !is_across_a_river(drawing, a, b)
    })
}

/// The same for a table whose places nobody has chosen with care. An impassable outline parts two
/// places too, and a third is between them only if it is a way from one to the other. So wherever
/// there is a clear line, there is a route.
pub(super) fn neighbours_by_clear_lines(drawing: &Drawing) -> Vec<Vec<PlaceId>> {
    let barriers = obstacles(&drawing.places, |place| place.going == Going::Impassable);
    let is_clear = |a: &Place, b: &Place| {
        !is_across_a_river(drawing, a, b) && !barriers.iter().any(|it| it.parts(a, b))
    };
    relate(&drawing.places, |a, b| {
        let is_a_way = |c: &Place| {
            lies_between(c, a, b)
                && c.going != Going::Impassable
                && is_clear(a, c)
                && is_clear(c, b)
        };
        is_clear(a, b) && !drawing.places.iter().any(is_a_way)
    })
}

/// The neighbours and the lines of sight of places that are the cells of a grid. Each is taken to be
/// a circle that nearly fills its cell, so that a line can pass between two.
pub(super) fn of_cells(
    drawing: &Drawing,
    grid: Grid,
    cells: &[Cell],
) -> (Vec<Vec<PlaceId>>, Vec<PlaceSet>) {
    let size = Point { x: grid.pitch.x.min(grid.pitch.y), y: grid.pitch.x.min(grid.pitch.y) };
    let circle =
        |(place, &cell): (&Place, &Cell)| Place::new("", "", place.terrain, grid.spot(cell), size);
    let places: Vec<Place> = drawing.places.iter().zip(cells).map(circle).collect();
    let is_dry = |one: usize, other: usize| {
        let [one, other] = [&places[one], &places[other]];
        one.terrain.crosses_rivers()
            || other.terrain.crosses_rivers()
            || !is_parted(drawing, one.centre, other.centre)
    };
    let steps = |one: usize, other: usize| grid.mat.steps(cells[one], cells[other]);
    let next_door = |one| {
        let others = (0..cells.len()).filter(|&it| steps(one, it) == 1 && is_dry(one, it));
        others.map(PlaceId::new).collect()
    };
    let mut neighbours: Vec<Vec<PlaceId>> = (0..cells.len()).map(next_door).collect();
    if !grid.is_marked {
        let barriers = obstacles(&drawing.places, |it| {
            it.rank.is_a_landmark() && it.going == Going::Impassable
        });
        let way = |one: usize, other: usize| {
            let [a, b] = [one, other].map(|it| &drawing.places[it]);
            let is_clear = steps(one, other) <= LONGEST_LINK
                && is_dry(one, other)
                && !barriers.iter().any(|it| it.parts(a, b));
            is_clear.then(|| grid.distance(cells[one], cells[other]))
        };
        join_pockets(&drawing.places, &mut neighbours, way);
    }
    (neighbours, sight(&places))
}

/// The most cells apart that a pocket may be from the place that it is joined to.
const LONGEST_LINK: u32 = 4;

/// A strip between a river and the table's edge may be too narrow to hold a cell, which cuts off the
/// cells beyond it. So each such pocket is joined to the rest by the shortest `way` that there is.
fn join_pockets(
    places: &[Place],
    neighbours: &mut [Vec<PlaceId>],
    way: impl Fn(usize, usize) -> Option<u32>,
) {
    let is_walkable = |&it: &usize| places[it].going != Going::Impassable;
    let walkable = || (0..places.len()).filter(is_walkable);
    let mut reached = vec![false; places.len()];
    while let Some(first) = walkable().find(|&it| !reached[it]) {
        let (mut region, mut to_visit) = (Vec::new(), vec![first]);
        while let Some(place) = to_visit.pop() {
            if !std::mem::replace(&mut reached[place], true) {
                region.push(place);
                to_visit.extend(neighbours[place].iter().map(|it| it.index()).filter(is_walkable));
            }
            if to_visit.is_empty() {
                let outside = walkable().filter(|&it| !reached[it]);
                let links = outside.flat_map(|to| region.iter().map(move |&from| (from, to)));
                let links = links.filter_map(|(from, to)| Some((way(from, to)?, from, to)));
                if let Some((_, from, to)) = links.min() {
                    neighbours[from].push(PlaceId::new(to));
                    neighbours[to].push(PlaceId::new(from));
                    to_visit.push(to);
                }
            }
        }
    }
}

/// Whether a river runs between two points, which are in millimetres. It is nudged aside, so that it
/// runs through no cell's very centre.
pub(super) fn is_parted(drawing: &Drawing, one: Point, other: Point) -> bool {
    let nudged = |it: Point| {
        let Point { x, y } = it.in_millimetres();
        // Its ends stay on the table's edges.
        let nudge = |at: u16, by: u16| if at == 0 { 0 } else { at.saturating_add(by) };
        Point { x: nudge(x, 1), y: nudge(y, 3) }
    };
    let mut reaches = drawing.rivers.iter().flat_map(|river| river.windows(2));
    reaches.any(|it| cross((one, other), (nudged(it[0]), nudged(it[1]))))
}

/// Whether a place covers a point. An oval is taken to be no smaller than the `least`, so that
/// a wall is in every cell that it runs through.
pub(super) fn covers(place: &Place, point: Point, least: Point) -> bool {
    if !place.outline.is_empty() {
        return polygon(place).intersects(&coord(point));
    }
    let (width, depth) =
        (i64::from(place.size.x.max(least.x)), i64::from(place.size.y.max(least.y)));
    let (x, y) = from(place.centre, point);
    (2 * x * depth).pow(2) + (2 * y * width).pow(2) < (width * depth).pow(2)
}

/// Whether a place is inside the circle that has two others at the ends of its diameter.
fn lies_between(place: &Place, a: &Place, b: &Place) -> bool {
    dot(from(place.centre, a.centre), from(place.centre, b.centre)) < 0
}

/// A bridge or a ford is on both banks.
fn is_across_a_river(drawing: &Drawing, a: &Place, b: &Place) -> bool {
    let mut reaches = drawing.rivers.iter().flat_map(|river| river.windows(2));
    !a.terrain.crosses_rivers()
        && !b.terrain.crosses_rivers()
        && reaches.any(|it| cross((a.centre, b.centre), (it[0], it[1])))
}

/// Two places see each other unless the line between them passes through something tall. From a
/// hill, only another hill is tall enough.
pub(super) fn sight(places: &[Place]) -> Vec<PlaceSet> {
    let tall = obstacles(places, |place| place.terrain.height() > 0);
    let seen = relate(places, |a, b| {
        let eye = u8::from(a.terrain.is_hill() || b.terrain.is_hill());
        !tall.iter().any(|it| it.place.terrain.height() > eye && it.parts(a, b))
    });
    seen.into_iter().map(PlaceSet::from_iter).collect()
}

/// A place that may be in the way of two others.
struct Obstacle<'a> {
    place: &'a Place,
    outline: Option<Polygon<i64>>,
}

fn obstacles(places: &[Place], fits: impl Fn(&Place) -> bool) -> Vec<Obstacle<'_>> {
    let obstacle = |place| Obstacle {
        place,
        outline: Some(place).filter(|it| !it.outline.is_empty()).map(polygon),
    };
    places.iter().filter(|place| fits(place)).map(obstacle).collect()
}

fn polygon(place: &Place) -> Polygon<i64> {
    Polygon::new(place.outline.iter().copied().map(coord).collect(), vec![])
}

impl Obstacle<'_> {
    fn parts(&self, a: &Place, b: &Place) -> bool {
        let is_an_end = std::ptr::eq(self.place, a) || std::ptr::eq(self.place, b);
        !is_an_end
            && match &self.outline {
                Some(outline) => outline.intersects(&Line::new(coord(a.centre), coord(b.centre))),
                None => passes_through(a.centre, b.centre, self.place),
            }
    }
}

fn coord(point: Point) -> Coord<i64> {
    Coord { x: point.x.into(), y: point.y.into() }
}

/// For each place, the others that stand in a symmetric relation to it.
pub(super) fn relate(
    places: &[Place],
    related: impl Fn(&Place, &Place) -> bool,
) -> Vec<Vec<PlaceId>> {
    let mut others = vec![Vec::new(); places.len()];
    for (i, a) in places.iter().enumerate() {
        for (j, b) in places.iter().enumerate().skip(i + 1) {
            if related(a, b) {
                others[i].push(PlaceId::new(j));
                others[j].push(PlaceId::new(i));
            }
        }
    }
    others
}

type Vector = (i64, i64);

fn from(start: Point, end: Point) -> Vector {
    (i64::from(end.x) - i64::from(start.x), i64::from(end.y) - i64::from(start.y))
}

fn dot(a: Vector, b: Vector) -> i64 {
    a.0 * b.0 + a.1 * b.1
}

fn turn(a: Vector, b: Vector) -> i64 {
    a.0 * b.1 - a.1 * b.0
}

/// Whether two segments meet. One that only touches the other's end counts, so that a path cannot
/// slip through the joint between two reaches of a river.
fn cross(path: (Point, Point), reach: (Point, Point)) -> bool {
    let sides = |line: (Point, Point), ends: (Point, Point)| {
        let side = |point| turn(from(line.0, line.1), from(line.0, point)).signum();
        (side(ends.0), side(ends.1))
    };
    let (banks, joints) = (sides(reach, path), sides(path, reach));
    banks.0 != banks.1 && joints.0 != joints.1
}

/// Whether the line from `a` to `b` passes through the oval of a place that lies between them.
fn passes_through(a: Point, b: Point, place: &Place) -> bool {
    // Stretched like this, the oval is a circle whose radius is its width times its depth.
    let (width, depth) = (i64::from(place.size.x), i64::from(place.size.y));
    let stretch = |(x, y): Vector| (2 * x * depth, 2 * y * width);
    let (line, offset) = (stretch(from(a, b)), stretch(from(a, place.centre)));
    let (along, length) = (dot(line, offset), dot(line, line));
    let (aside, radius) = (i128::from(turn(line, offset)), i128::from(width * depth));
    0 < along && along < length && aside * aside < radius * radius * i128::from(length)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ground::Ground;
    use crate::ground::Terrain::{self, *};

    /// Three places in a line up the table, with a river between the first two if asked.
    fn line(terrains: [Terrain; 3], river: bool) -> (Ground, [PlaceId; 3]) {
        let place =
            |(terrain, y)| Place::new("", "", terrain, Point { x: 60, y }, Point { x: 20, y: 10 });
        let course = [0, 60, 120].map(|x| Point { x, y: 40 }).to_vec();
        let ground = Ground::drawn(Drawing {
            size: Point { x: 120, y: 120 },
            places: terrains.into_iter().zip([20, 60, 100]).map(place).collect(),
            rivers: if river { vec![course] } else { Vec::new() },
            roads: Vec::new(),
        });
        (ground, [0, 1, 2].map(PlaceId::new))
    }

    #[test]
    fn a_place_between_two_others_parts_them() {
        let (ground, [near, middle, far]) = line([Open; 3], false);
        assert_eq!(ground.neighbours(near), [middle]);
        assert_eq!(ground.neighbours(middle), [near, far]);
    }

    #[test]
    fn a_river_parts_neighbours_unless_one_is_a_crossing() {
        let (ground, [near, middle, _]) = line([Open; 3], true);
        assert_eq!(ground.neighbours(near), []);
        assert_eq!(line([Open, Ford, Open], true).0.neighbours(near), [middle]);
    }

    #[test]
    fn woods_hide_what_is_behind_them_except_from_a_hill() {
        let sees_past = |terrains| {
            let (ground, [near, middle, far]) = line(terrains, false);
            assert!(ground.sees(near, middle));
            assert_eq!(ground.sees(near, far), ground.sees(far, near));
            ground.sees(near, far)
        };
        assert!(sees_past([Open, Wall, Open]));
        assert!(!sees_past([Open, Wood, Open]));
        assert!(!sees_past([Open, Hedge, Open]));
        assert!(sees_past([Hill, Wood, Open]));
        assert!(!sees_past([Hill, Hill, Open]));
    }

    #[test]
    fn a_line_that_misses_the_oval_is_clear() {
        let wood = Place::new("", "", Wood, Point { x: 60, y: 60 }, Point { x: 20, y: 10 });
        let up = |x| passes_through(Point { x, y: 0 }, Point { x, y: 120 }, &wood);
        let across = |y| passes_through(Point { x: 0, y }, Point { x: 120, y }, &wood);
        assert_eq!([up(69), up(71), across(64), across(66)], [true, false, true, false]);
    }
}
