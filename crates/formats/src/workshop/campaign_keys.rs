//! The keys of a campaign's file that change its rules. Its map and forces are changed as text.

use super::battle_keys::{AS_PRINTED, DIFFICULTY, NAME, TEMPERAMENT, TOP};
use super::key::{Key, Kind, Kind::*, Section, key, word};
use foeman_engine::battle::Commander;

pub(super) const SECTIONS: &[Section] = &[
    TOP,
    Section { name: "intelligence", title: "Intelligence", keys: INTELLIGENCE },
    Section { name: "policy", title: "The Government’s policy", keys: POLICY },
    Section { name: "rules", title: "Weather, marches and sieges", keys: RULES },
    Section { name: "battles", title: "Its battles", keys: BATTLES },
];

const MODIFIER: Kind = Number(-9, 9);
const SCORE: Kind = Number(-99, 99);

/// A modifier, shown by the throw that has one of what it counts.
const fn each(
    name: &'static str,
    label: &'static str,
    usual: &'static str,
    procedure: &'static str,
) -> Key {
    key(name, label, MODIFIER, usual).shown_by(procedure, "With one, and no other modifier")
}

#[rustfmt::skip]
const INTELLIGENCE: &[Key] = &[
    key("updated-from", "C5: there is news on this or more", SCORE, "10").shown_by("intelligence", "With no modifier"),
    each("won", "For each battle won", "1", "intelligence won=1"),
    each("lost", "For each battle lost", "-2", "intelligence lost=1"),
    each("ports", "For each port", "1", "intelligence ports=1"),
    each("fortresses", "For each fortress", "1", "intelligence fortresses=1"),
    each("towns", "For each news town", "1", "intelligence towns=1"),
    each("scouts", "For each scout", "1", "intelligence scouts=1"),
    each("cavalry", "For your cavalry", "1", "intelligence cavalry=1"),
    each("known-cavalry", "For the Government’s known cavalry", "-1", "intelligence known-cavalry=1"),
    key("banked-plus-one", "The Government makes one more move than it has banked", Flag, "false"),
    key("overdue-after", "C8: news comes of itself after this many turns, or never with 0", Number(0, 99), "6"),
];

#[rustfmt::skip]
const POLICY: &[Key] = &[
    key("reviewed-from", "C9: policy is reviewed on this or more", SCORE, "10").shown_by("policy-review", "Each update"),
    key("from", "C10: the lowest total for each policy after the first", Row(&SCORE, &["2nd", "3rd", "4th", "5th", "6th"]), "[0, 6, 10, 13, 18]").shown_by("policy", "With no modifier"),
    each("government-wins", "For each Government win", "3", "policy government-wins=1"),
    each("rebel-wins", "For each Rebel win", "-4", "policy rebel-wins=1"),
    each("sea-wins", "For each win at sea", "1", "policy sea-wins=1"),
    each("scottish-zones", "For each zone of the homeland", "2", "policy scottish-zones=1"),
    each("english-zones", "For each zone of the heartland", "-1", "policy english-zones=1"),
    each("english-ports", "For each port of the heartland", "-1", "policy english-ports=1"),
    each("french-in-england", "For allies in the heartland", "1", "policy french-in-england=1"),
    each("french-in-scotland", "For allies in the homeland", "-1", "policy french-in-scotland=1"),
    key("keep-off", "C13: how many zones it keeps off", Number(1, 20), "3"),
];

const LOSSES: Kind = Row(&Number(0, 10), &["1", "2", "3", "4", "5", "6", "7"]);

#[rustfmt::skip]
const RULES: &[Key] = &[
    AS_PRINTED,
    key("first-last-turn", "C1: for having moved first last turn", MODIFIER, "-2").shown_by("priority first-last=rebel", "When the Rebel did"),
    key("clear-from", "C18: the weather is clear on this or more", SCORE, "2").shown_by("weather", "In England, in summer"),
    key("winter", "C18: added in winter", MODIFIER, "-1").shown_by("weather winter=true", "In England, in winter"),
    key("forced-march", "H1: zones that a forced march adds", Number(0, 20), "1"),
    key("summer-losses", "H1: tenths that it costs in summer, by the score", LOSSES, "[0, 0, 0, 0, 1, 1, 2]"),
    key("winter-losses", "H1: the same in winter", LOSSES, "[0, 0, 1, 1, 1, 2, 3]"),
    key("activates-from", "H2: a detached force moves on this or more", SCORE, "3"),
    key("independent-from", "H2: it attacks by itself on this or more", SCORE, "4"),
    key("intercepts-from", "H3: a force intercepts on this or more", SCORE, "5"),
    key("evades-from", "H4: a force evades on this or more", SCORE, "5"),
    key("overrun", "H5: the odds at which a force is overrun", Number(2, 99), "5"),
    key("dug-in", "H6: added for being dug in", MODIFIER, "2"),
    key("falls-from", "H7: a garrison falls on this or more", SCORE, "4"),
    key("most-scouts", "H8: the most scouts", Number(0, 9), "3"),
    key("militia-from", "H9: the Government raises new foot on this or more", SCORE, "5"),
    key("wastes-from", "H9: a force loses a tenth on this or more", SCORE, "7"),
    key("forage", "H9: the strength that a zone feeds", Row(&Number(1, 999), &["Highland", "Other"]), "[8, 16]"),
    key("intervenes-from", "H10: intervention rises on this or more", SCORE, "6"),
    key("found-from", "H11: a fleet is found on this or more", SCORE, "6"),
    key("major", "H12: each side’s strength in a major battle", Number(1, 999), "4"),
    key("terms-after", "H14: turns of negotiation before terms", Number(1, 999), "4"),
    key("towns-to-win", "H14: news towns needed to win", Number(0, 999), "4"),
];

#[rustfmt::skip]
const BATTLES: &[Key] = &[
    key("size", "The table’s size, such as 4 x 3 ft", NAME, r#""90 x 60 cm""#),
    key("doctrine", "The enemy’s doctrine", word::<Commander>(), r#""marshal""#),
    DIFFICULTY,
    TEMPERAMENT,
    key("tests", "Command tests", Flag, "true"),
    key("rounds", "Rounds", Number(1, 99), "10"),
];
