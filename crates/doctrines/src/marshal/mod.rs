//! The marshal: a doctrine that holds a secret plan, and looks ahead within it. It is ours.
//!
//! For each team, instinct names a few orders. Each is played out many times on a sand table, with
//! instinct commanding both sides, and an appraisal says how well each trial went.
//!
//! The sand table's dice come from two secret throws at the start, mixed with the round and the unit. So
//! thinking draws nothing from the game's dice, and undo gives the same orders.

mod appraisal;
mod bearings;
mod character;
mod conduct;
mod doctrine;
mod footing;
mod gain;
mod guess;
mod instinct;
mod measures;
mod plan;
mod planning;
mod rollout;
mod search;
mod sweep;
mod thought;
#[rustfmt::skip]
mod weights;

use crate::doctrine::Decision;
use crate::greedy;
use crate::sandtable::Seed;
use conduct::{Conduct, Lull};
use foeman_base::dice::Die;
use foeman_base::umpire::{Ruling, Umpire};
use foeman_kernel::field::{Action, SideView};
use foeman_kernel::sequence::rota;
use foeman_model::forces::{PerUnit, Roster, UnitId};
use foeman_model::ground::PlaceId;
use plan::Round;
use planning::Council;
use serde::{Deserialize, Serialize};
use smallvec::smallvec;
use sweep::Sweep;
use thought::{Occasion, Question, Thought};

pub use appraisal::{Appraisal, Mark, Marks};
pub use bearings::Bearings;
pub use foeman_model::options::marshal::{Character, Difficulty, Temperament};
pub use footing::{Footing, STAGES};
pub use gain::{Gain, Gains};
pub use instinct::{Cue, Cues, Instinct};
pub use plan::{Duty, Scheme, Task};
pub use rollout::{Trial, is_distinct};
pub use thought::Reason;

/// Two of these, thrown in secret as a battle begins, seed all that the marshal imagines.
const SEED_DIE: Die = Die::with_sides(1000);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marshal {
    /// None until the battle begins.
    pub scheme: Option<Scheme>,
    pub tasks: PerUnit<Task>,
    seed: u32,
    round: u16,
    setbacks: u32,
    conduct: PerUnit<Conduct>,
    lull: Lull,
    sweep: Sweep,
    /// How its leaders stood on the rota, if there is one, when the latest activation began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rota: Option<rota::Outlook>,
    /// Kept so that a team which is asked again gets the same order, at no cost.
    thoughts: Vec<Thought>,
}

/// Each is kept for the end of the game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Resolves(Scheme),
    Rethinks(Scheme),
    Posts {
        unit: UnitId,
        duty: Duty,
        station: PlaceId,
    },
    /// The reason for an order that was given for the plan's sake.
    Obeys {
        unit: UnitId,
        action: Action,
        duty: Duty,
    },
    Summons {
        unit: UnitId,
        comes: bool,
    },
}

/// A referee that has words for this doctrine's dice and doings.
pub trait Referee: foeman_base::referee::Referee<Event: From<Event>> {}

impl<R: foeman_base::referee::Referee<Event: From<Event>>> Referee for R {}

impl Marshal {
    pub fn new(roster: &Roster) -> Marshal {
        Marshal {
            scheme: None,
            tasks: PerUnit::new(roster, |_| Task::default()),
            seed: 0,
            round: 1,
            setbacks: 0,
            conduct: PerUnit::new(roster, |_| Conduct::default()),
            lull: Lull::default(),
            sweep: Sweep::default(),
            rota: None,
            thoughts: Vec::new(),
        }
    }

    /// Whether its memory fits a battle of this many units.
    pub fn fits(&self, units: usize) -> bool {
        [self.tasks.0.len(), self.conduct.0.len()] == [units; 2]
    }

    /// Whether nothing has changed for so long that the manoeuvring is over.
    pub fn is_in_a_long_lull(&self, view: SideView) -> bool {
        self.lull.is_long(view)
    }

