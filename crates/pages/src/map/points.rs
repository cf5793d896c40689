//! Draws the ambush points: which are still to be feared, and which are cleared.

use super::Marks;
use super::geometry::{Frame, Xy, xy};
use foeman_engine::battle::PlayerView;
use foeman_engine::battle::hidden::{Method, PointId, Status};
use foeman_engine::words::{capital, place_label};
use maud::{Markup, html};

/// How many of a bare sector's points there is room to name, and how much of each name.
const MOST_NAMED: usize = 3;
const MOST_LETTERS: usize = 14;
const LINE: f32 = 16.0;

pub fn draw(view: &PlayerView, marks: &Marks, frame: Frame) -> Markup {
    let (options, ground) = (&view.scenario.hidden, &view.scenario.ground);
    let marked = options.all_points().filter(|it| view.points[it.index()] != Status::Unmarked);
    html! {
        @if ground.is_bare() {
            @for place in ground.places() {
                @let own: Vec<_> = marked.clone().filter(|&it| options[it].place == place).collect();
                (listed(view, marks, &own, frame.point(ground[place].centre) + (frame.size * (1.0 / 6.0)).stretch(xy(-1.0, 1.0))))
            }
        } @else {
            @for point in marked { (mark(view, marks, point, frame.point(options[point].at), "")) }
        }
    }
}

/// On bare sectors they have no place on the map, so they are listed up from a sector's corner.
fn listed(view: &PlayerView, marks: &Marks, points: &[PointId], corner: Xy) -> Markup {
    let shown = &points[..points.len().min(MOST_NAMED)];
    html! {
        @for (line, &point) in shown.iter().rev().enumerate() {
            @let more = if line == 0 { points.len() - shown.len() } else { 0 };
            @let name = shortened(place_label(view.words().point(point)));
            @let name = if more > 0 { format!("{name} +{more}") } else { name };
            (mark(view, marks, point, corner + xy(11.0, -10.0 - LINE * line as f32), &name))
        }
    }
}

fn mark(view: &PlayerView, marks: &Marks, point: PointId, at: Xy, name: &str) -> Markup {
    let is_cleared = view.points[point.index()] == Status::Cleared;
    let is_a_blind = !is_cleared && view.scenario.hidden.method == Method::Blinds;
    let is_real = marks.reveal.iter().flat_map(|it| &it.lairs).any(|lair| lair.1 == point);
    let state = match (is_cleared, is_real, is_a_blind) {
        (true, ..) => "cleared",
        (_, true, _) => "manned",
        (.., true) => "blind",
        _ => "live",
    };
    html! {
        g class={ "point " (state) @if !name.is_empty() { " named" } } transform={ "translate(" (at) ")" } {
            title { (capital(view.words().point(point))) ": " (state) }
            g {
                @if is_a_blind { rect x="-8" y="-7" width="16" height="14" rx="1.5" {} } @else { circle r="7" {} }
                @if is_cleared { path d="M-3.500 0l2.500 3 4.500-6" {} } @else { text { @if is_real { "!" } @else { "?" } } }
                @if !name.is_empty() { text.name x="11" { (name) } }
            }
        }
    }
}

fn shortened(name: String) -> String {
    match name.chars().count() {
        ..=MOST_LETTERS => name,
        _ => name.chars().take(MOST_LETTERS - 1).chain(['…']).collect(),
    }
}
