//! Games and the library as files: one game exported and imported, or everything backed up and restored.

use crate::http::{Fields, Refusal, Request, Response, address};
use crate::layout;
use crate::upload::Upload;
use foeman_formats::library::backup::{self, BackupError};
use foeman_formats::save::{self, ImportAs, Store};
use maud::html;

pub async fn export(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let query = Fields::read(request.query);
    let name = query.need("game")?;
    let file = save::export(store, name).await?;
    Ok(Response::new(200, "application/octet-stream", file).saved_as(name, "foeman"))
}

pub async fn import(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let file = uploaded(request, "an exported game").await?;
    let name = save::import(store, &file, ImportAs::AFreeName, request.now).await?;
    Ok(Response::see_other(address("play", &[("game", &name)])))
}

/// A backup that lacks a game is given only to a player who has been told so.
pub async fn back_up(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let backup = backup::make(store).await?;
    if backup.left_out.is_empty() || Fields::read(request.query).get("rest").is_some() {
        return Ok(
            Response::new(200, "application/zip", backup.file).saved_as("foeman backup", "zip")
        );
    }
    let body = html! {
        @for fault in &backup.left_out { (layout::alert(fault)) }
        a.main href="backup?rest=1" { "Back up all the rest" }
    };
    Ok(Response::page(409, layout::under_the_library("Not everything can be backed up", body)))
}

/// It answers with a page and not a redirect, since restoring twice adds nothing.
pub async fn restore(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let restored = backup::restore(store, &uploaded(request, "a backup").await?).await?;
    let body =
        html! { p.news role="status" { (restored.in_words()) } a.main href="./" { "Your games" } };
    Ok(Response::page(200, layout::under_the_library("Restored", body)))
}

async fn uploaded(request: &Request<'_>, what: &str) -> Result<Vec<u8>, Refusal> {
    let no_file = || Refusal::new(400, format!("No file came with that. Choose {what} first."));
    Upload::read(request).await?.file.ok_or_else(no_file)
}

impl From<BackupError> for Refusal {
    fn from(error: BackupError) -> Refusal {
        match error {
            BackupError::Save(error) => error.into(),
            _ => Refusal::new(400, error.to_string()),
        }
    }
}
