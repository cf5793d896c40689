//! Everything about a campaign that changes, as plain data.

use super::force::Done;
use super::{
    AreaId, Banner, Board, Cabinet, Campaign, Duty, Ending, Fight, Force, GOVERNMENT, LeaderId,
};
use super::{MOST_STRENGTH, MOST_ZONES, Order, REBEL, Tables, Troops, ZoneId};
use crate::forces::{PerSide, Side};
use crate::keyword::Keyword;
use serde::{Deserialize, Serialize};

/// The truth, secrets included. Front ends get a [`super::View`] instead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub phase: Phase,
    pub open: Open,
    pub forces: PerSide<Vec<Force>>,
    /// By zone.
    pub garrisons: PerSide<Vec<u32>>,
    pub cabinet: Cabinet,
    /// The Government's marches that are still to be made, the next last.
    pub(super) orders: Vec<Order>,
    /// Which of its arrivals each side is still waiting for.
    pub(super) awaited: PerSide<Vec<u16>>,
    pub fight: Option<Fight>,
}

/// What the Rebel knows, apart from his own troops.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Open {
    /// 0 until the first.
    pub turn: u16,
    /// C1: who has priority.
    pub first: Option<Side>,
    /// C18: where each side cannot move this turn.
    pub foul: PerSide<Vec<AreaId>>,
    /// C8: the misses in a row, and whether forces have met since the last news.
    pub misses: u16,
    pub met: bool,
    /// C11: while there are negotiations, how many turns have ended since they opened.
    pub truce: Option<u16>,
    /// By zone: whether the Rebel holds it.
    pub held: Vec<bool>,
    /// By zone: who is still to be raised there.
    pub recruits: Vec<Troops>,
    pub reports: Vec<Report>,
    /// By zone: the Government's garrison, as last reported.
    pub their_garrisons: Vec<u32>,
    /// The Government's marches in the latest despatch, each from its start.
    pub trails: Vec<Vec<ZoneId>>,
    pub clashes: Vec<Clash>,
    /// Those of both sides who are in play, and those who have fallen.
    pub leaders: Vec<LeaderId>,
    pub fallen: Vec<LeaderId>,
    pub score: Score,
    pub intervention: u16,
    pub fleets: Vec<Fleet>,
    pub board: Board,
}

/// The Government's field forces in one zone, as they were last heard of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub zone: ZoneId,
    pub troops: Troops,
    pub leaders: Vec<LeaderId>,
    pub dug_in: bool,
    pub turn: u16,
}

/// A battle that is due.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clash {
    pub zone: ZoneId,
    pub attacker: Side,
    /// Where the attacker came from.
    pub from: ZoneId,
    /// The defender has had his chance to get away.
    pub cornered: bool,
}

/// The Rebel's major battles, and the sea actions that he has lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub won: u16,
    pub lost: u16,
    pub sea_defeats: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fleet {
    pub home: ZoneId,
    pub port: ZoneId,
    /// The strength that it carries.
    pub room: u32,
}

/// The step that comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Briefing,
    Priority,
    HalfBegins(Side),
    Orders,
    /// The Government carries out its orders, one in each step.
    Marching,
    Despatch,
    Battles(Side),
    Reinforcement(Side),
    TurnEnds,
    Over(Ending),
}

impl Open {
    /// C8: whether the next test for news passes by itself.
    pub fn is_news_due(&self, tables: &Tables) -> bool {
        tables.overdue_after.is_some_and(|misses| self.met || self.misses >= misses)
    }
}

impl Report {
    pub fn banner(&self) -> Banner {
        let (leader, strength) = (self.leaders.first().copied(), self.troops.strength());
        Banner { side: GOVERNMENT, leader, zone: self.zone, strength }
    }
}

