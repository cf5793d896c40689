//! The things a player can do with one tap, and their ids.

use super::Game;
use crate::dice::Face;
use serde::{Deserialize, Serialize};

/// One answer, correction or side roll: the unit of saving and of undo.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Tap<G: Game> {
    Reply(G::Reply),
    /// The face of the die that is waited for, or none to have it thrown.
    Die(Option<Face>),
    Correct(G::Correction),
    /// A question to the oracle, with the face if the player threw for it.
    Oracle(Option<Face>),
    /// Takes over the open dice, or hands them back.
    OwnDice(bool),
    /// Changes the dice to come, which undo alone never does.
    FreshDice,
    /// A throw of the player's own. It is never on offer, since the player says what it is.
    Aside,
}

impl<G: Game> Tap<G> {
    pub fn id(&self, game: &G) -> String {
        match self {
            Tap::Reply(reply) => game.reply_id(reply),
            Tap::Die(Some(face)) => face.to_string(),
            Tap::Die(None) => "throw".into(),
            Tap::Correct(correction) => game.correction_id(correction),
            Tap::Oracle(Some(face)) => format!("oracle:{face}"),
            Tap::Oracle(None) => "oracle".into(),
            Tap::OwnDice(true) => "dice:own".into(),
            Tap::OwnDice(false) => "dice:app".into(),
            Tap::FreshDice => "dice:fresh".into(),
            Tap::Aside => "roll".into(),
        }
    }
}
