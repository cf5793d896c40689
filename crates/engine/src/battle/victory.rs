//! How a battle ends. The articles leave this to the host rules, so all of it is ours.

use super::{Event, Mind, Phase, Question, Reply, Scenario, State, Unit, armies, turns};
use crate::forces::{Side, UnitId};
use crate::keyword::Keyword;
use crate::keywords;
use crate::opportunist::Aim;
use crate::play::RefereeOf;
use crate::umpire::Ruling;
use serde::{Deserialize, Serialize};

/// Q14: by how many points in the hundred one side's losses must be the lighter, for it to win.
const CLEAR_MARGIN: usize = 10;

keywords! {
    /// Who won.
    pub enum Verdict { Player = "player", Enemy = "enemy", Draw = "draw" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub verdict: Verdict,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Elimination,
    Time,
    /// On screen, time ran out with the winner scoring more for the objective.
    Objective,
    /// On screen, time ran out with neither side holding one, so it went by what each had lost.
    Losses,
    /// The player ended it.
    Called,
    /// In a battle of two armies: the loser's general fell, or it lost half its points.
    General,
    Points,
    /// The attacker took the camp or, on screen, had not when time ran out.
    Camp,
    Held,
    /// I15: the enemy gained its secret objective, which bettered its result by a step.
    Aim,
}

impl Verdict {
    pub fn for_side(winner: Option<Side>) -> Verdict {
        match winner {
            Some(Side::Player) => Verdict::Player,
            Some(Side::Enemy) => Verdict::Enemy,
            None => Verdict::Draw,
        }
    }
}

/// Ends the battle if losses have decided it, and says whether they have.
pub(super) fn declare_if_decided(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> bool {
    // Results on the sheet count first, since they may have finished the other side too. A card
    // that has been drawn is played out.
    if state.round == 0
        || state.hiding.scene.is_some()
        || state.sheet.iter().any(|order| order.has_result())
    {
        return false;
    }
    let ending = match scenario.armies {
        Some(_) => armies::decided(scenario, &state.field),
        None => by_elimination(scenario, state).map(|it| allow_for_aim(scenario, state, it)),
    };
    ending.map(|ending| referee.tell(declare(state, ending))).is_some()
}

/// E5: a side with teams still to come has not been eliminated.
fn by_elimination(scenario: &Scenario, state: &State) -> Option<Ending> {
    let left = |side| {
        let has_teams = teams(scenario, state, side, |it| it.at.remains()).next().is_some();
        has_teams || state.staff.has_unlisted(scenario, side)
    };
    last_standing(left)
}

/// Ends a battle in which a side has no command left, and says whether it has.
pub(super) fn declare_if_no_commands(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> bool {
    let left = |side| scenario.leaders.of(side).any(|it| !state.staff[it].destroyed);
    let ending = last_standing(left).filter(|_| !state.staff.is_empty());
    ending.map(|ending| referee.tell(declare(state, ending))).is_some()
}

fn last_standing(is_left: impl Fn(Side) -> bool) -> Option<Ending> {
    let (ours, theirs) = (is_left(Side::Player), is_left(Side::Enemy));
    let verdict = Verdict::for_side(stronger(ours.into(), theirs.into()));
    (!ours || !theirs).then_some(Ending { verdict, cause: Cause::Elimination })
}

/// Foeman says who holds the objective, but the player's rulebook has the last word.
pub(super) fn time_up(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    if scenario.is_on_screen() {
        let ending = allow_for_aim(scenario, state, by_quick_rules(scenario, state));
        referee.tell(declare(state, ending));
        return Ok(());
    }
    let near = |unit: &Unit| unit.place().is_some_and(|place| scenario.is_by_objective(place));
    let [ours, theirs] = [Side::Player, Side::Enemy]
        .map(|side| teams(scenario, state, side, near).collect::<Vec<_>>());
    let holder = stronger(ours.len(), theirs.len());
    // E18: the count would give hidden teams away, so they are placed.
    for unit in theirs {
        state.bring_to_light(scenario, unit).into_iter().for_each(|event| referee.tell(event));
    }
    let mut verdicts = Verdict::ALL.to_vec();
    verdicts.sort_by_key(|&verdict| verdict != Verdict::for_side(holder));
    let replies = verdicts.into_iter().map(Reply::Verdict).chain([Reply::PlayOn]).collect();
    if let Reply::Verdict(verdict) = referee.ask(Question::TimeUp { holder }, replies)? {
        referee.tell(declare(state, Ending { verdict, cause: Cause::Time }));
    } else {
        state.clear_news();
        referee.tell(Event::PlayedOn);
        turns::begin_round(scenario, state, referee);
        state.last_round = Some(state.round);
    }
    Ok(())
}

/// Q14: the side that scores more for the objective wins. Failing that, it is the side that has
/// lost clearly less of its strength.
fn by_quick_rules(scenario: &Scenario, state: &State) -> Ending {
    if scenario.armies.is_some() {
        return armies::at_nightfall(scenario, &state.field);
    }
    let sides = [Side::Player, Side::Enemy];
    let [ours, theirs] = sides.map(|side| state.field.score(scenario, side) as usize);
    if let Some(holder) = stronger(ours, theirs) {
        return Ending { verdict: Verdict::for_side(Some(holder)), cause: Cause::Objective };
    }
    let [ours, theirs] = sides.map(|side| state.field.losses(scenario, side).percent() as usize);
    let winner = stronger(theirs, ours).filter(|_| ours.abs_diff(theirs) >= CLEAR_MARGIN);
    Ending { verdict: Verdict::for_side(winner), cause: Cause::Losses }
}

/// I15: where Foeman gives the verdict, an enemy that has gained an objective of its own turns a
/// defeat into a draw, and a draw into a win. To deny the player theirs is counted already.
fn allow_for_aim(scenario: &Scenario, state: &State, ending: Ending) -> Ending {
    let aim = state.mind.as_ref().and_then(Mind::aim).filter(|&aim| aim != Aim::Deny);
    let is_gained = aim.is_some_and(|it| it.is_gained(scenario, &state.field));
    match ending.verdict {
        Verdict::Player if is_gained => Ending { verdict: Verdict::Draw, cause: Cause::Aim },
        Verdict::Draw if is_gained => Ending { verdict: Verdict::Enemy, cause: Cause::Aim },
        _ => ending,
    }
}

pub(super) fn declare(state: &mut State, ending: Ending) -> Event {
    state.phase = Phase::Over(ending);
    state.sheet.clear();
    Event::Ended(ending)
}

/// A side's fighting teams that fit. Medics do not count.
fn teams(
    scenario: &Scenario,
    state: &State,
    side: Side,
    fits: impl Fn(&Unit) -> bool,
) -> impl Iterator<Item = UnitId> {
    let teams = state.field.units.run(scenario.roster.fighting(side));
    teams.filter(move |(_, unit)| fits(unit)).map(|(id, _)| id)
}

fn stronger(ours: usize, theirs: usize) -> Option<Side> {
    (ours != theirs).then_some(if ours > theirs { Side::Player } else { Side::Enemy })
}
