//! Draws the ground: woods, hills, houses, rivers and roads.

use super::geometry::{Frame, Wobble, Xy, curve, xy};
use foeman_engine::ground::{Drawing, Place, Point, Terrain};
use maud::{Markup, html};

pub fn draw(drawing: &Drawing, frame: Frame) -> Markup {
    let lines = |courses: &[Vec<Point>]| -> Vec<Vec<Xy>> {
        courses.iter().map(|it| it.iter().map(|&point| frame.point(point)).collect()).collect()
    };
    let (rivers, roads) = (lines(&drawing.rivers), lines(&drawing.roads));
    let layer = |paint: fn(&mut Sketch) -> Option<Markup>| {
        html! {
            @for place in &drawing.places {
                @let mut sketch = Sketch::new(place, frame, &rivers, &roads);
                @if let Some(art) = paint(&mut sketch) {
                    g transform={ "translate(" (sketch.centre) ")" } { (art) }
                }
            }
        }
    };
    let strokes = |lines: &[Vec<Xy>], class| {
        html! {
            @for line in lines { path class=(class) d=(curve(line, false)) {} }
        }
    };
    html! {
        (layer(|sketch| sketch.land()))
        (strokes(&rivers, "bank")) (strokes(&rivers, "river"))
        (strokes(&roads, "verge")) (strokes(&roads, "road"))
        (layer(|sketch| sketch.works()))
    }
}

/// One place being drawn, about its own centre.
struct Sketch<'a> {
    terrain: Terrain,
    centre: Xy,
    radii: Xy,
    wobble: Wobble,
    rivers: &'a [Vec<Xy>],
    roads: &'a [Vec<Xy>],
}

impl<'a> Sketch<'a> {
    fn new(place: &Place, frame: Frame, rivers: &'a [Vec<Xy>], roads: &'a [Vec<Xy>]) -> Self {
        Sketch {
            terrain: place.terrain,
            centre: frame.point(place.centre),
            radii: frame.extent(place.size) * 0.5,
            wobble: Wobble(u32::from(place.centre.x) << 16 | u32::from(place.centre.y)),
            rivers,
            roads,
        }
    }

    /// What lies under the roads and rivers.
    fn land(&mut self) -> Option<Markup> {
        Some(match self.terrain {
            Terrain::Wood => html! { (self.patch("woodland")) (self.trees(8.5, 0.3, 5.0)) },
            Terrain::Orchard => html! { (self.patch("woodland")) (self.trees(10.5, 0.0, 3.8)) },
            Terrain::Scrub => html! { (self.patch("heath")) (self.tufts("tuft")) },
            Terrain::Marsh => html! { (self.patch("marsh")) (self.tufts("reed")) },
            Terrain::Rocks => html! { (self.patch("yard")) (self.rocks()) },
            Terrain::Village | Terrain::Building | Terrain::Ruin => self.patch("yard"),
            Terrain::Lake => self.patch("lake"),
            Terrain::Hill => self.hill(),
            Terrain::Field => self.field(),
            _ => return None,
        })
    }

    /// What stands on top of them.
    fn works(&mut self) -> Option<Markup> {
        let Xy { x, y } = self.radii;
        Some(match self.terrain {
            Terrain::Village => self.village(),
            Terrain::Building => html! {
                (house(xy(-x * 0.15, -y * 0.25), xy(x * 1.1, y * 0.65), 6.0 * self.wobble.next()))
                (house(xy(x * 0.5, y * 0.3), xy(y * 0.75, x * 0.38), 90.0 + 6.0 * self.wobble.next()))
            },
            Terrain::Ruin => html! {
                path.masonry transform={ "rotate(-6) scale(" (self.radii * 0.1) ")" }
                    d="M-7 1v-7h6M2 -6h5v5M7 3v3h-7M-4 6h-3M-1 -6v5" {}
            },
            Terrain::Wall => {
                let along = if x >= y { xy(x, 0.0) } else { xy(0.0, y) };
                let line = curve(&[along * -1.0, along.normal() * 0.08, along], false);
                html! { path.wall d=(line) {} path.stones d=(line) {} }
            }
            Terrain::Bridge => self.crossing("bridge", "M-10 -14l4 4v20l-4 4M10 -14l-4 4v20l4 4"),
            Terrain::Ford => self.crossing("ford", "M-4 -7v15M4 -7v15"),
            Terrain::Open => html! { circle.waymark r="2.5" {} },
            _ => return None,
        })
    }

