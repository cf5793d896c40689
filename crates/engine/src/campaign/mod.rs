//! A campaign: a Rebel, who is the player, against a Government whose marches are heard of late.
//!
//! After a blog post on the board game *The '45*. The manual lists its rules, C1 to C20, and ours,
//! H1 to H14, which stand in for the board game.
//!
//! Each rule is a method of [`Play`]. Every pass-or-fail throw is a [`Check`] that lists its modifiers and
//! goes into the journal whole, so Why? needs no code for each. [`Known`] is what the Rebel knows, and his
//! legal orders, the bot and the pages work from that alone. A companion is a campaign with no zones: it
//! has the same sequence of play, with the player's tallies in place of counted ones.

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

use crate::battle::{self, Verdict};
use crate::fight::{Worded, wrap_the_battles};
use crate::forces::Side;
use crate::play::RefereeOf;
use crate::umpire::Ruling;
use serde::{Deserialize, Serialize};

pub use battlefield::{Arm, Battles, Scenery};
pub use cabinet::{Cabinet, Policy};
pub use chart::{
    Area, AreaId, Chart, Land, MOST_ZONES, Port, Road, Sea, Town, Works, Zone, ZoneId,
};
pub use check::{Check, Factor, Modifier};
pub(crate) use companion::changes;
pub use companion::{Board, Change};
pub use event::{Contest, Event, Loss, Question, Reply, Subject};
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

wrap_the_battles!();

/// One step of a campaign being played. Each rule is a method of it, in the file for its subject.
struct Play<'a, R> {
    campaign: &'a Campaign,
    state: &'a mut State,
    referee: &'a mut R,
}

impl State {
    pub(crate) fn step(
        &mut self,
        campaign: &Campaign,
        mut referee: &mut dyn RefereeOf<Campaign>,
    ) -> Ruling<()> {
        Play { campaign, state: self, referee: &mut referee }.step()
    }
}
