//! L1, L2 and L5: ratings and the throw for a turn, with the printed numbers as the defaults.

use foeman_base::dice::{AVERAGE, D6, D10, Die, Roll};
use foeman_base::keywords;
use foeman_base::umpire::{Ruling, Umpire};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// What a house rule may make a command rating. Any lower, and a leader might never give up the turn.
pub const COMMAND_RATINGS: RangeInclusive<i8> = -2..=6;
/// What a house rule may make an initiative.
pub const INITIATIVES: RangeInclusive<i8> = 2..=14;

keywords! {
    pub enum Rating {
        AboveAverage = "above-average",
        Average = "average",
        Poor = "poor",
        /// L6: no leader is rated so. It is how a command stands once it has lost him.
        Leaderless = "leaderless",
    }
}

keywords! {
    pub enum RotaDie { Average = "average", D6 = "d6" }
}

/// Each `_from` is the lowest d10 that gives the rating. The lists are in the order of [`Rating`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tables {
    pub average_from: u16,
    pub above_average_from: u16,
    pub command: [i8; 4],
    pub initiative: [i8; 4],
    pub die: RotaDie,
}

impl Default for Tables {
    fn default() -> Tables {
        Tables {
            average_from: 3,
            above_average_from: 9,
            command: [-1, 0, 1, 2],
            initiative: [10, 9, 8, 7],
            die: RotaDie::Average,
        }
    }
}

impl Rating {
    /// Those that a leader can have.
    pub const LEADERS: [Rating; 3] = [Rating::AboveAverage, Rating::Average, Rating::Poor];
}

impl Tables {
    /// L1: throws for a leader's rating.
    pub fn rating(&self, umpire: &mut impl Umpire) -> Ruling<Rating> {
        umpire.read(D10.into(), |face| match face as u16 {
            face if face >= self.above_average_from => Rating::AboveAverage,
            face if face >= self.average_from => Rating::Average,
            _ => Rating::Poor,
        })
    }

    /// L2 and L5: how many turns on a leader next activates. L11: a fumble adds one.
    pub fn wait(&self, rating: Rating, fumbled: bool, umpire: &mut impl Umpire) -> Ruling<u16> {
        let modifier = i32::from(self.command(rating)) + i32::from(fumbled);
        umpire.read(Roll::from(self.rota_die()).plus(modifier), |score| score.max(0) as u16)
    }

    /// The most that [`Tables::wait`] can give, under any house rules.
    pub const LONGEST_WAIT: u16 = 6 + *COMMAND_RATINGS.end() as u16 + 1;

    pub fn rota_die(&self) -> Die {
        match self.die {
            RotaDie::Average => AVERAGE,
            RotaDie::D6 => D6,
        }
    }

    pub fn command(&self, rating: Rating) -> i8 {
        self.command[rating as usize]
    }

    pub fn initiative(&self, rating: Rating) -> i8 {
        self.initiative[rating as usize]
    }

    pub(super) fn audit(&self) -> Result<(), String> {
        let is_sound = self.command.iter().all(|it| COMMAND_RATINGS.contains(it))
            && self.initiative.iter().all(|it| INITIATIVES.contains(it));
        if is_sound { Ok(()) } else { Err("its leaders have impossible ratings".into()) }
    }
}
