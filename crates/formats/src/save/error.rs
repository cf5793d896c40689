//! Why something could not be done to a saved game. In every case, nothing has changed.

use super::{FORMAT, Head, StoreFault};
use crate::text::quote;
use foeman_engine::words::list;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("There is no game called {}. {}", quote(name), near.as_deref().map_or(
        "Look for it in the list of games.".into(),
        |near| format!("Did you mean {}?", quote(near)),
    ))]
    NoSuchGame { name: String, near: Option<String> },
    #[error("A game cannot be called {}. {mend}", quote(name))]
    BadName { name: String, mend: String },
    #[error("There is already a game called {}. Choose another name.", quote(.0))]
    NameTaken(String),
    #[error("{} is not one of the choices now. {mend}", quote(id))]
    NotOffered { id: String, mend: String },
    #[error("No battle is being fought in {}. Come back when one is.", quote(.0))]
    NoBattle(String),
    #[error("No series can begin from {}. Choose a single battle that is over, and has units on both sides.", quote(.0))]
    NoSequel(String),
    #[error("{0}")]
    Unmade(String),
    #[error("The game {} is not over, and a replay would give its secrets away. Finish it first.", quote(.0))]
    NotOver(String),
    #[error("This game has no step {step}. Give one from 0 to {last}.")]
    NoSuchStep { step: u32, last: u32 },
    #[error("No game called {} has been deleted. Look for it among the deleted games.", quote(.0))]
    NotDeleted(String),
    #[error("Several deleted games had that name. Give the one that you mean, of {}.", list(.0.iter().map(|it| quote(it))))]
    SeveralDeleted(Vec<String>),
    #[error("{0}")]
    BadNote(String),
    #[error("This game is over. Undo to go back into it.")]
    Over,
    #[error("There is nothing to undo: this is the start of the game.")]
    NothingToUndo,
    #[error("There is nothing to redo: this is the latest step.")]
    NothingToRedo,
    #[error("The game had moved on elsewhere, so that tap was not taken. Look again, then choose.")]
    Stale,
    #[error(
        "The game {} was saved by a newer Foeman, in format {format}, and this one reads up to \
         format {FORMAT}. Update Foeman to open it.",
        quote(name)
    )]
    Newer { name: String, format: u32 },
    #[error("This is a game of an unknown kind, {}. Update Foeman to open it.", quote(.0))]
    OtherKind(String),
    #[error(
        "The game {} is damaged: {cause}. It has been left as it is. Rescue what is left of it, or \
         import an export of it.",
        quote(name)
    )]
    Damaged { name: String, cause: String },
    #[error("Nothing of the game {} can be rescued. Import an export of it, or restore a backup.", quote(.0))]
    BeyondRescue(String),
    #[error("This cannot be imported: {0}. Use a file made by Foeman’s export, unchanged.")]
    BadExport(String),
    #[error("This game is too long to export: {0}. It is still saved, and can be played on.")]
    TooLongToExport(String),
    #[error(transparent)]
    Store(#[from] StoreFault),
}

impl SaveError {
    /// Whether the fault lies in what was asked for, and not in the storage.
    pub fn is_bad_input(&self) -> bool {
        !matches!(
            self,
            SaveError::Store(_) | SaveError::Damaged { .. } | SaveError::BeyondRescue(_)
        )
    }
}

impl Head {
    pub(crate) fn damaged(&self, cause: String) -> SaveError {
        SaveError::Damaged { name: self.name.clone(), cause }
    }
}
