//! A battle, on the player's table or on screen: the sequence of play, and the [`Game`] that runs it.

mod action;
mod alternating;
pub mod armies;
mod carry_out;
pub mod commands;
mod correction;
mod doctrine;
mod event;
mod field;
mod handover;
pub mod hazards;
pub mod hidden;
mod incident;
pub mod initiative;
mod intel;
mod journey;
mod legal;
mod losses;
mod mind;
mod muster;
mod on_screen;
mod order;
mod player_view;
mod question;
pub mod quick;
mod reckoning;
mod report;
mod rota;
pub mod sandtable;
mod sheet;
mod side_view;
mod starts;
mod state;
pub mod story;
mod turns;
mod unit;
mod victory;

use crate::dice::{D6, Test};
use crate::forces::{Side, UnitId};
use crate::ground::PlaceId;
use crate::leaders::CommandId;
use crate::play::{Game, RefereeOf, Tap};
use crate::umpire::Ruling;
use crate::words::Words;

pub use crate::forces::Effect;
pub use action::{Action, Actions};
pub use correction::Correction;
pub use doctrine::{Decision, Doctrine, Free, Reason, Reasons};
pub use event::Event;
pub use field::{Casualty, Field};
pub use foeman_model::scenario::{
    Commander, ForceChoice, Lists, Muster, MusterFault, ORACLE_YES_ON, SPOTTING, Scenario, Stance,
    TURNS_IN_A_ROUND, TurnOrder, Unplayable, Venue,
};
pub use intel::{Contact, Intel};
pub use losses::Losses;
pub use mind::Mind;
pub use order::Fallback;
pub use player_view::{Card, Piece, PlayerView, Reveal};
pub use question::{Question, Reply};
pub use reckoning::{Claim, Reckoning, Worth};
pub use report::Report;
pub use side_view::SideView;
pub use starts::line_up;
pub use state::{Phase, State};
pub use unit::{Nerve, Unit, Whereabouts};
pub use victory::{Cause, Ending, Verdict};

/// The most opposing units that are listed as one unit's possible targets. It keeps a prompt from
/// growing with the square of the forces.
const NEAREST_LISTED: usize = 12;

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
        play_step(self, state, referee)?;
        if (!state.staff.is_empty() || self.hidden.is_on()) && !self.is_over(state) {
            state.keep_up(self).into_iter().for_each(|event| referee.tell(event));
        }
        Ok(())
    }

    fn is_over(&self, state: &State) -> bool {
        matches!(state.phase, Phase::Over(_))
    }

    fn corrections(&self, state: &State) -> Vec<Correction> {
        correction::on_offer(self, state)
    }

    fn correct(&self, state: &mut State, correction: &Correction) -> Vec<Event> {
        correction::make(self, state, *correction)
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

    /// Under the initiative any action may end the go.
    fn actor(&self, state: &State, tap: &Tap<Self>) -> Option<usize> {
        let unit = match *tap {
            Tap::Reply(reply @ (Reply::SetUp { .. } | Reply::Report(_) | Reply::Act { .. })) => {
                reply.unit()
            }
            Tap::Reply(Reply::Settle { unit, .. }) if state.phase.side().is_some() => Some(unit),
            Tap::Reply(Reply::Hazard(_)) => None,
            Tap::Reply(reply) if state.phase == Phase::Orders => reply.unit(),
            Tap::Correct(correction) => correction.unit(),
            _ => None,
        };
        unit.filter(|_| !self.is_by_initiative()).map(UnitId::index)
    }

    fn put_back(&self, state: &mut State, seen: &State, actor: usize) {
        sheet::put_back(state, seen, UnitId::new(actor));
    }

    fn progress(&self, state: &State) -> String {
        Words(self).progress(state.round, state.staff.turn, state.last_round, state.ending())
    }

    fn audit(&self, state: &State) -> Result<(), String> {
        self.ground.audit()?;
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

fn play_step(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    // On the table any correction may have ended it. On screen only an action can.
    if !scenario.is_on_screen() && victory::declare_if_decided(scenario, state, referee) {
        return Ok(());
    }
    if state.incidents.are_due() {
        return incident::settle(scenario, state, referee);
    }
    if let Some(journey) = state.journey.take() {
        return journey.resume(scenario, state, referee);
    }
    if initiative::settle_doubt(scenario, state, referee)? {
        return Ok(());
    }
    match state.phase {
        Phase::Muster => muster::muster(scenario, state, referee),
        Phase::Strips => armies::deploy_player(scenario, state, referee),
        Phase::Deployment => muster::deploy(scenario, state, referee),
        Phase::SetUp => report::set_up(scenario, state, referee),
        Phase::PlayerTurn => report::turn(scenario, state, Side::Player, referee),
        Phase::EnemyTurn => report::turn(scenario, state, Side::Enemy, referee),
        Phase::Thinking { amended } if scenario.is_by_initiative() => {
            initiative::draw_up(scenario, state, amended, referee)
        }
        Phase::Orders if scenario.is_by_initiative() => {
            initiative::present(scenario, state, referee)
        }
        Phase::Thinking { amended } => sheet::draw_up(scenario, state, amended, referee),
        Phase::Orders => sheet::present(scenario, state, referee),
        Phase::TurnBegins(side) => on_screen::begin_turn(scenario, state, side, referee),
        Phase::Acting(side) => on_screen::act(scenario, state, side, referee),
        Phase::Watching => on_screen::watch(scenario, state, referee),
        Phase::Commands(step) => commands::step(scenario, state, step, referee),
        Phase::Initiative(step) => initiative::step(scenario, state, step, referee),
        Phase::RoundEnd => turns::end_round(scenario, state, referee),
        Phase::TimeUp => victory::time_up(scenario, state, referee),
        Phase::Over(_) => Ok(()),
    }
}
