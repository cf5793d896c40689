//! How a long game is divided for its story.

use foeman_engine::forces::Side;
use foeman_engine::phase::Stage::{self, *};
use foeman_engine::phase::{Phase, Weight};
use std::ops::Range;

/// Each round is its swing, or none if it had no fighting.
fn phases(rounds: &[Option<i64>], winner: Option<Side>) -> Vec<(Vec<Stage>, Range<usize>)> {
    let weight = |it: &Option<i64>| {
        let swing = it.unwrap_or(0);
        Weight { has_fighting: it.is_some(), cost: swing.unsigned_abs() as u32, swing }
    };
    let weights: Vec<_> = [None].iter().chain(rounds).map(weight).collect();
    Phase::all(&weights, winner).into_iter().map(|it| (it.stages, it.span)).collect()
}

#[test]
fn the_turning_point_is_the_winners_best_round_and_not_the_costliest() {
    let rounds = [None, Some(0), Some(5), Some(30), Some(-20), Some(-3), Some(0)];
    let divided = |middle, end| {
        let parts = [(Plan, 0..2), (FirstClash, 2..4), (middle, 4..end), (End, end..8)];
        parts.map(|(stage, span)| (vec![stage], span))
    };
    assert_eq!(phases(&rounds, Some(Side::Enemy)), divided(TurningPoint(Side::Enemy), 6));
    assert_eq!(phases(&rounds, None), divided(HardestFighting, 5));
}

#[test]
fn stages_that_fall_together_are_one_phase() {
    let turn = TurningPoint(Side::Player);
    assert_eq!(
        phases(&[Some(9), Some(1), None, None, None], Some(Side::Player)),
        [(vec![Plan], 0..1), (vec![FirstClash, turn], 1..2), (vec![End], 2..6)]
    );
    assert_eq!(
        phases(&[None, None, None, None, Some(9)], Some(Side::Player)),
        [(vec![Plan], 0..5), (vec![FirstClash, turn, End], 5..6)]
    );
}

#[test]
fn a_short_game_has_none_and_one_with_no_fighting_has_two() {
    assert_eq!(phases(&[Some(9); 4], Some(Side::Player)), []);
    assert_eq!(phases(&[None; 5], None), [(vec![Plan], 0..1), (vec![End], 1..6)]);
}
