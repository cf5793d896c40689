//! The leaders' rota: L1 to L6.

use super::*;
use foeman_engine::leaders::RotaDie;

fn two_a_side() -> SetUp {
    let blue = no_map().by_rota().ours("Ney", AVERAGE).ours("Soult", AVERAGE);
    blue.theirs("Hill", AVERAGE).theirs("Picton", AVERAGE)
}

fn with_a_d6(mut set_up: SetUp) -> SetUp {
    set_up.leaders.tables.die = RotaDie::D6;
    set_up
}

#[test]
fn l1_a_d10_rates_each_leader_who_has_not_been_given_a_rating() {
    let blue = no_map().with_tests().ours("A", None).ours("B", POOR).ours("C", None);
    let battle =
        blue.theirs("D", None).theirs("E", None).theirs("F", None).deploy(&[9, 8, 3, 2, 10]);
    let ratings = ["a", "b", "c", "d", "e", "f"].map(|key| battle.post(key).rating);
    assert_eq!(ratings, [GOOD, POOR, AVERAGE, AVERAGE, POOR, POOR]);
}

#[test]
fn l1_the_programs_ratings_and_turns_are_secret() {
    let ours = open_table().by_rota().player(team("Alpha"), A2).ours("Ney", None);
    let battle = ours.enemy(team("Foe"), Centre, A8).theirs("Hill", None).start_with(&[5, 9, 2, 5]);
    assert_eq!(
        battle.secrets,
        ["Hill is rated above average", "Hill will act on turn 4, with −1 on the die"]
    );
    let hill = battle.view(|view| view.staff.leaders[1].clone());
    assert_eq!((hill.rating, hill.next), (None, None));
    assert_eq!(battle.offered_extras("rate:"), ["rate:ney:above-average", "rate:ney:poor"]);
}

#[test]
fn l2_the_first_turn_is_the_average_die_and_the_command_rating() {
    let battle =
        no_map().by_rota().ours("A", GOOD).ours("B", POOR).theirs("C", AVERAGE).deploy(&[2, 5, 4]);
    assert_eq!(["a", "b", "c"].map(|key| battle.booked(key)), [1, 6, 4].map(Some));
}

#[test]
fn l2_a_first_score_of_0_is_turn_1() {
    let battle =
        with_a_d6(no_map().by_rota().ours("Ney", GOOD).theirs("Hill", AVERAGE)).deploy(&[1, 6]);
    assert_eq!(battle.acting(), ("Ney", 1));
}

#[test]
fn l3_empty_turns_are_skipped_with_no_tap_but_count_toward_a_round() {
    let mut battle = no_map().by_rota().ours("Ney", POOR).theirs("Hill", AVERAGE).deploy(&[5, 2]);
    assert_eq!((battle.acting(), battle.state.world.round), (("Hill", 2), 1));
    battle.throw("end-turn", &[5]);
    assert_eq!((battle.acting(), battle.state.world.round), (("Ney", 6), 2));
    assert_eq!(battle.throw("end-turn", &[5]).state.world.round, 3);
}

#[test]
fn l3_only_the_active_command_acts_and_one_that_is_attacked_keeps_its_place() {
    let ours = open_table().by_rota().player(team("Alpha"), A2).ours("Ney", AVERAGE);
    let ours = ours.player(team("Bravo"), A2).ours("Soult", AVERAGE);
    let theirs = ours.enemy(team("Foe"), Centre, A5).theirs("Hill", AVERAGE);
    let mut battle =
        theirs.enemy(team("Far"), Left, A9).theirs("Picton", AVERAGE).start_with(&[2, 4, 3, 5]);
    assert!(battle.offers("move:alpha:a5") && battle.offered("move:bravo").is_empty());
    battle.throw("fire:alpha:foe:casualties", &[]).throw("end-turn", &[5]);
    assert_eq!(
        (battle.acting(), battle.order("foe"), battle.order("far")),
        (("Hill", 3), "fire on Alpha".into(), "none".into())
    );
}

#[test]
fn l4_leaders_of_one_side_share_a_turn_in_the_order_that_their_owner_likes() {
    let mut battle = two_a_side().deploy(&[2, 2, 4, 5]);
    assert_eq!(battle.offered("first"), ["first:soult"]);
    assert_eq!(battle.throw("first:soult", &[]).acting(), ("Soult", 2));
    assert_eq!(battle.throw("end-turn", &[5]).acting(), ("Ney", 2));
}

#[test]
fn l4_once_a_leader_has_begun_no_other_can_go_before_him() {
    let mut battle = two_a_side().with_tests().deploy(&[2, 2, 4, 5]);
    assert!(!battle.throw("test-regulars", &[1, 1]).offers("first:soult"));
}

#[test]
fn l4_when_sides_share_a_turn_all_the_winners_leaders_go_first() {
    let mut battle = two_a_side().deploy(&[3, 3, 3, 3, 4, 4, 2, 5]);
    let mut order = vec![battle.acting().0.to_owned()];
    assert_eq!(battle.offered("first"), ["first:picton"]);
    for _ in 0..3 {
        order.push(battle.throw("end-turn", &[2]).acting().0.to_owned());
    }
    assert_eq!(order, ["Hill", "Picton", "Ney", "Soult"]);
}

#[test]
fn l5_the_next_score_is_added_to_the_current_turn() {
    let mut battle = no_map().by_rota().ours("Ney", POOR).theirs("Hill", POOR).deploy(&[2, 5]);
    assert_eq!(battle.throw("end-turn", &[4]).booked("ney"), Some(3 + 4 + 1));
}

