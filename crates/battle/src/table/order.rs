//! One line of the enemy's order sheet, and what the player has said about it.

use super::formation::Formation;
use super::{correction, handover, results};
use crate::bar::Bar;
use crate::dialogue::{Decision, Reply, armies};
use crate::headquarters::March;
use foeman_kernel::field::{Action, Field, Intel, SideView, Whereabouts};
use foeman_model::forces::{Effect, UnitId};
use foeman_model::ground::{Lesson, Offset, PlaceId};
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};

/// One unit's line on the sheet. It is assumed to be carried out, unless the player says otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub unit: UnitId,
    pub decision: Decision,
    pub fallback: Option<Fallback>,
    #[serde(default, skip_serializing_if = "March::is_one_move")]
    pub march: March,
    /// How far its figures are from the middle of their place, as it begins.
    #[serde(default, skip_serializing_if = "Offset::is_none")]
    pub offset: Offset,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub formation: Option<Formation>,
    /// One of a ration has been spent on it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paid: bool,
    /// What came of an attack.
    pub effect: Effect,
    /// What a melee did to the unit itself.
    #[serde(default, skip_serializing_if = "Effect::is_none")]
    pub repulse: Effect,
    /// The player has said that it went the other way: see [`Fallback::OtherWay`].
    pub other_way: bool,
    /// The quick rules have been thrown for it.
    pub settled: bool,
    /// There are no command points left for it to move with.
    pub halted: bool,
    /// What the player has ruled out for this activation.
    pub bars: Vec<Bar>,
    /// The action last struck out, for as long as the offer to remember why stands.
    pub refused: Option<Action>,
    /// The whole of the order that [`Fallback::Instead`] stands for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub standby: Option<Alternative>,
    /// What it was before a correction changed it, in case the player had carried that out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub was: Option<Alternative>,
    /// A tap on it, or further down the sheet, has shown that the player has carried it out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub played: bool,
    /// The player has said where its charge ended.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_put: bool,
    /// The player has replaced the result that the quick rules gave.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub overruled: bool,
    /// How many attacks, rallies and ways to give aid its unit had when the sheet was last drawn up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub openings: Option<usize>,
}

/// Something that a unit might do in place of its order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alternative {
    pub decision: Decision,
    pub march: March,
}

impl Alternative {
    pub fn plain(action: Action) -> Alternative {
        Alternative { decision: Decision::plain(action), march: March::default() }
    }

    /// Whether it can be begun with one of these actions.
    pub fn is_among(&self, legal: &[Action]) -> bool {
        let Alternative { decision: Decision { action, .. }, march } = self;
        let walk = march.approach.filter(|_| matches!(action, Action::Fire(_)));
        let first = march.via.first().copied().or(walk).map_or(*action, Action::Move);
        legal.contains(&first)
    }
}

/// What to do if an order meets its likeliest snag.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fallback {
    Instead(Action),
    /// Nothing else is done, but the result is not the assumed one: a move falls short or arrives
    /// early, or an attempt fails.
    OtherWay,
}

impl Order {
    /// One that the player has yet to say anything of.
    pub fn new(unit: UnitId, decision: Decision, fallback: Option<Fallback>) -> Order {
        Order {
            unit,
            decision,
            fallback,
            march: March::default(),
            offset: Offset::default(),
            formation: None,
            paid: false,
            effect: Effect::None,
            repulse: Effect::None,
            other_way: false,
            settled: false,
            halted: false,
            bars: Vec::new(),
            refused: None,
            standby: None,
            was: None,
            played: false,
            is_put: false,
            overruled: false,
            openings: None,
        }
    }

    pub fn as_alternative(&self) -> Alternative {
        Alternative { decision: self.decision.clone(), march: self.march.clone() }
    }

    /// Its line once the player has carried out something else. That has no fallback yet.
    fn played_as(&self, Alternative { decision, march }: Alternative) -> Order {
        let (bars, halted, offset) = (self.bars.clone(), self.halted, self.offset);
        Order { march, bars, halted, offset, played: true, ..Order::new(self.unit, decision, None) }
    }

