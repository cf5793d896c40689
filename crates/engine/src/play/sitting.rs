//! A game as it stands between two taps, and what the next tap makes of it.

use super::live::Live;
use super::{AND, Answer, Game, Happening, Line, Tap, Waiting};
use crate::dice::{Cup, D6, Die, Face, Stream, Thrown};
use crate::own_dice::Throw;
use crate::umpire::{Ruling, Umpire};
use serde::{Deserialize, Serialize};

/// The most taps that may be made as one.
const MOST_AT_ONCE: usize = 500;

/// All that is needed to go on: the start of the unfinished step, and its answers so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Checkpoint<G: Game> {
    pub state: G::State,
    pub cup: Cup,
    pub answers: Vec<Answer<G>>,
}

/// What one tap did. A save is a game and a list of these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Record<G: Game> {
    /// None for the record that starts the game.
    pub tap: Option<Tap<G>>,
    /// The journal of the steps that the tap finished.
    pub lines: Vec<Line<G>>,
    pub checkpoint: Checkpoint<G>,
}

impl<G: Game> Record<G> {
    /// Starts a game, and plays it up to the first thing the player must be asked.
    pub fn first(game: &G, cup: Cup) -> Record<G> {
        let start = Checkpoint { state: game.start(), cup, answers: Vec::new() };
        let sitting = Sitting::run(game, start);
        Record { tap: None, lines: sitting.finished_lines, checkpoint: sitting.checkpoint }
    }
}

/// A checkpoint with its unfinished step run as far as it will go.
#[derive(Clone, Debug, PartialEq)]
pub struct Sitting<G: Game> {
    checkpoint: Checkpoint<G>,
    /// The unfinished step's copy of the state.
    state: G::State,
    /// Lines of steps that finished on the way here, and are in no record yet.
    finished_lines: Vec<Line<G>>,
    unfinished_lines: Vec<Line<G>>,
    waiting: Option<Waiting<G>>,
    restarted: bool,
}

impl<G: Game> Sitting<G> {
    /// Takes up a saved game. Only its unfinished step is run. If the rules have changed so that
    /// the recorded answers no longer fit that step, it starts again: see [`Sitting::restarted`].
    pub fn resume(game: &G, checkpoint: Checkpoint<G>) -> Sitting<G> {
        let sitting = Sitting::run(game, checkpoint.clone());
        if checkpoint.answers.is_empty() || sitting.checkpoint == checkpoint {
            return sitting;
        }
        let start = Checkpoint { answers: Vec::new(), ..checkpoint };
        Sitting { restarted: true, ..Sitting::run(game, start) }
    }

    /// The state as the player should be shown it. It holds secrets: build a view from it.
    pub fn state(&self) -> &G::State {
        &self.state
    }

    pub fn checkpoint(&self) -> &Checkpoint<G> {
        &self.checkpoint
    }

    /// What the game waits for, or none when it is over.
    pub fn waiting(&self) -> Option<&Waiting<G>> {
        self.waiting.as_ref()
    }

    /// What is asked and, if it is asked of a die, which.
    pub fn question_and_die(&self) -> (Option<&G::Question>, Option<Die>) {
        match &self.waiting {
            Some(Waiting::Reply { question, .. }) => (Some(question), None),
            Some(Waiting::Die { purpose, die }) => (Some(purpose), Some(*die)),
            None => (None, None),
        }
    }

    /// The lines that follow those in the records, secret ones included.
    pub fn unrecorded_lines(&self) -> impl DoubleEndedIterator<Item = &Line<G>> {
        self.finished_lines.iter().chain(&self.unfinished_lines)
    }

    pub fn own_dice(&self) -> bool {
        self.checkpoint.cup.own
    }

    /// Whether answers to a half-finished step were set aside, because they no longer fit it.
    pub fn restarted(&self) -> bool {
        self.restarted
    }

    /// The taps that move play on.
    pub fn choices(&self) -> Vec<Tap<G>> {
        match &self.waiting {
            None => Vec::new(),
            Some(Waiting::Reply { replies, .. }) => {
                replies.iter().cloned().map(Tap::Reply).collect()
            }
            Some(Waiting::Die { die, .. }) => {
                die.faces().map(Some).chain([None]).map(Tap::Die).collect()
            }
        }
    }

    /// The other taps on offer: the oracle, the dice, and corrections.
    pub fn extras(&self, game: &G) -> Vec<Tap<G>> {
        let mut extras = vec![Tap::Oracle(None)];
        extras.extend(D6.faces().map(|face| Tap::Oracle(Some(face))));
        if self.waiting.is_some() {
            extras.extend([Tap::OwnDice(!self.own_dice()), Tap::FreshDice]);
            extras.extend(game.corrections(&self.state).into_iter().map(Tap::Correct));
        }
        extras
    }

    /// The choice or extra that has this id, if one is on offer. The id may be several of those for
    /// replies and corrections, if all are on offer.
    pub fn offered(&self, game: &G, id: &str) -> Option<Tap<G>> {
        let ids: Vec<&str> = id.split(AND).take(MOST_AT_ONCE + 1).collect();
        let mut found: Vec<Option<Tap<G>>> = vec![None; ids.len()];
        let extras = std::iter::once_with(|| self.extras(game)).flatten();
        let mut taps = self.choices().into_iter().chain(extras);
        while found.contains(&None) {
            let tap = taps.next()?;
            let own = tap.id(game);
            for (_, slot) in ids.iter().zip(&mut found).filter(|it| *it.0 == own) {
                slot.get_or_insert_with(|| tap.clone());
            }
        }
        Tap::all(found.into_iter().flatten().collect()).filter(|_| ids.len() <= MOST_AT_ONCE)
    }

