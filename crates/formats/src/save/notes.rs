//! The player's notes and photos. They are no taps, so undo never takes one away.

use super::{Journal, Note, SaveError, Store, fetch};
use crate::photo;

/// In characters.
pub const LONGEST_NOTE: usize = 5000;
pub(super) const MOST_NOTES: usize = 1000;
/// With more, a long game could pass the limit of an export, and so be left out of backups.
pub(super) const MOST_PHOTO_BYTES: usize = 12 << 20;

/// Adds a note, a photo or both, at some step or else where the game stands.
pub async fn add_note(
    store: &impl Store,
    name: &str,
    step: Option<u32>,
    text: &str,
    photo: Option<&[u8]>,
) -> Result<(), SaveError> {
    let head = fetch(store, name, Journal::Tail(0)).await?.head;
    let (step, text) = (super::within(&head, step)?, tidy(text).map_err(SaveError::BadNote)?);
    let photo =
        photo.map(photo::prepare).transpose().map_err(|it| SaveError::BadNote(it.to_string()))?;
    let (notes, photo_bytes) = (store.notes(&head.name).await?, photo.as_ref().map_or(0, Vec::len));
    let refusal = if text.is_empty() && photo.is_none() {
        "There is nothing to keep. Write a note, or choose a photo.".into()
    } else if notes
        .iter()
        .any(|it| (it.step, &it.text, it.photo_bytes) == (step, &text, photo_bytes))
    {
        // A second tap on the button.
        return Ok(());
    } else if notes.len() >= MOST_NOTES {
        format!("A game can have {MOST_NOTES} notes. Remove one, or add this to another.")
    } else if notes.iter().map(|it| it.photo_bytes).sum::<usize>() + photo_bytes > MOST_PHOTO_BYTES
    {
        "This game has its limit of 12 MiB of photos. Remove one to make room.".into()
    } else {
        let is_kept = store.add_note(&head.name, step, &text, photo.as_deref()).await?;
        return if is_kept { Ok(()) } else { Err(SaveError::Stale) };
    };
    Err(SaveError::BadNote(refusal))
}

/// Changes a note's words or, with none, removes it and its photo.
pub async fn change_note(
    store: &impl Store,
    name: &str,
    id: u32,
    text: Option<&str>,
) -> Result<(), SaveError> {
    let name = fetch(store, name, Journal::Tail(0)).await?.head.name;
    let text = text.map(tidy).transpose().map_err(SaveError::BadNote)?;
    let note = store.notes(&name).await?.into_iter().find(|it| it.id == id);
    let refusal = match (note, text.as_deref()) {
        (None, Some(_)) => "That note has been removed. Add it again as a new one.",
        (Some(Note { photo_bytes: 0, .. }), Some("")) => {
            "That would leave nothing. Remove the note instead."
        }
        (_, text) => return Ok(store.change_note(&name, id, text).await?),
    };
    Err(SaveError::BadNote(refusal.into()))
}

/// With plain line breaks, and no other control characters.
pub(super) fn tidy(text: &str) -> Result<String, String> {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    let text = text.replace(|letter: char| letter.is_control() && letter != '\n', " ");
    match text.trim() {
        text if text.chars().count() > LONGEST_NOTE => {
            Err(format!("A note can have {LONGEST_NOTE} characters. Make it two."))
        }
        text => Ok(text.into()),
    }
}
