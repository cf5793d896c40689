//! S7 to S9: the man-eating plants, the wizard and the gate.

mod gate;

use crate::field::Field;
use foeman_base::dice::Face;
use foeman_base::umpire::{Ruling, Umpire};
use foeman_model::forces::{Effect, UnitId};
use foeman_model::ground::{PlaceId, Point, Terrain};
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};

pub use crate::rules::Menace;
pub use foeman_model::options::hazards::Options;

/// All that changes about a table's hazards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hazards {
    /// S9: where each gate is now.
    pub gates: Vec<Point>,
    /// S7: those that the plants have attacked in this turn.
    bitten: Vec<UnitId>,
}

/// Something that a hazard is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Due {
    Plants(UnitId),
    Wizard(PlaceId),
    /// A unit has come to the gate that has this index.
    Gate(UnitId, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// The die that settles which of the closest units the wizard attacks.
    Tie,
    /// On the table: what came of its attack?
    Attack { by: Menace, unit: UnitId },
    /// The quick rules have settled its attack, and the player is shown how.
    Attacked { by: Menace, unit: UnitId, effect: Effect },
    /// On the table: did this unit cross the gate, or only come near it?
    Crossed(UnitId),
    /// The die for a unit's bearing.
    Bearing(UnitId),
    /// The player is shown a fling and, on the table, says what the gate landed on.
    Flung(Fling),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// Hands the attack to the quick rules.
    Roll,
    Crossed(bool),
    LandedOn(UnitId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// The dice have picked the wizard's victim from several that were equally close.
    Picked(UnitId),
    /// On the table, as the player reported it.
    Attacked {
        by: Menace,
        unit: UnitId,
        effect: Effect,
    },
    Flung(Fling),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fling {
    pub unit: UnitId,
    /// On a clock face, with 12 toward the enemy's edge.
    pub bearing: Face,
    pub to: PlaceId,
    /// Where the gate recoils to.
    pub gate: PlaceId,
}

/// A referee that has words for the hazards' dice and doings.
pub trait Referee:
    foeman_base::referee::Referee<Question: From<Question>, Event: From<Event>>
{
}

impl<R: foeman_base::referee::Referee<Question: From<Question>, Event: From<Event>>> Referee for R {}

impl Hazards {
    pub fn new(scenario: &Scenario) -> Hazards {
        let hazards = scenario.ground.hazards().iter().map(|&place| &scenario.ground[place]);
        let gates = hazards.filter(|it| it.terrain == Terrain::Gate).map(|it| it.centre).collect();
        Hazards { gates, bitten: Vec::new() }
    }

    /// Whether a state from outside has no more than its table and teams could give it.
    pub fn fits(&self, scenario: &Scenario) -> bool {
        self.gates.len() <= scenario.ground.hazards().len()
            && self.bitten.len() <= scenario.roster.all().count()
    }

    /// Adds to what is `due`, for a unit that has come to a place by its own will or `pushed` there.
    pub fn after_move<T: From<Due> + PartialEq>(
        &mut self,
        scenario: &Scenario,
        (unit, place): (UnitId, PlaceId),
        pushed: bool,
        due: &mut Vec<T>,
    ) {
        if pushed && scenario.ground[place].terrain == Terrain::Plants {
            self.bite(scenario, unit, due);
        }
        let gate = self.gates.iter().position(|&at| scenario.ground.nearest(at) == Some(place));
        due.extend(gate.map(|gate| Due::Gate(unit, gate).into()).filter(|it| !due.contains(it)));
    }

    /// The same at the end of a turn, for the teams that `acted` in it.
    pub fn after_turn<T: From<Due> + PartialEq>(
        &mut self,
        scenario: &Scenario,
        field: &Field,
        acted: impl Fn(UnitId) -> bool,
        ends_round: bool,
        due: &mut Vec<T>,
    ) {
        for &place in scenario.ground.hazards() {
            let is_there = |&it: &UnitId| {
                acted(it)
                    && !scenario.roster[it].is_medic()
                    && field.units[it].place() == Some(place)
            };
            match scenario.ground[place].terrain {
                Terrain::Plants => scenario
                    .roster
                    .all()
                    .filter(is_there)
                    .for_each(|it| self.bite(scenario, it, due)),
                Terrain::Wizard if ends_round => due.push(Due::Wizard(place).into()),
                _ => {}
            }
        }
        self.bitten.clear();
    }

    /// S7: the plants attack whoever is among them. That it is only once a turn is ours.
    fn bite<T: From<Due> + PartialEq>(
        &mut self,
        scenario: &Scenario,
        unit: UnitId,
        due: &mut Vec<T>,
    ) {
        let (is_first, attack) = (!self.bitten.contains(&unit), Due::Plants(unit).into());
        self.bitten.extend(is_first.then_some(unit));
        if is_first || (scenario.as_printed && !due.contains(&attack)) {
            due.push(attack);
        }
    }
}

/// S8: the wizard attacks the closest unit, of either side.
pub fn wizards_victim(
    scenario: &Scenario,
    field: &Field,
    domain: PlaceId,
    referee: &mut impl Referee,
) -> Ruling<Option<UnitId>> {
    let distance = |unit: UnitId| {
        let place = field.units[unit].place().filter(|_| !scenario.roster[unit].is_medic())?;
        (place == domain || !scenario.hazards.domain)
            .then(|| scenario.ground.distance(domain, place))
    };
    let Some(least) = scenario.roster.all().filter_map(distance).min() else { return Ok(None) };
    let closest: Vec<UnitId> =
        scenario.roster.all().filter(|&it| distance(it) == Some(least)).collect();
    // In fog, the die's faces would count the hidden.
    let is_open = !scenario.fog;
    let victim = referee.labelled(is_open, |_, _| Question::Tie.into()).pick(&closest)?;
    if let Some(unit) = victim.filter(|_| closest.len() > 1) {
        referee.record(is_open, Event::Picked(unit).into());
    }
    Ok(victim)
}
