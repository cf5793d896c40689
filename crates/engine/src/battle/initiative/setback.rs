//! I3 to I5: the ways of losing the initiative, and the morale test that some of them allow.

use super::{Event, Question, Reply};
use crate::battle::hazards::Menace;
use crate::battle::quick::{Deed, Feat, Leader, Volley};
use crate::battle::{self, Effect, Scenario, State};
use crate::forces::{Role, UnitId};
use crate::keywords;
use crate::play::RefereeOf;
use crate::umpire::{Ruling, Umpire};
use serde::{Deserialize, Serialize};

/// I4: a unit that takes more pins than this in one initiative must test.
const MOST_PINS: u8 = 3;

keywords! {
    pub enum Setback {
        // I3: these always lose it.
        Beaten = "beaten",
        Suppressed = "suppressed",
        Overwhelmed = "overwhelmed",
        Casualties = "casualties",
        FireFailed = "fire-failed",
        SpotFailed = "spot-failed",
        RallyFailed = "rally-failed",
        // I4: these lose it on a failed morale test.
        Surprised = "surprised",
        Pinned = "pinned",
        Shelled = "shelled",
        Baulked = "baulked",
        LeaderFell = "leader-fell",
    }
}

/// Why a side no longer has the initiative.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Loss {
    Setback {
        unit: UnitId,
        setback: Setback,
    },
    /// I6: by choice.
    Ceded,
    /// I6 and I19: it had nothing more to do.
    Passed,
}

/// What a unit has been attacked by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blow {
    Fire { unspotted: bool },
    Explosive,
    CloseCombat,
}

impl Setback {
    pub fn is_tested(self) -> bool {
        use Setback::*;
        matches!(self, Surprised | Pinned | Shelled | Baulked | LeaderFell)
    }
}

impl From<Menace> for Blow {
    fn from(menace: Menace) -> Blow {
        match menace {
            Menace::Plants => Blow::CloseCombat,
            Menace::Wizard | Menace::Sniper => Blow::Fire { unspotted: false },
            Menace::Mine | Menace::Shells => Blow::Explosive,
        }
    }
}

/// Notes a setback. It counts only if the unit's side has the initiative.
pub fn suffer(scenario: &Scenario, state: &mut State, unit: UnitId, setback: Setback) {
    let side = scenario.roster.side(unit);
    if state.possession.holder != Some(side) {
        return;
    }
    if !setback.is_tested() {
        return state.possession.give_up(Loss::Setback { unit, setback });
    }
    let view = state.field.view(scenario, side);
    let sees_it = |other: UnitId| {
        let places = view.place(other).zip(view.place(unit));
        setback == Setback::LeaderFell && places.is_some_and(|(from, to)| view.lie.sees(from, to))
    };
    let testers = view.teams().map(|(id, _)| id).filter(|&id| id == unit || sees_it(id));
    for test in testers.map(|tester| (tester, setback)) {
        if !state.possession.tests.contains(&test) {
            state.possession.tests.push(test);
        }
    }
}

