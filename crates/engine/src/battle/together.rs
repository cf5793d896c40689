//! Several units moved at one tap: a brigade, any that the player picks, or all that marched last time.
//!
//! Each such tap is made of the single moves that are on offer, so the rules know nothing of it.

use super::{Brigade, Correction, PlayerView, Reply, Scenario};
use crate::forces::{Side, UnitId};
use crate::ground::{Offset, PlaceId};
use crate::play::Tap;
use std::collections::BTreeMap;

/// The most units that are moved together.
pub const MOST_TOGETHER: usize = 24;
/// A side with no brigades is offered groups only if it has this many units.
const FEWEST_FOR_GROUPS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Group<'a> {
    /// It is none unless these are all of a brigade that are on the table.
    pub brigade: Option<Brigade<'a>>,
    pub units: Vec<UnitId>,
}

/// For each unit, the taps that would take it to each place.
pub struct Moves<'v>(BTreeMap<UnitId, Vec<(PlaceId, &'v Tap<Scenario>)>>);

impl<'a> PlayerView<'a> {
    /// A side's brigades or, if it has none, those of its units that stand together.
    pub fn groups(&self, side: Side) -> Vec<Group<'a>> {
        let placed = self.pieces.iter().filter(|it| it.side == side && it.place().is_some());
        let units: Vec<UnitId> = placed.map(|it| it.unit).collect();
        let mut groups = self.in_groups(&units);
        groups.retain(|it| {
            it.units.len() > 1 && (it.brigade.is_some() || units.len() >= FEWEST_FOR_GROUPS)
        });
        groups
    }

    /// Some units, sorted into their brigades, and otherwise by who stands with whom.
    pub fn in_groups(&self, units: &[UnitId]) -> Vec<Group<'a>> {
        let (scenario, mut left, mut groups) = (self.scenario, units.to_vec(), Vec::new());
        let touch = |one, other| {
            self.place(one)
                .zip(self.place(other))
                .is_some_and(|(one, other)| scenario.touch(one, other))
        };
        while !left.is_empty() {
            let (mut units, mut reached) = (vec![left.remove(0)], 0);
            let brigade = scenario.brigade_of(units[0]);
            while let Some(&from) = units.get(reached) {
                let joins = |it: &mut UnitId| {
                    scenario.brigade_of(*it) == brigade && (brigade.is_some() || touch(from, *it))
                };
                units.extend(left.extract_if(.., joins));
                reached += 1;
            }
            units.sort();
            groups.extend(units.chunks(MOST_TOGETHER).map(|it| self.group_of(it.to_vec())));
        }
        groups
    }

    pub fn group_of(&self, units: Vec<UnitId>) -> Group<'a> {
        let (scenario, first) = (self.scenario, units.first().copied());
        let placed = self.pieces.iter().filter(|it| it.place().is_some()).map(|it| it.unit);
        let is_whole = |&brigade: &Brigade| {
            let is_in_it = |&it: &UnitId| {
                scenario.brigade_of(it) == Some(brigade)
                    && first.map(|it| scenario.roster.side(it)) == Some(scenario.roster.side(it))
            };
            placed.filter(is_in_it).eq(units.iter().copied())
        };
        Group { brigade: first.and_then(|it| scenario.brigade_of(it)).filter(is_whole), units }
    }

    /// The moves that the player may report, or make at set-up.
    pub fn moves(&self) -> Moves<'_> {
        Moves::among(&self.choices, |tap| match *tap {
            Tap::Reply(reply @ (Reply::Report(_) | Reply::SetUp { .. })) => {
                reply.unit().zip(reply.place())
            }
            _ => None,
        })
    }

    /// The corrections that put units somewhere else.
    pub fn placings(&self) -> Moves<'_> {
        Moves::among(&self.extras, |tap| match *tap {
            Tap::Correct(Correction::Put { unit, place }) => Some((unit, place)),
            _ => None,
        })
    }

    /// The one of some units that is nearest their middle.
    pub fn middle_of(&self, units: &[UnitId]) -> Option<UnitId> {
        let ground = &self.scenario.ground;
        let places = || units.iter().filter_map(|&it| Some((it, self.place(it)?)));
        let spread = |from| places().map(|it| ground.distance(from, it.1).pow(2)).sum::<u32>();
        places().min_by_key(|it| spread(it.1)).map(|it| it.0)
    }

    /// For each place that the middle one of some units could go to, the tap that takes the rest along with it.
    pub fn moves_together(&self, units: &[UnitId], moves: &Moves) -> Vec<(PlaceId, Tap<Scenario>)> {
        let movers: Vec<UnitId> = units.iter().copied().filter(|&it| moves.has(it)).collect();
        let Some((guide, from)) =
            self.middle_of(&movers).and_then(|it| Some((it, self.place(it)?)))
        else {
            return Vec::new();
        };
        let mut in_turn = movers;
        in_turn.sort_by_key(|&it| it != guide);
        let along = |&(to, _): &(PlaceId, _)| {
            let shifts: Vec<_> = in_turn.iter().map(|&it| (it, self.shift(from, to))).collect();
            Some((to, self.shifted_by(&shifts, moves)?))
        };
        moves.0[&guide].iter().filter_map(along).collect()
    }

    /// The tap that has each of some units make its last move again.
    pub fn again(&self, units: &[UnitId], moves: &Moves) -> Option<Tap<Scenario>> {
        let has_moved = |unit| self.reports.iter().any(|it| it.unit() == unit);
        let marching = self.last_moves.iter().filter(|it| {
            units.contains(&it.unit) && self.place(it.unit) == Some(it.to) && !has_moved(it.unit)
        });
        let shifts: Vec<_> = marching.map(|it| (it.unit, self.shift(it.from, it.to))).collect();
        self.shifted_by(&shifts, moves)
    }

    fn shift(&self, from: PlaceId, to: PlaceId) -> Offset {
        let ground = &self.scenario.ground;
        Offset::of(ground.stand(to)) - Offset::of(ground.stand(from))
    }

    /// Takes each unit to the place that is nearest where a shift would, of those that it can stand in.
    fn shifted_by(&self, shifts: &[(UnitId, Offset)], moves: &Moves) -> Option<Tap<Scenario>> {
        let (scenario, ground) = (self.scenario, &self.scenario.ground);
        let is_moving = |unit| shifts.iter().any(|it| it.0 == unit) && moves.has(unit);
        let mut taken: Vec<PlaceId> = self
            .pieces
            .iter()
            .filter(|it| !is_moving(it.unit))
            .filter_map(|it| it.place())
            .collect();
        let mut taps = Vec::new();
        for &(unit, shift) in shifts {
            let (Some(here), Some(offered)) = (self.place(unit), moves.0.get(&unit)) else {
                continue;
            };
            let goal = Offset::of(ground.stand(here)) + shift;
            let is_open = |place: PlaceId| {
                let is_full = taken.iter().filter(|&&it| it == place).count()
                    >= ground[place].frontage.into();
                ground[place].admits(scenario.roster[unit].mobility())
                    && !(scenario.rules().stacking && is_full)
            };
            let mut ways: Vec<_> =
                offered.iter().map(|it| (it.0, Some(it.1))).chain([(here, None)]).collect();
            ways.sort_by_cached_key(|it| {
                let miss = Offset::of(ground.stand(it.0)) - goal;
                miss.dot(miss)
            });
            let (to, tap) = ways.into_iter().find(|it| is_open(it.0)).unwrap_or((here, None));
            taken.push(to);
            taps.extend(tap.cloned());
        }
        Tap::all(taps)
    }
}

impl<'v> Moves<'v> {
    fn among(
        taps: &'v [Tap<Scenario>],
        moves: impl Fn(&Tap<Scenario>) -> Option<(UnitId, PlaceId)>,
    ) -> Moves<'v> {
        let mut all = BTreeMap::<_, Vec<_>>::new();
        for (tap, (unit, place)) in taps.iter().filter_map(|it| Some((it, moves(it)?))) {
            all.entry(unit).or_default().push((place, tap));
        }
        Moves(all)
    }

    pub fn has(&self, unit: UnitId) -> bool {
        self.0.contains_key(&unit)
    }
}
