//! A table's title and dice: from the lines above its rows or, failing that, from its scores.

use super::rows::Entry;
use super::scores::{HIGHEST, LOWEST};
use crate::scenario::LONGEST_NAME;
use crate::text::shortened;
use foeman_engine::own_dice::Expression;

/// The dice that a line names, and the line without them. `Roll 2 D6 + 1` names one lot.
pub(super) fn dice_in(line: &str) -> (Vec<Expression>, String) {
    const MOST_WORDS: usize = 4;
    let (mut found, mut without) = (Vec::new(), line.to_owned());
    for phrase in
        line.split(['(', ')', '[', ']', ':', '|', ',', ';', '\t', '`', '#', '"', '.', '?']).take(50)
    {
        let words: Vec<&str> = phrase.split_whitespace().take(50).collect();
        let mut rest = &words[..];
        while !rest.is_empty() {
            let read = |length: usize| {
                let text = Some(rest[..length].join(" "))
                    .filter(|it| Expression::is_meant(it) && !it.starts_with('-'))?;
                Some((length, Expression::read(&text).ok()?, text))
            };
            let longest = (1..=rest.len().min(MOST_WORDS)).rev().find_map(read);
            rest = &rest[longest.as_ref().map_or(1, |it| it.0)..];
            if let Some((_, dice, text)) = longest {
                found.push(dice);
                without = without.replacen(&text, "", 1);
            }
        }
    }
    (found, without.replace("()", "").replace("[]", ""))
}

/// Of the dice that its headings name, the first that give just its scores, or else the very first.
pub(super) fn named(headings: &[String], rows: &[Entry]) -> Option<Expression> {
    const MOST_NAMED: usize = 5;
    let all: Vec<Expression> = headings
        .iter()
        .flat_map(|it| dice_in(it).0)
        .take(MOST_NAMED)
        .map(|it| as_numbered(it, rows))
        .collect();
    let fits = |dice: &&Expression| {
        dice.scores().is_some_and(|it| it.first().copied().zip(it.last().copied()) == span(rows))
    };
    all.iter().find(fits).or(all.first()).cloned()
}

pub(super) fn title(headings: &[String]) -> String {
    let words = |line: &String| {
        let line = dice_in(line).1;
        let line = line.trim_matches([' ', '#', '*', ':', ',', ';', '|', '\t', '`', '"', '-']);
        let is_idle = |word: &str| {
            ["roll", "dice", "die", "throw", "result", "results", "a", ""]
                .contains(&&*word.to_lowercase())
        };
        (!line.starts_with("sep=") && !line.split([' ', ':', '|', '(', ')']).all(is_idle))
            .then(|| shortened(line, LONGEST_NAME))
    };
    headings.iter().find_map(words).unwrap_or("My table".into())
}

/// The least and greatest scores. They are none if either end is open.
fn span(rows: &[Entry]) -> Option<(i64, i64)> {
    let ranges = || rows.iter().flat_map(|row| &row.scores);
    let span = ranges().map(|it| *it.start()).min().zip(ranges().map(|it| *it.end()).max());
    span.filter(|&(least, most)| least != LOWEST && most != HIGHEST)
}

/// A d10 or d100 may be numbered from 0.
fn as_numbered(dice: Expression, rows: &[Entry]) -> Expression {
    match (&*dice.to_string(), span(rows)) {
        ("d10" | "1d10", Some((0, 9))) | ("d100" | "1d100" | "d%", Some((0, 99))) => dice.plus(-1),
        _ => dice,
    }
}

/// The dice that the scores point to.
pub(super) fn infer(rows: &[Entry]) -> Option<Expression> {
    let ranges = || rows.iter().flat_map(|row| &row.scores);
    let ends_on_six =
        ranges().any(|it| *it == (6..=HIGHEST)) && ranges().any(|it| *it.start() == 1);
    let dice = match span(rows).or(ends_on_six.then_some((1, 6)))? {
        (11, 66) => "d66".into(),
        (0, most) => format!("d{}-1", most + 1),
        (2, most @ (8 | 16 | 20 | 24 | 40)) => format!("2d{}", most / 2),
        (least @ 2..=6, most) if most == 6 * least => format!("{least}d6"),
        (1.., most) if most != 66 => format!("d{most}"),
        _ => return None,
    };
    Expression::read(&dice).ok()
}
