//! C4: a battle on the map. Evading it, choosing how to fight it, and settling it at once.

use super::aftermath::Outcome;
use super::{
    Campaign, Clash, Contest, Duty, Event, Force, GOVERNMENT, Odds, Play, Question, REBEL, Reply,
    Subject, ZoneId,
};
use crate::battle::Venue;
use crate::dice::Table;
use crate::forces::{PerSide, Side};
use crate::keyword::Keyword;
use crate::play::RefereeOf;
use crate::umpire::{Ruling, Umpire};

/// H12: the tenths of its own strength that the loser loses. The winner loses a third as many points.
const CASUALTIES: Table<u32> = [2, 3, 3, 4, 4, 5];
/// H12: the d6 that each of his leaders needs.
const SAFE_FROM: i16 = 2;

impl<R: RefereeOf<Campaign>> Play<'_, R> {
    /// The next step of the first battle that is due.
    pub(super) fn give_battle(&mut self) -> Ruling<()> {
        let Some(&Clash { zone, attacker, from, cornered }) = self.state.open.clashes.first()
        else {
            return Ok(());
        };
        let (Some(player), Some(enemy)) =
            (self.state.stack(REBEL, zone), self.state.stack(GOVERNMENT, zone))
        else {
            self.close_clash();
            return Ok(());
        };
        let (mut stacks, defender) = (PerSide { player, enemy }, attacker.other());
        stacks[attacker].dug_in = false;
        let can_evade = !cornered
            && !self.known().is_bound(&stacks[defender])
            && self.refuges(defender, zone).iter().any(|it| it.0 != from);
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

    /// H4: a force that is attacked tries to slip away.
    fn evade(&mut self, side: Side, stack: &Force) -> Ruling<()> {
        self.state.open.clashes[0].cornered = true;
        if self.test(Subject::Evasion(stack.banner(side)), self.known().evasion(stack))? {
            self.retreat(side, stack.zone)?;
            self.close_clash();
        }
        Ok(())
    }

    /// H12: settles a battle at once, with one throw each.
    fn settle(&mut self, zone: ZoneId, stacks: &PerSide<Force>, odds: Odds) -> Ruling<Outcome> {
        let winner = self.contest(Contest::Battle(zone), odds.sides)?;
        let (loser, mut losses) = (winner.other(), PerSide::<u32>::default());
        let fallen = self.those_who_fall(&stacks[loser].leaders, SAFE_FROM)?;
        let tenths = self.referee.open(Question::Casualties(zone)).consult(&CASUALTIES)?;
        losses[loser] = (stacks[loser].strength() * tenths).div_ceil(10);
        losses[winner] = losses[loser] / 3;
        Ok(Outcome { winner: Some(winner), losses, fallen })
    }
}
