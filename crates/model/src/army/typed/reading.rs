//! Goes down a list line by line, and makes an army of its entries.

use super::columns::{self, Columns};
use super::entry::{self, Entry};
use super::split::{self, is_count, is_troop};
use super::tokens::{Sense, Token, tokens};
use super::{ByLine, Unread, lines};
use crate::army::{Army, Element};
use crate::forces::MOST_TEAMS;
use foeman_base::text::quote;

/// More than anyone would mend in one sitting.
const MOST_FAULTS: usize = 50;

#[derive(Default)]
struct Reading {
    army: Army,
    entries: Vec<Entry>,
    /// The number of each entry's line.
    origins: Vec<usize>,
    faults: Vec<Unread>,
    total: Option<u32>,
    columns: Option<Columns>,
    /// The last line was the heading "General".
    general_is_next: bool,
    /// An "Alternatives" heading has been passed.
    past_the_army: bool,
}

pub fn read(numbered: &[(usize, String)], title: Option<&str>) -> ByLine {
    let mut reading = Reading::default();
    reading.army.title = title.map(lines::title);
    numbered.iter().for_each(|(number, line)| reading.line(*number, line));
    settle_doubts(&mut reading.entries);
    let counts = reading.entries.iter().map(|it| it.count as usize);
    let origins = reading.origins.iter().copied().zip(counts).collect();
    let mut read = reading.finish();
    if let Ok(army) = &mut read
        && let Some(title) = title.filter(|it| !army.is_standard() && lines::is_like_troops(it))
    {
        let taken =
            format!("{} was taken for its title. If it is troops, give it a count.", quote(title));
        army.warnings.insert(0, taken);
    }
    (read, origins)
}

impl Reading {
    fn line(&mut self, number: usize, typed: &str) {
        if let Some(columns) = Columns::from_headings(typed) {
            self.columns = Some(columns);
        } else if lines::is_remark(typed) {
            let all = tokens(typed);
            if (0..all.len()).any(|at| is_count(&all[at]) && split::leads_to_troop(&all[at + 1..]))
            {
                self.army.warnings.push(format!(
                    "{} was taken for a remark, and its troops were left out.",
                    quote(typed)
                ));
            }
        } else if self.past_the_army || lines::is_alternative(typed) {
            self.past_the_army |= !tokens(typed).iter().any(is_troop);
            self.army
                .warnings
                .push(format!("Line {number} is about alternatives, and was left out."));
        } else if lines::is_generals_heading(typed) {
            self.general_is_next = true;
        } else if !lines::is_heading(typed) {
            let row = self.columns.as_ref().filter(|_| lines::first_word(typed) != "total");
            let row =
                row.and_then(|it| it.rewrite(typed)).or_else(|| columns::rewrite_unheaded(typed));
            self.entries(number, typed, row.as_deref().unwrap_or(typed));
        }
    }

    /// `line` is what was `typed`, or a spreadsheet's row rewritten.
    fn entries(&mut self, number: usize, typed: &str, line: &str) {
        let all = tokens(line);
        let (label, mut rest) =
            lines::label(line, &all).map_or((None, &all[..]), |(label, rest)| (Some(label), rest));
        if let Some((before, total)) = lines::total(line, rest) {
            (rest, self.total) = (before, total);
        }
        let parts = split::entries(line, rest);
        // A label names the one entry after it, or the army if it is the first line and has several.
        if parts.len() > 1 && self.entries.is_empty() && self.army.title.is_none() {
            self.army.title = label.filter(|it| !lines::is_remark(it)).map(lines::title);
        }
        for &part in &parts {
            if self.faults.len() == MOST_FAULTS {
                break;
            }
            let Some(text) = text_of(line, part) else { continue };
            let quoted = quote(if parts.len() == 1 { typed.trim() } else { text });
            match entry::read(line, part, label.filter(|_| parts.len() == 1)) {
                Ok(mut entry) => {
                    let warn = |it| format!("Line {number}, {quoted}: {it}.");
                    self.army.warnings.extend(entry.warnings.iter().map(warn));
                    entry.element.general |= std::mem::take(&mut self.general_is_next);
                    self.entries.push(entry);
                    self.origins.push(number);
                }
                Err(_) if lines::is_remark(text) => {}
                Err(mend) => {
                    let fault = format!("{quoted} cannot be read.");
                    self.faults.push(Unread { line: Some(number), fault, mend });
                }
            }
        }
    }

    fn finish(self) -> Result<Army, Vec<Unread>> {
        let Reading { mut army, entries, mut faults, total, .. } = self;
        if faults.len() == MOST_FAULTS {
            faults
                .extend(Unread::whole("It was read no further.", "Check that it is an army list."));
        }
        if !faults.is_empty() {
            return Err(faults);
        }
        let elements: u64 = entries.iter().map(|entry| u64::from(entry.count)).sum();
        if elements == 0 {
            return Err(Unread::whole("It lists no troops.", "Write each line like “3 x Spears”."));
        }
        if elements > MOST_TEAMS as u64 {
            let fault = format!("It has more than the limit of {MOST_TEAMS} elements.");
            return Err(Unread::whole(&fault, "Check its counts."));
        }
        if entries.iter().any(|entry| entry.code_in_brackets) {
            army.warnings.push(
                "Where an entry has only a DBA code in brackets, that was taken for its type."
                    .into(),
            );
        }
        for Entry { element, count, .. } in entries {
            let copy =
                |index| Element { general: element.general && index == 0, ..element.clone() };
            army.elements.extend((0..count).map(copy));
        }
        let (points, is_dba) = (army.points(), army.is_dba());
        let agrees = |total: &u32| *total == points || (is_dba && u64::from(*total) == elements);
        if let Some(total) = total.filter(|it| !agrees(it)) {
            army.warnings
                .push(format!("It says {total} points, but its elements come to {points}."));
        }
        army.warnings.extend(army.oddities());
        Ok(army)
    }
}

/// What one entry cannot tell by itself, the rest of the list can.
fn settle_doubts(entries: &mut [Entry]) {
    if entries.iter().all(|entry| !entry.element.general)
        && let Some(entry) = entries.iter_mut().find(|entry| entry.maybe_general)
    {
        entry.element.general = true;
    }
    if entries.iter().any(|entry| entry.count_leads) {
        entries.iter_mut().filter(|entry| entry.maybe_cost).for_each(|entry| entry.count = 1);
    }
}

/// An entry's text, less the joints at its ends. It is none for one that has nothing else.
fn text_of<'a>(line: &'a str, tokens: &[Token]) -> Option<&'a str> {
    let is_joint =
        |it: &&Token| matches!(it.sense, Sense::Comma | Sense::And | Sense::Filler | Sense::Lead);
    let mut telling = tokens.iter().filter(|it| !is_joint(it));
    let first = telling.next()?;
    Some(&line[first.span.start..telling.next_back().unwrap_or(first).span.end])
}
