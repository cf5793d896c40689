//! Gives each of a quarter's area items a size, a shape and a spot of its own.

use super::Scale;
use super::plane::{Frame, LayoutDice, Mm, UNIT, along, mm};
use crate::ground::{Going, Point};
use crate::setup::Item;

const CORNERS: i64 = 12;
const USUAL_PIECE: i64 = 450;
const TRIES: usize = 24;

/// An item's outline lies within `radius` of the line through its middle.
#[derive(Clone, Debug)]
pub struct Area {
    pub item: Item,
    pub centre: Mm,
    /// From its centre to one end of that line.
    arm: Mm,
    radius: i64,
    pub outline: Vec<Point>,
}

impl Area {
    /// How far outside it a point is, or less than 0 for one inside.
    pub fn gap_to(&self, point: Mm) -> i64 {
        point.to_segment(self.centre - self.arm, self.centre + self.arm) - self.radius
    }

    fn gap_from(&self, other: &Area) -> i64 {
        let spine = [other.centre - other.arm, other.centre + other.arm];
        let gaps = along(&spine, 8).chain([spine[1]]).map(|point| self.gap_to(point));
        gaps.min().unwrap_or(0) - other.radius
    }

    pub fn move_to(&mut self, centre: Mm) {
        let by = centre - std::mem::replace(&mut self.centre, centre);
        self.outline.iter_mut().for_each(|corner| *corner = (Mm::of(*corner) + by).point());
    }

    /// An uneven oval.
    fn draw(&mut self, heading: Mm, dice: &mut LayoutDice) {
        let (length, mut last) = (self.arm.length() + self.radius, 90);
        let corner = |corner| {
            // Each corner keeps near the last, or the outline would be a star.
            last = (last + dice.between(-15, 15)).clamp(76, 100);
            let way = Mm::direction(corner * 24 / CORNERS);
            let offset = mm(way.x * length, way.y * self.radius).share(last, 100 * UNIT);
            (self.centre + offset.turned(heading)).point()
        };
        self.outline = (0..CORNERS).map(corner).collect();
        self.outline.dedup();
    }
}

/// `items` are all that the quarter holds, since rivers and roads need room too.
pub fn place(items: &[Item], frame: Frame, scale: Scale, dice: &mut LayoutDice) -> Vec<Area> {
    let share = [245, 205, 172][items.len().clamp(1, 3) - 1];
    let wanted = items.iter().filter(|item| item.terrain().is_some());
    // Each failure makes them all a little smaller, so it cannot fail for long.
    let attempt = |smaller: i64| {
        // Model terrain is not made much bigger for a bigger table.
        let piece = scale.piece.min(USUAL_PIECE) + (scale.piece - USUAL_PIECE).max(0) / 3;
        let radius = piece * share / UNIT * (100 - 3 * smaller) / 100;
        let mut areas = Vec::new();
        for &item in wanted.clone() {
            let area = fit(item, radius, &areas, frame, scale, dice)?;
            areas.push(area);
        }
        Some(areas)
    };
    (0..30).find_map(attempt).unwrap_or_default()
}

fn fit(
    item: Item,
    usual: i64,
    others: &[Area],
    frame: Frame,
    scale: Scale,
    dice: &mut LayoutDice,
) -> Option<Area> {
    let (girth, reach) = match item {
        Item::Cliff => (62, dice.between(75, 95)),
        Item::Chasm => (34, dice.between(90, 110)),
        Item::Gate => (72, 0),
        Item::Wizard | Item::Mountain => (100, dice.between(0, 20)),
        Item::Village | Item::Lake => (dice.between(80, 92), dice.between(15, 40)),
        _ => (dice.between(86, 106), dice.between(15, 60)),
    };
    // Rounding to centimetres can move its centre and its outline by half of one each.
    let (radius, margin) = ((usual * girth / 100).max(12), (scale.piece / 18).max(12));
    let heading = Mm::direction(dice.between(0, 11));
    let arm = heading.share(usual * reach / 100, UNIT);
    let inset = mm(arm.x.abs() + radius + margin, arm.y.abs() + radius + margin);
    let room = Frame { low: frame.low + inset, high: frame.high - inset };
    let is_clear = |area: &Area| {
        room.depth_of(area.centre) >= -5
            && others.iter().all(|it| {
                it.gap_from(area) >= 2 * margin && (it.centre - area.centre).length() >= scale.apart
            })
    };
    let at = |centre: Mm| Area { item, centre: centre.snapped(), arm, radius, outline: Vec::new() };
    let spots = (0..TRIES).map(|_| at(dice.within(room))).filter(is_clear);
    // Terrain matters most where the armies meet, and what cannot be crossed must leave them room.
    let choices = if item.going() == Going::Impassable { 5 } else { 2 };
    let middle = scale.model.share(1, 2);
    let mut area = spots.take(choices).min_by_key(|it| (it.centre - middle).length())?;
    area.draw(heading, dice);
    Some(area)
}
