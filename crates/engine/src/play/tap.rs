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
    /// Replies and corrections that are made in turn, and undone as one.
    Several(Vec<Part<G>>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Part<G: Game> {
    Reply(G::Reply),
    Correct(G::Correction),
}

/// It stands between the ids of several taps that are made as one.
pub const AND: &str = "+";

impl<G: Game> Tap<G> {
    /// One tap that does all of these. Several can be one only if each is a reply or a correction.
    pub fn all(mut taps: Vec<Tap<G>>) -> Option<Tap<G>> {
        let part = |tap| match tap {
            Tap::Reply(reply) => Some(Part::Reply(reply)),
            Tap::Correct(correction) => Some(Part::Correct(correction)),
            _ => None,
        };
        match taps.len() {
            0 | 1 => taps.pop(),
            _ => taps.into_iter().map(part).collect::<Option<_>>().map(Tap::Several),
        }
    }

    /// The single taps that it is made of.
    pub fn parts(&self) -> Vec<Tap<G>> {
        let Tap::Several(parts) = self else { return vec![self.clone()] };
        let tap = |part: &Part<G>| match part.clone() {
            Part::Reply(reply) => Tap::Reply(reply),
            Part::Correct(correction) => Tap::Correct(correction),
        };
        parts.iter().map(tap).collect()
    }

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
            Tap::Several(_) => {
                self.parts().iter().map(|it| it.id(game)).collect::<Vec<_>>().join(AND)
            }
        }
    }
}
