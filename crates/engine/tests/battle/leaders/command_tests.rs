//! L7, L8 and L10 to L13, for the player's own leaders on the table.

use super::*;

fn unlisted(rating: Option<Rating>) -> Battle {
    no_map().with_tests().ours("Ney", rating).theirs("Hill", AVERAGE).deploy(&[])
}

fn with_teams(teams: impl IntoIterator<Item = Team>) -> SetUp {
    let placed = teams.into_iter().zip([A1, A2, A3]);
    let ours = placed.fold(open_table(), |set_up, (team, at)| set_up.player(team, at));
    ours.with_tests().ours("Ney", AVERAGE).enemy(unarmed("Foe"), Centre, A8).theirs("Hill", AVERAGE)
}

#[test]
fn l7_each_pass_lowers_the_initiative_for_the_whole_command_and_a_body_may_go_again() {
    let mut battle = with_teams([team("Alpha"), team("Bravo")]).start();
    assert_eq!(battle.needs(), ["Alpha 9", "Bravo 9"]);
    assert_eq!(battle.throw("test:alpha", &[4, 5]).needs(), ["Alpha 8", "Bravo 8"]);
    assert_eq!(battle.throw("test:alpha", &[4, 4]).needs(), ["Alpha 7", "Bravo 7"]);
}

#[test]
fn l7_a_body_has_one_move_for_each_pass_and_none_without() {
    let mut battle = with_teams([team("Alpha"), team("Bravo")]).start();
    assert!(battle.offered("move").is_empty());
    battle
        .throw("test:alpha", &[1, 1])
        .throw("test:alpha", &[1, 1])
        .tap("move:alpha:a4 move:alpha:a7");
    assert!(battle.offered("move").is_empty());
}

#[test]
fn l7_the_first_failure_ends_movement_and_the_initiative_is_whole_again_next_time() {
    let mut battle = unlisted(POOR);
    battle.throw("test-regulars", &[4, 4]).throw("test-regulars", &[4, 4]);
    assert_eq!(battle.told, ["A regular body needed 7 or less, and failed"]);
    assert_eq!(battle.offered(""), ["end-turn"]);
    assert_eq!(battle.tap("end-turn end-turn").needs()[0], "A regular body 8");
}

#[test]
fn l7_a_body_whose_target_is_under_2_cannot_test() {
    let mut battle = unlisted(POOR);
    for _ in 0..6 {
        battle.throw("test-regulars", &[1, 1]);
    }
    assert_eq!(battle.offered("test"), ["test-regulars"]);
    assert!(battle.throw("test-regulars", &[1, 1]).offered("test").is_empty());
}

#[test]
fn l7_a_button_gives_the_number_and_the_chance_before_the_throw() {
    let label = with_teams([irregular("Gauls")]).start().label("test:gauls");
    assert_eq!(label, "Test to move: Gauls. It needs 8 or less: 72%");
}

#[test]
fn l8_the_leaders_body_needs_1_more_and_every_other_1_less() {
    let mut battle = with_teams([team("Alpha"), team("Bravo")]).start();
    assert_eq!(battle.tap("attach:bravo").needs(), ["Alpha 8", "Bravo 10"]);
}

#[test]
fn l8_he_joins_and_leaves_only_at_the_start_of_an_activation() {
    let mut battle = with_teams([team("Alpha"), team("Bravo")]).start();
    battle.tap("attach:bravo").throw("test:alpha", &[1, 1]);
    assert!(battle.offered("attach").is_empty() && !battle.offers("detach"));
    assert_eq!(battle.round().needs(), ["Alpha 8", "Bravo 10"]);
    assert_eq!(battle.tap("detach").needs(), ["Alpha 9", "Bravo 9"]);
}

#[test]
fn l8_he_cannot_leave_a_body_that_is_in_close_combat() {
    let mut battle = with_teams([team("Alpha"), team("Bravo")]).start();
    battle.tap("attach:bravo put:foe:a2").round();
    assert!(battle.offered("attach").is_empty() && !battle.offers("detach"));
    assert!(battle.tap("disengaged:ney").offers("attach:alpha"));
}

#[test]
fn l8_with_no_map_the_player_says_when_it_is() {
    let mut battle = unlisted(AVERAGE);
    assert!(!battle.tap("attach end-turn engaged:ney end-turn").offers("detach"));
    assert!(battle.tap("disengaged:ney").offers("detach"));
}

#[test]
fn l8_a_leaderless_command_has_nobody_to_attach_and_a_leader_falls_with_his_body() {
    let mut battle = with_teams([team("Alpha"), team("Bravo")]).start();
    assert_eq!(battle.tap("attach:bravo destroyed:bravo").needs(), ["Alpha 7"]);
    assert!(battle.offered("attach").is_empty());
}

