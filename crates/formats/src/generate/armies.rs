//! The units that a battle's forces are diced from: the player's own, or Foeman's.

use foeman_engine::forces::Side;
use foeman_engine::forces::{Gait, Quality, Role, Troop};
use foeman_engine::ground::{Mobility, Place};
use foeman_engine::keyword::Keyword;
use foeman_engine::keywords;
use foeman_engine::rulebook::Rulebook;
use serde_json::{Value, json};

/// One unit of a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Recruit {
    /// As a scenario file has it, with no start and no timetable.
    pub(super) entry: Value,
    pub(super) role: Role,
    pub(super) is_fast: bool,
    mobility: Mobility,
}

keywords! {
    /// Which of Foeman's pairs of armies stands in for the player's.
    pub enum Period { Modern = "modern", Musket = "musket", Ancient = "ancient" }
}

impl Recruit {
    pub(crate) fn new(entry: Value, book: Option<&Rulebook>) -> Recruit {
        let entry = if entry.is_object() { entry } else { json!({}) };
        let word = entry["troop"].as_str().unwrap_or_default();
        let given = entry["role"].as_str().and_then(|it| Role::read(it).ok());
        if let Some((book, troop)) = book.and_then(|it| Some((it, &it.troops[it.troop(word)?]))) {
            let is_fast = book.slowest_ordinary_move().is_some_and(|it| troop.moves > it);
            let role = given.unwrap_or(troop.role);
            return Recruit { entry, role, is_fast, mobility: troop.mobility };
        }
        let profile =
            Troop::read(word).unwrap_or(Troop::usual(given.unwrap_or(Role::Fire))).profile();
        let role = given.unwrap_or(profile.role);
        let mobility = if role == Role::Vehicle { Mobility::Vehicle } else { Mobility::Foot };
        Recruit { role, is_fast: profile.gait != Gait::Foot, mobility, entry }
    }

    pub fn name(&self) -> &str {
        self.entry["name"].as_str().unwrap_or_default()
    }

    pub(crate) fn called(&self, name: &str) -> Recruit {
        let mut recruit = self.clone();
        recruit.entry["name"] = name.into();
        recruit
    }

    /// Its entry as JSON.
    pub(crate) fn listing(&self) -> String {
        self.entry.to_string()
    }

    pub(crate) fn troop(&self) -> &str {
        self.entry["troop"].as_str().unwrap_or(Troop::usual(self.role).word())
    }

    pub(crate) fn quality(&self) -> Quality {
        self.entry["quality"].as_str().and_then(|it| Quality::read(it).ok()).unwrap_or_default()
    }

    /// Its figures or, by a rulebook, its hits.
    pub(crate) fn strength(&self, book: Option<&Rulebook>) -> u16 {
        let (own, usual) = match book {
            Some(book) => (
                &self.entry["numbers"]["hits"],
                book.troop(self.troop()).map(|it| book.troops[it].stats.hits.into()),
            ),
            None => (
                &self.entry["figures"],
                Troop::read(self.troop()).ok().map(|it| it.profile().figures),
            ),
        };
        own.as_u64().and_then(|it| it.try_into().ok()).or(usual).unwrap_or(1)
    }

    /// A rulebook that has no baggage lends it the numbers of some troops. It gets a third of their hits.
    pub(super) fn weakened_if_baggage(self, book: Option<&Rulebook>) -> Recruit {
        let lender = book.and_then(|it| Some(&it.troops[it.troop(self.troop())?]));
        match lender.filter(|it| it.role != Role::Baggage) {
            Some(troops) if !self.fights() && self.entry["numbers"]["hits"].is_null() => {
                let quality = self.quality();
                self.worn(troops.stats.hits.div_ceil(3).into(), quality, book)
            }
            _ => self,
        }
    }

    /// The same unit, as a series has left it.
    pub(crate) fn worn(
        mut self,
        strength: u16,
        quality: Quality,
        book: Option<&Rulebook>,
    ) -> Recruit {
        if quality != self.quality() {
            self.entry["quality"] = json!(quality);
        }
        if book.is_none() {
            self.entry["figures"] = strength.into();
        } else if strength != self.strength(book) {
            let mut numbers = self.entry["numbers"].as_object().cloned().unwrap_or_default();
            numbers.insert("hits".into(), strength.into());
            self.entry["numbers"] = numbers.into();
        }
        self
    }

    pub(crate) fn fights(&self) -> bool {
        self.role != Role::Baggage
    }

    pub(super) fn can_enter(&self, place: &Place) -> bool {
        place.admits(self.mobility)
    }
}

impl Period {
    pub fn title(self) -> &'static str {
        match self {
            Period::Modern => "Second World War",
            Period::Musket => "Horse and musket",
            Period::Ancient => "Ancients",
        }
    }

    /// The one whose troops a rulebook has most names for.
    pub(super) fn suiting(book: Option<&Rulebook>) -> Period {
        let Some(book) = book else { return Period::Modern };
        let known = |period: &Period| {
            let lines = period.army(Side::Player).lines();
            let troops = lines.filter_map(|it| it.split(['(', ',', ')']).nth(1));
            let is_alike = book.formed != (*period == Period::Modern);
            troops.filter(|it| book.troop(it).is_some()).count() + usize::from(is_alike)
        };
        Period::ALL.iter().copied().max_by_key(known).unwrap_or(Period::Modern)
    }

    /// As typed teams.
    pub(super) fn army(self, side: Side) -> &'static str {
        match (self, side) {
            (Period::Modern, Side::Player) => include_str!("../../armies/modern-player.txt"),
            (Period::Modern, Side::Enemy) => include_str!("../../armies/modern-enemy.txt"),
            (Period::Musket, Side::Player) => include_str!("../../armies/musket-player.txt"),
            (Period::Musket, Side::Enemy) => include_str!("../../armies/musket-enemy.txt"),
            (Period::Ancient, Side::Player) => include_str!("../../armies/ancient-player.txt"),
            (Period::Ancient, Side::Enemy) => include_str!("../../armies/ancient-enemy.txt"),
        }
    }
}
