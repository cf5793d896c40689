//! E16: the table is always right, so the player may overrule anything.

use super::{Action, Cause, Effect, Ending, Event, Nerve, Phase, Piece, Scenario, SideView, State};
use super::{Verdict, Whereabouts, carry_out, commands, hidden, incident, sheet, victory};
use crate::forces::{Side, UnitId};
use crate::ground::{Cover, Lesson, PlaceId};
use crate::keyword::Keyword;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Correction {
    /// Moves a unit, or brings it back.
    Put {
        unit: UnitId,
        place: PlaceId,
    },
    /// Takes a unit off the table, to come on again later.
    Withdraw(UnitId),
    Nerve {
        unit: UnitId,
        nerve: Nerve,
    },
    LoseFigure(UnitId),
    RegainFigure(UnitId),
    Rout(UnitId),
    Destroy(UnitId),
    /// Brings a unit back, in a battle that has no map.
    Return(UnitId),
    Shelter {
        unit: UnitId,
        sheltered: bool,
    },
    /// An enemy team has one of the player's in sight and in range.
    Target {
        unit: UnitId,
        target: UnitId,
    },
    Learn(Lesson),
    Forget(Lesson),
    End(Verdict),
    Commands(commands::Correction),
    Hidden(hidden::Correction),
}

impl Correction {
    /// The unit that it is about.
    pub fn unit(self) -> Option<UnitId> {
        use Correction::*;
        match self {
            Put { unit, .. } | Nerve { unit, .. } | Shelter { unit, .. } | Target { unit, .. } => {
                Some(unit)
            }
            Withdraw(unit) | LoseFigure(unit) | RegainFigure(unit) | Rout(unit) | Destroy(unit)
            | Return(unit) => Some(unit),
            Commands(correction) => correction.team(),
            Learn(_) | Forget(_) | End(_) | Hidden(_) => None,
        }
    }
}

/// Worked out from the player's own view, so that what is offered gives nothing away.
pub(super) fn on_offer(scenario: &Scenario, state: &State) -> Vec<Correction> {
    let mut offers: Vec<Correction> = Verdict::ALL.iter().copied().map(Correction::End).collect();
    // On screen there is no table to disagree with.
    if scenario.is_on_screen()
        || matches!(state.phase, Phase::Muster | Phase::Strips | Phase::Deployment)
    {
        return offers;
    }
    let view = state.field.view(scenario, Side::Player);
    offers.extend(commands::corrections(scenario, state).into_iter().map(Correction::Commands));
    if scenario.is_mapless() {
        offers.extend(Piece::all(view).map(|piece| match piece.at.is_lost() {
            true => Correction::Return(piece.unit),
            false => Correction::Destroy(piece.unit),
        }));
        return offers;
    }
    offers.extend(hidden::corrections(scenario, state).map(Correction::Hidden));
    offers.extend(view.lie.lessons.iter().copied().map(Correction::Forget));
    for piece in Piece::all(view) {
        let unit = piece.unit;
        let elsewhere = scenario.ground.places().filter(|&place| piece.place() != Some(place));
        offers.extend(elsewhere.map(|place| Correction::Put { unit, place }));
        if piece.place().is_some() {
            offers.extend(conditions(view, &piece));
        }
        if piece.at.is_in_play() {
            offers.extend([Correction::Rout(unit), Correction::Destroy(unit)]);
        }
    }
    if scenario.fog {
        offers.extend(glimpses(view));
    }
    offers
}

fn conditions(view: SideView, piece: &Piece) -> Vec<Correction> {
    let (unit, team) = (piece.unit, view.team(piece.unit));
    let other_nerves = Nerve::ALL.iter().filter(|&&nerve| nerve != piece.nerve);
    let mut offers: Vec<_> = other_nerves.map(|&nerve| Correction::Nerve { unit, nerve }).collect();
    offers.extend((piece.figures > team.casualty()).then_some(Correction::LoseFigure(unit)));
    offers.extend((piece.figures < team.figures).then_some(Correction::RegainFigure(unit)));
    if team.is_medic() {
        return offers;
    }
    offers.push(Correction::Withdraw(unit));
    if let Some(here) = piece.place().filter(|_| view.scenario.keeps_secrets(piece.side)) {
        if view.lie.cover(here) != Cover::Full {
            offers.push(Correction::Shelter { unit, sheltered: !piece.sheltered });
        }
        let ours = view.units().filter_map(|(target, it)| Some((target, it.place()?)));
        let mut beyond: Vec<_> = ours
            .filter(|&(_, to)| {
                !view.lie.sees(here, to) || !view.lie.reaches(unit, team.range, here, to)
            })
            .collect();
        beyond.sort_by_key(|&(_, to)| view.lie.ground.distance(here, to));
        beyond.truncate(super::NEAREST_LISTED);
        offers.extend(beyond.into_iter().map(|(target, _)| Correction::Target { unit, target }));
    }
    offers
}

