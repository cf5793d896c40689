//! The nine sectors that any table divides into.

use super::Point;
use foeman_base::keyword::Keyword;
use foeman_base::keywords;

keywords! {
    /// A1 to A3 run along the player's edge from the player's left, and A7 to A9 along the enemy's.
    pub enum Sector {
        A1 = "A1", A2 = "A2", A3 = "A3",
        A4 = "A4", A5 = "A5", A6 = "A6",
        A7 = "A7", A8 = "A8", A9 = "A9",
    }
}

keywords! {
    /// A third of the table's width, named as the enemy sees it: its Right is the player's left.
    pub enum Column { Right = "right", Centre = "centre", Left = "left" }
}

impl Sector {
    /// The sector that holds a point of a table of this size.
    pub fn of(point: Point, table: Point) -> Sector {
        let third =
            |along: u16, whole: u16| (usize::from(along) * 3 / usize::from(whole.max(1))).min(2);
        Sector::ALL[third(point.y, table.y) * 3 + third(point.x, table.x)]
    }

    pub fn column(self) -> Column {
        Column::ALL[self as usize % 3]
    }

    /// 0 along the player's edge, and 2 along the enemy's.
    pub fn row(self) -> u8 {
        self as u8 / 3
    }

    /// The same sector as it is numbered from the other side of the table.
    pub fn turned(self) -> Sector {
        Sector::ALL[8 - self as usize]
    }

    pub fn centre(self, table: Point) -> Point {
        let middle = |third: u32, whole: u16| ((2 * third + 1) * u32::from(whole) / 6) as u16;
        Point { x: middle(self.column() as u32, table.x), y: middle(self.row().into(), table.y) }
    }

    /// Whether the two share a side.
    pub fn adjoins(self, other: Sector) -> bool {
        let across = (self.column() as u8).abs_diff(other.column() as u8);
        across + self.row().abs_diff(other.row()) == 1
    }
}
