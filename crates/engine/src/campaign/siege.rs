//! H7: garrisons, and the taking of them.

use super::{
    Banner, Campaign, Check, Duty, Event, Factor, Force, GOVERNMENT, Known, Loss, Play, REBEL,
    Subject, Works, ZoneId,
};
use crate::forces::Side;
use crate::play::RefereeOf;
use crate::umpire::Ruling;

/// Besiegers add one for each so many strength points, up to the most.
const BESIEGERS_FOR_ONE: u32 = 3;
const MOST_FOR_NUMBERS: u32 = 3;

impl Known<'_> {
    pub fn siege(self, besiegers: u32, has_marched: bool, zone: ZoneId, garrison: u32) -> Check {
        let works = match self.campaign.chart[zone].works {
            Works::None => 0,
            Works::Strongpoint => -1,
            Works::Fortress => -2,
        };
        let modifiers = [
            Factor::Numbers.times((besiegers / BESIEGERS_FOR_ONE).min(MOST_FOR_NUMBERS), 1),
            Factor::SatDown.times(!has_marched, 1),
            Factor::Garrison.times(garrison, -1),
            Factor::Works.worth(works),
        ];
        Check::d6(self.campaign.house.falls_from, modifiers)
    }
}

impl<R: RefereeOf<Campaign>> Play<'_, R> {
    /// Each force that stands before a hostile garrison tries it, if its side is fighting at all.
    pub(super) fn lay_sieges(&mut self, side: Side) -> Ruling<()> {
        self.state.unite(side);
        let cabinet = self.state.cabinet;
        let is_fighting = side == REBEL || (cabinet.in_force.is_bold() && cabinet.moves > 0);
        let known = self.known();
        let siege = |force: &Force| {
            let garrison = self.state.garrisons[side.other()][force.zone.index()];
            let is_able =
                force.duty == Duty::Field && !force.done.withdrew && !known.is_bound(force);
            let can = is_fighting && garrison > 0 && is_able;
            let check =
                || known.siege(force.strength(), force.done.marched > 0, force.zone, garrison);
            can.then(|| (force.banner(side), check()))
        };
        let sieges: Vec<_> = self.state.forces[side].iter().filter_map(siege).collect();
        for (besieger, check) in sieges {
            self.occupy(side, besieger.zone);
            if self.test(Subject::Siege(besieger), check)? {
                let zone = besieger.zone;
                let strength =
                    std::mem::take(&mut self.state.garrisons[side.other()][zone.index()]);
                let force = Banner { side: side.other(), leader: None, zone, strength };
                self.referee.tell(Event::Lost { force, strength, by: Loss::Garrison });
                self.state.report_on(zone);
            }
        }
        self.sally_out();
        Ok(())
    }

    /// A garrison takes its zone back when no enemy stands before it.
    fn sally_out(&mut self) {
        for zone in self.campaign.chart.all_zones() {
            let known = self.known();
            let garrisons =
                [(REBEL, known.garrisons[zone.index()]), (GOVERNMENT, known.their_garrison(zone))];
            for (side, _) in garrisons.into_iter().filter(|it| it.1 > 0) {
                if self.state.strength_at(side.other(), zone) == 0
                    && !self.known().is_under_truce(zone)
                {
                    self.occupy(side, zone);
                }
            }
        }
    }
}
