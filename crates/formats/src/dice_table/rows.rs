//! The ways of reading a table's rows: under headed columns, or as lines that begin with scores.

use super::choices;
use super::scores::{self, Scores};
use crate::cells::{self, MOST_TITLE_ROWS, Row, SEPARATORS};
use crate::problem::{Origin, Problem};
use crate::text::quote;
use foeman_engine::own_dice::Expression;

/// One way of reading a file.
#[derive(Debug, Default)]
pub(super) struct Reading {
    /// What stands above the rows, where the title and the dice may be.
    pub headings: Vec<String>,
    pub rows: Vec<Entry>,
    /// Lines among the rows that are not rows.
    pub strays: Vec<Problem>,
    /// Each row's one score is its weight.
    pub is_weighted: bool,
}

#[derive(Debug)]
pub(super) struct Entry {
    pub line: usize,
    pub scores: Scores,
    pub result: String,
}

/// The likeliest first. There are none if no line begins with a score.
pub(super) fn readings(text: &str) -> Result<Vec<Reading>, Problem> {
    for separator in SEPARATORS {
        let mut rows = cells::of_text(text, separator)?;
        rows.retain(|row| !row.is_rule());
        if let Some(reading) =
            (0..rows.len().min(MOST_TITLE_ROWS)).find_map(|at| by_columns(&rows, at))
        {
            return rows.iter().find_map(Row::too_wide).map_or(Ok(vec![reading]), Err);
        }
    }
    let splits: [Split; 4] = [as_written, first_cell, from_and_to, before_a_dash];
    let mut readings: Vec<Reading> =
        splits.into_iter().map(|split| by_lines(text, split)).collect();
    // Read that way, a table of ranges would have a number at the head of every result.
    readings.pop_if(|it| {
        it.rows.iter().all(|row| row.result.starts_with(|it: char| it.is_ascii_digit()))
    });
    // Without a range among them, numbers at the ends of lines are parts of names.
    readings.extend(
        Some(by_lines(text, at_the_end)).filter(|it| it.rows.iter().any(Entry::has_a_range)),
    );
    readings.retain(|it| !it.rows.is_empty());
    Ok(readings)
}

impl Entry {
    pub fn has_a_range(&self) -> bool {
        !matches!(&self.scores[..], [it] if it.start() == it.end())
    }
}

/// It is none unless the row `at` is headings, under which most rows can be read.
fn by_columns(rows: &[Row], at: usize) -> Option<Reading> {
    let (headings, below) = (&rows[at].cells, &rows[at + 1..]);
    let first_word = |cell: &String| {
        cell.to_lowercase().split([' ', ':', '(', '*']).find(|it| !it.is_empty()).map(String::from)
    };
    let column = |words: &[&str]| {
        headings.iter().position(|it| first_word(it).is_some_and(|it| words.contains(&&*it)))
    };
    let weights = column(&["weight", "weights", "weighting", "chance", "chances", "odds", "share"]);
    let dice = column(&["roll", "dice", "die", "score", "range", "throw"])
        .or(headings.iter().position(|it| Expression::is_meant(it)));
    let (first, last) = match (column(&["from", "min", "low"]), column(&["to", "max", "high"])) {
        (Some(from), Some(to)) => (from, to),
        _ => dice.or(weights).map(|it| (it, it))?,
    };
    let is_weighted = weights == Some(first);
    let others = |cells: &[String]| {
        let others = cells
            .iter()
            .enumerate()
            .filter(|&(index, it)| index != first && index != last && !it.is_empty());
        others.map(|it| &**it.1).collect::<Vec<_>>().join(", ")
    };
    let entry = |row: &Row| {
        let cell = |index: usize| {
            row.cells
                .get(index)
                .map(|it| it.trim_matches(['*', '`', '%']))
                .filter(|it| !it.is_empty())
        };
        let span = cell(last)
            .filter(|_| last != first)
            .and_then(|last| Some(format!("{}-{last}", cell(first)?)));
        let scores = match is_weighted {
            true => choices::weight(cell(first)?).map(|it| vec![it..=it])?,
            false => scores::whole(span.as_deref().or(cell(first))?)?,
        };
        Some(Entry { line: row.line, scores, result: others(&row.cells) })
            .filter(|it| !it.result.is_empty())
    };
    let above = rows[..at].iter().map(|row| row.filled().collect::<Vec<_>>().join(", "));
    let dice_heading =
        dice.map(|it| headings[it].clone()).filter(|it| !super::heading::dice_in(it).0.is_empty());
    let mut reading = Reading {
        headings: above.chain(dice_heading).chain([others(headings)]).collect(),
        is_weighted,
        ..Reading::default()
    };
    for row in below {
        reading.strays.extend(row.unclosed());
        match entry(row) {
            Some(entry) => reading.rows.push(entry),
            None => {
                reading.strays.push(stray(row.line, &row.filled().collect::<Vec<_>>().join(" ")))
            }
        }
    }
    let is_a_row = scores::whole(&headings[0]).is_some();
    (!is_a_row && rows[at].filled().count() > 1 && reading.rows.len() > reading.strays.len())
        .then_some(reading)
}

