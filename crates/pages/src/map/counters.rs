//! Draws the units. The enemy's counters are square and the player's round.

use super::battle::{Aim, Marks};
use super::geometry::{Frame, xy};
use super::site::{Cell, Interest, Site, THUMB};
use super::terrain::{oblong, tenths};
use super::{deeds, plate, plate_size};
use foeman_engine::battle::commands::Company;
use foeman_engine::battle::quick::Posture;
use foeman_engine::battle::{Nerve, Piece, PlayerView, Question, Scenario, Venue};
use foeman_engine::forces::{Side, Team, UnitId};
use foeman_engine::ground::PlaceId;
use foeman_engine::keyword::Keyword;
use foeman_engine::words::capital;
use maud::{Markup, html};

/// Those that stand on the table, place by place. The enemy is on the far side of a shared one.
fn on_the_table<'a>(view: &'a PlayerView, marks: &'a Marks) -> Vec<&'a Piece> {
    let revealed = marks.reveal.iter().flat_map(|it| it.teams.iter().map(|(piece, _)| piece));
    let known = view.pieces.iter().filter(|it| it.side == Side::Player || marks.reveal.is_none());
    let mut pieces: Vec<&Piece> = known.chain(revealed).filter(|it| it.place().is_some()).collect();
    pieces.sort_by_key(|piece| (piece.place(), piece.side.other()));
    pieces
}

/// Puts each counter at its place's site.
pub fn stand(view: &PlayerView, marks: &Marks, frame: Frame, sites: &mut [Site]) {
    for piece in on_the_table(view, marks) {
        let Some(site) = piece.place().map(|place| &mut sites[place.index()]) else { continue };
        site.matters(match Some(piece.unit) {
            unit if [marks.selected, marks.target].contains(&unit) => Interest::Most,
            _ if marks.picked.contains(&piece.unit) => Interest::Much,
            _ if marks.offered.contains(&piece.unit) => Interest::Much,
            _ => Interest::Some,
        });
        site.counters.push((piece.side, counter(view, marks, piece, frame)));
    }
}

/// A counter with a plate under it, in room that holds both. `widest` is the text that needs most.
pub fn with_plate(widest: Option<&str>, counter: impl FnOnce(Markup) -> Markup) -> Cell {
    let Some(text) = widest else {
        return Cell { size: THUMB, drawing: counter(oblong("touch", THUMB)) };
    };
    let size = xy(THUMB.x.max(plate_size(text).x + 2.0), 54.0);
    let touch = html! { g transform="translate(0 5)" { (oblong("touch", size)) } };
    Cell { size, drawing: html! { g transform="translate(0 -5)" { (counter(touch)) } } }
}

pub fn below(plate: Markup) -> Markup {
    html! { g transform="translate(0 20)" { (plate) } }
}

