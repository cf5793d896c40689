//! The leaders' rota, as a side imagines it. It knows when its own leaders will act, and guesses the rest.

use super::{ImaginedDice, Sandtable};
use foeman_base::dice::Die;
use foeman_base::umpire::Umpire;
use foeman_kernel::course::World;
use foeman_kernel::field::Posture;
use foeman_kernel::sequence::{Sequence, rota::Entry};
use foeman_model::scenario::TURNS_IN_A_ROUND;

impl Sandtable<'_> {
    /// Puts one of the side's own leaders on the rota, or begins his activation if it is his.
    pub(super) fn enter(&mut self, Entry { command, rating, now, wait }: Entry) {
        let (scenario, World { sequence, staff, field, .. }) = (self.scenario, &mut self.world);
        let Sequence::Rota(rota) = sequence else { return };
        // The sand table always starts in its first round.
        rota.turn = now.saturating_sub(1) % TURNS_IN_A_ROUND + 1;
        staff[command].rating = Some(rating);
        let Some(wait) = wait else {
            return staff.open(field.view(scenario, scenario.leaders[command].side), command, true);
        };
        rota.suppose(command, wait);
        for unit in scenario.leaders.units(command) {
            if field.units[unit].posture == Posture::Fresh {
                field.change(scenario, unit, |it| it.posture = Posture::Watching);
            }
        }
    }

    /// Guesses when each leader will next act, if that is not known. Each is some way through a wait
    /// such as he might have thrown.
    pub fn guess_rota(&mut self, dice: ImaginedDice) {
        let (scenario, World { sequence, staff, field, .. }) = (self.scenario, &mut self.world);
        let Sequence::Rota(rota) = sequence else { return };
        for command in scenario.leaders.all().filter(|&it| staff.active() != Some(it)) {
            let mut dice = dice.of(u64::MAX - command.index() as u64);
            if rota.bookings[command.index()].turn.is_none()
                && scenario.teams_of(command).any(|it| field.units[it].at.remains())
                && let Ok(wait) =
                    scenario.leaders.tables.wait(staff[command].rating_now(), false, &mut dice)
                && let Ok(left) = dice.face(Die::with_sides(wait + 1))
            {
                rota.suppose(command, left - 1);
            }
        }
    }

    /// How many goes there are in so many turns of a whole side.
    pub fn goes_in(&self, turns: u16) -> usize {
        usize::from(turns) * self.scenario.leaders.commands.len().max(2) / 2
    }

    /// A number for the round in hand or, on the rota, for the activation.
    pub fn moment(&self) -> u64 {
        match (self.world.sequence.rota(), self.world.staff.active()) {
            (Some(rota), Some(command)) => u64::from(rota.turn) << 8 | command.index() as u64,
            _ => self.rounds_played().into(),
        }
    }
}
