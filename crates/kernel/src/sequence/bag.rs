//! The turn order in which each unit puts a die in a bag. Whichever side's is drawn gives it to any unit.

use super::{Battle, Cue, Go, Next, Order, Referee, Tally};
use foeman_base::dice::Die;
use foeman_base::umpire::{Ruling, Umpire};
use foeman_model::forces::Side;
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bag {
    pub(super) tally: Tally,
    /// A side that the scenario gives the first die of the battle.
    opener: Option<Side>,
}

impl Bag {
    pub(super) fn new(scenario: &Scenario) -> Bag {
        Bag { tally: Tally::default(), opener: scenario.opener }
    }
}

impl Order for Bag {
    fn begin_round(&mut self, _: &Scenario) -> Next {
        self.tally = Tally::default();
        Next::Step
    }

    /// The draw is secret, since the number of dice would tell how many of the enemy are in the battle.
    fn step(&mut self, battle: Battle, referee: &mut impl Referee) -> Ruling<Cue> {
        let dice = |side| self.tally.goes_left(battle.scenario, battle.field, side) as u16;
        let (ours, theirs) = (dice(Side::Player), dice(Side::Enemy));
        let side = match (ours, theirs, self.opener) {
            _ if ours + theirs == 0 || self.tally.is_closing() => {
                return Ok(self.tally.close(&battle));
            }
            (0, ..) => Side::Enemy,
            (_, 0, _) => Side::Player,
            (.., Some(opener)) => opener,
            _ if referee.secret().face(Die::with_sides(ours + theirs))? <= ours => Side::Player,
            _ => Side::Enemy,
        };
        self.opener = None;
        Ok(Next::Side(side).into())
    }

    fn end_go(&mut self, _: Battle, go: Go, _: &mut impl Referee) -> Ruling<Cue> {
        self.tally.end_go(go);
        Ok(Next::Step.into())
    }

    fn fits(&self, scenario: &Scenario, _: u16) -> bool {
        self.tally.fits(scenario)
    }
}
