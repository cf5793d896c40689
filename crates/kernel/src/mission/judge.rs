//! Who has won, by the goals.

use super::objective::ahead;
use super::{Aim, Cause, Ending, Events, Picture, Standing, Verdict, scoring};
use crate::field::{Field, SideView};
use foeman_model::forces::{PerSide, Side, UnitId};
use foeman_model::scenario::{Goal, Reward, Scenario, Task, When};

/// Judges a battle by all its goals, or by those that one side knows of.
pub struct Judge<'a> {
    picture: Picture<'a>,
    viewer: Option<Side>,
    /// I15: the goal that the enemy has thrown for. Its index follows those of the scenario's.
    drawn: Option<Goal>,
}

/// The ending, if the battle is over before its time, with the events for any points that were owed.
///
/// A side that `has_others` has troops whom Foeman does not know of. One that is left alone on the
/// table scores for all the `rounds_unscored`.
pub fn decide(
    scenario: &Scenario,
    field: &mut Field,
    aim: Option<Aim>,
    has_others: impl Fn(Side) -> bool,
    rounds_unscored: u16,
) -> Option<(Ending, Events)> {
    let judge = Judge::of(scenario, field, aim);
    if let Some(ending) = judge.won_at_once() {
        return Some((ending, Events::new()));
    }
    let left = PerSide::new(|side| judge.fights_on(side) || has_others(side));
    if left.player && left.enemy {
        return None;
    }
    let both_have_teams = judge.has_teams(Side::Player) && judge.has_teams(Side::Enemy);
    let events = scoring::score(scenario, field, ahead(left.clone()), rounds_unscored);
    let survivor = ahead(left.clone());
    let ending = Judge::of(scenario, field, aim).allowing_for(left).ending();
    // A survivor is only taken to have met its goals, so they are not told as the cause.
    let is_plain = match ending.cause {
        Cause::Objective | Cause::Losses => true,
        Cause::Goal(_) | Cause::Otherwise => {
            survivor.is_some() && ending.verdict.winner() == survivor
        }
        _ => false,
    };
    let cause = if both_have_teams { Cause::Broken } else { Cause::Elimination };
    Some((if is_plain { Ending { cause, ..ending } } else { ending }, events))
}

