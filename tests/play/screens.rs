//! What the play screen must say, and the ways back to it.

use super::browser::Browser;
use super::support::Table;
use foeman_engine::dice::Cup;
use foeman_formats::campaign::CampaignDraft;
use foeman_formats::save;
use foeman_formats::scenario::Draft;
use pollster::block_on;

fn battle(id: &str, seed: u64, settings: &[(&str, &str)]) -> Table {
    let settings: Vec<_> = settings.iter().map(|&(key, it)| (key.into(), it.into())).collect();
    let draft = Draft::bundled(id).unwrap().seeded(seed).with_settings(&settings);
    Table::of(&draft.check().unwrap(), Cup::new(seed, false))
}

fn screen(table: &Table, query: &str) -> String {
    table.get(&format!("play?game=game{query}")).1
}

/// The ids of the choices that begin in some way.
fn offered(table: &Table, start: &str) -> Vec<String> {
    let view = table.json();
    let ids = view["prompt"]["choices"].as_array().unwrap().iter().map(|it| &it["id"]);
    ids.filter_map(|it| it.as_str()).filter(|id| id.starts_with(start)).map(String::from).collect()
}

fn play_until(table: &Table, start: &str) -> String {
    loop {
        match offered(table, start).into_iter().next() {
            Some(id) => return id,
            None => table.tap(&offered(table, "")[0]),
        };
    }
}

#[test]
fn a_script_is_sent_only_the_parts_that_it_lacks_and_in_answer_to_its_tap() {
    let table = battle("fire-team", 1, &[]);
    let whole = screen(&table, "");
    let prints: Vec<&str> =
        whole.split("data-part=\"").skip(1).filter_map(|it| it.split('"').next()).collect();
    let again = screen(&table, &format!("&has={}", prints.join(".")));
    assert_eq!(again.matches("data-kept").count(), prints.len());
    assert!(!again.contains("data-part") && !again.contains("<head>"));

    let tap = [("revision", "0"), ("choice", "ready"), ("has", &prints.join("."))];
    let (status, next) = table.post("play?game=game", &tap);
    assert_eq!(status, 200);
    assert!(next.contains("Your turn") && !next.contains("class=\"tree\""));
    assert!(table.post("play?game=game", &tap).1.contains("not counted twice"));
    assert!(screen(&table, "&has=nonsense..").contains("class=\"tree\""));
}

#[test]
fn the_places_that_score_are_marked_on_the_table_too() {
    let table = battle("fire-team", 1, &[]);
    let scenario = table.open().game;
    let scoring = scenario.ground.places().filter(|&it| scenario.is_by_objective(it)).count();
    assert!(scoring > 1 && !scenario.is_on_screen());
    assert_eq!(screen(&table, "").matches("class=\"zone\"").count(), scoring);
}

#[test]
fn the_set_up_says_who_commands_what_and_which_miniatures_to_fetch() {
    let page = screen(&battle("pitched-battle", 465_870_923, &[]), "");
    let labienus = page.split_once("<strong>Labienus</strong>").unwrap().1;
    assert!(labienus.split_once("</li>").unwrap().0.contains("Tenth Legion I"));
    assert!(screen(&battle("fire-team", 1, &[]), "").contains(" figures, regular rifles"));
}

#[test]
fn a_body_that_can_test_no_more_is_not_told_to() {
    let table = battle("pitched-battle", 465_870_923, &[("difficulty", "easy")]);
    let test = play_until(&table, "test:");
    let unit = format!("&unit={}", test.trim_start_matches("test:"));
    assert!(screen(&table, &unit).contains("test it first"));
    table.tap("dice:own").tap(&test).tap("6 5");
    assert!(screen(&table, "").contains("<strong>Failed</strong>"));
    let page = screen(&table, &unit);
    assert!(!page.contains("test it first") && page.contains("It can move no more"));
}

#[test]
fn a_move_is_told_though_the_next_of_its_group_is_selected_at_once() {
    let table = battle("pitched-battle", 465_870_923, &[("on", "screen"), ("difficulty", "easy")]);
    play_until(&table, "test:");
    for _ in 0..60 {
        let [moves, tests] = ["move:", "test:"].map(|it| offered(&table, it));
        table.tap(moves.first().or(tests.last()).unwrap_or(&offered(&table, "")[0]));
        let page = screen(&table, "");
        if !moves.is_empty() && page.contains("id=\"selection\"") {
            assert!(page.split_once("class=\"latest\"").unwrap().1.contains("class=\"deeds"));
            return;
        }
    }
    panic!("no group moved");
}

#[test]
fn a_lost_element_names_its_side() {
    let table = battle("hordes", 1, &[("rulebook", "quick"), ("difficulty", "easy")]);
    let shot = play_until(&table, "fire:");
    let [_, unit, target, _] = shot.split(':').collect::<Vec<_>>()[..] else { panic!("{shot}") };
    let page = screen(&table, &format!("&unit={unit}&target={target}"));
    assert!(page.contains(":casualties\">The enemy loses an element<"));
    assert!(page.contains(&format!(":{unit}\">You lose an element<")));
    play_until(&table, "result:");
    assert!(screen(&table, "").contains(":casualties\">You lose an element<"));
}

#[test]
fn a_game_that_is_taken_up_again_has_its_orders_targets() {
    let draft = CampaignDraft::bundled("own-board").unwrap();
    let campaign =
        draft.with_settings(&[("policy".into(), "indirect-action".into())]).check().unwrap();
    let table = Table::of(&campaign, Cup::new(2, false));
    table.tap("met:yes continue");
    if !offered(&table, "end-turn").is_empty() {
        table.tap("end-turn");
    }
    assert_eq!(table.get("resume?game=game").1.matches("<li>Target ").count(), 8);
}

#[test]
fn a_deleted_game_says_so() {
    let table = battle("fire-team", 1, &[]);
    block_on(save::copy(&table.0, "game", Some("not (deleted)"), None, 0)).unwrap();
    block_on(save::delete(&table.0, "game")).unwrap();
    for page in ["play", "resume"] {
        let says_so = |name| table.get(&format!("{page}?game={name}")).1.contains("is deleted");
        assert_eq!(["game+(deleted)", "not+(deleted)"].map(says_so), [true, false]);
    }
}

#[test]
fn balance_and_a_new_dice_table_lead_back_to_where_the_player_was() {
    let mut browser = Browser::at(battle("fire-team", 1, &[]), "play?game=game&panel=oracle");
    browser.tap("Add a dice table").fill("text", "Sky (d6)\n1-6 Rain").tap("Keep this table");
    assert_eq!(browser.address(), "play?game=game&panel=oracle");
    browser.fill("modifier", "12").tap("Sky");
    assert!(browser.alerts()[0].contains("from -9 to 9"));
    browser.fill("typed", "d6").fill("modifier", "9").tap("Throw");
    assert!(browser.page.contains("d6+9"));

    browser.go("new?scenario=skirmish").fill("rounds", "2").tap("Is it fair?");
    assert_eq!(browser.tap("Back to setting it up").value("rounds"), "2");
}
