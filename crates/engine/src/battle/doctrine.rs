//! What a battle asks of whoever commands the enemy.

use super::{Action, Event, Question, Reply, Scenario, SideView};
use crate::dice::Face;
use crate::envelopment;
use crate::forces::UnitId;
use crate::ground::PlaceId;
use crate::keywords;
use crate::play::Referee;
use crate::umpire::{Ruling, Umpire};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// A way of commanding. It sees only its side's view, and changes nothing but its own memory.
pub trait Doctrine {
    /// Says where its units start. Those it leaves out start off the table.
    fn deploy(
        &mut self,
        view: SideView,
        referee: &mut impl Referee<Scenario>,
    ) -> Ruling<Vec<(UnitId, PlaceId)>>;

    /// Takes in what has changed. It is called before orders are given, and after they are done.
    fn observe(&mut self, view: SideView, referee: &mut impl Referee<Scenario>) -> Ruling<()>;

    fn fired_on(
        &mut self,
        view: SideView,
        unit: UnitId,
        by: UnitId,
        referee: &mut impl Referee<Scenario>,
    ) -> Ruling<()>;

    /// Picks a unit's order from the legal actions, or none if the unit has nothing to do yet.
    ///
    /// It may be asked again in the same turn, with fewer actions, when an order proves impossible
    /// and to find an order's fallback. It must not throw again for what it has already thrown for.
    fn order(
        &mut self,
        view: SideView,
        unit: UnitId,
        legal: &[Action],
        referee: &mut impl Referee<Scenario>,
    ) -> Ruling<Option<Decision>>;

    /// Hears that a unit is carrying out an action. The view shows it before it has done so.
    fn acting(&mut self, view: SideView, unit: UnitId, action: Action);

    fn end_round(&mut self, view: SideView, referee: &mut impl Referee<Scenario>) -> Ruling<()>;
}

/// The enemy's doctrine, with all that it remembers. This is where its secrets are kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mind {
    Envelopment(envelopment::Plan),
}

impl Mind {
    pub(super) fn new(scenario: &Scenario) -> Mind {
        Mind::Envelopment(envelopment::Plan::new(&scenario.roster))
    }

    /// How many units it has a memory for.
    pub(super) fn units(&self) -> usize {
        let Mind::Envelopment(plan) = self;
        plan.teams.0.len()
    }

    pub(super) fn doctrine(&mut self) -> &mut impl Doctrine {
        let Mind::Envelopment(plan) = self;
        plan
    }
}

keywords! {
    pub enum Stance { Attack = "attack", Defend = "defend" }
}

/// What a unit is to do with its activation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    /// Done first, at no cost.
    pub free: Free,
    pub action: Action,
    /// For "Why?". These are shown in mid-game, so they must hold no secret.
    pub reasons: Reasons,
}

pub type Free = SmallVec<[Action; 2]>;
pub type Reasons = SmallVec<[Reason; 5]>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    Envelopment(envelopment::Reason),
}

/// A referee for a team that the player has not seen, whose open dice would give it away.
pub(super) struct Hushed<'a, R>(pub &'a mut R);

impl<R: Referee<Scenario>> Referee<Scenario> for Hushed<'_, R> {
    fn open(&mut self, _: Question) -> impl Umpire {
        self.0.secret()
    }

    fn secret(&mut self) -> impl Umpire {
        self.0.secret()
    }

    fn last_face(&self) -> Face {
        self.0.last_face()
    }

    fn ask(&mut self, question: Question, replies: Vec<Reply>) -> Ruling<Reply> {
        self.0.ask(question, replies)
    }

    fn tell(&mut self, event: Event) {
        self.0.confide(event);
    }

    fn confide(&mut self, event: Event) {
        self.0.confide(event);
    }
}
