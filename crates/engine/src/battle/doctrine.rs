//! What a battle asks of whoever commands a side.

use super::initiative::{self, Candidate};
use super::{Action, Scenario, SideView, commands};
use crate::forces::UnitId;
use crate::ground::PlaceId;
use crate::leaders::Rating;
use crate::play::RefereeOf;
use crate::umpire::Ruling;
use crate::{envelopment, greedy, marshal, opportunist};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// A way of commanding. It sees only its side's view, and changes nothing but its own memory.
pub trait Doctrine {
    /// Says where its units start. Those it leaves out start off the table. In the player's seat it
    /// is asked only if the scenario posts none of them.
    fn deploy(
        &mut self,
        view: SideView,
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<Vec<(UnitId, PlaceId)>>;

    /// Hears that the set-up's strips have deployed its side, in place of [`Doctrine::deploy`].
    fn deployed_in_strips(
        &mut self,
        _view: SideView,
        _referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<()> {
        Ok(())
    }

    /// Hears that a unit's command is activating, under a leader of some rating. By the rota that
    /// may be twice in a round.
    fn activates(&mut self, _unit: UnitId, _rating: Rating) {}

    /// Takes in what has changed. It is called before orders are given and, on the table, after
    /// they are done.
    fn observe(&mut self, _view: SideView, _referee: &mut impl RefereeOf<Scenario>) -> Ruling<()> {
        Ok(())
    }

    fn fired_on(
        &mut self,
        _view: SideView,
        _unit: UnitId,
        _by: UnitId,
        _referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<()> {
        Ok(())
    }

    /// On screen: which of the units that have yet to act goes next. It is none only if all have.
    fn next_to_act(&mut self, view: SideView) -> Option<UnitId> {
        view.units().find(|(_, unit)| unit.is_fresh()).map(|(id, _)| id)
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
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<Option<Decision>>;

    /// Under the initiative order: which of these units acts next, and how, or none to pass. It
    /// may be asked again before anything is done, as [`Doctrine::order`] may.
    fn next_in_initiative(
        &mut self,
        view: SideView,
        candidates: &[Candidate],
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<Option<(UnitId, Decision)>> {
        initiative::in_rotation(self, view, candidates, referee)
    }

    /// Hears that a unit is carrying out an action. The view shows it before it has done so.
    fn acting(
        &mut self,
        _view: SideView,
        _unit: UnitId,
        _action: Action,
        _referee: &mut impl RefereeOf<Scenario>,
    ) {
    }

    fn end_round(
        &mut self,
        _view: SideView,
        _referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<()> {
        Ok(())
    }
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

impl Decision {
    /// One that needs no explaining: the player's, or a card's.
    pub(super) fn plain(action: Action) -> Decision {
        Decision { free: Free::new(), action, reasons: Reasons::new() }
    }
}

pub type Free = SmallVec<[Action; 2]>;
pub type Reasons = SmallVec<[Reason; 5]>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    Envelopment(envelopment::Reason),
    Greedy(greedy::Reason),
    Leader(commands::Reason),
    Opportunist(opportunist::Reason),
    Marshal(marshal::Reason),
}
