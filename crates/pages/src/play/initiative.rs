//! The initiative order on the play screen: reaction fire, setbacks, and what the last tap led to.

use super::hidden::since_it_was_played;
use super::screen::Screen;
use super::shell::{Content, MapPlace};
use super::{deeds, turn};
use crate::layout;
use foeman_engine::battle::hazards;
use foeman_engine::battle::{Card, Effect, Event, Question, Reply, Scenario, hidden, initiative};
use foeman_engine::forces::{Side, UnitId};
use foeman_engine::keyword::Keyword;
use foeman_engine::play::{Happening, Line, Tap};
use maud::{Markup, html};

/// On the table: fire on a team that the player is moving.
pub fn reaction(screen: &Screen) -> Content {
    let prompt = screen.view.prompt();
    Content {
        heading: prompt.heading,
        tone: Side::Enemy.word(),
        instruction: String::new(),
        map: MapPlace::Beside,
        body: html! {},
        main: html! { (results(screen, &prompt.instruction)) (main_button(screen)) },
    }
}

/// The replies to a question about one attack, but for the first, which is under the thumb.
pub fn results(screen: &Screen, asked: &str) -> Markup {
    let (results, others): (Vec<Reply>, Vec<Reply>) =
        screen.replies().skip(1).partition(|reply| matches!(reply, Reply::Result { .. }));
    let victim = screen.replies().next().and_then(Reply::unit);
    let (results, defeats): (Vec<Reply>, Vec<Reply>) =
        results.into_iter().partition(|it| it.unit() == victim);
    html! {
        .group role="group" aria-label="Result" {
            p.asked { (asked) }
            .results.harmful { @for reply in results { (screen.button("result", &Tap::Reply(reply))) } }
            @if let Some(attacker) = defeats.first().and_then(|it| it.unit()) {
                .group {
                    h3 { (screen.counter(attacker)) "Or it is beaten off, and is itself" }
                    .results.harmful { @for reply in defeats { (screen.button("result", &Tap::Reply(reply))) } }
                }
            }
            .chips.handover { @for reply in others { (screen.button("chip", &Tap::Reply(reply))) } }
        }
    }
}

/// An order's result is not shown as chosen already, since any result ends the action.
pub fn done(screen: &Screen, _: &Card) -> Markup {
    screen.button("result", &Tap::Reply(Reply::Done))
}

pub fn main_button(screen: &Screen) -> Markup {
    html! { @if let Some(first) = screen.view.choices.first() { (screen.button("main", first)) } }
}

/// The player's fire on an enemy team as it moves. The nearest team's results are laid out.
pub fn reactions(screen: &Screen, card: &Card) -> Markup {
    let firer =
        |reply: Reply| reply.unit().filter(|&unit| super::results::shot(reply, unit).is_some());
    let mut firers: Vec<UnitId> = screen.replies().filter_map(firer).collect();
    firers.dedup();
    let fire = |firer: UnitId| {
        let heading = screen.view.words().does(firer, "reacts");
        super::results::results(screen, firer, card.unit, firer, &heading)
    };
    html! {
        @if let Some((&nearest, others)) = firers.split_first() {
            (fire(nearest))
            @if !others.is_empty() {
                details.aside { summary { (screen.view.words().termed("Another team reacts…")) } @for &other in others { (fire(other)) } }
            }
        }
    }
}

/// What the player's own rules may have brought on a team.
pub fn setbacks(screen: &Screen, unit: UnitId) -> Markup {
    let is_its =
        |reply: &Reply| matches!(reply, Reply::Initiative(_)) && reply.unit() == Some(unit);
    html! {
        @if screen.replies().any(|it| is_its(&it)) {
            details.aside {
                summary { "It met with some other setback…" }
                .chips { @for reply in screen.replies().filter(is_its) { (screen.button("chip", &Tap::Reply(reply))) } }
            }
        }
    }
}

pub fn cede(screen: &Screen) -> Markup {
    let cede = Reply::Initiative(initiative::Reply::Cede);
    html! { @if screen.replies().any(|it| it == cede) { (screen.button("chip follow", &Tap::Reply(cede))) } }
}

/// What the last tap led to that nothing else on the screen tells. A run of quiet tests is one line.
pub fn lately(screen: &Screen) -> Markup {
    let (view, this_turn) = (screen.view, screen.game.this_turn());
    let is_listed = |line: &Line<Scenario>| this_turn.iter().any(|it| std::ptr::eq(*it, line));
    let is_news =
        |side: Side| view.question == Some(Question::PlayerTurn) && side != view.side.side;
    let is_worth_telling = |line: &&Line<Scenario>| match &line.what {
        Happening::Event(Event::Hidden(event)) => !matches!(
            event,
            hidden::Event::Played(_) | hidden::Event::Blinds(_) | hidden::Event::Threw { .. }
        ),
        Happening::Event(Event::Initiative(initiative::Event::Lost { side, .. }))
            if is_news(*side) =>
        {
            false
        }
        Happening::Event(Event::Initiative(_)) => !is_listed(line),
        Happening::Event(Event::Settled(_)) => !is_shown_below(screen, line),
        Happening::Event(Event::Hazard(hazards::Event::Attacked { .. })) => {
            view.scene.is_none() && view.scenario.follows_journeys()
        }
        Happening::Event(Event::Acted { effect, .. }) => {
            screen.turns.retells_results && *effect != Effect::None
        }
        _ => false,
    };
    let lines: Vec<_> = screen.game.latest.iter().copied().filter(is_worth_telling).collect();
    let (quiet, rest): (Vec<_>, Vec<_>) =
        lines.into_iter().partition(|line| quiet_point(line).is_some());
    html! {
        @if !quiet.is_empty() || !rest.is_empty() {
            ul.lately aria-live="polite" {
                @if !quiet.is_empty() {
                    li {
                        "Nothing stirs at "
                        @for (index, line) in quiet.iter().enumerate() {
                            @if index > 0 { ", " }
                            (quiet_point(line).map_or("", |it| view.words().point(it))) (layout::dice(&line.throws(view.scenario)))
                        }
                    }
                }
                @for line in rest { li { (line.clause(view.scenario)) "." (layout::dice(&line.throws(view.scenario))) } }
            }
        }
    }
}

/// Whether the rest of the screen has what came of a roll.
fn is_shown_below(screen: &Screen, roll: &Line<Scenario>) -> bool {
    let (view, is_it) = (screen.view, |line: &Line<Scenario>| std::ptr::eq(line, roll));
    let mut on_cards =
        view.cards.iter().filter(|it| it.settled).filter_map(|it| screen.settled(it.unit));
    match (view.scene.filter(|_| view.ending.is_none()), view.question) {
        (Some(_), _) => view.die.is_none() && since_it_was_played(screen).into_iter().any(is_it),
        (_, Some(Question::Hazard(hazards::Question::Attacked { .. }))) => screen
            .game
            .journal
            .iter()
            .rfind(|line| deeds::deed(line).is_some())
            .is_some_and(|it| is_it(it)),
        _ => on_cards.any(is_it) || turn::just_rolled(screen).is_some_and(is_it),
    }
}

fn quiet_point(line: &Line<Scenario>) -> Option<hidden::PointId> {
    match line.what {
        Happening::Event(Event::Hidden(hidden::Event::Tested { point, stirs: false, .. })) => {
            Some(point)
        }
        _ => None,
    }
}
