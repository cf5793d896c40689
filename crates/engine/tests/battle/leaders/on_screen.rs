//! The rota and command tests under the quick rules.

use super::*;
use foeman_engine::battle::quick::Posture;
use foeman_engine::battle::{Action, Whereabouts};
use foeman_engine::ground::Sector;
use foeman_engine::sandtable::{ImaginedDice, KnownSequence, Sandtable, Seed};

fn facing(foe: Team, at: Sector, ours: impl IntoIterator<Item = Team>) -> Battle {
    let placed = ours.into_iter().zip([A2, A1]);
    let set_up = placed.fold(open_table().on_screen(), |it, (team, at)| it.player(team, at));
    set_up.with_tests().ours("Ney", AVERAGE).enemy(foe, Centre, at).theirs("Hill", AVERAGE).start()
}

fn spears(name: &str) -> Team {
    Team::of(name, Troop::Spears)
}

#[test]
fn l3_only_the_active_commands_teams_are_offered() {
    let ours = open_table().on_screen().by_rota().player(team("Alpha"), A1).ours("Ney", AVERAGE);
    let ours = ours.player(team("Bravo"), A3).ours("Soult", AVERAGE);
    let mut battle =
        ours.enemy(unarmed("Foe"), Centre, A8).theirs("Hill", POOR).start_with(&[2, 3, 5]);
    assert_eq!(battle.offered("hold"), ["hold:alpha"]);
    assert_eq!(battle.throw("end-turn", &[5]).offered("hold"), ["hold:bravo"]);
}

#[test]
fn l7_a_team_moves_once_for_each_pass_and_still_has_its_shot() {
    let mut battle = facing(unarmed("Foe"), A9, [team("Alpha")]);
    assert!(battle.offered("move").is_empty());
    assert!(
        battle.throw("test:alpha", &[1, 1]).throw("move:alpha:a5", &[]).offered("move").is_empty()
    );
    assert!(
        battle.throw("test:alpha", &[1, 1]).throw("move:alpha:a8", &[]).offers("fire:alpha:foe")
    );
    assert_eq!(battle.tap("end-turn").condition("alpha").posture, Posture::Moved);
}

#[test]
fn l8_he_adds_1_in_close_combat_and_is_then_locked_in_it() {
    let mut battle = facing(spears("Foe"), A5, [spears("Alpha"), spears("Bravo")]);
    battle.tap("attach:alpha").throw("test:alpha", &[1, 1]).throw("assault:alpha:foe", &[3, 4]);
    assert!(battle.told[1].contains("6 against 5"), "{:?}", battle.told);
    battle.tap("end-turn continue");
    assert!(battle.post("ney").engaged && !battle.offers("detach"));
}

#[test]
fn l6_he_may_fall_when_his_team_is_hit() {
    let fate = |die| {
        let mut battle = facing(spears("Foe"), A5, [spears("Alpha")]);
        battle
            .tap("attach:alpha")
            .throw("test:alpha", &[1, 1])
            .throw("assault:alpha:foe", &[1, 6, die]);
        (battle.post("ney").lost, battle.condition("alpha").attended)
    };
    assert_eq!([fate(4), fate(5)], [(false, true), (true, false)]);
}

#[test]
fn l12_a_charge_needs_a_pass_and_nothing_moves_after_an_attack() {
    let mut battle = facing(spears("Foe"), A5, [team("Alpha"), spears("Bravo")]);
    assert!(battle.offered("assault").is_empty());
    battle.throw("test:bravo", &[1, 1]).throw("fire:alpha:foe", &[1, 1]);
    assert!(battle.offered("move").is_empty() && battle.offered("test").is_empty());
    assert_eq!(battle.offered("assault"), ["assault:bravo:foe"]);
}

