//! The player's notes and photos on a game.

use super::{bar, number, page_of};
use crate::http::{Fields, Refusal, Request, Response, address};
use crate::upload::Upload;
use crate::{form, layout, once};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use foeman_formats::save::{self, Note, Photos, SaveError, Stage, Store};
use foeman_formats::{fingerprint, photo};
use maud::{Markup, html};

/// The field that carries a photo whose note was refused, since no page can fill a file field.
const HELD_PHOTO: &str = "held-photo";

const CHANGED: &str = "That note has been changed elsewhere.";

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
    page(store, query.need("game")?, &query, Vec::new()).await
}

/// The page is one form, so any of its buttons keeps all that was typed on it. What is refused is shown
/// again as it was typed, with its photo.
pub async fn change(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (query, Upload { mut fields, file, .. }) =
        (Fields::read(request.query), Upload::read(request).await?);
    let (name, removed) = (query.need("game")?, number(&fields, "remove")?);
    let (notes, mut done) = (store.notes(name).await?, Vec::new());
    for (id, text) in edits(&fields).into_iter().filter(|it| Some(it.0) != removed) {
        let changed = match notes.iter().find(|it| it.id == id) {
            Some(note) if version(&note.text) == version(&text) => Ok(()),
            Some(note) if !is_as_shown(note, &fields) => Err(SaveError::BadNote(format!(
                "{CHANGED} Your words are below, to keep as a new one."
            ))),
            _ => save::change_note(store, name, id, Some(&text)).await,
        };
        if changed.is_ok() {
            fields.take(&format!("text-{id}"));
        }
        done.push(changed);
    }
    done.extend(add(store, name, &mut fields, file).await?);
    let is_any_kept = !done.is_empty();
    match notes.iter().find(|it| Some(it.id) == removed) {
        Some(note) if is_as_shown(note, &fields) => {
            done.push(save::change_note(store, name, note.id, None).await)
        }
        Some(_) => done
            .push(Err(SaveError::BadNote(format!("{CHANGED} Look again before you remove it.")))),
        None => {}
    }
    let refusals: Vec<Refusal> = done.into_iter().filter_map(|it| Some(it.err()?.into())).collect();
    match fields.get("then") {
        _ if !refusals.is_empty() => page(store, name, &fields, refusals).await,
        Some("play") => {
            let noted = if is_any_kept { "1" } else { "" };
            Ok(Response::see_other(address("play", &[("game", name), ("noted", noted)])))
        }
        // `drafts.js` forgets what was typed when it sees that word.
        _ => Ok(Response::see_other(address("notes", &[("game", name), ("noted", "1")]))),
    }
}

/// Each note that has been changed on this page, as against on another device.
fn edits(fields: &Fields) -> Vec<(u32, String)> {
    let edit = |(key, text): &(String, String)| {
        let note: u32 = key.strip_prefix("text-")?.parse().ok()?;
        (fields.get(&format!("was-{note}")) != Some(&version(text))).then(|| (note, text.clone()))
    };
    fields.0.iter().filter_map(edit).collect()
}

/// It may have been changed since the page was made, or removed and its number given to another.
fn is_as_shown(note: &Note, fields: &Fields) -> bool {
    let was = |part: &str| fields.get(&format!("{part}-{}", note.id));
    was("was").is_none_or(|it| it == version(&note.text))
        && was("photo").is_none_or(|it| it == note.photo_bytes.to_string())
}

fn version(text: &str) -> String {
    fingerprint(text.replace("\r\n", "\n")).to_string()
}

/// Adds the new note, if there is one, and takes it out of the form once it is kept.
async fn add(
    store: &impl Store,
    name: &str,
    fields: &mut Fields,
    file: Option<Vec<u8>>,
) -> Result<Option<Result<(), SaveError>>, Refusal> {
    let held = fields.take(HELD_PHOTO).and_then(|it| STANDARD.decode(it).ok());
    let (file, text) = (file.or(held), fields.get("text").unwrap_or_default());
    if text.trim().is_empty() && file.is_none() {
        return Ok(None);
    }
    let added = save::add_note(store, name, number(fields, "step")?, text, file.as_deref()).await;
    if added.is_ok() {
        fields.take("text");
    } else if let Some(Ok(photo)) = file.map(|it| photo::prepare(&it)) {
        fields.set(HELD_PHOTO, STANDARD.encode(photo));
    }
    Ok(Some(added))
}

