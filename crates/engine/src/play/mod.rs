//! Playing any kind of game one tap at a time: steps, prompts, answers and the journal.
//!
//! A game moves in *steps*. A step runs on a copy of the state, and stops when it needs an answer
//! that it has not been given. The next tap adds that answer and runs the step again from its
//! start. So rules are plain functions, and a refused tap has nothing to roll back.

mod fast;
mod journal;
mod live;
mod sitting;
mod tap;

use crate::dice::Test;
use crate::referee::Referee;
use crate::umpire::Ruling;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;

pub use fast::{Onlooker, play_fast};
pub use journal::{Happening, LabelledDice, Line};
pub use live::{Answer, Waiting};
pub use sitting::{Checkpoint, Record, Sitting};
pub use tap::{AND, Tap};

/// Plain data: what can be copied, compared and saved.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned> Data for T {}

/// A kind of game. The value itself is what never changes in play, such as a battle's scenario.
pub trait Game: Data {
    /// Everything that changes, secrets included.
    type State: Data;
    type Event: Data;
    /// What the player is asked, or what an open die is for. It is the key of a recorded answer.
    type Question: Data;
    type Reply: Data;
    type Correction: Data;

    /// Names this kind of game in a save.
    const KIND: &'static str;

    fn title(&self) -> &str;

    fn start(&self) -> Self::State;

    /// Plays the next step. It is not called once the game is over.
    fn step(&self, state: &mut Self::State, referee: &mut impl RefereeOf<Self>) -> Ruling<()>;

    fn is_over(&self, state: &Self::State) -> bool;

    /// Every correction that the player may make now.
    fn corrections(&self, state: &Self::State) -> Vec<Self::Correction>;

    /// Makes a correction, and says what came of it.
    fn correct(&self, state: &mut Self::State, correction: &Self::Correction) -> Vec<Self::Event>;

    /// E16: the test on which the oracle says yes.
    fn oracle(&self) -> Test;

    /// The id by which a front end offers a reply and gets it back.
    fn reply_id(&self, reply: &Self::Reply) -> String;

    /// The id by which a front end offers a correction and gets it back.
    fn correction_id(&self, correction: &Self::Correction) -> String;

    /// An event as one sentence, without its full stop.
    fn tell(&self, event: &Self::Event) -> String;

    /// What each of an event's dice was for, such as "to hit". There are none if its sentence says.
    fn purposes(&self, _event: &Self::Event, _dice: &[crate::dice::Thrown]) -> Vec<String> {
        Vec::new()
    }

    /// E17: the unit whose own business a tap is, if another player's tap for another unit may come
    /// just before it.
    fn actor(&self, _state: &Self::State, _tap: &Tap<Self>) -> Option<usize> {
        None
    }

    /// Undoes whatever that other tap changed of what the `actor` was told to do, so that its own
    /// tap means what it did in the state that its player had `seen`.
    fn put_back(&self, _state: &mut Self::State, _seen: &Self::State, _actor: usize) {}

    /// A few words on how far the game has got, free of secrets.
    fn progress(&self, state: &Self::State) -> String;

    /// Checks that a game and state from outside fit together well enough to be played.
    fn audit(&self, state: &Self::State) -> Result<(), String>;

    /// Checks that a record from outside may follow a state, or with none may be the first.
    fn audit_step(
        &self,
        _before: Option<&Self::State>,
        _record: &Record<Self>,
    ) -> Result<(), String> {
        Ok(())
    }

    /// How many things there are of each kind that has ids, by the key under which such an id is
    /// saved. This lets a loader check every id in a save without knowing where they all are.
    fn id_limits(&self, state: &Self::State) -> Vec<(&'static str, usize)>;
}

/// A referee that asks and tells in one game's terms.
pub trait RefereeOf<G: Game>:
    Referee<Question = G::Question, Reply = G::Reply, Event = G::Event>
{
}

impl<G: Game, R> RefereeOf<G> for R where
    R: Referee<Question = G::Question, Reply = G::Reply, Event = G::Event>
{
}
