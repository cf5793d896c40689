//! What a player throws for reasons of their own: a dice expression, or a table of results.

mod expression;
mod lookup;
mod notation;
mod pool;

use crate::umpire::{Odds, Ruling, Umpire};
use num_rational::BigRational;

pub use expression::Expression;
pub use lookup::{Flaw, Lookup, Row};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Throw {
    Sum(Expression),
    Table(Lookup),
}

impl Throw {
    /// What the journal calls it.
    pub fn title(&self) -> String {
        match self {
            Throw::Sum(dice) => dice.to_string(),
            Throw::Table(table) => table.title.clone(),
        }
    }

    pub fn plus(self, modifier: i8) -> Throw {
        match self {
            Throw::Sum(dice) => Throw::Sum(dice.plus(modifier)),
            Throw::Table(table) => Throw::Table(table.plus(modifier)),
        }
    }

    pub fn outcome(&self, umpire: &mut impl Umpire) -> Ruling<String> {
        Ok(match self {
            Throw::Sum(dice) => dice.throw(umpire)?.to_string(),
            Throw::Table(table) => table.result(table.dice().throw(umpire)?).into(),
        })
    }

    /// Its odds, and the outcomes in the order of the scores that give them.
    pub fn odds(&self) -> (Odds<String>, Vec<String>) {
        let (Throw::Sum(dice) | Throw::Table(Lookup { dice, .. })) = self;
        let scores = dice.odds();
        let (mut odds, mut order) =
            (Odds { exact: scores.exact, chances: Default::default() }, Vec::new());
        for (score, chance) in scores.chances {
            let outcome = match self {
                Throw::Sum(_) => score.to_string(),
                Throw::Table(table) => table.result(score).into(),
            };
            match odds.chances.get_mut(&outcome) {
                Some(sum) => *sum = BigRational::clone(sum) + chance,
                None => {
                    order.push(outcome.clone());
                    odds.chances.insert(outcome, chance);
                }
            }
        }
        (odds, order)
    }
}
