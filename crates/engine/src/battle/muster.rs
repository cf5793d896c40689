//! The first steps of a battle, which bring both sides to the table.

use super::{
    Doctrine, Event, Intel, Muster, Phase, Question, Scenario, State, Whereabouts, armies, hidden,
    starts, turns,
};
use crate::forces::{Side, UnitId};
use crate::greedy;
use crate::keyword::Keyword;
use crate::play::RefereeOf;
use crate::setup::Quarter;
use crate::umpire::{Ruling, Umpire};

/// E1: draws the enemy's force. The dice are open, since the player must fetch the miniatures.
pub(super) fn muster(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    if scenario.thrown.is_some() {
        Quarter::ALL.iter().for_each(|&quarter| referee.tell(Event::Thrown(quarter)));
    }
    if scenario.armies.is_some() {
        return armies::muster(scenario, state, referee);
    }
    let Muster { certain: mut force, mut pool, draws, .. } = scenario.muster.clone();
    for draw in 0..draws {
        let Some(drawn) = referee.open(Question::Draw(draw)).pick(&pool)? else { break };
        referee.tell(Event::Drawn(drawn));
        pool.retain(|&team| team != drawn);
        force.push(drawn);
    }
    force.sort();
    let ours = scenario.roster.fighting(Side::Player).map(UnitId::new);
    for unit in ours.chain(force.iter().copied()) {
        let start = scenario.roster[unit].start;
        state.field.units[unit].at = start.map_or(Whereabouts::OffTable, Whereabouts::At);
        state.field.intel[scenario.roster.side(unit).other()][unit] = Intel::Unseen;
        if let Some(medic) = scenario.roster.medic(unit) {
            state.field.units[medic].at = Whereabouts::Attached;
        }
    }
    hidden::conceal(scenario, state, &force);
    if !scenario.is_mapless() {
        referee.tell(Event::Mustered(force));
    }
    state.phase = Phase::Deployment;
    Ok(())
}

pub(super) fn deploy(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    if scenario.armies.is_some() {
        return armies::deploy_enemy(scenario, state, referee);
    }
    if scenario.is_mapless() {
        begin_with_no_map(scenario, state, referee);
        return Ok(());
    }
    starts::deploy_stand_in(scenario, state, referee)?;
    let view = state.field.view(scenario, Side::Enemy);
    let mut placings = match &mut state.mind {
        Some(mind) => mind.deploy(view, referee)?,
        // The player will move them, but they must start somewhere.
        None => greedy::deploy(view),
    };
    scenario.keep_clear_of_starts(&mut placings);
    // The doctrine's own order would tell which teams belong together.
    placings.sort();
    for (unit, place) in placings {
        state.field.units[unit].go(Whereabouts::At(place));
        referee.record(!scenario.fog, Event::Deployed { unit, place });
    }
    state.field.look(scenario, Side::Player, false);
    state.phase = Phase::SetUp;
    hidden::lay(scenario, state, referee)
}

/// With no map there is nothing to set up.
fn begin_with_no_map(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) {
    for unit in state.field.units.0.iter_mut().filter(|unit| unit.at.is_in_play()) {
        unit.go(Whereabouts::SOMEWHERE);
    }
    state.look_around(scenario);
    state.spotted.clear();
    turns::begin_round(scenario, state, referee);
}
