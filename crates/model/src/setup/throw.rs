//! Throws a whole table: its quarters, any that are thrown again, and the ground that they make.

use super::{
    ByHand, Collection, Country, Dice, Edge, Item, Measure, Quarter, Size, Swap, Tables, layout,
};
use crate::ground::{Drawing, Going, Place, Point};
use foeman_base::dice::Face;
use foeman_base::keyword::Keyword;
use serde::{Deserialize, Serialize};

/// All that decides a table. The same recipe always gives the same one.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    pub seed: u64,
    pub size: Size,
    pub tables: Tables,
    pub collection: Collection,
    pub country: Country,
    /// The quarters whose items are given, and never thrown for.
    pub given: [Option<Vec<Item>>; 4],
    /// S6: each quarter that has been thrown again, in order.
    pub again: Vec<Quarter>,
    /// The faces that the player has thrown for each quarter, through all its throws.
    pub faces: [Vec<Face>; 4],
}

/// What the dice gave. Each list is in the order of [`Quarter`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// After any swaps.
    pub quarters: [Vec<Item>; 4],
    pub dice: [Vec<Face>; 4],
    pub swaps: Vec<Swap>,
    pub measure: Measure,
    /// The edge that is nearest the player in the drawing.
    pub seat: Edge,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thrown {
    pub record: Record,
    pub drawing: Drawing,
}

/// No test has met this, but nothing proves that it cannot happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("These items could not be laid out so as to leave a way across the table.")]
pub struct NoLayout;

impl Recipe {
    pub fn new(seed: u64, size: Size) -> Recipe {
        let (tables, collection) = (Tables::default(), Collection::default());
        Recipe {
            seed,
            size,
            tables,
            collection,
            country: Country::default(),
            given: Default::default(),
            again: Vec::new(),
            faces: Default::default(),
        }
    }

    /// S1 to S6, with the table turned to a seat.
    pub fn throw(&self, seat: Edge) -> Result<Thrown, NoLayout> {
        let (record, throws) = self.record(seat, &mut self.hands());
        let plan = layout::Plan {
            seed: self.seed,
            country: self.country,
            size: self.size.centimetres,
            quarters: &record.quarters,
            throws,
            bridges: self.collection.bridges,
        };
        let drawing = turned(&plan.lay_out().ok_or(NoLayout)?, seat);
        Ok(Thrown { record, drawing })
    }

    /// Every die that is thrown for each quarter.
    pub fn dice(&self) -> [ByHand; 4] {
        let mut hands = self.hands();
        self.record(Edge::South, &mut hands);
        hands
    }

    fn hands(&self) -> [ByHand; 4] {
        self.faces.each_ref().map(|faces| ByHand::new(faces))
    }

    /// The dice alone, and the number of the throw that each quarter came from.
    fn record(&self, seat: Edge, hands: &mut [ByHand; 4]) -> (Record, [u32; 4]) {
        let (mut left, mut throws) = (self.collection.clone(), [0, 1, 2, 3]);
        let (quarters, dice, measure) = (Default::default(), Default::default(), self.size.measure);
        let mut record = Record { quarters, dice, swaps: Vec::new(), measure, seat };
        for (index, given) in self.given.iter().enumerate() {
            (record.quarters[index], record.dice[index]) = given.clone().map_or_else(
                || self.items(throws[index], &mut hands[index]),
                |items| (items, Vec::new()),
            );
        }
        let mut all: Vec<_> = Quarter::ALL.iter().copied().zip(&mut record.quarters).collect();
        record.swaps = left.supply(&mut all);
        for (&quarter, throw) in self.again.iter().zip(4..) {
            let index = quarter as usize;
            if self.given[index].is_some() {
                continue;
            }
            left.put_back(&record.quarters[index]);
            (record.quarters[index], record.dice[index]) = self.items(throw, &mut hands[index]);
            record.swaps.retain(|swap| swap.quarter != quarter);
            record.swaps.extend(left.supply(&mut [(quarter, &mut record.quarters[index])]));
            throws[index] = throw;
        }
        (record, throws)
    }

    fn items(&self, throw: u32, hand: &mut ByHand) -> (Vec<Item>, Vec<Face>) {
        let (first, mut seeded) = (hand.casts.len(), Dice::Items(throw).seeded(self.seed));
        let items =
            self.tables.quarter(&mut hand.umpire(&mut seeded, |it| self.tables.purpose_after(it)));
        (items.unwrap_or_default(), hand.casts[first..].iter().map(|it| it.face).collect())
    }
}

impl Record {
    /// S6: HOTT asks for two pieces of bad going.
    pub fn lacks_bad_going(&self) -> bool {
        self.quarters.iter().flatten().filter(|item| item.going() == Going::Bad).count() < 2
    }
}

/// A drawing that has north at the top, as it looks from a seat.
pub(super) fn turned(drawing: &Drawing, seat: Edge) -> Drawing {
    let point = |&point: &Point| seat.sees(point, drawing.size);
    let line = |line: &Vec<Point>| line.iter().map(point).collect();
    let place = |place: &Place| Place {
        centre: point(&place.centre),
        size: seat.extent(place.size),
        outline: line(&place.outline),
        ..place.clone()
    };
    Drawing {
        size: seat.extent(drawing.size),
        places: drawing.places.iter().map(place).collect(),
        rivers: drawing.rivers.iter().map(line).collect(),
        roads: drawing.roads.iter().map(line).collect(),
    }
}
