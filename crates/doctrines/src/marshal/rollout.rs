//! Plays a battle on by instinct, on the sand table, and says how well it went.

use super::aims::{Aims, Standing};
use super::character::{USUAL_FORCE, regard};
use super::{Appraisal, Bearings, Footing, Gain, Gains, Instinct, Temperament, luck};
use crate::goals::Brief;
use crate::sandtable::{ImaginedDice, Sandtable, Seed};
use foeman_kernel::field::{Action, Actions};
use foeman_kernel::mission::Verdict;
use foeman_model::forces::{Side, UnitId};
use smallvec::SmallVec;

/// What a battle that is surely won is worth. One that is surely lost is worth as much below nothing.
pub(super) const WON: i64 = 1000;
/// The advantage, in the appraisal's hundredths, that is worth about seven tenths of that.
const CLEAR_ADVANTAGE: i64 = 200;

/// The most that is added by chance to the other side's liking for an action. Without it, the marshal
/// would count on a player's doing exactly what it would do.
const WHIM: usize = 400;

/// To take an action, or to appraise a battle, is about the work of weighing this many orders.
pub(super) const STEP: u32 = 5;

/// One playing-out. Trials with the same number have the same dice for each team in each turn, so
/// that what differs between them is the order that is being tried, and not the luck.
#[derive(Clone)]
pub struct Trial<'a> {
    pub table: Sandtable<'a>,
    bearings: &'a Bearings<'a>,
    aims: Aims<'a>,
    /// The rounds that had been played when the aims were last worked out.
    aims_round: u16,
    dice: ImaginedDice,
    whims: Seed,
    go: Go,
    /// By how much the dice of its attacks have favoured the enemy.
    luck: i32,
    /// What it has cost so far, as a number of orders weighed.
    pub(super) effort: u32,
}

/// The go in hand.
#[derive(Clone, Default)]
struct Go {
    number: u32,
    /// Its teams have been put in order. That is done once, unless they act again and again.
    has_begun: bool,
    /// Those that have yet to be asked in this pass, the next last.
    waiting: SmallVec<[UnitId; USUAL_FORCE]>,
    last: Option<UnitId>,
}

/// How a side judges what a trial has come to.
#[derive(Clone, Copy)]
pub(super) struct Judge {
    pub side: Side,
    pub temperament: Temperament,
}

impl<'a> Trial<'a> {
    /// Each odd-numbered trial has the opposite dice to the one before.
    pub fn new(
        mut table: Sandtable<'a>,
        bearings: &'a Bearings<'a>,
        aims: Aims<'a>,
        seed: Seed,
        number: u32,
    ) -> Self {
        let dice = ImaginedDice::new(seed.of((number / 2).into()), number % 2 == 1);
        table.guess_rota(dice);
        let go = Go { number: table.goes_begun(), ..Go::default() };
        Trial {
            table,
            bearings,
            aims,
            aims_round: 0,
            dice,
            whims: seed.of(!u64::from(number)),
            go,
            luck: 0,
            effort: 0,
        }
    }

    /// Has a team take an action, if it is still able to.
    pub(super) fn order(&mut self, unit: UnitId, action: Action) {
        let Some(view) = self.table.to_act().map(|side| self.table.view(side)) else { return };
        let has_target = action.target().is_none_or(|it| view.last_seen(it).is_some());
        if view.unit(unit).is_some() && self.table.is_fresh(unit) && has_target {
            // On the table, a team closes with its foes by moving in among them.
            let holder = view.foes().find(|it| Some(it.place) == action.destination());
            let holder = holder.filter(|it| view.is_spotted(it.unit));
            self.act(unit, holder.map_or(action, |it| Action::Assault(it.unit)));
        }
    }

