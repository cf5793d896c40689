//! Where things happened, as a story tells it: by what is on the table, and never by measurements.

use super::Teller;
use crate::ground::{PlaceId, Rank};

/// Open ground is near a landmark that is no more than so many cells away.
const NEAR: u16 = 2;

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
        let ground = &self.0.0.ground;
        match ground[place].rank {
            _ if ground.grid().is_none_or(|it| it.is_marked) => Locale::In(place),
            Rank::Landmark | Rank::PartOf(_) => Locale::In(ground.whole(place)),
            Rank::Spot => {
                let near = ground.landmarks().filter(|&it| ground.steps(place, it) <= NEAR);
                let nearest = near.min_by_key(|&it| ground.distance(place, it));
                nearest.map_or(Locale::Open(ground.sector(place).column() as usize), Locale::Near)
            }
        }
    }

    /// "in Fox Wood", "near Fox Wood", "on the left".
    pub(in crate::words) fn at(self, place: PlaceId) -> String {
        match self.locale(place) {
            Locale::In(it) => self.0.at(it),
            Locale::Near(it) => format!("near {}", self.0.place(it)),
            Locale::Open(third) => ["on the left", "in the centre", "on the right"][third].into(),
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
