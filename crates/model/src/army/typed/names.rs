//! The words that players write for each troop type, and the nearest type to any other word.

use crate::army::Kind;
use foeman_base::keyword::Keyword;

/// How sure a word is to be meant as a troop type. Of two in one entry, the surer decides it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sureness {
    /// A HOTT name or a DBA code.
    Listed,
    /// A DBA type written out, or a code that is also an everyday word: "Elephant Behemoth",
    /// "El Cid".
    Possible,
}

const SPELLINGS: [(&str, Kind); 9] = [
    ("heroes", Kind::Hero),
    ("aerialheroes", Kind::AerialHero),
    ("flyinghero", Kind::AerialHero),
    ("flier", Kind::Flyers),
    ("goddess", Kind::God),
    ("lb", Kind::Bw),
    ("cb", Kind::Bw),
    ("lcm", Kind::Cm),
    ("arty", Kind::Artillery),
];

/// What a word may have been meant for. These are only ever suggested.
const KINDRED: [(&str, Kind); 17] = [
    ("archers", Kind::Shooters),
    ("bowmen", Kind::Shooters),
    ("crossbows", Kind::Shooters),
    ("spearmen", Kind::Spears),
    ("pikemen", Kind::Spears),
    ("swordsmen", Kind::Blades),
    ("wizard", Kind::Magician),
    ("mage", Kind::Magician),
    ("sorcerer", Kind::Magician),
    ("priest", Kind::Cleric),
    ("giant", Kind::Behemoth),
    ("troll", Kind::Behemoth),
    ("cannon", Kind::Artillery),
    ("catapult", Kind::Artillery),
    ("chariots", Kind::Knights),
    ("hr", Kind::Hero),
    ("wolves", Kind::Beasts),
];

/// The troop type that some letters name, in any case and number, with no regard to spaces.
pub fn kind(written: &str) -> Option<(Kind, Sureness)> {
    let letters = plain(written);
    let is_name = |name: &str| singular(&plain(name)) == singular(&letters);
    let mut kinds = Kind::ALL.iter().copied();
    let is_it = |kind: &Kind| match kind.is_dba() {
        true => kind.word() == letters,
        false => is_name(kind.word()),
    };
    let spelt = || SPELLINGS.iter().find(|it| is_name(it.0)).map(|it| it.1);
    match kinds.clone().find(is_it).or_else(spelt) {
        Some(kind @ (Kind::El | Kind::Art | Kind::Ax)) => Some((kind, Sureness::Possible)),
        Some(kind) => Some((kind, Sureness::Listed)),
        None => kinds.find(|it| is_name(it.facts().name)).map(|it| (it, Sureness::Possible)),
    }
}

/// The troop type nearest to any of some words.
pub fn nearest<'a>(words: impl Iterator<Item = &'a str>) -> Option<Kind> {
    compare(words).map(|(kind, _)| kind)
}

/// Whether any of some words is so near a troop type that it was probably meant for one.
pub fn is_slip<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    compare(words).is_some_and(|(_, is_slip)| is_slip)
}

fn compare<'a>(words: impl Iterator<Item = &'a str>) -> Option<(Kind, bool)> {
    let mut words = words.take(12).map(plain).filter(|word| !word.is_empty()).peekable();
    words.peek()?;
    let names = Kind::ALL
        .iter()
        .flat_map(|&it| [it.word(), it.facts().name, it.facts().tag].map(|name| (name, it)));
    let names: Vec<(String, Kind)> = names.chain(KINDRED).map(|it| (plain(it.0), it.1)).collect();
    let likest = |word: String| {
        let against = |(name, kind): &(String, Kind)| {
            let slips = strsim::osa_distance(singular(&word), singular(name));
            let length = word.len().max(name.len());
            (100 * slips / length, slips, *kind, length >= 5 && 4 * slips <= length)
        };
        names.iter().map(against).min()
    };
    let best = words.filter_map(likest).min();
    best.map(|(.., kind, is_slip)| (kind, is_slip))
}

/// A troop type as it should be typed.
pub fn as_typed(kind: Kind) -> &'static str {
    if kind.is_dba() { kind.facts().tag } else { kind.facts().name }
}

fn plain(written: &str) -> String {
    let letters = written.chars().filter(|it| it.is_alphabetic()).take(30);
    letters.flat_map(char::to_lowercase).collect()
}

fn singular(word: &str) -> &str {
    word.strip_suffix('s').unwrap_or(word)
}
