//! C4: a battle that is fought out within a campaign, on the same log and with the same dice.
//!
//! Its questions, replies and events are wrapped as the campaign's. They are [`Worded`], and so carry
//! their own id or sentence, because the battle's scenario is dropped when it ends.

use super::aftermath::{ESCAPES_FROM, Outcome};
use super::{Campaign, Correction, Event, Force, LeaderId, Play, Question, Reply, Worded, ZoneId};
use crate::battle::{self, Scenario, Venue, Verdict, Whereabouts};
use crate::dice::{Die, Face};
use crate::forces::{PerSide, Side};
use crate::play::{Answer, Checkpoint, Game, Happening, Line, RefereeOf, Sitting};
use crate::referee::Referee;
use crate::umpire::{Halt, Ruling, Umpire};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub zone: ZoneId,
    pub scenario: Arc<Scenario>,
    pub state: Box<battle::State>,
    /// For each of its commands, the leader from the map, if it has one.
    pub leaders: Vec<Option<LeaderId>>,
}

impl Fight {
    pub fn is_over(&self) -> bool {
        self.scenario.is_over(&self.state)
    }

    pub(crate) fn progress(&self) -> String {
        self.scenario.progress(&self.state)
    }

    pub(crate) fn corrections(&self) -> Vec<Correction> {
        let offered =
            if self.is_over() { Vec::new() } else { self.scenario.corrections(&self.state) };
        let worded =
            |it| Correction::Battle(Worded { words: self.scenario.correction_id(&it), it });
        offered.into_iter().map(worded).collect()
    }

    pub(crate) fn correct(&mut self, correction: battle::Correction) -> Vec<Event> {
        let events = self.scenario.correct(&mut self.state, &correction);
        events.into_iter().map(|event| told(&self.scenario, event)).collect()
    }

    pub(crate) fn audit(&self) -> Result<(), String> {
        self.scenario.audit(&self.state)
    }

    /// The battle in hand as a game by itself, standing just where the campaign does.
    pub fn sitting(campaign: &Sitting<Campaign>) -> Option<(&Scenario, Sitting<Scenario>)> {
        let Checkpoint { state, cup, answers } = campaign.checkpoint();
        let fight = state.fight.as_ref()?;
        let of_battle = |answer: &Answer<Campaign>| match *answer {
            Answer::Reply {
                question: Question::Fight(question),
                reply: Reply::Battle(Worded { it, .. }),
            } => Some(Answer::Reply { question, reply: it }),
            Answer::Die { purpose: Question::Fight(purpose), thrown } => {
                Some(Answer::Die { purpose, thrown })
            }
            _ => None,
        };
        // Once the player has turned back to the map, the dice that are wanted are the campaign's.
        let answers = answers.iter().map(of_battle).collect::<Option<_>>()?;
        let checkpoint = Checkpoint { state: (*fight.state).clone(), cup: cup.clone(), answers };
        Some((&fight.scenario, Sitting::resume(&fight.scenario, checkpoint)))
    }

