//! What neither side orders, but must be settled before play goes on.
//!
//! A move or the end of a turn makes an incident due, and each is then a step of its own.

use super::{Phase, Scenario, State, armies, hazards, hidden, victory};
use crate::forces::{Side, UnitId};
use crate::ground::{PlaceId, Terrain};
use crate::play::RefereeOf;
use crate::umpire::Ruling;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Incident {
    Plants(UnitId),
    Wizard(PlaceId),
    /// A unit has come to the gate that has this index.
    Gate(UnitId, usize),
    Camp,
    Hidden(hidden::Due),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Incidents {
    due: Vec<Incident>,
    /// S7: those that the plants have attacked in this turn.
    bitten: Vec<UnitId>,
}

impl Incidents {
    pub fn are_due(&self) -> bool {
        !self.due.is_empty()
    }

    /// Whether they are no more than a battle could have, given how many units and hazards it has.
    pub fn fit(&self, units: usize, hazards: usize) -> bool {
        self.due.len() <= (units + 1) * (hazards + 2) + usize::from(u8::MAX)
            && self.bitten.len() <= units
    }

    pub fn add(&mut self, due: hidden::Due) {
        self.due.push(Incident::Hidden(due));
    }

    pub fn add_first(&mut self, due: hidden::Due) {
        self.due.insert(0, Incident::Hidden(due));
    }

    /// S7. That it is only once a turn is ours.
    fn bite(&mut self, scenario: &Scenario, unit: UnitId) {
        let is_first = !self.bitten.contains(&unit);
        self.bitten.extend(is_first.then_some(unit));
        let is_again = scenario.as_printed && !self.due.contains(&Incident::Plants(unit));
        self.due.extend((is_first || is_again).then_some(Incident::Plants(unit)));
    }
}

/// Notes that a unit has come to a new place, by its own will or `pushed` there.
#[inline]
pub(super) fn after_move(scenario: &Scenario, state: &mut State, unit: UnitId, pushed: bool) {
    if scenario.ground.hazards().is_empty() || state.round == 0 {
        return;
    }
    let Some(place) = state.field.units[unit].place() else { return };
    if pushed && scenario.ground[place].terrain == Terrain::Plants {
        state.incidents.bite(scenario, unit);
    }
    let gate = state.field.gates.iter().position(|&at| scenario.ground.nearest(at) == Some(place));
    let is_new = |incident: &Incident| !state.incidents.due.contains(incident);
    state.incidents.due.extend(gate.map(|gate| Incident::Gate(unit, gate)).filter(is_new));
}

/// Notes the end of a go for the teams that `acted` in it, and of the round if the phase has moved
/// on to that.
pub(super) fn after_go(scenario: &Scenario, state: &mut State, acted: impl Fn(UnitId) -> bool) {
    for &place in scenario.ground.hazards() {
        match scenario.ground[place].terrain {
            Terrain::Plants => {
                let is_there = |&unit: &UnitId| state.field.units[unit].place() == Some(place);
                let teams = scenario
                    .roster
                    .all()
                    .filter(|&it| acted(it) && !scenario.roster[it].is_medic());
                teams.filter(is_there).for_each(|unit| state.incidents.bite(scenario, unit));
            }
            Terrain::Wizard if state.phase == Phase::RoundEnd => {
                state.incidents.due.push(Incident::Wizard(place));
            }
            _ => {}
        }
    }
    state.incidents.bitten.clear();
}

/// I10: notes the end of a side's turn, activation or initiative.
pub(super) fn after_players_move(scenario: &Scenario, state: &mut State, side: Side) {
    if side == Side::Player && scenario.hidden.is_on() {
        state.incidents.add(hidden::Due::EndOfMove);
        state.incidents.add(hidden::Due::Alarm);
    }
}

/// Has the camp fought for, if an attacker stands in it whose `time_has_come`.
pub(super) fn at_camp(
    scenario: &Scenario,
    state: &mut State,
    time_has_come: impl Fn(UnitId) -> bool,
) {
    if scenario.armies.is_some()
        && armies::stormer(scenario, &state.field).is_some_and(time_has_come)
    {
        state.incidents.due.push(Incident::Camp);
    }
}

/// Settles the first that is due.
pub(super) fn settle(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    match state.incidents.due.remove(0) {
        Incident::Plants(unit) => hazards::plants(scenario, state, unit, referee)?,
        Incident::Wizard(place) => hazards::wizard(scenario, state, place, referee)?,
        Incident::Gate(unit, gate) => hazards::gate(scenario, state, unit, gate, referee)?,
        Incident::Hidden(due) => hidden::settle(scenario, state, due, referee)?,
        Incident::Camp => return armies::storm_camp(scenario, state, referee),
    }
    victory::declare_if_decided(scenario, state, referee);
    Ok(())
}
