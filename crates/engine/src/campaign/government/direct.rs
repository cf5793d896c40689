//! C16: gathering an army, and attacking.

use super::council::{Council, in_order, strength};
use super::{Aim, Order, Quarry};
use crate::campaign::chart::Ways;
use crate::campaign::{Force, Land};
use crate::umpire::{Ruling, Umpire};
use std::cmp::Reverse;

impl Council<'_> {
    /// Each target in turn is attacked by the nearest forces that can reach it, if they match it.
    /// They stop coming at odds of two to one, and those left over gather toward the best target.
    pub fn act_directly(&self, dice: &mut impl Umpire) -> Ruling<Vec<Order>> {
        let targets = self
            .rebels
            .iter()
            .flat_map(|it| self.quarries(it).map(move |quarry| (it, quarry)))
            .collect();
        let targets = in_order(
            targets,
            |(rebel, quarry): &(&Force, Quarry)| (*quarry, Reverse(rebel.strength())),
            dice,
        )?;
        let mut idle: Vec<_> =
            self.free.iter().map(|&force| (force, self.ways(force, |_| true))).collect();
        let mut orders: Vec<Order> = Vec::new();
        for &(rebel, quarry) in &targets {
            let zone = rebel.zone;
            if orders.iter().any(|it| it.path.contains(&zone)) {
                continue;
            }
            let attacks = idle.iter().filter_map(|(force, ways)| {
                Some((*force, self.order(force, ways.path(zone)?, Aim::Attack(zone, quarry))))
            });
            let mut attacks: Vec<_> =
                attacks.filter(|(force, order)| order.end(force.zone) == zone).collect();
            if attacks.iter().map(|it| it.0.strength()).sum::<u32>() < need(rebel, quarry) {
                continue;
            }
            attacks.sort_by_key(|(_, order)| order.path.len());
            let mut sent = 0;
            for (force, order) in attacks {
                if sent < 2 * rebel.strength() {
                    sent += force.strength();
                    idle.retain(|it| it.0.number != force.number);
                    orders.push(order);
                }
            }
        }
        orders.extend(self.close_in(idle, &targets));
        Ok(orders)
    }

    /// Each makes for the best target that it has a way to. One that is too weak for it joins the
    /// strongest instead, so as not to be beaten alone.
    fn close_in(&self, idle: Vec<(&Force, Ways)>, targets: &[(&Force, Quarry)]) -> Vec<Order> {
        let (mut orders, mut muster) = (Vec::new(), None);
        for (force, ways) in idle {
            let best = targets
                .iter()
                .find_map(|&(rebel, quarry)| Some((rebel, quarry, ways.path(rebel.zone)?)));
            let Some((rebel, quarry, mut path)) = best else { continue };
            let is_weak = force.strength() < need(rebel, quarry);
            if let Some(zone) = muster.filter(|&zone| is_weak && ways.distance(zone).is_some()) {
                orders.push(self.send(force, zone, Aim::Join(zone)));
                continue;
            }
            path.pop();
            let order = self.order(force, path, Aim::Approach(rebel.zone, quarry));
            muster = muster.or(Some(order.end(force.zone)));
            orders.push(order);
        }
        orders
    }

    /// The classes that a Rebel force falls in. The claimant's counts only if it can be outnumbered.
    fn quarries(&self, rebel: &Force) -> impl Iterator<Item = Quarry> {
        let is_allied = rebel.troops.is_all_allies();
        let by_land = match self.campaign.chart[rebel.zone].land {
            Land::Heartland if is_allied => Some(Quarry::AlliesInHeartland),
            Land::Heartland => Some(Quarry::RebelsInHeartland),
            Land::Friendly => Some(Quarry::Abroad),
            Land::Lowlands => Some(Quarry::Lowlands),
            Land::Highlands if !is_allied => Some(Quarry::Highlands),
            _ => None,
        };
        let is_prime =
            self.known.has_claimant(rebel) && strength(&self.free) >= need(rebel, Quarry::Claimant);
        is_prime.then_some(Quarry::Claimant).into_iter().chain(by_land)
    }
}

fn need(rebel: &Force, quarry: Quarry) -> u32 {
    rebel.strength() + u32::from(quarry == Quarry::Claimant)
}
