//! The Rebel's orders: which he may give, and carrying one out.

use super::{
    Campaign, Event, Force, Known, Land, LeaderId, Phase, Play, Question, REBEL, Reply, Subject,
    Troops, ZoneId,
};
use crate::play::RefereeOf;
use crate::umpire::Ruling;

/// The most field forces that he may divide his army into.
const MOST_FORCES: usize = 6;
/// The largest detachment, and the largest garrison, that one order makes.
const MOST_DETACHED: u32 = 12;
const MOST_IN_GARRISON: u32 = 3;

impl Known<'_> {
    /// Every order that may be given now, after the one that ends the turn.
    pub fn orders(self) -> Vec<Reply> {
        let mut orders = vec![Reply::EndTurn];
        for it in self.forces.iter().filter(|it| !self.is_bound(it) && !self.is_contested(it.zone))
        {
            let force = it.number;
            orders.extend(
                self.routes(it).into_iter().map(|route| Reply::March { force, to: route.to }),
            );
            orders.extend(self.voyages(it).into_iter().map(|to| Reply::Sail { force, to }));
            let can_dig = !it.dug_in && it.done.marched == 0 && !it.done.halted;
            orders.extend(can_dig.then_some(Reply::DigIn { force }));
            orders.extend(self.scouting(it).map(|strength| Reply::Scouts { force, strength }));
            orders.extend(self.garrisoning(it).map(|strength| Reply::Garrison { force, strength }));
            orders.extend(self.detachments(it));
        }
        orders
    }

    /// H8: the other numbers of scouts that it could have out.
    fn scouting(self, force: &Force) -> impl Iterator<Item = u32> {
        let others: u32 = self.forces.iter().map(|it| it.scouts).sum::<u32>() - force.scouts;
        let allowed = u32::from(self.campaign.house.most_scouts).saturating_sub(others);
        let is_useful = !force.done.scouted && self.campaign.chart[force.zone].land != Land::Ally;
        let most = allowed.min(force.scouts + spare_foot(force));
        (0..=most).filter(move |&it| is_useful && it != force.scouts)
    }

    /// H7: the other garrisons that its zone could have.
    fn garrisoning(self, force: &Force) -> impl Iterator<Item = u32> {
        let (zone, now) = (force.zone, self.garrisons[force.zone.index()]);
        let is_ours = self.holds(zone) && self.their_garrison(zone) == 0;
        let can = is_ours && self.campaign.chart[zone].has_walls() && !force.done.garrisoned;
        (0..=MOST_IN_GARRISON.min(now + spare_foot(force))).filter(move |&it| can && it != now)
    }

    /// H2: its senior leader stays where he is.
    fn detachments(self, force: &Force) -> Vec<Reply> {
        if force.done.divided || force.done.halted || self.forces.len() >= MOST_FORCES {
            return Vec::new();
        }
        let leaders = force.leaders.iter().skip(1).copied().map(Some).chain([None]);
        let strengths = 1..force.strength().min(MOST_DETACHED + 1);
        let under = |leader| {
            strengths.clone().map(move |strength| Reply::Detach {
                force: force.number,
                leader,
                strength,
            })
        };
        leaders.flat_map(under).collect()
    }
}

/// A force keeps one strength point with its colours.
fn spare_foot(force: &Force) -> u32 {
    force.troops.foot.min(force.strength().saturating_sub(1))
}

impl<R: RefereeOf<Campaign>> Play<'_, R> {
    /// C2: one order, or the end of them.
    pub(super) fn take_orders(&mut self) -> Ruling<Phase> {
        let order = self.ask(Question::Orders, self.known().orders())?;
        let Some(index) = order.force().and_then(|number| self.state.find(REBEL, number)) else {
            self.referee.tell(Event::MarchingOver);
            self.state.unite(REBEL);
            return Ok(Phase::Battles(REBEL));
        };
        match order {
            Reply::March { to, .. } => self.order_march(index, to)?,
            Reply::Sail { to, .. } if self.obeys(index, to)? => self.sail(index, to)?,
            Reply::DigIn { .. } => self.dig_in(REBEL, index),
            Reply::Detach { leader, strength, .. } => self.detach(index, leader, strength),
            Reply::Scouts { strength, .. } => self.send_scouts(index, strength),
            Reply::Garrison { strength, .. } => self.leave_garrison(index, strength),
            _ => {}
        }
        Ok(Phase::Orders)
    }

    fn order_march(&mut self, index: usize, to: ZoneId) -> Ruling<()> {
        let force = &self.state.forces[REBEL][index];
        let (number, routes) = (force.number, self.known().routes(force));
        match routes.into_iter().find(|route| route.to == to) {
            Some(route) if self.obeys(index, to)? => {
                self.march(REBEL, number, &route.path, route.forced)
            }
            _ => Ok(()),
        }
    }

    /// H2: a detached command that fails a test does no more this turn.
    fn obeys(&mut self, index: usize, to: ZoneId) -> Ruling<bool> {
        let (known, force) = (self.known(), &self.state.forces[REBEL][index]);
        let banner = force.banner(REBEL);
        let tests = [
            known.activation(force).map(|check| (Subject::Activation(banner), check)),
            known.independence(force, to).map(|check| (Subject::Independence(banner), check)),
        ];
        for (subject, check) in tests.into_iter().flatten() {
            if !self.test(subject, check)? {
                self.state.forces[REBEL][index].done.halted = true;
                return Ok(false);
            }
        }
        self.state.forces[REBEL][index].done.activated = true;
        Ok(true)
    }

    /// H2: the new force has marched as far as the old, and has yet to be activated.
    fn detach(&mut self, index: usize, leader: Option<LeaderId>, strength: u32) {
        let parent = &mut self.state.forces[REBEL][index];
        parent.leaders.retain(|&it| Some(it) != leader);
        parent.done.divided = true;
        let (troops, zone, done) = (parent.troops.detach(strength), parent.zone, parent.done);
        let dug_in = parent.dug_in;
        let force = self.state.field(REBEL, zone, troops);
        force.enlist(leader);
        (force.done, force.dug_in) = (done, dug_in);
        force.done.activated = false;
        self.referee.tell(Event::Detached(force.banner(REBEL)));
    }

    /// H8: sends some of a force out scouting.
    fn send_scouts(&mut self, index: usize, strength: u32) {
        let force = &mut self.state.forces[REBEL][index];
        trade_foot(&mut force.troops, &mut force.scouts, strength);
        force.done.scouted = true;
        self.referee.tell(Event::Scouting { force: force.banner(REBEL), strength });
    }

    /// H7: leaves some of a force as a garrison.
    fn leave_garrison(&mut self, index: usize, strength: u32) {
        let force = &mut self.state.forces[REBEL][index];
        trade_foot(
            &mut force.troops,
            &mut self.state.garrisons[REBEL][force.zone.index()],
            strength,
        );
        force.done.garrisoned = true;
        self.referee.tell(Event::Garrisoned { side: REBEL, zone: force.zone, strength });
    }
}

/// Moves foot to or from a post until it has so many.
fn trade_foot(troops: &mut Troops, post: &mut u32, wanted: u32) {
    troops.foot = troops.foot + *post - wanted;
    *post = wanted;
}
