//! The two sides and their teams, as listed before the battle.

mod body;
mod effect;
mod kind;
mod roster;
mod tags;
mod timetable;
mod troop;

use crate::ground::{Mobility, PlaceId};
pub use crate::rulebook::Role;
use crate::rulebook::{Line, Rating, Stats};
use foeman_base::keywords;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

pub use crate::ids::UnitId;
pub use body::{Body, Posting, STRIPS, Strip};
pub use effect::Effect;
pub use kind::{Arm, Facts, Kind};
pub use roster::{PerUnit, Roster, numbered};
pub(crate) use tags::{label_side, tag};
pub use timetable::{Arrival, MOST_RETURNS, Timetable};
pub use troop::{Gait, Period, Profile, Quality, Troop};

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

impl<T> PerSide<T> {
    pub fn new(make: impl Fn(Side) -> T) -> PerSide<T> {
        PerSide { player: make(Side::Player), enemy: make(Side::Enemy) }
    }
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

/// What a team stands for, when it comes from its leader's line and not from a list. It may be of
/// any period, so on the table it is only told to advance, hold or attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outline {
    Body,
    WholeCommand,
}

/// A team as it is listed. What happens to it in a battle is kept in its `Unit`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team {
    pub name: String,
    /// Stands for it in the ids of choices.
    pub key: String,
    /// Up to three characters, for its counter.
    pub tag: String,
    pub role: Role,
    /// With none, it is of the type that is usual for its role.
    #[serde(default)]
    pub troop: Option<Troop>,
    /// Its numbers by the player's rulebook, which then take the place of that type's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<Line>,
    #[serde(default)]
    pub quality: Quality,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub body: Option<Body>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outline: Option<Outline>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub brigade: Option<String>,
    /// L10: it is harder to move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub irregular: bool,
    /// L13: it advances unless it is moved or held.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub impetuous: bool,
    /// For a body of elements, these are its points. By the player's rulebook, they are its hits.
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
    /// Where it stands as the table is set up. Any of the enemy's that has none is left to its doctrine.
    pub start: Option<PlaceId>,
    /// The mission has given it that start, so the player is not offered another.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_posted: bool,
    #[serde(default, skip_serializing_if = "Timetable::is_empty")]
    pub timetable: Timetable,
}

impl Team {
    /// A team with the values that are usual for its role. It gets its key and tag when enrolled.
    pub fn new(name: &str, role: Role) -> Team {
        let Profile { figures, range, .. } = *Troop::usual(role).profile();
        let comms = if matches!(role, Role::Vehicle | Role::Command) { 5 } else { 4 };
        Team {
            name: name.into(),
            key: String::new(),
            tag: String::new(),
            role,
            troop: None,
            line: None,
            quality: Quality::Regular,
            body: None,
            outline: None,
            brigade: None,
            irregular: false,
            impetuous: false,
            figures,
            comms,
            range,
            pace: 1,
            strikes: 0,
            medevacs: 0,
            medic_of: None,
            start: None,
            is_posted: false,
            timetable: Timetable::default(),
        }
    }

    /// A team with the values that are usual for its troop type.
    pub fn of(name: &str, troop: Troop) -> Team {
        let Profile { role, figures, range, pace, .. } = *troop.profile();
        Team { troop: Some(troop), figures, range, pace, ..Team::new(name, role) }
    }

    /// Its numbers by the quick rules.
    #[inline]
    pub fn profile(&self) -> &'static Profile {
        match self.body {
            Some(body) => &body.kind.facts().profile,
            None => self.troop.unwrap_or(Troop::usual(self.role)).profile(),
        }
    }

    #[inline]
    pub fn stats(&self) -> Stats {
        self.line.as_ref().map_or_else(|| self.profile().stats(), |line| line.stats)
    }

    #[inline]
    pub fn rating(&self) -> Rating {
        let by_the_quick_rules = || {
            let Profile { fire, melee, armour, .. } = *self.profile();
            Rating { arms: if self.range > 0 { fire } else { melee - 1 }, armour }
        };
        self.line.as_ref().map_or_else(by_the_quick_rules, |line| line.rating)
    }

    /// The turns that it takes to cross so many places. By the quick rules, bad going and the other side
    /// often deny a fast team its second place. Where moves are `unmeasured`, any team is fast.
    #[inline]
    pub fn turns_to_cross(&self, places: u32, unmeasured: bool) -> u32 {
        let moves = match &self.line {
            Some(line) => places.div_ceil(line.stride.places.max(1).into()),
            None if unmeasured || self.profile().gait != Gait::Foot => places - places / 3,
            None => places,
        };
        moves * u32::from(self.pace)
    }

    /// Whether it rides or drives, and so is the worse for bad going.
    pub fn is_mounted(&self) -> bool {
        self.line.map_or_else(|| self.profile().gait == Gait::Fast, |line| line.stride.places > 1)
    }

    /// Whether it may begin a melee.
    #[inline]
    pub fn charges(&self) -> bool {
        !self.is_baggage() && self.line.as_ref().is_none_or(|line| line.stride.charge > 0)
    }

    /// Whether it fights in ranks, and so charges, and has no use for cover.
    pub fn is_formal(&self) -> bool {
        self.body.is_some() || self.outline.is_some() || self.line.is_some_and(|it| it.is_formed)
    }

    /// Whether Foeman knows what it fights with. Of an outline with no troop type, it does not.
    pub fn has_known_arms(&self) -> bool {
        self.outline.is_none() || self.troop.is_some() || self.line.is_some()
    }

    #[inline]
    pub fn mobility(&self) -> Mobility {
        match &self.line {
            Some(line) => line.stride.mobility,
            None if self.role == Role::Vehicle => Mobility::Vehicle,
            None => Mobility::Foot,
        }
    }

    #[inline]
    pub fn is_baggage(&self) -> bool {
        self.role == Role::Baggage
    }

    pub fn is_medic(&self) -> bool {
        self.medic_of.is_some()
    }
}
