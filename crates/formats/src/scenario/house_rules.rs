//! The sections of a scenario file that replace a system's numbers.

use crate::reader::shapes::{
    Flag, MODIFIER, Number, Parse, Parsed, Rising, Row, Shape, Word, faces,
};
use crate::reader::{Kind, Section};
use foeman_engine::battle::quick::{self, Factor};
use foeman_engine::dice::Table;
use foeman_engine::envelopment;
use foeman_engine::ground::Sector;
use foeman_engine::keyword::{Keyword, suggest};
use foeman_engine::setup::{self, Item};

/// The highest face on which something happens. On 0, it never does.
const ON: Number<u16> = Number(0, 6);
/// The lowest such face. On 7, it never does.
pub(super) const FROM: Number<u16> = Number(1, 7);
const SCORE: Number<u16> = Number(0, 30);
const OFF_TABLE: &str = "off-table";

#[rustfmt::skip]
pub(super) fn envelopment(mut section: Section, tables: &mut envelopment::Tables) {
    let [right, centre, left] = &mut tables.deployment;
    section.key(1, "reserve-on", "E2: a team joins the reserve on this or less").shown_by("position", "Any team").fill(&mut tables.reserve_on, ON);
    section.key(2, "columns", "E2: otherwise it joins").shown_by("position", "Any team").fill(&mut tables.columns, faces(Word));
    section.key(3, "right", "E4: the right deploys in").shown_by("deployment position=KEY", "The right").fill(right, deployment(|| vec!["A4", "A7", OFF_TABLE]));
    section.key(4, "centre", "E4: the centre deploys in").shown_by("deployment position=KEY", "The centre").fill(centre, deployment(|| vec!["A5", "A8", OFF_TABLE]));
    section.key(5, "left", "E4: the left deploys in").shown_by("deployment position=KEY", "The left").fill(left, deployment(|| vec!["A6", "A9", OFF_TABLE]));
    section.key(6, "arrives-from", "E5: a position arrives on this or more").shown_by("arrival position=right", "A flank, each turn").fill(&mut tables.arrives_from, Number(1, 6));
    section.key(7, "reserve-entry", "E5: the reserve comes on by").shown_by("arrival position=reserve", "The reserve, each turn").fill(&mut tables.reserve_entry, faces(Word));
    section.key(8, "strike-on", "E9: a strike is called on this or less").shown_by("strike soldiers=1", "On a few soldiers").fill(&mut tables.strike_on, ON);
    section.key(9, "crowd", "E9: a crowd is more soldiers than").shown_by("strike soldiers=5", "On five soldiers").fill(&mut tables.crowd, Number(0, 999));
    section.key(10, "rally-on", "E10: a rally is tried on this or less").shown_by("rally", "A command team").fill(&mut tables.rally_on, ON);
    section.key(11, "pursues-on", "E14: a team pursues on this or less").shown_by("reaction comms=4", "With comms 4").fill(&mut tables.pursues_on, ON);
}

const FACTORS: [(u8, Factor, &str); 14] = [
    (3, Factor::Strike, "A strike"),
    (2, Factor::Cover, "Fire at a team in cover"),
    (2, Factor::CloseRange, "Fire at close range"),
    (2, Factor::LongRange, "Fire at long range"),
    (3, Factor::Flank, "An attack on a flank"),
    (2, Factor::Bunched, "Fire at bunched teams"),
    (2, Factor::Exposed, "Fire at an exposed team"),
    (2, Factor::Hasty, "Hasty fire"),
    (3, Factor::Pinned, "A pinned team’s attack"),
    (3, Factor::Suppressed, "A suppressed team’s attack"),
    (3, Factor::Weak, "A weak team’s attack"),
    (3, Factor::Defences, "Defending cover against an assault"),
    (3, Factor::Support, "Support in an assault"),
    (3, Factor::Leader, "A leader with the team"),
];

