//! S7 to S9, on the table and on screen. The player throws every die, so each is a tap.

use crate::battle::support::*;
use foeman_engine::battle::{Event, Scenario, Whereabouts, hazards};
use foeman_engine::dice::Cup;
use foeman_engine::forces::Team;
use foeman_engine::ground::Point;
use foeman_engine::play::{Checkpoint, Happening, Sitting, Tap};

/// A team that stays where it is put, and never fires.
fn post(name: &str) -> Team {
    Team { pace: 9, comms: 0, ..unarmed(name) }
}

/// So that a fling of 40 cm goes from one place to the next.
fn far_flung(scenario: &mut Scenario) {
    scenario.hazards.fling = 40;
}

#[test]
fn s7_the_plants_attack_whoever_ends_a_turn_in_them_and_go_on_each_turn() {
    let mut game =
        table("... .P. ...").player(team("Alpha"), A2).enemy(post("Foe"), Right, A7).start().sit();
    assert_eq!(game.tap("move:alpha:a5").heading(), "Your turn");
    assert_eq!(game.tap("end-turn").heading(), "The plants attack Alpha");
    assert_eq!(game.tap("result:alpha:casualties").unit("alpha").figures, 3);
    assert_eq!(game.tap("done").heading(), "Your turn");
    assert_eq!(game.tap("end-turn").heading(), "The plants attack Alpha");
}

#[test]
fn s7_they_attack_whoever_is_pushed_into_them_but_once_a_turn() {
    let mut game =
        table("... .P. ...").player(team("Alpha"), A2).enemy(post("Foe"), Right, A7).start().sit();
    assert_eq!(game.tap("put:foe:a5").heading(), "The plants attack Foe");
    game.tap("result:foe:no-effect put:foe:a7");
    assert_eq!(game.tap("put:foe:a5").heading(), "Your turn");
    assert_eq!(game.tap("end-turn done").heading(), "The plants attack Foe");
}

#[test]
fn s7_the_attack_may_be_handed_to_the_quick_rules() {
    let mut game =
        table("... ... .P.").player(team("Alpha"), A2).enemy(post("Foe"), Right, A7).start().sit();
    game.tap("end-turn settle:hazard 6 4");
    assert_eq!(game.text(), "Man-eating plants. The plants attack Alpha, which takes casualties.");
    assert_eq!(game.tap("continue").unit("alpha").figures, 3);
}

#[test]
fn s7_on_screen_they_fight_as_hordes_and_catch_a_team_that_falls_back() {
    let set_up = table("..P ... ...").on_screen().player(unarmed("Alpha"), A2).enemy(
        post("Foe"),
        Centre,
        A5,
    );
    let mut game = set_up.start().sit();
    assert_eq!(game.tap("assault:alpha:foe 6 1").heading(), "The plants attack Foe");
    // Hordes are at −1 and Foe, pinned, is too: level, and then 2 against 1.
    assert_eq!(game.tap("3 3 2 1").unit("foe").figures, 2);
}

#[test]
fn s8_the_wizard_attacks_the_closest_of_either_side_once_a_round() {
    let mut game =
        table("Z.. ... ...").player(team("Alpha"), A3).enemy(post("Foe"), Centre, A8).start().sit();
    assert_eq!(game.tap("end-turn").heading(), "The enemy’s orders");
    assert_eq!(game.tap("done").heading(), "The wizard attacks Foe");
    game.tap("result:foe:pinned put:alpha:a7 end-turn done");
    assert_eq!(game.heading(), "The wizard attacks Alpha");
}

#[test]
fn s8_dice_settle_a_tie() {
    for (face, victim) in [("1", "Alpha"), ("2", "Foe")] {
        let mut game = table("... .Z. ...")
            .player(team("Alpha"), A2)
            .enemy(post("Foe"), Centre, A8)
            .start()
            .sit();
        assert_eq!(game.tap("end-turn done").heading(), "Whom does the wizard attack?");
        assert_eq!(game.tap(face).heading(), format!("The wizard attacks {victim}"));
    }
}

#[test]
fn s8_he_may_be_confined_to_his_domain() {
    let set_up = table("... .Z. ...").player(team("Alpha"), A2).enemy(post("Foe"), Right, A7);
    let mut game = set_up.with(|it| it.hazards.domain = true).start().sit();
    assert_eq!(game.tap("end-turn done").heading(), "Your turn");
    assert_eq!(game.tap("move:alpha:a5 end-turn done").heading(), "The wizard attacks Alpha");
}

#[test]
fn s8_on_screen_he_can_end_the_battle() {
    let frail = Team { figures: 1, ..post("Foe") };
    let mut game = table("Z.. ... ...")
        .on_screen()
        .player(unarmed("Alpha"), A3)
        .enemy(frail, Centre, A8)
        .start()
        .sit();
    game.tap("end-turn continue 4 3 continue");
    assert_eq!(
        game.text(),
        "You won. The enemy has no team left.\nYou lost nothing, and the enemy 100% of its strength."
    );
}

