//! Where the enemy's figures really stand, and the course that each order gives them from there.
//!
//! The rules know only places. But a tape takes figures so far and no further, so Foeman keeps how far each
//! unit is from the middle of its place, and the next order makes up the difference.

use super::{Desk, Order};
use foeman_kernel::field::{Action, Field, SideView};
use foeman_model::forces::UnitId;
use foeman_model::ground::{Leg, Offset, PlaceId, Tape};
use serde::{Deserialize, Serialize};

/// In hundredths of a cell: how far from a cell's middle a move may end and still have got there, and how
/// much further than its move a unit may be sent. The rest of the first allows for a rough heading.
const NEAR_ENOUGH: u32 = 42;
const STRETCH: u32 = 30;

/// A move, as the player is to measure it.
#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    pub legs: Vec<Leg>,
    /// From the player's left-hand corner.
    pub end: Offset,
    /// It ends in the place that it is for.
    pub arrives: bool,
}

/// A unit that is not in the middle of its place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Stand {
    unit: UnitId,
    place: PlaceId,
    offset: Offset,
}

impl Order {
    /// It is none unless this is a move that can be measured.
    pub fn course(&self, view: SideView) -> Option<Course> {
        match &self.formation {
            Some(formation) => self.course_by(view, formation.legs.clone()),
            None => self.course_by(view, self.own_legs(view)),
        }
    }

    pub(super) fn course_by(&self, view: SideView, legs: Vec<Leg>) -> Option<Course> {
        let (tape, to) = (view.scenario.tape()?, self.stops(view).last()?.0);
        let start = tape.middle(view.place(self.unit)?) + self.offset;
        let end = legs.iter().fold(start, |at, leg| at + leg.shift);
        let arrives = match cell_width(view) {
            Some(cell) => {
                (end - tape.middle(to)).length()
                    <= tape.measure.millimetres(1).max(NEAR_ENOUGH * cell / 100)
            }
            None => self.has_the_moves(view, to),
        };
        Some(Course { legs, end, arrives })
    }

    pub(super) fn own_legs(&self, view: SideView) -> Vec<Leg> {
        let Some((tape, here)) = view.scenario.tape().zip(view.place(self.unit)) else {
            return Vec::new();
        };
        let mut at = tape.middle(here) + self.offset;
        let leg = |(to, most)| {
            let leg = tape.leg(at, to, most);
            at = at + leg.shift;
            leg
        };
        self.stops(view).into_iter().map(leg).collect()
    }

    /// The places that it makes for in turn, each with how many millimetres it may go toward it.
    pub(super) fn stops(&self, view: SideView) -> Vec<(PlaceId, u32)> {
        let to = match self.decision.action {
            Action::Move(to) => Some(to),
            Action::Fire(_) => self.march.approach,
            _ => None,
        };
        let (Some(tape), Some(here), Some(to)) = (view.scenario.tape(), view.place(self.unit), to)
        else {
            return Vec::new();
        };
        let (team, via) = (view.team(self.unit), &self.march.via);
        let moves =
            if via.is_empty() { 1 + u32::from(self.march.more_moves) } else { team.pace.into() };
        let most = |stop: PlaceId| {
            let gap = tape.middle(stop) - tape.middle(here);
            match team.line.filter(|_| cell_width(view).is_some()).map(|it| it.stride) {
                Some(stride) => {
                    // A move that it could fire after is the same, whether or not it does.
                    let walks = via.is_empty()
                        && view
                            .fighter(self.unit)
                            .is_some_and(|it| view.ready_after(&it, stop).is_some());
                    let full = tape.within(if walks { stride.moves } else { stride.run });
                    let pace = if via.is_empty() { view.pace(self.unit, stop) } else { 1 };
                    moves * if pace > 1 { full.min(gap.length() / u32::from(pace)) } else { full }
                }
                None if self.has_the_moves(view, stop) => u32::MAX,
                None => {
                    (gap - self.offset).length() * moves
                        / u32::from(view.moves_needed(self.unit, stop))
                }
            }
        };
        via.iter().chain([&to]).filter(|_| to != here).map(|&it| (it, most(it))).collect()
    }

    /// Whether it has as many moves as the rules say that it takes to get to a place.
    pub(super) fn has_the_moves(&self, view: SideView, to: PlaceId) -> bool {
        !self.march.via.is_empty()
            || view.moves_needed(self.unit, to) <= 1 + u16::from(self.march.more_moves)
    }
}

/// In millimetres, where moves are measured across cells.
fn cell_width(view: SideView) -> Option<u32> {
    let is_measured = view.rules().stacking && !view.scenario.allowance().unmeasured_moves;
    view.map.ground.grid().filter(|_| is_measured).map(|it| 10 * u32::from(it.spacing))
}

/// Whether a move is too long for figures that stand so far from the middle of their place.
pub(super) fn is_too_far(view: SideView, unit: UnitId, offset: Offset, action: Action) -> bool {
    let too_far = || {
        let (Action::Move(to), tape, cell) = (action, view.scenario.tape()?, cell_width(view)?)
        else {
            return None;
        };
        let here = view.place(unit).filter(|&it| !view.map.ground.adjoins(it, to))?;
        let gap = (tape.middle(to) - tape.middle(here) - offset).length();
        Some(gap > tape.within(view.team(unit).line?.stride.run) + STRETCH * cell / 100)
    };
    too_far().unwrap_or(false)
}

impl Desk {
    /// How far the enemy's figures on the table are from the middle of their places.
    pub fn offsets(&self, field: &Field) -> impl Iterator<Item = (UnitId, Offset)> {
        let placed = self.stands.iter().filter(|it| field.is_placed(it.unit));
        placed.map(|it| (it.unit, self.offset(field, it.unit)))
    }

    pub(super) fn offset(&self, field: &Field, unit: UnitId) -> Offset {
        let is_current =
            |it: &&Stand| it.unit == unit && field.units[unit].place() == Some(it.place);
        self.stands.iter().find(is_current).map(|it| it.offset).unwrap_or_default()
    }

    pub(super) fn set_offset(&mut self, field: &Field, unit: UnitId, offset: Offset) {
        self.forget_offset(unit);
        let place = field.units[unit].place().filter(|_| !offset.is_none());
        self.stands.extend(place.map(|place| Stand { unit, place, offset }));
    }

    pub(super) fn forget_offset(&mut self, unit: UnitId) {
        self.stands.retain(|it| it.unit != unit);
    }

    /// Notes where an order that has been carried out has left its figures. `on` is where any target stood.
    pub(super) fn reckon(
        &mut self,
        tape: Tape,
        field: &Field,
        (order, course): (&Order, Option<Course>),
        on: Option<PlaceId>,
    ) {
        let Some(here) = field.units[order.unit].place().map(|it| tape.middle(it)) else { return };
        let half = |way: Offset| way.with_length(way.length() / 2);
        let offset = match (order.decision.action, course) {
            (Action::Move(to), Some(Course { legs, end, .. })) if order.other_way => {
                let has_arrived = field.units[order.unit].place() == Some(to);
                let short_by = half(legs.last().map(|it| it.shift).unwrap_or_default());
                if has_arrived { Offset::default() } else { end - short_by - here }
            }
            (_, Some(course)) => course.end - here,
            (Action::Assault(_), _) if !order.is_put => {
                on.map(|it| half(tape.middle(it) - here)).unwrap_or_default()
            }
            _ => return,
        };
        self.set_offset(field, order.unit, offset);
    }
}
