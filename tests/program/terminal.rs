//! `foeman play`.

use crate::program::support::Foeman;
use serde_json::Value;
use std::process::Output;

fn started(on: &str) -> Foeman {
    let foeman = Foeman::new();
    foeman.json(&format!("new fire-team --name g --seed 1 --on {on}"));
    foeman
}

fn play(foeman: &Foeman, words: &str, typed: &str) -> Output {
    foeman.write("typed", typed);
    let input = std::fs::File::open(foeman.0.path().join("typed")).unwrap();
    foeman.command(words).stdin(input).output().unwrap()
}

fn screens(foeman: &Foeman, typed: &str) -> String {
    let output = play(foeman, "play g", typed);
    assert!(output.status.success());
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn a_whole_battle_is_played_by_numbers_alone() {
    let foeman = started("screen");
    let text = screens(&foeman, &format!("ready\n{}", "1\n2\n".repeat(400)));
    assert!(text.contains("The enemy’s plan"), "{text}");
    assert_eq!(foeman.json("show g")["over"], true);
}

#[test]
fn a_team_is_picked_and_then_its_action_and_every_answer_is_saved() {
    let foeman = started("screen");
    let text =
        screens(&foeman, "ready\n1\n\nmove:bravo:orchard\nundo\nredo\nwhy\nquit\nend-turn\n");
    for wanted in ["Alpha: Move to Long Wall. Cover", "Bravo moves to the Orchard.", "Q2 Moving"] {
        assert!(text.contains(wanted), "{wanted}: {text}");
    }
    assert_eq!(foeman.json("show g")["step"], 2);
}

#[test]
fn each_line_of_the_journal_is_printed_once_even_if_its_step_waits_for_dice() {
    let foeman = started("screen");
    let journal =
        |view: Value| serde_json::from_value::<Vec<String>>(view["journal"].clone()).unwrap();
    foeman.text("answer g dice:own");
    let before = journal(foeman.json("show g")).len();
    let text = screens(&foeman, &format!("ready\nend-turn\n{}", "1\n".repeat(12)));
    let journal = journal(foeman.json("show g"));
    let printed = text.lines().map(str::trim).filter(|line| journal.iter().any(|it| it == line));
    assert!((before + 6..50).contains(&journal.len()), "{journal:?}");
    assert_eq!(printed.collect::<Vec<_>>(), journal[before.saturating_sub(6)..]);
}

#[test]
fn a_slip_is_named_and_play_goes_on() {
    let foeman = started("table");
    let text = screens(&foeman, "99\nreddy\nundo\nready\n");
    for wanted in
        ["Type a number from 1 to 5", "Did you mean “ready”?", "nothing to undo", "Your turn"]
    {
        assert!(text.contains(wanted), "{wanted}: {text}");
    }
}

#[test]
fn a_program_gets_one_view_and_is_stopped_at_a_bad_answer() {
    let foeman = started("screen");
    let view: Value =
        serde_json::from_slice(&play(&foeman, "play g --json", "ready\n").stdout).unwrap();
    assert_eq!(view, foeman.json("show g"));
    for bad in ["nonsense", "99"] {
        let refused = play(&foeman, "play g --json", &format!("{bad}\nend-turn\n"));
        assert_eq!((refused.status.code(), foeman.json("show g")), (Some(2), view.clone()));
    }
}
