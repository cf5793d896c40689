//! Dice tables, choices and expressions.

use crate::own::support::{mangled, saved_every_way, seeded};
use foeman_engine::own_dice::{Expression, Throw};
use foeman_engine::umpire::odds;
use foeman_formats::dice_table;
use foeman_formats::kind::Kind;
use proptest::prelude::*;

const WEATHER: &str = include_str!("files/weather.md");

fn chances(throw: &Throw) -> String {
    let (odds, order) = throw.odds();
    order.iter().map(|it| format!("{it} {}", odds.chances[it])).collect::<Vec<_>>().join("; ")
}

fn read(file: impl AsRef<[u8]>) -> String {
    dice_table::read("t", file.as_ref())
        .map_or_else(|it| it.to_string(), |it| chances(&Throw::Table(it.lookup)))
}

fn typed(line: &str) -> String {
    dice_table::typed(line).map_or_else(|fault| fault, |it| chances(&it))
}

#[test]
fn a_table_is_read_however_it_is_laid_out() {
    for text in [
        "Weather (d6)\n1-3 Dry\n4,5 Rain\n6 Fog",
        "D6 Weather\n\n1–3 = Dry\n4 or 5: Rain\n6) Fog",
        "- 1 to 3 - Dry\n- 4/5 - Rain\n- 6 - Fog",
        "01-03|Dry\n04-05|Rain\n06|Fog",
        "Weather;;\nROLL;RESULT;\n1-3;Dry;\n;;\n4-5;Rain;\n6;Fog;",
        "From,To,Result\n1,3,Dry\n4,5,Rain\n6,,Fog",
        "1,3,Dry\n4,5,Rain\n6,6,Fog",
        "\"1,2,3\",Dry\n\"4,5\",\"Rain\"\n6,Fog",
        "Result\tWeight\nDry\t3\nRain\t2\nFog\t1",
        "| d6 | Sky |\n|:-:|--|\n| **1-3** | Dry |\n| 4-5 | Rain |\n| 6 | Fog |",
        "Weather:\nDry x3\nRain (2)\nFog",
        "3 x Dry\n2 x Rain\n1 x Fog",
        "d6\nDry\nDry\nDry\nRain\nRain\nFog",
        "Sky;Chance\nDry;0,75\nRain;0,5\nFog;0,25",
        "Weather\nDry 1-3\nRain 4-5\nFog 6",
        "On a 1-3 Dry\nOn a 4-5 Rain\nOn a 6+ Fog",
        "It lasts 1d3 turns. Roll d6.\n1-3.Dry\n4-5-Rain\n6-Fog",
        "```\n1-3 Dry, 4-5 Rain, 6 Fog\n```",
        "1745 weather\n1-3 Dry\n4-5 Rain\n6 Fog",
    ] {
        assert_eq!(read(text), "Dry 1/2; Rain 1/3; Fog 1/6", "{text}");
    }
}

#[test]
fn no_encoding_or_line_end_changes_a_table() {
    for file in saved_every_way(WEATHER) {
        assert_eq!(read(&file), "Fog, thick as wool 1/6; Drizzle 2/3; Föhn 1/6");
        assert_eq!(dice_table::read("", &file).unwrap().lookup.title, "Weather on the fen");
        assert_eq!(Kind::of("", &file), Kind::DiceTable);
    }
}

#[test]
fn dice_that_are_not_named_are_told_from_the_scores() {
    for (text, dice) in [
        ("2-7 A\n8-12 B", "2d6"),
        ("3-9 A\n10-18 B", "3d6"),
        ("11-36 A\n41-66 B", "d66"),
        ("01-50 A\n51-00 B", "d100"),
        ("0-4 A\n5-9 B", "d10-1"),
    ] {
        let table = dice_table::read("", text.as_bytes()).unwrap();
        assert_eq!(table.warnings, [format!("It names no dice, so it is thrown with {dice}.")]);
    }
    assert!(read("<=3 A\n4+ B").contains("which dice"));
}

#[test]
fn a_result_may_begin_with_a_number() {
    assert_eq!(read("1,2 men desert\n2,3 horses die"), "2 men desert 1/2; 3 horses die 1/2");
    assert_eq!(read("1 - 2 men desert\n2 - Sniper"), "2 men desert 1/2; Sniper 1/2");
    assert_eq!(read("1 -1 to morale\n2 2d6 goblins"), "-1 to morale 1/2; 2d6 goblins 1/2");
}

#[test]
fn every_gap_overlap_and_stray_line_is_named() {
    let faults = read("d10\n1-3 Dry\n3-5 Rain\n8-9 Fog");
    for fault in [
        "t:3: There is an overlap: 3 gives both “Dry” and “Rain”.",
        "no row has 6 to 7, on d10",
        "no row has 10,",
    ] {
        assert!(faults.contains(fault), "{faults}");
    }
    assert!(read("Roll,Sky\n1,Dry\n2,Wet\n3,\"Fog\n4,Hail").contains("t:4: A quotation mark"));
    for unread in [
        "Sky\n1-2\nDry\n3-6\nRain",
        "Roll,1,2\nSky,Dry,Rain",
        "1-3\n4-6",
        "Sky,May,June\nDry,1-3,1-4\nRain,4-6,5-6",
    ] {
        assert!(read(unread).contains("seems to hold a score"), "{}", read(unread));
    }
    assert!(read("1,2 Dry\n2,3 Rain\n3 Fog").contains("overlap"));
    assert!(
        read("d6,Sky\n1-2,Dry\n03-Apr,Rain\n5-6,Fog").contains("t:3: “03-Apr Rain” is not a row")
    );
    assert!(
        read((1..=1001).map(|it| format!("{it} A\n")).collect::<String>())
            .contains("limit of 1000")
    );
}

