//! I15 to I19: the opportunist.

use super::*;
use foeman_engine::battle::{Stance, Verdict, Whereabouts};
use foeman_engine::forces::Quality;
use foeman_engine::ground::PlaceId;
use foeman_engine::opportunist::{Goal, PlanCard};

impl Battle {
    fn aim(&self) -> Aim {
        self.state.minds.enemy.as_ref().and_then(Mind::aim).unwrap()
    }

    fn tests(&self) -> Vec<&str> {
        self.secrets.iter().map(String::as_str).filter(|it| it.contains("a chance")).collect()
    }
}

fn place(sector: Sector) -> PlaceId {
    PlaceId::new(sector as usize)
}

/// Nobody can shoot, so that the enemy has only opportunities.
fn peaceful() -> SetUp {
    open_table().player(unarmed("Alpha"), A1).foe(unarmed("Red"), A9).ours_first()
}

#[test]
fn i15_the_objective_is_drawn_in_secret_and_a_defender_usually_denies() {
    let drawn = |stance: Stance, dice: &[u16]| {
        let set_up =
            table("... #.. ...").player(team("Alpha"), A2).listing(team("Red")).ours_first();
        let set_up = if stance == Stance::Defend {
            set_up.with(|it| it.stance = Stance::Defend)
        } else {
            set_up
        };
        let battle = set_up.deploy(dice);
        assert!(
            battle.secrets[0].starts_with("The enemy resolves to")
                && battle.told_of("resolves").is_empty()
        );
        battle.aim()
    };
    assert_eq!(drawn(Stance::Defend, &[4]), Aim::Deny);
    assert_eq!(drawn(Stance::Attack, &[2]), Aim::Seize(place(A4)));
    assert_eq!(drawn(Stance::Attack, &[4, 3]), Aim::Route(place(A6)));
    assert_eq!(drawn(Stance::Attack, &[6]), Aim::Exit);
}

#[test]
fn i15_it_makes_for_its_objective_and_stays_there() {
    let mut battle = peaceful().start();
    battle.aiming(Aim::Seize(place(A7))).tap("end-turn end-turn end-turn end-turn");
    assert_eq!(battle.sector("red"), Some(A7));
}

#[test]
fn i15_teams_leave_by_the_players_edge_if_that_is_the_objective() {
    let mut battle = peaceful().start();
    battle.aiming(Aim::Exit).tap("put:red:a3 end-turn");
    assert_eq!(battle.order("red"), "leave the table by your edge");
    assert_eq!(battle.tap("done").condition("red").at, Whereabouts::Exited);
}

#[test]
fn i15_on_screen_gaining_it_betters_the_enemys_result_by_a_step() {
    let verdict = |aim| {
        let mut battle = peaceful()
            .on_screen()
            .with(|it| (it.rounds, it.opportunist.leadership) = (Some(1), -9))
            .start();
        battle.aiming(aim).tap("end-turn");
        battle.state.ending().unwrap().verdict
    };
    assert_eq!(
        [verdict(Aim::Seize(place(A9))), verdict(Aim::Exit)],
        [Verdict::Enemy, Verdict::Draw]
    );
}

#[test]
fn i15_on_a_6_at_the_end_of_a_round_a_battle_plan_card_changes_its_plan() {
    let card = PlanCard {
        title: "Out".into(),
        story: "Enough.".into(),
        goal: Some(Goal::Exit),
        boldness: 0,
    };
    let mut set_up = peaceful();
    set_up.opportunist.plan_cards = vec![card];
    let mut battle = set_up.start();
    battle.aiming(Aim::Seize(place(A9)));
    assert_eq!(battle.throw("end-turn", &[5]).aim(), Aim::Seize(place(A9)));
    assert_eq!(battle.throw("end-turn", &[6]).aim(), Aim::Exit);
    assert_eq!(
        (battle.secrets[0].as_str(), battle.told_of("plan").len()),
        ("A change of plan, “Out”: Enough", 0)
    );
}

#[test]
fn i16_cover_comes_first_then_rallies_then_attacks_on_a_threat_and_none_needs_a_test() {
    let ours = table("#.. ... ...").player(team("Alpha"), A5);
    let set_up = ours.foe(team("Gunner"), A6).foe(team("Shaken"), A2).foe(team("Exposed"), A8);
    let mut battle = set_up
        .with(|it| {
            let first = it.roster.of(foeman_engine::forces::Side::Enemy).next().unwrap();
            it.roster[first].role = foeman_engine::forces::Role::Vehicle
        })
        .ours_first()
        .start();
    battle.tap("pinned:shaken").throw("end-turn", &[]);
    assert_eq!(
        (battle.sector("exposed"), battle.order("shaken").as_str()),
        (Some(A7), "try to rally")
    );
    assert_eq!(battle.throw("done", &[]).order("gunner"), "fire on Alpha");
}

