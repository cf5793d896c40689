//! A battle on screen: who picks each action that the kernel's [`Screen`] carries out.
//!
//! There is no order sheet. A doctrine gives each order when the last has been carried out, so no
//! order can have become impossible.

use crate::dialogue::{Decision, Event, Question, Reasons, Referee, Reply};
use crate::headquarters::Headquarters;
use crate::mind::Minds;
use crate::{headquarters, mind, own_go};
use foeman_base::referee::ForUnit;
use foeman_base::umpire::Ruling;
use foeman_kernel::commands::{Advance, Staff};
use foeman_kernel::course::{Notice, Screen, Seats, Stage, World};
use foeman_kernel::field::{Action, Actions, NEAREST_LISTED, Posture, SideView};
use foeman_kernel::mission::Aim;
use foeman_kernel::{commands, rules};
use foeman_model::forces::{Side, UnitId};
use foeman_model::scenario::Scenario;
use std::collections::BTreeSet;

/// The doctrines and the player, as the kernel meets them.
struct Seated<'a, R> {
    minds: &'a mut Minds,
    referee: &'a mut R,
    /// Those for the action in hand, until its first deed has been told.
    reasons: Reasons,
}

pub fn step(
    scenario: &Scenario,
    world: &mut World,
    minds: &mut Minds,
    stage: &mut Stage,
    referee: &mut impl Referee,
) -> Ruling<()> {
    let mut screen =
        Screen { scenario, stage, seats: Seated { minds, referee, reasons: Reasons::new() } };
    let Some(side) = screen.step(world)? else { return Ok(()) };
    if *screen.stage == Stage::Watching {
        screen.seats.pause(Question::Watch)?;
        return screen.end_go(world, side);
    }
    let Seated { minds, referee, .. } = &mut screen.seats;
    let next = match Headquarters::of(scenario, world, minds, side) {
        Some(headquarters) => programs_choice(headquarters, *referee)?,
        None => match impetuous_advance(&world.staff, world.view(scenario, side)) {
            Some(advance) => advance,
            None => players_choice(&mut screen, world, side)?,
        },
    };
    match next {
        Choice::Act(unit, Decision { free, action, reasons }) => {
            screen.seats.reasons = reasons;
            screen.carry_out(world, unit, &free, action)?;
        }
        Choice::Pass(unit) => {
            world.field.change(scenario, unit, |it| it.posture = Posture::Watching);
            if let Some(tally) = world.sequence.tally_mut(scenario) {
                tally.in_hand = Some(unit);
                screen.stand_down(world, side, None);
            }
        }
        // The side may have given up the initiative, which the next step deals with.
        Choice::EndOrders if !world.is_interrupted() => screen.end_orders(world, side)?,
        Choice::EndOrders | Choice::Nothing => {}
    }
    Ok(())
}

/// What a side has chosen to do next.
enum Choice {
    Act(UnitId, Decision),
    /// This unit has nothing to do yet.
    Pass(UnitId),
    EndOrders,
    /// It has done something that is no unit's action, such as a command test.
    Nothing,
}

fn programs_choice(mut headquarters: Headquarters, referee: &mut impl Referee) -> Ruling<Choice> {
    let (view, act) = (headquarters.view, |(unit, decision)| Choice::Act(unit, decision));
    if view.scenario.allowance().repeated_actions {
        return Ok(headquarters.next_action(None, &[], referee)?.map_or(Choice::EndOrders, act));
    }
    if headquarters.staff.is_at(view.scenario, commands::Stage::Moving) {
        return Ok(headquarters.lead(referee)?.map_or(Choice::Nothing, act));
    }
    if let Some(advance) = impetuous_advance(headquarters.staff, view) {
        return Ok(advance);
    }
    let has_moved = view
        .scenario
        .rulebook
        .as_ref()
        .and_then(|_| view.units().find(|it| it.1.markers.has_moved && it.1.is_fresh()));
    let Some(unit) =
        has_moved.map(|it| it.0).or_else(|| headquarters.mind.next_to_act(view, referee))
    else {
        return Ok(Choice::EndOrders);
    };
    let referee = &mut ForUnit { referee, is_seen: headquarters.is_seen(unit) };
    let decision = headquarters.order(unit, &view.actions(unit), referee)?;
    Ok(decision.map_or(Choice::Pass(unit), |it| Choice::Act(unit, it)))
}