fn counter(view: &PlayerView, marks: &Marks, piece: &Piece, frame: Frame) -> Cell {
    let (team, aim) = (&view.scenario.roster[piece.unit], marks.aims.get(&piece.unit));
    let in_play = view.ending.is_none() && view.round > 0;
    let has_acted = view.question == Some(Question::Command)
        && piece.side == view.side.side
        && piece.posture != Posture::Fresh;
    let is_in_the_go =
        view.staff.active.is_none_or(|it| view.scenario.command_of(piece.unit) == it);
    let classes = [
        ("active", in_play && is_in_the_go && view.staff.active.is_some()),
        (
            "picked",
            [marks.selected, marks.target].contains(&Some(piece.unit))
                || marks.picked.contains(&piece.unit),
        ),
        ("aimed", aim.is_some()),
        ("spent", has_acted),
        ("unspotted", piece.hidden && in_play),
    ];
    let has_leader =
        view.staff.leaders.iter().any(|it| it.joined == Some(Company::Team(piece.unit)));
    let reported = view.reports.iter().any(|report| report.unit() == piece.unit);
    let (odds, outcomes) = (aim.map(odds), deeds::Outcomes::of(marks, piece.unit));
    with_plate(odds.as_deref().or(outcomes.longest()), |touch| {
        html! {
            a class={ "piece " (piece.side.word()) @for (class, _) in classes.iter().filter(|it| it.1) { " " (class) } }
                data-unit=(team.key) href=[marks.links.get(&piece.unit)] data-drags[marks.draggable.contains(&piece.unit)]
                data-journey=[deeds::journey(view, marks, piece.unit, frame)] {
                title { @if let Some(aim) = aim { (aim.label) } @else { (team.name) ", " (view.condition(piece)) } }
                (touch)
                (facing(view, piece, frame))
                (face(view.scenario, piece.unit))
                @match view.scenario.venue {
                    Venue::Screen => (pips(team.full_strength().into(), team.strength(piece.figures).into(), team)),
                    Venue::Table => @if team.body.is_some() { (pips(team.elements(team.figures), team.elements(piece.figures), team)) },
                }
                @if piece.nerve != Nerve::Steady { g data-beat=[deeds::last_harmed(marks, piece.unit)] { (nerve(piece)) } }
                @if (reported || (has_acted && is_in_the_go)) && in_play { (badge("reported", -14, "✓")) }
                @if has_leader { (leaders_star()) }
                @if let Some(odds) = &odds { (below(plate("shaken", odds))) } @else { (outcomes.draw()) }
            }
        }
    })
}

/// A unit's shape and its tag.
pub fn face(scenario: &Scenario, unit: UnitId) -> Markup {
    let (roster, tag) = (&scenario.roster, &scenario.roster[unit].tag);
    html! {
        rect.body x="-18" y="-13" width="36" height="26" rx=(if roster.side(unit) == Side::Player { 13 } else { 2 }) {}
        text.tag.long[tag.chars().count() > 2] { (tag) }
    }
}

/// Fire goes without saying. Any other attack is named.
fn odds(aim: &Aim) -> String {
    if aim.kind == "fire" {
        aim.chance.clone()
    } else {
        format!("{} {}", capital(aim.kind), aim.chance)
    }
}

/// L8: the team that a leader has joined.
fn leaders_star() -> Markup {
    html! { path.star transform="translate(0 -1)" d="M0-21l2.100 4.400 4.800.600-3.500 3.300.900 4.800L0-10.200l-4.300 2.300.900-4.800-3.500-3.300 4.800-.600z" {} }
}

fn badge(class: &str, x: i8, text: &str) -> Markup {
    html! { g class={ "badge " (class) } transform={ "translate(" (x) " -14.500)" } { circle r="7" {} text { (text) } } }
}

/// Its pins where they are counted, and otherwise a letter.
pub fn nerve(piece: &Piece) -> Markup {
    match (piece.nerve, piece.pins) {
        (Nerve::Steady, _) => html! {},
        (Nerve::Pinned, 0) => badge("pinned", 14, "P"),
        (Nerve::Suppressed, 0) => badge("pinned", 14, "S"),
        (nerve, pins) => badge(nerve.word(), 14, &pins.to_string()),
    }
}

/// A pip for each hit that it could take at the start or, on the table, for each of a body's
/// elements. Those that it has lost are hollow.
fn pips(full: u16, left: u16, team: &Team) -> Markup {
    let full = full.min(6);
    html! { @for pip in (0..full).filter(|_| !team.is_medic()) {
        circle.pip.lost[pip >= left] r="1.5" cy="9.6" cx=(tenths(4.4 * (f32::from(pip) - f32::from(full - 1) / 2.0))) {}
    } }
}

/// A point on the side where it is engaged.
fn facing(view: &PlayerView, piece: &Piece, frame: Frame) -> Markup {
    let centre = |place: PlaceId| frame.point(view.scenario.ground.stand(place));
    html! { @if let Some((here, faced)) = piece.place().zip(piece.facing).filter(|_| view.ending.is_none()) {
        @let way = (centre(faced) - centre(here)).unit();
        path.facing d="M-6-7L5 0-6 7z" transform={ "translate(" (way.stretch(xy(19.0, 16.0))) ") rotate(" (tenths(way.degrees())) ")" } {}
    } }
}
