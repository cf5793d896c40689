//! The play screen. It shows what the player's view holds, and has no rules of its own.

mod activation;
mod campaign;
mod catch_up;
mod coach;
mod command;
mod corrections;
mod deeds;
mod ending;
mod frame;
pub mod goals;
mod hidden;
mod initiative;
mod journal;
mod marks;
mod oracle;
mod orders;
mod results;
mod screen;
mod series;
mod shell;
mod strips;
mod timeline;
mod together;
mod turn;
mod variants;
pub mod why;

use crate::http::{Fields, Refusal, Request, Response, address};
use crate::parts::Parts;
use crate::{layout, own_tables, story};
use foeman_engine::battle::Verdict;
use foeman_engine::keyword::Keyword;
use foeman_engine::own_dice::Throw;
use foeman_formats::dice_table;
use foeman_formats::library::{Library, Shelf};
use foeman_formats::record;
use foeman_formats::save::{self, Act, AnyGame, Head, Journal, Played, SaveError, Store, Time};
use foeman_formats::view::{Secrets, Showing, Shown};
use maud::{Markup, html};
use oracle::OwnDice;
use screen::Screen;
use shell::{Panel, Visit};

/// What was typed to be thrown stays in the address, to be thrown again, if it is no longer than this.
const LONGEST_KEPT: usize = 1000;
const COUNTED_ONCE: &str = "That tap had already been taken, so it was not counted twice.";

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let mut query = Fields::read(request.query);
    let parts = Parts::take(&mut query);
    render(store, &query, &parts, request.now, None).await
}

/// Takes a tap. A refused one shows the game as it really stands, with the reason on top.
pub async fn tap(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (mut query, mut form) = (Fields::read(request.query), Fields::read(request.body));
    let parts = Parts::take(&mut form);
    let name = &*query.need("game")?.to_owned();
    let bad_revision = |_| Refusal::new(400, "That tap came with no revision. Reload the game.");
    let seen = form.need("revision")?.parse().map_err(bad_revision)?;
    let typed = form.get("typed").filter(|_| form.get("go") == Some("throw"));
    let modifier = form.get("modifier").unwrap_or_default();
    let throw = match own_throw(store, typed, form.get("table"), modifier).await? {
        Some(Err(fault)) => {
            query.set("typed", form.get("typed").unwrap_or_default().into());
            query.set("modifier", modifier.into());
            let refusal = Some((400, layout::alert(&fault)));
            return render(store, &query, &parts, request.now, refusal).await;
        }
        throw => throw.and_then(Result::ok),
    };
    let act = match (form.get("go"), &throw) {
        (_, Some(throw)) => Act::Throw(throw),
        (Some("undo"), _) => Act::Undo,
        (Some("redo"), _) => Act::Redo,
        _ => Act::Tap(form.need("choice")?),
    };
    let panel = panel(&query)?;
    // A script never sends a form again, so it is answered with the next screen, and spared a second request.
    let taken = match parts.are_wanted() {
        true => save::play_and_open(store, name, (act, Some(seen)), request.now, panel.journal())
            .await
            .map(|(played, game)| (played, Some(game))),
        false => save::play(store, name, act, Some(seen), request.now).await.map(|it| (it, None)),
    };
    match taken {
        Ok((played, game)) => {
            let repeat = if played == Played::Already { "1" } else { "" };
            let moved = panel == Panel::Oracle && has_moved_the_game(store, name, act).await?;
            let fields = [
                ("game", name),
                ("panel", if moved { "" } else { panel.in_address() }),
                ("went", form.get("go").filter(|_| moved).unwrap_or_default()),
                ("repeat", repeat),
                ("typed", typed.filter(|it| it.len() <= LONGEST_KEPT).unwrap_or_default()),
            ];
            match game {
                Some(game) => {
                    draw(store, &game?, &Fields::of(&fields), &parts, request.now, None).await
                }
                None => Ok(Response::see_other(address("play", &fields))),
            }
        }
        Err(error) => {
            let unsaved = matches!(error, SaveError::Store(_));
            let Refusal { status, message, .. } = error.into();
            let alert = if unsaved { not_saved(name, &message) } else { layout::alert(&message) };
            render(store, &query, &parts, request.now, Some((status, alert))).await
        }
    }
}

/// Whether an act was an undo or a redo of something other than a question or a throw.
async fn has_moved_the_game(store: &impl Store, name: &str, act: Act<'_>) -> Result<bool, Refusal> {
    if !matches!(act, Act::Undo | Act::Redo) {
        return Ok(false);
    }
    let head = save::listing(store, name).await?.head;
    Ok(!save::is_an_aside(store, &head, head.step + u32::from(act == Act::Undo)).await?)
}

/// It is all that a device need fetch to know that another has tapped.
pub async fn revision(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let loaded = store.load(Fields::read(request.query).need("game")?, Journal::Tail(0)).await?;
    let head = loaded
        .ok_or_else(|| Refusal::new(404, "There is no such game. Go back to your games."))?
        .head;
    Ok(Response::new(200, "text/plain", head.revision.to_string().into()))
}

