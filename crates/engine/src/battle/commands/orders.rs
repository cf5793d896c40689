//! L7 and L12: what command tests leave a team free to do, and the orders that follow.

use super::impetuous::{Advance, closes_with};
use super::{Reason, Staff, Stage};
use crate::battle::{self, Action, Actions, Decision, Doctrine, Scenario, SideView};
use crate::forces::UnitId;
use crate::play::RefereeOf;
use crate::umpire::Ruling;

/// Whether an action takes a team from its place, and so needs a passed test.
pub(super) fn is_movement(view: SideView, team: UnitId, action: Action) -> bool {
    let to = match action {
        Action::Assault(foe) => view.last_seen(foe),
        _ => action.destination(),
    };
    (action == Action::Exit || (to.is_some() && to != view.place(team)))
        && !view.team(team).is_medic()
}

impl Staff {
    /// Takes from a team's actions those that the tests so far do not allow.
    pub(in crate::battle) fn restrict(&self, view: SideView, team: UnitId, actions: &mut Actions) {
        let Some(activity) = self.testing(view.scenario) else { return };
        let movement = self.parts[team].movement;
        // Impetuous troops advance before anyone shoots, and cannot be kept back by other work.
        let must_wait = view.scenario.is_on_screen()
            && !view.scenario.is_by_initiative()
            && activity.stage == Stage::Moving;
        let (is_loose, any_loose) = (
            must_wait && self.is_loose(view, team),
            must_wait && self.loose(view).next().is_some(),
        );
        actions.retain(|&mut action| {
            let is_attack = action.target().is_some();
            let is_in_time = is_attack || activity.stage != Stage::Fighting;
            let is_earned =
                !is_movement(view, team, action) || (movement.in_hand > 0 && is_in_time);
            is_earned && !is_loose && !(is_attack && any_loose)
        });
    }

    /// Takes from them those that the program's leader would not have it do.
    pub(super) fn discourage(&self, view: SideView, team: UnitId, actions: &mut Actions) {
        let movement = self.parts[team].movement;
        actions.retain(|&mut action| {
            let goes_back = movement.left.is_some() && action.destination() == movement.left;
            !goes_back && movement.kept_from.is_none_or(|foe| !closes_with(view, action, foe))
        });
    }

    /// A doctrine's order for a team, within what its leader's tests allow.
    #[inline]
    pub(in crate::battle) fn order(
        &self,
        doctrine: &mut impl Doctrine,
        view: SideView,
        team: UnitId,
        legal: &[Action],
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<Option<Decision>> {
        if self.testing(view.scenario).is_none() || view.team(team).is_medic() {
            return doctrine.order(view, team, legal, referee);
        }
        let advance = Advance::of(view, team, legal).filter(|_| view.team(team).impetuous);
        // On screen they have made their advance already, as an action of its own.
        if !view.scenario.is_on_screen() && self.is_loose(view, team) && advance.is_some() {
            return Ok(advance.map(Advance::decision));
        }
        let mut allowed: Actions = legal.into();
        self.restrict(view, team, &mut allowed);
        self.discourage(view, team, &mut allowed);
        let Some(mut decision) = doctrine.order(view, team, &allowed, referee)? else {
            return Ok(None);
        };
        let movement = self.parts[team].movement;
        let reason = match is_movement(view, team, decision.action) {
            true => Some(Reason::Passed),
            false if movement.has_moved => None,
            false if advance.is_some() && movement.passes > 0 => Some(Reason::Held),
            false => Some(Reason::Unmoved),
        };
        decision.reasons.insert_many(0, reason.map(battle::Reason::Leader));
        Ok(Some(decision))
    }

    /// Notes what a team is about to do, and says whether that leaves it free to act again.
    #[inline]
    pub(in crate::battle) fn note(&mut self, view: SideView, team: UnitId, action: Action) -> bool {
        let Some(activity) = &mut self.activity else { return false };
        activity.has_begun = true;
        if !view.scenario.leaders.tests {
            return false;
        }
        let is_move = is_movement(view, team, action);
        if is_move {
            let movement = &mut self.parts[team].movement;
            (movement.has_moved, movement.left) = (true, view.place(team));
            movement.in_hand = movement.in_hand.saturating_sub(1);
        }
        let is_attack = action.target().is_some();
        // An impetuous team's own charge comes first, and does not stop the others' advance.
        // Under the initiative, fire and movement come in any order.
        if is_attack
            && (self.parts[team].movement.passes > 0 || !is_move)
            && !view.scenario.is_by_initiative()
        {
            activity.stage = Stage::Fighting;
        }
        is_move && !is_attack
    }

    /// Whether a team has moved in the activation in hand, if there are command tests.
    pub(in crate::battle) fn has_moved(&self, team: UnitId) -> bool {
        self.activity.is_some() && self.parts[team].movement.has_moved
    }

    /// On the table: whether the player may report a team's move, if command tests settle that.
    pub(in crate::battle) fn may_report_move(&self, view: SideView, team: UnitId) -> Option<bool> {
        let activity = self.testing(view.scenario)?;
        if !view.scenario.knows_bodies(activity.command) {
            return Some(activity.passed > 0);
        }
        Some(self.parts[team].movement.in_hand > 0 || self.is_loose(view, team))
    }
}
