//! The thinking for one team's order: a few that instinct likes, each played out many times.

use super::character::{USUAL_FORCE, leaning};
use super::guess;
use super::instinct::Glance;
use super::rollout::STEP;
use super::search::{Course, Search, rank};
use super::{Bearings, Character, Difficulty, Errand, Footing, Gain, Gains, Instinct, beginner};
use crate::sandtable::{KnownSequence, Seed};
use foeman_base::keyword::Keyword;
use foeman_kernel::field::{Action, Fighter, Intel, SideView};
use foeman_model::forces::UnitId;
use foeman_model::ground::PlaceId;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The most orders that are played out.
const SHORT_LIST: usize = 4;
/// An order that instinct likes so much less than its favourite is not played out at all.
const OUT_OF_THE_QUESTION: i64 = 1000;
/// What 100 of instinct's liking counts for, of a won battle's 1,000.
const INSTINCT: i64 = 5;
/// How many rounds a trial lasts. Longer ones are too few and too noisy, but for a hard marshal.
const HORIZON: u16 = 2;
/// With no more rounds than this to come, it lasts to the end, since a race is won or lost by one move.
const END_IN_SIGHT: u16 = 3;
/// What is taken from instinct's liking for a move that is not toward the team's goal, so that figures are
/// not moved for nothing.
const INERTIA: i32 = 120;
/// By how much such a move must do better in trials, of a won battle's 1,000, if it is not instinct's
/// favourite. Otherwise their luck alone would keep the figures shuffling about.
const SECOND_THOUGHTS: i32 = 30;
/// The most that luck adds to an order, of the same.
const JITTER: usize = 8;

/// A team's orders, the best first, for as long as nothing that they hang on has changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Thought {
    pub unit: UnitId,
    pub occasion: Occasion,
    pub ranked: Vec<Weighed>,
    /// Where the team is, and any station that the plan has given it.
    pub place: Option<PlaceId>,
    pub station: Option<PlaceId>,
    /// The order last given from it.
    pub given: Option<Action>,
}

/// One order, and what is to be said for it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Weighed {
    pub action: Action,
    gains: Gains,
    /// What it does for the mission.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub errand: Option<Errand>,
    /// Whether it is a move, and not toward the team's goal.
    is_a_detour: bool,
}

/// Stands for the state of one team, and all that is known of the other side and the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Occasion(u32);

/// Why an order was given. It may be shown in mid-game, so it holds no secret.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    /// What it gains most of, beside the next best order. With none, it won by luck or had no rival.
    pub gain: Option<Gain>,
    /// The next best, unless to name it would tell too much.
    pub rather_than: Option<Action>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub errand: Option<Errand>,
}

impl Reason {
    /// In fog, the order that was passed over might show whom the enemy has spotted. One move is not
    /// set against another, since the other's place could show the plan.
    pub(super) fn as_shown(self, view: SideView, order: Action) -> Reason {
        let is_a_move = |action| matches!(action, Action::Move(_) | Action::Enter(_));
        let is_telling =
            |&other: &Action| view.has_secret_sightings() || (is_a_move(order) && is_a_move(other));
        Reason { rather_than: self.rather_than.filter(|it| !is_telling(it)), ..self }
    }
}

impl Occasion {
    pub fn of(view: SideView, unit: UnitId) -> Occasion {
        let own = view.fighter(unit).map(|it| (it, false));
        let foes = view.foes().map(|it| (it, view.is_spotted(it.unit)));
        let mut sum = Seed(view.map.lessons.len() as u64);
        for (it, is_spotted) in own.into_iter().chain(foes) {
            let state = u8::from(it.protected)
                + 2 * u8::from(it.markers.engaged)
                + 4 * u8::from(it.markers.has_moved);
            let marks = [it.strength, it.shock(), state, is_spotted.into()];
            sum = sum.of((it.place.index() as u64) << 32 | u64::from(u32::from_le_bytes(marks)));
        }
        let unseen = view.scenario.roster.all().filter(|&it| view.intel(it) == Intel::Unseen);
        Occasion(sum.of(unseen.count() as u64).0 as u32)
    }
}

impl Thought {
    /// The best of its orders that may be given, and why.
    pub fn best(&self, legal: &[Action]) -> Option<(Action, Reason)> {
        let mut orders = self.ranked.iter().filter(|it| legal.contains(&it.action));
        let (best, next) = (orders.next()?, orders.next());
        let gain = next.and_then(|it| self.purpose(best, it.gains));
        let gain = gain.filter(|&it| it != Gain::Plan || best.errand.is_none());
        let rather_than = next.map(|it| it.action);
        Some((best.action, Reason { gain, rather_than, errand: best.errand }))
    }

