//! The map of a battle in play.

use super::board::{self, Board};
use super::site::{Cell, Interest, REACH, Site, THUMB};
use super::terrain::oblong;
use super::viewport::Viewport;
use super::{arrows, counters, deeds, mission, plate};
use crate::parts::Parts;
use foeman_engine::battle::quick::Deed;
use foeman_engine::battle::{Piece, PlayerView, Reveal, Whereabouts};
use foeman_engine::forces::{Side, UnitId};
use foeman_engine::ground::{Location, PlaceId, Terrain};
use foeman_engine::keyword::Keyword;
use foeman_engine::words::Offer;
use maud::{Markup, html};
use std::collections::{BTreeMap, BTreeSet};

/// What the play screen adds to the map.
#[derive(Default)]
pub struct Marks {
    pub selected: Option<UnitId>,
    pub target: Option<UnitId>,
    /// Those that are to be moved together.
    pub picked: BTreeSet<UnitId>,
    /// Those whose links lead to places for them, so that a drag can do both.
    pub draggable: BTreeSet<UnitId>,
    pub standards: Vec<Standard>,
    /// Where tapping each counter leads.
    pub links: BTreeMap<UnitId, String>,
    /// The counters that the screen asks the player to choose from.
    pub offered: BTreeSet<UnitId>,
    pub spots: Vec<Spot>,
    pub aims: BTreeMap<UnitId, Aim>,
    pub deeds: Vec<Deed>,
    pub reveal: Option<Reveal>,
}

/// A flag in a box of 24, as icons are drawn.
pub const FLAG: &str = "M6 21V4h12l-3 4 3 4H6";

/// What stands for a group of units, to be tapped or dragged.
pub struct Standard {
    pub place: PlaceId,
    pub side: Side,
    pub name: String,
    pub count: usize,
    pub link: String,
}