    /// The order that its fallback gives, which is also the one that is printed. Under the
    /// initiative there is none, since the next action may fall to some other team.
    pub fn fallen_back(&self, view: SideView) -> Option<Order> {
        let Some(Fallback::Instead(action)) = self.fallback else { return None };
        let mut standby = self.standby.clone().unwrap_or_else(|| Alternative::plain(action));
        // These come first, and so have been done either way.
        standby.decision.free.clone_from(&self.decision.free);
        (!view.scenario.allowance().repeated_actions).then(|| self.played_as(standby))
    }

    /// The order that a correction changed, if it could still be applied.
    pub fn restored(&self, view: SideView) -> Option<Order> {
        let was = self.was.clone().filter(|_| !self.is_played(view))?;
        Some(self.played_as(was)).filter(|order| order.can_stand(view))
    }

    /// E18: whether the player is given this order, or it is carried out unseen.
    pub fn is_shown(&self, scenario: &Scenario, field: &Field) -> bool {
        !scenario.fog || !matches!(field.intel.player[self.unit], Intel::None | Intel::Unseen)
    }

    /// Whether the order's move would reach its place, were the player to say nothing.
    pub fn should_arrive(&self, view: SideView) -> bool {
        match self.decision.action {
            Action::Move(to) if view.place(self.unit) != Some(to) => {
                self.course(view).map_or_else(|| self.has_the_moves(view, to), |it| it.arrives)
            }
            _ => !self.is_put,
        }
    }

    /// Whether it is known to have been carried out on the table.
    pub fn is_played(&self, view: SideView) -> bool {
        self.played || self.is_reported(view)
    }

    /// Whether it is kept when the sheet is drawn up again. One that has been played always is.
    /// Any other may have been, so it goes only if it has become impossible, or if its unit has
    /// gained a target, or someone to rally or help.
    pub fn stands(&self, view: SideView, legal: &[Action]) -> bool {
        if self.is_played(view) {
            return self.can_stand(view);
        }
        self.as_alternative().is_among(legal)
            && self.decision.free.iter().all(|free| legal.contains(free))
            && self.openings.is_none_or(|before| openings(legal) <= before)
    }

    /// The same, with a note of what its unit could do now.
    pub fn given(self, legal: &[Action]) -> Order {
        let was = self.was.filter(|was| was.decision.action != self.decision.action);
        Order { openings: Some(openings(legal)), was, ..self }
    }

    /// Whether the player has said what came of it.
    pub fn is_reported(&self, view: SideView) -> bool {
        self.has_result() || self.settled || self.other_way || self.has_arrived(view)
    }

    /// Whether it is an attack that the player has said had some effect.
    pub fn has_result(&self) -> bool {
        self.effect != Effect::None || self.repulse != Effect::None
    }

    /// The results that the player may give for its target, and for itself.
    pub fn results(&self, view: SideView) -> [Vec<Effect>; 2] {
        results::of_attack(view, self.unit, self.decision.action)
    }

    /// Whether it is a charge that would take formed troops in the flank.
    pub fn outflanks(&self, view: SideView) -> bool {
        let Action::Assault(target) = self.decision.action else { return false };
        let both = self.march.approach.or(view.place(self.unit)).zip(view.fighter(target));
        view.scenario.is_formed() && both.is_some_and(|(from, foe)| view.outflanks(from, &foe))
    }

    /// Where it takes its unit, if it is carried out as it stands.
    pub fn end(&self, view: SideView) -> Option<PlaceId> {
        let arrives = self.should_arrive(view) != self.other_way;
        self.march.approach.or(self.decision.action.destination()).filter(|_| arrives)
    }

    /// Whether the journal has its attack already, with this effect.
    pub fn was_told_when_rolled(&self, effect: Effect) -> bool {
        self.settled && !self.overruled && effect == self.effect
    }

    /// Whether the player may say that the enemy's ration has run out here. Their book may charge for more
    /// than Foeman knows of, and an army's may ration orders where Foeman's does not.
    pub fn may_be_unpaid(&self, view: SideView) -> bool {
        let (scenario, is_a_body) = (view.scenario, view.team(self.unit).body.is_some());
        let is_untested = !scenario.leaders.tests && !scenario.allowance().repeated_actions;
        (scenario.ration().is_some() || (is_a_body && is_untested))
            && !self.is_reported(view)
            && self.needs_an_order(view)
    }

