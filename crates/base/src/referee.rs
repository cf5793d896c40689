//! What a step of a game needs from outside: dice, the player's answers, and somewhere to report.

use crate::dice::{Die, Face};
use crate::umpire::{Halt, Ruling, Umpire};

/// There is no way to throw a die without saying whether the player may see it.
///
/// A rule does not name these three types. It asks only that they can be made from its own, as in
/// `Referee<Event: From<MyEvent>>`, and so need not know what else is in the game.
///
/// A game's step takes a `dyn Referee`, so that its rules are compiled once for all its referees.
pub trait Referee {
    /// What the player is asked, or what an open die is for.
    type Question: Clone;
    type Reply: Clone + PartialEq;
    type Event;

    /// Throws one die, in the open if it is given a purpose. Rules use `open` and `secret`.
    fn throw(&mut self, open_for: Option<&Self::Question>, die: Die) -> Ruling<Face>;

    /// The face of the last die thrown, for a rule that must remember it.
    fn last_face(&self) -> Face;

    /// Has the player choose one of `replies`.
    fn ask(&mut self, question: Self::Question, replies: Vec<Self::Reply>) -> Ruling<Self::Reply>;

    /// Writes an event in the journal, with the dice thrown since the last one. Unless it `is_open`,
    /// it is kept from the player until the game is over.
    fn record(&mut self, is_open: bool, event: Self::Event);

    /// Dice that the player sees, and may throw.
    fn open(&mut self, purpose: Self::Question) -> impl Umpire
    where
        Self: Sized,
    {
        Dice { referee: self, open_for: Some(purpose) }
    }

    /// Dice that stay with the program until the game is over.
    fn secret(&mut self) -> impl Umpire
    where
        Self: Sized,
    {
        Dice { referee: self, open_for: None }
    }

    /// Records an event that the player is told of.
    fn tell(&mut self, event: Self::Event) {
        self.record(true, event);
    }

    /// Records a secret.
    fn confide(&mut self, event: Self::Event) {
        self.record(false, event);
    }

    /// Has the player choose one of a rule's own `options`.
    fn choose<T: Copy>(&mut self, question: Self::Question, options: &[T]) -> Ruling<T>
    where
        Self: Sized,
        Self::Reply: From<T>,
    {
        let reply = self.ask(question, options.iter().map(|&it| it.into()).collect())?;
        options.iter().copied().find(|&it| reply == it.into()).ok_or(Halt)
    }

    /// Dice for one purpose, which are secret unless `is_open`. `label` makes each die's question.
    /// It is given the first die of a pair when the second is wanted, and whether a pair has been
    /// thrown already.
    fn labelled<L>(&mut self, is_open: bool, label: L) -> Labelled<'_, Self, L>
    where
        Self: Sized,
        L: Fn(Option<Face>, bool) -> Self::Question,
    {
        Labelled { referee: self, is_open, label, first: None, again: false, pair: [0; 2] }
    }
}

impl<R: Referee + ?Sized> Referee for &mut R {
    type Question = R::Question;
    type Reply = R::Reply;
    type Event = R::Event;

    fn throw(&mut self, open_for: Option<&R::Question>, die: Die) -> Ruling<Face> {
        R::throw(self, open_for, die)
    }

    fn last_face(&self) -> Face {
        R::last_face(self)
    }

    fn ask(&mut self, question: R::Question, replies: Vec<R::Reply>) -> Ruling<R::Reply> {
        R::ask(self, question, replies)
    }

    fn record(&mut self, is_open: bool, event: R::Event) {
        R::record(self, is_open, event);
    }
}

/// A referee's dice, taken up to be thrown openly or in secret.
struct Dice<'a, R: Referee> {
    referee: &'a mut R,
    open_for: Option<R::Question>,
}

impl<R: Referee> Umpire for Dice<'_, R> {
    fn face(&mut self, die: Die) -> Ruling<Face> {
        self.referee.throw(self.open_for.as_ref(), die)
    }
}

/// See [`Referee::labelled`].
pub struct Labelled<'a, R, L> {
    referee: &'a mut R,
    is_open: bool,
    label: L,
    first: Option<Face>,
    again: bool,
    /// The last two faces thrown, in order.
    pub pair: [Face; 2],
}

impl<R: Referee, L: Fn(Option<Face>, bool) -> R::Question> Umpire for Labelled<'_, R, L> {
    fn face(&mut self, die: Die) -> Ruling<Face> {
        let purpose = self.is_open.then(|| (self.label)(self.first, self.again));
        let face = self.referee.throw(purpose.as_ref(), die)?;
        self.pair = [self.pair[1], face];
        let ends_pair = self.first.is_some();
        self.first = (!ends_pair).then_some(face);
        self.again |= ends_pair;
        Ok(face)
    }
}

/// The referee for one unit's business. Unless the unit `is_seen`, its open dice and events would
/// give it away, and so are kept secret.
pub struct ForUnit<'a, R> {
    pub referee: &'a mut R,
    pub is_seen: bool,
}

impl<R: Referee> Referee for ForUnit<'_, R> {
    type Question = R::Question;
    type Reply = R::Reply;
    type Event = R::Event;

    fn throw(&mut self, open_for: Option<&R::Question>, die: Die) -> Ruling<Face> {
        self.referee.throw(open_for.filter(|_| self.is_seen), die)
    }

    fn last_face(&self) -> Face {
        self.referee.last_face()
    }

    fn ask(&mut self, question: R::Question, replies: Vec<R::Reply>) -> Ruling<R::Reply> {
        self.referee.ask(question, replies)
    }

    fn record(&mut self, is_open: bool, event: R::Event) {
        self.referee.record(is_open && self.is_seen, event);
    }
}
