//! I8 to I11: the tests that a move takes as it passes ambush points, and the one at its end.

use super::{Approach, Due, Event, Method, PointId, Question, lairs};
use crate::battle::{Scenario, State};
use crate::dice::D6;
use crate::forces::{Side, UnitId};
use crate::ground::{Cover, PlaceId};
use crate::initiative::Stir;
use crate::play::RefereeOf;
use crate::umpire::{Ruling, Umpire};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// I10: a foot, in centimetres.
const NEAR_HOME: u16 = 30;

/// One team's move, past points that are each tested once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passage {
    pub unit: UnitId,
    tested: SmallVec<[PointId; 16]>,
}

impl Passage {
    pub fn of(unit: UnitId) -> Passage {
        Passage { unit, tested: SmallVec::new() }
    }

    /// I8: tests the points in a place that the team is about to enter. If anything comes of that,
    /// it stops short. Whoever is really there attacks, with no test.
    pub fn may_enter(
        &mut self,
        scenario: &Scenario,
        state: &mut State,
        place: PlaceId,
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<bool> {
        if !self.is_watched(scenario) {
            return Ok(true);
        }
        if self.springs(scenario, state, |at| at == place) {
            return Ok(false);
        }
        let here = state.field.units[self.unit].place();
        for point in lairs::live_points(scenario, state, here.unwrap_or(place)) {
            if scenario.hidden[point].place == place {
                self.test(scenario, state, point, Approach::Entering, referee)?;
            }
            if state.incidents.are_due() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// I8 and I9: clears the place that the team has come to and, if that is in the open, tests
    /// the points that overlook it. Whoever is really next door attacks, with no test.
    pub fn look_about(
        &mut self,
        scenario: &Scenario,
        state: &mut State,
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<()> {
        let here = state.field.units[self.unit].place().filter(|_| self.is_watched(scenario));
        let Some(here) = here else { return Ok(()) };
        lairs::keep_up(scenario, state).into_iter().for_each(|event| referee.tell(event));
        // A team that lies beside friends who are already seen has no more reason to wait.
        let held = state.field.view(scenario, Side::Player).held_places();
        let is_open = state.field.lie(scenario).cover(here) != Cover::Full;
        let is_close = |at| scenario.ground.adjoins(here, at) && (is_open || held.contains(at));
        if self.springs(scenario, state, is_close) || !is_open {
            return Ok(());
        }
        for point in lairs::live_points(scenario, state, here) {
            if !state.incidents.are_due() && overlooks(scenario, state, point, here) {
                self.test(scenario, state, point, Approach::Passing, referee)?;
            }
        }
        Ok(())
    }

    /// I13 and I14: has a team that is really in some place attack, and says whether there is one.
    fn springs(
        &self,
        scenario: &Scenario,
        state: &mut State,
        is_close: impl Fn(PlaceId) -> bool,
    ) -> bool {
        let is_manned =
            |&it: &PointId| state.hiding[it].team.is_some() && is_close(scenario.hidden[it].place);
        let point = scenario.hidden.all_points().find(is_manned);
        point
            .map(|point| state.incidents.add(Due::Lair { unit: self.unit, point, found: false }))
            .is_some()
    }

    fn is_watched(&self, scenario: &Scenario) -> bool {
        scenario.hidden.is_on()
            && scenario.roster.side(self.unit) == Side::Player
            && !scenario.roster[self.unit].is_medic()
    }

    fn test(
        &mut self,
        scenario: &Scenario,
        state: &mut State,
        point: PointId,
        approach: Approach,
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<()> {
        let unit = self.unit;
        if self.tested.contains(&point) {
            return Ok(());
        }
        self.tested.push(point);
        match (throw(scenario, unit, point, approach, referee)?, state.hiding[point].team) {
            (false, _) => {}
            (true, Some(_)) => state.incidents.add(Due::Lair { unit, point, found: false }),
            (true, None) if scenario.hidden.method == Method::Blinds => {
                lairs::clear(state, point, referee)
            }
            (true, None) => {
                state.incidents.add(Due::Card { unit, point: Some(point), forewarned: false })
            }
        }
        Ok(())
    }
}

/// I8: the die for one point.
pub(super) fn throw(
    scenario: &Scenario,
    unit: UnitId,
    point: PointId,
    approach: Approach,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<bool> {
    let test = scenario.initiative.tables.ambush();
    let stirs = referee.open(Question::Test { unit, point }.into()).passes(test)?;
    referee.tell(Event::Tested { unit, point, approach, stirs }.into());
    Ok(stirs)
}

/// I8: whether a place is within sight and the shooting distance of a point.
pub(super) fn overlooks(
    scenario: &Scenario,
    state: &State,
    point: PointId,
    place: PlaceId,
) -> bool {
    let (point, ground) = (&scenario.hidden[point], &scenario.ground);
    let is_near = point.at.distance(ground[place].centre) <= scenario.hidden.reach.into();
    state.field.lie(scenario).sees(point.place, place)
        && (is_near || ground.adjoins(point.place, place))
}

/// I10 and I11
pub(super) fn end_of_move(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let acted = state.hiding.acted.clone();
    state.hiding.acted.0.fill(false);
    state.hiding.searchers.clear();
    let stir = |(unit, place): (UnitId, PlaceId)| match scenario.ground[place].centre.y {
        _ if acted.0.get(unit.index()) == Some(&true) => (unit, Stir::Acted),
        ..=NEAR_HOME => (unit, Stir::Home),
        _ => (unit, Stir::Idle),
    };
    let on_the_table = state.field.view(scenario, Side::Player).fighters();
    let (units, stirs): (Vec<_>, Vec<_>) = on_the_table.map(|it| stir((it.unit, it.place))).unzip();
    let test = scenario.initiative.tables.end_of_move();
    if !referee.open(Question::EndOfMove.into()).passes(test)? || units.is_empty() {
        referee.tell(Event::EndOfMove(Vec::new()).into());
        return Ok(());
    }
    referee.tell(Event::Stirs.into());
    let affected = Stir::affected(&stirs, |index, again| {
        let (unit, stir) = (units[index], stirs[index]);
        let face = referee.open(Question::Stir { unit, stir, again }.into()).face(D6)?;
        referee.tell(Event::Threw { unit, stir, face }.into());
        Ok(face)
    })?;
    let affected: Vec<UnitId> = affected.into_iter().map(|index| units[index]).collect();
    for &unit in affected.iter().rev() {
        state.incidents.add_first(Due::Card { unit, point: None, forewarned: false });
    }
    referee.tell(Event::EndOfMove(affected).into());
    Ok(())
}
