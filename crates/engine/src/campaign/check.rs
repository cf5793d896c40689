//! A throw with its modifiers listed, so that Why? can show each, and the ways of making one.

use super::{AreaId, Campaign, Contest, Event, GOVERNMENT, Play, Question, REBEL, Subject, Tally};
use crate::dice::{D6, Roll, Test};
use crate::forces::{PerSide, Side};
use crate::play::RefereeOf;
use crate::umpire::{Ruling, Umpire};
use serde::{Deserialize, Serialize};

/// Some d6, which pass if they come to `need` or more.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub dice: u8,
    pub modifiers: Vec<Modifier>,
    pub need: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Modifier {
    pub factor: Factor,
    pub count: u16,
    pub each: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Factor {
    Tally(Tally),
    FirstLastTurn,
    Winter,
    /// With none, it is a weather throw by itself.
    Climate(Option<AreaId>),
    Leader,
    Horse,
    Numbers,
    DugIn,
    Dash,
    Garrison,
    Works,
    SatDown,
    Hunger,
    FarFromHome,
    Patrol,
}

impl Factor {
    pub(super) fn worth(self, each: i8) -> Modifier {
        Modifier { factor: self, count: 1, each }
    }

    /// One for each of so many.
    pub(super) fn times(self, count: impl Into<u32>, each: i8) -> Modifier {
        Modifier { factor: self, count: count.into().try_into().unwrap_or(u16::MAX), each }
    }
}

impl Modifier {
    pub fn value(self) -> i32 {
        i32::from(self.count) * i32::from(self.each)
    }

    pub fn total(modifiers: &[Modifier]) -> i32 {
        modifiers.iter().fold(0, |sum: i32, it| sum.saturating_add(it.value()))
    }

    /// Those that make a difference.
    pub(super) fn list(all: impl IntoIterator<Item = Modifier>) -> Vec<Modifier> {
        all.into_iter().filter(|it| it.value() != 0).collect()
    }

    pub(super) fn roll(dice: u8, modifiers: &[Modifier]) -> Roll {
        Roll { count: dice, die: D6, modifier: Modifier::total(modifiers) }
    }

    /// One d6 a side, the Rebel's first.
    pub(crate) fn winner(sides: &PerSide<Vec<Modifier>>, umpire: &mut impl Umpire) -> Ruling<Side> {
        let [rebel, government] = [REBEL, GOVERNMENT].map(|side| Modifier::roll(1, &sides[side]));
        Ok(if umpire.beats(rebel, government)? { REBEL } else { GOVERNMENT })
    }
}

impl Check {
    pub(super) fn d6(need: i16, modifiers: impl IntoIterator<Item = Modifier>) -> Check {
        Check { dice: 1, modifiers: Modifier::list(modifiers), need }
    }

    pub fn test(&self) -> Test {
        Test::at_least(Modifier::roll(self.dice, &self.modifiers), self.need)
    }

    /// How many throws pass, and out of how many.
    pub fn chances(&self) -> (u32, u32) {
        let (test, throws) = (self.test(), 6_u32.pow(self.dice.into()));
        let score =
            |throw: u32| (0..self.dice).map(|it| throw / 6_u32.pow(it.into()) % 6 + 1).sum::<u32>();
        let passes = |&throw: &u32| test.passed_by(score(throw) as i32 + test.roll.modifier);
        ((0..throws).filter(passes).count() as u32, throws)
    }
}

impl<R: RefereeOf<Campaign>> Play<'_, R> {
    /// Throws a check openly, and tells of it.
    pub(super) fn test(&mut self, subject: Subject, check: Check) -> Ruling<bool> {
        self.test_if_open(true, subject, check)
    }

    pub(super) fn test_if_open(
        &mut self,
        is_open: bool,
        subject: Subject,
        check: Check,
    ) -> Ruling<bool> {
        let passed = match is_open {
            true => {
                self.referee.open(Question::Test(subject, check.clone())).passes(check.test())?
            }
            false => self.referee.secret().passes(check.test())?,
        };
        self.referee.record(is_open, Event::Tested { subject, check, passed });
        Ok(passed)
    }

    pub(super) fn contest(
        &mut self,
        contest: Contest,
        sides: PerSide<Vec<Modifier>>,
    ) -> Ruling<Side> {
        let winner = Modifier::winner(
            &sides,
            &mut self.referee.open(Question::Contest(contest, sides.clone())),
        )?;
        self.referee.tell(Event::Contested { contest, sides, winner });
        Ok(winner)
    }
}