    /// A line of the campaign's as one of its battle's, if it is that.
    pub fn line(line: &Line<Campaign>) -> Option<Line<Scenario>> {
        let what = match &line.what {
            Happening::Event(Event::Battle(event)) => Happening::Event(event.it.clone()),
            Happening::Event(_) => return None,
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

    /// H12: each side loses the share of its strength that it lost here. Half of those who ran come back.
    fn outcome(&self, strengths: &PerSide<u32>) -> Outcome {
        let (scenario, state) = (&self.scenario, &self.state);
        let losses = |side| {
            let battle::Losses { lost, fielded } = state.world.field.losses(scenario, side);
            let routed = scenario
                .roster
                .teams(side)
                .filter(|&(id, _)| state.world.field.units[id].at == Whereabouts::Routed);
            let rallied: u32 = routed
                .map(|(id, team)| u32::from(team.strength(state.world.field.units[id].figures)))
                .sum();
            let (halves, whole) =
                (u64::from((2 * lost).saturating_sub(rallied)), u64::from(fielded.max(1)));
            ((u64::from(strengths[side]) * halves + whole) / (2 * whole)) as u32
        };
        let posts = state.world.staff.posts.iter().zip(&self.leaders);
        Outcome {
            winner: state.ending().and_then(|ending| match ending.verdict {
                Verdict::Player => Some(Side::Player),
                Verdict::Enemy => Some(Side::Enemy),
                Verdict::Draw => None,
            }),
            losses: PerSide::new(losses),
            fallen: posts.filter(|(post, _)| post.lost).filter_map(|(_, &leader)| leader).collect(),
        }
    }
}

fn told(scenario: &Scenario, event: battle::Event) -> Event {
    Event::Battle(Worded { words: scenario.tell(&event), it: event })
}

impl<R: RefereeOf<Campaign>> Play<'_, R> {
    /// It is false if no table could be laid out, so that the battle must be settled at once.
    pub(super) fn begin_fight(
        &mut self,
        zone: ZoneId,
        attacker: Side,
        stacks: &PerSide<Force>,
        venue: Venue,
    ) -> Ruling<bool> {
        let seed = self.referee.secret().face(Die::with_sides(u16::MAX))?;
        let policy = self.state.cabinet.in_force;
        self.state.fight = self.campaign.battlefield(attacker, stacks, policy, venue, seed.into());
        match self.state.fight {
            Some(_) => self.referee.confide(Event::GroundThrown { zone, venue }),
            None => self.referee.tell(Event::NoGround(zone)),
        }
        Ok(self.state.fight.is_some())
    }

    /// One step of the battle or, when it is over, the return to the map.
    pub(super) fn fight_on(&mut self) -> Ruling<()> {
        let Some(fight) = &mut self.state.fight else { return Ok(()) };
        if !fight.is_over() {
            let mut within = Within { scenario: &fight.scenario, referee: &mut *self.referee };
            return fight.scenario.step(&mut fight.state, &mut within);
        }
        let zone = fight.zone;
        self.ask(Question::Aftermath(zone), vec![Reply::Done])?;
        let strengths = PerSide::new(|side| self.state.strength_at(side, zone));
        let Some(fight) = self.state.fight.take() else { return Ok(()) };
        let mut outcome = fight.outcome(&strengths);
        // On screen a leader is lost to the battle by a wound or a rout, which he may well survive.
        if fight.scenario.venue == Venue::Screen {
            outcome.fallen = self.those_who_fall(&outcome.fallen, ESCAPES_FROM)?;
        }
        self.conclude(outcome)
    }
}

/// Referees a battle by passing everything on to the campaign's referee.
struct Within<'a, R> {
    scenario: &'a Scenario,
    referee: &'a mut R,
}

impl<R: RefereeOf<Campaign>> Referee for Within<'_, R> {
    type Question = battle::Question;
    type Reply = battle::Reply;
    type Event = battle::Event;

    fn throw(&mut self, open_for: Option<&battle::Question>, die: Die) -> Ruling<Face> {
        self.referee.throw(open_for.map(|&it| Question::Fight(it)).as_ref(), die)
    }

    fn last_face(&self) -> Face {
        self.referee.last_face()
    }

    fn ask(
        &mut self,
        question: battle::Question,
        replies: Vec<battle::Reply>,
    ) -> Ruling<battle::Reply> {
        let worded = |it| Reply::Battle(Worded { words: self.scenario.reply_id(&it), it });
        let replies = replies.into_iter().map(worded).collect();
        match self.referee.ask(Question::Fight(question), replies)? {
            Reply::Battle(reply) => Ok(reply.it),
            _ => Err(Halt),
        }
    }

    fn record(&mut self, is_open: bool, event: battle::Event) {
        self.referee.record(is_open, told(self.scenario, event));
    }
}
