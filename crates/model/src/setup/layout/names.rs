//! Names for the places of a thrown table. They are short, so as to be read on a phone.

use super::plane::LayoutDice;
use crate::ground::{Drawing, Terrain};
use crate::setup::Quarter;
use foeman_base::dice::Generator;
use foeman_base::keyword::Keyword;

foeman_base::keywords! {
/// The sort of country that a table's places are named for.
#[derive(Default)]
pub enum Country { #[default] Shire = "shire", Frontier = "frontier" }
}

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

/// The same for a frontier, as soldiers would name it.
#[rustfmt::skip]
const FRONTIER_WORDS: [[&str; 20]; 4] = [
    ["Jackal", "Vulture", "Bitter", "Camel", "Dead", "Eagle", "Flag", "Goat", "Hyena", "Ibex",
     "Kite", "Lone", "Mule", "Old", "Palm", "Red", "Salt", "Tomb", "Viper", "White"],
    ["Ant", "Black", "Cairn", "Dust", "Fig", "Gun", "Hawk", "Iron", "Lion", "Millet",
     "Noon", "Owl", "Picket", "Quail", "Raven", "Shrine", "Thorn", "Twin", "Well", "Yellow"],
    ["Aloe", "Bone", "Cobra", "Dry", "Ember", "Flint", "Gazelle", "Horn", "Locust", "Melon",
     "Ox", "Pony", "Rifle", "Sand", "Tiger", "Wolf", "Bugle", "Crow", "Dog", "Grey"],
    ["Ash", "Baboon", "Copper", "Date", "Fly", "Gourd", "Hare", "Lance", "Moon", "Ochre",
     "Pipe", "Rat", "Signal", "Tent", "Wasp", "Burnt", "Chalk", "Drum", "Lizard", "Snake"],
];

/// Names every place of a small drawing, so that no two begin alike.
pub fn name_places(drawing: &mut Drawing, country: Country, seed: u64) {
    let namer =
        |&it: &Quarter| Namer::new(country, it, LayoutDice(Generator::numbered(seed, it as u64)));
    let mut namers: Vec<_> = Quarter::ALL.iter().map(namer).collect();
    for (place, turn) in drawing.places.iter_mut().zip(seed as usize % namers.len()..) {
        let name = namers[turn % Quarter::ALL.len()].name(place.terrain, false);
        place.name = name.unwrap_or_default();
    }
}

pub struct Namer {
    country: Country,
    first_words: Vec<&'static str>,
    villages: Vec<&'static str>,
    dice: LayoutDice,
}

impl Namer {
    pub fn new(country: Country, quarter: Quarter, dice: LayoutDice) -> Namer {
        let words = if country == Country::Frontier { FRONTIER_WORDS } else { FIRST_WORDS };
        let (first_words, villages) = (words[quarter as usize], VILLAGES[quarter as usize]);
        Namer { country, first_words: first_words.into(), villages: villages.into(), dice }
    }

    /// It is none if the quarter has more places than there are names.
    pub fn name(&mut self, terrain: Terrain, on_road: bool) -> Option<String> {
        let is_frontier = self.country == Country::Frontier;
        let seconds: &[&str] = match terrain {
            Terrain::Village if is_frontier => &["Huts", "Village"],
            Terrain::Wood if is_frontier => &["Bush", "Grove"],
            Terrain::Hill if is_frontier => &["Ridge", "Hill"],
            Terrain::SteepHill if is_frontier => &["Crag", "Spur"],
            Terrain::Open if is_frontier && on_road => &["Track"],
            Terrain::Open if is_frontier => &["Flat", "Plain", "Pan", "Sands"],
            Terrain::Village => return draw(&mut self.villages, &mut self.dice).map(String::from),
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
        let first = draw(&mut self.first_words, &mut self.dice)?;
        Some(format!("{first} {}", seconds[self.dice.index(seconds.len())]))
    }
}

fn draw(from: &mut Vec<&'static str>, dice: &mut LayoutDice) -> Option<&'static str> {
    (!from.is_empty()).then(|| from.swap_remove(dice.index(from.len())))
}
