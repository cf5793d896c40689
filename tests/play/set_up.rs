//! The pages of a set-up, and the thrown table under other battles.

use crate::play::mixes::MIXES;
use crate::play::support::Table;
use foeman_engine::battle::{Commander, Scenario};
use foeman_engine::dice::Cup;
use foeman_engine::simulation::Simulation;
use foeman_formats::scenario::Draft;

fn scenario(id: &str, seed: u64, settings: &[(&str, &str)]) -> Scenario {
    let settings = [("difficulty", "easy")].iter().chain(settings);
    let settings: Vec<_> = settings.map(|&(key, it)| (key.into(), it.into())).collect();
    Draft::bundled(id).unwrap().seeded(seed).with_settings(&settings).check().unwrap()
}

/// The text between each opening mark and the next closing one.
fn between<'a>(page: &'a str, opens: &'a str, closes: char) -> Vec<&'a str> {
    page.split(opens).skip(1).map(|rest| rest.split(closes).next().unwrap()).collect()
}

fn start(table: &Table, more: &[(&str, &str)]) -> (u16, String) {
    table.post(
        "new",
        &[
            &[
                ("scenario", "hordes"),
                ("difficulty", "easy"),
                ("seed", "3"),
                ("name", "game"),
                ("go", "start"),
            ],
            more,
        ]
        .concat(),
    )
}

#[test]
fn a_thrown_table_is_shown_before_the_game_starts_and_a_quarter_can_be_thrown_again() {
    let table = Table::default();
    let form = [("scenario", "hordes"), ("player-army", "Hero General, 2 elf Spears")];
    let (status, address) = table.post("new", &form);
    let page = table.get(&address).1;
    assert!(status == 303 && table.0.0.borrow().is_empty());
    assert!(page.contains("2 × Elf Spears") && page.contains("It comes to 8 points"));

    let quarters =
        |page: &str| between(page, "</strong> <span class=\"quiet\">", '<')[..4].join("|");
    let (_, again) =
        table.post("table", &[("scenario", "hordes"), ("seed", "1"), ("throw", "south-east")]);
    let (before, after) = (quarters(&page), quarters(&table.get(&again).1));
    assert_ne!(before, after);
    assert_eq!(before.rsplit_once('|').unwrap().0, after.rsplit_once('|').unwrap().0);
}

#[test]
fn what_cannot_be_read_is_named_and_what_was_typed_is_kept() {
    let table = Table::default();
    let (status, page) =
        table.post("new", &[("scenario", "hordes"), ("enemy-army", "1 Hero\n3 Speers")]);
    assert!(
        status == 400
            && page.contains("The enemy’s army: Line 2 of the list")
            && page.contains(">1 Hero\n3 Speers<")
    );
    let (status, page) = start(&table, &[("size", "huge"), ("enemy-army", "9 Hordes")]);
    assert!(
        status == 400
            && page.contains("Write it like")
            && page.contains("\"huge\"")
            && page.contains("9 Hordes")
    );
    let (status, page) = table.post("army", &[("text", "3 Speers")]);
    assert!(status == 400 && page.contains("The nearest is") && page.contains(">3 Speers<"));
}

#[test]
fn a_battle_starts_only_on_the_table_that_was_shown() {
    let table = Table::default();
    let page = table.get("table?scenario=hordes&seed=3").1;
    let seen = ("seen", between(&page, "name=\"seen\" value=\"", '"')[0]);
    assert!(start(&table, &[seen, ("north-west", "lake")]).1.starts_with("table?"));
    assert!(start(&table, &[seen, ("seat", "east")]).1.starts_with("play?"));
}

#[test]
fn armies_terrain_and_the_size_are_remembered() {
    let table = Table::default();
    let (_, address) = table.post(
        "table",
        &[("scenario", "hordes"), ("size", "3 ft"), ("own-wood", "1"), ("own-road", "any")],
    );
    assert!(table.get(&address).1.contains("stands in"));
    assert!(table.get(&table.post("new", &[("scenario", "hordes")]).1).1.contains("\"3 ft\""));
    assert_eq!(start(&table, &[("player-army", "Rohan: 1 Hero General, 10 Riders")]).0, 303);
    assert!(table.get("new?scenario=hordes").1.contains(">Rohan</option>"));
    table.post("library", &[("forget", "Rohan")]);
    assert!(!table.get("library").1.contains("Rohan"));
}

#[test]
fn until_the_player_has_deployed_every_enemy_army_looks_the_same() {
    let shown = |enemy| {
        let table = Table::default();
        start(&table, &[("stance", "defend"), ("enemy-army", enemy)]);
        let addresses = ["play", "print", "map.svg"].map(|it| format!("{it}?game=game"));
        let panels = ["map", "correct", "journal"].map(|it| format!("play?game=game&panel={it}"));
        let all = |table: &Table| {
            addresses.iter().chain(&panels).map(|it| table.get(it).1).collect::<String>()
        };
        (all(&table), all(table.tap("ready")))
    };
    let (one, other) = (shown("Hero General, 10 Blades"), shown("Behemoth General, 20 Hordes"));
    assert!(one.0 == other.0 && one.1 != other.1);
}

