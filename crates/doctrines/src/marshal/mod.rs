//! The marshal: a doctrine that holds a secret plan, and looks ahead within it. It is ours.
//!
//! For each team, instinct names a few orders. Each is played out many times on a sand table, with
//! instinct commanding both sides, and an appraisal says how well each trial went.
//!
//! The sand table's dice come from two secret throws at the start, mixed with the round and the unit. So
//! thinking draws nothing from the game's dice, and undo gives the same orders.

mod aims;
mod appraisal;
mod bearings;
mod beginner;
mod character;
mod conduct;
mod doctrine;
mod errand;
mod footing;
mod gain;
mod guess;
mod instinct;
mod kept;
mod luck;
mod measures;
pub mod net;
mod plan;
mod planning;
pub mod review;
mod rollout;
mod scripts;
mod search;
mod sweep;
mod thought;
mod threat;
mod toll;
#[rustfmt::skip]
pub mod weights;
mod worth;

use crate::doctrine::Decision;
use crate::greedy;
use crate::sandtable::{KnownSequence, Seed};
use conduct::{Conduct, Lull};
use foeman_base::dice::Die;
use foeman_base::umpire::{Ruling, Umpire};
use foeman_kernel::field::{Action, SideView};
use foeman_kernel::sequence::{Sequence, rota};
use foeman_model::forces::{PerUnit, Roster, UnitId};
use foeman_model::ground::PlaceId;
use planning::Council;
use serde::{Deserialize, Serialize};
use smallvec::smallvec;
use sweep::Sweep;
use thought::{Occasion, Question, Thought};

pub use aims::Aims;
pub use appraisal::{Appraisal, Mark, Marks};
pub use bearings::{Bearings, Setting};
pub use errand::{Errand, Garrison};
pub use foeman_model::options::marshal::{Character, Difficulty, Temperament};
pub use footing::Footing;
pub use gain::{Gain, Gains};
pub use instinct::{Aspect, Circumstance, Cue, Instinct};
pub use plan::{Duty, Scheme, Task};
pub use rollout::Trial;
pub use thought::Reason;

/// Two of these, thrown in secret as a battle begins, seed all that the marshal imagines.
const SEED_DIE: Die = Die::with_sides(1000);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marshal {
    /// None until its first go.
    pub scheme: Option<Scheme>,
    pub tasks: PerUnit<Task>,
    seed: u32,
    round: u16,
    setbacks: u32,
    /// It has had another, and will think about its plan again at its next go.
    #[serde(default)]
    is_in_doubt: bool,
    conduct: PerUnit<Conduct>,
    lull: Lull,
    sweep: Sweep,
    /// How its leaders stood on the rota, if there is one, when the latest activation began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rota: Option<rota::Outlook>,
    /// How far the round had got when its latest go began, under the other turn orders in which that varies.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sequence: Option<Sequence>,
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
            is_in_doubt: false,
            conduct: PerUnit::new(roster, |_| Conduct::default()),
            lull: Lull::default(),
            sweep: Sweep::default(),
            rota: None,
            sequence: None,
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

    /// Whether a team is a general whose army has gone on without him.
    pub fn is_left_behind(&self, view: SideView, unit: UnitId) -> bool {
        let is_behind =
            |here| self.on_its_footing(view, |it| conduct::is_left_behind(it, unit, here));
        view.place(unit).is_some_and(is_behind)
    }

    /// In a long lull it is the same in every round, so that teams keep to their choices.
    fn round_seed(&self, view: SideView) -> Seed {
        let round = if self.lull.is_long(view) { 0 } else { self.round };
        Seed(self.seed.into()).of(round.into())
    }

    /// It is thrown only once.
    fn throw_seed(&mut self, referee: &mut impl Referee) -> Ruling<()> {
        if self.seed == 0 {
            for _ in 0..2 {
                self.seed = self.seed % 1000 * 1000 + u32::from(referee.secret().face(SEED_DIE)?);
            }
        }
        Ok(())
    }

    fn known_sequence(&self, acting: Option<UnitId>) -> KnownSequence<'_> {
        KnownSequence { round: self.sequence.as_ref(), rota: self.rota.as_ref(), acting }
    }

    /// As its go begins: makes its first plan, now that it can see how the other side has set up, or thinks
    /// again after heavy losses.
    fn take_counsel(&mut self, view: SideView, referee: &mut impl Referee) -> Ruling<()> {
        self.throw_seed(referee)?;
        if !std::mem::take(&mut self.is_in_doubt) && self.scheme.is_some() {
            return Ok(());
        }
        let acting = view.teams().map(|it| it.0).find(|&it| view.may_act(it));
        let council = Council {
            view,
            character: view.scenario.marshal[view.side],
            round: self.round,
            sequence: self.known_sequence(acting),
            seed: self.round_seed(view),
        };
        let (scheme, tasks) = council.choose(self.scheme.map(|it| (it, self.tasks.clone())));
        if self.scheme.is_none() || tasks != self.tasks {
            self.adopt(view, scheme, tasks, referee);
        }
        Ok(())
    }

    fn adopt(
        &mut self,
        view: SideView,
        scheme: Scheme,
        tasks: PerUnit<Task>,
        referee: &mut impl Referee,
    ) {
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
            let ranked = self.on_its_footing(view, |footing| {
                let conduct = &self.conduct[unit];
                let actions =
                    conduct.allows(footing, unit, legal, character.temperament, self.lull);
                let mut ranked = Question {
                    footing,
                    unit,
                    character,
                    round: self.round,
                    seed: self.round_seed(view).of(unit.index() as u64).of(conduct.thoughts.into()),
                    budget: budget.checked_shr(conduct.thoughts.into()).unwrap_or(0),
                    intended: &self.intended(view, unit),
                    sequence: self.known_sequence(Some(unit)),
                }
                .rank(&actions);
                // Where a team is going for the plan's sake is a secret.
                let is_planned = self.tasks[unit].binds_in(self.round);
                for order in
                    ranked.iter_mut().filter(|it| it.action.target().is_some() || !is_planned)
                {
                    order.errand = Errand::of(footing, unit, order.action);
                }
                ranked
            });
            self.conduct[unit].thoughts = self.conduct[unit].thoughts.saturating_add(1);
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

    /// Has something worked out from how the real battle stands.
    fn on_its_footing<T>(&self, view: SideView, work_out: impl FnOnce(&Footing) -> T) -> T {
        let (bearings, aims) = (Bearings::new(view), Aims::new(view, &self.tasks.0, self.round));
        let usual = Sequence::new(view.scenario);
        work_out(&Footing::new(view, &bearings, &aims, self.sequence.as_ref().unwrap_or(&usual)))
    }

    /// The orders that the teams but one have been given, as things now stand.
    fn intended(&self, view: SideView, but: UnitId) -> Vec<(UnitId, Action)> {
        let recent = self.thoughts.iter().rev().take(2 * character::USUAL_FORCE).rev();
        let standing =
            recent.filter(|it| it.unit != but && it.occasion == Occasion::of(view, it.unit));
        standing.filter_map(|it| Some((it.unit, it.given?))).collect()
    }
}
