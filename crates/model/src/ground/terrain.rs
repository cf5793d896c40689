//! The kinds of ground, and what each means for cover, movement and sight.

use foeman_base::keywords;

keywords! {
    pub enum Terrain {
        Open = "open",
        Field = "field",
        Scrub = "scrub",
        Wood = "wood",
        Orchard = "orchard",
        Hill = "hill",
        Rocks = "rocks",
        Marsh = "marsh",
        Village = "village",
        Building = "building",
        Ruin = "ruin",
        Wall = "wall",
        Bridge = "bridge",
        Ford = "ford",
        Lake = "lake",
        SteepHill = "steep-hill",
        Swamp = "swamp",
        Cliff = "cliff",
        Mountain = "mountain",
        Chasm = "chasm",
        /// The three hazards, S7 to S9. The gate starts here, but may not stay.
        Plants = "man-eating-plants",
        Wizard = "wizard",
        Gate = "gate",
        /// A whole sector of a table that Foeman knows nothing about.
        Unknown = "unknown",
    }
}

keywords! {
    pub enum Cover {
        None = "none",
        /// There may be some, but a team must spend a move getting into it.
        Patchy = "patchy",
        /// Any team here is protected.
        Full = "full",
    }
}

keywords! {
    pub enum Going {
        Good = "good",
        /// Closed to vehicles.
        Bad = "bad",
        Impassable = "impassable",
    }
}

keywords! {
    /// How a unit gets about.
    pub enum Mobility { Foot = "foot", Vehicle = "vehicle" }
}

impl Terrain {
    pub fn cover(self) -> Cover {
        use Terrain::*;
        match self {
            Wood | Orchard | Rocks | Village | Building | Ruin | Wall => Cover::Full,
            Scrub | Hill | SteepHill | Swamp | Unknown => Cover::Patchy,
            _ => Cover::None,
        }
    }

    pub fn going(self) -> Going {
        use Terrain::*;
        match self {
            Wood | Rocks | Marsh | Building | Ruin | SteepHill | Swamp | Plants => Going::Bad,
            Lake | Cliff | Mountain | Chasm => Going::Impassable,
            _ => Going::Good,
        }
    }

    /// How many units can fight from such a place.
    pub fn frontage(self) -> u16 {
        use Terrain::*;
        match self {
            Building | Ruin | Bridge | Ford | Rocks => 1,
            Unknown => 6,
            _ => 2,
        }
    }

    /// How high it stands in the way of a line of sight: 0 not at all, 1 trees and roofs, 2 land.
    pub(super) fn height(self) -> u8 {
        use Terrain::*;
        match self {
            Hill | SteepHill | Cliff | Mountain => 2,
            Wood | Orchard | Village | Building => 1,
            _ => 0,
        }
    }

    pub fn is_hill(self) -> bool {
        matches!(self, Terrain::Hill | Terrain::SteepHill)
    }

    pub fn is_hazard(self) -> bool {
        matches!(self, Terrain::Plants | Terrain::Wizard | Terrain::Gate)
    }

    pub fn crosses_rivers(self) -> bool {
        matches!(self, Terrain::Bridge | Terrain::Ford)
    }
}

impl Going {
    pub fn admits(self, mobility: Mobility) -> bool {
        self == Going::Good || (self == Going::Bad && mobility == Mobility::Foot)
    }
}
