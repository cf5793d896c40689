//! The command that has a scenario play itself, on every core.

use super::scenarios::Chosen;
use super::{Output, columns, keyword};
use crate::failure::Failure;
use crate::host;
use foeman_engine::battle::{Commander, Venue, Verdict};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::simulation::{Simulation, Tally};
use foeman_engine::words::Words;
use foeman_formats::balance::{Balance, MOST_GAMES, Rate, percentage, thousands};
use foeman_formats::library::Library;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use std::time::{Duration, Instant};

/// The most games between two looks at the progress bar.
const LARGEST_BATCH: u64 = 64;
const HOTTEST_PLACES: usize = 4;

#[derive(clap::Args)]
pub struct Simulate {
    #[command(flatten)]
    scenario: Chosen,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,
    /// The same seed gives the same results, on any number of threads
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The doctrine that commands your side
    #[arg(long, value_name = "DOCTRINE", default_value = "envelopment", value_parser = keyword::<Commander>())]
    player: Commander,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

pub fn run(options: &Simulate) -> Result<Output, Failure> {
    let seed = options.seed.unwrap_or_else(|| host::entropy() % 1_000_000);
    // The library is left out, so that a run gives the same results for everyone.
    let scenario = options.scenario.check(Some(Venue::Screen), seed, &Library::default())?;
    let simulation = Simulation::new(scenario, options.player, seed).map_err(Failure::bad_input)?;
    let threads = rayon::ThreadPoolBuilder::new().num_threads(options.threads.unwrap_or(0).into());
    let pool = threads.build().map_err(|cause| {
        Failure::Trouble(format!("The threads could not be started: {cause}. Ask for fewer."))
    })?;
    let began = Instant::now();
    let tally = pool.install(|| play(&simulation, options.games));
    let balance = Balance { scenario: simulation.scenario(), tally: &tally };
    let mut json = balance.json();
    json["seed"] = seed.into();
    Ok(Output { text: as_text(balance, options.player, seed, began.elapsed()), json })
}

/// The bar is drawn on standard error, and only when that is a terminal.
fn play(simulation: &Simulation, games: u64) -> Tally {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} left");
    let bar = ProgressBar::new(games).with_style(style.expect("the template is a sound one"));
    // Small runs have small batches, so that slow games are still shared among the threads.
    let batch = (games / 256).clamp(1, LARGEST_BATCH);
    let play_batch = |mut tally: Tally, number: u64| {
        let (first, end) = (number * batch, games.min((number + 1) * batch));
        simulation.play(first..end, &mut tally);
        bar.inc(end - first);
        tally
    };
    let tallies =
        (0..games.div_ceil(batch)).into_par_iter().fold(|| simulation.blank(), play_batch);
    let tally = tallies.reduce(|| simulation.blank(), Tally::plus);
    bar.finish_and_clear();
    tally
}

fn as_text(balance: Balance, player: Commander, seed: u64, took: Duration) -> String {
    let Balance { scenario, tally } = balance;
    let share = |share| percentage(share, tally.games);
    let rate = |label: &str, verdict| {
        let Rate { share: rate, low, high } = balance.rate(verdict);
        (
            label.into(),
            format!("{:>6}  (95% interval: {} to {})", share(rate), share(low), share(high)),
        )
    };
    let losses = |label: &str, side| {
        let teams: f64 =
            balance.teams_lost(side).map(|(unit, _)| tally.lost[unit.index()] as f64).sum();
        let (strength, teams) = (share(balance.strength_lost(side)), teams / tally.games as f64);
        (label.into(), format!("{strength:>6}  of its strength, and {teams:.1} teams, on average"))
    };
    let hottest = balance.fighting().into_iter().take(HOTTEST_PLACES);
    let hottest = hottest
        .map(|(it, part)| format!("{} {}", Words(scenario).place_label(it), percentage(part, 0)));
    let (rounds, wiped_out) = (balance.mean_rounds(), share(balance.eliminations()));
    let rows = [
        rate("Player wins", Verdict::Player),
        rate("Enemy wins", Verdict::Enemy),
        rate("Draws", Verdict::Draw),
        (
            "Length".into(),
            format!("{rounds:>6.1}  rounds on average; {wiped_out} end with a side wiped out"),
        ),
        losses("Player loses", Side::Player),
        losses("Enemy loses", Side::Enemy),
        (
            "Fighting".into(),
            hottest.reduce(|all, next| all + ", " + &next).unwrap_or("none".into()),
        ),
    ];
    format!(
        "{}: {} against the enemy’s {}\n{}.{}\n\n{}\n\n{} played, {} actions, {:.1} s, seed {seed}",
        scenario.title,
        player.word(),
        scenario.enemy.word(),
        balance.finding(),
        balance.caveat().map(|caveat| format!(" {caveat}")).unwrap_or_default(),
        columns(rows),
        thousands(tally.games),
        thousands(tally.actions),
        took.as_secs_f64(),
    )
}
