//! The course of a battle: all that happens in it that no commander decides.
//!
//! It puts the rules, the sequence, the mission and the optional systems together in a [`World`], and
//! plays that on until it is somebody's go. Whatever differs between the table and the screen is
//! left to a [`Driver`].

mod ambush;
mod arena;
mod driver;
mod incident;
mod rounds;
mod screen;
mod world;

use crate::mission::Ending;
use crate::rules::Throw;
use crate::{hazards, hidden, mission, sequence};
use foeman_base::umpire::Ruling;
use foeman_model::forces::{Side, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::scenario::Scenario;

pub use ambush::search;
pub use driver::{Driver, Notice, Seats};
pub use incident::{Incident, expose};
pub use rounds::{begin_round, declare_if_decided, end_go, give_way};
pub use screen::{Screen, Stage};
pub use world::{Phase, World};

#[derive(Clone, Copy, Debug)]
pub enum Event {
    RoundBegins(u16),
    TurnBegins(Side),
    Spotted { unit: UnitId, place: PlaceId },
    Ended(Ending),
}

/// A referee that has words for everything in the kernel.
pub trait Referee:
    sequence::Referee
    + hazards::Referee
    + hidden::Referee
    + mission::Referee
    + foeman_base::referee::Referee<Question: From<Throw>, Event: From<Event>>
{
}

impl<R> Referee for R where
    R: sequence::Referee
        + hazards::Referee
        + hidden::Referee
        + mission::Referee
        + foeman_base::referee::Referee<Question: From<Throw>, Event: From<Event>>
{
}

/// Plays one step of a battle that has been set up. If nothing stands in the way of the go in hand,
/// it plays none, and gives the side whose go that is.
pub fn step(
    scenario: &Scenario,
    world: &mut World,
    driver: &mut impl Driver,
) -> Ruling<Option<Side>> {
    if !world.incidents.is_empty() {
        incident::settle(scenario, world, driver)?;
    } else if !rounds::settle_doubt(scenario, world, driver)? {
        match world.phase {
            Phase::Go(side) => return Ok(Some(side)),
            Phase::Opening => rounds::begin_round(scenario, world, driver)?,
            Phase::BetweenGoes => rounds::step_sequence(scenario, world, driver)?,
            Phase::Closing => rounds::close_activation(scenario, world, driver)?,
            Phase::RoundEnd => rounds::end_round(scenario, world, driver)?,
            Phase::TimeUp => driver.time_up(world)?,
            Phase::Muster | Phase::Strips | Phase::Deployment | Phase::SetUp | Phase::Over(_) => {}
        }
    }
    Ok(None)
}
