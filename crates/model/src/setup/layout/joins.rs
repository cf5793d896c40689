//! Where a river or a road passes from one quarter into the next.

use super::plane::{Frame, LayoutDice, Mm, mm};
use crate::setup::Item;
use crate::setup::Quarter::{self, *};

/// The four borders, each with the direction from its first quarter into its second.
const BORDERS: [(Quarter, Quarter, i64); 4] = [
    (NorthWest, NorthEast, 0),
    (SouthEast, NorthEast, 6),
    (SouthWest, SouthEast, 0),
    (SouthWest, NorthWest, 6),
];

/// A point that a course must pass, and the direction in which it goes on from there.
#[derive(Clone, Copy, Debug)]
pub struct Waypoint {
    pub at: Mm,
    pub heading: Mm,
}

impl Waypoint {
    pub fn reversed(self) -> Waypoint {
        Waypoint { heading: self.heading * -1, ..self }
    }
}

/// For each quarter, where its neighbours' rivers or roads come into it.
pub type Joins = [Vec<Waypoint>; 4];

/// Those of the rivers, and those of the roads. A join's spot does not depend on what the quarters
/// hold, so it stays put when another quarter is thrown again.
pub fn find(quarters: &[Vec<Item>; 4], table: Mm, dice: &mut LayoutDice) -> [Joins; 2] {
    let mut joins: [Joins; 2] = Default::default();
    let has = |quarter: Quarter, kind: usize| {
        let kinds: &[Item] = [&[Item::River, Item::Lake][..], &[Item::Road]][kind];
        quarters[quarter as usize].iter().any(|item| kinds.contains(item))
    };
    // Four joins would make a ring that came from nowhere, so one border is left without.
    let unjoined = [dice.index(4), dice.index(4)];
    let middle = Frame::quarter(table, SouthWest).high;
    for (border, (from, to, step)) in BORDERS.into_iter().enumerate() {
        let mut shares = [dice.between(22, 34), dice.between(52, 64)];
        shares.rotate_left(dice.index(2));
        let outward = match (step, from.is_north(), from.is_east()) {
            (0, true, _) => mm(0, table.y - middle.y),
            (0, false, _) => mm(0, -middle.y),
            (_, _, true) => mm(table.x - middle.x, 0),
            (_, _, false) => mm(-middle.x, 0),
        };
        for (kind, share) in shares.into_iter().enumerate() {
            let heading = Mm::direction(step + dice.between(-1, 1));
            let join = Waypoint { at: (middle + outward.share(share, 100)).snapped(), heading };
            let is_ring = BORDERS.iter().all(|it| has(it.0, kind) && has(it.1, kind));
            if has(from, kind) && has(to, kind) && !(is_ring && unjoined[kind] == border) {
                joins[kind][to as usize].push(join);
                joins[kind][from as usize].push(join.reversed());
            }
        }
    }
    joins
}
