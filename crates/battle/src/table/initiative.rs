//! The initiative on the table: the enemy's orders one at a time, and both sides' reaction fire.

use super::{Fallback, Order, Stage, Table, correction, handover, results};
use crate::dialogue::{Decision, Event, Question, Referee, Reply, Report};
use crate::headquarters::{Headquarters, March};
use foeman_base::umpire::Ruling;
use foeman_kernel::course;
use foeman_kernel::course::World;
use foeman_kernel::field::{Action, SideView};
use foeman_kernel::sequence::initiative::{self, Blow, Setback};
use foeman_model::forces::{Effect, Side, UnitId};
use foeman_model::ground::{Offset, PlaceId};
use foeman_model::rulebook::AttackKind;
use foeman_model::scenario::Scenario;

impl<R: Referee> Table<'_, R> {
    /// Puts the enemy's next action on the sheet, or ends its go. A unit whose order has been refused
    /// or changed is asked again before any other, so that the player can say more of it.
    pub(super) fn draw_up_one_order(
        &mut self,
        world: &mut World,
        amended: Option<UnitId>,
    ) -> Ruling<()> {
        let scenario = self.scenario;
        let view = world.field.view(scenario, Side::Enemy);
        self.desk.stage = Stage::Orders;
        let (mut only, mut refused, mut was) = (None, None, None);
        if let Some(old) = self.desk.sheet.pop() {
            let (unit, legal) = (old.unit, view.actions(old.unit));
            if old.stands(view, &legal) && (old.is_played(view) || amended != Some(unit)) {
                self.desk.sheet.push(old.given(&legal));
                return Ok(());
            }
            self.desk.barred.extend(old.bars.into_iter().map(|bar| (unit, bar)));
            if !legal.is_empty() {
                (refused, was) = (old.refused.filter(|_| amended == Some(unit)), old.was);
                only = (refused.is_some() || was.is_some()).then_some(unit);
            }
        }
        let idle = only.map(|unit| (unit, Decision::plain(Action::Hold)));
        let headquarters = Headquarters::of(scenario, world, self.minds, Side::Enemy);
        let next = headquarters.map(|mut it| it.next_action(only, &self.desk.barred, self.referee));
        let Some((unit, decision)) = next.transpose()?.flatten().or(idle) else {
            // It may have given up the initiative, which the next step deals with.
            return if world.is_interrupted() { Ok(()) } else { self.end_go(world, Side::Enemy) };
        };
        let fallback = match decision.action {
            Action::Hold | Action::Exit => None,
            Action::Move(_) | Action::Rally(_) | Action::Recover | Action::Treat(_) => {
                Some(Fallback::OtherWay)
            }
            _ => Some(Fallback::Instead(Action::Hold)),
        };
        let view = world.field.view(scenario, Side::Enemy);
        let march =
            March { approach: results::approach(view, unit, decision.action), ..March::default() };
        let offset = self.desk.offset(&world.field, unit);
        self.desk.sheet.push(
            Order { refused, was, march, offset, ..Order::new(unit, decision, fallback) }
                .given(&view.actions(unit)),
        );
        self.place_those_who_show(world);
        Ok(())
    }

    /// Shows the order and takes one reply. A move that nobody could react to needs none: it is made
    /// at once, and the player is told on the next screen where the team now stands.
    pub(super) fn present_one_order(&mut self, world: &mut World) -> Ruling<()> {
        let scenario = self.scenario;
        let Some(order) = self.desk.sheet.first().cloned() else {
            self.desk.think_again(None);
            return Ok(());
        };
        let (unit, is_shown) = (order.unit, order.is_shown(scenario, &world.field));
        let reactions = reactions(scenario, world, &order);
        let is_plain_move = order.decision.action.destination().is_some()
            && order.decision.free.is_empty()
            && order.refused.is_none()
            && order.was.is_none();
        if !is_shown || (is_plain_move && reactions.is_empty()) {
            if is_shown && !self.desk.shifted.contains(&unit) {
                self.desk.shifted.push(unit);
            }
            self.finish(world)?;
            self.desk.set_offset(&world.field, unit, Offset::default());
            return Ok(());
        }
        let own = order.replies(world.field.view(scenario, Side::Enemy));
        let setbacks = [Setback::Surprised, Setback::Pinned, Setback::Shelled, Setback::LeaderFell];
        let setbacks = setbacks.map(|setback| initiative::Reply::Suffers { unit, setback }.into());
        let replies = [&[Reply::Done], &own[..], &reactions, &setbacks].concat();
        let reply = self.referee.ask(Question::Orders, replies)?;
        self.desk.clear_news(world);
        match reply {
            Reply::Done => self.finish(world),
            Reply::Initiative(initiative::Reply::Suffers { setback, .. }) => {
                self.finish(world)?;
                world.note_setback(scenario, unit, setback);
                Ok(())
            }
            _ if reactions.contains(&reply) => {
                self.finish(world)?;
                self.react(world, reply)
            }
            _ => {
                self.amend(world, 0, reply)?;
                // Once the player has said how it came out, there is nothing left to ask.
                let is_told =
                    |order: &Order| order.has_result() || order.other_way || order.settled;
                match self.desk.sheet.first().is_some_and(is_told) {
                    true => self.finish(world),
                    false => Ok(()),
                }
            }
        }
    }

    /// Carries out the order on the sheet, and notes whether it failed.
    fn finish(&mut self, world: &mut World) -> Ruling<()> {
        self.desk.think_again(None);
        let Some(order) = self.desk.sheet.first() else { return Ok(()) };
        let (unit, action) = (order.unit, order.decision.action);
        let setback = match (action, order.effect, order.other_way) {
            (Action::Assault(_), Effect::None, _) => Some(Setback::Beaten),
            (Action::Fire(_) | Action::Strike(_), Effect::None, _) => Some(Setback::FireFailed),
            (Action::Rally(_) | Action::Recover, _, true) => Some(Setback::RallyFailed),
            (Action::Move(_), _, true) => Some(Setback::Baulked),
            _ => None,
        };
        self.desk.barred.extend(order.bars.iter().map(|&bar| (unit, bar)));
        world.sequence.initiative_mut().into_iter().for_each(|it| it.note(unit, action));
        world.staff.note(world.field.view(self.scenario, Side::Enemy), unit, action);
        self.carry_out(world)?;
        setback.into_iter().for_each(|setback| world.note_setback(self.scenario, unit, setback));
        Ok(())
    }

    /// Takes the player's reaction fire, once its target has made its move.
    fn react(&mut self, world: &mut World, reply: Reply) -> Ruling<()> {
        let (by, unit, effect) = match reply {
            Reply::Report(Report::Fired { unit, target, effect }) => {
                let effect = self.desk.upshot(self.scenario, &world.field, target, effect);
                self.referee
                    .tell(initiative::Event::Reacts { by: unit, unit: target, effect }.into());
                (unit, target, effect)
            }
            Reply::Settle { unit, action: action @ Action::Fire(target) } => {
                (unit, target, self.hand_over(world, unit, action)?)
            }
            _ => return Ok(()),
        };
        let unspotted = !world.field.is_spotted(self.scenario, by);
        self.land(world, by, unit, (effect, unspotted))
    }

    /// I1: the nearest team that can fires on one that the player is moving.
    pub(super) fn draw_fire(&mut self, world: &mut World, unit: UnitId) -> Ruling<()> {
        let scenario = self.scenario;
        let Some(place) = world.field.units[unit].place() else { return Ok(()) };
        for by in reactors(scenario, world, unit) {
            let Some(from) = world.field.units[by].place() else { continue };
            let map = world.field.map(scenario);
            if !map.sees(from, place) || map.is_unseen_by(unit, by) {
                continue;
            }
            let unspotted = !world.field.is_on_show(scenario, by);
            course::expose(scenario, world, self, by);
            world.field.give_away(scenario, unit);
            let unsighted = (from != place).then_some(initiative::Reply::Unsighted.into());
            let question = initiative::Question::Reaction { by, unit }.into();
            let view = world.field.view(scenario, scenario.roster.side(unit));
            let replies =
                handover::replies(unit, results::against(view, AttackKind::Fire, by, unit))
                    .chain([Reply::Settle { unit: by, action: Action::Fire(unit) }]);
            let asked = self.referee.ask(question, replies.chain(unsighted).collect());
            let effect = match asked? {
                Reply::Result { effect, .. } => {
                    let effect = self.desk.upshot(scenario, &world.field, unit, effect);
                    self.referee.tell(initiative::Event::Reacts { by, unit, effect }.into());
                    effect
                }
                Reply::Settle { action, .. } => self.hand_over(world, by, action)?,
                _ => {
                    let theirs = world.field.view(scenario, scenario.roster.side(by));
                    if let Some(lesson) = correction::no_sight(theirs, by, unit) {
                        world.field.learn(lesson);
                        self.referee.tell(Event::Learned(lesson));
                    }
                    continue;
                }
            };
            self.desk.clear_news(world);
            return self.land(world, by, unit, (effect, unspotted));
        }
        Ok(())
    }

    /// A team whose reaction fire tells may react again. One that misses may not. That is ours.
    fn land(
        &mut self,
        world: &mut World,
        by: UnitId,
        unit: UnitId,
        (effect, unspotted): (Effect, bool),
    ) -> Ruling<()> {
        if let Some(initiative) = world.sequence.initiative_mut() {
            initiative.tallies[by].is_spent = effect == Effect::None;
        }
        world.note_blow(self.scenario, unit, Blow::Fire { unspotted }, effect);
        self.suffer_fire(world, by, unit, effect)
    }
}

