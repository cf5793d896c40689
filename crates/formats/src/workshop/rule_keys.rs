//! The keys of a battle's file that change a system's rules, each with the throw that shows its effect.

use super::battle_keys::NAME;
use super::key::{FACES, Key, Kind, Kind::*, Probe, key, needed, word};
use crate::scenario::{Deck, Generals, Ratings, Seat};
use foeman_engine::battle::hidden::{self, Flank, MOST_CARDS, MOST_POINTS, Method, Share};
use foeman_engine::forces::Role;
use foeman_engine::ground::Column;
use foeman_engine::initiative::{Opening, Sides};
use foeman_engine::keyword::Keyword;
use foeman_engine::leaders::RotaDie;
use foeman_engine::opportunist::{Goal, MOST_PLAN_CARDS};
use foeman_engine::setup::{Country, Item};

const ON: Kind = Number(0, 6);
/// On 7, never.
const FROM: Kind = Number(1, 7);
const SCORE: Kind = Number(0, 30);
const MODIFIER: Kind = Number(-9, 9);

const fn factor(name: &'static str, label: &'static str, usual: &'static str) -> Key {
    let mut key = key(name, label, MODIFIER, usual);
    key.probe = Probe::Factor;
    key
}

#[rustfmt::skip]
pub(super) const QUICK: &[Key] = &[
    key("fire-from", "Q5: the score that fire needs", Row(&SCORE, &["A pin", "Two pins", "A hit", "Two hits"]), "[6, 8, 9, 12]").shown_by("fire", "Rifles fire on rifles in the open"),
    factor("cover", "Fire at a team in cover", "-2"),
    factor("close-range", "Fire at close range", "1"),
    factor("long-range", "Fire at long range", "-1"),
    factor("bunched", "Fire at bunched teams", "1"),
    factor("exposed", "Fire at an exposed team", "1"),
    factor("hasty", "Hasty fire", "-1"),
    factor("strike", "A strike", "2"),
    factor("flank", "An attack on a flank", "2"),
    factor("pinned", "A pinned team’s attack", "-1"),
    factor("suppressed", "A suppressed team’s attack", "-2"),
    factor("weak", "A weak team’s attack", "-1"),
    factor("defences", "Defending cover against an assault", "1"),
    factor("support", "Support in an assault", "1"),
    factor("leader", "A leader with the team", "1"),
    key("cross-from", "Q3: an obstacle is crossed on this or more", SCORE, "3").shown_by("obstacle", "Regulars"),
    key("spot-from", "Q4: a hidden team is spotted on this or more", SCORE, "4").shown_by("spotting", "Regulars"),
    key("rally-from", "Q7: a team rallies on this or more", SCORE, "3").shown_by("recovery", "Regulars"),
    key("routs-at", "Q8: a team routs at this many pins", Number(3, 30), "6"),
    key("treat-from", "Q13: a medic succeeds on this or more", SCORE, "4"),
];

const COLUMNS: Kind = Row(&word::<Column>(), FACES);
const USUAL_COLUMNS: &str = r#"["right", "right", "centre", "centre", "left", "left"]"#;

