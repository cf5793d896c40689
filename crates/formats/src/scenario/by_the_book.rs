//! A scenario's rulebook: finding it, and giving each team its troop type and its numbers by it.

use super::team_by_the_book::without_a_rulebook;
use super::{Draft, Origin, Placed, Problem};
use crate::library::Library;
use crate::reader::Value;
use crate::reader::catalogue::Kind;
use crate::reader::shapes::Shape;
use crate::rulebook::{self, LONGEST};
use crate::text::quote;
use foeman_engine::battle::{Lists, Own, Scenario, TurnOrder};
use foeman_engine::forces::Role;
use foeman_engine::ground::{Ground, Measure};
use foeman_engine::keyword::{Keyword, suggest};
use foeman_engine::rulebook::{MOST_VALUES, OWN_NUMBERS, Rulebook};
use foeman_engine::words::list;
use std::collections::BTreeMap;

/// The rulebook that a scenario names.
#[derive(Clone, Debug, Default)]
pub struct Chosen {
    /// Its id or its file's name. With none, it is the quick rules.
    pub name: Option<Placed<String>>,
    /// It is none until the name has been looked up.
    pub book: Option<Rulebook>,
}

/// A unit's own numbers, in tenths, by the rulebook's names for them.
pub(super) type Numbers = Vec<(Placed<String>, i16)>;

/// The shape of the key `numbers`.
pub(super) struct OwnNumbers;

impl Shape<Numbers> for OwnNumbers {
    fn kind(&self) -> Kind {
        Kind::Numbers
    }

    fn read(&self, value: Value) -> Option<Numbers> {
        let number = |(name, value): (Placed<String>, Value)| {
            let tenths = value.decimal(LONGEST.into())? * 10.0;
            Some((name, tenths.round() as i16))
        };
        Some(
            value
                .entries(MOST_VALUES + OWN_NUMBERS.len(), "numbers")?
                .into_iter()
                .filter_map(number)
                .collect(),
        )
    }
}

impl Draft {
    /// Takes a rulebook by its id, by its file's name, or written out whole.
    pub(super) fn name_rulebook(&mut self, name: Placed<String>) {
        let is_the_same = |old: &Placed<String>| old.value.eq_ignore_ascii_case(name.value.trim());
        if self.rulebook.name.as_ref().is_some_and(is_the_same) {
            return;
        }
        if let Some(old) = std::mem::take(&mut self.rulebook).book {
            let teams = [&mut self.player, &mut self.enemy, &mut self.spares];
            teams.into_iter().flat_map(|it| &mut it.value).for_each(|it| it.leave(&old));
        }
        if rulebook::is_written_out(&name.value) {
            return self.take_rulebook(name.origin.of("written out".into()), &name.value);
        }
        match rulebook::bundled_text(&name.value) {
            Some(text) => self.take_rulebook(name, text),
            None if rulebook::is_quick(&name.value) => {}
            None => self.rulebook.name = Some(name),
        }
    }

    /// A bundled rulebook that is written in centimetres is told in inches, on a table that was given in those.
    pub(super) fn measures_as_its_table(&self) -> bool {
        let is_bundled = self
            .rulebook
            .name
            .as_ref()
            .is_some_and(|it| rulebook::bundled_text(&it.value).is_some());
        is_bundled && self.set_up.recipe.size.measure == Measure::Inches
    }

    /// The name of a rulebook that has yet to be found.
    pub fn rulebook_wanted(&self) -> Option<&str> {
        self.rulebook.name.as_ref().filter(|_| self.rulebook.book.is_none()).map(|it| &*it.value)
    }

    /// Gives it the text of the rulebook that it wants.
    pub fn with_rulebook(mut self, text: &str) -> Draft {
        if let Some(name) = self.rulebook.name.take() {
            self.take_rulebook(name, text);
        }
        self
    }

    pub(super) fn look_up_rulebook(self, library: &Library) -> Draft {
        match self.rulebook_wanted().and_then(|name| library.rulebook_text(name)) {
            Some(text) => self.with_rulebook(text),
            None => self,
        }
    }

    fn take_rulebook(&mut self, name: Placed<String>, text: &str) {
        match rulebook::read("Its file", text.as_bytes()) {
            Ok(file) => self.rulebook = Chosen { name: Some(name), book: Some(file.book) },
            Err(faults) => {
                let problem =
                    |line: String| name.origin.problem("That rulebook has a fault.", line);
                self.problems.extend(faults.lines().into_iter().map(problem));
                self.unreadable = true;
            }
        }
    }

