//! I7: finds the ambush points in a table's ground.

use crate::ground::{Cover, Going, Ground, Place, PlaceId, Point, Terrain};
use foeman_base::keyword::Keyword;
use foeman_base::labeller::Labeller;
use serde::{Deserialize, Serialize};

pub const MOST_POINTS: usize = 1000;

/// I7: nine inches, in centimetres.
pub const USUAL_LENGTH: u16 = 23;

/// A stretch of river is called this, and then the name of its place.
pub const BANK: &str = "the bank by ";

foeman_base::id!(PointId = "#point");

/// Somewhere that a team could hide.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AmbushPoint {
    /// As it reads in the middle of a sentence.
    pub name: String,
    /// Stands for it in the ids of choices.
    pub key: String,
    pub place: PlaceId,
    pub at: Point,
}

/// A table's cover and river banks, cut into lengths, and then those that are `named`. Bare sectors
/// with none named have one each, but for the row that the player starts in.
pub fn points_of(ground: &Ground, length: u16, named: &[(String, PlaceId)]) -> Vec<AmbushPoint> {
    let hides = |&place: &PlaceId| {
        let Place { cover, going, terrain, .. } = ground[place];
        cover != Cover::None && going != Going::Impassable && terrain != Terrain::Unknown
    };
    let mut points: Vec<_> =
        ground.landmarks().filter(hides).flat_map(|it| lengths(ground, it, length)).collect();
    points.extend(banks(ground, length));
    points.extend(named.iter().map(|(name, it)| (name.clone(), *it, ground[*it].centre)));
    if points.is_empty() && ground.is_bare() {
        let beyond = ground.places().filter(|&it| ground.sector(it).row() > 0);
        let name = |place| format!("the cover in {}", ground.sector(place).word());
        points.extend(beyond.map(|it| (name(it), it, ground[it].centre)));
    }
    let mut labeller = Labeller::default();
    let keyed =
        |(name, place, at): Found| AmbushPoint { key: labeller.key(&name), name, place, at };
    points.into_iter().map(keyed).collect()
}

type Found = (String, PlaceId, Point);

/// Buildings are one point each, however large.
fn lengths(ground: &Ground, id: PlaceId, length: u16) -> Vec<Found> {
    let (place @ Place { name, centre, size, .. }, table) = (&ground[id], ground.drawing().size);
    let is_built = matches!(place.terrain, Terrain::Village | Terrain::Building | Terrain::Ruin);
    let (is_across, whole) = (size.x >= size.y, size.x.max(size.y));
    let parts = if is_built { 1 } else { parts_of(whole.into(), length) };
    let ends = if is_across { ["left", "right"] } else { ["near", "far"] };
    let stretch = |part: u32| {
        let offset = (2 * part as i32 + 1 - parts as i32) * i32::from(whole) / (2 * parts as i32);
        let along =
            |middle: u16, most: u16| (i32::from(middle) + offset).clamp(0, most.into()) as u16;
        let at = match is_across {
            true => Point { x: along(centre.x, table.x), ..*centre },
            false => Point { y: along(centre.y, table.y), ..*centre },
        };
        let name = match (parts, part) {
            (1, _) => name.clone(),
            (_, 0) => format!("the {} end of {name}", ends[0]),
            _ if part + 1 == parts => format!("the {} end of {name}", ends[1]),
            (3, _) => format!("the middle of {name}"),
            _ => format!("stretch {} of {name}", part + 1),
        };
        (name, id, at)
    };
    (0..parts).map(stretch).collect()
}

fn parts_of(whole: u32, length: u16) -> u32 {
    let length = u32::from(length.max(1));
    ((whole + length / 2) / length).max(1)
}

/// Each length of bank belongs to the nearest place, and no place has two.
fn banks(ground: &Ground, length: u16) -> Vec<Found> {
    let mut banks: Vec<Found> = Vec::new();
    for river in &ground.drawing().rivers {
        let whole: u32 = river.windows(2).map(|reach| reach[0].distance(reach[1])).sum();
        let parts = parts_of(whole, length);
        for at in (0..parts).filter_map(|part| along(river, (2 * part + 1) * whole / (2 * parts))) {
            let is_new = |&place: &PlaceId| banks.iter().all(|bank| bank.1 != place);
            if let Some(place) = ground.nearest(at).filter(is_new) {
                banks.push((format!("{BANK}{}", ground[place].name), place, at));
            }
        }
    }
    banks
}

/// The point that lies some distance down a course.
fn along(course: &[Point], mut distance: u32) -> Option<Point> {
    for reach in course.windows(2) {
        let length = reach[0].distance(reach[1]);
        if distance < length {
            let between = |from: u16, to: u16| {
                ((u32::from(from) * (length - distance) + u32::from(to) * distance) / length) as u16
            };
            let (x, y) = (between(reach[0].x, reach[1].x), between(reach[0].y, reach[1].y));
            return Some(Point { x, y });
        }
        distance -= length;
    }
    None
}
