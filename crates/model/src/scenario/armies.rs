//! A scenario of two armies: who has the camp, and the strips in which each side deploys.

use super::{Scenario, Stance};
use crate::forces::{PerSide, STRIPS, Side, Strip, UnitId};
use crate::ground::{Ground, Mobility, PlaceId, Point};
use serde::{Deserialize, Serialize};

/// What a scenario of two armies has beside its roster, whose teams are their bodies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Armies {
    pub names: PerSide<String>,
    /// S14: the dice place each general.
    pub random_generals: bool,
}

/// What the sides are made of: teams of figures, or armies whose bodies have elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForceKind {
    Teams,
    Armies,
}

impl Scenario {
    #[inline]
    pub fn force_kind(&self) -> ForceKind {
        if self.armies.is_some() { ForceKind::Armies } else { ForceKind::Teams }
    }

    /// S14: whether the dice place each general.
    pub fn has_random_generals(&self) -> bool {
        self.armies.as_ref().is_some_and(|armies| armies.random_generals)
    }

    /// A scenario's stance is the enemy's. The player attacks, unless theirs is the camp or the
    /// mission says otherwise.
    pub fn stance_of(&self, side: Side) -> Stance {
        let can_defend =
            side == Side::Enemy || self.armies.is_some() || self.mission.player_defends;
        if can_defend && self.defender() == side { Stance::Defend } else { Stance::Attack }
    }

    /// The side that has the camp, in a battle of two armies.
    pub fn defender(&self) -> Side {
        if self.stance == Stance::Defend { Side::Enemy } else { Side::Player }
    }

    /// S16: whether a body starts out of its general's sight, given where each starts.
    pub fn starts_unseen(&self, unit: UnitId, place: impl Fn(UnitId) -> Option<PlaceId>) -> bool {
        let commander = self.roster.teams(self.roster.side(unit)).find(|(_, team)| team.commands());
        let post = commander.and_then(|(commander, _)| place(commander));
        post.zip(place(unit)).is_some_and(|(post, at)| !self.ground.sees(post, at))
    }
}

impl Ground {
    /// The strip of a side's edge that a place lies opposite.
    pub fn strip(&self, side: Side, place: PlaceId) -> Strip {
        let across = self.as_seen_by(side, place).x;
        STRIPS[(usize::from(across) * 4 / usize::from(self.drawing().size.x)).min(3)]
    }

    /// S16: the places in a strip, the best first. On a table that has none there, it is the nearest.
    pub fn strip_places(&self, side: Side, strip: Strip) -> Vec<PlaceId> {
        let size = self.drawing().size;
        let middle = Point { x: size.x * (2 * strip as u16 + 1) / 8, y: size.y / 8 };
        let is_within =
            |it| self.strip(side, it) == strip && self.as_seen_by(side, it).y <= size.y / 4;
        let mut places: Vec<_> =
            self.places().filter(|&it| self[it].admits(Mobility::Foot)).collect();
        places.sort_by_key(|&it| {
            let (terrain, at) = (self[it].terrain, self.as_seen_by(side, it));
            let is_poor = terrain.is_hazard() || terrain.crosses_rivers();
            (!is_within(it), at.y > size.y / 3, is_poor, self[it].going, at.distance(middle))
        });
        places.truncate(places.iter().filter(|&&it| is_within(it)).count().max(1));
        places
    }

    /// A place's centre, from a side's own left-hand corner.
    fn as_seen_by(&self, side: Side, place: PlaceId) -> Point {
        let (size, Point { x, y }) = (self.drawing().size, self.stand(place));
        match side {
            Side::Player => Point { x, y },
            Side::Enemy => Point { x: size.x.saturating_sub(x), y: size.y.saturating_sub(y) },
        }
    }
}
