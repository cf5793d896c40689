//! C11 to C17: what the Government does with its moves. Each policy that marches has a file.

mod consolidation;
mod containment;
mod council;
mod direct;
mod garrisons;
mod indirect;

use super::{Campaign, Duty, Event, GOVERNMENT, Phase, Play, Policy, ZoneId};
use crate::keywords;
use crate::play::RefereeOf;
use crate::umpire::Ruling;
use council::Council;
use serde::{Deserialize, Serialize};

/// What one force is to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub force: u16,
    /// It is empty for a force that stays where it is.
    pub path: Vec<ZoneId>,
    pub forced: bool,
    pub aim: Aim,
}

/// Why, with the zone that it has in mind. It may take more than this update to get there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    /// C13, and for a force that is close to the Rebel already, its own zone.
    Block(ZoneId),
    /// C14: gather into an army there.
    Gather(ZoneId),
    /// C15: march past the Rebel, to take a place.
    Seize(ZoneId, Prize),
    /// C15 and C16: it is to gather with others, and not dig in.
    Join(ZoneId),
    /// C16: attack a force.
    Attack(ZoneId, Quarry),
    Approach(ZoneId, Quarry),
    /// C17: garrison the coast.
    Garrison(ZoneId),
}

keywords! {
    /// C15's targets, in order.
    pub enum Prize {
        Ungarrisoned = "ungarrisoned",
        HeartlandWalls = "heartland-walls",
        HeartlandCity = "heartland-city",
        HeartlandTown = "heartland-town",
        HeartlandZone = "heartland-zone",
        Seat = "seat",
        Lowlands = "lowlands",
        Strongpoint = "strongpoint",
    }
}

keywords! {
    /// C16's targets, in order.
    pub enum Quarry {
        Claimant = "claimant",
        RebelsInHeartland = "rebels-in-heartland",
        AlliesInHeartland = "allies-in-heartland",
        Abroad = "abroad",
        Lowlands = "lowlands",
        Highlands = "highlands",
    }
}

impl<R: RefereeOf<Campaign>> Play<'_, R> {
    /// C7: gives each of the Government's forces its order. Under Negotiation those that are free
    /// to act follow the policy before it (C11).
    pub(super) fn draw_up_orders(&mut self) -> Ruling<()> {
        let council = Council::new(self.campaign, self.state);
        let mut dice = self.referee.secret();
        let mut orders = match self.state.cabinet.in_force {
            Policy::Negotiation | Policy::Hesitation => Vec::new(),
            Policy::Containment => council.contain(&mut dice)?,
            Policy::Consolidation => council.consolidate(),
            Policy::IndirectAction => council.act_indirectly(&mut dice)?,
            Policy::DirectAction => council.act_directly(&mut dice)?,
        };
        orders.reverse();
        self.state.orders = orders;
        Ok(())
    }

    /// Carries out the next order or, with none left, sends the despatch.
    pub(super) fn march_by_policy(&mut self) -> Ruling<Phase> {
        let Some(Order { force, path, forced, aim }) = self.state.orders.pop() else {
            self.state.unite(GOVERNMENT);
            self.report_all();
            return Ok(Phase::Despatch);
        };
        let Some(index) = self.state.find(GOVERNMENT, force) else { return Ok(Phase::Marching) };
        self.referee.confide(Event::Ordered {
            force: self.state.forces[GOVERNMENT][index].banner(GOVERNMENT),
            aim,
        });
        self.march(GOVERNMENT, force, &path, forced)?;
        let here = self.state.forces[GOVERNMENT][index].zone;
        match aim {
            _ if self.known().is_contested(here) => {}
            Aim::Block(zone) | Aim::Gather(zone) if zone == here => self.dig_in(GOVERNMENT, index),
            Aim::Seize(zone, Prize::Ungarrisoned) if zone == here => {
                self.man_the_walls(index, true)
            }
            _ => {}
        }
        Ok(Phase::Marching)
    }

    /// Tells of any army that was not where the Rebel had it. A few men are not worth a line.
    pub(super) fn report_all(&mut self) {
        for zone in self.campaign.chart.all_zones() {
            let is_news = self.known().report(zone).is_none();
            self.state.report_on(zone);
            let is_army = self
                .state
                .at(GOVERNMENT, zone)
                .any(|it| it.duty == Duty::Field && it.strength() > 1);
            if let Some(report) = self.known().report(zone).filter(|_| is_news && is_army) {
                self.referee.tell(Event::Discovered(report.banner()));
            }
        }
    }
}
