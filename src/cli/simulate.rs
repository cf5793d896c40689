//! The command that has a scenario play itself, on every core.

use super::campaign;
use super::scenarios::Chosen;
use super::{Output, columns, keyword};
use crate::failure::Failure;
use crate::host;
use foeman_engine::battle::{Commander, Scenario, Venue, Verdict};
use foeman_engine::campaign::{Campaign, Results};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::simulation::{Simulation, Tally, USUAL_RUN};
use foeman_engine::words::Words;
use foeman_formats::balance::{Balance, MOST_GAMES, Rate, percentage, thousands};
use foeman_formats::library::Library;
use foeman_formats::written::Checked;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use std::ops::Range;
use std::time::{Duration, Instant};

/// The most games between two looks at the progress bar.
const LARGEST_BATCH: u64 = 64;
const HOTTEST_PLACES: usize = 4;

#[derive(clap::Args)]
pub struct Simulate {
    #[command(flatten)]
    scenario: Chosen,
    /// How many games to play [default: 10000, or 100 with a marshal]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MOST_GAMES))]
    games: Option<u64>,
    /// The same seed gives the same results, on any number of threads
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The doctrine that commands your side in a battle [default: the same as the enemy's]
    #[arg(long, value_name = "DOCTRINE", value_parser = keyword::<Commander>())]
    player: Option<Commander>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

pub fn run(options: &Simulate, library: &Library) -> Result<Output, Failure> {
    let seed = options.seed.unwrap_or_else(|| host::entropy() % 1_000_000);
    let library = &library.without_defaults();
    let checked = options.scenario.check(Some(Venue::Screen), seed, library)?;
    let mut output = pool(options.threads)?.install(|| match checked {
        Checked::Battle(scenario) => battles(*scenario, options, library, seed),
        Checked::Campaign(campaign) => campaigns(*campaign, options, library, seed),
    })?;
    output.json["seed"] = seed.into();
    Ok(output)
}

pub(super) fn pool(threads: Option<u16>) -> Result<rayon::ThreadPool, Failure> {
    rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0).into()).build().map_err(
        |cause| {
            Failure::Trouble(format!("The threads could not be started: {cause}. Ask for fewer."))
        },
    )
}

fn battles(
    scenario: Scenario,
    options: &Simulate,
    library: &Library,
    seed: u64,
) -> Result<Output, Failure> {
    let simulation = match options.player {
        Some(player) => Simulation::new(scenario, player, seed),
        None => Simulation::even(scenario, seed),
    };
    let simulation = simulation.map_err(Failure::bad_input)?;
    let simulation = simulation.on(options.scenario.draft(Some(Venue::Screen), library)?.tables());
    let game = Checked::Battle(Box::new(simulation.scenario().clone()));
    options.scenario.warn(&game, Some(Venue::Screen), library)?;
    let began = Instant::now();
    let tally = play(
        options.games.unwrap_or(simulation.usual_run()),
        || simulation.blank(),
        |games, tally| simulation.play(games, tally),
        Tally::plus,
    );
    let balance = Balance { scenario: simulation.scenario(), tally: &tally };
    Ok(Output { text: as_text(balance, seed, began.elapsed()), json: balance.json() })
}

fn campaigns(
    campaign: Campaign,
    options: &Simulate,
    library: &Library,
    seed: u64,
) -> Result<Output, Failure> {
    if options.player.is_some() {
        return Err(Failure::BadInput(
            "A campaign has its own bot for your side. Leave out --player.".into(),
        ));
    }
    let no_map =
        || Failure::BadInput("A campaign with no map cannot play itself. Try forty-five.".into());
    let campaign = campaign.playing_itself().ok_or_else(no_map)?;
    let game = Checked::Campaign(Box::new(campaign.clone()));
    options.scenario.warn(&game, Some(Venue::Screen), library)?;
    let began = Instant::now();
    let results = play(
        options.games.unwrap_or(USUAL_RUN),
        Results::default,
        |games, results| campaign.simulate(seed, games, results),
        Results::plus,
    );
    Ok(campaign::results(&campaign, &results, seed, began.elapsed()))
}

/// Shares games among the threads, and sums their counts. The bar is drawn on standard error, and
/// only when that is a terminal.
pub(super) fn play<T: Send>(
    games: u64,
    blank: impl Fn() -> T + Sync,
    play: impl Fn(Range<u64>, &mut T) + Sync,
    plus: fn(T, T) -> T,
) -> T {
    let bar = progress_bar(games);
    let counts = play_some(0..games, &bar, blank, play, plus);
    bar.finish_and_clear();
    counts
}

pub(super) fn progress_bar(games: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} left");
    ProgressBar::new(games).with_style(style.expect("the template is a sound one"))
}

/// The same for the games with some numbers, as a part of what the bar shows.
pub(super) fn play_some<T: Send>(
    numbers: Range<u64>,
    bar: &ProgressBar,
    blank: impl Fn() -> T + Sync,
    play: impl Fn(Range<u64>, &mut T) + Sync,
    plus: fn(T, T) -> T,
) -> T {
    let games = numbers.end - numbers.start;
    // Small runs have small batches, so that slow games are still shared among the threads.
    let batch = (games / 256).clamp(1, LARGEST_BATCH);
    let play_batch = |mut counts: T, number: u64| {
        let (first, end) = (number * batch, games.min((number + 1) * batch));
        play(numbers.start + first..numbers.start + end, &mut counts);
        bar.inc(end - first);
        counts
    };
    (0..games.div_ceil(batch)).into_par_iter().fold(&blank, play_batch).reduce(&blank, plus)
}

/// A row for each verdict, with its share of the games and the margin of that.
pub fn verdicts(wins: [u64; 3], games: u64) -> [(String, String); 3] {
    let share = |share| percentage(share, games);
    [("Player wins", Verdict::Player), ("Enemy wins", Verdict::Enemy), ("Draws", Verdict::Draw)]
        .map(|(label, verdict)| {
            let Rate { share: rate, low, high } = Rate::of(wins[verdict as usize], games);
            (
                label.into(),
                format!("{:>6}  (95% interval: {} to {})", share(rate), share(low), share(high)),
            )
        })
}

/// The last line of a run's results.
pub fn effort(games: u64, actions: u64, took: Duration, seed: u64) -> String {
    format!(
        "{} played, {} actions, {:.1} s, seed {seed}",
        thousands(games),
        thousands(actions),
        took.as_secs_f64()
    )
}

fn as_text(balance: Balance, seed: u64, took: Duration) -> String {
    let Balance { scenario, tally } = balance;
    let share = |share| percentage(share, tally.games);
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
    let nowhere = if tally.attacks.is_empty() { "on a new table in each game" } else { "none" };
    let rows = [
        (
            "Length".into(),
            format!("{rounds:>6.1}  rounds on average; {wiped_out} end with a side wiped out"),
        ),
        losses("Player loses", Side::Player),
        losses("Enemy loses", Side::Enemy),
        (
            "Fighting".into(),
            hottest.reduce(|all, next| all + ", " + &next).unwrap_or(nowhere.into()),
        ),
    ];
    format!(
        "{}: {} against the enemy’s {}\n{}.{}\n\n{}\n\n{}",
        scenario.title,
        scenario.player.word(),
        scenario.enemy.word(),
        balance.finding(),
        balance.caveat().map(|caveat| format!(" {caveat}")).unwrap_or_default(),
        columns(verdicts(tally.verdicts, tally.games).into_iter().chain(rows)),
        effort(tally.games, tally.actions, took, seed),
    )
}
