//! The frame of the play screen, and the choice of what goes into it.

use super::screen::{Content, MapPlace, Panel, Screen};
use super::{
    command, corrections, deeds, ending, hidden, initiative, journal, marks, oracle, orders,
    strips, timeline, turn, why,
};
use crate::layout::{self, icon};
use crate::map;
use foeman_engine::battle::{self, Question, Reply, armies};
use foeman_engine::keyword::Keyword;
use foeman_engine::play::Tap;
use maud::{Markup, html};

pub fn page(screen: &Screen, alert: Option<&str>) -> Markup {
    let (view, head) = (&screen.view, &screen.game.head);
    let content = content(screen);
    let map_place = match content.map {
        MapPlace::Above => "map-above",
        MapPlace::Below => "map-below",
        MapPlace::Hidden => "map-hidden",
    };
    // A correction goes back to the battle, but the oracle can be asked many times running.
    let after = if screen.panel == Panel::Correct { Panel::Play } else { screen.panel };
    let selected = screen.selected.map_or("", |piece| view.words().unit(piece.unit));
    let why = match screen.panel {
        Panel::Correct | Panel::Oracle => vec![view.why_overrule()],
        _ => view.why_prompt(),
    };
    let body = html! {
        form class={ "screen play " (map_place) } method="post" action=(screen.address(after))
            data-step=(head.step) data-panel=(screen.panel.word()) data-scene={ (view.round) "." (view.staff.turn) (content.heading) (selected) } {
            input type="hidden" name="revision" value=(head.revision);
            (layout::bar(&head.name, &format!("{} · saved", view.progress())))
            .alerts { @if let Some(alert) = alert { (layout::alert(alert)) } }
            main.scroll {
                .lead {
                    h1 class=(content.tone) tabindex="-1" { (content.heading) }
                    @if !content.instruction.is_empty() { p.quiet { (content.instruction) } }
                    (why::fold(&why))
                    @if let Some(news) = view.news().filter(|_| screen.panel == Panel::Play) {
                        p.news role="status" { (news) }
                    }
                    @if screen.panel == Panel::Play && screen.selected.is_none() && view.ending.is_none() {
                        (initiative::lately(screen))
                    }
                }
                figure.table {
                    @if view.scenario.is_mapless() { (timeline::draw(screen)) } @else { (map::battle(view, &marks::of(screen))) }
                }
                section.panel tabindex="0" aria-label=(content.heading) { (content.body) }
            }
            footer.foot { (content.main) (navigation(screen)) }
        }
    };
    layout::document(&head.name, body)
}

fn content(screen: &Screen) -> Content {
    if let (Panel::Play, Some(scene), None) =
        (screen.panel, screen.view.scene.filter(|_| screen.view.ending.is_none()), screen.view.die)
    {
        return hidden::scene(screen, scene);
    }
    match (screen.panel, screen.view.question) {
        (Panel::Map, _) => {
            let leads_to =
                if screen.view.scenario.is_on_screen() { Panel::Play } else { Panel::Correct };
            let body = html! {
                (timeline::below_the_map(screen))
                @if let Some(hiding) = screen.view.hiding() { p.hint { (hiding) } }
                (screen.tiles(screen.view.pieces.iter(), leads_to))
                (timeline::keep_link(screen)) (screen.print_link())
            };
            let instruction = screen.view.objective();
            Content {
                map: MapPlace::Above,
                ..screen.aside(
                    if screen.view.scenario.is_mapless() { "The armies" } else { "The table" },
                    &instruction,
                    body,
                )
            }
        }
        (Panel::Correct, _) => corrections::content(screen),
        (Panel::Oracle, _) => oracle::content(screen),
        (Panel::Journal, _) => journal::content(screen),
        (Panel::Play, None) => ending::content(screen),
        (Panel::Play, Some(Question::Armies(armies::Question::Strips))) => strips::own(screen),
        (Panel::Play, Some(Question::SetUp)) if screen.view.scenario.armies.is_some() => {
            strips::both(screen)
        }
        (Panel::Play, Some(Question::SetUp)) => turn::set_up(screen),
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
            (deeds::list(screen, deeds::latest_action(&screen.game.this_turn())))
            @if !prompt.working.is_empty() { .card { (why::working(&prompt.working)) } }
            @if !is_short { (keys) }
        },
        main: html! { @if is_short { (keys) } @if let Some(tap) = main { (screen.button("main", tap)) } },
    }
}

fn navigation(screen: &Screen) -> Markup {
    let head = &screen.game.head;
    // On screen there is nothing to correct, but the battle can be ended and the dice changed.
    let correct = if screen.view.scenario.is_on_screen() { "Options" } else { "Correct" };
    let panels = [
        (
            Panel::Map,
            if screen.view.scenario.is_mapless() { "Armies" } else { "Map" },
            "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
        ),
        (Panel::Correct, correct, "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4"),
        (Panel::Oracle, "Oracle", "M4 4h16v16H4zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01"),
        (Panel::Journal, "Journal", "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3"),
    ];
    html! {
        nav aria-label="Game" {
            button name="go" value="undo" aria-keyshortcuts="u" disabled[head.step == 0] {
                (icon("M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3")) "Undo"
            }
            button name="go" value="redo" aria-keyshortcuts="r" disabled[head.step == head.last_step] {
                (icon("M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3")) "Redo"
            }
            @for (panel, label, drawing) in panels {
                @let open = screen.panel == panel;
                a class={ "to-" (panel.word()) } aria-current=[open.then_some("page")]
                    href=(screen.link(if open { Panel::Play } else { panel }, None, None)) {
                    (icon(drawing)) (label)
                }
            }
        }
    }
}
