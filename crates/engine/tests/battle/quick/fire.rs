use super::*;
use foeman_engine::battle::{Nerve, Whereabouts};
use foeman_engine::forces::Quality;

/// What Alpha's fire does to Foe with these dice, to which close range adds 1.
fn fired(foe: Team, pins: u8, dice: [u16; 2]) -> Battle {
    let mut battle = screen("... ... ...")
        .player(team("Alpha"), A2)
        .enemy(foe, Centre, A5)
        .enemy(dummy("Other"), Left, A9)
        .start();
    if pins > 0 {
        battle.with_pins("foe", pins);
    }
    battle.throw("fire:alpha:foe", &dice);
    battle
}

fn factors(battle: &Battle, id: &str) -> String {
    battle.label(id).rsplit(". ").next().unwrap().into()
}

#[test]
fn q5_the_score_gives_pins_and_then_hits() {
    let result = |dice| {
        let foe = fired(dummy("Foe"), 0, dice).condition("foe");
        (foe.pins, foe.figures)
    };
    let throws = [[2, 2], [2, 3], [3, 3], [3, 4], [4, 4], [5, 5], [5, 6]];
    assert_eq!(throws.map(result), [(0, 4), (1, 4), (1, 4), (2, 4), (2, 3), (2, 3), (3, 2)]);
}

#[test]
fn q5_cover_range_quality_and_troops_all_count() {
    let elite = Team { quality: Quality::Elite, ..of("Alpha", Troop::MachineGun) };
    let battle = face_to_face("... .W. ...", elite, dummy("Foe"));
    assert_eq!(
        factors(&battle, "fire:alpha:foe"),
        "Troop type +1, quality +1, cover −2, close range +1"
    );
    let at_80_cm = |range| {
        let set_up = screen("... ... ...").player(Team { range, ..team("Alpha") }, A2);
        set_up.enemy(dummy("Foe"), Centre, A8).with(|it| it.spotting = 100).start()
    };
    assert!(!at_80_cm(79).offers("fire:alpha:foe"));
    assert_eq!(factors(&at_80_cm(80), "fire:alpha:foe"), "Long range −1");
    assert!(!at_80_cm(160).label("fire:alpha:foe").contains("range"));
}

#[test]
fn q5_patchy_cover_protects_only_a_team_that_has_taken_it() {
    let mut battle = face_to_face("... ... .s.", team("Alpha"), team("Foe"));
    battle.tap("cover:alpha").throw("end-turn", &[3, 3]);
    assert_eq!(battle.told[1], "Foe fires on Alpha, to no effect");
    let mut battle = face_to_face("... ... .s.", team("Alpha"), team("Foe"));
    assert_eq!(battle.throw("end-turn", &[3, 3]).told[1], "Foe fires on Alpha, which takes a pin");
}

#[test]
fn q5_armour_counts_less_what_pierces_it() {
    let armour = |troop| {
        factors(
            &face_to_face("... ... ...", of("Alpha", troop), of("Foe", Troop::Tank)),
            "fire:alpha:foe",
        )
    };
    assert_eq!(armour(Troop::Rifles), "Armour −4, close range +1");
    assert_eq!(armour(Troop::MachineGun), "Troop type +1, armour −3, close range +1");
    assert_eq!(armour(Troop::AntiTank), "Close range +1");
}

#[test]
fn q5_troops_with_no_range_cannot_fire() {
    let battle = face_to_face("... ... ...", of("Alpha", Troop::Spears), dummy("Foe"));
    assert!(!battle.offers("fire:alpha:foe") && battle.offers("assault:alpha:foe"));
}

#[test]
fn q7_a_pinned_team_cannot_move_and_a_suppressed_one_can_only_rally() {
    let mut battle = face_to_face("... ... ...", team("Alpha"), dummy("Foe"));
    assert_eq!(
        battle.with_pins("alpha", 2).offered("")[1..],
        ["hold:alpha", "rally:alpha", "fire:alpha:foe"]
    );
    assert_eq!(factors(&battle, "fire:alpha:foe"), "Close range +1, pinned −1");
    assert_eq!(battle.with_pins("alpha", 3).offered("")[1..], ["hold:alpha", "rally:alpha"]);
}

