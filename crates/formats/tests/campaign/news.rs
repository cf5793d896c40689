//! C1 to C10: priority, late news, and the throw for a policy.

use crate::campaign::support::{Map, War, map};
use foeman_engine::campaign::{Event, GOVERNMENT, Policy, REBEL, Subject, Tally, View};
use std::collections::BTreeSet;

/// The Government, at Z, has 13 zones to go.
fn long_road() -> Map {
    map("A-B-C-D-E-F-G-H-I-J-K-L-M-Z").prince("A", 4).government("Z", 8).policy("direct-action")
}

fn after_misses(map: Map, misses: usize) -> War {
    (0..=misses).fold(map.start().missing(misses), |war, _| war.play("end-turn"))
}

#[test]
fn priority_counts_leaders_in_play_and_who_went_first() {
    let war =
        map("A-Z").prince("A", 4).government_with("Z", "foot = 4, leaders = ['Duke']").ready();
    // 4 against 2 + 2 is level, and is thrown again. Next turn the Duke's two are cancelled.
    let war = war.throwing("Priority", &[4, 2, 3, 2, 3, 2]).play("continue");
    assert_eq!(war.state().open.first, Some(GOVERNMENT));
    assert_eq!(war.play("continue end-turn").state().open.first, Some(REBEL));
}

#[test]
fn a_miss_moves_nothing_and_the_report_grows_old() {
    let war = long_road().start().missing(2).play("end-turn end-turn");
    assert_eq!((war.theirs().as_str(), war.state().cabinet.bank), ("Z 8", 2));
    let sitting = war.sitting();
    let view = View::of(&war.campaign, &sitting);
    assert_eq!(view.report(&view.known.open.reports[0]), "at Z: 8 foot; 2 turns old");
}

#[test]
fn news_gives_the_moves_that_were_banked_and_at_least_one() {
    let ends = [0, 1, 3].map(|misses| after_misses(long_road(), misses));
    assert_eq!(ends.each_ref().map(War::theirs), ["L 8", "L 8", "H 8"]);
    assert_eq!(ends[2].state().cabinet.bank, 0);
}

#[test]
fn banked_plus_one_is_an_option() {
    let map = long_road().with("intelligence", "banked-plus-one = true");
    assert_eq!([0, 3].map(|misses| after_misses(map.clone(), misses).theirs()), ["L 8", "F 8"]);
}

#[test]
fn hesitation_banks_nothing_and_keeps_what_was_banked_before() {
    let war = map("A-B-C-Z")
        .prince("A", 4)
        .government("Z", 8)
        .start()
        .changed(|_, it| it.cabinet.bank = 2);
    let war = war.missing(1).play("end-turn end-turn");
    assert_eq!((war.theirs().as_str(), war.state().cabinet.bank), ("Z 8", 2));
}

#[test]
fn after_six_misses_news_comes_unless_that_rule_is_off() {
    let seven_turns = |map: Map| (0..7).fold(map.start().missing(7), |war, _| war.play("end-turn"));
    let war = seven_turns(long_road().with("government", "march = 1"));
    assert!(war.has_told("Overdue news"));
    assert_eq!(war.theirs(), "H 8");
    assert_eq!(seven_turns(long_road().with("intelligence", "overdue-after = 0")).theirs(), "Z 8");
}

#[test]
fn forces_that_meet_bring_news() {
    let war = map("A-B-C-Z")
        .prince("A", 4)
        .government("B", 4)
        .start()
        .missing(1)
        .play("march:1:b end-turn settle");
    assert!(war.has_told("The armies have met"));
    assert!(war.offers("continue"));
}

#[test]
fn reinforcements_come_without_news_and_are_heard_of_only_with_it() {
    let map = map("A-B-C-Z").prince("A", 4).government_with("C", "turn = 1, foot = 3, horse = 1");
    let war = map.start().missing(1).play("end-turn");
    assert_eq!((war.theirs().as_str(), war.state().open.reports.len()), ("C 4", 0));
    assert_eq!(war.state().tallies(&war.campaign).get(Tally::KnownCavalry), 0);
    assert!(war.clone().play("march:1:c").has_told("is found to be at C"));
    let war = war.play("end-turn");
    assert_eq!(war.state().tallies(&war.campaign).get(Tally::KnownCavalry), 1);
}

