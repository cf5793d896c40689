//! C15: marching past the Rebel, for what he has left behind.

use super::council::{Council, first_of};
use super::{Aim, Order, Prize};
use crate::campaign::{GOVERNMENT, Land, Town, Works, ZoneId};
use crate::umpire::{Ruling, Umpire};

impl Council<'_> {
    /// Each army takes the best prize that is left, the nearest within a class. Its other forces
    /// make for wherever its strongest will halt.
    pub fn act_indirectly(&self, dice: &mut impl Umpire) -> Ruling<Vec<Order>> {
        let zones = self.campaign.chart.all_zones();
        let mut prizes: Vec<(ZoneId, Prize)> =
            zones.filter_map(|zone| Some((zone, self.prize(zone)?))).collect();
        let mut orders = Vec::new();
        for army in self.armies() {
            let van = army[0];
            let ways = self.ways(van, |zone| self.is_clear_for(van, zone));
            let open: Vec<_> = prizes
                .iter()
                .filter_map(|&(zone, prize)| Some((zone, prize, ways.path(zone)?)))
                .collect();
            let order = match first_of(&open, |(_, prize, path)| (*prize, path.len()), dice)?
                .map(|it| &open[it])
            {
                Some(&(zone, prize, ref path)) => {
                    prizes.retain(|it| it.0 != zone);
                    self.order(van, path.clone(), Aim::Seize(zone, prize))
                }
                None => self.order(van, Vec::new(), Aim::Join(van.zone)),
            };
            let halt = order.end(van.zone);
            orders.push(order);
            orders.extend(army[1..].iter().map(|force| self.send(force, halt, Aim::Join(halt))));
        }
        Ok(orders)
    }

    /// A Rebel garrison holds its walls, whoever stands outside them.
    fn prize(&self, id: ZoneId) -> Option<Prize> {
        let zone = &self.campaign.chart[id];
        if !self.known.holds(id) && self.known.garrisons[id.index()] == 0 {
            let is_empty = self.state.garrisons[GOVERNMENT][id.index()] == 0
                && self.state.at(GOVERNMENT, id).all(|it| it.duty != crate::campaign::Duty::Guard);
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
