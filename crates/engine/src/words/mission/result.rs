//! What the listed goals came to: at time-up, in an ending and in a story.

use super::goals::Tense;
use crate::battle::story::Story;
use crate::battle::{
    Cause, Ending, Entry, Goal, PlayerView, Reckoning, Reward, Scoreboard, Standing, Task, mission,
};
use crate::forces::Side;
use crate::words::sides::Party;
use crate::words::{Name, Teller, Words, capital, count};

/// While the battle lasts, a story has only the goals that the player knows.
pub fn stakes(Teller(words): Teller, story: &Story) -> Option<String> {
    let is_told = |goal: &&Goal| story.is_whole || words.0.knows_goal(Side::Player, goal);
    let of_side = |side| {
        let goals = words.0.goals().iter().filter(|it| it.side == side).filter(is_told);
        let goals: Vec<_> = goals.map(|it| words.task_and_worth(it, Party::We)).collect();
        let name = Name::of(words.party(side, Party::We)).subject;
        (!goals.is_empty())
            .then(|| format!("{} had to {}.", capital(name), goals.join("; and to ")))
    };
    Some([Side::Player, Side::Enemy].into_iter().filter_map(of_side).collect::<Vec<_>>().join(" "))
}

pub fn time_up(view: &PlayerView, winner: Option<Side>) -> String {
    let words = view.words();
    let who = winner.map_or("it is a draw".into(), |side| words.side_does(side, "win", "wins"));
    let goals = words.goals_in_the_end(&view.scoreboard, &[Side::Player, Side::Enemy], Party::You);
    let has_secrets = view.scoreboard.goals.len() < view.scenario.goals().len();
    let secret = has_secrets
        .then(|| "The enemy’s secret goals are counted, and are shown once you agree.".into());
    let parts = [format!("By the goals, {who}.")].into_iter().chain(goals).chain(secret);
    parts.chain(["You have the last word.".into()]).collect::<Vec<_>>().join(" ")
}