#[test]
fn a_modifier_past_the_end_takes_the_last_row() {
    let table = dice_table::read("", b"d6\n1-3 Dry\n4-6 Rain\n7+ Storm").unwrap();
    assert_eq!(table.warnings, ["“Storm” cannot be thrown on d6 without a modifier."]);
    assert_eq!(
        chances(&Throw::Table(table.lookup.clone().plus(2))),
        "Dry 1/6; Rain 1/2; Storm 1/3"
    );
    assert_eq!(chances(&Throw::Table(table.lookup.plus(-2))), "Dry 5/6; Rain 1/6");
}

#[test]
fn one_line_is_dice_or_choices() {
    assert_eq!(typed("Attack x3, Hold, 2x Fall back"), "Attack 1/2; Hold 1/6; Fall back 1/3");
    assert_eq!(typed("Which way? left or right"), "left 1/2; right 1/2");
    assert_eq!(typed("Stand 70%, Run 30%"), "Stand 7/10; Run 3/10");
    for line in [
        "75% Stand, 25% Run",
        "Stand 75%, Run",
        "Stand 3x, Run",
        "Stand x1.5; Run x0.5",
        "1-3 Stand, 4 Run",
        "Stand x3/Run",
    ] {
        assert_eq!(typed(line), "Stand 3/4; Run 1/4", "{line}");
    }
    assert_eq!(typed("Stand 12,5%, Run 87,5%"), "Stand 1/8; Run 7/8");
    assert!(!dice_table::typed("30d1000").unwrap().odds().0.exact);
    assert_eq!(typed("dAv + 1"), "3 1/6; 4 1/3; 5 1/3; 6 1/6");
    assert_eq!(typed("2d6>=5"), "0 4/9; 1 4/9; 2 1/9");
    for (line, mend) in [
        ("2d0", "from 1 to"),
        ("2d6>=7", "No die can show"),
        ("Stand 60%, Run 30%", "add up to 100"),
        ("201d6", "limit is 200"),
        ("2d6 1", "Put + or -"),
        ("Attack", "Give from 2"),
        ("A x0, B x0", "add up"),
    ] {
        assert!(typed(line).contains(mend), "{}", typed(line));
    }
}

#[test]
fn an_army_and_a_table_are_told_apart() {
    for table in ["Sky (d2)\nDry\nRain", "2D6,Result\n2,Rout\n03-May,Retire\n06-Dec,Hold"] {
        assert_eq!(Kind::of("", table.as_bytes()), Kind::DiceTable, "{table}");
    }
    for list in [
        "1 Hero General\n2 Knights\n3 Spears",
        include_str!("files/patrol.csv"),
        include_str!("files/patrol.ros"),
        "Alpha\nBravo",
        "1 Hero General\n2 Knights\n3 Speers",
    ] {
        assert_eq!(Kind::of("", list.as_bytes()), Kind::Army, "{list}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_table_gives_each_score_its_own_row(
        widths in prop::collection::vec(1..9_i64, 2..12),
        mark in prop::sample::select(&[" ", ": ", " = ", "|", ";", ",", "\t"][..]),
    ) {
        let (mut text, mut rows) = (format!("d{}\n", widths.iter().sum::<i64>()), Vec::new());
        for (index, width) in widths.into_iter().enumerate() {
            text += &format!("{}-{}{mark}Row {index}\n", rows.len() + 1, rows.len() as i64 + width);
            rows.extend((0..width).map(|_| format!("Row {index}")));
        }
        prop_assume!(rows.len() != 66);
        let table = dice_table::read("", text.as_bytes()).unwrap().lookup;
        prop_assert!((1..).zip(&rows).all(|(score, row)| table.result(score) == row));
    }

    #[test]
    fn a_mangled_table_is_whole_or_refused_with_a_mend(file in mangled([WEATHER, "From,To,Sky\n1,3,Dry\n4,6,Rain", "Dry x3\nRain"].map(Vec::from).into())) {
        match dice_table::read("", &file) {
            Ok(table) => {
                let holders = |score| table.lookup.rows().iter().filter(|row| row.holds(score)).count();
                prop_assert!(table.lookup.dice().scores().unwrap().into_iter().all(|score| holders(score) == 1));
            }
            Err(problems) => prop_assert!(!problems.list.is_empty() && problems.list.iter().all(|it| !it.mend.is_empty())),
        }
    }

    #[test]
    fn an_expressions_odds_are_those_of_every_way_that_it_can_fall(typed in "[12]?d([2-6]|av)(>=[12])?(x[1-3])?([-+](d[2-4]|[0-9])){0,2}") {
        let dice = Expression::read(&typed).unwrap();
        prop_assert_eq!(dice.odds().chances, odds(|umpire| dice.throw(umpire)).chances);
    }
}
