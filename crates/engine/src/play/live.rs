//! The live umpire: seeded dice or the player's, and the answers the player has given so far.

use super::{Game, Happening, Line};
use crate::dice::{Cup, Die, Face, Stream, Thrown};
use crate::referee::Referee;
use crate::umpire::{Halt, Ruling};
use serde::{Deserialize, Serialize};

/// An answer given within a step, under the question it answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Answer<G: Game> {
    Reply { question: G::Question, reply: G::Reply },
    Die { purpose: G::Question, thrown: Thrown },
}

/// What an unfinished step is waiting for.
#[derive(Clone, Debug, PartialEq)]
pub enum Waiting<G: Game> {
    Reply { question: G::Question, replies: Vec<G::Reply> },
    Die { purpose: G::Question, die: Die },
}

/// Referees one run of one step.
pub(super) struct Live<'a, G: Game> {
    pub cup: Cup,
    /// The recorded answers that this run has not yet used.
    pub answers: &'a [Answer<G>],
    pub lines: Vec<Line<G>>,
    pub waiting: Option<Waiting<G>>,
    unreported: Vec<(Stream, Thrown)>,
    last_face: Face,
}

impl<'a, G: Game> Live<'a, G> {
    pub fn new(cup: Cup, answers: &'a [Answer<G>]) -> Self {
        let (lines, unreported) = (Vec::new(), Vec::new());
        Live { cup, answers, lines, waiting: None, unreported, last_face: 0 }
    }

    /// An open die that has been answered already, or none if the program is to throw it now.
    fn answered_die(&mut self, wanted: &G::Question, die: Die) -> Ruling<Option<Thrown>> {
        if let [Answer::Die { purpose, thrown }, rest @ ..] = self.answers
            && (purpose, thrown.die) == (wanted, die)
            && die.faces().contains(&thrown.face)
        {
            self.answers = rest;
            return Ok(Some(*thrown));
        }
        if self.cup.own {
            self.waiting = Some(Waiting::Die { purpose: wanted.clone(), die });
            return Err(Halt);
        }
        Ok(None)
    }
}

impl<G: Game> Referee for Live<'_, G> {
    type Question = G::Question;
    type Reply = G::Reply;
    type Event = G::Event;

    fn throw(&mut self, open_for: Option<&G::Question>, die: Die) -> Ruling<Face> {
        let (stream, given) = match open_for {
            Some(purpose) => (Stream::Open, self.answered_die(purpose, die)?),
            None => (Stream::Secret, None),
        };
        let thrown = given.unwrap_or_else(|| self.cup.throw_unless(None, stream, die));
        self.unreported.push((stream, thrown));
        self.last_face = thrown.face;
        Ok(thrown.face)
    }

    fn last_face(&self) -> Face {
        self.last_face
    }

    fn ask(&mut self, asked: G::Question, replies: Vec<G::Reply>) -> Ruling<G::Reply> {
        if let [Answer::Reply { question, reply }, rest @ ..] = self.answers
            && *question == asked
            && replies.contains(reply)
        {
            self.answers = rest;
            return Ok(reply.clone());
        }
        self.waiting = Some(Waiting::Reply { question: asked, replies });
        Err(Halt)
    }

    fn record(&mut self, is_open: bool, event: G::Event) {
        let secret = !is_open;
        let shown = self.unreported.extract_if(.., |(stream, _)| secret || *stream == Stream::Open);
        let dice = shown.map(|(_, thrown)| thrown).collect();
        self.lines.push(Line { what: Happening::Event(event), dice, secret });
    }
}
