//! Names for the places of a thrown table. They are short, so as to be read on a phone.

use super::plane::Whim;
use crate::ground::Terrain;
use crate::setup::Quarter;

/// Each quarter has its own, so that no two places begin with the same word, and a quarter that is
/// kept keeps its names.
#[rustfmt::skip]
const FIRST_WORDS: [[&str; 20]; 4] = [
    ["Crow", "Elder", "Abbot", "Flint", "Hare", "Ivy", "Kite", "Monk", "Otter", "Pike",
     "Rook", "Sloe", "Tansy", "Wren", "Yew", "Cold", "Long", "Barley", "Dun", "Goat"],
    ["Ash", "Boar", "Chalk", "Dove", "Fern", "Gorse", "Hart", "King’s", "Lark", "Moon",
     "Nettle", "Owl", "Raven", "Stag", "Thorn", "Wolf", "Black", "Frost", "Mill", "Peat"],
    ["Adder", "Birch", "Clay", "Drake", "Fox", "Grey", "Heron", "Iron", "Lamb", "Maple",
     "Nun’s", "Oak", "Plum", "Rowan", "Swan", "Teal", "White", "Broom", "Hob", "Salt"],
    ["Alder", "Brock", "Crane", "Deer", "Elm", "Finch", "Hazel", "Lady", "Mole", "Ox",
     "Poppy", "Red", "Snipe", "Toad", "Vetch", "Witch", "Briar", "Gull", "Honey", "Sheep"],
];

const VILLAGES: [[&str; 5]; 4] = [
    ["Ashby", "Colne", "Harbury", "Marden", "Stoke"],
    ["Belton", "Denby", "Kirkby", "Norwell", "Thorpe"],
    ["Aston", "Eyke", "Langham", "Orwick", "Upton"],
    ["Burwell", "Fenby", "Melford", "Ripley", "Welby"],
];

pub struct Namer {
    first_words: Vec<&'static str>,
    villages: Vec<&'static str>,
    whim: Whim,
}

impl Namer {
    pub fn new(quarter: Quarter, whim: Whim) -> Namer {
        let (first_words, villages) = (FIRST_WORDS[quarter as usize], VILLAGES[quarter as usize]);
        Namer { first_words: first_words.into(), villages: villages.into(), whim }
    }

    /// It is none if the quarter has more places than there are names.
    pub fn name(&mut self, terrain: Terrain, on_road: bool) -> Option<String> {
        let seconds: &[&str] = match terrain {
            Terrain::Village => return draw(&mut self.villages, &mut self.whim).map(String::from),
            Terrain::Wood => &["Wood", "Wood", "Copse", "Holt"],
            Terrain::Hill => &["Hill", "Down", "Rise"],
            Terrain::SteepHill => &["Tor", "Knoll", "Scar"],
            Terrain::Marsh => &["Marsh", "Fen", "Moss"],
            Terrain::Swamp => &["Swamp", "Mire"],
            Terrain::Lake => &["Mere", "Water", "Tarn"],
            Terrain::Cliff => &["Cliff", "Crags"],
            Terrain::Mountain => &["Peak", "Fell"],
            Terrain::Chasm => &["Chasm", "Gorge"],
            Terrain::Plants => &["Snare", "Tangle"],
            Terrain::Wizard => &["Tower"],
            Terrain::Gate => &["Stones"],
            Terrain::Bridge => &["Bridge"],
            Terrain::Ford => &["Ford"],
            _ if on_road => &["Road", "Lane", "Way"],
            _ => &["Lea", "Field", "Green", "Mead", "Acre", "Heath", "Flat"],
        };
        let first = draw(&mut self.first_words, &mut self.whim)?;
        Some(format!("{first} {}", seconds[self.whim.index(seconds.len())]))
    }
}

fn draw(from: &mut Vec<&'static str>, whim: &mut Whim) -> Option<&'static str> {
    (!from.is_empty()).then(|| from.swap_remove(whim.index(from.len())))
}
