//! S9: the gate, and its cascade.

use super::{Event, Fling, Question, Reply, show};
use crate::battle::{self, Correction, NEAREST_LISTED, Scenario, State, Whereabouts, sheet};
use crate::dice::{Die, Face};
use crate::forces::{Side, UnitId};
use crate::ground::{PlaceId, Point};
use crate::play::RefereeOf;
use crate::umpire::{Ruling, Umpire};

const CLOCK: Die = Die::with_sides(12);

/// Each unit is flung only so often, so every cascade ends.
pub fn gate(
    scenario: &Scenario,
    state: &mut State,
    first: UnitId,
    gate: usize,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let at = state.field.gates.get(gate).and_then(|&at| scenario.ground.nearest(at));
    if at.is_none() || state.field.units[first].place() != at {
        return Ok(());
    }
    state.expose(scenario, first, referee);
    let [passed, crossed] = [false, true].map(|it| battle::Reply::Hazard(Reply::Crossed(it)));
    if !scenario.is_on_screen()
        && referee.ask(Question::Crossed(first).into(), vec![passed, crossed])? == passed
    {
        return Ok(());
    }
    let (mut flung, mut next) = (Vec::new(), Some(first));
    while let Some(unit) = next {
        state.expose(scenario, unit, referee);
        let bearing = referee.open(Question::Bearing(unit).into()).face(CLOCK)?;
        let Some(fling) = fling(scenario, state, unit, gate, bearing) else { break };
        // If it was in the middle of the enemy's orders, this is where its move has ended.
        sheet::take_correction(scenario, state, Correction::Put { unit, place: fling.to });
        referee.tell(Event::Flung(fling).into());
        state.take_stock(scenario, referee);
        flung.push(unit);
        next = landed_on(scenario, state, fling, &flung, referee)?;
    }
    Ok(())
}

/// On screen, the unit cannot come down in a place that the other side holds.
fn fling(
    scenario: &Scenario,
    state: &mut State,
    unit: UnitId,
    gate: usize,
    bearing: Face,
) -> Option<Fling> {
    let (ground, field, team) = (&scenario.ground, &mut state.field, &scenario.roster[unit]);
    let go = |hour| travel(field.gates[gate], hour, scenario.hazards.fling, ground.drawing().size);
    let (landing, recoil) = (go(bearing), go(bearing + 6));
    let others = scenario.roster.fighting(scenario.roster.side(unit).other());
    let is_held = |place| field.units.run(others.clone()).any(|(_, it)| it.place() == Some(place));
    let fits = |&place: &PlaceId| {
        ground[place].going.admits(team.mobility()) && !(scenario.is_on_screen() && is_held(place))
    };
    let to = ground.places().filter(fits).min_by_key(|&it| ground[it].centre.distance(landing))?;
    field.gates[gate] = recoil;
    field.units[unit].go(Whereabouts::At(to));
    field.give_away(scenario, unit);
    Some(Fling { unit, bearing, to, gate: ground.nearest(recoil)? })
}

/// As far along a bearing as the table goes.
fn travel(from: Point, hour: Face, distance: u16, table: Point) -> Point {
    const SINES: [i32; 12] = [0, 500, 866, 1000, 866, 500, 0, -500, -866, -1000, -866, -500];
    let part = |from: u16, hour: Face, far: u16, most: u16| {
        let moved = (i32::from(far) * SINES[usize::from(hour % 12)] + 500).div_euclid(1000);
        u16::try_from(i32::from(from) + moved).ok().filter(|&it| it <= most)
    };
    let at = |far| {
        Some(Point {
            x: part(from.x, hour, far, table.x)?,
            y: part(from.y, hour + 3, far, table.y)?,
        })
    };
    (0..=distance).rev().find_map(at).unwrap_or(from)
}

/// On screen it is the first unit in the gate's new place. On the table only the player can say.
fn landed_on(
    scenario: &Scenario,
    state: &State,
    fling: Fling,
    flung: &[UnitId],
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<Option<UnitId>> {
    let (ground, field) = (&scenario.ground, &state.field);
    let flings = |unit| flung.iter().filter(|&&it| it == unit).count();
    let may_be_flung = |&unit: &UnitId| unit != fling.unit && flings(unit) < scenario.most_flings();
    let others = scenario.roster.all().filter(may_be_flung);
    let mut others = others.filter_map(|unit| Some((unit, field.units[unit].place()?)));
    if scenario.is_on_screen() {
        show(state, Question::Flung(fling), referee)?;
        return Ok(others.find(|&(_, place)| place == fling.gate).map(|(unit, _)| unit));
    }
    let mut near: Vec<(UnitId, PlaceId)> = others
        .filter(|&(unit, _)| scenario.roster.side(unit) == Side::Player || field.is_placed(unit))
        .filter(|&(_, place)| place == fling.gate || ground.adjoins(place, fling.gate))
        .collect();
    near.sort_by_key(|&(_, place)| ground.distance(place, fling.gate));
    let landings = near
        .into_iter()
        .take(NEAREST_LISTED)
        .map(|it| battle::Reply::Hazard(Reply::LandedOn(it.0)));
    let replies = [battle::Reply::Continue].into_iter().chain(landings).collect();
    Ok(referee.ask(Question::Flung(fling).into(), replies)?.unit())
}

#[test]
fn a_bearing_is_a_clock_face_and_stops_at_the_edge() {
    let go = |x, y, hour| {
        let Point { x, y } = travel(Point { x, y }, hour, 10, Point { x: 60, y: 60 });
        (x, y)
    };
    assert_eq!(
        [12, 3, 6, 9, 1].map(|hour| go(30, 30, hour)),
        [(30, 40), (40, 30), (30, 20), (20, 30), (35, 39)]
    );
    assert_eq!([go(30, 57, 12), go(2, 30, 11), go(0, 0, 7)], [(30, 60), (0, 34), (0, 0)]);
}
