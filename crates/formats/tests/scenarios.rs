//! Scenario files and settings: what they mean, and what is said when they are wrong.

use foeman_engine::battle::quick::Factor;
use foeman_engine::battle::{Commander, Scenario};
use foeman_engine::envelopment::Position;
use foeman_engine::forces::{Quality, Role, Side, Team, Troop};
use foeman_engine::ground::can_travel;
use foeman_engine::ground::{Column, Map, Mobility, Sector};
use foeman_engine::keyword::Keyword;
use foeman_engine::words::signed;
use foeman_formats::library::Library;
use foeman_formats::scenario::{Draft, bundled_ids, type_out};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const SMALLEST: &str =
    "title = 'T'\nplayer.team = [{ name = 'Us' }]\nenemy.team = [{ name = 'Them' }]\n";
const FIRE_TEAM: &str = include_str!("../scenarios/fire-team.toml");

fn read(text: &str) -> Result<Scenario, String> {
    Draft::read("s.toml", text.as_bytes()).check().map_err(|problems| problems.to_string())
}

fn with(id: &str, settings: &[(&str, &str)]) -> Result<Scenario, String> {
    let settings: Vec<_> =
        settings.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    Draft::bundled(id)
        .unwrap()
        .with_library(&Library::default(), &settings)
        .check()
        .map_err(|it| it.to_string())
}

fn typed(teams: &str) -> Result<Vec<Team>, String> {
    with("own-table", &[("player-teams", teams)])
        .map(|scenario| scenario.roster.listed(Side::Player).to_vec())
}

#[test]
fn fire_team_is_four_against_six_on_a_table_that_every_column_can_cross() {
    let scenario = with("fire-team", &[]).unwrap();
    assert_eq!((scenario.roster.of(Side::Player).count(), scenario.muster.certain.len()), (4, 6));
    assert_eq!(scenario.ground[scenario.objective.unwrap()].name, "Mill Bridge");
    let map = Map { ground: &scenario.ground, lessons: &[] };
    let open =
        |mobility| Column::ALL.iter().filter(move |&&it| can_travel(map, it, mobility)).count();
    assert_eq!((open(Mobility::Foot), open(Mobility::Vehicle)), (3, 2));
}

#[test]
fn a_drawn_scenario_can_be_played_on_bare_sectors() {
    let scenario = with("fire-team", &[("ground", "sectors")]).unwrap();
    let sector = |place: Option<_>| scenario.ground.sector(place.unwrap());
    assert!(scenario.ground.is_bare());
    assert_eq!(
        (sector(scenario.objective), sector(scenario.roster.listed(Side::Player)[1].start)),
        (Sector::A5, Sector::A1)
    );
}

#[test]
fn a_sector_in_a_file_is_still_that_sector_on_a_grid_that_the_file_knows_nothing_of() {
    let objective = |settings: &[(&str, &str)]| {
        let scenario = with("duel", settings).unwrap();
        scenario.ground.sector(scenario.objective.unwrap())
    };
    for grid in [("rulebook", "one-hour-1940s"), ("rulebook", "gridded"), ("grid", "hex 9x9")] {
        assert_eq!(objective(&[grid]), Sector::A5, "{grid:?}");
    }
    // Whoever chooses the mat may mean its cell, which is at their left hand.
    assert_eq!(objective(&[("grid", "square 9x9"), ("objective", "A5")]), Sector::A4);
}

#[test]
fn tables_and_positions_can_be_replaced() {
    let text = SMALLEST.replace("'Them'", "'Them', position = 'Left'")
        + "[envelopment]\nstrike-on = 5\nleft = ['A9', 'A9', 'A9', 'A9', 'A9', 'off-table']";
    let options = read(&text).unwrap().envelopment;
    assert_eq!((options.tables.strike_on, options.tables.deployment[2][0]), (5, Some(Sector::A9)));
    assert_eq!(options.positions[0].1, Position::Left);
}

