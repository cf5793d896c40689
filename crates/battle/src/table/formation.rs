//! Formed troops that stand together, and mean to go the same way, are given one order. This is ours.
//!
//! A doctrine chooses for each unit alone. So a unit that would end a cell out of line is brought into
//! it, unless it has something there to close with or to hold.

use super::{Order, course};
use crate::bar::Bar;
use crate::dialogue::{Decision, LeadersReason, Reason};
use foeman_kernel::field::{Action, Actions, Field, SideView, Unit, Whereabouts};
use foeman_model::forces::{Side, UnitId};
use foeman_model::ground::{Leg, Offset, PlaceId};
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// How many units' moves are tried at a time, as the one for others to follow.
const MOST_GUIDES: usize = 12;

/// What the units under one order share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Formation {
    /// The unit that the move is measured from.
    pub guide: UnitId,
    /// There are none on a table that is not measured.
    pub legs: Vec<Leg>,
}

/// A move that could be made in formation: its line of the sheet, and all that its unit could do.
struct Mover {
    line: usize,
    legal: Actions,
}

/// Forms again those whose guide has left them, or is hidden while they are not.
pub(super) fn reform(sheet: &mut [Order], scenario: &Scenario, field: &Field) {
    let is_shown = |it: &Order| it.is_shown(scenario, field);
    let is_unguided = |order: &Order| {
        let leads = |guide, it: &Order| {
            it.unit == guide && it.is_formed_with(order) && is_shown(it) == is_shown(order)
        };
        order.formation.as_ref().is_some_and(|own| !sheet.iter().any(|it| leads(own.guide, it)))
    };
    let unguided: Vec<usize> = (0..sheet.len()).filter(|&it| is_unguided(&sheet[it])).collect();
    unguided.iter().for_each(|&it| sheet[it].formation = None);
    dress(sheet, unguided, scenario, field);
}

/// Makes formations of some of the orders on a sheet. Hidden units are kept apart from the rest.
pub(super) fn dress(
    sheet: &mut [Order],
    lines: impl IntoIterator<Item = usize>,
    scenario: &Scenario,
    field: &Field,
) {
    let (view, is_shown) =
        (field.view(scenario, Side::Enemy), |it: &Order| it.is_shown(scenario, field));
    let lines: Vec<usize> = lines.into_iter().filter(|&it| may_form(&sheet[it], view)).collect();
    let units: Vec<UnitId> = lines.iter().map(|&it| sheet[it].unit).collect();
    let mover = |line: usize| {
        let (unit, offset) = (sheet[line].unit, sheet[line].offset);
        let mut legal =
            view.supposing(&without(view, |it| it != unit && units.contains(&it))).actions(unit);
        legal.retain(|it| !course::is_too_far(view, unit, offset, *it));
        Mover { line, legal: Bar::sift(&sheet[line].bars, legal, view) }
    };
    let mut free: Vec<Mover> = lines.into_iter().map(mover).collect();
    while !free.is_empty() {
        let tried = free.len().min(MOST_GUIDES);
        let dressing = Dressing { sheet, view, free: &free, is_shown: &is_shown };
        let best =
            free[..tried].iter().map(|it| dressing.round(it)).min_by_key(|it| dressing.rank(it));
        match best.filter(|it| it.len() > 1) {
            Some(members) => {
                free.retain(|it| members.iter().all(|member| member.0 != it.line));
                members.into_iter().for_each(|(line, order)| sheet[line] = order);
            }
            None => drop(free.drain(..tried)),
        }
    }
}

/// A side's units, with some lifted from the table because they are about to move.
pub(super) fn without(view: SideView, is_lifted: impl Fn(UnitId) -> bool) -> Vec<Unit> {
    let lift = |(id, unit): (UnitId, &Unit)| match is_lifted(id) {
        true => Unit { at: Whereabouts::OffTable, ..*unit },
        false => *unit,
    };
    view.units().map(lift).collect()
}

fn may_form(order: &Order, view: SideView) -> bool {
    let Decision { action, free, .. } = &order.decision;
    matches!(*action, Action::Move(to) if view.place(order.unit).is_some_and(|it| it != to))
        && view.team(order.unit).is_formal()
        && order.formation.is_none()
        && !order.is_reported(view)
        && free.is_empty()
}

fn is_impetuous(order: &Order) -> bool {
    order.decision.reasons.contains(&Reason::Leader(LeadersReason::Impetuous))
}

/// The lines of one formation, with the order that each would have. The guide's is the first.
type Members = Vec<(usize, Order)>;

struct Dressing<'a, F> {
    sheet: &'a [Order],
    view: SideView<'a>,
    free: &'a [Mover],
    is_shown: &'a F,
}

