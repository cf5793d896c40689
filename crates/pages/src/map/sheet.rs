//! The map of a set-up sheet: for choosing a table, for printing, and as a file of its own.

use super::board::{Board, MARGIN};
use super::counters::face;
use super::geometry::{Xy, xy};
use super::stack::Stack;
use super::still::{FOR_PRINT, Still};
use super::terrain::tenths;
use foeman_engine::forces::UnitId;
use foeman_engine::ground::PlaceId;
use foeman_engine::keyword::Keyword;
use foeman_engine::setup::Measure;
use foeman_formats::set_up_sheet::SetUpSheet;
use maud::{Markup, html};
use std::collections::BTreeMap;

/// The room to the left and below for the figures of the measuring grid.
const RULER: f32 = 20.0;
const MOST_GRID_LINES: u32 = 12;

/// The table with north at the top, and its quarters marked.
pub fn quartered(sheet: &SetUpSheet) -> Markup {
    let board = Board::new(sheet.scenario);
    let Xy { x, y } = board.frame.size;
    let quarters = html! { path.quarters d={ "M" (xy(x / 2.0, 0.0)) "v" (tenths(y)) "M" (xy(0.0, y / 2.0)) "h" (tenths(x)) } {} };
    html! {
        svg.map viewBox={ (xy(-1.0, -MARGIN)) " " (xy(x + 2.0, y + 2.0 * MARGIN)) } role="img" aria-label="The table" {
            (board.layers(quarters, html! {})) (board.edges(compass(sheet, &board), 0.0))
        }
    }
}

/// The table with a measuring grid, and whoever starts on it.
pub fn measured(sheet: &SetUpSheet) -> Markup {
    still(sheet).in_page("The table")
}

/// The same as a file.
pub fn file(sheet: &SetUpSheet) -> String {
    still(sheet).file(&sheet.scenario.title, FOR_PRINT)
}

fn still(sheet: &SetUpSheet) -> Still {
    let (scenario, manned) = (sheet.scenario, !sheet.starts.is_empty());
    let board = Board {
        counters: manned.then(|| sheet.starts.values().copied().collect()),
        camp: sheet.camp,
        shows_strips: manned,
        ..Board::new(scenario)
    };
    let mut stacks: BTreeMap<PlaceId, Vec<UnitId>> = BTreeMap::new();
    sheet.starts.iter().for_each(|(&unit, &place)| stacks.entry(place).or_default().push(unit));
    let arranged = Stack::all(&board, sheet.starts.values().copied());
    let counters = html! {
        @for (stack, units) in arranged.values().zip(stacks.values()) {
            (stack.draw(|index| html! {
                g class=(scenario.roster.side(units[index]).word()) { (face(scenario, units[index])) }
            }))
        }
    };
    let sides = if manned { board.sides() } else { compass(sheet, &board) };
    let body = html! { (board.layers(grid(&board, scenario.table_measure()), counters)) (board.edges(sides, RULER - 6.0)) };
    Still {
        corner: xy(-RULER - 4.0, -MARGIN - 2.0),
        size: board.frame.size + xy(RULER + 16.0, 2.0 * MARGIN + RULER),
        class: board.style.class,
        body,
    }
}

/// A table that nobody sits at yet has only the compass to name its edges by.
fn compass(sheet: &SetUpSheet, board: &Board) -> [(&'static str, String); 2] {
    match &sheet.scenario.thrown {
        Some(record) => [record.seat.opposite(), record.seat].map(|edge| ("", edge.word().into())),
        None => board.sides(),
    }
}

/// Lines at round numbers, from the near left-hand corner.
fn grid(board: &Board, measure: Measure) -> Markup {
    let (table, size) = (board.scenario.ground.drawing().size, board.frame.size);
    let (steps, centimetres): (&[u32], f32) = match measure {
        Measure::Centimetres => (&[5, 10, 20, 50, 100], 1.0),
        Measure::Inches => (&[3, 6, 12, 24, 48], 2.54),
    };
    let longest = measure.of(table.x.max(table.y).into());
    let step = steps.iter().copied().find(|step| longest / step < MOST_GRID_LINES).unwrap_or(100);
    let marks = |side: u16, length: f32| {
        let figures = (step..=measure.of(side.into())).step_by(step as usize);
        figures.map(move |figure| {
            (figure, (figure as f32 * centimetres / f32::from(side)).min(1.0) * length)
        })
    };
    html! {
        @for (figure, x) in marks(table.x, size.x) {
            path.ruled d={ "M" (xy(x, 0.0)) "v" (tenths(size.y + 3.0)) } {}
            text.figure x=(tenths(x)) y=(tenths(size.y + 12.0)) { (figure) }
        }
        @for (figure, y) in marks(table.y, size.y) {
            path.ruled d={ "M" (xy(-3.0, size.y - y)) "h" (tenths(size.x + 3.0)) } {}
            text.figure x="-13" y=(tenths(size.y - y + 3.0)) { (figure) }
        }
        text.figure x="-11" y=(tenths(size.y + 12.0)) { (measure.word()) }
    }
}
