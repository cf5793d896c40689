//! What each column of a spreadsheet holds, told from its heading.

use crate::cells::Row;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Name,
    Troop,
    Figures,
    Copies,
    Points,
    Total,
    General,
    Bases,
    FiguresPerBase,
}

/// Where several headings would do for a column, the first here is taken. `Number` is of figures,
/// unless those have another column.
const HEADINGS: [(Column, &str); 9] = [
    (
        Column::Name,
        "unit name, name, names, unit, units, team, teams, squad, regiment, description",
    ),
    (Column::Troop, "troop, troop type, unit type, type, troops, class, role"),
    (
        Column::Figures,
        "figures, figs, models, model count, minis, miniatures, men, size, unit size, strength, number",
    ),
    (Column::Copies, "qty, quantity, count, copies, number"),
    (
        Column::Points,
        "points, pts, pt, point, cost, points cost, points each, cost each, each, points value, ap",
    ),
    (Column::Total, "total, total points, total pts, total cost, subtotal"),
    (Column::General, "general, gen, warlord, leader, commander"),
    (Column::Bases, "bases, stands"),
    (
        Column::FiguresPerBase,
        "figures per base, figs per base, per base, figures per stand, per stand",
    ),
];

/// Where each column is, in the order of [`HEADINGS`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Columns([Option<usize>; HEADINGS.len()]);

impl Columns {
    pub fn of(headings: &Row) -> Columns {
        let plain = |cell: &String| {
            let words = cell.split(['(', '.', '?', ':']).next().filter(|it| it.len() < 40);
            words.unwrap_or_default().trim_matches(['*', ' ']).to_lowercase().replace('_', " ")
        };
        let mut free: Vec<String> = headings.cells.iter().map(plain).collect();
        Columns(HEADINGS.map(|(_, words)| {
            let index = words.split(", ").find_map(|word| free.iter().position(|it| it == word))?;
            free[index].clear();
            Some(index)
        }))
    }

    pub fn index(self, column: Column) -> Option<usize> {
        self.0[column as usize]
    }

    pub fn known(self) -> usize {
        self.0.iter().flatten().count()
    }

    pub fn reads(self, index: usize) -> bool {
        self.0.contains(&Some(index))
    }

    /// It is none if it is empty, or holds only a dash.
    pub fn cell(self, row: &Row, column: Column) -> Option<&str> {
        let cell = row.cells.get(self.index(column)?)?;
        Some(&**cell).filter(|it| !["", "-", "–", "—"].contains(it))
    }
}
