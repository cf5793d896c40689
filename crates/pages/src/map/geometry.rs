//! Points and curves on the drawn map. Nothing here bears on a rule, so floats are allowed.

use foeman_engine::ground::Point;
use std::f32::consts::TAU;
use std::fmt;
use std::ops::{Add, Mul, Sub};

/// The longer side of any table, in the map's units. On a phone one unit is about one pixel.
const LONGER_SIDE: f32 = 400.0;

/// A point or an offset on the map, with `y` running down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Xy {
    pub x: f32,
    pub y: f32,
}

pub const fn xy(x: f32, y: f32) -> Xy {
    Xy { x, y }
}

/// Turns the table's centimetres into the map's units, with the player's edge at the bottom.
#[derive(Clone, Copy)]
pub struct Frame {
    pub size: Xy,
    scale: f32,
}

impl Frame {
    pub fn new(table: Point) -> Frame {
        let scale = LONGER_SIDE / f32::from(table.x.max(table.y));
        Frame { size: xy(table.x.into(), table.y.into()) * scale, scale }
    }

    pub fn point(self, point: Point) -> Xy {
        let Xy { x, y } = self.extent(point);
        xy(x, self.size.y - y)
    }

    /// A width and depth, which are never more than the table's.
    pub fn extent(self, size: Point) -> Xy {
        let Xy { x, y } = xy(size.x.into(), size.y.into()) * self.scale;
        xy(x.min(self.size.x), y.min(self.size.y))
    }
}

impl Xy {
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Xy {
        self * (1.0 / self.length().max(0.001))
    }

    pub fn dot(self, other: Xy) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Whether it lies inside a polygon.
    pub fn is_in(self, corners: &[Xy]) -> bool {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        let is_crossed = |(a, b): &(&Xy, &Xy)| {
            (a.y > self.y) != (b.y > self.y)
                && self.x < a.x + (self.y - a.y) / (b.y - a.y) * (b.x - a.x)
        };
        sides.filter(is_crossed).count() % 2 == 1
    }

    pub fn normal(self) -> Xy {
        xy(-self.y, self.x)
    }

    pub fn degrees(self) -> f32 {
        self.y.atan2(self.x).to_degrees()
    }

    pub fn stretch(self, by: Xy) -> Xy {
        xy(self.x * by.x, self.y * by.y)
    }

    /// The distance to the nearest stretch of some lines, and the direction of that stretch.
    pub fn nearest(self, lines: &[Vec<Xy>]) -> Option<(f32, Xy)> {
        let to_stretch = |ends: &[Xy]| {
            let (along, offset) = (ends[1] - ends[0], self - ends[0]);
            let share = offset.dot(along) / along.dot(along).max(f32::EPSILON);
            let gap = offset - along * share.clamp(0.0, 1.0);
            (gap.dot(gap), along)
        };
        let stretches = lines.iter().flat_map(|line| line.windows(2)).map(to_stretch);
        let (squared, along) = stretches.min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((squared.sqrt(), along.unit()))
    }
}

/// A rectangle that is square to the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    low: Xy,
    high: Xy,
}

impl Bounds {
    pub fn about(centre: Xy, size: Xy) -> Bounds {
        Bounds { low: centre - size * 0.5, high: centre + size * 0.5 }
    }

    pub fn centre(self) -> Xy {
        (self.low + self.high) * 0.5
    }

    pub fn size(self) -> Xy {
        self.high - self.low
    }

    pub fn area(self) -> f32 {
        self.size().x * self.size().y
    }

    /// The least that holds both.
    pub fn around(self, other: Bounds) -> Bounds {
        let low = xy(self.low.x.min(other.low.x), self.low.y.min(other.low.y));
        Bounds { low, high: xy(self.high.x.max(other.high.x), self.high.y.max(other.high.y)) }
    }

    /// The area that the two share.
    pub fn overlap(self, other: Bounds) -> f32 {
        let Xy { x, y } = self.size() + other.size() - self.around(other).size();
        x.max(0.0) * y.max(0.0)
    }

    /// Moved as little as will bring it inside another.
    pub fn within(self, other: Bounds) -> Bounds {
        let room = Bounds::about(other.centre(), other.size() - self.size());
        Bounds::about(room.nearest(self.centre()), self.size())
    }

