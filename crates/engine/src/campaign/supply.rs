//! H9: the end of each half, when armies are recruited and waste away.

use super::{
    Campaign, Check, Event, Factor, Force, GOVERNMENT, Known, Land, LeaderId, Loss, Play, REBEL,
    Subject, Troops, ZoneId,
};
use crate::forces::Side;
use crate::play::RefereeOf;
use crate::umpire::{Ruling, Umpire};

/// What a force raises in a turn from its own zone. From each one next to it, it raises one.
const FROM_ITS_OWN_ZONE: u32 = 2;

impl Known<'_> {
    /// The zones that a force in this one recruits from, each with the most that it would give.
    pub fn catchment(self, zone: ZoneId) -> impl Iterator<Item = (ZoneId, u32)> {
        let chart = &self.campaign.chart;
        let around = chart.exits(zone).filter(|(road, _)| !road.packet).map(|(_, to)| (to, 1));
        [(zone, FROM_ITS_OWN_ZONE)]
            .into_iter()
            .chain(around.filter(move |&(to, _)| self.report(to).is_none()))
    }

    /// The strength that a force would raise if it ended its turn here.
    pub fn recruits_at(self, zone: ZoneId) -> u32 {
        self.catchment(zone)
            .map(|(from, most)| most.min(self.open.recruits[from.index()].strength()))
            .sum()
    }

    /// The leaders who would join it.
    pub fn waiting_at(self, zone: ZoneId) -> impl Iterator<Item = LeaderId> {
        let is_waiting = move |leader: &LeaderId| {
            self.campaign[*leader]
                .joins
                .is_some_and(|home| self.catchment(zone).any(|(from, _)| from == home))
                && !self.open.leaders.contains(leader)
                && !self.open.fallen.contains(leader)
        };
        (0..self.campaign.leaders.len()).map(LeaderId::new).filter(is_waiting)
    }

    /// The throw on which a force loses a tenth, if anything is wasting it.
    fn attrition(self, side: Side, force: &Force) -> Option<Check> {
        let (house, land) = (&self.campaign.house, self.campaign.chart[force.zone].land);
        let forage = house.forage[usize::from(land != Land::Highlands)];
        let causes = [
            Factor::Winter.times(self.is_winter(), 1),
            Factor::Hunger.times(force.strength() > forage.into(), 2),
            Factor::FarFromHome.times(side == REBEL && land == Land::Heartland, 1),
        ];
        let check = Check::d6(house.wastes_from, causes);
        (force.strength() > 1 && land != Land::Ally && check.chances().0 > 0).then_some(check)
    }
}

impl<R: RefereeOf<Campaign>> Play<'_, R> {
    /// C2 and C3. The Rebel hears nothing of the Government's but the names of its new leaders.
    pub(super) fn reinforce(&mut self, side: Side) -> Ruling<()> {
        // C11: in a truce, only the Rebel suffers attrition.
        if side == REBEL || self.state.open.truce.is_none() {
            self.wear_down(side)?;
        }
        self.bring_on_arrivals(side);
        if side == REBEL {
            self.recruit();
            self.seek_intervention()?;
        } else {
            self.raise_militia()?;
        }
        self.state.unite(side);
        Ok(())
    }

    fn wear_down(&mut self, side: Side) -> Ruling<()> {
        for index in 0..self.state.forces[side].len() {
            let force = &self.state.forces[side][index];
            if let Some(check) = self.known().attrition(side, force)
                && self.test_if_open(
                    side == REBEL,
                    Subject::Attrition(force.banner(side)),
                    check,
                )?
            {
                self.waste(side == REBEL, side, index, 1, Loss::Attrition);
            }
        }
        Ok(())
    }

    /// Troops wait until the zone that they come to is not the other side's.
    fn bring_on_arrivals(&mut self, side: Side) {
        for index in std::mem::take(&mut self.state.awaited[side]) {
            let Some(arrival) = self.campaign.sides[side].arrivals.get(usize::from(index)) else {
                continue;
            };
            if arrival.turn > self.state.open.turn || !self.can_muster(side, arrival.zone) {
                self.state.awaited[side].push(index);
                continue;
            }
            self.state.arrive(side, arrival);
            self.referee.record(
                side == REBEL,
                Event::Raised { side, zone: arrival.zone, troops: arrival.troops },
            );
            arrival
                .leaders
                .iter()
                .for_each(|&leader| self.referee.tell(Event::LeaderJoins(leader)));
            if side == REBEL {
                self.state.report_on(arrival.zone);
                self.pass_through(REBEL, arrival.zone);
            }
        }
    }

    pub(super) fn can_muster(&self, side: Side, zone: ZoneId) -> bool {
        self.state.strength_at(side.other(), zone) == 0
            && (side == REBEL || !self.known().holds(zone))
    }

    fn recruit(&mut self) {
        for index in 0..self.state.forces[REBEL].len() {
            let zone = self.state.forces[REBEL][index].zone;
            let (catchment, leaders): (Vec<_>, Vec<_>) =
                (self.known().catchment(zone).collect(), self.known().waiting_at(zone).collect());
            let raise =
                |(from, most): (ZoneId, u32)| self.state.open.recruits[from.index()].detach(most);
            let troops: Troops = catchment.into_iter().map(raise).sum();
            let force = &mut self.state.forces[REBEL][index];
            force.troops += troops;
            force.enlist(leaders.iter().copied());
            self.state.open.leaders.extend(&leaders);
            if troops.strength() > 0 {
                self.referee.tell(Event::Raised { side: REBEL, zone, troops });
            }
            leaders.into_iter().for_each(|leader| self.referee.tell(Event::LeaderJoins(leader)));
        }
    }

    fn raise_militia(&mut self) -> Ruling<()> {
        let depots = self.campaign.depots.iter().copied();
        let depots: Vec<ZoneId> =
            depots.filter(|&zone| self.can_muster(GOVERNMENT, zone)).collect();
        if depots.is_empty()
            || !self.test_if_open(
                false,
                Subject::Militia,
                Check::d6(self.campaign.house.militia_from, []),
            )?
        {
            return Ok(());
        }
        let chosen = self.referee.secret().pick(&depots)?;
        if let Some(zone) = chosen {
            let troops = self.state.field(GOVERNMENT, zone, Troops::foot(1)).troops;
            self.referee.confide(Event::Raised { side: GOVERNMENT, zone, troops });
        }
        Ok(())
    }
}
