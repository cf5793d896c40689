//! Reads one entry: so many elements of one troop type.

use super::names::{self, Sureness, as_typed};
use super::parts::Parts;
use super::split::{is_count, is_troop};
use super::tokens::{Sense, Token, inside, is_general, tokens};
use crate::army::{Element, Kind};
use foeman_base::text::capital;

/// A longer description does not make a name.
const LONGEST_NAME: usize = 32;
const LONGEST_RACE: usize = 36;

#[derive(Clone, Debug)]
pub struct Entry {
    pub element: Element,
    pub count: u32,
    /// It has "General" only among other words in brackets, which counts if no entry has better.
    pub maybe_general: bool,
    /// Its count stands before its troop type.
    pub count_leads: bool,
    /// Its count is a bare number after it that is also its cost, as in "Magician - 4".
    pub maybe_cost: bool,
    pub code_in_brackets: bool,
    pub warnings: Vec<String>,
}

/// `label` is a name that stood before it. The error is a mend.
pub fn read(line: &str, tokens: &[Token], label: Option<&str>) -> Result<Entry, String> {
    let (at, kind, figures) = troop(line, tokens).ok_or_else(|| no_troop(line, tokens))?;
    let (before, after) = (&tokens[..at], &tokens[at + 1..]);
    let mut parts = Parts { figures, ..Parts::default() };
    parts.read_before(line, before, kind)?;
    let count_leads = before.iter().any(is_count);
    if !count_leads && is_sentence(line, tokens) {
        return Err(
            "It reads like a sentence. Begin it with “Note:”, or give its troops a count.".into()
        );
    }
    parts.read_after(line, after, kind)?;

    let code_in_brackets = tokens[at].sense == Sense::Aside;
    let mut warnings = Vec::new();
    if offers_choice(line, &tokens[at..]) {
        warnings.push(format!("it offers a choice, and the first, {}, was taken", as_typed(kind)));
        parts.description.clear();
    } else if !code_in_brackets && names_another(line, after, kind) {
        warnings.push(format!(
            "it names two troop types, and the first, {}, was taken",
            as_typed(kind)
        ));
    }
    let count = parts.count(kind);
    let points = parts.points(kind, count, &mut warnings)?;
    let asides = before.iter().chain(after).filter(|it| it.sense == Sense::Aside);
    let clauses: Vec<&str> =
        asides.flat_map(|it| inside(it.text(line)).split([',', ';'])).map(str::trim).collect();
    let general = tokens.iter().any(|it| it.sense == Sense::General)
        || clauses.iter().any(|clause| is_general(clause));
    let maybe_general = clauses.iter().any(|clause| clause.split_whitespace().any(is_general));
    // Before a code in brackets stand the troops' name, and not their race.
    let called = if code_in_brackets {
        std::mem::take(&mut parts.race)
    } else {
        label.unwrap_or_default().into()
    };
    let names = [&*called, &*parts.description]
        .into_iter()
        .chain(clauses.into_iter().filter(|it| code(it).is_none()));

    let race = parts.race.to_lowercase().chars().take(LONGEST_RACE).collect();
    let figures = parts.figures.unwrap_or(kind.facts().profile.figures);
    let mut element = Element { name: String::new(), kind, race, points, figures, general };
    element.name = names.filter_map(name).next().unwrap_or_else(|| element.class());
    let maybe_cost = parts.count.is_none() && parts.numbers == [u32::from(points)];
    Ok(Entry { element, count, maybe_general, count_leads, maybe_cost, code_in_brackets, warnings })
}

/// The token that decides its type. DBA's own lists have only a code in brackets: "4 x hastati (4Bd)".
fn troop(line: &str, tokens: &[Token]) -> Option<(usize, Kind, Option<u16>)> {
    let is_coded = |kind: Kind| {
        let mut codes = tokens
            .iter()
            .filter(|it| it.sense == Sense::Aside)
            .filter_map(|it| code(inside(it.text(line))));
        codes.any(|(coded, figures)| figures.is_some() && coded.facts().name == kind.facts().name)
    };
    let named = |(at, token): (usize, &Token)| match token.sense {
        // "knights (3Kn)" is DBA's, though HOTT has the same word.
        Sense::Troop(kind, ..) if !kind.is_dba() && is_coded(kind) => None,
        Sense::Troop(kind, Sureness::Listed, figures) => Some((0, at, kind, figures)),
        Sense::Aside => {
            code(inside(token.text(line))).map(|(kind, figures)| (1, at, kind, figures))
        }
        Sense::Troop(kind, Sureness::Possible, figures) => Some((2, at, kind, figures)),
        _ => None,
    };
    tokens
        .iter()
        .enumerate()
        .filter_map(named)
        .min()
        .map(|(_, at, kind, figures)| (at, kind, figures))
}

