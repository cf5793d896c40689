//! L9, and which teams make a group.

use super::*;

fn one_group(ground: SetUp, second: Team) -> Battle {
    let ours = ground.with_tests().player(team("Alpha"), A2).player(second, A2).grouping(&[0, 1]);
    ours.ours("Ney", AVERAGE).enemy(unarmed("Foe"), Left, A9).theirs("Hill", AVERAGE).start()
}

#[test]
fn l9_a_group_moves_on_one_test_and_the_rest_follow_with_one_tap() {
    for ground in [open_table(), bare_sectors()] {
        let mut battle = one_group(ground, team("Bravo"));
        battle.throw("test:alpha", &[1, 1]).tap("move:alpha:a5 follow:alpha");
        assert_eq!(
            (battle.sector("bravo"), battle.needs()),
            (Some(A5), vec!["Alpha and Bravo 8".into()])
        );
    }
}

#[test]
fn l9_the_parts_of_a_group_that_has_split_test_separately() {
    let mut battle = one_group(open_table(), team("Bravo"));
    battle.throw("test:alpha", &[1, 1]).tap("move:alpha:a5 move:bravo:a3");
    assert_eq!(battle.needs(), ["Alpha 8", "Bravo 8"]);
}

#[test]
fn l9_if_his_own_group_splits_the_leader_picks_a_part_until_the_next_test() {
    let mut battle = one_group(open_table(), team("Bravo"));
    battle.tap("attach:alpha").throw("test:alpha", &[1, 1]).tap("move:bravo:a5");
    assert_eq!(battle.needs(), ["Alpha 9", "Bravo 7"]);
    assert_eq!(battle.tap("attach:bravo").needs(), ["Alpha 7", "Bravo 9"]);
    assert!(battle.throw("test:bravo", &[1, 1]).offered("attach").is_empty());
}

#[test]
fn l10_one_irregular_team_makes_its_whole_group_irregular() {
    let mut battle = one_group(bare_sectors(), irregular("Gauls"));
    assert_eq!(battle.needs(), ["Alpha and Gauls 8"]);
    assert_eq!(battle.tap("split:gauls").needs(), ["Alpha 9", "Gauls 8"]);
    assert_eq!(battle.tap("group:alpha:gauls").needs(), ["Alpha and Gauls 8"]);
}

#[test]
fn only_like_troops_on_a_drawn_table_make_a_group_by_sharing_a_place() {
    let bodies = |ground: SetUp| {
        let teams = [team("A"), team("B"), irregular("C"), Team::of("D", Troop::Cavalry)];
        let ours = teams.into_iter().fold(ground.with_tests(), |it, team| it.player(team, A2));
        ours.ours("Ney", AVERAGE)
            .enemy(team("Foe"), Left, A9)
            .theirs("Hill", AVERAGE)
            .start()
            .needs()
    };
    assert_eq!(bodies(open_table()), ["A and B 9", "C 8", "D 9"]);
    assert_eq!(bodies(bare_sectors()), ["A 9", "B 9", "C 8", "D 9"]);
}

#[test]
fn a_split_lasts_until_the_teams_move() {
    let mut battle = one_group(open_table(), team("Bravo"));
    assert_eq!(battle.tap("split:bravo").round().needs(), ["Alpha 9", "Bravo 9"]);
}
