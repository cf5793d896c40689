//! All that stands at one point of a played map, as one block: counters in rows, then its markers, then its name.
//!
//! Sizes are in pixels. Since a name is part of its block, it cannot be taken for another's. `sites.js` reads this.

use super::geometry::{Bounds, Xy, xy};
use super::labels;
use super::terrain::{oblong, tenths};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use maud::{Markup, html};

/// The room that anything needs if it is to be tapped.
pub const THUMB: Xy = xy(44.0, 44.0);
/// The room of what takes a tap at a site that has no ring.
pub const REACH: Xy = xy(20.0, 20.0);
const DOT: Xy = xy(10.0, 10.0);
const LETTERS: f32 = 13.5;
/// A name that is wider than this, and than its counters, goes on two lines.
const WIDEST_NAME: f32 = 76.0;
/// A name tucks so far under what is above it, whose room has an empty margin.
const TUCK: f32 = 5.0;
const BADGE: f32 = 17.0;
const MOST_ABREAST: usize = 7;
/// With no script, more counters than this stay in a pile.
const MOST_SPREAD: usize = 9;

/// How much a site matters to the screen in hand, which decides what the map frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Interest {
    #[default]
    None,
    /// It is shown if there is room.
    Some,
    /// It is there to be tapped, or something has just happened there.
    Much,
    /// The player has picked it.
    Most,
}

/// A drawing about its own middle, and the room that it needs.
pub struct Cell {
    pub size: Xy,
    pub drawing: Markup,
}

#[derive(Default)]
pub struct Site {
    pub at: Xy,
    pub name: String,
    /// The class of its name.
    pub lettering: &'static str,
    /// When room is short, the lowest keep their names.
    pub rank: u8,
    /// It stands before the name, as the objective's flag does.
    pub badge: Option<Markup>,
    pub interest: Interest,
    /// What marks the very point, as a town's dot or a ring does.
    pub heart: Option<Cell>,
    /// Whether that must have its room, whatever is near.
    pub is_offered: bool,
    pub counters: Vec<(Side, Cell)>,
    /// Whether they stand beside the heart, and not above it. The block is then less tall, and the heart off its point.
    pub stands_aside: bool,
    /// Each has a row to itself, under the heart.
    pub markers: Vec<Cell>,
    /// What takes a tap near the site, and is not seen.
    pub reach: Markup,
}

impl Site {
    /// Its interest is the greatest that anything has given it.
    pub fn matters(&mut self, interest: Interest) {
        self.interest = self.interest.max(interest);
    }

    pub fn needs_room(&self) -> bool {
        let is_bare = self.counters.is_empty() && self.markers.is_empty();
        self.is_offered || self.badge.is_some() || !is_bare
    }

    /// Whether it has nothing to show, to frame or to tap.
    pub fn is_blank(&self) -> bool {
        let is_idle =
            self.heart.is_none() && self.interest == Interest::None && self.reach.0.is_empty();
        is_idle && self.name.is_empty() && !self.needs_room()
    }

    pub fn draw(&self) -> Markup {
        let heart = match &self.heart {
            Some(heart) => heart.size,
            None if self.counters.is_empty() && self.markers.is_empty() => DOT,
            None => Xy::default(),
        };
        let is_beside = self.stands_aside && !self.counters.is_empty();
        let foot = if is_beside { heart * 0.5 } else { xy(0.0, -heart.y / 2.0) };
        let cells: Vec<&Cell> = self.counters.iter().map(|it| &it.1).collect();
        let (spread, counters) = rows(&cells, foot, is_beside);
        let piles = (cells.len() > 1)
            .then(|| rows(&self.piles().iter().collect::<Vec<_>>(), foot, is_beside));
        let mut base = Bounds::about(Xy::default(), heart);
        let across = base.around(spread).centre().x;
        let markers: Vec<Markup> = self.markers.iter().map(|it| it.under(&mut base)).collect();
        let has_a_margin = heart == THUMB || (self.heart.is_none() && !self.counters.is_empty());
        let tuck = if has_a_margin && self.markers.is_empty() { TUCK } else { 0.0 };
        let name = self.lettered(base.around(spread).size().x).map(|cell| {
            let middle = xy(across, base.centre().y + (base.size().y + cell.size.y) / 2.0 - tuck);
            (Bounds::about(middle, cell.size), cell.drawing)
        });
        // Where there is a name, what takes a tap is there to be hit, and must lie over no other block.
        let has_reach = name.is_some() && !self.reach.0.is_empty();
        let core = if has_reach { base.around(Bounds::about(Xy::default(), REACH)) } else { base };
        let whole =
            |upper: Bounds| name.iter().fold(core.around(upper), |all, it| all.around(it.0));
        let is_rooted = heart != Xy::default() && !is_beside && self.markers.is_empty();
        let origin = if is_rooted { self.at } else { self.at - whole(spread).centre() };
        let (piled, piles) = piles.filter(|it| whole(it.0).area() < whole(spread).area()).unzip();
        html! {
            g.site.firm[self.needs_room()].piled[piled.is_some() && self.counters.len() > MOST_SPREAD]
                transform={ "translate(" (origin) ")" } data-at=(self.at) data-interest=(self.interest as u8) data-rank=(self.rank) data-firm[self.needs_room()]
                data-box=(whole(spread)) data-piled=[piled.map(whole)] data-heart=[is_rooted.then_some(base)] {
                (self.reach)
                @if let Some(heart) = &self.heart { g.heart { (heart.drawing) } }
                @for marker in markers { (marker) }
                @if !self.counters.is_empty() { g.stack.spread { (counters) } }
                @if let Some(piles) = piles { g.stack.piles { (piles) } }
                @if let Some((room, drawing)) = name {
                    g class={ "place " (self.lettering) } data-box=(room) transform={ "translate(" (room.centre()) ")" } { (drawing) }
                }
            }
        }
    }

