//! A small neural network in whole numbers, so that it gives the same answer on every machine.
//!
//! Each input adds its row of weights to a row of lanes. The output is a weighted sum of the lanes, in
//! which all but the first count only when they are above nothing.

pub const LANES: usize = 32;

/// A weight of 1 is two to this power.
pub const WEIGHT_BITS: u32 = 10;
/// With these limits on a weight, an input and a lane, no sum can overflow.
pub const MOST_WEIGHT: i16 = 8000;
pub const MOST_INPUT: i32 = 1000;
const MOST_LANE: i32 = 8000;

pub type Row = [i16; LANES];

#[derive(Clone, Copy)]
pub(super) struct Lanes([i32; LANES]);

impl Lanes {
    pub const NONE: Lanes = Lanes([0; LANES]);

    /// Adds inputs, each in hundredths. Most are nothing, and cost no time.
    #[inline]
    pub fn with(mut self, inputs: &[i32], rows: &[Row]) -> Lanes {
        for (&input, row) in inputs.iter().zip(rows).filter(|it| *it.0 != 0) {
            let input = i32::from(input.clamp(-MOST_INPUT, MOST_INPUT) as i16);
            for (lane, &weight) in self.0.iter_mut().zip(row) {
                *lane += input * i32::from(weight);
            }
        }
        self
    }

    /// In hundredths.
    #[inline]
    pub fn output(self, weights: &Row) -> i32 {
        let term = |lane: i32, weight: i16, least| {
            i32::from((lane >> WEIGHT_BITS).clamp(least, MOST_LANE) as i16) * i32::from(weight)
        };
        let bent: i32 = self.0.iter().zip(weights).map(|(&lane, &it)| term(lane, it, 0)).sum();
        (bent + term(self.0[0].min(0), weights[0], -MOST_LANE)) >> WEIGHT_BITS
    }
}
