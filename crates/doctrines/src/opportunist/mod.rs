//! I15 to I19: a doctrine that sees to its own safety, and then seizes its chances.
//!
//! It has an objective of its own, which is a secret until the end. The manual lists its rules.

mod aim;
mod chances;

use crate::doctrine::{Candidate, Decision, Doctrine};
use crate::goals::Briefs;
use crate::greedy::{self, Trail};
use chances::Chance;
use foeman_base::dice::{D6, Test};
use foeman_base::keyword::Keyword;
use foeman_base::keywords;
use foeman_base::referee::ForUnit;
use foeman_base::umpire::{Ruling, Umpire};
use foeman_kernel::course::Notice;
use foeman_kernel::field::{Action, SideView};
use foeman_model::forces::{PerUnit, Roster, Side, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::options::leaders::Rating;
use foeman_model::scenario::Stance;
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};
use std::cmp::Reverse;

pub use foeman_kernel::mission::Aim;
pub use foeman_model::options::opportunist::{Goal, MOST_PLAN_CARDS, Options, PlanCard};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opportunist {
    pub aim: Aim,
    /// What its latest battle-plan card adds to every test.
    pub boldness: i8,
    /// The battle-plan cards that it has drawn, by their indices.
    drawn: Vec<u16>,
    pub parts: PerUnit<Part>,
}

/// What it remembers of one unit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Part {
    /// Its leader's, in a battle that has leaders.
    rating: Option<Rating>,
    trail: Trail,
    /// The rest last for one go.
    done: SmallVec<[Motive; 4]>,
    /// The tests thrown since the side's last success, and whether each passed.
    throws: SmallVec<[(Motive, bool); 4]>,
    /// The threat that it has attacked.
    engaged: Option<UnitId>,
    /// As printed, any that it attacked before that one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    engaged_before: Vec<UnitId>,
    has_had_last_throw: bool,
    /// I1: it has set out for its objective, and nobody has yet had it under their guns.
    is_marching: bool,
}

keywords! {
    /// Why a unit acts, the most pressing first.
    pub enum Motive {
        // I16: its priorities, which need no test.
        Cover = "cover",
        Rally = "rally",
        Threat = "threat",
        // I17: its opportunities, which do.
        Objective = "objective",
        Outflank = "outflank",
        Ground = "ground",
        Advantage = "advantage",
    }
}

/// What the player may be told. The kinds of opportunity would betray the objective, so they are one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    Cover,
    Rally,
    Threat,
    /// An opportunity to attack, and any other.
    Opening,
    Opportunity,
    Waits,
}

/// All of these are secret.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Aims(Aim),
    /// It has drawn the battle-plan card with this index.
    Rethinks(u16),
    Tests {
        unit: UnitId,
        motive: Motive,
        leadership: i8,
        attempts: bool,
    },
}

/// A referee that has words for this doctrine's dice and doings.
pub trait Referee: foeman_base::referee::Referee<Event: From<Event>> {}

impl<R: foeman_base::referee::Referee<Event: From<Event>>> Referee for R {}

impl Motive {
    fn is_priority(self) -> bool {
        matches!(self, Motive::Cover | Motive::Rally | Motive::Threat)
    }

    fn reason(self, action: Action) -> Reason {
        match self {
            Motive::Cover => Reason::Cover,
            Motive::Rally => Reason::Rally,
            Motive::Threat => Reason::Threat,
            _ if action.target().is_some() => Reason::Opening,
            _ => Reason::Opportunity,
        }
    }
}

impl Part {
    fn begin_go(&mut self) {
        *self = Part { rating: self.rating, trail: self.trail.clone(), ..Part::default() };
    }

    fn has_engaged(&self, foe: UnitId) -> bool {
        self.engaged == Some(foe) || self.engaged_before.contains(&foe)
    }

    fn threw(&self, motive: Motive) -> Option<bool> {
        let marches_on = self.is_marching && motive == Motive::Objective;
        self.throws.iter().find(|it| it.0 == motive).map(|it| it.1).or(marches_on.then_some(true))
    }
}

impl Opportunist {
    pub fn new(roster: &Roster) -> Opportunist {
        let parts = PerUnit::new(roster, |_| Part::default());
        Opportunist { aim: Aim::Deny, boldness: 0, drawn: Vec::new(), parts }
    }

