//! The sections `[troop.NAME]`.

use super::names::{LARGEST, Names, plain};
use crate::problem::Placed;
use crate::reader::{Section, Value};
use crate::scenario::LONGEST_NAME;
use crate::text::{self, quote};
use foeman_engine::forces::Role;
use foeman_engine::ground::{Going, Mobility, Terrain, Terrains};
use foeman_engine::keyword::{Keyword, suggest};
use foeman_engine::rulebook::{
    Length, MOST_HITS, MOST_TAGS, MOST_TROOPS, MOST_VALUES, Stats, TroopType,
};

/// The longest that any distance may be, in its rulebook's measure.
pub(crate) const LONGEST: u16 = 999;

/// It stands for every terrain that is bad going.
const BAD_GOING: &str = "bad-going";

/// What all troops have, unless they say otherwise.
pub(super) struct Usual {
    pub slowed: Terrains,
    pub has_fire: bool,
    pub has_melee: bool,
}

pub(super) fn read(value: Value, usual: &Usual, names: &mut Names) -> Vec<TroopType> {
    let (mut troops, mut kinds) = (Vec::<TroopType>::new(), Vec::new());
    for (name, entry) in value.entries(MOST_TROOPS, "kinds of troops").unwrap_or_default() {
        let Some(mut section) = entry.section() else { continue };
        let checked = text::name(&name.value, LONGEST_NAME).map(|it| plain(&it));
        match checked {
            Ok(plain) if troops.iter().all(|it| it.name != plain) => {
                troops.push(troop(section, plain, usual, names, &mut kinds))
            }
            Ok(_) => section.abandon(
                format!("Two troops are called {}.", quote(&name.value)),
                "Give each its own name.",
            ),
            Err(mend) => {
                section.abandon(format!("A troop cannot be called {}.", quote(&name.value)), &mend)
            }
        }
    }
    troops
}

/// `kinds` are the different lists of barred ground so far.
fn troop(
    mut section: Section,
    name: String,
    usual: &Usual,
    names: &mut Names,
    kinds: &mut Vec<Terrains>,
) -> TroopType {
    let moves = section.need("move", "6").and_then(length).unwrap_or_default();
    let run = section.get("run").and_then(|it| {
        length(it).filter(|&run| run >= moves || refuse(it, "Make it at least as far as the move."))
    });
    let range = section.get("range").and_then(|it| {
        length(it).filter(|range| {
            usual.has_fire
                || range.0 == 0
                || refuse(it, "Add a [fire] section, to say how they shoot.")
        })
    });
    let hits = section.need("hits", "4").and_then(|it| it.number(1, MOST_HITS)).unwrap_or(1);
    let charges = section.get("charges").and_then(Value::flag).unwrap_or(true) && usual.has_melee;
    let charge = section.get("charge").and_then(|it| {
        length(it).filter(|_| charges || refuse(it, "These troops do not charge, so leave it out."))
    });
    let tags: Vec<String> =
        section.get("is").and_then(words).unwrap_or_default().iter().map(|it| plain(it)).collect();
    let by_its_tags =
        || Role::ALL.iter().copied().find(|role| tags.iter().any(|it| it == role.word()));
    let role = section.get("role").and_then(Value::word).or_else(by_its_tags).unwrap_or(Role::Fire);
    let barred = section.get("barred");
    let mobility = barred.map_or(Some(Terrains::default()), terrains).and_then(|list| {
        let mend =
            format!("The limit is {} different lists of barred ground.", Mobility::MOST_KINDS);
        mobility(list, kinds).or_else(|| barred?.refuse(mend))
    });
    let slowed = section.get("slowed").and_then(terrains).unwrap_or(usual.slowed);
    let also = section.get("also").and_then(words).unwrap_or_default();
    let values = section.get("values").map_or([0; MOST_VALUES], |it| values(it, names));
    names.origins.push(section.origin);
    names.labels.push([name.clone()].into_iter().chain(tags).collect());
    TroopType {
        name,
        also,
        role,
        moves,
        run: run.unwrap_or(moves),
        charge: charges.then(|| charge.unwrap_or(moves)),
        range: range.unwrap_or_default(),
        mobility: mobility.unwrap_or(Mobility::Foot),
        slowed,
        stats: Stats { values, tags: 0, hits },
    }
}

/// It is none past the limit.
fn mobility(barred: Terrains, kinds: &mut Vec<Terrains>) -> Option<Mobility> {
    let kind = kinds.iter().position(|&it| it == barred).unwrap_or(kinds.len());
    if kind == kinds.len() {
        kinds.push(barred);
    }
    (kind < Mobility::MOST_KINDS).then_some(Mobility::Troops { kind: kind as u8, barred })
}

fn values(value: Value, names: &Names) -> [i8; MOST_VALUES] {
    let mut values = [0; MOST_VALUES];
    for (Placed { value: name, origin }, number) in
        value.entries(MOST_VALUES, "values").unwrap_or_default()
    {
        match names.declare(&plain(&name), origin) {
            Some(index) => values[index] = number.number(-LARGEST, LARGEST).unwrap_or(0),
            None => {
                _ = refuse(
                    number,
                    &format!("The limit is {MOST_VALUES} different values in all the troops."),
                )
            }
        }
    }
    values
}

/// A distance, which may have one decimal place.
pub(super) fn length(value: Value) -> Option<Length> {
    let tenths = value
        .as_number()
        .map(|it| it * 10.0)
        .filter(|it| (0.0..=f64::from(10 * LONGEST)).contains(it));
    let mend = || format!("Use a number from 0 to {LONGEST}, with no quotation marks and no unit.");
    tenths.map(|it| Length(it.round() as u16)).or_else(|| value.refuse(mend()))
}

pub(super) fn terrains(value: Value) -> Option<Terrains> {
    let known = Terrain::ALL.iter().copied().filter(|&it| it != Terrain::Unknown);
    let read = |word: &str| {
        let word = plain(word);
        let is_named = |it: &Terrain| {
            [&*word, word.trim_end_matches('s'), word.trim_end_matches("es")].contains(&it.word())
        };
        let found: Vec<Terrain> = known
            .clone()
            .filter(|it| if word == BAD_GOING { it.going() == Going::Bad } else { is_named(it) })
            .collect();
        let mend =
            || suggest(&word, [BAD_GOING].into_iter().chain(known.clone().map(Terrain::word)));
        if found.is_empty() { Err(mend()) } else { Ok(found) }
    };
    let lists: Vec<_> =
        one_or_many(value, 2 * Terrain::ALL.len())?.into_iter().map(|it| it.parsed(read)).collect();
    Some(lists.into_iter().collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
}

fn words(value: Value) -> Option<Vec<String>> {
    Some(
        one_or_many(value, MOST_TAGS)?.into_iter().filter_map(|it| it.text(LONGEST_NAME)).collect(),
    )
}

/// The items of a list, or one that is written without the brackets.
pub(super) fn one_or_many(value: Value, most: usize) -> Option<Vec<Value>> {
    if value.is_text() { Some(vec![value]) } else { value.items(most) }
}

/// Reports a value, and is false.
fn refuse(value: Value, mend: &str) -> bool {
    value.refuse::<()>(mend).is_some()
}
