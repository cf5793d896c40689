//! The enemy's order sheet.

use super::screen::Screen;
use super::shell::{Content, MapPlace, Panel};
use super::{deeds, initiative, timeline, why};
use foeman_engine::battle::{Action, Card, Correction, Reply, armies};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::play::Tap;
use foeman_engine::words::list;
use maud::{Markup, html};

pub fn content(screen: &Screen) -> Content {
    let prompt = screen.view.prompt();
    Content {
        heading: prompt.heading,
        tone: Side::Enemy.word(),
        instruction: prompt.instruction,
        map: MapPlace::Beside,
        body: html! {
            @if let Some(attachment) = screen.view.enemy_attachment() { p.news { (attachment) } }
            (doubts(screen))
            ol.orders { @for cards in screen.view.orders() {
                @if let [card] = cards { (order(screen, card)) } @else { (group_order(screen, cards)) }
            } }
            (ration(screen))
            (aloud())
            (timeline::draw(screen))
        },
        main: screen.button("main", &Tap::Reply(Reply::Done)),
    }
}

/// Asks after units that may have moved unreported. To leave them be is to say that they have not.
fn doubts(screen: &Screen) -> Markup {
    let view = screen.view;
    html! { @if let Some(question) = view.doubt_text() {
        .news.doubt {
            p { (question) }
            .chips { @for group in view.in_groups(&view.doubts) {
                a.chip href=(screen.link_with(Panel::Correct, &group.units)) { "Move " (view.words().group(&group)) }
            } }
        }
    } }
}

/// Where orders are rationed, the way to give some other number of them.
fn ration(screen: &Screen) -> Markup {
    let totals: Vec<Reply> = screen.replies().filter(|it| matches!(it, Reply::Ration(_))).collect();
    let heading =
        format!("If you threw its {} yourself, it has", screen.view.words().order_word().many);
    html! { @if !totals.is_empty() { .ration { (screen.chips(&heading, totals.into_iter().map(Tap::Reply))) } } }
}

/// `aloud.js` works these.
fn aloud() -> Markup {
    html! { .chips.aloud.scripted role="group" aria-label="Reading aloud" {
        button.chip type="button" data-aloud="switch" aria-pressed="false" { "Read aloud" }
        button.chip type="button" data-aloud="again" { "Say it again" }
        select aria-label="When to read the next order" {
            @for seconds in [5, 10, 20, 40] { option value=(seconds) { "Next in " (seconds) " s" } }
            option value="0" { "Next at a tap" }
        }
    } }
}

/// One order for all of a group. Each team's own buttons are behind a fold, should it meet a snag.
fn group_order(screen: &Screen, cards: &[Card]) -> Markup {
    let (view, text) = (&screen.view, screen.view.joint_text(cards));
    let names = list(cards.iter().map(|card| view.words().unit(card.unit)));
    html! {
        li.card.order.together.played[cards.iter().all(|it| it.played)] tabindex="-1" data-units=(keys(screen, cards)) {
            header {
                span.counters { @for card in cards { (screen.counter(card.unit)) } }
                span.named { strong { (view.addressee(cards).unwrap_or(names)) } }
            }
            p.deed { strong { (text.head) } (text.tail) }
            @if !text.proviso.is_empty() { p.quiet { (text.proviso) } }
            @let snags: Vec<_> = cards.iter().map(|it| (it.unit, ways_out(screen, it))).filter(|it| !it.1.0.is_empty()).collect();
            @if !snags.is_empty() { details.aside {
                summary { "One of them didn’t…" }
                @for (unit, snags) in snags {
                    .chips role="group" aria-label=(view.words().unit(unit)) { (screen.counter(unit)) (snags) }
                }
            } }
            (why::fold(&view.why_order(&cards[0])))
            (take(view.words().unit(cards[0].unit)))
        }
    }
}

fn order(screen: &Screen, card: &Card) -> Markup {
    let (view, unit) = (&screen.view, card.unit);
    let text = view.order_text(card);
    html! {
        li.card.order.played[card.played] tabindex="-1" data-units=(keys(screen, std::slice::from_ref(card))) {
            header {
                (screen.counter(unit))
                span.named {
                    strong { (view.words().unit(unit)) }
                    @if let Some(piece) = view.piece(unit).filter(|it| it.place().is_some() || it.at.is_lost()) {
                        span.quiet { " " (view.condition(piece)) }
                    }
                    @if view.scenario.roster[unit].body.is_none() {
                        // Once it has lost any, its condition has said how many figures it has.
                        @let is_whole = view.piece(unit).is_none_or(|it| it.figures == view.scenario.roster[unit].figures);
                        span.quiet.arrives[matches!(card.decision.action, Action::Enter(_))] { " (" (if is_whole { view.words().miniatures(unit) } else { view.words().class(unit) }) ") " }
                    }
                }
            }
            @for &action in &card.decision.free {
                .free {
                    span { (view.free_action_text(action)) }
                    (screen.button("chip", &Tap::Reply(Reply::Skip { unit, action })))
                }
            }
            p.deed { strong { (text.head) } (text.tail) }
            @if let Some(settle) = screen.replies().find(|it| matches!(it, Reply::Settle { unit: by, .. } if *by == unit)) {
                .free { span.quiet { (text.proviso) } (screen.button("chip", &Tap::Reply(settle))) }
            } @else if card.settled {
                (deeds::list(screen, screen.settled(unit).as_slice()))
            } @else if !text.proviso.is_empty() {
                p.quiet { (text.proviso) }
            }
            .replies {
                @if card.decision.action.target().is_some() { (results(screen, card)) }
                .chips { (ways_out(screen, card)) }
            }
            @if matches!(card.decision.action, Action::Assault(_)) {
                .chips.handover { @if card.results[1].is_empty() && view.scenario.rulebook.is_none() { (screen.own_loss(unit)) } (no_pips(screen, card)) }
            }
            @if let Some(change) = view.change_text(card) {
                .remember.remembered { span { (change) } (screen.button("chip", &Tap::Reply(Reply::Played(unit)))) }
            }
            (initiative::reactions(screen, card))
            (initiative::setbacks(screen, unit))
            @if let Some(lesson) = card.remembered {
                .remember.remembered {
                    span { "Remembered: " (view.words().lesson(lesson)) "." }
                    (screen.button("chip", &Tap::Correct(Correction::Forget(lesson))))
                }
            }
            @if let Some(refused) = card.refused {
                .remember { (remember(screen, card, refused)) }
            }
            (why::fold(&view.why_order(card)))
            (take(view.words().unit(unit)))
        }
    }
}

