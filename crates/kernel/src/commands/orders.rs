//! L7 and L12: what command tests leave a team free to do.

use super::{Staff, Stage};
use crate::field::{Action, Actions, SideView};
use foeman_model::forces::UnitId;

/// Whether an action takes a team from its place, and so needs a passed test. To fight on in a
/// melee does not.
pub fn is_movement(view: SideView, team: UnitId, action: Action) -> bool {
    let to = match action {
        Action::Assault(_) if view.unit(team).is_some_and(|it| it.markers.engaged) => None,
        Action::Assault(foe) => view.last_seen(foe),
        _ => action.destination(),
    };
    (action == Action::Exit || (to.is_some() && to != view.place(team)))
        && !view.team(team).is_medic()
        && !view.is_arriving(team)
}

impl Staff {
    /// Takes from a team's actions those that the tests so far do not allow.
    pub fn restrict(&self, view: SideView, team: UnitId, actions: &mut Actions) {
        let Some(activity) = self.testing(view.scenario) else { return };
        let movement = self.parts[team].movement;
        // Impetuous troops advance before anyone shoots, and cannot be kept back by other work.
        let must_wait = view.rules().postures
            && !view.scenario.allowance().repeated_actions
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

    /// Notes what a team is about to do, and says whether that leaves it free to act again.
    #[inline]
    pub fn note(&mut self, view: SideView, team: UnitId, action: Action) -> bool {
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
            && !view.scenario.allowance().repeated_actions
        {
            activity.stage = Stage::Fighting;
        }
        is_move && !is_attack
    }

    /// Whether a team has moved in the activation in hand, if there are command tests.
    pub fn has_moved(&self, team: UnitId) -> bool {
        self.activity.is_some() && self.parts[team].movement.has_moved
    }

    /// On the table: whether the player may report a team's move, if command tests settle that.
    pub fn may_report_move(&self, view: SideView, team: UnitId) -> Option<bool> {
        let activity = self.testing(view.scenario).filter(|_| !view.is_arriving(team))?;
        if !view.scenario.knows_bodies(activity.command) {
            return Some(activity.passed > 0);
        }
        Some(self.parts[team].movement.in_hand > 0 || self.is_loose(view, team))
    }
}
