//! The initiative system's dice, with the printed numbers as the defaults.

use crate::forces::Quality;
use foeman_base::dice::{D6, Face, Roll, Test};
use foeman_base::keywords;
use foeman_base::umpire::Ruling;
use serde::{Deserialize, Serialize};

/// Each `_from` is the lowest score that does the thing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tables {
    /// I3: a team's command stands, not counting a leader who is with it.
    pub command_stands: u8,
    /// I5: for green, regular and elite troops.
    pub morale_from: [u16; 3],
    pub ambush_from: u16,
    pub end_of_move_from: u16,
    pub attempts_from: u16,
}

keywords! {
    /// I10: how much notice a unit has drawn to itself.
    pub enum Stir { Acted = "acted", Idle = "idle", Home = "home" }
}

impl Default for Tables {
    fn default() -> Tables {
        Tables {
            command_stands: 1,
            morale_from: [4, 3, 2],
            ambush_from: 6,
            end_of_move_from: 6,
            attempts_from: 3,
        }
    }
}

impl Tables {
    /// I5: the test to keep the initiative after a setback.
    pub fn morale(&self, quality: Quality) -> Test {
        Test::at_least(D6, self.morale_from[quality as usize])
    }

    /// I8: whether an ambush point gives a card.
    pub fn ambush(&self) -> Test {
        Test::at_least(D6, self.ambush_from)
    }

    /// I10: whether anything happens at the end of the player's move.
    pub fn end_of_move(&self) -> Test {
        Test::at_least(D6, self.end_of_move_from)
    }

    /// I17: whether a unit attempts what it has the opportunity for.
    pub fn opportunity(&self, leadership: i32) -> Test {
        Test::at_least(Roll::from(D6).plus(leadership), self.attempts_from)
    }
}

impl Stir {
    pub fn modifier(self) -> i32 {
        match self {
            Stir::Acted => 1,
            Stir::Idle => 0,
            Stir::Home => -1,
        }
    }

    /// I10 and I11: which of some units are affected, by their indices. `throw` gives one unit's
    /// die, and is told whether that is its second.
    pub fn affected(
        units: &[Stir],
        mut throw: impl FnMut(usize, bool) -> Ruling<Face>,
    ) -> Ruling<Vec<usize>> {
        let mut highest = |among: Vec<usize>, again| {
            let score = |unit| Ok((i32::from(throw(unit, again)?) + units[unit].modifier(), unit));
            let scores: Vec<(i32, usize)> = among.into_iter().map(score).collect::<Ruling<_>>()?;
            let best = scores.iter().map(|it| it.0).max();
            Ok(scores.iter().filter(|it| Some(it.0) == best).map(|it| it.1).collect::<Vec<_>>())
        };
        let first = highest((0..units.len()).collect(), false)?;
        if first.len() > 1 { highest(first, true) } else { Ok(first) }
    }
}
