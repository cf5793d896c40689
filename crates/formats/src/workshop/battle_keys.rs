//! The keys of a battle's file that say what is fought over, and by whom.

use super::key::{Key, Kind, Kind::*, Section, key, needed, word};
use super::rule_keys;
use crate::scenario::{First, LONGEST_NAME, MOST_COURSES, MOST_POINTS, MOST_ROUNDS, Positions};
use foeman_engine::battle::{Commander, ForceChoice, Stance, TurnOrder};
use foeman_engine::envelopment::Position;
use foeman_engine::forces::{MOST_TEAMS, Quality, Role, Troop};
use foeman_engine::ground::{Cover, Going, MOST_PLACES, Sector, TABLE_SIDES, Terrain};
use foeman_engine::leaders::MOST_LEADERS;
use foeman_engine::marshal::{Difficulty, Temperament};

pub(super) const SECTIONS: &[Section] = &[
    TOP,
    Section { name: "table", title: "The table", keys: TABLE },
    Section { name: "player", title: "Your force", keys: PLAYER },
    Section { name: "enemy", title: "The enemy", keys: ENEMY },
    Section { name: "battle", title: "Objective and turns", keys: BATTLE },
    Section { name: "quick", title: "The quick rules", keys: rule_keys::QUICK },
    Section { name: "envelopment", title: "The envelopment", keys: rule_keys::ENVELOPMENT },
    Section { name: "leaders", title: "Leaders", keys: rule_keys::LEADERS },
    Section { name: "initiative", title: "The initiative", keys: rule_keys::INITIATIVE },
    Section { name: "hidden", title: "The hidden enemy", keys: rule_keys::HIDDEN },
    Section { name: "opportunist", title: "The opportunist", keys: rule_keys::OPPORTUNIST },
    Section { name: "setup", title: "Thrown tables and armies", keys: rule_keys::SET_UP },
];

pub(super) const NAME: Kind = Text(LONGEST_NAME);

pub(super) const TOP: Section = Section {
    name: "",
    title: "Title and story",
    keys: &[
        needed("title", "Title", NAME),
        key("summary", "A line for the list of scenarios", Text(200), ""),
        key("briefing", "The story told at the start", Text(2000), ""),
    ],
};

