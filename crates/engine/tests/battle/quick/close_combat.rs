use super::*;
use foeman_engine::battle::Whereabouts;

fn brawl(rows: &str) -> Battle {
    let set_up = screen(rows).player(team("Alpha"), A2).enemy(dummy("Foe"), Centre, A5);
    set_up.enemy(dummy("Other"), Left, A9).start()
}

#[test]
fn q9_a_beaten_defender_falls_back_and_the_attacker_takes_its_place() {
    let mut battle = brawl("... ... ...");
    battle.throw("assault:alpha:foe", &[4, 4, 5, 2]);
    let foe = battle.condition("foe");
    assert_eq!((foe.figures, foe.pins, battle.sector("foe").unwrap().row()), (3, 2, 2));
    assert_eq!(battle.sector("alpha"), Some(A5));
}

#[test]
fn q9_a_beaten_attacker_is_halted() {
    let mut battle = brawl("... ... ...");
    battle.throw("assault:alpha:foe", &[2, 5]);
    assert_eq!(
        battle.told[1],
        "Alpha loses to Foe in close combat, 2 against 5: Alpha takes casualties"
    );
    let alpha = battle.condition("alpha");
    assert_eq!((alpha.figures, alpha.pins, battle.sector("alpha")), (3, 2, Some(A2)));
}

#[test]
fn q9_a_defender_that_is_suppressed_or_cornered_is_destroyed() {
    let mut battle = brawl("... ... ...");
    battle.with_pins("foe", 3).throw("assault:alpha:foe", &[2, 3]);
    assert_eq!(battle.condition("foe").at, Whereabouts::Destroyed);
    let set_up = screen("WWW W.W W.W").player(team("Alpha"), A2);
    let mut battle = set_up.enemy(vehicle("Foe"), Centre, A5).start();
    assert_eq!(
        battle.throw("assault:alpha:foe", &[6, 1]).condition("foe").at,
        Whereabouts::Destroyed
    );
}

#[test]
fn q9_troops_cover_flanks_and_support_all_count() {
    let set_up =
        screen("... .#. ...").player(team("Alpha"), A2).player(of("Bravo", Troop::Warband), A4);
    let mut battle = set_up.enemy(dummy("Foe"), Centre, A5).start();
    assert_eq!(
        battle.throw("fire:alpha:foe", &[4, 4]).label("assault:bravo:foe"),
        "Bravo: Assault Foe: 100%. For it: troop type +2, flank +2, support +1. \
         Against it: pinned −1, defending cover +1"
    );
}

#[test]
fn q9_a_second_defender_keeps_the_attacker_out() {
    let set_up = screen("... ... ...").player(team("Alpha"), A2).enemy(dummy("Foe"), Centre, A5);
    let mut battle = set_up.enemy(dummy("Other"), Centre, A5).start();
    assert_eq!(battle.throw("assault:alpha:foe", &[6, 1]).sector("alpha"), Some(A2));
    assert_ne!(battle.sector("foe"), Some(A5));
}

#[test]
fn q9_reaction_fire_catches_a_charge_out_of_its_cover_and_stops_it() {
    let mut battle = face_to_face("... ... .W.", team("Alpha"), team("Foe"));
    battle.throw("assault:alpha:foe", &[2, 2]);
    assert_eq!(
        battle.told,
        ["Alpha charges Foe at A5", "Foe reacts, firing on Alpha, which takes a pin"]
    );
}

#[test]
fn an_assaults_odds_allow_for_the_obstacle_and_the_fire_on_the_way() {
    let label = |foe| face_to_face("... .~. ...", team("Alpha"), foe).label("assault:alpha:foe");
    assert_eq!(
        label(dummy("Foe")),
        "Alpha: Assault Foe: 33%. 67% to cross an obstacle, and 50% to win if it gets there"
    );
    // Only 3 throws in 36 miss a charge in the open.
    assert!(label(team("Foe")).starts_with("Alpha: Assault Foe: 3%."));
}

#[test]
fn an_envelopment_assaults_a_team_that_bars_its_way() {
    let mut battle = face_to_face("... ... ...", unarmed("Alpha"), of("Foe", Troop::Spears));
    assert_eq!(battle.throw("end-turn", &[1, 6]).told[1], "Foe charges Alpha at A2");
}
