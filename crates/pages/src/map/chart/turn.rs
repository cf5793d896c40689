//! A campaign at one moment, with arrows for the marches that led up to it.

use crate::map::geometry::{Bounds, Xy, xy};
use crate::map::round::thrust;
use crate::map::still::Still;
use crate::map::terrain::tenths;
use foeman_engine::campaign::story::Theatre;
use foeman_engine::campaign::{Banner, Campaign, Chart, Event, REBEL, ZoneId};
use foeman_engine::ground::Point;
use foeman_engine::keyword::Keyword;
use maud::{Markup, html};

const WIDTH: f32 = 360.0;
/// The picture is between these many times as high as it is wide.
const SHAPES: [f32; 2] = [0.8, 1.35];
/// The least that is shown across, in usual roads.
const LEAST_SHOWN: f32 = 6.0;
const COUNTER: Xy = xy(24.0, 17.0);
const LETTER: f32 = 6.4;

/// The part of a chart that is shown.
struct Window<'a> {
    chart: &'a Chart,
    corner: Xy,
    scale: f32,
    size: Xy,
}

pub fn draw(campaign: &Campaign, theatre: &Theatre, events: &[&Event]) -> Still {
    let chart = &campaign.chart;
    let marches: Vec<(Banner, &[ZoneId])> = events.iter().filter_map(|it| it.march()).collect();
    let battles: Vec<ZoneId> = events
        .iter()
        .filter_map(|it| if let Event::Decided { zone, .. } = it { Some(*zone) } else { None })
        .collect();
    let ends = marches
        .iter()
        .flat_map(|(force, path)| path.last().copied().into_iter().chain([force.zone]));
    let ours = theatre.forces.iter().filter(|it| it.side == REBEL).map(|it| it.zone);
    let taken = events
        .iter()
        .filter_map(|it| if let Event::Taken { zone, .. } = it { Some(*zone) } else { None });
    let mut chief: Vec<ZoneId> =
        battles.iter().copied().chain(ours).chain(ends).chain(taken).collect();
    let window = Window::on(
        chart,
        if events.is_empty() {
            theatre.forces.iter().map(|it| it.zone).collect()
        } else {
            chief.clone()
        },
    );
    chief.extend(
        theatre
            .forces
            .iter()
            .map(|it| it.zone)
            .chain(chart.all_zones().filter(|&it| chart[it].news)),
    );
    let counters: Vec<(&Banner, Xy)> =
        theatre.forces.iter().map(|it| (it, window.post(theatre, it, &marches))).collect();
    let body = html! {
        svg width=(tenths(window.size.x)) height=(tenths(window.size.y)) {
            rect.ocean width="100%" height="100%" {}
            g transform={ "scale(" (format!("{:.4}", window.scale)) ") translate(" (window.corner * -1.0) ")" } {
                (super::ground(chart)) path.byway d=(super::roads(chart, false)) {}
            }
            @for zone in chart.all_zones().filter(|&it| window.shows(it)) {
                circle.town.ours[theatre.held[zone.index()]] r=(if chart[zone].news { "3.6" } else { "2.3" })
                    transform={ "translate(" (window.at(zone)) ")" } {}
            }
            @for &zone in &battles { path.clash d=(BURST) transform={ "translate(" (window.at(zone)) ") scale(1.6)" } {} }
            @for (force, path) in &marches {
                (thrust(force.side, [force.zone].iter().chain(*path).map(|&it| window.at(it)).collect(), 4.0))
            }
            (window.names(chief, counters.iter().map(|it| Bounds::about(it.1, COUNTER)).collect()))
            @for &(force, at) in counters.iter().filter(|it| window.shows(it.0.zone)) {
                g class={ "army " (force.side.word()) } transform={ "translate(" (at) ")" } {
                    rect.body x="-12" y="-8.5" width="24" height="17" rx=(if force.side == REBEL { 8.5 } else { 1.0 }) {}
                    text y="4" { (force.strength) }
                }
            }
        }
        rect.rim width=(tenths(window.size.x)) height=(tenths(window.size.y)) {}
    };
    Still { corner: xy(-2.0, -2.0), size: window.size + xy(4.0, 4.0), class: "", body }
}

