//! A goal in words: what is to be done, what it is worth, and how it stands.

use crate::battle::{Entry, Goal, PlayerView, Reward, Standing, Task, Teams, When};
use crate::forces::{Side, UnitId};
use crate::ground::{Location, TableEdge};
use crate::words::sides::Party;
use crate::words::{Name, Words, capital, count, list};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GoalText {
    /// An order to its side, as one sentence or two: "Hold Marlby at the end of round 15, to win."
    pub sentence: String,
    /// "1 of 2", "4 points" or "Met".
    pub standing: String,
    pub is_met: bool,
}

/// The player's goals. One who has none must stop the enemy's.
pub fn aim(view: &PlayerView) -> String {
    let (words, own) = (view.words(), view.side.side);
    let listed = |side| {
        view.scoreboard.of_side(side).map(|it| words.goal(&it.goal)).collect::<Vec<_>>().join(" ")
    };
    let theirs = Some(listed(own.other())).filter(|it| !it.is_empty());
    let theirs = theirs.map(|it| format!("{} orders: {it}", capital(words.sides_own(own.other()))));
    let parts = [Some(listed(own)), theirs, words.otherwise()].into_iter().flatten();
    parts.filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ")
}

pub fn score(view: &PlayerView) -> String {
    let known = if view.scenario.fog { ", as far as you know" } else { "" };
    let sides = [Side::Player, Side::Enemy].into_iter();
    let of_side = |it| Some(format!("{} {}", view.words().side_has(it), view.score_in_short(it)?));
    let scores: Vec<_> = sides.filter_map(of_side).collect();
    match scores.is_empty() {
        true => String::new(),
        false => format!("As it stands{known}, {}.", scores.join("; ")),
    }
}

impl PlayerView<'_> {
    pub fn goal_text(&self, entry: &Entry) -> GoalText {
        let Entry { goal, standing, .. } = entry;
        let is_met = standing.is_met();
        GoalText {
            sentence: self.words().goal(goal),
            standing: capital(&progress(goal, *standing)),
            is_met,
        }
    }

    /// The report that a team has left. It names the exit that will count, which is the nearest.
    pub(in crate::words) fn leaving(&self, unit: UnitId) -> String {
        let ground = &self.scenario.ground;
        let exit = self.place(unit).and_then(|here| self.scenario.nearest_exit(unit, here));
        let mut ways = self.side.exits_for(unit).map(std::slice::from_ref);
        match ways.find(|way| ground.places_of(way).any(|it| Some(it) == exit)) {
            Some(way) => format!("Left the table {}", self.words().locations(way, Party::You)),
            None => "Left the table".into(),
        }
    }

    /// How a side is doing, for a glance: its best win or draw, and its points. It is none if it has no goal.
    pub fn score_in_short(&self, side: Side) -> Option<String> {
        let goals = self.scoreboard.of_side(side);
        let share = |it: &&Entry| {
            (
                it.goal.reward == Reward::Win,
                100 * u32::from(it.standing.met) / u32::from(it.standing.needed.max(1)),
            )
        };
        let is_scored = |it: &&Entry| matches!(it.goal.reward, Reward::Points(_));
        let best = goals.clone().filter(|it| !is_scored(it)).max_by_key(share);
        let best = best.map(|Entry { goal, standing, .. }| {
            let state = match goal.task {
                Task::Hold { .. } => "held",
                Task::Exit { .. } => "got off",
                Task::Destroy(_) => "destroyed",
                Task::Save(_) => "alive",
                _ => "met",
            };
            format!("{} of {} {state}", standing.met.min(standing.needed), standing.needed)
        });
        let points = goals
            .clone()
            .find(is_scored)
            .map(|_| count(self.scoreboard.points[side] as usize, "point"));
        Some([best, points].into_iter().flatten().collect::<Vec<_>>().join(", "))
            .filter(|it| !it.is_empty())
    }
}

fn progress(goal: &Goal, standing: Standing) -> String {
    match (goal.reward, standing.needed) {
        (Reward::Points(_), _) => count(standing.points as usize, "point"),
        (_, 0 | 1) if standing.is_met() => "met".into(),
        (_, 0 | 1) => "not met".into(),
        (_, needed) => format!("{} of {needed}", standing.met.min(needed)),
    }
}