    pub fn distance(self, to: Xy) -> f32 {
        (self.nearest(to) - to).length()
    }

    fn nearest(self, to: Xy) -> Xy {
        xy(to.x.min(self.high.x).max(self.low.x), to.y.min(self.high.y).max(self.low.y))
    }
}

impl Add for Xy {
    type Output = Xy;

    fn add(self, other: Xy) -> Xy {
        xy(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Xy {
    type Output = Xy;

    fn sub(self, other: Xy) -> Xy {
        self + other * -1.0
    }
}

impl Mul<f32> for Xy {
    type Output = Xy;

    fn mul(self, by: f32) -> Xy {
        xy(self.x * by, self.y * by)
    }
}

impl fmt::Display for Xy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", Tenths(self.x), Tenths(self.y))
    }
}

/// A number to one decimal place, or none if that is 0. A map has thousands, and a float's own
/// formatting is slow.
#[derive(Clone, Copy)]
pub struct Tenths(pub f32);

impl fmt::Display for Tenths {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as i32;
        let (sign, size) = (if tenths < 0 { "-" } else { "" }, tenths.unsigned_abs());
        match size % 10 {
            0 => write!(out, "{sign}{}", size / 10),
            rest => write!(out, "{sign}{}.{rest}", size / 10),
        }
    }
}

/// Its corner and then its size, as in a view box.
impl fmt::Display for Bounds {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.low, self.size())
    }
}

/// A path that bends smoothly through every point (a Catmull-Rom spline).
pub fn curve(points: &[Xy], closed: bool) -> String {
    let Some(first) = points.first() else { return String::new() };
    let pieces: String =
        pieces(points, closed).map(|[_, b, c, d]| format!("C{b} {c} {d}")).collect();
    format!("M{first}{pieces}{}", if closed { "Z" } else { "" })
}

/// Points close together along the open [`curve`] through some others.
pub fn traced(points: &[Xy]) -> Vec<Xy> {
    let trace = |[a, b, c, d]: [Xy; 4]| {
        (0..12_u8).map(move |step| {
            let (on, back) = (f32::from(step) / 12.0, 1.0 - f32::from(step) / 12.0);
            a * back.powi(3) + (b * back + c * on) * (3.0 * on * back) + d * on.powi(3)
        })
    };
    pieces(points, false).flat_map(trace).chain(points.last().copied()).collect()
}

/// Each stretch of a curve, as the four points of a Bézier curve.
fn pieces(points: &[Xy], closed: bool) -> impl Iterator<Item = [Xy; 4]> {
    let count = points.len() as isize;
    let at = move |it: isize| {
        points[if closed { it.rem_euclid(count) } else { it.clamp(0, count - 1) } as usize]
    };
    let bend = move |it| (at(it + 1) - at(it - 1)) * (1.0 / 6.0);
    (0..count - isize::from(!closed))
        .map(move |it| [at(it), at(it) + bend(it), at(it + 1) - bend(it + 1), at(it + 1)])
}

/// The unevenness of a drawing by hand, the same every time for one seed.
pub struct Wobble(pub u32);

impl Wobble {
    /// A number from -1 to 1.
    pub fn next(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        let mixed = (self.0 ^ (self.0 >> 15)).wrapping_mul(277_803_737);
        (mixed >> 16) as f32 / 32_768.0 - 1.0
    }

    /// The corners of an uneven oval about the origin.
    pub fn oval(&mut self, radii: Xy, corners: u8) -> Vec<Xy> {
        let angles = (0..corners).map(|corner| TAU * f32::from(corner) / f32::from(corners));
        angles
            .map(|it| xy(it.cos(), it.sin()).stretch(radii) * (1.0 + 0.11 * self.next()))
            .collect()
    }

    /// Points spread over a rectangle about the origin, from the top down.
    pub fn scatter(&mut self, radii: Xy, gap: f32, unevenness: f32) -> Vec<Xy> {
        let (columns, rows) = ((radii.x / gap) as i16 + 1, (radii.y / gap) as i16 + 1);
        let mut points = Vec::new();
        for row in -rows..=rows {
            for column in -columns..=columns {
                let even = xy(f32::from(column) + f32::from(row & 1) / 2.0, f32::from(row) * 0.87);
                points.push((even + xy(self.next(), self.next()) * unevenness) * gap);
            }
        }
        points
    }
}
