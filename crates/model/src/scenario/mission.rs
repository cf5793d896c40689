//! A scenario's mission: the goals that it lists, those that it implies, and who may know what.

use super::{Commander, ForceKind, Goal, Scenario, Task, When};
use crate::forces::{PerSide, Side, UnitId};
use crate::ground::{Location, PlaceId, PlaceSet, TableEdge};
use serde::{Deserialize, Serialize};

/// The most goals that a file may list. One that is for both sides makes two of a [`Mission`]'s.
pub const MOST_GOALS: usize = 24;

/// The most places, or ways on or off, that one goal or team may name.
pub const MOST_NAMED: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mission {
    /// Those that the file lists.
    pub goals: Vec<Goal>,
    /// Who wins if no goal decides it. With none, it is a draw.
    pub otherwise: Option<Side>,
    /// Whether the other side is not told when and where each side's teams come on.
    pub secret_timetables: PerSide<bool>,
    /// The player may set up in the middle of the table too.
    pub player_defends: bool,
}

impl Mission {
    pub fn is_empty(&self) -> bool {
        *self == Mission::default()
    }
}

impl Scenario {
    #[inline]
    pub fn lists_goals(&self) -> bool {
        !self.mission.goals.is_empty()
    }

    #[inline]
    pub fn has_a_timetable(&self) -> bool {
        let any = || self.roster.all().any(|unit| !self.roster[unit].timetable.is_empty());
        *self.charts.has_a_timetable.get(any)
    }

    /// Every goal that is settled before the battle: those that are listed, and then those implied.
    #[inline]
    pub fn goals(&self) -> &[Goal] {
        self.charts.goals.get(|| [&self.mission.goals[..], &self.implied_goals()].concat())
    }

    /// Goals that are listed take the place of those that would only break a tie.
    fn implied_goals(&self) -> Vec<Goal> {
        let both = |task: Task, when| {
            [Side::Player, Side::Enemy].map(|side| Goal::win(side, task.clone(), when))
        };
        let (mut goals, defender) = (Vec::new(), self.defender());
        match self.force_kind() {
            ForceKind::Teams => {
                goals.extend(
                    self.objective.iter().flat_map(|&it| both(Task::Outscore(it), When::End)),
                );
                if !self.lists_goals() {
                    goals.extend(both(Task::LoseLess, When::End));
                }
            }
            ForceKind::Armies => {
                goals.extend(both(Task::KillGeneral, When::AtOnce));
                goals.extend(both(Task::BreakArmy, When::AtOnce));
                goals.push(Goal::win(defender.other(), Task::TakeCamp, When::End));
                if !self.lists_goals() {
                    goals.push(Goal::win(defender, Task::KeepCamp, When::End));
                }
            }
        }
        goals
    }

    /// I15: whether the enemy throws for a secret goal of its own. It does not if goals are listed.
    pub fn enemy_draws_a_goal(&self) -> bool {
        self.enemy == Some(Commander::Opportunist) && !self.lists_goals()
    }

    /// Whether a side may know of a goal while the battle lasts.
    pub fn knows_goal(&self, side: Side, goal: &Goal) -> bool {
        !goal.secret || goal.side == side || self.plays_both_sides()
    }

    /// Whether a side may know when and where a team comes on.
    pub fn knows_timetable(&self, side: Side, unit: UnitId) -> bool {
        let owner = self.roster.side(unit);
        owner == side || !self.mission.secret_timetables[owner] || self.plays_both_sides()
    }

    /// Where a team with a timetable may come on.
    pub fn entries(&self, unit: UnitId) -> &[Location] {
        match &self.roster[unit].timetable.enters[..] {
            [] => self.roster.side(unit).own_edge(),
            enters => enters,
        }
    }

    /// Whether a team may leave the table from a place.
    #[inline]
    pub fn is_an_exit(&self, unit: UnitId, place: PlaceId) -> bool {
        let exits = self.charts.exits.get(|| self.all_exits());
        exits.get(unit.index()).is_some_and(|it| it.contains(place))
    }

    pub fn nearest_exit(&self, unit: UnitId, from: PlaceId) -> Option<PlaceId> {
        let exits = self.ground.places().filter(|&it| self.is_an_exit(unit, it));
        exits.min_by_key(|&it| self.ground.distance(from, it))
    }

    pub(super) fn audit_mission(&self) -> Result<(), String> {
        let (goals, roster) = (&self.mission.goals, &self.roster);
        if goals.len() > 2 * MOST_GOALS {
            return Err(format!("a battle may have {MOST_GOALS} goals at most"));
        }
        let entries = roster.all().map(|it| roster[it].timetable.enters.len());
        let mut lists = goals.iter().map(|it| it.places().len() + it.exits().len()).chain(entries);
        if lists.any(|length| length > MOST_NAMED) {
            return Err(format!("a goal or a team may name {MOST_NAMED} places at most"));
        }
        let is_sound = |goal: &Goal| {
            let is_theirs = matches!(goal.task, Task::Destroy(_));
            let teams = roster.fighting(if is_theirs { goal.side.other() } else { goal.side });
            goal.named().len() <= teams.len()
                && goal.named().iter().all(|it| teams.contains(&it.index()))
        };
        if goals.iter().all(is_sound) {
            Ok(())
        } else {
            Err("a goal names teams that it cannot have".into())
        }
    }

    /// For each unit, or for none if nobody may leave.
    fn all_exits(&self) -> Vec<PlaceSet> {
        let mut exits = Vec::new();
        let mut open = |unit: UnitId, places: &PlaceSet| {
            exits.resize(self.roster.span(Side::Enemy).end, PlaceSet::default());
            exits[unit.index()] |= places;
        };
        for goal in self.mission.goals.iter().filter(|it| !it.exits().is_empty()) {
            let places = self.ground.places_of(goal.exits()).collect();
            goal.teams(&self.roster).for_each(|unit| open(unit, &places));
        }
        if self.enemy_draws_a_goal() {
            let places = self.ground.places().filter(|&it| self.ground.sector(it).row() == 0);
            let places = places.collect();
            self.roster.fighting(Side::Enemy).for_each(|it| open(UnitId::new(it), &places));
        }
        exits
    }
}

impl Side {
    pub fn own_edge(self) -> &'static [Location] {
        match self {
            Side::Player => &[Location::Edge(TableEdge::Near)],
            Side::Enemy => &[Location::Edge(TableEdge::Far)],
        }
    }
}
