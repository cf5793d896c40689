//! "Teach it your rules": a rulebook's file as questions in a wargamer's words, a step at a time.
//!
//! Each question stands for one value in the file. Whatever no question asks for is left as it is, comments too.

mod attacks;
mod question;
mod steps;
mod tidy;
mod write;

use super::{Source, read};
use crate::as_json::json;
use crate::problem::{Problem, Problems};
use foeman_engine::keywords;
use foeman_engine::rulebook::Rulebook;
use serde_json::Value as Json;
use std::collections::BTreeSet;
use toml_edit::DocumentMut;

pub use question::{Answer, Group, Question};

keywords! {
    pub enum Step { Game = "game", Troops = "troops", Fire = "fire", Melee = "melee", Morale = "morale", Lists = "lists" }
}

/// A sound rulebook that is being asked about.
pub struct Interview {
    document: DocumentMut,
    file: Json,
    pub book: Rulebook,
    /// What the player's army lists call their units' numbers.
    pub listed: BTreeSet<String>,
}

/// A rulebook as some answers have left it.
pub struct Taught {
    pub source: Source,
    /// A step that those answers have given new questions, if any.
    pub more_in: Option<Step>,
}

impl Interview {
    pub fn of(text: &str) -> Result<Interview, Problems> {
        let book = read("", text.as_bytes())?.book;
        // The reader has taken it as TOML, in the same way.
        let document: DocumentMut = text.replace('\u{a0}', " ").parse().unwrap_or_default();
        let file = json(&document.as_table().clone().into_inline_table().into());
        Ok(Interview { document, file, book, listed: BTreeSet::new() })
    }

    /// The text of the player's own copy, which no longer speaks for the game that it began from.
    pub fn copy(&self, title: &str) -> Result<Source, Vec<String>> {
        let mut file = self.file.clone();
        let credit = format!("It began as Foeman’s “{}”.", self.book.title);
        for (key, value) in [
            ("title", title.into()),
            ("summary", Json::Null),
            ("leaves-out", Json::Null),
            ("credit", credit.into()),
        ] {
            question::put(&mut file, &[key.into()], value);
        }
        self.written(&file, &[])
    }

    pub fn questions(&self, step: Step) -> Vec<Group> {
        match step {
            Step::Game => steps::game(self),
            Step::Troops => steps::troops(self),
            Step::Fire | Step::Melee => attacks::questions(self, step),
            Step::Morale => steps::morale(self),
            Step::Lists => steps::lists(self),
        }
    }

    /// `given` has what was sent for a question's name. One that it has nothing for is left alone.
    /// The errors are messages.
    pub fn answer(
        &self,
        step: Step,
        given: impl Fn(&str) -> Vec<String>,
    ) -> Result<Taught, Vec<String>> {
        let (mut file, mut faults) = (self.file.clone(), Vec::new());
        let mut fields = Vec::new();
        for Group { heading, questions, .. } in self.questions(step) {
            for question in questions {
                let (name, label) = (
                    question.name(),
                    format!("{heading}: {}", question.words.trim_end_matches('?')),
                );
                let typed = given(&name);
                faults.extend(
                    question.take(&typed, &mut file).err().map(|mend| format!("{label}: {mend}")),
                );
                fields.push(Field { is_changed: typed != question.given, name, label, typed });
            }
        }
        let is_rethrown = attacks::follow_the_method(&self.file, &mut file);
        let has_new_values = tidy::all(&self.file, &mut file, &mut faults);
        let more_in = is_rethrown.then_some(step).or(has_new_values.then_some(Step::Troops));
        if faults.is_empty() {
            Ok(Taught { source: self.written(&file, &fields)?, more_in })
        } else {
            Err(faults)
        }
    }

    fn written(&self, file: &Json, fields: &[Field]) -> Result<Source, Vec<String>> {
        let mut document = self.document.clone();
        write::changes(document.as_table_mut(), &self.file, file);
        let told = |problems: Problems| {
            problems.list.iter().map(|it| explain(it, fields)).collect::<Vec<_>>()
        };
        let text = document.to_string();
        Ok(Source { file: read("", text.as_bytes()).map_err(told)?, text })
    }
}

/// A question as it was answered.
struct Field {
    name: String,
    label: String,
    typed: Vec<String>,
    is_changed: bool,
}

/// A fault in the file that some answers made, under the label of the answer that it is about.
fn explain(problem: &Problem, fields: &[Field]) -> String {
    let key = |field: &Field| format!("“{}”", field.name.rsplit('/').next().unwrap_or_default());
    let is_quoted = |field: &Field| {
        field.typed.iter().any(|it| !it.is_empty() && problem.fault.contains(it.trim()))
    };
    let about = fields.iter().filter(|it| problem.fault.contains(&key(it)));
    let Some(field) = about.min_by_key(|it| (!it.is_changed, !is_quoted(it))) else {
        return problem.for_a_form();
    };
    match problem.fault.strip_prefix(&key(field)) {
        Some(fault) => format!("{}: It{fault} {}", field.label, problem.mend),
        None if field.typed.concat().trim().is_empty() => format!("{}: Fill this in.", field.label),
        None => problem.for_a_form(),
    }
}
