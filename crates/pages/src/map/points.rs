//! Draws the ambush points: which are still to be feared, and which are cleared.

use super::battle::Marks;
use super::geometry::{Frame, xy};
use super::labels;
use super::site::{Cell, Site};
use super::terrain::tenths;
use foeman_engine::battle::PlayerView;
use foeman_engine::battle::hidden::{Method, PointId, Status};
use foeman_engine::words::{capital, place_label};
use maud::html;

/// How many of a bare sector's points there is room to name, and how much of each name.
const MOST_NAMED: usize = 3;
const MOST_LETTERS: usize = 14;
const MARK: f32 = 18.0;

/// On a drawn table each is a site of its own.
pub fn place(view: &PlayerView, marks: &Marks, frame: Frame, sites: &mut Vec<Site>) {
    sites.extend(marked(view).map(|point| Site {
        at: frame.point(view.scenario.hidden[point].at),
        markers: vec![cell(view, marks, point, "")],
        ..Site::default()
    }));
}

/// On bare sectors they have no place on the map, so they are listed.
pub fn list(view: &PlayerView, marks: &Marks, sites: &mut [Site]) {
    let (options, ground) = (&view.scenario.hidden, &view.scenario.ground);
    for (place, site) in ground.places().zip(sites) {
        let own: Vec<_> = marked(view).filter(|&it| options[it].place == place).collect();
        for (line, &point) in own.iter().enumerate().take(MOST_NAMED) {
            let more = if line + 1 == MOST_NAMED { own.len() - MOST_NAMED } else { 0 };
            let name = shortened(place_label(view.words().point(point)));
            let name = if more > 0 { format!("{name} +{more}") } else { name };
            site.markers.push(cell(view, marks, point, &name));
        }
    }
}

fn marked(view: &PlayerView) -> impl Iterator<Item = PointId> {
    view.scenario.hidden.all_points().filter(|it| view.points[it.index()] != Status::Unmarked)
}

fn cell(view: &PlayerView, marks: &Marks, point: PointId, name: &str) -> Cell {
    let is_cleared = view.points[point.index()] == Status::Cleared;
    let is_a_blind = !is_cleared && view.scenario.hidden.method == Method::Blinds;
    let is_real = marks.reveal.iter().flat_map(|it| &it.lairs).any(|lair| lair.1 == point);
    let state = match (is_cleared, is_real, is_a_blind) {
        (true, ..) => "cleared",
        (_, true, _) => "manned",
        (.., true) => "blind",
        _ => "live",
    };
    let letters = labels::width(name, 14.0);
    let drawing = html! {
        g class={ "point " (state) } transform={ "translate(" (tenths(-letters / 2.0)) ")" } {
            title { (capital(view.words().point(point))) ": " (state) }
            @if is_a_blind { rect x="-8" y="-7" width="16" height="14" rx="1.5" {} } @else { circle r="7" {} }
            @if is_cleared { path d="M-3.500 0l2.500 3 4.500-6" {} } @else { text { @if is_real { "!" } @else { "?" } } }
            @if !name.is_empty() { text.name x="10" textLength=(tenths(letters)) lengthAdjust="spacingAndGlyphs" { (name) } }
        }
    };
    Cell { size: xy(MARK + letters, MARK), drawing }
}

fn shortened(name: String) -> String {
    match name.chars().count() {
        ..=MOST_LETTERS => name,
        _ => name.chars().take(MOST_LETTERS - 1).chain(['…']).collect(),
    }
}
