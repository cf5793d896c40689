//! The lines of a game's journal.

use super::Game;
use crate::dice::Thrown;
use crate::text::{count, list};
use serde::{Deserialize, Serialize};

/// Something that happened, and the dice that decided it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Line<G: Game> {
    pub what: Happening<G>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<Thrown>,
    /// Kept from the player until the game is over.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
}

/// An event of the game's own, or one of those that every game has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Happening<G: Game> {
    Event(G::Event),
    Oracle {
        yes: bool,
    },
    OwnDice(bool),
    FreshDice,
    /// The player's own dice, table or choice.
    Aside {
        title: String,
        result: String,
    },
    /// So many of several taps were not made, because an earlier one had led to something else.
    Missed(u16),
}

impl<G: Game> Line<G> {
    pub(super) fn open(what: Happening<G>) -> Line<G> {
        Line { what, dice: Vec::new(), secret: false }
    }

    pub fn event(&self) -> Option<&G::Event> {
        if let Happening::Event(event) = &self.what { Some(event) } else { None }
    }

    /// What happened, without the dice or a full stop.
    pub fn clause(&self, game: &G) -> String {
        match &self.what {
            Happening::Event(event) => game.tell(event),
            Happening::Oracle { yes: true } => "The oracle says yes".into(),
            Happening::Oracle { yes: false } => "The oracle says no".into(),
            Happening::OwnDice(true) => "From now on you throw the open dice".into(),
            Happening::OwnDice(false) => "From now on Foeman throws all the dice".into(),
            Happening::FreshDice => "You called for fresh dice".into(),
            Happening::Missed(taps) => {
                format!(
                    "Something came up first, so {} of that tap did not count",
                    count((*taps).into(), "part")
                )
            }
            Happening::Aside { title, result } => {
                format!("You threw for “{title}”: {}", result.trim_end_matches('.'))
            }
        }
    }

    /// The line as one sentence, with its dice.
    pub fn sentence(&self, game: &G) -> String {
        let faces = list(self.dice.iter().map(|thrown| thrown.face.to_string()));
        match self.dice.len() {
            0 => format!("{}.", self.clause(game)),
            1 => format!("{} (die: {faces}).", self.clause(game)),
            _ => format!("{} (dice: {faces}).", self.clause(game)),
        }
    }
}