#[test]
fn the_printed_sheet_has_the_deployment_however_the_battle_has_gone_but_nothing_hidden() {
    let table = Table::default();
    start(&table, &[]);
    let sheet = table.tap("ready").get("print?game=game").1;
    assert!(
        sheet.contains("The Barrow Host attacks")
            && sheet.contains("The Free Vale defends")
            && sheet.contains("To fetch")
    );
    assert_eq!(table.tap("ready end-turn done end-turn done").get("print?game=game").1, sheet);
    let foggy = Table::new(MIXES.iter().find(|mix| mix.name == "hordes-hazards").unwrap(), 1);
    assert!(!foggy.tap("1 ready").get("print?game=game").1.contains("Artillery"));
}

#[test]
fn names_in_a_list_stay_text_everywhere() {
    let table = Table::default();
    let list = "<b>Title</b>\n1 Hero General (<i>&\"x)\n2 <u> Spears";
    let preview =
        table.get(&table.post("new", &[("scenario", "hordes"), ("player-army", list)]).1).1;
    table.post(
        "new",
        &[("scenario", "hordes"), ("name", "<b>"), ("go", "start"), ("player-army", list)],
    );
    let pages = ["library", "new?scenario=hordes", "play?game=%3Cb%3E", "print?game=%3Cb%3E"];
    for page in pages.map(|address| table.get(address).1).iter().chain([&preview]) {
        assert!(
            page.contains("&lt;")
                && !["<b>Title", "<i>&", "<u>", "<b><"].iter().any(|it| page.contains(it))
        );
    }
}

#[test]
fn every_landmark_of_a_thrown_table_has_its_name_on_the_map() {
    let table = Table::default();
    for (seed, size) in (0..40).zip(["60", "30", "6x4ft", "120x180"].into_iter().cycle()) {
        let map = table.get(&format!("map.svg?scenario=hordes&seed={seed}&size={size}")).1;
        let places = scenario("hordes", seed, &[("size", size)]).ground.landmarks().count();
        assert_eq!(map.matches("class=\"place").count(), places, "seed {seed}");
    }
}

/// The share of games that the player's side wins, over many tables. Every one must end.
fn wins(id: &str, settings: &[(&str, &str)], player: Commander) -> u64 {
    let play = |seed| {
        let simulation = Simulation::new(
            scenario(id, seed, &[settings, &[("on", "screen")]].concat()),
            player,
            seed,
        )
        .unwrap();
        let mut tally = simulation.blank();
        simulation.play(0..4, &mut tally);
        assert_eq!(tally.verdicts.iter().sum::<u64>(), 4);
        tally.verdicts[0]
    };
    (0..25).map(play).sum()
}

#[test]
fn either_side_can_win_on_thrown_tables() {
    let hazards = [
        ("north-west", "gate"),
        ("north-east", "wizard"),
        ("south-west", "plants"),
        ("south-east", "gate"),
        ("doctrine", "envelopment"),
    ];
    for (id, settings, player) in [
        ("hordes", &[("doctrine", "envelopment")][..], Commander::Envelopment),
        ("hordes", &[("stance", "defend"), ("doctrine", "greedy")], Commander::Envelopment),
        ("hordes", &hazards, Commander::Greedy),
        ("fire-team", &[("ground", "thrown")], Commander::Envelopment),
        (
            "own-table",
            &[
                ("ground", "thrown"),
                ("objective", "A5"),
                ("size", "30x200"),
                ("doctrine", "envelopment"),
            ],
            Commander::Envelopment,
        ),
    ] {
        let won = wins(id, settings, player);
        assert!((10..=90).contains(&won), "{id} {settings:?}: {won}");
    }
}

#[test]
fn armies_can_fight_on_any_ground() {
    let armies = [("player-army", "Hero General, 10 Spears"), ("enemy-army", "Cv General, 11 Wb")];
    for ground in ["drawn", "sectors", "thrown"] {
        let table = Table::default();
        let form =
            [("scenario", "fire-team"), ("name", "game"), ("go", "start"), ("ground", ground)];
        assert_eq!(table.post("new", &[&form[..], &armies].concat()).0, 303);
        assert!(
            table.tap("ready ready end-turn").get("play?game=game").1.contains("Advance"),
            "{ground}"
        );
    }
}

#[test]
fn a_team_gives_its_range_in_the_measure_of_the_table() {
    for (size, range) in [("120 x 120 cm", "range 45 cm"), ("6 x 4 ft", "range 18 in")] {
        let settings = [("ground", "thrown"), ("on", "screen"), ("size", size)];
        let table = Table::of(&scenario("fire-team", 1, &settings), Cup::new(1, false));
        let (_, card) = table.tap("ready").get("play?game=game&unit=alpha");
        assert!(card.contains(range), "{size}: {card}");
    }
}
