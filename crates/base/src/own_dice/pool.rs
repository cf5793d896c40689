//! Like dice that are thrown together, of which the highest or the lowest may be dropped.

use crate::dice::Die;
use crate::umpire::{Ruling, Umpire};
use num_bigint::BigInt;
use std::collections::BTreeMap;

/// In how many ways each score can be thrown.
pub(super) type Ways = BTreeMap<i64, BigInt>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pool {
    pub die: Die,
    pub count: usize,
    /// How many of the lowest, and how many of the highest.
    pub dropped: (usize, usize),
    pub times: i64,
    /// With one, a die counts 1 if it shows this or more, and otherwise nothing.
    pub hits_from: Option<u16>,
}

impl Pool {
    pub fn one(die: Die) -> Pool {
        Pool { die, count: 1, dropped: (0, 0), times: 1, hits_from: None }
    }

    pub fn worth(self, face: u16) -> i64 {
        self.times * self.hits_from.map_or(face.into(), |least| i64::from(face >= least))
    }

    pub fn throw(self, umpire: &mut impl Umpire) -> Ruling<i64> {
        let mut faces = (0..self.count)
            .map(|_| umpire.face(self.die))
            .collect::<Ruling<smallvec::SmallVec<[u16; 8]>>>()?;
        faces.sort_unstable();
        Ok(faces[self.dropped.0..self.count - self.dropped.1]
            .iter()
            .map(|&face| self.worth(face))
            .sum())
    }

    /// It is none if it would take more additions than `work` has left.
    ///
    /// The dice are dealt out to the faces from the lowest up, so a die's place in that order says whether it is kept.
    pub fn ways(self, work: &mut usize) -> Option<Ways> {
        let mut faces: Vec<u16> = self.die.throws().collect();
        faces.sort_unstable();
        let kept = self.dropped.0..self.count - self.dropped.1;
        let mut by_dealt = vec![Ways::new(); self.count + 1];
        by_dealt[0].insert(0, 1.into());
        for face in faces {
            for dealt in (0..self.count).rev() {
                let (before, after) = by_dealt.split_at_mut(dealt + 1);
                let (mut choices, mut worth) = (BigInt::from(1), 0);
                for (more, next) in after.iter_mut().enumerate() {
                    choices = choices * (self.count - dealt - more) / (more + 1);
                    worth += if kept.contains(&(dealt + more)) { self.worth(face) } else { 0 };
                    *work = work.checked_sub(before[dealt].len().max(1))?;
                    before[dealt].iter().for_each(|(score, ways)| {
                        *next.entry(score + worth).or_default() += ways * &choices
                    });
                }
            }
        }
        by_dealt.pop()
    }
}