#[test]
fn the_quick_rules_numbers_and_the_doctrine_can_be_replaced() {
    let quick =
        "enemy.doctrine = 'greedy'\n[quick]\nfire-from = [5, 7, 10, 11]\ncover = -3\nrouts-at = 4";
    let scenario = read(&format!("{SMALLEST}{quick}")).unwrap();
    assert_eq!((scenario.quick.fire_from, scenario.quick.routs_at), ([5, 7, 10, 11], 4));
    assert_eq!(
        (scenario.quick.factors.of(Factor::Cover), scenario.enemy),
        (-3, Some(Commander::Greedy))
    );
    for (line, mend) in [
        ("fire-from = [9, 8, 7, 6]", "four rising"),
        ("flank = 300", "from -9 to 9"),
        ("covr = 1", "“cover”"),
    ] {
        assert!(read(&format!("{SMALLEST}[quick]\n{line}")).unwrap_err().contains(mend), "{line}");
    }
}

#[test]
fn a_troop_type_gives_a_team_its_numbers_unless_it_has_its_own() {
    let teams = typed("Guns (cannon)\nDuke (Knight, command, elite)\nMG (machine gun, 5 figures)\nRifles (left hordes)").unwrap();
    let numbers = |it: &Team| (it.profile().troop, it.role, it.figures, it.range, it.quality);
    assert_eq!(numbers(&teams[0]), (Troop::Cannon, Role::Support, 3, 90, Quality::Regular));
    assert_eq!(numbers(&teams[1]), (Troop::Knights, Role::Command, 3, 0, Quality::Elite));
    assert_eq!(numbers(&teams[2]), (Troop::MachineGun, Role::Support, 5, 70, Quality::Regular));
    assert_eq!(teams[3].name, "Rifles (left hordes)");
    assert_eq!(typed("Platoon (Green), Company (Rifles)").unwrap()[1].key, "company-rifles");
    for (team, mend) in [
        ("A (spears, blades)", "one troop type"),
        ("A (green, elite)", "one quality"),
        ("A (elite, cavalri)", "“cavalry”"),
    ] {
        assert!(typed(team).unwrap_err().contains(mend), "{team}");
    }
}

#[test]
fn every_troop_type_is_typed_out_as_it_is_read() {
    for troop in Troop::ALL {
        let line = format!("A ({}, green)", troop.word());
        let draft = Draft::bundled("own-table")
            .unwrap()
            .with_settings(&[("player-teams".into(), line.clone())]);
        assert_eq!(type_out(&draft.player.value), line);
    }
}

#[test]
fn the_manual_lists_each_troop_type_as_it_is() {
    let manual =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/troops.md"))
            .unwrap();
    for it in Troop::ALL.iter().map(|troop| troop.profile()) {
        let numbers =
            [it.fire, it.pierce, it.melee, it.armour].map(|it| signed(it.into())).join(" | ");
        let (troop, role, gait) = (it.troop.word(), it.role.word(), it.gait.word());
        let row = format!(
            "| `{troop}` | {} | {role} | {} | {} | {numbers} | {gait} | {} |",
            it.period.word(),
            it.figures,
            it.range,
            it.pace
        );
        assert!(manual.contains(&row), "{row}");
    }
}

#[test]
fn a_file_pasted_from_a_web_page_reads_the_same() {
    let pasted = FIRE_TEAM.replace(' ', "\u{a0}").replace('\n', "\r\n");
    assert_eq!(read(&pasted).unwrap(), read(FIRE_TEAM).unwrap());
}

#[test]
fn the_example_in_the_manual_is_sound() {
    let manual = include_str!("../../../docs/scenarios.md");
    let example = manual.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(read(example).err(), None);
}

#[test]
fn every_fault_is_reported_with_its_file_line_and_mend() {
    let broken = r#"title = "Faults"
fog = true
[battle]
objective = "the Mil"
rounds = "8"
first = "us"
[table]
size = [120, 120]
place = [
  { name = "the Mill", terrain = "bulding", at = [60, 60] },
  { name = "Mill", at = [200, 10] },
  { name = "Yard", at = [60, 60], colour = "red" },
  { terrain = "wood", at = [5] },
]
river = [{ through = [[0, 0]] }]
[[player.team]]
name = "Alpha"
at = "the Mill"
figures = 2.5
[[player.team]]
name = "alpha"
strikes = 1
[enemy]
team = [{ name = "Red", comms = 7, position = "center" }, 4]
[envelopment]
columns = ["right"]
right = ["A4", "A4", "A5", "A7", "A7", "off-table"]
"#;
    insta::assert_snapshot!(read(broken).unwrap_err());
}

