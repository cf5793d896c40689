//! The hidden enemy on the play screen: a card, a team's ways to clear a point, and their corrections.

use super::screen::Screen;
use super::shell::{Content, MapPlace, latest};
use super::{deeds, initiative};
use foeman_engine::battle::hidden::{self, Scene};
use foeman_engine::battle::{Correction, Event, Reply, Scenario};
use foeman_engine::forces::{Side, UnitId};
use foeman_engine::keyword::Keyword;
use foeman_engine::play::{Happening, Line, Tap};
use foeman_engine::words::{ActionText, SceneText};
use maud::{Markup, html};

/// A card or an ambush, with the results of its attack if the player is to give one.
pub fn scene(screen: &Screen, scene: &Scene) -> Content {
    let view = screen.view;
    let SceneText { title, story, .. } = view.words().scene(scene);
    let asked = view.scene_question();
    Content {
        heading: title,
        tone: Side::Enemy.word(),
        instruction: String::new(),
        map: MapPlace::Below,
        body: html! {
            article.card.drawn {
                p.story { (story) }
                @if let Some(instruction) = view.scene_instruction() {
                    p { strong { (instruction) } }
                    @for &team in &scene.teams { p.order-of-it { (screen.miniatures(team, "")) } }
                }
            }
        },
        main: html! {
            (latest(deeds::list(screen, &since_it_was_played(screen))))
            @if let Some(asked) = &asked { (initiative::results(screen, asked)) }
            (initiative::main_button(screen))
        },
    }
}

/// The instruction of the scene that a die is wanted for.
pub fn reminder(screen: &Screen) -> Markup {
    html! {
        @if let Some(text) = screen.view.scene.map(|it| screen.view.words().scene(it)) {
            article.card.drawn { h2 { (text.title) } p.story { (text.story) } p { strong { (text.instruction) } } }
        }
    }
}

pub fn since_it_was_played<'a>(screen: &Screen<'a>) -> Vec<&'a Line<Scenario>> {
    let is_played = |line: &&Line<_>| {
        matches!(line.what, Happening::Event(Event::Hidden(hidden::Event::Played(_))))
    };
    let journal = &screen.game.journal;
    let after = journal.iter().rposition(is_played).map_or(journal.len(), |line| line + 1);
    journal[after..].iter().copied().filter(|line| !line.secret).collect()
}

/// I9: the points that a team can scout or watch.
pub fn searches(screen: &Screen, unit: UnitId) -> Markup {
    let own = |reply| match reply {
        Reply::Hidden(search) if search.unit() == unit => Some(search),
        _ => None,
    };
    let searches: Vec<_> = screen.replies().filter_map(own).collect();
    let row = |heading: &str, is_scouting: bool| {
        let kind =
            searches.iter().filter(|it| matches!(it, hidden::Reply::Scout { .. }) == is_scouting);
        html! {
            @if let Some(ActionText { chance, notes, .. }) = kind.clone().next().map(|&it| screen.view.search_text(it)) {
                .group role="group" aria-label=(heading) {
                    h3 { (heading) @if let Some(chance) = chance { " · " (chance) } }
                    .chips {
                        @for &search in kind {
                            @let offer = screen.view.offer(&Tap::Reply(Reply::Hidden(search)));
                            button.chip name="choice" value=(offer.id) { (screen.view.words().point_label(search.point())) }
                        }
                    }
                    p.hint { (notes.join(". ")) "." }
                }
            }
        }
    };
    html! { (row("Scout", true)) (row("Watch", false)) }
}

pub fn corrections(screen: &Screen) -> Markup {
    let marked = |cleared| {
        let fits =
            move |it: &Correction| matches!(it, Correction::Hidden(it) if it.cleared == cleared);
        screen.corrections().filter(fits).map(Tap::Correct)
    };
    html! {
        (screen.chips("Cleared, by your own rules", marked(true)))
        (screen.chips("Hostile after all", marked(false)))
    }
}

/// What the player must know of the hidden enemy before the battle.
pub fn briefing(screen: &Screen) -> Markup {
    html! { @if let Some(hiding) = screen.view.hiding() { p.news { (hiding) } } }
}
