//! What the Rebel knows, and so where he may go and what he may expect there.

use super::{
    AreaId, Campaign, Check, Factor, Force, GOVERNMENT, Hardship, Land, Modifier, Open, REBEL,
    Report, Road, State, Troops, ZoneId,
};
use crate::dice::Table;
use crate::forces::{PerSide, Side};
use serde::{Deserialize, Serialize};

/// It has no way to the Government's forces or its policy. The bot and the pages both work from it.
#[derive(Clone, Copy, Debug)]
pub struct Known<'a> {
    pub campaign: &'a Campaign,
    pub open: &'a Open,
    pub forces: &'a [Force],
    /// By zone.
    pub garrisons: &'a [u32],
}

/// A march that a force could make.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub to: ZoneId,
    pub path: Vec<ZoneId>,
    pub forced: bool,
}

/// H12: how two forces stand for a battle that is settled at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    pub strengths: PerSide<u32>,
    pub sides: PerSide<Vec<Modifier>>,
}

/// All that tells in such a battle.
#[derive(Clone, Copy)]
pub(super) struct Host {
    pub strength: u32,
    pub leader: u8,
    pub dug_in: bool,
}

impl State {
    pub fn known<'a>(&'a self, campaign: &'a Campaign) -> Known<'a> {
        Known {
            campaign,
            open: &self.open,
            forces: &self.forces[REBEL],
            garrisons: &self.garrisons[REBEL],
        }
    }
}

