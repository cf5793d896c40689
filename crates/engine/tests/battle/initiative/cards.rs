//! I12: the deck, and what each kind of card does.

use super::*;
use foeman_engine::battle::{Contact, Intel, Nerve, Whereabouts, hidden};
use foeman_engine::forces::Role;
use std::collections::BTreeSet;

/// Alpha is about to move to A2, below the wall at A5.
fn with(kinds: &[Kind], enemy: Team) -> SetUp {
    let set_up = table("... .#. #..").player(team("Alpha"), A1).listing(enemy);
    set_up.hiding(Method::Cards, kinds).ours_first()
}

fn drawing(kind: Kind, enemy: Team) -> Battle {
    let mut battle = with(&[kind], enemy).start();
    battle.throw("move:alpha:a2", &[6]);
    battle
}

fn instruction(battle: &Battle) -> String {
    battle.view(|view| view.words().scene(view.scene.unwrap()).instruction)
}

#[test]
fn i12_a_volley_brings_a_team_on_at_the_point_and_is_a_surprise() {
    let mut battle = drawing(Kind::Volley, team("Red"));
    assert_eq!(
        instruction(&battle),
        "Stop Alpha at A2. Put Red at A5, in cover. It fires on Alpha at once."
    );
    assert_eq!(battle.tap("result:alpha:pinned").condition("alpha").nerve(), Nerve::Pinned);
    assert!(battle.offers("morale:throw"));
}

#[test]
fn i9_a_scout_who_draws_a_card_is_not_surprised() {
    let mut battle = with(&[Kind::Charge], warriors("Red")).start();
    battle.throw("scout:alpha:a5", &[6]).tap("result:alpha:no-effect");
    assert_eq!((battle.holder(), battle.offers("morale:throw")), (Some(Side::Player), false));
}

#[test]
fn i12_a_charge_comes_from_next_door_and_ends_in_contact() {
    let mut battle = drawing(Kind::Charge, warriors("Red"));
    assert_eq!(battle.sector("red"), Some(A5));
    assert_eq!(battle.tap("result:alpha:casualties").sector("red"), Some(A2));
    assert_eq!(
        battle.told_of("You lose"),
        ["You lose the initiative: Alpha is checked in close combat"]
    );
}

#[test]
fn i12_snipers_mines_and_shells_attack_with_no_team() {
    for kind in [Kind::Sniper, Kind::Mine, Kind::Shells] {
        let mut battle = drawing(kind, team("Red"));
        assert_eq!(battle.tap("result:alpha:casualties").condition("alpha").figures, 3);
        assert_eq!(battle.condition("red").at, Whereabouts::Concealed);
        assert_eq!(battle.offers("morale:throw"), kind != Kind::Sniper, "{kind:?}");
    }
}

#[test]
fn i12_an_arrival_is_on_a_live_edge_and_clear_of_the_player() {
    assert_eq!(drawing(Kind::Arrival, team("Red")).sector("red"), Some(A8));
    let mut battle =
        with(&[Kind::Arrival], team("Red")).with(|it| it.hidden.edges = vec![Flank::Right]).start();
    assert_eq!(battle.throw("move:alpha:a2", &[6]).sector("red"), Some(A9));
}

#[test]
fn i12_only_a_card_that_says_so_uses_cleared_ground() {
    assert_eq!(drawing(Kind::FromBehind, team("Red")).sector("red"), Some(A1));
    assert_eq!(drawing(Kind::Infiltration, team("Red")).status("a1"), Status::Live);
    assert_eq!(drawing(Kind::Sighting, team("Red")).sector("red"), Some(A5));
}

#[test]
fn i12_a_guide_clears_a_point_and_an_obstacle_is_a_morale_test() {
    assert_eq!(drawing(Kind::Guide, team("Red")).status("a5"), Status::Cleared);
    assert!(drawing(Kind::Obstacle, team("Red")).tap("continue").offers("morale:throw"));
}

#[test]
fn i12_cards_rally_the_enemy_or_take_a_team_back_into_hiding_with_its_losses() {
    let after = |kind| {
        let mut battle = with(&[kind], unarmed("Red")).start();
        battle.tap("put:red:a9 pinned:red lose-figure:red").throw("move:alpha:a2", &[6]);
        battle.condition("red")
    };
    assert_eq!(after(Kind::Rally).nerve(), Nerve::Steady);
    assert_eq!(
        (after(Kind::Withdrawal).at, after(Kind::Withdrawal).figures),
        (Whereabouts::Concealed, 3)
    );
}

