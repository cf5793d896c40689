//! One game met twice, as when it comes back from another device: what does the other have that is missing here?

use super::notes::{MOST_NOTES, MOST_PHOTO_BYTES};
use super::{Note, StepRow, Whole, codec, health};
use foeman_engine::battle::Scenario;
use foeman_engine::campaign::Campaign;
use foeman_engine::play::{Checkpoint, Game, Tap};

pub(crate) enum Merged {
    NothingNew,
    /// The kept game, with the steps and notes that it lacked.
    Extended(Box<Whole>),
    /// They have been played differently, or the kept one is damaged, so both are needed.
    Apart,
}

pub(crate) fn merge(kept: &Whole, other: &Whole) -> Merged {
    let shared = match &*kept.head.kind {
        _ if !health::is_sound(kept).unwrap_or(false) => 0,
        Campaign::KIND => shared_steps::<Campaign>(kept, other),
        _ => shared_steps::<Scenario>(kept, other),
    };
    let is_later = other.steps.len() > shared || other.head.played_at > kept.head.played_at;
    let mut merged = kept.clone();
    if shared == kept.steps.len() && shared > 0 && is_later {
        merged.steps.extend_from_slice(&other.steps[shared..]);
        (merged.head.step, merged.head.last_step) = (other.head.step, other.head.last_step);
        merged.head.played_at = kept.head.played_at.max(other.head.played_at);
    } else if shared <= other.head.step as usize {
        return Merged::Apart;
    }
    add_notes(&mut merged, other);
    if merged == *kept {
        return Merged::NothingNew;
    }
    let photo_bytes: usize = merged.photos.values().map(Vec::len).sum();
    if merged.notes.len() > MOST_NOTES || photo_bytes > MOST_PHOTO_BYTES {
        return Merged::Apart;
    }
    (merged.head.revision, merged.head.last_act) = (kept.head.revision + 1, "restore".into());
    Merged::Extended(Box::new(merged))
}

/// How many steps from the start are the same in both. They are compared by what they mean, since
/// another device or another release packs the same step into other bytes.
fn shared_steps<G: Game>(one: &Whole, other: &Whole) -> usize {
    let game = |it: &Whole| codec::unpack_game::<G>(&it.head, &it.setup).ok();
    let tap = |it: &StepRow| codec::parse::<Option<Tap<G>>>(it.tap.as_bytes());
    let checkpoint = |it: &StepRow| codec::unpack::<Checkpoint<G>>(&it.checkpoint);
    let is_same = |&(one, other): &(&StepRow, &StepRow)| {
        one == other || (tap(one) == tap(other) && checkpoint(one) == checkpoint(other))
    };
    let steps = one.steps.iter().zip(&other.steps);
    if game(one) == game(other) { steps.take_while(is_same).count() } else { 0 }
}

/// Each note that is here stands for one of the other's. It may have moved to an earlier step, as
/// notes do when theirs is taken back, but those that have not moved are paired first.
fn add_notes(game: &mut Whole, other: &Whole) {
    let mut unpaired: Vec<&Note> = game.notes.iter().collect();
    let mut missing: Vec<&Note> = other.notes.iter().collect();
    for may_have_moved in [false, true] {
        missing.retain(|note| {
            let twin = unpaired.iter().position(|it| {
                (&it.text, it.photo_bytes) == (&note.text, note.photo_bytes)
                    && (may_have_moved || it.step == note.step)
            });
            twin.map(|at| unpaired.remove(at)).is_none()
        });
    }
    for note in missing {
        let id = game.notes.last().map_or(1, |last| last.id + 1);
        game.photos.extend(other.photos.get(&note.id).map(|photo| (id, photo.clone())));
        game.notes.push(Note { id, step: note.step.min(game.head.last_step), ..note.clone() });
    }
}