    /// A unit's best action for each motive that it has not yet acted on.
    fn chances(&self, view: SideView, unit: UnitId, legal: &[Action]) -> SmallVec<[Chance; 7]> {
        let repeats = view.scenario.allowance().repeated_actions;
        let is_engaged = |foe| self.parts.0.iter().any(|part| part.has_engaged(foe));
        let prospect = chances::Prospect {
            view,
            unit,
            aim: aim::for_unit(self.aim, view, unit),
            briefs: &Briefs::of(view),
            trail: &self.parts[unit].trail,
            is_answered: &|foe| repeats && is_engaged(foe),
        };
        let open = Motive::ALL.iter().filter(|motive| !self.parts[unit].done.contains(motive));
        prospect.best_for(open.copied(), legal)
    }

    /// I16 and I17: the first priority, or else the first opportunity whose test is passed.
    fn first_taken(
        &mut self,
        view: SideView,
        chances: &[Chance],
        referee: &mut impl Referee,
    ) -> Ruling<Option<Chance>> {
        for &chance in chances {
            if chance.motive.is_priority() || self.attempts(view, chance, referee)? {
                return Ok(Some(chance));
            }
        }
        Ok(None)
    }

    /// I17. A test that has been thrown stands, however often the unit is asked.
    fn attempts(
        &mut self,
        view: SideView,
        Chance { unit, motive, .. }: Chance,
        referee: &mut impl Referee,
    ) -> Ruling<bool> {
        let part = &mut self.parts[unit];
        if let Some(attempts) = part.threw(motive) {
            return Ok(attempts);
        }
        let leader = part.rating.map_or(view.team(unit).quality.bonus(), |it| 1 - it as i8);
        let leadership = leader
            .saturating_add(view.scenario.opportunist.leadership)
            .saturating_add(self.boldness);
        let test = view.scenario.initiative.tables.opportunity(leadership.into());
        let attempts = referee.secret().passes(test)?;
        referee.confide(Event::Tests { unit, motive, leadership, attempts }.into());
        part.throws.push((motive, attempts));
        Ok(attempts)
    }

    /// Remembers what a unit is about to do, and for which motive.
    fn note(&mut self, view: SideView, unit: UnitId, action: Action) {
        let mut motives = self.chances(view, unit, &[action]).into_iter().map(|it| it.motive);
        let part = &mut self.parts[unit];
        let motive = motives.find(|&it| it.is_priority() || part.threw(it) == Some(true));
        if let Some(here) =
            view.place(unit).filter(|&it| action.destination().is_some_and(|to| to != it))
        {
            part.trail.leave(here);
        }
        // Where actions are rationed, a team that has moved is free to go on for the same reason.
        let Some(motive) = motive.filter(|_| view.scenario.allowance().repeated_actions) else {
            return;
        };
        let is_watched =
            |to| view.foes().any(|foe| view.is_spotted(foe.unit) && view.covers(&foe, to));
        part.is_marching =
            motive == Motive::Objective && action.destination().is_some_and(|to| !is_watched(to));
        // I16 and I18: that it acts on each motive only once is ours.
        part.done.extend((!part.is_marching && !view.scenario.as_printed).then_some(motive));
        match motive {
            Motive::Threat => {
                part.engaged_before.extend(std::mem::replace(&mut part.engaged, action.target()));
            }
            Motive::Cover | Motive::Rally => {}
            // I18: after a success, every unit may test afresh.
            _ => self.parts.0.iter_mut().for_each(|part| part.throws.clear()),
        }
    }

    /// I15: on a 6 it draws a battle-plan card, if it has any left.
    fn end_round(&mut self, view: SideView, referee: &mut impl Referee) -> Ruling<()> {
        self.parts.0.iter_mut().for_each(Part::begin_go);
        let cards = &view.scenario.opportunist.plan_cards;
        // A defender does not give up what it holds to run past the attacker.
        let is_left = |it: &u16| {
            !self.drawn.contains(it)
                && (view.stance() == Stance::Attack
                    || cards[usize::from(*it)].goal != Some(Goal::Exit))
        };
        let left: Vec<u16> = (0..cards.len() as u16).filter(is_left).collect();
        let test = Test::at_least(D6, 6);
        if view.side == Side::Player || left.is_empty() || !referee.secret().passes(test)? {
            return Ok(());
        }
        let Some(index) = referee.secret().pick(&left)? else { return Ok(()) };
        let card = &cards[usize::from(index)];
        self.drawn.push(index);
        self.boldness = card.boldness;
        referee.confide(Event::Rethinks(index).into());
        if let Some(goal) = card.goal.filter(|_| view.scenario.enemy_draws_a_goal()) {
            self.aim = aim::aim_for(goal, view, &mut referee.secret())?;
            referee.confide(Event::Aims(self.aim).into());
        }
        Ok(())
    }

