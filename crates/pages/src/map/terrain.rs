//! Draws the ground: woods, hills, houses, rivers and roads.

use super::geometry::{Frame, Tenths, Wobble, Xy, curve, traced, xy};
use foeman_engine::ground::{Drawing, Place, Point, Terrain};
use maud::{Markup, html};

/// An imported game may have any number, and each is costly to draw.
const MOST_CORNERS: usize = 64;

pub fn draw(drawing: &Drawing, frame: Frame) -> Markup {
    let lines = |courses: &[Vec<Point>]| -> Vec<Vec<Xy>> {
        courses.iter().map(|course| run_on(course, frame)).collect()
    };
    let (rivers, roads) = (lines(&drawing.rivers), lines(&drawing.roads));
    let [river_beds, roadways] =
        [&rivers, &roads].map(|lines| lines.iter().map(|it| traced(it)).collect::<Vec<_>>());
    let layer = |paint: fn(&mut Sketch) -> Option<Markup>| {
        html! {
            @for place in drawing.landmarks() {
                @let mut sketch = Sketch::new(place, frame, &river_beds, &roadways);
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
        (layer(|sketch| (sketch.terrain == Terrain::Lake).then(|| sketch.lake())))
        (strokes(&roads, "verge")) (strokes(&roads, "road"))
        (layer(|sketch| sketch.works()))
    }
}

/// A river or a road, carried on past any edge of the table that it ends at, to be cut off square.
fn run_on(course: &[Point], frame: Frame) -> Vec<Xy> {
    let mut line: Vec<Xy> = course.iter().map(|&point| frame.point(point)).collect();
    for _ in 0..2 {
        line.reverse();
        if let [.., before, end] = line[..]
            && end.x.min(end.y).min(frame.size.x - end.x).min(frame.size.y - end.y) < 0.1
        {
            line.push(end + (end - before).unit() * 20.0);
        }
    }
    line
}

/// One place being drawn, about its own centre.
pub(super) struct Sketch<'a> {
    terrain: Terrain,
    centre: Xy,
    pub radii: Xy,
    pub outline: Vec<Xy>,
    pub wobble: Wobble,
    rivers: &'a [Vec<Xy>],
    roads: &'a [Vec<Xy>],
}

impl<'a> Sketch<'a> {
    fn new(place: &Place, frame: Frame, rivers: &'a [Vec<Xy>], roads: &'a [Vec<Xy>]) -> Self {
        let (centre, radii) = (frame.point(place.centre), frame.extent(place.size) * 0.5);
        let mut wobble = Wobble(u32::from(place.centre.x) << 16 | u32::from(place.centre.y));
        let outline = match place.outline.len() {
            3..=MOST_CORNERS => place.outline.iter().map(|&it| frame.point(it) - centre).collect(),
            _ => wobble.oval(radii, 9),
        };
        Sketch { terrain: place.terrain, centre, radii, outline, wobble, rivers, roads }
    }

    /// What lies under the roads and rivers.
    fn land(&mut self) -> Option<Markup> {
        Some(match self.terrain {
            Terrain::Wood => html! { (self.patch("woodland")) (self.trees(9.6, 0.28, 5.0)) },
            Terrain::Orchard => html! { (self.patch("woodland")) (self.trees(10.5, 0.0, 3.8)) },
            Terrain::Scrub => html! { (self.patch("heath")) (self.tufts("tuft")) },
            Terrain::Marsh => html! { (self.patch("marsh")) (self.tufts("reed")) },
            Terrain::Rocks => html! { (self.patch("yard")) (self.rocks()) },
            Terrain::Village | Terrain::Building | Terrain::Ruin => self.patch("yard"),
            Terrain::Lake => self.patch("shore"),
            Terrain::SteepHill => self.steep_hill(),
            Terrain::Mountain => self.mountain(),
            Terrain::Cliff => self.cliff(),
            Terrain::Chasm => self.chasm(),
            Terrain::Swamp => self.swamp(),
            Terrain::Plants => self.plants(),
            Terrain::Wizard => self.domain(),
            Terrain::Gate => self.stones(),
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
            terrain @ (Terrain::Wall | Terrain::Hedge) => {
                let along = if x >= y { xy(x, 0.0) } else { xy(0.0, y) };
                let line = curve(&[along * -1.0, along.normal() * 0.08, along], false);
                let filling = if terrain == Terrain::Wall { "stones" } else { "bushes" };
                html! { path.wall d=(line) {} path class=(filling) d=(line) {} }
            }
            Terrain::Bridge => self.crossing("bridge", "M-10 -14l4 4v20l-4 4M10 -14l-4 4v20l4 4"),
            Terrain::Ford => self.crossing("ford", "M-4 -7v15M4 -7v15"),
            Terrain::Open => html! { circle.waymark r="2.5" {} },
            _ => return None,
        })
    }

    pub fn patch(&self, class: &str) -> Markup {
        html! { path class=(class) d=(curve(&self.outline, true)) {} }
    }

    /// Its outline made smaller, and lifted as if it were higher.
    pub fn contour(&self, class: &str, share: f32) -> Markup {
        let lift = xy(0.0, (share - 1.0) * self.radii.y * 0.15);
        let contour: Vec<Xy> = self.outline.iter().map(|&it| it * share + lift).collect();
        html! { path class=(class) d=(curve(&contour, true)) {} }
    }

    /// Points spread over some share of it, from the top down, and out of its rivers and roads.
    pub fn scatter(&mut self, share: f32, gap: f32, unevenness: f32) -> Vec<Xy> {
        let mut points = self.wobble.scatter(self.radii * 1.2, gap, unevenness);
        let is_clear = |at: Xy, of, by| at.nearest(of).is_none_or(|(distance, _)| distance > by);
        points.retain(|&at| {
            let on_map = self.centre + at;
            (at * (1.0 / share)).is_in(&self.outline)
                && is_clear(on_map, self.rivers, 8.0)
                && is_clear(on_map, self.roads, 6.0)
        });
        points
    }

    fn trees(&mut self, gap: f32, unevenness: f32, crown: f32) -> Markup {
        html! {
            @for Xy { x, y } in self.scatter(0.88, gap, unevenness) {
                circle.tree cx=(tenths(x)) cy=(tenths(y)) r=(tenths(crown + 0.7 * self.wobble.next())) {}
            }
        }
    }

    pub fn tufts(&mut self, class: &str) -> Markup {
        let points = self.scatter(0.85, 11.0, 0.3);
        let tufts: String =
            points.iter().map(|at| format!("M{at}l-2.5 -3M{at}v-4.5M{at}l2.5 -3")).collect();
        html! { path class=(class) d=(tufts) {} }
    }

    fn rocks(&mut self) -> Markup {
        html! {
            @for at in self.scatter(0.8, 11.0, 0.3) {
                @let size = 4.6 + 1.6 * self.wobble.next();
                @let corners = self.wobble.oval(xy(size, size * 0.8), 5);
                polygon.rock points={ @for corner in corners { (at + corner) " " } } {}
            }
        }
    }

    fn hill(&self) -> Markup {
        html! { (self.contour("slope", 1.0)) (self.contour("shoulder", 0.7)) (self.contour("summit", 0.4)) }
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

    /// Houses line both sides of its road or, if it has none, of a lane of its own.
    fn village(&mut self) -> Markup {
        let tip = self.tip() * 0.9;
        let lane = vec![traced(&[tip * -1.0, tip.normal() * 0.12, tip])];
        let own: Vec<Vec<Xy>> =
            self.roads.iter().map(|it| it.iter().map(|&at| at - self.centre).collect()).collect();
        let has_road = Xy::default().nearest(&own).is_some_and(|(distance, _)| distance < 10.0);
        let (streets, mut houses) = (if has_road { &own } else { &lane }, Vec::<(Xy, Xy)>::new());
        let stretches = streets.iter().flat_map(|street| street.windows(2));
        let fronts: Vec<_> = stretches
            .filter(|it| it[0].is_in(&self.outline))
            .map(|it| (it[0], (it[1] - it[0]).unit()))
            .collect();
        for set_back in [9.0, -9.0, 21.5, -21.5] {
            for &(front, way) in &fronts {
                let at = front + way.normal() * (set_back + 1.2 * self.wobble.next());
                let gap = if set_back.abs() < 10.0 { 13.5 } else { 19.0 };
                let is_free = houses.iter().all(|&(other, _)| {
                    (other - at).length()
                        > if (other - at).dot(way).abs() > 9.0 { gap } else { 11.0 }
                });
                if is_free
                    && (at * 1.1).is_in(&self.outline)
                    && at.nearest(streets).is_some_and(|it| it.0 > 7.0)
                {
                    houses.push((at, way));
                }
            }
        }
        html! {
            @if !has_road { path.lane d=(curve(&[tip * -1.0, tip.normal() * 0.12, tip], false)) {} }
            @for (at, way) in houses {
                (house(at, xy(10.5 + 1.5 * self.wobble.next(), 7.5), way.degrees() + 7.0 * self.wobble.next()))
            }
        }
    }

    /// The corner of its outline that is furthest from its centre.
    pub fn tip(&self) -> Xy {
        self.outline
            .iter()
            .copied()
            .max_by(|a, b| a.length().total_cmp(&b.length()))
            .unwrap_or_default()
    }

    /// A shape drawn for a river that runs left to right, put where the drawn river really is. It
    /// lies along the road that crosses there or, with none, square to the river.
    fn crossing(&self, class: &str, shape: &str) -> Markup {
        const NEAR: f32 = 12.0;
        let road = |at: Xy| at.nearest(self.roads).filter(|&(distance, _)| distance < NEAR);
        let has_road = road(self.centre).is_some();
        let miss = |at: &Xy| match has_road {
            true => road(*at).map_or(NEAR, |(distance, _)| distance),
            false => (*at - self.centre).length(),
        };
        let near =
            self.rivers.iter().flatten().copied().filter(|&at| (at - self.centre).length() < NEAR);
        let at = near.min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap_or(self.centre);
        let across =
            road(at).map(|(_, way)| way.normal()).or(at.nearest(self.rivers).map(|it| it.1));
        let turn = across.map_or(0.0, Xy::degrees);
        html! { path class=(class) d=(shape) transform={ "translate(" (at - self.centre) ") rotate(" (tenths(turn)) ")" } {} }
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

pub fn tenths(number: f32) -> Tenths {
    Tenths(number)
}
