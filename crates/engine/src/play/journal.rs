//! The lines of a game's journal.

use super::Game;
use crate::dice::{AVERAGE, D6, Die, Face, Thrown};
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

/// Dice that were thrown for one thing or, where that is not told, dice of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LabelledDice {
    pub purpose: Option<String>,
    pub die: Die,
    pub faces: Vec<Face>,
}

/// Any larger is only a seed for the marshal's thinking, and means nothing to a reader.
const LARGEST_DIE: u16 = 500;

impl LabelledDice {
    /// What they were for or, failing that, what they were: "to hit", "2d6".
    pub fn label(&self) -> String {
        match (&self.purpose, self.faces.len()) {
            (Some(purpose), _) => purpose.clone(),
            (None, 1) if self.die == AVERAGE => "average die".into(),
            (None, _) if self.die == AVERAGE => "average dice".into(),
            (None, 1) => format!("d{}", self.die.sides()),
            (None, dice) => format!("{dice}d{}", self.die.sides()),
        }
    }

    /// "dice: 3 and 4", "d10: 7", "to hit: 2, 5 and 6".
    fn in_words(&self) -> String {
        let label = match self.faces.len() {
            _ if self.purpose.is_some() || self.die != D6 => self.label(),
            1 => "die".into(),
            _ => "dice".into(),
        };
        format!("{label}: {}", list(self.faces.iter().map(Face::to_string)))
    }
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

    /// Its dice, in the order that they were thrown.
    pub fn throws(&self, game: &G) -> Vec<LabelledDice> {
        let purposes = self.event().filter(|_| !self.dice.is_empty());
        let purposes = purposes.map(|event| game.purposes(event, &self.dice));
        let mut purposes = purposes.filter(|it| it.len() == self.dice.len()).into_iter().flatten();
        let mut throws: Vec<LabelledDice> = Vec::new();
        for &Thrown { die, face, .. } in &self.dice {
            let purpose = purposes.next();
            match throws.last_mut() {
                _ if die.sides() > LARGEST_DIE && self.secret => {}
                Some(last) if last.purpose == purpose && (purpose.is_some() || last.die == die) => {
                    last.faces.push(face)
                }
                _ => throws.push(LabelledDice { purpose, die, faces: vec![face] }),
            }
        }
        throws
    }

    /// The line as one sentence, with its dice.
    pub fn sentence(&self, game: &G) -> String {
        let throws: Vec<_> = self.throws(game).iter().map(LabelledDice::in_words).collect();
        match throws.is_empty() {
            true => format!("{}.", self.clause(game)),
            false => format!("{} ({}).", self.clause(game), throws.join("; ")),
        }
    }
}
