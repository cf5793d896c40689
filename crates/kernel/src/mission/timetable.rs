//! Teams that arrive during the battle, and those that come back when they are lost.

use super::{Event, Question, Referee};
use crate::field::{Field, Intel, Unit, Whereabouts};
use foeman_base::dice::{D6, Test};
use foeman_base::umpire::{Ruling, Umpire};
use foeman_model::forces::{Arrival, PerSide, Side, UnitId};
use foeman_model::scenario::Scenario;

/// Takes a team that has just been mustered out of play, if it arrives later.
pub fn await_arrival(scenario: &Scenario, field: &mut Field, unit: UnitId) {
    let other = scenario.roster.side(unit).other();
    if scenario.roster[unit].timetable.arrives.is_some() {
        field.units[unit].at = Whereabouts::Awaited;
        if scenario.knows_timetable(other, unit) {
            field.intel[other][unit] = Intel::Awaited;
        }
    }
}

/// Makes ready each team that may come on in the round that has begun.
pub fn begin_round(
    scenario: &Scenario,
    field: &mut Field,
    referee: &mut impl Referee,
) -> Ruling<()> {
    field.ledger.round = field.ledger.round.saturating_add(1);
    let mut has_tried = PerSide::<bool>::default();
    for unit in scenario.roster.all() {
        let side = scenario.roster.side(unit);
        let (at, arrives) = (field.units[unit].at, scenario.roster[unit].timetable.arrives);
        match arrives.filter(|it| at == Whereabouts::Awaited && it.round <= field.ledger.round) {
            Some(it) if it.one_by_one && std::mem::replace(&mut has_tried[side], true) => {
                hold_back(scenario, field, unit)
            }
            Some(arrival) => arrive(scenario, field, unit, arrival, referee)?,
            None if at.is_lost() && field.ledger.returns_left(scenario, unit) > 0 => {
                field.ledger.note_return(unit);
                field.units[unit] = Unit::new(&scenario.roster[unit]);
                field.casualties.retain(|it| it.of != unit);
                release(scenario, field, unit);
                referee.tell(Event::Returns(unit).into());
            }
            None => {}
        }
    }
    Ok(())
}

fn arrive(
    scenario: &Scenario,
    field: &mut Field,
    unit: UnitId,
    arrival: Arrival,
    referee: &mut impl Referee,
) -> Ruling<()> {
    let (side, is_known) =
        (scenario.roster.side(unit), scenario.knows_timetable(Side::Player, unit));
    let Some(needs) = arrival.needs else {
        release(scenario, field, unit);
        referee.record(is_known, Event::Due(unit).into());
        return Ok(());
    };
    let is_open = side == Side::Player || (is_known && !scenario.fog);
    let test = Test::at_least(D6, needs);
    let comes = match is_open {
        true => referee.open(Question::Arrival(unit).into()).passes(test)?,
        false => referee.secret().passes(test)?,
    };
    referee.record(is_open, Event::Throws { unit, comes }.into());
    if comes {
        release(scenario, field, unit);
    } else {
        hold_back(scenario, field, unit);
    }
    Ok(())
}

/// In fog, a side does not see the other's dice, and so knows only that the team may have come.
fn hold_back(scenario: &Scenario, field: &mut Field, unit: UnitId) {
    if scenario.fog {
        field.intel[scenario.roster.side(unit).other()][unit] = Intel::Unseen;
    }
}

fn release(scenario: &Scenario, field: &mut Field, unit: UnitId) {
    field.units[unit].at = Whereabouts::OffTable;
    field.intel[scenario.roster.side(unit).other()][unit] = Intel::Unseen;
}
