//! What a side has lost: in strength, or in points if it is an army.

use super::{Field, Ledger, LeftOut, SideView, Unit};
use foeman_model::forces::{Side, Team, UnitId};
use foeman_model::scenario::{ForceKind, Scenario};
use serde::{Deserialize, Serialize};

/// How much of the strength that a side brought it has lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Losses {
    pub lost: u32,
    pub fielded: u32,
}

/// What is left of one team.
#[derive(Clone, Copy)]
pub struct Remnant {
    pub unit: UnitId,
    pub figures: u16,
    pub is_lost: bool,
    /// How many times it has come on again.
    pub returns: u8,
}

impl Losses {
    /// What some teams have lost, in the measure that the battle goes by. Q14: one that is routed or
    /// destroyed is lost whole, as it was each time that it has since come on again. Medics do not count.
    pub fn of(scenario: &Scenario, teams: impl Iterator<Item = Remnant>) -> Losses {
        let measure = |team: &Team, figures| match scenario.force_kind() {
            ForceKind::Teams => u32::from(team.strength(figures)),
            ForceKind::Armies => u32::from(team.elements(figures)) * u32::from(team.casualty()),
        };
        let mut sum = Losses::default();
        for Remnant { unit, figures, is_lost, returns } in teams {
            let team = &scenario.roster[unit];
            if !team.is_medic() {
                let fielded = measure(team, team.figures) * (1 + u32::from(returns));
                let left = if is_lost { 0 } else { measure(team, figures) };
                (sum.lost, sum.fielded) =
                    (sum.lost + fielded.saturating_sub(left), sum.fielded + fielded);
            }
        }
        sum
    }

    fn and(self, other: Losses) -> Losses {
        Losses { lost: self.lost + other.lost, fielded: self.fielded + other.fielded }
    }

    pub fn percent(self) -> u32 {
        (u64::from(self.lost) * 100 / u64::from(self.fielded.max(1))).min(100) as u32
    }
}

impl Field {
    pub fn losses(&self, scenario: &Scenario, side: Side) -> Losses {
        let fielded = self.units.run(scenario.roster.span(side)).filter(|it| it.1.at.is_fielded());
        let teams = fielded.map(|(id, unit)| Remnant::of(id, unit, &self.ledger));
        Losses::of(scenario, teams).and(self.ledger.left_out[side].losses)
    }
}

impl SideView<'_> {
    /// What a side has lost, as far as this one knows.
    pub fn known_losses(self, side: Side) -> Losses {
        let known = self.scenario.roster.of(side).map(|id| (id, self.as_known(id)));
        let fielded = known.filter(|it| it.1.at.is_fielded());
        let ledger = self.whole_ledger();
        let teams = fielded.map(|(id, unit)| Remnant::of(id, &unit, ledger));
        Losses::of(self.scenario, teams).and(ledger.left_out[side].losses)
    }

    /// What some teams come to, as far as this side knows them.
    pub fn leave_out(self, teams: impl Iterator<Item = UnitId> + Clone) -> LeftOut {
        let remnant = |id| Remnant::of(id, &self.as_known(id), self.whole_ledger());
        LeftOut {
            teams: teams.clone().filter(|&it| !self.team(it).is_baggage()).count() as u32,
            losses: Losses::of(self.scenario, teams.map(remnant)),
        }
    }
}

impl Remnant {
    fn of(id: UnitId, unit: &Unit, ledger: &Ledger) -> Remnant {
        let (is_lost, returns) = (unit.at.is_lost(), ledger.returns_made(id));
        Remnant { unit: id, figures: unit.figures, is_lost, returns }
    }
}