/// L13: once the tests are over, impetuous teams advance. Those that only move go before those that charge.
#[inline(always)]
fn impetuous_advance(staff: &Staff, view: SideView) -> Option<Choice> {
    let advance = |team| Some((team, Advance::of(view, team, &view.actions(team))?));
    let loose = staff.is_at(view.scenario, commands::Stage::Stopped).then(|| staff.loose(view))?;
    let (team, advance) =
        loose.filter_map(advance).min_by_key(|(_, it)| it.action.target().is_some())?;
    Some(Choice::Act(team, headquarters::impetuous(advance)))
}

fn players_choice(
    screen: &mut Screen<Seated<impl Referee>>,
    world: &mut World,
    side: Side,
) -> Ruling<Choice> {
    let view = world.field.view(screen.scenario, side);
    // A go that is one unit's is over when that unit has done.
    let in_hand = world.sequence.tally(screen.scenario).and_then(|it| it.in_hand);
    if in_hand.is_some_and(|it| !view.may_act(it)) {
        return Ok(Choice::EndOrders);
    }
    let reply = match screen.seats.referee.ask(Question::Command, on_offer(view, world))? {
        Reply::EndTurn if must_halt(view, world) => commands::Reply::Halt.into(),
        reply => reply,
    };
    if let Reply::Commands(commands::Reply::First(_)) = reply {
        screen.stand_down(world, side, None);
    }
    Ok(match reply {
        Reply::Act { unit, action } => Choice::Act(unit, Decision::plain(action)),
        _ if own_go::take(screen.scenario, world, screen, side, reply)? => Choice::Nothing,
        _ => Choice::EndOrders,
    })
}

/// Impetuous troops advance before the go can end, so that the player sees them do it.
fn must_halt(view: SideView, world: &World) -> bool {
    world.staff.is_at(view.scenario, commands::Stage::Moving)
        && world.staff.loose(view).next().is_some()
}

fn on_offer(view: SideView, world: &World) -> Vec<Reply> {
    let mut replies =
        Vec::from_iter(must_halt(view, world).then_some(commands::Reply::Halt.into()));
    replies.push(Reply::EndTurn);
    replies.extend(own_go::on_offer(world, view));
    for (unit, standing) in view.units().filter(|(_, unit)| unit.is_fresh()) {
        let mut actions = view.actions(unit);
        // Taking cover somewhere else is only a move, and that is on offer too.
        actions.retain(
            |it| !matches!(*it, Action::TakeCover(place) if Some(place) != standing.place()),
        );
        if view.scenario.allowance().unmeasured_moves {
            unmeasure(view, unit, &mut actions);
        }
        world.restrict(view, unit, &mut actions);
        keep_nearest_targets(view, unit, &mut actions);
        replies.extend(actions.into_iter().map(|action| Reply::Act { unit, action }));
        replies.extend(own_go::searches(view.scenario, world, unit));
    }
    replies
}

/// I1: a team that can move at all can go anywhere, and none has any need to hold.
fn unmeasure(view: SideView, unit: UnitId, actions: &mut Actions) {
    actions.retain(|action| *action != Action::Hold);
    if actions.iter().any(|action| matches!(action, Action::Move(_))) {
        let held = view.held_places();
        let moves =
            view.destinations(unit).into_iter().filter(|&to| !held.contains(to)).map(Action::Move);
        let further: Actions = moves.filter(|action| !actions.contains(action)).collect();
        actions.extend(further);
    }
}

fn keep_nearest_targets(view: SideView, unit: UnitId, actions: &mut Actions) {
    let distance =
        |target| Some(view.map.ground.distance(view.place(unit)?, view.last_seen(target)?));
    let targets: BTreeSet<_> =
        actions.iter().filter_map(|it| it.target()).map(|it| (distance(it), it)).collect();
    let nearest: Vec<UnitId> = targets.into_iter().take(NEAREST_LISTED).map(|it| it.1).collect();
    actions.retain(|action| action.target().is_none_or(|target| nearest.contains(&target)));
}

impl<R: Referee> Seats for Seated<'_, R> {
    type Referee = R;

    fn referee(&mut self) -> &mut R {
        self.referee
    }

    fn notify(&mut self, view: SideView, notice: Notice) -> Ruling<()> {
        mind::notify(self.minds, view, notice, self.referee)
    }

    fn secret_aim(&self) -> Option<Aim> {
        mind::secret_aim(self.minds)
    }

    fn record(&mut self, deed: rules::Deed, is_open: bool) {
        self.referee
            .record(is_open, Event::Did(deed.explained(|| std::mem::take(&mut self.reasons))));
    }

    fn pause(&mut self, question: Question) -> Ruling<()> {
        if self.minds.player.is_none() {
            self.referee.ask(question, vec![Reply::Continue])?;
        }
        Ok(())
    }
}
