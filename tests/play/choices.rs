//! Each way through a set-up, Back included, starts the battle that was chosen, and starts it once.

use crate::play::browser::Browser;
use crate::play::support::Table;
use foeman_engine::battle::Scenario;
use foeman_engine::forces::Side;
use foeman_engine::setup::{Edge, Item, Posting, Strip};
use foeman_engine::words::Words;
use foeman_formats::library::{Library, Shelf};
use foeman_formats::save::{self, Journal};
use foeman_formats::scenario::Draft;
use pollster::block_on;

const OURS: &str = "The Fens\n1 Hero General\n6 Spears\n4 Knights";
const THEIRS: &str = "The Caves\n1 Behemoth General\n10 Warband";

fn open(scenario: &str) -> Browser {
    Browser::at(Table::default(), &format!("new?scenario={scenario}"))
}

/// At the thrown table, with both lists pasted and a quarter thrown again.
fn thrown() -> Browser {
    let mut browser = open("hordes");
    browser.fill("player-army", OURS).fill("enemy-army", THEIRS).fill("difficulty", "easy");
    browser.tap("Throw the table").tap("South-east");
    browser
}

/// The one game that has been started.
#[track_caller]
fn started(browser: &Browser) -> Scenario {
    let names: Vec<String> = browser.table.0.0.borrow().keys().cloned().collect();
    assert!(
        names.len() == 1 && browser.address().starts_with("play?"),
        "{names:?} {:?}",
        browser.alerts()
    );
    block_on(save::open_battle(&browser.table.0, &names[0], Journal::Tail(0))).unwrap().game
}

fn own_scenarios(browser: &Browser) -> Vec<String> {
    block_on(Library::open(&browser.table.0))
        .unwrap()
        .on(Shelf::Scenario)
        .map(|it| it.name.clone())
        .collect()
}

fn players_teams(scenario: &Scenario) -> Vec<&str> {
    scenario.roster.of(Side::Player).map(|it| &*scenario.roster[it].name).collect()
}

#[test]
fn whichever_way_the_player_wanders_from_a_thrown_table_the_same_battle_starts() {
    let direct = started(thrown().tap("Deploy the armies"));
    assert_eq!(
        direct.armies.as_ref().map(|it| [&*it.names.player, &*it.names.enemy]),
        Some(["The Fens", "The Caves"])
    );
    let ways: [fn(&mut Browser) -> &mut Browser; 7] = [
        |it| it.tap("Print this table").tap("Back"),
        |it| it.tap("Print this table").back(),
        |it| it.tap("Back to the armies").tap("Throw the table"),
        |it| it.tap("North-west").back(),
        |it| it.tap("New table").back(),
        |it| it.tap("Your library").go("").tap("Hordes").tap("Throw the table"),
        |it| it.tap("Back to the armies").tap("Change its").tap("Play it").tap("Throw the table"),
    ];
    for (number, wander) in ways.into_iter().enumerate() {
        assert!(started(wander(&mut thrown()).tap("Deploy the armies")) == direct, "way {number}");
    }
}

#[test]
fn the_tables_own_options_outlast_a_visit_to_the_armies() {
    let mut browser = thrown();
    browser
        .fill("north-west", "lake")
        .fill("seat", "east")
        .fill("size", "3 ft")
        .tap("Use these")
        .tap("New table");
    browser.tap("Back to the armies").fill("enemy-army", "The Hills\nCv General, 11 Wb");
    let battle = started(browser.tap("Throw the table").tap("Deploy the armies"));
    let record = battle.thrown.unwrap();
    assert_eq!((&record.quarters[0][..], record.seat), (&[Item::Lake][..], Edge::East));
    assert_eq!(
        (battle.ground.drawing().size.x, &*battle.armies.unwrap().names.enemy),
        (91, "The Hills")
    );
}

#[test]
fn once_its_battle_has_begun_a_set_up_is_not_offered_with_other_armies() {
    let mut browser = thrown();
    browser.tap("Deploy the armies").back();
    assert_eq!((browser.address(), &*browser.value("player-army")), ("new?scenario=hordes", ""));
}

