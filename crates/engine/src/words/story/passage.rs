//! Gathers a round's traces into passages, one for each go, in which like beats are one clause.

use super::Focus;
use crate::battle::story::{Assault, Beat, Gait, Incident, Round, Trace};
use crate::battle::{Effect, Scenario};
use crate::forces::{Side, UnitId};
use crate::ground::PlaceId;
use crate::leaders::{CommandId, Outcome};
use crate::words::MapKind;

#[derive(Default)]
pub struct Passage {
    pub side: Option<Side>,
    pub command: Option<(CommandId, Option<u16>)>,
    /// That command's leader has been lost.
    pub is_leaderless: bool,
    pub tests: Vec<Outcome>,
    pub clauses: Vec<Clause>,
}

/// A beat that some units share.
pub struct Clause {
    /// An attack's has no place once the reader has been told where its target is.
    pub trace: Trace,
    pub units: Vec<UnitId>,
    /// The places that a move passed through.
    pub via: Vec<PlaceId>,
    /// How many of its attacks caused any.
    pub casualties: usize,
    /// The same units have made this attack in this round or the last.
    pub is_again: bool,
    pub is_first_blood: bool,
    /// It is a move that comes straight after its unit's own charge.
    pub follows_up: bool,
}

/// `earlier` are the rounds before it.
pub fn all(scenario: &Scenario, round: &Round, earlier: &[Round]) -> Vec<Passage> {
    let (mut passages, mut passage) = (Vec::new(), Passage::default());
    let leaders = earlier.last().into_iter().flat_map(|it| &it.closing.leaders);
    let mut fallen: Vec<CommandId> = leaders.filter(|it| it.lost).map(|it| it.command).collect();
    for trace in &round.traces {
        let mover = mover(&trace.beat).filter(|_| !passage.is_ambushed_by(&trace.beat));
        let side = match trace.beat {
            Beat::Activates(command, _) => Some(scenario.leaders[command].side),
            Beat::Unit(unit, Incident::Rallies) => Some(scenario.roster.side(unit)),
            _ => mover.map(|unit| scenario.roster.side(unit)),
        };
        // A command that activated in secret has no beat to begin its go.
        let is_of_another = |(unit, (command, _))| scenario.command_of(unit) != command;
        let is_new = matches!(trace.beat, Beat::Activates(..))
            || mover.zip(passage.command).is_some_and(is_of_another)
            || side.zip(passage.side).is_some_and(|it| it.0 != it.1);
        if is_new {
            passages.push(std::mem::take(&mut passage));
        }
        passage.side = passage.side.or(side);
        match trace.beat {
            Beat::Activates(command, turn) => {
                (passage.command, passage.is_leaderless) =
                    (Some((command, turn)), fallen.contains(&command))
            }
            Beat::LeaderFalls(command) => {
                fallen.push(command);
                passage.add(trace);
            }
            Beat::Tests(outcome) => passage.tests.push(outcome),
            _ => passage.add(trace),
        }
        if matches!(trace.beat, Beat::LosesInitiative(..)) {
            passages.push(std::mem::take(&mut passage));
        }
    }
    passages.push(passage);
    let tells_tests = Focus::of(MapKind::of(scenario)).tells_tests;
    passages
        .retain(|it| !it.clauses.is_empty() || (it.command.is_some() && tells_tests(&it.tests)));
    passages.iter_mut().for_each(Passage::gather_marches);
    recall(passages.iter_mut().flat_map(|it| &mut it.clauses), earlier);
    passages
}

pub fn went_wrong(tests: &[Outcome]) -> bool {
    tests.first().is_some_and(|&it| it != Outcome::Passed) || tests.contains(&Outcome::Fumbled)
}

/// The unit whose go a beat shows it to be.
fn mover(beat: &Beat) -> Option<UnitId> {
    match *beat {
        Beat::Moves { gait: Gait::FallsBack | Gait::Flung | Gait::Put, .. }
        | Beat::Attacks { assault: Assault::Reaction, .. } => None,
        Beat::Moves { unit, .. }
        | Beat::Attacks { by: unit, .. }
        | Beat::Unit(unit, Incident::Shelters) => Some(unit),
        _ => None,
    }
}

fn casualties(trace: &Trace) -> usize {
    trace.blow().is_some_and(|it| it.2 == Effect::Casualties).into()
}

/// Marks each clause by what the reader knows already.
fn recall<'a>(clauses: impl Iterator<Item = &'a mut Clause>, earlier: &[Round]) {
    let draws_blood = |trace: &Trace| trace.blow().is_some_and(|it| it.2 >= Effect::Casualties);
    let mut has_bled = earlier.iter().flat_map(|it| &it.traces).any(draws_blood);
    let attack = |trace: &Trace, by| match trace.beat {
        Beat::Attacks { target, assault, .. } => Some((by, target, assault)),
        _ => None,
    };
    let last_round = earlier.last().into_iter().flat_map(|it| &it.traces);
    let mut attacks: Vec<_> = last_round.filter_map(|it| attack(it, it.beat.actor()?)).collect();
    let mut placed: Vec<(UnitId, Option<PlaceId>)> = Vec::new();
    for clause in clauses {
        clause.is_first_blood =
            draws_blood(&clause.trace) && !std::mem::replace(&mut has_bled, true);
        match clause.trace.beat {
            Beat::Moves { to, gait, .. } if gait.arrives() => {
                placed.extend(clause.units.iter().map(|&it| (it, Some(to))))
            }
            Beat::Attacks { target, .. } => {
                let own: Vec<_> =
                    clause.units.iter().filter_map(|&by| attack(&clause.trace, by)).collect();
                clause.is_again = own.iter().all(|it| attacks.contains(it));
                attacks.extend(own);
                let whereabouts = (target, clause.trace.on);
                clause.trace.on =
                    clause.trace.on.filter(|_| !clause.is_again && !placed.contains(&whereabouts));
                placed.push(whereabouts);
            }
            _ => {}
        }
    }
}