#[test]
fn l13_impetuous_troops_advance_when_movement_ends_and_before_anyone_shoots() {
    for stop in ["halt", "end-turn"] {
        let mut battle =
            facing(unarmed("Foe"), A5, [team("Alpha"), impetuous("Wild", Troop::Warband)]);
        assert!(battle.offered("fire").is_empty() && !battle.offers("hold:wild"));
        assert!(battle.throw(stop, &[1, 6, 6]).has_told("Wild charges Foe at A5"));
        assert!(battle.offers("fire:alpha:foe") && battle.offers("end-turn"));
    }
}

#[test]
fn l13_they_do_so_after_a_fumble_but_not_when_held() {
    let after = |dice| {
        let mut battle = facing(unarmed("Foe"), A8, [impetuous("Wild", Troop::Warband)]);
        battle.throw("test:wild", dice).sector("wild")
    };
    assert_eq!([after(&[6, 6]), after(&[1, 1])], [Some(A5), Some(A2)]);
}

#[test]
fn the_program_tests_in_secret_and_makes_each_move_that_it_earns() {
    let mut battle = facing(unarmed("Foe"), A8, [unarmed("Alpha")]);
    battle.throw("end-turn", &[1, 1, 6, 5]);
    assert_eq!(battle.sector("foe"), Some(A5));
    assert_eq!(battle.secrets.iter().filter(|it| it.contains("needed")).count(), 2);
    assert!(battle.offers("continue") && !battle.told.concat().contains("needed"));
}

#[test]
fn l7_a_team_that_moves_and_then_holds_is_still_hasty() {
    let mut battle = facing(unarmed("Foe"), A9, [team("Alpha")]);
    battle.throw("test:alpha", &[1, 1]).tap("move:alpha:a5 hold:alpha end-turn");
    assert_eq!(battle.condition("alpha").posture, Posture::Moved);
}

#[test]
fn l8_letting_another_go_first_does_not_free_him_from_close_combat() {
    let ours = open_table().on_screen().with_tests().player(spears("Alpha"), A2);
    let ours = ours.ours("Ney", AVERAGE).player(spears("Bravo"), A1).ours("Soult", AVERAGE);
    let mut battle = ours.enemy(spears("Foe"), Centre, A5).theirs("Hill", AVERAGE).start();
    battle.tap("attach:alpha").throw("test:alpha", &[1, 1]).throw("assault:alpha:foe", &[3, 4]);
    assert!(battle.tap("end-turn end-turn continue").post("ney").engaged);
    assert!(!battle.tap("first:soult first:ney").offers("detach"));
}

#[test]
fn q12_a_leaders_fall_shakes_only_his_own_command() {
    let ours = open_table()
        .on_screen()
        .with_tests()
        .player(command(0, 0), A2)
        .player(unarmed("Alpha"), A1);
    let ours = ours.ours("Ney", GOOD).player(unarmed("Bravo"), A3).ours("Soult", GOOD);
    let battle = ours.enemy(team("Foe"), Centre, A5).theirs("Hill", GOOD).start();
    let (scenario, world) = (&battle.scenario, &battle.state.world);
    let [foe, staff] = ["foe", "hq"].map(|it| battle.unit(it));
    let mut units = world.field.units.clone();
    units[staff].figures = 1;
    let falls = (0..99).find_map(|seed| {
        let mut scenario = scenario.clone();
        scenario.turns = TurnOrder::Rota;
        let known = KnownSequence { acting: Some(foe), ..KnownSequence::default() };
        let mut table = Sandtable::in_go(world.view(&scenario, Side::Enemy), units.clone(), known);
        table.act(foe, Action::Fire(staff), ImaginedDice::new(Seed(seed), false));
        let view = table.view(Side::Player);
        let pins = ["alpha", "bravo"].map(|it| view.unit(battle.unit(it)).unwrap().pins);
        (view.unit(staff).unwrap().at == Whereabouts::Destroyed).then_some(pins)
    });
    assert_eq!(falls, Some([1, 0]));
}
