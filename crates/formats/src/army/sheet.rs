//! A list as a spreadsheet: a row of headings, perhaps under a title, and then a row for each unit.

use super::Points;
use super::guess::Clues;
use super::units::{Found, MOST_FIGURES, Units};
use crate::cells::Row;
use crate::problem::{Origin, Problem};
use crate::scenario::troop as troop_named;
use crate::text::quote;
use foeman_engine::keyword::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    Name,
    Troop,
    Figures,
    Copies,
    Points,
    Total,
    General,
}

/// Where several headings would do for a column, the first here is taken.
const HEADINGS: [(Column, &[&str]); 7] = [
    (
        Column::Name,
        &[
            "unit name",
            "name",
            "names",
            "unit",
            "units",
            "team",
            "teams",
            "squad",
            "regiment",
            "description",
        ],
    ),
    (Column::Troop, &["troop", "troop type", "unit type", "type", "troops", "class", "role"]),
    (
        Column::Figures,
        &[
            "figures",
            "figs",
            "models",
            "model count",
            "minis",
            "miniatures",
            "men",
            "size",
            "unit size",
            "strength",
        ],
    ),
    (Column::Copies, &["qty", "quantity", "count", "copies"]),
    (
        Column::Points,
        &[
            "points",
            "pts",
            "pt",
            "point",
            "cost",
            "points cost",
            "points each",
            "cost each",
            "each",
            "points value",
            "ap",
        ],
    ),
    (Column::Total, &["total", "total points", "total pts", "total cost", "subtotal"]),
    (Column::General, &["general", "gen", "leader", "warlord", "commander"]),
];
/// The headings may be this far down.
const MOST_TITLE_ROWS: usize = 20;

pub(super) struct Sheet<'a> {
    above: &'a [Row],
    headings: &'a Row,
    below: &'a [Row],
    /// The mark that parts thousands.
    thousands: char,
}

