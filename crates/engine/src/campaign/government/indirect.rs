//! C15: marching past the Rebel, for what he has left behind.

use super::council::{Council, first_of};
use super::garrisons::can_spare_foot;
use super::{Aim, Order, Prize};
use crate::campaign::{Duty, Force, GOVERNMENT, Land, REBEL, Town, Works, ZoneId};
use crate::umpire::{Ruling, Umpire};

impl Council<'_> {
    /// Each army takes a prize of the best class that is left. Its other forces make for wherever
    /// its strongest will halt.
    pub fn act_indirectly(&self, dice: &mut impl Umpire) -> Ruling<Vec<Order>> {
        let zones = self.campaign.chart.all_zones();
        let mut prizes: Vec<(ZoneId, Prize)> =
            zones.filter_map(|zone| Some((zone, self.prize(zone)?))).collect();
        let mut orders = Vec::new();
        for army in self.armies() {
            let van = army[0];
            let order = match self.best_prize(van, &prizes, dice)? {
                Some((zone, prize, path)) => {
                    prizes.retain(|it| it.0 != zone);
                    self.order(van, path, Aim::Seize(zone, prize))
                }
                None => self.order(van, Vec::new(), Aim::Join(van.zone)),
            };
            let mut way = order.path.iter().rev().copied();
            let halt = way.find(|&zone| self.is_clear_for(van, zone)).unwrap_or(van.zone);
            orders.push(order);
            orders.extend(army[1..].iter().map(|force| self.send(force, halt, Aim::Join(halt))));
        }
        Ok(orders)
    }

    /// The dice choose among those of a class that are in reach. The way to one that a Rebel army
    /// stands on stops one zone short, unless this force is a match for him.
    ///
    /// By our house rule such a prize comes after all others, and of those out of reach the nearest
    /// is first, so that an army does not turn about at every update.
    fn best_prize(
        &self,
        van: &Force,
        prizes: &[(ZoneId, Prize)],
        dice: &mut impl Umpire,
    ) -> Ruling<Option<(ZoneId, Prize, Vec<ZoneId>)>> {
        let ways = self.ways(van, |_| true);
        let of_use = prizes.iter().filter(|it| it.1 != Prize::Ungarrisoned || can_spare_foot(van));
        let mut open: Vec<_> =
            of_use.filter_map(|&(zone, prize)| Some((zone, prize, ways.path(zone)?))).collect();
        let rank = |&(zone, prize, ref path): &(ZoneId, Prize, Vec<ZoneId>)| {
            let is_far =
                self.order(van, path.clone(), Aim::Seize(zone, prize)).end(van.zone) != zone;
            match self.campaign.as_printed {
                true => (false, prize, usize::from(is_far)),
                false => {
                    (!self.is_clear_for(van, zone), prize, if is_far { path.len() } else { 0 })
                }
            }
        };
        let best = first_of(&open, rank, dice)?;
        Ok(best.map(|index| {
            let (zone, prize, mut path) = open.swap_remove(index);
            if self.state.strength_at(REBEL, zone) > van.strength() {
                path.pop();
            }
            (zone, prize, path)
        }))
    }

    /// A Rebel garrison holds its walls, whoever stands outside them.
    fn prize(&self, id: ZoneId) -> Option<Prize> {
        let zone = &self.campaign.chart[id];
        if !self.known.holds(id) && self.known.garrisons[id.index()] == 0 {
            let is_empty = self.state.garrisons[GOVERNMENT][id.index()] == 0
                && self.state.at(GOVERNMENT, id).all(|it| it.duty != Duty::Guard);
            return (zone.land == Land::Heartland && zone.has_walls() && is_empty)
                .then_some(Prize::Ungarrisoned);
        }
        match (zone.land, zone.town) {
            (Land::Heartland, _) if zone.has_walls() => Some(Prize::HeartlandWalls),
            (Land::Heartland, Town::City) => Some(Prize::HeartlandCity),
            (Land::Heartland, Town::Town) => Some(Prize::HeartlandTown),
            (Land::Heartland, Town::None) => Some(Prize::HeartlandZone),
            _ if self.campaign.seat == Some(id) => Some(Prize::Seat),
            (Land::Lowlands, _) => Some(Prize::Lowlands),
            (Land::Highlands, _) if zone.works != Works::None => Some(Prize::Strongpoint),
            _ => None,
        }
    }
}
