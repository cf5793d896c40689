//! The lie of the land: the ground, as amended by what the player has said of the real table.

use super::{Cover, Ground, Mobility, PlaceId};
use crate::ids::UnitId;
use foeman_base::memo::Memo;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// For each place, what it costs to go from there to some goal, where there is a way.
pub type Costs = Vec<Option<u32>>;

/// Something the player has said about the table. Each holds in both directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lesson {
    Sight {
        from: PlaceId,
        to: PlaceId,
        clear: bool,
    },
    Range {
        unit: UnitId,
        from: PlaceId,
        to: PlaceId,
        reaches: bool,
    },
    NoWay {
        mobility: Mobility,
        from: PlaceId,
        to: PlaceId,
    },
    NoCover(PlaceId),
    /// These two are for bare sectors, which are too large for what one team finds to hold for another.
    /// Each lapses when a team that it names moves.
    Unseen {
        unit: UnitId,
        from: PlaceId,
        target: UnitId,
        to: PlaceId,
    },
    NoCoverNear {
        unit: UnitId,
        at: PlaceId,
    },
}

impl Lesson {
    /// Whether the two answer the same question, so that the later replaces the earlier.
    pub fn overlaps(self, other: Lesson) -> bool {
        self.question() == other.question()
    }

    fn question(self) -> Lesson {
        match self {
            Lesson::Sight { from, to, .. } => {
                Lesson::Sight { from: from.min(to), to: from.max(to), clear: true }
            }
            Lesson::Range { unit, from, to, .. } => {
                Lesson::Range { unit, from: from.min(to), to: from.max(to), reaches: true }
            }
            Lesson::NoWay { mobility, from, to } => {
                Lesson::NoWay { mobility, from: from.min(to), to: from.max(to) }
            }
            Lesson::NoCover(_) | Lesson::Unseen { .. } | Lesson::NoCoverNear { .. } => self,
        }
    }
}

/// Answers questions about the ground. Where the player has spoken, the player is right.
#[derive(Clone, Copy, Debug)]
pub struct Map<'a> {
    pub ground: &'a Ground,
    pub lessons: &'a [Lesson],
}

impl<'a> Map<'a> {
    #[inline]
    pub fn sees(self, from: PlaceId, to: PlaceId) -> bool {
        match self.taught(Lesson::Sight { from, to, clear: true }) {
            Some(Lesson::Sight { clear, .. }) => clear,
            _ => self.ground.sees(from, to),
        }
    }

    /// Whether the player has said that one team cannot see another, where they now stand.
    pub fn is_unseen_by(self, target: UnitId, unit: UnitId) -> bool {
        let is_it = |it: &Lesson| matches!(*it, Lesson::Unseen { unit: one, target: other, .. } if (one, other) == (unit, target));
        self.lessons.iter().any(is_it)
    }

    /// Whether a team has any hope of cover in the place where it stands.
    pub fn has_cover_near(self, unit: UnitId, at: PlaceId) -> bool {
        self.cover(at) == Cover::Patchy && self.taught(Lesson::NoCoverNear { unit, at }).is_none()
    }

    /// E18: whether a hidden team is spotted. It is from next door, and from up to `range`
    /// centimetres when it is not in cover.
    pub fn spots(self, from: PlaceId, to: PlaceId, range: u16) -> bool {
        let vouched = self.taught(Lesson::Sight { from, to, clear: true }).is_some();
        let close = from == to || self.ground.adjoins(from, to);
        let plain = self.cover(to) != Cover::Full && self.ground.distance(from, to) <= range.into();
        self.sees(from, to) && (vouched || close || plain)
    }

    /// Whether a unit's weapons, which carry `range` centimetres, reach from one place to another.
    #[inline]
    pub fn reaches(self, unit: UnitId, range: u16, from: PlaceId, to: PlaceId) -> bool {
        match self.taught(Lesson::Range { unit, from, to, reaches: true }) {
            Some(Lesson::Range { reaches, .. }) => reaches,
            _ => self.ground.distance(from, to) <= u32::from(range) + self.ground.slack(),
        }
    }

    #[inline]
    pub fn cover(self, place: PlaceId) -> Cover {
        self.taught(Lesson::NoCover(place)).map_or(self.ground[place].cover, |_| Cover::None)
    }

    /// The places that can be entered from this one.
    pub fn ways(self, from: PlaceId, mobility: Mobility) -> impl Iterator<Item = PlaceId> {
        let neighbours = self.ground.neighbours(from).iter().copied();
        neighbours.filter(move |&to| self.is_a_way(from, to, mobility))
    }

    /// Whether a place can be entered from one of its neighbours.
    #[inline]
    pub fn is_a_way(self, from: PlaceId, to: PlaceId, mobility: Mobility) -> bool {
        self.ground[to].admits(mobility)
            && self.taught(Lesson::NoWay { mobility, from, to }).is_none()
    }

    /// How many moves it takes to get to a place.
    pub fn moves_to(self, goal: PlaceId, mobility: Mobility) -> Cow<'a, Costs> {
        let memo =
            self.ground.measures.moves[mobility.index()].slot(goal.index(), self.ground.count());
        self.recall(memo, || self.costs_to(|place| place == goal, mobility, |_| Some(1)))
    }

    /// The same, with each hazard counting as a long way round.
    pub fn safe_moves_to(self, goal: PlaceId, mobility: Mobility) -> Cow<'a, Costs> {
        if self.ground.hazards().is_empty() {
            return self.moves_to(goal, mobility);
        }
        Cow::Owned(self.costs_to(
            |place| place == goal,
            mobility,
            |place| Some(1 + self.ground.peril(place)),
        ))
    }

    /// Something that depends only on the ground. It is kept, unless the player has amended that.
    pub fn recall<T: Clone>(self, memo: &'a Memo<T>, work_out: impl FnOnce() -> T) -> Cow<'a, T> {
        if self.lessons.is_empty() {
            Cow::Borrowed(memo.get(work_out))
        } else {
            Cow::Owned(work_out())
        }
    }

    /// The least that it costs to go from each place to a goal.
    /// `toll` is the cost of entering a place, or none for a place that must be avoided.
    pub fn costs_to(
        self,
        is_goal: impl Fn(PlaceId) -> bool,
        mobility: Mobility,
        toll: impl Fn(PlaceId) -> Option<u32>,
    ) -> Costs {
        let mut costs = vec![None; self.ground.count()];
        let goals = self.ground.places().filter(|&place| is_goal(place));
        let mut frontier: BinaryHeap<_> = goals.map(|place| Reverse((0, place))).collect();
        while let Some(Reverse((cost, place))) = frontier.pop() {
            if costs[place.index()].is_some() {
                continue;
            }
            costs[place.index()] = Some(cost);
            if let Some(toll) = toll(place) {
                let further = self.ways(place, mobility).filter(|it| costs[it.index()].is_none());
                frontier.extend(further.map(|it| Reverse((cost + toll, it))));
            }
        }
        costs
    }

    #[inline]
    fn taught(self, question: Lesson) -> Option<Lesson> {
        if self.lessons.is_empty() { None } else { look_up(self.lessons, question) }
    }
}

/// Apart, so that the usual case of no lessons costs its callers next to nothing.
#[cold]
fn look_up(lessons: &[Lesson], question: Lesson) -> Option<Lesson> {
    let (kind, question) = (std::mem::discriminant(&question), question.question());
    lessons
        .iter()
        .copied()
        .find(|it| std::mem::discriminant(it) == kind && it.question() == question)
}
