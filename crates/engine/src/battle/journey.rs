//! Moves of more places than one, which are made a place at a time and stop where anything happens.

use super::hidden::Passage;
use super::{Action, Event, Nerve, Report, Scenario, SideView, State, Whereabouts};
use super::{incident, initiative};
use crate::forces::UnitId;
use crate::ground::{Costs, PlaceId};
use crate::play::RefereeOf;
use crate::umpire::Ruling;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// The most places that a team is offered to go to. It is all of a usual table.
pub(super) const MOST_DESTINATIONS: usize = 50;

/// The places that a move enters, in order.
pub type Route = SmallVec<[PlaceId; 8]>;

impl SideView<'_> {
    /// The shortest way for one of this side's teams, round hazards and the places that the other
    /// side is known to hold, and round uncleared cover if that is not much further. With no such
    /// way, it is empty.
    pub fn route(self, unit: UnitId, to: PlaceId) -> Route {
        let Some(from) = self.place(unit).filter(|&from| !self.lie.ground.adjoins(from, to)) else {
            return [to].into_iter().collect();
        };
        let (mobility, held) = (self.team(unit).mobility(), self.held_places());
        let is_open = |place| place == to || !held.contains(place);
        let ground = self.lie.ground;
        let peril = |place| {
            ground.peril(place) + 2 * u32::from(place != to && self.uncleared().contains(&place))
        };
        let follow = |costs: &Costs| {
            let (mut route, mut here) = (Route::new(), from);
            while here != to {
                let left = costs[here.index()]?;
                let is_nearer = |it: &PlaceId| costs[it.index()].is_some_and(|cost| cost < left);
                let ways =
                    self.lie.ways(here, mobility).filter(is_nearer).filter(|&it| is_open(it));
                here = ways.min_by_key(|&it| {
                    let cost = costs[it.index()].map(|cost| cost + peril(it));
                    (cost, ground.distance(here, it) + ground.distance(it, to))
                })?;
                route.push(here);
            }
            Some(route)
        };
        let toll = |place| is_open(place).then(|| 1 + peril(place));
        let is_plain = self.uncleared().is_empty();
        is_plain
            .then(|| follow(&self.lie.safe_moves_to(to, mobility)))
            .flatten()
            .or_else(|| follow(&self.lie.costs_to(|place| place == to, mobility, toll)))
            .unwrap_or_default()
    }

    /// I1: where a team could go in one unmeasured move, the nearest first.
    pub(super) fn destinations(self, unit: UnitId) -> Vec<PlaceId> {
        let Some(here) = self.place(unit) else { return Vec::new() };
        let (ground, held) = (self.lie.ground, self.held_places());
        let toll = |place| (place == here || !held.contains(place)).then_some(1);
        let moves = self.lie.costs_to(|place| place == here, self.team(unit).mobility(), toll);
        let is_reached = |&place: &PlaceId| place != here && moves[place.index()].is_some();
        let mut places: Vec<PlaceId> = ground.places().filter(is_reached).collect();
        places.sort_by_key(|&place| (moves[place.index()], ground.distance(here, place)));
        places.truncate(MOST_DESTINATIONS);
        places
    }
}

/// On the table: a move that has stopped for reaction fire. That is a step of its own, so that a
/// correction made while it is asked about is not undone by the move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Journey {
    passage: Passage,
    at: Option<PlaceId>,
    rest: Route,
}

/// On the table: takes a team toward the place that the player has named.
pub(super) fn travel(
    scenario: &Scenario,
    state: &mut State,
    unit: UnitId,
    to: PlaceId,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let view = state.field.view(scenario, scenario.roster.side(unit));
    let journey =
        Journey { passage: Passage::of(unit), at: view.place(unit), rest: view.route(unit, to) };
    state.staff.note(view, unit, Action::Move(to));
    state.note_action(unit, Action::Move(to));
    // The table is right: a team that moves is not pinned.
    state.field.units[unit].nerve = Nerve::Steady;
    journey.go_on(scenario, state, referee)
}

impl Journey {
    pub fn resume(
        self,
        scenario: &Scenario,
        state: &mut State,
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<()> {
        if !self.is_stopped(state) {
            initiative::draw_fire(scenario, state, self.passage.unit, referee)?;
        }
        if self.is_stopped(state) { Ok(()) } else { self.go_on(scenario, state, referee) }
    }

    /// Whether one from outside could be a move in this battle.
    pub fn fits(&self, scenario: &Scenario) -> bool {
        scenario.is_by_initiative()
            && !scenario.is_on_screen()
            && self.rest.len() <= scenario.ground.count()
    }

    fn is_stopped(&self, state: &State) -> bool {
        let mover = &state.field.units[self.passage.unit];
        state.is_interrupted() || mover.is_shaken() || mover.place() != self.at
    }

    fn go_on(
        mut self,
        scenario: &Scenario,
        state: &mut State,
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<()> {
        let unit = self.passage.unit;
        while let Some(&to) = self.rest.first()
            && self.passage.may_enter(scenario, state, to, referee)?
        {
            self.at = Some(self.rest.remove(0));
            referee.tell(Event::Reported(Report::Moved { unit, to }));
            state
                .reports
                .pop_if(|it| matches!(*it, Report::Moved { unit: last, .. } if last == unit));
            state.reports.push(Report::Moved { unit, to });
            state.field.units[unit].go(Whereabouts::At(to));
            incident::after_move(scenario, state, unit, false);
            state.take_stock(scenario, referee);
            self.passage.look_about(scenario, state, referee)?;
            if self.is_stopped(state) {
                break;
            }
            if initiative::is_watched(scenario, state, unit) {
                state.journey = Some(self);
                break;
            }
        }
        Ok(())
    }
}