impl<'a> Known<'a> {
    pub fn force(self, number: u16) -> Option<&'a Force> {
        self.forces.iter().find(|it| it.number == number)
    }

    /// The Rebel's forces in a zone, taken as one.
    pub fn stack(self, zone: ZoneId) -> Option<Force> {
        Force::stack(self.forces, zone)
    }

    pub fn report(self, zone: ZoneId) -> Option<&'a Report> {
        self.open.reports.iter().find(|it| it.zone == zone)
    }

    pub fn their_garrison(self, zone: ZoneId) -> u32 {
        self.open.their_garrisons[zone.index()]
    }

    pub fn holds(self, zone: ZoneId) -> bool {
        self.open.held[zone.index()]
    }

    pub fn held(self) -> impl Iterator<Item = ZoneId> {
        self.campaign.chart.all_zones().filter(move |&zone| self.holds(zone))
    }

    pub fn is_winter(self) -> bool {
        self.campaign.turn(self.open.turn).map_or(self.open.board.winter, |turn| turn.winter)
    }

    pub fn has_claimant(self, force: &Force) -> bool {
        self.campaign.claimant().is_some_and(|it| force.leaders.contains(&it))
    }

    /// C11: whether Negotiation forbids all action in a zone.
    pub fn is_under_truce(self, zone: ZoneId) -> bool {
        self.open.truce.is_some() && self.campaign.chart[zone].land == Land::Heartland
    }

    /// C11: whether it forbids a force of either side to act.
    pub fn is_bound(self, force: &Force) -> bool {
        self.is_under_truce(force.zone) || (self.open.truce.is_some() && force.troops.allies > 0)
    }

    pub fn is_contested(self, zone: ZoneId) -> bool {
        self.open.clashes.iter().any(|it| it.zone == zone)
    }

    /// Whether one of the Rebel's forces may still be given an order.
    pub fn is_free(self, force: &Force) -> bool {
        !force.done.halted && !self.is_bound(force) && !self.is_contested(force.zone)
    }

    pub fn is_foul(self, side: Side, zone: ZoneId) -> bool {
        self.open.foul[side].contains(&self.campaign.chart[zone].area)
    }

    /// Whether neither the truce nor a storm at sea has closed a road.
    pub(super) fn is_passable(self, side: Side, road: &Road, to: ZoneId) -> bool {
        !self.is_under_truce(to) && !road.sea.is_some_and(|sea| self.open.foul[side].contains(&sea))
    }

    /// H5: whether a force is strong enough to destroy another and march on.
    pub fn overruns(self, strength: u32, defender: u32, dug_in: bool) -> bool {
        !dug_in && strength >= defender * u32::from(self.campaign.house.overrun)
    }

    /// H1 and C19: every march that a force may make. One is forced only if it has to be.
    pub fn routes(self, force: &Force) -> Vec<Route> {
        if !self.is_free(force) {
            return Vec::new();
        }
        let (campaign, march) = (self.campaign, self.campaign.sides[REBEL].march);
        let is_clear = |zone| {
            let is_brushed_aside =
                |it: &Report| self.overruns(force.strength(), it.troops.strength(), it.dug_in);
            !self.is_contested(zone) && self.report(zone).is_none_or(is_brushed_aside)
        };
        let is_open = |from, road: &Road, to| is_clear(from) && self.is_passable(REBEL, road, to);
        let is_fair = |zone| !self.is_foul(REBEL, zone);
        let easy = campaign.chart.ways_by(REBEL, force.zone, |from, road, to| {
            is_open(from, road, to) && is_fair(from) && is_fair(to)
        });
        let hard = campaign.chart.ways_by(REBEL, force.zone, is_open);
        let route = |to| {
            let tries = [
                (&easy, march, false),
                (&hard, march.saturating_add(campaign.house.forced_march), true),
            ];
            tries.into_iter().find_map(|(ways, most, forced)| {
                ways.distance(to)
                    .filter(|&it| it > 0 && it <= most.saturating_sub(force.done.marched))?;
                Some(Route { to, path: ways.path(to)?, forced })
            })
        };
        campaign.chart.all_zones().filter_map(route).collect()
    }

    /// C19: what a march costs in winter, or if it is forced.
    pub(super) fn hardship(self, side: Side, force: &Force, path: &[ZoneId]) -> Hardship {
        let is_foul = path.iter().chain([&force.zone]).any(|&zone| self.is_foul(side, zone));
        match (is_foul, self.is_winter()) {
            (false, false) => Hardship::Summer,
            (true, true) => Hardship::FoulWinter,
            _ => Hardship::Winter,
        }
    }

    /// H1: what a march would cost a force on each face of a d6.
    pub fn stragglers(self, force: &Force, route: &Route) -> Table<u32> {
        let tenths = self.campaign.house.stragglers(self.hardship(REBEL, force, &route.path));
        tenths.map(|it| if route.forced && !force.done.forced { force.share(it) } else { 0 })
    }

    /// H2: the test that a force must pass before it moves, unless it has the claimant or has passed.
    pub fn activation(self, force: &Force) -> Option<Check> {
        let is_needed = !self.has_claimant(force) && !force.done.activated;
        is_needed.then(|| self.led_by(force, self.campaign.house.activates_from))
    }

    /// H2: the test that it must pass to march against the enemy by itself.
    pub fn independence(self, force: &Force, to: ZoneId) -> Option<Check> {
        let is_alone = !self.has_claimant(force) && !self.is_contested(to);
        let is_needed = is_alone && (self.report(to).is_some() || self.their_garrison(to) > 0);
        is_needed.then(|| self.led_by(force, self.campaign.house.independent_from))
    }

    /// H3: the check to fall on a march that comes next door.
    pub fn interception(self, force: &Force) -> Check {
        self.led_by(force, self.campaign.house.intercepts_from)
    }

    /// H4: the check to slip away from an attack.
    pub fn evasion(self, force: &Force) -> Check {
        let mut check = self.led_by(force, self.campaign.house.evades_from);
        check.modifiers.extend((force.troops.horse > 0).then(|| Factor::Horse.worth(1)));
        check
    }

    fn led_by(self, force: &Force, need: i16) -> Check {
        Check::d6(need, [Factor::Leader.times(self.campaign.best_of(&force.leaders), 1)])
    }

    /// How a force would stand if it attacked what is reported in a zone.
    pub fn odds_at(self, force: &Force, zone: ZoneId) -> Option<Odds> {
        let report = self.report(zone)?;
        let joining = self.forces.iter().filter(|it| it.zone == zone && it.number != force.number);
        let ours = joining.chain([force]);
        let strength = ours.clone().map(Force::strength).sum();
        let leader = self.campaign.best_of(ours.flat_map(|it| &it.leaders));
        let theirs = self.host(report.troops, &report.leaders, report.dug_in);
        Some(self.odds(PerSide { player: Host { strength, leader, dug_in: false }, enemy: theirs }))
    }

    pub(super) fn host(self, troops: Troops, leaders: &[super::LeaderId], dug_in: bool) -> Host {
        Host { strength: troops.strength(), leader: self.campaign.best_of(leaders), dug_in }
    }

    /// H12: the larger side adds one for each whole quarter by which it is larger.
    pub(super) fn odds(self, hosts: PerSide<Host>) -> Odds {
        const MOST_FOR_NUMBERS: u32 = 6;
        let modifiers = |side: Side| {
            let (ours, theirs) = (hosts[side], hosts[side.other()]);
            let quarters = (4 * ours.strength / theirs.strength.max(1)).saturating_sub(4);
            Modifier::list([
                Factor::Numbers.times(quarters.min(MOST_FOR_NUMBERS), 1),
                Factor::Leader.times(ours.leader, 1),
                Factor::DugIn.times(ours.dug_in, self.campaign.house.dug_in),
                Factor::Dash.worth(self.campaign.sides[side].dash),
            ])
        };
        Odds {
            strengths: PerSide::new(|side| hosts[side].strength),
            sides: PerSide::new(modifiers),
        }
    }

    /// H11: the seas that a fleet in this port could cross.
    pub(super) fn seas_open_to(self, zone: ZoneId) -> Vec<AreaId> {
        let chart = &self.campaign.chart;
        let has_fleet = self.open.fleets.iter().any(|it| it.port == zone);
        let own = chart[zone].port.filter(|_| has_fleet).map(|port| port.sea);
        let beyond = own.iter().flat_map(|&sea| &chart[sea].sea).flat_map(|sea| &sea.adjoins);
        own.into_iter().chain(beyond.copied()).collect()
    }
}

impl Odds {
    /// The Rebel's chance: the throws that he wins, out of those that are not level.
    pub fn chances(&self) -> (u32, u32) {
        let lead = Modifier::total(&self.sides[REBEL])
            .saturating_sub(Modifier::total(&self.sides[GOVERNMENT]));
        let margins =
            (1..=6).flat_map(|ours| (1..=6).map(move |theirs| lead.saturating_add(ours - theirs)));
        let count = |fits: fn(&i32) -> bool| margins.clone().filter(fits).count() as u32;
        (count(|&it| it > 0), count(|&it| it != 0))
    }
}