    /// Plays that, if there is one. Of several, any that an earlier one has taken off offer is passed over.
    pub fn tap(&self, game: &G, id: &str) -> Option<Record<G>> {
        let tap = self.offered(game, id)?;
        let parts = tap.parts();
        let (first, rest) = parts.split_first()?;
        let (mut record, mut missed) = (self.play(game, first), 0);
        for part in rest {
            let sitting = Sitting::run(game, record.checkpoint.clone());
            if sitting.choices().contains(part) || sitting.extras(game).contains(part) {
                let Record { lines, checkpoint, .. } = sitting.play(game, part);
                record.lines.extend(lines);
                record.checkpoint = checkpoint;
            } else {
                missed += 1;
            }
        }
        record.lines.extend((missed > 0).then(|| Line::open(Happening::Missed(missed))));
        Some(Record { tap: Some(tap), ..record })
    }

    fn play(&self, game: &G, tap: &Tap<G>) -> Record<G> {
        let mut checkpoint = self.checkpoint.clone();
        let lines = self.apply(game, tap, &mut checkpoint);
        self.record(game, tap.clone(), lines, checkpoint)
    }

    /// E17: the same game, ready for a unit's tap that was made while it stood as it was `seen`.
    pub fn for_late_tap(self, game: &G, seen: &Sitting<G>, actor: usize) -> Sitting<G> {
        let Sitting { mut checkpoint, finished_lines, .. } = self;
        game.put_back(&mut checkpoint.state, seen.state(), actor);
        Sitting { finished_lines, ..Sitting::run(game, checkpoint) }
    }

    /// The same game, with something put into its state for the next tap to take out again.
    pub fn prepared(mut self, prepare: impl FnOnce(&mut G::State)) -> Sitting<G> {
        prepare(&mut self.checkpoint.state);
        self
    }

    /// Makes a throw of the player's own. Like the oracle's, it disturbs none of the game's dice.
    pub fn throw_aside(&self, game: &G, throw: &Throw) -> Record<G> {
        let mut checkpoint = self.checkpoint.clone();
        let mut umpire = Aside { cup: &mut checkpoint.cup, dice: Vec::new() };
        let result = throw.outcome(&mut umpire).unwrap_or_default();
        let line = Line {
            dice: umpire.dice,
            ..Line::open(Happening::Aside { title: throw.title(), result })
        };
        self.record(game, Tap::Aside, vec![line], checkpoint)
    }

    fn record(&self, game: &G, tap: Tap<G>, told: Vec<Line<G>>, start: Checkpoint<G>) -> Record<G> {
        let next = Sitting::run(game, start);
        let lines =
            self.finished_lines.iter().cloned().chain(told).chain(next.finished_lines).collect();
        Record { tap: Some(tap), lines, checkpoint: next.checkpoint }
    }

    /// Answers join the unfinished step. Everything else changes what that step starts from.
    fn apply(&self, game: &G, tap: &Tap<G>, start: &mut Checkpoint<G>) -> Vec<Line<G>> {
        match (tap.clone(), self.waiting.clone()) {
            (Tap::Reply(reply), Some(Waiting::Reply { question, .. })) => {
                start.answers.push(Answer::Reply { question, reply });
                Vec::new()
            }
            (Tap::Die(face), Some(Waiting::Die { purpose, die })) => {
                let thrown = start.cup.throw_unless(face, Stream::Open, die);
                start.answers.push(Answer::Die { purpose, thrown });
                Vec::new()
            }
            (Tap::Reply(_) | Tap::Die(_) | Tap::Aside | Tap::Several(_), _) => Vec::new(),
            (Tap::Correct(correction), _) => {
                let events = game.correct(&mut start.state, &correction);
                events.into_iter().map(Happening::Event).map(Line::open).collect()
            }
            (Tap::Oracle(given), _) => {
                let thrown = start.cup.throw_unless(given, Stream::Aside, D6);
                let what = Happening::Oracle { yes: game.oracle().passed_by_face(thrown.face) };
                vec![Line { dice: vec![thrown], ..Line::open(what) }]
            }
            (Tap::OwnDice(own), _) => {
                start.cup.own = own;
                vec![Line::open(Happening::OwnDice(own))]
            }
            (Tap::FreshDice, _) => {
                start.cup.shake();
                vec![Line::open(Happening::FreshDice)]
            }
        }
    }

    /// Plays steps until one needs an answer or the game is over.
    fn run(game: &G, mut checkpoint: Checkpoint<G>) -> Sitting<G> {
        let mut finished_lines = Vec::new();
        let (state, unfinished_lines, waiting) = loop {
            let mut state = checkpoint.state.clone();
            if game.is_over(&state) {
                checkpoint.answers.clear();
                break (state, Vec::new(), None);
            }
            let mut live = Live::new(checkpoint.cup.clone(), &checkpoint.answers);
            let ruling = game.step(&mut state, &mut live);
            let Live { cup, answers: unused, lines, waiting, .. } = live;
            if ruling.is_err() {
                let fitting = checkpoint.answers.len() - unused.len();
                checkpoint.answers.truncate(fitting);
                break (state, lines, waiting);
            }
            finished_lines.extend(lines);
            checkpoint = Checkpoint { state, cup, answers: Vec::new() };
        };
        Sitting { checkpoint, state, finished_lines, unfinished_lines, waiting, restarted: false }
    }
}

/// The oracle's stream, and what has been thrown from it.
struct Aside<'a> {
    cup: &'a mut Cup,
    dice: Vec<Thrown>,
}

impl Umpire for Aside<'_> {
    fn face(&mut self, die: Die) -> Ruling<Face> {
        let thrown = self.cup.throw_unless(None, Stream::Aside, die);
        self.dice.push(thrown);
        Ok(thrown.face)
    }
}
