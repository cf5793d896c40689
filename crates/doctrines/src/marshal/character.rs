//! What a marshal's difficulty and temperament mean for its thinking.

use super::instinct::Glance;
use super::{Aspect, Cue, Difficulty, Gain, Gains, Temperament};

/// The teams in a force of the usual size, and the most of a side that it imagines at once.
pub(super) const USUAL_FORCE: usize = 12;

/// One team's share of the budget. A whole sheet grows as the square root of the force.
pub(super) fn share(difficulty: Difficulty, teams: usize) -> u32 {
    difficulty.budget() / (USUAL_FORCE * teams.max(1)).isqrt() as u32
}

/// The percentage at which it values one kind of gain.
pub(super) fn regard(temperament: Temperament, gain: Gain) -> i32 {
    match (temperament, gain) {
        (Temperament::Cautious, Gain::Safety) => 250,
        (Temperament::Cautious, Gain::Harm) => 80,
        (Temperament::Cautious, Gain::Plan) => 70,
        (Temperament::Rash, Gain::Safety) => 35,
        (Temperament::Rash, Gain::Harm) => 130,
        (Temperament::Rash, Gain::Plan) => 150,
        _ => 100,
    }
}

/// What it adds to instinct's liking for an action.
pub(super) fn leaning(temperament: Temperament, Glance { cues, change }: &Glance) -> Gains {
    /// About how much instinct likes 100 of harm done, or of danger avoided.
    const LIKING: i64 = 800;
    let mut plain = Gains::default();
    plain[Gain::Harm] = cues[Cue::Harms];
    plain[Gain::Safety] = -(change[Aspect::Danger]
        + change[Aspect::Looming] / 2
        + cues[Cue::Repulsed]
        + cues[Cue::DrawsFire]);
    plain[Gain::Plan] = -change[Aspect::FromGoal];
    plain.map(|gain, amount| amount * LIKING * i64::from(regard(temperament, gain) - 100) / 10_000)
}

/// How many times running a team may stand idle with the other side in sight.
pub(super) fn patience(temperament: Temperament) -> u8 {
    match temperament {
        Temperament::Cautious => 3,
        Temperament::Steady => 2,
        Temperament::Rash => 1,
    }
}