    /// One for each side that is here, to stand for its counters where they have no room.
    fn piles(&self) -> Vec<Cell> {
        let pile = |run: &[(Side, Cell)]| {
            let (side, corners) = (run[0].0, if run[0].0 == Side::Player { 12 } else { 2 });
            let drawing = html! {
                g class={ "pile " (side.word()) } role="button" tabindex="0" aria-label={ "Open out these " (run.len()) } {
                    (oblong("touch", THUMB))
                    @for lift in [-17, -13, -9] { rect.body x="-17" y=(lift) width="34" height="24" rx=(corners) {} }
                    text.tag y="3" { "×" (run.len()) }
                }
            };
            Cell { size: THUMB, drawing }
        };
        self.counters.chunk_by(|one, other| one.0 == other.0).map(pile).collect()
    }

    fn lettered(&self, room: f32) -> Option<Cell> {
        let widest = |lines: &[String]| {
            lines.iter().map(|line| labels::width(line, LETTERS)).fold(0.0, f32::max)
        };
        let ways = labels::breaks(&self.name);
        let lines = ways.iter().find(|it| widest(it) <= room.max(WIDEST_NAME)).or(ways.last());
        let lines = lines.filter(|_| !self.name.is_empty())?;
        let badge = if self.badge.is_some() { BADGE } else { 0.0 };
        let size = xy(widest(lines) + badge + 6.0, LETTERS * lines.len() as f32 + 2.0);
        let drawing = html! {
            @if let Some(drawing) = &self.badge { g transform={ "translate(" (tenths((badge - size.x) / 2.0 + 2.0)) ")" } { (drawing) } }
            @for (index, line) in lines.iter().enumerate() {
                text x=(tenths(badge / 2.0)) y=(tenths(1.0 - size.y / 2.0 + LETTERS * (index as f32 + 0.78)))
                    textLength=(tenths(labels::width(line, LETTERS))) lengthAdjust="spacingAndGlyphs" { (line) }
            }
        };
        Some(Cell { size, drawing })
    }
}

impl Cell {
    /// Draws it below some room, which grows to hold it.
    fn under(&self, room: &mut Bounds) -> Markup {
        let middle = xy(0.0, room.centre().y + (room.size().y + self.size.y) / 2.0);
        *room = room.around(Bounds::about(middle, self.size));
        self.at(middle)
    }

    fn at(&self, middle: Xy) -> Markup {
        html! { g transform={ "translate(" (middle) ")" } data-middle=(middle) { (self.drawing) } }
    }
}

/// Cells in rows, with the room that they take. The foot of the last row has its middle at a point or,
/// if they go `beside` it, its left-hand end.
fn rows(cells: &[&Cell], foot: Xy, beside: bool) -> (Bounds, Markup) {
    let abreast = match cells.len() {
        3 if beside => 2,
        ..=3 => 3,
        count => ((count - 1).isqrt() + 1).min(MOST_ABREAST),
    };
    let measure = |row: &[&Cell]| {
        row.iter().fold(Xy::default(), |all, it| xy(all.x + it.size.x, all.y.max(it.size.y)))
    };
    let rows = cells.chunks(abreast).map(|row| (row, measure(row)));
    let size = rows.clone().fold(Xy::default(), |all, (_, it)| xy(all.x.max(it.x), all.y + it.y));
    let middle = foot + xy(if beside { size.x / 2.0 } else { 0.0 }, -size.y / 2.0);
    let (mut drawn, mut top) = (Vec::new(), foot.y - size.y);
    for (row, Xy { x: width, y: height }) in rows {
        let mut left = middle.x - width / 2.0;
        for cell in row {
            drawn.push(cell.at(xy(left, top) + cell.size * 0.5));
            left += cell.size.x;
        }
        top += height;
    }
    (Bounds::about(middle, size), html! { @for cell in drawn { (cell) } })
}
