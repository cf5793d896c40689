//! A rulebook: how troops move and fight. Foeman's own quick rules are one, and the player's is another.
//!
//! Its names have been looked up by the time that it is here, so a value or a tag is an index.

mod attack;
mod chances;
mod condition;
mod harm;
pub mod method;
mod modifier;
mod ration;
mod troops;

use crate::ground::Measure;
use foeman_base::keywords;
use foeman_base::text::capital;
use serde::{Deserialize, Serialize};

pub use attack::{Attack, AttackKind, Case, Outcome, Situation, Terms, Thrown, Upshot};
pub use chances::{Average, Chances};
pub use condition::{Condition, Conditions, State, When};
pub use harm::{Harm, Mishap};
pub use method::Method;
pub use modifier::{Amount, Change, Fraction, MOST_MODIFIERS, Modifier};
pub use ration::{MOST_ORDERS, Ration};
pub use troops::{
    Line, MOST_HITS, MOST_TAGS, MOST_TROOPS, MOST_VALUES, Rating, Role, Stats, Stride, TroopType,
};

/// A unit's own numbers that are no values of a rulebook's.
pub const OWN_NUMBERS: [&str; 3] = ["move", "range", "hits"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rulebook {
    pub title: String,
    pub scale: Scale,
    /// The turn order that it usually has.
    pub turns: TurnOrder,
    /// A unit may fire after a move that is no run.
    pub move_and_fire: bool,
    /// Its units are blocks that keep their facing, stay in line, and stop when they come up to a foe.
    pub formed: bool,
    /// A unit that recoils goes back a whole place. Otherwise it only breaks contact.
    pub gives_ground: bool,
    /// How many units may stand in one place.
    pub units_to_a_place: u16,
    pub troops: Vec<TroopType>,
    /// The names of the values, and of those tags that a condition asks for.
    pub values: Vec<String>,
    pub tags: Vec<String>,
    pub fire: Attack,
    pub melee: Attack,
    pub strike: Attack,
    pub contact: Contact,
    pub morale: Morale,
    pub parts: Parts,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ration: Option<Ration>,
    pub words: Vocabulary,
    /// For some of its [numbers](Rulebook::numbers), what the player's army lists call them.
    pub from_lists: Vec<(String, String)>,
}

keywords! {
    #[derive(Default)]
    pub enum TurnOrder {
        #[default] Alternating = "alternating",
        Rota = "rota",
        Initiative = "initiative",
        Units = "units",
        Bag = "bag",
        Cards = "cards",
    }
}

keywords! {
    /// What a rulebook's distances are in.
    pub enum Scale { Centimetres = "cm", Inches = "in", Cells = "cells" }
}

/// A distance, in tenths of its rulebook's [`Scale`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Length(pub u16);

/// What follows from a melee, beside its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contact {
    /// The two stay engaged, and fight on, until one recoils or is lost.
    pub lasts: bool,
    /// An engaged unit may move away.
    pub break_off: bool,
    /// A target that stands its ground attacks in its turn, there and then.
    pub strikes_back: bool,
    /// The attacker takes the place that its target has lost.
    pub follows_up: bool,
    /// What befalls a unit that must recoil, and has only foes and barred ground behind it.
    pub cornered: Option<Mishap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Morale {
    /// What a d6 must reach, for a shaken unit to rally.
    pub rally: Amount,
    /// The pins at which a regular unit routs. With none, a unit is either pinned or not.
    pub routs_at: Option<u8>,
    /// A disordered unit may never charge. With this, it may not move either.
    pub disorder_halts: bool,
    pub test: Option<MoraleTest>,
    /// The share of its units at whose loss an army is beaten.
    pub break_point: Option<Fraction>,
}

/// A d6 that a unit throws when it has been hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoraleTest {
    pub after: Trigger,
    pub needs: Amount,
    pub failure: Mishap,
}

keywords! {
    pub enum Trigger {
        AnyHit = "any-hit",
        /// A hit that leaves it with half its strength or less.
        Half = "half",
    }
}

/// The parts of the quick rules that any rulebook may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parts {
    pub spotting: bool,
    pub reaction_fire: bool,
    pub obstacles: bool,
    pub strikes: bool,
    pub medics: bool,
}

/// What a rulebook calls things.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vocabulary {
    pub unit: Noun,
    pub hit: Noun,
    pub melee: String,
    pub pinned: String,
    pub disordered: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Noun {
    pub one: String,
    pub many: String,
}

impl Rulebook {
    #[inline]
    pub fn attack(&self, kind: AttackKind) -> &Attack {
        match kind {
            AttackKind::Fire => &self.fire,
            AttackKind::Melee => &self.melee,
            AttackKind::Strike => &self.strike,
        }
    }

    /// Whether anything in it can do a unit some kind of harm.
    pub fn has(&self, is_such: impl Fn(Harm) -> bool) -> bool {
        let attacks = [&self.fire, &self.melee, &self.strike].map(|it| it.method.harms());
        let others = [self.morale.test.map(|it| it.failure), self.contact.cornered];
        attacks
            .into_iter()
            .flatten()
            .chain(others.into_iter().flatten().map(Harm::from))
            .any(is_such)
    }

