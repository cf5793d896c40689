//! The fast umpire: the same dice as the live one's, with no journal, no text and no going back.

use super::Game;
use crate::dice::{Die, Face, Generator, Stream};
use crate::referee::Referee;
use crate::umpire::{Halt, Ruling};
use std::marker::PhantomData;

/// Whoever sits in for the player at a fast game.
pub trait Onlooker<G: Game> {
    /// Sees every event, secret or not.
    fn see(&mut self, event: &G::Event);

    /// Answers a question. With no answer, the game stops there.
    fn answer(&mut self, _question: &G::Question, _replies: &[G::Reply]) -> Option<G::Reply> {
        None
    }
}

/// Plays a game on from some state, and gives the state that it ends or stops in.
pub fn play_fast<G: Game>(
    game: &G,
    mut state: G::State,
    seed: u64,
    onlooker: &mut impl Onlooker<G>,
) -> G::State {
    let dice = [Stream::Open, Stream::Secret].map(|stream| Generator::new(seed, stream));
    let mut fast = Fast { game: PhantomData, dice, last_face: 0, onlooker };
    while !game.is_over(&state) && game.step(&mut state, &mut fast).is_ok() {}
    state
}

struct Fast<'a, G, O> {
    game: PhantomData<G>,
    dice: [Generator; 2],
    last_face: Face,
    onlooker: &'a mut O,
}

impl<G: Game, O: Onlooker<G>> Referee for Fast<'_, G, O> {
    type Question = G::Question;
    type Reply = G::Reply;
    type Event = G::Event;

    fn throw(&mut self, open_for: Option<&G::Question>, die: Die) -> Ruling<Face> {
        let stream = if open_for.is_some() { Stream::Open } else { Stream::Secret };
        self.last_face = self.dice[stream as usize].throw(die);
        Ok(self.last_face)
    }

    fn last_face(&self) -> Face {
        self.last_face
    }

    fn ask(&mut self, question: G::Question, replies: Vec<G::Reply>) -> Ruling<G::Reply> {
        self.onlooker.answer(&question, &replies).filter(|it| replies.contains(it)).ok_or(Halt)
    }

    fn record(&mut self, _: bool, event: G::Event) {
        self.onlooker.see(&event);
    }
}
