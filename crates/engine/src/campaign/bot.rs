//! A Rebel for self-play. It knows only what a player would, and looks no further than its next march.

use super::{Force, Known, Land, Odds, Question, REBEL, Reply, ZoneId};

/// It makes for the seat until it has this many men or, once this turn has passed, half as many.
const ARMY_ENOUGH: u32 = 12;
const LAST_TURN_TO_RECRUIT: u16 = 5;
/// The chances, in the hundred, at which it attacks and at which it stands.
const ATTACKS_AT: u32 = 65;
const STANDS_AT: u32 = 45;

pub(super) fn choose(known: Known, question: &Question, replies: Vec<Reply>) -> Option<Reply> {
    let wanted = match question {
        Question::Orders => known.forces.iter().find_map(|force| order(known, force, &replies)),
        Question::Intercept { by, of } => {
            Some(Reply::Intercept(2 * by.strength >= 3 * of.strength))
        }
        Question::Battle { odds, .. }
            if percent(odds) < STANDS_AT && replies.contains(&Reply::Evade) =>
        {
            Some(Reply::Evade)
        }
        Question::Battle { .. } => Some(Reply::Settle),
        _ => None,
    };
    wanted.or(replies.into_iter().next())
}

fn percent(odds: &Odds) -> u32 {
    let (wins, throws) = odds.chances();
    100 * wins / throws
}

/// The best march or voyage for a force that has yet to move, if that is better than digging in.
fn order(known: Known, force: &Force, replies: &[Reply]) -> Option<Reply> {
    if force.marched() > 0 || !known.is_free(force) {
        return None;
    }
    let (goal, routes) = (goal(known, force), known.routes(force));
    let worth = |reply: &Reply| {
        let to = reply.zone()?;
        let is_forced = matches!(reply, Reply::March { .. })
            && routes.iter().any(|it| it.to == to && it.forced);
        Some(worth(known, force, to, goal) - 14 * i32::from(is_forced))
    };
    let own = replies.iter().filter(|reply| reply.force() == Some(force.number));
    let staying = self::worth(known, force, force.zone, goal);
    let best = own
        .clone()
        .filter_map(|it| Some((worth(it)?, it)))
        .filter(|it| it.0 > staying)
        .max_by_key(|it| it.0);
    best.map(|it| it.1).or(own.into_iter().find(|it| matches!(it, Reply::DigIn { .. }))).cloned()
}

/// The claimant makes for the seat and then the capital, and everyone else for the claimant.
fn goal(known: Known, force: &Force) -> Option<ZoneId> {
    if !known.has_claimant(force) {
        return known.forces.iter().find(|it| known.has_claimant(it)).map(|it| it.zone);
    }
    let campaign = known.campaign;
    let is_early = known.open.turn <= LAST_TURN_TO_RECRUIT;
    let is_weak = force.strength() < ARMY_ENOUGH * if is_early { 2 } else { 1 } / 2;
    if is_weak { campaign.seat.or(campaign.capital) } else { campaign.capital }
}

/// What it is worth to a force to end its turn in a zone, at ten for each zone nearer its goal.
fn worth(known: Known, force: &Force, zone: ZoneId, goal: Option<ZoneId>) -> i32 {
    const FAR: u16 = 30;
    let chart = &known.campaign.chart;
    let distance = goal.map_or(0, |goal| chart.distance(REBEL, zone, goal).min(FAR));
    let battle = known
        .odds_at(force, zone)
        .map_or(0, |odds| if percent(&odds) >= ATTACKS_AT { 25 } else { -400 });
    let is_a_threat = |it: &&super::Report| {
        it.zone != zone
            && chart.distance(REBEL, it.zone, zone) <= 2
            && 2 * it.troops.strength() > 3 * force.strength()
    };
    let threats = known.open.reports.iter().filter(is_a_threat).count() as i32;
    let gains = 12 * known.recruits_at(zone) as i32
        + 15 * known.waiting_at(zone).count() as i32
        + 8 * i32::from(chart[zone].news && !known.holds(zone));
    let is_stranded = chart[zone].land == Land::Friendly;
    gains + battle - 10 * i32::from(distance) - 25 * threats - 100 * i32::from(is_stranded)
}
