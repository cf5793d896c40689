//! Q2, Q3 and Q6: moving, crossing obstacles, and the fire that a move draws.

use super::{Activation, Check, Feat, Posture, Purpose, Volley};
use crate::battle::hidden::Passage;
use crate::battle::{Contact, Scenario, Whereabouts, incident};
use crate::forces::UnitId;
use crate::ground::PlaceId;
use crate::play::RefereeOf;
use crate::umpire::Ruling;

impl<R: RefereeOf<Scenario>> Activation<'_, R> {
    pub(super) fn enter(&mut self, to: PlaceId) -> Ruling<()> {
        let id = self.unit;
        self.change(id, |it| it.posture = Posture::Moved);
        if self.is_barred(to) {
            return Ok(());
        }
        self.arrive(id, Feat::Moves { to, crossing: None });
        Passage::of(id).look_about(self.scenario, self.state, self.referee)?;
        self.draw_fire(false)
    }

    /// Q2: a move of one place or two or, under the initiative, of any number. It stops where it is
    /// pinned, meets the gate or a hidden enemy, or finds its way barred.
    pub(super) fn march(&mut self, to: PlaceId) -> Ruling<()> {
        let (id, pace) = (self.unit, self.scenario.roster[self.unit].pace);
        self.change(id, |it| it.posture = Posture::Moved);
        let moves = self.state.field.units[id].moves_toward(to);
        if moves < pace {
            self.change(id, |it| (it.march, it.sheltered) = (Some((to, moves)), false));
            self.record(id, Feat::Plods(to));
            return Ok(());
        }
        let mut passage = Passage::of(id);
        for to in self.view_of(id).stages(id, to) {
            if !self.is_free_to_move()
                || self.state.is_interrupted()
                || self.is_barred(to)
                || !passage.may_enter(self.scenario, self.state, to, self.referee)?
            {
                break;
            }
            let (crossing, true) = self.cross(to)? else { break };
            self.arrive(id, Feat::Moves { to, crossing });
            passage.look_about(self.scenario, self.state, self.referee)?;
            self.draw_fire(false)?;
        }
        Ok(())
    }

    /// Q2: in fog, a place may turn out to be held. Whoever holds it is then spotted.
    fn is_barred(&mut self, to: PlaceId) -> bool {
        let Some(holder) = self.holder(to, self.unit) else { return false };
        self.record(self.unit, Feat::Barred(to));
        self.give_away(holder);
        true
    }

    /// Q3: the check to enter a place, if it is an obstacle, and whether the team may go on.
    pub(super) fn cross(&mut self, to: PlaceId) -> Ruling<(Option<Check>, bool)> {
        let id = self.unit;
        let Some(crossing) = self.view_of(id).crossing(id, to) else { return Ok((None, true)) };
        let crossed = crossing.throw(&mut self.hand(id, Purpose::Cross(to, crossing)))?;
        if !crossed {
            self.record(id, Feat::Baulks { at: to, crossing });
        }
        Ok((Some(crossing), crossed))
    }

    /// Q6: the nearest team that is ready fires on a spotted mover. One that is `charging` has left
    /// its cover.
    pub(super) fn draw_fire(&mut self, charging: bool) -> Ruling<()> {
        let (id, scenario, field) = (self.unit, self.scenario, &self.state.field);
        let Some(place) = field.units[id].place() else { return Ok(()) };
        if scenario.roster[id].is_medic() || !field.is_spotted(scenario, id) {
            return Ok(());
        }
        let theirs = field.view(scenario, scenario.roster.side(id).other());
        let watchers = theirs.teams().filter_map(|(id, unit)| Some((id, Contact::of(unit)?)));
        match theirs.reactor(watchers, place) {
            Some(firer) => self.shoot(Volley::Reaction, firer.unit, id, charging),
            None => Ok(()),
        }
    }

    /// Puts a unit where a deed takes it. Whoever had it spotted sees where it went.
    pub(super) fn arrive(&mut self, unit: UnitId, feat: Feat) {
        let Some(to) = feat.arrival() else { return };
        self.record(unit, feat);
        let was_spotted = self.state.field.is_spotted(self.scenario, unit);
        self.state.field.units[unit].go(Whereabouts::At(to));
        if was_spotted {
            self.state.field.give_away(self.scenario, unit);
        }
        incident::after_move(self.scenario, self.state, unit, matches!(feat, Feat::FallsBack(_)));
        self.look();
    }

    pub(super) fn is_free_to_move(&self) -> bool {
        let unit = &self.state.field.units[self.unit];
        unit.place().is_some() && !unit.is_shaken()
    }

    /// A team that is truly in a place, and opposed to this one. Medics hold no ground.
    pub(super) fn holder(&self, place: PlaceId, against: UnitId) -> Option<UnitId> {
        let roster = &self.scenario.roster;
        let mut others = self.state.field.units.run(roster.fighting(roster.side(against).other()));
        others.find(|(_, unit)| unit.place() == Some(place)).map(|(id, _)| id)
    }
}
