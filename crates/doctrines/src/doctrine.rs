//! What a battle asks of whoever commands a side.

use foeman_base::referee::{ForUnit, Referee};
use foeman_base::umpire::Ruling;
use foeman_kernel::course::Notice;
use foeman_kernel::field::{Action, Actions, SideView};
use foeman_model::forces::UnitId;
use foeman_model::ground::PlaceId;
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

/// A way of commanding. It sees only its side's view, and changes nothing but its own memory.
///
/// `R` is the referee. Each doctrine asks of it only that it has words for that doctrine's events.
pub trait Doctrine<R: Referee> {
    /// One step on the way to an order. It is shown in mid-game, so it must hold no secret.
    type Reason;

    /// Says where its units start. Those it leaves out start off the table. In the player's seat it
    /// is asked only if the scenario posts none of them.
    fn deploy(&mut self, view: SideView, referee: &mut R) -> Ruling<Vec<(UnitId, PlaceId)>>;

    /// Hears that the set-up's strips have deployed its side, in place of [`Doctrine::deploy`].
    fn deployed_in_strips(&mut self, _view: SideView, _referee: &mut R) -> Ruling<()> {
        Ok(())
    }

    /// Hears what happens between its orders.
    fn hear(&mut self, view: SideView, notice: Notice, referee: &mut R) -> Ruling<()>;

    /// On screen: which of the units that have yet to act goes next. It is none only if all have.
    fn next_to_act(&mut self, view: SideView, _referee: &mut R) -> Option<UnitId> {
        first_fresh(view)
    }

    /// Picks a unit's order from the legal actions, or none if the unit has nothing to do yet.
    ///
    /// It may be asked again in the same turn, with fewer actions, when an order proves impossible
    /// and to find an order's fallback. It must not throw again for what it has already thrown for.
    fn order(
        &mut self,
        view: SideView,
        unit: UnitId,
        legal: &[Action],
        referee: &mut ForUnit<R>,
    ) -> Ruling<Option<Decision<Self::Reason>>>;

    /// Where units act again and again: which of these acts next, and how, or none to pass. It may
    /// be asked again before anything is done, as [`Doctrine::order`] may.
    ///
    /// The default is ours: the units take turns, and in each turn those whose action cannot fail go first.
    fn next_action(
        &mut self,
        view: SideView,
        candidates: &[Candidate],
        referee: &mut R,
    ) -> Ruling<Option<(UnitId, Decision<Self::Reason>)>> {
        for turn in candidates.chunk_by(|one, other| one.actions == other.actions) {
            let mut risky = None;
            for &Candidate { unit, ref legal, is_seen, .. } in turn {
                let decision = self.order(view, unit, legal, &mut ForUnit { referee, is_seen })?;
                match decision.filter(Decision::does_something) {
                    Some(safe) if safe.action.destination().is_some() => {
                        return Ok(Some((unit, safe)));
                    }
                    Some(decision) => risky = risky.or(Some((unit, decision))),
                    None => {}
                }
            }
            if risky.is_some() {
                return Ok(risky);
            }
        }
        Ok(None)
    }
}

/// What a unit is to do with its activation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision<Reason> {
    /// Done first, at no cost.
    pub free: Free,
    pub action: Action,
    pub reasons: Reasons<Reason>,
}

pub type Free = SmallVec<[Action; 2]>;
pub type Reasons<Reason> = SmallVec<[Reason; 3]>;

/// A unit that could take the next action.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub unit: UnitId,
    pub legal: Actions,
    /// How many actions it has had in this initiative.
    pub actions: u8,
    /// The player can see it, and so may see its dice.
    pub is_seen: bool,
}

impl<Reason> Decision<Reason> {
    /// One that needs no explaining: the player's, or a card's.
    pub fn plain(action: Action) -> Self {
        Decision { free: Free::new(), action, reasons: Reasons::new() }
    }

    /// One with no free action, and a single reason.
    pub fn because(action: Action, reason: Reason) -> Self {
        Decision { reasons: smallvec![reason], ..Decision::plain(action) }
    }

    pub fn does_something(&self) -> bool {
        self.action != Action::Hold || !self.free.is_empty()
    }

    /// The same, with its reasons as those of the whole battle.
    #[inline(always)]
    pub fn widen<Any: From<Reason>>(self) -> Decision<Any>
    where
        Reason: Copy,
    {
        let mut reasons = Reasons::new();
        for &reason in &self.reasons {
            reasons.push(reason.into());
        }
        Decision { free: self.free, action: self.action, reasons }
    }
}

pub(crate) fn first_fresh(view: SideView) -> Option<UnitId> {
    view.units().find(|(_, unit)| unit.is_fresh()).map(|(id, _)| id)
}
