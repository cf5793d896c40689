//! Exporting a game as a download, and importing one from an upload.

use crate::http::{Fields, Refusal, Request, Response, address};
use foeman_formats::save::{self, ImportAs, Store};
use std::convert::Infallible;

pub async fn export(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let query = Fields::read(request.query);
    let name = query.need("game")?;
    let file = save::export(store, name).await?;
    Ok(Response::new(200, "application/octet-stream", file).saved_as(name, "foeman"))
}

pub async fn import(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let no_file = || Refusal::new(400, "No file came with that. Choose an exported game first.");
    let file = uploaded(request).await.ok_or_else(no_file)?;
    let name = save::import(store, &file, ImportAs::AFreeName, request.now).await?;
    Ok(Response::see_other(address("play", &[("game", &name)])))
}

async fn uploaded(request: &Request<'_>) -> Option<Vec<u8>> {
    let boundary = multer::parse_boundary(request.content_type).ok()?;
    let body = futures_util::stream::iter([Ok::<_, Infallible>(request.body.to_vec())]);
    let mut form = multer::Multipart::new(body, boundary);
    let file = form.next_field().await.ok()??.bytes().await.ok()?;
    (!file.is_empty()).then(|| file.into())
}
