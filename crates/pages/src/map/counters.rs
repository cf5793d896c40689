//! Draws the units. The enemy's counters are square and the player's round.

use super::geometry::{Frame, Xy, xy};
use super::stack::{CELL, Stack};
use super::terrain::{oblong, tenths};
use super::{Aim, Marks, deeds, plate};
use foeman_engine::battle::commands::Company;
use foeman_engine::battle::quick::Posture;
use foeman_engine::battle::{Nerve, Piece, PlayerView, Question, Scenario};
use foeman_engine::forces::{Side, Team, UnitId};
use foeman_engine::ground::PlaceId;
use foeman_engine::keyword::Keyword;
use foeman_engine::words::capital;
use maud::{Markup, html};

/// Makes a lone counter at least 44 pixels each way on a phone.
const THUMB: Xy = xy(50.0, 50.0);

/// Those that stand on the table, place by place. The enemy is on the far side of a shared one.
pub fn on_the_table<'a>(view: &'a PlayerView, marks: &'a Marks) -> Vec<&'a Piece> {
    let revealed = marks.reveal.iter().flat_map(|it| it.teams.iter().map(|(piece, _)| piece));
    let known = view.pieces.iter().filter(|it| it.side == Side::Player || marks.reveal.is_none());
    let mut pieces: Vec<&Piece> = known.chain(revealed).filter(|it| it.place().is_some()).collect();
    pieces.sort_by_key(|piece| (piece.place(), piece.side.other()));
    pieces
}

pub fn draw(view: &PlayerView, marks: &Marks, frame: Frame) -> Markup {
    let pieces = on_the_table(view, marks);
    let stacks =
        Stack::all(&view.scenario.ground, frame, pieces.iter().filter_map(|it| it.place()));
    html! {
        @for (stack, pieces) in stacks.values().zip(pieces.chunk_by(|a, b| a.place() == b.place())) {
            @let touch = if pieces.len() == 1 { THUMB } else { CELL };
            (stack.draw(|index| counter(view, marks, pieces[index], touch, frame)))
        }
    }
}

/// How far above a drawn place's centre a label must be, to clear the counters there.
pub fn headroom(view: &PlayerView, place: PlaceId) -> f32 {
    let counters = view.pieces.iter().filter(|piece| piece.place() == Some(place)).count();
    if counters > 2 { 46.0 } else { 25.0 }
}

fn counter(view: &PlayerView, marks: &Marks, piece: &Piece, touch: Xy, frame: Frame) -> Markup {
    let (team, aim) = (&view.scenario.roster[piece.unit], marks.aims.get(&piece.unit));
    let in_play = view.ending.is_none() && view.round > 0;
    let has_acted = view.question == Some(Question::Command)
        && piece.side == view.side.side
        && piece.posture != Posture::Fresh;
    let is_in_the_go =
        view.staff.active.is_none_or(|it| view.scenario.command_of(piece.unit) == it);
    let classes = [
        ("active", in_play && is_in_the_go && view.staff.active.is_some()),
        ("picked", [marks.selected, marks.target].contains(&Some(piece.unit))),
        ("aimed", aim.is_some()),
        ("spent", has_acted),
        ("unspotted", piece.hidden && in_play),
    ];
    let has_leader =
        view.staff.leaders.iter().any(|it| it.joined == Some(Company::Team(piece.unit)));
    let reported = view.reports.iter().any(|report| report.unit() == piece.unit);
    let choice = aim.filter(|it| it.at_once).map(|it| &it.offer.id);
    let link = if choice.is_some() {
        Some("#selection")
    } else {
        marks.links.get(&piece.unit).map(|it| &**it)
    };
    html! {
        a class={ "piece " (piece.side.word()) @for (class, _) in classes.iter().filter(|it| it.1) { " " (class) } }
            data-unit=(team.key) href=[link] data-choice=[choice]
            data-journey=[deeds::journey(view, marks, piece.unit, frame)] {
            title { @if let Some(aim) = aim { (aim.offer.label) } @else { (team.name) ", " (view.condition(piece)) } }
            (oblong("touch", touch))
            (facing(view, piece, frame))
            (face(view.scenario, piece.unit))
            @if view.scenario.is_on_screen() {
                (pips(team.full_strength().into(), team.strength(piece.figures).into(), team))
            } @else if team.body.is_some() {
                (pips(team.elements(team.figures), team.elements(piece.figures), team))
            }
            g data-beat=[deeds::last_harmed(marks, piece.unit)] { (nerve(piece)) }
            @if (reported || (has_acted && is_in_the_go)) && in_play { (badge("reported", -14, "✓")) }
            @if has_leader { (leaders_star()) }
            @if let Some(aim) = aim {
                g transform={ "translate(0 " (if touch == THUMB { 20 } else { 12 }) ")" } { (plate("shaken", &odds(aim, touch == THUMB))) }
            }
        }
    }
}

/// A unit's shape and its tag.
pub fn face(scenario: &Scenario, unit: UnitId) -> Markup {
    let (roster, tag) = (&scenario.roster, &scenario.roster[unit].tag);
    html! {
        rect.body x="-18" y="-13" width="36" height="26" rx=(if roster.side(unit) == Side::Player { 13 } else { 2 }) {}
        text.tag.long[tag.chars().count() > 2] { (tag) }
    }
}

/// Fire goes without saying. Any other attack is named, where there is room.
fn odds(aim: &Aim, has_room: bool) -> String {
    if aim.kind == "fire" || !has_room {
        aim.chance.clone()
    } else {
        format!("{} {}", capital(aim.kind), aim.chance)
    }
}

/// L8: the team that a leader has joined.
fn leaders_star() -> Markup {
    html! { path.star d="M0-21l2.100 4.400 4.800.600-3.500 3.300.900 4.800L0-10.200l-4.300 2.300.900-4.800-3.500-3.300 4.800-.600z" {} }
}

fn badge(class: &str, x: i8, text: &str) -> Markup {
    html! { g class={ "badge " (class) } transform={ "translate(" (x) " -12)" } { circle r="7.5" {} text { (text) } } }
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
    let centre = |place: PlaceId| frame.point(view.scenario.ground[place].centre);
    html! { @if let Some((here, faced)) = piece.place().zip(piece.facing).filter(|_| view.ending.is_none()) {
        @let way = (centre(faced) - centre(here)).unit();
        path.facing d="M-6-7L7 0-6 7z" transform={ "translate(" (way.stretch(xy(21.0, 17.0))) ") rotate(" (tenths(way.degrees())) ")" } {}
    } }
}