#[rustfmt::skip]
pub(super) fn quick(mut section: Section, tables: &mut quick::Tables) {
    let scores = Row(SCORE, &["A pin", "Two pins", "A hit", "Two hits"], "List four rising scores: for a pin, two pins, a hit and two hits.");
    section.key(1, "fire-from", "Q5: the score that fire needs").shown_by("fire", "Rifles fire on rifles in the open").fill(&mut tables.fire_from, Rising(scores));
    section.key(7, "routs-at", "Q8: a team routs at this many pins").fill(&mut tables.routs_at, Number(3, 30));
    section.key(6, "rally-from", "Q7: a team rallies on this or more").shown_by("recovery", "Regulars").fill(&mut tables.rally_from, SCORE);
    section.key(5, "spot-from", "Q4: a hidden team is spotted on this or more").shown_by("spotting", "Regulars").fill(&mut tables.spot_from, SCORE);
    section.key(4, "cross-from", "Q3: an obstacle is crossed on this or more").shown_by("obstacle", "Regulars").fill(&mut tables.cross_from, SCORE);
    section.key(8, "treat-from", "Q13: a medic succeeds on this or more").fill(&mut tables.treat_from, SCORE);
    for &(rank, factor, label) in &FACTORS {
        let figure = section.key(rank, factor.word(), label).shown_as_a_factor().or(tables.factors.of(factor), MODIFIER);
        tables.factors = tables.factors.with(factor, figure);
    }
}

#[rustfmt::skip]
pub(super) fn set_up(mut section: Section, tables: &mut setup::Tables) {
    const CASE: &str = "The chance that a quarter has each";
    let items = |words, parse: Parse<Item>| faces(Parsed(Kind::Word(words), parse, Some(|it: &Item| it.word().into())));
    let [one, two, three] = &mut tables.items;
    section.key(7, "wizard", "S8: a wizard may be thrown").shown_by("quarter", CASE).fill(&mut tables.wizard, Flag);
    section.key(9, "gate", "S9: a gate may be thrown").shown_by("quarter", CASE).fill(&mut tables.gate, Flag);
    section.key(1, "counts", "S1: items in a quarter").shown_by("quarter", CASE).fill(&mut tables.counts, faces(Number(1, 3)));
    section.key(2, "unusual-from", "S2: a lone item is unusual on this or more").shown_by("quarter", CASE).fill(&mut tables.unusual_from, FROM);
    section.key(3, "one-item", "S3: one item").shown_by("quarter", CASE).fill(one, items(ordinary_items, ordinary_item));
    section.key(4, "two-items", "S3: each of two items").shown_by("quarter", CASE).fill(two, items(ordinary_items, ordinary_item));
    section.key(5, "three-items", "S3: each of three items").shown_by("quarter", CASE).fill(three, items(ordinary_items, ordinary_item));
    section.key(6, "unusual", "S4: an unusual item").shown_by("quarter", CASE).fill(&mut tables.unusual, items(|| Item::ALL.iter().map(|it| it.word()).collect(), Item::typed));
    section.key(14, "strip-limit", "S12: the most points in a strip").fill(&mut tables.strip_limit, Number(1, 99));
}

/// A position deploys in its own column, and not in the player's row.
fn deployment(words: fn() -> Vec<&'static str>) -> impl Shape<Table<Option<Sector>>> {
    let parse = move |typed: &str| match words().iter().any(|it| it.eq_ignore_ascii_case(typed)) {
        true => Ok(Sector::read(typed).ok()),
        // The nearest spelling is no help here, since every sector is one slip from every other.
        false => Err(suggest("", words())),
    };
    let write = |sector: &Option<Sector>| sector.map_or(OFF_TABLE, Sector::word).into();
    faces(Parsed(Kind::Word(words), parse, Some(write)))
}

fn ordinary_items() -> Vec<&'static str> {
    Item::ALL.iter().filter(|it| !it.is_unusual()).map(|it| it.word()).collect()
}

fn ordinary_item(typed: &str) -> Result<Item, String> {
    let item = Some(Item::typed(typed)?).filter(|it| !it.is_unusual());
    item.ok_or_else(|| "An unusual item belongs in the list “unusual”.".into())
}
