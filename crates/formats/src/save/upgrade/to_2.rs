//! From format 1, which is 0.1.0's, to format 2.
//!
//! A store now keeps the scenario of a campaign's battle once. That needs no rewrite here, since it
//! is done to each checkpoint as it is packed.

use super::{Rewrites, Step};

pub(super) const STEP: Step = Step { battle: Rewrites::NONE, campaign: Rewrites::NONE };
