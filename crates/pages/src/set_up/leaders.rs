//! The leaders on the Library page.

use crate::form;
use crate::http::{Fields, Refusal};
use foeman_engine::words::rating_name;
use foeman_formats::library::{self, Library, Shelf};
use foeman_formats::save::{self, Journal, Store};
use foeman_formats::scenario::rated;
use foeman_formats::view::{Secrets, Shown};
use maud::{Markup, html};

/// Those of a game whose ratings the player knows, as they would be typed.
pub async fn of_game(store: &impl Store, name: &str) -> Result<String, Refusal> {
    let game = save::open_battle(store, name, Journal::Tail(0)).await?;
    let leaders = Shown::of(&game, Secrets::KeptUntilTheEnd).rated_leaders();
    let lines: Vec<_> = leaders.iter().map(|(name, rating)| rated(name, Some(*rating))).collect();
    Ok(lines.join("\n"))
}

/// Keeps or forgets what a form says to, and gives back its faults. With any, none is kept.
pub async fn change(
    store: &impl Store,
    library: &mut Library,
    form: &Fields,
) -> Result<Vec<String>, Refusal> {
    if let Some(name) = form.get("forget-leader") {
        library.forget(store, Shelf::Leader, name).await?;
    }
    match library::typed_leaders(form.get("leaders").unwrap_or_default()) {
        Ok(leaders) => library.keep_leaders(store, &leaders).await?,
        Err(faults) => return Ok(faults),
    }
    Ok(Vec::new())
}

/// If the form came from a game, keeping its leaders goes back to it.
pub fn section(library: &Library, form: &Fields) -> Markup {
    let typed = form.get("leaders").unwrap_or_default();
    html! {
        h2 { "Leaders" }
        p.hint { "A leader who is kept here has the same rating whenever you type his name." }
        form.stacked method="post" action="library" {
            label.field {
                span { "Leaders to keep, one to a line" }
                textarea name="leaders" rows=(typed.lines().count().clamp(2, 12) + 1) spellcheck="false"
                    placeholder="Ney (above average)" { (typed) }
            }
            @if let Some(game) = form.get("game") { input type="hidden" name="game" value=(game); }
            button.chip { "Keep these leaders" }
        }
        @if library.leaders().next().is_some() {
            form method="post" action="library" {
                ul.lessons.card {
                    @for (name, rating) in library.leaders() {
                        li {
                            span { strong { (name) } " " span.quiet { (rating_name(rating)) } }
                            (form::ask_first("Forget", &format!("Forget {name} and his rating?"), html! { button.chip name="forget-leader" value=(name) { "Yes, forget him" } }))
                        }
                    }
                }
            }
        }
    }
}
