//! The enemy's order sheet: drawing it up, and showing it. What the player says of it is an amendment.

use super::line::Line;
use super::{Desk, Order, Stage, Table, formation, ration};
use crate::bar::Bar;
use crate::dialogue::{Event, Question, Referee, Reply};
use crate::headquarters::Headquarters;
use foeman_base::referee::ForUnit;
use foeman_base::umpire::Ruling;
use foeman_kernel::commands::Staff;
use foeman_kernel::course::{Driver, Notice, World};
use foeman_kernel::field::{Action, Posture, SideView, Unit, Whereabouts};
use foeman_model::forces::{Side, UnitId};
use std::collections::BTreeMap;

/// How many times, for one sheet, a ration that is left over is offered to those who were halted.
const MOST_RELEASES: usize = 2;

impl<R: Referee> Table<'_, R> {
    /// Has the doctrine give every unit its order. When the sheet is drawn up again, the `amended`
    /// unit gets a new one, and so do those whose orders no longer [stand](Order::stands).
    pub(super) fn draw_up_sheet(
        &mut self,
        world: &mut World,
        amended: Option<UnitId>,
    ) -> Ruling<()> {
        let (scenario, ration) = (self.scenario, self.scenario.ration());
        if let Some(ration) =
            ration.as_ref().filter(|_| self.desk.ration.is_none() && self.desk.sheet.is_empty())
        {
            return self.throw_ration(world, ration, &self.acting(world, Side::Enemy));
        }
        self.desk.stage = Stage::Orders;
        self.choose_unit(world)?;
        self.notify(world, Side::Enemy, Notice::Observe)?;
        let mut kept = self.desk.sheet.len();
        self.write_paid_lines(world, amended, kept)?;
        for _ in 0..MOST_RELEASES {
            let old: Vec<UnitId> = self.desk.sheet.iter().take(kept).map(|it| it.unit).collect();
            if !self.desk.release_the_halted(world.view(scenario, Side::Enemy)) {
                break;
            }
            kept = self.desk.sheet.iter().filter(|it| old.contains(&it.unit)).count();
            self.write_paid_lines(world, None, self.desk.sheet.len())?;
        }
        if let Some(new) = self.desk.sheet.get_mut(kept..) {
            arrange(new, world.view(scenario, Side::Enemy));
        }
        gather_formations(&mut self.desk.sheet);
        self.place_those_who_show(world);
        Ok(())
    }

    /// Writes the lines, forms up the new ones, and has those that there is no ration for think again.
    fn write_paid_lines(
        &mut self,
        world: &mut World,
        amended: Option<UnitId>,
        first_new: usize,
    ) -> Ruling<()> {
        let (scenario, ration) = (self.scenario, self.scenario.ration());
        self.write_lines(world, amended)?;
        let new = first_new..self.desk.sheet.len();
        formation::dress(&mut self.desk.sheet, new, scenario, &world.field);
        while let Some((ration, total)) = ration.as_ref().zip(self.desk.ration)
            && ration::spend(&mut self.desk.sheet, world.view(scenario, Side::Enemy), ration, total)
        {
            self.write_lines(world, None)?;
        }
        Ok(())
    }

    fn write_lines(&mut self, world: &mut World, amended: Option<UnitId>) -> Ruling<()> {
        let (scenario, acting) = (self.scenario, self.acting(world, Side::Enemy));
        let offsets: BTreeMap<_, _> =
            acting.iter().map(|&it| (it, self.desk.offset(&world.field, it))).collect();
        let Some(mut headquarters) = Headquarters::of(scenario, world, self.minds, Side::Enemy)
        else {
            return Ok(());
        };
        let (view, earlier) = (headquarters.view, std::mem::take(&mut self.desk.sheet));
        let line_of = |unit| earlier.iter().position(|it| it.unit == unit);
        let mut units = lines(headquarters.staff, view, acting);
        units.sort_by_cached_key(|&it| line_of(it).unwrap_or(usize::MAX));
        let (mut claims, mut plan) = (Vec::new(), Plan::of(view, &earlier));
        for unit in units {
            let (old, mut bars) = (line_of(unit).map(|it| earlier[it].clone()), claims.clone());
            let ruled_out: Vec<Bar> =
                self.desk.barred.extract_if(.., |it| it.0 == unit).map(|it| it.1).collect();
            bars.extend(&ruled_out);
            let mut mates = Vec::new();
            if let Some(old) = &old {
                bars.extend(&old.bars);
                bars.extend(old.halted.then_some(Bar::Leaving(view.place(unit))));
                let is_a_mate = |it: &&Order| it.unit != unit && old.is_formed_with(it);
                mates.extend(earlier.iter().filter(is_a_mate).map(|it| it.unit));
            }
            plan.note(unit, None);
            let planned =
                &formation::without(view.supposing(&plan.units), |it| mates.contains(&it));
            let referee =
                ForUnit { referee: &mut *self.referee, is_seen: headquarters.is_placed(unit) };
            let (headquarters, offset) = (&mut headquarters, offsets[&unit]);
            let mut order = Line { headquarters, referee, view, planned, unit, offset, bars }
                .fill(old, amended == Some(unit))?;
            order.iter_mut().for_each(|it| it.bars.extend(&ruled_out));
            plan.note(unit, order.as_ref());
            claims.extend(order.iter().flat_map(Order::claims));
            self.desk.sheet.extend(order);
        }
        formation::reform(&mut self.desk.sheet, scenario, &world.field);
        Ok(())
    }

    /// Where each go is one unit's, has the doctrine say whose this is.
    fn choose_unit(&mut self, world: &mut World) -> Ruling<()> {
        let (scenario, view) = (self.scenario, world.view(self.scenario, Side::Enemy));
        let (Some(None), Some(mind)) =
            (world.sequence.tally(scenario).map(|it| it.in_hand), &mut self.minds.enemy)
        else {
            return Ok(());
        };
        mind.hear(view, Notice::Observe, self.referee)?;
        let waiting = |(id, unit): (UnitId, &Unit)| match world.is_acting(scenario, id) {
            true => Unit { posture: Posture::Fresh, ..*unit },
            false => *unit,
        };
        let units: Vec<Unit> = view.units().map(waiting).collect();
        let chosen = mind.next_to_act(view.supposing(&units), self.referee);
        world.sequence.tally_mut(scenario).into_iter().for_each(|it| it.in_hand = chosen);
        Ok(())
    }

    /// E18: a hidden team is placed when it attacks or gives aid, since both touch what is on the table.
    /// One that leaves by the player's edge is seen to go.
    pub(super) fn place_those_who_show(&mut self, world: &mut World) {
        let shows =
            |action: Action| action.is_aid() || action.target().is_some() || action == Action::Exit;
        let showing = self.desk.sheet.iter().filter(|order| order.actions().any(shows));
        for unit in showing.map(|order| order.unit).collect::<Vec<_>>() {
            let placed = self.desk.place(self.scenario, &mut world.field, unit);
            self.tell_all(placed);
        }
    }

    /// Shows the sheet and takes one reply to it. A sheet with nothing to show takes no tap.
    pub(super) fn present_sheet(&mut self, world: &mut World) -> Ruling<()> {
        let scenario = self.scenario;
        let view = world.field.view(scenario, Side::Enemy);
        let shown: Vec<&Order> =
            self.desk.sheet.iter().filter(|it| it.is_shown(scenario, &world.field)).collect();
        let replies = [Reply::Done].into_iter().chain(shown.iter().flat_map(|it| it.replies(view)));
        let totals = scenario.ration().map(|it| it.totals()).into_iter().flatten();
        let replies =
            replies.chain(totals.filter(|&it| Some(it) != self.desk.ration).map(Reply::Ration));
        let quiet = shown.is_empty();
        let reply = if quiet {
            Reply::Done
        } else {
            self.referee.ask(Question::Orders, replies.collect())?
        };
        world.enemy_was_quiet = quiet;
        if !quiet {
            self.desk.clear_news(world);
        }
        if let Reply::Ration(total) = reply {
            self.change_ration(world, total);
            return Ok(());
        }
        match reply.unit().and_then(|unit| self.desk.sheet.iter().position(|it| it.unit == unit)) {
            Some(line) => self.amend(world, line, reply),
            None => self.finish_sheet(world),
        }
    }

    fn finish_sheet(&mut self, world: &mut World) -> Ruling<()> {
        // With leaders, that would tell when a hidden command had acted.
        self.tell_all(
            (world.enemy_was_quiet && world.staff.is_empty()).then_some(Event::NothingSeen),
        );
        // The player has been asked about these, and has left them where they are.
        for unit in self.desk.doubts(world.field.view(self.scenario, Side::Player)) {
            self.desk.vouch_for(unit);
        }
        self.carry_out(world)?;
        self.end_go(world, Side::Enemy)
    }
}

