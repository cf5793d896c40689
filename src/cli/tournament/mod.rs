//! The command that measures doctrines against each other.

mod results;

use super::simulate::{play_some, pool, progress_bar};
use super::{Output, key_and_value, scenarios};
use crate::failure::Failure;
use crate::host;
use foeman_engine::words::quote;
use foeman_formats::balance::MOST_GAMES;
use foeman_formats::library::Library;
use foeman_formats::tournament::{
    Battle, CARD, Contender, GAUNTLET, Listing, Pairing, Progress, Score, Stint,
};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Progress is kept after a stint of so many games for each thread, or of more if those are over too soon.
const STINT: u64 = 8;
const LEAST_STINT: Duration = Duration::from_secs(2);
const USUAL_GAMES: u64 = 100;

#[derive(clap::Args)]
pub struct Tournament {
    /// A doctrine, with any settings after colons: marshal:hard:rash, greedy:two-thirds
    /// [default: every pairing in the manual]
    #[arg(value_parser = Contender::read, requires = "rivals")]
    contender: Option<Contender>,
    /// Those that it plays, written in the same way
    #[arg(value_name = "RIVAL", value_parser = Contender::read)]
    rivals: Vec<Contender>,
    /// A battle's id, or a scenario file
    #[arg(long, default_value = "duel")]
    scenario: String,
    /// Play each battle of the gauntlet, which has many missions, rulebooks and turn orders
    /// [default contenders: marshal greedy]
    #[arg(long, conflicts_with = "scenario")]
    gauntlet: bool,
    /// Keep the results so far in this file, and carry on from any that it has
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Change the scenario, as for `new`
    #[arg(long, value_name = "KEY=VALUE", value_parser = key_and_value)]
    set: Vec<(String, String)>,
    /// How many games each pairing plays [default: 100, or as in the manual]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MOST_GAMES))]
    games: Option<u64>,
    /// The same seed gives the same results, on any number of threads
    #[arg(long, value_name = "N", default_value_t = 1815)]
    seed: u64,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

/// One line of the results.
struct Fixture {
    contenders: [Contender; 2],
    games: u64,
    scenario: String,
    changes: Vec<(String, String)>,
    /// In the gauntlet: whether the marshal was trained on it.
    is_familiar: Option<bool>,
}

pub fn run(options: &Tournament, library: &Library) -> Result<Output, Failure> {
    let is_a_contenders =
        |key: &str| ["doctrine", "difficulty", "temperament"].contains(&&*key.to_lowercase());
    if let Some((key, _)) = options.set.iter().find(|(key, _)| is_a_contenders(key)) {
        let mend = "Give it with the contender, as in marshal:hard:rash.";
        return Err(Failure::BadInput(format!("Each side has its own {}. {mend}", quote(key))));
    }
    // All are checked before any is played, since playing takes minutes.
    let fixtures = options.fixtures()?;
    let pairings = fixtures
        .iter()
        .map(|it| options.pairing(it, &library.without_defaults()))
        .collect::<Result<Vec<_>, _>>()?;
    options.warn_of_clashes(&fixtures);
    if !options.gauntlet {
        options.warn(&pairings, &library.without_defaults())?;
    }
    let scores = pool(options.threads)?.install(|| options.play(&fixtures, &pairings))?;
    Ok(results::output(&fixtures.iter().zip(scores).collect::<Vec<_>>(), options.seed))
}

impl Tournament {
    fn fixtures(&self) -> Result<Vec<Fixture>, Failure> {
        let owned = |&(key, value): &(&str, &str)| (key.to_owned(), value.to_owned());
        let fixture = |contenders, games, changes| Fixture {
            contenders,
            games: self.games.unwrap_or(games),
            scenario: self.scenario.clone(),
            changes,
            is_familiar: None,
        };
        let read = |names: [&str; 2]| Ok([Contender::read(names[0])?, Contender::read(names[1])?]);
        let pairs: Vec<_> = match self.contender {
            Some(contender) => self.rivals.iter().map(|&rival| [contender, rival]).collect(),
            None if self.gauntlet => vec![read(["marshal", "greedy"]).map_err(Failure::Trouble)?],
            None => {
                let listed = |&(one, other, games, change): &Listing| {
                    Ok(fixture(read([one, other])?, games, change.iter().map(owned).collect()))
                };
                return CARD
                    .iter()
                    .map(listed)
                    .collect::<Result<_, String>>()
                    .map_err(Failure::Trouble);
            }
        };
        if !self.gauntlet {
            return Ok(pairs.into_iter().map(|it| fixture(it, USUAL_GAMES, Vec::new())).collect());
        }
        let in_battle =
            |contenders, &Battle { scenario, settings, is_familiar }: &Battle| Fixture {
                scenario: scenario.into(),
                is_familiar: Some(is_familiar),
                ..fixture(contenders, USUAL_GAMES, settings.iter().map(owned).collect())
            };
        Ok(pairs
            .into_iter()
            .flat_map(|pair| GAUNTLET.iter().map(move |it| in_battle(pair, it)))
            .collect())
    }

