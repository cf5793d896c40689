//! One act on a saved game: made once, refused if its screen was out of date, and never made twice.

use super::{
    Change, FORMAT, Head, Loaded, Opened, Photos, Reader, SaveError, Store, Time, codec,
    fetch_whole, unpack,
};
use crate::generate::Trial;
use foeman_engine::own_dice::Throw;
use foeman_engine::play::{AND, Checkpoint, Game, Sitting};

/// Something done to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act<'a> {
    /// A choice or an extra, by its id.
    Tap(&'a str),
    /// The choice that starts a series' next battle, when that has had its trial games already.
    Fight(&'a str, &'a Trial),
    /// Dice, choices or a table of the player's own.
    Throw(&'a Throw),
    Undo,
    Redo,
}

/// What came of an act that was not refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    Now,
    /// It was a second tap of the same button on the same screen, and did not count again.
    Already,
}

/// In a head's `last_act`, it stands between the act and the unit whose business that was.
const BY: char = '\t';

/// `prepare` is given the game just before a tap is made. It gives back the game's setup too. It is none if another act got in between the read and the write.
pub(super) async fn play<G: Game>(
    store: &impl Store,
    loaded: &Loaded,
    (act, seen): (Act<'_>, Option<u64>),
    now: Time,
    prepare: impl FnOnce(&G, Sitting<G>) -> Result<Sitting<G>, SaveError>,
) -> Result<Option<(Played, G)>, SaveError> {
    let Opened::<G> { head, game, mut sitting, .. } = unpack(loaded)?;
    let what = match act {
        Act::Tap(id) | Act::Fight(id, _) => format!("tap {id}"),
        Act::Throw(throw) => format!("throw {}", throw.title()),
        Act::Undo => "undo".into(),
        Act::Redo => "redo".into(),
    };
    if seen.is_some_and(|seen| seen != head.revision) {
        match (last_unseen(&head, seen), head.step.checked_sub(1)) {
            (Some((last, _)), _) if last == what => return Ok(Some((Played::Already, game))),
            // E17: two players have tapped at once, each for a unit of their own.
            (Some((_, Some(other))), Some(before)) => {
                let seen = Sitting::resume(&game, checkpoint(store, loaded, &game, before).await?);
                let actor = actor_of(&game, &seen, act).filter(|&actor| actor != other);
                sitting = sitting.for_late_tap(&game, &seen, actor.ok_or(SaveError::Stale)?);
                if actor_of(&game, &sitting, act) != actor {
                    return Err(SaveError::Stale);
                }
            }
            _ => return Err(SaveError::Stale),
        }
    }
    let (step, record) = match act {
        Act::Undo => (head.step.checked_sub(1).ok_or(SaveError::NothingToUndo)?, None),
        Act::Redo if head.step >= head.last_step => return Err(SaveError::NothingToRedo),
        Act::Redo => (head.step + 1, None),
        Act::Throw(throw) => (head.step + 1, Some(sitting.throw_aside(&game, throw))),
        Act::Tap(id) | Act::Fight(id, _) => {
            sitting = prepare(&game, sitting)?;
            (
                head.step + 1,
                Some(sitting.tap(&game, id).ok_or_else(|| not_offered(&game, &sitting, id))?),
            )
        }
    };
    if record.is_none() {
        // There would be no way back from a step that cannot be opened.
        checkpoint(store, loaded, &game, step).await?;
    }
    let actor = actor_of(&game, &sitting, act);
    let act = actor.map_or(what.clone(), |actor| format!("{what}{BY}{actor}"));
    let mut change = Change { from_revision: head.revision, step, act, now, ..Change::default() };
    if let Some(record) = record {
        let mut setup = loaded.setup.clone();
        if head.format < FORMAT {
            let mut whole = fetch_whole(store, &head.name, Photos::Without).await?.upgraded()?;
            whole.steps.truncate(step as usize);
            (setup, change.upgraded) = (whole.setup, Some(whole.steps));
        }
        change.append = Some(codec::pack_step(&game, &record, &mut setup));
        change.setup = (setup != loaded.setup).then_some(setup);
    }
    Ok(store.commit(&head.name, change).await?.then_some((Played::Now, game)))
}

async fn checkpoint<G: Game>(
    store: &impl Store,
    Loaded { head, setup, .. }: &Loaded,
    game: &G,
    step: u32,
) -> Result<Checkpoint<G>, SaveError> {
    let packed = store.checkpoint(&head.name, step).await?;
    Reader::of(head, setup)?.checkpoint(game, &packed)
}

/// The unit whose business an act is, if it is a tap that is on offer.
fn actor_of<G: Game>(game: &G, sitting: &Sitting<G>, act: Act) -> Option<usize> {
    let Act::Tap(id) = act else { return None };
    game.actor(sitting.state(), &sitting.offered(game, id)?)
}

/// The last act and its unit, if it is the only one that the player has not seen.
fn last_unseen(head: &Head, seen: Option<u64>) -> Option<(&str, Option<usize>)> {
    let (last, actor) = head.last_act.split_once(BY).unwrap_or((&head.last_act, ""));
    (head.revision.checked_sub(1) == seen).then(|| (last, actor.parse().ok()))
}

fn not_offered<G: Game>(game: &G, sitting: &Sitting<G>, id: &str) -> SaveError {
    if sitting.waiting().is_none() {
        return SaveError::Over;
    }
    let taps = [sitting.choices(), sitting.extras(game)].concat();
    let ids: Vec<String> = taps.iter().map(|tap| tap.id(game)).collect();
    let id = id.split(AND).find(|part| ids.iter().all(|it| it != part)).unwrap_or(id);
    let mend = foeman_engine::keyword::suggest(id, ids.iter().map(String::as_str));
    SaveError::NotOffered { id: id.into(), mend }
}
