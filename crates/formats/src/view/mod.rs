//! All that a front end is given of a game, and the same as JSON. Nothing else decides whether
//! secrets are shown.

mod battle;
mod campaign;
mod json;
mod series;

use crate::save::{AnyGame, Head, JOURNAL_TAIL};
use foeman_engine::battle::Verdict;
use foeman_engine::play::{Game, Line};
use foeman_engine::words::Offer;
use num_rational::Ratio;
use serde_json::{Value, json};

pub use battle::Shown;
pub use campaign::ShownCampaign;
pub use json::Json;
pub use series::ShownSeries;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrets {
    KeptUntilTheEnd,
    Revealed,
}

/// A game of any kind, as the player may see it.
#[derive(Debug)]
pub enum Showing<'a> {
    Battle(Box<Shown<'a>>),
    Campaign(Box<ShownCampaign<'a>>),
    Series(Box<ShownSeries<'a>>),
}

impl<'a> Showing<'a> {
    pub fn of(game: &'a AnyGame, secrets: Secrets) -> Showing<'a> {
        match game {
            AnyGame::Battle(battle) => Showing::Battle(Box::new(Shown::of(battle, secrets))),
            AnyGame::Campaign(campaign, battle) => {
                Showing::Campaign(Box::new(ShownCampaign::of(campaign, battle.as_deref(), secrets)))
            }
            AnyGame::Series(series, battle) => {
                Showing::Series(Box::new(ShownSeries::of(series, battle.as_deref(), secrets)))
            }
        }
    }

    /// The game itself if it is a battle, or else the one that is being fought in it, or has just been.
    pub fn battle(&self) -> Option<&Shown<'a>> {
        match self {
            Showing::Battle(battle) => Some(battle),
            Showing::Campaign(campaign) => campaign.battle.as_ref(),
            Showing::Series(series) => series.battle.as_ref(),
        }
    }

    pub fn head(&self) -> &'a Head {
        match self {
            Showing::Battle(battle) => battle.head,
            Showing::Campaign(campaign) => campaign.head,
            Showing::Series(series) => series.head,
        }
    }

    /// It is none until the whole game is over.
    pub fn verdict(&self) -> Option<Verdict> {
        match self {
            Showing::Battle(battle) => battle.view.ending.map(|it| it.verdict),
            Showing::Campaign(campaign) => campaign.view.ending.map(|it| it.verdict),
            Showing::Series(series) => series.view.standing.ending.map(|it| it.verdict),
        }
    }

    pub fn notice(&self) -> Option<&'static str> {
        match self {
            Showing::Battle(battle) => battle.notice,
            Showing::Campaign(campaign) => campaign.notice,
            Showing::Series(series) => series.notice,
        }
    }

    pub fn json(&self) -> Json<'_> {
        match self {
            Showing::Battle(battle) => battle.json(),
            Showing::Campaign(campaign) => campaign.json(),
            Showing::Series(series) => series.json(),
        }
    }
}

/// A longer game's script, led by the end of its battle if that has just been fought.
fn after_any_battle(battle: Option<&Shown>, script: String) -> String {
    match battle.filter(|it| it.sequel.is_some()) {
        Some(fought) => format!("{}\n{script}", fought.view.script()),
        None => script,
    }
}

/// The last [`JOURNAL_TAIL`] open sentences.
fn tail<G: Game>(game: &G, journal: &[&Line<G>]) -> Vec<String> {
    let open: Vec<_> = journal.iter().filter(|line| !line.secret).collect();
    open[open.len().saturating_sub(JOURNAL_TAIL)..].iter().map(|line| line.sentence(game)).collect()
}

fn secrets<G: Game>(game: &G, journal: &[&Line<G>]) -> Vec<String> {
    journal.iter().filter(|line| line.secret).map(|line| line.sentence(game)).collect()
}

fn offer(offer: Offer) -> Value {
    json!({ "id": offer.id, "label": offer.label })
}

fn fraction(part: u32, whole: u32) -> String {
    let chance = Ratio::new(part, whole);
    format!("{}/{}", chance.numer(), chance.denom())
}
