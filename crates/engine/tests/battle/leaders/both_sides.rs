//! A player who runs both sides.

use super::*;

fn red_and_blue(mut ground: SetUp) -> Battle {
    ground.doctrine = None;
    ground.player(team("Alpha"), A2).enemy(team("Foe"), Centre, A5).start()
}

#[test]
fn on_the_table_each_side_is_reported_in_its_turn_and_nothing_is_secret() {
    let mut battle = red_and_blue(open_table());
    assert_eq!(battle.tap("end-turn").view(|view| view.prompt().heading), "Red’s turn");
    assert!(battle.offered("move:alpha").is_empty() && battle.secrets.is_empty());
    assert!(battle.tap("fire:foe:alpha:destroyed").has_told("Red won: Blue has no team left"));
}

#[test]
fn on_screen_the_player_is_shown_the_odds_of_whichever_side_is_acting() {
    let mut battle = red_and_blue(open_table().on_screen());
    let ours = battle.label("fire:alpha:foe");
    let theirs = battle.tap("end-turn").label("fire:foe:alpha");
    assert_eq!(theirs.replace("Foe: Fire on Alpha", "Alpha: Fire on Foe"), ours);
    assert!(battle.tap("end-turn").offers("fire:alpha:foe"));
}

#[test]
fn with_no_map_the_side_that_has_no_command_left_has_lost() {
    let mut battle = no_map()
        .with_tests()
        .ours("Ney", POOR)
        .ours("Soult", POOR)
        .theirs("Hill", POOR)
        .deploy(&[]);
    assert!(battle.tap("command-destroyed:ney").state.ending().is_none());
    assert!(battle.tap("command-destroyed:soult").has_told("Red won: Blue has no command left"));
}