#[test]
fn s9_the_gate_flings_a_unit_and_recoils_as_far() {
    let set_up = table("... .G. ...").player(team("Alpha"), A2).enemy(post("Foe"), Right, A7);
    let mut game = set_up.with(far_flung).start().sit();
    assert_eq!(game.tap("move:alpha:a5").heading(), "Did Alpha cross the gate?");
    let told = game.tap("crossed 3").text();
    assert!(told.contains("40 cm toward 3 o’clock, and the gate 40 cm toward 9 o’clock"), "{told}");
    game.tap("continue");
    assert_eq!((game.place("alpha"), game.gates()), ("A6", vec![Point { x: 20, y: 60 }]));
    // Its old place is now only a ring of stones.
    assert_eq!(game.tap("put:alpha:a5").heading(), "Your turn");
    assert_eq!(game.tap("put:alpha:a4").heading(), "Did Alpha cross the gate?");
    assert_eq!(game.tap("not-crossed").place("alpha"), "A4");
}

#[test]
fn s9_on_the_table_the_player_says_whom_it_lands_on_and_nobody_is_flung_twice() {
    let set_up = table("... .G. ...").player(team("Alpha"), A2).enemy(post("Foe"), Right, A4);
    let mut game = set_up.with(far_flung).start().sit();
    assert_eq!(game.tap("move:alpha:a5 crossed 3").choices(), ["continue", "landed-on:foe"]);
    assert_eq!(game.tap("landed-on:foe 9").choices(), ["continue"]);
    assert_eq!(game.tap("continue").gates(), [Point { x: 60, y: 60 }]);
    assert_eq!([game.place("alpha"), game.place("foe")], ["A6", "A4"]);
}

#[test]
fn s9_the_enemy_is_flung_too() {
    let set_up = table("... .G. ...").player(team("Alpha"), A1).enemy(unarmed("Foe"), Centre, A8);
    let mut game = set_up.with(far_flung).start().sit();
    assert_eq!(game.tap("end-turn done").heading(), "Did Foe cross the gate?");
    assert_eq!(game.tap("crossed 12 continue").place("foe"), "A8");
}

#[test]
fn s9_a_unit_that_is_flung_in_the_middle_of_its_order_does_not_move_again() {
    let set_up = table("... G.. ...").player(team("Alpha"), A3).enemy(unarmed("Foe"), Centre, A8);
    let mut game = set_up.with(far_flung).start().sit();
    game.tap("end-turn put:foe:a4 crossed 12 continue");
    assert_eq!(game.tap("done").place("foe"), "A7");
}

#[test]
fn s9_on_screen_it_cascades_by_itself_and_stops_a_move_of_two_places() {
    let horse = Team::of("Horse", foeman_engine::forces::Troop::Cavalry);
    let set_up = table("... .G. ...")
        .on_screen()
        .player(horse, A1)
        .player(unarmed("Alpha"), A4)
        .enemy(post("Foe"), Right, A7);
    let mut game = set_up.with(far_flung).start().sit();
    assert_eq!(game.tap("move:horse:a9").heading(), "Which way is Horse flung?");
    assert_eq!(game.tap("3 continue").heading(), "Which way is Alpha flung?");
    game.tap("6 continue");
    assert_eq!([game.place("horse"), game.place("alpha")], ["A6", "A1"]);
    assert_eq!(game.heading(), "Which way is Foe flung?");
}

#[test]
fn s9_every_cascade_ends_with_each_unit_flung_once_at_most() {
    let mut longest = 0;
    for seed in 0..300 {
        let mut set_up =
            table("... .G. ...").on_screen().with(far_flung).enemy(post("Foe"), Right, A7);
        for (index, &sector) in [A1, A2, A3, A4, A6, A8, A9, A2].iter().enumerate() {
            set_up = set_up.player(unarmed(&format!("T{index}")), sector);
        }
        let Battle { scenario, state, .. } = set_up.start();
        let mut sitting = Sitting::resume(
            &scenario,
            Checkpoint { state, cup: Cup::new(seed, false), answers: vec![] },
        );
        let (mut flung, mut next) = (Vec::new(), "move:t1:a5");
        for _ in 0..=9 {
            let Some(record) = sitting.tap(&scenario, next) else { break };
            flung.extend(record.lines.iter().filter_map(|line| match line.what {
                Happening::Event(Event::Hazard(hazards::Event::Flung(fling))) => Some(fling.unit),
                _ => None,
            }));
            (sitting, next) = (Sitting::resume(&scenario, record.checkpoint), "continue");
        }
        assert!(
            sitting.choices().contains(&Tap::Reply(foeman_engine::battle::Reply::EndTurn)),
            "seed {seed}"
        );
        assert!(
            !flung.is_empty()
                && (1..flung.len()).all(|index| !flung[..index].contains(&flung[index]))
        );
        let foeman_engine::battle::World { field, hazards, .. } = &sitting.state().world;
        assert!(field.units.0.iter().all(|unit| matches!(unit.at, Whereabouts::At(_))));
        assert!(hazards.gates[0].x <= 120 && hazards.gates[0].y <= 120);
        longest = longest.max(flung.len());
    }
    assert!(longest >= 5, "{longest}");
}

#[test]
fn in_fog_a_hazard_brings_its_victim_to_light() {
    let set_up = table("Z.. WWW ...").player(team("Alpha"), A3).enemy(post("Foe"), Right, A7);
    let mut game = set_up.with(|it| it.fog = true).start().sit();
    assert!(game.tap("end-turn").text().contains("Contact! Put Foe at A7."));
}
