//! A grid of squares or hexes: where each cell is, what it is called, and how far it is from another.

use super::Point;
use foeman_base::keywords;
use serde::{Deserialize, Serialize};

/// The most columns, and the most rows.
pub const MOST_CELLS_ACROSS: u16 = 99;

keywords! {
    pub enum CellShape {
        /// Squares that are left by their sides, and by their corners too.
        Square = "square",
        Diagonal = "square-diagonal",
        /// Hexes in straight rows across the table, and in straight columns away from the player.
        HexRows = "hex",
        HexColumns = "hex-columns",
    }
}

keywords! {
    #[derive(Default)]
    pub enum CellNames {
        /// "C4" is in the third column, or in the third row.
        #[default] ColumnsLettered = "columns-lettered",
        RowsLettered = "rows-lettered",
        /// "0304" is in the third column.
        Numbered = "numbered",
    }
}

/// The grid that is marked on a player's mat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mat {
    pub shape: CellShape,
    pub columns: u16,
    pub rows: u16,
    /// Every second line of hexes is one short, so that the edges are alike.
    pub is_trimmed: bool,
    pub names: CellNames,
    /// Its rows are counted from the far edge.
    pub from_the_top: bool,
}

/// Counted from 0, at the player's left-hand corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    pub column: u16,
    pub row: u16,
}

/// A mat as it lies on a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    pub mat: Mat,
    /// The player has it on their table. Otherwise it is Foeman's own way of measuring, and is never shown.
    pub is_marked: bool,
    /// Centimetres from one cell to the next.
    pub spacing: u16,
    /// Millimetres to the first cell's centre, and from one column and one row to the next.
    origin: Point,
    pub pitch: Point,
}

impl Mat {
    pub fn new(shape: CellShape, columns: u16, rows: u16) -> Mat {
        Mat {
            shape,
            columns,
            rows,
            is_trimmed: false,
            names: CellNames::default(),
            from_the_top: false,
        }
    }

    /// What a rulebook that counts cells gets, on a table with no grid of its own.
    pub fn usual(table: Point) -> Mat {
        const ROWS: u16 = 8;
        let columns = (u32::from(ROWS) * u32::from(table.x) / u32::from(table.y)).clamp(3, 60);
        Mat::new(CellShape::Square, columns as u16, ROWS)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let all = (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Cell { column, row }));
        all.filter(move |&cell| {
            let (across, away) = self.shift(cell);
            !self.is_trimmed || (cell.column + across < self.columns && cell.row + away < self.rows)
        })
    }

    pub fn name(self, Cell { column, row }: Cell) -> String {
        let row = if self.from_the_top { self.rows.saturating_sub(row + 1) } else { row };
        match self.names {
            CellNames::ColumnsLettered => format!("{}{}", letters(column), row + 1),
            CellNames::RowsLettered => format!("{}{}", letters(row), column + 1),
            CellNames::Numbered => format!("{:02}{:02}", column + 1, row + 1),
        }
    }

    pub fn find(self, name: &str) -> Option<Cell> {
        self.cells().find(|&cell| self.name(cell).eq_ignore_ascii_case(name.trim()))
    }

    /// The cell that is where this one is, or nearest to it, when the mat is seen from the other side.
    pub fn opposite(self, cell: Cell) -> Cell {
        let ends = self
            .cells()
            .map(|it| self.in_halves(it))
            .fold([0, 0], |most, it| [most[0].max(it[0]), most[1].max(it[1])]);
        let [x, y] = self.in_halves(cell);
        let gap = |&it: &Cell| {
            (self.in_halves(it)[0] + x).abs_diff(ends[0])
                + (self.in_halves(it)[1] + y).abs_diff(ends[1])
        };
        self.cells().min_by_key(gap).unwrap_or(cell)
    }

    /// How many cells a unit enters in going from one to another.
    #[inline]
    pub fn steps(self, one: Cell, other: Cell) -> u32 {
        let (across, away) =
            (one.column.abs_diff(other.column).into(), one.row.abs_diff(other.row).into());
        let ([x, y], [to_x, to_y]) = (self.in_halves(one), self.in_halves(other));
        let hexes = |lines: u32, halves: u32| lines + halves.saturating_sub(lines) / 2;
        match self.shape {
            CellShape::Square => across + away,
            CellShape::Diagonal => u32::max(across, away),
            CellShape::HexRows => hexes(away, x.abs_diff(to_x)),
            CellShape::HexColumns => hexes(across, y.abs_diff(to_y)),
        }
    }

    /// Whether a cell is set half a cell across, and half a cell away. Each is 0 or 1.
    #[inline]
    fn shift(self, cell: Cell) -> (u16, u16) {
        match self.shape {
            CellShape::Square | CellShape::Diagonal => (0, 0),
            CellShape::HexRows => (cell.row % 2, 0),
            CellShape::HexColumns => (0, cell.column % 2),
        }
    }

    #[inline]
    fn in_halves(self, cell: Cell) -> [u32; 2] {
        let (across, away) = self.shift(cell);
        [2 * u32::from(cell.column) + u32::from(across), 2 * u32::from(cell.row) + u32::from(away)]
    }
}

/// "A" to "Z", and then "AA", "BB" and so on, as wargamers' mats have them.
fn letters(index: u16) -> String {
    char::from(b'A' + (index % 26) as u8).to_string().repeat(usize::from(index / 26) + 1)
}