    /// Of the ways in which an order did better than another, the one that such an order is for, if
    /// that is among them, and otherwise the greatest.
    fn purpose(&self, order: &Weighed, others: Gains) -> Option<Gain> {
        let Weighed { action, gains, is_a_detour, .. } = *order;
        let is_onward = matches!(action, Action::Move(_) | Action::Enter(_)) && !is_a_detour;
        let plain = match action {
            Action::Fire(_) | Action::Strike(_) | Action::Assault(_) => Some(Gain::Harm),
            Action::Rally(_) | Action::Recover => Some(Gain::Order),
            Action::TakeCover(_) => Some(Gain::Safety),
            Action::Spot => Some(Gain::Position),
            Action::Move(_) if is_onward && self.station.is_some() && gains[Gain::Plan] > 0 => {
                return Some(Gain::Plan);
            }
            _ => None,
        };
        let is_posted = self.station.is_some() && self.station == self.place;
        let is_planned = is_onward || (action == Action::Hold && is_posted);
        let edge = |gain: Gain| i64::from(gains[gain]) - i64::from(others[gain]);
        let better = Gain::ALL
            .iter()
            .copied()
            .filter(|&it| edge(it) > 0 && (it != Gain::Plan || is_planned));
        better.max_by_key(|&it| (Some(it) == plain, it != Gain::Position, edge(it)))
    }

    /// The reason for one of its orders, given that those above it could not be carried out.
    pub fn reason_for(&self, action: Action) -> Option<Reason> {
        let rest: Vec<_> =
            self.ranked.iter().map(|it| it.action).skip_while(|&it| it != action).collect();
        self.best(&rest).map(|(_, reason)| reason)
    }
}

/// What goes into one thought.
pub(super) struct Question<'a> {
    pub footing: &'a Footing<'a>,
    pub unit: UnitId,
    pub character: Character,
    pub round: u16,
    pub seed: Seed,
    /// The orders that it may weigh.
    pub budget: u32,
    /// Orders that other teams have been given, and have yet to carry out.
    pub intended: &'a [(UnitId, Action)],
    pub sequence: KnownSequence<'a>,
}

impl Question<'_> {
    pub fn rank(&self, actions: &[Action]) -> Vec<Weighed> {
        let liked = self.short_list(actions);
        let Question {
            footing: Footing { view, aims, ours, foes, .. },
            character,
            seed,
            budget,
            ..
        } = *self;
        // With less than this there would not be one trial of each.
        let teams = ours.len().min(USUAL_FORCE) + foes.len().min(USUAL_FORCE);
        let is_worth_trying = liked.len() > 1 && budget >= (liked.len() * teams) as u32 * 2 * STEP;
        let Some(here) = view.place(self.unit).filter(|_| is_worth_trying) else { return liked };
        let tables: Vec<_> = guess::tables(*view, self.sequence, self.round, here, seed).collect();
        let bearings = Bearings::new(tables[0].view(view.side));
        let search = Search::new(&tables, &bearings, view.side, character.temperament, seed);
        let course = |(index, &order): (usize, &Weighed)| {
            let edge = |gain, amount| (amount - i64::from(liked[0].gains[gain])) * INSTINCT / 100;
            let mut prior = order.gains.map(edge);
            prior[Gain::Position] -=
                if index > 0 && order.is_a_detour { SECOND_THOUGHTS } else { 0 };
            Course::new(order, prior, seed.of(index as u64).below(JITTER) as i64)
        };
        let courses: Vec<_> = liked.iter().enumerate().map(course).collect();
        let horizon = match view.rounds_left() {
            Some(left) if left <= END_IN_SIGHT => u16::MAX,
            _ if self.character.difficulty == Difficulty::Hard => HORIZON + 1,
            _ => HORIZON,
        };
        let ranked = rank(courses, budget, |order, number| {
            search.trial(aims, number, |trial| {
                self.intended.iter().for_each(|&(unit, action)| trial.order(unit, action));
                trial.order(self.unit, order.action);
                trial.play(horizon);
            })
        });
        ranked.into_iter().map(|(order, gains)| Weighed { gains, ..order }).collect()
    }

    /// The orders that instinct likes best, as this temperament sees them. There are two at least,
    /// so that an order has something to be judged against.
    fn short_list(&self, actions: &[Action]) -> Vec<Weighed> {
        let (view, temperament) = (self.footing.view, self.character.temperament);
        let here = Instinct::of(self.footing, self.unit);
        let judge = |instinct: &Instinct, mut glance: Glance| {
            let (mut context, leaning) = (instinct.context, leaning(temperament, &glance));
            if self.character.difficulty == Difficulty::Easy {
                beginner::overlook(&mut context, &mut glance);
            }
            instinct.gains(&context, &glance) + leaning
        };
        let gains = |action| match (action, &here) {
            (Action::Enter(to), _) => {
                let team = view.moved(Fighter::fresh(self.unit, view.team(self.unit), to), to);
                let there = Instinct::as_if(self.footing, self.footing.troop(team, false));
                judge(&there, there.arriving())
            }
            (_, Some(here)) => judge(here, here.glance(action)),
            (_, None) => Gains::default(),
        };
        let weighed = |&action| {
            let is_a_detour = self.footing.is_a_detour(self.unit, action);
            let mut gains = gains(action);
            gains[Gain::Position] -= if is_a_detour { INERTIA } else { 0 };
            Weighed { action, gains, errand: None, is_a_detour }
        };
        let mut liked: Vec<_> = actions.iter().map(weighed).collect();
        liked.sort_by_key(|it| Reverse(it.gains.total()));
        let least = liked.first().map_or(0, |it| it.gains.total()) - OUT_OF_THE_QUESTION;
        let rivals = liked.iter().take(SHORT_LIST).filter(|it| it.gains.total() >= least).count();
        liked.truncate(rivals.max(2));
        liked
    }
}
