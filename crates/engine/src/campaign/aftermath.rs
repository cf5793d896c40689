//! H12 and H13: what follows a battle, however it was fought. Losses, leaders' fates and retreats.

use super::{
    Campaign, Check, Clash, Duty, Event, Force, LeaderId, Loss, Play, Question, REBEL, Road,
    Subject, ZoneId,
};
use crate::dice::Die;
use crate::forces::{PerSide, Side};
use crate::keyword::Keyword;
use crate::play::RefereeOf;
use crate::umpire::{Ruling, Umpire};

/// H12: the d6 that a leader needs when he is struck down or his force is no more.
pub(super) const ESCAPES_FROM: i16 = 3;
/// H12: the most zones that he can flee.
const LONGEST_FLIGHT: u16 = 6;

/// What a battle came to.
pub(super) struct Outcome {
    pub winner: Option<Side>,
    pub losses: PerSide<u32>,
    pub fallen: Vec<LeaderId>,
}

impl<R: RefereeOf<Campaign>> Play<'_, R> {
    /// Carries a battle's results to the map. The loser loses something, and the winner never all.
    pub(super) fn conclude(&mut self, Outcome { winner, losses, fallen }: Outcome) -> Ruling<()> {
        let Some(&Clash { zone, attacker, .. }) = self.state.open.clashes.first() else {
            return Ok(());
        };
        let strengths = PerSide::new(|side| self.state.strength_at(side, zone));
        let major = self.campaign.house.is_major(&strengths);
        self.referee.tell(Event::Decided { zone, winner, major });
        if let Some(winner) = winner.filter(|_| major) {
            self.score(winner);
        }
        fallen.into_iter().for_each(|leader| self.fall(leader));
        for &side in Side::ALL {
            let lost = match winner {
                Some(winner) if winner == side => {
                    losses[side].min(strengths[side].saturating_sub(1))
                }
                Some(_) => losses[side].max(1),
                None => losses[side],
            };
            self.lose(side, zone, lost, Loss::Battle)?;
        }
        let loser = winner.map_or(attacker, Side::other);
        if self.state.strength_at(loser.other(), zone) > 0 {
            self.retreat(loser, zone)?;
        }
        self.close_clash();
        Ok(())
    }

    /// H9: the Rebel's first major victory brings out the waverers.
    fn score(&mut self, winner: Side) {
        let open = &mut self.state.open;
        let tally = if winner == REBEL { &mut open.score.won } else { &mut open.score.lost };
        *tally = tally.saturating_add(1);
        if winner == REBEL && open.score.won == 1 {
            open.recruits
                .iter_mut()
                .zip(&self.campaign.chart.zones)
                .for_each(|(it, zone)| *it += zone.waverers);
        }
    }

    pub(super) fn close_clash(&mut self) {
        let zone = self.state.open.clashes.remove(0).zone;
        if let Some(&side) = Side::ALL.iter().find(|&&side| self.state.strength_at(side, zone) > 0)
        {
            self.occupy(side, zone);
        }
        self.state.report_on(zone);
    }

    /// H13: where a force might fall back, each with its weight. An attacker goes back the way he
    /// came if he can. For a defender that road is a last resort, and for both so is a hostile
    /// garrison. A side's own ground counts for two more, and so does the way home.
    pub(super) fn refuges(&self, side: Side, from: ZoneId) -> Vec<(ZoneId, u16)> {
        let (chart, known) = (&self.campaign.chart, self.known());
        let start = self.campaign.sides[REBEL].arrivals.first().map(|it| it.zone);
        let home = if side == REBEL { start } else { self.campaign.capital };
        let is_open = |&(road, to): &(&Road, ZoneId)| {
            chart.admits(side, road, to)
                && known.is_passable(side, road, to)
                && self.state.strength_at(side.other(), to) == 0
        };
        let weigh = |to| {
            let is_homeward = home.is_some_and(|home| {
                chart.distance(side, to, home) < chart.distance(side, from, home)
            });
            (to, 1 + 2 * u16::from(known.holds(to) == (side == REBEL)) + 2 * u16::from(is_homeward))
        };
        let mut refuges: Vec<_> =
            chart.exits(from).filter(is_open).map(|(_, to)| weigh(to)).collect();
        refuges.sort();
        let clash = self.state.open.clashes.first();
        let drawback = |to: ZoneId| {
            let is_wrong_way = clash.is_some_and(|it| (to == it.from) != (side == it.attacker));
            (is_wrong_way, self.state.garrisons[side.other()][to.index()] > 0)
        };
        let least = refuges.iter().map(|it| drawback(it.0)).min();
        refuges.retain(|it| Some(drawback(it.0)) == least);
        refuges
    }

    /// C4 and H13: a force with nowhere to go surrenders.
    pub(super) fn retreat(&mut self, side: Side, zone: ZoneId) -> Ruling<()> {
        let Some(force) = self.state.stack(side, zone).map(|it| it.banner(side)) else {
            return Ok(());
        };
        let refuges = self.refuges(side, zone);
        let faces: Vec<ZoneId> =
            refuges.iter().flat_map(|&(to, weight)| vec![to; weight.into()]).collect();
        let to = match refuges[..] {
            [] => return self.lose(side, zone, force.strength, Loss::Surrender),
            [(only, _)] => only,
            _ => {
                let die = Die::with_sides(faces.len().try_into().unwrap_or(u16::MAX));
                faces[usize::from(self.referee.open(Question::Retreat(force, refuges)).face(die)?)
                    - 1]
            }
        };
        for it in self.state.forces[side].iter_mut().filter(|it| it.zone == zone) {
            it.enter(to);
            (it.duty, it.done.withdrew) = (Duty::Field, true);
        }
        self.referee.tell(Event::Withdrew { force, to });
        self.pass_through(side, to);
        self.state.report_on(to);
        Ok(())
    }

    /// Takes strength from a side's forces in a zone, and takes off any that has none left.
    pub(super) fn lose(&mut self, side: Side, zone: ZoneId, wanted: u32, by: Loss) -> Ruling<()> {
        let Some(force) = self.state.stack(side, zone).map(|it| it.banner(side)) else {
            return Ok(());
        };
        let mut strength = 0;
        for it in self.state.forces[side].iter_mut().filter(|it| it.zone == zone) {
            strength += it.troops.lose(wanted - strength);
        }
        self.referee.tell(Event::Lost { force, strength, by });
        let emptied: Vec<Force> =
            self.state.forces[side].extract_if(.., |it| it.strength() == 0).collect();
        for remnant in emptied {
            self.disband(side, remnant)?;
        }
        self.state.report_on(zone);
        Ok(())
    }

    /// H12: its scouts are lost with it, and each leader may get away to the nearest force.
    fn disband(&mut self, side: Side, remnant: Force) -> Ruling<()> {
        if remnant.scouts > 0 {
            self.referee.tell(Event::Lost {
                force: remnant.banner(side),
                strength: remnant.scouts,
                by: Loss::Scouts,
            });
        }
        let Some(haven) = self.haven(side, remnant.zone) else {
            remnant.leaders.into_iter().for_each(|leader| self.fall(leader));
            return Ok(());
        };
        let zone = self.state.forces[side][haven].zone;
        if zone == remnant.zone {
            self.state.forces[side][haven].enlist(remnant.leaders);
            return Ok(());
        }
        let fallen = self.those_who_fall(&remnant.leaders, ESCAPES_FROM)?;
        for leader in remnant.leaders {
            if fallen.contains(&leader) {
                self.fall(leader);
            } else {
                self.state.forces[side][haven].enlist([leader]);
                self.referee.record(side == REBEL, Event::LeaderFlees(leader, zone));
            }
        }
        Ok(())
    }

    /// The nearest force that a leader could reach, and one in the field before a guard.
    fn haven(&self, side: Side, from: ZoneId) -> Option<usize> {
        let distance = |force: &Force| self.campaign.chart.distance(side, from, force.zone);
        let will_do = |(_, force): &(usize, &Force)| {
            distance(force) <= LONGEST_FLIGHT && !matches!(force.duty, Duty::Errand(_))
        };
        let havens = self.state.forces[side].iter().enumerate().filter(will_do);
        havens.min_by_key(|(_, force)| (force.duty == Duty::Guard, distance(force))).map(|it| it.0)
    }

    /// Throws a d6 for each of some leaders, who is safe on `need` or more.
    pub(super) fn those_who_fall(
        &mut self,
        leaders: &[LeaderId],
        need: i16,
    ) -> Ruling<Vec<LeaderId>> {
        let mut fallen = Vec::new();
        for &leader in leaders {
            if !self.test(Subject::Escape(leader), Check::d6(need, []))? {
                fallen.push(leader);
            }
        }
        Ok(fallen)
    }

    fn fall(&mut self, leader: LeaderId) {
        for force in &mut self.state.forces[self.campaign[leader].side] {
            force.leaders.retain(|&it| it != leader);
        }
        self.state.open.leaders.retain(|&it| it != leader);
        self.state.open.fallen.push(leader);
        self.referee.tell(Event::LeaderFalls(leader));
    }
}
