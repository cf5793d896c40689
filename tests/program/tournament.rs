//! `foeman tournament`.

use crate::program::support::Foeman;
use foeman_engine::forces::Side;
use foeman_formats::scenario::Draft;
use foeman_formats::tournament::{Contender, GAUNTLET, Pairing};

#[test]
fn every_game_is_won_lost_or_drawn_alike_on_any_number_of_threads() {
    let foeman = Foeman::new();
    let run =
        |more| foeman.json(&format!("tournament greedy envelopment marshal:easy --games 6 {more}"));
    let alone = run("--threads 1");
    assert_eq!(run("--threads 3"), alone);
    for (number, rival) in ["envelopment", "marshal:easy"].into_iter().enumerate() {
        let pairing = &alone["pairings"][number];
        let games: u64 = ["won", "lost", "drawn"].iter().flat_map(|it| pairing[it].as_u64()).sum();
        assert_eq!((pairing["rival"].as_str(), games), (Some(rival), 6));
    }
}

#[test]
fn a_doctrine_wins_less_with_two_thirds_of_its_force() {
    let foeman = Foeman::new();
    let [whole, short] = ["opportunist", "opportunist:two-thirds"].map(|it| {
        let results = foeman.json(&format!("tournament {it} opportunist --games 60"));
        results["pairings"][0]["won"].as_u64().unwrap()
    });
    assert!(whole >= short + 10, "{whole} and {short}");
}

#[test]
fn an_army_at_two_thirds_keeps_its_general_and_leaves_every_third_element_behind() {
    let contenders = ["greedy:two-thirds", "greedy"].map(|it| Contender::read(it).unwrap());
    let pairing = Pairing::new(Draft::bundled("hordes").unwrap(), contenders, 1).unwrap();
    let mut elements = [0, 1].map(|game| {
        let roster = pairing.scenario(game).unwrap().roster;
        assert_eq!(roster.all().filter(|&it| roster[it].commands()).count(), 2);
        [Side::Player, Side::Enemy]
            .map(|side| roster.teams(side).map(|(_, it)| it.elements(it.figures)).sum::<u16>())
    });
    elements.sort();
    assert_eq!(elements, [[7, 13], [10, 9]]);
}

#[test]
fn people_get_a_table_and_the_seed() {
    let text = Foeman::new().text("tournament opportunist envelopment --games 4 --seed 9");
    for wanted in ["95% interval", "opportunist v envelopment", "Seed 9."] {
        assert!(text.contains(wanted), "{text}");
    }
}

#[test]
fn what_cannot_be_played_is_refused_with_the_mend() {
    let foeman = Foeman::new();
    foeman.refuses("tournament marshal", "RIVAL");
    foeman.refuses("tournament marshall greedy", "marshal");
    foeman.refuses("tournament marshal:hrad greedy", "hard");
    foeman.refuses("tournament greedy:rash marshal", "Only the marshal");
    foeman.refuses("tournament marshal greedy --set difficulty=hard", "marshal:hard");
    foeman.refuses("tournament marshal greedy --scenario own-table", "Bare sectors");
    foeman.refuses("tournament marshal greedy --scenario forty-five", "campaign");
}

#[test]
fn one_that_is_carried_on_ends_as_one_that_was_never_stopped() {
    let foeman = Foeman::new();
    let run = |more| foeman.json(&format!("tournament opportunist envelopment {more}"));
    run("--games 7 --resume so-far.json");
    assert_eq!(run("--games 12 --resume so-far.json"), run("--games 12"));
    assert_eq!(run("--games 5 --resume so-far.json"), run("--games 5"));
    assert_eq!(run("--games 12 --seed 2 --resume so-far.json"), run("--games 12 --seed 2"));
}

#[test]
fn games_that_were_kept_are_not_played_again() {
    let foeman = Foeman::new();
    let run = || foeman.json("tournament opportunist envelopment --games 4 --resume so-far.json");
    run();
    let file = foeman.store_file().with_file_name("so-far.json");
    let mut kept: serde_json::Value =
        serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
    for stints in kept["foeman-tournament"].as_object_mut().unwrap().values_mut() {
        let stint = &mut stints[0];
        (stint["score"]["wins"], stint["score"]["draws"]) = (serde_json::json!([0, 0]), 4.into());
    }
    std::fs::write(file, kept.to_string()).unwrap();
    assert_eq!(run()["pairings"][0]["drawn"], 4);
}

#[test]
fn another_kind_of_file_is_not_written_over() {
    let foeman = Foeman::new();
    foeman.write("army.txt", "2 x Spears");
    foeman.refuses("tournament greedy envelopment --resume army.txt", "left alone");
}

#[test]
fn half_of_the_gauntlet_is_new_to_the_marshal_and_all_of_it_can_be_played() {
    let results = Foeman::new().json("tournament opportunist envelopment --gauntlet --games 1");
    let pairings = results["pairings"].as_array().unwrap();
    assert!(pairings.len() >= 24 && pairings.iter().all(|it| it["games"] == 1), "{results}");
    assert!(2 * GAUNTLET.iter().filter(|it| !it.is_familiar).count() >= pairings.len());
}