#[test]
fn l5_a_score_of_0_is_this_turn_again_after_those_already_due() {
    let blue = no_map().by_rota().ours("Ney", GOOD).ours("Soult", AVERAGE);
    let mut battle = with_a_d6(blue.theirs("Hill", AVERAGE)).deploy(&[3, 2, 2, 6, 1]);
    assert_eq!(battle.throw("end-turn", &[1]).acting(), ("Soult", 2));
    assert!(!battle.offers("first:ney"));
    assert_eq!(battle.throw("end-turn", &[6]).acting(), ("Hill", 2));
    assert_eq!(battle.throw("end-turn", &[6]).acting(), ("Ney", 2));
}

#[test]
fn l6_a_leaderless_command_keeps_its_booked_turn_and_then_adds_2_in_place_of_its_rating() {
    let mut battle = no_map().by_rota().ours("Ney", AVERAGE).theirs("Hill", GOOD).deploy(&[2, 4]);
    assert_eq!(battle.throw("leader-lost:hill", &[]).throw("end-turn", &[5]).acting(), ("Hill", 3));
    assert_eq!(battle.throw("end-turn", &[3]).booked("hill"), Some(3 + 3 + 2));
}

#[test]
fn l6_moves_already_made_count_against_the_leaderless_initiative() {
    let mut battle = no_map().with_tests().ours("Ney", GOOD).theirs("Hill", GOOD).deploy(&[]);
    battle.tap("attach").throw("test-own-regulars", &[1, 1]).throw("test-regulars", &[1, 1]);
    assert_eq!(battle.tap("leader-lost:ney").needs(), ["A regular body 5", "An irregular body 4"]);
}

#[test]
fn l6_a_destroyed_command_leaves_the_rota_and_one_brought_back_rejoins_it() {
    let mut battle = two_a_side().deploy(&[2, 3, 4, 5]);
    assert_eq!(
        battle.throw("command-destroyed:soult", &[]).throw("end-turn", &[5]).acting(),
        ("Hill", 4)
    );
    battle.throw("command-back:soult", &[]).throw("end-turn", &[5, 6, 1]);
    assert_eq!(battle.acting(), ("Soult", 5));
}

#[test]
fn l6_a_leader_is_lost_with_his_own_team_and_his_command_with_its_last() {
    let ours = open_table()
        .by_rota()
        .player(command(0, 0), A2)
        .player(team("Alpha"), A2)
        .ours("Ney", AVERAGE);
    let ours = ours.player(team("Bravo"), A2).ours("Soult", AVERAGE);
    let mut battle =
        ours.enemy(team("Foe"), Centre, A8).theirs("Hill", AVERAGE).start_with(&[3, 2, 5]);
    assert!(battle.tap("destroyed:hq").has_told("Ney is lost, and his command is leaderless"));
    assert!(!battle.tap("leader-back:ney").post("ney").lost);
    assert!(battle.tap("routed:alpha").has_told("Ney’s command is destroyed"));
    assert_eq!(battle.throw("end-turn", &[5]).acting(), ("Hill", 5));
}

#[test]
fn a_hidden_command_has_its_turn_without_a_word_or_a_tap() {
    let ours = table("WWW WWW ...")
        .by_rota()
        .with(|it| it.fog = true)
        .player(team("Alpha"), A1)
        .ours("Ney", AVERAGE);
    let slow = Team { pace: 5, ..team("Foe") };
    let battle = ours.enemy(slow, Left, A9).theirs("Hill", AVERAGE).start_with(&[3, 2, 5]);
    assert_eq!(
        battle.told,
        ["Round 1 begins", "Ney will act on turn 3", "Turn 3: Ney’s command activates"]
    );
    assert_eq!(
        battle.view(|view| (view.news(), view.staff.leaders[1].seen_on.clone())),
        (None, vec![])
    );
}

#[test]
fn time_is_up_after_three_turns_for_each_round() {
    let set_up = no_map().by_rota().ours("Ney", AVERAGE).theirs("Hill", POOR);
    let mut battle = set_up.with(|it| it.rounds = Some(2)).deploy(&[2, 5]);
    assert_eq!(battle.throw("end-turn", &[5]).acting(), ("Hill", 6));
    assert!(battle.throw("end-turn", &[2]).offers("play-on"));
    assert_eq!(battle.throw("play-on", &[]).acting(), ("Ney", 7));
}

#[test]
fn l4_the_throw_for_a_turn_shared_with_a_hidden_command_is_secret() {
    let ours = table("WWW WWW ...").by_rota().with(|it| it.fog = true).player(team("Alpha"), A1);
    let theirs = ours.ours("Ney", AVERAGE).enemy(Team { pace: 5, ..team("Foe") }, Left, A9);
    let battle = theirs.theirs("Hill", AVERAGE).start_with(&[3, 3, 6, 1]);
    let is_toss = |line: &String| line.starts_with("Both sides");
    assert!(battle.secrets.iter().any(is_toss) && !battle.told.iter().any(is_toss));
}

#[test]
fn l6_a_command_destroyed_as_it_acts_ends_its_go_and_if_brought_back_acts_next_turn() {
    let set_up = no_map().by_rota().ours("Ney", AVERAGE).ours("Soult", AVERAGE);
    let mut battle = set_up.theirs("Hill", AVERAGE).deploy(&[2, 4, 5]);
    assert_eq!(battle.tap("command-destroyed:ney").acting(), ("Soult", 4));
    assert_eq!(battle.tap("command-back:ney").view(|view| view.staff.leaders[0].next), Some(5));
}