async fn page(
    store: &impl Store,
    name: &str,
    typed: &Fields,
    refusals: Vec<Refusal>,
) -> Result<Response, Refusal> {
    let game = save::fetch_whole(store, name, Photos::Without).await?;
    let (name, stages, mut notes) = (&*game.head.name, game.stages(), game.notes.clone());
    notes.sort_by_key(|note| std::cmp::Reverse((note.step, note.id)));
    // A change to a note that has been changed or removed elsewhere is offered as a new one.
    let (edits, orphans): (Vec<_>, Vec<_>) = edits(typed)
        .into_iter()
        .partition(|edit| notes.iter().any(|it| it.id == edit.0 && is_as_shown(it, typed)));
    let texts = typed.get("text").into_iter().chain(orphans.iter().map(|it| &*it.1));
    let text = texts.filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n\n");
    let earlier = stages
        .iter()
        .rev()
        .skip(1)
        .filter(|it| *it.steps.end() > 0)
        .map(|it| (it.steps.end().to_string(), it.progress.clone()));
    let now = (String::new(), format!("Now: {}", stages.last().map_or("", |it| &it.progress)));
    let body = html! {
        form.screen.reader #jotter method="post" action=(page_of("notes", name)) enctype="multipart/form-data" data-identity=(game.identity().0) {
            (bar(name, "Notes"))
            (once::field())
            main.scroll { .page {
                h1 { "Notes and photos" }
                @for refusal in &refusals { (layout::alert(&refusal.message)) }
                .card.stacked data-unkept {
                    (form::lines("text", "A note for when you come back, or for the report", &text, ""))
                    @if let Some(photo) = typed.get(HELD_PHOTO) {
                        label.with-photo { input type="checkbox" name=(HELD_PHOTO) value=(photo) checked; " With the photo that you chose" }
                    }
                    label.field { span { "A photo" } input type="file" name="file" accept="image/*" data-shrinks; }
                    @if game.head.step > 0 {
                        label.field { span { "It belongs to" } (form::select("step", typed.get("step").unwrap_or_default(), [now].into_iter().chain(earlier).chain([("0".into(), "The report’s introduction".into())]))) }
                    }
                    button.chip { "Keep it, and add another" }
                    p.hint { "A photo is scaled down, and loses the record of where it was taken." }
                }
                @for note in &notes { (card(name, note, &stages, edits.iter().find(|it| it.0 == note.id).map(|it| &*it.1))) }
            } }
            footer.foot { button.main name="then" value="play" { "Keep it" } }
        }
    };
    Ok(Response::page(refusals.first().map_or(200, |it| it.status), layout::document(name, body)))
}

fn card(name: &str, note: &Note, stages: &[Stage], typed: Option<&str>) -> Markup {
    let stage = stages.iter().find(|it| it.steps.contains(&note.step)).or(stages.last());
    let what = match (note.text.is_empty(), note.photo_bytes) {
        (true, _) => "photo",
        (false, 0) => "note",
        (false, _) => "note and its photo",
    };
    let removal = html! { button.chip name="remove" value=(note.id) { "Yes, remove it" } };
    html! {
        article.card.stacked {
            h2 { @if note.step == 0 { "Introduction" } @else { (stage.map_or("", |it| &it.progress)) } }
            (shown(name, note))
            details.fold open[typed.is_some()] data-unkept[typed.is_some()] {
                summary { "Change or remove it" }
                input type="hidden" name={ "was-" (note.id) } value=(version(&note.text));
                input type="hidden" name={ "photo-" (note.id) } value=(note.photo_bytes);
                (form::lines(&format!("text-{}", note.id), "The note", typed.unwrap_or(&note.text), ""))
                .chips {
                    button.chip { "Save" }
                    (form::ask_first("Remove", &format!("Remove this {what}? Undo cannot bring it back."), removal))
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
