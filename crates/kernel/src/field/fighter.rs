//! A team as combat sees it.

use super::{Contact, Leader, Posture, SUPPRESSING_PINS, SideView};
use foeman_model::forces::{Profile, Quality, Role, Team, UnitId};
use foeman_model::ground::{Cover, PlaceId};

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
    pub is_baggage: bool,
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
            is_baggage: team.is_baggage(),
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
            protected: contact.sheltered || self.map.cover(contact.place) == Cover::Full,
            is_led: team.role == Role::Command && contact.leader == Leader::Fit,
            attended: contact.attended,
            strength: team.strength(contact.figures),
            pins: contact.pins,
            facing: contact.facing,
            posture: contact.posture,
            ..Fighter::fresh(id, team, contact.place)
        }
    }

    /// A team as it would be on arriving somewhere.
    pub fn moved(self, fighter: Fighter, to: PlaceId) -> Fighter {
        let protected = self.map.cover(to) == Cover::Full;
        Fighter { place: to, protected, facing: None, posture: Posture::Moved, ..fighter }
    }
}
