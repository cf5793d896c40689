//! Whatever a game says of a unit agrees with its name, and each die that it shows has a label.

use crate::play::mixes::{MIXES, Mix};
use crate::play::support::{RandomPlayer, Table};
use crate::soak::sample_or_all;
use foeman_engine::battle::{PlayerView, Scenario};
use foeman_engine::dice::Cup;
use foeman_pages::Format;
use serde_json::Value;
use std::collections::BTreeSet;

const PLURAL: &str = "Lads";

fn make_plural(value: &mut Value) {
    if let Some(Value::String(name)) = value.get_mut("name") {
        *name = format!("{} {PLURAL}", name.split(' ').collect::<String>().replace(['(', ','], ""));
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_plural),
        Value::Object(fields) => fields.values_mut().for_each(make_plural),
        _ => {}
    }
}

/// Every prompt, button and line of the journal in a random game, and its report.
fn all_that_is_said(mix: &Mix, seed: u64) -> BTreeSet<String> {
    let mut scenario = serde_json::to_value(mix.scenario()).unwrap();
    make_plural(&mut scenario["roster"]);
    let scenario: Scenario = serde_json::from_value(scenario).unwrap();
    let table = Table::of(&scenario, Cup::new(seed, mix.own_dice));
    let (mut player, mut said) = (RandomPlayer::new(seed), BTreeSet::new());
    for step in 0..sample_or_all(20, 120) {
        let game = table.open();
        let view = PlayerView::of(&game.game, &game.sitting);
        said.extend(view.script().lines().map(String::from));
        let extras = view.extras.iter().filter(|_| step % 10 == 0);
        said.extend(view.choices.iter().chain(extras).map(|it| view.offer(it).label));
        if game.sitting.waiting().is_none() {
            break;
        }
        table.tap(&player.choose(&game));
    }
    said.extend(table.open().whole_journal().map(|it| it.sentence(&scenario)));
    said.extend(table.report(Format::Markdown).lines().map(String::from));
    said
}

fn is_for_one_thing(sentence: &str) -> bool {
    sentence.match_indices(PLURAL).any(|(at, _)| {
        let (before, after) = (&sentence[..at], &sentence[at + PLURAL.len()..]);
        // There the subject is the leader.
        if before.rsplit(' ').skip(2).take(2).eq(["of", "leader"]) {
            return false;
        }
        let next = after.strip_prefix(' ').and_then(|it| it.split([' ', ',', '.']).next());
        let asks = before.rsplit(' ').nth(2).is_some_and(|it| ["Does", "is"].contains(&it));
        let is_a_verb = |word: &str| {
            word.ends_with('s')
                && word.starts_with(char::is_lowercase)
                && !["as", "themselves"].contains(&word)
                && !word.ends_with("ss")
        };
        asks || next.is_some_and(|it| is_a_verb(it) || it == "itself")
            || [", which is", ", which takes", ", which loses", "’s"]
                .iter()
                .any(|it| after.starts_with(it))
    })
}

#[test]
fn no_verb_for_one_thing_follows_a_plural_name() {
    let mixes = MIXES.iter().step_by(sample_or_all(4, 1));
    let said: BTreeSet<String> = mixes.flat_map(|mix| all_that_is_said(mix, 3)).collect();
    assert!(said.iter().any(|it| it.contains(&format!("{PLURAL} fire on"))));
    assert!(is_for_one_thing(&format!("Old {PLURAL} fires on Bravo")));
    let slips: Vec<_> = said.iter().filter(|it| is_for_one_thing(it)).take(40).collect();
    assert!(slips.is_empty(), "{slips:#?}");
}

#[test]
fn dice_for_different_things_are_told_apart() {
    let said_in = |name| all_that_is_said(MIXES.iter().find(|it| it.name == name).unwrap(), 3);
    let has = |name, parts: [&str; 2]| {
        let said = said_in(name);
        assert!(
            said.iter().any(|it| parts.iter().all(|part| it.contains(part))),
            "{name}: {said:#?}"
        );
    };
    has("one-page", ["(to hit: ", "; to save: "]);
    has("rota", ["is rated", "(d10: "]);
}
