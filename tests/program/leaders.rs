//! Leaders from the command line: their fields in a view, and keeping them.

use crate::program::support::Foeman;
use serde_json::{Value, json};

fn ratings(view: &Value) -> Vec<&Value> {
    view["leaders"].as_array().unwrap().iter().map(|leader| &leader["rating"]).collect()
}

#[test]
fn a_test_carries_its_number_and_its_odds() {
    let view = Foeman::new().json("new rota --seed 1 --set ratings=average");
    let choices = view["prompt"]["choices"].as_array().unwrap();
    let test = choices.iter().find(|it| it["id"] == "test-irregulars").unwrap();
    assert_eq!(
        (&test["kind"], &test["needs"], &test["odds"]),
        (&json!("test"), &json!(8), &json!({ "succeeds": "13/18", "fails": "5/18" }))
    );
    let waiting = view["leaders"].as_array().unwrap().iter().filter(|it| it["active"] == false);
    let turns: Vec<_> = waiting.map(|it| it["next"].as_u64().unwrap()).collect();
    assert_eq!(turns.len(), 5);
    assert!(turns.iter().all(|turn| (view["turn"].as_u64().unwrap()..=5).contains(turn)));
}

#[test]
fn the_programs_leaders_are_secret_until_revealed_and_cannot_be_kept_before() {
    let foeman = Foeman::new();
    foeman.json("new rota --name g --seed 1 --enemy greedy");
    let view = foeman.json("answer g ready");
    let enemy = &view["leaders"].as_array().unwrap()[3..];
    assert!(enemy.iter().all(|it| it["rating"].is_null() && it["next"].is_null()));
    assert!(ratings(&foeman.json("show g --reveal")).iter().all(|it| it.is_string()));
    assert_eq!(ratings(&foeman.json("library --leaders-of g")).len(), 3);
    foeman.json("answer g end:draw");
    assert_eq!(ratings(&foeman.json("library --leaders-of g")).len(), 6);
}

#[test]
fn kept_leaders_have_their_ratings_in_the_next_battle() {
    let foeman = Foeman::new();
    let first = foeman.json("new rota --name first --seed 3");
    let fresh = foeman.json("new rota --name fresh --seed 4");
    assert_ne!(ratings(&first), ratings(&fresh));
    foeman.json("library --leaders-of first");
    assert_eq!(ratings(&foeman.json("new rota --name next --seed 4")), ratings(&first));
    let thrown = foeman.json("new rota --name thrown --seed 4 --set ratings=dice");
    assert_eq!(ratings(&thrown), ratings(&fresh));
}

#[test]
fn a_leader_is_kept_once_under_his_name_and_can_be_forgotten() {
    let foeman = Foeman::new();
    foeman.json("library --leader Ney(good)");
    let kept = foeman.json("library --leader NEY(poor)");
    assert_eq!(kept["leaders"], json!([{ "name": "Ney", "rating": "poor" }]));
    foeman.refuses("library --leader Soult(poor) --leader Davout", "Put his rating in brackets");
    assert_eq!(foeman.json("library --forget ney")["leaders"], json!([]));
}

#[test]
fn a_battle_with_nobody_to_play_the_enemy_is_not_simulated() {
    Foeman::new().refuses(
        "simulate fire-team --games 1 --set doctrine=none",
        "only if the enemy has a doctrine",
    );
}
