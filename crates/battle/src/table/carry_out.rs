//! Applies a finished order sheet to the field.

use super::{Desk, Order, Table};
use crate::dialogue::{Event, Referee};
use foeman_base::umpire::Ruling;
use foeman_kernel::course::{Driver, Notice, World};
use foeman_kernel::field::{Action, Field, Whereabouts};
use foeman_model::forces::{Effect, Side, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::scenario::Scenario;

impl<R: Referee> Table<'_, R> {
    pub(super) fn carry_out(&mut self, world: &mut World) -> Ruling<()> {
        let scenario = self.scenario;
        for order in self.desk.take_sheet() {
            let (unit, shown) = (order.unit, order.is_shown(scenario, &world.field));
            let view = world.field.view(scenario, Side::Enemy);
            let completed = order.should_arrive(view) != order.other_way;
            let course = order.course(view);
            self.notify(world, Side::Enemy, Notice::Acting(unit, order.decision.action))?;
            make_earlier_moves(scenario, &mut world.field, &order);
            self.make_approach(world, &order);
            let on = order.decision.action.target().and_then(|it| world.field.units[it].place());
            let free = order.decision.free.iter().map(|&action| (action, true, Effect::None));
            let main = (
                order.decision.action,
                completed,
                self.desk.effect_of(scenario, &world.field, &order),
            );
            for (action, completed, effect) in free.chain([main]) {
                let from = world.field.units[unit].at;
                act(scenario, &mut world.field, unit, action, completed, effect);
                if world.field.units[unit].at != from {
                    world.note_move(scenario, unit, false);
                }
                if action.is_free() || !order.was_told_when_rolled(effect) {
                    self.referee.record(shown, Event::Acted { unit, action, completed, effect });
                }
                // What an order had the player put on the table needs no second telling.
                match action {
                    Action::Enter(_) if shown => world.field.give_away(scenario, unit),
                    Action::Detach(medic) if shown => world.field.give_away(scenario, medic),
                    _ => {}
                }
            }
            if let Some(tape) = scenario.tape() {
                self.desk.reckon(tape, &world.field, (&order, course), on);
            }
            self.finish_attack(world, &order, on, main.2);
        }
        self.take_stock(world);
        self.notify(world, Side::Enemy, Notice::Observe)
    }

    /// The move that an attack begins with, unless the player has said where its unit ended.
    fn make_approach(&mut self, world: &mut World, order: &Order) {
        let (scenario, unit) = (self.scenario, order.unit);
        if let Some(to) = order
            .march
            .approach
            .filter(|_| !order.is_put && world.field.units[unit].place().is_some())
        {
            world.field.put(scenario, unit, to);
            world.note_move(scenario, unit, false);
            self.referee.tell(Event::Acted {
                unit,
                action: Action::Move(to),
                completed: true,
                effect: Effect::None,
            });
        }
        if scenario.is_formed() {
            world.field.face_front(scenario, unit);
        }
    }

    fn finish_attack(
        &mut self,
        world: &mut World,
        order: &Order,
        on: Option<PlaceId>,
        effect: Effect,
    ) {
        let (unit, repulse, action) = (order.unit, order.repulse, order.decision.action);
        if let Some(target) = action.target().filter(|_| repulse != Effect::None) {
            world.field.harm(self.scenario, unit, repulse);
            self.tell_all((!order.settled || order.overruled).then_some(Event::Repulsed {
                unit,
                target,
                effect: repulse,
            }));
        }
        self.part(world, unit, action, on, [effect, repulse]);
    }
}

impl Desk {
    /// Applies the attacks whose results the player has given, for a battle that is ended in mid-sheet.
    pub(super) fn reported_attacks(
        &mut self,
        scenario: &Scenario,
        field: &mut Field,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        for order in self.take_sheet().iter().filter(|order| order.has_result()) {
            let (unit, action, effect) =
                (order.unit, order.decision.action, self.effect_of(scenario, field, order));
            act(scenario, field, unit, action, !order.is_put, effect);
            field.harm(scenario, unit, order.repulse);
            if !order.was_told_when_rolled(effect) {
                events.push(Event::Acted { unit, action, completed: true, effect });
            }
        }
        events
    }

    fn effect_of(&self, scenario: &Scenario, field: &Field, order: &Order) -> Effect {
        let target = order.decision.action.target();
        target.map_or(order.effect, |target| self.upshot(scenario, field, target, order.effect))
    }

    /// An attack that finishes a team comes last, so that nothing is told of that team afterwards.
    fn take_sheet(&mut self) -> Vec<Order> {
        self.sheet.sort_by_key(|order| order.effect.is_final());
        std::mem::take(&mut self.sheet)
    }
}

/// L7: all but the last of the moves that an order is made of.
fn make_earlier_moves(scenario: &Scenario, field: &mut Field, order: &Order) {
    let (Action::Move(to), march) = (order.decision.action, &order.march) else { return };
    let unit = &mut field.units[order.unit];
    match march.via.last() {
        Some(&place) => {
            unit.go(Whereabouts::At(place));
            unit.march = Some((to, scenario.roster[order.unit].pace.saturating_sub(1)));
        }
        None if march.is_one_move() => {}
        None => {
            unit.march =
                Some((to, unit.moves_toward(to).saturating_add(u16::from(march.more_moves) - 1)))
        }
    }
}

fn act(
    scenario: &Scenario,
    field: &mut Field,
    id: UnitId,
    action: Action,
    completed: bool,
    effect: Effect,
) {
    let foe = action.target().and_then(|target| field.units[target].place());
    let unit = &mut field.units[id];
    match action {
        Action::Move(to) if !completed => {
            (unit.march, unit.sheltered) = (Some((to, unit.moves_toward(to))), false);
        }
        Action::Assault(target) if !completed => field.harm(scenario, target, effect),
        _ if !completed => {}
        Action::Hold | Action::Spot => {}
        Action::Exit => field.leave(scenario, id),
        Action::TakeCover(place) if unit.place() == Some(place) => unit.sheltered = true,
        Action::Enter(to) | Action::Move(to) | Action::TakeCover(to) => field.put(scenario, id, to),
        Action::Fire(target) => field.harm(scenario, target, effect),
        Action::Assault(target) => {
            if let Some(place) =
                foe.filter(|_| unit.place().is_some() && scenario.rules().shared_places)
            {
                unit.go(Whereabouts::At(place));
            }
            field.harm(scenario, target, effect);
        }
        Action::Strike(target) => {
            unit.strikes = unit.strikes.saturating_sub(1);
            field.harm(scenario, target, effect);
        }
        Action::Rally(other) => field.units[other].rally(),
        Action::Recover => unit.rally(),
        Action::Detach(medic) => field.units[medic].at = unit.at,
        Action::Treat(place) => {
            let side = scenario.roster.side(id);
            let mut here = field.casualties.iter_mut().filter(|it| it.place == place);
            if let Some(casualty) =
                here.find(|it| !it.treated && scenario.roster.side(it.of) == side)
            {
                casualty.treated = true;
            }
        }
        Action::Medevac(place) => {
            unit.medevacs = unit.medevacs.saturating_sub(1);
            let side = scenario.roster.side(id);
            field.casualties.retain(|it| it.place != place || scenario.roster.side(it.of) != side);
        }
    }
}
