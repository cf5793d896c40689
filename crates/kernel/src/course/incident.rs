//! What neither side orders, but must be settled before play goes on.
//!
//! A move or the end of a turn makes an incident due, and each is then a step of its own.

use super::{Driver, World, ambush, rounds};
use crate::field::Posture;
use crate::hazards::Menace;
use crate::sequence::{Cue, Milestone, Next};
use crate::{hazards, hidden, mission};
use foeman_base::referee::Referee as _;
use foeman_base::umpire::Ruling;
use foeman_model::forces::{Side, UnitId};
use foeman_model::ground::Terrain;
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Incident {
    Hazard(hazards::Due),
    Hidden(hidden::Due),
    Camp,
    /// A round has begun, so teams may be due.
    Arrivals,
}

impl From<hazards::Due> for Incident {
    fn from(due: hazards::Due) -> Incident {
        Incident::Hazard(due)
    }
}

/// Notes what falls due when a turn or a round ends.
///
/// Where Foeman gives the verdict, nothing but its garrison defends a camp, so an attacker must hold
/// it until its next turn. Where the player does, it is fought for at the end of the attacker's.
pub(super) fn note_cue(scenario: &Scenario, world: &mut World, Cue { passed, next }: Cue) {
    let (side, command) = match passed {
        Some(Milestone::SideTurnEnds(side)) => (Some(side), None),
        Some(Milestone::CommandTurnEnds(it)) => (Some(scenario.leaders[it].side), Some(it)),
        None if next == Next::RoundEnd => (None, None),
        Some(Milestone::Gained(_)) | None => return,
    };
    let acted = |unit| {
        Some(scenario.roster.side(unit)) == side
            && command.is_none_or(|it| scenario.command_of(unit) == it)
    };
    if side == Some(Side::Player) && scenario.hidden.is_on() {
        world.incidents.extend([hidden::Due::EndOfMove, hidden::Due::Alarm].map(Incident::Hidden));
    }
    // All are ready to react after an initiative, even those whose command had no go.
    if scenario.allowance().repeated_actions && scenario.rules().postures {
        for unit in scenario.roster.all().filter(|&it| acted(it)) {
            world.field.change(scenario, unit, |it| it.posture = Posture::Watching);
        }
    }
    world.hazards.after_turn(
        scenario,
        &world.field,
        acted,
        next == Next::RoundEnd,
        &mut world.incidents,
    );
    match scenario.rules().verdicts {
        true => {
            note_camp(scenario, world, |_| command.is_none() && side == Some(scenario.defender()))
        }
        false => note_camp(scenario, world, acted),
    }
}

/// Has the camp fought for, if an attacker stands in it whose `time_has_come`.
pub(super) fn note_camp(
    scenario: &Scenario,
    world: &mut World,
    time_has_come: impl Fn(UnitId) -> bool,
) {
    if world.field.camp.is_some()
        && mission::stormer(scenario, &world.field).is_some_and(time_has_come)
    {
        world.incidents.push(Incident::Camp);
    }
}

/// Settles the first that is due.
pub(super) fn settle(
    scenario: &Scenario,
    world: &mut World,
    driver: &mut impl Driver,
) -> Ruling<()> {
    match world.incidents.remove(0) {
        Incident::Hazard(hazards::Due::Plants(unit)) => {
            // A correction may have taken it out of them since this fell due.
            if world.field.units[unit]
                .place()
                .is_some_and(|it| scenario.ground[it].terrain == Terrain::Plants)
            {
                beset(scenario, world, driver, Menace::Plants, unit)?;
            }
        }
        Incident::Hazard(hazards::Due::Wizard(domain)) => {
            if let Some(unit) =
                hazards::wizards_victim(scenario, &world.field, domain, driver.referee())?
            {
                beset(scenario, world, driver, Menace::Wizard, unit)?;
            }
        }
        Incident::Hazard(hazards::Due::Gate(unit, gate)) => {
            cascade(scenario, world, driver, unit, gate)?
        }
        Incident::Hidden(due) => ambush::settle(scenario, world, driver, due)?,
        Incident::Arrivals => mission::begin_round(scenario, &mut world.field, driver.referee())?,
        Incident::Camp => return storm_camp(scenario, world, driver),
    }
    rounds::declare_if_decided(scenario, world, driver);
    Ok(())
}

pub(super) fn beset(
    scenario: &Scenario,
    world: &mut World,
    driver: &mut impl Driver,
    by: Menace,
    unit: UnitId,
) -> Ruling<()> {
    expose(scenario, world, driver, unit);
    let victim = world.field.view(scenario, scenario.roster.side(unit)).fighter(unit);
    victim.map_or(Ok(()), |victim| driver.beset(world, by, victim))
}

/// Lets the player see a unit that something is about to happen to, even in fog.
pub fn expose(scenario: &Scenario, world: &mut World, driver: &mut impl Driver, unit: UnitId) {
    if let Some(place) =
        world.field.units[unit].place().filter(|_| !world.field.is_on_show(scenario, unit))
    {
        world.field.give_away(scenario, unit);
        driver.bring_to_light(unit, place);
    }
}

/// S9: the gate flings a unit, and then any that it lands on. Each is flung only so often, so every
/// cascade ends.
fn cascade(
    scenario: &Scenario,
    world: &mut World,
    driver: &mut impl Driver,
    first: UnitId,
    gate: usize,
) -> Ruling<()> {
    let at = world.hazards.gates.get(gate).and_then(|&at| scenario.ground.nearest(at));
    if at.is_none() || world.field.units[first].place() != at {
        return Ok(());
    }
    expose(scenario, world, driver, first);
    let (mut flung, mut next) = (Vec::new(), driver.crosses_gate(first)?.then_some(first));
    while let Some(unit) = next {
        expose(scenario, world, driver, unit);
        let Some(fling) =
            world.hazards.fling(scenario, &mut world.field, unit, gate, driver.referee())?
        else {
            break;
        };
        flung.push(unit);
        let may_be_flung = |other: &UnitId| {
            *other != unit
                && flung.iter().filter(|&it| it == other).count() < scenario.most_flings()
        };
        next = driver.flung(
            world,
            fling,
            &scenario.roster.all().filter(may_be_flung).collect::<Vec<_>>(),
        )?;
    }
    Ok(())
}

/// S15: the attacker wins by taking the camp.
fn storm_camp(scenario: &Scenario, world: &mut World, driver: &mut impl Driver) -> Ruling<()> {
    let Some(unit) = mission::stormer(scenario, &world.field) else { return Ok(()) };
    expose(scenario, world, driver, unit);
    if driver.takes_camp(unit)? {
        driver.referee().tell(world.end(mission::camp_taken(scenario)).into());
    }
    Ok(())
}
