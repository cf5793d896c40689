//! I1 to I6: the turn order in which a side acts until something goes wrong.
//!
//! An initiative is an ordinary turn, in which units do not run out of actions. [`Initiative`] hears
//! of every setback, and the go ends at the step after one.

mod setback;

use super::{Battle, Cue, Go, Milestone, Next, Order, SideTurn};
use crate::field::{Action, Actions, Field, SideView};
use foeman_base::dice::Face;
use foeman_base::umpire::Ruling;
use foeman_model::forces::{Effect, PerUnit, Side, UnitId};
use foeman_model::options::leaders::CommandId;
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};

pub use setback::{Blow, Loss, Setback};

/// Who has the initiative, and how it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Initiative {
    stage: Stage,
    turn: SideTurn,
    /// The side that had it first, and so begins each round.
    pub first: Option<Side>,
    pub holder: Option<Side>,
    /// Why the holder has lost it, until the other side gains it.
    pub loss: Option<Loss>,
    /// Why the other side lost it, as the player knows that, until they have read it.
    pub last_loss: Option<Loss>,
    /// I4: the morale tests that are due.
    tests: Vec<(UnitId, Setback)>,
    /// The player has been shown what brought it into doubt, and need not be stopped for that again.
    pub is_shown: bool,
    pub tallies: PerUnit<Tally>,
}