#[test]
fn faults_of_the_whole_are_named() {
    let walled = "[table]\nplace = [{ name = 'Near', at = [60, 10] }, { name = 'Wood', terrain = 'wood', at = [60, 60] }, { name = 'Far', at = [60, 110] }]";
    let many = format!("title = 'T'\nplayer.team = [{}]", "{ name = 'x' },".repeat(501));
    let cases = [
        (String::new(), "s.toml:1: There is no “title”"),
        ("title = 'T'".into(), "The player has no teams"),
        ("title = 'T'\n\nsummary = “curly”".into(), "s.toml:3: This is not TOML"),
        (
            format!("title = {}", "[".repeat(10_000)),
            "s.toml:1: This is nested more than the limit of 64",
        ),
        (many, "The limit is 500"),
        (
            SMALLEST.replace("'Them'", "'Them', role = 'vehicle'") + walled,
            "s.toml:3: “Them” has no way across",
        ),
        (
            SMALLEST.replace("'Them'", "'Them', position = 'left'") + walled,
            "s.toml:3: “Them” cannot travel that column",
        ),
        (format!("{SMALLEST}enemy.stance = 'defend'"), "s.toml:4: The enemy has nothing to defend"),
        (
            format!("{SMALLEST}enemy.extra = 1"),
            "s.toml:4: The enemy must draw 1 team from a list of 0",
        ),
        (" ".repeat((16 << 20) + 1), "16 MiB"),
    ];
    for (text, fault) in cases {
        let said = read(&text).unwrap_err();
        assert!(said.contains(fault), "{fault}: {said}");
    }
}

#[test]
fn teams_are_read_as_people_type_them() {
    let teams = typed(" Owls \r\n\r\nSmith, Sgt (Command Team; 2 strikes, MEDIC)\nGuns (support, 6)\nRifles (left)").unwrap();
    let read: Vec<_> =
        teams.iter().map(|it| (&*it.name, it.role, it.figures, it.strikes)).collect();
    let wanted = [
        ("Owls", Role::Fire, 4, 0),
        ("Smith, Sgt", Role::Command, 3, 2),
        ("Guns", Role::Support, 6, 0),
        ("Rifles (left)", Role::Fire, 4, 0),
    ];
    assert_eq!(read, wanted);
    assert_eq!(typed("A, Tank (vehicle, comms 2); B").unwrap().len(), 3);
    for name in ["Squad (1) Left", "Mk(2)"] {
        assert_eq!(typed(name).unwrap()[0].name, name);
    }
    assert_eq!(typed("Tiger (tank)").unwrap()[0].role, Role::Vehicle);
}

#[test]
fn a_typed_team_may_be_described_in_the_players_own_words() {
    for (line, name, troop, figures) in [
        ("Mortar (2 men)", "Mortar", None, 2),
        ("Gun (support, 5 crew)", "Gun", None, 5),
        ("MG (two men)", "MG (two men)", None, 2),
        ("Mortar (2-man team)", "Mortar (2-man team)", None, 2),
        ("Rifles (1 NCO + 9 men, veteran)", "Rifles", None, 10),
        ("Panthers (medium tanks)", "Panthers", Some(Troop::Tank), 2),
        ("Alpha (8 riflemen)", "Alpha", None, 8),
        ("Tigers (heavy tank)", "Tigers", Some(Troop::Tank), 2),
        ("Tigers (elite heavy tank, 3 models)", "Tigers", Some(Troop::Tank), 3),
        ("Greys (heavy cavalry)", "Greys (heavy cavalry)", Some(Troop::Cavalry), 4),
        ("Pak (anti tank gun)", "Pak", Some(Troop::AntiTank), 2),
        ("Owls (tank hunters)", "Owls (tank hunters)", None, 4),
    ] {
        let team = typed(line).unwrap().remove(0);
        assert_eq!((&*team.name, team.troop, team.figures), (name, troop, figures));
        let draft = |line: &str| {
            Draft::bundled("own-table")
                .unwrap()
                .with_library(&Library::default(), &[("player-teams".into(), line.into())])
        };
        assert_eq!(typed(&type_out(&draft(line).player.value)).unwrap(), [team]);
    }
}