const BURST: &str = "M0-15l3 9 9-5-5 9 9 2-9 3 5 9-9-5-3 9-3-9-9 5 5-9-9-3 9-2-5-9 9 5z";

impl<'a> Window<'a> {
    fn on(chart: &'a Chart, zones: Vec<ZoneId>) -> Window<'a> {
        let (road, whole) = (f32::from(Chart::ROAD), point(chart.size));
        let about =
            zones.iter().map(|&it| Bounds::about(point(chart[it].at), xy(2.0 * road, 2.0 * road)));
        let wanted = about.reduce(Bounds::around).unwrap_or(Bounds::about(whole * 0.5, whole));
        let width = wanted.size().x.max(LEAST_SHOWN * road).max(wanted.size().y / SHAPES[1]);
        let shown = xy(width, wanted.size().y.max(width * SHAPES[0]));
        let (corner, scale) = (wanted.centre() - shown * 0.5, WIDTH / width);
        Window { chart, corner, scale, size: shown * scale }
    }

    fn at(&self, zone: ZoneId) -> Xy {
        (point(self.chart[zone].at) - self.corner) * self.scale
    }

    fn shows(&self, zone: ZoneId) -> bool {
        Bounds::about(self.size * 0.5, self.size - COUNTER).distance(self.at(zone)) == 0.0
    }

    /// A counter stands above its zone or, to leave clear an arrow from the north, below. It is beside
    /// the other side's if that is there too.
    fn post(&self, theatre: &Theatre, force: &Banner, marches: &[(Banner, &[ZoneId])]) -> Xy {
        let is_shared =
            theatre.forces.iter().any(|it| it.zone == force.zone && it.side != force.side);
        let aside = if force.side == REBEL { -0.5 } else { 0.5 } * f32::from(u8::from(is_shared));
        let is_from_the_north = marches.iter().any(|(marcher, path)| {
            path.last() == Some(&force.zone) && self.at(marcher.zone).y < self.at(force.zone).y
        });
        self.at(force.zone) + xy(aside, if is_from_the_north { 0.7 } else { -0.7 }).stretch(COUNTER)
    }

    /// The first of `zones` come first, and one that finds no room goes without.
    fn names(&self, zones: Vec<ZoneId>, mut taken: Vec<Bounds>) -> Markup {
        let (mut named, picture) =
            (Vec::<(ZoneId, Xy)>::new(), Bounds::about(self.size * 0.5, self.size));
        for zone in zones.into_iter().filter(|&it| self.shows(it)) {
            let size = xy(self.chart[zone].name.chars().count() as f32 * LETTER, 11.0);
            let ways = [
                xy(0.0, 10.0),
                xy(size.x / 2.0 + 6.0, 0.0),
                xy(-size.x / 2.0 - 6.0, 0.0),
                xy(size.x / 2.0 + 14.0, 0.0),
                xy(-size.x / 2.0 - 14.0, 0.0),
                xy(0.0, -10.0),
                xy(0.0, 27.0),
            ];
            let mut spots = ways
                .into_iter()
                .map(|way| Bounds::about(self.at(zone) + way, size).within(picture));
            let room = spots.find(|spot| taken.iter().all(|it| it.overlap(*spot) == 0.0));
            if let Some(room) = room.filter(|_| named.iter().all(|it| it.0 != zone)) {
                named.push((zone, room.centre()));
                taken.push(room);
            }
        }
        html! { @for (zone, at) in named { text.town-name.chief[self.chart[zone].news] y="4" transform={ "translate(" (at) ")" } { (self.chart[zone].name) } } }
    }
}

fn point(point: Point) -> Xy {
    xy(point.x.into(), point.y.into())
}
