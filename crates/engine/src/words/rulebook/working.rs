//! The working of an attack: each modifier that applies, and what the dice then need.

use crate::battle::quick::{Combat, Part};
use crate::dice::Face;
use crate::keyword::Keyword;
use crate::rulebook::method::{Opposed, Pool, Row, Score, Table};
use crate::rulebook::{Amount, Case, Change, Condition, Harm, Method, Modifier, Rulebook};
use crate::words::prompt::one_of_two_dice;
use crate::words::{Rows, Words, capital, does, list, signed};

/// What a modifier is called in a throw's working: "Cover", "Charging, against mounted".
pub fn modifier_name(book: &Rulebook, modifier: &Modifier) -> String {
    let Modifier { when, change, name } = modifier;
    let tags = |bits: u32| {
        list(
            (0..)
                .zip(&book.tags)
                .filter(|(bit, _)| bits >> bit & 1 == 1)
                .map(|it| it.1.replace('-', " ")),
        )
    };
    let (ours, theirs) = (tags(when.attacker), tags(when.target));
    let mut parts: Vec<String> = Vec::from_iter((!ours.is_empty()).then_some(ours));
    parts.extend(when.conditions.iter().map(|it| condition_name(book, it)));
    parts.extend((!theirs.is_empty()).then(|| format!("against {theirs}")));
    let by_value = match *change {
        Change::Add(Amount::Value { index, .. })
        | Change::AddLess(Amount::Value { index, .. }, _) => {
            book.values.get(usize::from(index)).map(|it| it.replace('-', " "))
        }
        _ => None,
    };
    let by_conditions = (!parts.is_empty()).then(|| parts.join(", "));
    name.clone().unwrap_or_else(|| capital(&by_conditions.or(by_value).unwrap_or("always".into())))
}

pub fn condition_name(book: &Rulebook, condition: Condition) -> String {
    let state = |word: &str| match word {
        "pinned" => book.words.pinned.clone(),
        "disordered" => book.words.disordered.clone(),
        "weak" => "at half strength".into(),
        "led" => "with its leader".into(),
        "general" => "with the general".into(),
        _ => word.into(),
    };
    match (condition, condition.word().split_once('.')) {
        (_, Some(("attacker", word))) => state(word),
        (_, Some((_, word))) => format!("target {}", state(word)),
        (Condition::Open, _) => "in the open".into(),
        (Condition::Rough, _) => "bad going".into(),
        (Condition::Uphill | Condition::Downhill | Condition::Bunched, _) => {
            format!("target {}", condition.word())
        }
        _ => condition.word().replace('-', " "),
    }
}

/// Each of some modifiers that applies, as a row. `whose` tells one side's from the other's.
fn rows(book: &Rulebook, modifiers: &[Modifier], case: &Case, whose: Option<&str>) -> Rows {
    let row = |modifier: &Modifier| {
        let figure = match (modifier.adds(case), modifier.multiplies(case)) {
            (_, Some(times)) => format!("×{times}"),
            (0, _) => return None,
            (adds, _) => signed(adds),
        };
        let name = modifier_name(book, modifier);
        Some((whose.map_or(name.clone(), |it| format!("{it}: {}", name.to_lowercase())), figure))
    };
    modifiers.iter().filter_map(row).collect()
}

/// "To hit", "To wound", "To save".
pub fn stage_name(pool: &Pool, stage: usize) -> &'static str {
    match (stage, pool.stages.get(stage).is_some_and(|it| it.save)) {
        (_, true) => "To save",
        (0, _) => "To hit",
        _ => "To wound",
    }
}

