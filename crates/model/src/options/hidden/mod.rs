//! What a scenario settles about its hidden enemy: how it hides, where, and the cards that bring it on.

mod deck;
mod points;

use foeman_base::keywords;
use serde::{Deserialize, Serialize};

pub use deck::{Card, CardId, Flank, Kind, MOST_CARDS};
pub use points::{AmbushPoint, BANK, MOST_POINTS, PointId, USUAL_LENGTH, points_of};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub method: Method,
    pub share: Share,
    pub points: Vec<AmbushPoint>,
    /// I8: the shooting distance, in centimetres.
    pub reach: u16,
    /// I7: the edges that are live.
    pub edges: Vec<Flank>,
    pub deck: Vec<Card>,
    /// How many hidden teams come on after each move that leaves the player at the objective. This
    /// is ours.
    pub alarm: u8,
}

keywords! {
    #[derive(Default)]
    pub enum Method { #[default] Off = "off", Cards = "cards", Blinds = "blinds", Laid = "laid" }
}

keywords! {
    /// How much of the enemy's force is hidden. Its doctrine deploys the rest.
    #[derive(Default)]
    pub enum Share { #[default] Half = "half", All = "all" }
}

impl Options {
    #[inline]
    pub fn is_on(&self) -> bool {
        self.method != Method::Off
    }

    pub fn is_off(&self) -> bool {
        !self.is_on()
    }

    pub fn all_points(&self) -> impl Iterator<Item = PointId> + Clone + use<> {
        (0..self.points.len()).map(PointId::new)
    }
}

impl std::ops::Index<PointId> for Options {
    type Output = AmbushPoint;

    fn index(&self, point: PointId) -> &AmbushPoint {
        &self.points[point.index()]
    }
}

impl std::ops::Index<CardId> for Options {
    type Output = Card;

    fn index(&self, card: CardId) -> &Card {
        &self.deck[card.index()]
    }
}
