//! What a scenario says of its hidden enemy, and ambush points as a player types them.

use super::check::same_name;
use super::draft::{LONGEST_NAME, NAME, PLACE_NAME};
use super::house_rules::FROM;
use super::{Deck, Draft, Origin, Placed, Problem, cards};
use crate::reader::Section;
use crate::reader::shapes::{List, Number, Word};
use crate::text::{self, quote};
use foeman_engine::battle::hidden::{self, Card, Flank, MOST_POINTS, Method, Options, Share};
use foeman_engine::ground::{Ground, Sector};
use foeman_engine::initiative::Tables;
use foeman_engine::keyword::Keyword;

pub(super) const HIDDEN_SETTINGS: [&str; 4] = ["hidden", "hidden-share", "deck", "points"];

/// I8: as far as rifles carry, in centimetres.
const USUAL_REACH: u16 = 45;

#[derive(Clone, Debug)]
pub struct Hidden {
    pub method: Method,
    pub share: Share,
    /// If it is not given, it is the modern one, unless the scenario has cards of its own.
    pub deck: Option<Deck>,
    pub(super) cards: Vec<Card>,
    /// Each by name, with the name of its place.
    pub(super) points: Vec<(String, Placed<String>)>,
    reach: u16,
    length: u16,
    edges: Vec<Flank>,
    pub(super) alarm: u8,
}

impl Default for Hidden {
    fn default() -> Hidden {
        Hidden {
            method: Method::Off,
            share: Share::Half,
            deck: None,
            cards: Vec::new(),
            points: Vec::new(),
            reach: USUAL_REACH,
            length: hidden::USUAL_LENGTH,
            edges: vec![Flank::Far, Flank::Left, Flank::Right],
            alarm: 0,
        }
    }
}

impl Hidden {
    /// The section `[hidden]`, which by being there turns the cards on.
    #[rustfmt::skip]
    pub(super) fn read(&mut self, mut section: Section, tables: &mut Tables) {
        self.method = section.key(1, "method", "How the enemy hides").or(Method::Cards, Word);
        section.key(2, "share", "How much of its force hides").fill(&mut self.share, Word);
        self.deck = section.key(9, "deck", "I12: Foeman’s deck, beside any cards of your own").get(Word);
        self.cards = section.key(10, "card", "Cards").entries("card", hidden::MOST_CARDS, cards::card).value;
        section.key(8, "alarm", "Teams that come on after each move at the objective").fill(&mut self.alarm, Number(0, 9));
        section.key(5, "reach", "I8: the shooting distance, in cm").fill(&mut self.reach, Number(0, 2000));
        section.key(6, "length", "I7: the length of cover for each point, in cm").fill(&mut self.length, Number(5, 1000));
        section.key(7, "edges", "I7: the edges that have points").fill(&mut self.edges, List(Word, Flank::ALL.len()));
        self.points = section.key(11, "point", "More ambush points").entries("point", MOST_POINTS, point).value;
        section.key(3, "ambush-from", "I8: a point gives a card on this or more").shown_by("ambush", "Each point").fill(&mut tables.ambush_from, FROM);
        section.key(4, "end-of-move-from", "I10: a unit draws a card on this or more").shown_by("end-of-move units=acted", "One unit that has acted").fill(&mut tables.end_of_move_from, FROM);
    }

    pub fn has_own_cards(&self) -> bool {
        !self.cards.is_empty()
    }

    /// Applies one of [`HIDDEN_SETTINGS`]. The error is a mend.
    pub(super) fn set(&mut self, key: &'static str, value: &str) -> Result<(), String> {
        match key {
            "hidden" => self.method = Keyword::read(value)?,
            "hidden-share" => self.share = Keyword::read(value)?,
            "deck" => self.deck = Some(Keyword::read(value)?),
            _ => self.points = typed_points(value, Origin::Setting(key))?,
        }
        Ok(())
    }
}

fn point(mut entry: Section) -> Option<(String, Placed<String>)> {
    let name = entry.key(1, "name", "Name").needed("\"the Kopje\"").get(NAME);
    name.zip(entry.key(2, "at", "At").needed("\"A4\"").placed(PLACE_NAME))
}

/// "the Kopje (A4)", "Kopje A4" or "A4: the Kopje, the Donga", parted by lines, semicolons or commas.
fn typed_points(typed: &str, origin: Origin) -> Result<Vec<(String, Placed<String>)>, String> {
    let mut points = Vec::new();
    for line in typed.split(['\n', '\r', ';']) {
        let (heading, names) =
            line.split_once(':').map_or((None, line), |(at, names)| (Some(at), names));
        for entry in names.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
            let Some((name, at)) = heading.map(|at| (entry, at)).or_else(|| with_its_place(entry))
            else {
                return Err(format!("Say where {} is, as in “A4: the Kopje”.", quote(entry)));
            };
            points
                .push((text::name(name, LONGEST_NAME)?, origin.of(text::name(at, LONGEST_NAME)?)));
        }
    }
    match points.len() {
        ..=MOST_POINTS => Ok(points),
        _ => Err(format!("The limit is {MOST_POINTS} points.")),
    }
}

fn with_its_place(entry: &str) -> Option<(&str, &str)> {
    let is_sector = |word| Sector::read(word).is_ok();
    let in_brackets = entry.strip_suffix(')').and_then(|entry| entry.rsplit_once('('));
    let last = entry.rsplit_once(' ').filter(|it| is_sector(it.1));
    let last = last.map(|(name, at)| (name.strip_suffix(" in").unwrap_or(name), at));
    let first = entry.split_once(' ').filter(|it| is_sector(it.0)).map(|(at, name)| (name, at));
    in_brackets.or(last).or(first)
}

impl Draft {
    pub(super) fn hidden_options(&self, ground: &Ground, problems: &mut Vec<Problem>) -> Options {
        let Hidden { method, share, deck, ref cards, ref points, reach, length, ref edges, alarm } =
            self.hidden;
        if method == Method::Off {
            return Options::default();
        }
        let mut named = Vec::new();
        for (index, (name, at)) in points.iter().enumerate() {
            let is_same = |it: &(String, Placed<String>)| {
                same_name(&it.0, name) && same_name(&it.1.value, &at.value)
            };
            if points[..index].iter().any(is_same) {
                let fault = format!("Two ambush points in one place are called {}.", quote(name));
                problems.push(at.origin.problem(fault, "Give each its own name, or number them."));
            }
            named.extend(self.find(at, ground, problems).map(|place| (name.clone(), place)));
        }
        let bundled = deck.or(cards.is_empty().then_some(Deck::Modern)).map(Deck::cards);
        let mut deck = [cards.clone(), bundled.unwrap_or_default()].concat();
        if deck.len() > hidden::MOST_CARDS {
            let fault = format!("With its deck, it has more than {} cards.", hidden::MOST_CARDS);
            problems.push(Origin::File.problem(fault, "Take some out."));
            deck.clear();
        }
        let points = hidden::points_of(ground, length, &named);
        if points.len() > MOST_POINTS {
            let fault =
                format!("Its table has more than the limit of {MOST_POINTS} ambush points.");
            problems.push(Origin::File.problem(
                fault,
                "Allow a greater length of cover for each point, in the hidden enemy’s settings.",
            ));
        }
        Options { method, share, points, reach, edges: edges.clone(), deck, alarm }
    }
}
