//! One line of the enemy's order sheet, and what the player has said about it.

use super::commands::March;
use super::{
    Action, Decision, Effect, Intel, Reply, Scenario, SideView, State, Whereabouts, armies,
    correction, handover,
};
use crate::forces::UnitId;
use crate::ground::{Lesson, PlaceId};
use serde::{Deserialize, Serialize};

/// One unit's line on the sheet. It is assumed to be carried out, unless the player says otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Order {
    pub unit: UnitId,
    pub decision: Decision,
    pub fallback: Option<Fallback>,
    #[serde(default, skip_serializing_if = "March::is_one_move")]
    pub march: March,
    /// What came of an attack.
    pub effect: Effect,
    /// The player has said that it went the other way: see [`Fallback::OtherWay`].
    pub other_way: bool,
    /// The quick rules have been thrown for it.
    #[serde(default)]
    pub settled: bool,
    /// There are no command points left for it to move with.
    #[serde(default)]
    pub halted: bool,
    /// What the player has ruled out for this activation.
    pub bars: Vec<Bar>,
    /// The action last struck out, for as long as the offer to remember why stands.
    pub refused: Option<Action>,
}

/// What to do if an order meets its likeliest snag.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fallback {
    Instead(Action),
    /// Nothing else is done, but the result is not the assumed one: a move falls short or arrives
    /// early, or an attempt fails.
    OtherWay,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Bar {
    Action(Action),
    /// Any attack on this place.
    Sight(PlaceId),
    /// Any strike.
    Strike,
    /// Any move to cover.
    Cover,
    /// Any attack on a unit that an earlier order has routed or destroyed.
    Target(UnitId),
    /// Anything that would take a unit from this place.
    Leaving(Option<PlaceId>),
}

impl Bar {
    pub fn forbids(self, action: Action, view: SideView) -> bool {
        match self {
            Bar::Action(barred) => action == barred,
            Bar::Sight(place) => action.target().and_then(|it| view.last_seen(it)) == Some(place),
            Bar::Leaving(place) => match action {
                Action::Assault(target) => view.last_seen(target) != place,
                _ => action.destination().is_some() || action == Action::Exit,
            },
            Bar::Strike => matches!(action, Action::Strike(_)),
            Bar::Cover => matches!(action, Action::TakeCover(_)),
            Bar::Target(target) => action.target() == Some(target),
        }
    }

    /// The likeliest thing to stop an action from being attempted at all.
    pub fn likeliest(action: Action, view: SideView) -> Option<Bar> {
        match action {
            Action::Fire(target) | Action::Strike(target) | Action::Assault(target) => {
                view.last_seen(target).map(Bar::Sight)
            }
            Action::TakeCover(_) => Some(Bar::Cover),
            Action::Enter(_) => Some(Bar::Action(action)),
            _ => None,
        }
    }
}

impl Order {
    /// One that the player has yet to say anything of.
    pub fn new(unit: UnitId, decision: Decision, fallback: Option<Fallback>) -> Order {
        let (march, effect, bars) = (March::default(), Effect::None, Vec::new());
        let (other_way, settled, halted) = (false, false, false);
        Order {
            unit,
            decision,
            fallback,
            march,
            effect,
            other_way,
            settled,
            halted,
            bars,
            refused: None,
        }
    }

    /// E18: whether the player is given this order, or it is carried out unseen.
    pub fn is_shown(&self, scenario: &Scenario, state: &State) -> bool {
        !scenario.fog || !matches!(state.field.intel.player[self.unit], Intel::None | Intel::Unseen)
    }

    /// Whether the order's move would reach its place, were the player to say nothing.
    pub fn should_arrive(&self, view: SideView) -> bool {
        match self.decision.action {
            Action::Move(to) if view.place(self.unit) != Some(to) => {
                !self.march.via.is_empty()
                    || view.moves_needed(self.unit, to) <= 1 + u16::from(self.march.more_moves)
            }
            _ => true,
        }
    }

    /// Whether the player has said anything about it, and so has got this far down the sheet.
    pub fn is_reached(&self, view: SideView) -> bool {
        self.is_reported(view) || !self.bars.is_empty()
    }

    /// Whether the player has said what came of it.
    pub fn is_reported(&self, view: SideView) -> bool {
        self.has_result() || self.settled || self.other_way || self.has_arrived(view)
    }

    /// Whether it is an attack that the player has said had some effect.
    pub fn has_result(&self) -> bool {
        self.effect != Effect::None
    }

    /// Whether it would cost the enemy a command point. Command tests, or the initiative, take the
    /// place of those.
    pub fn needs_a_pip(&self, view: SideView) -> bool {
        view.team(self.unit).body.is_some()
            && !view.scenario.leaders.tests
            && !view.scenario.is_by_initiative()
            && !self.is_reported(view)
            && Bar::Leaving(view.place(self.unit)).forbids(self.decision.action, view)
    }

    /// Whether the player has put its unit where the move ended.
    fn has_arrived(&self, view: SideView) -> bool {
        view.place(self.unit).is_some_and(|here| self.decision.action == Action::Move(here))
    }

    /// Whether it can still be applied, if it has been played on the table. An attack with a result
    /// always can. Anything else needs its unit, which a correction may have taken away.
    pub fn can_stand(&self, view: SideView) -> bool {
        let at = view.unit(self.unit).map(|unit| unit.at);
        let entering = matches!(self.decision.action, Action::Enter(_));
        let present = if entering {
            at == Some(Whereabouts::OffTable)
        } else {
            view.place(self.unit).is_some()
        };
        present || self.has_result()
    }

    pub fn sight_denied(&self, view: SideView) -> Option<Lesson> {
        let (from, &Bar::Sight(to)) = (view.place(self.unit)?, self.bars.last()?) else {
            return None;
        };
        let denial = Lesson::Sight { from, to, clear: false };
        view.lie.lessons.contains(&denial).then_some(denial)
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.decision.free.iter().copied().chain([self.decision.action])
    }

    /// What this order takes away from those below it on the sheet.
    pub fn claims(&self) -> impl Iterator<Item = Bar> {
        let finished = self.decision.action.target().filter(|_| self.effect.is_final());
        self.actions().filter(|it| it.is_aid()).map(Bar::Action).chain(finished.map(Bar::Target))
    }

    pub fn strike_out(&mut self, bar: Bar) {
        self.bars.push(bar);
        (self.effect, self.refused) = (Effect::None, None);
        (self.other_way, self.settled) = (false, false);
    }

    pub fn replies(&self, view: SideView) -> Vec<Reply> {
        let Order { unit, decision: Decision { action, .. }, .. } = *self;
        let mut replies = Vec::new();
        if let Some(target) = action.target() {
            let others =
                view.team(target).effects().iter().filter(|&&effect| effect != self.effect);
            replies.extend(others.map(|&effect| Reply::Result { unit, effect }));
            let action = handover::as_fought(view, unit, action);
            replies.extend((!self.settled).then_some(Reply::Settle { unit, action }));
        }
        replies.extend(self.fallback.map(|_| Reply::Fallback(unit)));
        replies.extend((action != Action::Hold).then_some(Reply::Cant(unit)));
        replies.extend(self.needs_a_pip(view).then_some(Reply::Armies(armies::Reply::Spent(unit))));
        replies.extend(self.decision.free.iter().map(|&action| Reply::Skip { unit, action }));
        if let Some(refused) = self.refused {
            let reasons = correction::reasons_against(view, unit, refused);
            replies.extend(reasons.into_iter().map(|why| Reply::Remember { unit, why }));
        }
        replies
    }
}
