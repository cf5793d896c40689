//! The enemy's order sheet: drawing it up, and amending it as the player says what the table allows.

use super::doctrine::Hushed;
use super::{Action, Correction, Decision, Doctrine, Effect, Event, Phase, Question, Reply};
use super::{Intel, Scenario, SideView, State, carry_out, correction};
use crate::forces::{Side, UnitId};
use crate::ground::{Lesson, PlaceId};
use crate::keyword::Keyword;
use crate::play::Referee;
use crate::umpire::Ruling;
use serde::{Deserialize, Serialize};

/// One unit's line on the sheet. It is assumed to be carried out, unless the player says otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Order {
    pub unit: UnitId,
    pub decision: Decision,
    pub fallback: Option<Fallback>,
    /// What came of an attack.
    pub effect: Effect,
    /// The player has said that it went the other way: see [`Fallback::OtherWay`].
    pub other_way: bool,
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
    /// Any move to cover.
    Cover,
    /// Any attack on a unit that an earlier order has routed or destroyed.
    Target(UnitId),
}

impl Bar {
    fn forbids(self, action: Action, view: SideView) -> bool {
        match self {
            Bar::Action(barred) => action == barred,
            Bar::Sight(place) => action.target().and_then(|it| view.last_seen(it)) == Some(place),
            Bar::Cover => matches!(action, Action::TakeCover(_)),
            Bar::Target(target) => action.target() == Some(target),
        }
    }

    /// The likeliest thing to stop an action from being attempted at all.
    fn likeliest(action: Action, view: SideView) -> Option<Bar> {
        match action {
            Action::Fire(target) | Action::Strike(target) => view.last_seen(target).map(Bar::Sight),
            Action::TakeCover(_) => Some(Bar::Cover),
            Action::Enter(_) => Some(Bar::Action(action)),
            _ => None,
        }
    }
}

impl Order {
    /// E18: whether the player is given this order, or it is carried out unseen.
    pub fn is_shown(&self, scenario: &Scenario, state: &State) -> bool {
        !scenario.fog || !matches!(state.field.intel.player[self.unit], Intel::None | Intel::Unseen)
    }

    /// Whether the order's move would reach its place, were the player to say nothing.
    pub fn should_arrive(&self, view: SideView) -> bool {
        match (self.decision.action, view.unit(self.unit)) {
            (Action::Move(to), Some(unit)) => unit.moves_toward(to) >= view.team(self.unit).pace,
            _ => true,
        }
    }

    fn actions(&self) -> impl Iterator<Item = Action> {
        self.decision.free.iter().copied().chain([self.decision.action])
    }

    /// What this order takes away from those below it on the sheet.
    fn claims(&self) -> impl Iterator<Item = Bar> {
        let finished = self.decision.action.target().filter(|_| self.effect.is_final());
        self.actions().filter(|it| it.is_aid()).map(Bar::Action).chain(finished.map(Bar::Target))
    }

    fn strike_out(&mut self, bar: Bar) {
        self.bars.push(bar);
        (self.effect, self.other_way, self.refused) = (Effect::None, false, None);
    }

    fn replies(&self, view: SideView) -> Vec<Reply> {
        let Order { unit, decision: Decision { action, .. }, .. } = *self;
        let mut replies = Vec::new();
        if action.target().is_some() {
            let others = Effect::ALL.iter().filter(|&&effect| effect != self.effect);
            replies.extend(others.map(|&effect| Reply::Result { unit, effect }));
        }
        replies.extend(self.fallback.map(|_| Reply::Fallback(unit)));
        replies.extend((action != Action::Hold).then_some(Reply::Cant(unit)));
        replies.extend(self.decision.free.iter().map(|&action| Reply::Skip { unit, action }));
        if let Some(refused) = self.refused {
            let reasons = correction::reasons_against(view, unit, refused);
            replies.extend(reasons.into_iter().map(|why| Reply::Remember { unit, why }));
        }
        replies
    }
}

/// Has the doctrine give every unit its order. On a sheet that is being amended, the orders above
/// `from` stand, as do those the player has reported on, since both have been played on the table.
pub(super) fn draw_up(
    scenario: &Scenario,
    state: &mut State,
    from: Option<UnitId>,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    let view = state.field.view(scenario, Side::Enemy);
    let doctrine = state.mind.doctrine();
    doctrine.observe(view, referee)?;
    let mut earlier = std::mem::take(&mut state.sheet).into_iter().peekable();
    let mut claims: Vec<Bar> = Vec::new();
    for (unit, _) in view.units() {
        let legal = view.actions(unit);
        let stands = |order: &Order| {
            let still_legal = || order.actions().all(|action| legal.contains(&action));
            Some(unit) < from || order.effect != Effect::None || (order.other_way && still_legal())
        };
        let order = match earlier.next_if(|order| order.unit == unit) {
            Some(order) if stands(&order) => Some(order),
            old => {
                let (bars, refused) = old.map(|it| (it.bars, it.refused)).unwrap_or_default();
                let legal = without(legal, &[&bars[..], &claims].concat(), view);
                let thought = if state.field.is_placed(unit) {
                    think(doctrine, view, unit, legal, referee)?
                } else {
                    think(doctrine, view, unit, legal, &mut Hushed(referee))?
                };
                thought.map(|order| Order { bars, refused, ..order })
            }
        };
        claims.extend(order.iter().flat_map(Order::claims));
        state.sheet.extend(order);
    }
    give_away_helpers(scenario, state, referee);
    state.phase = Phase::Orders;
    Ok(())
}

