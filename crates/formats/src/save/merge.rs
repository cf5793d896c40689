//! One game met twice, as when it comes back from another device: what does the other have that is missing here?

use super::notes::{MOST_NOTES, MOST_PHOTO_BYTES};
use super::{Note, SaveError, StepRow, Whole, health};
use foeman_engine::play::Game;

pub(crate) enum Merged {
    NothingNew,
    /// The kept game, with the steps and notes that it lacked.
    Extended(Box<Whole>),
    /// They have been played differently, or the kept one is damaged, so both are needed.
    Apart,
}

pub(crate) fn merge(kept: &Whole, other: &Whole) -> Merged {
    let shared = match health::is_sound(kept) {
        Ok(true) => {
            super::any::by_kind!(kept.head.kind, G => shared_steps::<G>(kept, other)).unwrap_or(0)
        }
        _ => 0,
    };
    let is_later = other.steps.len() > shared || other.head.played_at > kept.head.played_at;
    let mut merged = kept.clone();
    if shared == kept.steps.len() && shared > 0 && is_later {
        if other.steps.len() > shared {
            let Ok(longer) = extended(merged, other) else { return Merged::Apart };
            merged = longer;
        }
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
fn shared_steps<G: Game>(one: &Whole, other: &Whole) -> Result<usize, SaveError> {
    let readers = [one.reader()?, other.reader()?];
    let game: G = readers[0].game()?;
    let is_packed_alike = (one.head.format, &one.setup) == (other.head.format, &other.setup);
    let read = |which: usize, row: &StepRow| {
        let reader = &readers[which];
        reader.tap::<G>(&row.tap).ok().zip(reader.checkpoint(&game, &row.checkpoint).ok())
    };
    let is_same = |&(one, other): &(&StepRow, &StepRow)| {
        (is_packed_alike && one == other) || read(0, one) == read(1, other)
    };
    let steps = one.steps.iter().zip(&other.steps);
    Ok(if game == readers[1].game()? { steps.take_while(is_same).count() } else { 0 })
}

/// With the steps that the other has after all of its own.
fn extended(game: Whole, other: &Whole) -> Result<Whole, SaveError> {
    let (mut game, reader) = (game.upgraded()?, other.reader()?);
    for row in &other.steps[game.steps.len()..] {
        game.steps.push(reader.repack(row, &mut game.setup));
    }
    Ok(game)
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
