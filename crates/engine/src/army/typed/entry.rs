//! Reads one entry: so many elements of one troop type.

use super::names::{self, as_typed};
use super::split::is_troop;
use super::tokens::{Per, Sense, Side, Token, inside, is_general};
use crate::army::{Element, Kind};
use crate::words::capital;

const MOST_POINTS: u32 = 24;
/// A longer description does not make a name.
const LONGEST_NAME: usize = 32;
const LONGEST_RACE: usize = 36;

#[derive(Clone, Debug)]
pub struct Entry {
    pub element: Element,
    pub count: u32,
    /// It has "General" only among other words in brackets, which counts if no entry has better.
    pub maybe_general: bool,
    pub warnings: Vec<String>,
}

/// The error is a mend.
pub fn read(line: &str, tokens: &[Token]) -> Result<Entry, String> {
    let text = |token: &Token| &line[token.span.clone()];
    let troops = tokens.iter().enumerate().filter_map(|(at, it)| match it.sense {
        Sense::Troop(kind, sureness, figures) => Some((sureness, at, kind, figures)),
        _ => None,
    });
    let Some((_, at, kind, figures)) = troops.min() else {
        return Err(no_troop(line, tokens));
    };
    let (before, after) = (&tokens[..at], &tokens[at + 1..]);
    let mut parts = Parts { figures, ..Parts::default() };
    parts.read_before(line, before, kind)?;
    parts.read_after(line, after)?;

    let mut warnings = Vec::new();
    if let Some(or) = after.iter().position(|it| it.sense == Sense::Or)
        && after[..or].iter().all(|it| !matches!(it.sense, Sense::Word | Sense::Lead))
        && after[or..].iter().any(is_troop)
    {
        warnings.push(format!("it offers a choice, and the first, {}, was taken", as_typed(kind)));
        parts.description.clear();
    }
    let count = parts.count(kind);
    let points = parts.points(kind, count, &mut warnings)?;
    let asides = tokens.iter().filter(|it| it.sense == Sense::Aside).map(|it| inside(text(it)));
    let clauses: Vec<&str> = asides.flat_map(|it| it.split([',', ';'])).map(str::trim).collect();
    let general = tokens.iter().any(|it| it.sense == Sense::General)
        || clauses.iter().any(|clause| is_general(clause));
    let is_marked = |clause: &&str| clause.split_whitespace().any(is_general);
    let names = [&*parts.description].into_iter().chain(clauses.iter().copied());

    let race = parts.race.to_lowercase().chars().take(LONGEST_RACE).collect();
    let figures = parts.figures.unwrap_or(kind.facts().profile.figures);
    let mut element = Element { name: String::new(), kind, race, points, figures, general };
    element.name = names.filter_map(name).next().unwrap_or_else(|| element.class());
    Ok(Entry { element, count, maybe_general: clauses.iter().any(is_marked), warnings })
}

fn no_troop(line: &str, tokens: &[Token]) -> String {
    let text = |token: &Token| &line[token.span.clone()];
    let asides = tokens.iter().filter(|it| it.sense == Sense::Aside);
    if let Some((kind, _)) = asides.flat_map(|it| text(it).split(' ')).find_map(names::kind) {
        let troop = as_typed(kind);
        return format!("What is in brackets is only description: put “{troop}” outside them.");
    }
    let (kind, _) = names::nearest(tokens.iter().filter(|it| it.sense == Sense::Word).map(text));
    format!("Give it a troop type. The nearest is “{}”.", as_typed(kind))
}

/// The first thing that a description names, if that is short enough to call an element by.
fn name(description: &str) -> Option<String> {
    let first = description.split([',', ';']).next()?.split(" or ").next()?;
    let name = first.trim_matches(|it: char| it.is_whitespace() || "-–—:.\"“”*_".contains(it));
    let is_filler = |word: &str| {
        is_general(word) || ["inc", "inc.", "incl.", "including", "one", "is", "1"].contains(&word)
    };
    let tells = !name.split_whitespace().all(is_filler) && name.contains(char::is_alphabetic);
    (tells && name.chars().count() <= LONGEST_NAME).then(|| capital(name))
}

#[derive(Default)]
struct Parts {
    count: Option<u32>,
    figures: Option<u16>,
    race: String,
    description: String,
    costs: Vec<(u32, Per)>,
    /// Numbers after the troop type with nothing to say what they are, as in a spreadsheet.
    numbers: Vec<u32>,
}

