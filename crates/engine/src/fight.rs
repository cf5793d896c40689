//! A battle that is fought within a longer game, on that game's journal and with its dice.
//!
//! Its questions, replies, corrections and events are wrapped as its host's. They are [`Worded`], and so
//! carry their own id or sentence, because the battle's scenario is dropped when it ends.

use crate::battle::{self, Reveal, Scenario, story::Story};
use crate::dice::{Die, Face};
use crate::play::{Answer, Checkpoint, Game, Happening, Line, Record, RefereeOf, Sitting, Tap};
use crate::referee::Referee;
use crate::umpire::{Halt, Ruling};
use serde::{Deserialize, Serialize};
use std::marker::PhantomData;
use std::sync::Arc;

/// Something of a battle's, with its sentence or its id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worded<T> {
    pub it: T,
    pub words: String,
}

/// One of a host's types, which has a variant for the battle's.
pub trait Wraps<T> {
    fn wrap(inner: T) -> Self;
    fn inner(&self) -> Option<&T>;
}

/// Says that a host's four types wrap the battle's, as `Question::Fight` and the others' `Battle`.
macro_rules! wrap_the_battles {
    () => {
        $crate::fight::wrap_the_battles!(Question::Fight($crate::battle::Question));
        $crate::fight::wrap_the_battles!(
            Reply::Battle($crate::fight::Worded<$crate::battle::Reply>)
        );
        $crate::fight::wrap_the_battles!(
            Event::Battle($crate::fight::Worded<$crate::battle::Event>)
        );
        $crate::fight::wrap_the_battles!(
            Correction::Battle($crate::fight::Worded<$crate::battle::Correction>)
        );
    };
    ($outer:ident::$variant:ident($inner:ty)) => {
        impl $crate::fight::Wraps<$inner> for $outer {
            fn wrap(inner: $inner) -> Self {
                $outer::$variant(inner)
            }

            fn inner(&self) -> Option<&$inner> {
                if let $outer::$variant(inner) = self { Some(inner) } else { None }
            }
        }
    };
}
pub(crate) use wrap_the_battles;

/// The scenario and the state of the battle in hand.
pub type InHand<'a> = (&'a Arc<Scenario>, &'a battle::State);

/// A game in which battles are fought.
pub trait Host:
    Game<
        Question: Wraps<battle::Question>,
        Reply: Wraps<Worded<battle::Reply>>,
        Event: Wraps<Worded<battle::Event>>,
        Correction: Wraps<Worded<battle::Correction>>,
    >
{
    fn battle(state: &Self::State) -> Option<InHand<'_>>;

    fn battle_mut(state: &mut Self::State) -> Option<(&Scenario, &mut battle::State)>;

    /// Whether a battle's lines are to be read back from this event.
    fn begins_a_battle(event: &Self::Event) -> bool;
}

/// One that was fought out, as it is looked back on.
#[derive(Clone, Debug)]
pub struct Recounted {
    pub last_step: u32,
    pub scenario: Arc<Scenario>,
    pub story: Story,
    pub reveal: Option<Reveal>,
}

pub(crate) fn step<H: Host>(
    scenario: &Scenario,
    state: &mut battle::State,
    referee: &mut impl RefereeOf<H>,
) -> Ruling<()> {
    scenario.step(state, &mut Within { scenario, referee, host: PhantomData::<H> })
}

pub(crate) fn corrections<H: Host>((scenario, state): InHand) -> Vec<H::Correction> {
    let offered = if scenario.is_over(state) { Vec::new() } else { scenario.corrections(state) };
    let worded = |it| Wraps::wrap(Worded { words: scenario.correction_id(&it), it });
    offered.into_iter().map(worded).collect()
}

pub(crate) fn correct<H: Host>(
    state: &mut H::State,
    correction: battle::Correction,
) -> Vec<H::Event> {
    let Some((scenario, state)) = H::battle_mut(state) else { return Vec::new() };
    let events = scenario.correct(state, &correction);
    events.into_iter().map(|event| told::<H>(scenario, event)).collect()
}

/// As [`Game::actor`], for a tap that is the battle's.
pub(crate) fn actor<H: Host>(state: &H::State, tap: &Tap<H>) -> Option<usize> {
    let tap = match tap {
        Tap::Reply(reply) => Tap::Reply(reply.inner()?.it),
        Tap::Correct(correction) => Tap::Correct(correction.inner()?.it),
        _ => return None,
    };
    H::battle(state).and_then(|(scenario, state)| scenario.actor(state, &tap))
}

/// As [`Game::put_back`], for the battle in hand.
pub(crate) fn put_back<H: Host>(state: &mut H::State, seen: &H::State, actor: usize) {
    if let Some(((scenario, state), (_, seen))) = H::battle_mut(state).zip(H::battle(seen)) {
        scenario.put_back(state, seen, actor);
    }
}

