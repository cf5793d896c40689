//! Everything about a battle that changes, as plain data, and the step that moves it on.

use crate::correction::Correction;
use crate::dialogue::{Event, Referee};
use crate::mind::{Mind, Minds};
use crate::table::{Desk, Table};
use crate::{screen, set_up, table};
use foeman_base::keyword::Keyword;
use foeman_base::referee::Referee as _;
use foeman_base::umpire::Ruling;
use foeman_kernel::course;
use foeman_kernel::course::World;
use foeman_kernel::mission::{Cause, Ending, Verdict};
use foeman_model::forces::{PerSide, UnitId};
use foeman_model::scenario::{Scenario, Venue};
use serde::{Deserialize, Serialize};
use std::mem::discriminant;

/// The truth, secrets included. Front ends get a view of it instead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub world: World,
    pub minds: Minds,
    pub driver: DriverState,
}

/// What is kept by the way of playing that the battle has. This is where that choice is made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum DriverState {
    Table(Box<Desk>),
    Screen(course::Stage),
}

impl DriverState {
    fn new(scenario: &Scenario) -> DriverState {
        match scenario.venue {
            Venue::Table => DriverState::Table(Box::default()),
            Venue::Screen => DriverState::Screen(course::Stage::default()),
        }
    }
}

impl State {
    pub fn new(scenario: &Scenario) -> State {
        let mind = |side| scenario.commander(side).map(|it| Mind::new(it, &scenario.roster));
        State {
            world: World::new(scenario),
            minds: PerSide::new(mind),
            driver: DriverState::new(scenario),
        }
    }

    pub fn step(&mut self, scenario: &Scenario, mut referee: &mut dyn Referee) -> Ruling<()> {
        let (State { world, minds, driver }, referee) = (self, &mut referee);
        if !set_up::step(scenario, world, minds, referee)? {
            match driver {
                DriverState::Table(desk) => Table { scenario, minds, desk, referee }.step(world)?,
                DriverState::Screen(stage) => screen::step(scenario, world, minds, stage, referee)?,
            }
        }
        if world.ending().is_none() {
            world.keep_up(scenario).into_iter().for_each(|event| referee.tell(event));
        }
        Ok(())
    }

    pub fn ending(&self) -> Option<Ending> {
        self.world.ending()
    }

    /// What is kept for the table, unless the battle is on screen.
    pub fn desk(&self) -> Option<&Desk> {
        if let DriverState::Table(desk) = &self.driver { Some(desk) } else { None }
    }

    /// Every correction that the player may make now. On screen there is no table to disagree with,
    /// so they can only end the battle.
    pub fn corrections(&self, scenario: &Scenario) -> Vec<Correction> {
        let mut offers: Vec<Correction> =
            Verdict::ALL.iter().copied().map(Correction::End).collect();
        offers.extend(
            self.desk()
                .into_iter()
                .flat_map(|desk| table::corrections(scenario, &self.world, desk)),
        );
        offers
    }

    /// Makes a correction, and says what came of it.
    pub fn correct(&mut self, scenario: &Scenario, correction: Correction) -> Vec<Event> {
        let mut events = match &mut self.driver {
            DriverState::Table(desk) => desk.correct(scenario, &mut self.world, correction),
            DriverState::Screen(_) => Vec::new(),
        };
        if let Correction::End(verdict) = correction {
            events.push(self.world.end(Ending { verdict, cause: Cause::Called }).into());
        }
        events
    }

    /// E17: gives a unit the order that it had on the sheet that a player was looking at, which
    /// another player's tap may have changed since.
    pub fn put_back(&mut self, seen: &State, unit: UnitId) {
        if let (DriverState::Table(desk), Some(seen)) = (&mut self.driver, seen.desk()) {
            desk.put_back(seen, unit);
        }
    }

    /// Checks that a scenario and a state from outside fit together, all but the ids in them.
    pub fn audit(&self, scenario: &Scenario) -> Result<(), String> {
        scenario.audit_alone()?;
        self.world.audit(scenario)?;
        let (Minds { player, enemy }, units) = (&self.minds, scenario.roster.all().count());
        let faults = [
            (
                enemy.as_ref().is_some_and(|mind| !mind.fits(units)),
                "its units do not match its list of teams",
            ),
            // With nobody to ask, opening it would play the whole battle.
            (scenario.player.is_some() || player.is_some(), "it has no side for you to command"),
            (
                discriminant(&self.driver) != discriminant(&DriverState::new(scenario)),
                "it is partly on the table and partly on screen",
            ),
            (enemy.is_some() != scenario.enemy.is_some(), "its enemy does not match its doctrine"),
            (
                self.desk().is_some_and(|desk| !desk.fits(scenario, &self.world)),
                "its orders do not fit its turns",
            ),
        ];
        faults.into_iter().find(|it| it.0).map_or(Ok(()), |it| Err(it.1.into()))
    }
}
