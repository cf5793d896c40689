//! A campaign's side panels, and its end.

use super::super::shell::{self, Content, MapPlace, to_the_report};
use super::{Screen, news, orders};
use crate::http::address;
use crate::map::chart;
use crate::story;
use foeman_engine::battle::Verdict;
use foeman_engine::campaign::{Campaign, Correction, Event};
use foeman_engine::keyword::Keyword;
use foeman_engine::play::{Happening, Line, Tap};
use maud::{Markup, html};

pub fn situation(screen: &Screen) -> Content {
    let (view, words) = (screen.view, screen.view.words());
    let (campaign, open) = (screen.game.campaign(), view.known.open);
    let body = html! {
        (orders::zone_card(screen))
        p { (words.objective()) }
        h2 { "Your forces" }
        (orders::tiles(screen))
        h2 { "As last reported" }
        .tiles.hosts { @for report in &open.reports {
            a.tile href=(screen.link(None, Some(report.zone))) { (orders::nameplate(screen, report.banner(), &view.report(report))) }
        } }
        @if campaign.most_intervention() > 0 { p { (view.intervention()) } }
        h2 { "The map’s marks" }
        (chart::key())
    };
    let instruction =
        format!("Turn {} of {}. {}", open.turn.max(1), campaign.calendar.len(), view.outlook());
    Content { map: MapPlace::Main, ..screen.aside("The war", &instruction, body) }
}

pub fn options(screen: &Screen) -> Content {
    let extras = screen.view.extras.iter();
    let endings = extras.clone().filter(|it| matches!(it, Tap::Correct(Correction::End(_))));
    let body = html! {
        (shell::endings("End the campaign", true, endings.map(|it| screen.button("chip", it))))
        (screen.chips("Dice", extras.filter(|it| matches!(it, Tap::OwnDice(_) | Tap::FreshDice))))
        p.hint { "Undo gives the same dice again, unless you ask for fresh ones." }
    };
    screen.aside("Options", "To take back an order, use Undo.", body)
}

pub fn journal(screen: &Screen) -> Content {
    let body = html! {
        (story::links(&screen.game.head.name, screen.view.ending.is_some(), ""))
        @for turn in turns(screen, |_| true).into_iter().rev() { (turn) }
        a.more href=(address("export", &[("game", &screen.game.head.name)])) download { "Export this game as a file" }
    };
    let secrets =
        if screen.view.ending.is_some() { " The enemy’s secrets are in red." } else { "" };
    screen.aside("Journal", &format!("The latest turn comes first.{secrets}"), body)
}

pub fn ending(screen: &Screen) -> Content {
    let prompt = screen.view.prompt();
    let is_intention = |event: &Event| {
        matches!(event, Event::Policy { .. } | Event::Moves { .. } | Event::Ordered { .. })
    };
    let body = html! {
        (story::links(&screen.game.head.name, true, "report"))
        (orders::zone_card(screen))
        (news::lately(screen))
        h2 { "What the enemy was thinking" }
        ul.card.told { @for line in screen.game.plan().unwrap_or_default() { li { (line) } } }
        @for turn in turns(screen, is_intention) { (turn) }
    };
    Content {
        heading: prompt.heading,
        tone: screen.view.ending.map_or(Verdict::Draw, |it| it.verdict).word(),
        instruction: String::new(),
        map: if screen.game.campaign().is_companion() { MapPlace::Hidden } else { MapPlace::Above },
        body,
        main: to_the_report(screen.game.head, false),
    }
}

/// The events that are wanted, under the headings of their turns. Each battle's are folded away.
fn turns(screen: &Screen, is_wanted: impl Fn(&Event) -> bool) -> Vec<Markup> {
    let mut turns: Vec<(u16, Vec<&Line<Campaign>>)> = vec![(0, Vec::new())];
    for &line in &screen.game.journal {
        match (&line.what, turns.last_mut()) {
            (&Happening::Event(Event::TurnBegins(turn)), _) => turns.push((turn, Vec::new())),
            (Happening::Event(event), _) if *event == Event::MarchingOver || !is_wanted(event) => {}
            (_, Some((_, lines))) => lines.push(line),
            (_, None) => {}
        }
    }
    let is_of_battle =
        |line: &Line<Campaign>| matches!(line.what, Happening::Event(Event::Battle(_)));
    let section = |(turn, lines): (u16, Vec<&Line<Campaign>>)| {
        html! {
            h2 { (screen.view.words().turn(turn)) }
            @for run in lines.chunk_by(|one, other| is_of_battle(one) == is_of_battle(other)) {
                @let list = news::list(screen, run.iter().copied());
                @if is_of_battle(run[0]) { details.fold { summary { "The battle, blow by blow" } (list) } } @else { (list) }
            }
        }
    };
    turns.into_iter().filter(|it| !it.1.is_empty()).map(section).collect()
}
