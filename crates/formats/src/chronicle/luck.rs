//! Every die of a game by the side that it was thrown for, against what chance expects.

use super::{Chronicle, Tale};
use foeman_engine::battle::story::Story;
use foeman_engine::battle::{Event, Scenario, commands};
use foeman_engine::dice::{D6, Die, Face, Thrown};
use foeman_engine::fight::Recounted;
use foeman_engine::forces::Side;
use foeman_engine::words::{CampaignWords, Words};

/// Pearson's test is unsound unless each face is expected at least this often.
const LEAST_EXPECTED: f64 = 5.0;

/// The dice of one round, or of one turn of a campaign.
#[derive(Debug)]
pub struct Spell {
    pub title: String,
    /// With no side, it was thrown for the table, the oracle or the like.
    pub throws: Vec<(Option<Side>, Thrown)>,
}

/// All of one side's throws of one kind of die.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub die: Die,
    /// Each face, how often it came up, and how often chance expects it.
    pub faces: Vec<(Face, usize, f64)>,
    pub by_hand: usize,
}

impl Chronicle {
    /// Those that are still secret are not among them.
    pub fn dice(&self) -> Vec<Spell> {
        let mut spells = Vec::new();
        match &self.tale {
            Tale::Battle(scenario, story, _) => spells = of_battle(scenario, story, ""),
            Tale::Campaign(campaign, story) => {
                for chapter in &story.chapters {
                    let throws = chapter.lines.iter().flat_map(|line| {
                        let side = move |die| line.event()?.thrower(campaign, die);
                        line.dice.iter().enumerate().map(move |(die, &thrown)| (side(die), thrown))
                    });
                    spells.push(Spell {
                        title: CampaignWords(campaign).turn(chapter.turn),
                        throws: throws.collect(),
                    });
                    spells.extend(chapter.battles.iter().flat_map(|it| of_one_within(&it.told)));
                }
            }
            Tale::Series(series, story) => {
                for (number, chapter) in (1..).zip(&story.chapters) {
                    let throws = chapter.lines.iter().flat_map(|line| {
                        let side =
                            line.event().and_then(|it| it.member()).map(|it| series[it].side);
                        line.dice.iter().map(move |&thrown| (side, thrown))
                    });
                    spells.extend(chapter.battle.iter().flat_map(of_one_within));
                    spells.push(Spell {
                        title: format!("After battle {number}"),
                        throws: throws.collect(),
                    });
                }
            }
        }
        spells.retain(|spell| !spell.throws.is_empty());
        spells
    }
}

fn of_one_within(Recounted { scenario, story, .. }: &Recounted) -> Vec<Spell> {
    of_battle(scenario, story, &format!("{}: ", scenario.title))
}

fn of_battle(scenario: &Scenario, story: &Story, lead: &str) -> Vec<Spell> {
    let (mut spells, mut acting) = (Vec::new(), None);
    for round in &story.rounds {
        let mut throws = Vec::new();
        for line in &round.lines {
            let event = line.event();
            if let Some(&Event::Commands(commands::Event::Activates { command, .. })) = event {
                acting = Some(scenario.leaders[command].side);
            }
            let side = |die| event?.thrower(scenario, die, acting);
            throws.extend(line.dice.iter().enumerate().map(|(die, &thrown)| (side(die), thrown)));
        }
        spells.push(Spell {
            title: format!("{lead}{}", Words(scenario).round(round.number)),
            throws,
        });
    }
    spells
}

