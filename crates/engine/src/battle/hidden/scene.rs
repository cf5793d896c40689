//! Plays a scene: first what it puts on the table, and then, as a step of its own, its attacks.

use super::{Attack, Due, Event, Kind, Lair, Method, Question, Scene, Source, Status, lairs};
use crate::battle::initiative::{self, Blow, Setback};
use crate::battle::quick::{Activation, Fighter, Posture};
use crate::battle::{self, Action, Decision, Effect, Intel, Scenario, State, Whereabouts};
use crate::battle::{handover, hazards, report};
use crate::forces::{Role, Side, UnitId};
use crate::ground::{Cover, Mobility, PlaceId};
use crate::play::RefereeOf;
use crate::umpire::Ruling;

impl Scene {
    pub(super) fn at(source: Source, unit: UnitId, place: PlaceId) -> Scene {
        let (teams, points) = (Vec::new(), Vec::new());
        let (point, halt, occupied, attack) = (None, None, None, None);
        Scene {
            source,
            unit,
            place,
            point,
            halt,
            teams,
            points,
            occupied,
            attack,
            forewarned: false,
        }
    }

    /// What it does, unless it comes of a team that was really there.
    pub fn kind(&self, scenario: &Scenario) -> Option<Kind> {
        match self.source {
            Source::Card(card) => Some(scenario.hidden[card].kind),
            Source::Alarm => Some(Kind::Arrival),
            Source::Sprung(_) | Source::Found(_) => None,
        }
    }
}

impl Attack {
    /// Whether a team that appeared in a place could make it.
    pub(super) fn is_possible(
        self,
        scenario: &Scenario,
        state: &State,
        team: UnitId,
        from: PlaceId,
        target: UnitId,
    ) -> bool {
        let view = state.field.view(scenario, Side::Enemy);
        let Some(to) = state.field.units[target].place() else { return false };
        let (listed, fighter) = (view.team(team), Fighter::fresh(team, view.team(team), from));
        match self {
            Attack::Fire => listed.range > 0 && view.covers(&fighter, to),
            Attack::Charge => listed.role != Role::Support && view.can_charge(&fighter, to),
            Attack::Unseen(_) => true,
        }
    }
}

/// Makes the changes that need no dice, and has the rest played next.
pub(super) fn set(
    scenario: &Scenario,
    state: &mut State,
    scene: Scene,
    referee: &mut impl RefereeOf<Scenario>,
) {
    referee.tell(Event::Played(scene.clone()).into());
    let unit = scene.unit;
    match scene.kind(scenario) {
        None => appear(scenario, state, &scene),
        Some(kind) if kind.brings_teams() => appear(scenario, state, &scene),
        Some(Kind::Infiltration) => infiltrate(scenario, state, &scene, referee),
        Some(Kind::Guide) => {
            for &point in &scene.points {
                match state.hiding[point].team {
                    Some(_) => state.incidents.add(Due::Lair { unit, point, found: true }),
                    None => state.hiding[point].status = Status::Cleared,
                }
            }
        }
        Some(Kind::Panic) => {
            state.field.change(scenario, unit, |it| it.set_pins(it.nerve.pins(it.pins).max(1)));
            if !scenario.is_on_screen() {
                state.field.units[unit].pins = 0;
            }
        }
        Some(Kind::Obstacle) => initiative::suffer(scenario, state, unit, Setback::Baulked),
        Some(Kind::Rally) => {
            scene
                .teams
                .iter()
                .for_each(|&it| state.field.change(scenario, it, |it| it.set_pins(0)));
        }
        Some(Kind::Withdrawal) => {
            for &team in &scene.teams {
                state.field.units[team].go(Whereabouts::Concealed);
                state.field.units[team].set_pins(0);
                state.field.intel.player[team] = Intel::Unseen;
            }
        }
        Some(_) => {}
    }
    state.take_stock(scenario, referee);
    state.hiding.scene = Some(scene);
    state.incidents.add_first(Due::Scene);
}

