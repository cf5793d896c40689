//! What mattered in a battle: the few things that a phase tells, and how much each round counted.

use super::{Beat, Gait, Incident, Round, Story, Tableau, Trace};
use crate::battle::{Effect, Goal, Scenario, Task, Teams, Whereabouts};
use crate::forces::{Side, UnitId};
use crate::ground::PlaceId;
use crate::keyword::Keyword;
use crate::phase::{Phase, Weight};
use std::collections::BTreeMap;
use std::ops::Range;

/// In judging a round, all the places that are fought for, or all the units that a goal names, weigh as much as this percentage of a side's strength.
const GROUND_IS_WORTH: i64 = 50;
/// A round that swung by less than this percentage turned nothing.
const LEAST_SWING: i64 = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Moment<'a> {
    /// The first attack of the battle.
    Opens(&'a Trace),
    FirstBlood(&'a Trace),
    /// A unit is routed or destroyed, after any earlier casualties at the hands of some others.
    Loss {
        trace: &'a Trace,
        unit: UnitId,
        weakened_by: Vec<UnitId>,
    },
    /// An ambush, a leader's fall or the like, which needs no more than its own words.
    News(&'a Trace),
    Arrive(Vec<UnitId>),
    /// They were lost, and come on again.
    Return(Vec<UnitId>),
    Leave(Vec<UnitId>),
    /// They are in a place that is fought for, where their side had nobody.
    Reach(Vec<UnitId>, PlaceId),
    /// A side has nobody left in such a place.
    Quit(Side, PlaceId),
}

impl Story {
    /// There are none for a short battle, or for one with no map, of which too little is known.
    pub fn phases(&self, scenario: &Scenario) -> Vec<Phase> {
        let last = self.rounds.iter().rposition(|it| !it.traces.is_empty()).unwrap_or(0);
        let rounds = self.rounds[..=last].iter().filter(|_| !scenario.is_mapless());
        let weight = |(before, round): (&Round, &Round)| {
            let [ours, theirs] = [Side::Player, Side::Enemy].map(|side| {
                let [was, is] =
                    [before, round].map(|it| it.closing.losses(scenario, side).percent());
                is.saturating_sub(was)
            });
            let gained = self.ground_won(scenario, &round.closing)
                - self.ground_won(scenario, &before.closing);
            let swing = i64::from(theirs) - i64::from(ours) + gained;
            let swing = if swing.abs() < LEAST_SWING { 0 } else { swing };
            Weight {
                has_fighting: round.traces.iter().any(Trace::is_a_clash),
                cost: ours + theirs,
                swing,
            }
        };
        let later = rounds.clone().zip(rounds.skip(1)).map(weight);
        let weights: Vec<_> = [Weight::default()].into_iter().chain(later).collect();
        Phase::all(&weights, self.ending.and_then(|it| it.verdict.winner()))
    }

    /// The player's lead in places reached, in quarry destroyed, and in teams that have left the table.
    fn ground_won(&self, scenario: &Scenario, tableau: &Tableau) -> i64 {
        let prizes = self.prizes(scenario);
        let of = |side| {
            let held =
                prizes.iter().filter(|&&it| tableau.holds(scenario, side, it)).count() as i64;
            let teams = tableau.teams(scenario, side);
            let gone = teams.clone().filter(|it| it.at == Whereabouts::Exited).count() as i64;
            let goals =
                scenario.goals().iter().filter(|it| it.side == side && self.knows(scenario, it));
            let named = goals.filter(|it| matches!(it.task, Task::Destroy(Teams::Named(_))));
            let quarry: Vec<_> = named.flat_map(|it| it.teams(&scenario.roster)).collect();
            let killed = quarry
                .iter()
                .filter(|&&it| tableau.piece(it).is_some_and(|it| it.at.is_lost()))
                .count() as i64;
            GROUND_IS_WORTH * killed / quarry.len().max(1) as i64
                + GROUND_IS_WORTH * held / prizes.len().max(1) as i64
                + 100 * gone / teams.count().max(1) as i64
        };
        of(Side::Player) - of(Side::Enemy)
    }

    fn knows(&self, scenario: &Scenario, goal: &Goal) -> bool {
        self.is_whole || scenario.knows_goal(Side::Player, goal)
    }

    /// The places that are fought for, as far as this story may know.
    pub fn prizes(&self, scenario: &Scenario) -> Vec<PlaceId> {
        let goals = scenario.goals().iter();
        let known = goals.filter(|it| self.knows(scenario, it));
        let places = known.flat_map(|it| it.places()).copied().chain(scenario.objective);
        let mut places: Vec<_> = places.map(|it| scenario.ground.whole(it)).collect();
        places.sort();
        places.dedup();
        places
    }

    /// Those of one round after the set-up, in the order that they happened.
    pub fn moments(&self, scenario: &Scenario, index: usize) -> Vec<Moment<'_>> {
        let (before, round) = (&self.rounds[index - 1].closing, &self.rounds[index]);
        let (prizes, mut moments) = (self.prizes(scenario), Vec::new());
        let draws_blood =
            |it: &Trace| it.is_a_clash() && it.blow().is_some_and(|it| it.2 >= Effect::Casualties);
        let is_first = |trace, test: &dyn Fn(&Trace) -> bool| {
            self.traces(0..index + 1).find(|it| test(it)).is_some_and(|it| std::ptr::eq(it, trace))
        };
        let reached = |unit, to| {
            let (place, side) = (scenario.ground.whole(to), scenario.roster.side(unit));
            let end = round.closing.piece(unit)?.place().map(|it| scenario.ground.whole(it));
            let is_new = prizes.contains(&place) && !before.holds(scenario, side, place);
            end.filter(|&it| it == place && is_new)
        };
        for trace in &round.traces {
            let moment = match (&trace.beat, trace.blow()) {
                (_, Some((unit, _, effect))) if effect.is_final() => {
                    Moment::Loss { trace, unit, weakened_by: self.weakening(unit, trace) }
                }
                (Beat::Scene(scene), _) if !scene.teams.is_empty() => Moment::News(trace),
                (_, Some(_)) if is_first(trace, &Trace::is_a_clash) => Moment::Opens(trace),
                (_, Some(_)) if is_first(trace, &draws_blood) => Moment::FirstBlood(trace),
                (
                    Beat::LeaderFalls(_)
                    | Beat::Unit(_, Incident::HeldOffAtCamp | Incident::Returns),
                    _,
                ) => Moment::News(trace),
                (&Beat::Unit(unit, Incident::Leaves), _) => Moment::Leave(vec![unit]),
                (&Beat::Moves { unit, to, .. }, _) if let Some(place) = reached(unit, to) => {
                    Moment::Reach(vec![unit], place)
                }
                (&Beat::Moves { unit, gait: Gait::Marches, .. }, _)
                    if before.piece(unit).is_some_and(|it| it.place().is_none())
                        && trace.from.is_none() =>
                {
                    let is_back = round.closing.piece(unit).is_some_and(|it| it.returns > 0);
                    if is_back { Moment::Return(vec![unit]) } else { Moment::Arrive(vec![unit]) }
                }
                _ => continue,
            };
            moment.join(scenario, &mut moments);
        }
        // A unit that charges into a place has no move to say so.
        for piece in round.closing.pieces.iter().filter(|it| !scenario.roster[it.unit].is_medic()) {
            let Some(place) = piece.place().and_then(|at| reached(piece.unit, at)) else {
                continue;
            };
            Moment::Reach(vec![piece.unit], place).join(scenario, &mut moments);
        }
        for (&side, &place) in
            Side::ALL.iter().flat_map(|side| prizes.iter().map(move |it| (side, it)))
        {
            let is_seen = side == Side::Player || self.knows_all(scenario);
            let has_quit =
                before.holds(scenario, side, place) && !round.closing.holds(scenario, side, place);
            moments.extend((has_quit && is_seen).then_some(Moment::Quit(side, place)));
        }
        moments
    }

    fn traces(&self, span: Range<usize>) -> impl Iterator<Item = &Trace> + Clone {
        self.rounds[span].iter().flat_map(|it| &it.traces)
    }

    /// Who had cost a unit casualties before its `last` blow.
    fn weakening(&self, unit: UnitId, last: &Trace) -> Vec<UnitId> {
        let mut foes = Vec::new();
        for trace in self.traces(0..self.rounds.len()).take_while(|&it| !std::ptr::eq(it, last)) {
            match trace.beat {
                Beat::Attacks {
                    by, target, repulsed: false, effect: Effect::Casualties, ..
                } if target == unit => foes.extend((!foes.contains(&by)).then_some(by)),
                Beat::Unit(it, Incident::Reforms) if it == unit => foes.clear(),
                _ => {}
            }
        }
        foes
    }

    /// Each unit's moves before the first clash, as one.
    pub fn approach(&self) -> Vec<Trace> {
        net_moves(self.traces(0..self.rounds.len()).take_while(|it| !it.is_a_clash()))
    }

    /// What a map of some rounds shows: each unit's moves as one, and the attacks that mattered.
    pub fn outline(&self, scenario: &Scenario, span: Range<usize>) -> Vec<Trace> {
        let moments = span.clone().flat_map(|index| self.moments(scenario, index));
        let blows = moments.filter_map(|it| match it {
            Moment::Opens(trace) | Moment::FirstBlood(trace) | Moment::Loss { trace, .. } => {
                Some(trace.clone())
            }
            _ => None,
        });
        net_moves(self.traces(span)).into_iter().chain(blows).collect()
    }

    /// The two units that attacked each other in most of some rounds, and in how many.
    pub fn longest_fight(&self, span: Range<usize>) -> Option<([UnitId; 2], usize)> {
        let mut fights = BTreeMap::<[UnitId; 2], Vec<usize>>::new();
        for index in span {
            for trace in &self.rounds[index].traces {
                let Beat::Attacks { by, target, .. } = trace.beat else { continue };
                let rounds = fights.entry([by.min(target), by.max(target)]).or_default();
                rounds.extend((rounds.last() != Some(&index)).then_some(index));
            }
        }
        fights.into_iter().map(|(pair, rounds)| (pair, rounds.len())).max_by_key(|it| it.1)
    }
}

impl<'a> Moment<'a> {
    fn join(self, scenario: &Scenario, moments: &mut Vec<Moment<'a>>) {
        if !moments.iter_mut().any(|it| it.takes_in(scenario, &self)) {
            moments.push(self);
        }
    }

    /// Units of one side that do the same thing in a round are told together.
    fn takes_in(&mut self, scenario: &Scenario, next: &Moment) -> bool {
        let (units, more) = match (self, next) {
            (Moment::Arrive(units), Moment::Arrive(more))
            | (Moment::Return(units), Moment::Return(more))
            | (Moment::Leave(units), Moment::Leave(more)) => (units, more[0]),
            (Moment::Reach(units, place), Moment::Reach(more, same)) if place == same => {
                (units, more[0])
            }
            _ => return false,
        };
        let is_alike = scenario.roster.side(units[0]) == scenario.roster.side(more);
        units.extend((is_alike && !units.contains(&more)).then_some(more));
        is_alike
    }
}

impl Tableau {
    fn holds(&self, scenario: &Scenario, side: Side, place: PlaceId) -> bool {
        self.teams(scenario, side)
            .filter_map(|it| it.place())
            .any(|it| scenario.ground.whole(it) == place)
    }
}

impl Trace {
    /// A hazard's attack is no clash between the sides.
    pub fn is_a_clash(&self) -> bool {
        match &self.beat {
            Beat::Attacks { .. } | Beat::Suffers { by: None, .. } => true,
            Beat::Scene(scene) => scene.attack.is_some(),
            _ => false,
        }
    }
}

/// From where each unit began to where it ended, if those differ.
fn net_moves<'a>(traces: impl Iterator<Item = &'a Trace>) -> Vec<Trace> {
    let mut ways = BTreeMap::new();
    for trace in traces {
        if let Beat::Moves { unit, to, gait } = trace.beat
            && gait.arrives()
        {
            ways.entry(unit).or_insert((trace.from, to)).1 = to;
        }
    }
    let whole = |(unit, (from, to))| {
        let beat = Beat::Moves { unit, to, gait: Gait::Marches };
        (from != Some(to)).then_some(Trace { beat, from, on: None, unseen: false })
    };
    ways.into_iter().filter_map(whole).collect()
}
