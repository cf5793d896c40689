//! L9: which teams make a group, and so move on one test.
//!
//! A group splits when its teams end in different places. On a drawn table, a team that comes to a
//! place joins the like troops of its command who are there. That is ours, and saves the player
//! saying so. Where places have no room for a group, its teams are those that stand next door to each other.

use super::Staff;
use crate::field::{Field, SideView};
use foeman_model::forces::{Team, UnitId};
use foeman_model::options::leaders::CommandId;
use foeman_model::scenario::Scenario;
use smallvec::SmallVec;

/// The teams of one body, in the order of their list.
pub type Teams = SmallVec<[UnitId; 4]>;

impl Staff {
    /// A team and all that are grouped with it.
    pub fn group(&self, team: UnitId) -> impl Iterator<Item = UnitId> + Clone {
        let first = self.parts[team].group;
        let all = self.parts.run(0..self.parts.0.len());
        all.filter(move |(_, part)| part.group == first).map(|(unit, _)| unit)
    }

    pub fn are_grouped(&self, one: UnitId, other: UnitId) -> bool {
        self.parts[one].group == self.parts[other].group
    }

    /// A command's bodies that are on the table, or still to come.
    pub fn bodies(&self, view: SideView, command: CommandId) -> Vec<Teams> {
        let is_in_play = |&it: &UnitId| view.unit(it).is_some_and(|unit| unit.at.is_in_play());
        let mut bodies: Vec<Teams> = Vec::new();
        for team in view.scenario.teams_of(command).filter(is_in_play) {
            match bodies.iter_mut().find(|body| self.are_grouped(body[0], team)) {
                Some(body) => body.push(team),
                None => bodies.push([team].into_iter().collect()),
            }
        }
        bodies
    }

    pub fn split(&mut self, team: UnitId) {
        let rest: Teams = self.group(team).filter(|&other| other != team).collect();
        self.make_group(&rest);
        self.make_group(&[team]);
    }

    pub fn merge(&mut self, one: UnitId, other: UnitId) {
        let both: Teams = self.group(one).chain(self.group(other)).collect();
        self.make_group(&both);
    }

    fn make_group(&mut self, teams: &[UnitId]) {
        if let Some(&first) = teams.iter().min() {
            teams.iter().for_each(|&team| self.parts[team].group = first);
        }
    }

    /// Brings the groups into line with where their teams now stand.
    pub fn regroup(&mut self, scenario: &Scenario, field: &Field) {
        let place = |unit: UnitId| field.units[unit].place();
        let has_moved = |&unit: &UnitId| self.parts[unit].place != place(unit);
        let movers: Teams = scenario.roster.all().filter(has_moved).collect();
        if movers.is_empty() {
            return;
        }
        let before = self.parts.clone();
        for &mover in &movers {
            self.split(mover);
            self.parts[mover].place = place(mover);
        }
        let is_spread = scenario.rules().stacking;
        let touch = |one: UnitId, other: UnitId| {
            let places = place(one).zip(place(other));
            places.is_some_and(|(a, b)| a == b || (is_spread && scenario.ground.adjoins(a, b)))
        };
        for &mover in movers.iter().filter(|_| is_spread) {
            let was_with = |it: &UnitId| before[*it].group == before[mover].group;
            let left: Teams = scenario.roster.all().filter(was_with).collect();
            self.part_the_scattered(&left, touch);
        }
        for mover in movers {
            let was_with = |other: UnitId| {
                let tested_with = |unit: UnitId| before[unit].movement.with;
                before[other].group == before[mover].group
                    || (tested_with(mover).is_some() && tested_with(other) == tested_with(mover))
            };
            let is_beside = |&other: &UnitId| other != mover && touch(mover, other);
            let beside = scenario.teams_of(scenario.command_of(mover)).filter(is_beside);
            // A sector is too large for all that stand in it to be one group.
            let is_like = |&other: &UnitId| {
                !scenario.ground.is_bare()
                    && are_alike(&scenario.roster[mover], &scenario.roster[other])
            };
            // A team that comes between two others joins them into one line.
            let mates =
                beside.clone().filter(|&other| was_with(other)).chain(beside.filter(is_like));
            let most = if is_spread { usize::MAX } else { 1 };
            for mate in mates.take(most).filter(|_| !scenario.roster[mover].is_medic()) {
                self.merge(mover, mate);
            }
        }
    }

    /// Leaves some teams grouped only with those that they touch, or that are linked to them by others.
    fn part_the_scattered(&mut self, teams: &[UnitId], touch: impl Fn(UnitId, UnitId) -> bool) {
        let before = self.parts.clone();
        teams.iter().for_each(|&team| self.split(team));
        for (index, &one) in teams.iter().enumerate() {
            for &other in &teams[..index] {
                if before[one].group == before[other].group && touch(one, other) {
                    self.merge(one, other);
                }
            }
        }
    }
}

/// Whether two teams would be no hindrance to each other in a group.
fn are_alike(one: &Team, other: &Team) -> bool {
    one.profile().gait == other.profile().gait && one.irregular == other.irregular
}
