//! The doctrines that there are, and one type that is any of them.

use super::initiative::Candidate;
use super::{Action, Commander, Decision, Doctrine, Scenario, SideView};
use crate::envelopment::Plan;
use crate::forces::{Roster, UnitId};
use crate::greedy::Greedy;
use crate::ground::PlaceId;
use crate::leaders::Rating;
use crate::marshal::Marshal;
use crate::opportunist::{Aim, Opportunist};
use crate::play::RefereeOf;
use crate::umpire::Ruling;
use serde::{Deserialize, Serialize};

/// A side's doctrine, with all that it remembers. This is where its secrets are kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mind {
    Envelopment(Plan),
    Greedy(Greedy),
    Opportunist(Opportunist),
    Marshal(Marshal),
}

impl Mind {
    pub(super) fn new(commander: Commander, roster: &Roster) -> Mind {
        match commander {
            Commander::Envelopment => Mind::Envelopment(Plan::new(roster)),
            Commander::Marshal => Mind::Marshal(Marshal::new(roster)),
            Commander::Greedy => Mind::Greedy(Greedy::new(roster)),
            Commander::Opportunist => Mind::Opportunist(Opportunist::new(roster)),
        }
    }

    /// The envelopment's plan, if that is what this is.
    pub fn plan(&self) -> Option<&Plan> {
        match self {
            Mind::Envelopment(plan) => Some(plan),
            _ => None,
        }
    }

    pub fn marshal(&self) -> Option<&Marshal> {
        match self {
            Mind::Marshal(marshal) => Some(marshal),
            _ => None,
        }
    }

    /// I15: its secret objective, if it has one.
    pub fn aim(&self) -> Option<Aim> {
        match self {
            Mind::Opportunist(it) => Some(it.aim),
            _ => None,
        }
    }

    /// Whether its memory fits a battle of this many units.
    pub(super) fn fits(&self, units: usize) -> bool {
        match self {
            Mind::Envelopment(plan) => plan.teams.0.len() == units,
            Mind::Greedy(greedy) => greedy.trails.0.len() == units,
            Mind::Opportunist(opportunist) => opportunist.parts.0.len() == units,
            Mind::Marshal(marshal) => marshal.fits(units),
        }
    }
}

/// Passes a call on to whichever doctrine a mind holds.
macro_rules! with_doctrine {
    ($mind:ident . $($call:tt)+) => {
        match $mind {
            Mind::Envelopment(doctrine) => doctrine.$($call)+,
            Mind::Marshal(doctrine) => doctrine.$($call)+,
            Mind::Greedy(doctrine) => doctrine.$($call)+,
            Mind::Opportunist(doctrine) => doctrine.$($call)+,
        }
    };
}

impl Doctrine for Mind {
    fn deploy(
        &mut self,
        view: SideView,
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<Vec<(UnitId, PlaceId)>> {
        with_doctrine!(self.deploy(view, referee))
    }

    fn deployed_in_strips(
        &mut self,
        view: SideView,
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<()> {
        with_doctrine!(self.deployed_in_strips(view, referee))
    }

    fn activates(&mut self, unit: UnitId, rating: Rating) {
        with_doctrine!(self.activates(unit, rating));
    }

    fn observe(&mut self, view: SideView, referee: &mut impl RefereeOf<Scenario>) -> Ruling<()> {
        with_doctrine!(self.observe(view, referee))
    }

    fn fired_on(
        &mut self,
        view: SideView,
        unit: UnitId,
        by: UnitId,
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<()> {
        with_doctrine!(self.fired_on(view, unit, by, referee))
    }

    fn next_to_act(&mut self, view: SideView) -> Option<UnitId> {
        with_doctrine!(self.next_to_act(view))
    }

    fn order(
        &mut self,
        view: SideView,
        unit: UnitId,
        legal: &[Action],
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<Option<Decision>> {
        with_doctrine!(self.order(view, unit, legal, referee))
    }

    fn next_in_initiative(
        &mut self,
        view: SideView,
        candidates: &[Candidate],
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<Option<(UnitId, Decision)>> {
        with_doctrine!(self.next_in_initiative(view, candidates, referee))
    }

    fn acting(
        &mut self,
        view: SideView,
        unit: UnitId,
        action: Action,
        referee: &mut impl RefereeOf<Scenario>,
    ) {
        with_doctrine!(self.acting(view, unit, action, referee));
    }

    fn end_round(&mut self, view: SideView, referee: &mut impl RefereeOf<Scenario>) -> Ruling<()> {
        with_doctrine!(self.end_round(view, referee))
    }
}
