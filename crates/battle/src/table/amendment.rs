//! What the player says of the order sheet, by a tap on it or by a correction to the table.

use super::{Desk, Fallback, Order, Stage, Table, correction};
use crate::bar::Bar;
use crate::correction::Correction;
use crate::dialogue::{Event, Referee, Reply, armies};
use crate::headquarters::March;
use foeman_base::umpire::Ruling;
use foeman_kernel::course::{Driver, World};
use foeman_kernel::field::{Action, Field, SideView};
use foeman_model::forces::{Effect, Side, UnitId};
use foeman_model::ground::Lesson;
use foeman_model::scenario::Scenario;
use std::ops::RangeInclusive;

impl<R: Referee> Table<'_, R> {
    /// Takes what the player says of one line of the sheet.
    pub(super) fn amend(&mut self, world: &mut World, line: usize, reply: Reply) -> Ruling<()> {
        let scenario = self.scenario;
        self.desk.reach(scenario, &world.field, line);
        self.desk.think_again(None);
        let is_an_exception = matches!(reply, Reply::Cant(_) | Reply::Fallback(_));
        let line = if is_an_exception { self.desk.fall_out(line) } else { line };
        let (unit, action) = (self.desk.sheet[line].unit, self.desk.sheet[line].decision.action);
        let mut reason = None;
        match reply {
            Reply::Settle { action, .. } => {
                self.desk.sheet[line].effect = Effect::None;
                let [effect, own] =
                    self.throw_for(world, unit, action, self.desk.sheet[line].march.approach)?;
                match scenario.rules().exact_reports {
                    true => self.desk.sheet[line].repulse = own,
                    false => world.field.harm(scenario, unit, own),
                }
                (self.desk.sheet[line].effect, self.desk.sheet[line].settled) = (effect, true);
                self.take_stock(world);
            }
            Reply::Result { effect, .. } => {
                self.desk.give_result(scenario, &world.field, line, effect)
            }
            Reply::Repulsed { effect, .. } => {
                let effect = self.desk.upshot(scenario, &world.field, unit, effect);
                let order = &mut self.desk.sheet[line];
                (order.repulse, order.overruled, order.played) = (effect, order.settled, true);
            }
            Reply::Fallback(_) if self.desk.sheet[line].fallback == Some(Fallback::OtherWay) => {
                let order = &mut self.desk.sheet[line];
                (order.other_way, order.played) = (!order.other_way, true);
            }
            Reply::Fallback(_) => {
                reason = self.desk.fall_back(scenario, &world.field, line);
                self.referee.tell(Event::Refused { unit, action });
            }
            Reply::NoCoverNear(_) => {
                self.desk.fall_back(scenario, &world.field, line);
                reason = action
                    .destination()
                    .map(|at| Correction::Learn(Lesson::NoCoverNear { unit, at }));
                self.referee.tell(Event::Refused { unit, action });
            }
            Reply::Cant(_) => {
                let bars = Bar::against(action, world.field.view(scenario, Side::Enemy), unit);
                let order = &mut self.desk.sheet[line];
                let walk =
                    order.march.approach.take().filter(|_| matches!(action, Action::Fire(_)));
                order.strike_out(bars.into_iter().chain(walk.map(Bar::Going)));
                // Holding is always possible, and marks nothing as done, so the team thinks again.
                (order.decision.action, order.refused) = (Action::Hold, Some(action));
                self.desk.think_again(Some(unit));
                self.referee.tell(Event::Refused { unit, action });
            }
            Reply::Skip { action, .. } => {
                self.desk.sheet[line].bars.push(Bar::Action(action));
                self.desk.sheet[line].decision.free.retain(|free| *free != action);
                self.referee.tell(Event::Refused { unit, action });
            }
            Reply::Remember { why, .. } => {
                (self.desk.sheet[line].refused, reason) = (None, Some(why));
                // A team that could only hold may do better for knowing why.
                self.desk.think_again((action == Action::Hold).then_some(unit));
            }
            Reply::Played(_) => {
                let restored =
                    self.desk.sheet[line].restored(world.field.view(scenario, Side::Enemy));
                restored.into_iter().for_each(|order| self.desk.sheet[line] = order);
            }
            Reply::Armies(armies::Reply::Spent(_)) => {
                self.desk.halt_from(scenario, &world.field, line);
                self.referee.tell(armies::Event::Spent(unit).into());
            }
            _ => {}
        }
        let learned = reason.map(|it| self.desk.apply(scenario, world, it));
        self.tell_all(learned.into_iter().flatten());
        Ok(())
    }
}

impl Desk {
    /// The player works from the top, so one who has got to a line has carried out those above it, and the
    /// rest of its formation.
    fn reach(&mut self, scenario: &Scenario, field: &Field, line: usize) {
        for other in (0..=*self.formation_of(line).end()).filter(|&it| it != line) {
            let order = &mut self.sheet[other];
            order.played |= order.is_shown(scenario, field) && !order.waits_for_an_order();
        }
    }

