//! Reads an army list as people type one. `docs/armies.md` shows the forms that it takes.

mod columns;
mod entry;
mod names;
mod scan;
mod split;
mod tokens;

use super::{Army, Element};
use crate::forces::MOST_TEAMS;
use crate::words::quote;
use columns::Columns;
use entry::Entry;
use split::{is_count, is_troop};
use tokens::{Per, Sense, Token, tokens};

const MOST_LINES: usize = 2000;
const LONGEST_LINE: usize = 20_000;
const LONGEST_TITLE: usize = 60;

/// Lines that begin like this list no troops.
const REMARKS: [&str; 9] = [
    "stronghold",
    "strongholds",
    "camp",
    "note",
    "notes",
    "terrain",
    "aggression",
    "enemies",
    "allies",
];
const ALTERNATIVES: [&str; 4] = ["alternative", "alternatives", "option", "options"];
const HEADINGS: [&str; 8] =
    ["foot", "infantry", "mounted", "aerial", "aerials", "troops", "core", "elements"];

/// Something in a list that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread {
    /// Counted from 1. With none, the fault is the whole list's.
    pub line: Option<usize>,
    pub fault: String,
    pub mend: String,
}

impl Army {
    /// Gives the army, or every line that could not be read.
    ///
    /// ```
    /// use foeman_engine::army::Army;
    ///
    /// let army = Army::typed("Hero General, 3 x dwarf spears @ 2AP, Hordes (x2)").unwrap();
    /// assert_eq!(army.size(), "6 elements, 12 points");
    /// assert!(Army::typed("3 Speers").unwrap_err()[0].mend.contains("Spears"));
    /// ```
    pub fn typed(text: &str) -> Result<Army, Vec<Unread>> {
        let lines = text.lines().enumerate().map(|(index, line)| (index + 1, line));
        let lines = lines.filter(|(_, line)| line.contains(char::is_alphanumeric));
        let lines: Vec<(usize, String)> =
            lines.take(MOST_LINES + 1).map(|(number, line)| (number, tidy(line))).collect();
        if lines.len() > MOST_LINES || lines.iter().any(|it| it.1.len() > LONGEST_LINE) {
            return Err(whole("It is far too long for an army list.", "Check that it is one."));
        }
        let Some(((_, first), rest)) = lines.split_first() else { return read(&[], None) };
        let without = read(rest, Some(first));
        if is_title(first, without.as_ref().ok(), rest.is_empty()) {
            without
        } else {
            read(&lines, None)
        }
    }
}

fn whole(fault: &str, mend: &str) -> Vec<Unread> {
    vec![Unread { line: None, fault: fault.into(), mend: mend.into() }]
}

/// A line without its bullet or number, and with nothing in it that cannot be seen.
fn tidy(line: &str) -> String {
    let visible = |it: char| (it == '\t' || !it.is_control()) && !"\u{feff}\u{200b}".contains(it);
    let line: String = line.chars().filter(|&it| visible(it)).collect();
    let line = line.trim_start_matches(|it| " -–—*•·◦>\u{a0}".contains(it)).trim_end();
    let unnumbered = line.trim_start_matches(|it: char| it.is_ascii_digit());
    let rest = unnumbered.strip_prefix(". ").or(unnumbered.strip_prefix(") "));
    rest.unwrap_or(line).into()
}

