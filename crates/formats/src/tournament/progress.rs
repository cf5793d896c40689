//! How far a tournament has got, so that one which was stopped can be carried on.

use super::{Pairing, Score};
use crate::fingerprint::fingerprint;
use foeman_engine::marshal::weights;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Each pairing's scores along the way, under a number that stands for its battle, contenders and seed.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    #[serde(rename = "foeman-tournament")]
    pairings: BTreeMap<u64, Vec<Stint>>,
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
        progress.pairings.values().flatten().all(Stint::is_sound).then_some(progress)
    }

    pub fn bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("numbers can always be written")
    }

    /// Where a pairing of so many games is to start.
    pub fn of(&self, pairing: &Pairing, games: u64) -> Stint {
        let kept = self.pairings.get(&pairing.key()).into_iter().flatten();
        kept.filter(|it| it.played <= games).max_by_key(|it| it.played).copied().unwrap_or_default()
    }

    pub fn note(&mut self, pairing: &Pairing, stint: Stint) {
        self.pairings.entry(pairing.key()).or_default().push(stint);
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
    /// Another release may play differently, and so may a marshal that has been trained again.
    fn key(&self) -> u64 {
        let seats = [0, 1].map(|game| self.scenario(game).ok());
        let program = (env!("CARGO_PKG_VERSION"), weights::LIKING, weights::FORTUNE);
        let whole = (program, self.seed, self.contenders.map(|it| it.to_string()), seats);
        fingerprint(serde_json::to_vec(&whole).expect("a scenario can always be written"))
    }
}
