//! The sections of a campaign file that replace its usual numbers.

use crate::reader::shapes::{Flag, MODIFIER, Number, Parsed, Rising, Row, Word};
use crate::reader::{Kind, Section};
use crate::scenario::{LONGEST_NAME, shared_keys};
use foeman_engine::campaign::{Battles, Campaign, Tables, Tally};
use foeman_engine::keyword::Keyword;
use foeman_engine::setup::Size;

pub(super) const MOST_ROUNDS: u16 = 99;
const SCORE: Number<i16> = Number(-99, 99);
const WITH_ONE: &str = "With one, and no other modifier";

#[rustfmt::skip]
pub(super) fn read(root: &mut Section, campaign: &mut Campaign) {
    root.key(1, "intelligence", "Intelligence").section(|it| intelligence(it, &mut campaign.tables));
    root.key(2, "policy", "The Government’s policy").section(|it| policy(it, &mut campaign.tables));
    root.key(3, "rules", "Weather, marches and sieges").section(|it| rules(it, campaign));
    root.key(4, "battles", "Its battles").section(|it| battles(it, &mut campaign.battles));
}

#[rustfmt::skip]
fn intelligence(mut section: Section, tables: &mut Tables) {
    for (tally, each) in &mut tables.intelligence {
        let label = match tally {
            Tally::Won => "For each battle won",
            Tally::Lost => "For each battle lost",
            Tally::Ports => "For each port",
            Tally::Fortresses => "For each fortress",
            Tally::Towns => "For each news town",
            Tally::Scouts => "For each scout",
            Tally::Cavalry => "For your cavalry",
            Tally::KnownCavalry => "For the Government’s known cavalry",
            _ => tally.word(),
        };
        section.key(2, tally.word(), label).shown_by("intelligence KEY=1", WITH_ONE).fill(each, MODIFIER);
    }
    section.key(1, "updated-from", "C5: there is news on this or more").shown_by("intelligence", "With no modifier").fill(&mut tables.updated_from, SCORE);
    section.key(3, "banked-plus-one", "The Government makes one more move than it has banked").fill(&mut tables.banked_plus_one, Flag);
    let turns = section.key(4, "overdue-after", "C8: news comes of itself after this many turns, or never with 0").or(tables.overdue_after.unwrap_or(0), Number(0, 99));
    tables.overdue_after = Some(turns).filter(|&it| it > 0);
}

#[rustfmt::skip]
fn policy(mut section: Section, tables: &mut Tables) {
    for (tally, each) in &mut tables.policy {
        let (rank, label) = match tally {
            Tally::Lost => (3, "For each Government win"),
            Tally::Won => (4, "For each Rebel win"),
            Tally::SeaWins => (5, "For each win at sea"),
            Tally::HomelandZones => (6, "For each zone of the homeland"),
            Tally::HeartlandZones => (7, "For each zone of the heartland"),
            Tally::HeartlandPorts => (8, "For each port of the heartland"),
            Tally::AlliesInHeartland => (9, "For allies in the heartland"),
            Tally::AlliesInHomeland => (10, "For allies in the homeland"),
            _ => (10, tally.word()),
        };
        section.key(rank, tally.word_in_policy(), label).shown_by("policy KEY=1", WITH_ONE).fill(each, MODIFIER);
    }
    section.key(1, "reviewed-from", "C9: policy is reviewed on this or more").shown_by("policy-review", "Each update").fill(&mut tables.reviewed_from, SCORE);
    section.key(11, "keep-off", "C13: how many zones it keeps off").fill(&mut tables.keep_off, Number(1, 20));
    let totals = Row(SCORE, &["2nd", "3rd", "4th", "5th", "6th"], "Give the lowest total for each policy after Negotiation, in order, such as [0, 6, 10, 13, 18].");
    section.key(2, "from", "C10: the lowest total for each policy after the first").shown_by("policy", "With no modifier").fill(&mut tables.policies_from, Rising(totals));
}

