//! Rows from a spreadsheet, rewritten as the entries that they stand for.

use super::tokens::{Sense, is_general, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    Count,
    Troop,
    Race,
    Name,
    Cost,
    Total,
    General,
    Other,
}

const HEADINGS: [(Column, &[&str]); 7] = [
    (Column::Count, &["qty", "quantity", "count", "no", "number", "#", "elements", "bases"]),
    (Column::Troop, &["type", "troop", "troops", "troop type", "element", "element type", "class"]),
    (Column::Race, &["race"]),
    (Column::Name, &["name", "unit", "description", "figures", "notes"]),
    (Column::Cost, &["ap", "cost", "points", "pts", "each", "ap each", "cost each", "points each"]),
    (Column::Total, &["total", "total ap", "ap total", "total points", "subtotal"]),
    (Column::General, &["general", "gen"]),
];

/// A row of headings.
pub struct Columns {
    separator: char,
    columns: Vec<Column>,
}

impl Columns {
    pub fn from_headings(line: &str) -> Option<Columns> {
        let separator = ['\t', '|', ';', ','].into_iter().find(|&it| line.contains(it))?;
        let column = |cell: &str| {
            let cell = cell.trim_end_matches(['.', '?']).to_lowercase();
            HEADINGS.iter().find(|it| it.1.contains(&&*cell)).map_or(Column::Other, |it| it.0)
        };
        let columns: Vec<Column> = cells(line, separator).map(column).collect();
        let known = columns.iter().filter(|&&it| it != Column::Other).count();
        let is_entry = tokens(line).iter().any(|it| matches!(it.sense, Sense::Troop(..)));
        (known >= 2 && !is_entry).then_some(Columns { separator, columns })
    }

    /// It is none for a line that is no row of these columns.
    pub fn rewrite(&self, line: &str) -> Option<String> {
        let row: Vec<_> = self.columns.iter().copied().zip(cells(line, self.separator)).collect();
        let cell = |wanted| row.iter().find(|it| it.0 == wanted && !it.1.is_empty()).map(|it| it.1);
        let (troop, name) = match cell(Column::Troop) {
            Some(troop) => (troop, cell(Column::Name)),
            None => (cell(Column::Name).filter(|_| !self.columns.contains(&Column::Troop))?, None),
        };
        let is_yes = |it: &str| is_general(it) || ["yes", "y", "x", "1", "true", "✓"].contains(&it);
        let cost = cell(Column::Cost).or(cell(Column::Total));
        let parts = [
            cell(Column::Count).map(|count| format!("{} x", whole(count))),
            cell(Column::Race).map(String::from),
            Some(troop.into()),
            cell(Column::General).filter(|it| is_yes(&it.to_lowercase())).map(|_| "General".into()),
            name.map(|name| format!("({})", name.replace(['(', ')', '[', ']', '{', '}'], " "))),
            cost.map(|cost| format!("{} AP", whole(cost))),
        ];
        (row.len() > 1).then(|| parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}

/// With no headings, a cell that holds only a troop type is the type, and one of words before it is
/// a description, even if it has a troop word in it.
pub fn rewrite_unheaded(line: &str) -> Option<String> {
    let is_only_troop = |cell: &str| {
        let senses: Vec<Sense> = tokens(cell).iter().map(|it| it.sense).collect();
        matches!(senses[..], [Sense::Troop(..)] | [Sense::Troop(..), Sense::General])
    };
    let has_troop = |cell: &str| tokens(cell).iter().any(|it| matches!(it.sense, Sense::Troop(..)));
    let row: Vec<&str> = cells(line, '\t').collect();
    let at = row.iter().position(|cell| is_only_troop(cell))?;
    // "2 x Knights" in one cell is an entry already, and what follows describes it.
    let is_name = |cell: &str| has_troop(cell) && !cell.contains(|it: char| it.is_ascii_digit());
    let cell = |(index, cell): (usize, &&str)| match index < at && is_name(cell) {
        true => format!("({cell})"),
        false => cell.to_string(),
    };
    Some(row.iter().enumerate().map(cell).collect::<Vec<_>>().join("\t"))
}

/// A cell's number, from "3", "3.0", "x3" or "3 AP". Any other comes out as one that is refused.
fn whole(cell: &str) -> &str {
    let number = cell
        .trim_start_matches(['x', '×', ' '])
        .trim_end_matches(|it: char| it.is_alphabetic() || "× ".contains(it));
    let digits = number.strip_suffix(".0").or(number.strip_suffix(",0")).unwrap_or(number);
    if digits.parse::<u32>().is_ok() { digits } else { "0.5" }
}

fn cells(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let parts = move |letter| {
        quoted ^= letter == '"';
        letter == separator && !quoted
    };
    line.split(parts).map(|cell| cell.trim().trim_matches('"').trim())
}