/// One row by itself.
pub(super) fn row(text: &str) -> Option<Entry> {
    let (scores, rest) = as_written(text)?;
    Some(Entry { line: 1, scores, result: result(rest)? })
}

/// Parts a line into its scores and the rest.
type Split = fn(&str) -> Option<(Scores, &str)>;

fn as_written(line: &str) -> Option<(Scores, &str)> {
    match line.strip_prefix('"').and_then(|it| it.split_once('"')) {
        Some((cell, rest)) => Some((scores::whole(cell)?, rest)),
        None => scores::list(line),
    }
}

/// For CSV in which a result begins with a number: `1,2 men desert`.
fn first_cell(line: &str) -> Option<(Scores, &str)> {
    let (range, rest) = scores::range(line)?;
    let more_scores = scores::list(rest.strip_prefix(',')?)
        .is_some_and(|it| it.1.trim_start().starts_with(['=', ':', ',']));
    (!more_scores).then_some((vec![range], rest))
}

fn from_and_to(line: &str) -> Option<(Scores, &str)> {
    let (from, rest) = line.split_once(SEPARATORS.map(char::from))?;
    let (to, rest) = rest.split_once(SEPARATORS.map(char::from))?;
    Some((scores::whole(&format!("{}-{}", from.trim(), to.trim()))?, rest))
}

/// For `5 - 6 men desert`.
fn before_a_dash(line: &str) -> Option<(Scores, &str)> {
    line.split_once(" - ").and_then(|(scores, rest)| Some((scores::whole(scores)?, rest)))
}

/// For `Rain 1-2`. With several columns of scores, there is no telling which is meant.
fn at_the_end(line: &str) -> Option<(Scores, &str)> {
    const MARKS: [char; 6] = [' ', '\t', ';', '|', ',', '('];
    let (rest, scores) = line.trim_end_matches(')').rsplit_once(MARKS)?;
    let rest = rest.trim_end_matches([' ', ':', '=', ',']);
    let has_more = rest.rsplit(MARKS).next().and_then(scores::whole).is_some();
    Some((scores::whole(scores).filter(|_| !has_more)?, rest))
}

fn by_lines(text: &str, split: Split) -> Reading {
    let mut reading = Reading::default();
    for (line, text) in lines(text) {
        // A title may begin with a year.
        let is_title = |scores: &Scores| reading.rows.is_empty() && *scores[0].start() > 1000;
        let row = split(&text)
            .filter(|it| !is_title(&it.0))
            .and_then(|(scores, rest)| Some((scores, result(rest)?)));
        match row {
            Some((scores, result)) => reading.rows.push(Entry { line, scores, result }),
            None if reading.rows.is_empty() => reading.headings.push(text),
            None => reading.strays.push(stray(line, &text)),
        }
    }
    reading
}

/// Each line that has words, without a bullet, bold marks or a spreadsheet's empty cells.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, String)> {
    let tidy = |line: &str| {
        let line = line.replace('\u{a0}', " ").replace("**", "");
        let line = line.trim_matches([' ', '\t', '|', ';', ',']);
        ["- ", "* ", "• ", "On a ", "On an "]
            .iter()
            .find_map(|it| line.strip_prefix(it))
            .unwrap_or(line)
            .to_owned()
    };
    let lines = (1..).zip(text.lines().map(tidy));
    lines.filter(|(_, line)| line.contains(char::is_alphanumeric) && !line.starts_with("sep="))
}

/// What follows the scores, without the mark that parts them. It is none for `1-Feb`, which
/// is a range that a spreadsheet has taken for a date.
fn result(rest: &str) -> Option<String> {
    const MONTHS: &str = "-Jan -Feb -Mar -Apr -May -Jun -Jul -Aug -Sep -Oct -Nov -Dec";
    let is_date =
        |month| rest.strip_prefix(month).is_some_and(|it| !it.starts_with(char::is_alphabetic));
    // A mark that runs on into a digit is part of some number that has not been understood.
    let runs_on = rest.strip_prefix(['-', '.']);
    if MONTHS.split(' ').any(is_date)
        || runs_on.is_some_and(|it| it.starts_with(|it: char| it.is_ascii_digit()))
    {
        return None;
    }
    let rest = runs_on.filter(|it| !it.starts_with('>')).or(rest.strip_prefix('%')).unwrap_or(rest);
    let marks = ["=>", "->", "→", "=", ":", "|", ";", ",", ")", "- ", "– ", "— "];
    let rest = rest.trim_start();
    let rest = marks.iter().find_map(|it| rest.strip_prefix(it)).unwrap_or(rest).trim();
    let quoted = rest
        .strip_prefix('"')
        .and_then(|it| it.strip_suffix('"'))
        .filter(|it| !it.replace("\"\"", "").contains('"'));
    Some(quoted.map_or(rest.into(), |it| it.replace("\"\"", "\""))).filter(|it| !it.is_empty())
}

fn stray(line: usize, text: &str) -> Problem {
    let mend =
        "Give it a score and a result, as in “3-4 Rain”, or take it out. A file holds one table.";
    Origin::Line(line).problem(format!("{} is not a row.", quote(text)), mend)
}