impl<'a> Sheet<'a> {
    /// It is none if there is no row of headings. Semicolons go with decimal commas.
    pub fn find(rows: &'a [Row], separator: u8) -> Option<Sheet<'a>> {
        let thousands = if separator == b';' { '.' } else { ',' };
        let at = |index: usize| Sheet {
            above: &rows[..index],
            headings: &rows[index],
            below: &rows[index + 1..],
            thousands,
        };
        let sheets = (0..rows.len().min(MOST_TITLE_ROWS)).map(at);
        sheets
            .filter(|it| it.names().is_some() && (it.known() > 1 || it.above.len() <= 1))
            .rev()
            .max_by_key(Sheet::known)
    }

    /// How many of its headings are understood.
    pub fn known(&self) -> usize {
        HEADINGS.iter().filter(|it| self.column(it.0).is_some()).count()
    }

    /// Whether it lists units of many figures, as no HOTT or DBA list does, or names alone.
    pub fn is_of_units(&self) -> bool {
        let is_counted =
            |row: &Row| self.cell(row, Column::Figures).is_some_and(|it| it.parse::<u32>().is_ok());
        self.known() == 1 || self.below.iter().any(is_counted)
    }

    pub fn read(&self) -> Result<Found, Vec<Problem>> {
        let title = self.above.iter().flat_map(Row::filled).find(|it| !it.starts_with("sep="));
        let mut found = Found { title: title.unwrap_or_default().into(), ..Found::default() };
        let (mut rows, mut problems) = (Vec::new(), Vec::new());
        for row in
            self.below.iter().filter(|row| row.cells != self.headings.cells && !row.is_rule())
        {
            let label =
                row.filled().next().unwrap_or_default().trim_end_matches(':').to_lowercase();
            if ["total", "totals", "sum", "grand total", "total points", "subtotal"]
                .contains(&&*label)
                && self.cell(row, Column::Troop).and_then(troop_named).is_none()
            {
                let cell = self.cell(row, Column::Total).or(self.cell(row, Column::Points));
                found.total = cell
                    .filter(|_| label != "subtotal")
                    .and_then(|it| Points::read(it, self.thousands));
                continue;
            }
            match self.unit(row) {
                Ok(unit) => rows.push(unit),
                Err(problem) => problems.push(problem),
            }
        }
        // Only the total can tell whether a row's points are for all its copies.
        let is_for_all = found.total == Some(rows.iter().map(|it| it.0.points).sum())
            && self.column(Column::Total).is_none();
        if self.column(Column::Total).is_none()
            && found.total.is_none()
            && rows.iter().any(|it| it.1 > 1 && it.0.points != Points::default())
        {
            found.warnings.push(
                "A row’s points are taken to be for each of its units, and not for them all."
                    .into(),
            );
        }
        for (unit, copies) in rows {
            let points = if is_for_all { unit.points.shared(copies) } else { unit.points };
            found.add(Clues { points, ..unit }, copies).map_err(|it| vec![it])?;
        }
        if problems.is_empty() { Ok(found) } else { Err(problems) }
    }

    /// A row's unit, and how many there are of it.
    fn unit(&self, row: &Row) -> Result<(Clues, usize), Problem> {
        let origin = Origin::Line(row.line);
        if row.cells.len() > self.headings.cells.len() {
            let mend = "Give each column a heading, and put quotation marks round a cell that has a comma in it.";
            return Err(origin.problem("This row has more cells than there are headings.", mend));
        }
        let refuse = |what: &str, cell: &str, mend: &str| {
            origin.problem(format!("The {what} cannot be {}.", quote(cell)), mend)
        };
        let whole = |column, what, least: u16| {
            let read = |cell: &str| {
                let number = cell
                    .trim_matches(['x', '×', ' '])
                    .trim_end_matches(",0")
                    .trim_end_matches(".0")
                    .parse()
                    .ok();
                let mend = format!("Use a whole number from {least} to {MOST_FIGURES}.");
                number
                    .filter(|it| (least..=MOST_FIGURES).contains(it))
                    .ok_or_else(|| refuse(what, cell, &mend))
            };
            self.cell(row, column).map(read).transpose()
        };
        let points = |column| {
            let read = |cell| {
                Points::read(cell, self.thousands)
                    .ok_or_else(|| refuse("points", cell, "Use a number, such as 120 or 37.5."))
            };
            self.cell(row, column).map(read).transpose()
        };
        let name = self.names().and_then(|index| row.cells.get(index)).filter(|it| !it.is_empty());
        let troop = self.cell(row, Column::Troop);
        let name = name.map(String::as_str).or(troop).ok_or_else(|| {
            origin.problem("This row has no name.", "Name its unit, or clear the row.")
        })?;
        let copies = whole(Column::Copies, "quantity", 0)?.map_or(1, usize::from);
        let is_yes = |cell: &str| !["no", "n", "0", "false"].contains(&&*cell.to_lowercase());
        let unit = Clues {
            origin,
            name: name.into(),
            points: points(Column::Points)?
                .or(points(Column::Total)?.map(|it| it.shared(copies)))
                .unwrap_or_default(),
            figures: whole(Column::Figures, "figures", 1)?.map(u32::from),
            troop: troop.and_then(troop_named),
            general: self.cell(row, Column::General).is_some_and(is_yes),
            tags: troop.unwrap_or_default().into(),
        };
        Ok((unit, copies))
    }

    fn names(&self) -> Option<usize> {
        self.column(Column::Name).or(self.column(Column::Troop).filter(|_| self.known() > 1))
    }

    fn column(&self, column: Column) -> Option<usize> {
        let plain = |cell: &String| {
            cell.to_lowercase()
                .replace('_', " ")
                .split(['(', '.', '?', ':'])
                .next()
                .map(|it| it.trim_matches(['*', ' ']).to_owned())
        };
        let words = HEADINGS.iter().find(|it| it.0 == column)?.1;
        words.iter().find_map(|&word| {
            self.headings
                .cells
                .iter()
                .position(|cell| cell.len() < 40 && plain(cell).as_deref() == Some(word))
        })
    }

    fn cell<'r>(&self, row: &'r Row, column: Column) -> Option<&'r str> {
        row.cells
            .get(self.column(column)?)
            .map(String::as_str)
            .filter(|it| !["", "-", "–", "—"].contains(it))
    }
}

impl Units {
    /// With its name on top. A name that a spreadsheet would take for a formula has a space before it,
    /// which is dropped again when it is read.
    pub fn sheet_for_a_spreadsheet(&self) -> String {
        let harmless = |name: &str| {
            if name.starts_with(['=', '+', '-', '@']) { format!(" {name}") } else { name.into() }
        };
        let units =
            self.units.iter().map(|it| super::Unit { name: harmless(&it.name), ..it.clone() });
        let sheet = Units { units: units.collect(), ..Units::default() }.sheet();
        format!("\"{}\"\n{}", harmless(&self.name).replace('"', "\"\""), sheet.trim_end())
    }

    /// As the library keeps it: a sheet that has nothing left to guess, and no title.
    pub fn sheet(&self) -> String {
        let mut sheet = csv::Writer::from_writer(Vec::new());
        let row = |it: &super::Unit| {
            let general = if it.general { "yes" } else { "" };
            [
                it.name.clone(),
                it.troop.word().into(),
                it.figures.to_string(),
                it.points.to_string(),
                general.into(),
            ]
        };
        let headings = ["Name", "Troop", "Figures", "Points", "General"].map(String::from);
        for row in [headings].into_iter().chain(self.units.iter().map(row)) {
            sheet.write_record(row).expect("a list in memory can be written to");
        }
        String::from_utf8_lossy(&sheet.into_inner().unwrap_or_default()).into_owned()
    }
}
