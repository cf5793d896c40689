//! The Oracle panel: yes or no, as many times running as are needed.

use super::screen::{Content, Panel, Screen};
use foeman_engine::play::{Happening, Tap};
use maud::html;

pub fn content(screen: &Screen) -> Content {
    // Only an unbroken run of questions is shown, so that an old answer never looks like a new one.
    let finished = screen.game.journal.iter().rev().skip(screen.game.unfinished_lines);
    let run = finished.map_while(|line| match line.what {
        Happening::Oracle { yes } => {
            Some((if yes { "Yes" } else { "No" }, line.dice.first()?.face))
        }
        _ => None,
    });
    let answers: Vec<_> = run.collect();
    let own_faces = screen.view.extras.iter().filter(|tap| matches!(tap, Tap::Oracle(Some(_))));
    let body = html! {
        @if let [(answer, face), earlier @ ..] = &answers[..] {
            .card.answer role="status" {
                strong { (answer) }
                span.quiet { "Question " (answers.len()) " · the die showed " (face) }
                @if !earlier.is_empty() {
                    span.quiet { "Before that: " @for (answer, _) in earlier.iter().rev() { (answer) ". " } }
                }
            }
        }
        h2 { "Or throw your own die" }
        .faces { @for tap in own_faces { (screen.button("key", tap)) } }
        a.more href=(screen.link(Panel::Play, None, None)) { "Back to the battle" }
    };
    let instruction =
        format!("Ask a yes-or-no question: {} or less is yes.", screen.view.scenario.oracle_yes_on);
    Content {
        main: screen.button("main", &Tap::Oracle(None)),
        ..screen.aside("The oracle", &instruction, body)
    }
}