#[test]
fn i16_each_priority_is_done_once_and_then_it_turns_to_opportunities() {
    let mut battle =
        open_table().player(team("Alpha"), A5).foe(team("Red"), A8).ours_first().start();
    battle.aiming(Aim::Seize(place(A8))).throw("end-turn", &[]).throw("result:red:pinned", &[3]);
    assert_eq!(battle.tests(), ["Red takes a chance to press an advantage"]);
    assert_eq!(battle.throw("result:red:pinned", &[]).holder(), Some(Side::Player));
}

#[test]
fn i17_an_opportunity_is_attempted_on_3_or_more_with_the_leaders_quality() {
    let moves = |quality, face| {
        let set_up =
            open_table().player(unarmed("Alpha"), A9).foe(Team { quality, ..unarmed("Red") }, A7);
        let mut battle = set_up.ours_first().start();
        battle.aiming(Aim::Seize(place(A4))).tap("withdraw:alpha").throw("end-turn", face);
        battle.sector("red") == Some(A4)
    };
    assert!(moves(Quality::Regular, &[3]) && moves(Quality::Elite, &[2]));
    assert!(!moves(Quality::Green, &[3, 3]));
}

#[test]
fn i17_they_are_tested_one_at_a_time_the_best_first_and_i18_all_again_after_a_success() {
    let set_up =
        open_table().player(unarmed("Alpha"), A9).foe(unarmed("Red"), A4).foe(unarmed("Green"), A2);
    let mut battle = set_up.ours_first().start();
    battle.aiming(Aim::Seize(place(A1))).tap("withdraw:alpha").throw("end-turn", &[2, 3, 3]);
    assert_eq!(
        battle.tests(),
        [
            "Red lets slip a chance to further the objective",
            "Green takes a chance to further the objective",
            "Red takes a chance to further the objective",
        ]
    );
}

#[test]
fn i1_a_march_for_the_objective_goes_on_with_one_test_until_it_comes_under_guns() {
    let after = |alpha: Team| {
        let mut battle =
            open_table().player(alpha, A4).foe(unarmed("Red"), A9).ours_first().start();
        battle.aiming(Aim::Seize(place(A1))).tap("end-turn");
        if battle.offers("done") {
            battle.tap("done");
        }
        (battle.sector("red").unwrap(), battle.tests().len())
    };
    assert_eq!(after(unarmed("Alpha")), (A1, 1));
    assert_eq!(after(team("Alpha")).0, A5);
}

#[test]
fn i19_if_every_test_fails_each_unit_throws_one_last_time_and_then_it_passes() {
    let after = |dice: &[u16]| {
        let set_up = open_table()
            .player(unarmed("Alpha"), A9)
            .foe(unarmed("Red"), A4)
            .foe(unarmed("Green"), A2);
        let mut battle = set_up.ours_first().start();
        battle.aiming(Aim::Seize(place(A1))).tap("withdraw:alpha").throw("end-turn", dice);
        assert_eq!(battle.holder(), Some(Side::Player));
        ["red", "green"].map(|it| battle.sector(it).unwrap())
    };
    assert_eq!(after(&[1, 1, 1, 1]), [A4, A2]);
    assert_eq!(after(&[1, 1, 1, 3, 1]), [A4, A1]);
}

#[test]
fn where_sides_alternate_each_unit_has_one_order_by_the_same_rules() {
    let mut set_up =
        open_table().player(team("Alpha"), A5).foe(team("Red"), A8).foe(unarmed("Green"), A3);
    set_up.doctrine = Some(Commander::Opportunist);
    let mut battle = set_up.start();
    battle.aiming(Aim::Seize(place(A6))).tap("end-turn");
    assert_eq!([battle.order("red"), battle.order("green")], ["fire on Alpha", "advance to A6"]);
}

#[test]
fn i16_once_one_threat_is_answered_teams_that_are_not_in_the_fight_have_their_opportunities() {
    let ours = open_table().player(team("Alpha"), A1).player(team("Bravo"), A3);
    let set_up = ours.foe(team("Red"), A4).foe(unarmed("Late"), A8).foe(team("Green"), A6);
    let mut battle = set_up.ours_first().start();
    battle.aiming(Aim::Seize(place(A9))).throw("end-turn", &[]);
    assert_eq!(battle.sector("late"), Some(A8));
    battle.tap("result:red:pinned");
    assert_eq!(
        (battle.sector("late"), battle.order("green").as_str()),
        (Some(A9), "fire on Bravo")
    );
}
