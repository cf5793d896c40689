//! What has happened, as lines with their dice and their reasons, and the despatch.

use super::super::shell::{Content, MapPlace};
use super::super::why;
use super::{Screen, orders};
use crate::layout;
use foeman_engine::campaign::{Campaign, Event, GOVERNMENT, Reply};
use foeman_engine::play::{Happening, Line, Tap};
use maud::{Markup, html};

pub fn list<'a>(screen: &Screen, lines: impl Iterator<Item = &'a Line<Campaign>>) -> Markup {
    let reason = |line: &Line<Campaign>| match &line.what {
        Happening::Event(event) => screen.view.words().why_event(event, &line.dice),
        _ => None,
    };
    html! {
        ul.told { @for line in lines {
            @let reason = reason(line);
            li.secret[line.secret].reasoned[reason.is_some()] {
                span { (line.clause(screen.game.campaign())) "." (layout::dice(&line.throws(screen.game.campaign()))) }
                @if let Some(reason) = reason { (why::fold(&[reason])) }
            }
        } }
    }
}

fn news<'a>(screen: &Screen<'a>) -> Vec<(&'a Event, &'a Line<Campaign>)> {
    screen.game.lately().into_iter().filter(|(event, _)| event.is_news()).collect()
}

/// The last few things, in the order that they happened. What came of a battle is never folded away.
pub fn lately(screen: &Screen) -> Markup {
    const IN_SIGHT: usize = 4;
    let mut lines = news(screen);
    lines.retain(|(event, _)| !matches!(event, Event::TurnBegins(_)));
    let others = lines.iter().filter(|it| !is_of_the_fighting(it.0)).count();
    let mut folded = others.min(lines.len().saturating_sub(IN_SIGHT));
    let (earlier, latest): (Vec<_>, Vec<_>) = lines.iter().copied().partition(|(event, _)| {
        let is_folded = folded > 0 && !is_of_the_fighting(event);
        folded -= usize::from(is_folded);
        is_folded
    });
    html! {
        @if !lines.is_empty() {
            .card.recent {
                (list(screen, latest.iter().map(|it| it.1)))
                @if !earlier.is_empty() {
                    details.fold { summary { (earlier.len()) " more before that" } (list(screen, earlier.iter().map(|it| it.1))) }
                }
            }
        }
    }
}

/// The battles, losses and fallen leaders that the last tap led to, in a few words.
pub fn of_the_fighting(screen: &Screen) -> Markup {
    let is_told = |line: &&&Line<Campaign>| {
        line.event().is_some_and(|it| it.is_news() && is_of_the_fighting(it))
    };
    let lines: Vec<_> = screen.game.latest.iter().filter(is_told).collect();
    html! { @if !lines.is_empty() { p { @for line in lines { (line.clause(screen.game.campaign())) ". " } } } }
}

fn is_of_the_fighting(event: &Event) -> bool {
    use Event::{Decided, LeaderFalls, LeaderFlees, Lost, Withdrew};
    matches!(
        event,
        Decided { .. } | Lost { .. } | Withdrew { .. } | LeaderFalls(_) | LeaderFlees(..)
    )
}

pub fn report(screen: &Screen) -> Content {
    let (prompt, lately) = (screen.view.prompt(), screen.game.lately());
    let begins =
        lately.iter().rposition(|(event, _)| **event == Event::HalfBegins(GOVERNMENT)).unwrap_or(0);
    let lines = |part: &[(&Event, &'_ Line<Campaign>)]| {
        list(screen, part.iter().filter(|it| it.0.is_news()).map(|it| it.1))
    };
    let (before, despatch) = lately.split_at(begins);
    let body = html! {
        (orders::zone_card(screen))
        article.card.despatch {
            h2 { (screen.view.progress()) }
            (lines(despatch))
            @if screen.view.known.open.trails.is_empty() { p { "No army is said to be on the march." } }
        }
        @if before.iter().any(|it| it.0.is_news()) { h2 { "Before it came" } .card.recent { (lines(before)) } }
    };
    let main = screen.button("main", &Tap::Reply(Reply::Done));
    Content {
        heading: prompt.heading,
        tone: "enemy",
        instruction: prompt.instruction,
        map: MapPlace::Beside,
        body,
        main,
    }
}