impl<'a> Judge<'a> {
    /// `aim` is any objective that the enemy has kept to itself.
    #[inline]
    pub fn of(scenario: &'a Scenario, field: &'a Field, aim: Option<Aim>) -> Judge<'a> {
        let drawn = aim.and_then(|aim| aim.as_goal(scenario, field));
        Judge { picture: field.picture(scenario), viewer: None, drawn }
    }

    pub fn as_known_to(view: SideView<'a>) -> Judge<'a> {
        Judge { picture: view.picture(), viewer: Some(view.side), drawn: None }
    }

    /// The same, without the goals that are kept from a side.
    pub fn open_to(self, side: Side) -> Judge<'a> {
        Judge { viewer: Some(side), drawn: None, ..self }
    }

    /// Whether it has anyone on the table or still to come, as far as Foeman knows its teams.
    pub fn has_teams(&self, side: Side) -> bool {
        let picture = self.picture;
        picture.scenario.roster.fighting(side).map(UnitId::new).any(|it| picture.remains(it))
    }

    /// Whether it has teams, and is short of its break point.
    pub fn fights_on(&self, side: Side) -> bool {
        self.has_teams(side) && !self.picture.is_broken(side)
    }

    /// The same, with a side that is alone in being `left` taken to hold every place, and to have
    /// brought all its teams off.
    pub fn allowing_for(self, left: PerSide<bool>) -> Judge<'a> {
        Judge { picture: self.picture.with_survivor(ahead(left)), ..self }
    }

    /// The ending, if either side has met a goal that wins at once.
    pub fn won_at_once(&self) -> Option<Ending> {
        self.by_wins(|goal| goal.when == When::AtOnce)
    }

    /// The ending, were the battle to end now: by a win, a draw, the points, or else the scenario's word.
    pub fn ending(&self) -> Ending {
        let scenario = self.picture.scenario;
        let by_a_draw = || {
            let (index, goal) = self.first_met(|goal| goal.reward == Reward::Draw)?;
            Some(Ending { verdict: Verdict::Draw, cause: self.cause(index, goal) })
        };
        self.by_wins(|_| true).or_else(by_a_draw).unwrap_or_else(|| {
            let (points, otherwise) = (self.points(), scenario.mission.otherwise);
            match ahead(points.clone()) {
                Some(side) => {
                    Ending::won_by(Some(side), Cause::Scores(points[side], points[side.other()]))
                }
                None if otherwise.is_none() && !scenario.lists_goals() => {
                    Ending::won_by(None, Cause::Losses)
                }
                None => Ending::won_by(otherwise, Cause::Otherwise),
            }
        })
    }

    /// Each goal that it goes by, with its index and how it stands.
    pub fn standings(&self) -> impl Iterator<Item = (usize, &Goal, Standing)> {
        self.goals().map(|(index, goal)| (index, goal, self.picture.standing(index, goal)))
    }

    pub fn picture(&self) -> Picture<'a> {
        self.picture
    }

    pub fn points(&self) -> PerSide<u32> {
        let scoring = self.goals().filter(|(_, it)| matches!(it.reward, Reward::Points(_)));
        PerSide::new(|side| {
            let own = scoring.clone().filter(|(_, goal)| goal.side == side);
            own.fold(0, |sum: u32, (index, it)| {
                sum.saturating_add(self.picture.standing(index, it).points)
            })
        })
    }

    fn goals(&self) -> impl Iterator<Item = (usize, &Goal)> + Clone {
        let scenario = self.picture.scenario;
        let is_known = move |goal| self.viewer.is_none_or(|side| scenario.knows_goal(side, goal));
        scenario.goals().iter().chain(&self.drawn).enumerate().filter(move |it| is_known(it.1))
    }

    fn first_met(&self, counts: impl Fn(&Goal) -> bool) -> Option<(usize, &Goal)> {
        self.goals()
            .find(|&(index, goal)| counts(goal) && self.picture.standing(index, goal).is_met())
    }

    /// If both sides have met a win, it is a draw.
    fn by_wins(&self, is_judged: impl Fn(&Goal) -> bool) -> Option<Ending> {
        let win = |side| {
            let is_its = |it: &Goal| it.side == side && it.reward == Reward::Win && is_judged(it);
            self.first_met(is_its).map(|(index, goal)| self.cause(index, goal))
        };
        Some(match (win(Side::Player), win(Side::Enemy)) {
            (None, None) => return None,
            (Some(cause), None) => Ending::won_by(Some(Side::Player), cause),
            (None, Some(cause)) => Ending::won_by(Some(Side::Enemy), cause),
            (_, Some(Cause::Aim)) => Ending::won_by(None, Cause::Aim),
            (Some(Cause::General | Cause::Points), Some(Cause::General | Cause::Points)) => {
                Ending::won_by(None, Cause::Points)
            }
            _ => Ending::won_by(None, Cause::BothWon),
        })
    }

    fn cause(&self, index: usize, goal: &Goal) -> Cause {
        match goal.task {
            _ if index == self.picture.scenario.goals().len() => Cause::Aim,
            Task::Outscore(_) => Cause::Objective,
            Task::LoseLess => Cause::Losses,
            Task::KillGeneral => Cause::General,
            Task::BreakArmy => Cause::Points,
            Task::TakeCamp => Cause::Camp,
            Task::KeepCamp => Cause::Held,
            Task::Hold { .. }
            | Task::Exit { .. }
            | Task::Destroy(_)
            | Task::Save(_)
            | Task::Outnumber { .. } => Cause::Goal(index as u16),
        }
    }
}

/// The ending, if either side has nobody left.
pub fn last_standing(is_left: impl Fn(Side) -> bool) -> Option<Ending> {
    let left = PerSide::new(is_left);
    (!left.player || !left.enemy).then(|| Ending::won_by(ahead(left), Cause::Elimination))
}
