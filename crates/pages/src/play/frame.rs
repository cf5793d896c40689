//! The play screen of a battle, and the choice of what goes into it.

use super::screen::{BACK, Screen};
use super::shell::{Content, Figure, MapPlace, Panel, Shell, Visit, latest, reckoning};
use super::{
    coach, command, deeds, ending, goals, hidden, initiative, journal, marks, oracle, orders,
    strips, timeline, turn, why,
};
use crate::map;
use foeman_engine::battle::{self, Question, Reply, armies};
use foeman_engine::play::{Happening, Tap};
use maud::{Markup, html};

pub fn page(screen: &Screen, own: &oracle::OwnDice, visit: &Visit) -> Markup {
    let (view, panel) = (screen.view, screen.panel);
    let selected = screen.selected.map_or("", |piece| view.words().unit(piece.unit));
    let (class, tip) = coach::tip(screen);
    let content = content(screen, own);
    let (figure, map) = match map::battle::draw(view, &marks::of(screen), visit.parts) {
        Some(drawing) => (Figure::Map(drawing), content.map),
        None => (Figure::Other(timeline::draw(screen)), timeline_place(content.map)),
    };
    let lately = if view.ending.is_some() { screen.venue.last_news } else { initiative::lately };
    let shell = Shell {
        class,
        head: screen.game.head,
        progress: view.progress(),
        panel,
        scene: format!(
            "{}.{}{selected}{}",
            view.round,
            view.staff.turn,
            if screen.picked.is_empty() { "" } else { "+" }
        ),
        visit,
        why: match panel {
            Panel::Correct | Panel::CatchUp | Panel::Oracle => vec![view.why_overrule()],
            _ => view.why_prompt(),
        },
        lead: html! {
            @if panel == Panel::Play && view.ending.is_some() { (reckoning(&view.prompt().instruction, &view.final_score())) }
            @if panel == Panel::Play { (goals::glance(view)) }
            (tip)
            @for line in screen.game.latest.iter().filter(|it| matches!(it.what, Happening::Missed(_))) { p.news role="status" { (line.clause(view.scenario)) "." } }
            @if let Some(news) = view.news().filter(|_| panel == Panel::Play && screen.selected.is_none()) { p.news role="status" { (news) } }
            @if panel == Panel::Play && screen.selected.is_none() { (lately(screen)) }
        },
        figure,
        labels: [screen.map.label, screen.venue.correct_label],
        link: &|panel| screen.link(panel, None, None),
    };
    shell.page(Content { map, ..content })
}

/// A timeline takes only the room that it needs.
fn timeline_place(of_a_map: MapPlace) -> MapPlace {
    match of_a_map {
        MapPlace::Beside => MapPlace::Below,
        MapPlace::Main => MapPlace::Above,
        place => place,
    }
}

fn content(screen: &Screen, own: &oracle::OwnDice) -> Content {
    if let (Panel::Play, Some(scene), None) =
        (screen.panel, screen.view.scene.filter(|_| screen.view.ending.is_none()), screen.view.die)
    {
        return hidden::scene(screen, scene);
    }
    match (screen.panel, screen.view.question) {
        (Panel::Map, _) => {
            let body = html! {
                @if screen.view.scenario.lists_goals() || screen.view.scenario.has_a_timetable() { (goals::aim(screen.view)) }
                ((screen.map.timeline)(screen))
                @if let Some(hiding) = screen.view.hiding() { p.hint { (hiding) } }
                (screen.tiles(screen.view.pieces.iter(), screen.venue.tile_panel))
                (timeline::keep_link(screen)) ((screen.map.print_link)(screen))
            };
            let instruction = goals::hint(screen.view);
            Content { map: MapPlace::Main, ..screen.aside(screen.map.heading, &instruction, body) }
        }
        (Panel::Correct | Panel::CatchUp, _) if screen.view.ending.is_some() => {
            screen.aside("Correct", "This battle is over. Undo to go back into it.", html! {})
        }
        (Panel::Correct, _) => (screen.venue.correct)(screen),
        (Panel::CatchUp, _) => (screen.venue.catch_up)(screen),
        (Panel::Oracle, _) => {
            let (journal, back) = (&screen.game.journal, screen.link(Panel::Play, None, None));
            let finished = &journal[..journal.len() - screen.game.unfinished_lines];
            oracle::content(
                screen.view.scenario,
                finished,
                |class, tap| screen.button(class, tap),
                (&back, BACK),
                own,
            )
        }
        (Panel::Journal, _) => journal::content(screen),
        (Panel::Play, None) => ending::content(screen),
        (Panel::Play, Some(Question::Armies(armies::Question::Strips))) => strips::own(screen),
        (Panel::Play, Some(Question::SetUp)) => (screen.force.set_up)(screen),
        (Panel::Play, Some(Question::PlayerTurn)) => turn::content(screen),
        (Panel::Play, Some(Question::Orders)) => orders::content(screen),
        (Panel::Play, Some(Question::Command)) => command::content(screen),
        (Panel::Play, Some(Question::Watch)) => deeds::enemy_turn(screen),
        (
            Panel::Play,
            Some(Question::Initiative(battle::initiative::Question::Reaction { .. })),
        ) => initiative::reaction(screen),
        (Panel::Play, Some(_)) => plain_question(screen),
    }
}

/// Any question with no screen of its own, a die included: its working, and a button a choice.
fn plain_question(screen: &Screen) -> Content {
    let (view, prompt) = (&screen.view, screen.view.prompt());
    let is_main = |tap: &&Tap<_>| matches!(tap, Tap::Die(None) | Tap::Reply(Reply::Position(None)));
    let main = view.choices.iter().find(is_main).or(view.choices.first());
    let others = view.choices.iter().filter(|&tap| Some(tap) != main);
    let is_short = view.die.is_some_and(|die| die.sides() <= 12);
    let keys = html! { div class=(if view.die.is_some() { "faces" } else { "options" }) {
        @for tap in others { (screen.button("key", tap)) }
    } };
    Content {
        heading: prompt.heading,
        tone: "",
        instruction: prompt.instruction,
        map: if view.round > 0 { MapPlace::Below } else { MapPlace::Hidden },
        body: html! {
            (hidden::reminder(screen))
            @if !prompt.working.is_empty() { .card { (why::working(&prompt.working)) } }
            @if !is_short { (keys) }
        },
        main: html! { (latest(deeds::list(screen, deeds::latest_action(&screen.game.this_turn())))) @if is_short { (keys) } @if let Some(tap) = main { (screen.button("main", tap)) } },
    }
}
