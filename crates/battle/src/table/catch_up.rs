//! Catching up with a player who has played some rounds without Foeman.
//!
//! Those rounds are run through with nobody acting, so that timetables, scores and leaders' turns all
//! come to where they would have been.

use super::{Desk, Order, Table};
use crate::correction::Correction;
use crate::dialogue::Referee;
use foeman_base::umpire::Ruling;
use foeman_kernel::course::{self, Incident, Phase, World};
use foeman_model::forces::Side;

/// The most rounds that are skipped at a time.
pub(super) const MOST_SKIPPED: u16 = 12;

/// The rounds that the player may say it has come to. Results on the order sheet are not yet on the counters, so
/// that must be finished first, or the player would give those losses a second time.
pub(super) fn rounds_ahead(world: &World, desk: &Desk) -> impl Iterator<Item = Correction> {
    let is_between_things = world.phase.side().is_some()
        && world.hiding.scene.is_none()
        && !desk.sheet.iter().any(Order::has_result);
    let last = world.round.saturating_add(MOST_SKIPPED).min(world.last_round.unwrap_or(u16::MAX));
    (world.round..last).filter(move |_| is_between_things).map(|it| Correction::Round(it + 1))
}

impl<R: Referee> Table<'_, R> {
    /// Takes one step toward the player's first go in a round. Orders that are known to have been played still count.
    pub(super) fn skip_toward(&mut self, world: &mut World, round: u16) -> Ruling<()> {
        let view = world.view(self.scenario, Side::Enemy);
        self.desk.sheet.retain(|it| it.is_played(view) && it.can_stand(view));
        if !self.desk.sheet.is_empty() {
            return self.carry_out(world);
        }
        // The player has dealt with hazards and cards for themselves.
        world.incidents.retain(|it| matches!(it, Incident::Arrivals));
        let is_there = world.round >= round;
        if world.round > round || world.phase == Phase::TimeUp {
            self.desk.skips_to = None;
            return Ok(());
        }
        match course::step(self.scenario, world, self)? {
            Some(side) if is_there && self.scenario.commander(side).is_none() => {
                self.desk.skips_to = None
            }
            Some(side) => self.end_go(world, side)?,
            None => {}
        }
        Ok(())
    }
}
