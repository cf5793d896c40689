//! The kinds of ground, and what each means for cover, movement and sight.

use foeman_base::keyword::Keyword;
use foeman_base::keywords;
use serde::{Deserialize, Serialize};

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
        Hedge = "hedge",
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

/// How a unit gets about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mobility {
    Foot,
    Vehicle,
    /// By a rulebook. Its different lists of barred ground are counted from 0, as kinds.
    Troops {
        kind: u8,
        barred: Terrains,
    },
}

/// A set of terrains, one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Terrain>", into = "Vec<Terrain>")]
pub struct Terrains(u32);

impl Terrain {
    pub fn cover(self) -> Cover {
        use Terrain::*;
        match self {
            Wood | Orchard | Rocks | Village | Building | Ruin | Wall | Hedge => Cover::Full,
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
            Wood | Orchard | Village | Building | Hedge => 1,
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

impl Mobility {
    /// How many there may be in one battle, and how many of those a rulebook may have.
    pub const MOST: usize = 32;
    pub const MOST_KINDS: usize = Mobility::MOST - 2;

    /// A number below [`Mobility::MOST`], under which its ways about the table are kept.
    #[inline]
    pub fn index(self) -> usize {
        match self {
            Mobility::Foot => 0,
            Mobility::Vehicle => 1,
            Mobility::Troops { kind, .. } => (2 + usize::from(kind)) % Mobility::MOST,
        }
    }

    /// As it stands in a choice's id.
    pub fn id(self) -> String {
        match self {
            Mobility::Foot => "foot".into(),
            Mobility::Vehicle => "vehicle".into(),
            Mobility::Troops { kind, .. } => format!("troops-{}", u16::from(kind) + 1),
        }
    }
}

impl Terrains {
    #[inline]
    pub fn has(self, terrain: Terrain) -> bool {
        self.0 >> terrain as u32 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Terrain> {
        Terrain::ALL.iter().copied().filter(move |&it| self.has(it))
    }
}

impl FromIterator<Terrain> for Terrains {
    fn from_iter<I: IntoIterator<Item = Terrain>>(terrains: I) -> Terrains {
        Terrains(terrains.into_iter().fold(0, |bits, it| bits | 1 << it as u32))
    }
}

impl From<Vec<Terrain>> for Terrains {
    fn from(terrains: Vec<Terrain>) -> Terrains {
        terrains.into_iter().collect()
    }
}

impl From<Terrains> for Vec<Terrain> {
    fn from(terrains: Terrains) -> Self {
        terrains.iter().collect()
    }
}