#[test]
fn i12_a_card_brings_on_only_teams_that_are_left_and_that_can_do_as_it_says() {
    assert_eq!(
        drawing(Kind::Volley, warriors("Red")).told_of("No card"),
        ["No card can be played on Alpha"]
    );
    let wants_a_gun =
        with(&[Kind::Volley], team("Red")).with(|it| it.hidden.deck[0].role = Some(Role::Support));
    assert_eq!(wants_a_gun.start().throw("move:alpha:a2", &[6]).sector("red"), None);
    let mut battle =
        with(&[Kind::Arrival], unarmed("Red")).with(|it| it.hidden.deck[0].count = 3).start();
    battle.throw("move:alpha:a2", &[6]).tap("continue");
    assert_eq!(battle.throw("move:alpha:a3", &[6]).told_of("No card").len(), 1);
}

#[test]
fn i12_one_deck_serves_both_tests_and_is_shuffled_only_when_it_is_spent() {
    let mut battle = with(&[Kind::FalseAlarm, Kind::Panic], team("Red")).start();
    assert_eq!(battle.throw("move:alpha:a2", &[6, 1]).told_of("FalseAlarm").len(), 1);
    assert_eq!(battle.tap("continue").throw("end-turn", &[6, 1]).told_of("Panic").len(), 1);
    assert_eq!(battle.tap("continue").throw("move:alpha:a3", &[6, 2]).told_of("Panic").len(), 1);
}

#[test]
fn a_side_whose_teams_are_all_in_hiding_has_not_lost() {
    let mut battle = with(&[Kind::FalseAlarm], team("Red")).start();
    assert_eq!(battle.throw("end-turn", &[1]).state.world.round, 2);
}

#[test]
fn with_half_hidden_the_doctrine_deploys_the_rest() {
    let set_up =
        with(&[Kind::FalseAlarm], team("Red")).listing(team("Green")).listing(team("Grey"));
    let battle = set_up.with(|it| it.hidden.share = Share::Half).start();
    assert_eq!(
        ["red", "green", "grey"].map(|it| battle.sector(it).is_some()),
        [false, true, false]
    );
}

#[test]
fn i12_a_charge_that_is_beaten_off_stays_where_it_was_and_suffers_the_result() {
    let mut battle = drawing(Kind::Charge, warriors("Red"));
    battle.tap("result:red:casualties");
    assert_eq!((battle.sector("red"), battle.condition("red").figures), (Some(A5), 5));
    assert_eq!((battle.condition("alpha").figures, battle.holder()), (4, Some(Side::Player)));
}

#[test]
fn i12_a_team_that_is_sighted_unawares_does_not_react() {
    let mut battle = drawing(Kind::Sighting, team("Red"));
    assert!(battle.tap("continue").throw("move:alpha:a6", &[]).offers("end-turn"));
}

#[test]
fn with_an_alarm_the_reserve_comes_on_while_the_player_is_at_the_objective() {
    let set_up = with(&[], unarmed("Red")).with(|it| {
        (it.hidden.alarm, it.objective) = (1, Some(foeman_engine::ground::PlaceId::new(2)));
    });
    let mut battle = set_up.start();
    assert_eq!(battle.throw("end-turn", &[1]).sector("red"), None);
    assert_eq!(battle.tap("put:alpha:a3").throw("end-turn", &[1]).told_of("The alarm").len(), 1);
    assert!(battle.sector("red").is_some());
}

#[test]
fn each_wave_of_the_alarm_comes_on_at_another_place() {
    let set_up = with(&[], unarmed("Red")).listing(unarmed("Green")).listing(unarmed("Grey"));
    let mut battle = set_up
        .with(|it| {
            (it.hidden.alarm, it.objective) = (1, Some(foeman_engine::ground::PlaceId::new(2)))
        })
        .start();
    battle.tap("put:alpha:a3");
    let field = &mut battle.state.world.field;
    let wave = |_| {
        let scene = hidden::alarm(&battle.scenario, field, &battle.state.world.hiding).unwrap();
        field.units[scene.teams[0]].at = Whereabouts::Destroyed;
        scene.place
    };
    assert_eq!((0..3).map(wave).collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn i12_a_mine_does_not_go_off_under_a_team_that_only_scouts() {
    let mut battle = with(&[Kind::Mine, Kind::FalseAlarm], team("Red")).start();
    assert_eq!(battle.throw("scout:alpha:a5", &[6]).told_of("FalseAlarm").len(), 1);
}

#[test]
fn i12_a_panic_does_not_show_the_enemy_a_team_that_it_has_lost_sight_of() {
    let mut battle = with(&[Kind::Panic], team("Red")).start();
    let alpha = battle.unit("alpha");
    let known = |battle: &Battle| battle.state.world.field.intel.enemy[alpha];
    let stale =
        Contact { current: false, ..Contact::of(&battle.state.world.field.units[alpha]).unwrap() };
    battle.state.world.field.intel.enemy[alpha] = Intel::Seen(stale);
    battle.throw("move:alpha:a2", &[6]);
    assert_eq!((battle.condition("alpha").pins, known(&battle)), (1, Intel::Seen(stale)));
}
