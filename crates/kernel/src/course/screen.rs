//! The driver that settles everything by the rulebook, for a battle on screen or an imagined one.
//!
//! A side's units act one at a time, each knowing what came of the last. Whoever runs this picks each
//! action, and hands it to [`Screen::carry_out`].

use super::arena::InPlay;
use super::{Driver, Event, Notice, Seats, World, rounds};
use crate::field::{Action, Fighter, Posture, Unit};
use crate::hazards::{Fling, Menace};
use crate::hidden::{Attack, Passage, Scene};
use crate::mission::{Aim, Judge};
use crate::rules::Activation;
use crate::sequence::initiative::{self, Loss, Setback};
use crate::{hazards, hidden, rules};
use foeman_base::referee::Referee as _;
use foeman_base::umpire::Ruling;
use foeman_model::forces::{Side, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};

/// How far the go in hand has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Beginning,
    Acting,
    /// The player is shown what the enemy has done.
    Watching,
}

pub struct Screen<'a, S> {
    pub scenario: &'a Scenario,
    pub stage: &'a mut Stage,
    pub seats: S,
}

impl<'a, S: Seats> Screen<'a, S> {
    /// Plays one step. If the go in hand is waiting for an order, or for the player to have seen it,
    /// this plays none, and gives the side whose go that is.
    pub fn step(&mut self, world: &mut World) -> Ruling<Option<Side>> {
        match super::step(self.scenario, world, self)? {
            Some(side) if *self.stage == Stage::Beginning => {
                self.make_ready(world, side).map(|()| None)
            }
            waiting => Ok(waiting),
        }
    }

    /// Carries out a unit's free actions and then its main one, with all that they draw upon it.
    pub fn carry_out(
        &mut self,
        world: &mut World,
        unit: UnitId,
        free: &[Action],
        action: Action,
    ) -> Ruling<()> {
        let scenario = self.scenario;
        self.notify(world, scenario.roster.side(unit), Notice::Acting(unit, action))?;
        if world.sequence.tally(scenario).is_some() {
            world.field.face_front(scenario, unit);
        }
        let may_act_again = world.note_action(scenario, unit, action);
        let walk = walk_of(scenario, world, unit, action);
        let team_lost = self.activation(world, unit).carry_out(free, action)?;
        let may_fire = walk.filter(|_| !may_act_again).is_some_and(|to| {
            let view = world.view(scenario, scenario.roster.side(unit));
            view.fighter(unit)
                .is_some_and(|it| it.place == to && view.targets(&it).next().is_some())
        });
        if may_act_again || may_fire || world.field.units[unit].markers.has_moved {
            world.field.change(scenario, unit, |it| {
                let was_hasty = std::mem::replace(&mut it.markers.has_moved, may_fire);
                it.posture = match it.posture {
                    _ if may_act_again || may_fire => Posture::Fresh,
                    Posture::Watching if was_hasty => Posture::Moved,
                    posture => posture,
                };
            });
        }
        if world.sequence.tally(scenario).is_some() {
            self.stand_down(world, scenario.roster.side(unit), Some(unit));
        }
        // A move may meet a goal, and an army can lose half its points without losing a whole body.
        if team_lost
            || action == Action::Exit
            || scenario.lists_goals()
            || scenario.armies.is_some()
        {
            rounds::declare_if_decided(scenario, world, self);
        }
        Ok(())
    }

    /// Ends a side's orders. The go goes on for the player to see any that were the enemy's.
    pub fn end_orders(&mut self, world: &mut World, side: Side) -> Ruling<()> {
        self.stand_down(world, side, None);
        if self.scenario.keeps_secrets(side)
            && self.scenario.player.is_none()
            && !world.enemy_was_quiet
        {
            *self.stage = Stage::Watching;
            return Ok(());
        }
        self.end_go(world, side)
    }

    pub fn end_go(&mut self, world: &mut World, side: Side) -> Ruling<()> {
        *self.stage = Stage::default();
        rounds::end_go(self.scenario, world, self, side)
    }

    /// Q1: a team that has not been used holds, and keeps watch. One that has moved is hasty, even if
    /// it then held. Where actions are not rationed, all are ready to react.
    pub fn stand_down(&self, world: &mut World, side: Side, but: Option<UnitId>) {
        let (scenario, World { field, staff, .. }) = (self.scenario, world);
        let is_tested = !staff.is_empty() && !scenario.allowance().repeated_actions;
        for id in scenario.roster.of(side).filter(|&id| Some(id) != but) {
            let Unit { posture: was, markers, .. } = field.units[id];
            let has_moved = markers.has_moved
                || (is_tested && staff.is_acting(scenario, id) && staff.has_moved(id));
            if was == Posture::Fresh || (was == Posture::Watching && has_moved) {
                let posture = if has_moved { Posture::Moved } else { Posture::Watching };
                field.change(scenario, id, |it| {
                    (it.posture, it.markers.has_moved) = (posture, false)
                });
            }
        }
    }

