//! H1 to H9 and H14: the house rules of the map.

use crate::campaign::support::{Map, War, map};
use foeman_engine::battle::Verdict;
use foeman_engine::campaign::{Cause, Ending, REBEL};

fn road() -> Map {
    map("A-B-C-D-E-F-Z")
}

fn marches(war: &War, force: u16) -> String {
    war.ids().iter().filter_map(|id| id.strip_prefix(&format!("march:{force}:"))).collect()
}

#[test]
fn a_march_may_be_made_in_stages_and_is_forced_past_the_allowance() {
    let war = road().prince("A", 10).start();
    assert_eq!(marches(&war, 1), "bcd");
    let war = war.throwing("Stragglers", &[6]).play("march:1:b march:1:c");
    assert_eq!((marches(&war, 1), war.ours()), ("bd".into(), "C 10".into()));
    let war = war.play("march:1:d");
    assert_eq!((marches(&war, 1), war.ours()), (String::new(), "D 9".into()));
    assert!(["A", "B", "C", "D"].map(|it| war.holds(it)) == [true; 4] && !war.holds("E"));
}

#[test]
fn a_detached_command_must_be_activated_and_its_leader_helps() {
    let war = road()
        .rebel("A", "foot = 6, leaders = ['Prince', 'Murray']")
        .start()
        .throwing("Activation", &[2]);
    assert_eq!(war.clone().play("detach:1:2:murray march:2:b").ours(), "A 4, B 2");
    let war = war.play("detach:1:2 march:2:b");
    assert_eq!((war.ours(), marches(&war, 2)), ("A 2, A 4".into(), String::new()));
    assert_eq!(war.play("end-turn").ours(), "A 6");
}

#[test]
fn a_detachment_has_marched_as_far_as_its_parent() {
    assert_eq!(marches(&road().prince("A", 6).start().play("march:1:c detach:1:2"), 2), "bd");
}

#[test]
fn it_must_pass_another_test_to_attack_alone_but_not_to_join_a_battle() {
    let war = map("A-B-Z, P-B")
        .prince("A", 4)
        .rebel("P", "foot = 4")
        .government("B", 4)
        .start()
        .throwing("Independence", &[3]);
    assert_eq!(war.clone().play("march:2:b").ours(), "A 4, P 4");
    assert_eq!(war.play("march:1:b march:2:b").ours(), "B 4, B 4");
}

#[test]
fn a_bold_government_intercepts_once_a_turn_if_it_is_no_weaker() {
    let past = |strength, faces: &[u16]| {
        let war = map("A-B-C-Z, B-P-C")
            .prince("A", 4)
            .government("P", strength)
            .policy("indirect-action")
            .start();
        war.throwing("Interception", faces).play("march:1:c").ours()
    };
    assert_eq!([past(4, &[5]), past(4, &[4, 6]), past(3, &[6])], ["B 4", "C 4", "C 4"]);
}

#[test]
fn the_rebel_is_asked_whether_to_intercept_and_then_is_the_attacker() {
    let war = map("P-Q-Z, Q-A")
        .with("P", "town = 'city'")
        .held("P")
        .prince("A", 4)
        .government("Z", 6)
        .policy("indirect-action")
        .first_news();
    assert_eq!(war.clone().play("let-pass").theirs(), "P 6");
    let war = war.throwing("Interception", &[5]).play("intercept continue");
    assert_eq!(
        (war.ours(), war.theirs(), war.offers("evade")),
        ("Q 4".into(), "Q 6".into(), false)
    );
    assert!(war.play("settle").has_told("Prince’s army (4) attacks"));
}

#[test]
fn an_outnumbered_government_force_may_evade_but_not_from_its_trenches() {
    let war = road().prince("A", 8).government("B", 4).start().throwing("Evasion", &[5]);
    assert_eq!(war.clone().play("march:1:b end-turn").theirs(), "C 4");
    let dug_in = war.changed(|_, it| it.forces.enemy[0].dug_in = true);
    assert!(dug_in.play("march:1:b end-turn").offers("settle"));
}

#[test]
fn the_rebel_has_one_chance_to_evade() {
    let war = map("A-B-Z")
        .prince("B", 4)
        .government("Z", 8)
        .policy("direct-action")
        .first_news()
        .play("continue");
    assert_eq!(war.clone().throwing("Evasion", &[5]).play("evade").ours(), "A 4");
    assert_eq!(
        war.throwing("Evasion", &[4]).play("evade").ids(),
        ["fight:table", "fight:screen", "settle"]
    );
}

#[test]
fn five_to_one_overruns_and_marches_on() {
    assert_eq!(marches(&road().prince("A", 9).government("B", 2).start(), 1), "b");
    let war = road().prince("A", 10).government("B", 2).start().play("march:1:c");
    assert_eq!((war.ours(), war.theirs()), ("C 10".into(), String::new()));
}

