//! C4: a battle on the map. Evading it, settling it at once, and what follows however it was fought.

use super::{
    Campaign, Check, Clash, Contest, Duty, Event, Force, GOVERNMENT, LeaderId, Loss, Odds, Play,
    Question, REBEL, Reply, Subject, ZoneId,
};
use crate::battle::Venue;
use crate::dice::{Die, Table};
use crate::forces::{PerSide, Side};
use crate::keyword::Keyword;
use crate::play::Referee;
use crate::umpire::{Ruling, Umpire};

/// H12: the tenths of its own strength that the loser loses. The winner loses a third as many points.
const CASUALTIES: Table<u32> = [2, 3, 3, 4, 4, 5];
/// H12: the d6 that a leader needs when his force is beaten, and when it is no more.
const SAFE_FROM: i16 = 2;
const ESCAPES_FROM: i16 = 3;

/// What a battle came to.
pub(super) struct Outcome {
    pub winner: Option<Side>,
    pub losses: PerSide<u32>,
    pub fallen: Vec<LeaderId>,
}

impl<R: Referee<Campaign>> Play<'_, R> {
    /// The next step of the first battle that is due.
    pub(super) fn give_battle(&mut self) -> Ruling<()> {
        let Some(&Clash { zone, attacker, from, cornered }) = self.state.open.clashes.first()
        else {
            return Ok(());
        };
        let (Some(player), Some(enemy)) =
            (self.state.stack(REBEL, zone), self.state.stack(GOVERNMENT, zone))
        else {
            return Ok(self.close_clash());
        };
        let (mut stacks, defender) = (PerSide { player, enemy }, attacker.other());
        stacks[attacker].dug_in = false;
        let can_evade = !cornered && self.refuges(defender, zone).iter().any(|it| it.0 != from);
        if can_evade && defender == GOVERNMENT && self.would_evade(&stacks) {
            return self.evade(GOVERNMENT, &stacks[GOVERNMENT]);
        }
        let known = self.known();
        let odds = known.odds(PerSide::new(|side| {
            known.host(stacks[side].troops, &stacks[side].leaders, stacks[side].dug_in)
        }));
        let venues = Venue::ALL
            .iter()
            .filter(|&&it| it == Venue::Screen || self.campaign.battles.venue == Venue::Table);
        let evasion = (can_evade && defender == REBEL).then_some(Reply::Evade);
        let replies =
            venues.map(|&it| Reply::Fight(it)).chain([Reply::Settle]).chain(evasion).collect();
        let reply = self.ask(Question::Battle { zone, attacker, odds: odds.clone() }, replies)?;
        if reply == Reply::Evade {
            return self.evade(REBEL, &stacks[REBEL]);
        }
        let [attacking, defending] = [attacker, defender].map(|side| stacks[side].banner(side));
        self.referee.tell(Event::Engaged { attacker: attacking, defender: defending });
        if let Reply::Fight(venue) = reply
            && self.begin_fight(zone, attacker, &stacks, venue)?
        {
            return Ok(());
        }
        let outcome = self.settle(zone, &stacks, odds)?;
        self.conclude(outcome)
    }

    /// H4: the Government gives way to greater numbers, unless it is dug in or on guard.
    fn would_evade(&self, stacks: &PerSide<Force>) -> bool {
        let (ours, theirs) = (&stacks[GOVERNMENT], &stacks[REBEL]);
        let is_on_guard = self.state.at(GOVERNMENT, ours.zone).any(|it| it.duty == Duty::Guard);
        ours.strength() < theirs.strength() && !ours.dug_in && !is_on_guard
    }

    /// H4
    fn evade(&mut self, side: Side, stack: &Force) -> Ruling<()> {
        self.state.open.clashes[0].cornered = true;
        if self.test(Subject::Evasion(stack.banner(side)), self.known().evasion(stack))? {
            self.retreat(side, stack.zone)?;
            self.close_clash();
        }
        Ok(())
    }

    /// H12
    fn settle(&mut self, zone: ZoneId, stacks: &PerSide<Force>, odds: Odds) -> Ruling<Outcome> {
        let winner = self.contest(Contest::Battle(zone), odds.sides)?;
        let (loser, mut losses) = (winner.other(), PerSide::<u32>::default());
        let mut fallen = Vec::new();
        for &leader in &stacks[loser].leaders {
            if !self.test(Subject::Escape(leader), Check::d6(SAFE_FROM, []))? {
                fallen.push(leader);
            }
        }
        let tenths = self.referee.open(Question::Casualties(zone)).consult(&CASUALTIES)?;
        losses[loser] = (stacks[loser].strength() * tenths).div_ceil(10);
        losses[winner] = losses[loser] / 3;
        Ok(Outcome { winner: Some(winner), losses, fallen })
    }

    /// Carries a battle's results to the map. The loser loses something, and the winner never all.
    pub(super) fn conclude(&mut self, Outcome { winner, losses, fallen }: Outcome) -> Ruling<()> {
        let Some(&Clash { zone, attacker, .. }) = self.state.open.clashes.first() else {
            return Ok(());
        };
        let strengths = PerSide::new(|side| self.state.strength_at(side, zone));
        let major = strengths.player.min(strengths.enemy) >= self.campaign.house.major.into();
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

    fn close_clash(&mut self) {
        let zone = self.state.open.clashes.remove(0).zone;
        if let Some(&side) = Side::ALL.iter().find(|&&side| self.state.strength_at(side, zone) > 0)
        {
            self.occupy(side, zone);
        }
        self.state.report_on(zone);
    }

    /// H13: where a force might fall back, each with its weight. Its own ground counts for two more,
    /// and so does the way home. The attacker's own road is a last resort.
    fn refuges(&self, side: Side, from: ZoneId) -> Vec<(ZoneId, u16)> {
        let (chart, known) = (&self.campaign.chart, self.known());
        let start = self.campaign.sides[REBEL].arrivals.first().map(|it| it.zone);
        let home = if side == REBEL { start } else { self.campaign.capital };
        let is_open = |&(road, to): &(&super::Road, ZoneId)| {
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
        if let Some(clash) =
            self.state.open.clashes.first().filter(|it| it.attacker != side && refuges.len() > 1)
        {
            refuges.retain(|it| it.0 != clash.from);
        }
        refuges
    }

    /// C4 and H13: a force with nowhere to go surrenders.
    fn retreat(&mut self, side: Side, zone: ZoneId) -> Ruling<()> {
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
            it.duty = Duty::Field;
        }
        self.referee.tell(Event::Withdrew { force, to });
        self.occupy(side, to);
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
        let (chart, forces) = (&self.campaign.chart, &self.state.forces[side]);
        let nearest =
            (0..forces.len()).min_by_key(|&it| chart.distance(side, remnant.zone, forces[it].zone));
        for leader in remnant.leaders {
            let is_with_friends =
                nearest.is_some_and(|it| self.state.forces[side][it].zone == remnant.zone);
            let is_safe = is_with_friends
                || (nearest.is_some()
                    && self.test(Subject::Escape(leader), Check::d6(ESCAPES_FROM, []))?);
            match nearest.filter(|_| is_safe) {
                Some(index) => self.state.forces[side][index].enlist([leader]),
                None => self.fall(leader),
            }
        }
        Ok(())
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
