//! Self-play: many campaigns between the bot and the Government, and the counts that come of them.

use super::{Campaign, Event, Policy};
use crate::forces::{PerSide, Side};
use crate::keyword::Keyword;
use crate::play::{Game, Onlooker, play_fast};
use crate::simulation::seed_of;
use std::ops::Range;

/// They are all sums, so the order in which campaigns are played is of no account.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub games: u64,
    /// In the order of [`crate::battle::Verdict`]. A campaign that did not end is in none.
    pub verdicts: [u64; 3],
    /// In the order of [`super::Cause`].
    pub causes: [u64; 5],
    /// The campaigns in which each policy was adopted, in the order of [`Policy`].
    pub policies: [u64; 6],
    pub turns: u64,
    /// Marches, voyages and battles.
    pub actions: u64,
    pub battles: u64,
    pub major_battles: u64,
    /// Each side's strength points at the start and after, those lost, and those left at the end.
    pub raised: PerSide<u64>,
    pub lost: PerSide<u64>,
    pub left: PerSide<u64>,
}

/// Watches one campaign.
struct Watcher<'a> {
    results: &'a mut Results,
    policies: [bool; 6],
}

impl Campaign {
    /// The same campaign with the bot for its Rebel. One with no map cannot play itself.
    pub fn playing_itself(self) -> Option<Campaign> {
        (!self.is_companion()).then_some(Campaign { plays_itself: true, ..self })
    }

    /// Plays the campaigns with these numbers.
    pub fn simulate(&self, seed: u64, games: Range<u64>, results: &mut Results) {
        let start = self.start();
        for game in games {
            let mut watcher = Watcher { results, policies: [false; 6] };
            let end = play_fast(self, start.clone(), seed_of(seed, game), &mut watcher);
            let policies = watcher.policies;
            results
                .policies
                .iter_mut()
                .zip(policies)
                .for_each(|(count, seen)| *count += u64::from(seen));
            results.games += 1;
            results.turns += u64::from(end.open.turn);
            if let Some(ending) = end.ending() {
                results.verdicts[ending.verdict as usize] += 1;
                results.causes[ending.cause as usize] += 1;
            }
            for &side in Side::ALL {
                results.raised[side] += u64::from(start.strength(side));
                results.left[side] += u64::from(end.strength(side));
            }
        }
    }
}

impl Results {
    pub fn adopted(&self, policy: Policy) -> u64 {
        self.policies[policy as usize]
    }

    pub fn plus(mut self, mut other: Results) -> Results {
        self.counts().zip(other.counts()).for_each(|(ours, theirs)| *ours += *theirs);
        self
    }

    fn counts(&mut self) -> impl Iterator<Item = &mut u64> {
        let singles = [
            &mut self.games,
            &mut self.turns,
            &mut self.actions,
            &mut self.battles,
            &mut self.major_battles,
        ];
        let by_side = [&mut self.raised, &mut self.lost, &mut self.left]
            .into_iter()
            .flat_map(|it| [&mut it.player, &mut it.enemy]);
        singles
            .into_iter()
            .chain(by_side)
            .chain(&mut self.verdicts)
            .chain(&mut self.causes)
            .chain(&mut self.policies)
    }
}

impl Onlooker<Campaign> for Watcher<'_> {
    fn see(&mut self, event: &Event) {
        let results = &mut *self.results;
        match *event {
            Event::Policy { policy, .. } => self.policies[policy as usize] = true,
            Event::Marched { .. } | Event::Sailed { .. } => results.actions += 1,
            Event::Decided { major, .. } => {
                results.actions += 1;
                results.battles += 1;
                results.major_battles += u64::from(major);
            }
            Event::Raised { side, troops, .. } => {
                results.raised[side] += u64::from(troops.strength())
            }
            Event::Lost { force, strength, .. } => results.lost[force.side] += u64::from(strength),
            _ => {}
        }
    }
}