fn keys(screen: &Screen, cards: &[Card]) -> String {
    cards.iter().map(|it| &*screen.view.scenario.roster[it.unit].key).collect::<Vec<_>>().join(" ")
}

/// `orders.js` folds away the buttons of every order but one. This, or a tap on its words, takes an order in hand.
fn take(name: &str) -> Markup {
    html! { button.take type="button" aria-label={ "More of the order for " (name) } {} }
}

/// The fallback and Can't.
fn ways_out(screen: &Screen, card: &Card) -> Markup {
    // On bare sectors Foeman can only guess at sight, so saying otherwise is kept one tap away.
    let may_have_target = screen.view.scenario.ground.is_bare()
        && !card.played
        && matches!(card.decision.action, Action::Move(_) | Action::Hold)
        && overlooked_targets(screen, card).next().is_some();
    let ways_out =
        [Reply::Fallback(card.unit), Reply::NoCoverNear(card.unit), Reply::Cant(card.unit)];
    html! {
        @for reply in screen.replies().filter(|reply| ways_out.contains(reply)) {
            @let chosen = card.other_way && reply == ways_out[0];
            (screen.button(if chosen { "chip chosen" } else { "chip" }, &Tap::Reply(reply)))
        }
        @if card.decision.action.target().is_none() { (no_pips(screen, card)) }
        @if may_have_target {
            details.targets {
                summary.chip { "Has a target" }
                .chips { @for target in overlooked_targets(screen, card) { (screen.button("chip", &Tap::Correct(target))) } }
            }
        }
    }
}

fn no_pips(screen: &Screen, card: &Card) -> Markup {
    let spent = Reply::Armies(armies::Reply::Spent(card.unit));
    html! { @if screen.replies().any(|it| it == spent) { (screen.button("chip", &Tap::Reply(spent))) } }
}

fn results(screen: &Screen, card: &Card) -> Markup {
    html! {
        .results role="group" aria-label="Result" {
            @for &effect in &card.results[0] {
                @if effect == card.effect {
                    ((screen.turns.current_result)(screen, card))
                } @else if screen.replies().any(|it| it == Reply::Result { unit: card.unit, effect }) {
                    (screen.button("result", &Tap::Reply(Reply::Result { unit: card.unit, effect })))
                }
            }
        }
        @if !card.results[1].is_empty() {
            @let heading = format!("And {}", screen.view.words().itself(card.unit));
            .results.own role="group" aria-label=(heading) {
                span.quiet { (heading) }
                @for &effect in &card.results[1] {
                    @let tap = Tap::Reply(Reply::Repulsed { unit: card.unit, effect });
                    @if effect == card.repulse {
                        button.result.chosen type="button" aria-pressed="true" { (screen.view.offer(&tap).short) }
                    } @else if screen.view.choices.contains(&tap) {
                        (screen.button("result", &tap))
                    }
                }
            }
        }
    }
}

pub fn chosen(screen: &Screen, card: &Card) -> Markup {
    let side = screen.view.scenario.roster.side(card.unit).other();
    html! { button.result.chosen type="button" aria-pressed="true" { (screen.view.effect_label(card.effect, side)) } }
}

/// After a Can't: the lasting reasons that could be remembered.
fn remember(screen: &Screen, card: &Card, refused: Action) -> Markup {
    let mine = |reply: &Reply| matches!(*reply, Reply::Remember { unit, .. } if unit == card.unit);
    let heading = format!("It can’t {}. Remember why?", screen.view.words().to_do(refused));
    html! {
        (screen.chips(&heading, screen.replies().filter(mine).map(Tap::Reply)))
        @if matches!(refused, Action::Move(_)) && !card.played {
            (screen.chips("Or it has a target:", overlooked_targets(screen, card).map(Tap::Correct)))
        }
    }
}

/// The corrections that would give a team a target that Foeman thinks it lacks.
fn overlooked_targets(screen: &Screen, card: &Card) -> impl Iterator<Item = Correction> {
    screen
        .corrections()
        .filter(|it| matches!(*it, Correction::Target { unit, .. } if unit == card.unit))
}
