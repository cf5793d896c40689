//! Cards as a scenario file has them, and the decks that come with Foeman, which are the same text.

use super::{Draft, NAME};
use crate::reader::Section;
use crate::reader::shapes::{MODIFIER, Number, Text, Word};
use foeman_engine::battle::hidden::{Card, Kind};
use foeman_engine::keywords;
use foeman_engine::opportunist::PlanCard;

const STORY: Text = Text(600);

keywords! {
    /// The hidden enemy's cards, in one wording or another.
    pub enum Deck { Colonial = "colonial", Modern = "modern" }
}

/// The opportunist's battle-plan cards, as text for a scenario file.
pub const PLAN_CARDS: &str = include_str!("../../decks/plans.toml");

impl Deck {
    /// Its cards, as text for a scenario file.
    pub fn text(self) -> &'static str {
        match self {
            Deck::Colonial => include_str!("../../decks/colonial.toml"),
            Deck::Modern => include_str!("../../decks/modern.toml"),
        }
    }

    pub(super) fn cards(self) -> Vec<Card> {
        Draft::read("", self.text().as_bytes()).hidden.cards
    }
}

pub(super) fn usual_plans() -> Vec<PlanCard> {
    Draft::read("", PLAN_CARDS.as_bytes()).initiative.opportunist.plan_cards
}

#[rustfmt::skip]
pub(super) fn card(mut entry: Section) -> Option<Card> {
    let kind: Option<Kind> = entry.key(2, "kind", "What it does").needed("\"volley\"").get(Word);
    let title = entry.key(1, "title", "Title").needed("\"Contact front\"").get(NAME);
    let story = story(&mut entry);
    let counts = kind.is_none_or(|it| it.brings_teams() || matches!(it, Kind::Infiltration | Kind::Guide));
    let count = entry.key(4, "count", "How many, if it brings teams on or counts points").only_if(counts, "This kind of card counts nothing. Leave it out.");
    let role = entry.key(5, "role", "The role of the teams that it brings on").only_if(kind.is_none_or(Kind::brings_teams), "This kind brings no team on. Leave it out.");
    let edge = entry.key(6, "edge", "The edge, for an arrival").only_if(kind.is_none_or(|it| it == Kind::Arrival), "Only an arrival has one. Leave it out.");
    let (count, role, edge) = (count.or(1, Number(1, 9)), role.get(Word), edge.get(Word));
    Some(Card { kind: kind?, title: title?, story: story?, count, role, edge })
}

fn story(entry: &mut Section) -> Option<String> {
    let key = entry.key(3, "story", "Its story, in which {unit} and {place} are filled in");
    let key = key.needed("\"They open fire from {place}.\"");
    let story = key.get(STORY)?;
    match story.replace("{unit}", "").replace("{place}", "").contains(['{', '}']) {
        true => key.refuse("Only {unit} and {place} can go in braces."),
        false => Some(story),
    }
}

pub(super) fn plan(mut entry: Section) -> Option<PlanCard> {
    let title = entry.key(1, "title", "Title").needed("\"Break out\"").get(NAME);
    let story = entry.key(2, "story", "Its story").needed("\"It has had enough.\"").get(STORY);
    let goal = entry.key(3, "goal", "Its new aim").get(Word);
    let boldness = entry.key(4, "boldness", "Added to every opportunity test").or(0, MODIFIER);
    Some(PlanCard { title: title?, story: story?, goal, boldness })
}
