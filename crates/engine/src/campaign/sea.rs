//! H10 and H11: the ally's intervention, its fleets, and actions at sea.

use super::{
    AreaId, Arrival, Campaign, Check, Contest, Event, Factor, Fleet, Force, GOVERNMENT, Known,
    Land, Loss, Modifier, Play, REBEL, Subject, Tally, Troops, ZoneId,
};
use crate::forces::PerSide;
use crate::play::RefereeOf;
use crate::umpire::Ruling;

/// What a convoy loses when it is beaten.
const TENTHS_SUNK: u8 = 3;

impl Campaign {
    /// The top of the intervention track, which is 0 for a war that has none.
    pub fn most_intervention(&self) -> u16 {
        let levels = self.expeditions.iter().map(|it| it.level);
        levels.chain([self.demands.len() as u16]).max().unwrap_or(0)
    }
}

impl Known<'_> {
    /// The throw on which intervention rises.
    pub fn intervention(self) -> Check {
        let table = [(Tally::Won, 1), (Tally::Lost, -1), (Tally::Ports, 1)];
        Check::d6(self.campaign.house.intervenes_from, self.tallies().modifiers(&table))
    }

    /// The ports that a force could sail to.
    pub fn voyages(self, force: &Force) -> Vec<ZoneId> {
        if !self.is_free(force)
            || force.done.marched > 0
            || self.open.truce.is_some()
            || self.fleet_for(force).is_none()
        {
            return Vec::new();
        }
        let is_calm =
            |seas: Vec<AreaId>| seas.iter().all(|sea| !self.open.foul[REBEL].contains(sea));
        let can_reach =
            |&to: &ZoneId| to != force.zone && self.crossing(force.zone, to).is_some_and(is_calm);
        self.campaign.chart.all_zones().filter(can_reach).collect()
    }

    /// The one or two seas between two ports.
    pub fn crossing(self, from: ZoneId, to: ZoneId) -> Option<Vec<AreaId>> {
        let chart = &self.campaign.chart;
        let (near, far) = (chart[from].port?.sea, chart[to].port?.sea);
        let seas = if near == far { vec![near] } else { vec![near, far] };
        (chart[to].land != Land::Ally && self.seas_open_to(from).contains(&far)).then_some(seas)
    }

    /// The fleets in its port, if together they have room for it.
    fn fleet_for(self, force: &Force) -> Option<Vec<usize>> {
        let fleets = &self.open.fleets;
        let in_port: Vec<usize> =
            (0..fleets.len()).filter(|&it| fleets[it].port == force.zone).collect();
        let room = in_port.iter().fold(0_u32, |room, &it| room.saturating_add(fleets[it].room));
        (room >= force.strength() + force.scouts).then_some(in_port)
    }

    /// The throw on which the Government's ships find a convoy.
    pub fn patrol(self, sea: AreaId) -> Check {
        let patrol = self.campaign.chart[sea].sea.as_ref().map_or(0, |it| it.patrol);
        Check::d6(self.campaign.house.found_from, [Factor::Patrol.worth(patrol)])
    }
}

impl<R: RefereeOf<Campaign>> Play<'_, R> {
    /// H10: the throw for foreign intervention to rise.
    pub(super) fn seek_intervention(&mut self) -> Ruling<()> {
        let (campaign, level) = (self.campaign, self.state.open.intervention);
        if level >= campaign.most_intervention()
            || !self.test(Subject::Intervention, self.known().intervention())?
        {
            return Ok(());
        }
        self.state.open.intervention += 1;
        for it in campaign.expeditions.iter().filter(|it| it.level == level + 1) {
            let (zone, troops) = (it.port, Troops { allies: it.strength, ..Troops::default() });
            self.state.arrive(
                REBEL,
                &Arrival { turn: 0, zone, troops, leaders: it.leaders.clone(), guard: false },
            );
            self.state.open.fleets.push(Fleet { home: zone, port: zone, room: it.strength });
            self.referee.tell(Event::Raised { side: REBEL, zone, troops });
            it.leaders.iter().for_each(|&leader| self.referee.tell(Event::LeaderJoins(leader)));
        }
        for &zone in campaign.demands.get(usize::from(level)).into_iter().flatten() {
            self.demand_garrison(zone)?;
        }
        Ok(())
    }

    /// H11: a convoy that is found and beaten loses men, and is back in port.
    pub(super) fn sail(&mut self, index: usize, to: ZoneId) -> Ruling<()> {
        let (known, force) = (self.known(), &self.state.forces[REBEL][index]);
        let (seas, fleets, force) =
            (known.crossing(force.zone, to), known.fleet_for(force), force.banner(REBEL));
        self.state.forces[REBEL][index].done.halted = true;
        for sea in seas.into_iter().flatten() {
            let patrol = self.known().patrol(sea);
            let sides: PerSide<Vec<Modifier>> =
                PerSide { player: Vec::new(), enemy: patrol.modifiers.clone() };
            if self.test(Subject::Patrol(sea), patrol)?
                && self.contest(Contest::Sea(sea), sides)? == GOVERNMENT
            {
                let score = &mut self.state.open.score;
                score.sea_defeats = score.sea_defeats.saturating_add(1);
                self.waste(true, REBEL, index, TENTHS_SUNK, Loss::Sea);
                return Ok(());
            }
        }
        fleets.into_iter().flatten().for_each(|fleet| self.state.open.fleets[fleet].port = to);
        self.referee.tell(Event::Sailed { force, to });
        self.state.forces[REBEL][index].done.marched = 1;
        self.enter(REBEL, index, to)
    }

    /// C11, and H11 for a fleet whose port is lost.
    pub(super) fn send_fleets_home(&mut self, must_go: impl Fn(&Fleet) -> bool) {
        for fleet in
            self.state.open.fleets.iter_mut().filter(|it| it.port != it.home && must_go(it))
        {
            fleet.port = fleet.home;
            self.referee.tell(Event::FleetGoesHome(fleet.home));
        }
    }
}
