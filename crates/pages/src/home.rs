//! The home page: games to go on with, and scenarios to start.

use crate::assets;
use crate::http::{Fields, Refusal, Request, Response, address};
use crate::story::{A_WHILE, ago, filing, page_of};
use crate::{bundled, form, layout, map, once, surprise};
use foeman_engine::battle::Venue;
use foeman_formats::library::{LISTS, Library, Shelf};
use foeman_formats::save::{self, Health, Listing, Store, Time};
use foeman_formats::workshop::Document;
use foeman_formats::written::Written;
use maud::{Markup, html};

/// How many games stand above the scenarios. The rest go below, so that neither is far away.
const RECENT: usize = 3;
/// How many of the player's own scenarios have a picture. Each means laying out its table.
const PICTURED: usize = 4;
const MORE: &str =
    "M4 12a1 1 0 102 0 1 1 0 00-2 0M11 12a1 1 0 102 0 1 1 0 00-2 0M18 12a1 1 0 102 0 1 1 0 00-2 0";

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let (mut games, query) = (save::survey(store).await?, Fields::read(request.query));
    games.sort_by_key(|(game, _)| game.over);
    let (is_new, has_record) = (games.is_empty(), games.iter().any(|(game, _)| game.over));
    let deleted: Vec<_> = games.extract_if(.., |(game, _)| game.filing.deleted).collect();
    let archived: Vec<_> = games.extract_if(.., |(game, _)| game.filing.archived).collect();
    let in_play = games.iter().take(RECENT).filter(|(game, _)| !game.over).count();
    let (recent, others) = games.split_at(in_play);
    let library = Library::open(store).await?;
    let has_library = LISTS
        .into_iter()
        .chain([Shelf::Scenario, Shelf::Table])
        .any(|shelf| library.on(shelf).next().is_some());
    let has_been_asked = surprise::has_been_asked(store).await?;
    let body = html! {
        main.page.home data-has-library[has_library] {
            header.masthead {
                img src=(assets::address("icon.svg")) alt="" width="52" height="52";
                div {
                    h1 { "Foeman" }
                    p.quiet { "An opponent and umpire for your solo wargames." }
                }
            }
            @if let Some((game, _)) = deleted.iter().find(|it| query.get("deleted") == Some(&it.0.head.name)) {
                .news.undone role="status" { span { "“" (game.former_name()) "” is deleted." } (filing::button(&game.head.name, "undelete", "Undo")) }
            }
            @if is_new {
                form.card.stacked.learn method="post" action="learn" {
                    div { strong { "New here?" } p.quiet { "Fight a small skirmish on screen, with a guide. It takes about three minutes, and needs no miniatures." } }
                    (once::field())
                    button.main { "Learn by playing" }
                    a.more href="manual?page=first-battle" { "Or see how a battle goes with your own figures" }
                }
            }
            @if !recent.is_empty() { h2 { "Carry on" } (game_list(recent, request.now)) }
            @if has_record {
                .chips { @if !others.is_empty() { a.chip href="#others" { "Finished games" } } a.chip href="record" { "Your record" } }
            }
            h2 { "Start a battle" }
            a.card.shelf.surprise href="surprise?go=1" {
                strong { "Surprise me" }
                span.quiet { @if has_been_asked { "A new battle, from the same rules and figures as last time." } @else { "A fresh, fair battle for the rules, figures and terrain that you own." } }
            }
            a.card.shelf href="draw?id=own-table&tab=mission" {
                strong { "Enter a scenario" } span.quiet { "From a book or a magazine: where troops start, when more arrive, and what each side must do." }
            }
            (own_scenarios(&library))
            h2 { "Or one of ours" }
            (*bundled::ALL)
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
            @if !others.is_empty() { h2 #others { "Your other games" } (game_list(others, request.now)) }
            .chips {
                a.chip href="manual" { "The manual" }
                @if !is_new { form method="post" action="learn" { (once::field()) button.chip { "The guided skirmish" } } }
            }
            @for (heading, games) in [("Archived games", &archived), ("Deleted games", &deleted)].into_iter().filter(|it| !it.1.is_empty()) {
                details.fold { summary { (heading) " (" (games.len()) ")" } (game_list(games, request.now)) }
            }
            details.fold {
                summary { "Play from a code" }
                form.stacked method="post" action="code" {
                    (form::lines("code", "The code at the end of someone’s report", "", "FOE1-…"))
                    (once::field())
                    button.chip { "Face the same enemy" }
                }
            }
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

fn game_list(games: &[(Listing, Health)], now: Time) -> Markup {
    html! {
        ul.games { @for (game, health) in games {
            @let (name, away) = (&*game.head.name, now.saturating_sub(game.head.played_at));
            @let way_in = match game {
                _ if game.filing.deleted || *health != Health::Sound => "game",
                _ if !game.over && away >= A_WHILE => "resume",
                _ => "play",
            };
            li.card data-played=[(!game.filing.deleted).then_some(game.head.played_at)] {
                a href=(page_of(way_in, name)) {
                    strong { (game.former_name()) }
                    span.quiet { @if let Some(warning) = health.warning() { b.warning { (warning) } } @else { (game.progress) } " · " (ago(away)) }
                }
                @if game.over && way_in == "play" { a.quiet href=(page_of("report", name)) aria-label={ "Report of " (name) } { "Report" } }
                a href=(page_of("game", name)) aria-label={ "More for " (name) } { (layout::icon(MORE)) }
            }
        } }
    }
}

fn own_scenarios(library: &Library) -> Markup {
    let all: Vec<_> = library.on(Shelf::Scenario).collect();
    let (pictured, others) = all.split_at(all.len().min(PICTURED));
    html! {
        @if !all.is_empty() {
            h2 { "Your own scenarios" }
            ul.scenarios { @for card in pictured.iter().filter_map(|it| card(library, &it.name)) { (card) } }
        }
        @if !others.is_empty() {
            details.fold {
                summary { "More of your own (" (others.len()) ")" }
                ul.listings { @for entry in others {
                    @let title = Document::read(&entry.text).map_or(entry.name.clone(), |it| it.title());
                    li { a.card href=(address("new", &[("scenario", &entry.name)])) { strong { (title) } } }
                } }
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
    let checked = written.check(map::SAMPLE, &library.rulebooks_alone(), &[]).ok()?;
    Some(html! {
        li { a.card href=(address("new", &[("scenario", id)])) {
            (map::thumbnail_of(&checked))
            div { strong { (checked.title()) } span.quiet { (summary) @if on_screen { " Play it with miniatures, or on screen." } } }
        } }
    })
}
