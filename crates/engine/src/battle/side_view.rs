//! What one side knows, and the one list of what its units may do.

use super::{Action, Casualty, Contact, Field, Intel, Nerve, Scenario, Unit, Whereabouts};
use crate::forces::{PerUnit, Role, Side, Team, UnitId};
use crate::ground::{Cover, Lie, PlaceId, Sector};

/// A side's own units, and its knowledge of the rest. The other side's truth is out of its reach.
#[derive(Clone, Copy, Debug)]
pub struct SideView<'a> {
    pub scenario: &'a Scenario,
    pub lie: Lie<'a>,
    pub side: Side,
    own: &'a [Unit],
    intel: &'a PerUnit<Intel>,
    casualties: &'a [Casualty],
}

impl Field {
    pub fn view<'a>(&'a self, scenario: &'a Scenario, side: Side) -> SideView<'a> {
        SideView {
            scenario,
            lie: self.lie(scenario),
            side,
            own: &self.units.0[scenario.roster.span(side)],
            intel: &self.intel[side],
            casualties: &self.casualties,
        }
    }
}

impl<'a> SideView<'a> {
    pub fn units(self) -> impl Iterator<Item = (UnitId, &'a Unit)> + Clone {
        self.scenario.roster.of(self.side).zip(self.own)
    }

    /// One of this side's units, or none if the id is the other side's.
    pub fn unit(self, id: UnitId) -> Option<&'a Unit> {
        self.own.get(id.index().checked_sub(self.scenario.roster.span(self.side).start)?)
    }

    /// Where one of this side's units stands.
    pub fn place(self, id: UnitId) -> Option<PlaceId> {
        self.unit(id)?.place()
    }

    pub fn team(self, id: UnitId) -> &'a Team {
        &self.scenario.roster[id]
    }

    pub fn intel(self, id: UnitId) -> Intel {
        self.intel[id]
    }

    /// Where an opposing unit was last seen.
    pub fn last_seen(self, id: UnitId) -> Option<PlaceId> {
        self.intel[id].contact().map(|contact| contact.place)
    }

    /// Every opposing unit whose place is known, or once was.
    pub fn contacts(self) -> impl Iterator<Item = (UnitId, Contact)> + Clone {
        let others = self.scenario.roster.of(self.side.other());
        others.filter_map(move |id| Some((id, self.intel[id].contact()?)))
    }

    pub fn in_sight_from(self, place: PlaceId) -> impl Iterator<Item = (UnitId, Contact)> {
        self.contacts().filter(move |(_, it)| it.current && self.lie.sees(place, it.place))
    }

    /// The few known opposing units that are nearest a place, nearest first.
    pub(super) fn nearest_contacts(self, place: PlaceId) -> Vec<(UnitId, Contact)> {
        let mut contacts: Vec<_> = self.contacts().collect();
        contacts.sort_by_key(|(_, contact)| self.lie.ground.distance(place, contact.place));
        contacts.truncate(super::NEAREST_LISTED);
        contacts
    }

    pub fn casualties(self) -> impl Iterator<Item = &'a Casualty> + Clone {
        self.casualties.iter().filter(move |it| self.scenario.roster.side(it.of) == self.side)
    }

    /// A place's sector, numbered so that A7 to A9 lie along this side's own edge.
    pub fn sector(self, place: PlaceId) -> Sector {
        let sector = self.lie.ground.sector(place);
        if self.side == Side::Enemy { sector } else { sector.turned() }
    }

    /// The places along this side's own edge that a unit can stand in.
    pub fn home_places(self, id: UnitId) -> impl Iterator<Item = PlaceId> {
        let (ground, mobility) = (self.lie.ground, self.team(id).mobility());
        let is_home = move |place| self.sector(place).row() == 2;
        ground.places().filter(move |&it| is_home(it) && ground[it].going.admits(mobility))
    }

    /// Whether most of one of this side's units is in cover or an improved position.
    pub fn is_protected(self, id: UnitId) -> bool {
        let covered = self.place(id).is_some_and(|place| self.lie.cover(place) == Cover::Full);
        covered || self.unit(id).is_some_and(|unit| unit.sheltered)
    }

    /// Whether one of this side's units has an opposing one both in sight and in range.
    pub fn has_target(self, id: UnitId, contact: Contact) -> bool {
        self.place(id).is_some_and(|here| {
            contact.current
                && self.lie.sees(here, contact.place)
                && self.lie.reaches(id, self.team(id).range, here, contact.place)
        })
    }

    /// Everything that a unit may do now. A pinned unit cannot move, and a suppressed one can only
    /// try to recover.
    pub fn actions(self, id: UnitId) -> Vec<Action> {
        let Some(unit) = self.unit(id).filter(|unit| unit.at.is_in_play()) else {
            return Vec::new();
        };
        let mut actions = vec![Action::Hold];
        let Some(here) = unit.place() else {
            actions.extend(self.home_places(id).map(Action::Enter));
            return actions;
        };
        if unit.is_shaken() {
            actions.push(Action::Recover);
        } else {
            self.add_moves(id, here, &mut actions);
        }
        if unit.nerve == Nerve::Suppressed {
            return actions;
        }
        if self.team(id).is_medic() {
            let needed = self.casualties().any(|it| it.place == here && !it.treated);
            actions.extend(needed.then_some(Action::Treat(here)));
        } else {
            let targets = self.contacts().filter(|&(_, contact)| self.has_target(id, contact));
            actions.extend(targets.map(|(target, _)| Action::Fire(target)));
        }
        if self.team(id).role == Role::Command {
            self.add_commands(id, unit, here, &mut actions);
        }
        actions
    }

    fn add_moves(self, id: UnitId, here: PlaceId, actions: &mut Vec<Action>) {
        let team = self.team(id);
        if self.lie.cover(here) == Cover::Patchy && !self.is_protected(id) {
            actions.push(Action::TakeCover(here));
        }
        for to in self.lie.ways(here, team.mobility()) {
            actions.push(Action::Move(to));
            let held = self.contacts().any(|(_, it)| it.current && it.place == to);
            if team.pace == 1 && self.lie.cover(to) == Cover::Full && !held {
                actions.push(Action::TakeCover(to));
            }
        }
    }

    fn add_commands(self, id: UnitId, unit: &Unit, here: PlaceId, actions: &mut Vec<Action>) {
        if unit.strikes > 0 {
            actions.extend(self.in_sight_from(here).map(|(target, _)| Action::Strike(target)));
        }
        for (other, friend) in self.units().filter(|&(other, _)| other != id) {
            if friend.place().is_some() && friend.is_shaken() {
                actions.push(Action::Rally(other));
            }
            if friend.at == Whereabouts::Attached && self.team(other).medic_of == Some(id) {
                actions.push(Action::Detach(other));
            }
        }
        if unit.medevacs > 0 {
            let has_casualty = |&place: &PlaceId| self.casualties().any(|it| it.place == place);
            actions.extend(self.lie.ground.places().filter(has_casualty).map(Action::Medevac));
        }
    }
}
