//! One thing that a side is fighting for, and what it is worth.

use crate::forces::{Roster, Side, UnitId};
use crate::ground::{Location, PlaceId};
use foeman_base::keywords;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    pub side: Side,
    pub task: Task,
    pub reward: Reward,
    /// How many of its task's items a win or a draw needs. With none, it needs them all.
    pub count: Option<u16>,
    pub when: When,
    /// The other side is not told of it until the end.
    pub secret: bool,
}

/// Each place or team that a task names is an *item*. One that names none is a single item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Have a team in each place, and the other side none. If it `keeps` them, each stays its own
    /// until the other side holds it.
    Hold {
        places: Vec<PlaceId>,
        keeps: bool,
    },
    Exit {
        by: Vec<Location>,
        teams: Teams,
    },
    Destroy(Teams),
    Save(Teams),

    // A file cannot list the rest. They come of its objective, its armies or its doctrine.
    /// Q14: score more than the other side, at a place and next to it.
    Outscore(PlaceId),
    /// Q14: lose clearly less than the other side, when no objective decides.
    LoseLess,
    KillGeneral,
    /// Destroy half the points of the other army.
    BreakArmy,
    /// S15: for the attacker, and for the defender.
    TakeCamp,
    KeepCamp,
    /// I15: have more teams than the other side in a place, and in those that overlook it if `from_beside`.
    Outnumber {
        place: PlaceId,
        from_beside: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Teams {
    All,
    Named(Vec<UnitId>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reward {
    Win,
    Draw,
    /// For each item.
    Points(u16),
}

keywords! {
    /// When a goal is judged.
    pub enum When { End = "end", AtOnce = "at-once", EachRound = "each-round" }
}

impl Goal {
    /// An open goal that wins the battle, and needs all its items.
    pub fn win(side: Side, task: Task, when: When) -> Goal {
        Goal { side, task, reward: Reward::Win, count: None, when, secret: false }
    }

    /// The teams that are its items, on whichever side they are. Some may not have been fielded.
    pub fn teams<'a>(&'a self, roster: &Roster) -> impl Iterator<Item = UnitId> + Clone + use<'a> {
        let (teams, side) = match &self.task {
            Task::Exit { teams, .. } | Task::Save(teams) => (Some(teams), self.side),
            Task::Destroy(teams) => (Some(teams), self.side.other()),
            _ => (None, self.side),
        };
        let (all, named) = match teams {
            Some(Teams::All) => (roster.fighting(side), &[][..]),
            Some(Teams::Named(named)) => (0..0, &named[..]),
            None => (0..0, &[][..]),
        };
        all.map(UnitId::new).chain(named.iter().copied())
    }

    /// The teams that it picks out by name.
    pub fn named(&self) -> &[UnitId] {
        match &self.task {
            Task::Exit { teams: Teams::Named(named), .. }
            | Task::Destroy(Teams::Named(named))
            | Task::Save(Teams::Named(named)) => named,
            _ => &[],
        }
    }

    /// The places that it is to hold.
    pub fn places(&self) -> &[PlaceId] {
        if let Task::Hold { places, .. } = &self.task { places } else { &[] }
    }

    pub fn keeps(&self) -> bool {
        matches!(self.task, Task::Hold { keeps: true, .. })
    }

    /// Where its teams are to leave the table.
    pub fn exits(&self) -> &[Location] {
        if let Task::Exit { by, .. } = &self.task { by } else { &[] }
    }
}