#[test]
fn starting_afresh_puts_every_choice_back() {
    let mut browser = thrown();
    browser.tap("Back to the armies").tap("Yes, start afresh");
    assert_eq!([browser.value("player-army"), browser.value("seed")], ["", ""]);
    assert!(!browser.page.contains("Start afresh"));
}

fn with_an_army() -> Browser {
    let mut browser = Browser::at(Table::default(), "army");
    browser.fill("text", "Owls\nBats").tap("Read it").tap("Keep this army").tap("Play with it");
    browser
}

#[test]
fn an_army_from_the_library_outlasts_a_change_of_house_rule() {
    let mut browser = with_an_army();
    browser.fill("fog", "true").fill("rounds", "5").tap("Change its").tap("The envelopment");
    browser
        .fill("reserve-on", "6")
        .tap("Save")
        .tap("Objective and turns")
        .fill("rounds", "7")
        .tap("Save");
    let battle = started(browser.tap("Play it").tap("Start the battle"));
    assert_eq!((players_teams(&battle), battle.fog), (vec!["Owls", "Bats"], true));
    // Of the two changes to its length, the later stands.
    assert_eq!((battle.envelopment.tables.reserve_on, battle.rounds), (6, Some(7)));
}

#[test]
fn going_back_in_the_workshop_never_makes_a_second_copy() {
    let mut browser = open("patrol");
    browser.tap("Change its").tap("The envelopment").fill("reserve-on", "6").tap_twice("Save");
    assert_eq!(browser.alerts(), [""; 0]);
    assert_eq!(browser.back().value("reserve-on"), "6");
    browser.fill("reserve-on", "5").tap("Save").back().back();
    browser.tap("The envelopment").fill("reserve-on", "4").tap("Save").back().back().back();
    assert!(
        browser.address() == "new?scenario=patrol" && browser.page.contains("are in “My patrol”")
    );
    browser.tap("Change its").tap("The envelopment").fill("reserve-on", "3").tap("Save");
    assert_eq!(own_scenarios(&browser), ["my-patrol"]);
}

#[test]
fn a_double_tap_makes_one_of_anything_and_a_second_visit_makes_another() {
    let games = |browser: &Browser| browser.table.0.0.borrow().len();
    let mut browser = open("fire-team");
    started(browser.tap_twice("Start the battle"));
    started(open("fire-team").fill("name", "Tuesday").tap_twice("Start the battle"));
    started(thrown().tap_twice("Deploy the armies"));
    assert_eq!(games(open("monmouth").tap_twice("Start the campaign")), 1);
    assert_eq!(games(browser.back().tap("Start the battle")), 2);
    assert_eq!(games(browser.go("").tap_twice("The guided skirmish")), 3);
    assert_eq!(games(browser.go("game?game=Aldmoor+Bridge").tap_twice("Copy")), 4);
    assert_eq!(
        own_scenarios(thrown().tap_twice("Keep this table").tap("Done").tap_twice("Make a copy"))
            .len(),
        2
    );
}

#[test]
fn a_table_that_is_kept_and_changed_by_hand_keeps_the_armies_and_the_other_choices() {
    let mut browser = thrown();
    browser.tap("Back to the armies").fill("fog", "true").tap("Throw the table");
    let battle =
        started(browser.tap("Keep this table").tap("Done").tap("Play it").tap("Start the battle"));
    assert_eq!((battle.fog, &*battle.armies.unwrap().names.player), (true, "The Fens"));
}

/// With a drawn table of the player's own, whose objective is its wood, and which has a hill too.
fn with_a_table() -> Browser {
    let mut browser = Browser::at(Table::default(), "draw?id=own-table");
    browser.tap("Wood").fill("name", "Rookery").tap("Make it the objective");
    browser.tap("Hill").fill("name", "Beacon").tap("Save").go("new?scenario=fire-team");
    browser
}

