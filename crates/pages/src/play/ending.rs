//! The end of the battle, when the enemy's plan and secret dice are shown.

use super::journal::{begins_round, rounds};
use super::screen::Screen;
use super::shell::{Content, MapPlace, to_the_report};
use super::{deeds, timeline};
use crate::chart::{self, Bar};
use crate::story;
use foeman_engine::battle::review::Review;
use foeman_engine::battle::{Cause, Verdict};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::words::capital;
use foeman_formats::series::can_follow;
use maud::{Markup, html};

pub fn content(screen: &Screen) -> Content {
    let (view, prompt) = (&screen.view, screen.view.prompt());
    let score = view.final_score();
    let secrets =
        screen.game.journal.iter().copied().filter(|it| it.secret || begins_round(it).is_some());
    let teams = screen.game.reveal.iter().flat_map(|it| &it.teams);
    let has_plan = teams.clone().any(|(_, assignment)| assignment.is_some());
    let body = html! {
        @if screen.game.sequel.is_none() { (story::links(&screen.game.head.name, true, "report")) }
        @for aim in screen.game.aims().into_iter().filter(|aim| !score.contains(aim)) { p.news { (aim) } }
        @if screen.game.sequel.is_none() && Review::is_possible(view.scenario) {
            (story::review::link(&screen.game.head.name))
        }
        ((screen.venue.losses)(screen))
        ((screen.map.timeline)(screen))
        (timeline::keep_link(screen))
        @if has_plan {
            h2 { "The enemy’s plan" }
            ul.plan.card { @for (piece, assignment) in teams {
                @if let Some(part) = assignment.as_ref().and_then(|it| view.words().assignment(it)) {
                    li { (screen.nameplate(piece)) span.part { (part) } }
                }
            } }
            p.hint { "Right and Left are the enemy’s own. Below are its secret dice, as they fell." }
        }
        @for round in rounds(screen, secrets) { (round) }
    };
    Content {
        heading: prompt.heading,
        tone: view.ending.map_or(Verdict::Draw, |ending| ending.verdict).word(),
        instruction: String::new(),
        map: MapPlace::Above,
        body,
        main: html! {
            @if let Some(sequel) = &screen.game.sequel {
                button.main name="choice" value=(sequel.id) aria-keyshortcuts="e" { (sequel.short) }
            } @else {
                (to_the_report(screen.game.head, can_follow(view.scenario)))
            }
        },
    }
}

/// What each side lost, and the action that ended the battle if one did.
pub fn losses(screen: &Screen) -> Markup {
    let (view, words) = (screen.view, screen.view.words());
    html! { @if let Some(reveal) = &screen.game.reveal {
        h2 { (words.force().measure) " lost" }
        .card { (chart::bars([Side::Player, Side::Enemy].map(|side| {
            let percent = reveal.losses[side].percent();
            let (share, figure) = (f64::from(percent) / 100.0, format!("{percent}%"));
            Bar { label: capital(words.side(side)), share, figure, tone: side.word(), ..Bar::default() }
        }))) }
        @if view.ending.is_some_and(|it| matches!(it.cause, Cause::Elimination | Cause::General | Cause::Points)) {
            (deeds::list(screen, deeds::latest_action(&screen.game.this_turn())))
        }
    } }
}
