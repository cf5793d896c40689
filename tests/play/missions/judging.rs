//! Goals and timetables on the table, as a program sees them. The player moves both sides.

use super::mission;
use crate::play::support::Table;
use foeman_engine::dice::Cup;
use foeman_pages::Format;
use serde_json::{Value, json};

const FORCES: &str = "player.team = [{ name = 'Us', at = 'the Mill' }, { name = 'Carts', role = 'baggage', at = 'the Farm' }]\n\
    enemy.team = [{ name = 'Them', at = 'the Ford' }, { name = 'More', at = 'the Gate' }]";

/// A battle of two rounds, at the start of the player's first turn.
fn begun(forces: &str, goals: &str, settings: &str) -> Table {
    let keys = format!("battle.rounds = 2\n{forces}\ngoal = [{goals}]");
    let table =
        Table::of(&mission(&keys, &format!("doctrine=none & {settings}")), Cup::new(1, false));
    table.tap("ready");
    table
}

impl Table {
    /// Takes the first choice until the battle reaches a round, or is over.
    fn wait_for(&self, round: u64) -> &Table {
        while self.json()["over"] == false && self.json()["round"].as_u64() < Some(round) {
            self.tap(self.json()["prompt"]["choices"][0]["id"].as_str().unwrap());
        }
        self
    }

    fn winner(&self) -> Value {
        self.wait_for(u64::MAX).json()["winner"].clone()
    }

    fn unit(&self, id: &str) -> Value {
        let json = self.json();
        let unit = json["units"].as_array().unwrap().iter().find(|it| it["id"] == id).unwrap();
        json!([unit["status"], unit["place"]])
    }

    fn offers(&self, prefix: &str) -> Vec<String> {
        let game = self.open();
        let ids = game.sitting.choices().into_iter().map(|it| it.id(&game.game));
        ids.filter(|it| it.starts_with(prefix)).collect()
    }
}

#[test]
fn a_win_comes_before_a_draw_and_a_draw_before_points() {
    let holds = |side: &str, worth: &str| {
        let place = if side == "player" { "the Mill" } else { "the Ford" };
        format!("{{ side = '{side}', hold = ['{place}'], worth = {worth} }}")
    };
    for (ours, theirs, winner) in [
        ("'win'", "'draw'", "player"),
        ("9", "'win'", "enemy"),
        ("'win'", "'win'", "draw"),
        ("9", "'draw'", "draw"),
        ("3", "2", "player"),
        ("2", "3", "enemy"),
        ("2", "2", "draw"),
    ] {
        let goals = [holds("player", ours), holds("enemy", theirs)].join(", ");
        assert_eq!(begun(FORCES, &goals, "").winner(), winner, "{goals}");
    }
}

#[test]
fn with_no_goal_met_the_scenario_says_who_wins() {
    for (otherwise, winner) in [("", "draw"), ("battle.otherwise = 'enemy'", "enemy")] {
        let goal = "{ side = 'player', hold = ['the Mill', 'the Gate'] }";
        assert_eq!(begun(&format!("{otherwise}\n{FORCES}"), goal, "").winner(), winner);
    }
}

#[test]
fn a_place_is_held_by_troops_who_have_it_to_themselves() {
    let goal = |terms| format!("{{ side = 'player', hold = ['the Mill', 'the Farm']{terms} }}");
    assert_eq!(begun(FORCES, &goal(""), "").winner(), "draw", "baggage holds nothing");
    assert_eq!(begun(FORCES, &goal(", count = 1"), "").winner(), "player");
    assert_eq!(begun(FORCES, &goal(", count = 1"), "").tap("put:them:mill").winner(), "draw");
}

#[test]
fn a_place_that_is_kept_scores_in_each_round_until_the_other_side_takes_it() {
    let goal =
        "{ side = 'both', hold = ['the Mill'], keeps = true, worth = 2, when = 'each-round' }";
    let table = begun(FORCES, goal, "");
    let points = || [0, 1].map(|goal| table.json()["goals"][goal]["points"].clone());
    table.tap("put:us:farm").wait_for(2);
    assert_eq!(points(), [2, 0]);
    assert_eq!(table.tap("put:them:mill end-turn put:them:ford").winner(), "draw");
    assert_eq!(points(), [2, 2]);
}

#[test]
fn a_win_at_once_ends_the_battle_as_the_team_leaves() {
    let goal = "{ side = 'player', exit = 'the Farm', teams = ['Carts'], when = 'at-once' }";
    let table = begun(FORCES, goal, "");
    assert_eq!(table.offers("exit:"), ["exit:carts"]);
    let json = table.tap("exit:carts").json();
    assert_eq!([&json["winner"], &json["round"]], [&json!("player"), &json!(1)]);
    assert_eq!(table.unit("carts"), json!(["exited", null]));
    assert!(
        json["ending"]["text"].as_str().unwrap().contains("got Carts off at the Farm"),
        "{json}"
    );
}

#[test]
fn a_win_at_once_that_is_met_as_the_battle_begins_ends_it() {
    for on in ["on=table", "on=screen"] {
        let table = begun(FORCES, "{ side = 'player', hold = ['the Mill'], when = 'at-once' }", on);
        assert_eq!(table.json()["winner"], "player", "{on}");
    }
}

#[test]
fn on_the_table_the_report_of_leaving_says_which_exit_will_count() {
    let goals = "{ side = 'player', exit = 'left', worth = 1 }, { side = 'player', exit = 'the Ford', worth = 5 }";
    let table = begun(FORCES, goals, "");
    let says = |label| table.get("play?game=game&unit=us").1.contains(label);
    assert!(says("Left the table by the edge on"));
    table.tap("move:us:ford");
    assert!(says("Left the table at the Ford"));
    assert_eq!(table.tap("exit:us").json()["goals"][1]["points"], 5);
}

