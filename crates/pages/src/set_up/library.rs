//! The Library page: the player's armies, leaders and terrain.

use super::{armies, collection, leaders};
use crate::http::{Fields, Refusal, Request, Response, address};
use crate::layout;
use foeman_engine::army::Army;
use foeman_formats::army;
use foeman_formats::library::{Entry, Library, Shelf};
use foeman_formats::save::Store;
use foeman_formats::scenario::Origin;
use maud::{Markup, html};

/// With a game in the address, its leaders are ready to be kept.
pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let mut typed = Fields::default();
    if let Some(game) = Fields::read(request.query).get("game") {
        typed.set("leaders", leaders::of_game(store, game).await?);
        typed.set("game", game.to_owned());
    }
    Ok(Response::page(200, page(&Library::open(store).await?, &typed, &[])))
}

pub async fn change(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (form, mut library) = (Fields::read(request.body), Library::open(store).await?);
    collection::keep(store, &mut library, &form).await?;
    if let Some(name) = form.get("forget") {
        library.forget(store, Shelf::Army, name).await?;
    }
    let faults = leaders::change(store, &mut library, &form).await?;
    if !faults.is_empty() {
        return Ok(Response::page(400, page(&library, &form, &faults)));
    }
    if let Some(typed) = form.get("army") {
        match Army::typed(typed) {
            Ok(army) => drop(library.keep_army(store, &army, typed).await?),
            Err(faults) => {
                let told = army::problems(faults, Origin::File)
                    .map(|it| format!("{} {}", it.fault, it.mend));
                return Ok(Response::page(400, page(&library, &form, &told.collect::<Vec<_>>())));
            }
        }
    }
    let game = form.get("game").map(|game| address("play", &[("game", game)]));
    Ok(Response::see_other(game.unwrap_or("library".into())))
}

fn page(library: &Library, typed: &Fields, faults: &[String]) -> Markup {
    let leaders = leaders::section(library, typed);
    let leaders_first = typed.get("leaders").is_some();
    let body = html! {
        (layout::bar("Library", "saved"))
        main.page {
            h1 { "Your armies, leaders and terrain" }
            @for fault in faults { (layout::alert(fault)) }
            @if leaders_first { (leaders) }
            h2 { "Armies" }
            p.hint { "Any list that you start a battle with is kept here too." }
            @for entry in library.on(Shelf::Army) { (kept(entry)) }
            form.stacked method="post" action="library" {
                (armies::field("army", "Another army", typed.get("army").unwrap_or_default(), "Its first line may be its name.", &Library::default()))
                button.chip { "Keep this army" }
            }
            @if !leaders_first { (leaders) }
            h2 { "Terrain" }
            form.stacked method="post" action="library" {
                (collection::fields(&library.collection()))
                button.chip { "Keep this terrain" }
            }
        }
    };
    layout::document("Library", body)
}

/// Forgetting is behind a fold, with the list in view to be copied first.
fn kept(entry: &Entry) -> Markup {
    let footer = html! {
        details.fold {
            summary { "As you typed it" }
            pre { (entry.text) }
            form method="post" action="library" { button.chip name="forget" value=(entry.name) { "Forget this army" } }
        }
    };
    let army = Army::typed(&entry.text).unwrap_or_default();
    armies::card(&entry.name, &army, footer)
}
