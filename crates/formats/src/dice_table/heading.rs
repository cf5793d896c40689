//! A table's title and dice: from the lines above its rows or, failing that, from its scores.

use super::rows::Entry;
use super::scores::{HIGHEST, LOWEST};
use crate::scenario::LONGEST_NAME;
use crate::text::shortened;
use foeman_engine::own_dice::Expression;

/// The first dice that a line names, and the line without them.
pub(super) fn dice_in(line: &str) -> Option<(Expression, String)> {
    let brackets = ['(', ')', '[', ']', ':', '|', ',', ';', '\t', '`', '#', '"'];
    let (phrases, words) =
        (line.split(brackets), line.split(|it| it == ' ' || brackets.contains(&it)));
    let candidates = phrases.chain(words).map(|it| it.trim().trim_end_matches(['.', '?']));
    let (found, dice) = candidates
        .take(100)
        .filter(|it| Expression::is_meant(it))
        .find_map(|it| Some((it, Expression::read(it).ok()?)))?;
    Some((dice, line.replacen(found, "", 1).replace("()", "").replace("[]", "")))
}

pub(super) fn title(headings: &[String]) -> String {
    let words = |line: &String| {
        let line = dice_in(line).map_or(line.clone(), |it| it.1);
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
pub(super) fn as_numbered(dice: Expression, rows: &[Entry]) -> Expression {
    match (&*dice.to_string(), span(rows)) {
        ("d10" | "1d10", Some((0, 9))) | ("d100" | "1d100" | "d%", Some((0, 99))) => dice.plus(-1),
        _ => dice,
    }
}

/// The dice that the scores point to.
pub(super) fn infer(rows: &[Entry]) -> Option<Expression> {
    let dice = match span(rows)? {
        (11, 66) => "d66".into(),
        (0, most) => format!("d{}-1", most + 1),
        (2, most @ (8 | 16 | 20 | 24 | 40)) => format!("2d{}", most / 2),
        (least @ 2..=6, most) if most == 6 * least => format!("{least}d6"),
        (1.., most) if most != 66 => format!("d{most}"),
        _ => return None,
    };
    Expression::read(&dice).ok()
}
