//! How a battle stands for the side whose go it is, gathered once for all that it then weighs.

use super::aims::Aims;
use super::bearings::{Bearings, FAR};
use super::character::USUAL_FORCE;
use super::kept::Key;
use super::threat::{Encounter, signature};
use super::worth::condition;
use crate::goals::Brief;
use foeman_kernel::field::{Action, Fighter, Posture, SideView};
use foeman_kernel::sequence::Sequence;
use foeman_model::forces::UnitId;
use foeman_model::ground::PlaceId;
use smallvec::SmallVec;
use std::ops::Deref;

/// The percentage of the battle that hangs on a team, from which it is vital.
const VITAL: i32 = 40;

pub(super) type Troops = SmallVec<[Troop; USUAL_FORCE]>;

pub struct Footing<'a> {
    pub(super) view: SideView<'a>,
    pub(super) bearings: &'a Bearings<'a>,
    pub(super) aims: &'a Aims<'a>,
    sequence: &'a Sequence,
    pub(super) ours: Troops,
    pub(super) foes: Troops,
    /// The rounds to come after this one.
    pub(super) rounds_left: i32,
}

/// A team on the table, with the measures of it that are wanted again and again.
#[derive(Clone, Copy)]
pub(super) struct Troop {
    pub fighter: Fighter,
    signature: Key,
    pub worth: i32,
    pub condition: i32,
    /// It has a go to come in this round, counting the one in hand.
    pub is_yet_to_go: bool,
}

/// What a team is making for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Goal {
    Station(PlaceId),
    Brief(Brief),
}

impl Deref for Troop {
    type Target = Fighter;

    #[inline]
    fn deref(&self) -> &Fighter {
        &self.fighter
    }
}

impl Troop {
    /// The same team, somewhere else or in another state.
    #[inline]
    pub fn as_if(&self, fighter: Fighter) -> Troop {
        Troop { fighter, signature: signature(&fighter), ..*self }
    }
}

