//! The initiative order, the hidden enemy and the opportunist, I1 to I19.

mod as_printed;
mod cards;
mod lairs;
mod on_screen;
mod on_table;
mod opportunist;
mod points;

use crate::battle::support::*;
use foeman_engine::battle::hidden::{self, Card, Flank, Kind, Method, Share, Status};
use foeman_engine::battle::{Commander, Mind, TurnOrder};
use foeman_engine::forces::{Side, Team, Troop};
use foeman_engine::ground::Sector;
use foeman_engine::initiative::Opening;
use foeman_engine::opportunist::Aim;

impl SetUp {
    /// Against the opportunist, with the first initiative given to one side.
    fn initiative_to(mut self, side: Side) -> SetUp {
        (self.turns, self.doctrine) = (TurnOrder::Initiative, Some(Commander::Opportunist));
        (self.initiative.opening, self.initiative.attacker) = (Opening::Attacker, Some(side));
        self
    }

    fn ours_first(self) -> SetUp {
        self.initiative_to(Side::Player)
    }

    /// Hides all the enemy's teams, with a deck that has one card of each of some kinds.
    fn hiding(mut self, method: Method, kinds: &[Kind]) -> SetUp {
        let card = |&kind| {
            let (title, story) = (format!("{kind:?}"), "{unit} is by {place}.".into());
            Card { kind, title, story, count: 1, role: None, edge: None }
        };
        self.hidden = hidden::Options {
            method,
            share: Share::All,
            points: hidden::points_of(&self.ground, hidden::USUAL_LENGTH, &[]),
            reach: 45,
            edges: vec![Flank::Far, Flank::Left, Flank::Right],
            deck: kinds.iter().map(card).collect(),
            alarm: 0,
        };
        self
    }

    /// An enemy team that stands where it is put.
    fn foe(self, team: Team, at: Sector) -> SetUp {
        self.enemy(team, Centre, at)
    }
}

fn warriors(name: &str) -> Team {
    Team::of(name, Troop::Warriors)
}

impl Battle {
    fn aiming(&mut self, aim: Aim) -> &mut Battle {
        let Some(Mind::Opportunist(opportunist)) = &mut self.state.minds.enemy else {
            unreachable!()
        };
        opportunist.aim = aim;
        self
    }

    fn holder(&self) -> Option<Side> {
        self.state.world.sequence.initiative().unwrap().holder
    }

    /// How the point in a place stands.
    fn status(&self, key: &str) -> Status {
        let options = &self.scenario.hidden;
        self.state.world.hiding[options.all_points().find(|&it| options[it].key == key).expect(key)]
            .status
    }

    /// The sentences of the last tap that have some words in them.
    fn told_of(&self, words: &str) -> Vec<&str> {
        self.told.iter().map(String::as_str).filter(|it| it.contains(words)).collect()
    }

    fn script(&self) -> String {
        self.view(|view| view.script())
    }
}
