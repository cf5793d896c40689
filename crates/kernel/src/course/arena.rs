//! Lets the turn order and the optional systems hear of an action as the quick rules carry it out.

use super::{Event, Notice, Seats, World};
use crate::field::Field;
use crate::hidden::Passage;
use crate::rules::{Arena, Deed};
use foeman_base::referee::Referee as _;
use foeman_base::umpire::Ruling;
use foeman_model::forces::UnitId;
use foeman_model::ground::PlaceId;
use foeman_model::scenario::Scenario;

pub(super) struct InPlay<'a, S> {
    pub scenario: &'a Scenario,
    pub world: &'a mut World,
    pub seats: &'a mut S,
    /// The acting unit's move, if it makes one.
    pub passage: Passage,
}

impl<S: Seats> Arena for InPlay<'_, S> {
    type Referee = S::Referee;

    fn referee(&mut self) -> &mut S::Referee {
        self.seats.referee()
    }

    fn field(&self) -> &Field {
        &self.world.field
    }

    fn field_mut(&mut self) -> &mut Field {
        &mut self.world.field
    }

    fn did(&mut self, deed: Deed, is_open: bool) {
        if let Some(initiative) = self.world.sequence.initiative_mut() {
            initiative.note_deed(self.scenario, &self.world.field, &deed);
        }
        self.world.enemy_was_quiet &= !is_open;
        self.seats.record(deed, is_open);
    }

    fn spotted(&mut self, unit: UnitId, place: PlaceId) {
        self.world.enemy_was_quiet = false;
        self.referee().tell(Event::Spotted { unit, place }.into());
    }

    fn is_interrupted(&self) -> bool {
        self.world.is_interrupted()
    }

    fn may_enter(&mut self, place: PlaceId) -> Ruling<bool> {
        self.world.may_enter(self.scenario, &mut self.passage, place, self.seats.referee())
    }

    fn has_entered(&mut self) -> Ruling<()> {
        self.world.look_about(self.scenario, &mut self.passage, self.seats.referee())
    }

    fn has_moved(&mut self, unit: UnitId, pushed: bool) {
        self.world.note_move(self.scenario, unit, pushed);
    }

    fn have_fought(&mut self, units: [UnitId; 2]) {
        self.world.staff.note_close_combat(units);
    }

    fn was_attacked(&mut self, unit: UnitId, by: UnitId) -> Ruling<()> {
        let view = self.world.view(self.scenario, self.scenario.roster.side(unit));
        self.seats.notify(view, Notice::FiredOn { unit, by })
    }

    fn has_leader_with(&self, unit: UnitId) -> bool {
        self.world.staff.has_joined(unit)
    }
}