impl Words<'_> {
    /// The modifiers, and then what the dice must show. An opposed throw has the `names` of its two
    /// parties, and what each one's dice came to if they are thrown.
    pub(in crate::words) fn working(
        self,
        combat: &Combat,
        names: [&str; 2],
        faces: [Option<Face>; 2],
    ) -> Rows {
        let Combat { book, case, .. } = combat;
        match &book.attack(combat.kind).method {
            Method::Score(score) => [
                vec![(capital(&book.words.hit.many), score.dice.to_string())],
                rows(book, &score.modifiers, case, None),
            ]
            .concat(),
            Method::Pool(pool) => pool_working(combat, pool),
            Method::Opposed(opposed) => opposed_working(combat, opposed, names, faces),
            Method::Table(table) => self.table_working(combat, table),
        }
    }

    /// What counts in an attack, for a choice's note: one line, or a line for each side.
    pub(in crate::words) fn modifiers_in_lines(self, combat: &Combat) -> Vec<String> {
        let Combat { book, case, .. } = combat;
        let line = |rows: Rows| {
            rows.iter()
                .map(|(name, it)| format!("{} {it}", name.to_lowercase()))
                .collect::<Vec<_>>()
                .join(", ")
        };
        let of = |modifiers: &[Modifier]| line(rows(book, modifiers, case, None));
        let side = |whose: &str, line: String| {
            if line.is_empty() { line } else { format!("{whose}: {line}") }
        };
        match &book.attack(combat.kind).method {
            Method::Score(score) => vec![capital(&of(&score.modifiers))],
            Method::Table(table) => vec![capital(&of(&table.modifiers))],
            Method::Opposed(it) => {
                vec![side("For it", of(&it.modifiers)), side("Against it", of(&it.against))]
            }
            Method::Pool(pool) => {
                let needs =
                    |(stage, needs)| format!("{needs}+ {}", stage_name(pool, stage).to_lowercase());
                let stages =
                    combat.terms.needs.into_iter().take(pool.stages.len()).enumerate().map(needs);
                vec![
                    [dice(combat.terms.dice)]
                        .into_iter()
                        .chain(stages)
                        .collect::<Vec<_>>()
                        .join(", "),
                ]
            }
        }
    }

    /// What the player is to throw next. `first` is the die before, when this is the second of a pair.
    pub(in crate::words) fn which_die(
        self,
        combat: &Combat,
        names: [&str; 2],
        part: Part,
        first: Option<Face>,
    ) -> String {
        let of_several = |dice: u8| format!("Give die {} of {dice}.", part.thrown + 1);
        match &combat.book.attack(combat.kind).method {
            Method::Opposed(it) if it.dice.count == 1 => {
                format!("Throw one die for {}.", names[usize::from(part.stage.min(1))])
            }
            Method::Opposed(it) => format!(
                "Throw {} for {}. {}",
                it.dice,
                names[usize::from(part.stage.min(1))],
                of_several(it.dice.count)
            ),
            Method::Pool(pool) => {
                let name = stage_name(pool, part.stage.into()).to_lowercase();
                format!("Throw {} {name}. {}", dice(part.dice), of_several(part.dice))
            }
            Method::Score(Score { dice, .. }) | Method::Table(Table { dice, .. }) => {
                match dice.count {
                    1 => "Throw one die.".into(),
                    2 => one_of_two_dice(first),
                    count => format!("Throw {dice}. {}", of_several(count)),
                }
            }
        }
    }

    fn table_working(self, combat: &Combat, table: &Table) -> Rows {
        let scores: Vec<i32> = table.dice.spread().map(|it| it.0).collect();
        let (lowest, highest) =
            (scores.first().copied().unwrap_or(0), scores.last().copied().unwrap_or(0));
        let needs = table
            .rows
            .iter()
            .skip(1)
            .map(|row| (row, (i32::from(row.from) - i32::from(combat.terms.add)).max(lowest)));
        let row = |(row, least): (&Row, i32)| {
            // The quick rules' rows are called after their worst part.
            let name = match (
                self.0.rulebook.is_some() && std::ptr::eq(combat.book, self.0.book()),
                row.harm,
            ) {
                (true, _) => format!("“{}”", row.name.replace('-', " ")),
                (_, Harm { hits: 1, .. }) => "a hit".into(),
                (_, Harm { hits: 0, pins: 1, .. }) => "a pin".into(),
                _ => row.name.replace('-', " "),
            };
            (format!("For {name} the dice need"), format!("{least}+"))
        };
        let modifiers = rows(combat.book, &table.modifiers, &combat.case, None);
        modifiers.into_iter().chain(needs.filter(|it| it.1 <= highest).map(row)).collect()
    }
}

fn dice(count: u8) -> String {
    format!("{count} {}", if count == 1 { "die" } else { "dice" })
}

fn pool_working(combat: &Combat, pool: &Pool) -> Rows {
    let Combat { book, case, terms, .. } = combat;
    let mut working = rows(book, &pool.modifiers, case, Some("Dice"));
    working.push(("Dice".into(), terms.dice.to_string()));
    for (index, (stage, needs)) in pool.stages.iter().zip(terms.needs).enumerate() {
        working.extend(rows(book, &stage.modifiers, case, Some(stage_name(pool, index))));
        working.push((format!("{}, each needs", stage_name(pool, index)), format!("{needs}+")));
    }
    working
}

/// For the attacker and then the target: its dice if they are thrown, its modifiers and its score.
fn opposed_working(
    combat: &Combat,
    opposed: &Opposed,
    names: [&str; 2],
    faces: [Option<Face>; 2],
) -> Rows {
    let sides = [(&opposed.modifiers, combat.terms.add), (&opposed.against, combat.terms.against)];
    let (mut working, dice) = (Vec::new(), if opposed.dice.count == 1 { "die" } else { "dice" });
    for (((modifiers, adds), name), face) in sides.into_iter().zip(names).zip(faces) {
        let adds = i32::from(adds) + opposed.dice.modifier;
        working.extend(face.map(|face| (format!("{name}: {dice}"), face.to_string())));
        working.extend(rows(combat.book, modifiers, &combat.case, Some(name)));
        working.push(match face {
            Some(face) => (does(name, "scores"), (i32::from(face) + adds).to_string()),
            None => (does(name, "adds"), signed(adds)),
        });
    }
    working
}
