//! The one list of what a unit may do. A doctrine takes the first of equally good actions, so the
//! list's order is part of the rules.

use crate::field::{Action, Actions, Casualty, Contact, Fighter, SideView, Unit, Whereabouts};
use foeman_model::forces::{Role, UnitId};
use foeman_model::ground::{Cover, PlaceId, PlaceSet};
use foeman_model::scenario::Path;

impl SideView<'_> {
    /// Everything that a unit may do now. A pinned unit cannot move, and a suppressed one can only
    /// try to recover, or fight on where it stands.
    pub fn actions(self, id: UnitId) -> Actions {
        let mut actions = Actions::new();
        let Some(unit) = self.unit(id).filter(|unit| unit.at.is_in_play()) else { return actions };
        actions.push(Action::Hold);
        let (team, shared_places) = (self.team(id), self.rules().shared_places);
        let Some(fighter) = Contact::of(unit).map(|it| self.fighter_from(id, it)) else {
            let held = if shared_places { PlaceSet::default() } else { self.held_places() };
            actions
                .extend(self.home_places(id).filter(|&it| !held.contains(it)).map(Action::Enter));
            return actions;
        };
        if fighter.pins == 0 && self.scenario.is_an_exit(id, fighter.place) {
            actions.push(Action::Exit);
        }
        if unit.is_shaken() {
            actions.push(Action::Recover);
        }
        match shared_places {
            true => self.add_among_foes(&fighter, &mut actions),
            false => self.add_around_foes(&fighter, &mut actions),
        }
        if unit.is_suppressed() {
            return actions;
        }
        let is_untreated = |it: &Casualty| it.place == fighter.place && !it.treated;
        if team.is_medic() && self.casualties().any(is_untreated) {
            actions.push(Action::Treat(fighter.place));
        }
        if fighter.is_led {
            self.add_leadership(&fighter, unit, &mut actions);
        }
        if team.role == Role::Command {
            self.add_casualty_care(id, unit, &mut actions);
        }
        actions
    }

    /// Q9: whether a place is next door, and one that the team could enter.
    pub fn can_charge(self, fighter: &Fighter, place: PlaceId) -> bool {
        let ground = self.map.ground;
        ground.adjoins(fighter.place, place)
            && !fighter.is_baggage
            && ground[place].going.admits(self.team(fighter.unit).mobility())
    }

    /// The moves and attacks of a team that may go in among its foes. A body, or troops with nothing
    /// to shoot, fights whoever shares its place, and charges whoever is one move away.
    fn add_among_foes(self, fighter: &Fighter, actions: &mut Actions) {
        let (id, team, here) = (fighter.unit, self.team(fighter.unit), fighter.place);
        let foes = self.contacts().filter(|(_, it)| it.current);
        let takes_cover = fighter.pins == 0 && team.outline.is_none();
        if takes_cover && self.map.cover(here) == Cover::Patchy && !fighter.protected {
            actions.push(Action::TakeCover(here));
        }
        for to in self.map.ways(here, team.mobility()).filter(|_| fighter.pins == 0) {
            actions.push(Action::Move(to));
            let is_held = foes.clone().any(|(_, it)| it.place == to);
            if takes_cover && team.pace == 1 && self.map.cover(to) == Cover::Full && !is_held {
                actions.push(Action::TakeCover(to));
            }
        }
        if fighter.is_baggage {
            return;
        }
        let charges = team.is_formal() || (team.troop.is_some() && team.range == 0);
        for (target, Contact { place, .. }) in foes.clone().filter(|_| charges) {
            let in_reach =
                actions.contains(&Action::Move(place)) && self.moves_needed(id, place) == 1;
            actions.extend((place == here || in_reach).then_some(Action::Assault(target)));
        }
        let is_armed = !team.is_formal() || (team.has_known_arms() && team.range > 0);
        if is_armed && !team.is_medic() && !fighter.is_suppressed() {
            let targets = foes.filter(|(_, it)| self.covers(fighter, it.place));
            actions.extend(targets.map(|(target, _)| Action::Fire(target)));
        }
    }

    /// Q1: the attacks, moves and search of a team whose foes bar their places to it.
    fn add_around_foes(self, fighter: &Fighter, actions: &mut Actions) {
        if fighter.is_suppressed() {
            return;
        }
        // One pass over the other side finds the targets, the places that it holds, and who is hidden.
        let is_medic = self.team(fighter.unit).is_medic();
        let may_attack = !is_medic && !fighter.is_baggage && self.has_room_to_fight(fighter);
        let (is_known, mut held, mut is_sought) =
            (self.scenario.shows_every_place(), PlaceSet::default(), false);
        for (target, Contact { place, current, .. }) in self.contacts() {
            if current || is_known {
                held.insert(place);
            }
            is_sought |= !current && (!is_known || self.map.sees(fighter.place, place));
            if current && may_attack && self.covers(fighter, place) {
                actions.push(Action::Fire(target));
            }
            if current && may_attack && fighter.pins == 0 && self.can_charge(fighter, place) {
                actions.push(Action::Assault(target));
            }
        }
        if fighter.pins == 0 {
            self.add_paths(fighter, &held, actions);
        }
        if !is_medic && (is_sought || self.has_lost_track()) {
            actions.push(Action::Spot);
        }
    }

    fn add_paths(self, fighter: &Fighter, held: &PlaceSet, actions: &mut Actions) {
        let (team, here) = (self.team(fighter.unit), fighter.place);
        if self.map.cover(here) == Cover::Patchy && !fighter.protected && !team.is_medic() {
            actions.push(Action::TakeCover(here));
        }
        let paths = self.paths(fighter.unit, here);
        for &Path { to, via, to_cover } in paths.iter().filter(|path| !held.contains(path.to)) {
            match via {
                None => {
                    actions.push(Action::Move(to));
                    if to_cover && team.pace == 1 {
                        actions.push(Action::TakeCover(to));
                    }
                }
                // The ways to one place are listed together.
                Some(via)
                    if team.pace == 1
                        && !held.contains(via)
                        && actions.last() != Some(&Action::Move(to)) =>
                {
                    actions.push(Action::Move(to));
                }
                Some(_) => {}
            }
        }
    }

    /// What needs a leader. Where teams must spot each other, he rallies only those that he is in touch with.
    fn add_leadership(self, leader: &Fighter, unit: &Unit, actions: &mut Actions) {
        let here = leader.place;
        if unit.strikes > 0 {
            actions.extend(self.in_sight_from(here).map(|(target, _)| Action::Strike(target)));
        }
        let in_touch = |there| {
            !self.rules().spotting
                || self.map.sees(here, there)
                || self.map.ground.adjoins(here, there)
        };
        for (other, friend) in self.units().filter(|(_, friend)| friend.is_shaken()) {
            if other != leader.unit && friend.place().is_some_and(in_touch) {
                actions.push(Action::Rally(other));
            }
        }
    }

    /// What a command team can do for casualties, with or without its leader.
    fn add_casualty_care(self, id: UnitId, unit: &Unit, actions: &mut Actions) {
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