/// In fog, the player may say that a team can see somewhere that Foeman thought it could not.
fn glimpses(view: SideView) -> Vec<Correction> {
    let manned = |&place: &PlaceId| view.units().any(|(_, unit)| unit.place() == Some(place));
    let places = view.lie.ground.places();
    let pairs = places.clone().filter(manned).flat_map(|it| places.clone().map(move |to| (it, to)));
    let blind = pairs.filter(|&(from, to)| !view.lie.spots(from, to, view.scenario.spotting));
    blind.map(|(from, to)| Correction::Learn(Lesson::Sight { from, to, clear: true })).collect()
}

/// The lasting reasons there could be for an enemy team's not being able to do something.
pub(super) fn reasons_against(view: SideView, unit: UnitId, action: Action) -> Vec<Correction> {
    let Some(from) = view.place(unit) else { return Vec::new() };
    let mut lessons = Vec::new();
    if let Some(to) = action.target().and_then(|it| view.last_seen(it)).filter(|&to| to != from) {
        lessons.push(Lesson::Sight { from, to, clear: false });
        if matches!(action, Action::Fire(_)) {
            lessons.push(Lesson::Range { unit, from, to, reaches: false });
        }
    }
    if let Some(to) = action.destination().filter(|&to| to != from) {
        lessons.push(Lesson::NoWay { mobility: view.team(unit).mobility(), from, to });
    }
    let mut shelter = None;
    if let Action::TakeCover(place) = action {
        lessons.push(Lesson::NoCover(place));
        shelter = Some(Correction::Shelter { unit, sheltered: true });
    }
    lessons.into_iter().map(Correction::Learn).chain(shelter).collect()
}

pub(super) fn make(scenario: &Scenario, state: &mut State, correction: Correction) -> Vec<Event> {
    sheet::take_correction(scenario, state, correction);
    apply(scenario, state, correction)
}

/// Changes the field, and leaves the order sheet to the caller.
pub(super) fn apply(scenario: &Scenario, state: &mut State, correction: Correction) -> Vec<Event> {
    let field = &mut state.field;
    match correction {
        Correction::Put { unit, place } => {
            field.units[unit].go(Whereabouts::At(place));
            if scenario.roster.side(unit) == Side::Enemy {
                field.give_away(scenario, unit);
            }
            // A unit that moves in the other side's turn has been pushed.
            let is_ours = scenario.roster.side(unit) == Side::Player;
            let pushed = is_ours != (state.phase == Phase::PlayerTurn);
            incident::after_move(scenario, state, unit, pushed);
        }
        Correction::Withdraw(unit) => field.units[unit].go(Whereabouts::OffTable),
        Correction::Nerve { unit, nerve } => field.units[unit].nerve = nerve,
        Correction::LoseFigure(unit) => field.harm(scenario, unit, Effect::Casualties),
        Correction::RegainFigure(unit) => {
            field.units[unit].figures =
                field.units[unit].figures.saturating_add(scenario.roster[unit].casualty());
            if let Some(last) = field.casualties.iter().rposition(|it| it.of == unit) {
                field.casualties.remove(last);
            }
        }
        Correction::Rout(unit) => field.units[unit].go(Whereabouts::Routed),
        Correction::Destroy(unit) => field.units[unit].go(Whereabouts::Destroyed),
        Correction::Return(unit) => field.units[unit].go(Whereabouts::SOMEWHERE),
        Correction::Commands(correction) => commands::correct(scenario, state, correction),
        Correction::Hidden(correction) => hidden::correct(state, correction),
        Correction::Shelter { unit, sheltered } => field.units[unit].sheltered = sheltered,
        Correction::Target { unit, target } => {
            if let (Some(from), Some(to)) = (field.units[unit].place(), field.units[target].place())
            {
                if !field.lie(scenario).sees(from, to) {
                    field.learn(Lesson::Sight { from, to, clear: true });
                }
                if !field.lie(scenario).reaches(unit, scenario.roster[unit].range, from, to) {
                    field.learn(Lesson::Range { unit, from, to, reaches: true });
                }
            }
        }
        Correction::Learn(lesson) => field.learn(lesson),
        Correction::Forget(lesson) => field.forget(lesson),
        Correction::End(verdict) => {
            let mut events = carry_out::reported_attacks(scenario, state);
            events.push(victory::declare(state, Ending { verdict, cause: Cause::Called }));
            return events;
        }
    }
    let mut events = vec![Event::Corrected(correction)];
    events.extend(state.look_around(scenario));
    events.extend(state.keep_up(scenario));
    events
}
