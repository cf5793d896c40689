//! The player's results across games.

use super::{ago, page_of};
use crate::http::{Refusal, Request, Response, address};
use crate::layout;
use foeman_engine::keyword::Keyword;
use foeman_formats::library::Library;
use foeman_formats::record::{self, Advice, Foe};
use foeman_formats::save::Store;
use foeman_formats::written::Written;
use maud::{Markup, html};

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let outcomes = record::outcomes(store).await?;
    let body = html! {
        (layout::bar("Foeman", ""))
        main.page {
            h1 { "Your record" }
            @if let Some(advice) = Advice::after(&outcomes) { (challenge(&advice, &Library::open(store).await?)) }
            @if outcomes.is_empty() {
                p { "Finish a game against one of Foeman’s enemies, and its result will be here." }
            } @else {
                .card { table.scores {
                    thead { tr { @for heading in ["Against", "Won", "Drawn", "Lost"] { th scope="col" { (heading) } } } }
                    tbody { @for (foe, counts) in Foe::tallies(&outcomes) { tr { th scope="row" { (foe.name()) } @for count in counts { td { (count) } } } } }
                } }
                h2 { "Each game, with its report" }
                ul.games { @for it in &outcomes { li.card { a href=(page_of("report", &it.head.name)) {
                    strong { (it.head.name) }
                    span.quiet { (foeman_engine::words::outcome_name(it.verdict)) " · " (it.foe.name()) " · " (ago(request.now.saturating_sub(it.head.played_at))) }
                } } } }
            }
            p.hint { "Archived games count. Deleted ones do not, nor the guided skirmish, nor games in which you ran both sides." }
        }
    };
    Ok(Response::page(200, layout::document("Your record", body)))
}

/// The advice, with the way to the last scenario against that enemy, or else to a duel.
pub fn challenge(advice: &Advice, library: &Library) -> Markup {
    let is_the_last = |id: &&str| matches!(Written::find(library, id), Some(Written::Battle(it)) if it.title == advice.title);
    let scenario = library.scenario_ids().into_iter().find(is_the_last).unwrap_or("duel");
    html! {
        .news.undone {
            span { (advice.text) }
            @if let Some(difficulty) = advice.marshal {
                a.chip href=(address("new", &[("scenario", scenario), ("doctrine", "marshal"), ("difficulty", difficulty.word())])) { "Take it on" }
            }
        }
    }
}