#[rustfmt::skip]
fn rules(mut section: Section, Campaign { tables, house, as_printed, .. }: &mut Campaign) {
    const LOSSES: Row<Number<u8>, 7> = Row(Number(0, 10), &["1", "2", "3", "4", "5", "6", "7"], "Give the tenths lost on each score from 1 to 7.");
    const FORAGE: Row<Number<u16>, 2> = Row(Number(1, 999), &["Highland", "Other"], "Give what a Highland zone feeds, and what any other does.");
    section.key(2, "first-last-turn", "C1: for having moved first last turn").shown_by("priority first-last=rebel", "When the Rebel did").fill(&mut tables.first_last_turn, MODIFIER);
    section.key(4, "winter", "C18: added in winter").shown_by("weather winter=true", "In England, in winter").fill(&mut tables.winter, MODIFIER);
    section.key(3, "clear-from", "C18: the weather is clear on this or more").shown_by("weather", "In England, in summer").fill(&mut tables.clear_from, SCORE);
    shared_keys::as_printed(&mut section, 1, as_printed);
    section.key(8, "activates-from", "H2: a detached force moves on this or more").fill(&mut house.activates_from, SCORE);
    section.key(9, "independent-from", "H2: it attacks by itself on this or more").fill(&mut house.independent_from, SCORE);
    section.key(10, "intercepts-from", "H3: a force intercepts on this or more").fill(&mut house.intercepts_from, SCORE);
    section.key(11, "evades-from", "H4: a force evades on this or more").fill(&mut house.evades_from, SCORE);
    section.key(14, "falls-from", "H7: a garrison falls on this or more").fill(&mut house.falls_from, SCORE);
    section.key(16, "militia-from", "H9: the Government raises new foot on this or more").fill(&mut house.militia_from, SCORE);
    section.key(17, "wastes-from", "H9: a force loses a tenth on this or more").fill(&mut house.wastes_from, SCORE);
    section.key(19, "intervenes-from", "H10: intervention rises on this or more").fill(&mut house.intervenes_from, SCORE);
    section.key(20, "found-from", "H11: a fleet is found on this or more").fill(&mut house.found_from, SCORE);
    section.key(6, "summer-losses", "H1: tenths that it costs in summer, by the score").fill(&mut house.summer_losses, LOSSES);
    section.key(7, "winter-losses", "H1: the same in winter").fill(&mut house.winter_losses, LOSSES);
    section.key(5, "forced-march", "H1: zones that a forced march adds").fill(&mut house.forced_march, Number(0, 20));
    section.key(12, "overrun", "H5: the odds at which a force is overrun").fill(&mut house.overrun, Number(2, 99));
    section.key(13, "dug-in", "H6: added for being dug in").fill(&mut house.dug_in, MODIFIER);
    section.key(15, "most-scouts", "H8: the most scouts").fill(&mut house.most_scouts, Number(0, 9));
    section.key(18, "forage", "H9: the strength that a zone feeds").fill(&mut house.forage, FORAGE);
    section.key(21, "major", "H12: each side’s strength in a major battle").fill(&mut house.major, Number(1, 999));
    section.key(22, "terms-after", "H14: turns of negotiation before terms").fill(&mut house.terms_after, Number(1, 999));
    section.key(23, "towns-to-win", "H14: news towns needed to win").fill(&mut house.towns_to_win, Number(0, 999));
}

#[rustfmt::skip]
fn battles(mut section: Section, battles: &mut Battles) {
    let size = Parsed(Kind::Text(LONGEST_NAME), Size::typed, Some(|it: &Size| format!("{} x {} cm", it.centimetres.x, it.centimetres.y)));
    let usual = Size { centimetres: battles.size, measure: battles.measure };
    Size { centimetres: battles.size, measure: battles.measure } = section.key(1, "size", "The table’s size, such as 4 x 3 ft").or(usual, size);
    section.key(2, "doctrine", "The enemy’s doctrine").fill(&mut battles.doctrine, Word);
    shared_keys::marshal(&mut section, 3, &mut battles.marshal);
    section.key(4, "tests", "Command tests").fill(&mut battles.tests, Flag);
    section.key(5, "rounds", "Rounds").fill(&mut battles.rounds, Number(1, MOST_ROUNDS));
}
