//! What harm does to a team, whether the quick rules threw for it or the player reported it.

use super::{Factor, Factors, Tables};
use crate::field::{Casualty, Field, Fighter, SUPPRESSING_PINS, Unit, Whereabouts};
use foeman_model::forces::{Effect, Role, UnitId};
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Harm {
    pub hits: u8,
    pub pins: u8,
}

impl Fighter {
    /// Q8: the pins at which it routs.
    pub fn breaking_point(&self, tables: &Tables) -> u8 {
        let pins = i32::from(tables.routs_at) + i32::from(self.quality.bonus());
        (pins - i32::from(self.is_weak())).clamp(1, u8::MAX.into()) as u8
    }

    pub fn after(self, harm: Harm) -> Fighter {
        let strength = self.strength.saturating_sub(harm.hits);
        Fighter { strength, pins: self.pins.saturating_add(harm.pins), ..self }
    }

    /// Q7 and Q8: the worst that some harm would do to it.
    pub fn effect_of(self, harm: Harm, tables: &Tables) -> Effect {
        let after = self.after(harm);
        match harm {
            Harm { hits: 0, pins: 0 } => Effect::None,
            _ if after.strength == 0 => Effect::Destroyed,
            _ if after.pins >= after.breaking_point(tables) => Effect::Routed,
            Harm { hits: 1.., .. } => Effect::Casualties,
            _ if after.is_suppressed() => Effect::Suppressed,
            _ => Effect::Pinned,
        }
    }

    /// What its own quality and state add to an attack or a defence.
    #[inline]
    pub(super) fn own_factors(&self, tables: &Tables) -> Factors {
        let cases = [
            (Factor::Pinned, self.pins > 0 && !self.is_suppressed()),
            (Factor::Suppressed, self.is_suppressed()),
            (Factor::Weak, self.is_weak()),
        ];
        tables.add(Factors::default().with(Factor::Quality, self.quality.bonus()), cases)
    }
}

impl Field {
    /// Leaves a unit with so many pins and figures. Of those that it has lost, some have `fallen`
    /// where it stands, for a medic to come to.
    pub(super) fn hurt(
        &mut self,
        scenario: &Scenario,
        id: UnitId,
        pins: u8,
        figures: u16,
        fallen: u8,
    ) {
        let Some(place) = self.units[id].place() else { return };
        self.change(scenario, id, |it| (it.pins, it.figures) = (pins, figures));
        if scenario.roster[id].role != Role::Vehicle {
            self.casualties.extend((0..fallen).map(|_| Casualty { of: id, place, treated: false }));
        }
    }

    /// Takes a unit out of the battle, if an effect is one that does so.
    pub(super) fn remove_for(&mut self, id: UnitId, effect: Effect) {
        match effect {
            Effect::Routed => self.units[id].go(Whereabouts::Routed),
            Effect::Destroyed => self.units[id].go(Whereabouts::Destroyed),
            _ => {}
        }
    }

    /// Applies a rough effect. Casualties never take a team's last figure, since the player's
    /// count may differ from ours: only the player can say that a team is destroyed. A body's
    /// elements are known, so it can lose its last, and so can a medic.
    pub fn harm(&mut self, scenario: &Scenario, id: UnitId, effect: Effect) {
        let (Unit { pins, figures, at, .. }, team) = (self.units[id], &scenario.roster[id]);
        match effect {
            _ if at.place().is_none() => {}
            Effect::Pinned => self.hurt(scenario, id, pins.max(1), figures, 0),
            Effect::Suppressed => self.hurt(scenario, id, SUPPRESSING_PINS, figures, 0),
            Effect::Casualties if figures > team.casualty() => {
                self.hurt(scenario, id, pins, figures - team.casualty(), 1);
            }
            Effect::Casualties if team.is_medic() || team.body.is_some() => {
                self.remove_for(id, Effect::Destroyed);
            }
            _ => self.remove_for(id, effect),
        }
    }
}
