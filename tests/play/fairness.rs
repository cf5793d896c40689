//! A race for the middle of the table is an even one.

use crate::soak::sample_or_all;
use foeman_engine::battle::{Reply, Verdict};
use foeman_engine::dice::Cup;
use foeman_engine::forces::Side;
use foeman_engine::play::{Record, Sitting, Tap};
use foeman_engine::simulation::Simulation;
use foeman_formats::scenario::Draft;

fn draft(id: &str, settings: &[(&str, &str)]) -> Draft {
    let settings = [("on", "screen")].iter().chain(settings);
    let settings: Vec<_> = settings.map(|&(key, it)| (key.into(), it.into())).collect();
    Draft::bundled(id).unwrap().with_settings(&settings)
}

#[test]
fn nobody_starts_in_scoring_ground_or_is_offered_a_start_there() {
    let races = [
        (draft("duel", &[("difficulty", "easy")]), 6),
        (draft("duel", &[("doctrine", "greedy")]), 30),
        (draft("duel", &[("doctrine", "envelopment")]), 30),
        (draft("duel", &[("doctrine", "opportunist"), ("size", "6 x 4 ft")]), 10),
        (draft("fire-team", &[("doctrine", "greedy"), ("ground", "thrown")]), 30),
        (draft("fire-team", &[("doctrine", "greedy")]), 1),
    ];
    for (draft, seeds) in races {
        for seed in 1..=seeds * sample_or_all(1, 30) {
            let scenario = draft.clone().seeded(seed).check().unwrap();
            let first = Record::first(&scenario, Cup::new(seed, false));
            let sitting = Sitting::resume(&scenario, first.checkpoint);
            let scores = [Side::Player, Side::Enemy]
                .map(|it| sitting.state().world.field.picture(&scenario).score(it));
            assert_eq!(scores, [0, 0], "{} with seed {seed}", scenario.title);
            let would_score = |tap: &Tap<_>| matches!(*tap, Tap::Reply(Reply::SetUp { place, .. }) if scenario.is_by_objective(place));
            assert!(
                !sitting.choices().iter().any(would_score),
                "{} with seed {seed}",
                scenario.title
            );
        }
    }
}

#[test]
fn an_objective_keeps_its_sector_though_a_thrown_place_has_its_name() {
    let scenario = draft("fire-team", &[("ground", "thrown")]).seeded(478).check().unwrap();
    let ground = &scenario.ground;
    let namesake = ground.places().find(|&it| ground[it].name == "Mill Bridge").unwrap();
    assert_eq!([namesake, scenario.objective.unwrap()].map(|it| ground.sector(it).row()), [2, 1]);
}

#[test]
fn the_dice_say_who_moves_first_in_a_duel_unless_the_player_does() {
    let players = |settings| {
        let is_first = |&seed: &u64| {
            draft("duel", settings).seeded(seed).check().unwrap().first == Side::Player
        };
        (0..40).filter(is_first).count()
    };
    assert!((12..=28).contains(&players(&[])));
    assert_eq!(players(&[("first", "player")]), 40);
}

/// The player's percentage of the duels that somebody won, with one doctrine on both sides.
fn players_share(settings: &[(&str, &str)], games: u64) -> u64 {
    let draft = draft("duel", settings);
    let simulation =
        Simulation::even(draft.clone().check().unwrap(), 1).unwrap().on(draft.tables());
    let mut tally = simulation.blank();
    simulation.play(0..games, &mut tally);
    let [ours, theirs] = [Verdict::Player, Verdict::Enemy].map(|it| tally.wins(it));
    ours * 100 / (ours + theirs)
}

#[test]
fn in_a_duel_each_seat_wins_about_half() {
    let share = players_share(&[("doctrine", "greedy")], sample_or_all(300, 10_000));
    assert!((45..55).contains(&share), "{share}% with greedy");
    // The marshal is too slow for a sample that would show anything.
    let others = [(("doctrine", "envelopment"), 4_000), (("difficulty", "easy"), 1_000)];
    for &(doctrine, games) in sample_or_all(&[][..], &others) {
        let share = players_share(&[doctrine], games);
        assert!((45..55).contains(&share), "{share}% with {doctrine:?}");
    }
}
