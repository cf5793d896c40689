//! Every sentence that a game says, made from its events, questions and orders.
//!
//! All of it is plain text with players' names in it. Whoever shows it must escape it.

mod campaign;
mod ending;
mod envelopment;
mod events;
mod greedy;
mod ids;
mod initiative;
mod labeller;
mod leaders;
mod marshal;
mod mission;
mod offers;
mod orders;
mod prompt;
mod quick;
mod rule;
mod setup;
mod sides;
mod situation;
mod story;
mod terms;
mod why;

use crate::battle::Scenario;
use crate::forces::UnitId;
use crate::ground::{PlaceId, Terrain};

pub use campaign::{CampaignWords, Directive};
pub use initiative::SceneText;
pub use labeller::Labeller;
pub(crate) use labeller::{claim, tag};
pub use leaders::{TestText, rating_name};
pub use offers::Offer;
pub use orders::OrderText;
pub use prompt::Prompt;
pub use quick::{ActionText, kind, outcome_word};
pub use rule::{Origin, Rule};
pub use setup::{Fetch, Rank};
pub use sides::{Name, Seats};
pub use story::Teller;
pub use terms::{ForceKind, MapKind, Term};
pub use why::Why;

/// The working of a throw: each row is a label and a figure.
type Rows = Vec<(String, String)>;

/// The words for one scenario's teams and places.
#[derive(Clone, Copy)]
pub struct Words<'a>(pub &'a Scenario);

impl<'a> Words<'a> {
    pub fn unit(self, unit: UnitId) -> &'a str {
        &self.0.roster[unit].name
    }

    /// "Alpha, Bravo and Charlie".
    fn units(self, units: &[UnitId]) -> String {
        list(units.iter().map(|&unit| self.unit(unit)))
    }

    /// " in the Orchard", to follow a name, or nothing.
    fn where_if_known(self, place: Option<PlaceId>) -> String {
        place.map(|place| format!(" {}", self.at(place))).unwrap_or_default()
    }

    pub fn place(self, place: PlaceId) -> &'a str {
        &self.0.ground[place].name
    }

    /// A place's name on its own, for a map or a button: "Orchard" for "the Orchard".
    pub fn place_label(self, place: PlaceId) -> String {
        place_label(self.place(place))
    }

    /// "in the Orchard", "on Gallows Hill", "at the Crossroads".
    pub fn at(self, place: PlaceId) -> String {
        let preposition = match self.0.ground[place].terrain {
            Terrain::Hill
            | Terrain::SteepHill
            | Terrain::Mountain
            | Terrain::Bridge
            | Terrain::Lake => "on",
            Terrain::Open | Terrain::Wall | Terrain::Ford | Terrain::Rocks => "at",
            Terrain::Cliff | Terrain::Wizard | Terrain::Gate => "at",
            _ => "in",
        };
        format!("{preposition} {}", self.place(place))
    }
}

pub fn place_label(name: &str) -> String {
    capital(name.strip_prefix("the ").unwrap_or(name))
}

/// "A", "A and B", "A, B and C".
pub fn list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items[..] {
        [] => String::new(),
        [only] => only.into(),
        [ref most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// "1 team", "4 teams".
pub fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

/// A share as a whole percentage.
pub fn percent<N: Into<u32>>(part: N, whole: N) -> String {
    let (part, whole) = (part.into(), whole.into().max(1));
    format!("{}%", (200 * part + whole) / (2 * whole))
}

/// "+1", "−2", "0".
pub fn signed(figure: i32) -> String {
    match figure {
        1.. => format!("+{figure}"),
        0 => "0".into(),
        _ => format!("−{}", figure.unsigned_abs()),
    }
}

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// Trimmed, with one space between words. It lists no words on the way, since a file may be one long line.
pub fn single_spaced(text: &str) -> String {
    let mut words = text.split_whitespace();
    let first = String::from(words.next().unwrap_or_default());
    words.fold(first, |text, word| text + " " + word)
}

/// Text from outside in quotation marks, made safe for a terminal and short enough for a message.
pub fn quote(text: &str) -> String {
    const MOST_QUOTED: usize = 80;
    let letters = text.chars().map(|letter| if letter.is_control() { '\u{fffd}' } else { letter });
    let more = if text.chars().count() > MOST_QUOTED { "…" } else { "" };
    format!("“{}{more}”", letters.take(MOST_QUOTED).collect::<String>())
}