    fn patch(&mut self, class: &str) -> Markup {
        html! { path class=(class) d=(curve(&self.wobble.oval(self.radii, 9), true)) {} }
    }

    fn trees(&mut self, gap: f32, unevenness: f32, crown: f32) -> Markup {
        html! {
            @for Xy { x, y } in self.wobble.scatter(self.radii * 0.86, gap, unevenness) {
                circle.tree cx=(tenths(x)) cy=(tenths(y)) r=(tenths(crown + 0.7 * self.wobble.next())) {}
            }
        }
    }

    fn tufts(&mut self, class: &str) -> Markup {
        let points = self.wobble.scatter(self.radii * 0.85, 11.0, 0.3);
        let tufts: String =
            points.iter().map(|at| format!("M{at}l-2.5 -3M{at}v-4.5M{at}l2.5 -3")).collect();
        html! { path class=(class) d=(tufts) {} }
    }

    fn rocks(&mut self) -> Markup {
        html! {
            @for at in self.wobble.scatter(self.radii * 0.8, 11.0, 0.3) {
                @let size = 4.6 + 1.6 * self.wobble.next();
                @let corners = self.wobble.oval(xy(size, size * 0.8), 5);
                polygon.rock points={ @for corner in corners { (at + corner) " " } } {}
            }
        }
    }

    fn hill(&mut self) -> Markup {
        let foot = self.wobble.oval(self.radii, 8);
        html! {
            @for (class, share) in [("slope", 1.0), ("shoulder", 0.7), ("summit", 0.4)] {
                @let lift = xy(0.0, (share - 1.0) * self.radii.y * 0.15);
                @let contour: Vec<Xy> = foot.iter().map(|&it| it * share + lift).collect();
                path class=(class) d=(curve(&contour, true)) {}
            }
        }
    }

    fn field(&mut self) -> Markup {
        let Xy { x, y } = self.radii * 0.92;
        let furrows = (1..(y / 2.5) as u16).map(|row| xy(3.0 - x, f32::from(row) * 5.0 - y + 1.0));
        let furrows: String =
            furrows.map(|start| format!("M{start}h{:.1}", 2.0 * x - 6.0)).collect();
        html! {
            g transform={ "rotate(" (tenths(7.0 * self.wobble.next())) ")" } {
                (oblong("plough", xy(x, y) * 2.0))
                path.furrow d=(furrows) {}
            }
        }
    }

    /// Houses keep off the roads, and face the nearest.
    fn village(&mut self) -> Markup {
        html! {
            @for at in self.wobble.scatter(self.radii * 0.92, 14.0, 0.12) {
                @let (clear, way) = (self.centre + at).nearest(self.roads).unwrap_or((f32::MAX, xy(1.0, 0.0)));
                @if clear > 7.5 { (house(at, xy(11.5, 7.5), way.degrees() + 8.0 * self.wobble.next())) }
            }
        }
    }

    /// A shape drawn for a river that runs left to right, turned to lie across the real one.
    fn crossing(&self, class: &str, shape: &str) -> Markup {
        let turn = self.centre.nearest(self.rivers).map_or(0.0, |(_, way)| way.degrees());
        html! { path class=(class) d=(shape) transform={ "rotate(" (tenths(turn)) ")" } {} }
    }
}

fn house(at: Xy, size: Xy, turn: f32) -> Markup {
    html! {
        g transform={ "translate(" (at) ") rotate(" (tenths(turn)) ")" } {
            (oblong("roof", size))
            path.ridge d={ "M" (xy(-size.x / 2.0, 0.0)) "h" (tenths(size.x)) } {}
        }
    }
}

/// A rectangle about the origin.
pub fn oblong(class: &str, size: Xy) -> Markup {
    let Xy { x, y } = size;
    html! { rect class=(class) x=(tenths(-x / 2.0)) y=(tenths(-y / 2.0)) width=(tenths(x)) height=(tenths(y)) {} }
}

pub fn tenths(number: f32) -> String {
    format!("{number:.1}")
}
