//! What a marshal's difficulty and temperament mean for its thinking.

use super::{Difficulty, Gain, Temperament};

/// The teams in a force of the usual size, and the most of a side that it imagines at once.
pub(super) const USUAL_FORCE: usize = 12;

/// One team's share of the budget. A whole sheet grows as the square root of the force.
pub(super) fn share(difficulty: Difficulty, teams: usize) -> u32 {
    difficulty.budget() / (USUAL_FORCE * teams.max(1)).isqrt() as u32
}

/// The percentage at which it values one kind of gain.
pub(super) fn regard(temperament: Temperament, gain: Gain) -> i32 {
    match (temperament, gain) {
        (Temperament::Cautious, Gain::Safety) => 200,
        (Temperament::Cautious, Gain::Harm) => 80,
        (Temperament::Rash, Gain::Safety) => 35,
        (Temperament::Rash, Gain::Harm) => 130,
        (Temperament::Rash, Gain::Plan) => 150,
        _ => 100,
    }
}

/// How many times running a team may stand idle with the other side in sight.
pub(super) fn patience(temperament: Temperament) -> u8 {
    match temperament {
        Temperament::Cautious => 3,
        Temperament::Steady => 2,
        Temperament::Rash => 1,
    }
}