/// Whether the first line names the army. `rest` is the army that the other lines make.
fn is_title(line: &str, rest: Option<&Army>, is_alone: bool) -> bool {
    let tokens = tokens(line);
    let has = |fits: fn(Sense) -> bool| tokens.iter().any(|it| fits(it.sense));
    let words =
        || tokens.iter().filter(|it| it.sense == Sense::Word).map(|it| &line[it.span.clone()]);
    let is_counted = matches!(tokens.first().map(|it| it.sense), Some(Sense::Count(..=48, side)) if side != tokens::Side::InWords)
        || has(|it| {
            matches!(it, Sense::Count(_, tokens::Side::Before) | Sense::Cost(_, Per::Element))
        })
        || has(|it| matches!(it, Sense::Count(..=12, tokens::Side::After)));
    if is_alone || is_counted || Columns::from_headings(line).is_some() || is_remark(line) {
        return false;
    }
    let has_general = rest.is_some_and(|army| army.elements.iter().any(|it| it.general));
    if has(|it| it == Sense::General) && !has_general {
        return false;
    }
    if !tokens.iter().any(is_troop) {
        let is_slip = words().count() == 1 && names::nearest(words()).1;
        return !is_slip || rest.is_some_and(Army::is_standard);
    }
    if has(|it| matches!(it, Sense::Count(..=12, tokens::Side::Either) | Sense::Troop(.., Some(_))))
    {
        return false;
    }
    // "Riders of the Mark" could be either. It is an entry only if the army is the better for it.
    let titular = ["of", "army", "list", "host", "hott", "dba"];
    rest.is_some_and(Army::is_standard)
        || line.ends_with(':')
        || has(|it| matches!(it, Sense::Cost(12.., _)))
        || words().any(|word| titular.iter().any(|it| it.eq_ignore_ascii_case(word)))
}

fn first_word(line: &str) -> String {
    let mut words = line.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    words.next().unwrap_or_default().to_lowercase()
}

/// "Camp followers Hordes" is an entry, but "Stronghold: the Dragon's Tower" is not.
fn is_remark(line: &str) -> bool {
    let (label, _) = line.split_once([':', '(', '-', '–', '\t']).unwrap_or((line, ""));
    let is_heading = HEADINGS.contains(&&*line.trim_matches([':', '#', ' ', '\t']).to_lowercase());
    is_heading || (REMARKS.contains(&&*first_word(line)) && !tokens(label).iter().any(is_troop))
}

fn title(line: &str) -> String {
    let line = line.trim_matches(|it: char| it.is_whitespace() || "#*_=:,;\"".contains(it));
    let words = line.split_whitespace().collect::<Vec<_>>().join(" ");
    words.chars().take(LONGEST_TITLE).collect::<String>().trim_end().into()
}

#[derive(Default)]
struct Reading {
    army: Army,
    entries: Vec<Entry>,
    faults: Vec<Unread>,
    total: Option<u32>,
    columns: Option<Columns>,
    /// An "Alternatives" heading has been passed.
    past_the_army: bool,
}

fn read(lines: &[(usize, String)], heading: Option<&str>) -> Result<Army, Vec<Unread>> {
    let mut reading = Reading::default();
    reading.army.title = heading.map(title);
    if let Some(heading) = heading.filter(|it| tokens(it).iter().any(is_troop)) {
        let taken =
            format!("{} was taken for its title. Give it a count if it is troops.", quote(heading));
        reading.army.warnings.push(taken);
    }
    for (number, line) in lines {
        reading.line(*number, line);
    }
    reading.finish()
}

impl Reading {
    fn line(&mut self, number: usize, typed: &str) {
        if let Some(columns) = Columns::from_headings(typed) {
            self.columns = Some(columns);
            return;
        }
        let word = first_word(typed);
        if is_remark(typed) {
            return;
        }
        if self.past_the_army || ALTERNATIVES.contains(&&*word) {
            self.past_the_army |= !tokens(typed).iter().any(is_troop);
            self.army
                .warnings
                .push(format!("Line {number} is about alternatives, and was left out."));
            return;
        }
        let row =
            self.columns.as_ref().and_then(|it| it.rewrite(typed)).filter(|_| word != "total");
        let line = row.or_else(|| columns::rewrite_unheaded(typed)).unwrap_or_else(|| typed.into());
        let all = tokens(&line);
        let unlabelled = self.take_label(&line, &all);
        let tokens = self.take_total(&line, unlabelled);
        let parts = split::entries(&line, tokens);
        for &part in &parts {
            let mut telling = part.iter().filter(|it| {
                !matches!(it.sense, Sense::Comma | Sense::And | Sense::Filler | Sense::Lead)
            });
            let Some(first) = telling.next() else { continue };
            let text = &line[first.span.start..telling.next_back().unwrap_or(first).span.end];
            let quoted = quote(if parts.len() == 1 { typed.trim() } else { text });
            match entry::read(&line, part) {
                Ok(entry) => {
                    let warn = |it| format!("Line {number}, {quoted}: {it}.");
                    self.army.warnings.extend(entry.warnings.iter().map(warn));
                    self.entries.push(entry);
                }
                Err(_) if is_remark(text) => {}
                Err(mend) => {
                    let fault = format!("{quoted} cannot be read.");
                    self.faults.push(Unread { line: Some(number), fault, mend });
                }
            }
        }
    }

