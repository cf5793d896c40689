//! The marshal's review of a finished battle.

use super::{bar, links, page_of};
use crate::chart::{self, Bar};
use crate::http::{Fields, Refusal, Request, Response};
use crate::layout;
use foeman_engine::battle::review::Chance;
use foeman_engine::words::Words;
use foeman_formats::chronicle::Reviewed;
use foeman_formats::save::Store;
use maud::{Markup, html};

pub fn link(name: &str) -> Markup {
    html! { a.main.plain href=(page_of("review", name)) { "Where was it won and lost?" } }
}

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let reviewed = Reviewed::open(store, Fields::read(request.query).need("game")?).await?;
    let Reviewed { head, scenario, review } =
        reviewed.map_err(|it| Refusal::new(409, it.to_string()))?;
    let (name, words) = (&*head.name, Words(&scenario));
    let replay_at = |step: u32| format!("{}&step={step}", page_of("replay", name));
    let bar_of = |&Chance { round, percent, .. }: &Chance| Bar {
        label: if round == 0 { "At the start".into() } else { words.round(round) },
        share: f64::from(percent) / 100.0,
        figure: format!("{percent}%"),
        tone: "player",
        ..Bar::default()
    };
    let in_doubt = &review.chances[..review.chances.len().saturating_sub(1)];
    let body = html! {
        (bar(name, "Review"))
        main.page {
            h1 { "Where it was won and lost" }
            section.card.stacked {
                h2 { "The turning point" }
                p { (words.turning_point(&review)) }
                @if let Some([before, _]) = review.turning_point() {
                    a.chip href=(replay_at(before.step)) { "Replay it" }
                }
            }
            section.card.stacked {
                h2 { "Your costliest move" }
                p { (words.mistake(&review)) }
                @if let Some(mistake) = review.mistake {
                    a.chip href=(replay_at(mistake.step)) { "See the table as it stood" }
                }
            }
            @if !in_doubt.is_empty() {
                h2 { "Your chance of winning, as each round ended" }
                .card { (chart::bars(in_doubt.iter().map(bar_of))) }
            }
            p.hint {
                "These are the marshal’s opinions, by the rules as Foeman knows them, and supposing that both sides "
                "play as it does. It judges a move by what you knew when you made it, and not by how the dice fell."
            }
            (links(name, true, "review"))
        }
    };
    Ok(Response::page(200, layout::document(name, body)))
}
