//! The numbers of the quick rules, which a scenario may replace.

mod factor;

use serde::{Deserialize, Serialize};

pub use factor::{Factor, Factors};

/// Each `_from` is the lowest score that does the thing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tables {
    /// For one pin, two pins, a hit and two hits.
    pub fire_from: [u16; 4],
    /// The pins at which a regular team routs.
    pub routs_at: u16,
    pub rally_from: u16,
    pub spot_from: u16,
    pub cross_from: u16,
    pub treat_from: u16,
    /// What each circumstance is worth. Troops, quality and armour come from the teams instead.
    pub factors: Factors,
}

impl Default for Tables {
    fn default() -> Tables {
        use Factor::*;
        let factors = [
            (Strike, 2),
            (Cover, -2),
            (CloseRange, 1),
            (LongRange, -1),
            (Flank, 2),
            (Bunched, 1),
            (Exposed, 1),
            (Hasty, -1),
            (Pinned, -1),
            (Suppressed, -2),
            (Weak, -1),
            (Defences, 1),
            (Support, 1),
            (Leader, 1),
        ];
        Tables {
            fire_from: [6, 8, 9, 12],
            routs_at: 6,
            rally_from: 3,
            spot_from: 4,
            cross_from: 3,
            treat_from: 4,
            factors: factors.into_iter().collect(),
        }
    }
}

impl Tables {
    /// Adds each of these circumstances that holds.
    #[inline]
    pub fn add<const N: usize>(&self, to: Factors, cases: [(Factor, bool); N]) -> Factors {
        cases.into_iter().fold(to, |all, (factor, holds)| {
            all.with(factor, if holds { self.factors.of(factor) } else { 0 })
        })
    }
}
