//! E9 to E12: what a command team tries before it fights or marches, and its medic's rounds.

use super::activation::Activation;
use super::plan::Throws;
use super::{Event, Plan, Question, Reason, Referee, march};
use crate::doctrine::{Free, Reasons};
use foeman_base::dice::{Face, Test};
use foeman_base::umpire::{Ruling, Umpire};
use foeman_kernel::field::{Action, SideView, Whereabouts};
use foeman_model::forces::Role;
use foeman_model::ground::{PlaceId, Sector};

/// E11 and E12: with none of the player's teams in sight, or in cover, it sees to its casualties.
pub(super) fn free_actions(it: Activation, reasons: &mut Reasons<Reason>) -> Free {
    let view = it.view;
    let mut free = Free::new();
    let is_safe = || view.is_protected(it.unit) || view.in_sight_from(it.here).next().is_none();
    // That the medic waits for a casualty is ours.
    let is_eager = view.scenario.as_printed;
    if !(is_eager || view.casualties().next().is_some()) || !is_safe() {
        return free;
    }
    let medic = it.legal.iter().copied().find(|action| matches!(action, Action::Detach(_)));
    if let Some(detach) = medic.filter(|_| is_eager || view.casualties().any(|it| !it.treated)) {
        free.push(detach);
        reasons.push(Reason::Medic);
    }
    // A casualty needs a medevac once he has been treated, or if there is nobody to treat him.
    let untended = !has_medic(view);
    let needing = view.casualties().filter(|casualty| casualty.treated || untended);
    let places = needing.map(|casualty| casualty.place).filter(|&at| it.may(Action::Medevac(at)));
    if let Some(place) = places.min_by_key(|&place| it.distance(place)) {
        free.push(Action::Medevac(place));
        reasons.push(Reason::Medevac);
    }
    free
}

/// Whether a medic is on the table, by himself or with his command team.
fn has_medic(view: SideView) -> bool {
    view.units().any(|(id, unit)| {
        view.team(id).medic_of.is_some_and(|command| match unit.at {
            Whereabouts::Attached => view.place(command).is_some(),
            at => at.place().is_some(),
        })
    })
}

/// E11: the medic goes to the nearest casualty, treats him, and goes on to the next.
pub(super) fn medics_round(it: Activation) -> Action {
    if it.may(Action::Treat(it.here)) {
        return Action::Treat(it.here);
    }
    let waiting = it.view.casualties().filter(|casualty| !casualty.treated);
    let elsewhere = waiting.map(|casualty| casualty.place).filter(|&place| place != it.here);
    let nearest = elsewhere.min_by_key(|&place| it.distance(place));
    nearest.and_then(|place| march::approach(it, place)).unwrap_or(Action::Hold)
}

/// E9, then E10. A called strike or a rally uses the activation, and a failed die falls through.
pub(super) fn strike_or_rally(
    plan: &mut Plan,
    it: Activation,
    reasons: &mut Reasons<Reason>,
    referee: &mut impl Referee,
) -> Ruling<Option<Action>> {
    let throws = &mut plan.teams[it.unit].throws;
    let strike = strike(throws, it, reasons, referee)?;
    // A strike that proves impossible does not bring on the rally die, so that the fallback shown
    // with the strike is the order that the player gets.
    if throws.strike_called && (strike.is_some() || throws.rally.is_none()) {
        return Ok(strike);
    }
    rally(plan, it, reasons, referee)
}

/// E9: with a strike left and one of the player's teams in sight, preferring a crowded sector.
fn strike(
    throws: &mut Throws,
    it: Activation,
    reasons: &mut Reasons<Reason>,
    referee: &mut impl Referee,
) -> Ruling<Option<Action>> {
    let Activation { view, unit, .. } = it;
    let crowded = |place: PlaceId| is_crowded(view, view.sector(place));
    let targets =
        it.targets(Action::Strike).map(|(target, at)| (target, crowded(at), it.distance(at)));
    let best = targets.min_by_key(|&(_, crowded, distance)| (!crowded, distance));
    let Some((target, crowded, _)) = best else { return Ok(None) };
    let test = view.scenario.envelopment.tables.strike(crowded);
    let question = Question::Strike { unit, target, crowded };
    let event = |called| Event::StrikeTest { unit, crowded, called };
    let face = throw_once(&mut throws.strike, test, question, event, referee)?;
    let called = test.passed_by_face(face);
    throws.strike_called |= called;
    reasons.push(Reason::StrikeTest { face, crowded, called });
    Ok(called.then_some(Action::Strike(target)))
}

/// E9: whether a sector is known to hold a vehicle or a crowd of soldiers.
fn is_crowded(view: SideView, sector: Sector) -> bool {
    let (mut vehicle, mut soldiers) = (false, 0);
    for (team, it) in
        view.contacts().filter(|(_, it)| it.current && view.sector(it.place) == sector)
    {
        vehicle |= view.team(team).role == Role::Vehicle;
        soldiers += u32::from(it.figures);
    }
    view.scenario.envelopment.tables.is_crowded(vehicle, soldiers)
}

/// E10: the nearest team of the same position that needs rallying.
fn rally(
    plan: &mut Plan,
    it: Activation,
    reasons: &mut Reasons<Reason>,
    referee: &mut impl Referee,
) -> Ruling<Option<Action>> {
    let Activation { view, unit, .. } = it;
    let shaken = it.legal.iter().filter_map(|action| match *action {
        Action::Rally(team) => Some((team, view.place(team)?)),
        _ => None,
    });
    let ours = shaken.filter(|&(team, _)| plan.teams[team].position == plan.teams[unit].position);
    let Some((team, _)) = ours.min_by_key(|&(_, place)| it.distance(place)) else {
        return Ok(None);
    };
    let (test, throws) = (view.scenario.envelopment.tables.rally(), &mut plan.teams[unit].throws);
    let event = |attempts| Event::RallyTest { unit, team, attempts };
    let face = throw_once(&mut throws.rally, test, Question::Rally { unit, team }, event, referee)?;
    let attempts = test.passed_by_face(face);
    reasons.push(Reason::RallyTest { face, attempts });
    Ok(attempts.then_some(Action::Rally(team)))
}

/// The face of a test's die. It is thrown the first time that it is wanted in a round, and kept.
fn throw_once(
    kept: &mut Option<Face>,
    test: Test,
    purpose: Question,
    event: impl Fn(bool) -> Event,
    referee: &mut impl Referee,
) -> Ruling<Face> {
    if let Some(face) = *kept {
        return Ok(face);
    }
    let passed = referee.open(purpose.into()).passes(test)?;
    referee.tell(event(passed).into());
    Ok(*kept.insert(referee.last_face()))
}
