//! A network that is being learned: the marshal's own, in floating point, with Adam to move its weights.

use foeman_engine::marshal::net::{self, LANES, MOST_INPUT, MOST_WEIGHT, WEIGHT_BITS};
use foeman_engine::sandtable::Seed;
use serde::{Deserialize, Serialize};

pub type Row = [f32; LANES];

/// A weight that nothing holds up is drawn toward nothing at this share of the pace.
const DECAY: f32 = 0.01;
/// The weights that are kept are a mean over about this many of the latest steps.
const SMOOTHING: f32 = 200.0;
const ONE: f32 = (1 << WEIGHT_BITS) as f32;

/// A row for each input, and then one for the output. Slopes have the same shape.
#[derive(Clone, Serialize, Deserialize)]
pub struct Network(pub Vec<Row>);

/// The inputs that are not nothing, each with the index of its row.
#[derive(Clone, Default)]
pub struct Inputs(Vec<(usize, f32)>);

#[derive(Serialize, Deserialize)]
pub struct Learner {
    pub now: Network,
    pub smoothed: Network,
    drift: Network,
    spread: Network,
}

impl Inputs {
    /// Lists of hundredths, which have the rows from the `first` on.
    pub fn of(first: usize, lists: &[&[i32]]) -> Inputs {
        let (mut inputs, mut row) =
            (Vec::with_capacity(lists.iter().map(|it| it.len()).sum()), first);
        for list in lists {
            for (&amount, row) in list.iter().zip(row..).filter(|it| *it.0 != 0) {
                inputs.push((row, amount.clamp(-MOST_INPUT, MOST_INPUT) as f32 / 100.0));
            }
            row += list.len();
        }
        Inputs(inputs)
    }
}

impl Network {
    pub fn blank(&self) -> Network {
        Network(vec![[0.0; LANES]; self.0.len()])
    }

    /// Small weights by the dice, but for the first lane, which begins with some `common_sense`.
    pub fn new(inputs: usize, common_sense: &[(usize, f32)], seed: Seed) -> Network {
        const FIRST_LANE: f32 = 2.0;
        let weight = |row: usize, lane: usize| match lane {
            0 => 0.0,
            _ => seed.of(row as u64).of(lane as u64).below(401) as f32 / 1000.0 - 0.2,
        };
        let mut rows: Vec<Row> =
            (0..=inputs).map(|row| std::array::from_fn(|it| weight(row, it))).collect();
        rows[inputs][0] = FIRST_LANE;
        common_sense.iter().for_each(|&(row, weight)| rows[row][0] = weight / FIRST_LANE);
        Network(rows)
    }

    pub fn from_whole(rows: impl Iterator<Item = net::Row>) -> Network {
        Network(rows.map(|row| row.map(|it| f32::from(it) / ONE)).collect())
    }

    pub fn to_whole(&self) -> impl Iterator<Item = net::Row> {
        self.0.iter().map(|row| row.map(|it| (it * ONE).round() as i16))
    }

    pub fn lanes(&self, mut lanes: Row, inputs: &Inputs) -> Row {
        inputs.0.iter().for_each(|&(row, amount)| add(&mut lanes, &self.0[row], amount));
        lanes
    }

    pub fn output(&self, lanes: &Row) -> f32 {
        bent(lanes).iter().zip(&self.0[self.0.len() - 1]).map(|(lane, weight)| lane * weight).sum()
    }

    /// Adds to `slopes` those of so many `times` the output, for some of its inputs. It gives those for
    /// the lanes, from which [`Network::spread`] finds them for the other inputs.
    pub fn add_slopes(
        &self,
        slopes: &mut Network,
        lanes: &Row,
        inputs: &Inputs,
        times: f32,
    ) -> Row {
        let last = self.0.len() - 1;
        let mut back = self.0[last];
        for (slope, &lane) in back[1..].iter_mut().zip(&lanes[1..]) {
            *slope *= if lane > 0.0 { times } else { 0.0 };
        }
        back[0] *= times;
        add(&mut slopes.0[last], &bent(lanes), times);
        slopes.spread(&back, inputs);
        back
    }

    pub fn spread(&mut self, slopes_of_lanes: &Row, inputs: &Inputs) {
        inputs.0.iter().for_each(|&(row, amount)| add(&mut self.0[row], slopes_of_lanes, amount));
    }

    pub fn scale(&mut self, times: f32) {
        self.0.as_flattened_mut().iter_mut().for_each(|it| *it *= times);
    }

    pub fn add(&mut self, other: &Network) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, row)| add(sum, row, 1.0));
    }
}

impl Learner {
    pub fn new(now: Network) -> Learner {
        Learner { smoothed: now.clone(), drift: now.blank(), spread: now.blank(), now }
    }

    pub fn step(&mut self, slopes: &Network, pace: f32) {
        let most = f32::from(MOST_WEIGHT) / ONE;
        let [weights, smoothed, drifts, spreads] =
            [&mut self.now, &mut self.smoothed, &mut self.drift, &mut self.spread]
                .map(|it| it.0.as_flattened_mut());
        for (index, &slope) in slopes.0.as_flattened().iter().enumerate() {
            let (drift, spread) = (&mut drifts[index], &mut spreads[index]);
            *drift += 0.1 * (slope - *drift);
            *spread += 0.005 * (slope * slope - *spread);
            let step = *drift / (spread.sqrt() + 1e-3) - DECAY * weights[index];
            weights[index] = (weights[index] + pace * step).clamp(-most, most);
            smoothed[index] += (weights[index] - smoothed[index]) / SMOOTHING;
        }
    }
}

fn bent(lanes: &Row) -> Row {
    let mut bent = *lanes;
    bent[1..].iter_mut().for_each(|it| *it = it.max(0.0));
    bent
}

pub fn add(sum: &mut Row, row: &Row, times: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, it)| *sum += times * it);
}
