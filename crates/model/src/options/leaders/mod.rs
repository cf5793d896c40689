//! Leaders: their ratings, the turn rota and command tests.
//!
//! After an article in Lone Warrior 139. The manual lists its rules, L1 to L13.

mod tables;
mod test;

use crate::forces::{Roster, Side, UnitId};
use serde::{Deserialize, Serialize};

pub use tables::{COMMAND_RATINGS, INITIATIVES, Rating, RotaDie, Tables};
pub use test::{Attachment, Outcome, Target};

/// The most leaders that a side may have.
pub const MOST_LEADERS: usize = 20;

/// What a scenario settles about its leaders. It has some if it has the rota or command tests.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// The player's, and then the enemy's.
    pub commands: Vec<Command>,
    /// For each unit, the command that it belongs to.
    pub command_of: Vec<CommandId>,
    /// The teams that start in groups.
    pub groups: Vec<Vec<UnitId>>,
    /// L7: a body must pass a test to move.
    pub tests: bool,
    pub tables: Tables,
}

/// A part of an army, known by its leader. If the player runs both sides, it need list no teams.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Command {
    pub leader: String,
    /// Stands for it in the ids of choices.
    pub key: String,
    pub side: Side,
    /// With none, it is thrown for.
    pub rating: Option<Rating>,
}

foeman_base::id!(CommandId = "#command");

impl Options {
    pub fn is_empty(&self) -> bool {
        self.commands.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = CommandId> + Clone + use<> {
        (0..self.commands.len()).map(CommandId::new)
    }

    pub fn of(&self, side: Side) -> impl Iterator<Item = CommandId> + Clone {
        self.all().filter(move |&command| self[command].side == side)
    }

    /// A command's units, its medics included.
    pub fn units(&self, command: CommandId) -> impl Iterator<Item = UnitId> + Clone {
        let is_under = move |&index: &usize| self.command_of[index] == command;
        (0..self.command_of.len()).filter(is_under).map(UnitId::new)
    }

    /// Whether the scenario says what a command is made of.
    pub fn is_listed(&self, command: CommandId) -> bool {
        self.command_of.contains(&command)
    }

    /// Checks options from outside, all but the ids in them.
    pub fn audit(&self, roster: &Roster) -> Result<(), String> {
        if self.is_empty() {
            return if *self == Options::default() {
                Ok(())
            } else {
                Err("it has no leaders".into())
            };
        }
        let has_leaders = |side| (1..=MOST_LEADERS).contains(&self.of(side).count());
        if !has_leaders(Side::Player) || !has_leaders(Side::Enemy) {
            return Err(format!("a side must have from 1 to {MOST_LEADERS} leaders"));
        }
        let sides = self.command_of.iter().map(|&command| self[command].side);
        if !sides.eq(roster.all().map(|unit| roster.side(unit))) {
            return Err("its commands do not match its list of teams".into());
        }
        self.tables.audit()
    }
}

impl std::ops::Index<CommandId> for Options {
    type Output = Command;

    fn index(&self, command: CommandId) -> &Command {
        &self.commands[command.index()]
    }
}
