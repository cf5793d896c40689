//! What has been done under the quick rules: the enemy's turn, and the result of each action.

use super::screen::Screen;
use super::shell::{Content, MapPlace};
use super::{timeline, why};
use crate::layout;
use foeman_engine::battle::initiative::{self, Loss};
use foeman_engine::battle::quick::{Deed, Feat};
use foeman_engine::battle::{Event, Reply, Scenario, hazards};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::play::{Happening, Line, Tap};
use maud::{Markup, html};

pub fn enemy_turn(screen: &Screen) -> Content {
    let prompt = screen.view.prompt();
    Content {
        heading: prompt.heading,
        tone: Side::Enemy.word(),
        instruction: prompt.instruction,
        map: MapPlace::Main,
        body: html! {
            @if let Some(attachment) = screen.view.enemy_attachment() { p.quiet { (attachment) } }
            (list(screen, &screen.game.this_turn()))
            button.chip.replay type="button" { "Watch it again" }
            (timeline::draw(screen))
        },
        main: screen.button("main", &Tap::Reply(Reply::Continue)),
    }
}

/// Each deed and sighting, with its dice and its "Why?".
pub fn list(screen: &Screen, lines: &[&Line<Scenario>]) -> Markup {
    let words = screen.view.words();
    let told = lines.iter().filter_map(|line| match &line.what {
        Happening::Event(
            Event::Spotted { unit, .. }
            | Event::Hazard(hazards::Event::Flung(hazards::Fling { unit, .. }))
            | Event::Initiative(
                initiative::Event::Tested { unit, .. }
                | initiative::Event::Lost { loss: Loss::Setback { unit, .. }, .. },
            ),
        ) => Some((line, *unit, None)),
        _ => deed(line).map(|deed| (line, deed.unit, Some(deed))),
    });
    let told: Vec<_> = told.collect();
    let mut beats = 0..;
    html! {
        @if !told.is_empty() {
            ol.deeds.card aria-live="polite" { @for (line, unit, deed) in told {
                li data-beat=[deed.and_then(|_| beats.next())] {
                    (screen.counter(unit))
                    span.named { (line.clause(screen.view.scenario)) ". " (layout::dice(&line.throws(screen.view.scenario))) }
                    @if let Some(deed) = deed { (why::fold(&words.why_deed(deed, &line.dice))) }
                }
            } }
        }
    }
}

pub fn deed(line: &Line<Scenario>) -> Option<&Deed> {
    match &line.what {
        Happening::Event(Event::Did(deed) | Event::Settled(deed)) => Some(deed),
        _ => None,
    }
}

/// The lines of the last action in a turn, and of all that came of it.
pub fn latest_action<'a, 'b>(turn: &'a [&'b Line<Scenario>]) -> &'a [&'b Line<Scenario>] {
    let begins = |line: &&Line<Scenario>| {
        deed(line)
            .is_some_and(|deed| deed.order.is_some() || matches!(deed.feat, Feat::Beset { .. }))
    };
    &turn[turn.iter().rposition(begins).unwrap_or(0)..]
}
