//! The Correct panel: any unit moved, hurt, removed or brought back, and the battle ended.

use super::screen::Screen;
use super::shell::{self, Content, Panel};
use super::{catch_up, hidden, results, timeline, together};
use foeman_engine::battle::commands::LeaderView;
use foeman_engine::battle::{Correction, Piece};
use foeman_engine::forces::Side;
use foeman_engine::ground::Lesson;
use foeman_engine::play::Tap;
use foeman_engine::words::capital;
use maud::{Markup, html};

pub const ALWAYS_RIGHT: &str = "The table is always right.";

pub fn on_table(screen: &Screen) -> Content {
    let body = match &screen.selected {
        Some(piece) => screen.selection(piece, of_piece(screen, piece)),
        None if screen.picked.is_empty() => {
            return screen.aside("Correct", ALWAYS_RIGHT, overview(screen));
        }
        None => together::card(screen),
    };
    let (instruction, map) = screen.map.correcting;
    Content { map, ..screen.aside("Correct", instruction, body) }
}

pub fn on_screen(screen: &Screen) -> Content {
    screen.aside("Options", "To take back an action, use Undo.", overview(screen))
}

fn overview(screen: &Screen) -> Markup {
    let view = &screen.view;
    let correctable = |it: &&Piece| screen.corrections().any(|fix| fix.unit() == Some(it.unit));
    let endings = screen.corrections().filter(|it| matches!(it, Correction::End(_)));
    let dice = view.extras.iter().filter(|it| matches!(it, Tap::OwnDice(_) | Tap::FreshDice));
    html! {
        (catch_up::link(screen))
        (screen.tiles(view.pieces.iter().filter(correctable), Panel::Correct))
        @for leader in &view.staff.leaders { (of_leader(screen, leader)) }
        (hidden::corrections(screen))
        (timeline::keep_link(screen))
        (shell::endings("End the battle", !view.scenario.plays_both_sides(), endings.map(|it| screen.button("chip", &Tap::Correct(it)))))
        (screen.chips("Dice", dice.cloned()))
        p.hint { "Undo gives the same dice again, unless you ask for fresh ones." }
        @if !view.map.lessons.is_empty() {
            h2 { "Remembered about your table" }
            ul.lessons { @for &lesson in view.map.lessons {
                li {
                    span { (capital(&view.words().lesson(lesson))) "." }
                    (screen.button("chip", &Tap::Correct(Correction::Forget(lesson))))
                }
            } }
        }
    }
}

fn of_leader(screen: &Screen, leader: &LeaderView) -> Markup {
    let words = screen.view.words();
    let is_his = |it: &Correction| matches!(it, Correction::Commands(it) if it.command() == Some(leader.command));
    let heading = format!("{}: {}", words.leader(leader.command), words.standing(leader));
    screen.chips(&heading, screen.corrections().filter(is_his).map(Tap::Correct))
}

pub fn of_piece(screen: &Screen, piece: &Piece) -> Markup {
    let words = screen.view.words();
    let (mut states, mut targets, mut places) = (Vec::new(), Vec::new(), Vec::new());
    for correction in screen.corrections().filter(|it| it.unit() == Some(piece.unit)) {
        match correction {
            Correction::Put { place, .. } => places.push((place, correction)),
            Correction::Target { .. } => targets.push(Tap::Correct(correction)),
            _ => states.push(Tap::Correct(correction)),
        }
    }
    let (mut spots, mut places): (Vec<_>, Vec<_>) =
        places.into_iter().partition(|it| words.is_unnamed(it.0));
    let mut glimpses: Vec<_> = screen
        .corrections()
        .filter_map(|it| match it {
            Correction::Learn(Lesson::Sight { from, to, .. })
                if piece.side == Side::Player && piece.place() == Some(from) =>
            {
                Some((to, it))
            }
            _ => None,
        })
        .collect();
    let by_name = |list: &mut Vec<_>| {
        list.sort_by_cached_key(|&(place, _)| words.place_label(place));
        list.iter().map(|&(_, correction)| Tap::Correct(correction)).collect::<Vec<_>>().into_iter()
    };
    html! {
        @if screen.panel == Panel::Correct { (results::hits_on(screen, piece.unit, html! { "Your fire did" })) }
        (screen.chips("Its state", states.into_iter()))
        (screen.chips("It has in sight and in range", targets.into_iter()))
        (together::offer(screen, piece.unit))
        (screen.chips(if piece.place().is_some() { "It is really at" } else { "Put it at" }, by_name(&mut places)))
        @if !spots.is_empty() { details.aside {
            summary { "In the open…" }
            .chips { @for tap in by_name(&mut spots) { (screen.button("chip", &tap)) } }
        } }
        (screen.chips("It can also see", by_name(&mut glimpses)))
    }
}