impl Words<'_> {
    /// Why a battle that lists its goals ended as it did, to follow a colon.
    pub(in crate::words) fn by_the_goals(self, ending: Ending, player: Party) -> String {
        let name = |side| Name::of(self.party(side, player)).subject;
        match (ending.cause, ending.verdict.winner()) {
            (Cause::Goal(_), _) if let Some(goal) = self.deciding_goal(ending) => {
                format!("{} {}", name(goal.side), self.task(goal, Tense::Past, player))
            }
            (Cause::Scores(more, fewer), Some(winner)) => {
                format!("{} scored {} to {fewer}", name(winner), count(more as usize, "point"))
            }
            (Cause::BothWon, _) => "each side met a goal that wins".into(),
            (_, Some(winner)) => match self.deciding_goal(ending) {
                Some(goal) => {
                    format!(
                        "{} failed to {}",
                        name(goal.side),
                        self.task(goal, Tense::Order, player)
                    )
                }
                None => format!(
                    "no goal decided it, which counts as a win for {}",
                    Name::of(self.party(winner, player)).object
                ),
            },
            (_, None) => "no goal decided it".into(),
        }
    }

    /// The one that an ending's cause names, as met or as failed.
    fn deciding_goal(&self, Ending { verdict, cause }: Ending) -> Option<&Goal> {
        let goals = self.0.goals();
        match (cause, verdict.winner()) {
            (Cause::Goal(index), _) => goals.get(usize::from(index)),
            (Cause::Otherwise, Some(winner)) if goals.iter().all(|it| it.side != winner) => {
                goals.iter().find(|it| it.reward == Reward::Win)
            }
            _ => None,
        }
    }

    /// The scoreboard less any goal of which the ending's cause has said all that there is to say.
    pub(in crate::words) fn still_to_tell(self, reckoning: &Reckoning) -> Scoreboard {
        let (mut board, named) =
            (reckoning.scoreboard.clone(), self.deciding_goal(reckoning.ending));
        board.goals.retain(|Entry { goal, standing, .. }| {
            let is_part_done = standing.met > 0 && !standing.is_met();
            Some(goal) != named
                || goal.secret
                || is_part_done
                || !reckoning.scoreboard.gone.is_empty()
        });
        board
    }

    /// A line for any side that is gone, and one for each goal. A battle that lists none has none.
    pub(in crate::words) fn goals_in_the_end(
        self,
        board: &Scoreboard,
        sides: &[Side],
        player: Party,
    ) -> Vec<String> {
        let name = |side| Name::of(self.party(side, player));
        let has_ground = board
            .goals
            .iter()
            .any(|it| matches!(it.goal.task, Task::Hold { .. } | Task::Exit { .. }));
        let gone = match board.gone[..] {
            [side] if has_ground => {
                let (gone, left) = (name(side).own, name(side.other()));
                let state = if board.is_broken { "broken" } else { "gone" };
                Some(format!(
                    "With {gone} army {state}, nothing could stop {} from taking any place or getting away, so that counts as done.",
                    left.object
                ))
            }
            [_, _] => Some("Neither side could fight on.".into()),
            _ => None,
        };
        let line = |(index, entry): (usize, &Entry)| {
            let Entry { goal, standing, .. } = entry;
            let Name { subject, is_plural, .. } = name(goal.side);
            let (who, also) = match index {
                0 => (*subject, ""),
                _ => (if *is_plural { *subject } else { "it" }, " also"),
            };
            let were = if *is_plural { "were" } else { "was" };
            let secretly = if goal.secret && goal.side == Side::Enemy { "in secret, " } else { "" };
            let task = match goal.reward {
                Reward::Points(_) => self.task(goal, Tense::Order, player),
                _ => self.task_and_worth(goal, player),
            };
            capital(&format!(
                "{secretly}{who} {were}{also} to {task}, {}.",
                outcome(goal, *standing)
            ))
        };
        let goals = sides.iter().flat_map(|&side| board.of_side(side).enumerate()).map(line);
        gone.into_iter().chain(goals).filter(|_| self.0.lists_goals()).collect()
    }

    /// Those that were kept from the player.
    pub(in crate::words) fn secret_goals(self, board: &Scoreboard) -> Vec<String> {
        let secret = board.goals.iter().filter(|it| !self.0.knows_goal(Side::Player, &it.goal));
        let board =
            Scoreboard { goals: secret.cloned().collect(), gone: Vec::new(), ..board.clone() };
        self.goals_in_the_end(&board, &[Side::Enemy], Party::You)
    }

    fn task_and_worth(self, goal: &Goal, player: Party) -> String {
        let worth = match goal.reward {
            Reward::Win => "",
            Reward::Draw => ", for a draw",
            Reward::Points(_) => ", for points",
        };
        self.task(goal, Tense::Order, player) + worth
    }

    pub(in crate::words) fn mission_event(self, event: mission::Event) -> String {
        match event {
            mission::Event::Due(unit) | mission::Event::Throws { unit, comes: true } => {
                format!("{} may come on", self.unit(unit))
            }
            mission::Event::Throws { unit, comes: false } => {
                format!("There is no sign of {} yet", self.unit(unit))
            }
            mission::Event::Returns(unit) => {
                format!("{} may come on again, fresh", self.unit(unit))
            }
            mission::Event::Takes { side, place } => {
                format!("{} {}", capital(&self.side_does(side, "take", "takes")), self.place(place))
            }
            mission::Event::Scores { goal, points } => {
                let Some(goal) = self.0.goals().get(usize::from(goal)) else {
                    return "Points are scored".into();
                };
                let (scores, points) =
                    (self.side_does(goal.side, "score", "scores"), count(points as usize, "point"));
                let things = match goal.task {
                    Task::Hold { .. } => "places held",
                    Task::Exit { .. } => "teams brought off",
                    Task::Destroy(_) => "teams destroyed",
                    _ => "teams kept alive",
                };
                format!("{} {points} for {}", capital(&scores), self.termed(things))
            }
        }
    }
}

/// How a goal turned out, to follow it in a sentence.
fn outcome(goal: &Goal, standing: Standing) -> String {
    match (goal.reward, standing.points, standing.met) {
        (Reward::Points(_), 0, _) => "but scored nothing for it".into(),
        (Reward::Points(_), points, _) => {
            format!("and scored {} for it", count(points as usize, "point"))
        }
        _ if standing.is_met() => "and did".into(),
        (_, _, 0) => "but failed".into(),
        (_, _, met) => format!("but managed only {met} of {}", standing.needed),
    }
}
