//! C13: blocking the roads to the capital.

use super::council::{Council, in_order, strength};
use super::{Aim, Order};
use crate::campaign::{Force, REBEL, ZoneId};
use crate::umpire::{Ruling, Umpire};

/// How many different roads are blocked against one Rebel force.
const ROUTES_EACH: usize = 3;

/// A place to dig in, on a route of some length, against a Rebel force of some strength.
struct Post {
    zone: ZoneId,
    route: usize,
    against: u32,
}

impl Council<'_> {
    /// The nearest forces go to each post in turn, until it matches the Rebel. Any left over go to the first.
    pub fn contain(&self, dice: &mut impl Umpire) -> Ruling<Vec<Order>> {
        let keep_off = self.campaign.tables.keep_off;
        let (close, mut others): (Vec<&Force>, Vec<_>) =
            self.free.iter().partition(|it| self.nearness(it.zone) <= keep_off);
        let stay = |force: &&Force| self.order(force, Vec::new(), Aim::Block(force.zone));
        let mut orders: Vec<Order> = close.iter().map(stay).collect();
        let send = |force: &Force, zone| {
            let path = self.ways(force, |it| self.nearness(it) >= keep_off).path(zone)?;
            Some(self.order(force, path, Aim::Block(zone)))
        };
        let posts = in_order(self.posts(), |post| post.route, dice)?;
        let needs = posts.iter().map(|post| (post.zone, post.against));
        for (zone, against) in needs.chain(posts.iter().map(|post| (post.zone, u32::MAX))) {
            let mut there =
                strength(&close.iter().copied().filter(|it| it.zone == zone).collect::<Vec<_>>());
            others.sort_by_key(|force| self.distance(force.zone, zone));
            others.retain(|force| {
                let order = if there < against { send(force, zone) } else { None };
                there += order.as_ref().map_or(0, |_| force.strength());
                order.map(|order| orders.push(order)).is_none()
            });
        }
        orders.extend(others.iter().map(stay));
        Ok(orders)
    }

    /// The zones between here and the nearest Rebel force, as he would march them.
    fn nearness(&self, zone: ZoneId) -> u16 {
        let distances =
            self.rebels.iter().map(|it| self.campaign.chart.distance(REBEL, it.zone, zone));
        distances.min().unwrap_or(u16::MAX)
    }

    /// On each route, the first zone that is far enough off. The next route is the shortest round it.
    fn posts(&self) -> Vec<Post> {
        let (mut posts, keep_off): (Vec<Post>, _) = (Vec::new(), self.campaign.tables.keep_off);
        for rebel in &self.rebels {
            let mut blocked = Vec::new();
            for _ in 0..ROUTES_EACH {
                let ways = self
                    .campaign
                    .chart
                    .ways_by(REBEL, rebel.zone, |_, _, to| !blocked.contains(&to));
                let route = self
                    .campaign
                    .capital
                    .and_then(|capital| ways.path(capital))
                    .unwrap_or_default();
                let is_fit = |&&zone: &&ZoneId| {
                    self.nearness(zone) >= keep_off && !self.known.is_under_truce(zone)
                };
                let Some(&zone) = route.iter().find(is_fit) else { break };
                blocked.push(zone);
                if posts.iter().all(|post| post.zone != zone) {
                    posts.push(Post { zone, route: route.len(), against: rebel.strength() });
                }
            }
        }
        posts
    }
}
