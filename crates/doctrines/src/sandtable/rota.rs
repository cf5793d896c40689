//! The leaders' rota, as a side imagines it. It knows when its own leaders will act, and guesses the rest.

use super::{ImaginedDice, Sandtable};
use foeman_base::dice::Die;
use foeman_base::umpire::Umpire;
use foeman_kernel::course::World;
use foeman_kernel::field::Posture;
use foeman_kernel::sequence::Sequence;
use foeman_kernel::sequence::rota::{Entry, Outlook};
use foeman_model::scenario::TURNS_IN_A_ROUND;

impl Sandtable<'_> {
    /// Puts the side's own leaders on the rota, and begins the activation of the one whose it is.
    pub(super) fn enter(&mut self, outlook: &Outlook) {
        let (scenario, World { sequence, staff, field, .. }) = (self.scenario, &mut self.world);
        let Sequence::Rota(rota) = sequence else { return };
        // The sand table always starts in its first round.
        rota.turn = outlook.turn.saturating_sub(1) % TURNS_IN_A_ROUND + 1;
        for &Entry { command, rating, wait } in &outlook.leaders {
            staff[command].rating = Some(rating);
            let Some(wait) = wait else {
                staff.open(field.view(scenario, scenario.leaders[command].side), command, true);
                continue;
            };
            rota.suppose(command, wait);
            for unit in scenario.leaders.units(command) {
                if field.units[unit].posture == Posture::Fresh {
                    field.change(scenario, unit, |it| it.posture = Posture::Watching);
                }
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
}
