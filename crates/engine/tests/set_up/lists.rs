//! Army lists, as people type them.

use foeman_engine::army::{Army, Facts, Kind};
use foeman_engine::keyword::Keyword;
use foeman_engine::words::signed;
use proptest::prelude::*;
use proptest::sample::select;

/// "hero* 3 elf:spears": each run's count, race and troop type, with a star for a general.
#[track_caller]
fn read(list: &str) -> String {
    let army = Army::typed(list).unwrap_or_else(|faults| panic!("{list}: {faults:?}"));
    let mut runs: Vec<(usize, String)> = Vec::new();
    for it in &army.elements {
        let race = if it.race.is_empty() { String::new() } else { format!("{}:", it.race) };
        let run = format!("{race}{}{}", it.kind.word(), if it.general { "*" } else { "" });
        match runs.last_mut().filter(|last| last.1 == run) {
            Some(last) => last.0 += 1,
            None => runs.push((1, run)),
        }
    }
    let run = |(count, run): &(usize, String)| {
        if *count == 1 { run.clone() } else { format!("{count} {run}") }
    };
    runs.iter().map(run).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn all_read(cases: &[(&str, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|&(list, wanted)| (list, read(list), wanted))
        .filter(|it| it.1 != it.2)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_count_may_come_before_or_after_in_any_form() {
    for list in [
        "3 Spears",
        "3x Spears",
        "3 x spear",
        "3×SPEARS",
        "3xSpears",
        "3 X Spears",
        "Spears x3",
        "Spears × 3",
        "Spears (x3)",
        "Spears (3)",
        "Spears [3x]",
        "Spearsx3",
        "Spears 3",
        "Spears: 3",
        "Spears, 3",
        "three spears",
        "3 units of Spears",
        "3 elements Spears",
        "- 3 Spears",
        "• 3 Spears.",
        "1. 3 Spears",
        "3\tSpears",
        "Spears\t3",
        "3Spears",
        "3 * Spears",
        "x3 Spears",
        "**3 Spears**",
        "3\u{a0}x\u{a0}Spears",
        "Spears - 3 bases",
    ] {
        assert_eq!(read(list), "3 spears", "{list}");
    }
}

#[test]
fn a_digit_run_into_a_code_is_its_figures() {
    all_read(&[
        ("3Ax", "ax"),
        ("2 Warbands", "2 warband"),
        ("2Warbands", "2 warband"),
        ("2 Ax", "2 ax"),
        ("2x3Ax", "2 ax"),
        ("2 x 3 Ax", "2 ax"),
        ("2 4Bd", "2 bd"),
        ("4Sp x2", "2 sp"),
        ("2-3Cv", "2 cv"),
        ("1x3Kn(Gen), 2x2LH, 4Lb, LCh", "kn* 2 lh bw lch"),
        ("3Cv 3Cv 2Ps", "2 cv ps"),
    ]);
    let figures = |list| Army::typed(list).unwrap().elements[0].figures;
    assert_eq!(["3Ax", "2 x 4Ax", "8Sp", "Sp"].map(figures), [3, 4, 8, 4]);
}

#[test]
fn entries_are_parted_by_lines_commas_and_or_only_spaces() {
    all_read(&[
        ("a Hero General, two Knights; 3 Spears and a dragon", "hero* 2 knights 3 spears dragon"),
        ("1xKn Gen 2xCv 3xWb", "kn* 2 cv 3 wb"),
        ("Hero General 3 Spears 2 Shooters", "hero* 3 spears 2 shooters"),
        ("Spears 3 Shooters 2", "3 spears 2 shooters"),
        ("Gen Cv, Spears x3 Elf Shooters x2", "cv* 3 spears 2 elf:shooters"),
        ("Knights + 2 Beasts & Flyers", "knights 2 beasts flyers"),
        ("Foot:\n2 Blades\n\nMounted\n-----\n1 Paladin", "2 blades paladin"),
        ("Foot: 2 Blades, 1 Cleric\nAerial: 1 Air boat", "2 blades cleric airboat"),
        ("2 x Knights - Swan Riders, Heron Riders and others", "2 knights"),
        (
            "2 Heroes, 1 aerial-hero, 2 Fliers, 1 Aerial Hero",
            "2 hero aerial-hero 2 flyers aerial-hero",
        ),
    ]);
}

#[test]
fn the_first_troop_word_outside_brackets_decides_and_the_words_before_it_are_its_race() {
    all_read(&[
        ("2 Beasts (Wolf Riders)", "2 beasts"),
        ("2 (Dragon) Knights", "2 knights"),
        ("2 Flyers   Riders on rocs", "2 flyers"),
        ("2 High Elf Spears", "2 high elf:spears"),
        ("2 Half-orc Blades of the 9th Legion", "2 half-orc:blades"),
        ("2 Elf and Dwarf Spears", "2 elf and dwarf:spears"),
        ("1 Elephant Behemoth, 2 Light Horse, 4 Pikes", "elephant:behemoth 2 lh 4 pk"),
        ("1 El Cid Hero", "el cid:hero"),
        ("1 Dragon's Teeth Hordes", "dragon's teeth:hordes"),
        ("1 Hero with 2 wolves", "hero"),
    ]);
}

#[test]
fn general_marks_one_element_of_its_entry() {
    all_read(&[
        ("3 Knights (General)", "knights* 2 knights"),
        ("3 Knights (inc. general)", "knights* 2 knights"),
        ("Gen. Knights x2", "knights* knights"),
        ("General: Hero\n2 Spears", "hero* 2 spears"),
        ("Hero, General, 2 Spears", "hero* 2 spears"),
        ("1 Hero (C-in-C)", "hero*"),
        ("1 Hero (Aldith, general)", "hero*"),
        ("1 Blades (General Tso and friends)\n1 Hero General", "blades hero*"),
        ("1 Blades (the General's guard)", "blades"),
    ]);
}

#[test]
fn at_is_per_line_and_the_at_sign_per_element() {
    let points =
        |list| Army::typed(list).unwrap().elements.iter().map(|it| it.points).collect::<Vec<_>>();
    for list in [
        "2 Spears @ 2AP",
        "2 Spears at 4 points",
        "2 Spears at 2 AP each",
        "2 Spears (4 AP)",
        "2 Spears - 2pts",
        "2 Spears = 4",
        "2 Spears @2 = 4AP",
    ] {
        assert_eq!(points(list), [2, 2], "{list}");
    }
    assert_eq!(
        [points("2 Spears @ 4AP"), points("2 Heroes at 4 points"), points("2 x 3Cv")],
        [[4, 4], [2, 2], [2, 2]]
    );
}

#[test]
fn a_spreadsheet_is_read_with_or_without_its_headings() {
    all_read(&[
        (
            "Name\tType\tQty\tAP\tGeneral\nWolf Riders\tBeasts\t3\t2\t\nKing\tHero\t1\t4\tyes\nTotal\t\t4\t10",
            "3 beasts hero*",
        ),
        ("TROOP;COUNT;TOTAL\n\"Spears\";3;6\n;;\n", "3 spears"),
        ("```\nsep=,\nType,Qty,AP\nSpears,3.0,2.0\nHero,１,4\n```", "3 spears hero"),
        ("| Qty | Type |\n|---|---|\n| 2 | Blades |", "2 blades"),
        ("3\tSpears\tTown Watch\t2\t6\n1\tHero General\t\t4\t4", "3 spears hero*"),
        ("Wolf Riders\tBeasts\t3\nSpears\t2\t3\nHordes\t6\t6", "3 beasts 3 spears 6 hordes"),
    ]);
}

#[test]
fn names_headings_and_costs_are_not_taken_for_troops_or_counts() {
    all_read(&[
        ("Hero (general) - 4\nMagician - 4\n4 Spears - 8", "hero* magician 4 spears"),
        ("Magician 4\nSpears 2", "4 magician 2 spears"),
        ("Knights of Camelot - 4 Knights\nPeasant horde: 8 x Hordes", "4 knights 8 hordes"),
        ("1 Hero\nInfantry:\n4 Blades\nCavalry:\n6 Riders\n24", "hero 4 blades 6 riders"),
        ("[list]\n[*][b]General[/b]\n[*]2 Knights\n[*]1 Hero\n[/list]", "knights* knights hero"),
        (
            "Spears x4 (8), 2 Riders (4), 4 Blades [2], Beasts (3 elements, 6AP)",
            "4 spears 2 riders 4 blades 3 beasts",
        ),
        ("4 Warband - big ones, Knights, Riders", "4 warband knights riders"),
        ("1 Hero General, King Thorin, 4AP", "hero*"),
        ("1 Flying Hero(G), half a dozen hordes", "aerial-hero* 6 hordes"),
        ("1 x General (Cv), 4 x hastati/principes (4Bd), 2 x light cavalry (LH)", "cv* 4 bd 2 lh"),
    ]);
}

#[test]
fn a_first_line_may_be_a_title() {
    let title =
        |first: &str| Army::typed(&format!("{first}\n1 Hero General\n10 Spears")).unwrap().title;
    for first in [
        "The Free Vale",
        "Riders of the Mark",
        "Goblin Hordes",
        "II/3 Indian 500BC",
        "Elves (24 AP)",
        "100 Years War",
        "Gold",
        "General Tso’s Army",
    ] {
        assert_eq!(title(first).as_deref(), Some(first));
    }
    assert_eq!(title("## Vale:").as_deref(), Some("Vale"));
    assert_eq!(
        Army::typed("Riders of the Mark: 1 Hero, 4 Knights").unwrap().title.unwrap(),
        "Riders of the Mark"
    );
    all_read(&[
        ("Hero General\n10 Spears", "hero* 10 spears"),
        ("Magician\n1 Hero General\n8 Spears", "magician hero* 8 spears"),
    ]);
}

#[test]
fn what_is_unusual_or_guessed_is_warned_of() {
    let warnings = |list| Army::typed(list).unwrap().warnings.join(" ");
    assert_eq!(
        warnings("Hero General, 10 Spears = 24 points.\nStronghold: the Dragon's Tower"),
        ""
    );
    assert_eq!(warnings("Cv General, 11 x Sp\nTotal: 12 elements"), "");
    for (list, warning) in [
        ("Hero General, 11 Spears", "It comes to 26 points"),
        ("Cv General, 10 x Sp", "It has 11 elements"),
        ("Hero General, 3 Behemoths, 4 Spears", "16 of its 24 points"),
        ("Hero, 10 Spears", "Hero will command"),
        ("Hero General, Spears General", "2 generals"),
        ("Hero General\n10 Spears\nTotal 22 AP", "It says 22 points"),
        ("2 Spears @ 3AP", "costed at 3, where 2 is usual"),
        ("3 Spears at 2 points", "taken to be for each element"),
        ("2 x 3Cv or 2LH", "the first, Cv, was taken"),
        ("1 Hero\nAlternatives: Dragon @ 4AP", "Line 2 is about alternatives"),
        ("Riders of the Mark\n1 Hero General\n9 Spears", "taken for its title"),
        ("2 Wolf Riders (Beasts)", "two troop types, and the first, Riders,"),
        ("1 Knight Hero General", "two troop types"),
        ("4 Knights - Blades", "two troop types"),
        ("Hero General (Aerial)", "two troop types"),
        ("1 Hero\nAllies: 2 x Knights", "its troops were left out"),
        ("Dwarf Speers\n1 Hero", "taken for its title"),
        ("1 God General", "does not let God be a general"),
        ("4 x hastati (4Bd)", "only a DBA code in brackets"),
        ("1 x General (3Kn or Cv)", "the first, Kn, was taken"),
    ] {
        assert!(warnings(list).contains(warning), "{list}: {}", warnings(list));
    }
}

#[test]
fn what_cannot_be_read_is_named_with_its_mend() {
    for (list, line, named, mend) in [
        ("1 Hero\n\n3 x Speers", 3, "“3 x Speers”", "“Spears”"),
        ("3 Speers\n1 Hero", 1, "“3 Speers”", "“Spears”"),
        ("Magican\n1 Hero", 1, "“Magican”", "“Magician”"),
        ("1 Hero, Elf Archers, 2 Spears", 1, "“Elf Archers”", "“Shooters”"),
        ("1 Hero and 2 Nights", 1, "“2 Nights”", "“Knights”"),
        ("3 Spears 2 Shoters", 1, "“2 Shoters”", "“Shooters”"),
        ("1xCv 2xLX", 1, "“2xLX”", "The nearest is"),
        ("1 Hero\nWolves (Beasts)", 2, "Wolves", "put “Beasts” outside"),
        ("1 Hero\n2-4 Spears", 2, "2-4 Spears", "whole numbers"),
        ("1 Hero\n2 Spears @ 1.5 AP", 2, "1.5", "whole numbers"),
        ("1 Hero\nI plan to add a dragon later", 2, "I plan", "like a sentence"),
        ("1 Hero\nThe hero is the general.", 2, "The hero", "like a sentence"),
        ("1xKn, 2xSh", 1, "“2xSh”", "“Shooters”"),
        ("Type,Qty\nHero,#DIV/0!", 2, "#DIV/0!", "whole numbers"),
        ("1 Hero\nsome x Spears", 2, "some x", "whole numbers"),
        ("2 x Spears x 3", 1, "2 x Spears x 3", "two counts"),
        ("3 Spears at 7 points", 1, "3 Spears", "cannot be shared"),
    ] {
        let faults = Army::typed(list).expect_err(list);
        let [fault] = &faults[..] else { panic!("{list}: {faults:?}") };
        assert!(
            fault.line == Some(line) && fault.fault.contains(named) && fault.mend.contains(mend),
            "{list}: {fault:?}"
        );
    }
    assert_eq!(Army::typed(&"foo, ".repeat(6000)).unwrap_err().len(), 51);
    assert!(Army::typed(&"1 Hero\n".repeat(10_000)).unwrap_err()[0].fault.contains("64 KiB"));
    for list in ["", "Only a title", "501 Hordes", "99999999999999 Hordes", "0 Spears"] {
        assert!(Army::typed(list).is_err(), "{list}");
    }
}

#[test]
fn an_element_is_named_by_its_description_or_else_its_race_and_type() {
    let army = Army::typed("Hero General (Aldith), 1 Spears – Town Watch\n1 dwarf blades\n1 Cv (Gen)\n1 Magician (Fen Witches, or others)\nDeath Knights: 1 x Blades\n1 x velites (Ps)").unwrap();
    let names: Vec<&str> = army.elements.iter().map(|it| &*it.name).collect();
    assert_eq!(
        names,
        [
            "Aldith",
            "Town Watch",
            "Dwarf Blades",
            "Cavalry",
            "Fen Witches",
            "Death Knights",
            "Velites"
        ]
    );
}

proptest! {
    #![proptest_config(crate::set_up::seeded())]

    #[test]
    fn no_text_is_a_panic_or_an_empty_army(scraps in prop::collection::vec(select(&[
        "3", "0", "x", "×", " ", "\t", "\n", ",", "(", ")", "[", "@", "at", "=", ":", "-", ".", "AP", "Gen", "and", "or",
        "Spears", "Ax", "Hero", "Aerial", "é", "ß", "İ", "兵", "total", "Qty", "Type", "\"", "|", "a", "99999999999",
    ][..]), 0..24)) {
        match Army::typed(&scraps.concat()) {
            Ok(army) => prop_assert!(!army.elements.is_empty() && !army.name().is_empty()),
            Err(faults) => prop_assert!(!faults.is_empty()),
        }
    }
}

#[test]
fn the_manual_has_each_troop_type_as_it_is() {
    let manual = include_str!("../../../../docs/armies.md");
    for kind in Kind::ALL {
        let Facts { name, arm, points, profile: it, .. } = kind.facts();
        let (word, arm) = (kind.word(), format!("{arm:?}").to_lowercase());
        let [melee, armour] = [it.melee, it.armour].map(|figure| signed(figure.into()));
        let row = format!(
            "| `{word}` | {name} | {arm} | {points} | {} | {} | {melee} | {armour} |",
            it.figures, it.range
        );
        assert!(manual.contains(&row), "{row}");
    }
}