    /// Plays on to the next team that has a choice to make, unless the battle or the go with the
    /// number `last_go` ends first.
    pub fn next_to_act(&mut self, last_go: u32) -> Option<UnitId> {
        loop {
            let side = self.table.to_act().filter(|_| self.table.goes_begun() <= last_go)?;
            if self.go.number != self.table.goes_begun() {
                self.go = Go { number: self.table.goes_begun(), ..Go::default() };
                self.renew_aims();
            }
            let table = &self.table;
            let may_fire = self.go.last.filter(|&it| table.is_fresh(it) && table.has_moved(it));
            let mut waiting = std::iter::from_fn(|| self.go.waiting.pop());
            if let Some(unit) = may_fire.or_else(|| waiting.find(|&it| table.is_fresh(it))) {
                return Some(unit);
            }
            self.go_on(side);
        }
    }

    /// Brings on a team that is due, or else begins a pass, or else ends the go.
    fn go_on(&mut self, side: Side) {
        let repeats = self.table.view(side).scenario.allowance().repeated_actions;
        let arrival = self.table.arrivals(side).next();
        if let Some(unit) = arrival {
            self.act(unit, self.entry(side, unit));
            return;
        }
        if repeats || !self.go.has_begun {
            let mut order = self.footing(side).running_order();
            order.retain(|&mut it| self.table.is_fresh(it));
            (self.go.waiting, self.go.has_begun) = (order.into_iter().rev().collect(), true);
        }
        if self.go.waiting.is_empty() {
            self.table.end_go(self.dice.of(u64::MAX - u64::from(self.go.number)));
        }
    }

    /// A team comes on as near to its brief as it can.
    fn entry(&self, side: Side, unit: UnitId) -> Action {
        let footing = self.footing(side);
        let entries = self.table.actions(unit).into_iter().filter_map(Action::destination);
        let entry = entries.min_by_key(|&to| footing.moves_for(footing.brief(unit), unit, to));
        entry.map_or(Action::Hold, Action::Enter)
    }

    fn renew_aims(&mut self) {
        let rounds = self.table.rounds_played() - self.aims_round;
        if rounds > 0 {
            self.aims = self.aims.later(|side| self.table.view(side), rounds);
            self.aims_round += rounds;
        }
    }

    /// Those of a team's actions that are worth weighing, and that it can be given the order for.
    pub fn choices(&self, footing: &Footing, unit: UnitId) -> Actions {
        let mut actions = distinct(footing, unit, &self.table.actions(unit));
        let key = !(self.table.moment() << 16 | unit.index() as u64) >> 1;
        self.table.ration(unit, self.dice.of(key), &mut actions);
        actions
    }

    /// Plays by instinct for about so many rounds.
    pub(super) fn play(&mut self, rounds: u16) {
        let goes = u32::from(rounds) * self.table.goes_for_all();
        let last_go = self.table.goes_begun() + goes.saturating_sub(1);
        while let Some(unit) = self.next_to_act(last_go) {
            let (action, weighed) = self.instinctive(unit).unwrap_or((Action::Hold, 0));
            self.effort += weighed as u32;
            self.act(unit, action);
        }
    }

    /// What instinct has a team do, and how many actions it weighed.
    fn instinctive(&self, unit: UnitId) -> Option<(Action, usize)> {
        let footing = self.footing(self.table.to_act()?);
        let choices = self.choices(&footing, unit);
        if choices.len() < 2 {
            return Some((*choices.first()?, 0));
        }
        let instinct = Instinct::of(&footing, unit)?;
        let whims = self.whims.of(self.table.moment() << 16 | unit.index() as u64);
        let is_ours = footing.view.side == self.aims.side;
        let whim = |action| if is_ours { 0 } else { whim(whims, action) };
        let best = choices.iter().min_by_key(|&&action| -instinct.liking(action) - whim(action))?;
        Some((*best, choices.len()))
    }

    /// How things stand for the side whose go it is, with the goals that `knower` knows of.
    pub fn appraisal(&self, footing: &Footing, knower: Side) -> Appraisal {
        let standing = Standing::of(self.table.view(knower));
        Appraisal::of(
            footing,
            if knower == footing.view.side { standing } else { standing.reversed() },
        )
    }

    /// How things stand for a side, from `-WON` to `WON`.
    pub(super) fn odds(&self, side: Side) -> i64 {
        let footing = self.footing(self.table.to_act().unwrap_or(side));
        let advantage = i64::from(self.appraisal(&footing, side).advantage(side));
        advantage * WON / scale(advantage)
    }

