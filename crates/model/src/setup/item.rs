//! The items of terrain that the dice can give.

use crate::ground::{Going, Terrain};
use foeman_base::keyword::Keyword;
use foeman_base::keywords;

keywords! {
    pub enum Item {
        Wood = "wood",
        LowHill = "low-hill",
        SteepHill = "steep-hill",
        Marsh = "marsh",
        Village = "village",
        River = "river",
        Road = "road",
        Cliff = "cliff",
        Swamp = "swamp",
        Lake = "lake",
        Mountain = "mountain",
        Plants = "man-eating-plants",
        Chasm = "chasm",
        Wizard = "wizard",
        Gate = "gate",
    }
}

impl Item {
    /// It is none for a river or a road, which fill no area.
    pub fn terrain(self) -> Option<Terrain> {
        Some(match self {
            Item::River | Item::Road => return None,
            Item::Wood => Terrain::Wood,
            Item::LowHill => Terrain::Hill,
            Item::SteepHill => Terrain::SteepHill,
            Item::Marsh => Terrain::Marsh,
            Item::Village => Terrain::Village,
            Item::Cliff => Terrain::Cliff,
            Item::Swamp => Terrain::Swamp,
            Item::Lake => Terrain::Lake,
            Item::Mountain => Terrain::Mountain,
            Item::Plants => Terrain::Plants,
            Item::Chasm => Terrain::Chasm,
            Item::Wizard => Terrain::Wizard,
            Item::Gate => Terrain::Gate,
        })
    }

    /// S5: how hard it is to cross.
    pub fn going(self) -> Going {
        match self {
            Item::Village => Going::Bad,
            _ => self.terrain().map_or(Going::Good, Terrain::going),
        }
    }

    /// S2: such an item has its quarter to itself.
    pub fn is_unusual(self) -> bool {
        self >= Item::Cliff
    }

    /// As it reads in a sentence: "low hill".
    pub fn noun(self) -> String {
        match self {
            Item::Plants => "patch of man-eating plants".into(),
            Item::Wizard => "wizard’s domain".into(),
            Item::Gate => "magical gate".into(),
            _ => self.word().replace('-', " "),
        }
    }

    /// Reads an item in the singular or the plural, with spaces or hyphens. The error is a mend.
    pub fn typed(typed: &str) -> Result<Item, String> {
        let words: Vec<&str> = typed.split([' ', '-']).filter(|it| !it.is_empty()).collect();
        let word = words.join("-").to_lowercase();
        let stems = [Some(&*word), word.strip_suffix('s'), word.strip_suffix("es")];
        let known = |stem: &str| match stem {
            "hill" | "gentle-hill" => Some(Item::LowHill),
            "forest" => Some(Item::Wood),
            "plant" | "man-eating-plant" => Some(Item::Plants),
            _ => Item::read(stem).ok(),
        };
        stems
            .into_iter()
            .flatten()
            .find_map(known)
            .map_or_else(|| Item::read(word.trim_end_matches('s')), Ok)
    }
}
