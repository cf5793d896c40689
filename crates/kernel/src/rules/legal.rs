//! The one list of what a unit may do. A doctrine takes the first of equally good actions, so the
//! list's order is part of the rules.

use super::Reach;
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
        let book = self.scenario.book();
        let (team, shared_places) = (self.team(id), self.rules().shared_places);
        let Some(fighter) = Contact::of(unit).map(|it| self.fighter_from(id, it)) else {
            let mut taken = if shared_places { PlaceSet::default() } else { self.held_places() };
            if self.rules().stacking {
                taken |= &self.full_places(id);
            }
            let is_free = |&it: &PlaceId| !taken.contains(it);
            actions.extend(self.home_places(id).filter(is_free).map(Action::Enter));
            return actions;
        };
        if unit.markers.has_moved {
            actions.extend(self.targets(&fighter).map(Action::Fire));
            return actions;
        }
        if unit.markers.engaged
            && self.add_fighting_on(&fighter, &mut actions)
            && !book.contact.break_off
        {
            return actions;
        }
        if !unit.is_halted(self.scenario) && self.scenario.is_an_exit(id, fighter.place) {
            actions.push(Action::Exit);
        }
        if unit.is_shaken() {
            actions.push(Action::Recover);
        }
        match shared_places {
            true => self.add_among_foes(&fighter, unit.is_halted(self.scenario), &mut actions),
            false => self.add_around_foes(&fighter, unit.is_halted(self.scenario), &mut actions),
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

    /// Q9: whether a place is near enough for a team to charge, and one that it could enter.
    #[inline(always)]
    pub fn can_charge(self, fighter: &Fighter, place: PlaceId) -> bool {
        let team = || self.team(fighter.unit);
        self.is_in_charge_reach(fighter, place)
            && match fighter.markers.engaged {
                true => fighter.facing == Some(place) && !fighter.is_baggage,
                false => {
                    team().charges()
                        && !fighter.markers.disordered
                        && self.map.ground[place].admits(team().mobility())
                }
            }
    }

    /// Those that a team could fire on. Nobody may fire into a melee.
    pub fn targets(self, firer: &Fighter) -> impl Iterator<Item = UnitId> {
        let is_armed =
            firer.range > 0 && !firer.is_suppressed() && !self.team(firer.unit).is_medic();
        let is_open = move |it: &Contact| {
            is_armed && it.current && !it.markers.engaged && self.covers(firer, it.place)
        };
        self.contacts().filter(move |(_, it)| is_open(it)).map(|it| it.0)
    }

    /// The team as it would be after a move, if the rulebook would let it fire then.
    #[inline]
    pub fn ready_after(self, fighter: &Fighter, to: PlaceId) -> Option<Fighter> {
        let may_fire = self.scenario.book().move_and_fire
            && fighter.range > 0
            && !self.scenario.allowance().repeated_actions
            && self.moves_needed(fighter.unit, to) == 1
            && self.is_a_walk(fighter, to);
        may_fire.then(|| self.moved(*fighter, to))
    }

    /// A unit that is in a melee must fight on, unless it is baggage. It says whether it has any foe there.
    fn add_fighting_on(self, fighter: &Fighter, actions: &mut Actions) -> bool {
        let mut foes = self.foes().filter(|foe| self.are_engaged(fighter, foe)).peekable();
        let has_a_foe = foes.peek().is_some();
        if has_a_foe && !fighter.is_baggage {
            *actions = foes.map(|foe| Action::Assault(foe.unit)).collect();
        }
        has_a_foe
    }

    /// The moves and attacks of a team that may go in among its foes. A body, or troops with nothing
    /// to shoot, fights whoever shares its place, and charges whoever is one move away.
    fn add_among_foes(self, fighter: &Fighter, is_halted: bool, actions: &mut Actions) {
        let (id, team, here) = (fighter.unit, self.team(fighter.unit), fighter.place);
        let foes = self.contacts().filter(|(_, it)| it.current);
        let takes_cover = !is_halted && team.outline.is_none() && !self.scenario.is_formed();
        if takes_cover && self.map.has_cover_near(id, here) && !fighter.protected {
            actions.push(Action::TakeCover(here));
        }
        for to in self
            .map
            .ways(here, team.mobility())
            .filter(|_| !is_halted && team.line.is_none_or(|it| it.stride.run > 0))
        {
            actions.push(Action::Move(to));
            let is_held = foes.clone().any(|(_, it)| it.place == to);
            if takes_cover && team.pace == 1 && self.map.cover(to) == Cover::Full && !is_held {
                actions.push(Action::TakeCover(to));
            }
        }
        if fighter.is_baggage {
            return;
        }
        let fights =
            team.is_formal() || team.line.is_some() || (team.troop.is_some() && team.range == 0);
        for (target, Contact { place, .. }) in foes.clone().filter(|_| fights) {
            let in_reach = (team.charges() && !fighter.markers.disordered)
                && (actions.contains(&Action::Move(place)) && self.moves_needed(id, place) == 1);
            let is_at_hand = place == here && (team.line.is_none() || team.charges());
            actions.extend((is_at_hand || in_reach).then_some(Action::Assault(target)));
        }
        let is_armed =
            (!team.is_formal() && team.line.is_none()) || (team.has_known_arms() && team.range > 0);
        if is_armed && !team.is_medic() && !fighter.is_suppressed() {
            let targets =
                foes.filter(|(_, it)| !it.markers.engaged && self.covers(fighter, it.place));
            let targets = targets.filter(|&(target, _)| !self.map.is_unseen_by(target, id));
            actions.extend(targets.map(|(target, _)| Action::Fire(target)));
        }
    }

    /// Q1: the attacks, moves and search of a team whose foes bar their places to it.
    fn add_around_foes(self, fighter: &Fighter, is_halted: bool, actions: &mut Actions) {
        if fighter.is_suppressed() {
            return;
        }
        // One pass over the other side finds the targets, the places that it holds, and who is hidden.
        let is_medic = self.team(fighter.unit).is_medic();
        let may_attack = !is_medic
            && !fighter.is_baggage
            && !fighter.markers.engaged
            && self.has_room_to_fight(fighter);
        let (may_fire, may_charge) = (may_attack && fighter.range > 0, may_attack && !is_halted);
        let reach = if is_halted { None } else { self.reach(fighter.unit) };
        let (is_known, mut held, mut is_sought) =
            (self.scenario.shows_every_place(), PlaceSet::default(), false);
        for (target, contact @ Contact { place, current, markers, .. }) in self.contacts() {
            if current || is_known {
                held.insert(place);
            }
            if !current {
                is_sought = is_sought || !is_known || self.map.sees(fighter.place, place);
                continue;
            }
            if may_fire && !markers.engaged && self.covers(fighter, place) {
                actions.push(Action::Fire(target));
            }
            let has_a_way =
                |reach: &Reach| reach.approach(&self.fighter_from(target, contact)).is_some();
            if may_charge && self.can_charge(fighter, place) && reach.as_ref().is_none_or(has_a_way)
            {
                actions.push(Action::Assault(target));
            }
        }
        let takes_cover =
            !is_halted && !is_medic && !fighter.protected && !self.scenario.is_formed();
        if takes_cover && self.map.cover(fighter.place) == Cover::Patchy {
            actions.push(Action::TakeCover(fighter.place));
        }
        match reach {
            Some(reach) => reach.moves().for_each(|to| actions.push(Action::Move(to))),
            None if !is_halted => self.add_paths(fighter, &held, actions),
            None => {}
        }
        if !is_medic && self.rules().searches && (is_sought || self.has_lost_track()) {
            actions.push(Action::Spot);
        }
    }

    fn add_paths(self, fighter: &Fighter, held: &PlaceSet, actions: &mut Actions) {
        let (team, here) = (self.team(fighter.unit), fighter.place);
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
            let seen = self.in_sight_from(here).map(|(target, _)| target);
            let seen = seen.filter(|&target| !self.map.is_unseen_by(target, leader.unit));
            actions.extend(seen.map(Action::Strike));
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
