//! The buttons by which the player reports what came of one of their attacks.

use super::screen::Screen;
use foeman_engine::battle::{Reply, Report};
use foeman_engine::forces::UnitId;
use foeman_engine::play::Tap;
use maud::{Markup, html};

/// The target of a reply that reports this unit's attack.
pub fn shot(reply: Reply, firer: UnitId) -> Option<UnitId> {
    match reply {
        Reply::Report(Report::Fired { unit, target, .. } | Report::Fought { unit, target, .. })
            if unit == firer =>
        {
            Some(target)
        }
        _ => None,
    }
}

pub fn shot_results(screen: &Screen, unit: UnitId, target: UnitId) -> Markup {
    let heading = format!("{} {}", fired_on(screen), screen.view.words().unit(target));
    results(screen, unit, target, target, &heading)
}

/// The results of one team's attack on another, under a heading with the counter of the `shown` one.
pub fn results(
    screen: &Screen,
    unit: UnitId,
    target: UnitId,
    shown: UnitId,
    heading: &str,
) -> Markup {
    let settles = |reply: &Reply| matches!(*reply, Reply::Settle { unit: by, action } if by == unit && action.target() == Some(target));
    let row = |is_its: fn(Report) -> Option<[UnitId; 2]>| -> Vec<Reply> {
        screen
            .replies()
            .filter(|&it| matches!(it, Reply::Report(it) if is_its(it) == Some([unit, target])))
            .collect()
    };
    let melee = &screen.view.words().terms().melee;
    let rows = [
        (
            "By fire".to_owned(),
            row(|it| {
                if let Report::Fired { unit, target, .. } = it {
                    Some([unit, target])
                } else {
                    None
                }
            }),
        ),
        (
            format!("In {melee}"),
            row(|it| {
                if let Report::Fought { unit, target, .. } = it {
                    Some([unit, target])
                } else {
                    None
                }
            }),
        ),
        (
            format!("And {}", screen.view.words().itself(unit)),
            row(|it| {
                if let Report::Repulsed { unit, target, .. } = it {
                    Some([unit, target])
                } else {
                    None
                }
            }),
        ),
    ];
    let needs_names = rows[1..].iter().any(|it| !it.1.is_empty());
    html! {
        .group role="group" aria-label=(heading) {
            h3 { (screen.counter(shown)) (heading) }
            @for (name, replies) in rows.iter().filter(|it| !it.1.is_empty()) { .results.own[needs_names] {
                @if needs_names { span.quiet { (name) } }
                @for &reply in replies { (screen.button("result", &Tap::Reply(reply))) }
            } }
            .chips.handover { @for reply in screen.replies().filter(settles) { (screen.button("chip", &Tap::Reply(reply))) } }
        }
    }
}

/// The enemy units that the player's fire could have told on, each with its results, so that one takes one tap.
pub fn hits(screen: &Screen) -> Markup {
    let view = screen.view;
    let is_covered = |&target: &UnitId| {
        let mut firers = view.acting.iter().filter_map(|&it| view.side.fighter(it));
        view.place(target)
            .is_some_and(|on| firers.any(|it| it.range > 0 && view.side.covers(&it, on)))
    };
    let mut targets: Vec<UnitId> = screen
        .replies()
        .filter_map(|it| if let Reply::Hit { target, .. } = it { Some(target) } else { None })
        .collect();
    targets.dedup();
    targets.retain(is_covered);
    html! {
        @if !targets.is_empty() { h2 { "What your fire did" } }
        @for piece in targets.into_iter().filter_map(|it| view.piece(it)) { (hits_on(screen, piece.unit, screen.nameplate(piece))) }
    }
}

/// What fire from no unit in particular may have done to one.
pub fn hits_on(screen: &Screen, unit: UnitId, heading: Markup) -> Markup {
    let hits: Vec<Reply> = screen
        .replies()
        .filter(|it| matches!(*it, Reply::Hit { target, .. } if target == unit))
        .collect();
    html! { @if !hits.is_empty() {
        .group.hits role="group" aria-label={ "Your fire on " (screen.view.words().unit(unit)) } {
            h3 { (heading) }
            .results { @for hit in hits { (screen.button("result", &Tap::Reply(hit))) } }
        }
    } }
}

pub fn fired_on(screen: &Screen) -> &'static str {
    let is_formal =
        screen.selected.is_some_and(|it| screen.view.scenario.roster[it.unit].is_formal());
    if is_formal { "Attacked" } else { screen.turns.attacked }
}
