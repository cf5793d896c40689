//! The turn order in which the sides take turns, a unit at a time. The first to finish begins the next round.

use super::{Battle, Cue, Go, Next, Order, Referee, Tally};
use foeman_base::umpire::Ruling;
use foeman_model::forces::Side;
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Units {
    pub(super) tally: Tally,
    /// Whose go is next, if they have a unit left.
    next: Side,
    finished_first: Option<Side>,
}

impl Units {
    pub(super) fn new(scenario: &Scenario) -> Units {
        Units { tally: Tally::default(), next: scenario.first, finished_first: None }
    }
}

impl Order for Units {
    fn begin_round(&mut self, scenario: &Scenario) -> Next {
        *self =
            Units { next: self.finished_first.unwrap_or(scenario.first), ..Units::new(scenario) };
        Next::Step
    }

    fn step(&mut self, battle: Battle, _: &mut impl Referee) -> Ruling<Cue> {
        let sides = [self.next, self.next.other()];
        let sides =
            sides.map(|it| (it, self.tally.goes_left(battle.scenario, battle.field, it) > 0));
        let first = |has_a_go| sides.into_iter().find(|it| it.1 == has_a_go).map(|it| it.0);
        let (next, finished) = (first(true), first(false));
        self.finished_first = self.finished_first.or(finished);
        Ok(match next.filter(|_| !self.tally.is_closing()) {
            Some(side) => Next::Side(side).into(),
            None => self.tally.close(&battle),
        })
    }

    fn end_go(&mut self, _: Battle, go: Go, _: &mut impl Referee) -> Ruling<Cue> {
        self.tally.end_go(go);
        if let Go::Side(side) = go {
            self.next = side.other();
        }
        Ok(Next::Step.into())
    }

    fn fits(&self, scenario: &Scenario, _: u16) -> bool {
        self.tally.fits(scenario)
    }
}
