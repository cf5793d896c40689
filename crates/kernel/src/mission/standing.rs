//! How a goal stands, in truth or as far as one side knows.

use super::objective::{ahead, score};
use super::{camp, dominates};
use crate::field::{Field, Ledger, Losses, SideView, Unit, Whereabouts};
use foeman_model::forces::{PerSide, Side, UnitId};
use foeman_model::ground::{Location, PlaceId, PlaceSet};
use foeman_model::scenario::{Goal, Reward, Scenario, Task, When};

/// Q14: by how many points in the hundred one side's losses must be the lighter, for it to win.
const CLEAR_MARGIN: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// How many of its items are met.
    pub met: u16,
    pub items: u16,
    /// How many must be. For points, that is one.
    pub needed: u16,
    /// With those of the rounds that are over, if it scores in each.
    pub points: u32,
}

impl Standing {
    pub fn is_met(self) -> bool {
        self.met >= self.needed.max(1)
    }
}

/// Where everyone is taken to be.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub(super) scenario: &'a Scenario,
    source: Source<'a>,
    /// The only side that has anyone left. It is taken to hold every place, and to have brought all
    /// its teams off.
    survivor: Option<Side>,
}

#[derive(Clone, Copy)]
enum Source<'a> {
    Truth(&'a Field),
    Known(SideView<'a>),
}

/// Who has each place, in one picture.
pub struct Tenure<'a> {
    picture: Picture<'a>,
    occupied: PerSide<PlaceSet>,
}

impl Tenure<'_> {
    /// The side that holds a place or, if it is one that is `kept`, that last did.
    pub fn owner(&self, place: PlaceId, kept: bool) -> Option<Side> {
        let keeper = kept.then(|| self.picture.ledger().keeper(place)).flatten();
        self.picture.survivor.or(match self.picture.source {
            Source::Truth(_) => self.holder(place).or(keeper),
            // Both sides are told of a keeper, so that is surer than an old sighting.
            Source::Known(_) => keeper.or(self.holder(place)),
        })
    }

    /// The side that has a team in a place, when the other has none. Baggage does not count.
    pub fn holder(&self, place: PlaceId) -> Option<Side> {
        ahead(PerSide::new(|side| self.occupied[side].contains(place)))
    }
}

impl Field {
    #[inline]
    pub fn picture<'a>(&'a self, scenario: &'a Scenario) -> Picture<'a> {
        Picture { scenario, source: Source::Truth(self), survivor: None }
    }
}

impl<'a> SideView<'a> {
    /// The other side is where it was last seen.
    pub fn picture(self) -> Picture<'a> {
        Picture { scenario: self.scenario, source: Source::Known(self), survivor: None }
    }

    /// Both sides' goals that this side knows of, each with its index among the scenario's.
    pub fn goals(self) -> impl Iterator<Item = (usize, &'a Goal)> + Clone {
        let goals = self.scenario.goals().iter().enumerate();
        goals.filter(move |(_, goal)| self.scenario.knows_goal(self.side, goal))
    }

    /// The ways off the table that those goals give a team.
    pub fn exits_for(self, unit: UnitId) -> impl Iterator<Item = &'a Location> {
        let goals = self.goals().map(|(_, goal)| goal).filter(|goal| !goal.exits().is_empty());
        goals
            .filter(move |goal| goal.teams(&self.scenario.roster).any(|it| it == unit))
            .flat_map(Goal::exits)
    }
}

