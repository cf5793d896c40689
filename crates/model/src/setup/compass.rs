//! The table's edges and quarters, and how it looks from each seat.

use crate::ground::Point;
use foeman_base::keyword::Keyword;
use foeman_base::keywords;
use foeman_base::umpire::{Ruling, Umpire};

keywords! {
    pub enum Edge { North = "north", East = "east", South = "south", West = "west" }
}

keywords! {
    pub enum Quarter {
        NorthWest = "north-west",
        NorthEast = "north-east",
        SouthWest = "south-west",
        SouthEast = "south-east",
    }
}

impl Edge {
    /// S10: the defender's edge.
    pub fn throw(umpire: &mut impl Umpire) -> Ruling<Edge> {
        Ok(umpire.pick(Edge::ALL)?.unwrap_or(Edge::North))
    }

    pub fn opposite(self) -> Edge {
        Edge::ALL[(self as usize + 2) % 4]
    }

    /// A width and depth, as seen from this edge.
    pub fn extent(self, size: Point) -> Point {
        match self {
            Edge::North | Edge::South => size,
            Edge::East | Edge::West => Point { x: size.y, y: size.x },
        }
    }

    /// A point that is given from the south-west corner, as seen from this edge.
    pub fn sees(self, Point { x, y }: Point, table: Point) -> Point {
        match self {
            Edge::South => Point { x, y },
            Edge::North => Point { x: table.x - x, y: table.y - y },
            Edge::East => Point { x: y, y: table.x - x },
            Edge::West => Point { x: table.y - y, y: x },
        }
    }
}

impl Quarter {
    pub fn is_north(self) -> bool {
        matches!(self, Quarter::NorthWest | Quarter::NorthEast)
    }

    pub fn is_east(self) -> bool {
        matches!(self, Quarter::NorthEast | Quarter::SouthEast)
    }
}
