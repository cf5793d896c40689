//! Command tests and PIPs, as a side imagines them: each team has some chance of being given an order to move.

use super::{ImaginedDice, Sandtable};
use foeman_base::dice::Die;
use foeman_base::umpire::Umpire;
use foeman_kernel::commands::{Advance, is_movement};
use foeman_kernel::field::Actions;
use foeman_model::forces::UnitId;
use foeman_model::options::leaders::{Attachment, Rating, Target};

/// The teams that one order moves, on average, in hundredths. Neighbours often go together.
const TEAMS_IN_A_BODY: u32 = 150;

impl Sandtable<'_> {
    /// If the dice give a team no order, it cannot move, or else is impetuous and must.
    pub fn ration(&self, unit: UnitId, mut dice: ImaginedDice, actions: &mut Actions) {
        let Some((orders, teams)) = self.orders_for(unit) else { return };
        let percent = orders * TEAMS_IN_A_BODY / (100 * teams.max(1) as u32);
        if dice.face(Die::with_sides(100)).is_ok_and(|face| u32::from(face) <= percent) {
            return;
        }
        let view = self.view(self.scenario.roster.side(unit));
        let is_loose = self.real.leaders.tests && view.team(unit).impetuous;
        match is_loose.then(|| Advance::of(view, unit, actions)).flatten() {
            Some(advance) => actions.retain(|&mut it| it == advance.action),
            None => actions.retain(|&mut it| !is_movement(view, unit, it)),
        }
    }

    /// The orders that a team's leader can expect in a go, in hundredths, and how many teams share them.
    fn orders_for(&self, unit: UnitId) -> Option<(u32, usize)> {
        let (real, is_on) =
            (self.real, |&it: &UnitId| self.world.field.units[it].place().is_some());
        if real.leaders.tests {
            let command = real.command_of(unit);
            let initiative = real.leaders.tables.initiative(Rating::Average);
            return Some((passes(initiative), real.teams_of(command).filter(is_on).count()));
        }
        let totals = real.ration()?.totals();
        let teams = real.roster.of(real.roster.side(unit)).filter(is_on);
        Some((50 * u32::from(totals.start() + totals.end()), teams.count()))
    }
}

/// L7: how many tests a leader can expect to pass before he fails one, in hundredths.
fn passes(initiative: i8) -> u32 {
    let target =
        |passed| Target { initiative, passed, attachment: Attachment::Plain, irregular: false };
    let odds = (0..4).scan(100, |odds, passed| {
        *odds = *odds * u32::from(target(passed).chances()) / u32::from(Target::THROWS);
        Some(*odds)
    });
    odds.sum()
}
