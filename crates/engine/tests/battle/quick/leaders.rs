use super::*;
use foeman_engine::battle::quick::Leader;

/// The player's HQ, with a medic and a medevac, and Alpha, both under Foe's gun.
fn staff() -> Battle {
    let mut set_up = screen("... ... ...").player(command(1, 1), A2).player(unarmed("Alpha"), A1);
    set_up.lists.player[0].1 = true;
    set_up.enemy(Team { comms: 0, ..team("Foe") }, Centre, A5).start()
}

/// Foe hits HQ, and this is the die for its leader. The first die is Foe's sighting of Alpha.
fn hit(leader: u16) -> Battle {
    let mut battle = staff();
    battle.throw("end-turn", &[6, 4, 4, leader]).tap("continue");
    battle
}

#[test]
fn q7_a_leader_rallies_another_team_on_a_better_score() {
    let mut battle = staff();
    assert!(battle.with_pins("alpha", 1).label("rally:alpha").contains("67%"));
    assert_eq!(battle.throw("rally:hq:alpha", &[2]).told, ["HQ rallies Alpha"]);
    assert!(battle.offers("move:alpha:a4"));
}

#[test]
fn q12_a_hit_on_a_command_team_may_fell_its_leader() {
    let fates = [4, 5, 6].map(|die| hit(die).condition("hq").leader);
    assert_eq!(fates, [Leader::Fit, Leader::Wounded, Leader::Killed]);
}

#[test]
fn q12_his_fall_shakes_those_who_see_it_and_ends_his_commands() {
    let (stands, falls) = (hit(4), hit(5));
    assert_eq!((stands.condition("alpha").pins, falls.condition("alpha").pins), (0, 1));
    assert!(stands.offers("strike:hq:foe") && !falls.offers("strike:hq:foe"));
}

#[test]
fn q13_a_medic_is_sent_for_free_and_may_bring_a_casualty_back() {
    for (die, figures) in [(3, 2), (4, 3)] {
        let mut battle = hit(4);
        assert!(battle.tap("medic:hq").offers("rally:hq"));
        assert_eq!(battle.throw("treat:hq-medic", &[die]).condition("hq").figures, figures);
        battle.with_pins("foe", 4).throw("end-turn", &[1]).tap("continue");
        assert!(!battle.offers("treat:hq-medic"));
    }
}

#[test]
fn q13_a_wounded_leader_comes_back_with_the_casualty_and_a_dead_one_does_not() {
    for (fate, after) in [(5, Leader::Fit), (6, Leader::Killed)] {
        let mut battle = hit(fate);
        assert_eq!(battle.tap("medic:hq treat:hq-medic").condition("hq").leader, after);
    }
}

#[test]
fn q13_a_medevac_steadies_the_team_and_is_used_up() {
    let mut battle = hit(4);
    assert!(battle.tap("medevac:hq:a2").offers("move:hq:a3"));
    assert_eq!(
        (battle.state.world.field.casualties.len(), battle.condition("hq").medevacs),
        (0, 0)
    );
}

#[test]
fn q13_nobody_fires_on_a_medic() {
    let mut battle = staff();
    assert_eq!(battle.tap("medic:hq").throw("move:hq-medic:a4", &[]).told.len(), 1);
}

#[test]
fn a_team_that_a_medevac_has_steadied_is_not_then_rallied() {
    let set_up = screen("W.. ... ...").player(Team { range: 90, ..team("Alpha") }, A2);
    let set_up = set_up.enemy(Team { pace: 9, range: 0, ..command(0, 1) }, Centre, A7);
    let mut battle = set_up.enemy(dummy("Foe"), Centre, A5).start();
    // The first die is E10's, which decides on a rally before the medevac has flown. The others
    // are for the assault that Foe is then free to make.
    battle.throw("fire:alpha:foe", &[4, 4]).throw("end-turn", &[1, 6, 1]);
    assert_eq!(
        battle.told[1..4],
        [
            "HQ decides to rally Foe",
            "HQ has the casualties at A5 flown out",
            "HQ is on its way to A5"
        ]
    );
}

#[test]
fn in_fog_a_medic_who_walks_into_the_enemy_is_turned_back() {
    let mut set_up = screen("... ... ...").player(command(0, 0), A1);
    set_up.lists.player[0].1 = true;
    let mut battle = set_up.enemy(dummy("Foe"), Left, A3).with(|it| it.fog = true).start();
    battle.tap("medic:hq move:hq-medic:a2 end-turn move:hq-medic:a3");
    assert_eq!(battle.told, ["HQ medic finds A3 held against it", "Foe is spotted at A3"]);
}
