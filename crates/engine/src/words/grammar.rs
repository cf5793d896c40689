//! Verbs and pronouns that agree with a name of the player's: "Alpha is", but "Grenadiers are".
//!
//! A sentence is written for one thing, and [`Number::verb`] turns it for many. In a sentence that
//! does not name it, a unit is "it" whatever it is called, which leaves "them" for its target.

use super::Words;
use crate::forces::UnitId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    One,
    Many,
}

/// What follows one of these says which thing it is, and not what: "Knights of the Rose".
const JOINTS: &str = "of from with on in at under the de du des von";
/// One of these and one more word is a person's name: "Sergeant Peters".
const TITLES: &str = "sir lord lady general gen marshal colonel col major captain capt cpt \
    lieutenant lt sergeant sgt corporal cpl private pte pvt father brother";
const PLURAL_ENDINGS: &str = "men folk people oi ii ese zulus";
const PLURALS: &str = "swiss french english irish scottish welsh dutch spanish british danish polish \
    turkish flemish norse dead undead fallen damned chosen children oxen police hastati auxilia \
    cataphracti hoplitai peltastai hetairoi aedui viromandui iceni belgae";
/// These look plural, or end as one of the plurals does.
const SINGULARS: &str = "corps chaos atlas nemesis anubis artemis louis lewis paris achilles hercules \
    pericles xerxes ramesses leonidas hades james charles thomas nicholas douglas jones davis harris \
    legolas vickers bofors omen specimen roi";

impl Number {
    /// English settles it by a name's chief noun, which is the last word before any description or number.
    pub fn of(name: &str) -> Number {
        let name = name.to_lowercase().replace('’', "'");
        let before_any_aside = name.split(['(', ',', ':']).find(|it| !it.trim().is_empty());
        let all = before_any_aside.unwrap_or_default().split([' ', '/', '.', '#']);
        let all: Vec<&str> = all.filter(|it| !it.is_empty()).collect();
        let end = (1..all.len()).find(|&it| is_among(all[it], JOINTS)).unwrap_or(all.len());
        let words = &all[..end];
        let is_a_person = matches!(words, [title, _] if is_among(title, TITLES));
        let is_a_pair = words.iter().any(|it| is_among(it, "and &"));
        match words.iter().rfind(|it| !is_a_serial(it)) {
            _ if is_a_pair => Number::Many,
            Some(noun) if !is_a_person && is_plural(noun) => Number::Many,
            _ => Number::One,
        }
    }

    /// A phrase that begins with a verb for one thing, such as "tries to spot", made to agree.
    pub fn verb(self, phrase: &str) -> String {
        let (verb, rest) = phrase.split_at(phrase.find([' ', ',']).unwrap_or(phrase.len()));
        let is_hissed = ["sses", "shes", "ches", "xes"].iter().any(|it| verb.ends_with(it));
        match verb {
            _ if self == Number::One => phrase.into(),
            "is" => format!("are{rest}"),
            "was" => format!("were{rest}"),
            "has" => format!("have{rest}"),
            "lies" | "dies" => format!("{}{rest}", &verb[..3]),
            _ if let Some(stem) = verb.strip_suffix("ies") => format!("{stem}y{rest}"),
            _ if is_hissed || verb.ends_with("oes") => format!("{}{rest}", &verb[..verb.len() - 2]),
            _ => format!("{}{rest}", verb.strip_suffix('s').unwrap_or(verb)),
        }
    }

    /// Whichever of two forms agrees: "its" or "their".
    pub fn either<T>(self, one: T, many: T) -> T {
        if self == Number::One { one } else { many }
    }

    pub fn its(self) -> &'static str {
        self.either("its", "their")
    }
}

/// A name and what it does, which is written as it would be for one: "Grenadiers fire on Alpha".
pub fn does(name: &str, phrase: &str) -> String {
    format!("{name} {}", Number::of(name).verb(phrase))
}

impl Words<'_> {
    pub fn number(self, unit: UnitId) -> Number {
        Number::of(self.unit(unit))
    }

    pub(super) fn number_of(self, units: &[UnitId]) -> Number {
        if let [unit] = *units { self.number(unit) } else { Number::Many }
    }

    /// As [`does`], for a unit.
    pub fn does(self, unit: UnitId, phrase: &str) -> String {
        does(self.unit(unit), phrase)
    }

    pub(super) fn all_do(self, units: &[UnitId], phrase: &str) -> String {
        format!("{} {}", self.units(units), self.number_of(units).verb(phrase))
    }

    /// "Does Alpha rally?", "Do Grenadiers rally?"
    pub(super) fn whether(self, unit: UnitId, phrase: &str) -> String {
        format!("{} {} {phrase}?", self.number(unit).verb("Does"), self.unit(unit))
    }

    /// "Alpha itself", "Grenadiers themselves".
    pub fn itself(self, unit: UnitId) -> String {
        format!("{} {}", self.unit(unit), self.number(unit).either("itself", "themselves"))
    }

    /// "Alpha’s", "Grenadiers’".
    pub(super) fn own(self, unit: UnitId) -> String {
        match self.unit(unit) {
            name if name.ends_with("’s") || name.ends_with("'s") => name.into(),
            name if name.ends_with('s') && self.number(unit) == Number::Many => format!("{name}’"),
            name => format!("{name}’s"),
        }
    }
}

fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|it| it == word)
}

/// "2", "3rd", "B" or "IV", which tells one unit from another of the same name.
fn is_a_serial(word: &str) -> bool {
    word.chars().count() == 1
        || word.contains(|it: char| it.is_ascii_digit()) && !word.ends_with('s')
        || word.chars().all(|it| "ivx".contains(it))
}

fn is_plural(noun: &str) -> bool {
    let has_its_ending = PLURAL_ENDINGS.split(' ').any(|it| noun.ends_with(it));
    let is_plain = noun.ends_with('s') && !["ss", "us", "'s"].iter().any(|it| noun.ends_with(it));
    let is_orcish = noun.strip_suffix('z').is_some_and(|it| it.ends_with(['y', 'b', 'a']));
    (has_its_ending || is_plain || is_orcish || is_among(noun, PLURALS))
        && !is_among(noun, SINGULARS)
}