    /// The lines that make one order with this one.
    fn formation_of(&self, line: usize) -> RangeInclusive<usize> {
        let is_a_mate = |it: &Order| it.is_formed_with(&self.sheet[line]);
        let [first, last] =
            [self.sheet.iter().position(is_a_mate), self.sheet.iter().rposition(is_a_mate)];
        first.unwrap_or(line)..=last.unwrap_or(line)
    }

    /// Moves a line to below the rest of its formation, to which it is to be an exception.
    fn fall_out(&mut self, line: usize) -> usize {
        let last = *self.formation_of(line).end();
        self.sheet[line..=last].rotate_left(1);
        self.sheet[last].formation = None;
        last
    }

    fn give_result(&mut self, scenario: &Scenario, field: &Field, line: usize, effect: Effect) {
        self.sheet[line].effect = Effect::None;
        let target = self.sheet[line].decision.action.target();
        let effect = target.map_or(effect, |target| self.upshot(scenario, field, target, effect));
        let order = &mut self.sheet[line];
        (order.effect, order.overruled, order.played) = (effect, order.settled, true);
    }

    /// Puts an order's fallback in its place, and gives what that says about the table.
    fn fall_back(&mut self, scenario: &Scenario, field: &Field, line: usize) -> Option<Correction> {
        let (view, order) = (field.view(scenario, Side::Enemy), &mut self.sheet[line]);
        let (unit, action) = (order.unit, order.decision.action);
        let has_walked = order.march.approach.is_some();
        order.strike_out([Bar::likeliest(action, view).unwrap_or(Bar::Action(action))]);
        match order.fallen_back(view) {
            Some(instead) => *order = instead,
            None => self.stage = Stage::Thinking { amended: Some(unit) },
        }
        reason_for_fallback(view, unit, action).filter(|_| !has_walked)
    }

    /// Rules out every move from one order of the sheet down, hidden bodies' too.
    fn halt_from(&mut self, scenario: &Scenario, field: &Field, line: usize) {
        let (view, first) = (field.view(scenario, Side::Enemy), *self.formation_of(line).start());
        self.ration_is_spent = self.ration.is_some();
        for order in self.sheet[first..].iter_mut().filter(|order| !order.is_reported(view)) {
            order.played &= !order.may_be_unpaid(view);
            order.halted = true;
        }
    }

    /// Has the sheet drawn up again, for a correction that is about to be made to the table.
    pub(super) fn take_correction(
        &mut self,
        scenario: &Scenario,
        field: &Field,
        correction: Correction,
    ) {
        match self.stage {
            Stage::Orders => self.stage = Stage::Thinking { amended: None },
            Stage::Thinking { .. } => {}
            _ => return,
        }
        let view = field.view(scenario, Side::Enemy);
        for line in 0..self.sheet.len() {
            let order = &self.sheet[line];
            if order.was.is_none() && !order.is_played(view) && order.is_shown(scenario, field) {
                self.sheet[line].was = Some(order.as_alternative());
            }
        }
        if let Some(line) = self.sheet.iter().position(|it| Some(it.unit) == correction.unit()) {
            self.correct_line(scenario, field, line, correction);
        }
    }

    /// A correction to a team either says how its order went, or gives it cause for a new one.
    fn correct_line(
        &mut self,
        scenario: &Scenario,
        field: &Field,
        line: usize,
        correction: Correction,
    ) {
        let is_shown = self.sheet[line].is_shown(scenario, field);
        let (view, order) = (field.view(scenario, Side::Enemy), &mut self.sheet[line]);
        let has_charged = is_shown && matches!(order.decision.action, Action::Assault(_));
        let has_moved = is_shown && order.decision.action.destination().is_some();
        match correction {
            Correction::Put { place, .. } if has_moved => {
                (order.decision.action, order.march) = (Action::Move(place), March::default());
                (order.other_way, order.refused, order.played) = (false, None, true);
                order.fallback = None;
            }
            Correction::Put { .. } if has_charged => (order.is_put, order.played) = (true, true),
            Correction::Put { .. } if order.is_played(view) => order.march.approach = None,
            Correction::LoseFigure(_) | Correction::Destroy(_) if has_charged => {
                order.played = true
            }
            Correction::Put { .. } | Correction::Target { .. } | Correction::Shelter { .. }
                if !order.is_played(view) =>
            {
                // An attack that was ruled out may be possible from a new place, or with a new line of sight.
                if !matches!(correction, Correction::Shelter { .. }) {
                    order.bars.retain(|bar| matches!(bar, Bar::Going(_) | Bar::Charging(_)));
                    order.refused = None;
                }
                self.stage = Stage::Thinking { amended: Some(order.unit) };
            }
            _ => return,
        }
        if is_shown {
            self.reach(scenario, field, line);
        }
        if has_moved && matches!(correction, Correction::Put { .. }) {
            self.sheet[line].formation = None;
        }
    }
}

fn reason_for_fallback(view: SideView, unit: UnitId, action: Action) -> Option<Correction> {
    let from = view.place(unit)?;
    if action == Action::TakeCover(from) {
        return Some(Correction::Shelter { unit, sheltered: true });
    }
    // A charge that falls short says nothing of sight.
    let target = action.target().filter(|_| !matches!(action, Action::Assault(_)))?;
    correction::no_sight(view, unit, target).map(Correction::Learn)
}