fn without(mut actions: Vec<Action>, bars: &[Bar], view: SideView) -> Vec<Action> {
    actions.retain(|&action| !bars.iter().any(|bar| bar.forbids(action, view)));
    actions
}

fn think(
    doctrine: &mut impl Doctrine,
    view: SideView,
    unit: UnitId,
    legal: Vec<Action>,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<Option<Order>> {
    let Some(decision) = doctrine.order(view, unit, &legal, referee)? else { return Ok(None) };
    let fallback = match Bar::likeliest(decision.action, view) {
        Some(bar) => doctrine
            .order(view, unit, &without(legal, &[bar], view), referee)?
            .map(|instead| Fallback::Instead(instead.action)),
        None => (decision.action != Action::Hold).then_some(Fallback::OtherWay),
    };
    let (effect, bars) = (Effect::None, Vec::new());
    Ok(Some(Order { unit, decision, fallback, effect, other_way: false, bars, refused: None }))
}

/// E18: aid changes miniatures that are on the table, so a hidden team that gives it is placed.
fn give_away_helpers(scenario: &Scenario, state: &mut State, referee: &mut impl Referee<Scenario>) {
    let hidden = state.sheet.iter().filter(|order| !state.field.is_placed(order.unit));
    let helping = hidden.filter(|order| order.actions().any(Action::is_aid));
    for unit in helping.map(|order| order.unit).collect::<Vec<_>>() {
        state.field.give_away(scenario, unit);
        state.note_if_placed(unit).into_iter().for_each(|event| referee.tell(event));
    }
}

/// Shows the sheet and takes one reply to it. A sheet with nothing to show takes no tap.
pub(super) fn present(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<()> {
    let view = state.field.view(scenario, Side::Enemy);
    let shown: Vec<&Order> = state.sheet.iter().filter(|it| it.is_shown(scenario, state)).collect();
    let replies = [Reply::Done].into_iter().chain(shown.iter().flat_map(|it| it.replies(view)));
    let quiet = shown.is_empty();
    let reply =
        if quiet { Reply::Done } else { referee.ask(Question::Orders, replies.collect())? };
    state.enemy_was_quiet = quiet;
    match reply.unit().and_then(|unit| state.sheet.iter().position(|it| it.unit == unit)) {
        Some(line) => {
            amend(scenario, state, line, reply).into_iter().for_each(|event| referee.tell(event));
            Ok(())
        }
        None => carry_out::sheet(scenario, state, referee),
    }
}

fn amend(scenario: &Scenario, state: &mut State, line: usize, reply: Reply) -> Vec<Event> {
    let view = state.field.view(scenario, Side::Enemy);
    let order = &mut state.sheet[line];
    let (unit, action) = (order.unit, order.decision.action);
    let mut events = Vec::new();
    let mut reason = None;
    match (reply, Bar::likeliest(action, view)) {
        (Reply::Result { effect, .. }, _) => order.effect = effect,
        (Reply::Fallback(_), None) => order.other_way = !order.other_way,
        (Reply::Fallback(_), Some(bar)) => {
            order.strike_out(bar);
            events.push(Event::Refused { unit, action });
            reason = reason_for_fallback(view, unit, action);
        }
        (Reply::Cant(_), _) => {
            order.strike_out(Bar::Action(action));
            order.refused = Some(action);
            events.push(Event::Refused { unit, action });
        }
        (Reply::Skip { action, .. }, _) => {
            order.bars.push(Bar::Action(action));
            order.decision.free.retain(|&free| free != action);
            events.push(Event::Refused { unit, action });
        }
        (Reply::Remember { why, .. }, _) => (order.refused, reason) = (None, Some(why)),
        _ => {}
    }
    events.extend(reason.into_iter().flat_map(|it| correction::make(scenario, state, it)));
    state.phase = Phase::Thinking { from: Some(unit) };
    events
}

/// What taking an order's fallback says about the table.
fn reason_for_fallback(view: SideView, unit: UnitId, action: Action) -> Option<Correction> {
    let from = view.place(unit)?;
    if action == Action::TakeCover(from) {
        return Some(Correction::Shelter { unit, sheltered: true });
    }
    let to = view.last_seen(action.target()?).filter(|&to| to != from)?;
    Some(Correction::Learn(Lesson::Sight { from, to, clear: false }))
}
