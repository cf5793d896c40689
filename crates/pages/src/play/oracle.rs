//! The Oracle panel: yes or no, and the player's own dice and tables, as many times running as are needed.

use super::shell::{Content, chips, latest};
use crate::http::address;
use crate::own_tables::EXAMPLES;
use foeman_engine::dice::D6;
use foeman_engine::play::{Game, Happening, Line, Tap};
use foeman_engine::words::list;
use maud::{Markup, html};

/// What the player can throw besides the oracle.
pub struct OwnDice<'a> {
    pub game: &'a str,
    /// The names of their tables.
    pub tables: Vec<String>,
    /// What they last typed.
    pub typed: &'a str,
    /// A modifier that was refused. One that was used is not kept for the next throw.
    pub modifier: &'a str,
}

impl OwnDice<'_> {
    fn controls(&self) -> Markup {
        html! {
            .quick {
                label.field { span { "Any dice, or choices" } input type="text" name="typed" value=(self.typed) placeholder=(EXAMPLES) autocomplete="off"; }
                button.chip name="go" value="throw" { "Throw" }
            }
            @if !self.tables.is_empty() {
                .modified {
                    (chips("Your tables", self.tables.iter().map(|name| html! { button.chip name="table" value=(name) { (name) } })))
                    label.field { span { "Modifier" } input type="number" name="modifier" value=(self.modifier) placeholder="0"; }
                }
            }
            a.more href=(address("tables", &[("add", "1"), ("game", self.game)])) { "Add a dice table" }
        }
    }
}

/// `finished` is the journal without the step in hand, and `back` the way out with its label.
pub fn content<G: Game>(
    game: &G,
    finished: &[&Line<G>],
    button: impl Fn(&str, &Tap<G>) -> Markup,
    back: (&str, &str),
    own: &OwnDice,
) -> Content {
    // Only an unbroken run of questions is shown, so that an old answer never looks like a new one.
    let run = finished.iter().rev().map_while(|line| match line.what {
        Happening::Oracle { yes } => {
            Some((if yes { "Yes" } else { "No" }, line.dice.first()?.face))
        }
        _ => None,
    });
    let answers: Vec<_> = run.collect();
    let answer = html! {
        @if let Some(Line { what: Happening::Aside { title, result }, dice, .. }) = finished.last() {
            .card.answer.own {
                strong { (result) }
                span.quiet { (title) " · the " @if dice.len() == 1 { "die" } @else { "dice" } " showed " (list(dice.iter().map(|it| it.face.to_string()))) }
            }
        }
        @if let [(answer, face), earlier @ ..] = &answers[..] {
            .card.answer {
                strong { (answer) }
                span.quiet { "Question " (answers.len()) " · the die showed " (face) }
                @if !earlier.is_empty() {
                    span.quiet { "Before that: " @for (answer, _) in earlier.iter().rev() { (answer) ". " } }
                }
            }
        }
    };
    let body = html! {
        // Enter in a field presses a form's first button.
        button hidden name="go" value="throw" {}
        h2 { "Or throw your own die" }
        .faces.in-a-row { @for face in D6.faces() { (button("key", &Tap::Oracle(Some(face)))) } }
        (own.controls())
        a.more href=(back.0) { (back.1) }
    };
    let instruction =
        format!("Ask a yes-or-no question: {} or less is yes.", game.oracle().passing_faces());
    Content {
        main: html! { (latest(answer)) (button("main", &Tap::Oracle(None))) },
        ..Content::aside("The oracle", &instruction, body, back)
    }
}
