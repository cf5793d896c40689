//! The sections of a campaign file that replace its usual numbers.

use crate::reader::{Section, Value};
use foeman_engine::campaign::{Battles, Campaign, House, Tables, Tally};
use foeman_engine::keyword::Keyword;
use foeman_engine::setup::Size;

pub(super) fn read(root: &mut Section, campaign: &mut Campaign) {
    let tables = &mut campaign.tables;
    if let Some(mut section) = root.section("intelligence") {
        modifiers(&mut section, &mut tables.intelligence, Tally::word);
        section.fill("updated-from", &mut tables.updated_from, score);
        section.fill("banked-plus-one", &mut tables.banked_plus_one, Value::flag);
        section.fill("overdue-after", &mut tables.overdue_after, |it| {
            it.number(0, 99).map(|it| Some(it).filter(|&it| it > 0))
        });
    }
    if let Some(mut section) = root.section("policy") {
        policy(&mut section, tables);
    }
    if let Some(mut section) = root.section("rules") {
        section.fill("first-last-turn", &mut tables.first_last_turn, modifier);
        section.fill("winter", &mut tables.winter, modifier);
        section.fill("clear-from", &mut tables.clear_from, score);
        section.fill("as-printed", &mut campaign.as_printed, Value::flag);
        house(&mut section, &mut campaign.house);
    }
    if let Some(mut section) = root.section("battles") {
        battles(&mut section, &mut campaign.battles);
    }
}

fn modifier(value: Value) -> Option<i8> {
    value.number(-9, 9)
}

fn score(value: Value) -> Option<i16> {
    value.number(-99, 99)
}

fn modifiers(section: &mut Section, table: &mut [(Tally, i8)], key: fn(Tally) -> &'static str) {
    for (tally, each) in table {
        section.fill(key(*tally), each, modifier);
    }
}

fn policy(section: &mut Section, tables: &mut Tables) {
    modifiers(section, &mut tables.policy, Tally::word_in_policy);
    section.fill("reviewed-from", &mut tables.reviewed_from, score);
    section.fill("keep-off", &mut tables.keep_off, |it| it.number(1, 20));
    section.fill("from", &mut tables.policies_from, |value| {
        let mend = "Give the lowest total for each policy after Negotiation, in order, such as [0, 6, 10, 13, 18].";
        let totals: [i16; 5] = value.array(mend, |_, it| score(it))?;
        if totals.is_sorted() { Some(totals) } else { value.refuse(mend) }
    });
}

fn house(section: &mut Section, house: &mut House) {
    let scores = [
        ("activates-from", &mut house.activates_from),
        ("independent-from", &mut house.independent_from),
        ("intercepts-from", &mut house.intercepts_from),
        ("evades-from", &mut house.evades_from),
        ("falls-from", &mut house.falls_from),
        ("militia-from", &mut house.militia_from),
        ("wastes-from", &mut house.wastes_from),
        ("intervenes-from", &mut house.intervenes_from),
        ("found-from", &mut house.found_from),
    ];
    for (key, into) in scores {
        section.fill(key, into, score);
    }
    let losses = |it: Value| {
        it.array("Give the tenths lost on each score from 1 to 7.", |_, it| it.number(0, 10))
    };
    section.fill("summer-losses", &mut house.summer_losses, losses);
    section.fill("winter-losses", &mut house.winter_losses, losses);
    section.fill("forced-march", &mut house.forced_march, |it| it.number(0, 20));
    section.fill("overrun", &mut house.overrun, |it| it.number(2, 99));
    section.fill("dug-in", &mut house.dug_in, modifier);
    section.fill("most-scouts", &mut house.most_scouts, |it| it.number(0, 9));
    section.fill("forage", &mut house.forage, |it| {
        it.array("Give what a Highland zone feeds, and what any other does.", |_, it| {
            it.number(1, 999)
        })
    });
    section.fill("major", &mut house.major, |it| it.number(1, 999));
    section.fill("terms-after", &mut house.terms_after, |it| it.number(1, 999));
    section.fill("towns-to-win", &mut house.towns_to_win, |it| it.number(0, 999));
}

fn battles(section: &mut Section, battles: &mut Battles) {
    if let Some(size) = section.get("size").and_then(|it| it.parsed(Size::typed)) {
        Size { centimetres: battles.size, measure: battles.measure } = size;
    }
    section.fill("doctrine", &mut battles.doctrine, Value::word);
    section.fill("difficulty", &mut battles.marshal.difficulty, Value::word);
    section.fill("temperament", &mut battles.marshal.temperament, Value::word);
    section.fill("tests", &mut battles.tests, Value::flag);
    section.fill("rounds", &mut battles.rounds, |it| it.number(1, 99));
}
