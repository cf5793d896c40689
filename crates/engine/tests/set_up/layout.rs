//! S5 and S6, for any seed, size and collection.

use foeman_engine::forces::Side;
use foeman_engine::ground::{Drawing, Going, Ground, Map, Mobility, Place, Point, Terrain};
use foeman_engine::keyword::Keyword;
use foeman_engine::setup::{
    Collection, Edge, Item, Measure, Quarter, Recipe, STRIPS, Size, Tables, Thrown,
};
use foeman_engine::umpire::Scripted;
use geo::{Coord, Intersects, Line, LineString, Polygon};
use proptest::prelude::*;
use proptest::sample::select;

fn recipe(seed: u64, (x, y): (u16, u16)) -> Recipe {
    Recipe::new(seed, Size { centimetres: Point { x, y }, measure: Measure::Centimetres })
}

fn sizes() -> impl Strategy<Value = (u16, u16)> {
    prop_oneof![
        3 => select(&[(60, 60), (61, 61), (90, 90), (120, 120), (183, 122), (244, 122)][..]),
        3 => (30..250_u16, 30..250_u16),
        1 => (30..=1000_u16, 30..=1000_u16),
        1 => select(&[(30, 30), (30, 1000), (1000, 30), (1000, 1000), (31, 33)][..]),
    ]
}

/// Any items that a quarter may hold, so that the rare ones are tried often.
fn quarters() -> impl Strategy<Value = Option<Vec<Item>>> {
    let (unusual, ordinary): (Vec<Item>, Vec<Item>) =
        Item::ALL.iter().partition(|it| it.is_unusual());
    prop_oneof![
        4 => Just(None),
        1 => select(unusual).prop_map(|item| Some(vec![item])),
        1 => prop::collection::vec(select(ordinary), 1..=3).prop_map(Some),
        1 => prop::collection::vec(select(&[Item::River, Item::Road][..]), 1..=3).prop_map(Some),
    ]
}

proptest! {
    #![proptest_config(crate::set_up::seeded())]

    #[test]
    fn s5_always_holds(
        seed: u64,
        size in sizes(),
        given in prop::array::uniform4(quarters()),
        seat in select(Edge::ALL),
    ) {
        let recipe = Recipe { given, ..recipe(seed, size) };
        let Thrown { record, drawing } = recipe.throw(Edge::South).unwrap();
        areas_are_those_thrown_and_keep_apart(&drawing, &record.quarters);
        for is_river in [true, false] {
            courses_are_those_thrown_and_lead_somewhere(&drawing, &record.quarters, is_river);
        }
        roads_take_in_villages_and_cross_at_crossings(&drawing, &record.quarters);
        both_armies_have_room_and_a_route(recipe.throw(seat).unwrap().drawing);
        // Nothing was changed to make it fit.
        for (index, dice) in record.dice.iter().enumerate() {
            let thrown = || recipe.tables.quarter(&mut Scripted::new(dice.clone())).unwrap();
            prop_assert_eq!(&record.quarters[index], &recipe.given[index].clone().unwrap_or_else(thrown));
        }
    }

    #[test]
    fn s6_pieces_never_exceed_the_collection(
        seed: u64,
        owned in prop::collection::vec(0..3_usize, Item::ALL.len() + 1),
        again in prop::collection::vec(select(Quarter::ALL), 0..4),
    ) {
        let words = Item::ALL.iter().map(|item| item.word()).chain(["bridge"]);
        let typed: Vec<String> = words.zip(&owned).map(|(word, count)| format!("{count} {word}")).collect();
        let collection = Collection::typed(&typed.join(", ")).unwrap();
        let Thrown { record, drawing } = Recipe { collection, again, ..recipe(seed, (60, 60)) }.throw(Edge::South).unwrap();
        areas_are_those_thrown_and_keep_apart(&drawing, &record.quarters);
        for (item, &owned) in Item::ALL.iter().zip(&owned) {
            prop_assert!(record.quarters.iter().flatten().filter(|&it| it == item).count() <= owned);
        }
        let bridges = drawing.places.iter().filter(|it| it.terrain == Terrain::Bridge);
        prop_assert!(bridges.count() <= owned[Item::ALL.len()]);
        // Undoing the swaps that it tells of gives what the dice did.
        for (index, dice) in record.dice.iter().enumerate() {
            let mut thrown = Tables::default().quarter(&mut Scripted::new(dice.clone())).unwrap();
            let mut laid = record.quarters[index].clone();
            for swap in record.swaps.iter().filter(|swap| swap.quarter as usize == index) {
                laid.push(swap.thrown);
                thrown.extend(swap.instead);
            }
            thrown.sort();
            laid.sort();
            prop_assert_eq!(laid, thrown);
        }
    }
}

