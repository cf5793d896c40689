//! What is worth telling of each event, in one form whether the table or the quick rules settled it.

use crate::battle::hazards::{self, Fling, Menace};
use crate::battle::hidden::{self, Attack, Scene};
use crate::battle::initiative::{self, Loss, Setback};
use crate::battle::quick::{Deed, Feat, Leader, Volley};
use crate::battle::{
    Action, Correction, Effect, Event, Nerve, Piece, Report, Scenario, State, Whereabouts, armies,
    commands, mission,
};
use crate::forces::{Side, UnitId};
use crate::ground::PlaceId;
use crate::leaders::{CommandId, Outcome};
use crate::play::{Happening, Line};

#[derive(Clone, Debug, PartialEq)]
pub enum Beat {
    /// Where a unit was at that moment. It is not told.
    Stands(UnitId, PlaceId),
    Moves {
        unit: UnitId,
        to: PlaceId,
        gait: Gait,
    },
    Attacks {
        by: UnitId,
        target: UnitId,
        assault: Assault,
        /// The attacker had the worst of it, and the effect is on him.
        repulsed: bool,
        effect: Effect,
        hits: u8,
    },
    /// With no menace, the player has corrected the table, or has not said who fired.
    Suffers {
        unit: UnitId,
        by: Option<Menace>,
        effect: Effect,
        hits: u8,
    },
    Unit(UnitId, Incident),
    Scene(Scene),
    Activates(CommandId, Option<u16>),
    Tests(Outcome),
    LeaderFalls(CommandId),
    CommandFalls(CommandId),
    LosesInitiative(Side, UnitId, Setback),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Marches,
    FallsBack,
    Flung,
    /// The player has said that it is there.
    Put,
    /// These two do not arrive.
    SetsOut,
    Baulks,
}

/// A way of attacking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assault {
    Fire,
    Reaction,
    Strike,
    Charge,
    /// The player's report of an army's attack does not say which it was.
    Unsaid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Incident {
    Spotted(PlaceId),
    Shelters,
    Rallies,
    Leaves,
    Returns,
    /// It was lost, and is ready to come on again.
    Reforms,
    LosesLeader(Leader),
    HeldOffAtCamp,
}

/// A beat, with where its units stood as it began.
#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    pub beat: Beat,
    pub from: Option<PlaceId>,
    /// An attack's target.
    pub on: Option<PlaceId>,
    /// The player did not see it at the time.
    pub unseen: bool,
}

impl Gait {
    pub fn arrives(self) -> bool {
        !matches!(self, Gait::SetsOut | Gait::Baulks)
    }
}

impl Trace {
    /// Makes some traces say that a piece was lost: by its last casualty, or else by itself.
    pub(super) fn add_loss(traces: &mut Vec<Trace>, piece: &Piece, from: Option<PlaceId>) {
        let end = if piece.at == Whereabouts::Routed { Effect::Routed } else { Effect::Destroyed };
        let last =
            traces.iter_mut().rfind(|it| it.beat.harm().is_some_and(|it| it.0 == piece.unit));
        match last.map(|it| &mut it.beat) {
            Some(
                Beat::Attacks { effect: effect @ Effect::Casualties, .. }
                | Beat::Suffers { effect: effect @ Effect::Casualties, .. },
            ) => *effect = end,
            _ => {
                traces.push(Trace { beat: suffers(piece.unit, end), from, on: None, unseen: false })
            }
        }
    }

    /// The unit that had the worst of it, where that stood, and how it fared.
    pub fn blow(&self) -> Option<(UnitId, Option<PlaceId>, Effect)> {
        let (unit, effect, _) = self.beat.harm()?;
        Some((unit, if self.beat.actor() == Some(unit) { self.from } else { self.on }, effect))
    }
}

impl Beat {
    /// Those of each of one step's lines. `before` is the state that the step began in.
    pub(super) fn all(lines: &[Line<Scenario>], before: Option<&State>) -> Vec<Vec<Beat>> {
        // An older journal tells an order that the quick rules settled again, when the sheet is done.
        let sheet = before.and_then(State::desk).into_iter().flat_map(|desk| &desk.sheet);
        let mut settled: Vec<UnitId> = sheet.filter(|it| it.settled).map(|it| it.unit).collect();
        let of_line = |line: &Line<Scenario>| match &line.what {
            Happening::Event(Event::Acted { unit, action, .. })
                if action.target().is_some() && settled.contains(unit) =>
            {
                Vec::new()
            }
            Happening::Event(event) => {
                if let Event::Settled(deed) = event {
                    settled.push(deed.unit);
                }
                Beat::of(event).into_iter().map(Beat::roughly).collect()
            }
            _ => Vec::new(),
        };
        lines.iter().map(of_line).collect()
    }