impl<F: Fn(&Order) -> bool> Dressing<'_, F> {
    /// The largest comes first, then that which changes fewest orders, then that which is led from its middle.
    fn rank(&self, members: &Members) -> impl Ord + use<F> {
        let is_changed = |it: &&(usize, Order)| it.1.decision != self.sheet[it.0].decision;
        let place = |it: &(usize, Order)| self.view.place(it.1.unit);
        let gap = |it| Some(self.view.map.ground.distance(place(&members[0])?, place(it)?));
        let spread: u32 = members.iter().filter_map(gap).sum();
        (Reverse(members.len()), members.iter().filter(is_changed).count(), spread)
    }

    /// All who could follow one unit's move.
    fn round(&self, guide: &Mover) -> Members {
        let led = &self.sheet[guide.line];
        let formation = Formation { guide: led.unit, legs: led.own_legs(self.view) };
        let led = Order { formation: Some(formation), ..led.clone() };
        let mut barred: Vec<usize> = Vec::new();
        loop {
            let mut members = vec![(guide.line, led.clone())];
            let mut tried = [&barred[..], &[guide.line]].concat();
            let mut reached = 0;
            while let Some(from) = members.get(reached).map(|it| it.1.unit) {
                for other in self.free.iter().filter(|it| self.belong_together(from, it.line)) {
                    if !tried.contains(&other.line) {
                        tried.push(other.line);
                        members.extend(self.following(&led, other).map(|it| (other.line, it)));
                    }
                }
                reached += 1;
            }
            match (1..members.len()).find(|&it| self.is_in_the_way(&members, it)) {
                Some(member) => barred.push(members[member].0),
                None if self.is_in_the_way(&members, 0) => return vec![(guide.line, led)],
                None => return members,
            }
        }
    }

    /// Those of one brigade do, and any that touch. A group move is only for those that touch.
    fn belong_together(&self, unit: UnitId, line: usize) -> bool {
        let (view, other) = (self.view, self.sheet[line].unit);
        let (scenario, brigade) = (view.scenario, view.scenario.brigade_of(unit));
        let touch = view
            .place(unit)
            .zip(view.place(other))
            .is_some_and(|(one, two)| scenario.touch(one, two));
        let may_be_apart = || brigade.is_some() && scenario.ration().is_none();
        brigade == scenario.brigade_of(other) && (touch || may_be_apart())
    }

    /// Whether a member would end where some other unit will be.
    fn is_in_the_way(&self, members: &Members, member: usize) -> bool {
        let (view, order) = (self.view, &members[member].1);
        let Some(to) = order.decision.action.destination().filter(|_| view.rules().stacking) else {
            return false;
        };
        let is_there = |&(id, unit): &(UnitId, &Unit)| {
            let orders = members.iter().map(|it| &it.1).chain(self.sheet);
            let (own, is_a_member) =
                (orders.clone().find(|it| it.unit == id), members.iter().any(|it| it.1.unit == id));
            let bound_for =
                own.and_then(|it| it.march.approach.or(it.decision.action.destination()));
            let stays = !is_a_member && own.and_then(|it| it.end(view)).is_none();
            id != order.unit && (bound_for == Some(to) || (stays && unit.place() == Some(to)))
        };
        view.teams().filter(is_there).count() >= view.map.ground[to].frontage.into()
    }

    /// A unit's order as one of a formation, if it can be one.
    fn following(&self, led: &Order, other: &Mover) -> Option<Order> {
        let (view, own) = (self.view, &self.sheet[other.line]);
        let (ground, from, here) = (view.map.ground, view.place(led.unit)?, view.place(own.unit)?);
        let at = |place| Offset::of(ground.stand(place));
        let alongside = |stop: PlaceId| {
            let found = ground.beside(stop, ground.stand(from), ground.stand(here))?;
            let error = (at(found) - at(here)) - (at(stop) - at(from));
            (error.length() <= 10 * ground.slack()).then_some(found)
        };
        let via: Vec<PlaceId> =
            led.march.via.iter().map(|&it| alongside(it)).collect::<Option<_>>()?;
        let (to, wish) =
            (alongside(led.decision.action.destination()?)?, own.decision.action.destination()?);
        let mut order = Order { formation: led.formation.clone(), ..own.clone() };
        if (to, &via) != (wish, &own.march.via) {
            let is_alike = (to == wish || ground.adjoins(to, wish))
                && (at(to) - at(here)).dot(at(wish) - at(here)) > 0;
            let is_open = |&it: &PlaceId| self.is_plain(own.unit, it);
            let is_free = view.rules().stacking
                && !view.scenario.as_printed
                && view.unit(own.unit)?.march.is_none()
                && !is_impetuous(own);
            let first = Action::Move(*via.first().unwrap_or(&to));
            if !(is_free
                && is_alike
                && other.legal.contains(&first)
                && via.iter().chain([&to, &wish]).all(is_open))
            {
                return None;
            }
            order.decision.reasons.retain(|it| matches!(it, Reason::Leader(_)));
            order.decision.reasons.push(Reason::KeepsFormation);
            (order.decision.action, order.march.via) = (Action::Move(to), via);
        }
        let (legs, stops) = (&led.formation.as_ref()?.legs, order.stops(view));
        let keeps_up = legs
            .iter()
            .zip(&stops)
            .all(|(leg, stop)| leg.shift.length() <= stop.1.saturating_add(5));
        let is_like = own.march.more_moves == led.march.more_moves
            && order.should_arrive(view) == led.should_arrive(view)
            && is_impetuous(own) == is_impetuous(led)
            && (self.is_shown)(own) == (self.is_shown)(led);
        (keeps_up && is_like).then_some(order)
    }

    /// Whether a place is one that a unit could go to, with no more to be said for it or against it.
    fn is_plain(&self, unit: UnitId, place: PlaceId) -> bool {
        let (view, scenario) = (self.view, self.view.scenario);
        let is_fought_for = view.camp() == Some(place)
            || scenario.is_by_objective(place)
            || scenario.is_an_exit(unit, place)
            || scenario.goals().iter().any(|it| {
                scenario.knows_goal(view.side, it)
                    && it.places().contains(&scenario.ground.whole(place))
            });
        scenario.ground[place].admits(view.team(unit).mobility())
            && !scenario.ground[place].terrain.is_hazard()
            && !is_fought_for
            && !view.is_by_a_foe(place)
    }
}
