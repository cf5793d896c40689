//! Which games can be opened, and rescuing what is left of one that is damaged. Neither changes a game.

use super::{
    JOURNAL_TAIL, Journal, Listing, Photos, SaveError, StepRow, Store, Time, Whole, any, codec,
    fetch_as_it_is, free_name,
};
use crate::text::shortened;
use foeman_engine::play::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Sound,
    Damaged,
    /// Only a later Foeman can open it.
    Newer,
}

/// A new game, made of the sound steps of a damaged one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rescued {
    pub name: String,
    pub steps_lost: usize,
}

/// Every game, as [`Store::list`] gives them, with whether it opens where it stands.
pub async fn survey(store: &impl Store) -> Result<Vec<(Listing, Health)>, SaveError> {
    let mut games = Vec::new();
    for game in store.list().await? {
        let opened = any::load(store, &game.head.name, Journal::Tail(JOURNAL_TAIL)).await;
        games.push((game, Health::after(opened.map(|_| true))?));
    }
    Ok(games)
}

/// Reads every step of a game.
pub async fn examine(store: &impl Store, name: &str) -> Result<Health, SaveError> {
    let game = fetch_as_it_is(store, name, Photos::Without).await;
    Health::after(game.and_then(|it| is_sound(&it)))
}

/// It stands at the latest sound step that had not been undone.
pub async fn rescue(store: &impl Store, name: &str, now: Time) -> Result<Rescued, SaveError> {
    let mut game = fetch_as_it_is(store, name, Photos::With).await?;
    let is_sound = sound_steps(&game).unwrap_or_default();
    let kept_up_to = |step: u32| is_sound.iter().take(step as usize + 1).filter(|it| **it).count();
    let Some(step) = kept_up_to(game.head.step).checked_sub(1) else {
        return Err(SaveError::BeyondRescue(game.head.name));
    };
    for note in &mut game.notes {
        note.step = kept_up_to(note.step).saturating_sub(1) as u32;
    }
    let mut verdicts = is_sound.iter();
    game.steps.retain(|_| verdicts.next() == Some(&true));
    let head = &mut game.head;
    let steps_lost = (head.last_step as usize + 1).saturating_sub(game.steps.len());
    head.name = free_name(store, &format!("{} (rescued)", shortened(&head.name, 65))).await?;
    (head.step, head.last_step, head.played_at) = (step as u32, game.steps.len() as u32 - 1, now);
    Ok(Rescued { name: super::insert(store, game.filed_as_new()).await?, steps_lost })
}

impl Health {
    /// What to say in a list, in place of how far the game has got.
    pub fn warning(self) -> Option<&'static str> {
        match self {
            Health::Sound => None,
            Health::Damaged => Some("Damaged"),
            Health::Newer => Some("Needs a newer Foeman"),
        }
    }

    fn after(is_sound: Result<bool, SaveError>) -> Result<Health, SaveError> {
        match is_sound {
            Ok(true) => Ok(Health::Sound),
            Err(SaveError::Newer { .. } | SaveError::OtherKind(_)) => Ok(Health::Newer),
            Err(fault @ SaveError::Store(_)) => Err(fault),
            _ => Ok(Health::Damaged),
        }
    }
}

impl Rescued {
    pub fn in_words(&self) -> String {
        let lost = match self.steps_lost {
            0 => "Nothing was lost".into(),
            1 => "1 step could not be read".into(),
            lost => format!("{lost} steps could not be read"),
        };
        format!("Rescued as “{}”. {lost}.", self.name)
    }
}

pub(super) fn is_sound(game: &Whole) -> Result<bool, SaveError> {
    Ok(game.has_every_step() && !sound_steps(game)?.contains(&false))
}

fn sound_steps(game: &Whole) -> Result<Vec<bool>, SaveError> {
    fn of<G: Game>(whole: &Whole) -> Result<Vec<bool>, SaveError> {
        let reader = whole.reader()?;
        let game: G = reader.game()?;
        let limits = codec::lasting_limits(&game);
        let is_sound = |row: &StepRow| {
            reader.checkpoint(&game, &row.checkpoint).is_ok()
                && reader.lines::<G>(&row.lines, &limits).is_ok()
                && reader.tap::<G>(&row.tap).is_ok()
        };
        Ok(whole.steps.iter().map(is_sound).collect())
    }
    super::any::by_kind!(game.head.kind, G => of::<G>(game))
}