/// How many of the player's teams are offered a shot at one move.
const MOST_WATCHERS: usize = 3;

/// A side's teams that could fire on one that came to a place, the nearest first.
fn watchers(view: SideView, world: &World, place: PlaceId) -> Vec<UnitId> {
    let is_ready =
        |id: UnitId| world.sequence.initiative().is_some_and(|it| !it.tallies[id].is_spent);
    let is_armed = |id| view.team(id).has_known_arms();
    let mut able: Vec<_> =
        view.fighters().filter(|it| is_ready(it.unit) && is_armed(it.unit)).collect();
    able.retain(|it| it.range > 0 && !it.is_suppressed() && view.covers(it, place));
    able.sort_by_key(|it| view.map.ground.distance(it.place, place));
    able.iter().map(|it| it.unit).collect()
}

/// The fire that the player may report on an enemy team as it moves.
fn reactions(scenario: &Scenario, world: &World, order: &Order) -> Vec<Reply> {
    let (target, view) = (order.unit, world.field.view(scenario, Side::Player));
    let to = order.decision.action.destination().filter(|&to| view.last_seen(target) != Some(to));
    let Some(to) = to.filter(|_| !scenario.roster[target].is_medic()) else { return Vec::new() };
    let shots = |unit| {
        let fired = move |effect| Reply::Report(Report::Fired { unit, target, effect });
        let settle = Reply::Settle { unit, action: Action::Fire(target) };
        results::against(view, AttackKind::Fire, unit, target)
            .into_iter()
            .map(fired)
            .chain([settle])
    };
    watchers(view, world, to).into_iter().take(MOST_WATCHERS).flat_map(shots).collect()
}

/// Those that would fire on a team that the player is moving, where it now stands.
pub(super) fn reactors(scenario: &Scenario, world: &World, unit: UnitId) -> Vec<UnitId> {
    let side = scenario.roster.side(unit);
    let is_a_mark = world.sequence.initiative().is_some_and(|it| it.holder == Some(side))
        && !scenario.roster[unit].is_medic();
    let place = world.field.units[unit].place().filter(|_| is_a_mark);
    place
        .map(|it| watchers(world.field.view(scenario, side.other()), world, it))
        .unwrap_or_default()
}

/// What the player may say has gone wrong for a team, beside fire that had no effect.
pub fn setbacks_on_offer(view: SideView, unit: UnitId) -> impl Iterator<Item = Reply> {
    use Setback::*;
    let needs_rallying = view.units().any(|(_, it)| it.place().is_some() && it.is_shaken());
    let all = [RallyFailed, SpotFailed, Beaten, Baulked, Surprised, Pinned, Shelled, LeaderFell];
    let possible = all.into_iter().filter(move |&it| it != RallyFailed || needs_rallying);
    possible.map(move |setback| initiative::Reply::Suffers { unit, setback }.into())
}
