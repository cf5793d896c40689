//! How the counters in one place are arranged.

use super::board::Board;
use super::geometry::{Bounds, Xy, xy};
use foeman_engine::ground::PlaceId;
use maud::{Markup, html};
use std::collections::BTreeMap;

/// The room that a counter takes among others.
pub const CELL: Xy = xy(39.0, 29.0);
/// More than this in one place are shown as a count.
const MOST_SHOWN: usize = 9;
/// Any smaller, and a tag could not be read.
const SMALLEST: f32 = 0.62;

/// Counters in rows. They grow upward from a drawn place, so that its name can stay below.
#[derive(Clone, Copy)]
pub struct Stack {
    at: Xy,
    counters: usize,
    cells: usize,
    across: usize,
    /// How many rows stand above the place's centre.
    rise: f32,
    squeeze: f32,
}

impl Stack {
    /// A stack for each place that has a counter. Any that would touch are drawn smaller.
    pub fn all(board: &Board, counters: impl Iterator<Item = PlaceId>) -> BTreeMap<PlaceId, Stack> {
        let mut counts: BTreeMap<PlaceId, usize> = BTreeMap::new();
        counters.for_each(|place| *counts.entry(place).or_default() += 1);
        let stack = |(place, count)| (place, Stack::new(board, place, count));
        let mut stacks: BTreeMap<PlaceId, Stack> = counts.into_iter().map(stack).collect();
        for _ in 0..5 {
            let all: Vec<Bounds> = stacks.values().map(|stack| stack.bounds()).collect();
            for stack in stacks.values_mut().filter(|stack| stack.squeeze > SMALLEST) {
                let touched = all.iter().filter(|it| it.overlap(stack.bounds()) > 4.0).count();
                stack.squeeze *= if touched > 1 { 0.9 } else { 1.0 };
            }
        }
        stacks
    }

    pub fn new(board: &Board, place: PlaceId, counters: usize) -> Stack {
        let (style, frame, at) = (board.style, board.frame, board.centre(place));
        let cells = counters.clamp(1, MOST_SHOWN);
        let across = match cells {
            ..=3 => cells.min(style.single_row),
            4 => 2,
            _ => 3,
        };
        let rows = cells.div_ceil(across);
        let rise = style.rise * (rows - 1) as f32;
        let squeeze = if rows == 1 { 1.0 } else { style.squeeze[usize::from(cells > 4)] };
        let half = across as f32 * CELL.x * squeeze / 2.0;
        let at = xy(at.x.min(frame.size.x - half).max(half), at.y.max((rise + 0.2) * CELL.y));
        Stack { at, counters, cells, across, rise, squeeze }
    }

    pub fn bounds(self) -> Bounds {
        let rows = self.cells.div_ceil(self.across) as f32;
        let middle = xy(0.0, (rows - 1.0) / 2.0 - self.rise).stretch(CELL) * self.squeeze;
        Bounds::about(self.at + middle, xy(self.across as f32, rows).stretch(CELL) * self.squeeze)
    }

    /// `counter` draws the one that has an index.
    pub fn draw(self, counter: impl Fn(usize) -> Markup) -> Markup {
        let shown = if self.counters > self.cells { self.cells - 1 } else { self.counters };
        html! {
            g transform={ "translate(" (self.at) ") scale(" (format!("{:.2}", self.squeeze)) ")" } { g.stack {
                @for cell in 0..shown { g transform={ "translate(" (self.offset(cell)) ")" } { (counter(cell)) } }
                @if shown < self.counters {
                    text.surplus transform={ "translate(" (self.offset(shown)) ")" } { "+" (self.counters - shown) }
                }
            } }
        }
    }

    fn offset(self, cell: usize) -> Xy {
        let in_row = self.across.min(self.cells - cell / self.across * self.across);
        let column = (cell % self.across) as f32 - (in_row - 1) as f32 / 2.0;
        xy(column, (cell / self.across) as f32 - self.rise).stretch(CELL)
    }
}