    fn make_ready(&mut self, world: &mut World, side: Side) -> Ruling<()> {
        let scenario = self.scenario;
        // A command's activation, or an initiative, has been told of already.
        if world.staff.active().is_none() && world.sequence.initiative().is_none() {
            self.referee().tell(Event::TurnBegins(side).into());
        }
        // Where each go is one unit's, only the one that is chosen turns.
        let turns_now = world.sequence.tally(scenario).is_none();
        for id in scenario.roster.of(side) {
            if world.is_acting(scenario, id) {
                world.field.change(scenario, id, |it| it.posture = Posture::Fresh);
                if turns_now {
                    world.field.face_front(scenario, id);
                }
            }
        }
        world.enemy_was_quiet |= scenario.keeps_secrets(side);
        if world.round == 1 {
            self.take_stock(world);
        }
        *self.stage = Stage::Acting;
        self.notify(world, side, Notice::Observe)
    }

    fn activation<'b>(
        &'b mut self,
        world: &'b mut World,
        unit: UnitId,
    ) -> Activation<'a, InPlay<'b, S>> {
        let (scenario, seats) = (self.scenario, &mut self.seats);
        Activation::new(
            scenario,
            InPlay { scenario, world, seats, passage: Passage::of(unit) },
            unit,
        )
    }
}

/// Where an action takes a unit, if it is a move after which the rulebook lets it fire.
#[inline]
fn walk_of(scenario: &Scenario, world: &World, unit: UnitId, action: Action) -> Option<PlaceId> {
    let Action::Move(to) = action else { return None };
    scenario.rulebook.as_ref()?;
    let view = world.view(scenario, scenario.roster.side(unit));
    view.ready_after(&view.fighter(unit)?, to).map(|_| to)
}

impl<S: Seats> Driver for Screen<'_, S> {
    type Referee = S::Referee;

    fn referee(&mut self) -> &mut S::Referee {
        self.seats.referee()
    }

    #[inline(always)]
    fn notify(&mut self, world: &World, side: Side, notice: Notice) -> Ruling<()> {
        self.seats.notify(world.view(self.scenario, side), notice)
    }

    fn secret_aim(&self) -> Option<Aim> {
        self.seats.secret_aim()
    }

    fn has_results_to_apply(&self) -> bool {
        false
    }

    fn begin_go(&mut self, _: Side) {
        *self.stage = Stage::Beginning;
    }

    fn lose_go(&mut self, world: &mut World, side: Side, loss: Loss) -> Ruling<()> {
        let is_news = matches!(loss, Loss::Setback { .. })
            && world.sequence.initiative().is_some_and(|it| !it.is_shown);
        if is_news && self.scenario.commander(side).is_none() {
            self.seats.pause(initiative::Question::Lost(loss).into())?;
        }
        self.end_orders(world, side)
    }

    fn take_stock(&mut self, world: &mut World) {
        for (unit, place) in world.field.look_both_ways(self.scenario) {
            world.enemy_was_quiet = false;
            self.bring_to_light(unit, place);
        }
    }

    fn bring_to_light(&mut self, unit: UnitId, place: PlaceId) {
        self.referee().tell(Event::Spotted { unit, place }.into());
    }

    fn beset(&mut self, world: &mut World, by: Menace, victim: Fighter) -> Ruling<()> {
        let (scenario, unit) = (self.scenario, victim.unit);
        let (harm, deed) = rules::beset(scenario, by, &victim, self.referee())?;
        if let Some(initiative) = world.sequence.initiative_mut() {
            initiative.note_deed(scenario, &world.field, &deed);
        }
        self.seats.record(deed, true);
        self.activation(world, unit).suffer(victim, harm)?;
        let effect = victim.effect_of(harm, scenario.book());
        self.seats.pause(hazards::Question::Attacked { by, unit, effect }.into())
    }

    fn ambush(
        &mut self,
        world: &mut World,
        by: UnitId,
        attack: Attack,
        unit: UnitId,
    ) -> Ruling<bool> {
        self.activation(world, by).carry_out(&[], attack.action(unit)).map(|_| false)
    }

    fn show_scene(&mut self, _: &Scene, has_seen: bool) -> Ruling<()> {
        if has_seen { Ok(()) } else { self.seats.pause(hidden::Question::Scene.into()) }
    }

    fn crosses_gate(&mut self, _: UnitId) -> Ruling<bool> {
        Ok(true)
    }

    fn flung(
        &mut self,
        world: &mut World,
        fling: Fling,
        others: &[UnitId],
    ) -> Ruling<Option<UnitId>> {
        self.referee().tell(hazards::Event::Flung(fling).into());
        self.take_stock(world);
        self.seats.pause(hazards::Question::Flung(fling).into())?;
        Ok(others.iter().copied().find(|&it| world.field.units[it].place() == Some(fling.gate)))
    }

    fn takes_camp(&mut self, _: UnitId) -> Ruling<bool> {
        Ok(true)
    }

    fn morale(&mut self, _: UnitId, _: Setback) -> Ruling<Option<bool>> {
        Ok(None)
    }

    fn time_up(&mut self, world: &mut World) -> Ruling<()> {
        let ending = Judge::of(self.scenario, &world.field, self.secret_aim()).ending();
        self.referee().tell(world.end(ending).into());
        Ok(())
    }
}