    /// In a long lull it is the same in every round, so that teams keep to their choices.
    fn round_seed(&self, view: SideView) -> Seed {
        let round = if self.lull.is_long(view) { 0 } else { self.round };
        Seed(self.seed.into()).of(round.into())
    }

    /// Makes its first plan, unless it has one.
    fn resolve(
        &mut self,
        view: SideView,
        placings: &[(UnitId, PlaceId)],
        referee: &mut impl Referee,
    ) -> Ruling<()> {
        if self.scheme.is_none() {
            for _ in 0..2 {
                self.seed = self.seed % 1000 * 1000 + u32::from(referee.secret().face(SEED_DIE)?);
            }
            self.plan(view, view.scenario.last_round(), placings, referee);
        }
        Ok(())
    }

    fn plan(
        &mut self,
        view: SideView,
        to_play: Option<u16>,
        placings: &[(UnitId, PlaceId)],
        referee: &mut impl Referee,
    ) {
        let (character, round) =
            (view.scenario.marshal[view.side], Round { number: self.round, to_play });
        let council = Council { view, character, round, seed: self.round_seed(view), placings };
        let chosen = council.choose(self.scheme.map(|it| (it, self.tasks.clone())));
        let Some((scheme, tasks)) = chosen.filter(|it| Some(it.0) != self.scheme) else { return };
        let event = if self.scheme.is_some() { Event::Rethinks } else { Event::Resolves };
        referee.confide(event(scheme).into());
        (self.scheme, self.tasks) = (Some(scheme), tasks);
        for (unit, _) in view.teams() {
            let task @ Task { duty, .. } = self.tasks[unit];
            if let Some(station) = task.station_in(self.round) {
                referee.confide(Event::Posts { unit, duty, station }.into());
            }
        }
    }

    /// The best of a team's legal orders. It thinks only if it has not already, and each further
    /// thought in a round has half the budget of the last.
    fn decide(
        &mut self,
        view: SideView,
        unit: UnitId,
        legal: &[Action],
        budget: u32,
    ) -> Option<Decision<Reason>> {
        let (occasion, character) = (Occasion::of(view, unit), view.scenario.marshal[view.side]);
        let is_apt =
            |it: &Thought| it.unit == unit && it.occasion == occasion && it.best(legal).is_some();
        if !self.thoughts.iter().any(is_apt) {
            let bearings = Bearings::new(view, &self.tasks.0, self.round);
            let (footing, conduct) = (Footing::new(view, &bearings, 0), &self.conduct[unit]);
            let actions = conduct.allows(&footing, unit, legal, character.temperament, self.lull);
            let seed = self.round_seed(view).of(unit.index() as u64).of(conduct.thoughts.into());
            let budget = budget.checked_shr(conduct.thoughts.into()).unwrap_or(0);
            let intended = &self.intended(view, unit);
            let ranked = Question {
                footing: &footing,
                unit,
                character,
                round: self.round,
                seed,
                budget,
                intended,
                rota: self.rota.as_ref(),
            }
            .rank(&actions);
            self.conduct[unit].thoughts = conduct.thoughts.saturating_add(1);
            let (place, station) = (view.place(unit), self.tasks[unit].station_in(self.round));
            self.thoughts.push(Thought { unit, occasion, ranked, place, station, given: None });
        }
        let thought = self.thoughts.iter_mut().find(|it| is_apt(it))?;
        let (action, reason) = thought.best(legal)?;
        thought.given = thought.given.or(Some(action));
        let reason = reason.as_shown(view, action);
        Some(Decision {
            free: greedy::free_actions(view, legal),
            action,
            reasons: smallvec![reason],
        })
    }

    /// The orders that the teams but one have been given, as things now stand.
    fn intended(&self, view: SideView, but: UnitId) -> Vec<(UnitId, Action)> {
        let recent = self.thoughts.iter().rev().take(2 * character::USUAL_FORCE).rev();
        let standing =
            recent.filter(|it| it.unit != but && it.occasion == Occasion::of(view, it.unit));
        standing.filter_map(|it| Some((it.unit, it.given?))).collect()
    }
}