    /// The names of all the numbers that a unit may have of its own.
    pub fn numbers(&self) -> impl Iterator<Item = &str> + Clone {
        let others =
            OWN_NUMBERS.into_iter().filter(|it| self.values.iter().all(|value| value != it));
        others.chain(self.values.iter().map(String::as_str))
    }

    /// Whether one of its values is the number of dice in a pool.
    pub fn counts_dice_by(&self, value: usize) -> bool {
        [&self.fire, &self.melee, &self.strike].iter().any(|it| {
            matches!(it.method, Method::Pool(method::Pool { dice: Amount::Value { index, .. }, .. }) if usize::from(index) == value)
        })
    }

    /// The move that the ground's places are sized to. Troops at less than half the middle pace, such
    /// as heavy guns, are too slow to go by.
    pub fn slowest_ordinary_move(&self) -> Option<Length> {
        let moves = self.troops.iter().map(|it| it.moves).filter(|it| it.0 > 0);
        let mut moves: Vec<Length> = moves.collect();
        moves.sort_unstable();
        let middle = *moves.get(moves.len().saturating_sub(1) / 2)?;
        moves.into_iter().find(|it| 2 * u32::from(it.0) > middle.0.into())
    }

    /// Checks that one from outside is within the limits that the reader holds a file to.
    pub fn audit(&self) -> Result<(), String> {
        let is_sound =
            [&self.fire, &self.melee, &self.strike].iter().all(|it| it.method.is_sound())
                && self.troops.len() <= MOST_TROOPS
                && self.ration.as_ref().is_none_or(Ration::is_sound)
                && self.units_to_a_place > 0;
        if is_sound { Ok(()) } else { Err("its rulebook is past a limit".into()) }
    }
}

impl Parts {
    pub const ALL: Parts =
        Parts { spotting: true, reaction_fire: true, obstacles: true, strikes: true, medics: true };
}

impl Scale {
    /// What the player's tape is marked in, unless they count cells.
    pub fn measure(self) -> Option<Measure> {
        match self {
            Scale::Centimetres => Some(Measure::Centimetres),
            Scale::Inches => Some(Measure::Inches),
            Scale::Cells => None,
        }
    }

    /// A length to the nearest centimetre, on a table whose cells are so many across.
    pub fn centimetres(self, length: Length, cell: u16) -> u16 {
        let hundredths = match self {
            Scale::Centimetres => 100,
            Scale::Inches => 254,
            Scale::Cells => 100 * u64::from(cell),
        };
        let centimetres = (u64::from(length.0) * hundredths + 500) / 1000;
        centimetres.clamp(length.0.min(1).into(), u16::MAX.into()) as u16
    }
}

/// "6", "7.5".
impl std::fmt::Display for Length {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.0 % 10 {
            0 => write!(out, "{}", self.0 / 10),
            tenths => write!(out, "{}.{tenths}", self.0 / 10),
        }
    }
}

impl Noun {
    /// One whose plural is made in the usual ways: "units", "companies", "losses".
    pub fn regular(one: &str) -> Noun {
        let stem = one.strip_suffix('y').filter(|it| !it.ends_with(['a', 'e', 'o', 'u']));
        let many = match stem {
            Some(stem) => format!("{stem}ies"),
            None if ["s", "x", "ch", "sh"].iter().any(|it| one.ends_with(it)) => format!("{one}es"),
            None => format!("{one}s"),
        };
        Noun { one: one.into(), many }
    }

    /// "1 battalion", "3 battalions".
    pub fn count(&self, number: usize) -> String {
        format!("{number} {}", if number == 1 { &self.one } else { &self.many })
    }

    /// "a battalion", "an element", "a unit".
    pub fn with_article(&self) -> String {
        let is_a_vowel =
            self.one.starts_with(['a', 'e', 'i', 'o', 'u']) && !self.one.starts_with("uni");
        format!("{} {}", if is_a_vowel { "an" } else { "a" }, self.one)
    }

    /// Some text, with this for each "team" in it.
    pub fn in_place_of_team(&self, text: &str) -> String {
        let mut words: Vec<String> = Vec::new();
        for piece in text.split_inclusive(|it: char| !it.is_alphabetic()) {
            let (word, rest) =
                piece.split_at(piece.trim_end_matches(|it: char| !it.is_alphabetic()).len());
            let article = words.last().map(|it| it.to_lowercase() == "a ").unwrap_or(false);
            let new = match word {
                "team" if article && self.with_article().starts_with("an ") => {
                    words.last_mut().into_iter().for_each(|it| it.insert(1, 'n'));
                    self.one.clone()
                }
                "team" => self.one.clone(),
                "teams" => self.many.clone(),
                "Team" => capital(&self.one),
                "Teams" => capital(&self.many),
                _ => word.into(),
            };
            words.push(new + rest);
        }
        words.concat()
    }
}

impl Default for Vocabulary {
    fn default() -> Vocabulary {
        Vocabulary {
            unit: Noun::regular("unit"),
            hit: Noun::regular("hit"),
            melee: "melee".into(),
            pinned: "pinned".into(),
            disordered: "disordered".into(),
        }
    }
}
