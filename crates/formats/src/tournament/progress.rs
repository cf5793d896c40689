//! How far a tournament has got, so that one which was stopped can be carried on.

use super::{Pairing, Score};
use crate::fingerprint::fingerprint;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What has been played of each pairing, under a number that stands for its battle, contenders and seed.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    #[serde(rename = "foeman-tournament")]
    pairings: BTreeMap<u64, Stint>,
}

/// The games up to some number, and their score.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Stint {
    pub played: u64,
    pub score: Score,
}

impl Progress {
    /// It is none if these are not the bytes of such a file, or their counts could not be true.
    pub fn read(bytes: &[u8]) -> Option<Progress> {
        let progress: Progress = serde_json::from_slice(bytes).ok()?;
        progress.pairings.values().all(Stint::is_sound).then_some(progress)
    }

    pub fn bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("numbers can always be written")
    }

    /// Where a pairing of so many games is to start. Games cannot be taken out of a score, so one
    /// that has had more starts again.
    pub fn of(&self, pairing: &Pairing, games: u64) -> Stint {
        let kept = self.pairings.get(&pairing.key());
        kept.copied().filter(|it| it.played <= games).unwrap_or_default()
    }

    pub fn note(&mut self, pairing: &Pairing, stint: Stint) {
        let kept = self.pairings.entry(pairing.key()).or_default();
        if stint.played > kept.played {
            *kept = stint;
        }
    }
}

impl Stint {
    fn is_sound(&self) -> bool {
        let Score { games, wins, draws, charges, shots_taken, losses } = self.score;
        let counts =
            [self.played, wins[0], wins[1], draws, charges, shots_taken, losses[0], losses[1]];
        counts.iter().all(|&it| it < 1 << 48)
            && games <= self.played
            && self.score.won() + draws <= games
    }
}

impl Pairing {
    /// Another release may play differently, so that is part of it.
    fn key(&self) -> u64 {
        let seats = [0, 1].map(|game| self.scenario(game).ok());
        let whole =
            (env!("CARGO_PKG_VERSION"), self.seed, self.contenders.map(|it| it.to_string()), seats);
        fingerprint(serde_json::to_vec(&whole).expect("a scenario can always be written"))
    }
}
