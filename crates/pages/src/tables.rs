//! The Tables page, which rolls any one procedure of the rules and draws its odds.

use crate::chart::{self, Bar};
use crate::form::plain;
use crate::http::{Fields, Refusal, Request, Response, address};
use crate::{layout, own_tables};
use foeman_engine::procedure::{Input, Listing, Procedure, Rolled, SYSTEMS, Setting};
use foeman_formats::balance::percentage;
use foeman_formats::library::Library;
use foeman_formats::save::Store;
use maud::{Markup, html};
use num_traits::ToPrimitive;

/// The exact odds of many dice are too long to be of use.
const LONGEST_FRACTION: usize = 16;

pub async fn show(store: &impl Store, request: &Request<'_>) -> Result<Response, Refusal> {
    let query = Fields::read(request.query);
    let seed = query.get("roll").map(|_| request.entropy);
    match (query.get("what"), query.get("throw")) {
        (Some(name), _) => procedure(name, &query, seed),
        (_, Some(typed)) => Ok(own_tables::quick(typed, seed)),
        _ if query.get("add").is_some() => {
            Ok(Response::page(200, own_tables::editor("", None, query.get("game"), &[])))
        }
        _ if query.get("own").is_some() => {
            own_tables::kept(&Library::open(store).await?, &query, seed)
        }
        _ => Ok(Response::page(200, index(&Library::open(store).await?))),
    }
}

fn procedure(name: &str, query: &Fields, seed: Option<u64>) -> Result<Response, Refusal> {
    let listing = Listing::find(name).map_err(|fault| Refusal::new(404, fault.to_string()))?;
    let settings = listing.settings();
    let value = |it: &Setting| (it.key.into(), query.get(it.key).unwrap_or(&it.usual).into());
    let values: Vec<(String, String)> = settings.iter().map(value).collect();
    let procedure = Procedure::find(listing.name, &values);
    let title = plain(listing.name);
    let body = html! {
        input type="hidden" name="what" value=(listing.name);
        div { h1 { (title) } p.quiet { (listing.about) } }
        @match &procedure {
            Ok(it) => (outcomes(it, seed, plain)),
            Err(fault) => (layout::alert(&fault.to_string())),
        }
        .settings { @for (setting, (_, value)) in settings.iter().zip(&values) { (field(setting, value)) } }
        @if !settings.is_empty() { button.chip.unscripted { "Show the odds" } }
    };
    Ok(Response::page(if procedure.is_ok() { 200 } else { 400 }, screen(&title, true, body)))
}

/// The page around anything that can be rolled. One that `is_live` shows new odds as its fields change.
pub fn screen(title: &str, is_live: bool, body: Markup) -> Markup {
    let form = html! {
        form.screen.sheet action="tables" data-live[is_live] {
            (layout::bar_under("tables", "All tables", "Tables", ""))
            main.scroll { .page { (body) } }
            footer.foot { button.main name="roll" value="1" { "Roll" } }
        }
    };
    layout::document(title, form)
}

fn index(library: &Library) -> Markup {
    let body = html! {
        (layout::bar("Tables", ""))
        main.page {
            h1 { "Roll any table by itself" }
            (own_tables::index(library))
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

/// With a seed it is rolled too. `words` makes a label of an outcome.
pub fn outcomes(procedure: &Procedure, seed: Option<u64>, words: fn(&str) -> String) -> Markup {
    let rolled = seed.map(|seed| procedure.roll_seeded(seed));
    html! {
        .card.rolled-result role="status" {
            @if let Some(Rolled { outcome, dice }) = &rolled {
                strong { (words(outcome)) }
                span.dice { small { "Thrown" } @for face in dice { span.die { (face) } } }
            } @else {
                span.quiet { "Tap Roll to throw it." }
            }
        }
        (chances(procedure, rolled.as_ref(), words))
    }
}

pub fn chances(
    procedure: &Procedure,
    rolled: Option<&Rolled>,
    words: impl Fn(&str) -> String,
) -> Markup {
    let (odds, order) = procedure.odds_in_order();
    let bar = |outcome: &String| {
        let chance = odds.chances.get(outcome)?;
        let share = chance.to_f64()?;
        let is_rolled = rolled.is_some_and(|it| it.outcome == *outcome);
        Some(Bar {
            label: words(outcome),
            share,
            figure: percentage(share, 0),
            note: match format!("{} in {}", chance.numer(), chance.denom()) {
                _ if !odds.exact => "sampled".into(),
                exact if exact.len() <= LONGEST_FRACTION => exact,
                _ => String::new(),
            },
            tone: if is_rolled { "rolled" } else { "player" },
            interval: None,
        })
    };
    html! { .card { (chart::bars(order.iter().filter_map(bar))) } }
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
