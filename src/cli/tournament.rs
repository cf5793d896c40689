//! The command that measures doctrines against each other.

use super::simulate::{play, pool};
use super::{Output, key_and_value, scenarios};
use crate::failure::Failure;
use foeman_engine::words::quote;
use foeman_formats::balance::{MOST_GAMES, Rate, percentage};
use foeman_formats::library::Library;
use foeman_formats::tournament::{CARD, Contender, Listing, Pairing, Score};
use serde_json::{Value, json};

const USUAL_GAMES: u64 = 100;
const HEADINGS: [&str; 9] = [
    "Pairing",
    "Games",
    "Won",
    "95% interval",
    "Drawn",
    "By seat",
    "Of decided",
    "Strength lost",
    "Charges",
];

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
    change: Option<(String, String)>,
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
    options.warn(&pairings, &library.without_defaults())?;
    let pool = pool(options.threads)?;
    let play_out = |(fixture, pairing): (&Fixture, Pairing)| {
        let games = options.games.unwrap_or(fixture.games);
        pool.install(|| {
            play(games, Score::default, |games, score| pairing.play(games, score), Score::plus)
        })
    };
    let scores: Vec<Score> = fixtures.iter().zip(pairings).map(play_out).collect();
    let rows = fixtures.iter().zip(&scores).map(|(fixture, score)| fixture.row(score));
    let pairings: Vec<Value> =
        fixtures.iter().zip(&scores).map(|(fixture, score)| fixture.json(score)).collect();
    let key = "By seat: the first contender’s wins as the player, and as the enemy. Strength lost: its own, and its rival’s.";
    Ok(Output {
        text: format!(
            "{}\n\n{key}\nSeed {}.",
            table([HEADINGS.map(String::from)].into_iter().chain(rows).collect()),
            options.seed
        ),
        json: json!({ "seed": options.seed, "pairings": pairings }),
    })
}

impl Tournament {
    fn fixtures(&self) -> Result<Vec<Fixture>, Failure> {
        if let Some(contender) = self.contender {
            let against = |&rival| Fixture {
                contenders: [contender, rival],
                games: USUAL_GAMES,
                change: None,
            };
            return Ok(self.rivals.iter().map(against).collect());
        }
        let listed = |&(one, other, games, change): &Listing| {
            let contenders = [Contender::read(one)?, Contender::read(other)?];
            Ok(Fixture {
                contenders,
                games,
                change: change.map(|(key, value)| (key.into(), value.into())),
            })
        };
        CARD.iter().map(listed).collect::<Result<_, String>>().map_err(Failure::Trouble)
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
        let settings: Vec<_> = self.set.iter().chain(&fixture.change).cloned().collect();
        let draft = scenarios::battle(&self.scenario, library, &settings)?;
        Pairing::new(draft, fixture.contenders, self.seed).map_err(Failure::bad_input)
    }
}

impl Fixture {
    fn row(&self, score: &Score) -> [String; HEADINGS.len()] {
        let ([one, other], games) = (self.contenders, score.games.max(1));
        let change =
            self.change.iter().map(|(key, value)| format!(", {key}={value}")).collect::<String>();
        let Rate { share, low, high } = Rate::of(score.won(), games);
        let decided = Rate::of(score.won(), (games - score.draws).max(1)).share;
        let [own, rivals] =
            score.losses.map(|sum| percentage(sum as f64 / 100.0 / games as f64, 0));
        [
            format!("{one} v {other}{change}"),
            score.games.to_string(),
            percentage(share, 0),
            format!("{} to {}", percentage(low, 0), percentage(high, 0)),
            score.draws.to_string(),
            format!("{} + {}", score.wins[0], score.wins[1]),
            percentage(decided, 0),
            format!("{own} v {rivals}"),
            format!("{:.1}", score.charges as f64 / games as f64),
        ]
    }

    /// Programs depend on these fields, so they are only ever added to.
    fn json(&self, score: &Score) -> Value {
        json!({
            "contender": self.contenders[0].to_string(),
            "rival": self.contenders[1].to_string(),
            "set": self.change.iter().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>(),
            "games": score.games,
            "won": score.won(),
            "lost": score.lost(),
            "drawn": score.draws,
        })
    }
}

/// The first column is set to the left, and the figures to the right.
fn table(rows: Vec<[String; HEADINGS.len()]>) -> String {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |row: &[String; HEADINGS.len()]| {
        let figures = (1..row.len()).map(|column| format!("  {:>1$}", row[column], width(column)));
        format!("{:1$}", row[0], width(0)) + &figures.collect::<String>()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
