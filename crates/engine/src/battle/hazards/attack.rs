//! S7 and S8: the hazards that attack.

use super::{Event, Menace, Question, Reply, show};
use crate::battle::quick::{self, Activation};
use crate::battle::{self, Scenario, State, initiative};
use crate::forces::UnitId;
use crate::ground::{PlaceId, Terrain};
use crate::play::RefereeOf;
use crate::umpire::{Ruling, Umpire};

/// S7
pub fn plants(
    scenario: &Scenario,
    state: &mut State,
    unit: UnitId,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    // A correction may have taken it out of them since this fell due.
    match state.field.units[unit].place().map(|place| scenario.ground[place].terrain) {
        Some(Terrain::Plants) => attack(scenario, state, Menace::Plants, unit, referee),
        _ => Ok(()),
    }
}

/// S8
pub fn wizard(
    scenario: &Scenario,
    state: &mut State,
    domain: PlaceId,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let distance = |unit: UnitId| {
        let place =
            state.field.units[unit].place().filter(|_| !scenario.roster[unit].is_medic())?;
        (place == domain || !scenario.hazards.domain)
            .then(|| scenario.ground.distance(domain, place))
    };
    let Some(least) = scenario.roster.all().filter_map(distance).min() else { return Ok(()) };
    let closest: Vec<UnitId> =
        scenario.roster.all().filter(|&it| distance(it) == Some(least)).collect();
    // In fog, the die's faces would count the hidden.
    let victim = match scenario.fog {
        true => referee.secret().pick(&closest)?,
        false => referee.open(Question::Tie.into()).pick(&closest)?,
    };
    let Some(unit) = victim else { return Ok(()) };
    if closest.len() > 1 {
        let event = Event::Picked(unit).into();
        if scenario.fog { referee.confide(event) } else { referee.tell(event) }
    }
    attack(scenario, state, Menace::Wizard, unit, referee)
}

pub fn attack(
    scenario: &Scenario,
    state: &mut State,
    by: Menace,
    unit: UnitId,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    state.expose(scenario, unit, referee);
    let Some(victim) = state.field.view(scenario, scenario.roster.side(unit)).fighter(unit) else {
        return Ok(());
    };
    if !scenario.is_on_screen() {
        let results = scenario.roster[unit]
            .effects()
            .iter()
            .map(|&effect| battle::Reply::Result { unit, effect });
        let replies = results.chain([battle::Reply::Hazard(Reply::Roll)]).collect();
        if let battle::Reply::Result { effect, .. } =
            referee.ask(Question::Attack { by, unit }.into(), replies)?
        {
            let effect = state.upshot(scenario, unit, effect);
            referee.tell(Event::Attacked { by, unit, effect }.into());
            initiative::struck(scenario, state, unit, by.into(), (effect, None));
            state.field.harm(scenario, unit, effect);
            state.take_stock(scenario, referee);
            return Ok(());
        }
    }
    let (harm, deed) = quick::beset(&scenario.quick, by, &victim, referee)?;
    let mut effect = victim.effect_of(harm, &scenario.quick);
    if scenario.is_on_screen() {
        initiative::note_deed(scenario, state, &deed);
        referee.tell(battle::Event::Did(deed));
        Activation::new(scenario, state, referee, unit).suffer(victim, harm)?;
    } else {
        effect = state.upshot(scenario, unit, effect);
        referee.tell(battle::Event::Settled(deed.revised(|_, _| effect)));
        initiative::struck(scenario, state, unit, by.into(), (effect, None));
        state.field.harm(scenario, unit, effect);
        state.take_stock(scenario, referee);
    }
    show(state, Question::Attacked { by, unit, effect }, referee)
}
