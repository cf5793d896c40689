//! The command that lists and changes the library.

use super::armies::{as_text, read};
use super::{Output, columns};
use crate::failure::Failure;
use foeman_engine::army::Army;

use foeman_engine::keyword::suggest;
use foeman_engine::setup::Collection;
use foeman_engine::words::rating_name;
use foeman_formats::library::{Library, Shelf, typed_leaders};
use foeman_formats::save::{self, Journal, Store};
use foeman_formats::view::{Secrets, Shown};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Changes {
    /// Keep the army list in a file
    #[arg(long, value_name = "FILE")]
    add: Option<PathBuf>,
    /// Keep a leader with his rating, such as "Ney (above average)"
    #[arg(long, value_name = "LEADER")]
    leader: Vec<String>,
    /// Keep those of a game's leaders whose ratings you know
    #[arg(long, value_name = "GAME")]
    leaders_of: Option<String>,
    /// Take an army or a leader out
    #[arg(long, value_name = "NAME")]
    forget: Option<String>,
    /// The terrain that you own, such as "2 woods, 1 low hill, any road", or "any"
    #[arg(long, value_name = "PIECES")]
    collection: Option<String>,
}

/// Every change is checked before any is made.
pub async fn run(store: &impl Store, changes: &Changes) -> Result<Output, Failure> {
    let mut library = Library::open(store).await?;
    let collection = changes.collection.as_deref().map(Collection::typed).transpose();
    let collection = collection.map_err(Failure::BadInput)?;
    let added = changes.add.as_deref().map(read).transpose()?;
    let typed = typed_leaders(&changes.leader.join("\n"));
    let mut leaders = typed.map_err(|faults| Failure::BadInput(faults.join("\n")))?;
    if let Some(name) = &changes.leaders_of {
        let game = save::open_battle(store, name, Journal::Tail(0)).await?;
        let rated = Shown::of(&game, Secrets::KeptUntilTheEnd).rated_leaders();
        if rated.is_empty() {
            return Err(Failure::BadInput(format!(
                "“{name}” has no leaders whose ratings you know. Name a game with the rota or command tests that has begun."
            )));
        }
        leaders.extend(rated);
    }
    if let Some(name) = &changes.forget
        && !library.forget(store, Shelf::Army, name).await?
        && !library.forget(store, Shelf::Leader, name).await?
    {
        let mend = suggest(
            name,
            library.on(Shelf::Army).chain(library.on(Shelf::Leader)).map(|entry| &*entry.name),
        );
        return Err(Failure::BadInput(format!(
            "There is no army called “{name}”, nor any leader. {mend}"
        )));
    }
    if let Some(collection) = collection {
        library.keep(store, Shelf::Collection, "", &collection.type_out()).await?;
    }
    library.keep_leaders(store, &leaders).await?;
    let mut parts = Vec::new();
    if let Some((army, text)) = added {
        let name = library.keep_army(store, &army, &text).await?;
        parts.push(format!("{}\nIt is kept as “{name}”.", as_text(&army)));
    }
    let Output { text, json } = contents(&library);
    parts.push(text);
    Ok(Output { text: parts.join("\n\n"), json })
}

fn contents(library: &Library) -> Output {
    let size = |text: &str| Army::typed(text).map_or("cannot be read".into(), |army| army.size());
    let rows: Vec<_> =
        library.on(Shelf::Army).map(|it| (it.name.clone(), size(&it.text))).collect();
    let armies = if rows.is_empty() {
        "  None yet. Keep one with --add FILE.".into()
    } else {
        columns(rows)
    };
    let rows: Vec<_> =
        library.leaders().map(|(name, rating)| (name.into(), rating_name(rating))).collect();
    let leaders =
        if rows.is_empty() { "  None yet. Keep one with --leader.".into() } else { columns(rows) };
    let rated: Vec<_> =
        library.leaders().map(|(name, rating)| json!({ "name": name, "rating": rating })).collect();
    let collection = library.collection();
    let owned = Some(collection.type_out()).filter(|it| !it.is_empty());
    let listed: Vec<_> =
        library.on(Shelf::Army).map(|it| json!({ "name": it.name, "list": it.text })).collect();
    let counts: serde_json::Map<_, _> =
        collection.counts().map(|(it, count)| (it.into(), json!(count))).collect();
    Output {
        text: format!(
            "Armies\n{armies}\nLeaders\n{leaders}\nTerrain\n  {}",
            owned.as_deref().unwrap_or("Plenty of everything.")
        ),
        json: json!({ "armies": listed, "leaders": rated, "collection": counts }),
    }
}
