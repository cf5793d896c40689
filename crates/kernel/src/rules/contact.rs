//! Units that are in a melee or have been thrown back from one, and which way formed troops face.

use crate::field::{Field, Fighter, SideView, Unit, Whereabouts};
use foeman_model::forces::UnitId;
use foeman_model::ground::PlaceId;
use foeman_model::scenario::Scenario;

/// What becomes of a unit that must recoil.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refuge {
    To(PlaceId),
    /// It goes back less than a place, or is held up by its friends.
    Stays,
    Cornered,
}

impl SideView<'_> {
    /// Whether two opposing units are in the same melee.
    pub fn are_engaged(self, one: &Fighter, other: &Fighter) -> bool {
        (one.markers.engaged && other.markers.engaged)
            && (one.facing == Some(other.place) || other.facing == Some(one.place))
            && (one.place == other.place || self.map.ground.adjoins(one.place, other.place))
    }
}

impl Field {
    /// Q9: where a unit falls back to, which is as far from its attacker as it can. One with a move of
    /// its own must go away from it, and needs room.
    pub fn refuge(&self, scenario: &Scenario, unit: UnitId, attacker: PlaceId) -> Refuge {
        let Some(here) = self.units[unit].place() else { return Refuge::Stays };
        let (view, ground) = (self.view(scenario, scenario.roster.side(unit)), &scenario.ground);
        let (is_measured, gap) = (scenario.rules().stacking, |to| ground.distance(attacker, to));
        let is_open = |&to: &PlaceId| {
            self.holder(scenario, to, unit).is_none() && (!is_measured || gap(to) > gap(here))
        };
        let mut ways = view.map.ways(here, view.team(unit).mobility()).filter(is_open).peekable();
        if ways.peek().is_none() {
            return Refuge::Cornered;
        }
        let has_room = |&to: &PlaceId| !is_measured || view.has_room_for(unit, to);
        let best = ways.filter(has_room).max_by_key(|&to| gap(to));
        best.filter(|_| scenario.book().gives_ground).map_or(Refuge::Stays, Refuge::To)
    }

    /// A team that is truly in a place, and opposed to this one. Medics hold no ground.
    pub(super) fn holder(
        &self,
        scenario: &Scenario,
        place: PlaceId,
        against: UnitId,
    ) -> Option<UnitId> {
        let roster = &scenario.roster;
        let mut others = self.units.run(roster.fighting(roster.side(against).other()));
        others.find(|(_, unit)| unit.place() == Some(place)).map(|(id, _)| id)
    }

    /// Q10: an attacker faces its target, which turns to face it unless it is facing somewhere already.
    pub fn face(&mut self, scenario: &Scenario, attacker: UnitId, target: UnitId) {
        let [from, on] = [attacker, target].map(|it| self.units[it].place());
        self.change(scenario, attacker, |it| it.facing = on.or(it.facing));
        self.change(scenario, target, |it| it.facing = it.facing.or(from));
    }

    /// Formed troops who are free to turn face the nearest foe that they know of. Others face nowhere.
    #[inline(always)]
    pub fn face_front(&mut self, scenario: &Scenario, unit: UnitId) {
        let Unit { at, markers, facing, .. } = self.units[unit];
        let here = at.place().filter(|_| scenario.is_formed());
        let front = here.and_then(|here| self.front_of(scenario, unit, here));
        if !markers.engaged && front != facing {
            self.change(scenario, unit, |it| it.facing = front);
        }
    }

    fn front_of(&self, scenario: &Scenario, unit: UnitId, here: PlaceId) -> Option<PlaceId> {
        let view = self.view(scenario, scenario.roster.side(unit));
        view.last_seen(view.nearest_foe(here)?.0)
    }

    /// Leaves two units that have fought in their melee, if the rulebook's melees last.
    pub fn lock(&mut self, scenario: &Scenario, attacker: UnitId, target: UnitId) {
        let are_there = [attacker, target].iter().all(|&it| self.units[it].place().is_some());
        if scenario.book().contact.lasts && are_there {
            self.face(scenario, attacker, target);
            for unit in [attacker, target] {
                self.change(scenario, unit, |it| it.markers.engaged = true);
            }
            self.keep_contacts(scenario);
        }
    }

    /// Takes a unit out of any melee, and says where it is to go.
    pub fn recoil(
        &mut self,
        scenario: &Scenario,
        unit: UnitId,
        attacker: PlaceId,
    ) -> Option<PlaceId> {
        self.release(scenario, unit);
        if let Refuge::To(place) = self.refuge(scenario, unit, attacker) {
            Some(place)
        } else {
            None
        }
    }

    pub fn release(&mut self, scenario: &Scenario, unit: UnitId) {
        if self.units[unit].markers.engaged {
            self.change(scenario, unit, |it| it.markers.engaged = false);
            self.keep_contacts(scenario);
        }
    }

    /// Puts a unit in a place, where formed troops turn to their front.
    pub fn put(&mut self, scenario: &Scenario, unit: UnitId, place: PlaceId) {
        self.units[unit].go(Whereabouts::At(place));
        if scenario.is_formed() {
            self.face_front(scenario, unit);
        }
    }

    /// A unit with no foe left to its front turns on any that is still fighting it, or else is free.
    #[inline]
    pub(super) fn keep_contacts(&mut self, scenario: &Scenario) {
        for id in scenario.roster.all().take_while(|_| scenario.rulebook.is_some()) {
            let unit = self.units[id];
            let Some(here) = unit.place().filter(|_| unit.markers.engaged) else { continue };
            let others = self.units.run(scenario.roster.fighting(scenario.roster.side(id).other()));
            let foes = others
                .filter(|it| it.1.markers.engaged)
                .filter_map(|(_, it)| Some((it.place()?, it.facing)));
            let foes =
                foes.filter(|&(place, _)| place == here || scenario.ground.adjoins(place, here));
            let in_front = foes.clone().find(|&(place, _)| unit.facing == Some(place));
            let foe = in_front
                .or(foes.into_iter().find(|&(_, facing)| facing == Some(here)))
                .map(|it| it.0);
            self.change(scenario, id, |it| {
                (it.markers.engaged, it.facing) = (foe.is_some(), foe.or(it.facing))
            });
        }
    }
}