    fn of(event: &Event) -> Vec<Beat> {
        let beat = match *event {
            Event::Did(ref deed) | Event::Settled(ref deed) => return of_deed(deed),
            Event::Deployed { unit, place } => Some(Beat::Stands(unit, place)),
            Event::Spotted { unit, place } => Some(Beat::Unit(unit, Incident::Spotted(place))),
            Event::Reported(Report::Moved { unit, to }) => Some(moves(unit, to, Gait::Marches)),
            Event::Reported(Report::Fired { unit, target, effect }) => {
                Some(attacks(unit, target, Assault::Unsaid, effect))
            }
            Event::Reported(Report::Fought { unit, target, effect }) => {
                Some(attacks(unit, target, Assault::Charge, effect))
            }
            Event::Reported(Report::Repulsed { unit, target, effect })
            | Event::Repulsed { unit, target, effect } => Some(Beat::Attacks {
                by: unit,
                target,
                assault: Assault::Charge,
                repulsed: true,
                effect,
                hits: 0,
            }),
            Event::Hit { target, effect } => Some(suffers(target, effect)),
            Event::Shifts { unit, to, recoils } => {
                Some(moves(unit, to, if recoils { Gait::FallsBack } else { Gait::Marches }))
            }
            Event::Reported(Report::Rallied(unit)) => Some(Beat::Unit(unit, Incident::Rallies)),
            Event::Reported(Report::Left(unit)) => Some(Beat::Unit(unit, Incident::Leaves)),
            Event::Mission(mission::Event::Returns(unit)) => {
                Some(Beat::Unit(unit, Incident::Reforms))
            }
            Event::Acted { unit, action, completed, effect } => {
                of_order(unit, action, completed, effect)
            }
            Event::Corrected(correction) => of_correction(correction),
            Event::Armies(armies::Event::BeatenOff(unit)) => {
                Some(Beat::Unit(unit, Incident::HeldOffAtCamp))
            }
            Event::Hazard(hazards::Event::Attacked { by, unit, effect }) => {
                Some(Beat::Suffers { unit, by: Some(by), effect, hits: 0 })
            }
            Event::Hazard(hazards::Event::Flung(Fling { unit, to, .. })) => {
                Some(moves(unit, to, Gait::Flung))
            }
            Event::Commands(commands::Event::Activates { command, turn }) => {
                Some(Beat::Activates(command, turn))
            }
            Event::Commands(commands::Event::Tested { outcome, .. }) => Some(Beat::Tests(outcome)),
            Event::Commands(commands::Event::Falls(command)) => Some(Beat::LeaderFalls(command)),
            Event::Commands(commands::Event::Destroyed(command)) => {
                Some(Beat::CommandFalls(command))
            }
            Event::Initiative(initiative::Event::Reacts { by, unit, effect }) => {
                Some(attacks(by, unit, Assault::Reaction, effect))
            }
            Event::Initiative(initiative::Event::Lost {
                side,
                loss: Loss::Setback { unit, setback },
            }) => Some(Beat::LosesInitiative(side, unit, setback)),
            Event::Hidden(hidden::Event::Played(ref scene)) => Some(Beat::Scene(scene.clone())),
            Event::Hidden(hidden::Event::Attacked { by, unit, attack, loser, effect }) => {
                let assault =
                    if attack == Attack::Charge { Assault::Charge } else { Assault::Fire };
                let repulsed = loser == by;
                Some(Beat::Attacks { by, target: unit, assault, repulsed, effect, hits: 0 })
            }
            _ => None,
        };
        Vec::from_iter(beat)
    }

    /// The same, with a result in a rulebook's terms as its rough effect and its hits.
    fn roughly(mut self) -> Beat {
        if let Beat::Attacks { effect, hits, .. } | Beat::Suffers { effect, hits, .. } = &mut self
            && let Effect::Exactly(harm) = *effect
        {
            (*effect, *hits) = (effect.roughly(), harm.hits);
        }
        self
    }

    /// The unit whose beat it is.
    pub fn actor(&self) -> Option<UnitId> {
        match *self {
            Beat::Stands(unit, _)
            | Beat::Moves { unit, .. }
            | Beat::Attacks { by: unit, .. }
            | Beat::Suffers { unit, .. }
            | Beat::Unit(unit, _)
            | Beat::Scene(Scene { unit, .. }) => Some(unit),
            _ => None,
        }
    }

    pub fn involves(&self, unit: UnitId) -> bool {
        match self {
            Beat::Attacks { target, .. } if *target == unit => true,
            Beat::Scene(scene) if scene.teams.contains(&unit) => true,
            _ => self.actor() == Some(unit),
        }
    }

    /// Who is harmed, how, and by how many hits where those are counted.
    pub(super) fn harm(&self) -> Option<(UnitId, Effect, u8)> {
        match *self {
            Beat::Attacks { by, target, repulsed, effect, hits, .. } => {
                Some((if repulsed { by } else { target }, effect, hits))
            }
            Beat::Suffers { unit, effect, hits, .. } => Some((unit, effect, hits)),
            _ => None,
        }
    }

