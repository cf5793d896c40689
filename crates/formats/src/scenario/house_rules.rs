//! The sections of a scenario file that replace a system's numbers.

use crate::reader::{Section, Value};
use foeman_engine::battle::quick;
use foeman_engine::dice::Table;
use foeman_engine::envelopment;
use foeman_engine::ground::{Column, Sector};
use foeman_engine::keyword::{Keyword, suggest};
use foeman_engine::setup::{self, Item};

pub(super) fn envelopment(mut section: Section, tables: &mut envelopment::Tables) {
    let highest_face = |it: Value| it.number(0, 6);
    section.fill("reserve-on", &mut tables.reserve_on, highest_face);
    section.fill("columns", &mut tables.columns, |it| faces(it, Value::word));
    for (&column, table) in Column::ALL.iter().zip(&mut tables.deployment) {
        let row = |it: Value| it.parsed(|word| deployment(word, column));
        section.fill(column.word(), table, |it| faces(it, row));
    }
    section.fill("arrives-from", &mut tables.arrives_from, |it| it.number(1, 6));
    section.fill("reserve-entry", &mut tables.reserve_entry, |it| faces(it, Value::word));
    section.fill("strike-on", &mut tables.strike_on, highest_face);
    section.fill("crowd", &mut tables.crowd, |it| it.number(0, 999));
    section.fill("rally-on", &mut tables.rally_on, highest_face);
    section.fill("pursues-on", &mut tables.pursues_on, highest_face);
}

pub(super) fn quick(mut section: Section, tables: &mut quick::Tables) {
    let score = |it: Value| it.number(0, 30);
    section.fill("fire-from", &mut tables.fire_from, |value| {
        let mend = "List four rising scores: for a pin, two pins, a hit and two hits.";
        let scores: [u16; 4] = value.array(mend, |_, it| score(it))?;
        if scores.is_sorted() { Some(scores) } else { value.refuse(mend) }
    });
    section.fill("routs-at", &mut tables.routs_at, |it| it.number(3, 30));
    section.fill("rally-from", &mut tables.rally_from, score);
    section.fill("spot-from", &mut tables.spot_from, score);
    section.fill("cross-from", &mut tables.cross_from, score);
    section.fill("treat-from", &mut tables.treat_from, score);
    for (factor, _) in quick::Tables::default().factors.iter() {
        if let Some(figure) = section.get(factor.word()).and_then(|it| it.number(-9, 9)) {
            tables.factors = tables.factors.with(factor, figure);
        }
    }
}

pub(super) fn set_up(mut section: Section, tables: &mut setup::Tables) {
    section.fill("wizard", &mut tables.wizard, Value::flag);
    section.fill("gate", &mut tables.gate, Value::flag);
    section.fill("counts", &mut tables.counts, |it| faces(it, |it| it.number(1, 3)));
    section.fill("unusual-from", &mut tables.unusual_from, |it| it.number(1, 7));
    let ordinary = |word: &str| match Item::typed(word)? {
        item if item.is_unusual() => Err("An unusual item belongs in the list “unusual”.".into()),
        item => Ok(item),
    };
    for (key, column) in ["one-item", "two-items", "three-items"].into_iter().zip(&mut tables.items)
    {
        section.fill(key, column, |it| faces(it, |it| it.parsed(ordinary)));
    }
    section.fill("unusual", &mut tables.unusual, |it| faces(it, |it| it.parsed(Item::typed)));
    section.fill("strip-limit", &mut tables.strip_limit, |it| it.number(1, 99));
}

fn faces<'a, T>(value: Value<'a>, read: impl Fn(Value<'a>) -> Option<T>) -> Option<Table<T>> {
    value.array("List six results, one for each face of the die.", |_, it| read(it))
}

/// A position deploys in its own column, and not in the player's row.
fn deployment(word: &str, column: Column) -> Result<Option<Sector>, String> {
    let sectors = Sector::ALL.iter().copied().filter(|it| it.column() == column && it.row() > 0);
    let rows = sectors.map(|it| (it.word(), Some(it))).chain([("off-table", None)]);
    let found = rows.clone().find(|(known, _)| known.eq_ignore_ascii_case(word));
    // The nearest spelling is no help here, since every sector is one slip from every other.
    found.map(|(_, sector)| sector).ok_or_else(|| suggest("", rows.map(|(known, _)| known)))
}
