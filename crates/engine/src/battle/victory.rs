//! How a battle ends. The articles leave this to the host rules, so all of it is ours.

use super::{Event, Phase, Question, Reply, Scenario, State, Unit, alternating};
use crate::forces::Side;
use crate::keyword::Keyword;
use crate::keywords;
use crate::play::Referee;
use crate::umpire::Ruling;
use serde::{Deserialize, Serialize};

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
    /// The player ended it.
    Called,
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

/// E5: a side with teams still to come has not been eliminated.
pub(super) fn by_elimination(scenario: &Scenario, state: &State) -> Option<Ending> {
    if state.round == 0 {
        return None;
    }
    let standing = sides_with(scenario, state, |unit| unit.at.is_in_play());
    let verdict = Verdict::for_side(standing.first().copied());
    (standing.len() < 2).then_some(Ending { verdict, cause: Cause::Elimination })
}

/// Foeman says who holds the objective, but the player's rulebook has the last word.
pub(super) fn time_up(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    let on_objective = |unit: &Unit| unit.place().is_some() && unit.place() == scenario.objective;
    let holder = match sides_with(scenario, state, on_objective)[..] {
        [side] => Some(side),
        _ => None,
    };
    let mut verdicts = Verdict::ALL.to_vec();
    verdicts.sort_by_key(|&verdict| verdict != Verdict::for_side(holder));
    let replies = verdicts.into_iter().map(Reply::Verdict).chain([Reply::PlayOn]).collect();
    if let Reply::Verdict(verdict) = referee.ask(Question::TimeUp { holder }, replies)? {
        referee.tell(declare(state, Ending { verdict, cause: Cause::Time }));
    } else {
        referee.tell(Event::PlayedOn);
        alternating::begin_round(scenario, state, referee);
        state.last_round = Some(state.round);
    }
    Ok(())
}

pub(super) fn declare(state: &mut State, ending: Ending) -> Event {
    state.phase = Phase::Over(ending);
    state.sheet.clear();
    Event::Ended(ending)
}

/// The sides that have a fighting team that fits. Medics do not count.
fn sides_with(scenario: &Scenario, state: &State, fits: impl Fn(&Unit) -> bool) -> Vec<Side> {
    let counts = |id| !scenario.roster[id].is_medic() && fits(&state.field.units[id]);
    Side::ALL.iter().copied().filter(|&side| scenario.roster.of(side).any(counts)).collect()
}
