//! Rationed orders, such as PIPs: how many the enemy has in a go, and what it spends them on.
//!
//! A formation moves for one, as a single unit does. Shooting, rallying and fighting on are free.

use super::{Desk, Order, Table};
use crate::bar::Bar;
use crate::dialogue::{Event, Question, Referee};
use foeman_base::referee::{ForUnit, Referee as _};
use foeman_base::umpire::{Ruling, Umpire};
use foeman_kernel::course::World;
use foeman_kernel::field::{Action, SideView};
use foeman_model::forces::{Side, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::rulebook::Ration;
use std::cmp::Reverse;

/// What an order is worth for each element that it moves, for any move and for one that closes with the foe.
const MOVING: i32 = 10;
const CLOSING: i32 = 20;
/// A charge is worth this, and one more for each point of its percentage chance.
const CHARGING: i32 = 60;
/// What it is worth to bring up a general whose troops are getting out of his reach.
const KEEPING_UP: i32 = 60;

impl<R: Referee> Table<'_, R> {
    /// The dice are open if the player can see any of the units that they are for.
    pub(super) fn throw_ration(
        &mut self,
        world: &World,
        ration: &Ration,
        acting: &[UnitId],
    ) -> Ruling<()> {
        let is_seen = acting.iter().any(|&it| world.field.is_placed(it));
        let (mut referee, mut faces) = (ForUnit { referee: &mut *self.referee, is_seen }, 0);
        for die in 0..ration.dice.count {
            faces += u32::from(referee.open(Question::Ration(die.into())).face(ration.dice.die)?);
        }
        let total = ration.total(faces);
        referee.tell(Event::Ration(total));
        self.desk.ration = Some(total);
        Ok(())
    }

    /// Takes the player's own number. Every order that has not been played is decided afresh.
    pub(super) fn change_ration(&mut self, world: &World, total: u16) {
        let view = world.view(self.scenario, Side::Enemy);
        self.desk.take_off_the_sheet(|it| !it.is_played(view));
        (self.desk.ration, self.desk.ration_is_spent) = (Some(total), false);
        self.desk.think_again(None);
        self.referee.tell(Event::Ration(total));
    }
}

impl Desk {
    /// Has those who were halted think again, if there is some of the ration left for them. It says whether there are any.
    pub(super) fn release_the_halted(&mut self, view: SideView) -> bool {
        let total = self.ration.filter(|_| !self.ration_is_spent);
        let Some((ration, total)) = view.scenario.ration().zip(total) else { return false };
        let spent = moves(&self.sheet, view, &ration).into_iter().map(|it| it.0).sum();
        let (left, before) = (total.saturating_sub(spent), self.sheet.len());
        self.take_off_the_sheet(|it| {
            it.waits_for_an_order() && price(view, &ration, it.unit) <= left
        });
        self.sheet.len() < before
    }

    /// What the player has ruled out for them stays so.
    fn take_off_the_sheet(&mut self, is_taken: impl Fn(&Order) -> bool) {
        for order in self.sheet.extract_if(.., |it| is_taken(it)) {
            self.barred.extend(order.bars.into_iter().map(|bar| (order.unit, bar)));
        }
    }
}

/// The moves on a sheet, each with its price and its lines.
fn moves(sheet: &[Order], view: SideView, ration: &Ration) -> Vec<(u16, Vec<usize>)> {
    let mut moves: Vec<(u16, Vec<usize>)> = Vec::new();
    for (line, order) in sheet.iter().enumerate().filter(|it| it.1.needs_an_order(view)) {
        let own = price(view, ration, order.unit);
        match moves.iter_mut().find(|it| sheet[it.1[0]].is_formed_with(order)) {
            Some((price, lines)) => {
                *price = own.min(*price);
                lines.push(line);
            }
            None => moves.push((own, vec![line])),
        }
    }
    moves
}

fn price(view: SideView, ration: &Ration, unit: UnitId) -> u16 {
    1 + u16::from(is_out_of_reach(view, ration, unit))
}

