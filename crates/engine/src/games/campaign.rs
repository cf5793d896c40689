//! A campaign as a game.

use crate::battle::{self, ORACLE_YES_ON, Scenario, Verdict};
use crate::campaign::{
    AreaId, Campaign, Cause, Correction, Ending, Event, LeaderId, Question, Reply, State, ZoneId,
};
use crate::dice::{D6, Test, Thrown};
use crate::fight::{self, Host, InHand};
use crate::play::{Game, Record, RefereeOf, Tap};
use crate::umpire::Ruling;
use crate::words::CampaignWords;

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
        state.step(self, referee)
    }

    fn is_over(&self, state: &State) -> bool {
        state.ending().is_some()
    }

    fn corrections(&self, state: &State) -> Vec<Correction> {
        if let Some(battle) = Campaign::battle(state) {
            return fight::corrections::<Campaign>(battle);
        }
        let endings = [Verdict::Player, Verdict::Enemy, Verdict::Draw].map(Correction::End);
        crate::campaign::changes(self, state)
            .into_iter()
            .map(Correction::Board)
            .chain(endings)
            .collect()
    }

    fn correct(&self, state: &mut State, correction: &Correction) -> Vec<Event> {
        match correction {
            Correction::Battle(correction) => fight::correct::<Campaign>(state, correction.it),
            &Correction::Board(change) => vec![state.change_board(change)],
            &Correction::End(verdict) => {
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

    fn purposes(&self, event: &Event, dice: &[Thrown]) -> Vec<String> {
        CampaignWords(self).purposes(event, dice)
    }

    fn actor(&self, state: &State, tap: &Tap<Self>) -> Option<usize> {
        fight::actor(state, tap)
    }

    fn put_back(&self, state: &mut State, seen: &State, actor: usize) {
        fight::put_back::<Campaign>(state, seen, actor);
    }

    fn progress(&self, state: &State) -> String {
        match Campaign::battle(state) {
            Some(battle) => fight::progress(battle),
            None => CampaignWords(self).progress(state.open.turn, state.ending()),
        }
    }

    fn audit(&self, state: &State) -> Result<(), String> {
        self.audit_alone()?;
        state.audit(self)
    }

    fn audit_step(&self, before: Option<&State>, record: &Record<Self>) -> Result<(), String> {
        fight::audit_step(before, record)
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

impl Host for Campaign {
    fn battle(state: &State) -> Option<InHand<'_>> {
        state.fight.as_ref().map(|it| (&it.scenario, &*it.state))
    }

    fn battle_mut(state: &mut State) -> Option<(&Scenario, &mut battle::State)> {
        state.fight.as_mut().map(|it| (&*it.scenario, &mut *it.state))
    }

    fn begins_a_battle(event: &Event) -> bool {
        matches!(event, Event::GroundThrown { .. })
    }
}
