//! Renaming, copying, archiving and deleting a game, and rescuing one that is damaged.

use super::{links, number, page_of};
use crate::http::{Fields, Refusal, Request, Response, address};
use crate::{form, layout, once};
use foeman_formats::save::{self, Health, Listing, Rescued, SaveError, Store};
use maud::{Markup, html};

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let query = Fields::read(request.query);
    let game = save::listing(store, query.need("game")?).await?;
    let rescued = number(&query, "lost")?
        .map(|lost| Rescued { name: game.head.name.clone(), steps_lost: lost as usize });
    let news =
        html! { @if let Some(rescued) = rescued { p.news role="status" { (rescued.in_words()) } } };
    Ok(Response::page(200, page(store, &game, &game.head.name, news).await?))
}

pub async fn change(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (query, form) = (Fields::read(request.query), Fields::read(request.body));
    let (name, typed) = (query.need("game")?, form.get("name").unwrap_or_default());
    let step = number(&form, "step")?;
    let done = match form.need("act")? {
        "rename" => save::rename(store, name, typed).await.map(|it| page_of("game", &it)),
        "copy" => {
            let copied = save::copy(store, name, None, step, request.now).await;
            copied.map(|it| page_of(if step.is_some() { "play" } else { "game" }, &it))
        }
        act @ ("archive" | "unarchive") => {
            save::archive(store, name, act == "archive").await.map(|()| page_of("game", name))
        }
        "rescue" => save::rescue(store, name, request.now)
            .await
            .map(|it| address("game", &[("game", &it.name), ("lost", &it.steps_lost.to_string())])),
        "delete" => save::delete(store, name).await.map(|it| address("./", &[("deleted", &it)])),
        "undelete" => save::undelete(store, name).await.map(|it| page_of("game", &it)),
        "erase" => save::erase(store, name).await.map(|()| "./".into()),
        _ => {
            return Err(Refusal::new(400, "That cannot be done to a game. Go back to your games."));
        }
    };
    match done {
        Ok(next) => Ok(Response::see_other(next)),
        Err(error @ (SaveError::BadName { .. } | SaveError::NameTaken(_))) => {
            let Refusal { status, message, .. } = error.into();
            let game = save::listing(store, name).await?;
            Ok(Response::page(status, page(store, &game, typed, layout::alert(&message)).await?))
        }
        Err(error) => Err(error.into()),
    }
}

/// A form with one button that does something to a game.
pub fn button(name: &str, act: &str, label: &str) -> Markup {
    html! { form method="post" action=(page_of("game", name)) { (once::field()) button.chip name="act" value=(act) { (label) } } }
}

/// A deleted game can still be opened, by Back or a bookmark.
pub async fn deleted_notice(store: &impl Store, name: &str) -> Result<Markup, Refusal> {
    Ok(html! { @if save::is_deleted(store, name).await? {
        a.news.away href=(page_of("game", name)) { "This game is deleted, and is left out of backups. Bring it back?" }
    } })
}

pub fn rescue_button(name: &str) -> Markup {
    html! { form.stacked method="post" action=(page_of("game", name)) { (once::field()) button.main name="act" value="rescue" { "Rescue it" } } }
}

async fn page(
    store: &impl Store,
    game: &Listing,
    typed: &str,
    news: Markup,
) -> Result<Markup, Refusal> {
    let name = &*game.head.name;
    let health = save::examine(store, name).await?;
    let body = html! {
        (layout::bar("Your games", ""))
        main.page {
            header { h1 { (name) } p.quiet { (game.head.title) " · " (health.warning().unwrap_or(&game.progress)) } }
            @if game.filing.archived && !game.filing.deleted { p.news role="status" { "It is under “Archived games”, at the foot of the home page." } }
            (news)
            @if game.filing.deleted {
                p { "This game is deleted. It is kept until you erase it, but is left out of backups." }
                .chips {
                    (button(name, "undelete", "Bring it back"))
                    (form::ask_first("Erase it for good", "Erase this game, with its notes and photos? Nothing can bring it back.", button(name, "erase", "Yes, erase it")))
                }
            } @else if health == Health::Damaged {
                p { "Part of this game cannot be read, and it has been left as it is. Rescuing it makes a new game of every step that can be." }
                (rescue_button(name))
                .chips { a.chip href=(page_of("play", name)) { "Try to open it" } (button(name, "delete", "Delete")) }
            } @else if health == Health::Newer {
                p { "This game was saved by a newer Foeman, in format " (game.head.format) ", and has been left as it is. Update Foeman to open it." }
            } @else {
                a.main href=(page_of("play", name)) { @if game.over { "Open it" } @else { "Carry on" } }
                (links(name, game.over, "game"))
                form.quick method="post" action=(page_of("game", name)) {
                    label.field { span { "Its name" } input type="text" name="name" value=(typed) required autocomplete="off"; }
                    (once::field())
                    button.chip name="act" value="rename" { "Rename" }
                }
                .chips {
                    (button(name, "copy", "Copy"))
                    a.chip href=(page_of("export", name)) download { "Export" }
                    @if game.filing.archived { (button(name, "unarchive", "Take out of the archive")) } @else { (button(name, "archive", "Archive")) }
                    (button(name, "delete", "Delete"))
                }
                p.hint { "An archived game is folded away, and stays in your record. A deleted one can be brought back." }
            }
        }
    };
    Ok(layout::document(name, body))
}
