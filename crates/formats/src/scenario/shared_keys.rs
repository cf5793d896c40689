//! The keys that a battle's file and a campaign's both have.

use super::NAME;
use crate::reader::Section;
use crate::reader::shapes::{Flag, Text, Word};
use foeman_engine::marshal::Character;

pub(crate) fn title(root: &mut Section, example: &str) -> String {
    root.key(1, "title", "Title").needed(example).get(NAME).unwrap_or_default()
}

pub(crate) fn summary(root: &mut Section) -> String {
    root.key(2, "summary", "A line for the list of scenarios").get(Text(200)).unwrap_or_default()
}

pub(crate) fn briefing(root: &mut Section) -> String {
    root.key(3, "briefing", "The story told at the start").get(Text(2000)).unwrap_or_default()
}

pub(crate) fn as_printed(section: &mut Section, rank: u8, as_printed: &mut bool) {
    let label = "As printed: no house rule changes what an article says";
    section.key(rank, "as-printed", label).fill(as_printed, Flag);
}

pub(crate) fn marshal(section: &mut Section, rank: u8, it: &mut Character) {
    section.key(rank, "difficulty", "The marshal’s skill").fill(&mut it.difficulty, Word);
    section.key(rank, "temperament", "The marshal’s temperament").fill(&mut it.temperament, Word);
}