/// Notes the result of an attack, before the unit has suffered it. On the table no pins are
/// counted, and a unit that is pinned is taken to have had one.
pub fn struck(
    scenario: &Scenario,
    state: &mut State,
    unit: UnitId,
    blow: Blow,
    (effect, pins): (Effect, Option<u8>),
) {
    if state.possession.holder != Some(scenario.roster.side(unit)) {
        return;
    }
    let (pins, before) =
        (pins.unwrap_or((effect == Effect::Pinned).into()), state.field.units[unit]);
    let is_led = scenario.roster[unit].role == Role::Command && before.leader == Leader::Fit;
    let stands =
        u16::from(scenario.initiative.tables.command_stands) + u16::from(is_led || before.attended);
    let is_overwhelmed = u16::from(before.nerve.pins(before.pins)) + u16::from(pins) > stands;
    let setback = match (blow, effect) {
        (_, Effect::None) => None,
        (Blow::CloseCombat, _) => Some(Setback::Beaten),
        (Blow::Explosive, Effect::Casualties) => Some(Setback::Shelled),
        (_, Effect::Suppressed) => Some(Setback::Suppressed),
        (_, Effect::Pinned) => is_overwhelmed.then_some(Setback::Overwhelmed),
        _ => Some(Setback::Casualties),
    };
    let taken = &mut state.possession.spells[unit].pins;
    *taken = taken.saturating_add(pins);
    let tests = [
        (blow == Blow::Fire { unspotted: true }).then_some(Setback::Surprised),
        (pins > 0 && *taken > MOST_PINS && setback.is_none()).then_some(Setback::Pinned),
    ];
    for setback in [setback].into_iter().chain(tests).flatten() {
        suffer(scenario, state, unit, setback);
    }
}

/// On screen: finds the setbacks in a deed, before its harm is done.
pub fn note_deed(scenario: &Scenario, state: &mut State, deed: &Deed) {
    let own = match deed.feat {
        Feat::Shoots { volley, target, unspotted, harm, effect, .. } => {
            let blow = match volley {
                Volley::Strike => Blow::Explosive,
                _ => Blow::Fire { unspotted },
            };
            struck(scenario, state, target, blow, (effect, Some(harm.pins)));
            (effect == Effect::None && volley != Volley::Reaction).then_some(Setback::FireFailed)
        }
        Feat::Beset { by, harm, effect, .. } => {
            return struck(scenario, state, deed.unit, by.into(), (effect, Some(harm.pins)));
        }
        Feat::Fights { target, won: true, .. } => {
            return suffer(scenario, state, target, Setback::Beaten);
        }
        Feat::Fights { .. } => Some(Setback::Beaten),
        Feat::Baulks { .. } => Some(Setback::Baulked),
        Feat::Spots { passed: false, .. } => Some(Setback::SpotFailed),
        Feat::Rallies { passed: false, .. } => Some(Setback::RallyFailed),
        Feat::Leader(Leader::Wounded | Leader::Killed) => Some(Setback::LeaderFell),
        _ => None,
    };
    own.into_iter().for_each(|setback| suffer(scenario, state, deed.unit, setback));
}

/// I5. On the table the player's own rules may settle it, and one answer does for all who saw a
/// leader fall.
pub(super) fn test_morale(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let (unit, setback) = state.possession.tests[0];
    let is_with = |it: &mut (UnitId, Setback)| {
        it.1 == setback && (it.0 == unit || setback == Setback::LeaderFell)
    };
    let mut testers: Vec<UnitId> =
        state.possession.tests.extract_if(.., is_with).map(|it| it.0).collect();
    testers.retain(|&it| state.field.units[it].at.is_in_play());
    let seen = testers.iter().copied().find(|&it| state.is_in_the_open(scenario, it));
    let mut said = None;
    if let Some(unit) = seen.filter(|_| !scenario.is_on_screen()) {
        let replies = [None, Some(true), Some(false)].map(|it| Reply::Morale(it).into());
        let reply = referee.ask(Question::Morale { unit, setback }.into(), replies.into())?;
        if let battle::Reply::Initiative(Reply::Morale(Some(passed))) = reply {
            (said, testers) = (Some(passed), vec![unit]);
        }
    }
    for unit in testers {
        let is_open = state.is_in_the_open(scenario, unit);
        let test = scenario.initiative.tables.morale(scenario.roster[unit].quality);
        let label = |_, _| Question::Morale { unit, setback }.into();
        let passed = said.map_or_else(|| referee.labelled(is_open, label).passes(test), Ok)?;
        referee.record(is_open, Event::Tested { unit, setback, passed }.into());
        if !passed {
            state.possession.give_up(Loss::Setback { unit, setback });
            break;
        }
    }
    Ok(())
}
