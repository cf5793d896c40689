//! Cards as a scenario file has them, and the decks that come with Foeman, which are the same text.

use super::Draft;
use crate::reader::{Section, Value};
use foeman_engine::battle::hidden::{Card, Kind, MOST_CARDS};
use foeman_engine::keywords;
use foeman_engine::opportunist::{MOST_PLAN_CARDS, PlanCard};

const LONGEST_TITLE: usize = 60;
const LONGEST_STORY: usize = 600;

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

pub(super) fn cards(list: Value) -> Option<Vec<Card>> {
    Some(list.items(MOST_CARDS)?.into_iter().filter_map(|it| card(it.section()?)).collect())
}

pub(super) fn plans(list: Value) -> Option<Vec<PlanCard>> {
    Some(list.items(MOST_PLAN_CARDS)?.into_iter().filter_map(|it| plan(it.section()?)).collect())
}

fn card(mut entry: Section) -> Option<Card> {
    let kind: Option<Kind> = entry.need("kind", "\"volley\"").and_then(Value::word);
    let title = entry.need("title", "\"Contact front\"").and_then(|it| it.text(LONGEST_TITLE));
    let story = entry.need("story", "\"They open fire from {place}.\"").and_then(story);
    let mut only_for = |key, fits: fn(Kind) -> bool, mend| {
        let value = entry.get(key)?;
        if kind.is_none_or(fits) { Some(value) } else { value.refuse::<Value>(mend) }
    };
    let counts =
        |kind: Kind| kind.brings_teams() || matches!(kind, Kind::Infiltration | Kind::Guide);
    let count = only_for("count", counts, "This kind of card counts nothing. Leave it out.");
    let role = only_for("role", Kind::brings_teams, "This kind brings no team on. Leave it out.");
    let edge = only_for("edge", |it| it == Kind::Arrival, "Only an arrival has one. Leave it out.");
    let count = count.and_then(|it| it.number(1, 9)).unwrap_or(1);
    let (role, edge) = (role.and_then(Value::word), edge.and_then(Value::word));
    Some(Card { kind: kind?, title: title?, story: story?, count, role, edge })
}

fn story(value: Value) -> Option<String> {
    let story = value.text(LONGEST_STORY)?;
    match story.replace("{unit}", "").replace("{place}", "").contains(['{', '}']) {
        true => value.refuse("Only {unit} and {place} can go in braces."),
        false => Some(story),
    }
}

fn plan(mut entry: Section) -> Option<PlanCard> {
    let title = entry.need("title", "\"Break out\"").and_then(|it| it.text(LONGEST_TITLE));
    let story = entry.need("story", "\"It has had enough.\"").and_then(|it| it.text(LONGEST_STORY));
    let goal = entry.get("goal").and_then(Value::word);
    let boldness = entry.get("boldness").and_then(|it| it.number(-9, 9)).unwrap_or(0);
    Some(PlanCard { title: title?, story: story?, goal, boldness })
}
