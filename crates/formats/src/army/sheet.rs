//! A list as a spreadsheet: a row of headings, perhaps under a title, and then a row for each unit.

use super::Points;
use super::guess::Clues;
use super::headings::{Column, Columns};
use super::units::{Found, MOST_FIGURES};
use crate::cells::{MOST_TITLE_ROWS, Row};
use crate::problem::{Origin, Problem};
use crate::scenario::troop;
use crate::text::quote;
use foeman_engine::words::list;

const TOTALS: [&str; 6] = ["total", "totals", "sum", "grand total", "total points", "army total"];
const OTHER_SUMS: [&str; 8] = [
    "subtotal",
    "sub-total",
    "limit",
    "points limit",
    "budget",
    "remaining",
    "points remaining",
    "points left",
];
const YES: [&str; 10] = ["yes", "y", "x", "1", "true", "*", "✓", "✔", "general", "warlord"];

pub(super) struct Sheet<'a> {
    above: &'a [Row],
    pub headings: &'a Row,
    columns: Columns,
    below: &'a [Row],
    /// The mark that parts thousands.
    thousands: char,
}

/// A row's unit, and how many there are of it.
struct Entry {
    unit: Clues,
    copies: usize,
    /// Whether the unit's points are those of all its copies together.
    is_for_all: bool,
}

