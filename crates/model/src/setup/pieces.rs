//! What a set-up calls its pieces of terrain and its dice, for the list of things to fetch.

use super::{Item, Measure, Purpose, Quarter, Record, Swap};
use crate::forces::Side;
use crate::ground::{Drawing, Going, Point, Terrain};
use foeman_base::dice::{D6, Die};
use foeman_base::keyword::Keyword;
use foeman_base::text::list;

/// One kind of thing to fetch from the shelf.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fetch {
    /// "2 woods".
    pub what: String,
    /// "about 14 × 18 cm and 11 × 12 cm".
    pub sizes: String,
}

impl Record {
    /// "a wood and 2 roads".
    pub fn contents(&self, quarter: Quarter) -> String {
        let items = &self.quarters[quarter as usize];
        let some = |item: &Item| {
            Some(several(items.iter().filter(|&it| it == item).count(), &item.noun()))
                .filter(|_| items.contains(item))
        };
        let told = list(Item::ALL.iter().filter_map(some));
        if told.is_empty() { "nothing".into() } else { told }
    }

    /// S6: each swap and, on a table that is `for_armies`, any want of bad going.
    pub fn remarks(&self, for_armies: bool) -> Vec<String> {
        let swap = |&Swap { quarter, thrown, instead }: &Swap| {
            let so =
                instead.map_or("it is left out".into(), |it| format!("a {} stands in", it.noun()));
            format!("You have no {} left for the {}, so {so}.", thrown.noun(), quarter.word())
        };
        let warning = "There are fewer than two pieces of bad going, which HOTT asks for.";
        let warning = (for_armies && self.lacks_bad_going()).then(|| warning.to_owned());
        self.swaps.iter().map(swap).chain(warning).collect()
    }
}

impl Drawing {
    /// Everything that is on the table, by kind.
    pub fn pieces(&self, measure: Measure) -> Vec<Fetch> {
        let kind = |&terrain: &Terrain| {
            let places: Vec<_> = self.landmarks().filter(|it| it.terrain == terrain).collect();
            let sizes = list(places.iter().map(|place| measure.area(place.size)));
            let sizes =
                if terrain.crosses_rivers() { String::new() } else { format!("about {sizes}") };
            (!places.is_empty() && terrain.is_a_piece())
                .then(|| Fetch { what: several(places.len(), &terrain.noun()), sizes })
        };
        let course = |(noun, lines): (&str, &Vec<Vec<Point>>)| {
            let stretches = lines.iter().flat_map(|line| line.windows(2));
            // Each distance is rounded down, by half a centimetre on average.
            let halves: u32 = stretches.map(|it| 2 * it[0].distance(it[1]) + 1).sum();
            let sizes = format!("about {} long", measure.length(halves / 2));
            (!lines.is_empty()).then(|| Fetch { what: noun.into(), sizes })
        };
        let courses = [("river", &self.rivers), ("road", &self.roads)];
        Terrain::ALL.iter().filter_map(kind).chain(courses.into_iter().filter_map(course)).collect()
    }
}

impl Terrain {
    /// Whether there is anything to put on the table for it.
    pub fn is_a_piece(self) -> bool {
        !matches!(self, Terrain::Open | Terrain::Unknown)
    }

    pub fn noun(self) -> String {
        let item = Item::ALL.iter().find(|item| item.terrain() == Some(self));
        match self {
            Terrain::Scrub | Terrain::Rocks => format!("patch of {}", self.word()),
            _ => item.map_or(self.word().into(), |item| item.noun()),
        }
    }
}

impl Going {
    pub fn in_words(self) -> String {
        if self == Going::Impassable {
            self.word().into()
        } else {
            format!("{} going", self.word())
        }
    }
}

/// "a wood", "2 marshes", "2 patches of scrub".
fn several(number: usize, noun: &str) -> String {
    if number == 1 {
        return format!("{} {noun}", if noun.starts_with('o') { "an" } else { "a" });
    }
    let (head, rest) = noun.split_at(noun.find(" of ").unwrap_or(noun.len()));
    format!("{number} {head}{}{rest}", if head.ends_with('h') { "es" } else { "s" })
}

impl Purpose {
    /// What a die is thrown for. `element` names the one at some index of a side's army.
    pub fn in_words(self, die: Die, element: impl Fn(Side, usize) -> String) -> String {
        match self {
            Purpose::Count => "How many items has it?".into(),
            Purpose::Unusual => "Is its one item an unusual one?".into(),
            Purpose::Item(_, 1) => "What is its item?".into(),
            Purpose::Item(number, count) => format!("What is item {number} of its {count}?"),
            Purpose::Hazard => "Which hazard is it?".into(),
            Purpose::Edge => {
                "Which edge is the defender’s? 1 is north, 2 east, 3 south and 4 west.".into()
            }
            Purpose::Strip(side, index) if die == D6 => {
                format!("{}: does it join the element before it?", element(side, index))
            }
            Purpose::Strip(side, index) => {
                format!("{}: which strip does it go to?", element(side, index))
            }
        }
    }
}