/// Teams that come out of hiding have whatever cover hid them, and know where their quarry is.
fn appear(scenario: &Scenario, state: &mut State, scene: &Scene) {
    let is_arrival = scene.kind(scenario) == Some(Kind::Arrival);
    let has_cover = state.field.lie(scenario).cover(scene.place) == Cover::Full;
    for &team in &scene.teams {
        state.field.units[team].go(Whereabouts::At(scene.place));
        state.field.units[team].sheltered = !is_arrival && !has_cover;
        // One that is caught unawares is not ready to react.
        if scene.kind(scenario) == Some(Kind::Sighting) {
            state.field.units[team].posture = Posture::Busy;
            state.possession.spend(team);
        }
        state.field.give_away(scenario, team);
    }
    if let Source::Sprung(point) | Source::Found(point) = scene.source {
        let is_a_blind = scenario.hidden.method == Method::Blinds;
        let status = if is_a_blind { Status::Unmarked } else { Status::Live };
        state.hiding[point] = Lair { status, team: None };
    }
}

/// Where ambushes are real, a team of the reserve really goes to the first of the points.
fn infiltrate(
    scenario: &Scenario,
    state: &mut State,
    scene: &Scene,
    referee: &mut impl RefereeOf<Scenario>,
) {
    scene.points.iter().for_each(|&point| state.hiding[point].status = Status::Live);
    let is_able = |team: &UnitId| scenario.roster[*team].mobility() == Mobility::Foot;
    let team = lairs::reserve(scenario, state).into_iter().find(is_able);
    if let Some((&point, team)) = scene.points.first().zip(team)
        && scenario.hidden.method != Method::Cards
    {
        state.hiding[point].team = Some(team);
        referee.confide(Event::LiesInWait { team, point }.into());
    }
}

/// Shows the scene and settles its attacks. The screen that takes a result shows it too.
pub(super) fn play(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let Some(scene) = state.hiding.scene.clone() else { return Ok(()) };
    let is_seen = match scene.attack {
        None => false,
        Some(Attack::Unseen(menace)) => {
            hazards::attack(scenario, state, menace, scene.unit, referee).map(|()| true)?
        }
        Some(attack) => {
            let mut is_seen = false;
            for &team in &scene.teams {
                is_seen =
                    strike(scenario, state, team, attack, scene.unit, referee)?.unwrap_or(is_seen);
            }
            is_seen
        }
    };
    if !is_seen && state.player_mind.is_none() {
        referee.ask(Question::Scene.into(), vec![battle::Reply::Continue])?;
    }
    if scene.attack.is_some() && !scene.forewarned {
        initiative::suffer(scenario, state, scene.unit, Setback::Surprised);
    }
    state.possession.note_shown();
    state.hiding.scene = None;
    state.spotted.retain(|team| !scene.teams.contains(team));
    Ok(())
}

/// One team's attack, if it and its target are still there. It says whether the player gave the
/// result, and so need not be shown it.
fn strike(
    scenario: &Scenario,
    state: &mut State,
    by: UnitId,
    attack: Attack,
    unit: UnitId,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<Option<bool>> {
    let from = state.field.units[by].place();
    if !from.is_some_and(|from| attack.is_possible(scenario, state, by, from, unit)) {
        return Ok(None);
    }
    state.field.give_away(scenario, unit);
    let (action, blow) = match attack {
        Attack::Charge => (Action::Assault(unit), Blow::CloseCombat),
        _ => (Action::Fire(unit), Blow::Fire { unspotted: false }),
    };
    if scenario.is_on_screen() {
        Activation::new(scenario, state, referee, by).carry_out(Decision::plain(action))?;
        return Ok(Some(false));
    }
    // A charge may be beaten, and the result is then the attacker's.
    let defeats = scenario.roster[by]
        .effects()
        .iter()
        .filter(|&&it| attack == Attack::Charge && it != Effect::None);
    let defeats: Vec<_> =
        defeats.map(|&effect| battle::Reply::Result { unit: by, effect }).collect();
    let reply =
        report::ask_result(scenario, Question::Result(by).into(), by, action, &defeats, referee)?;
    let (loser, effect) = match reply {
        battle::Reply::Result { unit: loser, effect } => {
            let effect = state.upshot(scenario, loser, effect);
            referee.tell(Event::Attacked { by, unit, attack, loser, effect }.into());
            (loser, effect)
        }
        _ => (unit, handover::settle(scenario, state, by, action, referee)?),
    };
    if attack == Attack::Charge && loser == unit && effect != Effect::None {
        let met = state.field.units[unit].at;
        state.field.units[by].go(met);
    }
    initiative::struck(scenario, state, loser, blow, (effect, None));
    state.field.harm(scenario, loser, effect);
    state.take_stock(scenario, referee);
    Ok(Some(matches!(reply, battle::Reply::Result { .. })))
}
