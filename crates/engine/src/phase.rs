//! A long game divided into the parts that a story is told in.

use crate::forces::Side;
use std::cmp::Reverse;
use std::ops::Range;

/// A game of more rounds or turns than this is told in phases.
const SHORT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Plan,
    FirstClash,
    /// Its last round went best for the side that won.
    TurningPoint(Side),
    /// Its last round cost most, in a game that has no winner, or no round that favoured one.
    HardestFighting,
    End,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phase {
    /// There are several where they fell together, as when a battle turned in its last round.
    pub stages: Vec<Stage>,
    /// Places in the story's list of rounds, or of turns. It is never empty.
    pub span: Range<usize>,
}

/// What one round, or one turn of a campaign, counts for. The first is the set-up's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weight {
    pub has_fighting: bool,
    /// What both sides lost in it.
    pub cost: u32,
    /// How far it went the player's way, in losses and in ground.
    pub swing: i64,
}

impl Phase {
    /// There are none for a short game.
    pub fn all(weights: &[Weight], winner: Option<Side>) -> Vec<Phase> {
        if weights.len() <= 1 + SHORT {
            return Vec::new();
        }
        let mut ends = Vec::new();
        match (1..weights.len()).find(|&it| weights[it].has_fighting) {
            None => ends.push((Stage::Plan, 1)),
            Some(clash) => {
                let turn = turn(weights, clash, winner);
                let last = turn.map_or(weights.len() - 1, |it| it.1 - 1);
                // The first clash lasts until somebody is hurt.
                let blood = (clash..last).find(|&it| weights[it].cost > 0).unwrap_or(clash);
                ends.extend([(Stage::Plan, clash), (Stage::FirstClash, blood + 1)]);
                ends.extend(turn);
            }
        }
        let mut phases: Vec<Phase> = Vec::new();
        for (stage, end) in ends.into_iter().chain([(Stage::End, weights.len())]) {
            let start = phases.last().map_or(0, |it| it.span.end);
            match phases.last_mut() {
                Some(last) if end <= start => last.stages.push(stage),
                _ => phases.push(Phase { stages: vec![stage], span: start..end }),
            }
        }
        phases
    }

    pub fn has(&self, stage: Stage) -> bool {
        self.stages.contains(&stage)
    }

    /// The round that it builds up to.
    pub fn last(&self) -> usize {
        self.span.end - 1
    }
}

/// The middle stage, and where it ends. Of rounds that are equal, the first is taken.
fn turn(weights: &[Weight], clash: usize, winner: Option<Side>) -> Option<(Stage, usize)> {
    let greatest = |measure: &dyn Fn(Weight) -> i64| {
        let best = (clash..weights.len()).min_by_key(|&it| Reverse(measure(weights[it])))?;
        (measure(weights[best]) > 0).then_some(best + 1)
    };
    let for_the_winner = winner.and_then(|side| {
        let end = greatest(&|it| if side == Side::Player { it.swing } else { -it.swing })?;
        Some((Stage::TurningPoint(side), end))
    });
    for_the_winner.or_else(|| Some((Stage::HardestFighting, greatest(&|it| it.cost.into())?)))
}
