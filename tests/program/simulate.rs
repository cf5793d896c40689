//! `foeman simulate`.

use crate::program::support::Foeman;

#[test]
fn one_seed_gives_the_same_results_on_any_number_of_threads() {
    let foeman = Foeman::new();
    let run = |more| foeman.json(&format!("simulate fire-team --games 777 {more}"));
    let alone = run("--seed 5 --threads 1");
    assert_eq!(run("--seed 5 --threads 2"), alone);
    assert_eq!(run("--seed 5 --threads 7"), alone);
    assert_ne!(run("--seed 6")["actions"], alone["actions"]);
}

#[test]
fn the_wins_add_up_to_the_games_and_each_rate_lies_in_its_interval() {
    let found = Foeman::new().json("simulate fire-team --games 60 --player greedy --set fog=true");
    let verdicts = ["player", "enemy", "draw"];
    assert_eq!(verdicts.map(|it| found["wins"][it].as_u64().unwrap()).iter().sum::<u64>(), 60);
    for verdict in verdicts {
        let [low, rate, high] =
            ["low", "rate", "high"].map(|it| found["rates"][verdict][it].as_f64().unwrap());
        assert!(low <= rate + 1e-9 && rate <= high + 1e-9 && low < high, "{found}");
    }
}

#[test]
fn a_run_with_no_seed_says_which_it_used() {
    let foeman = Foeman::new();
    let first = foeman.json("simulate fire-team --games 20");
    assert_eq!(
        foeman.json(&format!("simulate fire-team --games 20 --seed {}", first["seed"])),
        first
    );
}

#[test]
fn people_are_told_the_finding_the_length_and_the_losses() {
    let text = Foeman::new().text("simulate fire-team --games 500 --seed 1 --set extra=4");
    for wanted in
        ["The enemy nearly always wins", "95% interval", "rounds on average", "of its strength"]
    {
        assert!(text.contains(wanted), "{text}");
    }
}

#[test]
fn what_cannot_be_simulated_is_refused_with_the_reason() {
    let foeman = Foeman::new();
    foeman.refuses("simulate own-table --games 5", "Bare sectors");
    foeman.refuses("simulate fire-team --games 0", "--games");
    foeman.refuses("simulate fire-team --threads 0", "--threads");
    foeman.refuses("simulate fire-team --player genius", "greedy");
    foeman.refuses("simulate fire-team --set rounds=0", "from 1 to 999");
}
