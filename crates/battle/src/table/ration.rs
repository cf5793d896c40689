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
        let (view, Desk { sheet, barred, .. }) =
            (world.view(self.scenario, Side::Enemy), &mut *self.desk);
        for order in sheet.extract_if(.., |it| !it.is_played(view)) {
            barred.extend(order.bars.into_iter().map(|bar| (order.unit, bar)));
        }
        self.desk.ration = Some(total);
        self.desk.think_again(None);
        self.referee.tell(Event::Ration(total));
    }
}

/// Pays for the moves on a sheet that matter most, and halts the rest. It says whether it has halted any.
pub(super) fn spend(sheet: &mut [Order], view: SideView, ration: &Ration, mut left: u16) -> bool {
    let mut moves: Vec<Vec<usize>> = Vec::new();
    for line in (0..sheet.len()).filter(|&it| sheet[it].needs_an_order(view)) {
        match moves.iter_mut().find(|it| sheet[it[0]].is_formed_with(&sheet[line])) {
            Some(lines) => lines.push(line),
            None => moves.push(vec![line]),
        }
    }
    let price = |lines: &[usize]| {
        1 + u16::from(lines.iter().all(|&it| is_out_of_reach(view, ration, sheet[it].unit)))
    };
    let is_settled =
        |lines: &[usize]| lines.iter().any(|&it| sheet[it].paid || sheet[it].is_played(view));
    let mut priced: Vec<_> =
        moves.into_iter().map(|it| (is_settled(&it), price(&it), it)).collect();
    priced.sort_by_cached_key(|(is_settled, price, lines)| {
        let worth: i32 = lines.iter().map(|&it| worth(&sheet[it], view, ration)).sum();
        Reverse((*is_settled, worth / i32::from(*price)))
    });
    let mut has_halted = false;
    let mut halt = |order: &mut Order| has_halted |= !std::mem::replace(&mut order.halted, true);
    for (is_settled, price, lines) in priced {
        let is_paid = is_settled || price <= left;
        left -= if is_paid { price.min(left) } else { 0 };
        for line in lines {
            if is_paid { sheet[line].paid = true } else { halt(&mut sheet[line]) }
        }
    }
    // With nothing left, an order's fallback cannot be a move either.
    let is_idle = |it: &&mut Order| !it.needs_an_order(view) && !view.is_arriving(it.unit);
    sheet.iter_mut().filter(is_idle).filter(|it| left == 0 && it.fallback.is_some()).for_each(halt);
    has_halted
}

impl Order {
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
