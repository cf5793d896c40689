//! A table that gives a result for each score of some dice.

use super::Expression;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// Every score that its dice can give has exactly one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lookup {
    pub title: String,
    pub(super) dice: Expression,
    rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub scores: Vec<RangeInclusive<i64>>,
    pub result: String,
}

/// Why rows do not make a table. Rows are counted from 0, and scores come as runs of those that
/// the dice can give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Gap(RangeInclusive<i64>),
    Overlap { scores: RangeInclusive<i64>, rows: [usize; 2] },
    TooManyScores,
}

impl Row {
    pub fn holds(&self, score: i64) -> bool {
        self.scores.iter().any(|it| it.contains(&score))
    }

    fn distance_from(&self, score: i64) -> u64 {
        let distance =
            |it: &RangeInclusive<i64>| score.abs_diff(score.max(*it.start()).min(*it.end()));
        self.scores.iter().map(distance).min().unwrap_or(u64::MAX)
    }
}

impl Lookup {
    pub fn new(title: String, dice: Expression, rows: Vec<Row>) -> Result<Lookup, Vec<Flaw>> {
        let scores: BTreeSet<i64> = dice.scores().ok_or(vec![Flaw::TooManyScores])?;
        let holders =
            |score| (0..rows.len()).filter(|&row| rows[row].holds(score)).take(2).collect();
        let held: Vec<(i64, Vec<usize>)> = scores.into_iter().map(|it| (it, holders(it))).collect();
        let flaw = |run: &[(i64, Vec<usize>)]| {
            let scores = run[0].0..=run[run.len() - 1].0;
            match run[0].1[..] {
                [] => Some(Flaw::Gap(scores)),
                [first, second] => Some(Flaw::Overlap { scores, rows: [first, second] }),
                _ => None,
            }
        };
        let flaws: Vec<Flaw> = held.chunk_by(|a, b| a.1 == b.1).filter_map(flaw).collect();
        if flaws.is_empty() { Ok(Lookup { title, dice, rows }) } else { Err(flaws) }
    }

    /// One die with a face for each share. It is none if there are no shares, or more than a die has faces.
    pub fn weighted(title: String, choices: Vec<(String, u16)>) -> Option<Lookup> {
        let (mut rows, mut sides) = (Vec::new(), 0_u16);
        for (result, weight) in choices.into_iter().filter(|it| it.1 > 0) {
            let first = i64::from(sides) + 1;
            sides = sides.checked_add(weight)?;
            rows.push(Row { scores: vec![first..=sides.into()], result });
        }
        Lookup::new(title, Expression::of_sides(sides), rows).ok()
    }

    pub fn dice(&self) -> &Expression {
        &self.dice
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Its title tells the modifier, so that the journal does.
    pub fn plus(self, modifier: i8) -> Lookup {
        let title = if modifier == 0 { self.title } else { format!("{} {modifier:+}", self.title) };
        Lookup { title, dice: self.dice.plus(modifier), ..self }
    }

    /// A modifier may carry a score off the table, and it then takes the nearest row.
    pub fn result(&self, score: i64) -> &str {
        self.rows.iter().min_by_key(|it| it.distance_from(score)).map_or("", |it| &it.result)
    }
}