#[test]
fn l10_irregulars_need_1_less_after_every_other_change() {
    let mut battle = unlisted(AVERAGE);
    assert_eq!(
        battle.tap("attach").needs(),
        [
            "His own body 10",
            "His own body, if irregular 9",
            "A regular body 8",
            "An irregular body 7"
        ]
    );
}

#[test]
fn l11_a_12_on_the_first_throw_adds_1_to_the_next_rota_throw_only() {
    let set_up = no_map().by_rota().with_tests().ours("Ney", GOOD).theirs("Hill", POOR);
    let mut battle = set_up.deploy(&[2, 5]);
    assert_eq!(battle.throw("test-regulars", &[6, 6]).offered(""), ["end-turn"]);
    assert_eq!(battle.throw("end-turn", &[2]).acting(), ("Ney", 3));
    assert_eq!(battle.throw("end-turn", &[2]).acting(), ("Ney", 4));
}

#[test]
fn l11_a_later_12_is_an_ordinary_failure() {
    let set_up = no_map().by_rota().with_tests().ours("Ney", GOOD).theirs("Hill", POOR);
    let mut battle = set_up.deploy(&[2, 5]);
    battle.throw("test-regulars", &[1, 1]).throw("test-regulars", &[6, 6]);
    assert_eq!(battle.throw("end-turn", &[2]).acting(), ("Ney", 2));
}

#[test]
fn l12_a_command_still_shoots_after_a_failure_but_only_once() {
    let mut battle = with_teams([team("Alpha")]).start();
    battle.throw("test:alpha", &[6, 6]).tap("fire:alpha:foe:pinned");
    assert!(battle.offered("fire").is_empty());
}

#[test]
fn l12_there_are_no_tests_once_it_has_begun_to_shoot() {
    assert!(
        with_teams([team("Alpha")])
            .start()
            .tap("fire:alpha:foe:no-effect")
            .offered("test")
            .is_empty()
    );
}

#[test]
fn l13_impetuous_troops_must_advance_unless_a_test_is_passed_for_them() {
    let horse = |name| impetuous(name, Troop::Knights);
    let mut battle = with_teams([horse("Held"), horse("Wild")]).start();
    battle.throw("test:held", &[1, 1]);
    assert_eq!(
        battle.view(|view| view.impetuous_warnings()),
        ["Unless moved or held, Wild must advance on Foe."]
    );
    assert!(battle.offers("move:wild:a5"));
    assert!(
        battle
            .tap("end-turn")
            .has_told("Neither moved nor held, Wild must advance on the nearest enemy")
    );
}

#[test]
fn l13_they_advance_even_after_a_fumble() {
    let mut battle = with_teams([impetuous("Wild", Troop::Knights)]).start();
    battle.throw("test:wild", &[6, 6]);
    assert_eq!(
        battle.view(|view| view.impetuous_warnings()),
        ["Unheld, Wild must advance on Foe."]
    );
}

#[test]
fn with_no_rota_each_of_a_sides_commands_activates_in_its_turn() {
    let blue = no_map().with_tests().ours("Ney", AVERAGE).ours("Soult", AVERAGE);
    let mut battle = blue.theirs("Hill", AVERAGE).deploy(&[]);
    let mut next =
        || (battle.throw("end-turn", &[]).acting().0.to_owned(), battle.state.world.round);
    assert_eq!(
        [next(), next(), next()],
        [("Soult".into(), 1), ("Hill".into(), 1), ("Ney".into(), 2)]
    );
}

#[test]
fn l8_the_players_word_on_close_combat_stands_at_his_next_activation() {
    let mut battle = with_teams([team("Alpha"), team("Bravo")]).start();
    assert!(!battle.tap("attach:bravo engaged:ney").round().offers("detach"));
    assert!(battle.round().offers("detach"));
}

#[test]
fn l6_on_the_table_he_outlives_one_team_of_his_group() {
    let set_up = open_table().player(team("Alpha"), A2).player(team("Bravo"), A2).with_tests();
    let set_up = set_up.ours("Ney", AVERAGE).enemy(unarmed("Foe"), Centre, A8);
    let mut battle = set_up.grouping(&[0, 1]).theirs("Hill", AVERAGE).start();
    assert_eq!(battle.tap("attach:alpha destroyed:alpha").needs(), ["Bravo 10"]);
    assert!(battle.tap("destroyed:bravo").post("ney").lost);
}

#[test]
fn a_team_that_stands_for_a_whole_command_leaves_the_player_a_test_for_any_body() {
    let whole = Team { outline: Some(Outline::WholeCommand), ..team("Ney’s force") };
    let mut battle = with_teams([whole]).start();
    assert_eq!(battle.needs(), ["A regular body 9", "An irregular body 8"]);
    assert!(battle.offered("move").is_empty());
    assert!(battle.throw("test-irregulars", &[1, 1]).offers("move:neys-force:a4"));
}
