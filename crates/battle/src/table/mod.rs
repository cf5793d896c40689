//! The driver for a battle on the player's table, where the miniatures are the truth.
//!
//! The player reports what their own teams do. The enemy's orders are decided first, and kept as a
//! sheet that the player carries out and may amend. Each report, and each tap on the sheet, is a step
//! of its own. Were a whole turn one step, its replayed answers would overwrite a correction made in
//! the middle of it.

mod amendment;
mod carry_out;
mod catch_up;
mod correction;
mod course;
mod driver;
mod formation;
mod handover;
mod hits;
mod initiative;
mod journey;
mod line;
mod order;
mod ration;
mod report;
mod results;
mod sheet;
mod unreported;

use crate::bar::Bar;
use crate::dialogue::{Event, Referee, Report};
use crate::headquarters::Headquarters;
use crate::mind::Minds;
use foeman_base::umpire::Ruling;
use foeman_kernel::course::{Driver, Phase, World, declare_if_decided, end_go, step};
use foeman_kernel::field::Field;
use foeman_model::forces::{Effect, Side, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::scenario::Scenario;
use journey::Journey;
use serde::{Deserialize, Serialize};

pub(crate) use correction::corrections;
pub use course::Course;
pub use order::{Fallback, Order};
pub use report::likely_moves;
pub use unreported::is_far_off;

/// What Foeman keeps beside the table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Desk {
    pub stage: Stage,
    /// The enemy's orders for the go in hand, hidden teams' included.
    pub sheet: Vec<Order>,
    /// What the player has ruled out in this go, for orders that have left the sheet.
    barred: Vec<(UnitId, Bar)>,
    /// What the player has reported in the go in hand.
    pub reports: Vec<Report>,
    journey: Option<Journey>,
    /// Enemy teams that have come to light since the player last finished a screen.
    pub spotted: Vec<UnitId>,
    /// Enemy teams that have moved since then, with no order shown for it.
    pub shifted: Vec<UnitId>,
    /// How many orders the enemy has in this go, where they are rationed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ration: Option<u16>,
    /// The player has said that they have run out, whatever Foeman makes it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    ration_is_spent: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stands: Vec<course::Stand>,
    /// The move that each of the player's units made in its last go, if it made one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub last_moves: Vec<LastMove>,
    /// For those that are far off, the goes in which they may have moved unreported.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unreported: Vec<(UnitId, u8)>,
    /// The round that the player has said it has come to, until Foeman has caught up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    skips_to: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastMove {
    pub unit: UnitId,
    pub from: PlaceId,
    pub to: PlaceId,
}

/// How far the go in hand has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// It is the player's go, or nobody's.
    #[default]
    Reporting,
    /// The program's leader throws his tests, before any order is given.
    Testing,
    /// The enemy decides its orders. It does so again whenever the player amends one.
    Thinking {
        amended: Option<UnitId>,
    },
    Orders,
}

/// One step of a battle on the table. Each part of that is a method, in the file for its subject.
pub(crate) struct Table<'a, R> {
    pub scenario: &'a Scenario,
    pub minds: &'a mut Minds,
    pub desk: &'a mut Desk,
    pub referee: &'a mut R,
}

impl<R: Referee> Table<'_, R> {
    pub fn step(&mut self, world: &mut World) -> Ruling<()> {
        let is_opening = world.phase == Phase::Opening;
        // Any correction may have ended it.
        if !declare_if_decided(self.scenario, world, self) {
            match self.desk.journey.take_if(|_| world.incidents.is_empty()) {
                Some(journey) => self.resume(world, journey)?,
                None if let Some(round) = self.desk.skips_to => self.skip_toward(world, round)?,
                None => step(self.scenario, world, self)?
                    .map_or(Ok(()), |side| self.play_go(world, side))?,
            }
        }
        if is_opening {
            self.take_stock(world);
        }
        if world.ending().is_some() {
            self.desk.sheet.clear();
        }
        Ok(())
    }

    fn play_go(&mut self, world: &mut World, side: Side) -> Ruling<()> {
        match (self.desk.stage, self.scenario.allowance().repeated_actions) {
            (Stage::Reporting, _) => self.take_report(world, side),
            (Stage::Testing, _) => {
                self.desk.think_again(None);
                let headquarters = Headquarters::of(self.scenario, world, self.minds, side);
                headquarters.map_or(Ok(()), |mut it| it.throw_all_tests(self.referee))
            }
            (Stage::Thinking { amended }, false) => self.draw_up_sheet(world, amended),
            (Stage::Thinking { amended }, true) => self.draw_up_one_order(world, amended),
            (Stage::Orders, false) => self.present_sheet(world),
            (Stage::Orders, true) => self.present_one_order(world),
        }
    }

    fn end_go(&mut self, world: &mut World, side: Side) -> Ruling<()> {
        let Desk { stage, sheet, barred, reports, ration, ration_is_spent, .. } = self.desk;
        (*stage, *sheet, *barred, *reports, *ration, *ration_is_spent) = Default::default();
        end_go(self.scenario, world, self, side)
    }

    /// The units of a side that may act in the go in hand.
    fn acting(&self, world: &World, side: Side) -> Vec<UnitId> {
        self.scenario.roster.of(side).filter(|&it| world.is_acting(self.scenario, it)).collect()
    }

    fn tell_all(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.referee.tell(event));
    }
}

