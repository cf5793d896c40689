//! A tournament's results, for people and for programs.

use super::Fixture;
use crate::cli::Output;
use foeman_formats::balance::{Rate, percentage};
use foeman_formats::tournament::Score;
use serde_json::{Value, json};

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

const KEY: &str = "By seat: the first contender’s wins as the player, and as the enemy. Strength lost: its own, and its rival’s.";

pub(super) fn output(results: &[(&Fixture, Score)], seed: u64) -> Output {
    let total = |label: &str, is_familiar: &[bool]| {
        let counts = |it: &Fixture| it.is_familiar.is_some_and(|it| is_familiar.contains(&it));
        let scores = results.iter().filter(|it| counts(it.0)).map(|it| it.1);
        scores.reduce(Score::plus).map(|score| row(label.into(), &score))
    };
    let totals = [
        total("Those that the marshal was trained on", &[true]),
        total("Those that it was not", &[false]),
        total("All", &[true, false]),
    ];
    let rows = results.iter().map(|(fixture, score)| row(fixture.label(), score));
    let rows =
        [HEADINGS.map(String::from)].into_iter().chain(rows).chain(totals.into_iter().flatten());
    let pairings: Vec<Value> = results.iter().map(|(fixture, score)| fixture.json(score)).collect();
    Output {
        text: format!("{}\n\n{KEY}\nSeed {seed}.", table(rows.collect())),
        json: json!({ "seed": seed, "pairings": pairings }),
    }
}

impl Fixture {
    fn changes(&self) -> Vec<String> {
        self.changes.iter().map(|(key, value)| format!("{key}={value}")).collect()
    }

    fn label(&self) -> String {
        let [one, other] = self.contenders;
        let battle = self.is_familiar.map(|_| self.scenario.clone());
        let parts = [format!("{one} v {other}")].into_iter().chain(battle).chain(self.changes());
        parts.collect::<Vec<_>>().join(", ")
    }

    /// Programs depend on these fields, so they are only ever added to.
    fn json(&self, score: &Score) -> Value {
        json!({
            "contender": self.contenders[0].to_string(),
            "rival": self.contenders[1].to_string(),
            "set": self.changes(),
            "scenario": self.scenario,
            "games": score.games,
            "won": score.won(),
            "lost": score.lost(),
            "drawn": score.draws,
        })
    }
}

fn row(label: String, score: &Score) -> [String; HEADINGS.len()] {
    let games = score.games.max(1);
    let Rate { share, low, high } = Rate::of(score.won(), games);
    let decided = Rate::of(score.won(), (games - score.draws).max(1)).share;
    let [own, rivals] = score.losses.map(|sum| percentage(sum as f64 / 100.0 / games as f64, 0));
    [
        label,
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