    fn play(&self, fixtures: &[Fixture], pairings: &[Pairing]) -> Result<Vec<Score>, Failure> {
        let mut progress = self.progress_so_far()?;
        let starts: Vec<_> = fixtures
            .iter()
            .zip(pairings)
            .map(|(it, pairing)| progress.of(pairing, it.games))
            .collect();
        let bar = progress_bar(
            fixtures.iter().zip(&starts).map(|(it, start)| it.games - start.played).sum(),
        );
        let mut scores = Vec::new();
        for ((fixture, pairing), Stint { mut played, mut score }) in
            fixtures.iter().zip(pairings).zip(starts)
        {
            let mut stint = STINT * rayon::current_num_threads() as u64;
            while played < fixture.games {
                let (games, began) = (played..fixture.games.min(played + stint), Instant::now());
                played = games.end;
                let play = |games, score: &mut Score| pairing.play(games, score);
                score = score.plus(play_some(games, &bar, Score::default, play, Score::plus));
                stint *= if began.elapsed() < LEAST_STINT { 2 } else { 1 };
                if let Some(file) = &self.resume {
                    progress.note(pairing, Stint { played, score });
                    host::write(file, &progress.bytes())?;
                }
            }
            scores.push(score);
        }
        bar.finish_and_clear();
        Ok(scores)
    }

    fn progress_so_far(&self) -> Result<Progress, Failure> {
        let Some(file) = self.resume.as_ref().filter(|it| it.exists()) else {
            return Ok(Progress::default());
        };
        Progress::read(&host::read(file)?).ok_or_else(|| {
            let name = quote(&file.display().to_string());
            Failure::BadInput(format!(
                "{name} is not a tournament’s progress, and has been left alone. Name another file."
            ))
        })
    }

    /// What makes a pairing the one that it is comes after `--set`.
    fn warn_of_clashes(&self, fixtures: &[Fixture]) {
        for (key, _) in &self.set {
            let has_its_own =
                |it: &&Fixture| it.changes.iter().any(|it| it.0.eq_ignore_ascii_case(key));
            if let count @ 1.. = fixtures.iter().filter(has_its_own).count() {
                host::warn(&format!(
                    "setting {key}: it has no effect on {count} of the pairings, which name their own."
                ));
            }
        }
    }

    /// Warns of whatever has no effect on any pairing, from either seat.
    fn warn(&self, pairings: &[Pairing], library: &Library) -> Result<(), Failure> {
        let settings = [&self.set[..], &[("on".into(), "screen".into())]].concat();
        scenarios::warn_of_repeats(&settings);
        let written = scenarios::battle(&self.scenario, library, &[])?;
        let games = pairings.iter().flat_map(|it| [it.scenario(0), it.scenario(1)]).flatten();
        let each = games.map(|game| written.warnings(&game, library, &settings));
        let common = each.reduce(|mut common, next| {
            common.list.retain(|it| next.list.iter().any(|other| other.origin == it.origin));
            common
        });
        common.iter().for_each(scenarios::warn);
        Ok(())
    }

    fn pairing(&self, fixture: &Fixture, library: &Library) -> Result<Pairing, Failure> {
        let settings: Vec<_> = self.set.iter().chain(&fixture.changes).cloned().collect();
        let draft = scenarios::battle(&fixture.scenario, library, &settings)?;
        Pairing::new(draft, fixture.contenders, self.seed).map_err(Failure::bad_input)
    }
}
