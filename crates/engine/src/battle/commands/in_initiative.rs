//! Command tests under the initiative order, where the program's leader throws each as it is needed.

use super::impetuous::Advance;
use super::judgement::Wish;
use super::orders::is_movement;
use super::{Body, Reason, Staff};
use crate::battle::{self, Action, Actions, Decision, Field, Scenario, SideView};
use crate::forces::UnitId;
use crate::play::RefereeOf;
use crate::umpire::Ruling;

impl Staff {
    /// Takes from a team's actions any move that it has not earned, and can no longer test for.
    pub(in crate::battle) fn allow(&self, view: SideView, team: UnitId, actions: &mut Actions) {
        if self.testing(view.scenario).is_some()
            && self.parts[team].movement.in_hand == 0
            && self.body_to_test(view, team).is_none()
        {
            actions.retain(|&mut action| !is_movement(view, team, action));
        }
    }

    /// Says whether a team may carry out its order, after the test for it if it needs one.
    pub(in crate::battle) fn lets_go(
        &mut self,
        field: &Field,
        view: SideView,
        team: UnitId,
        decision: &mut Decision,
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<bool> {
        let Some(activity) = self.testing(view.scenario) else { return Ok(true) };
        if !is_movement(view, team, decision.action) {
            return Ok(true);
        }
        if self.parts[team].movement.in_hand == 0 {
            let wishes = [Wish { team, decision: decision.clone(), moves: 1 }];
            let company = self.best_company(view, &self.errands(view, &wishes));
            if let Some(company) = company.filter(|_| !activity.has_begun) {
                self.join(view.scenario, field, company, referee);
            }
            match self.body_to_test(view, team) {
                Some(body) => self.test(view, body, referee)?,
                None => self.stop(),
            }
        }
        decision.reasons.insert(0, battle::Reason::Leader(Reason::Passed));
        Ok(self.parts[team].movement.in_hand > 0)
    }

    /// L13: what an impetuous team does once its leader has nothing more to order.
    pub(in crate::battle) fn advance(
        &self,
        view: SideView,
        team: UnitId,
        legal: &[Action],
    ) -> Option<Decision> {
        self.testing(view.scenario).filter(|_| self.is_loose(view, team))?;
        Advance::of(view, team, legal).map(Advance::decision)
    }

    fn body_to_test(&self, view: SideView, team: UnitId) -> Option<Body> {
        let is_its =
            |body: &Body| matches!(*body, Body::Of(first) if self.are_grouped(first, team));
        self.testable(view).into_iter().find(is_its)
    }
}