#[rustfmt::skip]
pub(super) const ENVELOPMENT: &[Key] = &[
    key("reserve-on", "E2: a team joins the reserve on this or less", ON, "1").shown_by("position", "Any team"),
    key("columns", "E2: otherwise it joins", COLUMNS, USUAL_COLUMNS).shown_by("position", "Any team"),
    key("right", "E4: the right deploys in", Row(&Word(|| vec!["A4", "A7", "off-table"]), FACES), r#"["A4", "A4", "A7", "A7", "off-table", "off-table"]"#).shown_by("deployment position=right", "The right"),
    key("centre", "E4: the centre deploys in", Row(&Word(|| vec!["A5", "A8", "off-table"]), FACES), r#"["A5", "A5", "A8", "A8", "A8", "A8"]"#).shown_by("deployment position=centre", "The centre"),
    key("left", "E4: the left deploys in", Row(&Word(|| vec!["A6", "A9", "off-table"]), FACES), r#"["A6", "A6", "A9", "A9", "off-table", "off-table"]"#).shown_by("deployment position=left", "The left"),
    key("arrives-from", "E5: a position arrives on this or more", Number(1, 6), "5").shown_by("arrival position=right", "A flank, each turn"),
    key("reserve-entry", "E5: the reserve comes on by", COLUMNS, USUAL_COLUMNS).shown_by("arrival position=reserve", "The reserve, each turn"),
    key("strike-on", "E9: a strike is called on this or less", ON, "3").shown_by("strike soldiers=1", "On a few soldiers"),
    key("crowd", "E9: a crowd is more soldiers than", Number(0, 999), "4").shown_by("strike soldiers=5", "On five soldiers"),
    key("rally-on", "E10: a rally is tried on this or less", ON, "3").shown_by("rally", "A command team"),
    key("pursues-on", "E14: a team pursues on this or less", ON, "3").shown_by("reaction comms=4", "With comms 4"),
];

const RATINGS: &[&str] = &["Above average", "Average", "Poor", "Leaderless"];

#[rustfmt::skip]
pub(super) const LEADERS: &[Key] = &[
    key("ratings", "L1: a leader with no rating is", word::<Ratings>(), r#""kept""#),
    key("average-from", "L1: average on this or more", Number(0, 10), "3").shown_by("leader", "Any leader"),
    key("above-average-from", "L1: above average on this or more", Number(0, 10), "9").shown_by("leader", "Any leader"),
    key("rota-die", "L2: the rota’s die", word::<RotaDie>(), r#""average""#).shown_by("rota leader=average", "Turns that an average leader waits"),
    key("command", "L2: added to the wait", Row(&Number(-2, 6), RATINGS), "[-1, 0, 1, 2]").shown_by("rota leader=*", "Turns that he waits"),
    key("initiative", "L7: initiative", Row(&Number(2, 14), RATINGS), "[10, 9, 8, 7]").shown_by("moves leader=*", "One body’s moves"),
];

#[rustfmt::skip]
pub(super) const INITIATIVE: &[Key] = &[
    key("first", "I2: the first initiative", word::<Opening>(), r#""dice""#),
    key("attacker", "I2: the attacker, if not by the enemy’s stance", Word(|| vec!["player", "enemy", "none"]), ""),
    key("tribal", "I2: tribal forces", word::<Sides>(), r#""none""#).shown_by("first-initiative", "When it is thrown for"),
    key("player-boldness", "I2: your boldness", Number(-5, 5), "0").shown_by("first-initiative", "When it is thrown for"),
    key("enemy-boldness", "I2: the enemy’s boldness", Number(-5, 5), "0").shown_by("first-initiative", "When it is thrown for"),
    key("command-stands", "I3: command stands", Number(0, 9), "1"),
    key("morale-from", "I5: morale holds on this or more", Row(&FROM, &["Green", "Regular", "Elite"]), "[4, 3, 2]").shown_by("morale quality=*", "A morale test"),
];

const STORY: Kind = Text(600);

#[rustfmt::skip]
const CARD: &[Key] = &[
    needed("title", "Title", NAME),
    needed("kind", "What it does", word::<hidden::Kind>()),
    needed("story", "Its story, in which {unit} and {place} are filled in", STORY),
    key("count", "How many, if it brings teams on or counts points", Number(1, 9), "1"),
    key("role", "The role of the teams that it brings on", word::<Role>(), ""),
    key("edge", "The edge, for an arrival", word::<Flank>(), ""),
];

const POINT: &[Key] = &[needed("name", "Name", NAME), needed("at", "At", Place)];

#[rustfmt::skip]
pub(super) const HIDDEN: &[Key] = &[
    key("method", "How the enemy hides", word::<Method>(), r#""cards""#),
    key("share", "How much of its force hides", word::<Share>(), r#""half""#),
    key("ambush-from", "I8: a point gives a card on this or more", FROM, "6").shown_by("ambush", "Each point"),
    key("end-of-move-from", "I10: a unit draws a card on this or more", FROM, "6").shown_by("end-of-move units=acted", "One unit that has acted"),
    key("reach", "I8: the shooting distance, in cm", Number(0, 2000), "45"),
    key("length", "I7: the length of cover for each point, in cm", Number(5, 1000), "23"),
    key("edges", "I7: the edges that have points", List(&word::<Flank>(), 4), r#"["far", "left", "right"]"#),
    key("alarm", "Teams that come on after each move at the objective", Number(0, 9), "0"),
    key("deck", "I12: Foeman’s deck, beside any cards of your own", word::<Deck>(), ""),
    key("card", "Cards", Entries("card", CARD, MOST_CARDS), ""),
    key("point", "More ambush points", Entries("point", POINT, MOST_POINTS), ""),
];

#[rustfmt::skip]
const PLAN: &[Key] = &[
    needed("title", "Title", NAME),
    needed("story", "Its story", STORY),
    key("goal", "Its new aim", word::<Goal>(), ""),
    key("boldness", "Added to every opportunity test", MODIFIER, "0"),
];

#[rustfmt::skip]
pub(super) const OPPORTUNIST: &[Key] = &[
    key("attempts-from", "I17: a chance is seized on this or more", FROM, "3").shown_by("opportunity", "With no modifier"),
    key("leadership", "I17: added for every leader", MODIFIER, "0").shown_by("opportunity leadership=*", "Any unit"),
    key("plan-cards", "I15: it draws battle-plan cards", Flag, ""),
    key("card", "Battle-plan cards", Entries("card", PLAN, MOST_PLAN_CARDS), ""),
];

const ORDINARY: Kind = Row(
    &Word(|| Item::ALL.iter().filter(|it| !it.is_unusual()).map(|it| it.word()).collect()),
    FACES,
);

const fn terrain(name: &'static str, label: &'static str, kind: Kind, usual: &'static str) -> Key {
    key(name, label, kind, usual).shown_by("quarter", "The chance that a quarter has each")
}

#[rustfmt::skip]
pub(super) const SET_UP: &[Key] = &[
    terrain("counts", "S1: items in a quarter", Row(&Number(1, 3), FACES), "[1, 1, 1, 2, 2, 3]"),
    terrain("unusual-from", "S2: a lone item is unusual on this or more", FROM, "6"),
    terrain("one-item", "S3: one item", ORDINARY, r#"["river", "low-hill", "wood", "road", "village", "wood"]"#),
    terrain("two-items", "S3: each of two items", ORDINARY, r#"["steep-hill", "road", "river", "village", "wood", "marsh"]"#),
    terrain("three-items", "S3: each of three items", ORDINARY, r#"["low-hill", "river", "marsh", "wood", "low-hill", "road"]"#),
    terrain("unusual", "S4: an unusual item", Row(&word::<Item>(), FACES), r#"["cliff", "swamp", "lake", "mountain", "man-eating-plants", "chasm"]"#),
    terrain("wizard", "S8: a wizard may be thrown", Flag, "false"),
    key("domain", "S8: he keeps to his domain", Flag, "false"),
    terrain("gate", "S9: a gate may be thrown", Flag, "false"),
    key("fling", "S9: how far the gate flings, in cm", Number(1, 200), "10"),
    key("north-west", "The north-west quarter, as “wood+road”, if not thrown", NAME, ""),
    key("north-east", "The north-east quarter", NAME, ""),
    key("south-west", "The south-west quarter", NAME, ""),
    key("south-east", "The south-east quarter", NAME, ""),
    key("names", "The places’ names", word::<Country>(), r#""shire""#),
    key("seat", "S10: your edge", word::<Seat>(), ""),
    key("strip-limit", "S12: the most points in a strip", Number(1, 99), "6"),
    key("generals", "S14: generals are placed", word::<Generals>(), r#""chosen""#),
    key("each-game", "In self-play, each game has its own table", Flag, "false"),
];
