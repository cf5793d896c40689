//! S1 to S4: what a quarter holds, with the printed tables as the defaults.

use super::{Cast, Item, Purpose};
use foeman_base::dice::{D6, Table, Test};
use foeman_base::umpire::{Ruling, Umpire};

#[derive(Clone, Debug, PartialEq)]
pub struct Tables {
    /// From 1 to 3.
    pub counts: Table<u8>,
    /// The lowest d6 on which a quarter's one item is unusual.
    pub unusual_from: u16,
    /// For a quarter of one item, of two, and of three.
    pub items: [Table<Item>; 3],
    pub unusual: Table<Item>,
    /// The options that share the plants' result.
    pub wizard: bool,
    pub gate: bool,
    /// S12: the points at which a strip is closed.
    pub strip_limit: u16,
}

impl Default for Tables {
    fn default() -> Tables {
        use Item::*;
        Tables {
            counts: [1, 1, 1, 2, 2, 3],
            unusual_from: 6,
            items: [
                [River, LowHill, Wood, Road, Village, Wood],
                [SteepHill, Road, River, Village, Wood, Marsh],
                [LowHill, River, Marsh, Wood, LowHill, Road],
            ],
            unusual: [Cliff, Swamp, Lake, Mountain, Plants, Chasm],
            wizard: false,
            gate: false,
            strip_limit: 6,
        }
    }
}

impl Tables {
    /// S1 to S3: throws for one quarter's items.
    pub fn quarter(&self, umpire: &mut impl Umpire) -> Ruling<Vec<Item>> {
        let count = usize::from(umpire.consult(&self.counts)?);
        if count == 1 && umpire.passes(Test::at_least(D6, self.unusual_from))? {
            return Ok(vec![self.unusual_item(umpire)?]);
        }
        (0..count).map(|_| umpire.consult(&self.items[count - 1])).collect()
    }

    /// What the next die of [`Tables::quarter`] is for.
    pub(super) fn purpose_after(&self, casts: &[Cast]) -> Purpose {
        let count = casts.first().map(|it| self.counts[usize::from(it.face) - 1]);
        match (count, casts.len()) {
            (None, _) => Purpose::Count,
            (Some(1), 1) => Purpose::Unusual,
            (Some(1), 2) => Purpose::Item(1, 1),
            (Some(1), _) => Purpose::Hazard,
            (Some(count), number) => Purpose::Item(number as u8, count),
        }
    }

    /// S4: throws for an unusual item, which may be a hazard.
    fn unusual_item(&self, umpire: &mut impl Umpire) -> Ruling<Item> {
        let item = umpire.consult(&self.unusual)?;
        let hazards = [(Item::Plants, true), (Item::Wizard, self.wizard), (Item::Gate, self.gate)];
        let shared = hazards.into_iter().filter(|&(_, on)| on && item == Item::Plants);
        Ok(umpire.pick(&shared.map(|(hazard, _)| hazard).collect::<Vec<_>>())?.unwrap_or(item))
    }
}