#[test]
fn a_count_before_a_typed_team_numbers_that_many() {
    let teams: Vec<_> = typed("2x Rifles (8 men), 4x4 Truck")
        .unwrap()
        .into_iter()
        .map(|it| (it.name, it.figures))
        .collect();
    assert_eq!(teams, [("Rifles 1".into(), 8), ("Rifles 2".into(), 8), ("4x4 Truck".into(), 4)]);
    let list = foeman_formats::army::read("", b"Name,Figures\n10x Clanrats,20\nOwls (2 men),6")
        .unwrap()
        .units();
    let teams: Vec<_> =
        typed(&list.teams()).unwrap().into_iter().map(|it| (it.name, it.figures)).collect();
    assert_eq!(teams, [("10x Clanrats".into(), 20), ("Owls (2 men)".into(), 6)]);
}

#[test]
fn a_spare_that_the_player_never_typed_gives_way_to_his_team() {
    let enemy = with("own-table", &[("enemy-teams", "APC\nAlpha"), ("extra", "1")])
        .unwrap()
        .roster
        .listed(Side::Enemy)
        .to_vec();
    let names: Vec<&str> =
        enemy.iter().map(|it| &*it.name).filter(|it| it.starts_with("APC")).collect();
    assert_eq!(names, ["APC", "APC 2"]);
    assert!(
        with("own-table", &[("enemy-teams", "APC"), ("spare-teams", "apc")])
            .unwrap_err()
            .contains("Two teams")
    );
}

#[test]
fn a_typed_team_is_never_misread_in_silence() {
    let cases = [
        ("Tank (vehicel)", "Did you mean “vehicle”?"),
        ("Tank (vehicle", "closing bracket"),
        ("Tank (vehicle, support)", "one role"),
        ("Tank (vehicle, heavy)", "like this"),
        ("Owls (0 figures)", "from 1 to 999"),
        ("Owls (2 strikes)", "Only a command team"),
        ("Owls\nowls", "Two teams"),
        ("(vehicle)", "Give it a name"),
        ("", "no teams"),
    ];
    for (teams, mend) in cases {
        let said = typed(teams).unwrap_err();
        assert!(said.starts_with("setting player-teams") && said.contains(mend), "{teams}: {said}");
    }
}

#[test]
fn teams_typed_out_and_read_back_are_unchanged() {
    for id in bundled_ids().filter(|id| !Draft::bundled(id).unwrap().player.value.is_empty()) {
        let Draft { player, enemy, spares, .. } = Draft::bundled(id).unwrap();
        let [player, enemy, spares] = [player, enemy, spares].map(|list| type_out(&list.value));
        let retyped = [
            ("extra", if spares.is_empty() { "0" } else { "1" }),
            ("player-teams", &player),
            ("enemy-teams", &enemy),
            ("spare-teams", &spares),
        ];
        assert_eq!(with(id, &retyped).unwrap(), with(id, &retyped[..1]).unwrap());
    }
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_mangled_file_is_read_or_refused_with_a_mend(
        at in 0..FIRE_TEAM.len(),
        cut in 0..12_usize,
        insert in "[0-9a-z\"=\\[\\]{},.\n-]{0,4}",
    ) {
        let mut text = FIRE_TEAM.as_bytes().to_vec();
        text.splice(at..(at + cut).min(text.len()), insert.bytes());
        if let Err(problems) = Draft::read("s.toml", &text).check() {
            prop_assert!(!problems.list.is_empty() && problems.list.iter().all(|it| !it.mend.is_empty()));
        }
    }
}
