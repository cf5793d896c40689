//! What stands on a campaign's map: zones, garrisons, fleets and counters. Sizes are in pixels.

use super::Marks;
use super::names::Side;
use foeman_engine::campaign::{Banner, GOVERNMENT, REBEL, Town, View, Works, ZoneId};
use foeman_engine::ground::Point;
use foeman_engine::keyword::Keyword;
use foeman_engine::words::{capital, count};
use maud::{Markup, html};

const FORTRESS: &str = "M-9-9L0-6 9-9 6 0 9 9 0 6-9 9-6 0z";
const STRONGPOINT: &str = "M0-8L8 6H-8z";
const SHIP: &str = "M-8 3h16l-3 5h-10zM0 2V-9l7 9z";
const CLOUD: &str = "M-6 4a3.5 3.5 0 010-7 5 5 0 019-1 4 4 0 012 8z";

/// From one counter to the next in a zone.
const ABREAST: i32 = 44;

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

pub fn pin(at: Point, drawing: Markup) -> Markup {
    html! { g transform={ "translate(" (at.x) " " (at.y) ")" } { g.pin { (drawing) } } }
}

pub fn zones(view: &View, marks: &Marks, sides: &[Side]) -> Markup {
    let (campaign, chart) = (view.known.campaign, &view.known.campaign.chart);
    // Those that can be marched to are drawn last, so that a thumb between two finds one of them.
    let reach = |zone| {
        marks.reach.iter().find(|it| it.0 == zone).map(|it| it.1.is_some_and(|route| route.forced))
    };
    let has_counter = |zone| {
        let theirs = marks
            .truth
            .map_or(view.known.report(zone).is_some(), |all| all.iter().any(|it| it.zone == zone));
        theirs || view.known.forces.iter().any(|it| it.zone == zone)
    };
    let mut zones: Vec<_> = chart.all_zones().map(|zone| (reach(zone), zone)).collect();
    zones.sort_by_key(|it| it.0.is_some());
    html! {
        @for (is_forced, id) in zones {
            @let (zone, is_chosen) = (&chart[id], marks.zone == Some(id));
            @let (x, y, anchor) = match if has_counter(id) { Side::Below } else { sides[id.index()] } {
                Side::Below => (0, 21, "middle"),
                Side::Right => (12, 4, "start"),
                Side::Left => (-12, 4, "end"),
                Side::Above => (0, -12, "middle"),
            };
            a.zone.held[view.known.holds(id)].lesser[!zone.news && zone.town != Town::City && !is_chosen].news-town[zone.news]
                .capital[campaign.capital == Some(id)].chief[is_chosen || [campaign.capital, campaign.seat].contains(&Some(id))]
                href=((marks.link)(None, Some(id))) data-zone=(zone.key) tabindex=[is_forced.is_none().then_some("-1")] {
                title { (zone.name) }
                (pin(zone.at, html! {
                    circle.touch r="22" {}
                    @if is_forced.is_some() || is_chosen { circle.halo.forced[is_forced == Some(true)].picked[is_chosen] r="15" {} }
                    (symbols(view, id))
                    text.zone-name x=(x) y=(y) text-anchor=(anchor) { (zone.name) }
                }))
            }
        }
    }
}

fn symbols(view: &View, id: ZoneId) -> Markup {
    let (known, zone) = (view.known, &view.known.campaign.chart[id]);
    let garrisons = [("player", known.garrisons[id.index()]), ("enemy", known.their_garrison(id))];
    let (garrison, recruits) =
        (garrisons.into_iter().find(|it| it.1 > 0), known.open.recruits[id.index()].strength());
    html! {
        @if zone.port.is_some() { circle.harbour r="9" {} }
        @match zone.works {
            Works::Fortress => path.dot d=(FORTRESS) {},
            Works::Strongpoint => path.dot d=(STRONGPOINT) {},
            Works::None => circle.dot r=([3.5, 5.0, 6.5][zone.town as usize]) {},
        }
        @if let Some((side, strength)) = garrison { g transform="translate(-12 9)" { (badge(side, &strength.to_string())) } }
        @if recruits > 0 { text.recruits x="8" y="-7" { "+" (recruits) } }
        @if known.is_foul(REBEL, id) { path.cloud transform="translate(-14 -9)" d=(CLOUD) {} }
        @if known.open.fleets.iter().any(|it| it.port == id) { path.ship transform="translate(-24 0)" d=(SHIP) {} }
    }
}

fn badge(side: &str, text: &str) -> Markup {
    html! { g class={ "badge " (side) } { rect x="-6" y="-6" width="12" height="12" rx=(if side == "player" { 6 } else { 1 }) {} text y="3.5" { (text) } } }
}

/// Those in one zone stand side by side.
pub fn forces(view: &View, marks: &Marks) -> Markup {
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
    let offset = |index: usize| {
        let sharing = |some: &[Counter]| {
            some.iter().filter(|it| it.banner.zone == counters[index].banner.zone).count() as i32
        };
        (2 * sharing(&counters[..index]) + 1 - sharing(&counters)) * ABREAST / 2
    };
    html! { @for (index, counter) in counters.iter().enumerate() { (counter.draw(view, offset(index))) } }
}

impl Counter {
    /// It stands on its zone, and is kept narrow so as to hide no other. Its leader's name is above it.
    fn draw(&self, view: &View, x: i32) -> Markup {
        let (banner, words) = (self.banner, view.words());
        let name = banner.leader.and_then(|it| words.leader(it).rsplit(' ').next());
        let (width, height) = if self.note.is_some() { (40, 28) } else { (30, 22) };
        let top = 3 - height;
        let drawing = html! { g transform={ "translate(" (x) " " (top) ")" } {
            rect.touch x="-22" y="-12" width="44" height=(height + 12) {}
            rect.plate x=(-width / 2) width=(width) height=(height) rx=(if banner.side == REBEL { 11 } else { 2 }) {}
            @if self.is_dug_in { path.trench d={ "M" (-width / 2 - 3) " 2v" (height + 1) "h" (width + 6) "V2" } {} }
            text y=(if self.note.is_some() { 14 } else { 16 }) { (banner.strength) }
            @if let Some(note) = &self.note { text.age y="24" { (note) } }
            @if let Some(name) = name { text.general y=(if x > 0 { -15 } else { -4 }) { (name) } }
        } };
        html! {
            a class={ "host " (banner.side.word()) @if self.is_stale { " stale" } @if self.is_selected { " selected" } } href=(self.link) {
                title { (capital(&words.force(banner))) ", " (self.told) }
                (pin(view.known.campaign.chart[banner.zone].at, drawing))
            }
        }
    }
}

pub fn key() -> Markup {
    let marks = [
        (html! { g.held { circle.dot r="5" {} } }, "A zone that you hold"),
        (html! { circle.harbour r="9" {} circle.dot r="5" {} }, "A port"),
        (html! { path.dot d=(FORTRESS) {} }, "A fortress"),
        (html! { path.dot d=(STRONGPOINT) {} }, "A strongpoint"),
        (badge("enemy", "2"), "A garrison"),
        (html! { text.recruits x="-8" y="4" { "+2" } }, "Men to be raised"),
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
