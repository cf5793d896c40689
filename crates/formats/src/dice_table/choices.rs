//! Choices with no scores, each as likely as its weight: `Attack x3, Hold, 2x Fall back`.

use super::{LONGEST_RESULT, MOST_ROWS};
use crate::scenario::{LONGEST_NAME, parted};
use crate::text::{self, quote, shortened};
use foeman_engine::own_dice::Lookup;

const MOST_WEIGHT: u32 = 10_000;

/// Choices on one line, between commas, semicolons or "or". The error is a mend.
pub(super) fn on_one_line(typed: &str) -> Result<Lookup, String> {
    let (question, typed) = typed
        .split_once(['?', ':'])
        .filter(|it| it.1.contains(char::is_alphabetic) && !it.0.contains([',', ';']))
        .map_or((None, typed), |it| (Some(&typed[..=it.0.len()]), it.1));
    let choices = parted(typed.trim_end_matches('?'), &[',', ';'])
        .flat_map(|it| it.strip_prefix("or ").unwrap_or(it).split(" or "));
    let choices: Vec<_> = choices.take(MOST_ROWS + 1).map(weighed).collect();
    let names = || choices.iter().map(|it| it.0).collect::<Vec<_>>().join(" or ");
    lookup(
        shortened(&question.map_or_else(names, |it| it.trim_end_matches(':').into()), LONGEST_NAME),
        &choices,
    )
}

/// A choice and its weight, which is 1 unless it is given.
pub(super) fn weighed(choice: &str) -> (&str, i64) {
    let times = |it: char| "xX×".contains(it);
    let number = |it: &str| it.trim().parse::<u32>().ok().map(i64::from);
    let choice = choice.trim();
    let before = || {
        choice
            .split_once(times)
            .filter(|it| it.1.starts_with(' '))
            .and_then(|(weight, name)| Some((name, number(weight)?)))
    };
    let after = || {
        choice
            .rsplit_once(times)
            .filter(|it| it.0.ends_with(' '))
            .and_then(|(name, weight)| Some((name, number(weight)?)))
    };
    let bracketed = || {
        choice.strip_suffix(')')?.rsplit_once('(').and_then(|(name, weight)| {
            Some((name, number(weight.trim_matches(times).trim_end_matches('%'))?))
        })
    };
    let percent = || {
        choice
            .strip_suffix('%')?
            .rsplit_once(' ')
            .and_then(|(name, weight)| Some((name, number(weight)?)))
    };
    before()
        .or_else(after)
        .or_else(bracketed)
        .or_else(percent)
        .map_or((choice, 1), |(name, weight)| (name.trim(), weight))
}

/// The error is a mend.
pub(super) fn lookup(title: String, choices: &[(&str, i64)]) -> Result<Lookup, String> {
    if !(2..=MOST_ROWS).contains(&choices.len()) {
        return Err(format!(
            "Give from 2 to {MOST_ROWS} choices, as in “Attack x3, Hold, Fall back”, or dice, as in “2d6+1”."
        ));
    }
    let mend = || format!("Use weights that add up to between 1 and {MOST_WEIGHT}.");
    let choice = |&(name, weight): &(&str, i64)| {
        let name = text::name(name, LONGEST_RESULT)
            .map_err(|mend| format!("For {}: {mend}", quote(name)))?;
        Ok((name, u16::try_from(weight).map_err(|_| mend())?))
    };
    let choices: Vec<_> = choices.iter().map(choice).collect::<Result<_, String>>()?;
    let total: u32 = choices.iter().map(|it| u32::from(it.1)).sum();
    (1..=MOST_WEIGHT)
        .contains(&total)
        .then(|| Lookup::weighted(title, choices))
        .flatten()
        .ok_or_else(mend)
}
