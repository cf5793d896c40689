//! Rows of cells, from a workbook or from text with any of the usual separators.

use crate::archive::Archive;
use crate::problem::{Origin, Problem};
use crate::text::quote;
use crate::{MOST_BYTES, MOST_UNZIPPED};
use calamine::{DataRef, Reader, SheetVisible, Xlsx};
use foeman_engine::words::single_spaced;
use std::io::Cursor;

/// More than any list or table has, even with its empty and idle ones.
const MOST_ROWS: usize = 20_000;
const MOST_COLUMNS: usize = 256;
const MOST_SHEETS: usize = 100;
/// Sheets past that limit may stay if they are empty, but each takes time to look through.
const MOST_SHEETS_LOOKED_AT: usize = 255;
/// In a whole file, with the empty ones that stand before others.
const MOST_CELLS: usize = 500_000;
/// Headings may be this far down.
pub(crate) const MOST_TITLE_ROWS: usize = 20;

pub(crate) const SEPARATORS: [u8; 4] = *b"\t;|,";

/// A row that is not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    /// Counted from 1.
    pub line: usize,
    /// Trimmed, and without the empty ones at the end. Of any past the limit, only one is kept.
    pub cells: Vec<String>,
    /// A quotation mark in it is never closed, so it has swallowed the rest of the file.
    is_unclosed: bool,
}

impl Row {
    fn new(line: usize, cells: impl Iterator<Item = impl AsRef<str>>) -> Option<Row> {
        let mut cells: Vec<String> = cells.map(|cell| single_spaced(cell.as_ref())).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Row { line, cells, is_unclosed: false })
    }

    pub fn unclosed(&self) -> Option<Problem> {
        let mend = "Close it, or take it out.";
        self.is_unclosed.then(|| {
            Origin::Line(self.line).problem("A quotation mark here is never closed.", mend)
        })
    }

    /// This is for whoever takes the row as cells to report, since a long line with many commas is
    /// sound if it is read as a line.
    pub fn too_wide(&self) -> Option<Problem> {
        (self.cells.len() > MOST_COLUMNS).then(|| too_wide(Origin::Line(self.line), "This row"))
    }

    /// Whether it is the dashes under the headings of a Markdown table.
    pub fn is_rule(&self) -> bool {
        self.filled().all(|cell| cell.len() >= 2 && cell.chars().all(|it| "-:".contains(it)))
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// Each line is a row, unless a cell in quotation marks runs on.
pub(crate) fn of_text(text: &str, separator: u8) -> Result<Vec<Row>, Problem> {
    // No text holds a NUL, so this last line comes back as a row of its own unless it is swallowed.
    const END: &str = "\0";
    let (text, mut cells) = ([text, "\n", END].concat(), 0);
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let (mut rows, mut line, mut counted) = (Vec::new(), 1, 0);
    for record in builder.from_reader(text.as_bytes()).records().filter_map(Result::ok) {
        // The reader's own position is that of any empty lines before the row.
        let before = record.position().map_or(counted, |it| it.byte() as usize);
        let rest = &text.as_bytes()[before..];
        let start = before + rest.iter().take_while(|&&it| it == b'\n').count();
        line += text.as_bytes()[counted..start].iter().filter(|&&it| it == b'\n').count();
        counted = start;
        let is_unclosed = record.iter().any(|cell| cell.ends_with(END) && cell != END);
        let all = record.iter().map(|it| it.trim_end_matches(END));
        let beyond = all.clone().skip(MOST_COLUMNS).find(|it| !it.trim().is_empty());
        let row = Row::new(line, all.take(MOST_COLUMNS).chain(beyond));
        cells += row.as_ref().map_or(0, |it| it.cells.len());
        rows.extend(row.map(|row| Row { is_unclosed, ..row }));
        if rows.len() > MOST_ROWS || cells > MOST_CELLS {
            return Err(too_many_rows());
        }
    }
    Ok(rows)
}

/// The name and rows of each sheet that is shown and has anything in it.
pub(crate) fn of_workbook(bytes: &[u8]) -> Result<Vec<(String, Vec<Row>)>, Problem> {
    let damaged = |_| {
        Origin::File.problem("The workbook cannot be opened.", "Save it again, as .xlsx or CSV.")
    };
    // The workbook's own reader has no limit, so the sizes that the file gives are put to the test.
    let mut archive = Archive::open(bytes, MOST_UNZIPPED)?;
    archive.names().iter().try_for_each(|name| archive.read(name).map(drop))?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let shown = book.sheets_metadata().iter().filter(|it| it.visible == SheetVisible::Visible);
    let names: Vec<String> = shown.map(|it| it.name.clone()).collect();
    if names.len() > MOST_SHEETS_LOOKED_AT {
        return Err(too_many_sheets());
    }
    // Many sheets or cells may share one part of the file, so its size is no limit on theirs.
    let (mut sheets, mut kept, mut letters) = (Vec::new(), 0, 0);
    for (index, name) in names.into_iter().enumerate() {
        // A chart has no cells. Those of a sheet are taken one by one, as its size may be a lie.
        let Ok(mut reader) = book.worksheet_cells_reader(&name) else { continue };
        let mut grid: Vec<(usize, Vec<String>)> = Vec::new();
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let (line, column, text) =
                (row as usize + 1, column as usize, shown_as(cell.get_value()));
            letters += text.len() + 8;
            if letters > MOST_BYTES || kept > MOST_CELLS || grid.len() > MOST_ROWS {
                return Err(too_many_rows());
            }
            if text.trim().is_empty() {
                continue;
            } else if index >= MOST_SHEETS {
                return Err(too_many_sheets());
            } else if column >= MOST_COLUMNS {
                return Err(too_wide(Origin::File, &format!("The sheet {}", quote(&name))));
            }
            if grid.last().is_none_or(|last| last.0 != line) {
                grid.push((line, Vec::new()));
            }
            if let Some((_, cells)) = grid.last_mut() {
                kept += (column + 1).saturating_sub(cells.len());
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column] = text;
            }
        }
        let rows = grid.into_iter().filter_map(|(line, cells)| Row::new(line, cells.iter()));
        sheets.push((name, rows.collect::<Vec<_>>()));
    }
    sheets.retain(|(_, rows)| !rows.is_empty());
    Ok(sheets)
}