    /// What stands before the colon in "Orcs: 1 Hero, 4 Warband" is a title or a heading.
    fn take_label<'t>(&mut self, line: &str, tokens: &'t [Token]) -> &'t [Token] {
        let Some(colon) = tokens.iter().position(|it| &line[it.span.clone()] == ":") else {
            return tokens;
        };
        let (label, rest) = (&tokens[..colon], &tokens[colon + 1..]);
        let is_entry = label.iter().any(|it| is_count(it) || it.sense == Sense::General);
        let starts_list = match rest.first().map(|it| it.sense) {
            Some(Sense::Count(..)) => rest.iter().any(is_troop),
            _ => !label.iter().any(is_troop) && split::entries(line, rest).len() > 1,
        };
        let text = &line[..tokens[colon].span.start];
        if is_remark(text) {
            return rest;
        }
        if (is_entry && label.iter().any(is_troop))
            || label.iter().all(|it| it.sense == Sense::General)
            || !starts_list
        {
            return tokens;
        }
        if self.entries.is_empty() && self.army.title.is_none() {
            self.army.title = Some(title(text));
        }
        rest
    }

    /// "Total: 24" on a line of its own, or "= 24 points" after several entries.
    fn take_total<'t>(&mut self, line: &str, tokens: &'t [Token]) -> &'t [Token] {
        let figure = |it: &Token| match it.sense {
            Sense::Cost(points, _) | Sense::Count(points, tokens::Side::Either) => Some(points),
            _ => None,
        };
        let is_total = |it: &Token| line[it.span.clone()].eq_ignore_ascii_case("total");
        let is_bare =
            |it: &Token| matches!(it.sense, Sense::Cost(..) | Sense::Filler | Sense::Lead);
        let after_troops = tokens.iter().rposition(is_troop).map_or(0, |at| at + 1);
        let sums: Vec<usize> = (0..tokens.len())
            .filter(|&at| matches!(tokens[at].sense, Sense::Cost(_, Per::Sum)))
            .collect();
        let is_list = split::entries(line, tokens).len() > 1;
        let from = match tokens[after_troops..].iter().position(is_total) {
            _ if tokens.iter().all(is_bare) => 0,
            Some(_) if after_troops == 0 => 0,
            Some(at) if is_list => after_troops + at,
            _ if is_list && sums.len() == 1 && sums[0] >= after_troops => sums[0],
            _ => return tokens,
        };
        // "Total: 12 elements" is not points.
        let counts_elements = tokens[from..].iter().all(|it| !matches!(it.sense, Sense::Cost(..)))
            && line[tokens.get(from).map_or(0, |it| it.span.start)..]
                .to_lowercase()
                .contains("element");
        self.total = tokens[from..].iter().rev().find_map(figure).filter(|_| !counts_elements);
        &tokens[..from]
    }

    fn finish(self) -> Result<Army, Vec<Unread>> {
        let Reading { mut army, mut entries, faults, total, .. } = self;
        let elements: u64 = entries.iter().map(|entry| u64::from(entry.count)).sum();
        if !faults.is_empty() {
            return Err(faults);
        }
        if elements == 0 {
            return Err(whole("It lists no troops.", "Write each line like “3 x Spears”."));
        }
        if elements > MOST_TEAMS as u64 {
            let fault = format!("It has more than the limit of {MOST_TEAMS} elements.");
            return Err(whole(&fault, "Check its counts."));
        }
        if entries.iter().all(|entry| !entry.element.general)
            && let Some(entry) = entries.iter_mut().find(|entry| entry.maybe_general)
        {
            entry.element.general = true;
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
