//! Both sides' teams in one numbered list, and lists that have something for each of them.

use super::{PerSide, Side, Team, UnitId};
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut, Range};

/// Every team that might take part, numbered through the player's and then the enemy's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "PerSide<Vec<Team>>", into = "PerSide<Vec<Team>>")]
pub struct Roster {
    teams: Vec<Team>,
    /// The indices of each side's units, and of those that are not medics.
    spans: PerSide<Range<usize>>,
    fighting: PerSide<Range<usize>>,
}

impl Roster {
    pub fn all(&self) -> impl Iterator<Item = UnitId> + Clone + use<> {
        (0..self.teams.len()).map(UnitId::new)
    }

    pub fn of(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone + use<> {
        self.span(side).map(UnitId::new)
    }

    pub fn teams(&self, side: Side) -> impl Iterator<Item = (UnitId, &Team)> + Clone {
        numbered(self.span(side).start, self.listed(side))
    }

    pub fn listed(&self, side: Side) -> &[Team] {
        &self.teams[self.span(side)]
    }

    /// The indices of a side's units.
    #[inline]
    pub fn span(&self, side: Side) -> Range<usize> {
        self.spans[side].clone()
    }

    /// The indices of a side's fighting teams, which are listed before its medics.
    #[inline]
    pub fn fighting(&self, side: Side) -> Range<usize> {
        self.fighting[side].clone()
    }

    #[inline]
    pub fn side(&self, unit: UnitId) -> Side {
        if unit.index() < self.spans.enemy.start { Side::Player } else { Side::Enemy }
    }

    /// The medic who starts with a command team.
    pub fn medic(&self, command: UnitId) -> Option<UnitId> {
        self.of(self.side(command)).find(|&unit| self[unit].medic_of == Some(command))
    }
}

impl From<PerSide<Vec<Team>>> for Roster {
    fn from(sides: PerSide<Vec<Team>>) -> Roster {
        let (players, enemies) = (sides.player.len(), sides.enemy.len());
        let spans = PerSide { player: 0..players, enemy: players..players + enemies };
        let medics = |side| sides[side].iter().rev().take_while(|it: &&Team| it.is_medic()).count();
        let fighting = PerSide::new(|side| spans[side].start..spans[side].end - medics(side));
        Roster { teams: sides.player.into_iter().chain(sides.enemy).collect(), spans, fighting }
    }
}

impl From<Roster> for PerSide<Vec<Team>> {
    fn from(mut roster: Roster) -> Self {
        let enemy = roster.teams.split_off(roster.spans.enemy.start);
        PerSide { player: roster.teams, enemy }
    }
}

impl Index<UnitId> for Roster {
    type Output = Team;

    #[inline]
    fn index(&self, unit: UnitId) -> &Team {
        &self.teams[unit.index()]
    }
}

impl IndexMut<UnitId> for Roster {
    fn index_mut(&mut self, unit: UnitId) -> &mut Team {
        &mut self.teams[unit.index()]
    }
}

/// Things that belong to a run of units, each with its unit's id.
#[inline]
pub fn numbered<T>(first: usize, things: &[T]) -> impl Iterator<Item = (UnitId, &T)> + Clone {
    things.iter().enumerate().map(move |(index, thing)| (UnitId::new(first + index), thing))
}

/// One of something for every unit of a roster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerUnit<T>(pub Vec<T>);

impl<T> Default for PerUnit<T> {
    fn default() -> Self {
        PerUnit(Vec::new())
    }
}

impl<T> PerUnit<T> {
    pub fn new(roster: &Roster, make: impl FnMut(UnitId) -> T) -> PerUnit<T> {
        PerUnit(roster.all().map(make).collect())
    }

    /// Those of the units with these indices.
    pub fn run(&self, units: Range<usize>) -> impl Iterator<Item = (UnitId, &T)> + Clone {
        numbered(units.start, &self.0[units])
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