impl Grid {
    /// A mat that fills a table.
    pub fn marked(mat: Mat, table: Point) -> Grid {
        let (across, away) = mat.shift(Cell { column: 1, row: 1 });
        let pitch = |side: u16, cells: u16, shift: u16| {
            20 * u32::from(side)
                / u32::from(2 * cells.max(1) + if mat.is_trimmed { 0 } else { shift })
        };
        let pitch = Point {
            x: pitch(table.x, mat.columns, across) as u16,
            y: pitch(table.y, mat.rows, away) as u16,
        };
        let spacing = if mat.shape == CellShape::HexColumns { pitch.y } else { pitch.x };
        let origin = Point { x: pitch.x / 2, y: pitch.y / 2 };
        Grid { mat, is_marked: true, spacing: ((spacing + 5) / 10).max(1), origin, pitch }
    }

    /// Hexes so many centimetres apart, laid alike for both sides. A unit on them can go straight ahead.
    pub fn unmarked(spacing: u16, table: Point) -> Grid {
        let spacing = spacing.clamp(1, table.x.min(table.y).max(2) / 2);
        let pitch = Point { x: (u32::from(spacing) * 866 / 100) as u16, y: 10 * spacing };
        let fit = |side: u16, pitch: u16| (10 * side / pitch).max(1);
        let (columns, rows) = ((fit(table.x, pitch.x) - 1) | 1, fit(table.y, pitch.y));
        let margin = |side: u16, cells: u16, pitch: u16| (10 * side - (cells - 1) * pitch) / 2;
        let origin =
            Point { x: margin(table.x, columns, pitch.x), y: margin(table.y, rows, pitch.y) };
        let mat = Mat { is_trimmed: true, ..Mat::new(CellShape::HexColumns, columns, rows) };
        Grid { mat, is_marked: false, spacing, origin, pitch }
    }

    /// A cell's centre, in millimetres.
    #[inline]
    pub fn spot(&self, cell: Cell) -> Point {
        let [x, y] = self.mat.in_halves(cell);
        let along = |origin: u16, halves: u32, pitch: u16| {
            (u32::from(origin) + halves.saturating_mul(pitch.into()) / 2).min(u16::MAX.into())
                as u16
        };
        Point { x: along(self.origin.x, x, self.pitch.x), y: along(self.origin.y, y, self.pitch.y) }
    }

    /// The same, to the nearest centimetre.
    #[inline]
    pub fn centre(&self, cell: Cell) -> Point {
        let Point { x, y } = self.spot(cell);
        Point { x: x.saturating_add(5) / 10, y: y.saturating_add(5) / 10 }
    }

    /// The width and depth of something that fits within one cell, in centimetres.
    pub fn inner_size(&self) -> Point {
        Point { x: (self.pitch.x / 12).max(1), y: (self.pitch.y / 12).max(1) }
    }

    /// In centimetres. On a mat it is counted in cells, and otherwise it is measured with a tape.
    pub fn distance(&self, one: Cell, other: Cell) -> u32 {
        match self.is_marked {
            true => self.mat.steps(one, other) * u32::from(self.spacing),
            false => (self.spot(one).distance(self.spot(other)) + 5) / 10,
        }
    }

    /// How far a move or a shot may fall short of a cell's centre, and still count as reaching it.
    #[inline]
    pub fn slack(&self) -> u32 {
        u32::from(self.spacing) / 4
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(shape: CellShape, to: &str) -> u32 {
        let mat = Mat::new(shape, 8, 8);
        mat.steps(mat.find("C3").unwrap(), mat.find(to).unwrap())
    }

    #[test]
    fn each_shape_counts_its_own_steps() {
        let to = |name| {
            [CellShape::Square, CellShape::Diagonal, CellShape::HexRows].map(|it| steps(it, name))
        };
        assert_eq!(
            [to("D3"), to("D4"), to("B4"), to("E6")],
            [[1, 1, 1], [2, 1, 2], [2, 1, 1], [5, 3, 4]]
        );
        let mat = Mat::new(CellShape::HexColumns, 8, 8);
        assert_eq!(
            mat.cells().filter(|&it| mat.steps(it, mat.find("D4").unwrap()) == 1).count(),
            6
        );
    }

    #[test]
    fn cells_are_named_as_the_mat_names_them() {
        let (mat, cell) = (Mat::new(CellShape::Square, 30, 6), Cell { column: 27, row: 1 });
        let name = |names, from_the_top| Mat { names, from_the_top, ..mat }.name(cell);
        assert_eq!(name(CellNames::ColumnsLettered, false), "BB2");
        assert_eq!(name(CellNames::RowsLettered, true), "E28");
        assert_eq!(name(CellNames::Numbered, false), "2802");
    }

    #[test]
    fn an_unmarked_grid_is_the_same_from_both_sides() {
        let grid = Grid::unmarked(15, Point { x: 183, y: 122 });
        let spots: Vec<Point> = grid.mat.cells().map(|it| grid.spot(it)).collect();
        let has_a_twin = |it: &Point| {
            spots.iter().any(|twin| twin.distance(Point { x: 1830 - it.x, y: 1220 - it.y }) <= 1)
        };
        assert_eq!(spots.len(), 98);
        assert!(spots.iter().all(has_a_twin));
    }
}
