//! What the player has chosen for a game that is being set up. Each scenario has one set of choices,
//! kept in the library until its game starts.
//!
//! Every page of a set-up shows the kept choices, and its form sends them all back, so what starts is
//! what was on the screen. An address may add to them: a link from the library names an army, and a
//! thrown table's address names its throw, which is how the browser's Back takes a throw back.

use super::usual;
use crate::http::{Fields, Refusal};
use crate::once;
use crate::set_up::{collection, own_dice};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::setup::{Quarter, Size};
use foeman_formats::library::{Library, Shelf};
use foeman_formats::save::Store;
use foeman_formats::scenario::{TABLE_SETTINGS, Thrower};
use foeman_formats::workshop::Document;
use foeman_formats::written::Written;

/// In an address, it says that the page means nothing without the kept choices.
const KEPT: &str = "kept";
/// Among a bundled scenario's choices, the copy of it that the player has since made.
pub const COPY: &str = "copy";
/// The fields that say what a tap is to do, or what its page showed.
const OF_THE_TAP: [&str; 8] = [once::FIELD, KEPT, "go", "then", "throw", "die", "seen", "heeded"];

/// The kept choices, with the address's over them. It is none if the address needs choices that have
/// gone, as they have when Back is tapped in the game that they started.
pub async fn read(
    store: &impl Store,
    library: &Library,
    query: &Fields,
) -> Result<Option<Fields>, Refusal> {
    let kept = Shelf::Choices.fetch(store, query.need("scenario")?).await?;
    if kept.is_none() && are_needed(query) {
        return Ok(None);
    }
    let choices = amended(kept, query, are_needed(query) || query.get("seed").is_some(), library)?;
    Ok(Some(made_in(&choices, &super::find(library, query.need("scenario")?)?)))
}

/// With `is_a_throw`, the changes stand for the whole of the throw, and so take back any more of it.
fn amended(
    kept: Option<String>,
    changes: &Fields,
    is_a_throw: bool,
    library: &Library,
) -> Result<Fields, Refusal> {
    let id = changes.need("scenario")?;
    let mut choices =
        kept.map_or_else(|| Fields(Vec::from_iter(last_size(library, id))), Fields::read);
    choices.0.retain(|(key, _)| !is_a_throw || !is_of_the_throw(key));
    changes.0.iter().for_each(|(key, value)| choices.set(key, value.clone()));
    Ok(choices)
}

/// Keeps a form's choices, and gives them back. The terrain that it says is owned, and the table's size,
/// are remembered beyond this game.
pub async fn keep(
    store: &impl Store,
    library: &mut Library,
    mut form: Fields,
) -> Result<Fields, Refusal> {
    let id = &form.need("scenario")?.to_owned();
    let written = super::find(library, id)?;
    collection::keep(store, library, &form).await?;
    // A script sends only what has changed, so that a page left open elsewhere takes nothing back.
    if form.get("then") == Some("stay") {
        form = amended(Shelf::Choices.fetch(store, id).await?, &form, are_needed(&form), library)?;
    }
    if let Written::Battle(_) = written {
        let last = last_size(library, id);
        match form.get("size") {
            None => form.0.extend(last),
            Some(size) if Size::typed(size).is_err() || last.is_some_and(|it| it.1 == size) => {}
            Some(size) => library.keep(store, Shelf::Size, id, size).await?,
        }
    }
    let choices = made_in(&form, &written);
    save(store, &choices).await.map(|()| choices)
}

/// The dice for the deployment are thrown last and at one sitting, so they are only in the address.
pub async fn save(store: &impl Store, choices: &Fields) -> Result<(), Refusal> {
    let kept = choices.only(|key| !own_dice::is_of_the_deployment(key)).encoded();
    Ok(store.shelve(vec![Shelf::Choices.set(choices.need("scenario")?, Some(kept))]).await?)
}

pub async fn forget(store: &impl Store, id: &str) -> Result<(), Refusal> {
    Ok(store.shelve(vec![Shelf::Choices.set(id, None)]).await?)
}

/// The same, and the size of table that is remembered for it.
pub async fn forget_all(store: &impl Store, id: &str) -> Result<(), Refusal> {
    Ok(store.shelve([Shelf::Choices, Shelf::Size].map(|it| it.set(id, None)).into()).await?)
}

/// Whether an address is one that [`address`] gave.
pub fn are_needed(query: &Fields) -> bool {
    query.get(KEPT).is_some()
}

/// Whether there is more to them than the scenario, and the size that is always remembered.
pub fn are_any(choices: &Fields) -> bool {
    choices.0.iter().any(|(key, _)| !["scenario", "size"].contains(&&**key))
}

/// The address of a page that shows these choices, once they are kept.
pub fn address(path: &str, choices: &Fields) -> String {
    let mut query = choices.only(|key| key == "scenario" || is_of_the_throw(key));
    query.set(KEPT, "1".into());
    query.address(path)
}

/// Whether a choice is part of what the dice have given for the table and the deployment.
pub fn is_of_the_throw(key: &str) -> bool {
    ["seed", "again"].contains(&key)
        || Quarter::read(key).is_ok()
        || Thrower::of_setting(key).is_some()
}

/// When a scenario is changed, or copied, its choices go with it. Where the change is to the same thing as
/// a choice, it is the later of the two, and stands.
pub async fn follow(
    store: &impl Store,
    (old_id, old): (&str, &Document),
    (id, new): (&str, &Document),
) -> Result<(), Refusal> {
    let Some(mut before) = Shelf::Choices.fetch(store, old_id).await?.map(Fields::read) else {
        return Ok(());
    };
    let [old, new] = [old, new].map(|it| usual::in_full(&it.written()));
    let is_redrawn = old.get(usual::DRAWING) != new.get(usual::DRAWING);
    let is_of_the_table =
        |key: &str| key == "ground" || TABLE_SETTINGS.contains(&key) || is_of_the_throw(key);
    let mut after = before.only(|key| {
        key != COPY && old.get(key) == new.get(key) && !(is_redrawn && is_of_the_table(key))
    });
    after.set("scenario", id.into());
    if id != old_id {
        before.set(COPY, id.into());
        save(store, &before).await?;
    }
    save(store, &after).await
}

/// Puts the player on the other side. Whatever they have typed for a side stays with that side.
pub async fn change_sides(store: &impl Store, mut choices: Fields) -> Result<(), Refusal> {
    let other =
        |word: &str| Side::read(word).map_or(word.to_owned(), |it| it.other().word().into());
    if choices.take("side").is_none() {
        choices.set("side", Side::Enemy.word().into());
    }
    for (key, value) in &mut choices.0 {
        match key.split_once('-') {
            Some((side, list)) if Side::read(side).is_ok() => {
                *key = format!("{}-{list}", other(side))
            }
            _ if ["first", "tribal"].contains(&&**key) => *value = other(value),
            _ => {}
        }
    }
    save(store, &choices).await
}

/// The fields of a form that are not as the scenario has them.
fn made_in(form: &Fields, written: &Written) -> Fields {
    let usual = usual::of(written, form);
    let is_made = |(key, value): &&(String, String)| {
        let is_usual =
            value.trim().replace("\r\n", "\n") == usual.get(key).unwrap_or_default().trim();
        !is_usual && !OF_THE_TAP.contains(&&**key) && !collection::is_field(key)
    };
    Fields(form.0.iter().filter(is_made).cloned().collect())
}

fn last_size(library: &Library, id: &str) -> Option<(String, String)> {
    library.find(Shelf::Size, id).map(|it| ("size".into(), it.text.clone()))
}
