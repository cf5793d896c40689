//! I1 to I6: the turn order in which a side acts until something goes wrong.
//!
//! An initiative is an ordinary go, on the table or on screen, in which units do not run out of
//! actions. [`Possession`] hears of every setback, and the go ends at the step after one.

mod choice;
mod on_table;
mod sequence;
mod setback;

use super::order::Bar;
use super::{Action, Actions, Phase, Scenario, SideView, State};
use crate::dice::Face;
use crate::forces::{PerUnit, Side, UnitId};
use serde::{Deserialize, Serialize};

pub use choice::Candidate;
pub(super) use choice::{in_rotation, next_order};
pub(super) use on_table::{draw_fire, draw_up, is_watched, present, setbacks_on_offer};
pub(super) use sequence::{cede_on_offer, settle_doubt, step, take};
pub(super) use setback::{Blow, note_deed, struck, suffer};
pub use setback::{Loss, Setback};

/// Who has the initiative, and how it stands. It is empty under any other turn order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Possession {
    /// The side that had it first, and so begins each round.
    pub first: Option<Side>,
    pub holder: Option<Side>,
    /// Why the holder has lost it, until the other side gains it.
    pub loss: Option<Loss>,
    /// Why the other side lost it, as the player knows that, until they have read it.
    pub last_loss: Option<Loss>,
    /// I4: the morale tests that are due.
    tests: Vec<(UnitId, Setback)>,
    is_shown: bool,
    spells: PerUnit<Spell>,
}

/// What a unit has done and suffered in this initiative.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Spell {
    actions: u8,
    pins: u8,
    has_attacked: bool,
    /// On the table: its reaction fire has missed, and it has no more.
    is_spent: bool,
    /// On the table: what the player has said that it cannot do.
    bars: Vec<Bar>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Opening,
    Gaining(Side),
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
    Reacts { by: UnitId, unit: UnitId, effect: super::Effect },
}

impl From<Question> for super::Question {
    fn from(question: Question) -> super::Question {
        super::Question::Initiative(question)
    }
}

impl From<Reply> for super::Reply {
    fn from(reply: Reply) -> super::Reply {
        super::Reply::Initiative(reply)
    }
}

impl From<Event> for super::Event {
    fn from(event: Event) -> super::Event {
        super::Event::Initiative(event)
    }
}

impl Possession {
    pub(super) fn new(scenario: &Scenario) -> Possession {
        let spells = PerUnit::new(&scenario.roster, |_| Spell::default());
        if scenario.is_by_initiative() {
            Possession { spells, ..Possession::default() }
        } else {
            Possession::default()
        }
    }

    /// The player has been shown what brought the doubt about, and need not be stopped for it again.
    pub(super) fn note_shown(&mut self) {
        self.is_shown = self.is_in_doubt();
    }

    /// On the table: a unit will not react in this initiative.
    pub(super) fn spend(&mut self, unit: UnitId) {
        self.spells.0.get_mut(unit.index()).into_iter().for_each(|spell| spell.is_spent = true);
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Possession::default()
    }

    /// Whether play must stop for a morale test, or for the initiative to change hands.
    #[inline]
    pub(super) fn is_in_doubt(&self) -> bool {
        self.holder.is_some() && (self.loss.is_some() || !self.tests.is_empty())
    }

    /// The step with which a round begins.
    pub(super) fn opening(&self) -> Phase {
        Phase::Initiative(self.first.map_or(Step::Opening, Step::Gaining))
    }

    /// Counts an action, and says whether the unit is free to take another.
    #[inline]
    pub(super) fn note(&mut self, unit: UnitId, action: Action) -> bool {
        let Some(spell) = self.spells.0.get_mut(unit.index()) else { return false };
        self.is_shown = false;
        spell.actions = spell.actions.saturating_add(1);
        spell.has_attacked |= matches!(action, Action::Fire(_) | Action::Assault(_));
        true
    }

    /// Q10: however often each does so, no more teams attack from a place than its frontage.
    pub(super) fn restrict(&self, view: SideView, unit: UnitId, actions: &mut Actions) {
        let Some(here) = view.place(unit).filter(|_| self.holder.is_some()) else { return };
        let is_fighting = |id: UnitId| self.spells[id].has_attacked && view.place(id) == Some(here);
        let fighting = view.teams().filter(|&(id, _)| is_fighting(id)).count();
        if !is_fighting(unit) && fighting >= view.lie.ground[here].frontage.into() {
            actions.retain(|action| !matches!(action, Action::Fire(_) | Action::Assault(_)));
        }
    }

    /// I6: the holder gives it up, unless it is lost already.
    pub(super) fn give_up(&mut self, why: Loss) {
        self.loss = self.loss.or(self.holder.map(|_| why));
    }

    /// Checks that a state from outside has what its turn order needs, and no more.
    pub(super) fn audit(scenario: &Scenario, state: &State) -> Result<(), String> {
        let Possession { holder, tests, spells, .. } = &state.possession;
        let is_sound = match scenario.is_by_initiative() {
            false => state.possession.is_empty() && !matches!(state.phase, Phase::Initiative(_)),
            true => {
                let units = scenario.roster.all().count();
                spells.0.len() == units
                    && (holder.is_some() || tests.is_empty())
                    && tests.len() <= 4 * units
                    && state.sheet.len() <= 1
            }
        };
        if is_sound { Ok(()) } else { Err("its initiative does not fit its turns".into()) }
    }
}
pub use foeman_model::scenario::MOST_ACTIONS;
