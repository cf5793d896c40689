//! The geometry of laying out, in whole millimetres from the south-west corner.

use crate::ground::Point;
use crate::setup::Quarter;
use foeman_base::dice::{Die, Generator};
use foeman_base::keyword::Keyword;
use std::ops::{Add, Mul, Sub};

/// The length of a direction.
pub const UNIT: i64 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mm {
    pub x: i64,
    pub y: i64,
}

pub const fn mm(x: i64, y: i64) -> Mm {
    Mm { x, y }
}

impl Mm {
    /// One of 24 directions, counted anticlockwise from the east.
    pub fn direction(step: i64) -> Mm {
        const COSINES: [i64; 7] = [1000, 966, 866, 707, 500, 259, 0];
        let within = step.rem_euclid(6) as usize;
        let first = mm(COSINES[within], COSINES[6 - within]);
        (0..step.rem_euclid(24) / 6).fold(first, |it, _| it.left())
    }

    pub fn of(point: Point) -> Mm {
        mm(point.x.into(), point.y.into()) * 10
    }

    /// The nearest whole centimetres.
    pub fn point(self) -> Point {
        let round = |it: i64| ((it.max(0) + 5) / 10) as u16;
        Point { x: round(self.x), y: round(self.y) }
    }

    pub fn snapped(self) -> Mm {
        Mm::of(self.point())
    }

    /// Turned a right angle to the left.
    pub fn left(self) -> Mm {
        mm(-self.y, self.x)
    }

    /// Turned through the angle of a direction.
    pub fn turned(self, by: Mm) -> Mm {
        (self * by.x + self.left() * by.y).share(1, UNIT)
    }

    pub fn share(self, part: i64, whole: i64) -> Mm {
        mm(self.x * part / whole.max(1), self.y * part / whole.max(1))
    }

    pub fn dot(self, other: Mm) -> i64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> i64 {
        self.dot(self).isqrt()
    }

    pub fn with_length(self, length: i64) -> Mm {
        self.share(length, self.length())
    }

    /// The quarter of a table that it lies in. On a border, it is the first.
    pub fn quarter(self, table: Mm) -> Option<Quarter> {
        Quarter::ALL.iter().copied().find(|&it| Frame::quarter(table, it).depth_of(self) >= 0)
    }

    pub fn to_segment(self, from: Mm, to: Mm) -> i64 {
        let along = to - from;
        let reach = (self - from).dot(along).clamp(0, along.dot(along));
        (self - from - along.share(reach, along.dot(along))).length()
    }

    pub fn to_line(self, line: &[Mm]) -> i64 {
        line.windows(2).map(|it| self.to_segment(it[0], it[1])).min().unwrap_or(i64::MAX / 4)
    }
}

impl Add for Mm {
    type Output = Mm;
    fn add(self, other: Mm) -> Mm {
        mm(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Mm {
    type Output = Mm;
    fn sub(self, other: Mm) -> Mm {
        mm(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i64> for Mm {
    type Output = Mm;
    fn mul(self, by: i64) -> Mm {
        mm(self.x * by, self.y * by)
    }
}

/// Points along a line, with this many to each of its stretches.
pub fn along(line: &[Mm], each: i64) -> impl Iterator<Item = Mm> + Clone {
    let stretches = line.windows(2);
    stretches.flat_map(move |it| (0..each).map(move |n| it[0] + (it[1] - it[0]).share(n, each)))
}

/// Where two lines cross or touch.
pub fn meetings(one: &[Mm], other: &[Mm]) -> Vec<Mm> {
    let meet = |a: &[Mm], b: &[Mm]| {
        let (first, second, between) = (a[1] - a[0], b[1] - b[0], b[0] - a[0]);
        let whole = first.left().dot(second);
        let part = |line: Mm| between.left().dot(line) * whole.signum();
        let is_within = |line| (0..=whole.abs()).contains(&part(line));
        (whole != 0 && is_within(first) && is_within(second))
            .then(|| (a[0] + first.share(part(second), whole.abs())).snapped())
    };
    let mut found: Vec<Mm> =
        one.windows(2).flat_map(|a| other.windows(2).filter_map(move |b| meet(a, b))).collect();
    found.dedup();
    found
}

/// A rectangle that is square to the table.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub low: Mm,
    pub high: Mm,
}

impl Frame {
    pub fn whole(table: Mm) -> Frame {
        Frame { low: Mm::default(), high: table }
    }

    /// Its inner edges are on whole centimetres.
    pub fn quarter(table: Mm, quarter: Quarter) -> Frame {
        let middle = mm(table.x / 20 * 10, table.y / 20 * 10);
        let half = |far: bool, middle, whole| if far { (middle, whole) } else { (0, middle) };
        let across = half(quarter.is_east(), middle.x, table.x);
        let up = half(quarter.is_north(), middle.y, table.y);
        Frame { low: mm(across.0, up.0), high: mm(across.1, up.1) }
    }

    pub fn size(self) -> Mm {
        self.high - self.low
    }

    /// How far inside it a point is, or less than 0 for one outside.
    pub fn depth_of(self, point: Mm) -> i64 {
        let (low, high) = (point - self.low, self.high - point);
        low.x.min(low.y).min(high.x).min(high.y)
    }
}

/// Chance that no rule depends on: the look of the table, and not what is on it.
pub struct LayoutDice(pub Generator);

impl LayoutDice {
    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        let sides = (most - least + 1).clamp(1, u16::MAX.into());
        least + i64::from(self.0.throw(Die::with_sides(sides as u16))) - 1
    }

    pub fn index(&mut self, length: usize) -> usize {
        self.between(0, length as i64 - 1) as usize
    }

    pub fn within(&mut self, frame: Frame) -> Mm {
        mm(self.between(frame.low.x, frame.high.x), self.between(frame.low.y, frame.high.y))
    }
}
