//! A campaign's map, as SVG. Whatever is a `pin` keeps its size on screen as the map is zoomed.

mod names;
mod pins;
pub mod turn;

use crate::layout::icon;
use foeman_engine::campaign::{Campaign, Chart, Force, Route, View, ZoneId};
use foeman_engine::ground::Point;
use foeman_engine::words::place_label;
use maud::{Markup, html};
use std::fmt::Write;

pub use pins::key;

/// The least that is shown at once, across and down, in usual roads.
const LEAST_SHOWN: [i32; 2] = [5, 5];

/// What a screen has the map show, beside what the Rebel knows.
pub struct Marks<'a> {
    pub force: Option<&'a Force>,
    pub zone: Option<ZoneId>,
    /// Where the force can go, with the route unless it is by sea.
    pub reach: Vec<(ZoneId, Option<&'a Route>)>,
    /// The Government's marches.
    pub trails: &'a [Vec<ZoneId>],
    /// Its real forces, once they may be seen.
    pub truth: Option<&'a [Force]>,
    pub is_whole: bool,
    /// The address that selects a force, or a zone.
    pub link: Box<dyn Fn(Option<u16>, Option<ZoneId>) -> String + 'a>,
}

pub fn draw(view: &View, marks: &Marks) -> Markup {
    let chart = &view.known.campaign.chart;
    let chosen = marks.reach.iter().filter(|it| Some(it.0) == marks.zone);
    let routes = chosen.zip(marks.force.iter().cycle()).map(|(&(to, route), force)| {
        [&[force.zone][..], route.map_or(&[to][..], |it| &it.path)].concat()
    });
    let (focus, [width, height]) = (focus(view, marks), [chart.size.x, chart.size.y]);
    html! {
        .atlas {
            svg.chart viewBox=(focus) data-focus=(focus) data-size={ (width) " " (height) } role="group" aria-label="The map" {
                (ground(chart))
                path.byway d=(roads(chart, false)) {}
                path.byway.by-sea d=(roads(chart, true)) {}
                @for area in &chart.areas { @if let Some(at) = area.sea.as_ref().and_then(|it| it.at) {
                    (pins::pin(at, html! { text.sea-name { (place_label(&area.name)) } }))
                } }
                @for trail in marks.trails { path.trail.enemy d=(line(chart, trail)) {} }
                @for route in routes { path.trail.player d=(line(chart, &route)) {} }
                (pins::zones(view, marks, &names::place(chart)))
                (pins::forces(view, marks))
            }
            .zoom.scripted {
                button type="button" data-zoom="in" aria-label="Zoom in" aria-keyshortcuts="+" { (icon("M12 5v14M5 12h14")) }
                button type="button" data-zoom="out" aria-label="Zoom out" aria-keyshortcuts="-" { (icon("M5 12h14")) }
            }
        }
    }
}

/// For a list of scenarios. A campaign with no map has a compass.
pub fn thumbnail(campaign: &Campaign) -> Markup {
    let (chart, Point { x: width, y: height }) = (&campaign.chart, campaign.chart.size);
    html! {
        @if campaign.is_companion() {
            svg.chart.small viewBox="0 0 24 24" aria-hidden="true" { path.land d="M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z" {} }
        } @else {
            svg.chart.small viewBox={ "0 0 " (width) " " (height) } preserveAspectRatio="xMidYMid slice" aria-hidden="true" {
                (ground(chart))
                path.byway d=(roads(chart, false)) {}
            }
        }
    }
}

/// A map with no coast is all land.
fn ground(chart: &Chart) -> Markup {
    let mut outlines = String::new();
    for outline in &chart.coast {
        for (index, [x, y]) in outline.iter().enumerate() {
            let _ = write!(outlines, "{}{x} {y}", if index == 0 { "M" } else { " " });
        }
        outlines.push('z');
    }
    html! { @if chart.coast.is_empty() { rect.land width=(chart.size.x) height=(chart.size.y) {} } @else { path.land d=(outlines) {} } }
}

fn roads(chart: &Chart, by_sea: bool) -> String {
    chart
        .roads
        .iter()
        .filter(|it| it.sea.is_some() == by_sea)
        .map(|it| line(chart, &it.ends))
        .collect()
}

fn line(chart: &Chart, zones: &[ZoneId]) -> String {
    let point = |&zone: &ZoneId| format!("{} {}", chart[zone].at.x, chart[zone].at.y);
    format!("M{}", zones.iter().map(point).collect::<Vec<_>>().join(" "))
}

/// The part of the map that matters now, as a view box. Choosing a zone for a force does not move it.
fn focus(view: &View, marks: &Marks) -> String {
    let (known, chart) = (view.known, &view.known.campaign.chart);
    let claimant = known
        .forces
        .iter()
        .find(|it| known.has_claimant(it))
        .or(known.forces.first())
        .map(|it| it.zone);
    let zones: Vec<ZoneId> = match (marks.force, marks.zone) {
        (Some(force), _) => {
            let is_near =
                |it: &&(ZoneId, Option<&Route>)| it.1.is_none_or(|route| route.path.len() < 3);
            marks.reach.iter().filter(is_near).map(|it| it.0).chain([force.zone]).collect()
        }
        (None, Some(zone)) => vec![zone],
        _ if marks.is_whole || marks.truth.is_some() => chart.all_zones().collect(),
        _ => marks.trails.iter().flatten().copied().chain(claimant).collect(),
    };
    let road = i32::from(Chart::ROAD);
    let span = |axis: usize| {
        let all = zones.iter().map(|&it| i32::from([chart[it].at.x, chart[it].at.y][axis]));
        let (least, most) = (all.clone().min().unwrap_or(0), all.max().unwrap_or(0));
        let length = (most - least + road).max(LEAST_SHOWN[axis] * road);
        ((least + most - length) / 2, length)
    };
    let ((left, width), (top, height)) = (span(0), span(1));
    format!("{left} {top} {width} {height}")
}
