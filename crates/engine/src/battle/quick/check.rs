//! The throws of one die: to cross, to spot, to rally, to treat, and for a leader's life.

use super::{Factor, Factors, Fighter, Tables};
use crate::dice::{D6, Roll, Table, Test};
use crate::forces::Quality;
use crate::keywords;
use crate::umpire::{Ruling, Umpire};
use serde::{Deserialize, Serialize};

/// A die that must reach a score.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub factors: Factors,
    pub needs: u16,
}

keywords! {
    /// How a command team's leader is.
    #[derive(Default)]
    pub enum Leader { #[default] Fit = "unhurt", Wounded = "wounded", Killed = "killed" }
}

impl Check {
    /// Q3
    pub fn to_cross(tables: &Tables, quality: Quality) -> Check {
        Check { factors: bonus(quality), needs: tables.cross_from }
    }

    /// Q4
    pub fn to_spot(tables: &Tables, team: &Fighter) -> Check {
        Check {
            factors: tables.add(bonus(team.quality), [(Factor::Leader, team.is_led)]),
            needs: tables.spot_from,
        }
    }

    /// Q7: for a team that is rallied `by` itself or by another.
    pub fn to_rally(tables: &Tables, team: &Fighter, by: &Fighter) -> Check {
        let cases = [
            (Factor::Leader, by.is_led || by.attended),
            (Factor::Suppressed, team.is_suppressed()),
        ];
        Check { factors: tables.add(bonus(team.quality), cases), needs: tables.rally_from }
    }

    /// Q13
    pub fn to_treat(tables: &Tables) -> Check {
        Check { factors: Factors::default(), needs: tables.treat_from }
    }

    pub fn throw(&self, umpire: &mut impl Umpire) -> Ruling<bool> {
        umpire.passes(self.test())
    }

    /// How many faces of the die pass.
    pub fn chances(&self) -> u8 {
        self.test().passing_faces()
    }

    fn test(&self) -> Test {
        Test::at_least(Roll::from(D6).plus(self.factors.total()), self.needs)
    }
}

impl Leader {
    /// Q12: what becomes of him when his team takes a hit.
    pub const FATES: Table<Leader> =
        [Leader::Fit, Leader::Fit, Leader::Fit, Leader::Fit, Leader::Wounded, Leader::Killed];
}

fn bonus(quality: Quality) -> Factors {
    Factors::default().with(Factor::Quality, quality.bonus())
}
