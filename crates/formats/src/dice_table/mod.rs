//! The player's own dice tables, from text, Markdown, CSV or a workbook, and quick choices.
//!
//! ```
//! let table = foeman_formats::dice_table::read("", b"Weather (d6)\n1-4 Dry\n5,6 Rain").unwrap();
//! assert_eq!((&*table.lookup.title, table.lookup.result(5)), ("Weather", "Rain"));
//! ```

mod choices;
mod heading;
mod rows;
mod scores;

use crate::problem::{Origin, Problem, Problems};
use crate::text::{self, quote};
use crate::{archive, cells};
use foeman_engine::army::Army;
use foeman_engine::own_dice::{Expression, Flaw, Lookup, Row, Throw};
use rows::{Entry, Reading};
use std::ops::RangeInclusive;

const MOST_ROWS: usize = 1000;
const LONGEST_RESULT: usize = 600;
/// Room for the most rows at their longest.
const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiceTable {
    pub lookup: Lookup,
    /// What it was read from.
    pub text: String,
    /// What was assumed, or can never be thrown.
    pub warnings: Vec<String>,
}

pub fn read(file: &str, bytes: &[u8]) -> Result<DiceTable, Problems> {
    let read = text_of(bytes).map_err(|it| vec![it]).and_then(|text| {
        let (lookup, warnings) = of_text(&text)?;
        Ok(DiceTable { lookup, text: text.trim_end().into(), warnings })
    });
    read.map_err(|list| Problems::of(file.into(), list))
}

/// One line that a player types in the middle of a game: dice, or choices. The error is a message.
pub fn typed(line: &str) -> Result<Throw, String> {
    let throw = match Expression::is_meant(line) {
        true => Expression::read(line).map(Throw::Sum),
        false => on_one_line(line).map(Throw::Table),
    };
    throw.map_err(|mend| format!("{} cannot be thrown. {mend}", quote(line)))
}

/// Choices, or rows such as `1-4 attack, 5-6 hold`. The error is a mend.
fn on_one_line(line: &str) -> Result<Lookup, String> {
    let (title, parts) = choices::parts(line);
    let row = |part: &String| rows::row(part).filter(|it| !it.result.starts_with("x "));
    match parts
        .iter()
        .map(row)
        .collect::<Option<Vec<Entry>>>()
        .filter(|rows| rows.iter().any(Entry::has_a_range))
    {
        None => choices::read(title, &parts),
        Some(rows) => match of_reading(Reading { rows, ..Reading::default() }) {
            Ok((mut lookup, _)) => {
                lookup.title = title;
                Ok(lookup)
            }
            Err(faults) => Err(format!("{} {}", faults[0].fault, faults[0].mend)),
        },
    }
}

/// Whether a file names its dice, or has weights or ranges of scores, as no army list does.
pub(crate) fn is_meant(bytes: &[u8]) -> bool {
    let Ok(text) = text_of(bytes) else { return false };
    let has_dice = |line: &String| !heading::dice_in(line).0.is_empty();
    let is_one = |reading: &Reading| {
        let has_ranges = reading.rows.iter().any(Entry::has_a_range) && Army::typed(&text).is_err();
        reading.rows.len() > reading.strays.len()
            && (reading.is_weighted || has_ranges || reading.headings.iter().any(has_dice))
    };
    rows::lines(&text).next().is_some_and(|it| has_dice(&it.1))
        || rows::readings(&text).is_ok_and(|it| it.first().is_some_and(is_one))
}

/// A file as text, so that one with faults can be mended where it is shown.
pub fn text_of(bytes: &[u8]) -> Result<String, Problem> {
    let text = match archive::is_zip(bytes) && bytes.len() <= crate::MOST_BYTES {
        true => cells::of_workbook(bytes)?
            .first()
            .map(|(_, rows)| cells::as_text(rows))
            .unwrap_or_default(),
        false => text::unwrapped(&text::of_file(bytes, "table")?),
    };
    if text.len() > MOST_BYTES {
        return Err(Origin::File.problem(
            "It is larger than the limit of 1 MiB for a table.",
            "Check that it is the right file.",
        ));
    }
    Ok(text)
}

type Read = Result<(Lookup, Vec<String>), Vec<Problem>>;

/// The first reading that makes a table or, if none does, the faults of the likeliest.
fn of_text(text: &str) -> Read {
    if let [(_, line)] = &rows::lines(text).take(2).collect::<Vec<_>>()[..] {
        return Ok((on_one_line(line).map_err(no_table)?, Vec::new()));
    }
    let mut tables = rows::readings(text).map_err(|it| vec![it])?.into_iter();
    let Some(likeliest) = tables.next().filter(|it| !takes_weights_for_scores(it, text)) else {
        return unnumbered(text);
    };
    if tables.len() == 0
        && likeliest.rows.len() < 2
        && heading::named(&likeliest.headings, &[]).is_none()
    {
        return unnumbered(text);
    }
    let rows = likeliest.rows.len();
    of_reading(likeliest).or_else(|faults| {
        tables.filter(|it| it.rows.len() == rows).find_map(|it| of_reading(it).ok()).ok_or(faults)
    })
}