impl Words<'_> {
    pub fn goal(self, goal: &Goal) -> String {
        let last = self.0.last_round().map(|it| self.deadline(it));
        let is_a_state = matches!(
            goal.task,
            Task::Hold { .. } | Task::Save(_) | Task::Outscore(_) | Task::KeepCamp
        );
        let when = match (goal.when, last) {
            (When::End, Some(last)) if is_a_state => format!(" at the end of {last}"),
            (When::End, None) if is_a_state => " at the end".into(),
            _ => String::new(),
        };
        let each = if self.has_several_items(goal) { " each" } else { "" };
        let worth = match (goal.reward, goal.when) {
            (Reward::Win, When::AtOnce) => ", to win at once".into(),
            (Reward::Win, _) => ", to win".into(),
            (Reward::Draw, _) => ", for a draw".into(),
            (Reward::Points(points), When::EachRound) => {
                format!(", for {}{each} in every {}", count(points.into(), "point"), self.a_round())
            }
            (Reward::Points(points), _) => format!(", for {}{each}", count(points.into(), "point")),
        };
        let keeps =
            if goal.keeps() { " A place stays taken until the other side takes it." } else { "" };
        format!("{}{when}{worth}.{keeps}", capital(&self.task(goal, Tense::Order, Party::You)))
    }

    /// Who wins if no goal decides it, unless that is a draw.
    pub fn otherwise(self) -> Option<String> {
        let side = self.0.mission.otherwise?;
        Some(format!("If no goal decides it, {}.", self.side_does(side, "win", "wins")))
    }

    /// "hold the Mill", or "held the Mill". `player` is who the player is in the sentence.
    pub(super) fn task(self, goal: &Goal, tense: Tense, player: Party) -> String {
        let verb = |now: &'static str, past| if tense == Tense::Order { now } else { past };
        let (hold, theirs) =
            (verb("hold", "held"), Name::of(self.party(goal.side.other(), player)).own);
        let some = |names: Vec<&str>| match goal.count.filter(|&it| usize::from(it) < names.len()) {
            Some(1) => format!("one of {}", list(names)),
            Some(needed) => format!("any {needed} of {}", list(names)),
            None => list(names),
        };
        let teams = |teams: &Teams, whose: &str| match (teams, goal.count, goal.reward) {
            (Teams::Named(named), ..) => some(named.iter().map(|&it| self.unit(it)).collect()),
            (Teams::All, _, Reward::Points(_)) => format!("{whose} {}", self.noun().many),
            (Teams::All, Some(needed), _) => format!("{needed} of {whose} {}", self.noun().many),
            (Teams::All, None, _) => format!("all {whose} {}", self.noun().many),
        };
        let own = Name::of(self.party(goal.side, player)).its;
        match goal.task {
            Task::Hold { ref places, .. } => {
                format!("{hold} {}", some(places.iter().map(|&it| self.place(it)).collect()))
            }
            Task::Exit { ref by, teams: ref who } => {
                format!(
                    "{} {} off {}",
                    verb("get", "got"),
                    teams(who, own),
                    self.locations(by, player)
                )
            }
            Task::Destroy(ref who) => {
                format!("{} {}", verb("destroy", "destroyed"), teams(who, theirs))
            }
            Task::Save(ref who) => format!("{} {} alive", verb("keep", "kept"), teams(who, own)),
            Task::Outscore(place) => {
                format!("{} the stronger {}", verb("be", "was"), self.by(place))
            }
            Task::LoseLess => {
                format!("{} clearly less, if nothing else decides it", verb("lose", "lost"))
            }
            Task::KillGeneral => format!("{} {theirs} general", verb("kill", "killed")),
            Task::BreakArmy => format!("{} half {theirs} points", verb("destroy", "destroyed")),
            Task::TakeCamp => format!("{} the camp", verb("take", "took")),
            Task::KeepCamp => format!("{hold} the camp"),
            Task::Outnumber { place, .. } => {
                format!("{} {}", verb("dominate", "dominated"), self.place(place))
            }
        }
    }

    /// "by your edge or at the Toll".
    pub(super) fn locations(self, locations: &[Location], player: Party) -> String {
        let location = |location: &Location| match *location {
            Location::Place(place) => format!("at {}", self.place(place)),
            Location::Edge(edge) => format!("by {}", self.edge(edge, player)),
        };
        locations.iter().map(location).collect::<Vec<_>>().join(" or ")
    }

    fn edge(self, edge: TableEdge, player: Party) -> String {
        let own = Name::of(self.party(Side::Player, player)).own;
        match edge {
            TableEdge::Near => format!("{own} edge"),
            TableEdge::Far => "the far edge".into(),
            TableEdge::Left => format!("the edge on {own} left"),
            TableEdge::Right => format!("the edge on {own} right"),
        }
    }

    fn has_several_items(self, goal: &Goal) -> bool {
        goal.places().len() + goal.teams(&self.0.roster).count() > 1
    }

    /// "round", or "3 turns".
    fn a_round(self) -> String {
        match self.period() {
            (period, 1) => period.to_lowercase(),
            (period, many) => count(many.into(), &period.to_lowercase()),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tense {
    Order,
    Past,
}
