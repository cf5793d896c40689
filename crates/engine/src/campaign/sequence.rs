//! C1 to C3: the sequence of play.

use super::force::Done;
use super::{
    Campaign, Contest, Event, GOVERNMENT, Known, Phase, Play, Question, REBEL, Reply, bot,
};
use crate::forces::{PerSide, Side};
use crate::play::RefereeOf;
use crate::umpire::{Halt, Ruling};

impl<R: RefereeOf<Campaign>> Play<'_, R> {
    pub(super) fn step(&mut self) -> Ruling<()> {
        if self.state.fight.is_some() {
            self.fight_on()?;
        } else {
            self.state.phase = self.play_phase()?;
        }
        if let Some(ending) = self.collapse() {
            self.referee.tell(self.state.end(ending));
        }
        Ok(())
    }

    /// Gives the phase that follows.
    fn play_phase(&mut self) -> Ruling<Phase> {
        let has_map = !self.campaign.is_companion();
        Ok(match self.state.phase {
            Phase::Briefing => {
                self.ask(Question::Briefing, vec![Reply::Done])?;
                self.choose_policy(self.campaign.first_policy)?;
                Phase::Priority
            }
            Phase::Priority => Phase::HalfBegins(self.begin_turn()?),
            Phase::HalfBegins(side) => self.begin_half(side)?,
            Phase::Orders if has_map => self.take_orders()?,
            Phase::Orders => self.wait_on_board(REBEL)?,
            Phase::Marching => self.march_by_policy()?,
            Phase::Despatch if has_map => {
                self.ask(Question::Despatch, vec![Reply::Done])?;
                self.referee.tell(Event::MarchingOver);
                Phase::Battles(GOVERNMENT)
            }
            Phase::Despatch => self.wait_on_board(GOVERNMENT)?,
            Phase::Battles(side) if self.state.open.clashes.is_empty() => {
                self.lay_sieges(side)?;
                Phase::Reinforcement(side)
            }
            Phase::Battles(side) => {
                self.give_battle()?;
                Phase::Battles(side)
            }
            Phase::Reinforcement(side) => {
                self.reinforce(side)?;
                self.after_half(side)
            }
            Phase::TurnEnds => self.end_turn(),
            over @ Phase::Over(_) => over,
        })
    }

    /// C1: gives the side that has priority.
    fn begin_turn(&mut self) -> Ruling<Side> {
        let open = &mut self.state.open;
        (open.turn, open.foul) = (open.turn.saturating_add(1), PerSide::default());
        self.referee.tell(Event::TurnBegins(open.turn));
        let PerSide { player, enemy } = &mut self.state.forces;
        player.iter_mut().chain(enemy).for_each(|force| force.done = Done::default());
        let sides = self.campaign.tables.priority(&self.known().tallies(), self.state.open.first);
        let first = self.contest(Contest::Priority, sides)?;
        self.state.open.first = Some(first);
        Ok(first)
    }

    /// C2 and C3: opens one side's half of the turn.
    fn begin_half(&mut self, side: Side) -> Ruling<Phase> {
        self.referee.tell(Event::HalfBegins(side));
        if side == REBEL {
            self.throw_weather(REBEL)?;
            return Ok(Phase::Orders);
        }
        let has_news = self.seek_news()?;
        if has_news {
            self.state.open.trails.clear();
            self.report_all();
            self.throw_weather(GOVERNMENT)?;
        }
        if self.campaign.is_companion() {
            self.state.open.board.has_news = has_news;
            return Ok(Phase::Despatch);
        }
        self.run_errands();
        if !has_news {
            return Ok(Phase::Reinforcement(GOVERNMENT));
        }
        self.draw_up_orders()?;
        Ok(Phase::Marching)
    }

    pub(super) fn after_half(&self, side: Side) -> Phase {
        if self.state.open.first == Some(side) {
            Phase::HalfBegins(side.other())
        } else {
            Phase::TurnEnds
        }
    }

    fn end_turn(&mut self) -> Phase {
        let truce = &mut self.state.open.truce;
        *truce = truce.map(|turns| turns.saturating_add(1));
        match self.verdict() {
            Some(ending) => self.referee.tell(self.state.end(ending)),
            None => self.state.phase = Phase::Priority,
        }
        self.state.phase
    }

    pub(super) fn known(&self) -> Known<'_> {
        self.state.known(self.campaign)
    }

    /// Has the Rebel choose, whether he is the player or the bot.
    pub(super) fn ask(&mut self, question: Question, replies: Vec<Reply>) -> Ruling<Reply> {
        match self.campaign.plays_itself {
            true => bot::choose(self.known(), &question, replies).ok_or(Halt),
            false => self.referee.ask(question, replies),
        }
    }
}
