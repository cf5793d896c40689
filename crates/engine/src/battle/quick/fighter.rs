//! A team as combat sees it, and what pins and hits do to it.

use super::{Factor, Factors, Leader, Tables};
use crate::battle::{Contact, Effect, SideView};
use crate::forces::{Profile, Quality, Role, Team, UnitId};
use crate::ground::{Cover, PlaceId};
use crate::keywords;
use serde::{Deserialize, Serialize};

/// Q7: a team with this many pins is suppressed.
pub const SUPPRESSING_PINS: u8 = 3;

keywords! {
    /// What a team has done with its action. It lasts until its side's next turn.
    #[derive(Default)]
    pub enum Posture {
        /// It has yet to act.
        Fresh = "fresh",
        /// It stayed where it was, with its weapons ready.
        #[default]
        Watching = "watching",
        Moved = "moved",
        /// It has fired or fought, and so has used its place's frontage.
        Attacked = "attacked",
        Busy = "busy",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Harm {
    pub hits: u8,
    pub pins: u8,
}

/// It is a copy, so a doctrine may move or harm it to see what would follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fighter {
    pub unit: UnitId,
    pub profile: &'static Profile,
    pub quality: Quality,
    pub range: u16,
    pub place: PlaceId,
    pub protected: bool,
    /// It is a command team, and still has its leader.
    pub is_led: bool,
    /// L8: its command's leader is with its body.
    pub attended: bool,
    /// The hits that it can still take, and that it could at the start.
    pub strength: u8,
    pub full_strength: u8,
    pub pins: u8,
    pub facing: Option<PlaceId>,
    pub posture: Posture,
}

impl Fighter {
    /// A team at full strength, in the open.
    pub fn fresh(unit: UnitId, team: &Team, place: PlaceId) -> Fighter {
        Fighter {
            unit,
            profile: team.profile(),
            quality: team.quality,
            range: team.range,
            place,
            protected: false,
            is_led: team.role == Role::Command,
            attended: false,
            strength: team.full_strength(),
            full_strength: team.full_strength(),
            pins: 0,
            facing: None,
            posture: Posture::Watching,
        }
    }

    pub fn is_suppressed(&self) -> bool {
        self.pins >= SUPPRESSING_PINS
    }

    pub fn is_weak(&self) -> bool {
        2 * self.strength <= self.full_strength
    }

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
    pub(super) fn fettle(&self, tables: &Tables) -> Factors {
        let cases = [
            (Factor::Pinned, self.pins > 0 && !self.is_suppressed()),
            (Factor::Suppressed, self.is_suppressed()),
            (Factor::Weak, self.is_weak()),
        ];
        tables.add(Factors::default().with(Factor::Quality, self.quality.bonus()), cases)
    }
}

impl SideView<'_> {
    /// A team of either side, as far as this side knows it.
    #[inline(always)]
    pub fn fighter(self, id: UnitId) -> Option<Fighter> {
        let contact = match self.unit(id) {
            Some(unit) => Contact::of(unit)?,
            None => self.intel(id).contact()?,
        };
        Some(self.fighter_from(id, contact))
    }

    #[inline(always)]
    pub fn fighter_from(self, id: UnitId, contact: Contact) -> Fighter {
        let team = self.team(id);
        Fighter {
            protected: contact.sheltered || self.lie.cover(contact.place) == Cover::Full,
            is_led: team.role == Role::Command && contact.leader == Leader::Fit,
            attended: contact.attended,
            strength: team.strength(contact.figures),
            pins: contact.nerve.pins(contact.pins),
            facing: contact.facing,
            posture: contact.posture,
            ..Fighter::fresh(id, team, contact.place)
        }
    }

    /// A team as it would be on arriving somewhere.
    pub fn moved(self, fighter: Fighter, to: PlaceId) -> Fighter {
        let protected = self.lie.cover(to) == Cover::Full;
        Fighter { place: to, protected, facing: None, posture: Posture::Moved, ..fighter }
    }

    /// Q10: whether an attack from a place takes a team in the flank.
    pub(crate) fn outflanks(self, from: PlaceId, target: &Fighter) -> bool {
        let centre = |place| self.lie.ground[place].centre;
        target.facing.is_some_and(|faced| {
            faced != from && centre(target.place).sees_apart(centre(faced), centre(from))
        })
    }

    /// Whether another team of the same side is known to stand in a place that fits.
    pub(super) fn has_company(self, of: UnitId, fits: impl Fn(UnitId, Contact) -> bool) -> bool {
        if self.unit(of).is_some() {
            self.teams().any(|(id, it)| id != of && Contact::of(it).is_some_and(|it| fits(id, it)))
        } else {
            self.contacts()
                .any(|(id, it)| id != of && it.current && fits(id, it) && !self.team(id).is_medic())
        }
    }
}
