//! Draws the units. The enemy's counters are square and the player's round.

use super::geometry::{Frame, Xy, xy};
use super::terrain::{oblong, tenths};
use super::{Aim, Marks, deeds, plate};
use foeman_engine::battle::quick::Posture;
use foeman_engine::battle::{Nerve, Piece, PlayerView, Question};
use foeman_engine::forces::{Side, Team, UnitId};
use foeman_engine::ground::PlaceId;
use foeman_engine::keyword::Keyword;
use foeman_engine::words::capital;
use maud::{Markup, html};

/// The room that a counter takes among others.
const CELL: Xy = xy(39.0, 29.0);
/// Makes a lone counter at least 44 pixels each way on a phone.
const THUMB: Xy = xy(50.0, 50.0);
/// More than this in one place are shown as a count.
const MOST_SHOWN: usize = 9;

pub fn draw(view: &PlayerView, marks: &Marks, frame: Frame) -> Markup {
    let ground = &view.scenario.ground;
    let revealed = marks.reveal.iter().flat_map(|it| it.teams.iter().map(|(piece, _)| piece));
    let known = view.pieces.iter().filter(|it| it.side == Side::Player || marks.reveal.is_none());
    let mut pieces: Vec<&Piece> = known.chain(revealed).filter(|it| it.place().is_some()).collect();
    // The enemy stands on the far side of a shared place.
    pieces.sort_by_key(|piece| (piece.place(), piece.side.other()));
    html! {
        @for stack in pieces.chunk_by(|a, b| a.place() == b.place()) {
            @if let Some(place) = stack[0].place() {
                (draw_stack(view, marks, stack, frame.point(ground[place].centre), frame))
            }
        }
    }
}

/// How far above a drawn place's centre a label must be, to clear the counters there.
pub fn headroom(view: &PlayerView, place: PlaceId) -> f32 {
    let counters = view.pieces.iter().filter(|piece| piece.place() == Some(place)).count();
    if counters > 2 { 46.0 } else { 25.0 }
}

/// The counters in one place, in rows. They grow upward from a drawn place, to clear its name.
fn draw_stack(view: &PlayerView, marks: &Marks, stack: &[&Piece], at: Xy, frame: Frame) -> Markup {
    let cells = stack.len().min(MOST_SHOWN);
    let shown = if stack.len() > cells { cells - 1 } else { cells };
    // Three abreast would reach the counters of the next drawn place.
    let across = if cells == 4 || (cells == 3 && !view.scenario.ground.is_bare()) {
        2
    } else {
        cells.min(3)
    };
    let rows = cells.div_ceil(across);
    let rise = if view.scenario.ground.is_bare() { 0.5 } else { 1.0 } * (rows - 1) as f32;
    let offset = |cell: usize| {
        let in_row = across.min(cells - cell / across * across);
        let column = (cell % across) as f32 - (in_row - 1) as f32 / 2.0;
        xy(column, (cell / across) as f32 - rise).stretch(CELL)
    };
    // Drawn places are close together, so a second row has room only if all are smaller.
    let squeeze = match cells {
        _ if rows == 1 || view.scenario.ground.is_bare() => 1.0,
        ..=4 => 0.88,
        _ => 0.72,
    };
    let half = across as f32 * CELL.x * squeeze / 2.0;
    let at = xy(at.x.min(frame.size.x - half).max(half), at.y.max((rise + 0.2) * CELL.y));
    html! {
        g transform={ "translate(" (at) ") scale(" (squeeze) ")" } { g.stack {
            @for (cell, piece) in stack.iter().take(shown).enumerate() {
                g transform={ "translate(" (offset(cell)) ")" } {
                    (counter(view, marks, piece, if cells == 1 { THUMB } else { CELL }, frame))
                }
            }
            @if shown < cells {
                text.surplus transform={ "translate(" (offset(shown)) ")" } { "+" (stack.len() - shown) }
            }
        } }
    }
}

fn counter(view: &PlayerView, marks: &Marks, piece: &Piece, touch: Xy, frame: Frame) -> Markup {
    let (team, aim) = (&view.scenario.roster[piece.unit], marks.aims.get(&piece.unit));
    let in_play = view.ending.is_none() && view.round > 0;
    let has_acted = view.question == Some(Question::Command)
        && piece.side == Side::Player
        && piece.posture != Posture::Fresh;
    let classes = [
        ("picked", [marks.selected, marks.target].contains(&Some(piece.unit))),
        ("aimed", aim.is_some()),
        ("spent", has_acted),
        ("unspotted", piece.hidden && in_play),
    ];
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
            (face(view, piece.unit))
            @if view.scenario.is_on_screen() { (strength(team, piece)) }
            g data-beat=[deeds::last_harmed(marks, piece.unit)] { (nerve(piece)) }
            @if (reported || has_acted) && in_play { (badge("reported", -14, "✓")) }
            @if let Some(aim) = aim {
                g transform={ "translate(0 " (if touch == THUMB { 20 } else { 12 }) ")" } { (plate("shaken", &odds(aim, touch == THUMB))) }
            }
        }
    }
}

/// A unit's shape and its tag.
pub fn face(view: &PlayerView, unit: UnitId) -> Markup {
    let (roster, tag) = (&view.scenario.roster, &view.scenario.roster[unit].tag);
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

fn badge(class: &str, x: i8, text: &str) -> Markup {
    html! { g class={ "badge " (class) } transform={ "translate(" (x) " -12)" } { circle r="7.5" {} text { (text) } } }
}

/// Its pins where they are counted, and otherwise a letter.
fn nerve(piece: &Piece) -> Markup {
    match (piece.nerve, piece.pins) {
        (Nerve::Steady, _) => html! {},
        (Nerve::Pinned, 0) => badge("pinned", 14, "P"),
        (Nerve::Suppressed, 0) => badge("pinned", 14, "S"),
        (nerve, pins) => badge(nerve.word(), 14, &pins.to_string()),
    }
}

/// A pip for each hit that it could take at the start, hollow for those that it has taken.
fn strength(team: &Team, piece: &Piece) -> Markup {
    let (full, left) = (team.full_strength(), team.strength(piece.figures));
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
