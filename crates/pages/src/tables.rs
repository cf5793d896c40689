//! The Tables page, which rolls any one procedure of the rules and draws its odds.

use crate::chart::{self, Bar};
use crate::http::{Fields, Refusal, Request, Response, address};
use crate::layout;
use foeman_engine::procedure::{Input, Listing, Procedure, Rolled, SYSTEMS, Setting};
use foeman_engine::words::capital;
use foeman_formats::balance::percentage;
use maud::{Markup, html};
use num_traits::ToPrimitive;

pub fn show(request: &Request) -> Result<Response, Refusal> {
    let query = Fields::read(request.query);
    let Some(name) = query.get("what") else {
        return Ok(Response::page(200, index()));
    };
    let listing = Listing::find(name).map_err(|fault| Refusal::new(404, fault.to_string()))?;
    let settings = listing.settings();
    let value = |it: &Setting| (it.key.into(), query.get(it.key).unwrap_or(&it.usual).into());
    let values: Vec<(String, String)> = settings.iter().map(value).collect();
    let procedure = Procedure::find(listing.name, &values);
    let title = plain(listing.name);
    let body = html! {
        form.screen.sheet action="tables" data-live {
            input type="hidden" name="what" value=(listing.name);
            (layout::bar_under("tables", "All tables", "Tables", ""))
            main.scroll { .page {
                div { h1 { (title) } p.quiet { (listing.about) } }
                @match &procedure {
                    Ok(it) => (outcomes(it, query.get("roll").map(|_| it.roll_seeded(request.entropy)))),
                    Err(fault) => (layout::alert(&fault.to_string())),
                }
                .settings { @for (setting, (_, value)) in settings.iter().zip(&values) { (field(setting, value)) } }
                @if !settings.is_empty() { button.chip.unscripted { "Show the odds" } }
            } }
            footer.foot { button.main name="roll" value="1" { "Roll" } }
        }
    };
    Ok(Response::page(if procedure.is_ok() { 200 } else { 400 }, layout::document(&title, body)))
}

fn index() -> Markup {
    let body = html! {
        (layout::bar("Tables", ""))
        main.page {
            h1 { "Roll any table by itself" }
            @for (system, listings) in SYSTEMS {
                h2 { (system) }
                ul.listings { @for listing in *listings {
                    li { a.card href=(address("tables", &[("what", listing.name)])) {
                        strong { (plain(listing.name)) } span.quiet { (listing.about) }
                    } }
                } }
            }
        }
    };
    layout::document("Tables", body)
}

fn outcomes(procedure: &Procedure, rolled: Option<Rolled>) -> Markup {
    let (odds, order) = procedure.odds_in_order();
    let bar = |outcome: &String| {
        let chance = odds.chances.get(outcome)?;
        let share = chance.to_f64()?;
        let is_rolled = rolled.as_ref().is_some_and(|it| it.outcome == *outcome);
        Some(Bar {
            label: plain(outcome),
            share,
            figure: percentage(share, 0),
            note: if odds.exact {
                format!("{} in {}", chance.numer(), chance.denom())
            } else {
                "sampled".into()
            },
            tone: if is_rolled { "rolled" } else { "player" },
            interval: None,
        })
    };
    html! {
        .card.rolled-result role="status" {
            @if let Some(Rolled { outcome, dice }) = &rolled {
                strong { (plain(outcome)) }
                span.dice { @for face in dice { span.die title="Die" { (face) } } }
            } @else {
                span.quiet { "Tap Roll to throw it." }
            }
        }
        .card { (chart::bars(order.iter().filter_map(bar))) }
    }
}

fn field(setting: &Setting, value: &str) -> Markup {
    let options = |options: &[(&str, String)]| {
        html! { select name=(setting.key) { @for (word, label) in options {
            option value=(word) selected[word.eq_ignore_ascii_case(value)] { (label) }
        } } }
    };
    html! {
        label.field {
            span { (plain(setting.key)) }
            @match &setting.input {
                Input::Word(words) => (options(&words.iter().map(|&it| (it, plain(it))).collect::<Vec<_>>())),
                Input::Flag => (options(&[("false", "No".into()), ("true", "Yes".into())])),
                Input::Text => input type="text" name=(setting.key) value=(value) autocomplete="off";,
                Input::Number => input type="text" inputmode="numeric" name=(setting.key) value=(value) autocomplete="off";,
            }
        }
    }
}

fn plain(word: &str) -> String {
    capital(&word.replace('-', " "))
}
