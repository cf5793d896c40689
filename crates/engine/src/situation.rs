//! The situations that a battle can be made to order for, and that a series goes from one to the next of.

use crate::battle::{Scenario, Task, Teams};
use crate::forces::Side;
use crate::keywords;
use serde::{Deserialize, Serialize};

keywords! {
    pub enum Kind {
        Crossing = "crossing",
        Rearguard = "rearguard",
        Raid = "raid",
        Convoy = "convoy",
        Relief = "relief",
        Breakout = "breakout",
        Meeting = "meeting",
        LastStand = "last-stand",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Situation {
    pub kind: Kind,
    /// The side that must get somewhere. It is the pursuit of a rearguard, the escort of a convoy, and
    /// the column that comes to relieve its own garrison. In a meeting it only moves first.
    pub attacker: Side,
}

impl Situation {
    /// The one that a scenario's first open goal is likest to, if it has any.
    pub fn of(scenario: &Scenario) -> Option<Situation> {
        let mut goals = scenario.mission.goals.iter().filter(|it| !it.secret);
        let goal = goals.find(|it| matches!(it.task, Task::Hold { .. } | Task::Exit { .. }))?;
        let own = || scenario.roster.listed(goal.side).iter();
        // Troops who come by a flank are a surprise, which any situation may have.
        let has_help_coming =
            own().any(|it| it.timetable.arrives.is_some() && it.timetable.enters.is_empty());
        let starts_there =
            own().any(|it| it.is_posted && it.start.is_some_and(|at| goal.places().contains(&at)));
        let kind = match &goal.task {
            Task::Exit { teams: Teams::Named(_), .. } => Kind::Convoy,
            Task::Exit { .. } if has_help_coming => Kind::Rearguard,
            Task::Exit { .. } => Kind::Breakout,
            _ if goals.any(|it| it.task == goal.task) => Kind::Meeting,
            Task::Hold { keeps: true, .. } => Kind::Raid,
            _ if starts_there && has_help_coming => Kind::Relief,
            _ if starts_there => Kind::LastStand,
            _ if !scenario.ground.drawing().rivers.is_empty() => Kind::Crossing,
            _ => return None,
        };
        let attacker = match kind {
            Kind::Meeting => scenario.first,
            Kind::LastStand => goal.side.other(),
            _ => goal.side,
        };
        Some(Situation { kind, attacker })
    }

    /// In a few words, as the player meets it.
    pub fn in_words(self) -> &'static str {
        let (attacking, defending) = match self.kind {
            Kind::Crossing => ("You force a river", "You hold a river"),
            Kind::Rearguard => ("You pursue a rearguard", "You fight a rearguard"),
            Kind::Raid => ("You make a raid", "You face a raid"),
            Kind::Convoy => ("You escort a convoy", "You ambush a convoy"),
            Kind::Relief => ("You relieve a garrison", "You stop a relief column"),
            Kind::Breakout => ("You break out", "You stop a breakout"),
            Kind::Meeting => ("You meet on the march", "You meet on the march"),
            Kind::LastStand => ("You storm a last stand", "You make a last stand"),
        };
        if self.attacker == Side::Player { attacking } else { defending }
    }
}
