//! A campaign's map, as SVG.

mod pins;
pub mod turn;

use super::geometry::{Bounds, Xy, xy};
use super::site::{Interest, Site};
use super::viewport::Viewport;
use crate::parts::Parts;
use foeman_engine::campaign::{Campaign, Chart, Force, Route, View, ZoneId};
use foeman_engine::ground::Point;
use foeman_engine::words::place_label;
use maud::{Markup, html};
use std::fmt::Write;

pub use pins::key;

/// The map's units in one of the chart's. A usual road is then about as long as a move on a battle's map.
const SCALE: f32 = 0.25;
/// The least that is shown at once with no script.
const LEAST_SHOWN: Xy = xy(300.0, 300.0);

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

pub fn draw(view: &View, marks: &Marks, parts: &Parts) -> Markup {
    let chart = &view.known.campaign.chart;
    let chosen = marks.reach.iter().filter(|it| Some(it.0) == marks.zone);
    let routes = chosen.zip(marks.force.iter().cycle()).map(|(&(to, route), force)| {
        [&[force.zone][..], route.map_or(&[to][..], |it| &it.path)].concat()
    });
    let mut sites = pins::sites(view, marks);
    let seas = chart.areas.iter().filter_map(|area| Some((area, area.sea.as_ref()?.at?)));
    sites.extend(seas.map(|(area, at)| Site {
        at: point(at),
        name: place_label(&area.name),
        lettering: "sea",
        rank: u8::MAX,
        ..Site::default()
    }));
    let scaled = |drawing| html! { g transform={ "scale(" (SCALE) ")" } { (drawing) } };
    let land = || {
        scaled(html! {
            (ground(chart))
            path.byway d=(roads(chart, false)) {}
            path.byway.by-sea d=(roads(chart, true)) {}
        })
    };
    let trails = scaled(html! {
        @for trail in marks.trails { path.trail.enemy d=(line(chart, trail)) {} }
        @for route in routes { path.trail.player d=(line(chart, &route)) {} }
    });
    Viewport {
        class: "chart",
        label: "The map",
        size: point(chart.size),
        window: window(&sites).filter(|_| !marks.is_whole),
        ground: html! { (parts.costly(facts(chart), land)) (parts.part(trails)) },
        arrows: Vec::new(),
        sites,
    }
    .draw(parts)
}

fn point(point: Point) -> Xy {
    xy(point.x.into(), point.y.into()) * SCALE
}

/// All that the land and its roads are drawn from.
fn facts(chart: &Chart) -> Vec<u8> {
    let ends = chart.roads.iter().flat_map(|it| it.ends).map(|it| chart[it].at);
    let points = ends.chain([chart.size]).map(|it| [it.x, it.y]);
    points
        .chain(chart.coast.iter().flatten().copied())
        .flatten()
        .flat_map(u16::to_le_bytes)
        .collect()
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

/// The part of the map that matters now, as a corner and a size.
fn window(sites: &[Site]) -> Option<(Xy, Xy)> {
    let wanted = sites.iter().filter(|it| it.interest >= Interest::Much);
    let all = wanted.map(|it| Bounds::about(it.at, xy(60.0, 60.0))).reduce(Bounds::around)?;
    let shown = all.around(Bounds::about(all.centre(), LEAST_SHOWN));
    Some((shown.centre() - shown.size() * 0.5, shown.size()))
}
