//! A player's table with true coordinates, on which words are all that there is to go by.
//!
//! It knows where the terrain stands and what it is called, and nothing of Foeman's places.

use foeman_engine::ground::{Ground, Place, Point};

/// Centimetres from the player's left-hand corner.
pub type Xy = [f64; 2];

pub fn xy(point: Point) -> Xy {
    [point.x.into(), point.y.into()]
}

pub fn minus(one: Xy, other: Xy) -> Xy {
    [one[0] - other[0], one[1] - other[1]]
}

pub fn plus(one: Xy, other: Xy) -> Xy {
    [one[0] + other[0], one[1] + other[1]]
}

pub fn length(way: Xy) -> f64 {
    way[0].hypot(way[1])
}

pub fn stretched(way: Xy, to: f64) -> Xy {
    way.map(|it| it * to / length(way).max(0.001))
}

pub struct Cloth {
    size: Xy,
    /// What can be seen, with the longest name first.
    things: Vec<Place>,
}

impl Cloth {
    pub fn of(ground: &Ground) -> Cloth {
        let mut things: Vec<Place> = ground.drawing().landmarks().cloned().collect();
        things.sort_by_key(|it| std::cmp::Reverse(it.name.len()));
        Cloth { size: xy(ground.drawing().size), things }
    }

    /// Where figures go that are to be put "8 in beyond the Mill", "in the Orchard" and so on.
    pub fn find(&self, words: &str) -> Xy {
        let words = words.trim_start_matches("at a spot ");
        if let Some((depth, width)) = words.split_once(" edge and ") {
            let from = |words: &str, far: &str, side: f64| match words.contains(far) {
                true => side - measured(words).0,
                false => measured(words).0,
            };
            return [from(width, "right", self.size[0]), from(depth, "far", self.size[1])];
        }
        let (thing, before) = self.thing_in(words);
        let has = |word| f64::from(before.split(' ').any(|it| it == word));
        let way =
            [has("right") - has("left"), has("beyond") + has("far") - has("short") - has("near")];
        let rim = stretched(way, 1.0);
        let rim = [rim[0] * f64::from(thing.size.x) / 2.0, rim[1] * f64::from(thing.size.y) / 2.0];
        let out = match before.split(' ').next() {
            Some("just") => rim,
            Some(number) if number.parse::<u32>().is_ok() => {
                plus(rim, stretched(way, measured(before).0))
            }
            _ => rim.map(|it| it * 0.75),
        };
        plus(xy(thing.centre), out)
    }

    /// Each straight stretch of an order such as "Advance 6 in toward the Mill", for figures that begin at a point.
    pub fn follow(&self, order: &str, mut at: Xy) -> Vec<Xy> {
        let way = order.split_once(' ').unwrap().1;
        let stretch = |words: &str| {
            let (distance, rest) = measured(words);
            let shift = stretched(minus(self.aim(rest, at), at), distance);
            at = plus(at, shift);
            shift
        };
        way.split(", then ").take_while(|it| !it.starts_with("fire")).map(stretch).collect()
    }

    fn aim(&self, words: &str, from: Xy) -> Xy {
        let words = words.split(", ending ").next().unwrap().split(", keeping ").next().unwrap();
        let edges = [
            ("your edge", 1, 0.0),
            ("the far edge", 1, 1.0),
            ("the left edge", 0, 0.0),
            ("the right edge", 0, 1.0),
        ];
        if let Some((_, axis, end)) = edges.into_iter().find(|it| words.contains(it.0)) {
            let (mut point, whole) = (from, self.size[1 - axis]);
            point[axis] = end * self.size[axis];
            if let Some((_, along)) = words.split_once(" edge, ") {
                let is_from_the_start = along.contains("left end") || along.contains("near end");
                point[1 - axis] =
                    if is_from_the_start { measured(along).0 } else { whole - measured(along).0 };
            } else if words.contains("middle") {
                point[1 - axis] = whole / 2.0;
            }
            return point;
        }
        if words.ends_with(" corner") {
            return [
                self.size[0] * f64::from(words.contains("right")),
                self.size[1] * f64::from(words.contains("far")),
            ];
        }
        xy(self.thing_in(words).0.centre)
    }

    /// The piece of terrain that some words end with, and the words before it.
    fn thing_in<'w>(&self, words: &'w str) -> (&Place, &'w str) {
        let found = self.things.iter().find_map(|it| Some((it, words.strip_suffix(&it.name)?)));
        found.unwrap_or_else(|| panic!("“{words}” names nothing that is on the table"))
    }
}

/// The centimetres that some words begin with, and the rest of them.
fn measured(words: &str) -> (f64, &str) {
    let (number, rest) = words.split_once(' ').unwrap();
    let number: f64 = number.parse().unwrap_or_else(|_| panic!("“{words}” gives no distance"));
    match rest.strip_prefix("cm") {
        Some(rest) => (number, rest),
        None => (number * 2.54, rest.strip_prefix("in").unwrap()),
    }
}