impl State {
    pub(crate) fn new(campaign: &Campaign) -> State {
        let zones = &campaign.chart.zones;
        let garrisons: Vec<u32> = zones.iter().map(|it| it.garrison).collect();
        let mut state = State {
            phase: Phase::Briefing,
            open: Open {
                held: vec![false; zones.len()],
                recruits: zones.iter().map(|it| it.recruits).collect(),
                their_garrisons: garrisons.clone(),
                ..Open::default()
            },
            forces: PerSide::default(),
            garrisons: PerSide { player: vec![0; zones.len()], enemy: garrisons },
            cabinet: Cabinet::default(),
            orders: Vec::new(),
            awaited: PerSide::default(),
            fight: None,
        };
        state.open.board = Board::new(campaign);
        for &side in Side::ALL {
            for (index, arrival) in (0..).zip(&campaign.sides[side].arrivals) {
                if arrival.turn > 0 {
                    state.awaited[side].push(index);
                    continue;
                }
                state.arrive(side, arrival);
                state.open.held[arrival.zone.index()] |=
                    side == REBEL && campaign.chart[arrival.zone].land != super::Land::Ally;
            }
        }
        campaign.chart.all_zones().for_each(|zone| state.report_on(zone));
        state
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Over(ending) => Some(ending),
            _ => None,
        }
    }

    pub fn at(&self, side: Side, zone: ZoneId) -> impl Iterator<Item = &Force> + Clone {
        self.forces[side].iter().filter(move |it| it.zone == zone)
    }

    pub fn strength_at(&self, side: Side, zone: ZoneId) -> u32 {
        self.at(side, zone).map(Force::strength).sum()
    }

    /// All that a side has on the map, in the field, scouting and in garrison.
    pub fn strength(&self, side: Side) -> u32 {
        let in_the_field = self.forces[side].iter().map(|it| it.strength() + it.scouts);
        in_the_field.chain(self.garrisons[side].iter().copied()).sum()
    }

    /// A side's forces in a zone, taken as one.
    pub(super) fn stack(&self, side: Side, zone: ZoneId) -> Option<Force> {
        Force::stack(&self.forces[side], zone)
    }

    pub(super) fn find(&self, side: Side, number: u16) -> Option<usize> {
        self.forces[side].iter().position(|it| it.number == number)
    }

    /// Puts a new force on the map, with the lowest number that is free.
    pub(super) fn field(&mut self, side: Side, zone: ZoneId, troops: Troops) -> &mut Force {
        let number = (1..u16::MAX).find(|&it| self.find(side, it).is_none()).unwrap_or(0);
        let (leaders, duty, done) = (Vec::new(), Duty::Field, Done::default());
        let (last, forces) = (self.forces[side].len(), &mut self.forces[side]);
        forces.push(Force { number, zone, troops, scouts: 0, leaders, dug_in: false, duty, done });
        &mut forces[last]
    }

    pub(super) fn arrive(&mut self, side: Side, arrival: &super::Arrival) {
        self.open.leaders.extend(&arrival.leaders);
        let force = self.field(side, arrival.zone, arrival.troops);
        force.enlist(arrival.leaders.iter().copied());
        (force.duty, force.dug_in) =
            (if arrival.guard { Duty::Guard } else { Duty::Field }, arrival.guard);
    }

    /// Makes one of a side's forces that share a zone and a duty.
    pub(super) fn unite(&mut self, side: Side) {
        for force in std::mem::take(&mut self.forces[side]) {
            let mut united = self.forces[side].iter_mut();
            match united.find(|it| (it.zone, it.duty) == (force.zone, force.duty)) {
                Some(first) => first.absorb(force),
                None => self.forces[side].push(force),
            }
        }
    }

    /// Lets the Rebel know the truth about a zone.
    pub(super) fn report_on(&mut self, zone: ZoneId) {
        let turn = self.open.turn.max(1);
        let report =
            self.stack(GOVERNMENT, zone).map(|Force { troops, leaders, dug_in, .. }| Report {
                zone,
                troops,
                leaders,
                dug_in,
                turn,
            });
        let reports = &mut self.open.reports;
        reports.retain(|it| it.zone != zone);
        reports.extend(report);
        self.open.their_garrisons[zone.index()] = self.garrisons[GOVERNMENT][zone.index()];
    }

    pub(crate) fn audit(&self, campaign: &Campaign) -> Result<(), String> {
        let (open, garrisons) = (
            &self.open,
            [&self.garrisons.player, &self.garrisons.enemy, &self.open.their_garrisons],
        );
        let by_zone =
            [open.held.len(), open.recruits.len()].into_iter().chain(garrisons.map(Vec::len));
        if by_zone.into_iter().any(|length| length != campaign.chart.zones.len()) {
            return Err("its zones do not match its map".into());
        }
        let forces = self.forces.player.iter().chain(&self.forces.enemy);
        let troops =
            forces.clone().map(|it| it.troops).chain(open.reports.iter().map(|it| it.troops));
        let strengths = troops
            .chain(open.recruits.iter().copied())
            .map(Troops::strength)
            .chain(forces.clone().map(|it| it.scouts))
            .chain(garrisons.into_iter().flatten().copied());
        if strengths.map(u64::from).sum::<u64>() > 100 * u64::from(MOST_STRENGTH) {
            return Err("it has more troops than any war".into());
        }
        if forces.clone().count() > 4 * MOST_ZONES || forces.clone().any(|it| it.strength() == 0) {
            return Err("its forces are not as Foeman left them".into());
        }
        let is_marching =
            matches!(self.phase, Phase::Marching | Phase::Battles(_) | Phase::Reinforcement(_));
        if campaign.is_companion() && (is_marching || self.fight.is_some()) {
            return Err("it has marches, but no map".into());
        }
        self.fight.as_ref().map_or(Ok(()), Fight::audit)
    }
}
