//! Says what each part of a line is: a count, a troop type, a cost, or only words.

use super::names::{self, Sureness};
use super::scan::{Scrap, Shape, scan};
use crate::army::Kind;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Count(u32, Side),
    /// With the number of figures that DBA writes before a code: `3Ax`.
    Troop(Kind, Sureness, Option<u16>),
    General,
    Cost(u32, Per),
    /// A description in brackets.
    Aside,
    /// A dash, a colon or a gap, after which comes a description.
    Lead,
    Comma,
    And,
    Or,
    /// A fraction or a range.
    NotWhole,
    Word,
    /// "units of", and stops and quotation marks.
    Filler,
}

/// Which side of its troop type a count stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Before,
    After,
    Either,
    /// "a" or "three", which is a count only at the start of an entry.
    InWords,
}

/// What a cost is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Per {
    Element,
    Entry,
    /// After `=`: the entry or, at the end of a line of several, the army.
    Sum,
    Unstated,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub sense: Sense,
    pub span: Range<usize>,
}

impl Token {
    pub fn text<'a>(&self, line: &'a str) -> &'a str {
        &line[self.span.clone()]
    }
}

const POINTS: [&str; 6] = ["ap", "aps", "pt", "pts", "point", "points"];
const GENERAL: [&str; 5] = ["gen", "genl", "general", "generals", "cinc"];
const ELEMENTS: [&str; 8] =
    ["unit", "units", "element", "elements", "base", "bases", "stand", "stands"];
const PHRASES: [(&[&str], u32); 4] = [
    (&["a", "pair", "of"], 2),
    (&["a", "couple", "of"], 2),
    (&["half", "a", "dozen"], 6),
    (&["a", "dozen"], 12),
];
const NUMBERS: [&str; 24] = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
    "twenty-one",
    "twenty-two",
    "twenty-three",
    "twenty-four",
];

pub fn tokens(line: &str) -> Vec<Token> {
    let (scraps, mut tokens) = (scan(line), Vec::new());
    let mut rest = &scraps[..];
    while let [first, ..] = rest {
        let (sense, taken) = cost(rest)
            .or_else(|| troop(rest))
            .or_else(|| count(rest))
            .unwrap_or_else(|| other(rest));
        let span = first.span.start..rest[taken - 1].span.end;
        match details(first) {
            Some(senses) if sense == Sense::Aside => {
                tokens.extend(senses.into_iter().map(|sense| Token { sense, span: span.clone() }));
            }
            _ => tokens.push(Token { sense, span }),
        }
        rest = &rest[taken..];
    }
    tokens
}

/// The text between a pair of brackets.
pub fn inside(bracketed: &str) -> &str {
    bracketed.get(1..).unwrap_or("").trim_end_matches([')', ']', '}']).trim()
}

pub fn is_general(word: &str) -> bool {
    let letters: String = word.chars().filter(|it| !"-.".contains(*it)).collect();
    GENERAL.iter().any(|it| it.eq_ignore_ascii_case(letters.trim()))
}

/// Brackets that hold nothing but a count, a cost or the general's mark are no description.
fn details(scrap: &Scrap) -> Option<Vec<Sense>> {
    let text = Some(inside(scrap.text)).filter(|it| !it.contains(['(', '[', '{']));
    let text = text.filter(|_| scrap.shape == Shape::Bracketed)?;
    let inner = tokens(text);
    let detail = |token: &Token| match token.sense {
        Sense::Count(count, side) if side != Side::InWords => {
            Some(Sense::Count(count, Side::After))
        }
        Sense::Cost(..) | Sense::General => Some(token.sense),
        Sense::Word if token.text(text) == "G" => Some(Sense::General),
        _ => None,
    };
    inner
        .iter()
        .filter(|it| !matches!(it.sense, Sense::Comma | Sense::Filler))
        .map(detail)
        .collect()
}

/// "@ 2AP", "at 12 points", "= 6", "2 pts each".
fn cost(scraps: &[Scrap]) -> Option<(Sense, usize)> {
    let is = |at: usize, words: &[&str]| scraps.get(at).is_some_and(|it| it.is(words));
    let lead = usize::from(is(0, &["@", "at", "for", "="]));
    let points = scraps.get(lead)?.number()?;
    let has_unit = is(lead + 1, &POINTS);
    let mut taken = lead + 1 + usize::from(has_unit);
    let each = if is(taken, &["each", "ea", "apiece"]) {
        1
    } else {
        2 * usize::from(is(taken, &["per", "an", "a", "/"]) && is(taken + 1, &ELEMENTS))
    };
    taken += each;
    let ends = scraps.get(taken).is_none_or(|it| it.is(&[",", ";"]));
    let runs_on = fraction(&scraps[lead..]);
    let per = match () {
        () if runs_on || !(has_unit || each > 0 || is(0, &["@", "="]) || (lead > 0 && ends)) => {
            return None;
        }
        () if each > 0 || is(0, &["@"]) => Per::Element,
        () if is(0, &["="]) => Per::Sum,
        () if lead > 0 => Per::Entry,
        () => Per::Unstated,
    };
    Some((Sense::Cost(points, per), taken))
}

