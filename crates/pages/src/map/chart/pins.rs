//! What stands on a campaign's map: zones, garrisons, fleets and counters. Sizes are in pixels.

use super::{Marks, point};
use crate::map::geometry::xy;
use crate::map::labels;
use crate::map::site::{Cell, Interest, Site, THUMB};
use crate::map::terrain::{oblong, tenths};
use foeman_engine::campaign::{Banner, GOVERNMENT, REBEL, Town, View, Works, ZoneId};
use foeman_engine::keyword::Keyword;
use foeman_engine::words::{capital, count};
use maud::{Markup, html};

const FORTRESS: &str = "M-9-9L0-6 9-9 6 0 9 9 0 6-9 9-6 0z";
const STRONGPOINT: &str = "M0-8L8 6H-8z";
const SHIP: &str = "M-8 3h16l-3 5h-10zM0 2V-9l7 9z";
const CLOUD: &str = "M-6 4a3.5 3.5 0 010-7 5 5 0 019-1 4 4 0 012 8z";

/// A force, or a report of one.
struct Counter {
    banner: Banner,
    /// The age of a report.
    note: Option<String>,
    is_stale: bool,
    is_dug_in: bool,
    is_selected: bool,
    link: String,
    told: String,
}

/// One for each zone, with whoever is there.
pub fn sites(view: &View, marks: &Marks) -> Vec<Site> {
    let (known, counters) = (view.known, counters(view, marks));
    let is_manned = |zone| counters.iter().any(|it| it.banner.zone == zone);
    let zones = known.campaign.chart.all_zones();
    let mut sites: Vec<Site> = zones.map(|id| zone(view, marks, id, is_manned(id))).collect();
    let mut raise = |zone: ZoneId, interest| sites[zone.index()].matters(interest);
    for &(zone, route) in &marks.reach {
        let is_near = route.is_none_or(|route| route.path.len() < 2);
        raise(zone, if is_near { Interest::Much } else { Interest::Some });
    }
    marks.trails.iter().flatten().for_each(|&zone| raise(zone, Interest::Much));
    let claimant = known.forces.iter().find(|it| known.has_claimant(it)).or(known.forces.first());
    if marks.is_whole || marks.truth.is_some() {
        counters.iter().for_each(|it| raise(it.banner.zone, Interest::Some));
    } else if let Some(force) = marks.force.or(claimant) {
        raise(force.zone, if marks.force.is_some() { Interest::Most } else { Interest::Much });
    }
    marks.zone.into_iter().for_each(|zone| raise(zone, Interest::Most));
    for counter in &counters {
        sites[counter.banner.zone.index()].counters.push((counter.banner.side, counter.cell(view)));
    }
    sites
}

fn zone(view: &View, marks: &Marks, id: ZoneId, is_manned: bool) -> Site {
    let (campaign, zone) = (view.known.campaign, &view.known.campaign.chart[id]);
    let reach = marks.reach.iter().find(|it| it.0 == id);
    let (is_forced, is_chosen) =
        (reach.is_some_and(|it| it.1.is_some_and(|route| route.forced)), marks.zone == Some(id));
    let (is_offered, notes) = (reach.is_some() || is_chosen, notes(view, id));
    let size = match (is_offered, notes.0.is_empty()) {
        (true, _) => THUMB,
        (_, true) => xy(20.0, if is_manned { 14.0 } else { 18.0 }),
        _ => xy(44.0, 28.0),
    };
    let drawing = html! {
        a.spot.held[view.known.holds(id)] href=((marks.link)(None, Some(id))) data-zone=(zone.key) tabindex=[reach.is_none().then_some("-1")] {
            title { (zone.name) }
            (oblong("touch", size))
            @if is_offered { circle.halo.forced[is_forced].picked[is_chosen] r="15" {} }
            @if zone.port.is_some() { circle.harbour r="9" {} }
            @match zone.works {
                Works::Fortress => path.dot d=(FORTRESS) {},
                Works::Strongpoint => path.dot d=(STRONGPOINT) {},
                Works::None => circle.dot r=([3.5, 5.0, 6.5][zone.town as usize]) {},
            }
            @if !notes.0.is_empty() { g.notes { (notes) } }
        }
    };
    let is_chief = [campaign.capital, campaign.seat].contains(&Some(id));
    Site {
        at: point(zone.at),
        name: zone.name.clone(),
        lettering: if is_chief {
            "chief"
        } else if zone.news {
            "news-town"
        } else {
            ""
        },
        rank: [is_chief, zone.news, zone.town == Town::City].iter().take_while(|it| !**it).count()
            as u8,
        heart: Some(Cell { size, drawing }),
        is_offered,
        ..Site::default()
    }
}

