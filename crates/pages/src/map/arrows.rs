//! Draws orders and reported fire as arrows and, at the end, the enemy's plan.

use super::Marks;
use super::geometry::{Frame, Xy, curve, xy};
use foeman_engine::battle::{PlayerView, Report, Reveal};
use foeman_engine::envelopment::route;
use foeman_engine::forces::Side;
use foeman_engine::ground::{Column, PlaceId};
use foeman_engine::keyword::Keyword;
use maud::{Markup, html};

/// How far short of a place's centre a line stops, to clear the counters there.
pub const CLEARANCE: f32 = 15.0;

pub fn draw(view: &PlayerView, marks: &Marks, frame: Frame) -> Markup {
    if let Some(reveal) = &marks.reveal {
        return plan(view, reveal, frame);
    }
    let centre = |place: PlaceId| frame.point(view.scenario.ground[place].centre);
    let post = |unit| view.place(unit).map(centre);
    html! {
        @for card in &view.cards {
            @let action = card.decision.action;
            @if let Some(to) = action.destination().map(centre) {
                @let start = post(card.unit).unwrap_or(xy(to.x, -2.0 * CLEARANCE));
                @let stages: Vec<Xy> = [start].into_iter().chain(card.march.via.iter().copied().map(centre)).chain([to]).collect();
                g.enemy { @for leg in stages.windows(2) { (march(leg[0], leg[1])) } }
            }
            @if let (Some(from), Some(to)) = (post(card.unit), action.target().and_then(post)) {
                g.enemy { (shot(from, to)) }
            }
        }
        @for report in view.reports {
            @if let Report::Fired { unit, target, .. } = *report {
                @if let (Some(from), Some(to)) = (post(unit), post(target)) { g class=(view.side.side.word()) { (shot(from, to)) } }
            }
        }
    }
}

pub fn march(from: Xy, to: Xy) -> Markup {
    let way = (to - from).unit();
    let (start, end) = (from + way * CLEARANCE, to - way * CLEARANCE);
    let middle = (start + end) * 0.5 + (end - start).normal() * 0.06;
    html! { @if from != to { (arrow(&[start, middle, end], "march", 11.0)) } }
}

pub fn shot(from: Xy, to: Xy) -> Markup {
    let way = (to - from).unit();
    html! {
        @if from != to { path.shot d={ "M" (from + way * CLEARANCE) "L" (to - way * 22.0) } {} }
        circle.sights r="22" transform={ "translate(" (to) ")" } {}
    }
}

/// A curve through some points, with a head on the last.
fn arrow(points: &[Xy], class: &str, head: f32) -> Markup {
    let [.., before, end] = *points else { return html! {} };
    let way = (end - before).unit() * head;
    let wing = way.normal() * 0.6;
    html! {
        g class=(class) {
            path.shaft d=(curve(points, false)) {}
            path.head d={ "M" (end + wing) "L" (end + way) "L" (end - wing) "Z" } {}
        }
    }
}

/// A broad arrow down each column that the enemy sent a team along.
fn plan(view: &PlayerView, reveal: &Reveal, frame: Frame) -> Markup {
    let table = view.scenario.ground.drawing().size;
    // An army that defended its camp never set out.
    let set_out = view.scenario.armies.is_none() || view.scenario.defender() == Side::Player;
    let used = |&&column: &&Column| {
        let mut parts = reveal.teams.iter().filter_map(|(_, assignment)| assignment.as_ref());
        parts.any(|it| {
            it.first.and_then(|first| first.column()).or(it.position.column()) == Some(column)
        })
    };
    html! {
        @for &column in Column::ALL.iter().filter(used).filter(|_| set_out) {
            @let centres = route(column).iter().map(|sector| frame.point(sector.centre(table)));
            g.enemy { (arrow(&thrust(centres.collect()), "thrust", 28.0)) }
        }
    }
}

/// Starts a route at the table's edge, rounds its corner, and stops it short of where all meet.
fn thrust(mut points: Vec<Xy>) -> Vec<Xy> {
    if let [first, .., before, last] = &mut points[..] {
        first.y = 0.0;
        *last = *last + (*before - *last) * 0.4;
        if before.y == last.y {
            *before = *before + xy((last.x - before.x) * 0.2, -28.0);
        }
    }
    points
}