impl Parts {
    fn read_before(&mut self, line: &str, tokens: &[Token], kind: Kind) -> Result<(), String> {
        for token in tokens {
            match token.sense {
                Sense::Count(_, Side::InWords) if self.count.is_some() => {}
                Sense::Count(count, _) if self.count.is_none() => self.count = Some(count),
                Sense::Count(figures @ 1..=9, Side::Either) if kind.is_dba() => {
                    self.figures = Some(figures as u16);
                }
                Sense::Count(count, Side::Either) => self.numbers.push(count),
                Sense::Count(..) => return Err(TWO_COUNTS.into()),
                Sense::NotWhole => return Err(NOT_WHOLE.into()),
                Sense::Cost(points, per) => self.costs.push((points, per)),
                Sense::Word if line[token.span.clone()].eq_ignore_ascii_case("the") => {}
                Sense::Word | Sense::Troop(..) => append(&mut self.race, line, token),
                Sense::And | Sense::Or if !self.race.is_empty() => {
                    append(&mut self.race, line, token);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn read_after(&mut self, line: &str, tokens: &[Token]) -> Result<(), String> {
        let mut is_choice = false;
        for (index, token) in tokens.iter().enumerate() {
            let runs_on = tokens.get(index + 1).is_some_and(|it| it.sense == Sense::Word);
            is_choice |= token.sense == Sense::Or;
            match token.sense {
                Sense::Count(count, Side::Either) if !runs_on && !is_choice => {
                    self.numbers.push(count);
                }
                Sense::Count(count, Side::After | Side::Before) if self.count.is_none() => {
                    self.count = Some(count);
                }
                Sense::Count(_, Side::After | Side::Before) if !is_choice => {
                    return Err(TWO_COUNTS.into());
                }
                Sense::NotWhole
                    if !self.description.contains(' ')
                        && !self.description.contains(char::is_uppercase) =>
                {
                    return Err(NOT_WHOLE.into());
                }
                Sense::Cost(points, per) => self.costs.push((points, per)),
                Sense::General | Sense::Aside => {}
                Sense::Lead | Sense::Comma if self.description.is_empty() => {}
                Sense::Lead => self.description.push(','),
                _ => append(&mut self.description, line, token),
            }
        }
        Ok(())
    }

    fn count(&self, kind: Kind) -> u32 {
        let each = u32::from(kind.facts().points);
        self.count.unwrap_or(match self.numbers[..] {
            [] => 1,
            // The cost comes first, since the second number is neither a cost nor a total.
            [first, second, ..] if first == each && second != each && second != each * each => {
                second
            }
            [first, ..] => first,
        })
    }

    /// The points of one element: as stated, or else as usual.
    fn points(&self, kind: Kind, count: u32, warnings: &mut Vec<String>) -> Result<u16, String> {
        let usual = u32::from(kind.facts().points);
        let stated = self.costs.iter().find(|it| it.1 == Per::Element).or(self.costs.first());
        let each = match stated.copied() {
            None => usual,
            Some((points, Per::Element)) => points,
            Some((points, Per::Unstated)) if points == usual => usual,
            Some((points, _)) if points.is_multiple_of(count.max(1)) => points / count.max(1),
            Some((points, _)) if points == usual => {
                warnings.push(format!("its {points} points were taken to be for each element"));
                usual
            }
            Some((points, _)) => {
                return Err(format!(
                    "{points} points cannot be shared among {count} elements. \
                     Give the cost of one, as in “@ {usual}AP”."
                ));
            }
        };
        if !(1..=MOST_POINTS).contains(&each) {
            return Err(format!("An element costs from 1 to {MOST_POINTS} points."));
        }
        if each != usual {
            warnings.push(format!("each element is costed at {each}, where {usual} is usual"));
        }
        Ok(each as u16)
    }
}

const TWO_COUNTS: &str = "It has two counts. Give one, and put a comma before the next entry.";
const NOT_WHOLE: &str = "Give its count and its cost as single whole numbers.";

/// Adds a token's text, with a space before it if the line has one there.
fn append(to: &mut String, line: &str, token: &Token) {
    if !to.is_empty() && line[..token.span.start].ends_with(char::is_whitespace) {
        to.push(' ');
    }
    to.push_str(&line[token.span.clone()]);
}