impl Desk {
    /// Whether one from outside could go with this world.
    pub(crate) fn fits(&self, scenario: &Scenario, world: &World) -> bool {
        let allowance = scenario.allowance();
        let is_programs = world.phase.side().is_some_and(|side| scenario.commander(side).is_some());
        let has_a_sheet = matches!(self.stage, Stage::Thinking { .. } | Stage::Orders);
        (world.ending().is_some() || is_programs == (self.stage != Stage::Reporting))
            && self.skips_to <= Some(world.round.saturating_add(catch_up::MOST_SKIPPED))
            && (has_a_sheet || self.sheet.is_empty())
            && (!allowance.repeated_actions || self.sheet.len() <= 1)
            && self
                .journey
                .as_ref()
                .is_none_or(|it| allowance.unmeasured_moves && it.fits(scenario))
    }

    fn think_again(&mut self, amended: Option<UnitId>) {
        self.stage = Stage::Thinking { amended };
    }

    /// What an effect on a unit comes to. The hit that takes its last, or a body's last element, destroys
    /// it, counting those that the sheet has dealt it already.
    fn upshot(&self, scenario: &Scenario, field: &Field, unit: UnitId, effect: Effect) -> Effect {
        let (team, hits) =
            (
                &scenario.roster[unit],
                |it: Effect| if it.is_final() { 0 } else { usize::from(it.harm().hits) },
            );
        let on_it = self.sheet.iter().filter(|it| it.decision.action.target() == Some(unit));
        let dealt: usize = on_it.map(|it| hits(it.effect)).sum();
        let is_last = usize::from(team.elements(field.units[unit].figures)) <= dealt + hits(effect);
        let is_counted = team.body.is_some() || team.is_medic() || team.line.is_some();
        if hits(effect) > 0 && is_counted && is_last { Effect::Destroyed } else { effect }
    }

    /// The player has finished a screen, and so has done what its news asked.
    fn clear_news(&mut self, world: &mut World) {
        self.spotted.clear();
        self.shifted.clear();
        world.hiding.patrols.clear();
        world.sequence.initiative_mut().into_iter().for_each(|it| it.last_loss = None);
    }

    /// Brings both sides' knowledge up to date, and says which enemy teams have come to light.
    /// Nobody is watching until the table is set up.
    fn look_around(&mut self, scenario: &Scenario, world: &mut World) -> Vec<Event> {
        world.field.forget_what_has_lapsed();
        let hidden: Vec<UnitId> =
            scenario.roster.of(Side::Enemy).filter(|&unit| !world.field.is_placed(unit)).collect();
        for side in [Side::Player, Side::Enemy] {
            world.field.look(scenario, side, world.round > 0);
        }
        hidden.into_iter().filter_map(|unit| self.note_if_placed(&world.field, unit)).collect()
    }

    /// Has the player put a hidden enemy team on the table, whether or not it can be seen.
    fn place(&mut self, scenario: &Scenario, field: &mut Field, unit: UnitId) -> Option<Event> {
        if field.is_placed(unit) {
            return None;
        }
        field.give_away(scenario, unit);
        self.note_if_placed(field, unit)
    }

    fn note_if_placed(&mut self, field: &Field, unit: UnitId) -> Option<Event> {
        let place = field.intel.player[unit].contact()?.place;
        self.note_spotted(unit);
        Some(Event::Spotted { unit, place })
    }

    /// The player is to put its figures in the middle of its place, wherever it had got to unseen.
    fn note_spotted(&mut self, unit: UnitId) {
        self.spotted.push(unit);
        self.forget_offset(unit);
    }
}
