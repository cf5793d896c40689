//! The quick rules in words: what is done, what may be done, the dice that are asked for, and why.

mod actions;
mod deeds;
mod prompts;
pub(super) mod rules;

use super::signed;
use crate::battle::quick::{Factor, Factors};

pub use actions::{ActionText, kind, outcome_word};
pub(super) use deeds::check_working;

fn factor_name(factor: Factor) -> &'static str {
    match factor {
        Factor::Troops => "Troop type",
        Factor::Quality => "Quality",
        Factor::Armour => "Armour",
        Factor::Strike => "Strike",
        Factor::Cover => "Cover",
        Factor::CloseRange => "Close range",
        Factor::LongRange => "Long range",
        Factor::Flank => "Flank",
        Factor::Bunched => "Bunched target",
        Factor::Exposed => "Caught in the open",
        Factor::Hasty => "Snap shot",
        Factor::Pinned => "Pinned",
        Factor::Suppressed => "Suppressed",
        Factor::Weak => "Half strength",
        Factor::Defences => "Defending cover",
        Factor::Support => "Support",
        Factor::Leader => "Leader",
    }
}

/// Each factor as a row of some working. `whose` tells one side's from the other's.
fn rows(factors: Factors, whose: Option<&str>) -> impl Iterator<Item = (String, String)> {
    factors.iter().map(move |(factor, figure)| {
        let name = factor_name(factor);
        let label = whose.map_or(name.into(), |it| format!("{it}: {}", name.to_lowercase()));
        (label, signed(figure.into()))
    })
}

/// "cover −2, flank +2".
fn in_a_line(factors: Factors) -> String {
    let part = |(name, figure): (String, String)| format!("{} {figure}", name.to_lowercase());
    rows(factors, None).map(part).collect::<Vec<_>>().join(", ")
}
