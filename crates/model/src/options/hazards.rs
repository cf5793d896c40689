//! What a scenario settles about the wizard and the gate.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// S8: the wizard attacks only those in his own place.
    pub domain: bool,
    /// S9: how far the gate flings a unit, in centimetres.
    pub fling: u16,
}

impl Default for Options {
    fn default() -> Options {
        Options { domain: false, fling: 10 }
    }
}
