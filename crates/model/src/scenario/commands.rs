//! Which of a scenario's teams are under each of its leaders.

use super::Scenario;
use crate::forces::{Outline, UnitId};
use crate::options::leaders::CommandId;

impl Scenario {
    /// For a battle that has leaders.
    pub fn command_of(&self, unit: UnitId) -> CommandId {
        self.leaders.command_of[unit.index()]
    }

    /// Whether the player may know a leader's rating and dice.
    pub fn is_in_the_open(&self, command: CommandId) -> bool {
        !self.keeps_secrets(self.leaders[command].side)
    }

    /// Whether Foeman knows the bodies that take a command's tests. On the table, a team that
    /// stands for all of a player's command says only where that is.
    pub fn knows_bodies(&self, command: CommandId) -> bool {
        self.leaders.is_listed(command) && !(self.is_whole(command) && self.is_in_the_open(command))
    }

    /// Whether one team stands for all of a command.
    pub fn is_whole(&self, command: CommandId) -> bool {
        let is_whole = |team| self.roster[team].outline == Some(Outline::WholeCommand);
        !self.is_on_screen() && self.teams_of(command).any(is_whole)
    }

    /// A command's teams, but for medics, who take no tests and make no command.
    pub fn teams_of(&self, command: CommandId) -> impl Iterator<Item = UnitId> + Clone {
        self.leaders.units(command).filter(|&unit| !self.roster[unit].is_medic())
    }
}
