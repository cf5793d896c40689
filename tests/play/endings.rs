//! Every ending leads with why the game was won or lost, and who scored what.

use crate::play::mixes::{MIXES, scenario};
use crate::play::support::Table;
use crate::soak::sample_or_all;
use foeman_engine::battle::{Commander, Reckoning};
use foeman_engine::dice::Cup;
use foeman_engine::forces::Side;
use foeman_engine::play::{Game, play_fast};
use foeman_engine::simulation::Simulation;
use foeman_formats::library::Library;
use foeman_formats::written::{Checked, Written};

/// Takes the first choice each time, which is to do nothing.
fn stand_still(table: &Table) -> &Table {
    while let Some(id) = table.json()["prompt"]["choices"][0]["id"].as_str() {
        table.tap(id);
    }
    table
}

/// The ending's text, once it is seen to follow the page's heading, line for line.
fn leading_text(table: &Table) -> String {
    let text = table.json()["ending"]["text"].as_str().unwrap().to_owned();
    let (heading, rest) = text.split_once(". ").unwrap();
    let page = table.get("play?game=game").1;
    let after_heading = page.split_once(&format!("{heading}</h1>")).unwrap().1;
    let lead = after_heading.split_once("<figure").unwrap().0;
    rest.lines().for_each(|line| assert!(lead.contains(line), "“{line}” in {lead}"));
    text
}

/// What the report says before its first section.
fn report_opening(table: &Table) -> String {
    table.get("report?game=game").1.split_once("The forces").map(|it| it.0.to_owned()).unwrap()
}

#[test]
fn the_guided_skirmish_says_who_scored_what_before_its_advice() {
    let mut skirmish = scenario("skirmish", &[("on", "screen")]);
    skirmish.guided = true;
    let table = Table::of(&skirmish, Cup::new(1, false));
    let text = leading_text(stand_still(&table));
    let why = "The enemy won. Time ran out, and the enemy scored more for the objective, by ";
    assert!(text.starts_with(why) && text.contains("\nThe enemy scored "), "{text}");
    let page = table.get("play?game=game").1;
    assert!(page.find("class=\"reckoning\"").unwrap() < page.find("class=\"coach").unwrap());
    let opening = report_opening(&table);
    assert!(
        opening.contains("Defeat. Time ran out") && opening.contains("We scored "),
        "{opening}"
    );
}

#[test]
fn a_battle_of_any_kind_that_is_called_says_how_it_stood() {
    for mix in MIXES.iter().filter(|mix| mix.settings.is_empty() && mix.name != "rota") {
        let table = Table::new(mix, 1);
        let text = leading_text(table.tap("end:enemy"));
        assert!(
            text.contains("You ended the battle.") && text.contains("Neither side lost anything"),
            "{text}"
        );
        assert!(report_opening(&table).contains("Neither side lost anything"), "{}", mix.name);
    }
}

#[test]
fn a_campaign_says_what_was_held_and_what_was_needed() {
    let library = Library::default();
    let file = Written::read("monmouth", library.scenario("monmouth").unwrap().as_bytes());
    let Ok(Checked::Campaign(war)) = file.check(1, &library, &[]) else { panic!("it is one") };
    let table = Table::of(&*war, Cup::new(1, false));
    let text = leading_text(stand_still(&table));
    assert!(
        text.contains("of the towns that count")
            && text.contains("You lost 2 major battles, and won none"),
        "{text}"
    );
    assert!(report_opening(&table).contains("of the towns that count"));
}

#[test]
fn the_teams_scores_add_up_to_the_score_that_decided_it() {
    struct Nobody;
    impl<G: Game> foeman_engine::play::Onlooker<G> for Nobody {
        fn see(&mut self, _: &G::Event) {}
    }
    let duel = scenario("duel", &[("on", "screen"), ("doctrine", "greedy")]);
    let simulation = Simulation::new(duel, Commander::Opportunist, 1).unwrap();
    let duel = simulation.scenario();
    for seed in 0..sample_or_all(40, 2000) {
        let state = play_fast(duel, duel.start(), seed, &mut Nobody);
        let reckoning = Reckoning::of(duel, &state).unwrap();
        for side in [Side::Player, Side::Enemy] {
            assert_eq!(
                reckoning.score(side),
                state.world.field.picture(duel).score(side),
                "seed {seed}"
            );
        }
    }
}
