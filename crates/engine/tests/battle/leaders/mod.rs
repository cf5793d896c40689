//! The rota and command tests, L1 to L13.

mod both_sides;
mod command_tests;
mod groups;
mod imagined;
mod judgement;
mod on_screen;
mod rota;

use crate::battle::support::*;
use foeman_engine::battle::TurnOrder;
use foeman_engine::battle::commands::Post;
use foeman_engine::forces::{Outline, Side, Team, Troop, UnitId};
use foeman_engine::leaders::{Command, CommandId, Rating};

const GOOD: Option<Rating> = Some(Rating::AboveAverage);
pub const AVERAGE: Option<Rating> = Some(Rating::Average);
pub const POOR: Option<Rating> = Some(Rating::Poor);

impl SetUp {
    /// Adds a leader, who commands those of his side's teams that have none yet. The player's must
    /// all come first.
    fn led_by(mut self, side: Side, name: &str, rating: Option<Rating>) -> SetUp {
        let leaders = &mut self.leaders;
        let command = CommandId::new(leaders.commands.len());
        leaders.commands.push(Command {
            leader: name.into(),
            key: name.to_lowercase(),
            side,
            rating,
        });
        let enemy = if side == Side::Enemy { self.lists.enemy.len() } else { 0 };
        leaders.command_of.resize(self.lists.player.len() + enemy, command);
        self
    }

    pub fn ours(self, name: &str, rating: Option<Rating>) -> SetUp {
        self.led_by(Side::Player, name, rating)
    }

    pub fn theirs(self, name: &str, rating: Option<Rating>) -> SetUp {
        self.led_by(Side::Enemy, name, rating)
    }

    pub fn by_rota(mut self) -> SetUp {
        self.turns = TurnOrder::Rota;
        self
    }

    pub fn with_tests(mut self) -> SetUp {
        self.leaders.tests = true;
        self
    }

    fn grouping(mut self, teams: &[usize]) -> SetUp {
        self.leaders.groups.push(teams.iter().copied().map(UnitId::new).collect());
        self
    }
}

/// The player runs both sides, with no map.
fn no_map() -> SetUp {
    let mut set_up = bare_sectors();
    (set_up.doctrine, set_up.lists.may_be_empty) = (None, true);
    set_up
}

fn irregular(name: &str) -> Team {
    Team { irregular: true, ..unarmed(name) }
}

fn impetuous(name: &str, troop: Troop) -> Team {
    Team { impetuous: true, ..Team::of(name, troop) }
}

impl Battle {
    fn post(&self, key: &str) -> &Post {
        &self.state.world.staff[self.command(key)]
    }

    /// The turn that a leader has on the rota.
    fn booked(&self, key: &str) -> Option<u16> {
        self.state.world.sequence.rota()?.bookings[self.command(key).index()].turn
    }

    fn command(&self, key: &str) -> foeman_engine::leaders::CommandId {
        let leaders = &self.scenario.leaders;
        leaders.all().find(|&it| leaders[it].key == key).expect(key)
    }

    /// Whose activation it is, and the turn.
    fn acting(&self) -> (&str, u16) {
        let command = self.state.world.staff.active().unwrap();
        (
            &self.scenario.leaders[command].leader,
            self.state.world.sequence.rota().map_or(0, |it| it.turn),
        )
    }

    /// Each body that may test, with what it needs: "Guard 9".
    fn needs(&self) -> Vec<String> {
        self.view(|view| {
            let bodies = view.staff.tests.iter().flat_map(|tests| &tests.bodies);
            let texts = bodies.map(|body| view.test_text(body));
            let lines: Vec<_> = texts.map(|it| format!("{} {}", it.name, it.needs)).collect();
            if self.offered("test").is_empty() { Vec::new() } else { lines }
        })
    }

    fn has_told(&self, sentence: &str) -> bool {
        self.told.iter().any(|it| it == sentence)
    }
}