#[test]
fn s6_a_kept_quarter_keeps_its_items_and_nearly_always_its_look() {
    let (mut changed, mut moved) = (0, 0);
    for seed in 0..60 {
        let before = recipe(seed, (60, 60)).throw(Edge::South).unwrap();
        let again = vec![Quarter::SouthEast];
        let after = Recipe { again, ..recipe(seed, (60, 60)) }.throw(Edge::South).unwrap();
        assert_eq!(before.record.quarters[..3], after.record.quarters[..3]);
        changed += usize::from(before.record.quarters[3] != after.record.quarters[3]);
        let kept = |it: &Thrown| -> Vec<Place> {
            let is_kept =
                |place: &&Place| !is_in(Quarter::SouthEast, place.centre, it.drawing.size);
            areas(&it.drawing).filter(is_kept).cloned().collect()
        };
        moved += usize::from(kept(&before) != kept(&after));
    }
    assert!(changed > 50 && moved <= 3, "{changed} changed, and {moved} moved");
}

#[test]
fn the_table_is_turned_to_the_seat() {
    let given = [Item::Mountain, Item::Road, Item::Road, Item::Road].map(|item| Some(vec![item]));
    let north_west = |seat| {
        let drawing =
            Recipe { given: given.clone(), ..recipe(1, (120, 80)) }.throw(seat).unwrap().drawing;
        let (at, size) = (areas(&drawing).next().unwrap().centre, drawing.size);
        (
            size.x,
            if at.y > size.y / 2 { "far" } else { "near" },
            if at.x > size.x / 2 { "right" } else { "left" },
        )
    };
    let expected =
        [(120, "near", "right"), (80, "far", "right"), (120, "far", "left"), (80, "near", "left")];
    assert_eq!([Edge::North, Edge::East, Edge::South, Edge::West].map(north_west), expected);
}

#[test]
fn each_item_has_its_going() {
    use {Going::*, Item::*};
    let kinds = [
        (Good, &[LowHill][..]),
        (Bad, &[Wood, Marsh, Swamp, Village, SteepHill]),
        (Impassable, &[Cliff, Lake, Mountain, Chasm]),
    ];
    for (going, &item) in
        kinds.iter().flat_map(|(going, items)| items.iter().map(move |it| (*going, it)))
    {
        let given = [item, Road, Road, Road].map(|item| Some(vec![item]));
        let drawing = Recipe { given, ..recipe(1, (60, 60)) }.throw(Edge::South).unwrap().drawing;
        assert_eq!(areas(&drawing).next().unwrap().going, going, "{item:?}");
    }
}

fn areas(drawing: &Drawing) -> impl Iterator<Item = &Place> + Clone {
    drawing.places.iter().filter(|place| !place.outline.is_empty())
}

fn coord(point: Point) -> Coord<i64> {
    Coord { x: point.x.into(), y: point.y.into() }
}

fn line(points: &[Point]) -> LineString<i64> {
    points.iter().copied().map(coord).collect()
}

fn polygon(place: &Place) -> Polygon<i64> {
    Polygon::new(line(&place.outline), vec![])
}

/// A point on a border between quarters is in neither.
fn is_in(quarter: Quarter, at: Point, table: Point) -> bool {
    let side =
        |is_far: bool, at: u16, whole: u16| if is_far { at > whole / 2 } else { at < whole / 2 };
    side(quarter.is_east(), at.x, table.x) && side(quarter.is_north(), at.y, table.y)
}

fn areas_are_those_thrown_and_keep_apart(drawing: &Drawing, quarters: &[Vec<Item>; 4]) {
    for (&quarter, items) in Quarter::ALL.iter().zip(quarters) {
        let here = areas(drawing).filter(|it| is_in(quarter, it.centre, drawing.size));
        let wanted: Vec<Terrain> = items.iter().filter_map(|item| item.terrain()).collect();
        assert_eq!(here.clone().map(|it| it.terrain).collect::<Vec<_>>(), wanted);
        for &corner in here.flat_map(|it| &it.outline) {
            assert!(
                is_in(quarter, corner, drawing.size)
                    && corner.x <= drawing.size.x
                    && corner.y <= drawing.size.y
            );
        }
    }
    for (index, one) in areas(drawing).enumerate() {
        assert!(areas(drawing).take(index).all(|other| !polygon(one).intersects(&polygon(other))));
    }
}

