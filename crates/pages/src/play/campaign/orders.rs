//! The Rebel's move: a force, where it can go, and what else it can do.

use super::super::shell::{self, Content, MapPlace};
use super::{Screen, news};
use crate::layout::icon;
use crate::map::chart;
use foeman_engine::campaign::{Banner, Force, REBEL, Reply};
use foeman_engine::keyword::Keyword;
use foeman_engine::play::{Game, Tap};
use foeman_engine::words::capital;
use maud::{Markup, html};

/// A tap on the map only chooses a zone. The main button then makes the march, so that its cost is seen first.
pub fn content(screen: &Screen) -> Content {
    let (view, prompt) = (screen.view, screen.view.prompt());
    let to_the_zone: Vec<&Reply> =
        screen.orders().filter(|it| it.zone().is_some() && it.zone() == screen.zone).collect();
    let go = |reply: &Reply| {
        let verb = if matches!(reply, Reply::Sail { .. }) { "Sail" } else { "March" };
        let (id, place) =
            (screen.game.campaign().reply_id(reply), reply.zone().map(|it| view.words().zone(it)));
        html! { button.main name="choice" value=(id) aria-keyshortcuts="e" { (verb) " to " (place.unwrap_or_default()) } }
    };
    let main = html! {
        @if to_the_zone.is_empty() { (screen.button("main", &Tap::Reply(Reply::EndTurn))) } @else {
            (shell::latest(html! { @for (reply, (force, zone)) in to_the_zone.iter().zip(screen.force.zip(screen.zone).into_iter().cycle()) {
                p { (capital(&view.prospect(force, reply, zone))) "." }
            } }))
            .beside { @for reply in &to_the_zone { (go(reply)) } a.main.plain.minor href=(screen.link(None, None)) { "Not there" } }
        }
    };
    let is_new = view.known.open.turn == 1 && screen.orders().any(|it| it.zone().is_some());
    let hint = if is_new { "Tap a ringed zone to march. " } else { "" };
    let body = html! {
        (zone_card(screen))
        @if screen.zone.is_none() { (news::lately(screen)) }
        @if view.known.forces.len() > 1 { (tiles(screen)) }
        @if let Some(force) = screen.force { (force_card(screen, force)) }
        details.fold { summary { "What the map’s marks mean" } (chart::key()) }
    };
    Content {
        heading: prompt.heading,
        tone: "player",
        instruction: hint.to_owned() + &prompt.instruction,
        map: MapPlace::Main,
        body,
        main,
    }
}

pub fn nameplate(screen: &Screen, force: Banner, condition: &str) -> Markup {
    html! {
        span class={ "counter " (force.side.word()) } { (force.strength) }
        span.named { strong { (capital(&screen.view.words().force(force))) } " " span.quiet { (condition) } }
    }
}

/// The Rebel's forces, as links that select them.
pub fn tiles(screen: &Screen) -> Markup {
    html! {
        .tiles.hosts { @for force in screen.view.known.forces {
            a.tile aria-current=[(screen.force == Some(force)).then_some("true")] href=(screen.link(Some(force.number), None)) {
                (nameplate(screen, force.banner(REBEL), &screen.view.words().condition(force)))
            }
        } }
    }
}

/// What is known of the selected zone.
pub fn zone_card(screen: &Screen) -> Markup {
    let (view, Some(zone)) = (screen.view, screen.zone) else { return html! {} };
    let is_too_far = screen.force.is_some_and(|it| it.zone != zone)
        && screen.orders().all(|it| it.zone() != Some(zone));
    html! {
        section.card.selection #zone {
            header {
                span.named { strong { (view.words().zone(zone)) } }
                a.close href=(screen.link(None, None)) aria-label="Close" aria-keyshortcuts="Escape" { (icon("M6 6l12 12M18 6L6 18")) }
            }
            @if is_too_far { p { "It is out of reach this turn." } }
            p.quiet { (view.zone_facts(zone)) }
        }
    }
}

fn force_card(screen: &Screen, force: &Force) -> Markup {
    let (view, words) = (screen.view, screen.view.words());
    let chips = |heading: &str, fits: &dyn Fn(&Reply) -> bool| {
        shell::chips(
            heading,
            screen
                .orders()
                .filter(|it| fits(it))
                .map(|it| screen.button("chip", &Tap::Reply(it.clone()))),
        )
    };
    let under = |leader| move |it: &Reply| matches!(*it, Reply::Detach { leader: given, .. } if given == leader);
    let (garrison, readiness) = (view.known.garrisons[force.zone.index()], view.readiness(force));
    html! {
        section.card.force {
            header { (nameplate(screen, force.banner(REBEL), &words.condition(force))) }
            @if force.leaders.len() > 1 { p.quiet { "Led by " (words.leaders(&force.leaders)) "." } }
            @if !readiness.is_empty() { p.quiet { (readiness) } }
            (chips("Instead of marching", &|it| matches!(it, Reply::DigIn { .. })))
            (chips(&format!("Scouts, now {}", force.scouts), &|it| matches!(it, Reply::Scouts { .. })))
            (chips(&format!("Garrison of {}, now {garrison}", words.zone(force.zone)), &|it| matches!(it, Reply::Garrison { .. })))
            @if screen.orders().any(|it| matches!(it, Reply::Detach { .. })) {
                details.fold {
                    summary { "Detach a command" }
                    @for &leader in &force.leaders { (chips(&format!("Under {}", words.leader(leader)), &under(Some(leader)))) }
                    (chips("With no leader", &under(None)))
                }
            }
            (destinations(screen, force))
        }
    }
}

/// The same as on the map, but each in one tap. The nearest come first.
fn destinations(screen: &Screen, force: &Force) -> Markup {
    let view = screen.view;
    let mut ways: Vec<_> =
        screen.orders().filter_map(|reply| Some((reply, reply.zone()?))).collect();
    ways.sort_by_key(|&(reply, to)| {
        (view.route(reply).map_or(0, |it| it.path.len()), view.words().zone(to))
    });
    html! {
        @if !ways.is_empty() {
            details.fold {
                summary { "Everywhere it can go" }
                .tiles { @for (reply, to) in ways {
                    button.tile name="choice" value=(screen.game.campaign().reply_id(reply)) {
                        span.named { strong { (view.words().zone(to)) } " " span.quiet { (view.prospect(force, reply, to)) } }
                    }
                } }
            }
        }
    }
}