#[test]
fn a_team_comes_on_in_its_round_and_at_its_place() {
    let forces =
        FORCES.replace("at = 'the Mill'", "arrives = 2, enters = ['the Mill', 'the Farm']");
    for on in ["on=table", "on=screen"] {
        let table = begun(&forces, "{ side = 'player', save = 'all' }", on);
        assert_eq!((table.unit("us"), table.offers("move:us")), (json!(["to-come", null]), vec![]));
        let mut ways = table.wait_for(2).offers("move:us");
        // On the table, the player's own rules say how far it may go as it comes on.
        ways.truncate(if on == "on=table" { 2 } else { usize::MAX });
        ways.sort();
        assert_eq!(ways, ["move:us:farm", "move:us:mill"]);
        assert!(table.get("play?game=game").1.contains("Us may come on"), "{on}");
        assert_eq!(table.tap("move:us:mill").unit("us"), json!(["on-table", "mill"]));
    }
}

#[test]
fn of_teams_that_come_one_by_one_only_the_first_is_due_in_each_round() {
    let queue = "arrives = { one-by-one = true }";
    let forces = FORCES.replace("at = 'the Mill'", queue).replace("at = 'the Farm'", queue);
    let table = begun(&forces, "{ side = 'player', save = 'all' }", "on=screen");
    let are_due = || ["move:us", "move:carts"].map(|it| !table.offers(it).is_empty());
    assert_eq!(are_due(), [true, false]);
    table.wait_for(2);
    assert_eq!(are_due(), [true, true]);
}

#[test]
fn a_team_is_not_destroyed_while_it_has_a_return_left() {
    let forces =
        FORCES.replace("at = 'the Ford'", "at = 'the Ford', returns = 1, enters = 'the Gate'");
    let table = begun(&forces, "{ side = 'player', destroy = ['Them'], when = 'at-once' }", "");
    assert_eq!(table.tap("destroyed:them").unit("them"), json!(["to-come", null]));
    assert_eq!(table.wait_for(2).tap("end-turn move:them:gate").json()["winner"], Value::Null);
    assert_eq!(table.tap("destroyed:them").json()["winner"], "player");
}

#[test]
fn a_team_is_not_saved_until_it_has_returned() {
    let forces = FORCES.replace("at = 'the Mill'", "at = 'the Mill', returns = 2");
    let table = begun(&forces, "{ side = 'player', save = ['Us'] }", "");
    assert_eq!(table.tap("destroyed:us").json()["goals"][0]["met"], false);
    assert_eq!(table.wait_for(2).json()["goals"][0]["met"], true);
}

#[test]
fn a_side_left_alone_holds_every_place_and_brings_all_its_teams_off() {
    for goal in ["hold = ['the Ford', 'the Gate']", "exit = 'far'"] {
        let table = begun(FORCES, &format!("{{ side = 'player', {goal} }}"), "");
        assert_eq!(table.tap("destroyed:them destroyed:more").json()["winner"], "player", "{goal}");
    }
    let table = begun(FORCES, "{ side = 'enemy', destroy = ['Carts'] }", "");
    assert_eq!(
        table.tap("destroyed:carts destroyed:them destroyed:more").json()["winner"],
        "enemy"
    );
}

#[test]
fn an_ending_does_not_tell_of_a_goal_that_was_only_taken_as_met() {
    let goal = "{ side = 'player', exit = 'the Gate', teams = ['Carts'] }";
    for (settings, taps, cause) in [
        ("", "destroyed:them destroyed:more", "no team left"),
        ("rulebook=gridded", "destroyed:them", "reached its break point"),
    ] {
        let json = begun(FORCES, goal, settings).tap(taps).json();
        assert!(json["ending"]["text"].as_str().unwrap().contains(cause), "{}", json["ending"]);
        assert_eq!([&json["winner"], &json["goals"][0]["met"]], [&json!("player"), &json!(true)]);
    }
}

#[test]
fn a_secret_goal_is_told_only_at_the_end() {
    let goals = "{ side = 'player', save = ['Carts'], worth = 1 }, { side = 'enemy', save = ['More'], secret = true }";
    let table = begun(FORCES, goals, "doctrine=greedy");
    let told = || {
        [table.everything_shown().concat(), table.report(Format::Markdown)]
            .map(|it| it.contains("More alive"))
    };
    while table.offers("play-on").is_empty() {
        assert_eq!(told(), [false, false]);
        table.tap(&table.offers("")[0]);
    }
    assert_eq!(told(), [false, false]);
    assert_eq!(table.winner(), "enemy");
    assert_eq!(told(), [true, true]);
}

#[test]
fn changing_sides_changes_the_winner() {
    let goal = "{ side = 'player', hold = ['the Mill'] }";
    let table = begun(FORCES, goal, "side=enemy");
    assert_eq!(table.json()["units"][0]["name"], "Them");
    assert_eq!((table.unit("us"), table.winner()), (json!(["on-table", "mill"]), json!("enemy")));
}

#[test]
fn the_set_up_says_that_the_envelopment_ignores_goals() {
    let keys = format!("{FORCES}\ngoal = [{{ side = 'both', hold = ['the Farm'] }}]");
    for (doctrine, is_said) in [("envelopment", true), ("greedy", false)] {
        let table = Table::of(&mission(&keys, &format!("doctrine={doctrine}")), Cup::new(1, false));
        assert_eq!(table.get("play?game=game").1.contains("ignores the goals"), is_said);
    }
}
