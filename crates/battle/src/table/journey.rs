//! Moves of more places than one, which are made a place at a time and stop where anything happens.

use super::{Table, initiative};
use crate::dialogue::{Event, Referee, Report};
use foeman_base::umpire::Ruling;
use foeman_kernel::course::{Driver, World};
use foeman_kernel::field::{Action, Whereabouts};
use foeman_kernel::hidden::Passage;
use foeman_kernel::rules::Route;
use foeman_model::forces::UnitId;
use foeman_model::ground::PlaceId;
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};

/// A move that has stopped for reaction fire. That is a step of its own, so that a
/// correction made while it is asked about is not undone by the move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Journey {
    passage: Passage,
    at: Option<PlaceId>,
    rest: Route,
}

impl Journey {
    /// Whether one from outside could be a move on this table.
    pub fn fits(&self, scenario: &Scenario) -> bool {
        self.rest.len() <= scenario.ground.count()
    }

    fn is_stopped(&self, world: &World) -> bool {
        let mover = &world.field.units[self.passage.unit];
        world.is_interrupted() || mover.is_shaken() || mover.place() != self.at
    }
}

impl<R: Referee> Table<'_, R> {
    /// Takes a team toward the place that the player has named.
    pub(super) fn travel(&mut self, world: &mut World, unit: UnitId, to: PlaceId) -> Ruling<()> {
        let view = world.field.view(self.scenario, self.scenario.roster.side(unit));
        let journey = Journey {
            passage: Passage::of(unit),
            at: view.place(unit),
            rest: view.route(unit, to),
        };
        world.note_action(self.scenario, unit, Action::Move(to));
        // The table is right: a team that moves is not pinned.
        world.field.units[unit].pins = 0;
        self.go_on(world, journey)
    }

    pub(super) fn resume(&mut self, world: &mut World, journey: Journey) -> Ruling<()> {
        if !journey.is_stopped(world) {
            self.draw_fire(world, journey.passage.unit)?;
        }
        if journey.is_stopped(world) { Ok(()) } else { self.go_on(world, journey) }
    }

    fn go_on(&mut self, world: &mut World, mut journey: Journey) -> Ruling<()> {
        let (scenario, unit) = (self.scenario, journey.passage.unit);
        while let Some(&to) = journey.rest.first()
            && world.may_enter(scenario, &mut journey.passage, to, self.referee)?
        {
            journey.at = Some(journey.rest.remove(0));
            self.referee.tell(Event::Reported(Report::Moved { unit, to }));
            self.desk
                .reports
                .pop_if(|it| matches!(*it, Report::Moved { unit: last, .. } if last == unit));
            self.desk.reports.push(Report::Moved { unit, to });
            world.field.units[unit].go(Whereabouts::At(to));
            world.note_move(scenario, unit, false);
            self.take_stock(world);
            world.look_about(scenario, &mut journey.passage, self.referee)?;
            if journey.is_stopped(world) {
                break;
            }
            if !initiative::reactors(scenario, world, unit).is_empty() {
                self.desk.journey = Some(journey);
                break;
            }
        }
        Ok(())
    }
}
