//! The course of a series: a battle, its reckoning, and the wait for the next.

use super::reckoning::Reckoning;
use super::{Event, Fate, Fight, Outcome, Question, Reply, Series, State};
use crate::battle::{Venue, Verdict};
use crate::fight;
use crate::play::{Game, RefereeOf};
use crate::umpire::Ruling;

impl State {
    pub(crate) fn step(
        &mut self,
        series: &Series,
        referee: &mut impl RefereeOf<Series>,
    ) -> Ruling<()> {
        // The outcome stays in the state while its dice are thrown, because no corrections are offered until it is gone.
        if let Some(outcome) = &self.unreckoned {
            Reckoning { series, standing: &mut self.standing, referee }.of(outcome)?;
            self.unreckoned = None;
            return Ok(());
        }
        match &mut self.fight {
            Some(fight) if !fight.scenario.is_over(&fight.state) => {
                fight::step::<Series>(&fight.scenario, &mut fight.state, referee)
            }
            Some(_) => {
                referee.ask(Question::Aftermath, vec![Reply::Done])?;
                self.unreckoned = self.fight.take().map(|it| it.outcome());
                Ok(())
            }
            None => self.rest(series, referee),
        }
    }

    fn rest(&mut self, series: &Series, referee: &mut impl RefereeOf<Series>) -> Ruling<()> {
        if let Some(ending) = self.standing.decision(series) {
            self.standing.ending = Some(ending);
            referee.tell(Event::Ended(ending));
            return Ok(());
        }
        let usual = series.battles.venue;
        let other = if usual == Venue::Table { Venue::Screen } else { Venue::Table };
        referee.ask(Question::Next, vec![Reply::Fight(usual), Reply::Fight(other)])?;
        self.fight = self.ready.take();
        if let Some(Fight { scenario, situation, fairness, .. }) = &self.fight {
            let (number, title) = (self.standing.fought.len() as u16 + 1, scenario.title.clone());
            referee.tell(Event::Begins {
                number,
                title,
                situation: *situation,
                fairness: *fairness,
            });
        }
        Ok(())
    }
}

impl Fight {
    fn outcome(&self) -> Outcome {
        let members = self.members.iter().zip(self.scenario.roster.all());
        let fate = |(member, unit): (&Option<_>, _)| {
            Fate::of((*member)?, unit, &self.scenario, &self.state)
        };
        Outcome {
            title: self.scenario.title.clone(),
            situation: Some(self.situation),
            verdict: self.state.ending().map_or(Verdict::Draw, |it| it.verdict),
            fates: members.filter_map(fate).collect(),
        }
    }
}
