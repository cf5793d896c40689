//! The map, as SVG. Its colours and the size of its lettering come from `ground.css` and `map.css`.

mod arrows;
mod board;
pub mod chart;
mod counters;
mod deeds;
mod geometry;
mod labels;
pub mod losses;
mod points;
pub mod round;
pub mod sheet;
pub mod sketch;
mod stack;
pub mod still;
mod terrain;
mod wilds;

use board::Board;
use foeman_engine::battle::quick::Deed;
use foeman_engine::battle::{PlayerView, Reveal, Scenario};
use foeman_engine::forces::UnitId;
use foeman_engine::ground::PlaceId;
use foeman_engine::words::Offer;
use foeman_formats::written::Checked;
use geometry::{Frame, Xy, xy};
use maud::{Markup, html};
use std::collections::BTreeMap;
use terrain::tenths;

/// The seed of the table that stands for any thrown one, in a thumbnail.
pub const SAMPLE: u64 = 12;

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
pub fn thumbnail(scenario: &Scenario) -> Markup {
    if scenario.is_mapless() {
        return emblem_of_the_rota();
    }
    let ground = &scenario.ground;
    let frame = Frame::new(ground.drawing().size);
    html! {
        svg.map.thumbnail.bare[ground.is_bare()] viewBox={ "0 0 " (frame.size) } aria-hidden="true" {
            (board::table(ground, frame))
            @if ground.is_bare() { (board::sectors(frame, &[])) }
        }
    }
}

pub fn thumbnail_of(checked: &Checked) -> Markup {
    match checked {
        Checked::Battle(scenario) => thumbnail(scenario),
        Checked::Campaign(campaign) => chart::thumbnail(campaign),
    }
}

fn emblem_of_the_rota() -> Markup {
    html! {
        svg.map.thumbnail.rota viewBox="0 0 104 104" aria-hidden="true" {
            rect.cloth width="104" height="104" {}
            path.rail d="M8 14h88M8 29h88M8 44h88M8 60h88M8 75h88M8 90h88" {}
            @for (x, y) in [(20, 14), (68, 14), (52, 29), (36, 44), (84, 44)] { circle.player cx=(x) cy=(y) r="6" {} }
            @for (x, y) in [(30, 54), (62, 69), (14, 84), (78, 84)] { rect.enemy x=(x) y=(y) width="12" height="12" rx="1.5" {} }
        }
    }
}

pub fn battle(view: &PlayerView, marks: &Marks) -> Markup {
    let ground = &view.scenario.ground;
    let frame = Frame::new(ground.drawing().size);
    let centre = |place: PlaceId| frame.point(ground[place].centre);
    let under = html! {
        (points::draw(view, marks, frame))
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
    let board = Board {
        counters: Some(
            counters::on_the_table(view, marks).iter().filter_map(|it| it.place()).collect(),
        ),
        camp: view.side.camp(),
        gates: view.gates.into(),
        strips: view.scenario.armies.is_some() && view.round == 0,
        ..Board::new(view.scenario)
    };
    board.in_page(under, over)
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
    Board { counters: Some(Vec::new()), ..Board::new(scenario) }.in_page(under, over)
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