impl<'a> Footing<'a> {
    pub fn new(
        view: SideView<'a>,
        bearings: &'a Bearings<'a>,
        aims: &'a Aims<'a>,
        sequence: &'a Sequence,
    ) -> Footing<'a> {
        let (ours, foes, rounds_left) =
            (Troops::new(), Troops::new(), view.rounds_left().map_or(FAR, i32::from));
        let mut footing = Footing { view, bearings, aims, sequence, ours, foes, rounds_left };
        // One is made for every imagined action, and this is quicker than `collect`.
        view.fighters().for_each(|it| {
            let is_yet_to_go = it.posture == Posture::Fresh || sequence.is_yet_to_go(view, it.unit);
            footing.ours.push(footing.troop(it, is_yet_to_go))
        });
        view.foes().for_each(|it| {
            footing.foes.push(footing.troop(it, sequence.is_yet_to_go(view, it.unit)))
        });
        footing
    }

    #[inline]
    pub(super) fn troop(&self, fighter: Fighter, is_yet_to_go: bool) -> Troop {
        Troop {
            fighter,
            signature: signature(&fighter),
            worth: self.bearings.threats.worths.of(fighter.unit),
            condition: condition(&fighter, self.view.scenario.book()),
            is_yet_to_go,
        }
    }

    /// A team's own side, and the other.
    #[inline]
    pub(super) fn sides_of(&self, unit: UnitId) -> (&[Troop], &[Troop]) {
        if self.view.unit(unit).is_some() {
            (&self.ours, &self.foes)
        } else {
            (&self.foes, &self.ours)
        }
    }

    #[inline]
    pub(super) fn find(&self, unit: UnitId) -> Option<&Troop> {
        self.sides_of(unit).0.iter().find(|it| it.unit == unit)
    }

    #[inline]
    pub(super) fn gap(&self, one: &Fighter, other: &Fighter) -> u32 {
        self.view.map.ground.distance(one.place, other.place)
    }

    #[inline(always)]
    pub(super) fn encounter(&self, team: &Troop, foe: &Troop) -> Encounter {
        self.bearings.threats.between((team, team.signature), (foe, foe.signature))
    }

    /// How many more actions a team of this side's may have in the go in hand, after its next.
    #[inline]
    pub(super) fn spare_actions(&self, unit: UnitId) -> i32 {
        let taken = self.sequence.initiative().map(|it| it.tallies[unit].actions);
        taken.map_or(0, |it| i32::from(self.view.scenario.most_actions()) - i32::from(it) - 1)
    }

    /// The goes that a team has to come, counting any in this round.
    #[inline]
    pub(super) fn goes_left(&self, team: &Troop) -> i32 {
        self.rounds_left + i32::from(team.is_yet_to_go)
    }

    #[inline]
    pub(super) fn goal(&self, unit: UnitId) -> Goal {
        self.aims.station(unit).map_or_else(|| Goal::Brief(self.brief(unit)), Goal::Station)
    }

    /// What it makes for when the plan has no station for it.
    #[inline]
    pub(super) fn brief(&self, unit: UnitId) -> Brief {
        self.aims.brief(self.view, unit)
    }

    #[inline]
    pub(super) fn moves_to(&self, goal: Goal, unit: UnitId, from: PlaceId) -> i32 {
        match goal {
            Goal::Station(to) => self.bearings.moves(from, to, self.view.team(unit).mobility()),
            Goal::Brief(brief) => self.moves_for(brief, unit, from),
        }
    }

    #[inline]
    pub(super) fn moves_for(&self, brief: Brief, unit: UnitId, from: PlaceId) -> i32 {
        let mobility = self.view.team(unit).mobility();
        let moves = |to| self.bearings.moves(from, to, mobility);
        let place = |team| self.find(team).map(|it| it.place);
        match brief {
            Brief::Objective => self.bearings.to_objective(from, mobility),
            Brief::Storm(to) | Brief::Hold(to) | Brief::Leave(to) | Brief::Block(to) => moves(to),
            Brief::Guard(camp) => (moves(camp) - 1).max(0),
            Brief::Escort(ward) => place(ward).map_or(0, |it| (moves(it) - 1).max(0)),
            Brief::Attack(foe) if let Some(place) = place(foe) => moves(place),
            Brief::Attack(_) | Brief::Foes => {
                self.sides_of(unit).1.iter().map(|it| moves(it.place)).min().unwrap_or(0)
            }
            Brief::Shelter | Brief::Stand => 0,
        }
    }

    /// Whether a place is nearer to a team's goal than it is.
    pub(super) fn is_onward(&self, unit: UnitId, to: PlaceId) -> bool {
        let moves = |place| self.moves_to(self.goal(unit), unit, place);
        self.view.place(unit).is_none_or(|here| moves(to) < moves(here))
    }

    /// Whether an action is a move that is not.
    pub(super) fn is_a_detour(&self, unit: UnitId, action: Action) -> bool {
        matches!(action, Action::Move(to) if !self.is_onward(unit, to))
    }

    /// What a place counts for, where the objective itself is 2 and so is any that is to be held.
    #[inline]
    pub(super) fn points(&self, place: PlaceId) -> i32 {
        let is_contested = self.aims.briefs.is_contested(place) || self.view.camp() == Some(place);
        if is_contested { 2 } else { self.view.scenario.points_at(place) as i32 }
    }

    /// The percentage of the battle that hangs on a team's loss. All of it does on a general's.
    #[inline]
    pub(super) fn stake(&self, unit: UnitId) -> i32 {
        if self.view.team(unit).commands() { 100 } else { self.aims.briefs.stake(unit) }
    }

    pub(super) fn is_vital(&self, unit: UnitId) -> bool {
        self.stake(unit) >= VITAL
    }

    /// The goes that a team would take over so many moves, with any rallying first.
    #[inline]
    pub(super) fn turns_for(&self, team: &Fighter, moves: i32) -> i32 {
        let turns = self.view.team(team.unit).turns_to_cross(moves.unsigned_abs(), false);
        turns as i32 + i32::from(moves > 0 && team.pins > 0)
    }

    /// The same in hundredths, with part of a go counting as part, and with no rallying.
    #[inline]
    pub(super) fn time_for(&self, team: &Fighter, moves: i32) -> i32 {
        const MOVES: u32 = 60;
        100 * moves * self.view.team(team.unit).turns_to_cross(MOVES, false) as i32 / MOVES as i32
    }

    /// The percentage chance that one team would win a close combat, if it can charge another.
    pub(super) fn charge_odds(&self, attacker: &Fighter, defender: &Fighter) -> Option<i32> {
        let can_charge = self.view.can_charge(attacker, defender.place);
        can_charge.then(|| self.view.odds_of_winning(attacker, defender).percent())
    }

    /// The teams that have yet to act, in the order that suits them. Leaders who may rally others go
    /// first, then those with the best attack, then the foremost, and the shaken last. Where a failure
    /// ends the go, those with nothing to fail at have all their actions before the rest are listed.
    pub fn running_order(&self) -> SmallVec<[UnitId; USUAL_FORCE]> {
        const SAFE: u8 = 2;
        let (view, is_needed) = (self.view, self.ours.iter().any(|it| it.pins > 0));
        let can_fail = view.scenario.allowance().setbacks;
        let rank = |team: &Troop| {
            let found = self.foes.iter().filter(|it| view.is_spotted(it.unit));
            let attack = found.map(|it| self.encounter(team, it).ours.best()).max();
            match (team.fighter, attack.unwrap_or(0)) {
                _ if team.markers.has_moved => (0, 0),
                (Fighter { is_led: true, .. }, _) if is_needed && !can_fail => (1, 0),
                (Fighter { pins: 1.., .. }, attack) => (5, -attack),
                (_, attack @ 1..) => (3, -attack),
                _ => {
                    let moves = self.moves_to(self.goal(team.unit), team.unit, team.place);
                    (if can_fail { SAFE } else { 4 }, moves)
                }
            }
        };
        let is_fresh =
            |it: &&Troop| it.posture == Posture::Fresh && self.spare_actions(it.unit) >= 0;
        let mut ranked: SmallVec<[_; USUAL_FORCE]> =
            self.ours.iter().filter(is_fresh).map(|it| (rank(it), it.unit)).collect();
        ranked.sort_unstable();
        if can_fail && ranked.first().is_some_and(|it| it.0.0 == SAFE) {
            ranked.retain(|it| it.0.0 == SAFE);
        }
        ranked.into_iter().map(|(_, unit)| unit).collect()
    }
}

/// How many of these teams, but for one, stand in a place.
#[inline]
pub(super) fn company(teams: &[Troop], but: UnitId, place: PlaceId) -> i32 {
    teams.iter().filter(|it| (it.place == place) & (it.unit != but)).count() as i32
}
