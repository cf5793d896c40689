//! How a battle of two armies is won: by the camp (S15), the general, or half the points.

use super::{Event, Question, Reply};
use crate::battle::victory::declare;
use crate::battle::{self, Cause, Ending, Field, Losses, Scenario, State, Unit, Verdict};
use crate::forces::{Side, Team, UnitId};
use crate::play::RefereeOf;
use crate::umpire::Ruling;

/// A side that has lost its commander, or half its points, is beaten. If both are, it is a draw.
pub fn decided(scenario: &Scenario, field: &Field) -> Option<Ending> {
    let downfall = |side| {
        let is_fallen =
            |(id, team): (UnitId, &Team)| team.commands() && field.units[id].at.is_lost();
        let Losses { lost, fielded } = field.points_lost(scenario, side);
        let general = scenario.roster.teams(side).any(is_fallen).then_some(Cause::General);
        general.or((2 * lost >= fielded).then_some(Cause::Points))
    };
    let (verdict, cause) = match (downfall(Side::Player), downfall(Side::Enemy)) {
        (None, None) => return None,
        (None, Some(cause)) => (Verdict::Player, cause),
        (Some(cause), None) => (Verdict::Enemy, cause),
        (Some(_), Some(_)) => (Verdict::Draw, Cause::Points),
    };
    Some(Ending { verdict, cause })
}

/// On screen, when time is up: the defender wins, unless an attacker stands in the camp.
pub fn at_nightfall(scenario: &Scenario, field: &Field) -> Ending {
    let (winner, cause) = match stormer(scenario, field) {
        Some(_) => (scenario.defender().other(), Cause::Camp),
        None => (scenario.defender(), Cause::Held),
    };
    Ending { verdict: Verdict::for_side(Some(winner)), cause }
}

/// An attacker on the ground, in the camp's place. The enemy's must have cleared that place first,
/// since until then its orders are to fight.
pub fn stormer(scenario: &Scenario, field: &Field) -> Option<UnitId> {
    let is_there = |unit: &Unit| field.camp.is_some() && unit.place() == field.camp;
    let mut ours = field.units.run(scenario.roster.fighting(Side::Player));
    if scenario.defender() == Side::Player && ours.any(|(_, unit)| is_there(unit)) {
        return None;
    }
    let mut attackers = scenario.roster.teams(scenario.defender().other());
    attackers.find(|(id, team)| !team.is_aerial() && is_there(&field.units[*id])).map(|(id, _)| id)
}

/// S15
pub fn storm_camp(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let Some(unit) = stormer(scenario, &state.field) else { return Ok(()) };
    state.expose(scenario, unit, referee);
    let [held, taken] = [false, true].map(|it| battle::Reply::Armies(Reply::Taken(it)));
    if scenario.is_on_screen()
        || referee.ask(Question::Camp(unit).into(), vec![held, taken])? == taken
    {
        let verdict = Verdict::for_side(Some(scenario.defender().other()));
        referee.tell(declare(state, Ending { verdict, cause: Cause::Camp }));
    } else {
        referee.tell(Event::BeatenOff(unit).into());
    }
    Ok(())
}
