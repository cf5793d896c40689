//! The enemy's order sheet: drawing it up, and showing it. What the player says of it is an [`amendment`].

mod amendment;

use super::commands::Staff;
use super::order::{Alternative, Bar, Fallback, Order};
use super::{Action, Actions, Doctrine, Phase, Question, Reply};
use super::{Scenario, SideView, State, carry_out};
use crate::forces::{Side, UnitId};
use crate::play::RefereeOf;
use crate::referee::ForUnit;
use crate::umpire::Ruling;
use std::collections::BTreeMap;

pub(super) use amendment::{take_correction, take_reply};

/// Has the doctrine give every unit its order. When the sheet is drawn up again, the `amended`
/// unit gets a new one, and so do those whose orders no longer [stand](Order::stands).
pub(super) fn draw_up(
    scenario: &Scenario,
    state: &mut State,
    amended: Option<UnitId>,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let view = state.field.view(scenario, Side::Enemy).with_rounds_left(state.rounds_left());
    state.phase = Phase::Orders;
    let (staff, Some(doctrine)) = (&state.staff, &mut state.mind) else { return Ok(()) };
    doctrine.observe(view, referee)?;
    let mut earlier: BTreeMap<_, _> = state.sheet.drain(..).map(|it| (it.unit, it)).collect();
    let mut claims: Vec<Bar> = Vec::new();
    for unit in staff.lines(view) {
        let (old, mut bars) = (earlier.remove(&unit), claims.clone());
        if let Some(old) = &old {
            bars.extend(&old.bars);
            bars.extend(old.halted.then_some(Bar::Leaving(view.place(unit))));
        }
        let mut line = Line { doctrine, staff, view, unit, bars };
        let is_amended = amended == Some(unit);
        let order = match state.field.is_placed(unit) {
            true => line.fill(old, is_amended, referee)?,
            false => line.fill(old, is_amended, &mut ForUnit { referee, is_seen: false })?,
        };
        claims.extend(order.iter().flat_map(Order::claims));
        state.sheet.extend(order);
    }
    give_away_meddlers(scenario, state, referee);
    Ok(())
}

/// One unit's line of the sheet, as it is being written.
struct Line<'a, D> {
    doctrine: &'a mut D,
    staff: &'a Staff,
    view: SideView<'a>,
    unit: UnitId,
    /// All that the player, and the orders above, have ruled out.
    bars: Vec<Bar>,
}

impl<D: Doctrine> Line<'_, D> {
    fn fill(
        &mut self,
        old: Option<Order>,
        is_amended: bool,
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<Option<Order>> {
        let (view, legal) = (self.view, self.legal());
        let mut order = match old {
            Some(old) if old.stands(view, &legal) && (old.is_played(view) || !is_amended) => old,
            old => {
                let Some(Alternative { decision, march }) = self.think(&legal, referee)? else {
                    return Ok(None);
                };
                let (bars, refused, halted, was) =
                    old.map(|it| (it.bars, it.refused, it.halted, it.was)).unwrap_or_default();
                Order { march, bars, refused, halted, was, ..Order::new(self.unit, decision, None) }
            }
        };
        self.give_fallback(&mut order, referee)?;
        Ok(Some(order.given(&legal)))
    }

    fn legal(&self) -> Actions {
        Bar::sift(&self.bars, self.view.actions(self.unit), self.view)
    }

    fn think(
        &mut self,
        legal: &[Action],
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<Option<Alternative>> {
        let Line { staff, view, unit, .. } = *self;
        let Some(mut decision) = staff.order(self.doctrine, view, unit, legal, referee)? else {
            return Ok(None);
        };
        let march;
        (decision.action, march) =
            staff.march(self.doctrine, view, unit, decision.action, &self.bars, referee)?;
        Ok(Some(Alternative { decision, march }))
    }

    /// An order keeps the fallback that it was printed with, for as long as that is possible.
    fn give_fallback(
        &mut self,
        order: &mut Order,
        referee: &mut impl RefereeOf<Scenario>,
    ) -> Ruling<()> {
        let (view, action) = (self.view, order.decision.action);
        let is_in_play = view.unit(self.unit).is_some_and(|unit| unit.at.is_in_play());
        let Some(snag) = Bar::likeliest(action, view).filter(|_| is_in_play) else {
            let is_certain = matches!(action, Action::Hold | Action::Exit)
                || action.target().is_some()
                || order.has_arrived(view);
            (order.fallback, order.standby) = ((!is_certain).then_some(Fallback::OtherWay), None);
            return Ok(());
        };
        self.bars.push(snag);
        let legal = self.legal();
        if !order.fallen_back(view).is_some_and(|it| it.as_alternative().is_among(&legal)) {
            let standby = self.think(&legal, referee)?.unwrap_or(Alternative::plain(Action::Hold));
            order.fallback = Some(Fallback::Instead(standby.decision.action));
            order.standby = Some(standby);
        }
        Ok(())
    }
}

/// E18: a hidden team is placed when it attacks or gives aid, since both touch what is on the table.
/// One that leaves by the player's edge is seen to go.
pub(super) fn give_away_meddlers(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) {
    let meddles =
        |action: Action| action.is_aid() || action.target().is_some() || action == Action::Exit;
    let meddling = state.sheet.iter().filter(|order| order.actions().any(meddles));
    for unit in meddling.map(|order| order.unit).collect::<Vec<_>>() {
        state.bring_to_light(scenario, unit).into_iter().for_each(|event| referee.tell(event));
    }
}

/// Shows the sheet and takes one reply to it. A sheet with nothing to show takes no tap.
pub(super) fn present(
    scenario: &Scenario,
    state: &mut State,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<()> {
    let view = state.field.view(scenario, Side::Enemy);
    let shown: Vec<&Order> = state.sheet.iter().filter(|it| it.is_shown(scenario, state)).collect();
    let replies = [Reply::Done].into_iter().chain(shown.iter().flat_map(|it| it.replies(view)));
    let quiet = shown.is_empty();
    let reply =
        if quiet { Reply::Done } else { referee.ask(Question::Orders, replies.collect())? };
    state.enemy_was_quiet = quiet;
    if !quiet {
        state.clear_news();
    }
    match reply.unit().and_then(|unit| state.sheet.iter().position(|it| it.unit == unit)) {
        Some(line) => take_reply(scenario, state, line, reply, referee),
        None => carry_out::sheet(scenario, state, referee),
    }
}

/// E17: gives a unit the order that it had on the sheet that a player was looking at, which
/// another player's tap may have changed since.
pub(super) fn put_back(state: &mut State, seen: &State, unit: UnitId) {
    let now = state.sheet.iter_mut().find(|order| order.unit == unit);
    if let Some((now, then)) = now.zip(seen.sheet.iter().find(|order| order.unit == unit)) {
        *now = Order { halted: now.halted, played: now.played, ..then.clone() };
    }
}
