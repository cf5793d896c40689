//! What every policy needs: the forces that can be ordered, the Rebel's, and the ways between them.

use super::{Aim, Order, Prize};
use crate::campaign::chart::Ways;
use crate::campaign::{Campaign, Duty, Force, GOVERNMENT, Known, Land, REBEL, Road, State, ZoneId};
use crate::umpire::{Ruling, Umpire};
use std::cmp::Reverse;

pub(super) struct Council<'a> {
    pub campaign: &'a Campaign,
    pub state: &'a State,
    pub known: Known<'a>,
    /// The forces that may be given orders: those at home, and then the others, the strongest first.
    pub free: Vec<&'a Force>,
    /// The Rebel's forces, taken as one in each zone, the strongest first.
    pub rebels: Vec<Force>,
}

/// One or more forces that are to act together. The first is the one that the others gather on.
pub(super) type Army<'a> = Vec<&'a Force>;

pub(super) fn strength(army: &[&Force]) -> u32 {
    army.iter().map(|it| it.strength()).sum()
}

/// C4: sorts things, with the dice to settle ties.
pub(super) fn in_order<T, K: Ord>(
    mut things: Vec<T>,
    key: impl Fn(&T) -> K,
    dice: &mut impl Umpire,
) -> Ruling<Vec<T>> {
    let mut sorted = Vec::new();
    while let Some(index) = first_of(&things, &key, dice)? {
        sorted.push(things.remove(index));
    }
    Ok(sorted)
}

/// C4: which thing has the lowest key, with the dice to settle a tie.
pub(super) fn first_of<T, K: Ord>(
    things: &[T],
    key: impl Fn(&T) -> K,
    dice: &mut impl Umpire,
) -> Ruling<Option<usize>> {
    let keys: Vec<K> = things.iter().map(key).collect();
    let least = keys.iter().min();
    dice.pick(&(0..keys.len()).filter(|&it| Some(&keys[it]) == least).collect::<Vec<_>>())
}

impl<'a> Council<'a> {
    pub fn new(campaign: &'a Campaign, state: &'a State) -> Council<'a> {
        let known = state.known(campaign);
        let is_free = |it: &&Force| it.duty == Duty::Field && !known.is_bound(it);
        let mut free: Vec<&Force> = state.forces[GOVERNMENT].iter().filter(is_free).collect();
        free.sort_by_key(|it| (!campaign.chart[it.zone].land.is_at_home(), Reverse(it.strength())));
        let mut rebels: Vec<Force> =
            campaign.chart.all_zones().filter_map(|zone| state.stack(REBEL, zone)).collect();
        rebels.retain(|it| campaign.chart[it.zone].land != Land::Ally);
        rebels.sort_by_key(|it| Reverse(it.strength()));
        Council { campaign, state, known, free, rebels }
    }

    pub fn distance(&self, from: ZoneId, to: ZoneId) -> u16 {
        self.campaign.chart.distance(GOVERNMENT, from, to)
    }

    pub fn largest_rebel_army(&self) -> u32 {
        self.rebels.first().map_or(0, Force::strength)
    }

    /// Whether a zone has no Rebel force, or none that this one would have to stop for.
    pub fn is_clear_for(&self, force: &Force, zone: ZoneId) -> bool {
        let is_bold = self.state.cabinet.in_force.is_bold();
        let gives_way =
            |it: &Force| is_bold && self.known.overruns(force.strength(), it.strength(), it.dug_in);
        self.rebels.iter().find(|it| it.zone == zone).is_none_or(gives_way)
    }

    /// The ways that a force can take through zones that are allowed it. They may end at a Rebel
    /// force, but do not pass one.
    pub fn ways(&self, force: &Force, is_allowed: impl Fn(ZoneId) -> bool) -> Ways {
        self.campaign.chart.ways_by(GOVERNMENT, force.zone, |from, road: &Road, to| {
            self.is_clear_for(force, from)
                && self.known.is_passable(GOVERNMENT, road, to)
                && is_allowed(to)
        })
    }

    /// C7, C18 and C19: as much of a path as a force's moves and the weather allow. It forces the march
    /// if that gets it to the end, and the end is worth the stragglers.
    pub fn order(&self, force: &Force, mut path: Vec<ZoneId>, aim: Aim) -> Order {
        let allowance = usize::from(self.state.cabinet.moves)
            * usize::from(self.campaign.sides[GOVERNMENT].march);
        let is_fair = |zone: &ZoneId| !self.known.is_foul(GOVERNMENT, *zone);
        let easy = path
            .iter()
            .take(allowance)
            .take_while(|&zone| is_fair(&force.zone) && is_fair(zone))
            .count();
        let is_urgent = match aim {
            Aim::Attack(..) => true,
            Aim::Seize(_, prize) => {
                matches!(prize, Prize::HeartlandWalls | Prize::HeartlandCity | Prize::Seat)
            }
            _ => false,
        };
        let forced = is_urgent
            && easy < path.len()
            && path.len() <= allowance + usize::from(self.campaign.house.forced_march);
        if !forced {
            path.truncate(easy);
        }
        Order { force: force.number, path, forced, aim }
    }

    /// Sends a force toward a zone without attacking anyone. With no way there, it stays.
    pub fn send(&self, force: &Force, to: ZoneId, aim: Aim) -> Order {
        let path = self.ways(force, |zone| self.is_clear_for(force, zone)).path(to);
        self.order(force, path.unwrap_or_default(), aim)
    }
}

impl Order {
    /// Where it will leave a force that starts here.
    pub(super) fn end(&self, start: ZoneId) -> ZoneId {
        self.path.last().copied().unwrap_or(start)
    }
}
