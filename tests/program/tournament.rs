//! `foeman tournament`.

use crate::program::support::Foeman;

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
