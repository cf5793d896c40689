//! The map that is played on, for a battle or a campaign: ground that zooms, under sites that keep their size.
//!
//! It is drawn as it would stand at one pixel to a unit, which is what a browser with no script shows.
//! `viewport.js` frames it and keeps the sites apart.

use super::geometry::{Xy, xy};
use super::site::Site;
use crate::layout::icon;
use crate::parts::Parts;
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use maud::{Markup, html};

/// The room round the ground, where there is no script to frame it.
const MARGIN: Xy = xy(12.0, 24.0);
const BUTTONS: [(&str, &str, &str, &str); 3] = [
    ("out", "Zoom out", "-", "M6 12h12"),
    ("in", "Zoom in", "+", "M12 6v12M6 12h12"),
    ("fit", "Show it all, or the action", "0", "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4"),
];

pub struct Viewport<'a> {
    /// `table` or `chart`, which has the colours.
    pub class: &'static str,
    pub label: &'static str,
    pub size: Xy,
    /// The corner and size of what is shown with no script, if that is not all of it.
    pub window: Option<(Xy, Xy)>,
    /// Its parts, from the bottom up.
    pub ground: Markup,
    pub arrows: Vec<Arrow<'a>>,
    pub sites: Vec<Site>,
}

/// A move or an attack.
pub struct Arrow<'a> {
    pub side: Side,
    /// `march`, `attempt` or `shot`.
    pub class: &'static str,
    pub stops: Vec<Xy>,
    /// The unit whose arrow it is. It starts at that unit's counter, if that is at the first stop.
    pub unit: &'a str,
    /// The unit whose counter it ends at, if that is at the last stop.
    pub ends_at: &'a str,
    /// When `replay.js` shows it.
    pub beat: Option<usize>,
}

impl Viewport<'_> {
    pub fn draw(mut self, parts: &Parts) -> Markup {
        let (corner, shown) = self.window.unwrap_or((MARGIN * -1.0, self.size + MARGIN * 2.0));
        // What can be tapped goes on top.
        self.sites.sort_by_key(Site::needs_room);
        html! {
            .viewport data-frame="viewport" role="group" aria-label=(self.label) tabindex="0" {
                svg class={ "map " (self.class) } data-frame="map" viewBox={ (corner) " " (shown) } data-size=(self.size) {
                    (parts.part(arrowheads()))
                    g.world data-frame="world" {
                        g.ground data-frame="ground" { (self.ground) }
                        (parts.part(html! { g.ties { path.backing {} path.tie {} } }))
                        (parts.part(html! { g.arrows { @for arrow in &self.arrows { (arrow.draw()) } } }))
                        g.sites data-frame="sites" { @for site in &self.sites { (parts.part(site.draw())) } }
                    }
                }
                (parts.part(html! { .zoom.scripted { @for (way, label, key, drawing) in BUTTONS {
                    button type="button" data-zoom=(way) aria-label=(label) aria-keyshortcuts=(key) { (icon(drawing)) }
                } } }))
            }
        }
    }
}

impl Arrow<'_> {
    fn draw(&self) -> Markup {
        let stops: Vec<String> = self.stops.iter().map(Xy::to_string).collect();
        let (stops, side) = (stops.join(","), self.side.word());
        html! {
            path class={ "arrow " (side) " " (self.class) } d={ "M" (stops) } marker-end={ "url(#" (side) "-head)" }
                data-stops=(stops) data-of=(self.unit) data-to=(self.ends_at) data-beat=[self.beat] {}
        }
    }
}

fn arrowheads() -> Markup {
    html! { defs { @for side in Side::ALL.iter().map(|it| it.word()) {
        marker class=(side) id={ (side) "-head" } viewBox="-4 -7 14 14" markerUnits="userSpaceOnUse"
            markerWidth="14" markerHeight="14" orient="auto" { path.head d="M-3-6.500L9 0-3 6.500z" {} }
    } } }
}
