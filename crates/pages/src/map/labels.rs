//! On a map that does not zoom, finds room for each place's name, clear of every other name and, if it can, of the counters.

use super::geometry::{Bounds, Frame, Xy, xy};
use super::terrain::tenths;
use foeman_engine::ground::{Place, Terrain};
use foeman_engine::words::place_label;
use maud::{Markup, html};

/// A line of lettering, for a feature and for open ground. `ground.css` has the same sizes.
const SIZES: [f32; 2] = [14.0, 13.0];
const LONGEST_LINE: usize = 18;
const PASSES: usize = 6;
/// What it costs a name to lie over a counter or a marker, and over the room that is kept at a place.
const HIDING: f32 = 400.0;
const COVERING: f32 = 30.0;

/// The ways that a name may lie from its place, the best first.
const SIDES: [(f32, f32, f32); 18] = [
    (0.0, 1.0, 0.0),
    (0.0, -1.0, 3.0),
    (1.0, 0.0, 3.5),
    (-1.0, 0.0, 4.0),
    (0.4, 1.0, 2.0),
    (-0.4, 1.0, 2.0),
    (0.4, -1.0, 4.5),
    (-0.4, -1.0, 4.5),
    (0.85, 1.0, 7.0),
    (-0.85, 1.0, 7.0),
    (0.85, -1.0, 8.0),
    (-0.85, -1.0, 8.0),
    (1.0, 0.6, 9.0),
    (-1.0, 0.6, 9.0),
    (1.0, -0.6, 9.0),
    (-1.0, -0.6, 9.0),
    (0.0, 1.45, 14.0),
    (0.0, -1.45, 16.0),
];

#[derive(Clone, Debug)]
pub struct Label {
    lines: Vec<String>,
    is_open: bool,
    pub bounds: Bounds,
    /// What is against it, apart from other names.
    cost: f32,
}

/// `taken` is what to keep clear of at each place, and `others` the counters and markers. A name for which
/// there is no room at all is left out, open ground's first.
pub fn place(places: &[Place], taken: &[Bounds], others: &[Bounds], frame: Frame) -> Vec<Label> {
    let feature = |it: &Place| Bounds::about(frame.point(it.centre), frame.extent(it.size) * 0.85);
    let features = places.iter().filter(|it| !it.outline.is_empty()).map(feature).collect();
    let surroundings = Surroundings {
        taken,
        others,
        features,
        table: Bounds::about(frame.size * 0.5, frame.size),
    };
    let options: Vec<Vec<Label>> = (0..places.len())
        .filter(|&index| places[index].rank.is_a_landmark())
        .map(|index| surroundings.candidates(&places[index], taken[index]))
        .collect();
    let mut chosen: Vec<Option<&Label>> = vec![None; options.len()];
    // Each in turn takes its best spot given the rest, until none wants to move.
    for _ in 0..PASSES {
        let mut moved = false;
        for (index, own) in options.iter().enumerate() {
            let before = chosen[index].take().map(|label| label.bounds);
            let collisions = |label: &&Label| {
                chosen.iter().flatten().filter(|it| it.bounds.overlap(label.bounds) > 0.0).count()
            };
            let clear = own.iter().find(|it| collisions(it) == 0);
            chosen[index] = clear.or_else(|| own.iter().min_by_key(collisions));
            moved |= chosen[index].map(|label| label.bounds) != before;
        }
        if !moved {
            break;
        }
    }
    let mut wanted: Vec<&Label> = chosen.into_iter().flatten().collect();
    wanted.sort_by_key(|label| label.is_open);
    let mut kept: Vec<Label> = Vec::new();
    for label in wanted {
        if kept.iter().all(|it| it.bounds.overlap(label.bounds) == 0.0) {
            kept.push(label.clone());
        }
    }
    kept
}

/// What a name would rather not lie on.
struct Surroundings<'a> {
    taken: &'a [Bounds],
    others: &'a [Bounds],
    /// Open ground's name on a wood would be taken for the wood's.
    features: Vec<Bounds>,
    table: Bounds,
}

impl Surroundings<'_> {
    /// The best come first.
    fn candidates(&self, place: &Place, own: Bounds) -> Vec<Label> {
        let Surroundings { taken, others, table, .. } = *self;
        let is_open = place.terrain == Terrain::Open;
        let size = SIZES[usize::from(is_open)];
        let mut found = Vec::new();
        for lines in breaks(&place_label(&place.name)) {
            let widest = lines.iter().map(|line| width(line, size)).fold(0.0, f32::max);
            let extent = xy(widest + 7.0, size * lines.len() as f32 + 2.0);
            for (across, down, demerit) in SIDES {
                let offset = xy(across, down).stretch((own.size() + extent) * 0.5);
                let bounds = Bounds::about(own.centre() + offset, extent).within(table);
                let covered = taken.iter().map(|it| it.overlap(bounds)).filter(|&it| it > 0.5);
                let covering: f32 = covered.map(|area| COVERING + area / 4.0).sum();
                // A name that is nearer another place than its own would be taken for that one's.
                let reach = bounds.distance(own.centre());
                let is_rival =
                    |it: &&Bounds| **it != own && bounds.distance(it.centre()) < reach + 6.0;
                let rivals = taken.iter().filter(is_rival).count() as f32;
                let astray: f32 = self
                    .features
                    .iter()
                    .filter(|_| is_open)
                    .map(|it| it.overlap(bounds) / 25.0)
                    .sum();
                let hiding =
                    HIDING * others.iter().filter(|it| it.overlap(bounds) > 0.5).count() as f32;
                let cost = demerit
                    + hiding
                    + covering
                    + astray
                    + 9.0 * rivals
                    + 2.5 * (lines.len() - 1) as f32;
                found.push(Label { lines: lines.clone(), is_open, bounds, cost });
            }
        }
        found.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        found
    }
}

/// A name on one line, and on two.
pub fn breaks(name: &str) -> Vec<Vec<String>> {
    let spaces = name.match_indices(' ').map(|(at, _)| at);
    let split = spaces.min_by_key(|at| at.abs_diff(name.len() / 2));
    let two = split.map(|at| vec![name[..at].to_owned(), name[at + 1..].to_owned()]);
    let one =
        (two.is_none() || name.chars().count() <= LONGEST_LINE).then(|| vec![name.to_owned()]);
    one.into_iter().chain(two).collect()
}

/// Each line is drawn at just this width, so a name fits its room in whatever font it is shown.
pub fn width(line: &str, size: f32) -> f32 {
    let ems = |letter: char| match letter {
        'i' | 'j' | 'l' | 't' | 'f' | 'I' | ' ' | '’' | '\'' | '.' | ',' => 0.3,
        'r' | 's' | 'c' | 'e' | 'z' | 'J' | '-' => 0.43,
        'm' | 'w' => 0.76,
        'M' | 'W' => 0.92,
        _ if letter.is_uppercase() => 0.68,
        _ if letter > '\u{2e80}' => 1.0,
        _ => 0.53,
    };
    line.chars().map(ems).sum::<f32>() * size * 0.92
}

pub fn draw(label: &Label) -> Markup {
    let size = SIZES[usize::from(label.is_open)];
    let Xy { y: top, .. } = label.bounds.size() * -0.5;
    html! {
        g transform={ "translate(" (label.bounds.centre()) ")" } { g.place.open[label.is_open] {
            @for (index, line) in label.lines.iter().enumerate() {
                text y=(tenths(top + 1.0 + size * (index as f32 + 0.78)))
                    textLength=(tenths(width(line, size))) lengthAdjust="spacingAndGlyphs" { (line) }
            }
        } }
    }
}
