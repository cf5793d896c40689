//! Where things happened, as a story tells it: by what is on the table, and never by measurements.

use super::Teller;
use crate::ground::PlaceId;

/// As much as a reader needs to know of a place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Locale {
    In(PlaceId),
    Near(PlaceId),
    /// With the third of the table's width that it is in, from the player's left.
    Open(usize),
}

impl Teller<'_> {
    /// A cell that is marked on the player's mat has a name of its own, and any other goes by its surroundings.
    pub(super) fn locale(self, place: PlaceId) -> Locale {
        let (words, ground) = (self.0, &self.0.0.ground);
        match words.is_unnamed(place).then(|| words.neighbourhood(place)) {
            None if ground.grid().is_some_and(|it| it.is_marked) => Locale::In(place),
            None => Locale::In(ground.whole(place)),
            Some(Some(feature)) => Locale::Near(feature),
            Some(None) => Locale::Open(ground.sector(place).column() as usize),
        }
    }

    /// "in Fox Wood", "near Fox Wood", "on the left".
    pub(in crate::words) fn at(self, place: PlaceId) -> String {
        match self.locale(place) {
            Locale::In(it) => self.0.at(it),
            _ => self.0.vaguely_at(place),
        }
    }

    /// "Fox Wood", "the ground near Fox Wood", "the ground on the left".
    pub(super) fn place(self, place: PlaceId) -> String {
        match self.locale(place) {
            Locale::In(it) => self.0.place(it).into(),
            _ => format!("the ground {}", self.at(place)),
        }
    }

    /// The words after a move's verb: "to Fox Wood", "toward Fox Wood", "on the left".
    pub(super) fn way(self, from: Option<PlaceId>, to: PlaceId) -> String {
        let (ground, was) = (&self.0.0.ground, from.map(|it| self.locale(it)));
        let is_nearing =
            |it| from.is_none_or(|from| ground.distance(to, it) < ground.distance(from, it));
        match self.locale(to) {
            Locale::In(it) if was != Some(Locale::In(it)) => format!("to {}", self.0.place(it)),
            Locale::In(it) => format!("through {}", self.0.place(it)),
            Locale::Near(it) if is_nearing(it) => format!("toward {}", self.0.place(it)),
            Locale::Near(it) if was == Some(Locale::In(it)) => format!("from {}", self.0.place(it)),
            _ => self.at(to),
        }
    }
}
