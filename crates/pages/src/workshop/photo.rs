//! A photo of the real table, to draw over. The browser scales it down, which also drops its location.

use super::Bench;
use crate::http::{Fields, Refusal, Request, Response, address};
use crate::upload::Upload;
use foeman_formats::library::{Library, MOST_PHOTO_BYTES};
use foeman_formats::save::Store;

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let photo = Library::open(store).await?.photo(Fields::read(request.query).need("id")?);
    let photo = photo
        .ok_or_else(|| Refusal::new(404, "That table has no photo. Add one where you draw it."))?;
    Ok(Response::new(200, "image/jpeg", photo))
}

pub async fn keep(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let mut bench = Bench::open(store, Fields::read(request.query).need("id")?).await?;
    let is_jpeg =
        |it: &Vec<u8>| it.starts_with(&[0xff, 0xd8, 0xff]) && it.len() <= MOST_PHOTO_BYTES;
    let photo = Upload::read(request).await?.file.filter(is_jpeg);
    let photo = photo.ok_or_else(|| {
        Refusal::new(400, "That is not a JPEG of up to 2 MiB. Choose another photo.")
    })?;
    if !bench.is_own() {
        bench.id = bench.library.change_scenario(store, &bench.id, bench.document.clone()).await?;
    }
    bench.library.keep_photo(store, &bench.id, &photo).await?;
    Ok(Response::see_other(address("draw", &[("id", &bench.id)])))
}