impl Tally {
    /// One for each kind of die of up to 20 sides, the most thrown first. An odd die that was thrown once or twice has none.
    pub fn all(spells: &[Spell], side: Option<Side>) -> Vec<Tally> {
        let throws =
            spells.iter().flat_map(|it| &it.throws).filter(|it| it.0 == side).map(|it| it.1);
        let mut dice: Vec<Die> = Vec::new();
        for Thrown { die, .. } in throws.clone().filter(|it| (2..=20).contains(&it.die.sides())) {
            dice.extend(Some(die).filter(|die| !dice.contains(die)));
        }
        let tally =
            |die| Tally::of(die, &throws.clone().filter(|it| it.die == die).collect::<Vec<_>>());
        let mut tallies: Vec<Tally> = dice.into_iter().map(tally).collect();
        tallies.retain(|it| it.die == D6 || it.throws() >= usize::from(it.die.sides()));
        tallies.sort_by_key(|it| std::cmp::Reverse(it.throws()));
        tallies
    }

    pub fn of(die: Die, throws: &[Thrown]) -> Tally {
        let face = |face| {
            let share =
                die.throws().filter(|&it| it == face).count() as f64 / f64::from(die.sides());
            (face, throws.iter().filter(|it| it.face == face).count(), share * throws.len() as f64)
        };
        Tally {
            die,
            faces: die.faces().map(face).collect(),
            by_hand: throws.iter().filter(|it| it.by_hand).count(),
        }
    }

    pub fn throws(&self) -> usize {
        self.faces.iter().map(|it| it.1).sum()
    }

    pub fn average(&self) -> f64 {
        self.faces.iter().map(|it| f64::from(it.0) * it.1 as f64).sum::<f64>()
            / self.throws().max(1) as f64
    }

    /// The average of a fair die, and how far from it this many throws stray in 19 games of 20.
    pub fn fair_average(&self) -> (f64, f64) {
        let (faces, sides) = (|| self.die.throws().map(f64::from), f64::from(self.die.sides()));
        let mean = faces().sum::<f64>() / sides;
        let variance = faces().map(|face| (face - mean).powi(2)).sum::<f64>() / sides;
        (mean, 1.96 * (variance / self.throws().max(1) as f64).sqrt())
    }

    /// How often a fair die falls at least this unevenly, by Pearson's test. It is none if there
    /// are too few throws to say.
    pub fn chance(&self) -> Option<f64> {
        let is_sound = self.faces.iter().all(|it| it.2 >= LEAST_EXPECTED - 1e-9);
        let unevenness = self.faces.iter().map(|&(_, seen, due)| (seen as f64 - due).powi(2) / due);
        is_sound.then(|| chi_squared_beyond(unevenness.sum(), self.faces.len() - 1))
    }
}

/// One less the lower incomplete gamma function, by its series.
fn chi_squared_beyond(statistic: f64, freedom: usize) -> f64 {
    /// Past this the series would overflow, and the chance is nothing to any precision.
    const HOPELESS: f64 = 500.0;
    let (shape, x) = (freedom as f64 / 2.0, (statistic / 2.0).min(HOPELESS));
    let base = if freedom.is_multiple_of(2) { 1.0 } else { std::f64::consts::PI.sqrt() };
    let gamma: f64 = (1..=freedom).rev().step_by(2).map(|twice| twice as f64 / 2.0).product();
    let terms = (1..2000).scan(1.0, |term, n| {
        *term *= x / (shape + f64::from(n));
        Some(*term)
    });
    (1.0 - x.powf(shape) * (-x).exp() * (1.0 + terms.sum::<f64>()) / (base * gamma)).clamp(0.0, 1.0)
}

#[test]
fn the_chances_are_those_of_the_printed_tables() {
    let tables = [
        (3.841, 1, 0.05),
        (5.991, 2, 0.05),
        (11.345, 3, 0.01),
        (4.351, 5, 0.5),
        (11.070, 5, 0.05),
        (36.191, 19, 0.01),
    ];
    for (statistic, freedom, chance) in tables.into_iter().chain([(0.0, 5, 1.0), (1e6, 5, 0.0)]) {
        assert!(
            (chi_squared_beyond(statistic, freedom) - chance).abs() < 1e-4,
            "{statistic} on {freedom}"
        );
    }
}
