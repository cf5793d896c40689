//! All that is settled before a campaign begins.

use super::{
    Arm, Battles, Chart, House, MOST_STRENGTH, MOST_ZONES, Policy, Tables, Troops, ZoneId,
};
use crate::forces::{PerSide, Side};
use crate::leaders::Rating;
use serde::{Deserialize, Serialize};
use std::ops::Index;

foeman_base::id!(LeaderId = "#leader");

/// A checked campaign. Each game keeps its own copy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Campaign {
    pub title: String,
    pub briefing: String,
    pub names: Names,
    /// With no zones, the player has a board of their own, and Foeman is its companion.
    pub chart: Chart,
    pub calendar: Vec<Turn>,
    pub sides: PerSide<Party>,
    /// In order of seniority. The Rebel's first is the claimant, without whom the rising is over.
    pub leaders: Vec<Leader>,
    /// In the '45, London and Edinburgh.
    pub capital: Option<ZoneId>,
    pub seat: Option<ZoneId>,
    /// H9: where the Government raises new troops.
    pub depots: Vec<ZoneId>,
    /// C17: for each rise in intervention, the zones that then want one more strength point.
    pub demands: Vec<Vec<ZoneId>>,
    pub expeditions: Vec<Expedition>,
    /// C9: with none, it is thrown for.
    pub first_policy: Option<Policy>,
    pub tables: Tables,
    pub house: House,
    pub battles: Battles,
    /// Those of our rules that change what an article says are off, in its battles too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub as_printed: bool,
    /// The bot plays the Rebel, and settles every battle at once.
    #[serde(skip)]
    pub plays_itself: bool,
}

/// What this war calls things.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Names {
    /// "England" and "English".
    pub heartland: [String; 2],
    /// "Scotland" and "Scottish".
    pub homeland: [String; 2],
    pub lowlands: String,
    pub highlands: String,
    /// "French".
    pub ally: String,
    pub capital: String,
    pub seat: String,
}

impl Default for Names {
    fn default() -> Names {
        Names {
            heartland: ["the heartland", "Heartland"].map(String::from),
            homeland: ["the homeland", "Homeland"].map(String::from),
            lowlands: "the Lowlands".into(),
            highlands: "the Highlands".into(),
            ally: "Allied".into(),
            capital: "the capital".into(),
            seat: "your seat".into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub name: String,
    pub winter: bool,
}

/// One side of the war.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    /// "Jacobite", to stand before a noun.
    pub name: String,
    /// H1: the zones in one move.
    pub march: u16,
    /// H12: what it adds when a battle is settled at once.
    pub dash: i8,
    /// Those of turn 0 are there at the start.
    pub arrivals: Vec<Arrival>,
    /// What its foot and horse are in a battle.
    pub foot: Arm,
    pub horse: Arm,
    pub allies: Arm,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrival {
    pub turn: u16,
    pub zone: ZoneId,
    pub troops: Troops,
    pub leaders: Vec<LeaderId>,
    /// It is dug in, and never leaves its zone.
    pub guard: bool,
}

/// H10: allies and a fleet, who are ready when intervention reaches a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Expedition {
    pub level: u16,
    pub port: ZoneId,
    pub strength: u32,
    pub leaders: Vec<LeaderId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leader {
    pub name: String,
    pub key: String,
    pub side: Side,
    /// C1: his worth on the map.
    pub value: u8,
    /// L1: his worth in a battle.
    pub rating: Rating,
    /// H9: he joins the first of the Rebel's forces to recruit here.
    pub joins: Option<ZoneId>,
}

impl Campaign {
    pub fn is_companion(&self) -> bool {
        self.chart.zones.is_empty()
    }

    pub fn claimant(&self) -> Option<LeaderId> {
        self.leaders.iter().position(|it| it.side == super::REBEL).map(LeaderId::new)
    }

    /// Turns count from 1.
    pub fn turn(&self, turn: u16) -> Option<&Turn> {
        self.calendar.get(usize::from(turn).checked_sub(1)?)
    }

    /// The value of the best of some leaders.
    pub fn best_of<'a>(&self, leaders: impl IntoIterator<Item = &'a LeaderId>) -> u8 {
        leaders.into_iter().map(|&leader| self[leader].value).max().unwrap_or(0)
    }

    /// Checks a campaign from outside, all but the ids in it.
    pub(crate) fn audit_alone(&self) -> Result<(), String> {
        let Chart { zones, areas, roads, .. } = &self.chart;
        let arrivals = self.sides.player.arrivals.iter().chain(&self.sides.enemy.arrivals);
        let lists = [zones.len(), areas.len(), self.leaders.len(), self.expeditions.len()];
        let more = [roads.len() / 8, self.calendar.len(), arrivals.clone().count()];
        if lists.into_iter().chain(more).any(|length| length > MOST_ZONES) {
            return Err(format!("a list in it is longer than the limit of {MOST_ZONES}"));
        }
        let of_zones =
            zones.iter().flat_map(|it| [it.recruits, it.waverers, Troops::foot(it.garrison)]);
        let mut strengths = of_zones
            .chain(arrivals.map(|it| it.troops))
            .map(Troops::strength)
            .chain(self.expeditions.iter().map(|it| it.strength));
        if strengths.any(|strength| strength > MOST_STRENGTH) {
            return Err(format!("a force in it is larger than the limit of {MOST_STRENGTH}"));
        }
        self.battles.audit()
    }
}

impl Index<LeaderId> for Campaign {
    type Output = Leader;

    fn index(&self, leader: LeaderId) -> &Leader {
        &self.leaders[leader.index()]
    }
}
