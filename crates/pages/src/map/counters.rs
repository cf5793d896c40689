//! Draws the units. The enemy's counters are square and the player's round.

use super::Marks;
use super::geometry::{Frame, Xy, xy};
use super::terrain::oblong;
use foeman_engine::battle::{Nerve, Piece, PlayerView};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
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

/// The counters in one place, in rows. They grow upward from a drawn place, to clear its name.
fn draw_stack(view: &PlayerView, marks: &Marks, stack: &[&Piece], at: Xy, frame: Frame) -> Markup {
    let cells = stack.len().min(MOST_SHOWN);
    let shown = if stack.len() > cells { cells - 1 } else { cells };
    let across = if cells == 4 { 2 } else { cells.min(3) };
    let rows = cells.div_ceil(across);
    let rise = if view.scenario.ground.is_bare() { 0.5 } else { 1.0 } * (rows - 1) as f32;
    let offset = |cell: usize| {
        let in_row = across.min(cells - cell / across * across);
        let column = (cell % across) as f32 - (in_row - 1) as f32 / 2.0;
        xy(column, (cell / across) as f32 - rise).stretch(CELL)
    };
    // Drawn places are close together, so a second row has room only if all are smaller.
    let squeeze = if rows > 1 && !view.scenario.ground.is_bare() { 0.72 } else { 1.0 };
    let half = across as f32 * CELL.x * squeeze / 2.0;
    let at = xy(at.x.min(frame.size.x - half).max(half), at.y.max((rise + 0.2) * CELL.y));
    html! {
        g transform={ "translate(" (at) ") scale(" (squeeze) ")" } { g.stack {
            @for (cell, piece) in stack.iter().take(shown).enumerate() {
                g transform={ "translate(" (offset(cell)) ")" } {
                    (counter(view, marks, piece, if cells == 1 { THUMB } else { CELL }))
                }
            }
            @if shown < cells {
                text.surplus transform={ "translate(" (offset(shown)) ")" } { "+" (stack.len() - shown) }
            }
        } }
    }
}

fn counter(view: &PlayerView, marks: &Marks, piece: &Piece, touch: Xy) -> Markup {
    let team = &view.scenario.roster[piece.unit];
    let picked = [marks.selected, marks.target].contains(&Some(piece.unit));
    let reported = view.reports.iter().any(|report| report.unit() == piece.unit);
    let badge = |class: &str, x: i8, text: &str| {
        html! {
            g class={ "badge " (class) } transform={ "translate(" (x) " -12)" } { circle r="7.5" {} text { (text) } }
        }
    };
    let (description, round) =
        (view.condition(piece), if piece.side == Side::Player { 13 } else { 2 });
    html! {
        a class={ "piece " (piece.side.word()) @if picked { " picked" } } data-unit=(team.key)
            href=[marks.links.get(&piece.unit)] {
            title { (team.name) ", " (description) }
            (oblong("touch", touch))
            rect.body x="-18" y="-13" width="36" height="26" rx=(round) {}
            text.tag.long[team.tag.chars().count() > 2] { (team.tag) }
            @match piece.nerve {
                Nerve::Steady => {}
                Nerve::Pinned => (badge("shaken", 14, "P")),
                Nerve::Suppressed => (badge("shaken", 14, "S")),
            }
            @if reported && view.ending.is_none() { (badge("reported", -14, "✓")) }
        }
    }
}
