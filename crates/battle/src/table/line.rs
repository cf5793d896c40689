//! One unit's line of the order sheet, as it is written: its doctrine's wish, made into what the player can carry out.

use super::order::Alternative;
use super::{Fallback, Order, course, results};
use crate::bar::Bar;
use crate::dialogue::{Decision, Reason, Referee};
use crate::headquarters::Headquarters;
use foeman_base::referee::ForUnit;
use foeman_base::umpire::Ruling;
use foeman_doctrines::greedy;
use foeman_kernel::field::{Action, Actions, Posture, SideView, Unit, Whereabouts};
use foeman_model::forces::UnitId;
use foeman_model::ground::Offset;

pub(super) struct Line<'a, 'b, R> {
    pub headquarters: &'b mut Headquarters<'a>,
    pub referee: ForUnit<'b, R>,
    pub view: SideView<'a>,
    /// Its side's units, with the others where their orders will leave them.
    pub planned: &'b [Unit],
    pub unit: UnitId,
    pub offset: Offset,
    /// All that the player, and the orders above, have ruled out.
    pub bars: Vec<Bar>,
}

impl<R: Referee> Line<'_, '_, R> {
    pub fn fill(&mut self, old: Option<Order>, is_amended: bool) -> Ruling<Option<Order>> {
        let (view, legal) = (self.view, self.legal());
        let mut order = match old {
            Some(old) if old.stands(view, &legal) && (old.is_played(view) || !is_amended) => old,
            old => {
                let Some(Alternative { decision, march }) = self.think(&legal)? else {
                    return Ok(None);
                };
                let (bars, refused, halted, was) =
                    old.map(|it| (it.bars, it.refused, it.halted, it.was)).unwrap_or_default();
                Order { march, bars, refused, halted, was, ..Order::new(self.unit, decision, None) }
            }
        };
        order.offset = self.offset;
        if order.halted && order.decision.action == Action::Hold {
            order.decision.reasons = [Reason::NoOrderLeft].into_iter().collect();
        }
        self.give_fallback(&mut order)?;
        Ok(Some(order.given(&legal)))
    }

    fn legal(&self) -> Actions {
        let mut legal = self.view.supposing(self.planned).actions(self.unit);
        legal.retain(|it| !course::is_too_far(self.view, self.unit, self.offset, *it));
        Bar::sift(&self.bars, legal, self.view)
    }

    fn think(&mut self, legal: &[Action]) -> Ruling<Option<Alternative>> {
        let Some(mut decision) = self.headquarters.order(self.unit, legal, &mut self.referee)?
        else {
            return Ok(None);
        };
        self.keep_to_its_march(&mut decision, legal);
        let Line { headquarters, referee, unit, bars, .. } = self;
        let march;
        (decision.action, march) =
            headquarters.lengthen(*unit, decision.action, bars, referee.referee)?;
        let mut order = Alternative { decision, march };
        self.add_approach(&mut order);
        Ok(Some(order))
    }

    /// Figures that are half-way to a place go on to it, unless they have something better to do than
    /// to stand or to turn aside. This is ours.
    fn keep_to_its_march(&self, decision: &mut Decision, legal: &[Action]) {
        let (view, march) = (self.view, self.view.unit(self.unit).and_then(|it| it.march));
        let Some((to, _)) = march.filter(|_| !view.scenario.as_printed) else { return };
        let mut open: Actions =
            legal.iter().copied().filter(|&it| it == Action::Move(to)).collect();
        self.headquarters.staff.restrict(view, self.unit, &mut open);
        // The reason is the same if it meant to go on anyway, or it would give away a secret aim.
        let has_nothing_better = matches!(decision.action, Action::Hold | Action::Move(_));
        if has_nothing_better && !open.is_empty() && !view.held_places().contains(to) {
            let is_unchanged = decision.action == Action::Move(to);
            decision.reasons.retain(|it| is_unchanged && matches!(it, Reason::Leader(_)));
            decision.reasons.push(Reason::MarchesOn);
            decision.action = Action::Move(to);
        }
    }

    /// Has a charge say where it closes from, and a move go on to fire if the rulebook lets it.
    fn add_approach(&self, Alternative { decision, march }: &mut Alternative) {
        let (view, unit) = (self.view.supposing(self.planned), self.unit);
        let Some(team) =
            view.fighter(unit).filter(|_| march.is_one_move() && view.rules().exact_reports)
        else {
            return;
        };
        match decision.action {
            Action::Assault(_) => march.approach = results::approach(view, unit, decision.action),
            Action::Move(to) if let Some(ready) = view.ready_after(&team, to) => {
                let shots =
                    Bar::sift(&self.bars, view.targets(&ready).map(Action::Fire).collect(), view);
                let arrived = |(id, it): (UnitId, &Unit)| match id == unit {
                    true => Unit {
                        at: Whereabouts::At(to),
                        posture: Posture::Moved,
                        sheltered: false,
                        ..*it
                    },
                    false => *it,
                };
                let units: Vec<Unit> = view.units().map(arrived).collect();
                if !shots.is_empty() {
                    (decision.action, march.approach) =
                        (greedy::best_attack(view.supposing(&units), unit, &shots), Some(to));
                }
            }
            _ => {}
        }
    }

    /// An order keeps the fallback that it was printed with, for as long as that is possible, and for good once it is played.
    fn give_fallback(&mut self, order: &mut Order) -> Ruling<()> {
        let (view, action) = (self.view, order.decision.action);
        let is_in_play = view.unit(self.unit).is_some_and(|unit| unit.at.is_in_play());
        let is_engaged = view.unit(self.unit).is_some_and(|unit| unit.markers.engaged);
        let Some(snag) = Bar::likeliest(action, view).filter(|_| is_in_play && !is_engaged) else {
            let is_certain = matches!(action, Action::Hold | Action::Exit)
                || action.target().is_some()
                || order.has_arrived(view);
            (order.fallback, order.standby) = ((!is_certain).then_some(Fallback::OtherWay), None);
            return Ok(());
        };
        // One that has moved, and then finds that it cannot fire, has had its move.
        if let (Action::Fire(_), Some(to)) = (action, order.march.approach) {
            order.fallback = Some(Fallback::Instead(Action::Move(to)));
            order.standby = Some(Alternative::plain(Action::Move(to)));
            return Ok(());
        }
        let can_be_given = |it: Order| {
            let mut concerned = [self.unit].into_iter().chain(it.decision.action.target());
            concerned.all(|it| view.fighter(it).is_some())
        };
        if order.played && order.fallen_back(view).is_some_and(can_be_given) {
            return Ok(());
        }
        self.bars.push(snag);
        let legal = self.legal();
        if !order.fallen_back(view).is_some_and(|it| it.as_alternative().is_among(&legal)) {
            let standby = self.think(&legal)?.unwrap_or(Alternative::plain(Action::Hold));
            order.fallback = Some(Fallback::Instead(standby.decision.action));
            order.standby = Some(standby);
        }
        Ok(())
    }
}