#[test]
fn the_objective_is_the_one_chosen_from_the_places_of_the_table_chosen() {
    let objective = |browser: &Browser| {
        let battle = started(browser);
        battle.objective.map(|it| Words(&battle).place(it).to_owned())
    };
    let mut browser = with_a_table();
    browser.fill("ground", "my-table").tap("Is it fair?").tap("Back");
    assert!(
        browser.page.contains(r#"<option value="Beacon""#)
            && !browser.page.contains(r#"<option value="Mill Bridge"#)
    );
    for (chosen, place) in [("", Some("Rookery")), ("Beacon", Some("Beacon")), ("none", None)] {
        let started = objective(browser.clone().fill("objective", chosen).tap("Start the battle"));
        assert_eq!(started.as_deref(), place);
    }
    browser.fill("objective", "Orchard").tap("Start the battle");
    assert!(browser.alerts()[0].contains("“Orchard” is not on this table"));

    let library = block_on(Library::open(&browser.table.0)).unwrap();
    let settings =
        [("objective", "Beacon"), ("table", "my-table")].map(|it| (it.0.into(), it.1.into()));
    let battle =
        Draft::bundled("fire-team").unwrap().with_library(&library, &settings).check().unwrap();
    assert_eq!(Words(&battle).place(battle.objective.unwrap()), "Beacon");
}

#[test]
fn a_table_that_is_forgotten_after_it_was_chosen_is_not_swapped_for_another() {
    let mut browser = with_a_table();
    browser
        .fill("ground", "my-table")
        .tap("Change its")
        .go("scenario?id=my-table")
        .tap("Yes, forget it");
    browser.go("new?scenario=fire-team").tap("Start the battle");
    assert!(browser.alerts()[0].starts_with("Table: ") && browser.table.0.0.borrow().is_empty());
}

#[test]
fn a_choice_with_no_effect_is_named_before_the_game_starts() {
    for scenario in ["skirmish", "monmouth"] {
        let mut browser = open(scenario);
        browser.fill("doctrine", "greedy").fill("difficulty", "hard").tap("Start the");
        assert!(browser.page.contains("skill: It has no effect"), "{scenario}");
        assert!(browser.table.0.0.borrow().is_empty());
        browser.tap("Start the");
        assert_eq!(browser.table.0.0.borrow().len(), 1);
    }
}

#[test]
fn with_their_own_dice_the_player_throws_for_the_terrain_the_edge_and_the_strips() {
    let mut browser = open("hordes");
    browser
        .fill("player-army", "Hero General, 2 Spears")
        .fill("dice", "own")
        .tap("Throw the table");
    assert!(browser.page.contains("How many items") && !browser.page.contains("<figure"));
    // One item, which is unusual: a cliff, taken back for a lake. Then two: a road and a marsh.
    browser.tap("1").tap("6").tap("1").back().tap("3").tap("4").tap("2").tap("6");
    browser.tap("Foeman throws the rest").tap("South-west");
    assert!(browser.page.contains("South-west quarter"));
    browser.tap("2").tap("1").tap("5").tap("Deploy the armies");
    // The defender's edge is the east. The first spears go to the fourth strip, and the second join them.
    browser.tap("2").tap("4").tap("6");
    let battle = started(browser.tap("Foeman throws the rest"));
    let record = battle.thrown.as_ref().unwrap();
    let quarters = [vec![Item::Lake], vec![Item::Road, Item::Marsh], vec![Item::Village]];
    assert_eq!((&record.quarters[..3], record.seat), (&quarters[..], Edge::East));
    let spears = battle
        .roster
        .of(Side::Player)
        .map(|it| &battle.roster[it])
        .find(|it| !it.name.contains("Hero"));
    let spears = spears.unwrap();
    assert_eq!(
        (spears.body.unwrap().posting, spears.elements(spears.figures)),
        (Posting::In(Strip::Right), 2)
    );
}

#[test]
fn in_fog_the_enemys_strips_are_not_the_players_to_throw_for() {
    let mut browser = open("hordes");
    browser.fill("player-army", "Hero General, 1 Spears").fill("dice", "own").fill("fog", "true");
    browser.fill("ground", "sectors").tap("Throw the table");
    started(browser.tap("1"));
}

#[test]
fn a_face_that_no_die_can_take_is_refused() {
    for (key, faces, fault) in [
        ("north-west-dice", "1,1,1,1", "more faces than the 3"),
        ("edge-dice", "5", "Die 1 is a d4, which cannot show 5"),
        ("player-strip-dice", "seven", "List the faces"),
    ] {
        let draft = Draft::bundled("hordes").unwrap().with_settings(&[(key.into(), faces.into())]);
        assert!(draft.check().unwrap_err().to_string().contains(fault), "{key}");
    }
}
