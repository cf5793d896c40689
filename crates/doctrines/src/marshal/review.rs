//! The marshal's opinion of a battle that has been fought: of each side's chances, and of a player's choices.

use super::guess::{self, keep_nearest};
use super::rollout::{WON, distinct};
use super::search::{Course, Search, rank};
use super::{Aims, Bearings, Footing, Gains, Instinct, Temperament, Trial};
use crate::sandtable::{KnownSequence, Sandtable, Seed};
use foeman_kernel::commands::is_movement;
use foeman_kernel::field::{Action, SideView, Unit};
use foeman_model::forces::{PerUnit, UnitId};
use foeman_model::ground::Point;

/// How many of the actions that instinct prefers are played out, and for how many rounds.
const RIVALS: usize = 3;
const HORIZON: u16 = 2;
/// The orders that it weighs to find the best of them.
const BUDGET: u32 = 14_000;
/// The one that did best was partly lucky. So it is measured by so many more trials, with other dice.
const CHECKS: u32 = 24;

/// One unit's choice, as its own side saw things.
pub struct Choice<'a> {
    pub view: SideView<'a>,
    pub round: u16,
    pub sequence: KnownSequence<'a>,
    pub unit: UnitId,
    pub action: Action,
}

/// A side's percentage chance of winning, were a round to begin with the units as these are and with so
/// many `to_play`.
pub fn chance(view: SideView, mut units: PerUnit<Unit>, to_play: Option<u16>) -> u8 {
    let size = view.map.ground.drawing().size;
    keep_nearest(view, Point { x: size.x / 2, y: size.y / 2 }, None, &mut units);
    let table = Sandtable::at_dawn(view, units, to_play);
    let view = table.view(view.side);
    let (bearings, aims) = (Bearings::new(view), Aims::new(view, &[], 1));
    let trial = Trial::new(table.clone(), &bearings, aims, Seed(0), 0);
    ((trial.odds(view.side) + WON) * 50 / WON).clamp(1, 99) as u8
}

impl<'a> Choice<'a> {
    /// By how much instinct prefers another action. It is quick, and only a rough guide.
    pub fn misgiving(&self) -> Option<i32> {
        let table = self.tables()?.next()?;
        let view = table.view(self.view.side);
        let (own, rivals) =
            self.likings(&table, &Bearings::new(view), &Aims::new(view, &[], self.round))?;
        Some(rivals.first()?.1 - own).filter(|&it| it > 0)
    }

    /// The best other action, and how many more battles in a hundred it would have won.
    pub fn better(&self) -> Option<(Action, i32)> {
        let (tables, seed) = (self.tables()?.collect::<Vec<_>>(), self.seed());
        let view = tables.first()?.view(self.view.side);
        let (bearings, aims) = (Bearings::new(view), Aims::new(view, &[], self.round));
        let (_, rivals) = self.likings(&tables[0], &bearings, &aims)?;
        let search = Search::new(&tables, &bearings, view.side, Temperament::Steady, seed);
        let trial = |&action: &Action, number| {
            search.trial(&aims, number, |trial| {
                trial.order(self.unit, action);
                trial.play(HORIZON);
            })
        };
        let courses = rivals.iter().take(RIVALS).map(|it| Course::new(it.0, Gains::default(), 0));
        let (better, _) = *rank(courses.collect(), BUDGET, trial).first()?;
        let sum =
            |action| (BUDGET..BUDGET + CHECKS).map(|it| trial(&action, it).0.total()).sum::<i64>();
        Some((better, ((sum(better) - sum(self.action)) * 50 / WON / i64::from(CHECKS)) as i32))
    }

    /// Instinct's liking for the action, and for each other that it likes more, the best first.
    fn likings<'b>(
        &self,
        table: &'b Sandtable,
        bearings: &'b Bearings<'b>,
        aims: &'b Aims<'b>,
    ) -> Option<(i32, Vec<(Action, i32)>)> {
        let footing = Footing::new(table.view(self.view.side), bearings, aims, table.sequence());
        let mut actions = distinct(&footing, self.unit, &table.actions(self.unit));
        let instinct = Instinct::of(&footing, self.unit)?;
        // On the table a player may report what Foeman's idea of the rules does not allow.
        let own = actions.contains(&self.action).then(|| instinct.liking(self.action))?;
        // Under command tests, a unit that did not move may not have been able to.
        let moves = |action| is_movement(self.view, self.unit, action);
        let may_move = !self.view.scenario.leaders.tests || moves(self.action);
        actions.retain(|&mut it| may_move || !moves(it));
        let mut rivals: Vec<_> = actions.into_iter().map(|it| (it, instinct.liking(it))).collect();
        rivals.retain(|it| it.1 > own);
        rivals.sort_by_key(|it| -it.1);
        table.is_fresh(self.unit).then_some((own, rivals))
    }

    fn tables(&self) -> Option<impl Iterator<Item = Sandtable<'a>>> {
        let here = self.view.place(self.unit)?;
        Some(guess::tables(self.view, self.sequence, self.round, here, self.seed()))
    }

    fn seed(&self) -> Seed {
        Seed(self.round.into()).of(self.unit.index() as u64)
    }
}