pub(crate) fn progress((scenario, state): InHand) -> String {
    format!("{}: {}", scenario.title, scenario.progress(state))
}

/// A battle's lines are read back from its beginning, so none may start without one.
pub(crate) fn audit_step<H: Host>(
    before: Option<&H::State>,
    record: &Record<H>,
) -> Result<(), String> {
    let now = H::battle(&record.checkpoint.state).map(|it| it.0);
    match now.is_none()
        || now == before.and_then(H::battle).map(|it| it.0)
        || begins_in(&record.lines)
    {
        true => Ok(()),
        false => Err("a battle in it has no beginning".into()),
    }
}

pub fn begins_in<H: Host>(lines: &[Line<H>]) -> bool {
    lines.iter().filter_map(Line::event).any(H::begins_a_battle)
}

/// The battle in hand as a game by itself, standing just where its host does.
pub fn sitting<H: Host>(host: &Sitting<H>) -> Option<(&Scenario, Sitting<Scenario>)> {
    let Checkpoint { state, cup, answers } = host.checkpoint();
    let (scenario, state) = H::battle(state)?;
    let of_battle = |answer: &Answer<H>| {
        Some(match answer {
            Answer::Reply { question, reply } => {
                Answer::Reply { question: *question.inner()?, reply: reply.inner()?.it }
            }
            Answer::Die { purpose, thrown } => {
                Answer::Die { purpose: *purpose.inner()?, thrown: *thrown }
            }
        })
    };
    // Once the player has turned away from it, the dice that are wanted are the host's.
    let answers = answers.iter().map(of_battle).collect::<Option<_>>()?;
    let checkpoint = Checkpoint { state: state.clone(), cup: cup.clone(), answers };
    Some((scenario, Sitting::resume(&**scenario, checkpoint)))
}

/// A line of the host's as one of its battle's, if it is that.
pub fn line<H: Host>(line: &Line<H>) -> Option<Line<Scenario>> {
    let what = match &line.what {
        Happening::Event(event) => Happening::Event(event.inner()?.it.clone()),
        &Happening::Oracle { yes } => Happening::Oracle { yes },
        &Happening::OwnDice(own) => Happening::OwnDice(own),
        Happening::Aside { title, result } => {
            Happening::Aside { title: title.clone(), result: result.clone() }
        }
        Happening::FreshDice => Happening::FreshDice,
        Happening::Missed(taps) => Happening::Missed(*taps),
    };
    Some(Line { what, dice: line.dice.clone(), secret: line.secret })
}

impl Recounted {
    /// Unless it `is_whole`, it has only what the player knew.
    pub(crate) fn new(scenario: &Arc<Scenario>, is_whole: bool, step: u32) -> Recounted {
        let story = Story::new(scenario, is_whole, step);
        Recounted { last_step: step, scenario: scenario.clone(), story, reveal: None }
    }

    /// Adds one of its host's steps, if that left it in hand.
    pub(crate) fn add<H: Host>(
        &mut self,
        step: u32,
        (before, after): (Option<&H::State>, &H::State),
        lines: &[Line<H>],
        is_whole: bool,
    ) {
        let own = |state| H::battle(state).filter(|it| *it.0 == self.scenario).map(|it| it.1);
        let Some(state) = own(after) else { return };
        let before = before.and_then(own).filter(|_| step != self.last_step);
        self.story.add(&self.scenario, step, before, lines.iter().filter_map(line), state);
        self.last_step = step;
        self.reveal = is_whole.then(|| Reveal::of(&self.scenario, state));
    }
}

fn told<H: Host>(scenario: &Scenario, event: battle::Event) -> H::Event {
    Wraps::wrap(Worded { words: scenario.tell(&event), it: event })
}

/// Referees a battle by passing everything on to its host's referee.
struct Within<'a, H, R> {
    scenario: &'a Scenario,
    referee: &'a mut R,
    host: PhantomData<H>,
}

impl<H: Host, R: RefereeOf<H>> Referee for Within<'_, H, R> {
    type Question = battle::Question;
    type Reply = battle::Reply;
    type Event = battle::Event;

    fn throw(&mut self, open_for: Option<&battle::Question>, die: Die) -> Ruling<Face> {
        self.referee.throw(open_for.map(|&it| Wraps::wrap(it)).as_ref(), die)
    }

    fn last_face(&self) -> Face {
        self.referee.last_face()
    }

    fn ask(
        &mut self,
        question: battle::Question,
        replies: Vec<battle::Reply>,
    ) -> Ruling<battle::Reply> {
        let worded = |it| Wraps::wrap(Worded { words: self.scenario.reply_id(&it), it });
        let reply =
            self.referee.ask(Wraps::wrap(question), replies.into_iter().map(worded).collect())?;
        reply.inner().map(|reply| reply.it).ok_or(Halt)
    }

    fn record(&mut self, is_open: bool, event: battle::Event) {
        self.referee.record(is_open, told::<H>(self.scenario, event));
    }
}
