//! Entering a mission through the pages, with no script.

use crate::play::browser::Browser;
use crate::play::support::Table;
use foeman_formats::library::Library;
use foeman_formats::workshop::{Document, GoalEdit};
use pollster::block_on;
use serde_json::{Value, json};

/// At the mission of a new scenario, with its teams typed.
fn editor() -> Browser {
    let mut browser = Browser::at(Table::default(), "");
    browser.tap("Enter a scenario");
    browser.fill("player-teams", "2x Line (musketeers)\r\nWagon (baggage)");
    browser.fill("enemy-teams", "3x Raiders").fill("rounds", "9").tap("Save");
    browser
}

impl Browser {
    /// The scenario that is being edited, as it is kept.
    fn file(&self) -> Value {
        let library = block_on(Library::open(&self.table.0)).unwrap();
        let file = Document::read(library.scenario("my-table").unwrap()).unwrap();
        json!({
            "rounds": file.get("battle", "rounds"),
            "enemy": file.entries("enemy", "team"),
            "goals": file.entries("", "goal"),
            "places": file.entries("table", "place"),
        })
    }

    /// What the script sends at the end of a drag.
    fn drop_marker(&mut self, marker: &str, [across, away]: [&str; 2]) -> &mut Browser {
        let (address, seen) = (self.address().to_owned(), self.value("seen"));
        let fields = [
            ("act", "drop"),
            ("thing", marker),
            ("across", across),
            ("away", away),
            ("seen", &seen),
        ];
        let (status, next) = self.table.post(&address, &fields);
        assert_eq!(status, 303, "{next}");
        self.go(&next)
    }
}

#[test]
fn a_goal_is_picked_as_a_sentence_and_then_played_for() {
    let mut browser = editor();
    browser.tap("+ Get teams off").tap("Wagon").fill("when", "at-once").tap("Save");
    assert!(browser.page.contains("Get Wagon off by the far edge, to win at once."));
    browser.drop_marker("goal-0-0", ["2", "60"]).tap("Done").tap("Play it");
    browser.fill("name", "game").tap("Start the battle");
    let goal = &browser.table.json()["goals"][0];
    assert_eq!(goal["text"], "Get Wagon off by the edge on your left, to win at once.");
}

#[test]
fn a_timetable_is_given_to_one_team_and_copied_to_the_rest() {
    let mut browser = editor();
    browser.go("draw?id=my-table&tab=mission&thing=start-enemy-1").fill("round", "3").tap("Save");
    browser.fill("needs", "4").tap("Only one such team").tap("Left edge").tap("The same for all");
    let arrives = json!({ "from": 3, "on": 4, "one-by-one": true });
    let file = browser.file();
    let teams = [0, 1, 2].map(|it| ["arrives", "enters"].map(|key| &file["enemy"][it][key]));
    assert_eq!(teams, [[&Value::Null; 2], [&arrives, &json!("left")], [&arrives, &json!("left")]]);
}

#[test]
fn a_marker_dropped_on_open_ground_makes_a_place_which_goes_when_it_is_moved_off() {
    let mut browser = editor();
    browser.tap("Terrain").tap("Wood").tap("Put it down").tap("Mission");
    let places = |browser: &Browser| browser.file()["places"].as_array().unwrap().len();
    browser.drop_marker("start-enemy-0", ["20", "90"]);
    assert_eq!((&browser.file()["enemy"][0]["at"], places(&browser)), (&json!("Point 1"), 2));
    let wood = browser.file()["places"][0].clone();
    let at = [0, 1].map(|it| wood["at"][it].to_string());
    browser.drop_marker("start-enemy-0", [&at[0], &at[1]]);
    assert_eq!((&browser.file()["enemy"][0]["at"], places(&browser)), (&wood["name"], 1));
    assert_eq!(places(browser.tap("Undo")), 2);
    assert!(!browser.tap("Done").page.contains("has no effect"));
}

#[test]
fn goals_follow_a_team_that_is_renamed_and_keep_one_that_they_need() {
    let mut browser = editor();
    browser.tap("+ Keep teams alive").tap("Wagon").tap("Put it down");
    browser.fill("player-teams", "2x Line (musketeers)\r\nGold (baggage)").tap("Save");
    assert_eq!(browser.file()["goals"][0]["save"], json!(["Gold"]));
    browser.fill("player-teams", "Scouts\r\n2x Line (musketeers)\r\nCart (baggage)").tap("Save");
    assert_eq!(browser.file()["goals"][0]["save"], json!(["Cart"]));
    let before = browser.file();
    browser.fill("player-teams", "Line").tap("Save");
    assert!(browser.alerts()[0].contains("A goal needs “Cart”"), "{:?}", browser.alerts());
    assert_eq!((browser.file(), browser.value("player-teams")), (before, "Line".into()));
}

#[test]
fn a_battle_is_not_cut_short_of_an_arrival() {
    let mut browser = editor();
    browser.go("draw?id=my-table&tab=mission&thing=start-player-0").fill("round", "8").tap("Save");
    browser.tap("Put it down").fill("rounds", "5").tap("Save");
    assert!(browser.alerts()[0].contains("arrives in round 8"), "{:?}", browser.alerts());
    assert_eq!(browser.file()["rounds"], 9);
}

#[test]
fn a_table_that_is_sized_in_feet_is_edited_in_inches() {
    let mut browser = editor();
    browser.tap("Terrain").fill("size", "6 x 4 ft").tap("Resize").tap("Hill");
    assert_eq!([browser.value("across"), browser.value("away")], ["36", "24"]);
    browser.fill("across", "12").tap("Save");
    assert_eq!(browser.file()["places"][0]["at"][0], 30);
}

#[test]
fn a_change_to_one_goal_keeps_the_rest_of_a_file_as_it_was() {
    let text = "title = 'T'\nplayer.team = [{ name = 'A' }, { name = 'B' }]\n\
        [enemy]\nforce = 'mirror'\nteam = [{ name = 'X' }]\n\
        [table]\nfill = true\nplace = [{ name = 'Point 213', at = [60, 60] }]\n\
        [[goal]]\nside = 'player'\ndestroy = ['Enemy A', 'Enemy B']\ncount = 1\n";
    let mut file = Document::read(text).unwrap();
    file.change_goal(0, GoalEdit::Secret(true)).unwrap();
    let goal =
        json!({ "side": "player", "destroy": ["Enemy A", "Enemy B"], "count": 1, "secret": true });
    assert_eq!((file.entries("", "goal"), file.entries("table", "place").len()), (vec![goal], 1));
}

#[test]
fn a_marker_past_the_end_of_its_list_is_added_to_it() {
    let mut browser = editor();
    browser.tap("+ Hold places").drop_marker(&format!("goal-0-{}", usize::MAX), ["10", "10"]);
    assert_eq!(browser.file()["goals"][0]["hold"], json!(["A5", "A1"]));
}