/// A store that cannot be written can often still be read.
fn not_saved(name: &str, cause: &str) -> Markup {
    html! {
        .alert.unsaved role="alert" {
            p { "That tap was not saved. " (cause) }
            a.away href=(story::page_of("export", name)) download { "Export the game as it stood before it" }
        }
    }
}

/// What a tap asks to throw, if anything, or why that cannot be thrown.
async fn own_throw(
    store: &impl Store,
    typed: Option<&str>,
    table: Option<&str>,
    modifier: &str,
) -> Result<Option<Result<Throw, String>>, Refusal> {
    let gone = "That table is no longer in your library, or cannot be read. Choose another.";
    let throw = match (table, typed) {
        (Some(name), _) => {
            Library::open(store).await?.table(name).map(Throw::Table).ok_or(gone.into())
        }
        (_, Some(typed)) if typed.trim().is_empty() => {
            Err("Type the dice or choices to throw, or tap one of your tables.".into())
        }
        (_, Some(typed)) => dice_table::typed(typed),
        _ => return Ok(None),
    };
    Ok(Some(throw.and_then(|it| Ok(it.plus(own_tables::modifier(modifier)?)))))
}

fn panel(query: &Fields) -> Result<Panel, Refusal> {
    let unknown = |mend| Refusal::new(404, format!("There is no such panel. {mend}"));
    query.get("panel").map_or(Ok(Panel::Play), |word| Panel::read(word).map_err(unknown))
}

/// A `refusal` is the status and the alert of a tap that was not taken.
async fn render(
    store: &impl Store,
    query: &Fields,
    parts: &Parts,
    now: Time,
    refusal: Option<(u16, Markup)>,
) -> Result<Response, Refusal> {
    let game = save::open(store, query.need("game")?, panel(query)?.journal()).await?;
    draw(store, &game, query, parts, now, refusal).await
}

async fn draw(
    store: &impl Store,
    game: &AnyGame,
    query: &Fields,
    parts: &Parts,
    now: Time,
    refusal: Option<(u16, Markup)>,
) -> Result<Response, Refusal> {
    let (status, alert) = refusal.unzip();
    let alert = alert.or(query.get("repeat").map(|_| layout::alert(COUNTED_ONCE)));
    let (name, panel) = (query.need("game")?, panel(query)?);
    let [typed, modifier] = ["typed", "modifier"].map(|it| query.get(it).unwrap_or_default());
    let mut own = OwnDice { game: name, tables: Vec::new(), typed, modifier };
    if panel == Panel::Oracle {
        own.tables =
            Library::open(store).await?.on(Shelf::Table).map(|it| it.name.clone()).collect();
    }
    let showing = Showing::of(game, Secrets::KeptUntilTheEnd);
    let notice = match (alert.or(showing.notice().map(layout::alert)), showing.verdict()) {
        (Some(alert), _) => alert,
        (None, _) if query.get("noted").is_some() => {
            html! { p.news role="status" { "Your note is kept." } }
        }
        (None, _) if query.get("went") == Some("undo") => {
            html! { p.news role="status" { "That took back your last tap in the game. Redo puts it back." } }
        }
        (None, _) if query.get("went").is_some() => {
            html! { p.news role="status" { "That put back a tap in the game." } }
        }
        (None, Some(Verdict::Player)) if panel == Panel::Play => advice(store).await?,
        // The bare address is that of a tab which has been left open, or a bookmark.
        (None, None) if query.0.len() == 1 => welcome_back(showing.head(), now),
        _ => html! {},
    };
    let notice = html! { (story::filing::deleted_notice(store, name).await?) (notice) };
    let visit = Visit { query, notice: &notice, parts };
    let battle = |shown: &Shown| frame::page(&Screen::new(shown, panel, query), &own, &visit);
    let page = match &showing {
        Showing::Battle(shown) => battle(shown),
        Showing::Campaign(shown) => {
            shown.battle.as_ref().map_or_else(|| campaign::page(shown, panel, &own, &visit), battle)
        }
        Showing::Series(shown) => {
            shown.battle.as_ref().map_or_else(|| series::page(shown, panel, &own, &visit), battle)
        }
    };
    Ok(Response::page(status.unwrap_or(200), page))
}

async fn advice(store: &impl Store) -> Result<Markup, Refusal> {
    let Some(advice) = record::advice(store).await? else { return Ok(html! {}) };
    Ok(story::record::challenge(&advice, &Library::open(store).await?))
}

fn welcome_back(head: &Head, now: Time) -> Markup {
    let away = now.saturating_sub(head.played_at);
    html! { @if away >= story::A_WHILE {
        a.news.away href=(story::page_of("resume", &head.name)) { "Last played " (story::ago(away)) ". Where was I?" }
    } }
}
