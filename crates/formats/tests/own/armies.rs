//! Army lists in each form that is read.

use crate::own::support::{mangled, saved_every_way, seeded, workbook, zipped};
use foeman_engine::army::Army;
use foeman_engine::forces::Troop;
use foeman_engine::keyword::Keyword;
use foeman_formats::army::{self, Unit, Units};
use foeman_formats::dice_table;
use foeman_formats::scenario::Draft;
use proptest::prelude::*;

const ROSTER: &str = include_str!("files/patrol.ros");
const JSON: &str = include_str!("files/patrol.json");
const SHEET: &str = include_str!("files/patrol.csv");
const WORKBOOK: &[u8] = include_bytes!("files/patrol.xlsx");
const FORGE: &str = include_str!("files/fen-folk.txt");

fn read(file: impl AsRef<[u8]>) -> Units {
    army::read("list", file.as_ref()).unwrap_or_else(|it| panic!("{it}")).units()
}

fn lines(list: &Units) -> Vec<String> {
    let line = |it: &Unit| {
        format!(
            "{} {} {} {}{}",
            it.name,
            it.troop.word(),
            it.figures,
            it.points,
            if it.general { " general" } else { "" }
        )
    };
    list.units.iter().map(line).collect()
}

#[track_caller]
fn refuses(file: impl AsRef<[u8]>, cause: &str) {
    let message = army::read("list", file.as_ref()).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn elements_with_two_generals_are_the_same_units_before_and_after_they_are_kept() {
    let list =
        army::read("list", b"1 x Knights General\n4 x Spears\n1 x Riders General").unwrap().units();
    let generals: Vec<_> = list.units.iter().filter(|it| it.general).map(|it| &*it.name).collect();
    assert_eq!(generals, ["Knights"]);
    assert_eq!(Units::of_sheet("Kept", &list.sheet()).unwrap().units, list.units);
}

#[test]
fn every_form_of_one_army_gives_the_same_units() {
    let roster = read(ROSTER);
    let units = [
        "Captain Müller headquarters 1 40 general",
        "Rifle Section rifles 8 85",
        "Old Bess tank 1 90",
    ];
    assert_eq!(
        (&*roster.name, lines(&roster), roster.warnings.len()),
        ("Fen Patrol", units.map(String::from).into(), 0)
    );
    let others = [
        zipped(&[("Fen Patrol.ros", ROSTER.as_bytes())]),
        JSON.into(),
        SHEET.into(),
        SHEET.replace(',', "\t").replace("Name", "NAME").into(),
        SHEET.replace(',', ";").replace(";85", ";85,00").replace("Points", "points").into(),
        WORKBOOK.into(),
    ];
    for (index, file) in others.iter().enumerate() {
        assert_eq!(read(file), roster, "{index}");
    }
}

#[test]
fn no_encoding_or_line_end_changes_a_list() {
    for text in [ROSTER, JSON, SHEET, FORGE, "Jäger (6 figures)\n2x Hussars"] {
        for file in saved_every_way(text) {
            assert_eq!(read(&file), read(text), "{}", String::from_utf8_lossy(&file));
        }
    }
}

#[test]
fn points_are_found_however_they_are_spelt_and_may_be_absent() {
    for spelling in ["pts", "pt", "Points", "Point(s)"] {
        assert_eq!(read(ROSTER.replace(" Pts", spelling)).size(), "3 units, 215 points");
    }
    let in_power = ROSTER.replace(" Pts", "Power");
    assert_eq!(
        read(in_power.replace(r#""CP" value="2""#, r#""CP" value="0""#)).size(),
        "3 units, 215 points"
    );
    let in_two = read(in_power);
    assert!(in_two.size() == "3 units" && in_two.warnings[0].contains("“CP” and “Power”"));
}

#[test]
fn a_stale_total_is_warned_of_and_the_units_are_believed() {
    for file in [ROSTER, JSON, SHEET] {
        let list = read(file.replace("215", "300"));
        assert_eq!(list.size(), "3 units, 215 points");
        assert!(list.warnings[0].contains("300 points"), "{:?}", list.warnings);
    }
}

#[test]
fn a_rosters_soldiers_are_counted_whatever_their_type_and_in_blocks() {
    let figures = |file: &str| read(file).units.iter().map(|it| it.figures).collect::<Vec<_>>();
    assert_eq!(figures(include_str!("files/pasted/ros-upgrade-models.ros")), [5, 10]);
    let blocks = include_str!("files/pasted/ros-size-in-name.ros");
    assert_eq!(figures(blocks), [40, 30]);
    assert_eq!(
        figures(
            &blocks
                .replace("20 Reed Cutters", "3 Reed Giants")
                .replace("10 Sluice Guard", "Man (5)")
        ),
        [6, 15]
    );
    assert_eq!(figures(&blocks.replace("Drummer", "2 Long hooks")), [40, 30]);
}

#[test]
fn a_rosters_unit_has_the_players_name_and_its_categories_type() {
    let unit = |names: &str, categories: &[&str]| {
        let categories: String =
            categories.iter().map(|it| format!(r#"<category name="{it}"/>"#)).collect();
        let roster = format!(
            r#"<roster gameSystemName="Fantasy"><force><selection {names} type="model" number="3">{categories}</selection></force></roster>"#
        );
        lines(&read(roster)).remove(0)
    };
    assert_eq!(unit(r#"name="Trolls" customName="The Lads""#, &[]), "The Lads behemoth 3 0");
    assert_eq!(
        unit(r#"name="Prince's Own" customName="""#, &["LEGION OF THE PRINCE", "CAVALRY"]),
        "Prince's Own riders 3 0"
    );
    assert_eq!(unit(r#"name="Dragon Guard""#, &["INFANTRY"]), "Dragon Guard blades 3 0");
    assert_eq!(unit(r#"name="Doom Engine""#, &["WAR MACHINE"]), "Doom Engine cannon 3 0");
}

#[test]
fn army_forge_counts_copies_and_costs_each() {
    assert_eq!(
        lines(&read(FORGE)),
        ["Reed King hero 1 45 general", "Eel Archers shooters 5 65", "Eel Archers shooters 5 65"]
    );
    refuses(
        r#"{"gameSystem": "aof", "list": {"units": [{"id": "x1", "armyId": "a", "selectedUpgrades": []}]}}"#,
        "Share as Text",
    );
}

#[test]
fn plain_names_may_have_counts_figures_and_points() {
    let list = read(
        "Baker Platoon:\n- 2x Rifle Squad (10 figures) - 90 pts\n- MG42 team\n- 25 pounder gun",
    );
    assert_eq!(list.name, "Baker Platoon");
    assert_eq!(
        list.team_names(),
        ["Rifle Squad 1", "Rifle Squad 2", "MG42 team", "25 pounder gun"]
    );
    assert_eq!(
        lines(&list)[..3],
        ["Rifle Squad rifles 10 90", "Rifle Squad rifles 10 90", "MG42 team machine-gun 3 0"]
    );
}

#[test]
fn a_wizard_is_one_figure_and_a_squad_of_them_is_infantry() {
    assert_eq!(
        lines(&read("Witch (1 figure)\nWitch Elves (10 figures)")),
        ["Witch magician 1 0", "Witch Elves blades 10 0"]
    );
}

#[test]
fn no_title_is_taken_for_troops() {
    for title in ["3 Knights", "Spears", "1815", "Total 24", "Notes"] {
        let list = Units { name: title.into(), ..read(SHEET) };
        assert_eq!(Army::typed(&list.elements()).unwrap().elements.len(), 3, "{title}");
    }
}

#[test]
fn a_sheets_sums_headings_and_notes_are_not_units() {
    for foot in [
        "Total,,,215,",
        "**Total**,,10,**215**,",
        ",,10,215,",
        "SUPPORT,,,,\nNotes: painted,,,,\nPoints limit,,,500,",
    ] {
        assert_eq!(read(SHEET.replace("Total,,,215,", foot)).units, read(SHEET).units, "{foot}");
    }
    assert_eq!(read(format!("```csv\n{SHEET}```")), read(SHEET));
    assert_eq!(read("Points,Figures,Name\n40,8+1,Owls\n40,9,Total").size(), "1 unit, 40 points");
}

#[test]
fn a_sheets_numbers_are_read_as_they_were_meant_or_named_as_unread() {
    assert_eq!(
        lines(&read("Name,Number,Points each,Total\nOrc Boyz,20,6,120")),
        ["Orc Boyz warband 20 120"]
    );
    assert_eq!(
        lines(&read("Regiment,Commander,Bases,Figures per base\n45e Ligne,Chapuset,6,4")),
        ["45e Ligne musketeers 24 0"]
    );
    let shared = read("Name,Figures,Qty,Total,General\nRifles,8,3,100,yes");
    assert_eq!(
        (shared.size(), shared.units.iter().filter(|it| it.general).count()),
        ("3 units, 100 points".into(), 1)
    );
    let warnings = read("Unit,Figures,,Unit,Figures\nOurs,8,,Theirs,9").warnings;
    assert_eq!(
        warnings,
        ["The numbers under “Figures” (column 5) are not read as figures or points."]
    );
}

#[test]
fn a_number_before_a_name_is_figures_only_in_a_list_of_such() {
    assert_eq!(
        lines(&read("20 Orc Boyz\n8 Trolls\nTotal: 0")),
        ["Orc Boyz warband 20 0", "Trolls behemoth 8 0"]
    );
    assert_eq!(read("4 Platoon\n5 Platoon").team_names(), ["4 Platoon", "5 Platoon"]);
    assert_eq!(read("Name\n17 pounder Artillery\n25 pounder Artillery").units.len(), 2);
}

#[test]
fn a_hott_list_never_turns_into_plain_names() {
    assert_eq!(
        read("Free Vale\nUnits:\n1 x Hero General\n4 x Spears\n3 elf Shooters").units.len(),
        8
    );
    assert_eq!(read("1 x Hero General @ 4AP\n1 x Spears @ 20AP").size(), "2 units, 24 points");
    refuses("4 x Spears\n2 x Wombats", "heading Name");
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    refuses(SHEET.replace(",85", ",lots"), "list:5: The points cannot be “lots”");
    refuses(SHEET.replace("Old Bess", "Bess, Old"), "list:6:");
    refuses(&ROSTER[..ROSTER.len() / 2], "again");
    refuses(&WORKBOOK[..WORKBOOK.len() / 2], "damaged");
    refuses(
        SHEET.replace("Rifle Section", "\"Rifle Section"),
        "list:5: A quotation mark here is never closed",
    );

    refuses("%PDF-1.7", "a PDF");
    refuses("", "No unit was found");
}

#[test]
fn sheets_past_the_limit_are_refused_unless_they_are_empty() {
    let mut sheets = vec![Vec::new(); 101];
    sheets[0] = vec![("A1", "Name"), ("A2", "Owls")];
    assert_eq!(read(workbook(&sheets)).units.len(), 1);
    sheets[100] = vec![("A1", "Larks")];
    refuses(workbook(&sheets), "limit of 100 sheets. Copy");
}

#[test]
fn columns_past_the_limit_are_refused_unless_they_are_empty() {
    let book = |far| workbook(&[vec![("A1", "Name"), ("A2", "Owls"), ("IW3", far)]]);
    assert_eq!(read(book(" ")).units.len(), 1);
    refuses(book("Larks"), "“S1” has more than the limit of 256 columns. Delete");
    let sheet = format!("Name,Figures\nOwls,6\n{}", ",".repeat(300));
    assert_eq!(read(&sheet).units.len(), 1);
    refuses(sheet + "Larks", "list:3: This row has more than the limit of 256 columns");
    let table = format!("Roll,Result\n1-3,Dry\n4-6,Rain{}Fog", ",".repeat(300));
    let refusal = dice_table::read("", table.as_bytes()).unwrap_err().to_string();
    assert!(refusal.contains("limit of 256 columns"), "{refusal}");
}

#[test]
fn one_line_of_names_has_no_columns() {
    assert_eq!(read(["Militia Section"; 300].join(", ")).units.len(), 300);
}

#[test]
fn lines_past_the_limit_are_refused_unless_they_are_empty() {
    let list = format!("Name\nOwls\n{}\n\n", "Left wing:\n".repeat(1998));
    assert_eq!(read(&list).units.len(), 1);
    refuses(list + "Larks", "limit of 2000 names and headings. Split");
}

#[test]
fn each_limit_is_named() {
    assert_eq!(read("500x Militia Section").units.len(), 500);
    refuses(
        format!("Name,Figures\n{}", format!("A{}\n", ",1".repeat(200)).repeat(2600)),
        "500000 cells",
    );
    refuses("Owls, ".repeat(50_000), "256 KiB");
    refuses("501x Militia Section", "limit of 500");
    refuses(vec![b'a'; (16 << 20) + 1], "16 MiB");
    refuses(zipped(&[("big.ros", &vec![b' '; (64 << 20) + 1])]), "64 MiB");
    refuses(format!("<roster>{}", "<forces><force>".repeat(70)), "64 deep");
    refuses(format!("{{\"roster\": {}", "{\"forces\": [".repeat(70)), "64 deep");
}

fn units() -> impl Strategy<Value = Units> {
    let name = "[A-Zé=][a-z\"',;()<&+0-9 ]{0,70}[a-z]";
    let unit = (name, prop::sample::select(Troop::ALL), 1..=999_u16, 0..100_000_u32);
    let unit = unit.prop_map(|(name, troop, figures, cost)| {
        Unit::new(&name, troop, figures, &format!("{}.{:02}", cost / 100, cost % 100)).unwrap()
    });
    prop::collection::vec(unit, 1..12).prop_map(|units| Units::new("Mine", units).unwrap())
}

proptest! {
    #![proptest_config(seeded(crate::soak::sample_or_all(50, 200)))]

    #[test]
    fn a_mangled_list_is_read_or_refused_with_a_mend(
        file in mangled([ROSTER, JSON, SHEET, FORGE, "2x Guards (6 figures)\nHussars - 40 pts", include_str!("files/pasted/tournament-in-full.txt"), include_str!("files/pasted/forum-post.txt")].map(Vec::from).into_iter().chain([WORKBOOK.into()]).collect()),
    ) {
        match army::read("list", &file) {
            Ok(list) => prop_assert!(list.units().units.iter().all(|it| !it.name.is_empty() && it.figures > 0)),
            Err(problems) => prop_assert!(!problems.list.is_empty() && problems.list.iter().all(|it| !it.mend.is_empty())),
        }
    }

    #[test]
    fn any_list_comes_back_from_its_sheet(list in units()) {
        prop_assert_eq!(Units::of_sheet("Mine", &list.sheet()), Some(list.clone()));
        prop_assert_eq!(read(list.sheet_for_a_spreadsheet()), list);
    }

    #[test]
    fn any_list_can_fight_as_teams_and_as_elements(list in units()) {
        let settings = [("player-teams".into(), list.teams())];
        let scenario = Draft::bundled("own-table").unwrap().with_library(&Default::default(), &settings).check().unwrap();
        let teams = scenario.roster.of(foeman_engine::forces::Side::Player).map(|it| &scenario.roster[it]);
        prop_assert!(teams.map(|it| (it.troop, it.figures)).eq(list.units.iter().map(|it| (Some(it.troop), it.figures))));
        let army = Army::typed(&list.elements()).unwrap();
        prop_assert_eq!((army.name(), army.elements.len()), ("Mine".into(), list.units.len()));
    }
}
