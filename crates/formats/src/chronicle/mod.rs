//! A saved game read from its first step to the one that it stands at: for its report, its dice and its replay.
//!
//! It holds the enemy's secrets only if the game is over.

pub mod luck;
mod replay;
mod review;

use crate::challenge::Challenge;
use crate::save::{self, Head, Note, Photos, Reader, SaveError, Store, Whole, codec};
use crate::written::Checked;
use foeman_engine::battle::{self, Reveal, Scenario};
use foeman_engine::campaign::{self, Campaign};
use foeman_engine::play::{Checkpoint, Game, Line};
use foeman_engine::series::{self, Series};

pub use replay::{Moment, Replay, Scene};
pub use review::{Reviewed, Unreviewed};

#[derive(Debug)]
pub struct Chronicle {
    pub head: Head,
    pub is_over: bool,
    /// In the order of play.
    pub notes: Vec<Note>,
    pub tale: Tale,
    recipe: Option<String>,
    seed: u64,
}

#[derive(Debug)]
pub enum Tale {
    Battle(Box<Scenario>, battle::story::Story, Option<Box<Reveal>>),
    Campaign(Box<Campaign>, campaign::story::Story),
    Series(Box<Series>, Box<series::story::Story>),
}

impl Chronicle {
    pub async fn open(store: &impl Store, name: &str) -> Result<Chronicle, SaveError> {
        let whole = save::fetch_whole(store, name, Photos::Without).await?;
        let is_over = whole.is_over();
        let steps = Steps::of(&whole)?;
        let (tale, seed) = if whole.head.kind == Campaign::KIND {
            let game: Campaign = steps.reader.game()?;
            let mut story = campaign::story::Story::new(&game, is_over);
            let last = walk(&steps, &game, |step, before, lines, after| {
                story.add(&game, step, before, lines, after)
            })?;
            (Tale::Campaign(Box::new(game), story), last.cup.seed())
        } else if whole.head.kind == Series::KIND {
            let game: Series = steps.reader.game()?;
            let mut story = series::story::Story::new(&game, is_over);
            let last = walk(&steps, &game, |step, before, lines, after| {
                story.add(step, before, lines, after)
            })?;
            (Tale::Series(Box::new(game), Box::new(story)), last.cup.seed())
        } else {
            let game: Scenario = steps.reader.game()?;
            let mut story = battle::story::Story::new(&game, is_over, 0);
            let last = walk(&steps, &game, |step, before, lines, after| {
                story.add(&game, step, before, lines, after)
            })?;
            let reveal = is_over.then(|| Box::new(Reveal::of(&game, &last.state)));
            (Tale::Battle(Box::new(game), story, reveal), last.cup.seed())
        };
        let Whole { head, mut notes, recipe, .. } = whole;
        notes.sort_by_key(|note| (note.step, note.id));
        Ok(Chronicle { head, is_over, notes, tale, recipe, seed })
    }

    /// See [`Challenge`]. A series has none, since it comes of a battle that only its player has fought.
    pub fn code(&self) -> Option<String> {
        let game = match &self.tale {
            Tale::Battle(scenario, ..) => {
                Checked::Battle(Box::new(Scenario { guided: false, ..(**scenario).clone() }))
            }
            Tale::Campaign(campaign, _) => Checked::Campaign(campaign.clone()),
            Tale::Series(..) => return None,
        };
        let recipe = self.recipe.as_deref().and_then(|json| serde_json::from_str(json).ok());
        Challenge::of(&game, recipe, self.seed, self.is_over).map(|it| it.code())
    }
}

/// Shows `take` each step's number, the state before it, its lines and the state after it. It gives
/// the last checkpoint.
fn walk<G: Game>(
    steps: &Steps,
    game: &G,
    mut take: impl FnMut(u32, Option<&G::State>, Vec<Line<G>>, &G::State),
) -> Result<Checkpoint<G>, SaveError> {
    let mut before = steps.checkpoint(game, 0)?;
    take(0, None, steps.lines(game, 0)?, &before.state);
    for step in 1..=steps.whole.head.step {
        let after = steps.checkpoint(game, step)?;
        take(step, Some(&before.state), steps.lines(game, step)?, &after.state);
        before = after;
    }
    Ok(before)
}

impl Whole {
    fn is_over(&self) -> bool {
        self.steps.get(self.head.step as usize).is_some_and(|row| row.over)
    }
}

/// A game's steps, each read only when it is asked for.
struct Steps<'a> {
    whole: &'a Whole,
    reader: Reader<'a>,
}

impl<'a> Steps<'a> {
    fn of(whole: &'a Whole) -> Result<Steps<'a>, SaveError> {
        Ok(Steps { whole, reader: whole.reader()? })
    }

    fn checkpoint<G: Game>(&self, game: &G, step: u32) -> Result<Checkpoint<G>, SaveError> {
        self.reader.checkpoint(game, &self.row(step)?.checkpoint)
    }

    fn lines<G: Game>(&self, game: &G, step: u32) -> Result<Vec<Line<G>>, SaveError> {
        self.reader.lines(&self.row(step)?.lines, &codec::lasting_limits(game))
    }

    fn row(&self, step: u32) -> Result<&save::StepRow, SaveError> {
        let Whole { head, steps, .. } = self.whole;
        steps.get(step as usize).ok_or_else(|| head.damaged(format!("step {step} is missing")))
    }
}
