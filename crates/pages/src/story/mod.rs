//! The pages about a game, as against those that play it.

pub mod dice;
pub mod filing;
pub mod notes;
pub mod record;
pub mod replay;
pub mod resume;
pub mod review;

use crate::http::{Fields, Refusal, address};
use crate::layout;
use foeman_engine::words::count;
use foeman_formats::save::Time;
use maud::{Markup, html};

/// After so long away, a game is taken up at its resume screen.
pub const A_WHILE: Time = 6 * 3600;

/// The way to one of a game's pages.
pub fn page_of(path: &str, name: &str) -> String {
    address(path, &[("game", name)])
}

/// A bar that leads back to the game.
pub fn bar(name: &str, note: &str) -> Markup {
    layout::bar_under(&page_of("play", name), "Back to the game", name, note)
}

/// The ways to all of a game's pages but the one that is `here`.
pub fn links(name: &str, is_over: bool, here: &str) -> Markup {
    let pages = [
        ("report", if is_over { "Report" } else { "Report so far" }),
        if is_over { ("replay", "Replay") } else { ("resume", "Where was I?") },
        ("notes", "Notes and photos"),
        ("dice", "The dice"),
        ("game", "Rename, copy…"),
    ];
    html! { .chips { @for (path, label) in pages.into_iter().filter(|it| it.0 != here) { a.chip href=(page_of(path, name)) { (label) } } } }
}

pub fn ago(seconds: Time) -> String {
    let units = [
        (365 * 86_400, "year"),
        (7 * 86_400, "week"),
        (86_400, "day"),
        (3_600, "hour"),
        (60, "minute"),
    ];
    match units.into_iter().find(|&(length, _)| seconds >= length) {
        Some((length, unit)) => format!("{} ago", count((seconds / length) as usize, unit)),
        None => "just now".into(),
    }
}

/// A step's number or a note's, if one is given.
fn number(fields: &Fields, name: &str) -> Result<Option<u32>, Refusal> {
    let unread = |_| {
        Refusal::new(
            400,
            format!("The “{name}” in this request is not a whole number. Go back, and try again."),
        )
    };
    fields.get(name).filter(|it| !it.is_empty()).map(str::parse).transpose().map_err(unread)
}
