//! Dice as rulebooks write them: `2d6+1`, `dAv-d6`, `d66`, `d%`, `3d6x10` and `8d6>=5`.

use crate::dice::{AVERAGE, D6, Die, Generator, Stream};
use crate::umpire::{Odds, Ruling, Umpire};
use crate::words::quote;
use num_bigint::BigInt;
use num_rational::BigRational;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

const MOST_DICE: u32 = 200;
const MOST_SIDES: u32 = 10_000;
const MOST_NUMBER: u32 = 1_000_000;
const LONGEST: usize = 100;
/// How many additions exact odds may take, and how many scores they may list. Past either they are sampled.
const MOST_WORK: usize = 1_000_000;
const MOST_SCORES: usize = 20_000;
/// How many dice are thrown in all, for odds that are sampled.
const SAMPLED_DICE: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression {
    /// With no spaces, and in lower case.
    text: String,
    /// In the order in which they are thrown.
    dice: Vec<Counted>,
    constant: i64,
}

/// One die, and what its face counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Counted {
    die: Die,
    times: i64,
    /// With one, the die counts 1 if it shows this or more, and otherwise nothing.
    hits_from: Option<u16>,
}

impl Counted {
    fn worth(self, face: u16) -> i64 {
        self.times * self.hits_from.map_or(face.into(), |least| i64::from(face >= least))
    }

    fn worths(self) -> impl Iterator<Item = i64> {
        self.die.throws().map(move |face| self.worth(face))
    }
}

impl Expression {
    /// The error is a mend.
    ///
    /// ```
    /// use foeman_engine::own_dice::Expression;
    ///
    /// assert_eq!(Expression::read("2D6 + 1").unwrap().odds().chances[&8].to_string(), "1/6");
    /// ```
    pub fn read(typed: &str) -> Result<Expression, String> {
        if typed.len() > LONGEST {
            return Err(format!("Shorten it to {LONGEST} characters."));
        }
        let words: Vec<&str> = typed.split_whitespace().collect();
        let is_digit = |it: char| it.is_ascii_digit();
        if words.windows(2).any(|it| it[0].ends_with(is_digit) && it[1].starts_with(is_digit)) {
            return Err("Put + or - between its parts or, to count hits, write 6d6>=4.".into());
        }
        let text = words
            .concat()
            .to_lowercase()
            .replace(['−', '–'], "-")
            .replace(['×', '*'], "x")
            .replace('≥', ">=");
        let mut read = Expression { text: text.clone(), dice: Vec::new(), constant: 0 };
        for term in text
            .strip_prefix('+')
            .unwrap_or(&text)
            .replace('-', "+-")
            .split('+')
            .skip(text.starts_with('-').into())
        {
            let (sign, term) = term.strip_prefix('-').map_or((1, term), |it| (-1, it));
            read.add(sign, term)?;
        }
        if read.dice.is_empty() { Err(HOW.into()) } else { Ok(read) }
    }

    /// Whether some text is meant as an expression, even if it is not a sound one.
    pub fn is_meant(typed: &str) -> bool {
        let text = typed.to_lowercase().replace("dav", "d6").replace("d%", "d6");
        let has_die =
            text.split('d').skip(1).any(|it| it.starts_with(|it: char| it.is_ascii_digit()));
        has_die
            && !text.contains(|it: char| {
                (it.is_alphabetic() && !"dxkhl".contains(it)) || "\n,:".contains(it)
            })
    }

    /// One die, numbered from 1.
    pub fn of_sides(sides: u16) -> Expression {
        let dice = vec![Counted { die: Die::with_sides(sides), times: 1, hits_from: None }];
        Expression { text: format!("d{sides}"), dice, constant: 0 }
    }

    pub fn plus(mut self, modifier: i8) -> Expression {
        if modifier != 0 {
            self.text += &format!("{modifier:+}");
            self.constant += i64::from(modifier);
        }
        self
    }

