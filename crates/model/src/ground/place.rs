//! Places, which are all that the rules know of a table.

use super::{Cover, Going, Mobility, Terrain};
use serde::{Deserialize, Serialize};

/// The most places a table may have.
pub const MOST_PLACES: usize = 500;

/// Centimetres from the player's left-hand corner: `x` to the right, `y` toward the enemy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: u16,
    pub y: u16,
}

impl Point {
    /// The distance in whole centimetres, rounded down.
    pub fn distance(self, other: Point) -> u32 {
        let (across, up) =
            (u64::from(self.x.abs_diff(other.x)), u64::from(self.y.abs_diff(other.y)));
        (across * across + up * up).isqrt() as u32
    }

    pub(super) fn in_millimetres(self) -> Point {
        Point { x: self.x.saturating_mul(10), y: self.y.saturating_mul(10) }
    }

    /// Whether, seen from here, two points lie so far apart or more.
    pub fn sees_apart(self, one: Point, other: Point, by: Angle) -> bool {
        let offset = |to: Point| {
            (i128::from(to.x) - i128::from(self.x), i128::from(to.y) - i128::from(self.y))
        };
        let dot = |a: (i128, i128), b: (i128, i128)| a.0 * b.0 + a.1 * b.1;
        let (a, b) = (offset(one), offset(other));
        let (along, lengths) = (dot(a, b), dot(a, a) * dot(b, b));
        lengths > 0 && (along <= 0 || (by as i128).pow(2) * along * along <= lengths)
    }
}

/// Each is the reciprocal of its cosine.
#[derive(Clone, Copy, Debug)]
pub enum Angle {
    Sixty = 2,
    /// It is 84 degrees, so that rounding never makes a right angle less.
    Right = 10,
}

/// A wood, a village, a stretch of wall, a patch of open ground.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// As it reads in the middle of a sentence: "the Orchard".
    pub name: String,
    /// Stands for it in the ids of choices.
    pub key: String,
    pub terrain: Terrain,
    pub centre: Point,
    /// The width and depth of its outline or, if it has none, of the oval that it fills.
    pub size: Point,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub outline: Vec<Point>,
    pub cover: Cover,
    pub going: Going,
    pub frontage: u16,
    #[serde(default, skip_serializing_if = "Rank::is_a_landmark")]
    pub rank: Rank,
}

/// Whether a place is something on the table, or only a part of the ground as Foeman divides it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rank {
    #[default]
    Landmark,
    PartOf(PlaceId),
    /// Open ground.
    Spot,
}

impl Rank {
    pub fn is_a_landmark(&self) -> bool {
        *self == Rank::Landmark
    }
}

impl Place {
    /// A place with the cover, going and frontage that are usual for its terrain.
    pub fn new(name: &str, key: &str, terrain: Terrain, centre: Point, size: Point) -> Place {
        let (cover, going, frontage) = (terrain.cover(), terrain.going(), terrain.frontage());
        let (name, key, outline) = (name.into(), key.into(), Vec::new());
        Place {
            name,
            key,
            terrain,
            centre,
            size,
            outline,
            cover,
            going,
            frontage,
            rank: Rank::Landmark,
        }
    }

    #[inline]
    pub fn admits(&self, mobility: Mobility) -> bool {
        match mobility {
            Mobility::Foot => self.going != Going::Impassable,
            Mobility::Vehicle => self.going == Going::Good,
            Mobility::Troops { barred, .. } => {
                self.going != Going::Impassable && !barred.has(self.terrain)
            }
        }
    }

    pub fn outlined(self, outline: Vec<Point>) -> Place {
        let span = |part: fn(&Point) -> u16| {
            let parts = outline.iter().map(part);
            parts.clone().max().unwrap_or(0) - parts.min().unwrap_or(0)
        };
        Place { size: Point { x: span(|it| it.x), y: span(|it| it.y) }, outline, ..self }
    }
}

foeman_base::id!(PlaceId = "#place");

/// A set of places, one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlaceSet([u32; MOST_PLACES.div_ceil(32)]);

impl PlaceSet {
    #[inline]
    pub fn insert(&mut self, place: PlaceId) {
        self.0[Self::word(place)] |= 1 << (place.index() % 32);
    }

    #[inline]
    pub fn contains(&self, place: PlaceId) -> bool {
        self.0[Self::word(place)] & (1 << (place.index() % 32)) != 0
    }

    /// No place is past the last word. Taking the remainder spares a check that it is not.
    #[inline]
    fn word(place: PlaceId) -> usize {
        place.index() / 32 % MOST_PLACES.div_ceil(32)
    }

    pub fn iter(&self) -> impl Iterator<Item = PlaceId> + use<> {
        let (mut left, mut word) = (self.0, 0);
        std::iter::from_fn(move || {
            while *left.get(word)? == 0 {
                word += 1;
            }
            let lowest = left[word].trailing_zeros();
            left[word] &= !(1 << lowest);
            Some(PlaceId::new(32 * word + lowest as usize))
        })
    }
}

impl std::ops::BitOrAssign<&PlaceSet> for PlaceSet {
    fn bitor_assign(&mut self, other: &PlaceSet) {
        self.0.iter_mut().zip(other.0).for_each(|(ours, theirs)| *ours |= theirs);
    }
}

impl FromIterator<PlaceId> for PlaceSet {
    fn from_iter<I: IntoIterator<Item = PlaceId>>(places: I) -> PlaceSet {
        let mut set = PlaceSet::default();
        places.into_iter().for_each(|place| set.insert(place));
        set
    }
}