/// Pays for the moves on a sheet that matter most, and halts the rest. It says whether it has halted any.
pub(super) fn spend(sheet: &mut [Order], view: SideView, ration: &Ration, mut left: u16) -> bool {
    let is_settled =
        |lines: &[usize]| lines.iter().any(|&it| sheet[it].paid || sheet[it].is_played(view));
    let mut priced: Vec<_> = moves(sheet, view, ration)
        .into_iter()
        .map(|(price, it)| (is_settled(&it), price, it))
        .collect();
    priced.sort_by_cached_key(|(is_settled, price, lines)| {
        let worth: i32 = lines.iter().map(|&it| worth(&sheet[it], view, ration)).sum();
        let is_a_charge = matches!(sheet[lines[0]].decision.action, Action::Assault(_));
        Reverse((*is_settled, is_a_charge, worth / i32::from(*price)))
    });
    while let Some(next) = priced.iter().position(|(is_settled, price, lines)| {
        *is_settled || (*price <= left && !is_blocked(sheet, view, lines))
    }) {
        let (_, price, lines) = priced.remove(next);
        left = left.saturating_sub(price);
        lines.into_iter().for_each(|line| sheet[line].paid = true);
    }
    let mut has_halted = false;
    let mut halt = |order: &mut Order| has_halted |= !std::mem::replace(&mut order.halted, true);
    priced.into_iter().flat_map(|it| it.2).for_each(|line| halt(&mut sheet[line]));
    // With nothing left, an order's fallback cannot be a move either.
    let is_idle = |it: &&mut Order| !it.needs_an_order(view) && !view.is_arriving(it.unit);
    sheet.iter_mut().filter(is_idle).filter(|it| left == 0 && it.fallback.is_some()).for_each(halt);
    has_halted
}

/// Whether a move ends where there is no room unless some other is paid for too.
fn is_blocked(sheet: &[Order], view: SideView, lines: &[usize]) -> bool {
    let end_of = |unit| {
        let line = sheet.iter().position(|it| it.unit == unit);
        let goes = line.filter(|it| lines.contains(it) || sheet[*it].paid);
        goes.and_then(|it| sheet[it].end(view)).or(view.place(unit))
    };
    let is_overfull = |to: PlaceId| {
        view.teams().filter(|it| end_of(it.0) == Some(to)).count()
            > view.map.ground[to].frontage.into()
    };
    let is_being_left =
        |to| sheet.iter().any(|it| view.place(it.unit) == Some(to) && it.needs_an_order(view));
    let mut ends = lines.iter().filter_map(|&it| sheet[it].end(view));
    view.rules().stacking && ends.any(|to| is_being_left(to) && is_overfull(to))
}

impl Order {
    /// It holds only for want of one of a ration, so there is nothing in it to carry out.
    pub(super) fn waits_for_an_order(&self) -> bool {
        self.halted && self.decision.action == Action::Hold && !self.played
    }

    /// Whether it would take one of a ration. Troops that come on by their timetable take none.
    pub(super) fn needs_an_order(&self, view: SideView) -> bool {
        let leaves = Bar::Leaving(view.place(self.unit)).forbids(self.decision.action, view);
        (self.march.approach.is_some() || leaves)
            && !view.is_arriving(self.unit)
            && view.unit(self.unit).is_none_or(|it| !it.markers.engaged)
    }
}

fn general(view: SideView) -> Option<UnitId> {
    view.teams().map(|it| it.0).find(|&it| view.team(it).commands())
}

/// In centimetres.
fn reach(view: SideView, ration: &Ration) -> Option<u32> {
    let cell = view.map.ground.grid().map_or(0, |it| it.spacing);
    Some(view.scenario.book().scale.centimetres(ration.reach?, cell).into())
}

fn is_out_of_reach(view: SideView, ration: &Ration, unit: UnitId) -> bool {
    let Some((reach, general)) = reach(view, ration).zip(general(view)) else { return false };
    match view.place(general).zip(view.place(unit)) {
        Some((post, at)) => view.map.ground.distance(post, at) > reach,
        None => view.unit(general).is_some_and(|it| it.at.is_lost()),
    }
}

fn worth(order: &Order, view: SideView, ration: &Ration) -> i32 {
    let (unit, team, ground) = (order.unit, view.team(order.unit), view.map.ground);
    let Some(fighter) = view.fighter(unit) else { return MOVING + CLOSING };
    let elements = team.body.and(view.unit(unit)).map_or(1, |it| team.elements(it.figures).into());
    if let Some(foe) = order.decision.action.target().and_then(|it| view.fighter(it)) {
        let is_a_charge = matches!(order.decision.action, Action::Assault(_));
        let chance = if is_a_charge { view.odds_of_winning(&fighter, &foe).percent() } else { 0 };
        return 2 * (CHARGING + chance);
    }
    let Some(to) = order.decision.action.destination() else { return CHARGING };
    let nears = |gap: &dyn Fn(PlaceId) -> Option<u32>| gap(to) < gap(fighter.place);
    let closes = nears(&|it| view.nearest_foe(it).map(|foe| foe.1));
    let furthest = |post| view.fighters().map(|it| ground.distance(post, it.place)).max();
    let is_stretched =
        reach(view, ration).is_none_or(|it| furthest(fighter.place) > Some(it * 2 / 3));
    let keeps_up = team.commands() && is_stretched && nears(&furthest);
    elements * (MOVING + CLOSING * i32::from(closes)) + KEEPING_UP * i32::from(keeps_up)
}
