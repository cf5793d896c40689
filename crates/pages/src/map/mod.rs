//! The map, as SVG. Its colours and the size of its lettering come from `map.css`.

mod arrows;
mod counters;
mod deeds;
mod geometry;
mod terrain;

use foeman_engine::battle::quick::Deed;
use foeman_engine::battle::{PlayerView, Reveal, Scenario};
use foeman_engine::forces::UnitId;
use foeman_engine::ground::{Ground, PlaceId, Sector};
use foeman_engine::keyword::Keyword;
use foeman_engine::words::{Offer, Words};
use geometry::{Frame, Xy, xy};
use maud::{Markup, html};
use std::collections::BTreeMap;
use terrain::tenths;

/// The room above and below the table for the names of its edges.
const MARGIN: f32 = 15.0;

/// What the play screen adds to the map.
#[derive(Default)]
pub struct Marks {
    pub selected: Option<UnitId>,
    pub target: Option<UnitId>,
    /// Where tapping each counter leads.
    pub links: BTreeMap<UnitId, String>,
    pub spots: Vec<Spot>,
    pub aims: BTreeMap<UnitId, Aim>,
    pub deeds: Vec<Deed>,
    pub reveal: Option<Reveal>,
}

/// The attack whose odds are shown on a counter.
pub struct Aim {
    pub offer: Offer,
    pub kind: &'static str,
    pub chance: String,
    /// If not, tapping the counter follows its link, to a list of the attacks on it.
    pub at_once: bool,
}

/// A place that can be tapped to move the selected unit there.
pub struct Spot {
    pub place: PlaceId,
    pub offer: Offer,
    /// It is within an ordinary move, and is ringed.
    pub likely: bool,
    /// The chance of getting in, if that is thrown for.
    pub chance: Option<String>,
    /// Going there may draw fire.
    pub risky: bool,
}

/// The table with nothing on it, for a list of scenarios.
pub fn thumbnail(ground: &Ground) -> Markup {
    let frame = Frame::new(ground.drawing().size);
    html! {
        svg.map.thumbnail.bare[ground.is_bare()] viewBox={ "0 0 " (frame.size) } aria-hidden="true" {
            (table(ground, frame))
        }
    }
}

pub fn battle(view: &PlayerView, marks: &Marks) -> Markup {
    let ground = &view.scenario.ground;
    let frame = Frame::new(ground.drawing().size);
    let centre = |place: PlaceId| frame.point(ground[place].centre);
    let under = html! {
        (arrows::draw(view, marks, frame))
        (deeds::lines(view, marks, frame))
        @for spot in &marks.spots { (tappable(spot, centre(spot.place), ground.is_bare(), frame)) }
    };
    let over = html! {
        (deeds::fallen(view, marks, frame))
        (counters::draw(view, marks, frame))
        (deeds::results(view, marks, frame))
        @for spot in &marks.spots {
            @if let Some(chance) = &spot.chance { g.outcome { (tag("", chance, centre(spot.place), frame)) } }
        }
    };
    named(view.scenario, frame, under, over)
}

/// A disc on each place, whose area is that place's share of the fighting.
pub fn heat(scenario: &Scenario, fighting: &[(PlaceId, f64)]) -> Markup {
    const WIDEST: f32 = 44.0;
    const LEAST_LABELLED: f64 = 0.03;
    let frame = Frame::new(scenario.ground.drawing().size);
    let centre = |place: PlaceId| frame.point(scenario.ground[place].centre);
    let hottest = fighting.iter().map(|&(_, share)| share).fold(0.0, f64::max);
    let under = html! { @for &(place, share) in fighting {
        circle.heat r=(tenths(WIDEST * (share / hottest).sqrt() as f32)) transform={ "translate(" (centre(place)) ")" } {}
    } };
    let over = html! { @for &(place, share) in fighting.iter().filter(|it| it.1 >= LEAST_LABELLED) {
        (tag("", &format!("{:.0}%", share * 100.0), centre(place), frame))
    } };
    named(scenario, frame, under, over)
}

