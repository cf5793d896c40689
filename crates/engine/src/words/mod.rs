//! Every sentence that a game says, made from its events, questions and orders.
//!
//! All of it is plain text with players' names in it. Whoever shows it must escape it.

mod campaign;
mod dice;
mod ending;
mod envelopment;
mod events;
mod grammar;
mod greedy;
mod ids;
mod initiative;
mod leaders;
mod marshal;
mod mission;
mod offers;
mod orders;
mod prompt;
mod quick;
mod review;
mod rule;
mod rulebook;
mod series;
mod setup;
mod sides;
mod situation;
mod story;
mod tabletop;
mod terms;
mod whereabouts;
mod why;

use crate::battle::Scenario;
use crate::forces::UnitId;
use crate::ground::{PlaceId, Terrain};
use whereabouts::A_SPOT;

pub use crate::battle::ForceKind;
pub use crate::text::{capital, count, list, percent, quote, signed, single_spaced};
pub use campaign::{CampaignWords, Directive};
pub use foeman_base::labeller::Labeller;
pub use grammar::{Number, does};
pub use initiative::SceneText;
pub use leaders::{TestText, rating_name};
pub use mission::{GoalText, IGNORES_GOALS};
pub use offers::Offer;
pub use orders::OrderText;
pub use prompt::Prompt;
pub use quick::{ActionText, kind, outcome_word};
pub use rule::{Origin, Rule};
pub use rulebook::{condition_name, modifier_name};
pub use series::SeriesWords;
pub use setup::Rank;
pub use sides::{Name, Seats};
pub use story::{Teller, outcome_name, phase_title};
pub use terms::{MapKind, Term};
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
        place.map(|place| format!(" {}", self.vaguely_at(place))).unwrap_or_default()
    }

    pub fn place(self, place: PlaceId) -> &'a str {
        if self.is_unnamed(place) { self.spot(place) } else { &self.0.ground[place].name }
    }

    /// A place's name on its own, for a map or a button: "Orchard" for "the Orchard".
    pub fn place_label(self, place: PlaceId) -> String {
        place_label(self.place(place))
    }

    /// "in the Orchard", "on Gallows Hill", "at the Crossroads".
    pub fn at(self, place: PlaceId) -> String {
        let ground = &self.0.ground;
        let preposition = match ground[place].terrain {
            _ if self.is_unnamed(place) => "at",
            _ if !ground[place].rank.is_a_landmark()
                && ground.grid().is_some_and(|it| it.is_marked) =>
            {
                "in"
            }
            _ if !ground[place].rank.is_a_landmark() => "on",
            Terrain::Hill
            | Terrain::SteepHill
            | Terrain::Mountain
            | Terrain::Bridge
            | Terrain::Lake => "on",
            Terrain::Open | Terrain::Wall | Terrain::Hedge | Terrain::Ford | Terrain::Rocks => "at",
            Terrain::Cliff | Terrain::Wizard | Terrain::Gate => "at",
            _ => "in",
        };
        format!("{preposition} {}", self.place(place))
    }
}

pub fn place_label(name: &str) -> String {
    capital(name.strip_prefix("the ").or(name.strip_prefix(A_SPOT)).unwrap_or(name))
}