/// Rows as lines of text that keep their numbers, with tabs between the cells.
pub(crate) fn as_text(rows: &[Row]) -> String {
    let mut lines = Vec::new();
    for row in rows {
        lines.resize(
            row.line.saturating_sub(1).clamp(lines.len(), MOST_ROWS.max(lines.len())),
            String::new(),
        );
        lines.push(row.cells.join("\t"));
    }
    lines.join("\n")
}

fn shown_as(value: &DataRef) -> String {
    /// More than any name or result may have, so that one which is cut short is still refused.
    const MOST_LETTERS: usize = 1000;
    match value {
        DataRef::Empty => String::new(),
        DataRef::String(text) => text.chars().take(MOST_LETTERS).collect(),
        DataRef::SharedString(text) => text.chars().take(MOST_LETTERS).collect(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(share) if share.abs() < 1.0 => ((share * 1e4).round() / 1e4).to_string(),
        DataRef::Float(number) => ((number * 100.0).round() / 100.0).to_string(),
        DataRef::Bool(flag) => flag.to_string(),
        DataRef::Error(error) => error.to_string(),
        _ => "a date".into(),
    }
}

fn too_many_rows() -> Problem {
    let fault =
        format!("It has more than the limit of {MOST_ROWS} rows, or of {MOST_CELLS} cells.");
    Origin::File.problem(fault, "Check that it is the right file.")
}

fn too_many_sheets() -> Problem {
    let fault = format!("It has more than the limit of {MOST_SHEETS} sheets.");
    Origin::File.problem(fault, "Copy the one that you want into a workbook of its own.")
}

fn too_wide(origin: Origin, what: &str) -> Problem {
    let fault = format!("{what} has more than the limit of {MOST_COLUMNS} columns.");
    origin.problem(fault, "Delete those that you do not need.")
}
