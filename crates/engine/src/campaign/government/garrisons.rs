//! C17: the garrisons that intervention calls for, which are sent with news or without.

use super::Aim;
use super::council::first_of;
use crate::campaign::{Campaign, Duty, Event, Force, GOVERNMENT, Play, REBEL, Troops, ZoneId};
use crate::play::RefereeOf;
use crate::umpire::Ruling;

impl<R: RefereeOf<Campaign>> Play<'_, R> {
    /// The nearest suitable force that has foot sends a strength point of it. A leader keeps his last.
    pub(in crate::campaign) fn demand_garrison(&mut self, zone: ZoneId) -> Ruling<()> {
        let (chart, forces) = (&self.campaign.chart, &self.state.forces[GOVERNMENT]);
        let distance = |&index: &usize| chart.distance(GOVERNMENT, forces[index].zone, zone);
        let is_suitable = |&index: &usize| {
            let force = &forces[index];
            (force.duty == Duty::Field || self.is_a_guard_with_men_to_spare(force))
                && can_spare_foot(force)
                && distance(&index) < u16::MAX
        };
        let suitable: Vec<usize> = (0..forces.len()).filter(is_suitable).collect();
        let Some(nearest) = first_of(&suitable, distance, &mut self.referee.secret())? else {
            return Ok(());
        };
        let from = self.give_up_foot(suitable[nearest]);
        let column = self.state.field(GOVERNMENT, from, Troops::foot(1));
        column.duty = Duty::Errand(zone);
        self.referee
            .confide(Event::Ordered { force: column.banner(GOVERNMENT), aim: Aim::Garrison(zone) });
        Ok(())
    }

    /// The capital's guard keeps half of all the strength that has come to it. That is ours.
    fn is_a_guard_with_men_to_spare(&self, force: &Force) -> bool {
        let awaited = &self.state.awaited[GOVERNMENT];
        let arrivals = self.campaign.sides[GOVERNMENT].arrivals.iter().zip(0..);
        let come = arrivals
            .filter(|(it, index)| it.guard && it.zone == force.zone && !awaited.contains(index));
        let guards = self.state.at(GOVERNMENT, force.zone).filter(|it| it.duty == Duty::Guard);
        force.duty == Duty::Guard
            && self.campaign.capital == Some(force.zone)
            && 2 * guards.map(Force::strength).sum::<u32>().saturating_sub(1)
                >= come.map(|(it, _)| it.troops.strength()).sum()
    }

    /// Each column makes one move, unseen, keeping to the Government's own ground.
    pub(in crate::campaign) fn run_errands(&mut self) {
        let (chart, march) = (&self.campaign.chart, self.campaign.sides[GOVERNMENT].march);
        // A column that arrives is taken off the list, so this goes from the end.
        for index in (0..self.state.forces[GOVERNMENT].len()).rev() {
            let (known, column) = (self.known(), &self.state.forces[GOVERNMENT][index]);
            let Duty::Errand(post) = column.duty else { continue };
            let is_safe = |zone: ZoneId| {
                self.can_muster(GOVERNMENT, zone) && self.state.garrisons[REBEL][zone.index()] == 0
            };
            if !is_safe(post) {
                self.state.forces[GOVERNMENT][index].duty = Duty::Field;
                continue;
            }
            let ways = chart.ways_by(GOVERNMENT, column.zone, |from, road, to| {
                let is_fair = !known.is_foul(GOVERNMENT, from) && !known.is_foul(GOVERNMENT, to);
                is_fair
                    && is_safe(to)
                    && !known.is_under_truce(from)
                    && known.is_passable(GOVERNMENT, road, to)
            });
            let mut path = ways.path(post).unwrap_or_default();
            path.truncate(march.into());
            let column = &mut self.state.forces[GOVERNMENT][index];
            if let Some(&end) = path.last() {
                self.referee.confide(Event::Marched {
                    force: column.banner(GOVERNMENT),
                    path,
                    forced: false,
                });
                column.enter(end);
            }
            if column.zone == post {
                self.man_the_walls(index, false);
            }
        }
    }

    /// A column goes into garrison whole, and any other force leaves one strength point of foot.
    pub(super) fn man_the_walls(&mut self, index: usize, is_open: bool) {
        let force = &self.state.forces[GOVERNMENT][index];
        let (zone, is_column) = (force.zone, force.duty != Duty::Field && force.leaders.is_empty());
        if !is_column && !can_spare_foot(force) {
            return;
        }
        let joining = if is_column { force.strength() } else { 1 };
        if is_column {
            self.state.forces[GOVERNMENT].remove(index);
        } else {
            self.give_up_foot(index);
        }
        let garrison = &mut self.state.garrisons[GOVERNMENT][zone.index()];
        *garrison += joining;
        self.referee
            .record(is_open, Event::Garrisoned { side: GOVERNMENT, zone, strength: *garrison });
    }

    /// Takes one strength point from a force, and says where that was.
    fn give_up_foot(&mut self, index: usize) -> ZoneId {
        let forces = &mut self.state.forces[GOVERNMENT];
        let zone = forces[index].zone;
        forces[index].troops.foot -= 1;
        forces.retain(|it| it.strength() > 0);
        zone
    }
}

pub(super) fn can_spare_foot(force: &Force) -> bool {
    force.troops.foot > 0 && (force.strength() > 1 || force.leaders.is_empty())
}