    fn add(&mut self, sign: i64, term: &str) -> Result<(), String> {
        let (term, times) = match term.split_once('x') {
            Some((times, term)) if term.contains('d') => (term, number(times, 1, MOST_NUMBER)?),
            Some((term, times)) => (term, number(times, 1, MOST_NUMBER)?),
            None => (term, 1),
        };
        let times = sign * i64::from(times);
        let Some((count, rest)) = term.split_once('d') else {
            self.constant += times * i64::from(number(term, 0, MOST_NUMBER)?);
            return Ok(());
        };
        let count = if count.is_empty() { 1 } else { number(count, 1, MOST_NUMBER)? };
        let (sides, least) = rest.split_once(">=").map_or((rest, None), |it| (it.0, Some(it.1)));
        let hits_from = least.map(|it| number(it, 1, MOST_SIDES)).transpose()?.map(|it| it as u16);
        let one = |die, worth: i64| Counted { die, times: times * worth, hits_from };
        let each = match sides {
            "av" | "avg" | "a" => vec![one(AVERAGE, 1)],
            "%" => vec![one(Die::with_sides(100), 1)],
            "66" if hits_from.is_none() => vec![one(D6, 10), one(D6, 1)],
            "66" => return Err("Count hits on a plain die, as in 8d6>=5.".into()),
            _ => vec![one(Die::with_sides(number(sides, 1, MOST_SIDES)? as u16), 1)],
        };
        if each.iter().any(|it| it.worths().all(|worth| worth == 0)) {
            return Err(
                "No die can show so much. >= counts the dice that each show a number or more."
                    .into(),
            );
        }
        if self.dice.len() + each.len() * count as usize > MOST_DICE as usize {
            return Err(format!("The limit is {MOST_DICE} dice."));
        }
        self.dice.extend(each.repeat(count as usize));
        Ok(())
    }

    pub fn throw(&self, umpire: &mut impl Umpire) -> Ruling<i64> {
        self.dice.iter().try_fold(self.constant, |sum, it| Ok(sum + it.worth(umpire.face(it.die)?)))
    }

    pub fn odds(&self) -> Odds<i64> {
        let Some(ways) = self.ways() else { return self.sampled() };
        let all: BigInt = ways.values().sum();
        let chance = |(score, ways)| (score, BigRational::new(ways, all.clone()));
        Odds { exact: true, chances: ways.into_iter().map(chance).collect() }
    }

    fn sampled(&self) -> Odds<i64> {
        let (samples, mut dice) =
            (SAMPLED_DICE / self.dice.len().max(10), Generator::new(0, Stream::Aside));
        let mut counts: BTreeMap<i64, usize> = BTreeMap::new();
        (0..samples)
            .flat_map(|_| self.throw(&mut dice))
            .for_each(|score| *counts.entry(score).or_default() += 1);
        let share =
            |(score, count): (i64, usize)| (score, BigRational::new(count.into(), samples.into()));
        Odds { exact: false, chances: counts.into_iter().map(share).collect() }
    }

    /// Every score that it can give, unless there are too many to list.
    pub fn scores(&self) -> Option<BTreeSet<i64>> {
        Some(self.ways()?.into_keys().collect())
    }

    /// In how many ways each score can be thrown.
    fn ways(&self) -> Option<BTreeMap<i64, BigInt>> {
        let (mut ways, mut work) = (BTreeMap::from([(self.constant, BigInt::from(1))]), 0);
        for die in &self.dice {
            work += ways.len() * usize::from(die.die.sides());
            if work > MOST_WORK {
                return None;
            }
            let mut next: BTreeMap<i64, BigInt> = BTreeMap::new();
            for (score, count) in &ways {
                die.worths().for_each(|worth| *next.entry(score + worth).or_default() += count);
                if next.len() > MOST_SCORES {
                    return None;
                }
            }
            ways = next;
        }
        Some(ways)
    }
}

const HOW: &str = "Write dice like these: 2d6+1, dAv, d66, d%, 3d6x10, or 8d6>=5 to count hits.";

fn number(digits: &str, least: u32, most: u32) -> Result<u32, String> {
    if digits.is_empty() || !digits.bytes().all(|it| it.is_ascii_digit()) {
        return Err(HOW.into());
    }
    let number = digits.parse().ok().filter(|it| (least..=most).contains(it));
    number.ok_or_else(|| {
        format!("In place of {}, use a number from {least} to {most}.", quote(digits))
    })
}

impl fmt::Display for Expression {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text.replace("dav", "dAv"))
    }
}
