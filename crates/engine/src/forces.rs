//! The two sides and their teams, as listed before the battle.

use crate::ground::{Mobility, PlaceId};
use crate::keywords;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut, Range};

/// The most teams that a side may list.
pub const MOST_TEAMS: usize = 500;

keywords! {
    /// The player is the human, and the enemy is the program.
    pub enum Side { Player = "player", Enemy = "enemy" }
}

impl Side {
    pub fn other(self) -> Side {
        match self {
            Side::Player => Side::Enemy,
            Side::Enemy => Side::Player,
        }
    }
}

/// One of something for each side.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerSide<T> {
    pub player: T,
    pub enemy: T,
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Player => &self.player,
            Side::Enemy => &self.enemy,
        }
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Player => &mut self.player,
            Side::Enemy => &mut self.enemy,
        }
    }
}

keywords! {
    pub enum Role {
        Fire = "fire",
        Support = "support",
        Vehicle = "vehicle",
        Command = "command",
    }
}

/// A team as it is listed. What happens to it in a battle is in [`crate::battle::Unit`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team {
    pub name: String,
    /// Stands for it in the ids of choices.
    pub key: String,
    /// Up to three characters, for its counter.
    pub tag: String,
    pub role: Role,
    pub figures: u16,
    /// The highest d6 on which it is able to react (E14).
    pub comms: u16,
    /// How far its weapons carry, in centimetres.
    pub range: u16,
    /// How many moves it takes to change place.
    pub pace: u16,
    pub strikes: u16,
    pub medevacs: u16,
    /// For a medic, the command team that he starts with.
    pub medic_of: Option<UnitId>,
    /// Where one of the player's teams stands until the player says otherwise.
    pub start: Option<PlaceId>,
}

impl Team {
    /// A team with the values that are usual for its role. It gets its key and tag when enrolled.
    pub fn new(name: &str, role: Role) -> Team {
        let (figures, comms, range) = match role {
            Role::Fire => (4, 4, 45),
            Role::Support => (3, 4, 70),
            Role::Vehicle => (2, 5, 70),
            Role::Command => (3, 5, 45),
        };
        Team {
            name: name.into(),
            key: String::new(),
            tag: String::new(),
            role,
            figures,
            comms,
            range,
            pace: 1,
            strikes: 0,
            medevacs: 0,
            medic_of: None,
            start: None,
        }
    }

    pub fn mobility(&self) -> Mobility {
        if self.role == Role::Vehicle { Mobility::Vehicle } else { Mobility::Foot }
    }

    pub fn is_medic(&self) -> bool {
        self.medic_of.is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnitId {
    #[serde(rename = "#unit")]
    index: u16,
}

impl UnitId {
    /// The key under which such an id is saved.
    pub const KEY: &str = "#unit";

    pub fn new(index: usize) -> UnitId {
        UnitId { index: index as u16 }
    }

    pub fn index(self) -> usize {
        self.index.into()
    }
}

/// Every team that might take part, numbered through the player's and then the enemy's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster(pub PerSide<Vec<Team>>);

impl Roster {
    pub fn all(&self) -> impl Iterator<Item = UnitId> + Clone + use<> {
        (0..self.span(Side::Enemy).end).map(UnitId::new)
    }

    pub fn of(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone + use<> {
        self.span(side).map(UnitId::new)
    }

    pub fn side(&self, unit: UnitId) -> Side {
        if unit.index() < self.0.player.len() { Side::Player } else { Side::Enemy }
    }

    /// The medic who starts with a command team.
    pub fn medic(&self, command: UnitId) -> Option<UnitId> {
        self.of(self.side(command)).find(|&unit| self[unit].medic_of == Some(command))
    }

    /// The indices of a side's units.
    pub fn span(&self, side: Side) -> Range<usize> {
        let players = self.0.player.len();
        match side {
            Side::Player => 0..players,
            Side::Enemy => players..players + self.0.enemy.len(),
        }
    }
}

impl Index<UnitId> for Roster {
    type Output = Team;

    fn index(&self, unit: UnitId) -> &Team {
        let side = self.side(unit);
        &self.0[side][unit.index() - self.span(side).start]
    }
}

/// One of something for every unit of a roster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerUnit<T>(pub Vec<T>);

impl<T> PerUnit<T> {
    pub fn new(roster: &Roster, make: impl FnMut(UnitId) -> T) -> PerUnit<T> {
        PerUnit(roster.all().map(make).collect())
    }
}

impl<T> Index<UnitId> for PerUnit<T> {
    type Output = T;

    fn index(&self, unit: UnitId) -> &T {
        &self.0[unit.index()]
    }
}

impl<T> IndexMut<UnitId> for PerUnit<T> {
    fn index_mut(&mut self, unit: UnitId) -> &mut T {
        &mut self.0[unit.index()]
    }
}
