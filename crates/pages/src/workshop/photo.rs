//! A photo of the real table, to draw over.

use super::Bench;
use crate::http::{Fields, Refusal, Request, Response};
use crate::upload::Upload;
use foeman_formats::library::Library;
use foeman_formats::photo;
use foeman_formats::save::Store;

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let photo = Library::photo(store, Fields::read(request.query).need("id")?).await?;
    let photo = photo
        .ok_or_else(|| Refusal::new(404, "That table has no photo. Add one where you draw it."))?;
    Ok(Response::new(200, "image/jpeg", photo))
}

pub async fn keep(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let mut bench = Bench::open(store, &Fields::read(request.query)).await?;
    let file = Upload::read(request).await?.file.unwrap_or_default();
    let photo = photo::prepare(&file).map_err(|fault| Refusal::new(400, fault.to_string()))?;
    bench.keep(store, None).await?;
    bench.library.change_photo(store, &bench.id, Some(&photo)).await?;
    Ok(Response::see_other(bench.link("draw", &[])))
}