    fn draw_aim(&mut self, view: SideView, referee: &mut impl Referee) -> Ruling<()> {
        // In the player's seat, or in a battle that lists its goals, it wants what the scenario says.
        if view.side == Side::Enemy && view.scenario.enemy_draws_a_goal() {
            let goal = aim::throw_goal(view, &mut referee.secret())?;
            self.aim = aim::aim_for(goal, view, &mut referee.secret())?;
            referee.confide(Event::Aims(self.aim).into());
        }
        Ok(())
    }
}

fn decide(view: SideView, legal: &[Action], chance: Option<Chance>) -> Decision<Reason> {
    let (action, reason) =
        chance.map_or((Action::Hold, Reason::Waits), |it| (it.action, it.motive.reason(it.action)));
    let reasons = smallvec![reason];
    Decision { free: greedy::free_actions(view, legal), action, reasons }
}

impl<R: Referee> Doctrine<R> for Opportunist {
    type Reason = Reason;

    /// It deploys without regard to its objective, which would otherwise show.
    fn deploy(&mut self, view: SideView, referee: &mut R) -> Ruling<Vec<(UnitId, PlaceId)>> {
        self.draw_aim(view, referee)?;
        Ok(greedy::deploy(view))
    }

    fn deployed_in_strips(&mut self, view: SideView, referee: &mut R) -> Ruling<()> {
        self.draw_aim(view, referee)
    }

    fn hear(&mut self, view: SideView, notice: Notice, referee: &mut R) -> Ruling<()> {
        match notice {
            Notice::Activates(unit, rating) => {
                self.parts[unit].rating = Some(rating);
                self.parts[unit].begin_go();
            }
            Notice::Acting(unit, action) => self.note(view, unit, action),
            Notice::RoundEnds => self.end_round(view, referee)?,
            Notice::Rota(_) | Notice::Round(_) | Notice::Observe | Notice::FiredOn { .. } => {}
        }
        Ok(())
    }

    /// Where each unit has one action, it tests for its opportunities in order until one is taken.
    fn order(
        &mut self,
        view: SideView,
        unit: UnitId,
        legal: &[Action],
        referee: &mut ForUnit<R>,
    ) -> Ruling<Option<Decision<Reason>>> {
        let taken = self.first_taken(view, &self.chances(view, unit, legal), referee)?;
        Ok((!legal.is_empty()).then(|| decide(view, legal, taken)))
    }

    /// I16 to I19: of all the units' chances, the most pressing that is taken.
    fn next_action(
        &mut self,
        view: SideView,
        candidates: &[Candidate],
        referee: &mut R,
    ) -> Ruling<Option<(UnitId, Decision<Reason>)>> {
        let mut chances: Vec<Chance> =
            candidates.iter().flat_map(|it| self.chances(view, it.unit, &it.legal)).collect();
        // I16: once one attack on a threat has told, those that are not in the fight have their
        // opportunities before another is risked. Otherwise they would seldom move at all. That is ours.
        let has_told =
            !view.scenario.as_printed && self.parts.0.iter().any(|part| part.engaged.is_some());
        let fighting: Vec<UnitId> =
            chances.iter().filter(|it| it.motive == Motive::Threat).map(|it| it.unit).collect();
        let waits =
            |it: &Chance| has_told && it.motive >= Motive::Threat && fighting.contains(&it.unit);
        chances.sort_by_key(|chance| (waits(chance), chance.motive, Reverse(chance.worth)));
        let mut taken = self.first_taken(view, &chances, referee)?;
        for &chance in &chances {
            let part = &mut self.parts[chance.unit];
            if taken.is_none() && !std::mem::replace(&mut part.has_had_last_throw, true) {
                part.throws.retain(|it| it.0 != chance.motive);
                taken = self.attempts(view, chance, referee)?.then_some(chance);
            }
        }
        let chosen = candidates.iter().find(|it| Some(it.unit) == taken.map(|chance| chance.unit));
        Ok(chosen.map(|it| (it.unit, decide(view, &it.legal, taken))))
    }
}