#[test]
fn every_modifier_for_news_is_counted_from_the_map_and_shown() {
    let war = map("A-B-C-D-Z")
        .with("A", "news = true, port = 'Sound', major = true, works = 'fortress'")
        .with("B", "news = true, port = 'Sound'")
        .with("C", "works = 'fortress', garrison = 1")
        .held("B C")
        .prince("A", 4)
        .rebel("B", "horse = 3")
        .government_with("Z", "horse = 2")
        .start()
        .changed(|_, it| (it.open.score.won, it.open.score.lost) = (3, 2))
        .play("scouts:1:2");
    let sitting = war.sitting();
    let why = View::of(&war.campaign, &sitting).why_prompt().remove(0);
    let rows: Vec<String> =
        why.working.iter().map(|(label, figure)| format!("{label} {figure}")).collect();
    let expected = [
        "Major battles you have won (3) +3",
        "Major battles you have lost (2) −4",
        "Major ports you hold (1) +1",
        "Fortresses you hold (1) +1",
        "News towns you hold (2) +2",
        "Your strength out scouting (2) +2",
        "Your cavalry units (3) +3",
        "Government cavalry units you know of (2) −2",
        "Needed on 3d6, with any modifiers 10 or more",
    ];
    assert_eq!(rows, expected);
    // C is lost again when the half ends, but counted for nothing.
    assert!(war.clone().throwing("Intelligence", &[1, 1, 2]).play("end-turn").offers("continue"));
    assert!(war.missing(1).play("end-turn").offers("end-turn"));
}

#[test]
fn every_modifier_for_the_policy_is_counted_from_the_map() {
    let war = map("A-B-C-D-E-F-G-Z")
        .with("A", "land = 'lowlands'")
        .with("B", "land = 'highlands', garrison = 1")
        .with("C", "land = 'lowlands'")
        .with("D", "land = 'lowlands'")
        .with("E", "port = 'Sound'")
        .held("F")
        .prince("A", 1)
        .rebel("A", "allies = 3")
        .rebel("E", "allies = 5")
        .government("C", 2)
        .start()
        .changed(|_, it| {
            it.open.score = foeman_engine::campaign::Score { won: 1, lost: 2, sea_defeats: 4 }
        });
    let modifiers = war.state().tallies(&war.campaign).modifiers(&war.campaign.tables.policy);
    assert_eq!(
        modifiers.iter().map(|it| it.value()).collect::<Vec<_>>(),
        [6, 4, 4, 5, -3, -1, -2, -4]
    );
}

#[test]
fn a_review_throws_the_policy_again_in_secret() {
    let map =
        map("A-B-C-D-E-Z").prince("A", 4).government("Z", 4).with("policy", "reviewed-from = 10");
    let mut reviews = BTreeSet::new();
    for seed in 0..30 {
        let war = map.clone().seed(seed).first_news();
        let events = war.events();
        let is_reviewed = events
            .iter()
            .any(|it| matches!(it, Event::Tested { subject: Subject::Review, passed: true, .. }));
        assert_eq!(
            events.iter().filter(|it| matches!(it, Event::Policy { .. })).count(),
            1 + usize::from(is_reviewed)
        );
        assert!(is_reviewed || war.state().cabinet.policy == Policy::Hesitation);
        assert!(!war.has_told("policy"));
        reviews.insert(is_reviewed);
    }
    assert_eq!(reviews.len(), 2);
}

#[test]
fn with_their_own_dice_the_player_is_told_which_die_is_wanted() {
    let war = map("A-B-Z").prince("A", 2).ready();
    let mut sitting = war.sitting();
    let instructions = ["continue", "3", "3", "6"].map(|id| {
        let record = sitting.tap(&war.campaign, id).unwrap();
        sitting = foeman_engine::play::Sitting::resume(&war.campaign, record.checkpoint);
        foeman_engine::campaign::View::of(&war.campaign, &sitting).prompt().instruction
    });
    assert_eq!(
        instructions,
        [
            "Throw a d6 for your side.",
            "Throw a d6 for the enemy.",
            "The scores were level. Throw a d6 for your side again.",
            "Throw a d6 for the enemy."
        ]
    );
}
