//! The Oracle panel: yes or no, as many times running as are needed.

use super::shell::Content;
use foeman_engine::dice::D6;
use foeman_engine::play::{Game, Happening, Line, Tap};
use maud::{Markup, html};

/// `finished` is the journal without the step in hand, and `back` the way out with its label.
pub fn content<G: Game>(
    game: &G,
    finished: &[&Line<G>],
    button: impl Fn(&str, &Tap<G>) -> Markup,
    back: (&str, &str),
) -> Content {
    // Only an unbroken run of questions is shown, so that an old answer never looks like a new one.
    let run = finished.iter().rev().map_while(|line| match line.what {
        Happening::Oracle { yes } => {
            Some((if yes { "Yes" } else { "No" }, line.dice.first()?.face))
        }
        _ => None,
    });
    let answers: Vec<_> = run.collect();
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
        .faces { @for face in D6.faces() { (button("key", &Tap::Oracle(Some(face)))) } }
        a.more href=(back.0) { (back.1) }
    };
    let instruction =
        format!("Ask a yes-or-no question: {} or less is yes.", game.oracle().passing_faces());
    Content {
        main: button("main", &Tap::Oracle(None)),
        ..Content::aside("The oracle", &instruction, body, back)
    }
}
