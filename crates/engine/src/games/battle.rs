//! A battle as a game.

use crate::battle::{Correction, Event, Question, Reply, Scenario, State, hidden, table};
use crate::dice::{D6, Test, Thrown};
use crate::forces::UnitId;
use crate::ground::PlaceId;
use crate::leaders::CommandId;
use crate::play::{Game, RefereeOf, Tap};
use crate::umpire::Ruling;
use crate::words::Words;

impl Game for Scenario {
    type State = State;
    type Event = Event;
    type Question = Question;
    type Reply = Reply;
    type Correction = Correction;

    const KIND: &'static str = "battle";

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
        state.corrections(self)
    }

    fn correct(&self, state: &mut State, correction: &Correction) -> Vec<Event> {
        state.correct(self, *correction)
    }

    fn oracle(&self) -> Test {
        Test::at_most(D6, self.oracle_yes_on)
    }

    fn reply_id(&self, reply: &Reply) -> String {
        Words(self).reply_id(*reply)
    }

    fn correction_id(&self, correction: &Correction) -> String {
        Words(self).correction_id(*correction)
    }

    fn tell(&self, event: &Event) -> String {
        Words(self).event(event)
    }

    fn purposes(&self, event: &Event, dice: &[Thrown]) -> Vec<String> {
        Words(self).purposes(event, dice)
    }

    /// Where any action may end the go, no tap can wait for another.
    fn actor(&self, state: &State, tap: &Tap<Self>) -> Option<usize> {
        let unit = match *tap {
            Tap::Reply(reply @ (Reply::SetUp { .. } | Reply::Report(_) | Reply::Act { .. })) => {
                reply.unit()
            }
            Tap::Reply(Reply::Settle { unit, .. }) if state.world.phase.side().is_some() => {
                Some(unit)
            }
            Tap::Reply(Reply::Hazard(_)) => None,
            Tap::Reply(reply)
                if state.desk().is_some_and(|desk| desk.stage == table::Stage::Orders) =>
            {
                reply.unit()
            }
            Tap::Correct(correction) => correction.unit(),
            _ => None,
        };
        unit.filter(|_| !self.allowance().setbacks).map(UnitId::index)
    }

    fn put_back(&self, state: &mut State, seen: &State, actor: usize) {
        state.put_back(seen, UnitId::new(actor));
    }

    fn progress(&self, state: &State) -> String {
        let (world, turn) = (&state.world, state.world.sequence.rota().map_or(0, |rota| rota.turn));
        Words(self).progress(world.round, turn, world.last_round, state.ending())
    }

    fn audit(&self, state: &State) -> Result<(), String> {
        state.audit(self)
    }

    fn id_limits(&self, _: &State) -> Vec<(&'static str, usize)> {
        let (units, places) = (self.roster.all().count(), self.ground.places().count());
        vec![
            (UnitId::KEY, units),
            (PlaceId::KEY, places),
            (CommandId::KEY, self.leaders.commands.len()),
            (hidden::PointId::KEY, self.hidden.points.len()),
            (hidden::CardId::KEY, self.hidden.deck.len()),
        ]
    }
}
