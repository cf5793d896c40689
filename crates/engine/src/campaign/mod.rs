//! A campaign: a Rebel, who is the player, against a Government whose marches are heard of late.
//!
//! After a blog post on the board game *The '45*. The manual lists its rules, C1 to C20, and ours,
//! H1 to H14, which stand in for the board game.

mod aftermath;
mod battlefield;
mod bot;
mod cabinet;
mod chart;
mod check;
mod companion;
mod encounter;
mod event;
mod fight;
mod force;
mod government;
mod known;
mod march;
mod rebel;
mod scenario;
mod sea;
mod sequence;
mod siege;
mod simulation;
mod state;
pub mod story;
mod supply;
mod tables;
mod tally;
mod victory;
mod view;
mod weather;

use crate::battle::{self, ORACLE_YES_ON, Verdict};
use crate::dice::{D6, Test};
use crate::forces::Side;
use crate::play::{Game, Happening, Record, RefereeOf, Tap};
use crate::umpire::Ruling;
use crate::words::CampaignWords;
use serde::{Deserialize, Serialize};

pub use battlefield::{Arm, Battles, Scenery};
pub use cabinet::{Cabinet, Policy};
pub use chart::{
    Area, AreaId, Chart, Land, MOST_ZONES, Port, Road, Sea, Town, Works, Zone, ZoneId,
};
pub use check::{Check, Factor, Modifier};
pub use companion::{Board, Change};
pub use event::{Contest, Event, Loss, Question, Reply, Subject, Worded};
pub use fight::Fight;
pub use force::{Banner, Duty, Force, MOST_STRENGTH, Troops};
pub use government::{Aim, Order, Prize, Quarry};
pub use known::{Known, Odds, Route};
pub use scenario::{Arrival, Campaign, Expedition, Leader, LeaderId, Names, Party, Turn};
pub use simulation::Results;
pub use state::{Clash, Fleet, Open, Phase, Report, Score, State};
pub use tables::{Hardship, House, Tables};
pub use tally::{Tallies, Tally};
pub use victory::{Cause, Ending, Gains};
pub use view::{Reveal, View};

/// The Rebel is the player, and the Government the enemy.
pub const REBEL: Side = Side::Player;
pub const GOVERNMENT: Side = Side::Enemy;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Correction {
    End(Verdict),
    Board(Change),
    Battle(Worded<battle::Correction>),
}

/// One step of a campaign being played. Each rule is a method of it, in the file for its subject.
struct Play<'a, R> {
    campaign: &'a Campaign,
    state: &'a mut State,
    referee: &'a mut R,
}

impl Game for Campaign {
    type State = State;
    type Event = Event;
    type Question = Question;
    type Reply = Reply;
    type Correction = Correction;

    const KIND: &'static str = "campaign";

    fn title(&self) -> &str {
        &self.title
    }

    fn start(&self) -> State {
        State::new(self)
    }

    fn step(&self, state: &mut State, referee: &mut impl RefereeOf<Self>) -> Ruling<()> {
        Play { campaign: self, state, referee }.step()
    }

    fn is_over(&self, state: &State) -> bool {
        state.ending().is_some()
    }

    fn corrections(&self, state: &State) -> Vec<Correction> {
        if let Some(fight) = &state.fight {
            return fight.corrections();
        }
        let endings = [Verdict::Player, Verdict::Enemy, Verdict::Draw].map(Correction::End);
        companion::changes(self, state).into_iter().map(Correction::Board).chain(endings).collect()
    }

    fn correct(&self, state: &mut State, correction: &Correction) -> Vec<Event> {
        match (correction, &mut state.fight) {
            (Correction::Battle(correction), Some(fight)) => fight.correct(correction.it),
            (Correction::Battle(_), None) => Vec::new(),
            (&Correction::Board(change), _) => vec![state.change_board(change)],
            (&Correction::End(verdict), _) => {
                vec![state.end(Ending { verdict, cause: Cause::Called })]
            }
        }
    }

    fn oracle(&self) -> Test {
        Test::at_most(D6, ORACLE_YES_ON)
    }

    fn reply_id(&self, reply: &Reply) -> String {
        CampaignWords(self).reply_id(reply)
    }

    fn correction_id(&self, correction: &Correction) -> String {
        CampaignWords(self).correction_id(correction)
    }

    fn tell(&self, event: &Event) -> String {
        CampaignWords(self).event(event)
    }

    fn actor(&self, state: &State, tap: &Tap<Self>) -> Option<usize> {
        let (fight, tap) = match tap {
            Tap::Reply(Reply::Battle(reply)) => (state.fight.as_ref()?, Tap::Reply(reply.it)),
            Tap::Correct(Correction::Battle(it)) => (state.fight.as_ref()?, Tap::Correct(it.it)),
            _ => return None,
        };
        fight.scenario.actor(&fight.state, &tap)
    }

    fn put_back(&self, state: &mut State, seen: &State, actor: usize) {
        if let Some((fight, seen)) = state.fight.as_mut().zip(seen.fight.as_ref()) {
            fight.scenario.put_back(&mut fight.state, &seen.state, actor);
        }
    }

    fn progress(&self, state: &State) -> String {
        match &state.fight {
            Some(fight) => format!("{}: {}", fight.scenario.title, fight.progress()),
            None => CampaignWords(self).progress(state.open.turn, state.ending()),
        }
    }

    fn audit(&self, state: &State) -> Result<(), String> {
        self.audit_alone()?;
        state.audit(self)
    }

    /// A battle's lines are read back from its [`Event::GroundThrown`], so none may begin without one.
    fn audit_step(&self, before: Option<&State>, record: &Record<Self>) -> Result<(), String> {
        let scenario = |state: &State| state.fight.as_ref().map(|it| it.scenario.clone());
        let now = scenario(&record.checkpoint.state);
        let mut lines = record.lines.iter();
        let is_marked =
            lines.any(|it| matches!(it.what, Happening::Event(Event::GroundThrown { .. })));
        match now.is_none() || now == before.and_then(scenario) || is_marked {
            true => Ok(()),
            false => Err("a battle in it has no beginning".into()),
        }
    }

    fn id_limits(&self, state: &State) -> Vec<(&'static str, usize)> {
        let own = [
            (ZoneId::KEY, self.chart.zones.len()),
            (AreaId::KEY, self.chart.areas.len()),
            (LeaderId::KEY, self.leaders.len()),
        ];
        let battles = state.fight.iter().flat_map(|it| it.scenario.id_limits(&it.state));
        own.into_iter().chain(battles).collect()
    }
}