/// What is noted round a zone's dot, each in a corner of its own.
fn notes(view: &View, id: ZoneId) -> Markup {
    let known = view.known;
    let garrisons = [("player", known.garrisons[id.index()]), ("enemy", known.their_garrison(id))];
    let (garrison, recruits) =
        (garrisons.into_iter().find(|it| it.1 > 0), known.open.recruits[id.index()].strength());
    html! {
        @if let Some((side, strength)) = garrison { g transform="translate(-14 7)" { (badge(side, &strength.to_string())) } }
        @if recruits > 0 { text.recruits x="14" y="-4" { "+" (recruits) } }
        @if known.is_foul(REBEL, id) { path.cloud transform="translate(-14 -8)" d=(CLOUD) {} }
        @if known.open.fleets.iter().any(|it| it.port == id) { path.ship transform="translate(15 7) scale(0.8)" d=(SHIP) {} }
    }
}

fn badge(side: &str, text: &str) -> Markup {
    html! { g class={ "badge " (side) } { rect x="-6" y="-6" width="12" height="12" rx=(if side == "player" { 6 } else { 1 }) {} text y="3.5" { (text) } } }
}

/// The Government's, and then the Rebel's.
fn counters(view: &View, marks: &Marks) -> Vec<Counter> {
    let (known, words) = (view.known, view.words());
    let theirs = |banner: Banner, is_dug_in, age: Option<u16>, told: String| Counter {
        banner,
        note: age.map(|turns| if turns == 0 { "now".into() } else { count(turns.into(), "turn") }),
        is_stale: age > Some(0),
        is_dug_in,
        is_selected: false,
        link: (marks.link)(None, Some(banner.zone)),
        told,
    };
    let mut counters: Vec<Counter> = match marks.truth {
        Some(forces) => forces
            .iter()
            .map(|it| theirs(it.banner(GOVERNMENT), it.dug_in, None, words.condition(it)))
            .collect(),
        None => {
            let reports = known.open.reports.iter();
            reports
                .map(|it| {
                    theirs(
                        it.banner(),
                        it.dug_in,
                        Some(known.open.turn.saturating_sub(it.turn)),
                        view.report(it),
                    )
                })
                .collect()
        }
    };
    counters.extend(known.forces.iter().map(|it| Counter {
        is_selected: marks.force == Some(it),
        link: (marks.link)(Some(it.number), None),
        ..theirs(it.banner(REBEL), it.dug_in, None, words.condition(it))
    }));
    counters
}

impl Counter {
    /// Its leader's name is above it.
    fn cell(&self, view: &View) -> Cell {
        let (banner, words) = (self.banner, view.words());
        let name = banner.leader.and_then(|it| words.leader(it).rsplit(' ').next());
        let letters = labels::width(name.unwrap_or_default(), 14.0);
        let (width, height) = if self.note.is_some() { (42, 29) } else { (34, 26) };
        let (size, top) = (xy(46.0_f32.max(letters + 8.0), THUMB.y), 21 - height);
        let drawing = html! {
            a class={ "piece host " (banner.side.word()) @if self.is_stale { " stale" } @if self.is_selected { " picked" } } href=(self.link) {
                title { (capital(&words.force(banner))) ", " (self.told) }
                (oblong("touch", size))
                rect.body x=(-width / 2) y=(top) width=(width) height=(height) rx=(if banner.side == REBEL { 13 } else { 2 }) {}
                @if self.is_dug_in { path.trench d={ "M" (-width / 2 - 1) " " (top + 2) "V22h" (width + 2) "V" (top + 2) } {} }
                text.tag y=(top + if self.note.is_some() { 9 } else { 13 }) { (banner.strength) }
                @if let Some(note) = &self.note { text.age y="15" { (note) } }
                @if let Some(name) = name { text.general y=(top - 8) textLength=(tenths(letters)) lengthAdjust="spacingAndGlyphs" { (name) } }
            }
        };
        Cell { size, drawing }
    }
}

pub fn key() -> Markup {
    let marks = [
        (html! { g.held { circle.dot r="5" {} } }, "A zone that you hold"),
        (html! { circle.harbour r="9" {} circle.dot r="5" {} }, "A port"),
        (html! { path.dot d=(FORTRESS) {} }, "A fortress"),
        (html! { path.dot d=(STRONGPOINT) {} }, "A strongpoint"),
        (badge("enemy", "2"), "A garrison"),
        (html! { text.recruits y="4" { "+2" } }, "Men to be raised"),
        (html! { circle.halo r="11" {} }, "In reach"),
        (html! { circle.halo.forced r="11" {} }, "By a forced march"),
        (html! { path.cloud d=(CLOUD) {} }, "Foul weather"),
        (html! { path.ship d=(SHIP) {} }, "A fleet of yours"),
    ];
    html! {
        ul.chart-key { @for (mark, meaning) in marks { li { svg.chart viewBox="-13 -13 26 26" aria-hidden="true" { (mark) } (meaning) } } }
        p.hint { "News towns are named in bold. A red counter is the last report of an army, with its age." }
    }
}
