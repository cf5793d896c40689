//! The map of a set-up sheet: for choosing a table, for printing, and as a file of its own.

use super::board::{Board, MARGIN};
use super::counters::face;
use super::geometry::{Xy, xy};
use super::stack::Stack;
use super::terrain::tenths;
use foeman_engine::forces::UnitId;
use foeman_engine::ground::PlaceId;
use foeman_engine::keyword::Keyword;
use foeman_engine::setup::Measure;
use foeman_formats::set_up_sheet::SetUpSheet;
use maud::{Markup, PreEscaped, html};
use std::collections::BTreeMap;

/// The room to the left and below for the figures of the measuring grid.
const RULER: f32 = 20.0;
const MOST_GRID_LINES: u32 = 12;
/// A saved map is this many pixels to one of its units.
const PIXELS: f32 = 4.0;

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
    let (corner, size, body) = parts(sheet);
    html! { svg.map.measured.bare[sheet.scenario.ground.is_bare()] viewBox={ (corner) " " (size) } role="img" aria-label="The table" { (body) } }
}

/// The same as a file, with its styles inside it.
pub fn file(sheet: &SetUpSheet) -> String {
    let (corner, size, body) = parts(sheet);
    let pixels = size * PIXELS;
    let svg = html! {
        svg.map xmlns="http://www.w3.org/2000/svg" viewBox={ (corner) " " (size) }
            width=(pixels.x.round()) height=(pixels.y.round()) {
            title { (sheet.scenario.title) }
            style { (PreEscaped(plain_styles())) }
            rect.paper x=(tenths(corner.x)) y=(tenths(corner.y)) width=(tenths(size.x)) height=(tenths(size.y)) {}
            (body)
        }
    };
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", svg.into_string())
}

/// The corner and size of the picture, and what is in it.
fn parts(sheet: &SetUpSheet) -> (Xy, Xy, Markup) {
    let (scenario, manned) = (sheet.scenario, !sheet.starts.is_empty());
    let board = Board {
        counters: manned.then(|| sheet.starts.values().copied().collect()),
        camp: sheet.camp,
        strips: manned && scenario.armies.is_some(),
        ..Board::new(scenario)
    };
    let mut stacks: BTreeMap<PlaceId, Vec<UnitId>> = BTreeMap::new();
    sheet.starts.iter().for_each(|(&unit, &place)| stacks.entry(place).or_default().push(unit));
    let arranged = Stack::all(&scenario.ground, board.frame, sheet.starts.values().copied());
    let counters = html! {
        @for (stack, units) in arranged.values().zip(stacks.values()) {
            (stack.draw(|index| html! {
                g class=(scenario.roster.side(units[index]).word()) { (face(scenario, units[index])) }
            }))
        }
    };
    let sides = if manned { board.sides() } else { compass(sheet, &board) };
    let body = html! { (board.layers(grid(&board, scenario.measure()), counters)) (board.edges(sides, RULER - 6.0)) };
    (
        xy(-RULER - 4.0, -MARGIN - 2.0),
        board.frame.size + xy(RULER + 16.0, 2.0 * MARGIN + RULER),
        body,
    )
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

/// `ground.css` with each variable's light value written in, since few picture programs have them.
fn plain_styles() -> String {
    let (base, ground) =
        (include_str!("../../assets/base.css"), include_str!("../../assets/ground.css"));
    let mut rules: String =
        ground.lines().filter(|line| line.starts_with(".map ") && line.ends_with('}')).collect();
    for line in ground.lines().chain(base.lines()) {
        if let Some((name, value)) =
            line.trim().strip_prefix("--").and_then(|it| it.split_once(": "))
        {
            rules = rules.replace(&format!("var(--{name})"), value.trim_end_matches(';'));
        }
    }
    rules
}

#[test]
fn a_saved_map_has_every_rule_and_no_variable() {
    let (styles, ground) = (plain_styles(), include_str!("../../assets/ground.css"));
    assert!(!styles.contains("var("), "{styles}");
    assert_eq!(styles.matches('{').count(), ground.matches('{').count() - 1);
}