impl Passage {
    /// Hidden teams attack in the middle of the player's go.
    fn is_ambushed_by(&self, beat: &Beat) -> bool {
        let scene =
            self.clauses.iter().rev().find(|it| !matches!(it.trace.beat, Beat::Attacks { .. }));
        let is_sprung = |by| {
            scene.is_some_and(|it| matches!(&it.trace.beat, Beat::Scene(it) if it.attack.is_some() && it.teams.contains(&by)))
        };
        matches!(*beat, Beat::Attacks { by, .. } if is_sprung(by) && self.clauses.last().is_some_and(|it| !it.units.contains(&by)))
    }

    /// A beat may join an earlier clause only if nothing has happened to its units since.
    fn add(&mut self, trace: &Trace) {
        let actor = trace.beat.actor();
        let target =
            if let Beat::Attacks { target, .. } = trace.beat { Some(target) } else { None };
        for clause in self.clauses.iter_mut().rev() {
            if clause.takes_in(trace) {
                return;
            }
            if actor.into_iter().chain(target).any(|unit| clause.involves(unit)) {
                break;
            }
        }
        let last =
            self.clauses.iter().rfind(|it| actor.is_some_and(|unit| it.units.contains(&unit)));
        let follows_up = last.is_some_and(|it| {
            let has_won = matches!(
                it.trace.beat,
                Beat::Attacks { assault: Assault::Charge, repulsed: false, .. }
            );
            has_won && matches!(trace.beat, Beat::Moves { to, .. } if it.trace.on == Some(to))
        });
        self.clauses.push(Clause { follows_up, ..Clause::of(trace) });
    }

    /// Only when each move is whole can it be seen which units went the same way.
    fn gather_marches(&mut self) {
        let mut gathered: Vec<Clause> = Vec::new();
        for clause in std::mem::take(&mut self.clauses) {
            let is_clear = |it: &&mut Clause| !clause.units.iter().any(|&unit| it.involves(unit));
            let mut earlier = gathered.iter_mut().rev().take_while(is_clear);
            match earlier.find(|it| it.way().is_some() && it.way() == clause.way()) {
                Some(same) => {
                    same.via.retain(|it| clause.via.contains(it));
                    same.units.extend(clause.units);
                }
                None => gathered.push(clause),
            }
        }
        self.clauses = gathered;
    }
}

impl Clause {
    pub fn of(trace: &Trace) -> Clause {
        Clause {
            casualties: casualties(trace),
            trace: trace.clone(),
            units: Vec::from_iter(trace.beat.actor()),
            via: Vec::new(),
            is_again: false,
            is_first_blood: false,
            follows_up: false,
        }
    }

    fn involves(&self, unit: UnitId) -> bool {
        self.units.contains(&unit) || self.trace.beat.involves(unit)
    }

    /// It is none for a move that ends where it began.
    fn way(&self) -> Option<(PlaceId, Gait, bool, bool)> {
        let Trace { beat: Beat::Moves { to, gait, .. }, from, unseen, .. } = self.trace else {
            return None;
        };
        (from != Some(to)).then_some((to, gait, from.is_some(), unseen))
    }

    /// It is false if the beat is not of a kind with its own.
    fn takes_in(&mut self, next: &Trace) -> bool {
        let is_alike = match (&mut self.trace.beat, &next.beat) {
            (
                Beat::Moves { unit, to, gait },
                &Beat::Moves { unit: mover, to: then, gait: manner },
            ) if *unit == mover => {
                match (*gait, manner) {
                    (Gait::Marches, Gait::Marches) => self.via.push(*to),
                    (Gait::Marches | Gait::Put | Gait::SetsOut, Gait::Put)
                    | (Gait::SetsOut, Gait::Marches) => {}
                    _ => return false,
                }
                (*to, *gait) = (then, Gait::Marches);
                true
            }
            (
                Beat::Attacks { target, assault, repulsed: false, effect, .. },
                &Beat::Attacks { target: on, assault: kind, repulsed: false, effect: more, .. },
            ) if (*target, *assault) == (on, kind)
                && (*effect == Effect::None) == (more == Effect::None) =>
            {
                *effect = more.max(*effect);
                true
            }
            (
                Beat::Suffers { unit, by: None, effect, .. },
                &Beat::Suffers { unit: same, by: None, effect: more, .. },
            ) if *unit == same => {
                *effect = more.max(*effect);
                true
            }
            (Beat::Unit(_, incident), Beat::Unit(_, other)) => {
                incident == other && !matches!(other, Incident::LosesLeader(_))
            }
            (beat @ (Beat::LeaderFalls(_) | Beat::CommandFalls(_)), other) => beat == other,
            _ => false,
        };
        let unit = next.beat.actor().filter(|unit| is_alike && !self.units.contains(unit));
        self.units.extend(unit);
        self.casualties += if is_alike { casualties(next) } else { 0 };
        is_alike
    }
}
