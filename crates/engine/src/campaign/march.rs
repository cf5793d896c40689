//! A march by either side, a zone at a time: its stragglers, what it takes, and who stops it.

use super::{
    Banner, Campaign, Clash, Duty, Event, Force, GOVERNMENT, Land, Loss, Play, Question, REBEL,
    Reply, Subject, ZoneId,
};

use crate::forces::Side;
use crate::play::RefereeOf;
use crate::umpire::{Ruling, Umpire};

impl<R: RefereeOf<Campaign>> Play<'_, R> {
    /// H1: marches a force along a path, for as far as it gets.
    pub(super) fn march(
        &mut self,
        side: Side,
        number: u16,
        mut path: &[ZoneId],
        forced: bool,
    ) -> Ruling<()> {
        let Some(index) = self.state.find(side, number) else { return Ok(()) };
        if forced {
            self.straggle(side, index, path)?;
        }
        let mut declined = Vec::new();
        while !path.is_empty() && !self.state.forces[side][index].done.halted {
            let is_eventful = |&zone: &ZoneId| {
                self.state.strength_at(side.other(), zone) > 0
                    || self
                        .interceptors(side, index, zone)
                        .iter()
                        .any(|it| !declined.contains(&self.state.forces[side.other()][*it].number))
            };
            let (leg, rest) =
                path.split_at(path.iter().position(is_eventful).map_or(path.len(), |it| it + 1));
            let force = self.state.forces[side][index].banner(side);
            self.referee.tell(Event::Marched { force, path: leg.to_vec(), forced });
            if side == GOVERNMENT {
                self.state.open.trails.push([&[force.zone], leg].concat());
            }
            for &zone in leg {
                self.state.forces[side][index].done.marched += 1;
                self.enter(side, index, zone)?;
            }
            self.intercept(side, index, &mut declined)?;
            path = rest;
        }
        Ok(())
    }

    /// H1 and C19: a force pays once a turn for forcing its march, and never with its last man.
    fn straggle(&mut self, side: Side, index: usize, path: &[ZoneId]) -> Ruling<()> {
        let (known, marching) = (self.known(), &self.state.forces[side][index]);
        if marching.done.forced {
            return Ok(());
        }
        let (force, hardship) = (marching.banner(side), known.hardship(side, marching, path));
        let table = self.campaign.house.stragglers(hardship);
        let tenths = self.referee.open(Question::Stragglers { force, hardship }).consult(&table)?;
        self.state.forces[side][index].done.forced = true;
        self.waste(true, side, index, tenths, Loss::ForcedMarch(hardship));
        Ok(())
    }

    pub(super) fn waste(&mut self, is_open: bool, side: Side, index: usize, tenths: u8, by: Loss) {
        let wasting = &mut self.state.forces[side][index];
        let force = wasting.banner(side);
        let strength = wasting.troops.lose(wasting.share(tenths));
        self.referee.record(is_open, Event::Lost { force, strength, by });
    }

    /// H5: a force that meets the enemy overruns it, or else stops to fight.
    pub(super) fn enter(&mut self, side: Side, index: usize, zone: ZoneId) -> Ruling<()> {
        let left = self.state.forces[side][index].zone;
        self.state.forces[side][index].enter(zone);
        let (attacker, is_news) =
            (self.state.forces[side][index].banner(side), self.known().report(zone).is_none());
        self.state.report_on(left);
        self.state.report_on(zone);
        if let Some(defender) = self.state.stack(side.other(), zone) {
            self.state.open.met = true;
            if side == REBEL && is_news {
                self.referee.tell(Event::Discovered(defender.banner(GOVERNMENT)));
            }
            let known = self.known();
            if known.is_contested(zone)
                || !known.overruns(attacker.strength, defender.strength(), defender.dug_in)
            {
                self.state.forces[side][index].done.halted = true;
                self.clash(Clash { zone, attacker: side, from: left, cornered: false });
                return Ok(());
            }
            self.lose(side.other(), zone, defender.strength(), Loss::Overrun)?;
        }
        self.pass_through(side, zone);
        Ok(())
    }

    /// H7: to march past a garrison is not to take its town.
    pub(super) fn pass_through(&mut self, side: Side, zone: ZoneId) {
        if self.state.garrisons[side.other()][zone.index()] == 0 {
            self.occupy(side, zone);
        }
    }

    fn clash(&mut self, clash: Clash) {
        if !self.known().is_contested(clash.zone) {
            self.state.open.clashes.push(clash);
        }
    }

    /// H7: a zone is held by whoever was last there unopposed.
    pub(super) fn occupy(&mut self, side: Side, zone: ZoneId) {
        let (place, held) = (&self.campaign.chart[zone], &mut self.state.open.held[zone.index()]);
        if place.land == Land::Ally || std::mem::replace(held, side == REBEL) == (side == REBEL) {
            return;
        }
        if place.is_notable() {
            self.referee.tell(Event::Taken { side, zone });
        }
        if side == GOVERNMENT {
            self.send_fleets_home(|fleet| fleet.port == zone);
        }
    }

    /// H6: a force digs in, instead of marching.
    pub(super) fn dig_in(&mut self, side: Side, index: usize) {
        let force = &mut self.state.forces[side][index];
        force.done.halted = true;
        if !std::mem::replace(&mut force.dug_in, true) {
            self.referee.tell(Event::DugIn(force.banner(side)));
        }
    }

    /// H3: the forces that could fall on a march in this zone, and might want to. The Government's
    /// must match it, and the Rebel is not asked at odds of worse than one to two.
    fn interceptors(&self, side: Side, index: usize, zone: ZoneId) -> Vec<usize> {
        let (known, marching) = (self.known(), &self.state.forces[side][index]);
        if (side == REBEL && !self.state.cabinet.in_force.intercepts()) || known.is_contested(zone)
        {
            return Vec::new();
        }
        let others = self.state.at(side, zone).filter(|it| it.number != marching.number);
        let strength = marching.strength() + others.map(Force::strength).sum::<u32>();
        let would = |force: &Force| {
            force.strength() * if side == REBEL { 1 } else { 2 } >= strength
                && force.duty == Duty::Field
                && known.interception(force).chances().0 > 0
                && !force.done.intercepted
                && !known.is_bound(force)
                && !known.is_contested(force.zone)
                && self.campaign.chart.neighbours(force.zone).any(|it| it == zone)
                && (side == GOVERNMENT || self.campaign.chart[zone].land != Land::Ally)
        };
        let forces = self.state.forces[side.other()].iter().enumerate();
        forces.filter(|(_, force)| would(force)).map(|(index, _)| index).collect()
    }

    /// H3: each force may try once a turn, in any weather (C19). One that has `declined` this march
    /// is not asked again.
    fn intercept(&mut self, side: Side, index: usize, declined: &mut Vec<u16>) -> Ruling<()> {
        let (of, other): (Banner, _) = (self.state.forces[side][index].banner(side), side.other());
        for interceptor in self.interceptors(side, index, of.zone) {
            let force = &self.state.forces[other][interceptor];
            let number = force.number;
            if declined.contains(&number) {
                continue;
            }
            let (by, check) = (force.banner(other), self.known().interception(force));
            let replies = vec![Reply::Intercept(false), Reply::Intercept(true)];
            if other == REBEL
                && self.ask(Question::Intercept { by, of }, replies)? == Reply::Intercept(false)
            {
                declined.push(number);
                continue;
            }
            self.state.forces[other][interceptor].done.intercepted = true;
            let is_caught = self.test(Subject::Interception(by, of.zone), check)?;
            if is_caught {
                self.state.forces[other][interceptor].enter(of.zone);
                self.state.forces[side][index].done.halted = true;
                self.state.open.met = true;
                self.clash(Clash { zone: of.zone, attacker: other, from: by.zone, cornered: true });
                self.state.report_on(of.zone);
            }
            self.state.report_on(by.zone);
            if is_caught {
                break;
            }
        }
        Ok(())
    }
}
