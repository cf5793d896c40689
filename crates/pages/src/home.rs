//! The home page: games to go on with, and scenarios to start.

use crate::http::{Refusal, Request, Response, address};
use crate::{form, layout, map};
use foeman_engine::battle::Venue;
use foeman_engine::words::count;
use foeman_formats::campaign;
use foeman_formats::library::{Library, Shelf};
use foeman_formats::save::{Listing, Store, Time};
use foeman_formats::scenario::bundled_ids;
use foeman_formats::written::Written;
use maud::{Markup, html};
use std::sync::LazyLock;

/// How many games stand above the scenarios. The rest go below, so that neither is far away.
const RECENT: usize = 3;

/// They never change, and drawing them means laying out every table and map.
static SCENARIOS: LazyLock<Markup> = LazyLock::new(|| {
    let bundled = |id| card(&Library::default(), id);
    html! {
        h2 { "Start a battle" }
        ul.scenarios { @for card in bundled_ids().filter_map(bundled) { (card) } }
        h2 { "Start a campaign" }
        ul.scenarios { @for card in campaign::bundled_ids().filter_map(bundled) { (card) } }
    }
});

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let mut games = store.list().await?;
    games.sort_by_key(|game| game.over);
    let in_play = games.iter().take(RECENT).filter(|game| !game.over).count();
    let (recent, others) = games.split_at(in_play);
    let library = Library::open(store).await?;
    let own: Vec<Markup> =
        library.on(Shelf::Scenario).filter_map(|it| card(&library, &it.name)).collect();
    let body = html! {
        main.page.home {
            header.masthead {
                img src="icon.svg" alt="" width="52" height="52";
                div {
                    h1 { "Foeman" }
                    p.quiet { "An opponent and umpire for your solo wargames." }
                }
            }
            (game_list("Carry on", recent, request.now))
            @if !own.is_empty() { h2 { "Your own scenarios" } ul.scenarios { @for card in own { (card) } } }
            (*SCENARIOS)
            h2 { "Make it your own" }
            a.card.shelf href="army" {
                strong { "Add an army" } span.quiet { "From an army builder, a spreadsheet, or a list of names." }
            }
            a.card.shelf href="draw?id=own-table" {
                strong { "Draw your table" } span.quiet { "Drag woods, hills and roads to where they stand, over a photo if you like." }
            }
            a.card.shelf href="library" {
                strong { "Library" }
                span.quiet { "Your armies, scenarios, dice tables, leaders and terrain, and a backup of it all." }
            }
            a.card.shelf href="tables" {
                strong { "Tables" } span.quiet { "Roll any dice or table by itself, your own too, and see its odds." }
            }
            (game_list("Your other games", others, request.now))
            details.fold {
                summary { "Import a game" }
                (form::import("import", "An exported game", "Import"))
            }
            p.credit {
                "The enemy’s plan follows “HOF Fire-Team: Singularis” by Bob Minadeo. The thrown table and the leaders follow "
                "articles in Lone Warrior 109 and 139 (Solo Wargamers Association, 1995 and 2002), the second with an idea by way of George Heath. "
                "The initiative, the hidden enemy and the opportunist follow a solo adaptation of the Crossfire initiative, from a blog post. "
                "The campaign follows “Another Solo ‘Battle Generator’ Experiment”, a blog post, and its coast is from Natural Earth. "
                "The cards, quick rules, readings and house rules are ours, and are marked under Why?"
            }
        }
    };
    Ok(Response::page(200, layout::document("", body)))
}

fn game_list(heading: &str, games: &[Listing], now: Time) -> Markup {
    html! {
        @if !games.is_empty() {
            h2 { (heading) }
            ul.games {
                @for Listing { head, progress, .. } in games {
                    @let game = [("game", head.name.as_str())];
                    li.card {
                        a href=(address("play", &game)) {
                            strong { (head.name) }
                            span.quiet { (progress) " · " (ago(now.saturating_sub(head.played_at))) }
                        }
                        a.quiet href=(address("export", &game)) download aria-label={ "Export " (head.name) } {
                            "Export"
                        }
                    }
                }
            }
        }
    }
}

fn card(library: &Library, id: &str) -> Option<Markup> {
    let written = Written::find(library, id)?;
    let (summary, on_screen) = match &written {
        Written::Battle(draft) => (draft.summary.clone(), draft.venues().contains(&Venue::Screen)),
        Written::Campaign(draft) => (draft.summary.clone(), false),
    };
    let checked = written.check(map::SAMPLE, &Library::default(), &[]).ok()?;
    Some(html! {
        li { a.card href=(address("new", &[("scenario", id)])) {
            (map::thumbnail_of(&checked))
            div { strong { (checked.title()) } span.quiet { (summary) @if on_screen { " Play it with miniatures, or on screen." } } }
        } }
    })
}

fn ago(seconds: Time) -> String {
    let units = [(7 * 86_400, "week"), (86_400, "day"), (3_600, "hour"), (60, "minute")];
    match units.into_iter().find(|&(length, _)| seconds >= length) {
        Some((length, unit)) => format!("{} ago", count((seconds / length) as usize, unit)),
        None => "just now".into(),
    }
}
