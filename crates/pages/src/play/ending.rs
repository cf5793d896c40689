//! The end of the battle, when the enemy's plan and secret dice are shown.

use super::journal::{begins_round, rounds};
use super::screen::{Content, MapPlace, Screen};
use foeman_engine::battle::Verdict;
use foeman_engine::keyword::Keyword;
use maud::html;

pub fn content(screen: &Screen) -> Content {
    let (view, prompt) = (&screen.view, screen.view.prompt());
    let secrets =
        screen.game.journal.iter().copied().filter(|it| it.secret || begins_round(it).is_some());
    let body = html! {
        h2 { "The enemy’s plan" }
        ul.plan.card { @for (piece, assignment) in screen.game.reveal.iter().flat_map(|it| &it.teams) {
            @if let Some(part) = assignment.as_ref().and_then(|it| view.words().assignment(it)) {
                li { (screen.nameplate(piece)) span.part { (part) } }
            }
        } }
        p.hint { "Right and Left are the enemy’s own. Below are its secret dice, as they fell." }
        @for round in rounds(screen, secrets) { (round) }
    };
    Content {
        heading: prompt.heading,
        tone: view.ending.map_or(Verdict::Draw, |ending| ending.verdict).word(),
        instruction: prompt.instruction,
        map: MapPlace::Above,
        body,
        main: html! { a.main href="./" { "Back to your games" } },
    }
}