impl<'a> Sheet<'a> {
    /// It is none if there is no row of headings. Semicolons go with decimal commas.
    pub fn find(rows: &'a [Row], separator: u8) -> Option<Sheet<'a>> {
        let thousands = if separator == b';' { '.' } else { ',' };
        let at = |index: usize| Sheet {
            above: &rows[..index],
            headings: &rows[index],
            columns: Columns::of(&rows[index]),
            below: &rows[index + 1..],
            thousands,
        };
        let has_names =
            |it: &Sheet| it.has(Column::Name) || (it.has(Column::Troop) && it.known() > 1);
        let sheets = (0..rows.len().min(MOST_TITLE_ROWS)).map(at);
        sheets
            .filter(|it| has_names(it) && (it.known() > 1 || it.above.len() <= 1))
            .rev()
            .max_by_key(Sheet::known)
    }

    /// How many of its headings are understood.
    pub fn known(&self) -> usize {
        self.columns.known()
    }

    fn has(&self, column: Column) -> bool {
        self.columns.index(column).is_some()
    }

    /// Whether it lists units of many figures, as no HOTT or DBA list does, or names alone.
    pub fn is_of_units(&self) -> bool {
        let is_counted = |row| {
            self.columns.cell(row, Column::Figures).is_some_and(|it| it.parse::<u32>().is_ok())
        };
        self.known() == 1 || self.below.iter().any(is_counted)
    }

    pub fn read(&self) -> Result<Found, Vec<Problem>> {
        let mut rows = self.above.iter().chain([self.headings]).chain(self.below);
        if let Some(problem) = rows.find_map(Row::too_wide) {
            return Err(vec![problem]);
        }
        let title = self.above.iter().flat_map(Row::filled).find(|it| !it.starts_with("sep="));
        let mut found = Found {
            title: title.unwrap_or_default().into(),
            warnings: Vec::from_iter(self.unread_columns()),
            ..Found::default()
        };
        let (mut entries, mut problems) = (Vec::new(), Vec::new());
        for row in
            self.below.iter().filter(|row| row.cells != self.headings.cells && !row.is_rule())
        {
            if let Some(problem) = row.unclosed() {
                problems.push(problem);
            } else if !self.passes_over(row, &mut found) {
                self.entry(row).map_or_else(|it| problems.push(it), |it| entries.push(it));
            }
        }
        // Only the total can tell whether a row's points are for all its copies.
        let are_for_all = found.total == Some(entries.iter().map(|it| it.unit.points).sum());
        let is_in_doubt =
            |it: &Entry| it.copies > 1 && !it.is_for_all && it.unit.points != Points::default();
        if found.total.is_none() && !self.has(Column::Total) && entries.iter().any(is_in_doubt) {
            found.warnings.push(
                "A row’s points are taken to be for each of its units, and not for them all."
                    .into(),
            );
        }
        for Entry { unit, copies, is_for_all } in entries.into_iter().filter(|it| it.copies > 0) {
            let (first, others) = if is_for_all || are_for_all {
                unit.points.shared(copies)
            } else {
                (unit.points, unit.points)
            };
            found.add(Clues { points: first, ..unit.clone() }, 1).map_err(|it| vec![it])?;
            found.add(Clues { points: others, ..unit }, copies - 1).map_err(|it| vec![it])?;
        }
        if problems.is_empty() { Ok(found) } else { Err(problems) }
    }

    /// A column of notes is no loss, but one of numbers may be the figures, or a second army.
    fn unread_columns(&self) -> Option<String> {
        let has_numbers = |index: usize| {
            self.below
                .iter()
                .filter_map(|row| row.cells.get(index))
                .any(|it| it.parse::<f64>().is_ok())
        };
        let headings = self.headings.cells.iter().enumerate();
        let unread = headings.filter(|&(index, it)| {
            !it.is_empty() && !self.columns.reads(index) && has_numbers(index)
        });
        let unread: Vec<String> = unread
            .take(10)
            .map(|(index, it)| format!("{} (column {})", quote(it), index + 1))
            .collect();
        (!unread.is_empty()).then(|| format!("The numbers under {} are not read.", list(unread)))
    }

    /// Whether a row is a sum, a heading or a note. What it says goes into `found`.
    fn passes_over(&self, row: &Row, found: &mut Found) -> bool {
        let cell = |column| self.columns.cell(row, column);
        let Some(label) = cell(Column::Name)
            .or(row.filled().next())
            .filter(|_| cell(Column::Troop).and_then(troop).is_none())
        else {
            return false;
        };
        let plain = label.trim_matches(['*', ':', ' ']).to_lowercase();
        let is_unnamed_foot = self.below.last() == Some(row)
            && cell(Column::Name).or(cell(Column::Troop)).is_none()
            && !label.contains(char::is_alphabetic);
        if TOTALS.contains(&&*plain) || is_unnamed_foot {
            let total = cell(Column::Total).or(cell(Column::Points));
            found.total = total.and_then(|it| Points::read(it.trim_matches('*'), self.thousands));
            return true;
        }
        let is_bare = self.known() > 1 && row.filled().count() == 1;
        let is_heading = label.ends_with(':')
            || plain.starts_with("note")
            || label.chars().all(|it| it.is_uppercase() || " *&".contains(it));
        if is_bare && found.warnings.len() < 10 {
            let taken = if is_heading { "a heading or a note, and left out" } else { "a unit" };
            found.warnings.push(format!(
                "{} has nothing else in its row. It is taken for {taken}.",
                quote(label)
            ));
        }
        OTHER_SUMS.contains(&&*plain) || (is_bare && is_heading)
    }

    fn entry(&self, row: &Row) -> Result<Entry, Problem> {
        let (origin, cell) = (Origin::Line(row.line), |column| self.columns.cell(row, column));
        if row.cells.len() > self.headings.cells.len() {
            let mend = "Give each column a heading, and put quotation marks round a cell that has a comma in it.";
            return Err(origin.problem("This row has more cells than there are headings.", mend));
        }
        let refuse = |what: &str, cell: &str, mend: &str| {
            origin.problem(format!("The {what} cannot be {}.", quote(cell)), mend)
        };
        let whole = |column, what, least: u32| {
            let mend = format!("Use a whole number from {least} to {MOST_FIGURES}.");
            let read = |cell| {
                count(cell)
                    .filter(|it| (least..=MOST_FIGURES.into()).contains(it))
                    .ok_or_else(|| refuse(what, cell, &mend))
            };
            cell(column).map(read).transpose()
        };
        let points = |column| {
            let read = |cell| {
                Points::read(cell, self.thousands)
                    .ok_or_else(|| refuse("points", cell, "Use a number, such as 120 or 37.5."))
            };
            cell(column).map(read).transpose()
        };
        let name = self
            .columns
            .index(Column::Name)
            .and_then(|index| row.cells.get(index))
            .filter(|it| !it.is_empty());
        let no_name =
            || origin.problem("This row has no name.", "Name its unit, or clear the row.");
        let name = name.map(String::as_str).or(cell(Column::Troop)).ok_or_else(no_name)?;
        let copies = whole(Column::Copies, "quantity", 0)?.unwrap_or(1) as usize;
        let based = whole(Column::Bases, "bases", 1)?.zip(whole(
            Column::FiguresPerBase,
            "figures on a base",
            1,
        )?);
        let figures =
            whole(Column::Figures, "figures", 1)?.or(based.map(|(bases, each)| bases * each));
        // A row's own total is surer than a cost that may be for each figure.
        let (each, total) = (points(Column::Points)?, points(Column::Total)?);
        let multiples = [copies, figures.unwrap_or(1) as usize * copies];
        let total = total.filter(|&total| {
            each.is_none_or(|each| multiples.iter().any(|&it| each.times(it) == total))
        });
        let unit = Clues {
            origin,
            name: name.into(),
            points: total.or(each).unwrap_or_default(),
            figures,
            troop: cell(Column::Troop).and_then(troop),
            general: cell(Column::General).is_some_and(|it| YES.contains(&&*it.to_lowercase())),
            tags: cell(Column::Troop).unwrap_or_default().into(),
        };
        Ok(Entry { unit, copies, is_for_all: total.is_some() })
    }
}

/// "8", "x8", "8.0", "8 men", or "8+1".
fn count(cell: &str) -> Option<u32> {
    let cell = ["men", "figures", "figs", "models"]
        .iter()
        .find_map(|it| cell.strip_suffix(it))
        .unwrap_or(cell);
    let part = |part: &str| {
        part.trim_matches(['x', '×', ' '])
            .replace(",0", ".0")
            .parse::<f64>()
            .ok()
            .filter(|it| it.fract() == 0.0 && *it >= 0.0)
    };
    let whole = part(cell).map(|it| it as u32);
    whole.or_else(|| {
        cell.split('+')
            .map(|it| part(it).map(|it| it as u32))
            .try_fold(0_u32, |sum, it| sum.checked_add(it?))
    })
}
