//! What an attack can do to a team.

use super::Team;
use foeman_base::keyword::Keyword;
use foeman_base::keywords;

/// Q8: the most hits that a team can take, however many figures it has.
const MOST_HITS: u16 = 6;

keywords! {
    /// The rough result of an attack, whichever rulebook settled it.
    pub enum Effect {
        None = "no-effect",
        Pinned = "pinned",
        Suppressed = "suppressed",
        Casualties = "casualties",
        Routed = "routed",
        Destroyed = "destroyed",
    }
}

impl Effect {
    /// Whether it takes a unit out of the battle.
    pub fn is_final(self) -> bool {
        matches!(self, Effect::Routed | Effect::Destroyed)
    }
}

impl Team {
    /// What the player may report of an attack on it. HOTT and DBA have no pins.
    pub fn effects(&self) -> &'static [Effect] {
        match self.is_formal() {
            true => &[Effect::None, Effect::Casualties, Effect::Routed, Effect::Destroyed],
            false => Effect::ALL,
        }
    }

    /// Q8: the hits that it can take when it has this many figures.
    pub fn strength(&self, figures: u16) -> u8 {
        if self.figures <= MOST_HITS {
            return figures.min(self.figures) as u8;
        }
        let share = u32::from(figures.min(self.figures)) * u32::from(MOST_HITS);
        share.div_ceil(self.figures.into()) as u8
    }

    pub fn full_strength(&self) -> u8 {
        self.strength(self.figures)
    }

    /// The figures that it has left at some strength.
    pub fn figures_at(&self, strength: u8) -> u16 {
        let figures = u32::from(self.figures) * u32::from(strength);
        (figures / u32::from(self.full_strength().max(1))).min(self.figures.into()) as u16
    }
}
