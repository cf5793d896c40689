//! Greedy: a doctrine with no plan, which takes whatever gains most at once. It is ours.
//!
//! It weighs each legal action by its exact odds under the quick rules, and by how the team would
//! then stand. It never plays a move ahead, so it is the yardstick for a doctrine that does.

mod deployment;
mod scales;
mod standing;
mod trail;
mod weights;

use crate::doctrine::{Decision, Doctrine, Free};
use foeman_base::referee::{ForUnit, Referee};
use foeman_base::umpire::Ruling;
use foeman_kernel::course::Notice;
use foeman_kernel::field::{Action, Actions, SideView};
use foeman_model::forces::{PerUnit, Roster, UnitId};
use foeman_model::ground::PlaceId;
use scales::Scales;
use serde::{Deserialize, Serialize};
use smallvec::smallvec;
use std::cmp::Reverse;

pub use deployment::deploy;
pub(crate) use standing::moves_for;
pub use trail::Trail;

/// How many of the teams that have yet to act are compared, to see which goes next.
const MOST_COMPARED: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Greedy {
    pub trails: PerUnit<Trail>,
}

/// The largest part of what an order gains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Harm,
    Objective,
    Safety,
    FieldOfFire,
    Aid,
    NothingBetter,
}

impl Greedy {
    pub fn new(roster: &Roster) -> Greedy {
        Greedy { trails: PerUnit::new(roster, |_| Trail::default()) }
    }

    /// The actions that it will consider. In the last round it may go back to any place.
    fn considered(&self, view: SideView, unit: UnitId, legal: &[Action]) -> Actions {
        let (here, is_last) = (view.place(unit), view.rounds_left() == Some(0));
        let is_shunned = |it| matches!(it, Action::Move(to) if self.trails[unit].shuns(here, to));
        legal.iter().copied().filter(|&it| !it.is_free() && (is_last || !is_shunned(it))).collect()
    }
}

impl<R: Referee> Doctrine<R> for Greedy {
    type Reason = Reason;

    fn deploy(&mut self, view: SideView, _: &mut R) -> Ruling<Vec<(UnitId, PlaceId)>> {
        Ok(deploy(view))
    }

    /// The team with most to gain goes first. So the best shot engages a target before a worse one
    /// is weighed, and a team that would be fired on as it moved waits for that fire to be put down.
    fn next_to_act(&mut self, view: SideView, _: &mut R) -> Option<UnitId> {
        let scales = Scales::new(view);
        let fresh = view.units().filter(|(_, unit)| unit.is_fresh()).map(|(id, _)| id);
        let urgency = |&unit: &UnitId| {
            Reverse(scales.urgency(unit, &self.considered(view, unit, &view.actions(unit))))
        };
        fresh.take(MOST_COMPARED).min_by_key(urgency)
    }

    fn order(
        &mut self,
        view: SideView,
        unit: UnitId,
        legal: &[Action],
        _: &mut ForUnit<R>,
    ) -> Ruling<Option<Decision<Reason>>> {
        let scales = Scales::new(view);
        Ok(scales.best(unit, &self.considered(view, unit, legal)).map(|(action, gain)| Decision {
            free: free_actions(view, legal),
            action,
            reasons: smallvec![gain.reason()],
        }))
    }

    fn hear(&mut self, view: SideView, notice: Notice, _: &mut R) -> Ruling<()> {
        if let Notice::Acting(unit, action) = notice {
            self.trails[unit].note(view.place(unit), action);
        }
        Ok(())
    }
}

/// It sends its medic out as soon as there is a casualty, and keeps a medevac for a team that
/// needs the heart that it gives.
pub(crate) fn free_actions(view: SideView, legal: &[Action]) -> Free {
    let is_shaken = |team| view.unit(team).is_some_and(|it| it.place().is_some() && it.is_shaken());
    let medic = legal.iter().find(|it| {
        matches!(it, Action::Detach(_)) && view.casualties().any(|casualty| !casualty.treated)
    });
    let medevac = legal.iter().find(|&&it| {
        view.casualties()
            .any(|casualty| it == Action::Medevac(casualty.place) && is_shaken(casualty.of))
    });
    medic.into_iter().chain(medevac).copied().collect()
}

/// The best of a team's attacks or, if it has none, holding.
pub fn best_attack(view: SideView, unit: UnitId, legal: &[Action]) -> Action {
    let attacks: Actions = legal.iter().copied().filter(|it| it.target().is_some()).collect();
    match attacks[..] {
        [] => Action::Hold,
        [only] => only,
        _ => Scales::new(view).best(unit, &attacks).map_or(Action::Hold, |(action, _)| action),
    }
}

/// Where a team that comes on would stand best, for its brief and under the other side's guns.
pub fn best_entry(view: SideView, unit: UnitId, entries: &[Action]) -> Action {
    Scales::new(view).best(unit, entries).map_or(Action::Hold, |(action, _)| action)
}

/// He treats whoever is at his feet, and otherwise makes for the nearest casualty.
pub(crate) fn medics_order(view: SideView, medic: UnitId, legal: &[Action]) -> Option<Action> {
    Scales::new(view).best(medic, legal).map(|(action, _)| action)
}
