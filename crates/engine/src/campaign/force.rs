//! Troops, counted in strength points, and the forces that they march in.

use super::{Campaign, GOVERNMENT, LeaderId, REBEL, ZoneId};
use crate::forces::Side;
use serde::{Deserialize, Serialize};
use std::iter::Sum;
use std::ops::AddAssign;

/// The most strength points in any one place.
pub const MOST_STRENGTH: u32 = 9999;

/// Each strength point of horse is one cavalry unit. In the '45 the allies are the French.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Troops {
    pub foot: u32,
    pub allies: u32,
    pub horse: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Force {
    /// No other force of its side has the same.
    pub number: u16,
    pub zone: ZoneId,
    pub troops: Troops,
    /// H8: foot who are out scouting, and so not among its troops.
    pub scouts: u32,
    /// The most senior first.
    pub leaders: Vec<LeaderId>,
    pub dug_in: bool,
    pub duty: Duty,
    pub(super) done: Done,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duty {
    #[default]
    Field,
    /// It never leaves its zone.
    Guard,
    /// C17: it is on its way to garrison this zone.
    Errand(ZoneId),
}

/// What a force has done this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Done {
    pub marched: u16,
    pub forced: bool,
    pub activated: bool,
    /// It can go no further.
    pub halted: bool,
    pub intercepted: bool,
    /// It has fallen back, and so lays no siege.
    pub withdrew: bool,
    pub divided: bool,
    pub scouted: bool,
    /// In the zone where it now stands.
    pub garrisoned: bool,
}

/// Enough of a force to tell of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Banner {
    pub side: Side,
    pub leader: Option<LeaderId>,
    pub zone: ZoneId,
    pub strength: u32,
}

impl Troops {
    pub fn foot(foot: u32) -> Troops {
        Troops { foot, ..Troops::default() }
    }

    pub fn strength(self) -> u32 {
        self.foot.saturating_add(self.allies).saturating_add(self.horse)
    }

    pub fn is_all_allies(self) -> bool {
        self.allies == self.strength()
    }

    /// Takes out up to so many: the foot first, and the horse last.
    pub(super) fn detach(&mut self, mut wanted: u32) -> Troops {
        let mut take = |arm: &mut u32| {
            let taken = wanted.min(*arm);
            (*arm, wanted) = (*arm - taken, wanted - taken);
            taken
        };
        Troops {
            foot: take(&mut self.foot),
            allies: take(&mut self.allies),
            horse: take(&mut self.horse),
        }
    }

    /// Takes out up to so many, each from the arm that has most, and says how many it took.
    pub(super) fn lose(&mut self, wanted: u32) -> u32 {
        let lost = wanted.min(self.strength());
        for _ in 0..lost {
            let arms = [&mut self.horse, &mut self.allies, &mut self.foot];
            arms.into_iter().max_by_key(|arm| **arm).into_iter().for_each(|arm| *arm -= 1);
        }
        lost
    }
}

impl AddAssign for Troops {
    fn add_assign(&mut self, other: Troops) {
        self.foot += other.foot;
        self.allies += other.allies;
        self.horse += other.horse;
    }
}

impl Sum for Troops {
    fn sum<I: Iterator<Item = Troops>>(all: I) -> Troops {
        all.fold(Troops::default(), |mut sum, troops| {
            sum += troops;
            sum
        })
    }
}

impl Force {
    pub fn strength(&self) -> u32 {
        self.troops.strength()
    }

    /// Those of some forces that are in a zone, taken as one.
    pub(super) fn stack(forces: &[Force], zone: ZoneId) -> Option<Force> {
        forces.iter().filter(|it| it.zone == zone).cloned().reduce(|mut stack, force| {
            stack.absorb(force);
            stack
        })
    }

    /// The zones that it has marched this turn.
    pub fn marched(&self) -> u16 {
        self.done.marched
    }

    pub fn banner(&self, side: Side) -> Banner {
        let leader = self.leaders.first().copied();
        Banner { side, leader, zone: self.zone, strength: self.strength() }
    }

    /// So many tenths of it, rounded up, but never its last strength point.
    pub(super) fn share(&self, tenths: u8) -> u32 {
        (self.strength() * u32::from(tenths)).div_ceil(10).min(self.strength().saturating_sub(1))
    }

    pub(super) fn enter(&mut self, zone: ZoneId) {
        (self.zone, self.dug_in, self.done.garrisoned) = (zone, false, false);
    }

    pub(super) fn enlist(&mut self, leaders: impl IntoIterator<Item = LeaderId>) {
        self.leaders.extend(leaders);
        self.leaders.sort();
    }

    /// The trenches stand if the larger part dug them.
    pub(super) fn absorb(&mut self, other: Force) {
        self.dug_in = if other.strength() > self.strength() { other.dug_in } else { self.dug_in };
        self.troops += other.troops;
        self.scouts += other.scouts;
        self.done.marched = self.done.marched.max(other.done.marched);
        self.done.intercepted |= other.done.intercepted;
        self.done.withdrew &= other.done.withdrew;
        self.enlist(other.leaders);
    }
}

impl Banner {
    /// "Cope’s army", or with no leader "your detachment" or "the Government force".
    pub fn name(self, campaign: &Campaign) -> String {
        const ARMY_FROM: u32 = 4;
        match (self.leader, self.side) {
            (Some(leader), _) if self.strength >= ARMY_FROM => {
                format!("{}’s army", campaign[leader].name)
            }
            (Some(leader), _) => format!("{}’s force", campaign[leader].name),
            (None, REBEL) => "your detachment".into(),
            (None, GOVERNMENT) => format!("the {} force", campaign.sides[GOVERNMENT].name),
        }
    }
}
