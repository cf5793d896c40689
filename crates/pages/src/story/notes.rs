//! The player's notes and photos on a game.

use super::{bar, number, page_of};
use crate::http::{Fields, Refusal, Request, Response, address};
use crate::upload::Upload;
use crate::{form, layout};
use foeman_formats::save::{self, Note, Photos, SaveError, Stage, Store};
use maud::{Markup, html};

pub fn photo_address(name: &str, note: u32) -> String {
    address("note.jpg", &[("game", name), ("note", &note.to_string())])
}

pub async fn photo(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let query = Fields::read(request.query);
    let photo = store.photo(query.need("game")?, number(&query, "note")?.unwrap_or(0)).await?;
    let photo = photo.ok_or_else(|| {
        Refusal::new(404, "That photo has been removed. Go back to the game’s notes.")
    })?;
    Ok(Response::new(200, "image/jpeg", photo))
}

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let query = Fields::read(request.query);
    page(store, query.need("game")?, &query, None).await
}

/// A note that is refused is shown again as it was typed.
pub async fn change(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (query, Upload { fields, file, .. }) =
        (Fields::read(request.query), Upload::read(request).await?);
    let (name, text) = (query.need("game")?, fields.get("text").unwrap_or_default());
    let done = match number(&fields, "note")? {
        Some(note) => {
            save::change_note(store, name, note, fields.get("remove").is_none().then_some(text))
                .await
        }
        None => save::add_note(store, name, number(&fields, "step")?, text, file.as_deref()).await,
    };
    match done {
        Ok(()) if fields.get("then") == Some("play") => {
            Ok(Response::see_other(page_of("play", name) + "&noted=1"))
        }
        Ok(()) => Ok(Response::see_other(page_of("notes", name))),
        Err(error @ SaveError::NoSuchGame { .. }) => Err(error.into()),
        Err(error) => page(store, name, &fields, Some(error.into())).await,
    }
}

async fn page(
    store: &impl Store,
    name: &str,
    typed: &Fields,
    refusal: Option<Refusal>,
) -> Result<Response, Refusal> {
    let game = save::fetch_whole(store, name, Photos::Without).await?;
    let (name, stages, mut notes) = (&*game.head.name, game.stages(), game.notes.clone());
    notes.sort_by_key(|note| std::cmp::Reverse((note.step, note.id)));
    // A refused change to a note that is still there goes back into that note's own field.
    let changed = number(typed, "note")?.filter(|&id| notes.iter().any(|it| it.id == id));
    let text = typed.get("text").unwrap_or_default();
    let earlier = stages
        .iter()
        .rev()
        .skip(1)
        .filter(|it| *it.steps.end() > 0)
        .map(|it| (it.steps.end().to_string(), it.progress.clone()));
    let now = (String::new(), format!("Now: {}", stages.last().map_or("", |it| &it.progress)));
    let body = html! {
        .screen.reader {
            (bar(name, "Notes"))
            main.scroll { .page {
                h1 { "Notes and photos" }
                @if let Some(refusal) = &refusal { (layout::alert(&refusal.message)) }
                form.card.stacked #jotter method="post" action=(page_of("notes", name)) enctype="multipart/form-data" {
                    (form::lines("text", "A note for when you come back, or for the report", if changed.is_some() { "" } else { text }, ""))
                    label.field { span { "A photo" } input type="file" name="file" accept="image/*" data-shrinks; }
                    @if game.head.step > 0 {
                        label.field { span { "It belongs to" } (form::select("step", typed.get("step").unwrap_or_default(), [now].into_iter().chain(earlier).chain([("0".into(), "The report’s introduction".into())]))) }
                    }
                    button.chip { "Keep it, and add another" }
                    p.hint { "A photo is scaled down, and loses the record of where it was taken." }
                }
                @for note in &notes { (card(name, note, &stages, Some(text).filter(|_| changed == Some(note.id)))) }
            } }
            footer.foot { button.main form="jotter" name="then" value="play" { "Keep it" } }
        }
    };
    Ok(Response::page(refusal.map_or(200, |it| it.status), layout::document(name, body)))
}

fn card(name: &str, note: &Note, stages: &[Stage], typed: Option<&str>) -> Markup {
    let stage = stages.iter().find(|it| it.steps.contains(&note.step)).or(stages.last());
    html! {
        article.card.stacked {
            h2 { @if note.step == 0 { "Introduction" } @else { (stage.map_or("", |it| &it.progress)) } }
            (shown(name, note))
            details.fold open[typed.is_some()] {
                summary { "Change or remove it" }
                form.stacked method="post" action=(page_of("notes", name)) {
                    input type="hidden" name="note" value=(note.id);
                    (form::lines("text", "The note", typed.unwrap_or(&note.text), ""))
                    .chips { button.chip { "Save" } button.chip name="remove" value="1" { "Remove for good" } }
                }
            }
        }
    }
}

pub fn shown(name: &str, note: &Note) -> Markup {
    html! {
        @if note.photo_bytes > 0 { img.snap src=(photo_address(name, note.id)) alt="Your photo of the game" loading="lazy"; }
        @if !note.text.is_empty() { p.told-note { (note.text) } }
    }
}
