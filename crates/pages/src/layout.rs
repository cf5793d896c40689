//! What every page has around it.

use crate::assets;
use crate::story::filing;
use foeman_engine::battle::Scenario;
use foeman_engine::forces::UnitId;
use foeman_engine::keyword::Keyword;
use foeman_engine::play::LabelledDice;
use maud::{DOCTYPE, Markup, html};

pub fn document(title: &str, body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en-GB" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                meta name="color-scheme" content="light dark";
                meta name="theme-color" content="#f4eedf" media="(prefers-color-scheme: light)";
                meta name="theme-color" content="#1c1a16" media="(prefers-color-scheme: dark)";
                title { @if !title.is_empty() { (title) " · " } "Foeman" }
                (assets::links())
            }
            body { (body) }
        }
    }
}

/// The bar at the top of a page: the way home, a title, and a note on the right.
pub fn bar(title: &str, note: &str) -> Markup {
    bar_under("./", "Your games", title, note)
}

/// The same, for a page that is reached from some other.
pub fn bar_under(parent: &str, parents_name: &str, title: &str, note: &str) -> Markup {
    bar_with((parent, parents_name), title, note, html! {}, |it| it)
}

/// The same, with a tool at its end. Each piece that seldom changes goes through `part`.
pub fn bar_with(
    (parent, parents_name): (&str, &str),
    title: &str,
    note: &str,
    tool: Markup,
    part: impl Fn(Markup) -> Markup,
) -> Markup {
    html! {
        header.bar data-frame="bar" {
            (part(html! { a.back href=(parent) aria-label=(parents_name) { (icon("M15 5l-7 7 7 7")) } }))
            (part(html! { span.title { (title) } }))
            span.note { (note) }
            (part(tool))
        }
    }
}

/// Each set under what it was thrown for.
pub fn dice(throws: &[LabelledDice]) -> Markup {
    html! { @for throw in throws {
        " " span.dice { small { (throw.label()) } @for face in &throw.faces { span.die { (face) } } }
    } }
}

/// A line drawing on a square of 24.
pub fn icon(path: &str) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
}

/// A unit's counter, to stand beside its name.
pub fn counter(scenario: &Scenario, unit: UnitId) -> Markup {
    let roster = &scenario.roster;
    html! { span class={ "counter " (roster.side(unit).word()) } aria-hidden="true" { (roster[unit].tag) } }
}

pub fn alert(message: &str) -> Markup {
    html! { p.alert role="alert" { (message) } }
}

/// No more than anyone would mend at once.
pub fn alerts(messages: &[String]) -> Markup {
    const MOST: usize = 20;
    html! {
        @for message in messages.iter().take(MOST) { (alert(message)) }
        @if messages.len() > MOST { (alert(&format!("There are {} more.", messages.len() - MOST))) }
    }
}

/// What came of something that was sent from the library, with the way back there.
pub fn under_the_library(title: &str, body: Markup) -> Markup {
    let bar = bar_under("library", "Your library", "Library", "");
    document(title, html! { (bar) main.page { h1 { (title) } (body) } })
}

/// `damaged` is the name of a game to offer to rescue.
pub fn refusal(message: &str, damaged: Option<&str>) -> Markup {
    let body = html! {
        (bar("Foeman", ""))
        main.page {
            h1 { "That didn’t work" }
            (alert(message))
            @if let Some(name) = damaged { (filing::rescue_button(name)) }
            a.main.plain[damaged.is_some()] href="./" { "Your games" }
        }
    };
    document("That didn’t work", body)
}

/// It links to nothing, so it has its own styles.
pub fn lone_refusal(message: &str) -> Markup {
    const STYLE: &str = "body { max-width: 30rem; margin: 30vh auto 0; padding: 0 1.5rem; font: 1.1rem / 1.4 system-ui, sans-serif; \
        text-align: center; background: #f4eedf } h1 { font: 500 2.3rem Georgia, serif } \
        @media (prefers-color-scheme: dark) { body { background: #1c1a16 } }";
    html! {
        (DOCTYPE)
        html lang="en-GB" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                title { "Foeman" }
                style { (STYLE) }
            }
            body { main { h1 { "Foeman" } p role="alert" { (message) } } }
        }
    }
}
