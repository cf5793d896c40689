//! The situations that a battle can be made to order for, and that a series goes from one to the next of.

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
