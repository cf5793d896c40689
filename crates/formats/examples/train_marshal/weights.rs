//! Weights that are being learned, by Adam.

use foeman_engine::marshal::STAGES;
use std::fmt::Debug;

/// A figure for each thing at each stage.
pub type Table = [Vec<f32>; STAGES];

/// A stage's own part of a weight is drawn toward nothing at this rate, so that a stage which
/// seldom meets a thing borrows from the rest.
const DECAY: f32 = 0.02;

/// Each is the sum of a part that all stages share, and one of the stage's own.
pub struct Weights {
    pub now: Table,
    shared: Vec<Part>,
    own: [Vec<Part>; STAGES],
}

#[derive(Clone, Copy, Default)]
struct Part {
    value: f32,
    drift: f32,
    spread: f32,
}

pub fn blank(things: usize) -> Table {
    std::array::from_fn(|_| vec![0.0; things])
}

impl Part {
    fn step(&mut self, slope: f32, pace: f32) {
        self.drift += 0.1 * (slope - self.drift);
        self.spread += 0.01 * (slope * slope - self.spread);
        self.value += pace * self.drift / (self.spread.sqrt() + 1e-3);
    }
}

impl Weights {
    pub fn new(things: usize) -> Weights {
        let parts = vec![Part::default(); things];
        Weights { now: blank(things), own: std::array::from_fn(|_| parts.clone()), shared: parts }
    }

    pub fn step(&mut self, slopes: &Table, pace: f32) {
        for (thing, shared) in self.shared.iter_mut().enumerate() {
            shared.step(slopes.iter().map(|stage| stage[thing]).sum(), pace);
            for ((own, now), slopes) in self.own.iter_mut().zip(&mut self.now).zip(slopes) {
                own[thing].step(slopes[thing], pace);
                own[thing].value *= 1.0 - pace * DECAY;
                now[thing] = shared.value + own[thing].value;
            }
        }
    }

    pub fn print(&self, name: &str, kind: &str, things: &[impl Debug], first: usize) {
        println!("\npub const {name}: [[i32; STAGES]; {kind}::COUNT] = [");
        for (index, thing) in things.iter().enumerate() {
            let row = self
                .now
                .iter()
                .map(|it| format!("{:5}", (100.0 * it[first + index]).round() as i32));
            println!("    [{}], // {thing:?}", row.collect::<Vec<_>>().join(","));
        }
        println!("];");
    }
}