/// The attack whose odds are shown on a counter.
pub struct Aim {
    pub label: String,
    pub kind: &'static str,
    pub chance: String,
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

/// Nothing, for a battle that is played with no map.
pub fn draw(view: &PlayerView, marks: &Marks, parts: &Parts) -> Option<Markup> {
    let board = Board { shows_strips: view.round == 0, ..Board::in_play(view.scenario)? };
    let ground = &view.scenario.ground;
    let mut sites: Vec<Site> = ground.places().map(|place| site(view, &board, place)).collect();
    for spot in &marks.spots {
        spot.mark(&mut sites[spot.place.index()]);
    }
    counters::stand(view, marks, board.frame, &mut sites);
    for standard in &marks.standards {
        sites[standard.place.index()].markers.push(standard.draw());
    }
    deeds::mark(view, marks, &mut sites);
    for place in view.cards.iter().filter_map(|card| card.decision.action.destination()) {
        sites[place.index()].matters(Interest::Some);
    }
    (board.style.mark_points)(view, marks, board.frame, &mut sites);
    sites.retain(|it| !it.is_blank());
    let viewport = Viewport {
        class: "tabletop",
        label: "The table",
        size: board.frame.size,
        window: None,
        ground: html! {
            (parts.costly(serde_json::to_vec(ground.drawing()).unwrap_or_default(), || html! { g.terrain { (board::table(ground, board.frame)) } }))
            (parts.part(markings(view, marks, &board)))
        },
        arrows: arrows::of(view, marks, board.frame),
        sites,
    };
    Some(viewport.draw(parts))
}

fn site(view: &PlayerView, board: &Board, place: PlaceId) -> Site {
    let (scenario, is_open) = (view.scenario, view.scenario.ground[place].terrain == Terrain::Open);
    let to_hold = view.scoreboard.places.iter().find(|it| it.0 == place);
    let badge = match (scenario.objective == Some(place), view.side.camp() == Some(place)) {
        _ if let Some(&(_, owner)) = to_hold => Some(mission::badge(scenario, owner)),
        (true, _) => Some(
            html! { g.objective { title { "The objective" } path d="M-5 8V-8L7-3.500-5 1" {} } },
        ),
        (_, true) => Some(html! { g class={ "camp " (scenario.defender().word()) } {
            title { "The camp" }
            path.canvas d="M-8 7L0-4l8 11z" {}
            path.colours d="M-2.500 7L0 1l2.500 6zM0-4v-5l5 1.500L0-6" {}
        } }),
        _ => None,
    };
    let is_an_exit =
        view.scoreboard.goals.iter().any(|it| it.goal.exits().contains(&Location::Place(place)));
    let matters = badge.is_some() || is_an_exit;
    // Open ground has a name only if it has one on the player's table.
    let is_a_cell = !scenario.ground[place].rank.is_a_landmark();
    let is_named = !is_a_cell || scenario.ground.grid().is_some_and(|it| it.is_marked);
    Site {
        at: board.centre(place),
        name: match (is_named, badge.is_some(), view.side.camp() == Some(place)) {
            (true, ..) => view.words().place_label(place),
            (_, true, true) => "Camp".into(),
            (_, true, false) => "Objective".into(),
            _ => String::new(),
        },
        lettering: if is_open || is_a_cell { "open" } else { "" },
        rank: if matters { 0 } else { 1 + u8::from(is_open || is_a_cell) },
        interest: if matters { Interest::Some } else { Interest::None },
        badge,
        ..Site::default()
    }
}

/// What is marked on the ground, and so zooms with it.
fn markings(view: &PlayerView, marks: &Marks, board: &Board) -> Markup {
    let is_to_come = |it: &&Piece| {
        let is_off = matches!(it.at, Whereabouts::Awaited | Whereabouts::OffTable);
        it.will_return(view.scenario) || (is_off && view.side.comes_by_timetable(it.unit))
    };
    let to_come =
        view.pieces.iter().filter(is_to_come).map(|it| it.unit).filter(|_| view.ending.is_none());
    html! { g class={ "markings" (board.style.class) } {
        (board.divisions(&[]))
        (board.scoring_ground())
        (mission::ways(view.scenario, board.frame, view.scoreboard.goals.iter().map(|it| &it.goal), to_come))
        @for &gate in view.gates { (board::draw_gate(board.frame.point(gate))) }
        @if let Some(reveal) = &marks.reveal { (arrows::plan(view, reveal, board.frame)) }
        (board.edges(board.sides(), 0.0))
    } }
}

impl Standard {
    fn draw(&self) -> Cell {
        let drawing = html! {
            a class={ "standard " (self.side.word()) } href=(self.link) data-drags {
                title { "Move " (self.name) }
                (oblong("touch", THUMB))
                rect.cloth x="-19" y="-17" width="38" height="24" rx="5" {}
                path.flag transform="translate(-19 -14) scale(0.720)" d=(FLAG) {}
                text.count x="7" y="0" { (self.count) }
            }
        };
        Cell { size: THUMB, drawing }
    }
}

impl Spot {
    /// A ring has room of its own, so it can be tapped whoever is in its place. With no script, the
    /// link only leads to the same choices as buttons.
    fn mark(&self, site: &mut Site) {
        let link = html! {
            a.spot.likely[self.likely].risky[self.risky] href="#selection" data-choice=(self.offer.id)
                aria-label=(self.offer.label) tabindex="-1" {
                (oblong("touch", if self.likely { THUMB } else { REACH }))
                @if self.likely {
                    circle.reach r="16" {}
                    @if let Some(chance) = &self.chance { (plate("", chance)) } @else { circle.bull r="3" {} }
                }
            }
        };
        if self.likely {
            (site.heart, site.is_offered) = (Some(Cell { size: THUMB, drawing: link }), true);
            (site.interest, site.stands_aside) = (Interest::Much, true);
        } else {
            site.reach = link;
        }
    }
}