    /// What it has come to, from `-WON` to `WON`. A battle that is over still counts a little for
    /// how it stood, so that a side fights on in one that it cannot win, or cannot lose.
    pub(super) fn outcome(&mut self, Judge { side, temperament }: Judge) -> Gains {
        self.renew_aims();
        self.effort += STEP;
        let footing = self.footing(self.table.to_act().unwrap_or(side));
        let appraisal = self.appraisal(&footing, side);
        let mut gains = appraisal.gains_of(side);
        gains[Gain::Position] -=
            appraisal.advantage_from(if side == Side::Enemy { self.luck } else { -self.luck });
        let advantage = gains.total();
        let mut gains = gains.map(|_, amount| amount * WON / CLEAR_ADVANTAGE);
        let whole = match self.table.verdict() {
            None => advantage * WON / scale(advantage) * 9 / 10 + advantage / 20,
            Some(Verdict::Draw) => advantage / 20,
            Some(verdict) => {
                let is_won = verdict == Verdict::for_side(Some(side));
                gains[Gain::Victory] = (if is_won { WON } else { -WON } * 9 / 10) as i32;
                i64::from(gains[Gain::Victory]) + advantage / 20
            }
        };
        gains[Gain::Position] += (whole - gains.total()) as i32;
        gains.map(|gain, amount| amount * i64::from(regard(temperament, gain)) / 100)
    }

    pub fn footing(&self, side: Side) -> Footing<'_> {
        Footing::new(self.table.view(side), self.bearings, &self.aims, self.table.sequence())
    }

    /// It says whether any dice were thrown.
    pub fn act(&mut self, unit: UnitId, action: Action) -> bool {
        let taken = self.table.sequence().initiative().map_or(0, |it| it.tallies[unit].actions);
        let key = u64::from(taken) << 17 | (unit.index() as u64) << 1;
        let dice =
            self.dice.of(self.table.moment() << 32 | key | u64::from(self.table.has_moved(unit)));
        (self.effort, self.go.last) = (self.effort + STEP, Some(unit));
        let side = self.table.to_act().unwrap_or(Side::Enemy);
        let before = [Some(unit), action.target()].map(|it| self.table.view(side).fighter(it?));
        let has_thrown = self.table.act(unit, action, dice);
        let scenario = self.table.view(side).scenario;
        for &attack in self.table.attacks() {
            let luck =
                luck::of(scenario, &self.bearings.threats.worths, &before, attack).unwrap_or(0);
            self.luck += if scenario.roster.side(attack.0) == Side::Enemy { luck } else { -luck };
        }
        has_thrown
    }

    /// From now on, each die shows the opposite face to the one that it would have.
    pub fn reverse_dice(&mut self) {
        self.dice = self.dice.reversed();
    }
}

/// An advantage over this is very near to what the logistic curve makes of it.
fn scale(advantage: i64) -> i64 {
    (advantage * advantage + CLEAR_ADVANTAGE * CLEAR_ADVANTAGE).isqrt()
}

/// The actions that are to be weighed. Free ones are not, and taking cover somewhere else is only a
/// move, which is on the list too. A team leaves the table only if that is its brief.
pub(super) fn distinct(footing: &Footing, unit: UnitId, actions: &[Action]) -> Actions {
    let is_distinct = |&action: &Action| match action {
        Action::TakeCover(place) => footing.view.place(unit) == Some(place),
        Action::Exit => matches!(footing.brief(unit), Brief::Leave(_)),
        _ => !action.is_free(),
    };
    actions.iter().copied().filter(is_distinct).collect()
}

/// What chance adds to the other side's liking for an action, since it may not think as the marshal does.
fn whim(whims: Seed, action: Action) -> i32 {
    let to = action.destination().map_or(0, |it| it.index() + 1);
    let target = action.target().map_or(0, |it| it.index() + 1);
    whims.of((to << 16 | target) as u64).below(WHIM) as i32
}
