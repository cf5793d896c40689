//! What the mission has to remember, beside where everyone is.

use super::Losses;
use foeman_model::forces::{PerSide, Side, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};

/// Both sides know all of it, but for what is kept only for a secret goal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    /// The round that the timetable has reached, if there is one. A sand table counts its own rounds
    /// from 1, so this cannot be left to the battle's count.
    pub round: u16,
    /// How many times each team has come on again, if it has.
    pub returns: Vec<(UnitId, u8)>,
    /// Where each team left the table.
    pub exits: Vec<(UnitId, PlaceId)>,
    /// The side that last held each place that can be kept.
    pub keepers: Vec<(PlaceId, Side)>,
    /// What each listed goal has scored in the rounds that are over. Any that are missing have nothing.
    pub points: Vec<u32>,
    /// Only a sand table has any.
    #[serde(skip)]
    pub left_out: PerSide<LeftOut>,
}

/// The teams of a large force that are not on a sand table. They still count toward what it has lost, and
/// toward what would break it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LeftOut {
    /// Those that are not baggage.
    pub teams: u32,
    pub losses: Losses,
}

impl Ledger {
    pub fn is_empty(&self) -> bool {
        *self == Ledger::default()
    }

    /// Whether one from outside is no longer than this scenario's could be.
    pub fn fits(&self, scenario: &Scenario) -> bool {
        self.returns.len().max(self.exits.len()) <= scenario.roster.all().count()
            && self.keepers.len() <= scenario.ground.count()
            && self.points.len() <= scenario.mission.goals.len()
    }

    pub fn returns_made(&self, unit: UnitId) -> u8 {
        find(&self.returns, unit).unwrap_or(0)
    }

    pub fn returns_left(&self, scenario: &Scenario, unit: UnitId) -> u8 {
        scenario.roster[unit].timetable.returns.saturating_sub(self.returns_made(unit))
    }

    pub fn exit(&self, unit: UnitId) -> Option<PlaceId> {
        find(&self.exits, unit)
    }

    pub fn keeper(&self, place: PlaceId) -> Option<Side> {
        find(&self.keepers, place)
    }

    pub fn points_of(&self, goal: usize) -> u32 {
        self.points.get(goal).copied().unwrap_or(0)
    }

    pub(crate) fn note_return(&mut self, unit: UnitId) {
        let made = self.returns_made(unit).saturating_add(1);
        put(&mut self.returns, unit, made);
    }

    pub(crate) fn note_exit(&mut self, unit: UnitId, place: PlaceId) {
        put(&mut self.exits, unit, place);
    }

    pub(crate) fn note_keeper(&mut self, place: PlaceId, side: Side) {
        put(&mut self.keepers, place, side);
    }

    pub(crate) fn score(&mut self, goal: usize, points: u32) {
        self.points.resize(self.points.len().max(goal + 1), 0);
        self.points[goal] = self.points[goal].saturating_add(points);
    }

    /// The ledger of a battle that had only the listed goals which a side knows of.
    pub(super) fn known_to(&self, scenario: &Scenario, side: Side) -> Ledger {
        let goals = scenario.mission.goals.iter().enumerate();
        let known = goals.filter(|(_, goal)| scenario.knows_goal(side, goal));
        let is_known =
            |place| known.clone().any(|(_, it)| it.keeps() && it.places().contains(place));
        Ledger {
            keepers: self.keepers.iter().filter(|it| is_known(&it.0)).copied().collect(),
            points: known.clone().map(|(index, _)| self.points_of(index)).collect(),
            ..self.clone()
        }
    }
}

fn find<K: PartialEq, V: Copy>(entries: &[(K, V)], key: K) -> Option<V> {
    entries.iter().find(|it| it.0 == key).map(|it| it.1)
}

fn put<K: PartialEq, V>(entries: &mut Vec<(K, V)>, key: K, value: V) {
    entries.retain(|it| it.0 != key);
    entries.push((key, value));
}
