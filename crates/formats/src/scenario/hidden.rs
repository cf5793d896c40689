//! What a scenario says of its hidden enemy, and ambush points as a player types them.

use super::check::same_name;
use super::draft::LONGEST_NAME;
use super::{Deck, Draft, Origin, Placed, Problem, cards};
use crate::reader::{Section, Value};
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
    pub(super) fn read(&mut self, mut section: Section, tables: &mut Tables) {
        self.method = section.get("method").and_then(Value::word).unwrap_or(Method::Cards);
        section.fill("share", &mut self.share, Value::word);
        section.fill("deck", &mut self.deck, |it| it.word().map(Some));
        section.fill("card", &mut self.cards, cards::cards);
        section.fill("alarm", &mut self.alarm, |it| it.number(0, 9));
        section.fill("reach", &mut self.reach, |it| it.number(0, 2000));
        section.fill("length", &mut self.length, |it| it.number(5, 1000));
        section.fill("edges", &mut self.edges, |it| {
            Some(it.items(Flank::ALL.len())?.into_iter().filter_map(Value::word).collect())
        });
        section.fill("point", &mut self.points, |it| {
            Some(it.items(MOST_POINTS)?.into_iter().filter_map(|it| point(it.section()?)).collect())
        });
        section.fill("ambush-from", &mut tables.ambush_from, |it| it.number(1, 7));
        section.fill("end-of-move-from", &mut tables.end_of_move_from, |it| it.number(1, 7));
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
    let name = entry.need("name", "\"the Kopje\"").and_then(|it| it.text(LONGEST_NAME));
    let at = entry.need("at", "\"A4\"").and_then(|it| it.placed(|it| it.text(LONGEST_NAME)));
    name.zip(at)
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
            problems.push(Origin::File.problem(fault, "Give [hidden] a greater length."));
        }
        Options { method, share, points, reach, edges: edges.clone(), deck, alarm }
    }
}
