//! The two screens on which armies are deployed: the player's alone, and then both.

use super::screen::Screen;
use super::shell::{Content, Panel};
use super::turn::framed;
use super::{goals, hidden, timeline};
use crate::set_up::print;
use foeman_engine::battle::{Reply, armies};
use foeman_engine::forces::{Side, UnitId};
use foeman_engine::play::Tap;
use maud::html;

pub fn own(screen: &Screen) -> Content {
    let (view, words) = (screen.view, screen.view.words());
    let moves = |unit: UnitId| screen.replies().filter(move |it| it.unit() == Some(unit));
    let generals = view.pieces.iter().filter(|it| view.scenario.roster[it.unit].is_general());
    let sites = screen.replies().filter(|it| matches!(it, Reply::Armies(armies::Reply::Pitch(_))));
    let link = |unit| moves(unit).next().map(|_| screen.link(Panel::Play, Some(unit), None));
    let body = html! {
        @if let Some(piece) = &screen.selected {
            (screen.selection(piece, html! {
                (screen.chips("Starts instead at", moves(piece.unit).map(Tap::Reply)))
                @if moves(piece.unit).next().is_none() { p.hint { "The dice have settled where it starts." } }
            }))
        } @else {
            @for general in generals {
                @let now = general.place().map(|it| words.at(it)).unwrap_or_default();
                (screen.chips(&format!("Your general ({}) is {now}. Or put him at", words.unit(general.unit)), moves(general.unit).map(Tap::Reply)))
            }
            @if let Some(camp) = view.side.camp() {
                (screen.chips(&format!("{}. Or put it at", words.camp(camp)), sites.map(Tap::Reply)))
            }
            h2 { (screen.view.words().strips(Side::Player)) }
            (print::ranks(view.scenario, &view.ranks(Side::Player), link))
            (timeline::commands(screen))
        }
    };
    framed(screen, body, Reply::Ready)
}

pub fn both(screen: &Screen) -> Content {
    let view = screen.view;
    let body = html! {
        (goals::aim(view))
        @if let Some(camp) = view.side.camp().filter(|&it| view.words().is_unnamed(it)) { p { (view.words().camp(camp)) "." } }
        p.quiet { (view.strengths()) }
        (hidden::briefing(screen))
        @if view.scenario.fog { p.quiet { (view.unplaced().unwrap_or_default()) } } @else {
            h2 { (screen.view.words().strips(Side::Enemy)) }
            (print::ranks(view.scenario, &view.ranks(Side::Enemy), |_| None))
        }
        h2 { (screen.view.words().strips(Side::Player)) }
        (print::ranks(view.scenario, &view.ranks(Side::Player), |_| None))
        (timeline::commands(screen))
        (screen.sheet())
    };
    framed(screen, body, Reply::Ready)
}