impl Desk {
    pub(crate) fn put_back(&mut self, seen: &Desk, unit: UnitId) {
        let now = self.sheet.iter_mut().find(|order| order.unit == unit);
        if let Some((now, then)) = now.zip(seen.sheet.iter().find(|order| order.unit == unit)) {
            *now = Order { halted: now.halted, played: now.played, ..then.clone() };
        }
    }
}

/// Where each unit will stand once the orders are carried out, so that no two are sent to one place.
struct Plan<'a> {
    view: SideView<'a>,
    units: Vec<Unit>,
}

impl<'a> Plan<'a> {
    fn of(view: SideView<'a>, orders: &[Order]) -> Plan<'a> {
        let mut plan = Plan { view, units: view.units().map(|it| *it.1).collect() };
        orders.iter().for_each(|it| plan.note(it.unit, Some(it)));
        plan
    }

    fn note(&mut self, unit: UnitId, order: Option<&Order>) {
        let (view, Some(&standing)) = (self.view, self.view.unit(unit)) else { return };
        let planned = &mut self.units[unit.index() - view.scenario.roster.span(view.side).start];
        *planned = standing;
        if let Some(end) = order.filter(|_| view.rules().stacking).and_then(|it| it.end(view)) {
            planned.go(Whereabouts::At(end));
        }
    }
}

/// Puts a new sheet in the order that it is best read in. Formed troops that attack come first, unless L12 says
/// otherwise. Then come each brigade's moves, with its formations before its exceptions, and last those who hold.
fn arrange(sheet: &mut [Order], view: SideView) {
    let (scenario, before) = (view.scenario, sheet.to_vec());
    let first = |is_like: &dyn Fn(&Order) -> bool| before.iter().position(is_like);
    let is_formed = |it: &Order| view.team(it.unit).is_formal();
    let is_sorted = before.iter().any(is_formed) && !scenario.leaders.tests;
    sheet.sort_by_cached_key(|order| {
        let (action, brigade) = (order.decision.action, scenario.brigade_of(order.unit));
        let holds = action == Action::Hold && is_formed(order);
        let part = (is_sorted && action.target().is_none()).then(|| {
            (first(&|it| scenario.brigade_of(it.unit) == brigade), order.formation.is_none())
        });
        (holds, part, (is_sorted && (holds || order.formation.is_some())).then_some(order.unit))
    });
}

/// A formation is one order, so its lines stand together.
fn gather_formations(sheet: &mut [Order]) {
    let guides: Vec<_> =
        sheet.iter().map(|it| (it.unit, it.formation.as_ref().map(|it| it.guide))).collect();
    sheet.sort_by_cached_key(|order| {
        let guide = order.formation.as_ref().map(|it| it.guide);
        guides.iter().position(|it| it.0 == order.unit || (guide.is_some() && it.1 == guide))
    });
}

/// L12: the units that have a line on the sheet. Those that passed a test come first, and then
/// the impetuous, so that it reads as the activation is played.
/// Where units get in each other's way, those nearest the foe go first.
fn lines(staff: &Staff, view: SideView, mut units: Vec<UnitId>) -> Vec<UnitId> {
    if view.rules().stacking {
        units.sort_by_cached_key(|&it| {
            view.place(it).and_then(|at| view.nearest_foe(at)).map_or(u32::MAX, |it| it.1)
        });
    }
    if let Some(activity) = staff.testing(view.scenario) {
        let rank = |unit| activity.movers.iter().position(|&it| it == unit).unwrap_or(usize::MAX);
        units
            .sort_by_key(|&unit| (rank(unit), !view.team(unit).impetuous, staff.parts[unit].group));
    }
    units
}