#[rustfmt::skip]
const BATTLE: &[Key] = &[
    key("objective", "The objective", Place, ""),
    key("rounds", "Rounds, if there is a limit", Number(1, MOST_ROUNDS as i32), ""),
    key("turns", "Turn order", word::<TurnOrder>(), r#""alternating""#),
    key("first", "Who moves first, if the turn order is not to say", word::<First>(), ""),
    key("tests", "Command tests", Flag, "false"),
    key("fog", "Fog of war", Flag, "false"),
    key("spotting", "How far off a team in the open is seen, in cm", Number(0, 2000), "50"),
    key("oracle-yes-on", "The oracle says yes on this or less", Number(0, 6), "3").shown_by("oracle", "Any question"),
    AS_PRINTED,
];

pub(super) const AS_PRINTED: Key =
    key("as-printed", "As printed: no house rule changes what an article says", Flag, "false");

const ARMY: Key = key("army", "A HOTT or DBA army, in place of teams", Army, "");
const LEADERS: Key = key("leader", "Leaders", Entries("leader", LEADER, MOST_LEADERS), "");

#[rustfmt::skip]
const PLAYER: &[Key] = &[
    key("team", "Teams", Entries("team", &team(key("at", "Starts at", Place, "")), MOST_TEAMS), ""),
    ARMY,
    LEADERS,
];

const ENEMY_TEAM: &[Key] =
    &team(key("position", "Its position, under the envelopment", word::<Position>(), ""));

pub(super) const DIFFICULTY: Key =
    key("difficulty", "The marshal’s skill", word::<Difficulty>(), r#""normal""#);
pub(super) const TEMPERAMENT: Key =
    key("temperament", "The marshal’s temperament", word::<Temperament>(), r#""steady""#);

#[rustfmt::skip]
const ENEMY: &[Key] = &[
    key("team", "Teams", Entries("team", ENEMY_TEAM, MOST_TEAMS), ""),
    key("spare", "Spare teams, to draw on", Entries("spare team", ENEMY_TEAM, MOST_TEAMS), ""),
    ARMY,
    LEADERS,
    key("doctrine", "Doctrine", word::<Option<Commander>>(), r#""marshal""#),
    DIFFICULTY,
    TEMPERAMENT,
    key("stance", "Stance", word::<Stance>(), r#""attack""#),
    key("force", "Its force", word::<ForceChoice>(), r#""listed""#),
    key("extra", "Extra teams, from the spares", Number(0, MOST_TEAMS as i32), "0"),
    key("positions", "Its positions, under the envelopment", word::<Positions>(), r#""dice""#),
];

/// The two sides' teams differ only in how they say where they start.
#[rustfmt::skip]
const fn team(start: Key) -> [Key; 15] {
    [
        needed("name", "Name", NAME),
        key("troop", "Troop type", word::<Troop>(), ""),
        key("figures", "Figures", Number(1, 999), ""),
        key("quality", "Quality", word::<Quality>(), r#""regular""#),
        key("role", "Role", word::<Role>(), ""),
        start,
        key("tag", "Letters on its counter", Text(3), ""),
        key("comms", "Comms: it can react on this or less", Number(0, 6), ""),
        key("range", "Range, in cm", Number(0, 2000), ""),
        key("pace", "Moves needed to change place", Number(1, 9), ""),
        key("strikes", "Strikes, for a command team", Number(0, 99), "0"),
        key("medevacs", "Medevacs, for a command team", Number(0, 99), "0"),
        key("medic", "A medic, for a command team", Flag, "false"),
        key("irregular", "Irregular", Flag, "false"),
        key("impetuous", "Impetuous", Flag, "false"),
    ]
}

#[rustfmt::skip]
const LEADER: &[Key] = &[
    needed("name", "Name", NAME),
    key("rating", "Rating", Word(|| vec!["above average", "average", "poor"]), ""),
    key("bodies", "His bodies, one to a line, with + between the teams of a group", List(&Text(2000), MOST_TEAMS), ""),
];

const LONGEST_SIDE: i32 = TABLE_SIDES.1 as i32;
const AXES: &[&str] = &["Across", "Away"];
const POINT: Kind = Row(&Number(0, LONGEST_SIDE), AXES);
const COURSE: &[Key] =
    &[needed("through", "The points that it runs through", List(&POINT, MOST_POINTS))];

#[rustfmt::skip]
const TABLE: &[Key] = &[
    key("size", "Width and depth, in cm", Row(&Number(TABLE_SIDES.0 as i32, LONGEST_SIDE), AXES), "[120, 120]"),
    key("fill", "Add open ground, bridges and fords between the places", Flag, "false"),
    key("place", "Places", Entries("place", PLACE, MOST_PLACES), ""),
    key("river", "Rivers", Entries("river", COURSE, MOST_COURSES), ""),
    key("road", "Roads", Entries("road", COURSE, MOST_COURSES), ""),
    key("no-vehicles", "Sectors closed to vehicles", List(&word::<Sector>(), 9), ""),
];

#[rustfmt::skip]
const PLACE: &[Key] = &[
    needed("name", "Name", NAME),
    key("terrain", "Terrain", word::<Terrain>(), r#""open""#),
    needed("at", "Its centre, in cm from your left-hand corner", POINT),
    key("size", "The oval that it fills, in cm", Row(&Number(1, LONGEST_SIDE), AXES), "[16, 12]"),
    key("outline", "Its corners, in place of an oval", List(&POINT, MOST_POINTS), ""),
    key("cover", "Cover", word::<Cover>(), ""),
    key("going", "Going", word::<Going>(), ""),
    key("frontage", "How many teams can fight from it", Number(1, 99), ""),
];
