//! The home page: games to go on with, and scenarios to start.

use crate::http::{Refusal, Request, Response, address};
use crate::{layout, map};
use foeman_engine::battle::Venue;
use foeman_engine::words::count;
use foeman_formats::campaign::{self, CampaignDraft};
use foeman_formats::save::{Listing, Store, Time};
use foeman_formats::scenario::{Draft, bundled_ids};
use maud::{Markup, html};
use std::sync::LazyLock;

/// How many games stand above the scenarios. The rest go below, so that neither is far away.
const RECENT: usize = 3;

/// They never change, and drawing them means laying out every table and map.
static SCENARIOS: LazyLock<Markup> = LazyLock::new(|| {
    html! {
        h2 { "Start a battle" }
        ul.scenarios { @for card in bundled_ids().filter_map(scenario) { (card) } }
        h2 { "Start a campaign" }
        ul.scenarios { @for card in campaign::bundled_ids().filter_map(campaign) { (card) } }
    }
});

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let mut games = store.list().await?;
    games.sort_by_key(|game| game.over);
    let in_play = games.iter().take(RECENT).filter(|game| !game.over).count();
    let (recent, others) = games.split_at(in_play);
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
            (*SCENARIOS)
            a.card.shelf href="library" {
                strong { "Library" }
                span.quiet { "Your armies, your leaders, and the terrain that you own." }
            }
            a.card.shelf href="tables" {
                strong { "Tables" } span.quiet { "Roll any table by itself, and see its odds." }
            }
            (game_list("Your other games", others, request.now))
            details.fold {
                summary { "Import a game" }
                form.import method="post" action="import" enctype="multipart/form-data" {
                    input type="file" name="file" required aria-label="An exported game";
                    button.chip { "Import" }
                }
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

fn scenario(id: &str) -> Option<Markup> {
    let draft = Draft::bundled(id)?;
    let (summary, on_screen) = (draft.summary.clone(), draft.venues().contains(&Venue::Screen));
    let scenario = draft.seeded(map::SAMPLE).check().ok()?;
    let venues = if on_screen { " Play it with miniatures, or on screen." } else { "" };
    Some(card(id, map::thumbnail(&scenario), &scenario.title, &(summary + venues)))
}

fn campaign(id: &str) -> Option<Markup> {
    let draft = CampaignDraft::bundled(id)?;
    let (summary, campaign) = (draft.summary.clone(), draft.check().ok()?);
    Some(card(id, map::chart::thumbnail(&campaign), &campaign.title, &summary))
}

fn card(id: &str, thumbnail: Markup, title: &str, summary: &str) -> Markup {
    html! {
        li { a.card href=(address("new", &[("scenario", id)])) {
            (thumbnail)
            div { strong { (title) } span.quiet { (summary) } }
        } }
    }
}

fn ago(seconds: Time) -> String {
    let units = [(7 * 86_400, "week"), (86_400, "day"), (3_600, "hour"), (60, "minute")];
    match units.into_iter().find(|&(length, _)| seconds >= length) {
        Some((length, unit)) => format!("{} ago", count((seconds / length) as usize, unit)),
        None => "just now".into(),
    }
}