fn courses_are_those_thrown_and_lead_somewhere(
    drawing: &Drawing,
    quarters: &[Vec<Item>; 4],
    is_river: bool,
) {
    let (courses, size) = (if is_river { &drawing.rivers } else { &drawing.roads }, drawing.size);
    let kinds: &[Item] = if is_river { &[Item::River, Item::Lake] } else { &[Item::Road] };
    let is_fork = |end: &Point| courses.iter().any(|it| it[1..it.len() - 1].contains(end));
    let ends = courses.iter().flat_map(|course| [course[0], course[course.len() - 1]]);
    for end in ends.clone() {
        let at_edge = end.x == 0 || end.y == 0 || end.x == size.x || end.y == size.y;
        let in_lake = areas(drawing).any(|it| it.terrain == Terrain::Lake && it.centre == end);
        assert!(at_edge || is_fork(&end) || (is_river && in_lake), "{end:?}");
    }
    let runs_in = |course: &Vec<Point>, quarter| course.iter().any(|&at| is_in(quarter, at, size));
    for (&quarter, items) in Quarter::ALL.iter().zip(quarters) {
        let trunks = usize::from(courses.iter().any(|course| runs_in(course, quarter)));
        let forks = ends.clone().filter(|end| is_fork(end) && is_in(quarter, *end, size)).count();
        assert_eq!(trunks + forks, items.iter().filter(|item| kinds.contains(item)).count());
    }
    for [one, other] in [[0, 1], [2, 3], [0, 2], [1, 3]].map(|pair| pair.map(|it| Quarter::ALL[it]))
    {
        let has = |quarter| courses.iter().any(|course| runs_in(course, quarter));
        let joined = courses.iter().any(|course| runs_in(course, one) && runs_in(course, other));
        assert_eq!(joined, has(one) && has(other), "{one:?} and {other:?}");
    }
    let absurd = |it: &&Place| match it.terrain {
        Terrain::Hill | Terrain::Village => is_river,
        Terrain::Marsh => !is_river,
        Terrain::Lake | Terrain::Wood => false,
        _ => true,
    };
    for place in areas(drawing).filter(absurd) {
        assert!(courses.iter().all(|course| !line(course).intersects(&coord(place.centre))));
    }
}

fn roads_take_in_villages_and_cross_at_crossings(drawing: &Drawing, quarters: &[Vec<Item>; 4]) {
    for (&quarter, _) in Quarter::ALL.iter().zip(quarters).filter(|it| it.1.contains(&Item::Road)) {
        let here = areas(drawing).filter(|it| is_in(quarter, it.centre, drawing.size));
        for village in here.filter(|it| it.terrain == Terrain::Village) {
            assert!(drawing.roads.iter().any(|road| road.contains(&village.centre)));
        }
    }
    let stretches = |lines: &[Vec<Point>]| -> Vec<Line<i64>> {
        lines.iter().flat_map(|it| line(it).lines().collect::<Vec<_>>()).collect()
    };
    for river in stretches(&drawing.rivers) {
        for road in stretches(&drawing.roads).iter().filter(|road| road.intersects(&river)) {
            let is_there = |place: &&Place| {
                let (at, by) = (coord(place.centre), Coord { x: 1, y: 1 });
                let near = geo::Rect::new(at - by, at + by).to_polygon();
                near.intersects(&river) && near.intersects(road)
            };
            assert!(drawing.places.iter().filter(is_there).any(|it| it.terrain.crosses_rivers()));
        }
    }
}

fn both_armies_have_room_and_a_route(drawing: Drawing) {
    let ground = Ground::thrown(drawing);
    assert!((25..=50).contains(&ground.count()), "{} places", ground.count());
    let mut names: Vec<_> = ground.places().map(|place| &ground[place].name).collect();
    names.sort();
    assert!(names.windows(2).all(|pair| pair[0] != pair[1]));
    let starts = Side::ALL.iter().flat_map(|&side| STRIPS.map(|strip| (side, strip)));
    let starts: Vec<_> =
        starts.map(|(side, strip)| (side, strip, ground.strip_places(side, strip)[0])).collect();
    let moves = Map { ground: &ground, lessons: &[] }.moves_to(starts[0].2, Mobility::Foot);
    for (side, strip, place) in starts {
        let (y, depth) = (ground[place].centre.y, ground.drawing().size.y);
        assert!(4 * if side == Side::Player { y } else { depth - y } <= depth);
        assert_eq!(ground.strip(side, place), strip);
        assert!(!ground[place].terrain.is_hazard());
    }
    for place in ground.places().filter(|&it| ground[it].going != Going::Impassable) {
        assert!(moves[place.index()].is_some(), "{} is cut off", ground[place].name);
    }
}
