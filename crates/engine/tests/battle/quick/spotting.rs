use super::*;
use foeman_engine::battle::Scenario;

/// Alpha in A2 and Foe in A8, 80 cm apart and each within the other's range.
fn far_apart(rows: &str, tweak: fn(&mut Scenario)) -> Battle {
    let long = |name| Team { range: 90, pace: 9, ..team(name) };
    screen(rows)
        .player(Team { pace: 1, ..long("Alpha") }, A2)
        .enemy(long("Foe"), Centre, A8)
        .with(tweak)
        .start()
}

fn where_foe_is_shown(battle: &Battle) -> String {
    battle.view(|view| view.condition(view.piece(battle.unit("foe")).unwrap()))
}

#[test]
fn q4_a_team_in_the_open_is_spotted_within_the_spotting_distance() {
    assert!(far_apart("... ... ...", |it| it.spotting = 80).offers("fire:alpha:foe"));
    assert!(!far_apart("... ... ...", |it| it.spotting = 79).offers("fire:alpha:foe"));
}

#[test]
fn q4_a_team_in_cover_is_spotted_from_next_door_and_stays_spotted() {
    let mut battle = far_apart(".W. ... ...", |it| it.spotting = 100);
    assert_eq!(where_foe_is_shown(&battle), "in A8, hidden");
    battle.with_pins("foe", 3).throw("move:alpha:a5", &[]).throw("end-turn", &[1]).tap("continue");
    battle.with_pins("foe", 3).throw("move:alpha:a2", &[]).throw("end-turn", &[1]).tap("continue");
    assert!(battle.offers("fire:alpha:foe"));
}

#[test]
fn q4_a_throw_to_spot_finds_a_hidden_team() {
    let mut battle = far_apart(".W. ... ...", |_| {});
    assert_eq!(battle.throw("spot:alpha", &[3]).told, ["Alpha fails to spot anything"]);
    battle.tap("end-turn continue").throw("spot:alpha", &[4]);
    assert_eq!(battle.told[1], "Foe is spotted in A8");
    let next_turn = battle.tap("end-turn continue");
    assert!(next_turn.offers("fire:alpha:foe") && !next_turn.offers("spot:alpha"));
}

#[test]
fn q4_fire_from_an_unspotted_team_says_so_and_gives_it_away() {
    let mut battle = far_apart(".W. ... ...", |it| it.spotting = 100);
    assert_eq!(
        battle.throw("end-turn", &[1, 1]).told[1],
        "Foe fires from hiding on Alpha, to no effect"
    );
    assert!(battle.tap("continue").offers("fire:alpha:foe"));
}

#[test]
fn in_fog_a_hidden_teams_moves_and_dice_are_secret() {
    let set_up = screen("... .~. ...").player(unarmed("Alpha"), A1).enemy(team("Foe"), Left, A9);
    let mut battle = set_up.with(|it| (it.fog, it.spotting) = (true, 0)).start();
    battle.tap("end-turn");
    assert_eq!(battle.secrets, ["Foe moves to A6"]);
    assert!(!battle.told.concat().contains("Foe"));
    assert_eq!(battle.view(|view| view.news()).unwrap(), "Nothing was seen of the enemy’s turn.");
    assert_eq!(where_foe_is_shown(&battle), "not seen");
}

#[test]
fn in_fog_a_team_that_goes_from_sight_is_shown_where_it_was_last_seen() {
    let set_up = screen("... .W. ...").player(unarmed("Alpha"), A6).enemy(dummy("Foe"), Centre, A8);
    let mut battle = set_up.with(|it| it.fog = true).start();
    assert_eq!(where_foe_is_shown(&battle), "at A8");
    assert_eq!(where_foe_is_shown(battle.tap("move:alpha:a2")), "last seen at A8");
}

#[test]
fn in_fog_the_player_is_not_told_what_the_enemy_has_spotted() {
    use foeman_engine::battle::Commander;
    let told = |rows| {
        let mut set_up = screen(rows).player(unarmed("Alpha"), A2).enemy(
            Team { pace: 9, range: 90, ..team("Foe") },
            Centre,
            A8,
        );
        set_up.doctrine = Some(Commander::Greedy);
        let mut battle =
            set_up.with(|it| (it.fog, it.spotting, it.rounds) = (true, 100, Some(3))).start();
        battle.tap("end-turn").told.clone()
    };
    assert_eq!(told("... ... .W."), ["It is the enemy’s turn", "Foe looks hard"]);
}