/// What a unit has done and suffered in this initiative.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub actions: u8,
    pins: u8,
    has_attacked: bool,
    /// On the table: its reaction fire has missed, and it has no more.
    pub is_spent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Stage {
    Opening,
    Gaining(Side),
    Holding,
    Passing(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// The dice for I2. `first` is the player's, when the enemy's is wanted.
    Toss { first: Option<Face>, again: bool },
    /// The die for a morale test or, on the table, how that is to be settled.
    Morale { unit: UnitId, setback: Setback },
    /// On the table: what came of reaction fire on a team that the player is moving?
    Reaction { by: UnitId, unit: UnitId },
    /// On screen: the player is shown what lost it.
    Lost(Loss),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// Gives it up for every command, and not only the one that is acting.
    Cede,
    /// On the table: something that the player's own rules have brought about.
    Suffers { unit: UnitId, setback: Setback },
    /// A morale test passed or failed by the player's rules or, with neither, left to Foeman's.
    Morale(Option<bool>),
    /// The team that would react has no line of sight.
    Unsighted,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    First(Side),
    Tested { unit: UnitId, setback: Setback, passed: bool },
    Lost { side: Side, loss: Loss },
    Reacts { by: UnitId, unit: UnitId, effect: Effect },
}

/// A referee that has words for the initiative's dice and events.
pub trait Referee:
    foeman_base::referee::Referee<Question: From<Question>, Event: From<Event>>
{
}

impl<R: foeman_base::referee::Referee<Question: From<Question>, Event: From<Event>>> Referee for R {}

impl Order for Initiative {
    fn begin_round(&mut self, _: &Scenario) -> Next {
        self.stage = self.first.map_or(Stage::Opening, Stage::Gaining);
        Next::Step
    }

    fn step(&mut self, battle: Battle, referee: &mut impl super::Referee) -> Ruling<Cue> {
        let scenario = battle.scenario;
        match (self.stage, self.turn.side) {
            (Stage::Opening, _) => {
                self.toss(scenario, referee).map(|()| self.begin_round(scenario).into())
            }
            (Stage::Gaining(side), _) => {
                *self = Initiative {
                    first: self.first,
                    last_loss: self.loss,
                    ..Initiative::held_by(scenario, side)
                };
                Ok(Cue {
                    passed: Some(Milestone::Gained(side)),
                    next: self.turn.begin(scenario, side),
                })
            }
            (Stage::Holding, Some(side)) => {
                let next = self.turn.step(battle, side, self.loss.is_some(), referee)?;
                Ok(next.unwrap_or_else(|| self.end_turn(side)).into())
            }
            (Stage::Holding, None) => Ok(Next::RoundEnd.into()),
            (Stage::Passing(side), _) => Ok(self.pass(scenario, battle.field, side, referee)),
        }
    }

    fn end_go(&mut self, _: Battle, go: Go, _: &mut impl super::Referee) -> Ruling<Cue> {
        Ok(Cue::from(match go {
            Go::Side(side) => self.end_turn(side),
            Go::Command { .. } => Next::Step,
        }))
    }

    fn due(&self) -> &[CommandId] {
        &self.turn.due
    }

    fn due_mut(&mut self) -> Option<&mut Vec<CommandId>> {
        Some(&mut self.turn.due)
    }

    fn fits(&self, scenario: &Scenario, _: u16) -> bool {
        let units = scenario.roster.all().count();
        scenario.leaders.is_empty() != scenario.leaders.tests
            && self.tallies.0.len() == units
            && (self.holder.is_some() || self.tests.is_empty())
            && self.tests.len() <= 4 * units
    }
}

impl Initiative {
    pub(super) fn new(scenario: &Scenario) -> Initiative {
        Initiative {
            stage: Stage::Opening,
            turn: SideTurn::default(),
            first: None,
            holder: None,
            loss: None,
            last_loss: None,
            tests: Vec::new(),
            is_shown: false,
            tallies: PerUnit::new(&scenario.roster, |_| Tally::default()),
        }
    }

    /// As it is when a side has gained it, at the start of a round.
    pub fn held_by(scenario: &Scenario, side: Side) -> Initiative {
        Initiative {
            stage: Stage::Holding,
            first: Some(side),
            holder: Some(side),
            ..Initiative::new(scenario)
        }
    }

    /// The same for the side whose view this is, which may be the second to have it in the round,
    /// and whose other commands may have acted.
    pub(super) fn as_gained_by(&self, view: SideView) -> Initiative {
        let mut known =
            Initiative { first: self.first, ..Initiative::held_by(view.scenario, view.side) };
        view.units().for_each(|(unit, _)| known.tallies[unit] = self.tallies[unit].clone());
        known
    }

    /// Whether play must stop for a morale test, or for the initiative to change hands.
    #[inline]
    pub fn is_in_doubt(&self) -> bool {
        self.holder.is_some() && (self.loss.is_some() || !self.tests.is_empty())
    }

    /// Counts an action.
    pub fn note(&mut self, unit: UnitId, action: Action) {
        let tally = &mut self.tallies[unit];
        tally.actions = tally.actions.saturating_add(1);
        tally.has_attacked |= matches!(action, Action::Fire(_) | Action::Assault(_));
        self.is_shown = false;
    }

    /// Q10: however often each does so, no more teams attack from a place than its frontage.
    pub fn restrict(&self, view: SideView, unit: UnitId, actions: &mut Actions) {
        let Some(here) = view.place(unit).filter(|_| self.holder.is_some()) else { return };
        let is_fighting =
            |id: UnitId| self.tallies[id].has_attacked && view.place(id) == Some(here);
        let fighting = view.teams().filter(|&(id, _)| is_fighting(id)).count();
        if !is_fighting(unit) && fighting >= view.map.ground[here].frontage.into() {
            actions.retain(|action| !matches!(action, Action::Fire(_) | Action::Assault(_)));
        }
    }

    /// I6: the holder gives it up, unless it is lost already.
    pub fn give_up(&mut self, why: Loss) {
        self.loss = self.loss.or(self.holder.map(|_| why));
    }

    /// Tells of the loss, once. What befell a team that the player cannot see is kept for the end.
    pub fn announce(&mut self, scenario: &Scenario, field: &Field, referee: &mut impl Referee) {
        let (Some(side), Some(loss)) = (self.holder.take(), self.loss) else { return };
        self.tests.clear();
        let is_open = match loss {
            Loss::Setback { unit, .. } => field.is_on_show(scenario, unit),
            Loss::Ceded | Loss::Passed => true,
        };
        referee.record(is_open, Event::Lost { side, loss }.into());
        if !is_open {
            self.loss = Some(Loss::Passed);
            referee.tell(Event::Lost { side, loss: Loss::Passed }.into());
        }
    }

    /// I2: settles who has it first.
    fn toss(&mut self, scenario: &Scenario, referee: &mut impl Referee) -> Ruling<()> {
        let label = |first, again| Question::Toss { first, again }.into();
        let first = match scenario.opener.or(scenario.initiative.given_first()) {
            Some(given) => given,
            None => scenario.initiative.toss(&mut referee.labelled(true, label))?,
        };
        referee.tell(Event::First(first).into());
        self.first = Some(first);
        Ok(())
    }

    fn end_turn(&mut self, side: Side) -> Next {
        self.stage = Stage::Passing(side);
        Next::Step
    }

    /// A round ends when the initiative would come back to the side that had it first.
    fn pass(
        &mut self,
        scenario: &Scenario,
        field: &Field,
        side: Side,
        referee: &mut impl Referee,
    ) -> Cue {
        self.give_up(if scenario.commander(side).is_some() { Loss::Passed } else { Loss::Ceded });
        self.announce(scenario, field, referee);
        self.stage = Stage::Gaining(side.other());
        let next = if self.first == Some(side) { Next::Step } else { Next::RoundEnd };
        Cue { passed: Some(Milestone::SideTurnEnds(side)), next }
    }
}