/// The first of some DBA codes that have nothing but "or" between them.
fn code(text: &str) -> Option<(Kind, Option<u16>)> {
    let all = tokens(text);
    let is_code = |it: &Token| matches!(it.sense, Sense::Troop(kind, ..) if kind.is_dba() && it.span.len() <= 4);
    match all.first()?.sense {
        Sense::Troop(kind, _, figures)
            if all.iter().all(|it| is_code(it) || it.sense == Sense::Or) =>
        {
            Some((kind, figures))
        }
        _ => None,
    }
}

/// "3Cv or 2LH", given the tokens from the troop type on.
fn offers_choice(line: &str, from_troop: &[Token]) -> bool {
    let or = from_troop.iter().position(|it| it.sense == Sense::Or);
    let outside = or.is_some_and(|or| {
        from_troop[..or].iter().all(|it| !matches!(it.sense, Sense::Word | Sense::Lead))
            && from_troop[or..].iter().any(is_troop)
    });
    outside
        || (from_troop[0].sense == Sense::Aside
            && tokens(inside(from_troop[0].text(line))).len() > 1)
}

/// "Dragon Knights", "Knights - Blades" or "Wolf Riders (Beasts)", but not "Knights (Boar Riders)".
fn names_another(line: &str, after: &[Token], kind: Kind) -> bool {
    let is_other = |text: &str| {
        let other = names::kind(text).filter(|&(_, sureness)| sureness == Sureness::Listed);
        other.is_some_and(|(other, _)| other.facts().name != kind.facts().name)
            || (kind == Kind::Hero
                && ["aerial", "flying"].iter().any(|it| it.eq_ignore_ascii_case(text)))
    };
    let mut telling = after
        .iter()
        .filter(|it| !matches!(it.sense, Sense::General | Sense::Cost(..) | Sense::Filler));
    let next = match (telling.next(), telling.next(), telling.next()) {
        (Some(Token { sense: Sense::Lead, .. }), only, None) => only,
        (next, ..) => next,
    };
    let asides = after.iter().filter(|it| it.sense == Sense::Aside).map(|it| inside(it.text(line)));
    next.filter(|it| is_troop(it)).map(|it| it.text(line)).into_iter().chain(asides).any(is_other)
}

/// Whether a word that no entry needs comes before any description.
fn is_sentence(line: &str, tokens: &[Token]) -> bool {
    const WORDS: [&str; 12] =
        ["i", "is", "are", "was", "will", "may", "can", "if", "to", "have", "has", "not"];
    let mut opening = tokens.iter().take_while(|it| it.sense != Sense::Lead);
    opening.any(|token| {
        WORDS.iter().any(|word| token.text(line) == *word)
            || (token.text(line) == "I" && token.span.start == 0)
    })
}

fn no_troop(line: &str, tokens: &[Token]) -> String {
    let asides = tokens.iter().filter(|it| it.sense == Sense::Aside);
    if let Some((kind, _)) = asides.flat_map(|it| it.text(line).split(' ')).find_map(names::kind) {
        return format!(
            "What is in brackets is only description: put “{}” outside them.",
            as_typed(kind)
        );
    }
    match names::nearest(tokens.iter().filter(|it| it.sense == Sense::Word).map(|it| it.text(line)))
    {
        Some(kind) => format!("Give it a troop type. The nearest is “{}”.", as_typed(kind)),
        None => "Give it a troop type, as in “3 x Spears”.".into(),
    }
}

/// The first thing that a description names, if that is short enough to call an element by.
fn name(description: &str) -> Option<String> {
    let first = description.split([',', ';']).next()?.split(" or ").next()?;
    let name = first.trim_matches(|it: char| it.is_whitespace() || "-–—:.\"“”*_".contains(it));
    let is_filler = |word: &str| {
        is_general(word)
            || ["inc", "inc.", "incl.", "including", "one", "is", "the", "1"].contains(&word)
    };
    let tells = !name.split_whitespace().all(is_filler) && name.contains(char::is_alphabetic);
    (tells && name.chars().count() <= LONGEST_NAME).then(|| capital(name))
}
