//! The parts of the field that one side may read, apart from its own units.
//!
//! A view is made and copied many times in each action, so it holds this one reference in place of
//! a reference to each part. Nothing outside this file can get from it to the other side's units.

use super::{Casualty, Field, Intel, Ledger};
use foeman_model::forces::{PerUnit, Side};
use foeman_model::ground::PlaceId;
use std::fmt;

#[derive(Clone, Copy)]
pub(super) struct Knowledge<'a>(&'a Field);

impl<'a> Knowledge<'a> {
    #[inline]
    pub fn of(field: &'a Field) -> Self {
        Knowledge(field)
    }

    /// What a side knows of the other's units.
    #[inline]
    pub fn intel(self, side: Side) -> &'a PerUnit<Intel> {
        &self.0.intel[side]
    }

    #[inline]
    pub fn casualties(self) -> &'a [Casualty] {
        &self.0.casualties
    }

    #[inline]
    pub fn camp(self) -> Option<PlaceId> {
        self.0.camp
    }

    #[inline]
    pub fn uncleared(self) -> &'a [PlaceId] {
        &self.0.uncleared
    }

    /// It has entries for secret goals, so only the kernel reads it whole.
    #[inline]
    pub fn ledger(self) -> &'a Ledger {
        &self.0.ledger
    }
}

impl fmt::Debug for Knowledge<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Knowledge")
    }
}