/// The table with its names and its objective, and with what goes under and over the names.
fn named(scenario: &Scenario, frame: Frame, under: Markup, over: Markup) -> Markup {
    let ground = &scenario.ground;
    let centre = |place: PlaceId| frame.point(ground[place].centre);
    let middle = tenths(frame.size.x / 2.0);
    let view_box = format!("{} {}", xy(-1.0, -MARGIN), frame.size + xy(2.0, 2.0 * MARGIN));
    html! {
        svg.map.bare[ground.is_bare()] viewBox=(view_box) role="group" aria-label="The table" {
            (table(ground, frame))
            text.edge.enemy x=(middle) y="-4" { "Enemy edge" }
            text.edge.player x=(middle) y=(tenths(frame.size.y + 12.0)) { "Your edge" }
            @for place in ground.places().filter(|&it| scenario.is_on_screen() && scenario.is_by_objective(it)) {
                ellipse.zone rx="33" ry="22" transform={ "translate(" (centre(place)) ")" } {}
            }
            @if let Some(objective) = scenario.objective {
                g.objective transform={ "translate(" (centre(objective)) ")" } {
                    title { "The objective" }
                    path d="M22 8v-26l15 5.5-15 5.5" {}
                }
            }
            (under)
            @for place in ground.places().filter(|_| !ground.is_bare()) {
                (label(&Words(scenario).place_label(place), centre(place), frame))
            }
            (over)
        }
    }
}

/// A few words on a plate, moved in if they would run off the table.
fn tag(tone: &str, text: &str, at: Xy, frame: Frame) -> Markup {
    let half = plate_size(text).x / 2.0;
    let at = xy(at.x.min(frame.size.x - half).max(half), at.y);
    html! { g transform={ "translate(" (at) ")" } { (plate(tone, text)) } }
}

fn plate(tone: &str, text: &str) -> Markup {
    html! { g class={ "label " (tone) } { (terrain::oblong("", plate_size(text))) text { (text) } } }
}

fn plate_size(text: &str) -> Xy {
    xy(6.6 * text.chars().count() as f32 + 12.0, 16.0)
}

/// The ground, clipped to the table, with its sectors.
fn table(ground: &Ground, frame: Frame) -> Markup {
    let (Xy { x: width, y: depth }, third) = (frame.size, frame.size * (1.0 / 3.0));
    let line =
        |n: f32| format!("M{}V{depth}M{}H{width}", xy(third.x * n, 0.0), xy(0.0, third.y * n));
    html! {
        svg width=(tenths(width)) height=(tenths(depth)) aria-hidden="true" {
            rect.cloth width="100%" height="100%" {}
            (terrain::draw(ground.drawing(), frame))
            path.grid d={ (line(1.0)) (line(2.0)) } {}
            @for &sector in Sector::ALL {
                @let corner = xy(f32::from(sector.column() as u8), f32::from(2 - sector.row()));
                text.sector dx="0.35em" dy="1.15em" transform={ "translate(" (corner.stretch(third)) ")" } {
                    (sector.word())
                }
            }
        }
        rect.rim width=(tenths(width)) height=(tenths(depth)) {}
    }
}

/// With no script, the link only leads to the same choices as buttons.
fn tappable(spot: &Spot, at: Xy, bare: bool, frame: Frame) -> Markup {
    html! {
        a.spot.likely[spot.likely].risky[spot.risky] href="#selection" data-choice=(spot.offer.id) aria-label=(spot.offer.label)
            tabindex="-1" transform={ "translate(" (at) ")" } {
            @if bare {
                (terrain::oblong("reach", frame.size * (1.0 / 3.0) - xy(8.0, 8.0)))
            } @else {
                circle.reach cy="4" r="29" {}
            }
        }
    }
}

/// A place's name, under its counters. A long one takes two lines, and none runs off the table.
fn label(name: &str, place: Xy, frame: Frame) -> Markup {
    const LETTER: f32 = 5.6;
    const MOST_IN_A_LINE: usize = 14;
    let spaces = name.match_indices(' ').map(|(at, _)| at);
    let split = spaces.min_by_key(|at| at.abs_diff(name.len() / 2));
    let lines = match split.filter(|_| name.chars().count() > MOST_IN_A_LINE) {
        Some(at) => vec![&name[..at], &name[at + 1..]],
        None => vec![name],
    };
    let half =
        lines.iter().map(|it| it.chars().count()).max().unwrap_or(0) as f32 * LETTER / 2.0 + 3.0;
    let x = tenths(place.x.min(frame.size.x - half).max(half));
    let lowest = frame.size.y + 9.0 - 13.0 * lines.len() as f32;
    html! {
        text.place y=(tenths((place.y + 26.0).min(lowest))) {
            @for (index, line) in lines.iter().enumerate() { tspan x=(x) dy={ (index) "em" } { (line) } }
        }
    }
}
