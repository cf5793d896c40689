//! How a series stands between battles: its armies, its score, and whether it is decided.

use super::{Account, Format, General, MemberId, Reason, Sequel, Series, Service, Table, Tables};
use crate::battle::Verdict;
use crate::forces::{PerSide, Side};
use crate::situation::Situation;
use serde::{Deserialize, Serialize};
use std::cmp::{Ordering, Reverse};

/// So many rungs up a ladder wins it, and as many down loses it.
pub const RUNGS: i32 = 3;
/// An army with less than this percentage of its strength is spent.
const SPENT: u32 = 20;
/// What each rung above the middle, and each step of the general's rating, takes from the player's chance.
const STEP: i32 = 5;

/// All but the battle in hand. None of it is secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub general: General,
    pub tables: Tables,
    /// One for each member.
    pub units: Vec<Service>,
    pub accounts: PerSide<Account>,
    pub fought: Vec<Fought>,
    /// There is none until the first battle has been reckoned.
    pub next: Option<Sequel>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fought {
    pub title: String,
    pub situation: Option<Situation>,
    /// Why it was fought. The first has none.
    pub reason: Option<Reason>,
    pub verdict: Verdict,
    /// The strength that took the field, and how much of it was lost before any came back.
    pub fielded: PerSide<u32>,
    pub casualties: PerSide<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub verdict: Verdict,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Score,
    Spent,
    Called,
}

impl Standing {
    pub fn strength(&self, series: &Series, side: Side) -> u32 {
        series.army(side).map(|it| u32::from(self[it].strength)).sum()
    }

    /// A side's units: the most honoured first, then the longest serving, and last those that have been struck off.
    pub fn by_merit(&self, series: &Series, side: Side) -> Vec<MemberId> {
        let mut army: Vec<_> = series.army(side).collect();
        army.sort_by_key(|&it| {
            (self[it].strength == 0, Reverse((self[it].honours.len(), self[it].battles)))
        });
        army
    }

    /// Of what it began with.
    pub fn percent(&self, series: &Series, side: Side) -> u32 {
        100 * self.strength(series, side) / series.full_strength(side).max(1)
    }

    /// The replacements that the enemy has yet to draw.
    pub fn reserve(&self, series: &Series) -> u32 {
        let all = self.tables.share(Table::Reserve, series.full_strength(Side::Enemy));
        all.saturating_sub(self.accounts.enemy.replaced)
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.fought.iter().filter(|it| it.verdict == verdict).count()
    }

    /// The player's wins, less the enemy's. On a ladder it is the rung.
    pub fn lead(&self) -> i32 {
        self.count(Verdict::Player) as i32 - self.count(Verdict::Enemy) as i32
    }

    /// The player's chance, in a hundred, that the next battle is made for. The fresher army has the better of it.
    pub fn chance(&self, series: &Series) -> u16 {
        let [ours, theirs] = [Side::Player, Side::Enemy].map(|it| self.percent(series, it) as i32);
        let rung = if series.format == Format::Ladder { self.lead() } else { 0 };
        (50 + (ours - theirs) / 2 - STEP * (self.general.bonus() + rung)).clamp(25, 75) as u16
    }

    pub(super) fn by_the_score(&self, cause: Cause) -> Ending {
        let verdict = match self.lead().cmp(&0) {
            Ordering::Greater => Verdict::Player,
            Ordering::Less => Verdict::Enemy,
            Ordering::Equal => Verdict::Draw,
        };
        Ending { verdict, cause }
    }

    /// The score comes first, so an army may win its last battle with nothing left.
    pub(super) fn decision(&self, series: &Series) -> Option<Ending> {
        let best_of = |battles: i32| {
            let left = battles - self.fought.len() as i32;
            left <= 0 || self.lead().abs() > left
        };
        let is_decided = match series.format {
            Format::BestOfThree => best_of(3),
            Format::BestOfFive => best_of(5),
            Format::Ladder => self.lead().abs() >= RUNGS,
            Format::Open => false,
        };
        let is_spent = |side| {
            self.percent(series, side) < SPENT
                || series.army(side).all(|it| series[it].is_baggage || self[it].strength == 0)
        };
        match (is_spent(Side::Player), is_spent(Side::Enemy)) {
            _ if is_decided => Some(self.by_the_score(Cause::Score)),
            (true, true) => Some(self.by_the_score(Cause::Spent)),
            (true, false) => Some(Ending { verdict: Verdict::Enemy, cause: Cause::Spent }),
            (false, true) => Some(Ending { verdict: Verdict::Player, cause: Cause::Spent }),
            (false, false) => None,
        }
    }
}

impl std::ops::Index<MemberId> for Standing {
    type Output = Service;

    fn index(&self, id: MemberId) -> &Service {
        &self.units[id.index()]
    }
}

impl std::ops::IndexMut<MemberId> for Standing {
    fn index_mut(&mut self, id: MemberId) -> &mut Service {
        &mut self.units[id.index()]
    }
}
