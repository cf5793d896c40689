//! The mistakes of an easy marshal. It throws no dice for them: it fails to notice the same things that a
//! beginner does, and then does its best.

use super::instinct::{Context, Glance};
use super::{Aspect, Cue};

/// The percentage of each thing that it sees.
const CUES: [(Cue, i32); 10] = [
    // It shoots at whatever is easiest to hit, and does not mass its fire or pick the target that matters.
    (Cue::PilesOn, 0),
    (Cue::JoinsIn, 0),
    (Cue::Silences, 0),
    (Cue::Forestalls, 0),
    (Cue::StopsScorer, 0),
    (Cue::StopsRunner, 0),
    // It charges too readily.
    (Cue::Repulsed, 40),
    (Cue::DrawsFire, 30),
    (Cue::TurnsItsBack, 0),
    (Cue::WastesGoes, 0),
];

const ASPECTS: [(Aspect, i32); 12] = [
    // It walks into fire, and does not see a charge coming.
    (Aspect::Danger, 30),
    (Aspect::WorstDanger, 30),
    (Aspect::AddedDanger, 0),
    (Aspect::DangerThisRound, 0),
    (Aspect::Peril, 30),
    (Aspect::Charged, 0),
    (Aspect::Looming, 0),
    (Aspect::Covered, 50),
    // It sends its teams in one at a time.
    (Aspect::OutInFront, 0),
    (Aspect::Supported, 0),
    (Aspect::Converges, 0),
    (Aspect::Outranges, 0),
];

pub(super) fn overlook(context: &mut Context, glance: &mut Glance) {
    for (cue, percent) in CUES {
        glance.cues[cue] = glance.cues[cue] * percent / 100;
    }
    for (aspect, percent) in ASPECTS {
        for aspects in [&mut context.now, &mut glance.change] {
            aspects[aspect] = aspects[aspect] * percent / 100;
        }
    }
}