/// "2 x Hold" and "70% Stand" are weights, though they begin with numbers.
fn takes_weights_for_scores(reading: &Reading, text: &str) -> bool {
    let is_a_multiple = |row: &Entry| row.result.starts_with("x ") || row.result.starts_with("× ");
    let percentage = |line: &str| choices::weight(line.split(' ').next()?.strip_suffix('%')?);
    let percentages = rows::lines(text).filter_map(|(_, line)| percentage(&line)).count();
    !reading.is_weighted && (reading.rows.iter().all(is_a_multiple) || percentages > 1)
}

fn refuse(fault: impl Into<String>, mend: impl Into<String>) -> Vec<Problem> {
    vec![Origin::File.problem(fault, mend)]
}

fn no_table(mend: String) -> Vec<Problem> {
    refuse("It is not a table.", mend)
}

fn of_reading(Reading { headings, rows, strays, is_weighted }: Reading) -> Read {
    if rows.len() > MOST_ROWS {
        return Err(refuse(
            format!("It has more than the limit of {MOST_ROWS} rows."),
            "Split it into smaller tables.",
        ));
    }
    let (mut faults, mut sound) = (strays, Vec::new());
    for Entry { line, scores, result } in &rows {
        match text::name(result, LONGEST_RESULT) {
            Ok(result) => sound.push(Row { scores: scores.clone(), result }),
            Err(mend) => faults.push(
                Origin::Line(*line).problem(format!("A result cannot be {}.", quote(result)), mend),
            ),
        }
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    let title = heading::title(&headings);
    if is_weighted {
        let weights: Vec<_> =
            sound.iter().map(|row| (&*row.result, *row.scores[0].start())).collect();
        return Ok((
            choices::lookup(title, &weights)
                .map_err(|mend| refuse("Its weights make no table.", mend))?,
            Vec::new(),
        ));
    }
    let named = heading::named(&headings, &rows);
    let no_dice = || {
        refuse(
            "It does not say which dice it is thrown with.",
            "Put them on its first line, as in “Weather (2d6)”.",
        )
    };
    let dice = named.clone().or_else(|| heading::infer(&rows)).ok_or_else(no_dice)?;
    let mut warnings = Vec::from_iter(
        named.is_none().then(|| format!("It names no dice, so it is thrown with {dice}.")),
    );
    let possible = dice.scores().unwrap_or_default();
    for row in sound
        .iter()
        .filter(|row| row.scores.iter().all(|it| possible.range(it.clone()).next().is_none()))
    {
        warnings
            .push(format!("{} cannot be thrown on {dice} without a modifier.", quote(&row.result)));
    }
    let explain =
        |flaws: Vec<Flaw>| flaws.iter().map(|it| explain(it, &dice, &rows)).collect::<Vec<_>>();
    Ok((Lookup::new(title, dice.clone(), sound).map_err(explain)?, warnings))
}

fn explain(flaw: &Flaw, dice: &Expression, rows: &[Entry]) -> Problem {
    let in_words = |it: &RangeInclusive<i64>| {
        if it.start() == it.end() {
            it.start().to_string()
        } else {
            format!("{} to {}", it.start(), it.end())
        }
    };
    match flaw {
        Flaw::Gap(scores) => Origin::File.problem(
            format!("There is a gap: no row has {}, on {dice}.", in_words(scores)),
            "Add a row, or widen the one beside it.",
        ),
        Flaw::Overlap { scores, rows: [first, second] } => {
            let (first, second) = (&rows[*first], &rows[*second]);
            let fault = format!(
                "There is an overlap: {} gives both {} and {}.",
                in_words(scores),
                quote(&first.result),
                quote(&second.result)
            );
            Origin::Line(second.line).problem(fault, "Take it out of one of them.")
        }
        Flaw::TooManyScores => Origin::File
            .problem(format!("{dice} gives too many scores for a table."), "Use fewer dice."),
    }
}

/// A list with no scores. Under dice it has a line for each score, and otherwise its lines are choices.
fn unnumbered(text: &str) -> Read {
    let mut lines: Vec<(usize, String)> = rows::lines(text).take(MOST_ROWS + 2).collect();
    let is_title = |line: &str| {
        line.starts_with('#') || line.ends_with([':', '?']) || !heading::dice_in(line).0.is_empty()
    };
    let headings =
        Vec::from_iter(lines.first().is_some_and(|it| is_title(&it.1)).then(|| lines.remove(0).1));
    let Some(dice) = heading::named(&headings, &[]) else {
        let choices: Vec<String> = lines.iter().map(|it| it.1.clone()).collect();
        let warning = format!(
            "It has no scores, so each of its {} lines is a choice. To make the first a title, end it with a colon.",
            lines.len()
        );
        return Ok((
            choices::read(heading::title(&headings), &choices).map_err(no_table)?,
            Vec::from_iter(headings.is_empty().then_some(warning)),
        ));
    };
    let scores = dice.scores().unwrap_or_default();
    if scores.len() != lines.len() || lines.iter().any(|it| scores::whole(&it.1).is_some()) {
        return Err(refuse(
            format!(
                "Its {} lines have no scores, and are not one result for each score of {dice}.",
                lines.len()
            ),
            "Begin each row with its scores, as in “3-4 Rain”.",
        ));
    }
    let rows = scores.into_iter().zip(lines).map(|(score, (line, result))| Entry {
        line,
        scores: vec![score..=score],
        result,
    });
    of_reading(Reading { headings, rows: rows.collect(), ..Reading::default() })
}
