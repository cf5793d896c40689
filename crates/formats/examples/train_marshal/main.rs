//! Learns the marshal's weights by self-play, and prints them as the source of its `weights.rs`.
//!
//! ```sh
//! cargo run --release -p foeman-formats --example train_marshal -- 2400 > weights.rs
//! ```
//!
//! The number is of batches. Instinct plays both sides, choosing at random by its likings. The
//! appraisal learns to foretell the result, by TD(λ), and instinct learns to like what raises it.

mod drills;
mod game;
mod weights;

use drills::Drills;
use foeman_engine::marshal::{Cue, Mark};
use game::Lessons;
use rayon::prelude::*;
use weights::Weights;

const GAMES_IN_A_BATCH: u64 = 128;
/// These are set and not learned. One makes a plan bind. Without the other, two sides with nothing
/// to take would learn to keep apart and share the draw.
const SET: [(Cue, f32); 2] = [(Cue::ToStation, -6.0), (Cue::ToFoes, -2.0)];

fn main() {
    let batches = std::env::args().nth(1).and_then(|it| it.parse().ok()).unwrap_or(2400);
    let drills = Drills::new();
    let mut instinct = Weights::new(Cue::COUNT);
    let mut appraisal = Weights::new(2 * Mark::COUNT);
    for batch in 0..batches {
        let games = batch * GAMES_IN_A_BATCH..(batch + 1) * GAMES_IN_A_BATCH;
        let play = |game| game::play(drills.pick(game), game, &instinct.now, &appraisal.now);
        // Summed in order, so that any number of threads gives the same weights.
        let lessons: Vec<_> = games.into_par_iter().map(play).collect();
        let lessons = lessons.into_iter().fold(Lessons::new(), Lessons::plus);
        let pace = (1.0 - batch as f32 / batches as f32).max(0.03);
        instinct.step(&lessons.instinct, 0.03 * pace);
        appraisal.step(&lessons.appraisal, 0.006 * pace);
        for (cue, weight) in SET {
            instinct.now.iter_mut().for_each(|stage| stage[cue as usize] = weight);
        }
        if batch % 100 == 0 {
            eprintln!("batch {batch}: error {:.3}", lessons.error / lessons.actions);
        }
    }
    println!(
        "//! The marshal's weights, in hundredths, with a column for each stage of a battle from the last."
    );
    println!(
        "//!\n//! The `train_marshal` example writes this file.\n\nuse super::{{Cue, Mark, STAGES}};"
    );
    instinct.print("INSTINCT", "Cue", Cue::ALL, 0);
    appraisal.print("ACTING", "Mark", Mark::ALL, 0);
    appraisal.print("WAITING", "Mark", Mark::ALL, Mark::COUNT);
}