/// A name of one word or two, or a code with its figures.
fn troop(scraps: &[Scrap]) -> Option<(Sense, usize)> {
    let named = |words: &[&Scrap]| {
        let all_letters = words.iter().all(|it| it.shape == Shape::Letters);
        let text: String = words.iter().map(|it| it.text).collect();
        names::kind(&text).filter(|_| all_letters && !text.contains(['\'', '’']))
    };
    if let [figures, code, ..] = scraps
        && let Some((figures @ 1..=9, (kind, _))) = figures.number().zip(named(&[code]))
        && code.glued
        && kind.is_dba()
        && code.text.len() <= 3
    {
        return Some((Sense::Troop(kind, Sureness::Listed, Some(figures as u16)), 2));
    }
    let two_words = match scraps {
        [first, dash, second, ..] if dash.is(&["-"]) => Some((first, second, 3)),
        [first, second, ..] => Some((first, second, 2)),
        _ => None,
    };
    let long = two_words.filter(|(first, second, _)| first.text.len().min(second.text.len()) > 2);
    let long = long.and_then(|(first, second, taken)| Some((named(&[first, second])?, taken)));
    let ((kind, sureness), taken) = long.or_else(|| Some((named(&[scraps.first()?])?, 1)))?;
    Some((Sense::Troop(kind, sureness, None), taken))
}

fn count(scraps: &[Scrap]) -> Option<(Sense, usize)> {
    let first = scraps.first()?;
    if first.is_times() {
        return Some((Sense::Count(scraps.get(1)?.number()?, Side::After), 2));
    }
    let says = |words: &[&str]| {
        scraps.len() >= words.len() && scraps.iter().zip(words).all(|(it, word)| it.is(&[word]))
    };
    if let Some(&(words, number)) = PHRASES.iter().find(|it| says(it.0)) {
        return Some((Sense::Count(number, Side::InWords), words.len()));
    }
    let Some(number) = first.number() else {
        let spelt = |taken: usize| {
            let word: String = scraps.get(..taken)?.iter().map(|it| it.text).collect();
            let index = NUMBERS.iter().position(|it| it.eq_ignore_ascii_case(&word))?;
            Some((index as u32 + 1, taken))
        };
        let (number, taken) = spelt(3).or(spelt(1)).or(first.is(&["a", "an"]).then_some((1, 1)))?;
        return Some((Sense::Count(number, Side::InWords), taken));
    };
    Some(match scraps.get(1) {
        _ if fraction(scraps) => (Sense::NotWhole, 3),
        Some(next) if next.is_times() => (Sense::Count(number, Side::Before), 2),
        Some(next) if next.glued && next.is(&["st", "nd", "rd", "th", "ad", "bc", "mm"]) => {
            (Sense::Word, 2)
        }
        _ => (Sense::Count(number, Side::Either), 1),
    })
}

/// "1.5" or "2-3", but not "1-3Cv".
fn fraction(scraps: &[Scrap]) -> bool {
    matches!(scraps, [_, mark, more, ..]
        if mark.glued && more.glued && mark.is(&[".", "-", "–"]) && more.shape == Shape::Digits)
        && troop(&scraps[2..]).is_none_or(|(sense, _)| !matches!(sense, Sense::Troop(.., Some(_))))
}

fn other(scraps: &[Scrap]) -> (Sense, usize) {
    let first = &scraps[0];
    let joined =
        |at: usize| scraps.get(at).is_some_and(|it| it.glued && it.shape == Shape::Letters);
    let five: String = scraps.iter().take(5).map(|it| it.text).collect();
    let sense = match first.shape {
        _ if five.eq_ignore_ascii_case("c-in-c") => return (Sense::General, 5),
        _ if first.is(&ELEMENTS) && scraps.get(1).is_some_and(|it| it.is(&["of"])) => {
            return (Sense::Filler, 2);
        }
        Shape::Bracketed => Sense::Aside,
        Shape::Gap => Sense::Lead,
        _ if first.is(&GENERAL) => Sense::General,
        _ if first.is(&ELEMENTS) => Sense::Filler,
        _ if first.is(&[",", ";", "|"]) => Sense::Comma,
        _ if first.is(&["and", "plus", "&", "+"]) => Sense::And,
        _ if first.is(&["or", "/"]) => Sense::Or,
        _ if first.is(&["-"]) && first.glued && joined(1) => Sense::Word,
        _ if first.is(&["-", "–", "—", ":", "="]) => Sense::Lead,
        Shape::Mark => Sense::Filler,
        Shape::Letters | Shape::Digits => Sense::Word,
    };
    (sense, 1)
}