#[test]
fn trenches_are_dug_instead_of_a_march_and_left_behind_by_one() {
    let war = road().prince("A", 4).start();
    assert!(!war.clone().play("march:1:b").offers("dig-in:1"));
    let war = war.play("dig-in:1");
    assert_eq!((war.ours(), marches(&war, 1)), ("A 4*".into(), String::new()));
    assert_eq!(war.play("end-turn continue march:1:b").ours(), "B 4");
}

#[test]
fn a_fortress_falls_to_numbers_and_patience_and_otherwise_takes_its_town_back() {
    let war = road().with("B", "works = 'fortress', garrison = 2").prince("A", 9).start();
    assert!(!war.clone().play("march:1:c").holds("B"));
    // 4, +3 for nine men, −2 for the garrison and −2 for the walls, is one short until they have sat a turn.
    let war = war.throwing("Siege", &[4, 4]).play("march:1:b end-turn continue");
    assert!(war.holds("B") && war.has_told("holds out"));
    assert!(!war.clone().play("march:1:c end-turn").holds("B"));
    assert!(war.play("end-turn").has_told("garrison of 2 at B surrenders"));
}

#[test]
fn a_garrison_and_scouts_come_out_of_the_foot_and_go_back_into_it() {
    let war = road()
        .with("A", "works = 'strongpoint'")
        .prince("A", 6)
        .start()
        .play("garrison:1:2 scouts:1:3");
    assert_eq!((war.ours(), war.state().strength(REBEL)), ("A 1".into(), 6));
    assert_eq!(war.play("end-turn continue garrison:1:0 scouts:1:1").ours(), "A 5");
}

#[test]
fn a_force_recruits_two_where_it_stands_and_one_from_next_door_until_they_run_out() {
    let map = road()
        .with("A", "recruits = 5")
        .with("B", "recruits = 1, horse = 1")
        .with("C", "recruits = 9");
    let war =
        map.with("rebel leader", "{ name = 'Laird', joins = 'B' }").prince("A", 1).first_news();
    assert!(war.has_told("You gain 3 foot at A") && war.has_told("Laird joins you"));
    assert_eq!(war.play("continue end-turn continue end-turn continue end-turn").ours(), "A 8");
}

#[test]
fn winter_hunger_and_distance_waste_a_force() {
    let left = |map: Map, strength, face| {
        map.prince("A", strength).start().throwing("Attrition", &[face]).play("end-turn").ours()
    };
    let home = || road().with("A", "land = 'highlands'");
    assert_eq!([left(home(), 8, 6), left(home(), 9, 5), left(home(), 9, 4)], ["A 8", "A 8", "A 9"]);
    assert_eq!(
        [left(road(), 11, 6), left(home().with("campaign", "winter = [1, 2]"), 4, 6)],
        ["A 9", "A 3"]
    );
}

#[test]
fn the_capital_wins_at_the_end_of_the_turn() {
    let war = map("A-Z").prince("A", 4).start().play("march:1:z end-turn");
    assert_eq!(war.state().ending(), None);
    assert_eq!(
        war.play("continue").state().ending(),
        Some(Ending { verdict: Verdict::Player, cause: Cause::Capital })
    );
}

#[test]
fn at_time_it_goes_by_the_seat_and_the_towns() {
    let verdict = |start, towns: u16| {
        let map = road()
            .with("A", "news = true")
            .with("rules", &format!("towns-to-win = {towns}"))
            .prince(start, 4);
        let war = map.start().changed(|_, it| it.open.turn = 12).play("end-turn continue");
        war.state().ending().map(|it| (it.verdict, it.cause))
    };
    let expected =
        [Verdict::Player, Verdict::Draw, Verdict::Enemy].map(|it| Some((it, Cause::Time)));
    assert_eq!([verdict("A", 1), verdict("A", 2), verdict("B", 0)], expected);
}

#[test]
fn a_forced_march_is_offered_with_its_risk() {
    let war = map("A-B-C-D-Z").prince("A", 12).start();
    let sitting = war.sitting();
    let view = foeman_engine::campaign::View::of(&war.campaign, &sitting);
    let mut offers = view.choices.iter().map(|tap| view.offer(tap));
    let label = offers.find(|it| it.id == "march:1:d").unwrap().label;
    assert!(label.ends_with("(3 zones, forced with a 33% risk of losing 2)"), "{label}");
}

#[test]
fn a_march_that_is_let_pass_is_not_asked_about_again() {
    let map = map("Z-B-C-D, B-A-C").with("D", "town = 'city'").held("D").prince("A", 6);
    let war = map.government("Z", 6).policy("indirect-action").first_news().play("let-pass");
    assert_eq!((war.ids(), war.theirs()), (vec!["continue".into()], "D 6".into()));
}

#[test]
fn c2_the_government_intercepts_under_consolidation_but_no_more_timid_policy() {
    let past = |policy| {
        let war = map("A-B-C-Z, B-P-C").prince("A", 4).government("P", 4).policy(policy).start();
        war.throwing("Interception", &[5]).play("march:1:c").ours()
    };
    assert_eq!(["consolidation", "containment", "hesitation"].map(past), ["B 4", "C 4", "C 4"]);
}
