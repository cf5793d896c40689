//! A series as a game.

use crate::battle::{self, ORACLE_YES_ON, Scenario};
use crate::dice::{D6, Test};
use crate::fight::{self, Host, InHand};
use crate::play::{Game, Record, RefereeOf, Tap};
use crate::series::{Correction, Event, MemberId, Question, Reply, Series, State};
use crate::umpire::Ruling;
use crate::words::SeriesWords;

impl Game for Series {
    type State = State;
    type Event = Event;
    type Question = Question;
    type Reply = Reply;
    type Correction = Correction;

    const KIND: &'static str = "series";

    fn title(&self) -> &str {
        &self.title
    }

    fn start(&self) -> State {
        State::new(self)
    }

    fn step(&self, state: &mut State, referee: &mut impl RefereeOf<Self>) -> Ruling<()> {
        state.step(self, referee)
    }

    fn is_over(&self, state: &State) -> bool {
        state.standing.ending.is_some()
    }

    fn corrections(&self, state: &State) -> Vec<Correction> {
        Series::battle(state).map_or_else(|| state.corrections(self), fight::corrections::<Series>)
    }

    fn correct(&self, state: &mut State, correction: &Correction) -> Vec<Event> {
        match correction {
            Correction::Battle(correction) => fight::correct::<Series>(state, correction.it),
            &Correction::Change(change) => state.standing.change(self, change),
            Correction::End => vec![state.standing.end()],
        }
    }

    fn oracle(&self) -> Test {
        Test::at_most(D6, ORACLE_YES_ON)
    }

    fn reply_id(&self, reply: &Reply) -> String {
        SeriesWords(self).reply_id(reply)
    }

    fn correction_id(&self, correction: &Correction) -> String {
        SeriesWords(self).correction_id(correction)
    }

    fn tell(&self, event: &Event) -> String {
        SeriesWords(self).event(event)
    }

    fn actor(&self, state: &State, tap: &Tap<Self>) -> Option<usize> {
        fight::actor(state, tap)
    }

    fn put_back(&self, state: &mut State, seen: &State, actor: usize) {
        fight::put_back::<Series>(state, seen, actor);
    }

    fn progress(&self, state: &State) -> String {
        match Series::battle(state) {
            Some(battle) => fight::progress(battle),
            None => SeriesWords(self).progress(&state.standing),
        }
    }

    fn audit(&self, state: &State) -> Result<(), String> {
        state.audit(self)
    }

    fn audit_step(&self, before: Option<&State>, record: &Record<Self>) -> Result<(), String> {
        fight::audit_step(before, record)
    }

    fn id_limits(&self, state: &State) -> Vec<(&'static str, usize)> {
        let battles = state.fight.iter().flat_map(|it| it.scenario.id_limits(&it.state));
        battles.chain([(MemberId::KEY, self.members.len())]).collect()
    }
}

impl Host for Series {
    fn battle(state: &State) -> Option<InHand<'_>> {
        state.fight.as_ref().map(|it| (&it.scenario, &*it.state))
    }

    fn battle_mut(state: &mut State) -> Option<(&Scenario, &mut battle::State)> {
        state.fight.as_mut().map(|it| (&*it.scenario, &mut *it.state))
    }

    fn begins_a_battle(event: &Event) -> bool {
        matches!(event, Event::Begins { .. })
    }
}