#[test]
fn q7_pins_add_up_to_suppression() {
    assert_eq!(fired(dummy("Foe"), 1, [2, 3]).condition("foe").nerve(), Nerve::Pinned);
    assert_eq!(fired(dummy("Foe"), 2, [2, 3]).condition("foe").nerve(), Nerve::Suppressed);
}

#[test]
fn q7_a_rally_clears_all_pins_or_else_one_but_never_the_last() {
    let left = |pins, die| {
        let mut battle = face_to_face("... ... ...", team("Alpha"), dummy("Foe"));
        battle.with_pins("alpha", pins).throw("rally:alpha", &[die]).condition("alpha").pins
    };
    assert_eq!([left(2, 3), left(2, 2), left(1, 2), left(4, 5), left(4, 4)], [0, 1, 1, 0, 3]);
}

#[test]
fn q8_a_team_routs_sooner_when_green_or_weak_and_later_when_elite() {
    let routs = |quality, pins, dice| {
        fired(Team { quality, ..dummy("Foe") }, pins, dice).condition("foe").at
            == Whereabouts::Routed
    };
    for (quality, most) in [(Quality::Green, 4), (Quality::Regular, 5), (Quality::Elite, 6)] {
        assert!(!routs(quality, most - 1, [2, 3]) && routs(quality, most, [2, 3]), "{quality:?}");
    }
    // Five pins either way, but two hits leave it at half strength.
    assert!(!routs(Quality::Regular, 3, [4, 4]) && routs(Quality::Regular, 2, [6, 6]));
}

#[test]
fn q8_the_last_hit_destroys_and_a_large_team_loses_a_sixth() {
    let hit = |figures| fired(Team { figures, ..dummy("Foe") }, 0, [4, 4]).condition("foe");
    assert_eq!(hit(1).at, Whereabouts::Destroyed);
    assert_eq!([6, 7, 24, 999].map(|it| hit(it).figures), [5, 5, 20, 832]);
}

fn surrounding() -> Battle {
    let set_up = screen("... ... ...")
        .player(team("Alpha"), A2)
        .player(team("Bravo"), A1)
        .player(team("Charlie"), A4);
    set_up.enemy(dummy("Foe"), Centre, A5).start()
}

#[test]
fn q10_once_a_team_is_engaged_fire_from_the_side_is_a_flank_attack() {
    let mut battle = surrounding();
    assert_eq!(factors(&battle, "fire:charlie:foe"), "Close range +1");
    battle.throw("fire:alpha:foe", &[1, 1]);
    // Seen from A5, A1 is 45 degrees from A2, and A4 is 90.
    assert_eq!(factors(&battle, "fire:bravo:foe"), "Close range +1");
    assert_eq!(factors(&battle, "fire:charlie:foe"), "Close range +1, flank +2");
    assert_eq!(factors(battle.tap("end-turn continue"), "fire:charlie:foe"), "Close range +1");
}

#[test]
fn q10_only_as_many_teams_as_its_frontage_attack_from_a_place() {
    let set_up = ["Alpha", "Bravo", "Charlie"]
        .iter()
        .fold(screen("... ... ..."), |it, name| it.player(team(name), A2));
    let mut battle = set_up.enemy(dummy("Foe"), Centre, A5).start();
    assert!(battle.throw("fire:alpha:foe", &[1, 1]).offers("fire:charlie:foe"));
    battle.throw("fire:bravo:foe", &[1, 1]);
    assert!(!battle.offers("fire:charlie:foe") && !battle.offers("assault:charlie:foe"));
}

#[test]
fn q10_teams_that_share_a_place_are_a_better_target() {
    let set_up = screen("... ... ...").player(team("Alpha"), A2).enemy(dummy("Foe"), Centre, A5);
    let battle = set_up.enemy(dummy("Other"), Centre, A5).start();
    assert_eq!(factors(&battle, "fire:alpha:foe"), "Close range +1, bunched target +1");
}

#[test]
fn q11_a_strike_ignores_cover_and_is_used_up() {
    let mut battle = face_to_face("... .W. ...", command(1, 0), dummy("Foe"));
    assert_eq!(factors(&battle, "strike:hq:foe"), "Strike +2");
    assert_eq!(
        battle.throw("strike:hq:foe", &[3, 4]).told,
        ["HQ calls a strike on Foe, which takes a hit and 2 pins"]
    );
    assert!(!battle.tap("end-turn continue").offers("strike:hq:foe"));
}