    pub(super) fn changes(&self, unit: UnitId) -> bool {
        match self {
            Beat::Stands(..) => false,
            Beat::Attacks { .. } => self.harm().is_some_and(|(harmed, ..)| harmed == unit),
            _ => self.involves(unit),
        }
    }
}

fn moves(unit: UnitId, to: PlaceId, gait: Gait) -> Beat {
    Beat::Moves { unit, to, gait }
}

fn attacks(by: UnitId, target: UnitId, assault: Assault, effect: Effect) -> Beat {
    Beat::Attacks { by, target, assault, repulsed: false, effect, hits: 0 }
}

fn suffers(unit: UnitId, effect: Effect) -> Beat {
    Beat::Suffers { unit, by: None, effect, hits: 0 }
}

fn of_deed(&Deed { unit, at, feat, .. }: &Deed) -> Vec<Beat> {
    let beat = match feat {
        Feat::Moves { to, .. } => Some(moves(unit, to, Gait::Marches)),
        Feat::FallsBack(to) => Some(moves(unit, to, Gait::FallsBack)),
        Feat::Plods(to) => Some(moves(unit, to, Gait::SetsOut)),
        Feat::Baulks { at, .. } | Feat::Barred(at) => Some(moves(unit, at, Gait::Baulks)),
        Feat::Shoots { volley, target, harm, effect, .. } => {
            let assault = match volley {
                Volley::Aimed => Assault::Fire,
                Volley::Reaction => Assault::Reaction,
                Volley::Strike => Assault::Strike,
            };
            let (by, hits) = (unit, harm.hits);
            Some(Beat::Attacks { by, target, assault, repulsed: false, effect, hits })
        }
        Feat::Fights { target, won, harm, effect, .. } => {
            let (by, assault) = (unit, Assault::Charge);
            Some(Beat::Attacks { by, target, assault, repulsed: !won, effect, hits: harm.hits })
        }
        Feat::Tests { passed: false, harm, effect, .. } if effect != Effect::None => {
            Some(Beat::Suffers { unit, by: None, effect, hits: harm.hits })
        }
        Feat::Beset { by, harm, effect, .. } => {
            Some(Beat::Suffers { unit, by: Some(by), effect, hits: harm.hits })
        }
        Feat::Shelters => Some(Beat::Unit(unit, Incident::Shelters)),
        Feat::Rallies { team, passed: true, .. } => Some(Beat::Unit(team, Incident::Rallies)),
        Feat::Exits => Some(Beat::Unit(unit, Incident::Leaves)),
        Feat::Leader(fate @ (Leader::Wounded | Leader::Killed)) => {
            Some(Beat::Unit(unit, Incident::LosesLeader(fate)))
        }
        _ => None,
    };
    let target = match feat {
        Feat::Shoots { target, on, .. } | Feat::Fights { target, on, .. } => Some((target, on)),
        _ => None,
    };
    let standing = at.map(|place| (unit, place)).into_iter().chain(target);
    standing.map(|(unit, place)| Beat::Stands(unit, place)).chain(beat).collect()
}

fn of_order(unit: UnitId, action: Action, completed: bool, effect: Effect) -> Option<Beat> {
    Some(match action {
        Action::Move(to) if !completed => moves(unit, to, Gait::SetsOut),
        Action::Move(to) | Action::Enter(to) | Action::TakeCover(to) => {
            moves(unit, to, Gait::Marches)
        }
        Action::Fire(target) => attacks(unit, target, Assault::Fire, effect),
        Action::Strike(target) => attacks(unit, target, Assault::Strike, effect),
        Action::Assault(target) => attacks(unit, target, Assault::Charge, effect),
        Action::Rally(team) if completed => Beat::Unit(team, Incident::Rallies),
        Action::Recover if completed => Beat::Unit(unit, Incident::Rallies),
        Action::Exit => Beat::Unit(unit, Incident::Leaves),
        _ => return None,
    })
}

fn of_correction(correction: Correction) -> Option<Beat> {
    Some(match correction {
        Correction::Put { unit, place } => moves(unit, place, Gait::Put),
        Correction::Withdraw(unit) | Correction::Left(unit) => Beat::Unit(unit, Incident::Leaves),
        Correction::Return(unit) => Beat::Unit(unit, Incident::Returns),
        Correction::Nerve { unit, nerve: Nerve::Pinned } => suffers(unit, Effect::Pinned),
        Correction::Nerve { unit, nerve: Nerve::Suppressed } => suffers(unit, Effect::Suppressed),
        Correction::Disorder { unit, disordered: true } => suffers(unit, Effect::Disordered),
        Correction::LoseFigure(unit) => suffers(unit, Effect::Casualties),
        Correction::Rout(unit) => suffers(unit, Effect::Routed),
        Correction::Destroy(unit) => suffers(unit, Effect::Destroyed),
        Correction::Commands(commands::Correction::Lost { command, lost: true }) => {
            Beat::LeaderFalls(command)
        }
        Correction::Commands(commands::Correction::Destroyed { command, destroyed: true }) => {
            Beat::CommandFalls(command)
        }
        _ => return None,
    })
}
