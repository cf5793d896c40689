//! Renaming, copying, archiving and deleting games. Only erasing one that is deleted loses anything.

use super::{
    Filing, Listing, Photos, SaveError, Store, Time, Update, checked_name, free_name, tidy,
};
use crate::library::Shelf;
use crate::library::discarded::Key;

/// A deleted game has this after its name, so that the name is free for another.
const DELETED: &str = " (deleted)";

/// Gives the new name, with its spaces tidied.
pub async fn rename(store: &impl Store, name: &str, new_name: &str) -> Result<String, SaveError> {
    let game = listing(store, name).await?;
    refile(store, &game, checked_name(new_name)?, game.filing).await
}

/// Puts a game out of the way, or brings it back.
pub async fn archive(store: &impl Store, name: &str, archived: bool) -> Result<(), SaveError> {
    let game = listing(store, name).await?;
    refile(store, &game, game.head.name.clone(), Filing { archived, ..game.filing }).await.map(drop)
}

/// Gives the name that it is kept under, until it is erased or brought back.
pub async fn delete(store: &impl Store, name: &str) -> Result<String, SaveError> {
    let game = listing(store, name).await?;
    if game.filing.deleted {
        return Ok(game.head.name);
    }
    let name =
        super::first_free(store, &format!("{}{DELETED}", game.head.name), usize::MAX).await?;
    refile(store, &game, name, Filing { deleted: true, ..game.filing }).await
}

/// Brings back a game by the name that it had or the one that it is kept under, and gives its name
/// now. That has a number after it if another game has taken its old one.
pub async fn undelete(store: &impl Store, name: &str) -> Result<String, SaveError> {
    let game = deleted(store, name).await?;
    let name = free_name(store, game.former_name()).await?;
    refile(store, &game, name, Filing { deleted: false, ..game.filing }).await
}

/// It need read nothing for a game whose name shows that it is not.
pub async fn is_deleted(store: &impl Store, name: &str) -> Result<bool, SaveError> {
    Ok(name.contains(DELETED) && listing(store, name).await?.filing.deleted)
}

/// Removes a deleted game for good.
pub async fn erase(store: &impl Store, name: &str) -> Result<(), SaveError> {
    let game = deleted(store, name).await?;
    // The last form that was taken may have led to it, by name.
    let shelved = vec![Key::of_game(game.identity()).discard(), Shelf::Taken.set("", None)];
    let update = Update { erased: vec![game.head], shelved, ..Update::default() };
    store.apply(update).await?.then_some(()).ok_or(SaveError::Stale)
}

/// Makes a new game of all of another or, given a step, of all up to that. It gives the new one's name.
pub async fn copy(
    store: &impl Store,
    name: &str,
    new_name: Option<&str>,
    step: Option<u32>,
    now: Time,
) -> Result<String, SaveError> {
    let mut game = super::fetch_whole(store, name, Photos::With).await?;
    let usual = match step {
        Some(step) => {
            let step = super::within(&game.head, Some(step))?;
            game.steps.truncate(step as usize + 1);
            game.notes.retain(|note| note.step <= step);
            game.photos.retain(|&id, _| game.notes.iter().any(|note| note.id == id));
            (game.head.step, game.head.last_step) = (step, step);
            format!("{} (from step {step})", crate::text::shortened(&game.head.name, 58))
        }
        None => format!("{} (copy)", crate::text::shortened(&game.head.name, 68)),
    };
    let name = match new_name {
        Some(name) => checked_name(name)?,
        None => free_name(store, &usual).await?,
    };
    (game.head.name, game.head.played_at) = (name, now);
    super::insert(store, game.filed_as_new()).await
}

impl Listing {
    /// What it was called before it was deleted.
    pub fn former_name(&self) -> &str {
        let former = self.head.name.rsplit_once(DELETED).filter(|_| self.filing.deleted);
        former.map_or(&self.head.name, |it| it.0)
    }
}

/// A game's line in the list, which can be had even if the game is damaged.
pub async fn listing(store: &impl Store, name: &str) -> Result<Listing, SaveError> {
    match store.list().await?.into_iter().find(|game| game.head.name == tidy(name)) {
        Some(game) => Ok(game),
        None => Err(super::no_such_game(store, name).await),
    }
}

async fn deleted(store: &impl Store, name: &str) -> Result<Listing, SaveError> {
    let (mut games, name) = (store.list().await?, tidy(name));
    games.retain(|game| {
        game.filing.deleted && (game.head.name == name || game.former_name() == name)
    });
    match games.iter().position(|game| game.head.name == name).or((games.len() == 1).then_some(0)) {
        Some(found) => Ok(games.swap_remove(found)),
        None if games.is_empty() => Err(SaveError::NotDeleted(name)),
        None => Err(SaveError::SeveralDeleted(games.into_iter().map(|it| it.head.name).collect())),
    }
}

async fn refile(
    store: &impl Store,
    game: &Listing,
    name: String,
    filing: Filing,
) -> Result<String, SaveError> {
    let filing = Filing { identity: Some(game.identity()), ..filing };
    match store.refile(&game.head.name, &name, filing).await? {
        true => Ok(name),
        false => Err(SaveError::NameTaken(name)),
    }
}
