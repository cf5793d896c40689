//! The one list of what a unit may do.

use super::{Action, Actions, Commander, Nerve, SideView, Unit, Whereabouts, quick};
use crate::forces::{Role, Side, UnitId};
use crate::ground::{Cover, PlaceId, PlaceSet};

impl SideView<'_> {
    /// Everything that a unit may do now. A pinned unit cannot move, and a suppressed one can only
    /// try to recover.
    pub fn actions(self, id: UnitId) -> Actions {
        let Some(unit) = self.unit(id).filter(|unit| unit.at.is_in_play()) else {
            return Actions::new();
        };
        let mut actions = Actions::new();
        actions.push(Action::Hold);
        let Some(here) = unit.place() else {
            let held =
                if self.scenario.is_on_screen() { self.held_places() } else { PlaceSet::default() };
            actions
                .extend(self.home_places(id).filter(|&it| !held.contains(it)).map(Action::Enter));
            return actions;
        };
        if self.may_exit(id, unit, here) {
            actions.push(Action::Exit);
        }
        if self.scenario.is_on_screen() {
            quick::add_actions(self, id, unit, &mut actions);
            return actions;
        }
        if unit.is_shaken() {
            actions.push(Action::Recover);
        } else {
            self.add_moves(id, here, &mut actions);
        }
        let team = self.team(id);
        if team.is_formal() || (team.troop.is_some() && team.range == 0) {
            self.add_charges(id, here, &mut actions);
        }
        if unit.nerve == Nerve::Suppressed {
            return actions;
        }
        let shoots = |range| !team.is_formal() || (team.has_known_arms() && range > 0);
        if team.is_medic() {
            actions.extend(self.treatment(here));
        } else if let Some(firer) = self.fighter(id).filter(|it| shoots(it.range)) {
            let targets =
                self.contacts().filter(|(_, it)| it.current && self.covers(&firer, it.place));
            actions.extend(targets.map(|(target, _)| Action::Fire(target)));
        }
        if self.team(id).role == Role::Command {
            self.add_commands(id, unit, |_| true, &mut actions);
            self.add_succour(id, unit, &mut actions);
        }
        actions
    }

    /// I15: only an enemy whose objective might be to leave the table has a way off it.
    #[inline]
    fn may_exit(self, id: UnitId, unit: &Unit, here: PlaceId) -> bool {
        self.scenario.enemy == Some(Commander::Opportunist)
            && self.side == Side::Enemy
            && self.sector(here).row() == 0
            && !unit.is_shaken()
            && !self.team(id).is_medic()
    }

    fn add_moves(self, id: UnitId, here: PlaceId, actions: &mut Actions) {
        let team = self.team(id);
        let ducks = team.outline.is_none();
        if ducks && self.lie.cover(here) == Cover::Patchy && !self.is_protected(id) {
            actions.push(Action::TakeCover(here));
        }
        for to in self.lie.ways(here, team.mobility()) {
            actions.push(Action::Move(to));
            let held = self.contacts().any(|(_, it)| it.current && it.place == to);
            if ducks && team.pace == 1 && self.lie.cover(to) == Cover::Full && !held {
                actions.push(Action::TakeCover(to));
            }
        }
    }

    /// A body, or troops with nothing to shoot, fights whoever shares its place, and charges
    /// whoever is one move away.
    fn add_charges(self, id: UnitId, here: PlaceId, actions: &mut Actions) {
        for (target, foe) in self.contacts().filter(|(_, it)| it.current) {
            let in_reach =
                actions.contains(&Action::Move(foe.place)) && self.moves_needed(id, foe.place) == 1;
            actions.extend((foe.place == here || in_reach).then_some(Action::Assault(target)));
        }
    }

    /// What a medic can do where he stands.
    pub(super) fn treatment(self, here: PlaceId) -> Option<Action> {
        self.casualties().any(|it| it.place == here && !it.treated).then_some(Action::Treat(here))
    }

    /// What needs a leader. He can rally the teams in places that he is `in_touch` with.
    pub(super) fn add_commands(
        self,
        id: UnitId,
        unit: &Unit,
        in_touch: impl Fn(PlaceId) -> bool,
        actions: &mut Actions,
    ) {
        if let Some(here) = unit.place().filter(|_| unit.strikes > 0) {
            actions.extend(self.in_sight_from(here).map(|(target, _)| Action::Strike(target)));
        }
        for (other, friend) in self.units().filter(|(_, friend)| friend.is_shaken()) {
            if other != id && friend.place().is_some_and(&in_touch) {
                actions.push(Action::Rally(other));
            }
        }
    }

    /// What a command team can do for casualties, with or without its leader.
    pub(super) fn add_succour(self, id: UnitId, unit: &Unit, actions: &mut Actions) {
        for (medic, _) in self.units().filter(|(_, friend)| friend.at == Whereabouts::Attached) {
            if self.team(medic).medic_of == Some(id) {
                actions.push(Action::Detach(medic));
            }
        }
        for casualty in self.casualties().filter(|_| unit.medevacs > 0) {
            if !actions.contains(&Action::Medevac(casualty.place)) {
                actions.push(Action::Medevac(casualty.place));
            }
        }
    }
}