impl<'a> Picture<'a> {
    pub(super) fn with_survivor(self, survivor: Option<Side>) -> Picture<'a> {
        Picture { survivor, ..self }
    }

    /// How the scenario's goal with this index stands.
    pub fn standing(self, index: usize, goal: &Goal) -> Standing {
        let (mut met, mut items) = (0, 0);
        self.each_item(goal, |is_met| (met, items) = (met + u16::from(is_met), items + 1));
        let (needed, points) = match (goal.reward, goal.when) {
            (Reward::Points(_), When::EachRound) => (1, self.ledger().points_of(index)),
            (Reward::Points(each), _) => (1, u32::from(each) * u32::from(met)),
            _ => (goal.count.unwrap_or(items), 0),
        };
        Standing { met, items, needed, points }
    }

    /// Whether a goal has been met for one of its teams. It is none for a team that is not in the battle.
    pub fn has_team(self, goal: &Goal, unit: UnitId) -> Option<bool> {
        let at = self.unit(unit).at;
        let has_left_there = || {
            let mut exits = self.scenario.ground.places_of(goal.exits());
            self.ledger().exit(unit).is_none_or(|place| exits.any(|it| it == place))
        };
        at.is_fielded().then(|| match goal.task {
            Task::Exit { .. } if at == Whereabouts::Exited => has_left_there(),
            Task::Exit { .. } => self.survivor == Some(goal.side) && !self.is_gone(unit),
            Task::Destroy(_) => self.is_gone(unit),
            _ => !at.is_lost(),
        })
    }

    pub fn tenure(self) -> Tenure<'a> {
        // A unit in any cell of a wood is in the wood.
        let places = |side| self.troops(side).filter_map(|(_, it)| it.place());
        let occupied =
            |side| places(side).flat_map(|it| [it, self.scenario.ground.whole(it)]).collect();
        Tenure { picture: self, occupied: PerSide::new(occupied) }
    }

    /// Whether a team is on the table or still to come.
    pub fn remains(self, unit: UnitId) -> bool {
        let at = self.unit(unit).at;
        at.remains() || (at.is_lost() && self.returns_left(unit) > 0)
    }

    /// Whether a side has lost the share of its units that its rulebook says will break it. Baggage does
    /// not count, and armies of elements go by their points instead.
    #[inline]
    pub fn is_broken(self, side: Side) -> bool {
        let scenario = self.scenario;
        let share = scenario.rulebook.as_ref().and_then(|it| it.morale.break_point);
        share.filter(|_| scenario.armies.is_none()).is_some_and(|share| {
            let teams = scenario.roster.fighting(side).map(UnitId::new);
            let teams = teams
                .filter(|&it| self.unit(it).at.is_fielded() && !scenario.roster[it].is_baggage());
            let lost = teams.clone().filter(|&it| self.is_gone(it)).count() as u32;
            lost > 0 && lost >= share.of(teams.count() as u32 + self.ledger().left_out[side].teams)
        })
    }

    /// Whether a team is lost, with no return left.
    pub fn is_gone(self, unit: UnitId) -> bool {
        self.unit(unit).at.is_lost() && self.ledger().returns_left(self.scenario, unit) == 0
    }

    pub fn losses(self, side: Side) -> Losses {
        match self.source {
            Source::Truth(field) => field.losses(self.scenario, side),
            Source::Known(view) => view.known_losses(side),
        }
    }

    /// Q14: what a side scores at the scenario's objective.
    pub fn score(self, side: Side) -> u32 {
        let placed = |(id, it): (UnitId, Unit)| Some((id, it.place()?, it.is_suppressed()));
        score(self.scenario, self.troops(side).filter_map(placed))
    }

    fn each_item(self, goal: &Goal, mut note: impl FnMut(bool)) {
        let (scenario, side, other) = (self.scenario, goal.side, goal.side.other());
        let leader = || self.survivor.or_else(|| ahead(PerSide::new(|side| self.score(side))));
        let is_stormed = || match self.survivor {
            Some(survivor) => survivor != scenario.defender(),
            None => camp::stormer_in(self).is_some(),
        };
        match goal.task {
            Task::Hold { ref places, .. } => {
                let tenure = self.tenure();
                places.iter().for_each(|&it| note(tenure.owner(it, goal.keeps()) == Some(side)))
            }
            Task::Exit { .. } | Task::Destroy(_) | Task::Save(_) => {
                goal.teams(&scenario.roster).filter_map(|it| self.has_team(goal, it)).for_each(note)
            }
            Task::Outscore(_) => note(leader() == Some(side)),
            Task::LoseLess => note(match leader() {
                Some(_) => self.survivor == Some(side),
                None => self.losses(side).percent() + CLEAR_MARGIN <= self.losses(other).percent(),
            }),
            Task::KillGeneral => note(
                scenario.roster.teams(other).any(|(id, team)| team.commands() && self.is_gone(id)),
            ),
            Task::BreakArmy => {
                let Losses { lost, fielded } = self.losses(other);
                note(fielded > 0 && 2 * lost >= fielded)
            }
            Task::TakeCamp => note(is_stormed()),
            Task::KeepCamp => note(!is_stormed()),
            Task::Outnumber { place, from_beside } => {
                let counts =
                    |at| at == place || (from_beside && dominates(&scenario.ground, at, place));
                let is_there =
                    |it: &(_, Unit)| !it.1.is_suppressed() && it.1.place().is_some_and(counts);
                note(
                    self.troops(side).filter(is_there).count()
                        > self.troops(other).filter(is_there).count(),
                )
            }
        }
    }

    /// A side's teams that can hold ground.
    pub(super) fn troops(self, side: Side) -> impl Iterator<Item = (UnitId, Unit)> {
        let roster = &self.scenario.roster;
        let teams = roster.fighting(side).map(UnitId::new).filter(|&it| !roster[it].is_baggage());
        teams.map(move |id| (id, self.unit(id)))
    }

    #[inline]
    pub fn unit(self, id: UnitId) -> Unit {
        match self.source {
            Source::Truth(field) => field.units[id],
            Source::Known(view) => view.as_known(id),
        }
    }

    pub fn returns_left(self, unit: UnitId) -> u8 {
        self.ledger().returns_left(self.scenario, unit)
    }

    pub(super) fn camp(self) -> Option<PlaceId> {
        match self.source {
            Source::Truth(field) => field.camp,
            Source::Known(view) => view.camp(),
        }
    }

    fn ledger(self) -> &'a Ledger {
        match self.source {
            Source::Truth(field) => &field.ledger,
            Source::Known(view) => view.whole_ledger(),
        }
    }
}
