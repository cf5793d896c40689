//! Learns the marshal's weights by self-play, and writes them as the source of its `weights.rs`.
//!
//! ```sh
//! cargo run --release -p foeman-formats --example train_marshal -- FOLDER BATCHES [afresh]
//! ```
//!
//! It starts from the weights that the marshal has, unless it is told to start afresh. Every so often it
//! leaves `weights.rs` and its own progress in the folder, and the same command carries on from there.
//!
//! Instinct plays both sides, choosing at random by its likings. The appraisal learns to foretell the
//! result, by TD(λ), and instinct learns to like what raises it.

mod dice;
mod drills;
mod game;
mod layout;
mod missions;
mod network;
mod rulebooks;

use drills::{Drill, Form};
use game::Lessons;
use network::Learner;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::error::Error;
use std::fs;
use std::path::Path;

const GAMES_IN_A_BATCH: u64 = 24;
const BATCHES_BETWEEN_SAVES: u64 = 250;
/// How fast instinct and the appraisal learn at first. Both slow to a twentieth of it.
const PACES: [f32; 2] = [0.0015, 0.001];

#[derive(Serialize, Deserialize)]
struct Progress {
    batches: u64,
    learners: [Learner; 2],
    form: Form,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, batches, more @ ..] = &arguments[..] else {
        return Err("Give a folder to work in, and the number of batches.".into());
    };
    let (folder, batches) = (Path::new(folder), batches.parse::<u64>()?);
    fs::create_dir_all(folder)?;
    let mut progress = if folder.join("progress.json").exists() {
        serde_json::from_slice(&fs::read(folder.join("progress.json"))?)?
    } else {
        let networks = if more == ["afresh"] { layout::afresh() } else { layout::in_use() };
        Progress { batches: 0, learners: networks.map(Learner::new), form: Form::new() }
    };
    let drills = drills::all();
    while progress.batches < batches {
        let until = batches.min(progress.batches + BATCHES_BETWEEN_SAVES);
        let lessons = (progress.batches..until).map(|_| progress.learn(&drills, batches));
        let Some(Lessons { error, entropy, actions, .. }) = lessons.reduce(Lessons::plus) else {
            break;
        };
        eprintln!(
            "batch {until}: error {:.3}, entropy {:.2}, {actions} actions",
            error / actions,
            entropy / actions
        );
        progress.save(folder)?;
    }
    Ok(())
}

impl Progress {
    /// Plays the next batch, of so many `in_all`.
    fn learn(&mut self, drills: &[Drill], in_all: u64) -> Lessons {
        let games = self.batches * GAMES_IN_A_BATCH..(self.batches + 1) * GAMES_IN_A_BATCH;
        let networks = self.learners.each_ref().map(|it| &it.now);
        // Summed in order, so that any number of threads gives the same weights.
        let play = |game| {
            let drill = self.form.pick(game);
            (drill, game::play(&drills[drill], game, networks))
        };
        let games: Vec<_> = games.into_par_iter().map(play).collect();
        let mut lessons = Lessons::new(networks);
        for (drill, (more, result)) in games {
            self.form.note(drill, result);
            lessons = lessons.plus(more);
        }
        let share = (1.0 - self.batches as f32 / in_all as f32).max(0.05);
        for ((learner, slopes), pace) in self.learners.iter_mut().zip(&lessons.slopes).zip(PACES) {
            learner.step(slopes, pace * share);
        }
        self.batches += 1;
        lessons
    }

    /// The progress is written beside the last and then takes its place, so a run can be stopped at any time.
    fn save(&self, folder: &Path) -> Result<(), Box<dyn Error>> {
        let [instinct, appraisal] = self.learners.each_ref().map(|it| &it.smoothed);
        fs::write(folder.join("weights.rs"), layout::source(instinct, appraisal))?;
        fs::write(folder.join("progress.new"), serde_json::to_vec(self)?)?;
        Ok(fs::rename(folder.join("progress.new"), folder.join("progress.json"))?)
    }
}
