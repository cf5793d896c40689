//! The player's results across games, and the stronger enemy that a run of wins calls for.
//!
//! It is read from the games themselves, so undoing an ending or deleting a game takes its result away.

use crate::save::{self, AnyGame, Head, Journal, SaveError, Store};
use foeman_engine::battle::{Commander, Verdict};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::marshal::Difficulty;
use foeman_engine::words::capital;

/// So many wins running are not luck.
const RUN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub head: Head,
    pub foe: Foe,
    pub verdict: Verdict,
}

/// The enemies of battles come first, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Foe {
    Paper(Commander),
    Marshal(Difficulty),
    Government,
    Series,
}

/// What to play next, after a run of wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub text: String,
    /// The title of the scenario that was last won.
    pub title: String,
    /// It is none once the hardest has been beaten.
    pub marshal: Option<Difficulty>,
}

/// Finished games, the latest first. A copy counts once. Games with no enemy, the guided skirmish
/// and any that cannot be opened are left out.
pub async fn outcomes(store: &impl Store) -> Result<Vec<Outcome>, SaveError> {
    latest(store, |_| true).await
}

/// It opens no more games than it must.
pub async fn advice(store: &impl Store) -> Result<Option<Advice>, SaveError> {
    Ok(Advice::after(&latest(store, |so_far| battles(so_far).count() < RUN).await?))
}

async fn latest(
    store: &impl Store,
    wants_more: impl Fn(&[Outcome]) -> bool,
) -> Result<Vec<Outcome>, SaveError> {
    let (mut outcomes, mut ends) = (Vec::new(), Vec::new());
    for listing in store.list().await?.into_iter().filter(|it| it.over && !it.filing.deleted) {
        if !wants_more(&outcomes) {
            break;
        }
        let Some(loaded) = store.load(&listing.head.name, Journal::Tail(0)).await? else {
            continue;
        };
        let Ok(game) = save::read(loaded) else { continue };
        // A copy counts once, even if it is stored in another format.
        let end = match &game {
            AnyGame::Battle(it) => save::codec::json(it.sitting.checkpoint()),
            AnyGame::Campaign(it, _) => save::codec::json(it.sitting.checkpoint()),
            AnyGame::Series(it, _) => save::codec::json(it.sitting.checkpoint()),
        };
        let end = crate::fingerprint(end);
        if let Some(outcome) = Outcome::of(game).filter(|_| !ends.contains(&end)) {
            outcomes.push(outcome);
            ends.push(end);
        }
    }
    Ok(outcomes)
}

fn battles(outcomes: &[Outcome]) -> impl Iterator<Item = &Outcome> + Clone {
    outcomes.iter().filter(|it| it.foe < Foe::Government)
}

impl Outcome {
    fn of(game: AnyGame) -> Option<Outcome> {
        match game {
            AnyGame::Battle(battle) => {
                let foe = match battle.game.enemy.filter(|_| !battle.game.guided)? {
                    Commander::Marshal => Foe::Marshal(battle.game.marshal[Side::Enemy].difficulty),
                    other => Foe::Paper(other),
                };
                Some(Outcome {
                    foe,
                    verdict: battle.sitting.state().ending()?.verdict,
                    head: battle.head,
                })
            }
            AnyGame::Campaign(campaign, _) => {
                let verdict = campaign.sitting.state().ending()?.verdict;
                Some(Outcome { foe: Foe::Government, verdict, head: campaign.head })
            }
            AnyGame::Series(series, _) => {
                let verdict = series.sitting.state().standing.ending?.verdict;
                Some(Outcome { foe: Foe::Series, verdict, head: series.head })
            }
        }
    }
}

impl Foe {
    pub fn name(self) -> String {
        match self {
            Foe::Paper(commander) => capital(commander.word()),
            Foe::Marshal(difficulty) => format!("Marshal, {}", difficulty.word()),
            Foe::Government => "Campaigns".into(),
            Foe::Series => "Series".into(),
        }
    }

    /// Each foe that was faced, with the games won, drawn and lost against it.
    pub fn tallies(outcomes: &[Outcome]) -> Vec<(Foe, [usize; 3])> {
        let mut foes: Vec<Foe> = outcomes.iter().map(|it| it.foe).collect();
        foes.sort();
        foes.dedup();
        let count = |foe, verdict| {
            outcomes.iter().filter(|it| (it.foe, it.verdict) == (foe, verdict)).count()
        };
        let verdicts = [Verdict::Player, Verdict::Draw, Verdict::Enemy];
        foes.into_iter().map(|foe| (foe, verdicts.map(|it| count(foe, it)))).collect()
    }
}

impl Advice {
    /// It is a step above the strongest enemy that was beaten in the last three battles, if all were won.
    pub fn after(outcomes: &[Outcome]) -> Option<Advice> {
        let run = battles(outcomes).take(RUN).take_while(|it| it.verdict == Verdict::Player);
        let (strongest, last) = (run.clone().map(|it| it.foe).max()?, run.clone().next()?);
        let (marshal, next) = match strongest {
            Foe::Marshal(Difficulty::Hard) => {
                (None, "Foeman has no better general, so give it more troops than you have.")
            }
            Foe::Marshal(Difficulty::Normal) => {
                (Some(Difficulty::Hard), "Try the marshal on hard.")
            }
            Foe::Marshal(Difficulty::Easy) => {
                (Some(Difficulty::Normal), "Try the marshal on normal.")
            }
            _ => (Some(Difficulty::Normal), "Try the marshal, which thinks ahead."),
        };
        let text = format!("You have won your last {RUN} battles. {next}");
        (run.count() == RUN).then(|| Advice { text, title: last.head.title.clone(), marshal })
    }
}