    /// The scenario's turn order or, if it names none, its rulebook's. Command tests are kept, even where
    /// that could not have them.
    pub fn turn_order(&self) -> TurnOrder {
        let usual =
            self.rulebook.book.as_ref().map(|it| it.turns).filter(|_| !self.names_its_turns);
        usual
            .filter(|it| !self.leaders.tests || !matches!(it, TurnOrder::Units | TurnOrder::Bag))
            .unwrap_or(self.leaders.turns)
    }

    /// Gives every listed team its numbers, and reports the troop types and numbers that mean nothing.
    pub(super) fn enrol_teams(&mut self, ground: &Ground, problems: &mut Vec<Problem>) {
        let teams = [&mut self.player, &mut self.enemy, &mut self.spares]
            .into_iter()
            .flat_map(|it| &mut it.value);
        let Chosen { name, book } = &self.rulebook;
        let is_in_the_file = name.as_ref().is_some_and(|it| matches!(it.origin, Origin::Line(_)));
        let Some(book) = book else {
            let mend = "Name one that `foeman rulebooks` lists, or a file beside the scenario.";
            problems.extend(name.iter().map(|it| {
                it.origin
                    .problem(format!("There is no rulebook called {}.", quote(&it.value)), mend)
            }));
            problems
                .extend(teams.filter(|_| name.is_none()).filter_map(|it| without_a_rulebook(it)));
            return;
        };
        let enrol = book.enroller(ground);
        for draft in teams {
            let found = draft
                .troop_in(book, is_in_the_file)
                .and_then(|(troop, _)| Ok((troop, draft.own_numbers(book)?)));
            let Ok((troop, own)) = found.map_err(|problem| problems.push(problem)) else {
                continue;
            };
            let team = &mut draft.team.value;
            if team.role == Role::Fire {
                team.role = book.troops[troop].role;
            }
            draft.medic &= book.parts.medics;
            (team.strikes, team.medevacs) = (
                team.strikes * u16::from(book.parts.strikes),
                team.medevacs * u16::from(book.parts.medics),
            );
            enrol(team, troop, own);
            draft.pace = Some(team.pace);
        }
    }

    /// The same for the bodies of two armies.
    pub(super) fn enrol_bodies(
        &self,
        lists: &mut Lists,
        ground: &Ground,
        problems: &mut Vec<Problem>,
    ) {
        let (Some(book), Some(name)) = (&self.rulebook.book, &self.rulebook.name) else { return };
        if book.troops.iter().any(|it| it.stats.hits > 1) {
            let fault = "Armies of elements need a rulebook in which one hit destroys an element.";
            return problems.push(
                name.origin.problem(fault, "Use elements, or list teams in place of the armies."),
            );
        }
        let enrol = book.enroller(ground);
        for (team, _) in lists.player.iter_mut().chain(&mut lists.enemy) {
            let named = team
                .body
                .and_then(|it| book.troop(it.kind.word()).or(book.troop(it.kind.facts().name)));
            enrol(team, named.unwrap_or_else(|| book.most_like(team)), Own::default());
        }
    }

    /// A warning that says which troops Foeman has had to choose, for teams that name none of the rulebook's.
    pub(super) fn guessed_troops(&self, scenario: &Scenario) -> Option<Problem> {
        let (book, name) = self.rulebook.book.as_ref().zip(self.rulebook.name.as_ref())?;
        let mut guessed = BTreeMap::<usize, Vec<_>>::new();
        for draft in self.player.value.iter().chain(&self.enemy.value) {
            if let Ok((troop, true)) = draft.troop_in(book, false) {
                guessed.entry(troop).or_default().push(quote(&draft.team.value.name));
            }
        }
        let guess = |(troop, mut teams): (usize, Vec<String>)| {
            if teams.len() > MOST_NAMED {
                let others = teams.split_off(MOST_NAMED - 1);
                teams.push(format!("{} others", others.len()));
            }
            format!("{} as {}", list(teams), book.troops[troop].name)
        };
        let guesses: Vec<_> = guessed.into_iter().map(guess).collect();
        let mend = format!(
            "To choose another, name it as the team’s troop type: {}.",
            suggest("", book.troops.iter().map(|it| &*it.name))
                .trim_end_matches('.')
                .rsplit(": ")
                .next()?
        );
        (!guesses.is_empty() && scenario.armies.is_none()).then(|| {
            name.origin.problem(format!("This rulebook takes {}.", guesses.join("; ")), mend)
        })
    }
}

/// The most teams of one troop type that a warning names.
const MOST_NAMED: usize = 3;
