//! S1 to S4, S6 and S10, and the sizes and collections that a player types.

use foeman_engine::ground::Point;
use foeman_engine::procedure::Procedure;
use foeman_engine::setup::{Collection, Edge, Item, Measure, Recipe, Size};

fn procedure(name: &str, settings: &[(&str, &str)]) -> Procedure {
    let settings: Vec<_> = settings.iter().map(|&(key, it)| (key.into(), it.into())).collect();
    Procedure::find(name, &settings).unwrap()
}

#[test]
fn s1_to_s4_a_quarter_reads_its_own_column() {
    let quarter = |dice: &[u16]| procedure("quarter", &[]).roll_given(dice).unwrap().outcome;
    let singles = [1, 2, 3, 4, 5, 6].map(|face| quarter(&[3, 5, face]));
    assert_eq!(singles, ["river", "low-hill", "wood", "road", "village", "wood"]);
    let unusual = [1, 2, 3, 4, 5, 6].map(|face| quarter(&[1, 6, face]));
    assert_eq!(unusual, ["cliff", "swamp", "lake", "mountain", "man-eating-plants", "chasm"]);
    let pairs = [[4, 1, 2], [5, 3, 4], [4, 5, 6]].map(|dice| quarter(&dice));
    assert_eq!(pairs, ["road+steep-hill", "river+village", "marsh+wood"]);
    assert_eq!(
        [quarter(&[6, 1, 2, 3]), quarter(&[6, 4, 5, 6])],
        ["low-hill+marsh+river", "low-hill+road+wood"]
    );
}

#[test]
fn the_wizard_and_the_gate_share_the_plants_result() {
    let hazards = |settings| {
        let odds = procedure("quarter", settings).odds().chances;
        ["man-eating-plants", "wizard", "gate"]
            .map(|it| odds.get(it).map_or("0".into(), |it| it.to_string()))
    };
    assert_eq!(hazards(&[]), ["1/72", "0", "0"]);
    assert_eq!(hazards(&[("gate", "true")]), ["1/144", "0", "1/144"]);
    assert_eq!(hazards(&[("gate", "true"), ("wizard", "true")]), ["1/216"; 3]);
}

#[test]
fn s10_the_edges_go_clockwise_from_the_north() {
    let edges =
        [1, 2, 3, 4].map(|face| procedure("edge", &[]).roll_given(&[face]).unwrap().outcome);
    assert_eq!(edges, ["north", "east", "south", "west"]);
}

#[test]
fn s6_a_swap_is_told_and_never_takes_a_piece_that_the_dice_gave_another_quarter() {
    let given = [Item::Wood, Item::Wood, Item::Marsh, Item::Cliff].map(|item| Some(vec![item]));
    let collection = Collection::typed("a wood, 1 marsh, a road").unwrap();
    let recipe = Recipe { given, collection, ..Recipe::new(1, Size::typed("60").unwrap()) };
    let record = recipe.throw(Edge::South).unwrap().record;
    assert_eq!(record.quarters, [vec![Item::Wood], vec![Item::Road], vec![Item::Marsh], vec![]]);
    let told = [
        "You have no wood left for the north-east, so a road stands in.",
        "You have no cliff left for the south-east, so it is left out.",
    ];
    assert_eq!(record.remarks(true), told);
}

#[test]
fn s6_too_little_bad_going_is_warned_of_and_left() {
    let lacks = |items: [Item; 4]| {
        let given = items.map(|item| Some(vec![item]));
        let recipe = Recipe { given, ..Recipe::new(1, Size::typed("60").unwrap()) };
        recipe.throw(Edge::South).unwrap().record.lacks_bad_going()
    };
    assert!(lacks([Item::Wood, Item::LowHill, Item::Road, Item::Cliff]));
    assert!(!lacks([Item::Wood, Item::LowHill, Item::Road, Item::Village]));
}

#[test]
fn a_size_is_read_in_any_usual_unit() {
    let cm = |x, y| Size { centimetres: Point { x, y }, measure: Measure::Centimetres };
    let inches = |x, y| Size { measure: Measure::Inches, ..cm(x, y) };
    let cases = [
        ("60", cm(60, 60)),
        ("90X60", cm(90, 60)),
        ("120 cm × 90 cm", cm(120, 90)),
        ("1,8 by 1.2 m", cm(180, 120)),
        ("600mm square", cm(60, 60)),
        ("24\"", inches(61, 61)),
        ("72 x 48 in", inches(183, 122)),
        ("6'x4'", inches(183, 122)),
        ("2.5 x 2 feet", inches(76, 61)),
    ];
    for (typed, size) in cases {
        assert_eq!(Size::typed(typed), Ok(size), "{typed}");
        assert_eq!(Size::typed(&size.measure.area(size.centimetres)), Ok(size), "{typed}");
    }
    assert_eq!(["6x4", "24 x 36"].map(Size::typed), [Ok(inches(183, 122)), Ok(inches(61, 91))]);
    assert!(Size::typed("20 cm").unwrap_err().contains("from 30 to 1000 cm"));
    for typed in ["", "big", "60x60x60", "60 yards", "-60", "99999999999", "4000000000 m", "1,000"]
    {
        assert!(Size::typed(typed).is_err(), "{typed}");
    }
}

#[test]
fn a_collection_is_read_as_people_list_one() {
    let typed =
        Collection::typed("2 Woods, marshes x3; a steep hill and 1 hill\nany roads, Bridge (2)")
            .unwrap();
    let owned: Vec<_> = typed.counts().filter(|it| it.1 != Some(0)).collect();
    let expected = [
        ("wood", Some(2)),
        ("low-hill", Some(1)),
        ("steep-hill", Some(1)),
        ("marsh", Some(3)),
        ("road", None),
        ("bridge", Some(2)),
    ];
    assert_eq!(owned, expected);
    assert_eq!(Collection::typed(&typed.type_out()), Ok(typed));
    assert_eq!(Collection::typed(" "), Ok(Collection::default()));
    assert!(Collection::typed("2 wods").unwrap_err().contains("Did you mean “wood”?"));
}
