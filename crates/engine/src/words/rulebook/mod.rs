//! A rulebook in words: its own terms, its results, and the working of its throws.

mod results;
mod working;

use super::rule::rules;
use super::{Why, Words, capital};
use crate::battle::Nerve;
use crate::forces::UnitId;
use crate::keyword::Keyword;
use crate::rulebook::{Noun, Vocabulary};

pub(super) use working::stage_name;
pub use working::{condition_name, modifier_name};

rules! {
    RULEBOOK "" "Your rulebook":
        House "Foeman goes by the moves, ranges and throws that it has been taught. Where the book \
            says more, the book is right: tap Can’t, or correct the table.";
    FOLLOWS_ON "" "Fighting on":
        House "A unit that is in a melee fights on, unless its rulebook lets it break off. One that \
            has moved, and may still fire, takes its best shot.";
    UNITS "" "A unit at a time":
        House "The sides take turns to use one unit each, and no unit acts twice in a round. The \
            side that finishes first begins the next round.";
    BAG "" "Dice from a bag":
        House "Each unit puts a die in the bag. The side whose die is drawn gives it to any unit \
            that has not acted. The round ends when the bag is empty.";
    CARDS "" "Cards":
        House "There is a card for each command or, with no leaders, for each unit. One more card \
            ends the round, though it is never the first to be turned.";
}

pub(super) fn why_follow_on() -> Why {
    Why::new("It makes the best attack that is left to it.", &[FOLLOWS_ON])
}

impl<'a> Words<'a> {
    pub fn terms(self) -> &'a Vocabulary {
        &self.0.book().words
    }

    /// What the rulebook calls a unit.
    pub fn noun(self) -> &'a Noun {
        &self.terms().unit
    }

    /// One of our own sentences, with the rulebook's word wherever it says "team". It must have no
    /// name of the player's in it.
    pub fn termed(self, text: &str) -> String {
        self.noun().in_place_of_team(text)
    }

    /// The same for a reason. Its finding is left alone if a unit's own name might be changed with it.
    pub(super) fn in_its_terms(self, why: Why) -> Why {
        let Some(book) = &self.0.rulebook else { return why };
        let roster = &self.0.roster;
        let names_a_team = roster.all().any(|it| {
            self.termed(&roster[it].name) != roster[it].name
                && why.finding.contains(&roster[it].name)
        });
        let finding = if names_a_team { why.finding } else { self.termed(&why.finding) };
        Why { finding, noun: Some(book.words.unit.clone()), ..why }
    }

    /// A unit's troop type, as its rulebook names it.
    pub fn troop(self, unit: UnitId) -> String {
        let team = &self.0.roster[unit];
        let listed = team.line.and_then(|line| self.0.book().troops.get(usize::from(line.troop)));
        listed
            .map_or_else(|| team.profile().troop.word(), |it| &it.name)
            .replace('-', " ")
            .replace("anti ", "anti-")
    }

    /// "the quick rules", "your rulebook".
    pub fn book(self) -> &'static str {
        if self.0.rulebook.is_some() { "your rulebook" } else { "the quick rules" }
    }

    /// Whether a unit's strength is told in its rulebook's hits, and not in figures or elements.
    pub fn counts_hits(self, unit: UnitId) -> bool {
        self.0.roster[unit].line.is_some() && self.0.roster[unit].body.is_none()
    }

    pub(super) fn nerve(self, nerve: Nerve) -> &'a str {
        if nerve == Nerve::Pinned { &self.terms().pinned } else { nerve.word() }
    }

    pub(super) fn hits_label(self, hits: u8) -> String {
        capital(&self.terms().hit.count(hits.into()))
    }
}
