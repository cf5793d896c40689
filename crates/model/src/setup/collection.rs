//! S6: the pieces that the player owns, and what stands in for those that run out.

use super::{Item, Quarter};
use foeman_base::keyword::Keyword;
use foeman_base::text::quote;
use serde::{Deserialize, Serialize};

/// As good as no limit, since a table has twelve items at most.
const PLENTY: u8 = 99;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    items: [u8; Item::ALL.len()],
    /// When they run out, a road crosses by a ford.
    pub bridges: u8,
}

/// An item that the dice gave and the collection lacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swap {
    pub quarter: Quarter,
    pub thrown: Item,
    /// With nothing left to stand in for it, it is left out.
    pub instead: Option<Item>,
}

impl Default for Collection {
    fn default() -> Collection {
        Collection { items: [PLENTY; Item::ALL.len()], bridges: PLENTY }
    }
}

impl Collection {
    /// Reads "2 woods, a low hill, any road". What is not listed is not owned, but an empty list is
    /// no limit at all. The error is a mend.
    pub fn typed(typed: &str) -> Result<Collection, String> {
        let entries = typed.split([',', ';', '\n', '\r']).flat_map(|it| it.split(" and "));
        let entries: Vec<&str> = entries.map(str::trim).filter(|it| !it.is_empty()).collect();
        if entries.is_empty() || typed.trim().eq_ignore_ascii_case("any") {
            return Ok(Collection::default());
        }
        let mut owned = Collection { items: [0; Item::ALL.len()], bridges: 0 };
        for entry in entries {
            let (count, thing) = counted(entry);
            let slot = match Item::typed(&thing) {
                Ok(item) => &mut owned.items[item as usize],
                Err(_) if thing.trim_end_matches('s') == "bridge" => &mut owned.bridges,
                Err(mend) => return Err(format!("{} is not a piece. {mend}", quote(entry))),
            };
            *slot = slot.saturating_add(count).min(PLENTY);
        }
        Ok(owned)
    }

    /// Each kind of piece by its word, with how many there are unless there are plenty.
    pub fn counts(&self) -> impl Iterator<Item = (&'static str, Option<u8>)> {
        let items = Item::ALL.iter().map(|item| item.word()).zip(self.items);
        items.chain([("bridge", self.bridges)]).map(|(it, n)| (it, (n < PLENTY).then_some(n)))
    }

    /// As it would be typed.
    pub fn type_out(&self) -> String {
        let entry = |(word, count): (&str, Option<u8>)| match count {
            Some(count) => format!("{count} {word}"),
            None => format!("any {word}"),
        };
        let limited = *self != Collection::default();
        self.counts().filter(|_| limited).map(entry).collect::<Vec<_>>().join(", ")
    }

    /// Takes a piece for every item of these quarters. Only when all have had their own do any get
    /// a stand-in, so that one swap does not force another.
    pub(super) fn supply(&mut self, quarters: &mut [(Quarter, &mut Vec<Item>)]) -> Vec<Swap> {
        let mut swaps = Vec::new();
        for (quarter, items) in quarters.iter_mut() {
            let lacking = items.extract_if(.., |item| !self.take(*item));
            swaps.extend(lacking.map(|thrown| Swap { quarter: *quarter, thrown, instead: None }));
        }
        for (quarter, items) in quarters {
            for swap in swaps.iter_mut().filter(|swap| swap.quarter == *quarter) {
                swap.instead = stand_ins(swap.thrown).find(|&item| self.take(item));
                items.extend(swap.instead);
            }
        }
        swaps
    }

    pub(super) fn put_back(&mut self, items: &[Item]) {
        items.iter().for_each(|&item| self.items[item as usize] += 1);
    }

    /// Whether it has the two lengths that it takes to run one across the table.
    pub fn has_a_river(&self) -> bool {
        self.items[Item::River as usize] >= 2
    }

    /// It is false if none is left.
    pub fn take(&mut self, item: Item) -> bool {
        let left = &mut self.items[item as usize];
        left.checked_sub(1).map(|fewer| *left = fewer).is_some()
    }
}

/// A count before or after the thing, or else one of it.
fn counted(entry: &str) -> (u8, String) {
    let entry = entry.to_lowercase().replace(['(', ')', ':', '=', '\t', '×'], " ");
    let number = |word: &str| match word.trim_matches('x') {
        "a" | "an" => Some(1),
        "no" => Some(0),
        "any" => Some(PLENTY),
        digits => digits.parse::<u32>().ok().map(|count| count.min(PLENTY.into()) as u8),
    };
    let mut words: Vec<&str> = entry.split_whitespace().filter(|&word| word != "x").collect();
    let count = words.iter().position(|word| number(word).is_some()).map(|at| words.remove(at));
    (count.and_then(number).unwrap_or(1), words.join(" "))
}

/// The ordinary items, those most like this one first. A river would change the battle too much.
fn stand_ins(item: Item) -> impl Iterator<Item = Item> {
    use Item::*;
    let likest: &[Item] = match item {
        LowHill | Cliff | Mountain | Chasm => &[SteepHill, LowHill],
        SteepHill => &[LowHill],
        Swamp | Lake | River => &[Marsh],
        Wood => &[Marsh, Village, SteepHill],
        Road => &[LowHill],
        Marsh | Village | Plants | Wizard | Gate => &[Wood],
    };
    likest.iter().chain(Item::ALL).copied().filter(|&it| !it.is_unusual() && it != River)
}
