use super::*;
use foeman_engine::battle::{Cause, Verdict};
use foeman_engine::ground::{PlaceId, Sector};

/// A battle of one round, for A1 and the places next to it: A2, A4 and A5.
fn last_round(ours: Sector, theirs: Sector) -> Battle {
    let set_up =
        screen("... ... ...").player(unarmed("Alpha"), ours).enemy(dummy("Foe"), Centre, theirs);
    set_up.with(|it| (it.objective, it.rounds) = (Some(PlaceId::new(0)), Some(1))).start()
}

fn result(battle: &mut Battle) -> (Verdict, Cause) {
    let ending = battle.tap("end-turn continue").state.ending().unwrap();
    (ending.verdict, ending.cause)
}

#[test]
fn q14_the_side_that_scores_more_for_the_objective_wins() {
    assert_eq!(result(&mut last_round(A2, A9)), (Verdict::Player, Cause::Objective));
    assert_eq!(result(&mut last_round(A3, A4)), (Verdict::Enemy, Cause::Objective));
}

#[test]
fn q14_the_objective_itself_scores_double_and_no_place_more_than_its_frontage() {
    let scenario = last_round(A2, A9).scenario;
    let score = |places: &[Sector]| {
        foeman_engine::battle::mission::score(
            &scenario,
            places.iter().map(|&it| {
                (foeman_engine::forces::UnitId::new(0), PlaceId::new(it as usize), false)
            }),
        )
    };
    assert_eq!([score(&[A1]), score(&[A2, A4, A3]), score(&[A2, A2, A2, A2])], [2, 2, 2]);
}

#[test]
fn q14_a_suppressed_team_does_not_count() {
    assert_eq!(
        result(last_round(A2, A4).with_pins("foe", 1).with_pins("alpha", 2)).0,
        Verdict::Draw
    );
    assert_eq!(
        result(last_round(A2, A4).with_pins("foe", 1).with_pins("alpha", 3)),
        (Verdict::Enemy, Cause::Objective)
    );
}

#[test]
fn q14_with_the_objective_level_it_goes_by_losses() {
    let mut battle = last_round(A3, A9);
    assert_eq!(
        result(battle.with_unit("foe", |it| it.figures = 3)),
        (Verdict::Player, Cause::Losses)
    );
    let mut battle = last_round(A3, A9);
    battle.with_unit("foe", |it| it.figures = 3).with_unit("alpha", |it| it.figures = 3);
    assert_eq!(result(&mut battle), (Verdict::Draw, Cause::Losses));
}

#[test]
fn q14_a_side_with_no_team_left_has_lost_at_once() {
    let mut battle =
        face_to_face("... ... ...", team("Alpha"), Team { figures: 1, ..dummy("Foe") });
    let ending = battle.tap("fire:alpha:foe").state.ending().unwrap();
    assert_eq!((ending.verdict, ending.cause), (Verdict::Player, Cause::Elimination));
}

#[test]
fn q14_a_battle_with_no_limit_lasts_twelve_rounds() {
    let mut battle =
        screen("... ... ...").player(unarmed("Alpha"), A1).enemy(dummy("Foe"), Left, A9).start();
    while battle.state.ending().is_none() {
        battle.tap("end-turn continue");
    }
    assert_eq!(battle.state.world.round, 12);
}

#[test]
fn the_ending_says_who_scored_and_that_a_team_next_to_the_objective_was_only_next_to_it() {
    let mut battle = last_round(A2, A4);
    battle.with_pins("foe", 1).with_pins("alpha", 3).tap("end-turn continue");
    let ending = [
        "The enemy won. Time ran out, and the enemy scored more for the objective, by 1 to 0.",
        "The enemy scored 1, for Foe next to A1.",
        "You scored nothing. Alpha (suppressed) did not count.",
        "Neither side lost anything.",
    ];
    assert_eq!(battle.view(|view| view.script()), ending.join("\n"));
}
