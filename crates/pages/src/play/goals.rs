//! The goals and how they stand, on the play screen and wherever else a battle is summed up.

use foeman_engine::battle::{PlayerView, Scoreboard, When};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::words::{GoalText, capital};
use maud::{Markup, html};

/// One line that is always in view, and opens into the whole. A battle that lists no goals has none.
pub fn glance(view: &PlayerView) -> Markup {
    html! { @if view.scenario.lists_goals() && view.ending.is_none() {
        details.glance {
            summary {
                strong { @if view.round > 0 { "Goals" } @else { "See the goals" } }
                @for &side in Side::ALL { @if let Some(score) = view.score_in_short(side).filter(|_| view.round > 0) {
                    " " span class=(side.word()) { (capital(view.words().side(side).trim_start_matches("the "))) ": " (score) }
                } }
            }
            (list(view, &view.scoreboard))
            (timetable(view))
        }
    } }
}

/// What the battle is for, as it is set up or taken up again.
pub fn aim(view: &PlayerView) -> Markup {
    html! {
        @if view.scenario.lists_goals() { (list(view, &view.scoreboard)) } @else { p { strong { (view.objective()) } } }
        @if let Some(warning) = view.ignores_goals() { p.news { (warning) } }
        (timetable(view))
    }
}

/// The same in a sentence or two, for a hint, unless [`glance`] has it.
pub fn hint(view: &PlayerView) -> String {
    if view.scenario.lists_goals() { String::new() } else { view.objective() }
}

pub fn list(view: &PlayerView, board: &Scoreboard) -> Markup {
    let words = view.words();
    html! { .goals.card {
        @for &side in Side::ALL.iter().filter(|&&side| board.of_side(side).next().is_some()) {
            h3 class=(side.word()) { (capital(words.sides_own(side))) " goals" }
            ul { @for entry in board.of_side(side) {
                @let GoalText { sentence, standing, is_met } = view.goal_text(entry);
                li { span { @if entry.goal.secret { "Secret: " } (sentence) } " " @if view.round > 0 { strong.met[is_met && (entry.standing.points > 0 || entry.goal.when != When::EachRound)] { (standing) } } }
            } }
        }
        @if let Some(otherwise) = words.otherwise() { p { (otherwise) } }
        @if view.scenario.fog && view.round > 0 && view.ending.is_none() { p.hint { "This is as far as you know." } }
    } }
}

fn timetable(view: &PlayerView) -> Markup {
    let lines = view.timetable();
    html! { @if !lines.is_empty() { .goals.card { h3 { "Timetable" } ul { @for line in lines { li { (line) } } } } } }
}