    pub fn is_formed_with(&self, other: &Order) -> bool {
        self.formation.is_some() && self.formation == other.formation
    }

    /// Whether the player has put its unit where the move ended.
    pub fn has_arrived(&self, view: SideView) -> bool {
        view.place(self.unit).is_some_and(|here| self.decision.action == Action::Move(here))
    }

    /// Whether it can still be applied, if it has been played on the table. An attack that has been
    /// settled always can. Anything else needs its unit, which a correction may have taken away.
    pub fn can_stand(&self, view: SideView) -> bool {
        let is_waiting = view.unit(self.unit).is_some_and(|it| it.at == Whereabouts::OffTable);
        let present = match self.decision.action {
            Action::Enter(_) => is_waiting,
            Action::Hold if is_waiting => true,
            _ => view.place(self.unit).is_some(),
        };
        present || self.has_result() || self.settled
    }

    /// What Foeman has learnt from its being unable to see its target, while that is remembered.
    pub fn sight_denied(&self, view: SideView) -> Option<Lesson> {
        let (from, &Bar::Sight(to)) = (view.place(self.unit)?, self.bars.last()?) else {
            return None;
        };
        let is_it = |lesson: &Lesson| match *lesson {
            Lesson::Unseen { unit, to: on, .. } => (unit, on) == (self.unit, to),
            lesson => lesson == Lesson::Sight { from, to, clear: false },
        };
        view.map.lessons.iter().copied().rfind(is_it)
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.decision.free.iter().copied().chain([self.decision.action])
    }

    /// What this order takes away from those below it on the sheet.
    pub fn claims(&self) -> impl Iterator<Item = Bar> {
        let finished = self.decision.action.target().filter(|_| self.effect.is_final());
        self.actions().filter(|it| it.is_aid()).map(Bar::Action).chain(finished.map(Bar::Target))
    }

    /// Takes back all that the player has said of how it went.
    pub fn strike_out(&mut self, bars: impl IntoIterator<Item = Bar>) {
        self.bars.extend(bars);
        (self.effect, self.repulse, self.refused, self.was) = Default::default();
        (self.other_way, self.settled, self.overruled) = (false, false, false);
        (self.played, self.is_put, self.paid, self.formation) = (false, false, false, None);
    }

    pub fn replies(&self, view: SideView) -> Vec<Reply> {
        let Order { unit, decision: Decision { action, .. }, .. } = *self;
        let mut replies = Vec::new();
        if action.target().is_some() {
            let [others, own] = self.results(view);
            let (others, own) = (
                others.into_iter().filter(|&it| it != self.effect),
                own.into_iter().filter(|&it| it != self.repulse),
            );
            replies.extend(others.map(|effect| Reply::Result { unit, effect }));
            replies.extend(own.map(|effect| Reply::Repulsed { unit, effect }));
            let action = handover::as_fought(view, unit, action);
            replies.extend((!self.settled).then_some(Reply::Settle { unit, action }));
        }
        replies.extend(self.fallback.map(|_| Reply::Fallback(unit)));
        let is_near = view.place(unit).is_some_and(|it| action == Action::TakeCover(it));
        replies.extend(self.fallback.filter(|_| is_near).map(|_| Reply::NoCoverNear(unit)));
        replies.extend((action != Action::Hold).then_some(Reply::Cant(unit)));
        replies
            .extend(self.may_be_unpaid(view).then_some(Reply::Armies(armies::Reply::Spent(unit))));
        replies.extend(self.decision.free.iter().map(|&action| Reply::Skip { unit, action }));
        replies.extend(self.restored(view).map(|_| Reply::Played(unit)));
        if let Some(refused) = self.refused {
            let reasons = correction::reasons_against(view, unit, refused);
            replies.extend(reasons.into_iter().map(|why| Reply::Remember { unit, why }));
        }
        replies
    }
}

fn openings(legal: &[Action]) -> usize {
    let is_opening = |it: &&Action| it.target().is_some() || it.is_aid() || **it == Action::Recover;
    legal.iter().filter(is_opening).count()
}
