//! C14: gathering into armies that each match the Rebel's largest.

use super::council::{Army, Council, strength};
use super::{Aim, Order};
use crate::campaign::Force;

impl<'a> Council<'a> {
    pub fn consolidate(&self) -> Vec<Order> {
        let gather = |army: Army<'a>| {
            let hub = army[0].zone;
            army.into_iter().map(move |force| self.send(force, hub, Aim::Gather(hub)))
        };
        self.armies().into_iter().flat_map(gather).collect()
    }

    /// As many armies as can be made without breaking up a force, and at least one. They gather on
    /// the strongest forces at home, from as near as will do.
    pub fn armies(&self) -> Vec<Army<'a>> {
        let need = self.largest_rebel_army().max(1);
        let at_home = self.free.iter().filter(|it| self.campaign.chart[it.zone].land.is_at_home());
        let most = at_home.count().min((strength(&self.free) / need) as usize);
        let all_match = |armies: &Vec<Army>| armies.iter().all(|army| strength(army) >= need);
        let by_nearness = |army: &Army, force: &Force| {
            (u32::from(strength(army) >= need), self.distance(force.zone, army[0].zone))
        };
        let by_weakness = |army: &Army, force: &Force| {
            (strength(army).min(need), self.distance(force.zone, army[0].zone))
        };
        let divisions = (2..=most)
            .rev()
            .flat_map(|count| [self.divide(count, by_nearness), self.divide(count, by_weakness)]);
        divisions.into_iter().find(all_match).unwrap_or_else(|| self.divide(1, by_nearness))
    }

    /// Each force after the strongest few joins the army that ranks lowest for it.
    fn divide(&self, count: usize, rank: impl Fn(&Army, &Force) -> (u32, u16)) -> Vec<Army<'a>> {
        let mut armies: Vec<Army> =
            self.free.iter().take(count).map(|&force| vec![force]).collect();
        for &force in self.free.iter().skip(count) {
            if let Some(army) = armies.iter_mut().min_by_key(|army| rank(army, force)) {
                army.push(force);
            }
        }
        armies
    }
}
