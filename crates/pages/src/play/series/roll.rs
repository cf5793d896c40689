//! How a series stands: its battles and its armies' strength at a glance, and the roll of every unit.

use super::super::shell::Panel;
use super::Screen;
use crate::chart::{self, Bar};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::series::{MemberId, View};
use foeman_engine::words::capital;
use maud::{Markup, html};

pub fn standing(view: &View) -> Markup {
    let View { series, standing, .. } = *view;
    let bar = |side: Side| {
        let percent = standing.percent(series, side);
        let label = if side == Side::Player { "Your army" } else { "The enemy’s" }.into();
        Bar {
            label,
            share: f64::from(percent) / 100.0,
            figure: format!("{percent}%"),
            tone: side.word(),
            ..Bar::default()
        }
    };
    html! { .card.standing {
        ol { @for fought in &standing.fought {
            li { span { (fought.title) } strong class=(fought.verdict.word()) { (view.words().result(fought.verdict)) } }
        } }
        (chart::bars([Side::Player, Side::Enemy].map(bar)))
        p.quiet { (capital(&standing.general.name)) " is " (standing.general.in_words()) "." }
    } }
}

/// The honoured come first, and those that have been struck off last.
pub fn all(screen: &Screen) -> Markup {
    let View { series, standing, .. } = *screen.view;
    html! { @for (side, heading) in [(Side::Player, "Your army"), (Side::Enemy, "The enemy’s army")] {
        h2 { (heading) }
        p.quiet { (screen.view.words().account(standing, side)) }
        .roll { @for member in standing.by_merit(series, side) { (row(screen, member)) } }
    } }
}

/// While the series lasts, it leads to that unit's corrections.
pub fn row(screen: &Screen, member: MemberId) -> Markup {
    let (view, words) = (screen.view, screen.view.words());
    let (listed, unit) = (&view.series[member], &view.standing[member]);
    let plate = html! {
        span class={ "counter " (listed.side.word()) } aria-hidden="true" { (unit.strength) }
        span.named {
            strong { (listed.name) @if !unit.honours.is_empty() { " " span.honours aria-hidden="true" { ("★".repeat(unit.honours.len().min(9))) } } }
            " " span.quiet { (capital(&words.condition(view.standing, member))) ". " (words.record(view.standing, member).unwrap_or_default()) }
        }
    };
    let link = format!(
        "{}&{}",
        Panel::Correct.address(screen.game.head),
        crate::http::Fields::of(&[("unit", &listed.key)]).encoded()
    );
    html! { @if view.question.is_some() { a.card.fallen[unit.strength == 0] href=(link) { (plate) } } @else { .card.fallen[unit.strength == 0] { (plate) } } }
}
