//! The commands that read army lists, and keep the library.

use super::{Output, columns};
use crate::failure::Failure;
use crate::host;
use foeman_engine::army::Army;
use foeman_engine::keyword::suggest;
use foeman_engine::setup::Collection;
use foeman_formats::army;
use foeman_formats::library::{Library, Shelf};
use foeman_formats::save::Store;
use serde_json::json;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Changes {
    /// Keep the army list in a file
    #[arg(long, value_name = "FILE")]
    add: Option<PathBuf>,
    /// Take an army out
    #[arg(long, value_name = "NAME")]
    forget: Option<String>,
    /// The terrain that you own, such as "2 woods, 1 low hill, any road", or "any"
    #[arg(long, value_name = "PIECES")]
    collection: Option<String>,
}

pub fn show(file: &Path) -> Result<Output, Failure> {
    let army =
        army::read(&file.display().to_string(), &host::read(file)?).map_err(Failure::bad_input)?;
    Ok(Output { text: as_text(&army), json: army::json(&army) })
}

pub fn as_text(army: &Army) -> String {
    let heading = format!("{} ({})", army.name(), army.size());
    let warnings = army.warnings.iter().map(|warning| format!("Warning: {warning}"));
    [heading, columns(army::understood(army))]
        .into_iter()
        .chain(warnings)
        .collect::<Vec<_>>()
        .join("\n")
}

/// Every change is checked before any is made.
pub async fn library(store: &impl Store, changes: &Changes) -> Result<Output, Failure> {
    let mut library = Library::open(store).await?;
    let collection = changes.collection.as_deref().map(Collection::typed).transpose();
    let collection = collection.map_err(Failure::BadInput)?;
    let added = changes.add.as_deref().map(read).transpose()?;
    if let Some(name) = &changes.forget
        && !library.forget(store, Shelf::Army, name).await?
    {
        let mend = suggest(name, library.on(Shelf::Army).map(|entry| &*entry.name));
        return Err(Failure::BadInput(format!("There is no army called “{name}”. {mend}")));
    }
    if let Some(collection) = collection {
        library.keep(store, Shelf::Collection, "", &collection.type_out()).await?;
    }
    let mut parts = Vec::new();
    if let Some((army, text)) = added {
        let name = library.keep_army(store, &army, &text).await?;
        parts.push(format!("{}\nIt is kept as “{name}”.", as_text(&army)));
    }
    let Output { text, json } = contents(&library);
    parts.push(text);
    Ok(Output { text: parts.join("\n\n"), json })
}

/// The army in a file, and the list as it was typed.
pub fn read(file: &Path) -> Result<(Army, String), Failure> {
    let (name, bytes) = (file.display().to_string(), host::read(file)?);
    let both = army::read(&name, &bytes).and_then(|army| Ok((army, army::text(&name, &bytes)?)));
    both.map_err(Failure::bad_input)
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
    let collection = library.collection();
    let owned = Some(collection.type_out()).filter(|it| !it.is_empty());
    let listed: Vec<_> =
        library.on(Shelf::Army).map(|it| json!({ "name": it.name, "list": it.text })).collect();
    let counts: serde_json::Map<_, _> =
        collection.counts().map(|(it, count)| (it.into(), json!(count))).collect();
    Output {
        text: format!(
            "Armies\n{armies}\nTerrain\n  {}",
            owned.as_deref().unwrap_or("Plenty of everything.")
        ),
        json: json!({ "armies": listed, "collection": counts }),
    }
}
