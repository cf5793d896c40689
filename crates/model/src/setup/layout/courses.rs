//! Draws a quarter's rivers and roads. For each, many curves are tried and the best is kept.

use super::Scale;
use super::areas::Area;
use super::joins::Waypoint;
use super::plane::{Frame, LayoutDice, Mm, UNIT, along, meetings, mm};
use crate::setup::{Item, Quarter};

const TRIES: usize = 70;
/// What a curve that breaks S5, or would look absurd, adds to its faults.
pub const ABSURD: i64 = 1_000_000;

#[derive(Clone, Debug)]
pub struct Course {
    pub is_river: bool,
    pub line: Vec<Mm>,
    /// It ends on another of its kind.
    pub is_branch: bool,
}

/// A quarter with its areas placed.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub quarter: Quarter,
    pub frame: Frame,
    pub scale: Scale,
    pub areas: &'a [Area],
}

impl Site<'_> {
    /// The next river or road, and its faults. The first of a kind takes the `joins`, and any other
    /// is a branch of it.
    pub fn route(
        self,
        is_river: bool,
        joins: &[Waypoint],
        drawn: &[Course],
        dice: &mut LayoutDice,
    ) -> Option<(i64, Course)> {
        let trunk = drawn.iter().find(|course| course.is_river == is_river);
        let attempt = |_| {
            let waypoints = match trunk {
                Some(trunk) => self.branch(trunk, dice),
                None => self.trunk(is_river, joins, dice),
            };
            let line = self.curve(&waypoints, is_river, dice);
            let course = Course { is_river, line, is_branch: trunk.is_some() };
            (self.faults(&course, drawn), course)
        };
        (0..TRIES).map(attempt).min_by_key(|&(faults, _)| faults)
    }

    /// From a join or an edge to another, by way of any lake or village. A river may end in a lake.
    fn trunk(self, is_river: bool, joins: &[Waypoint], dice: &mut LayoutDice) -> Vec<Waypoint> {
        let sought = if is_river { Item::Lake } else { Item::Village };
        let mut calls: Vec<Mm> =
            self.areas.iter().filter(|it| it.item == sought).map(|it| it.centre).collect();
        let north_or_south = dice.index(2) == 0;
        let start = joins.first().copied().unwrap_or_else(|| self.edge(north_or_south, dice));
        let end = match (joins, calls.last()) {
            ([_, second], _) => second.reversed(),
            (_, Some(&lake)) if is_river => {
                let heading = (lake - start.at).with_length(UNIT);
                return vec![start, Waypoint { at: lake, heading }];
            }
            ([], _) => self.edge(!north_or_south, dice).reversed(),
            // It goes on across the table, where the nearer edge would make a hairpin.
            _ => self.edge(start.heading.y.abs() > start.heading.x.abs(), dice).reversed(),
        };
        // A river that has the quarter to itself may swing in toward the middle of the table.
        if is_river && joins.is_empty() && calls.is_empty() && dice.index(3) > 0 {
            let (middle, own) =
                (self.scale.model.share(1, 2), self.frame.low + self.frame.size().share(1, 2));
            calls.push((own + (middle - own).share(dice.between(20, 60), 100)).snapped());
        }
        calls.sort_by_key(|&call| (call - start.at).length());
        let stops: Vec<Mm> = [start.at].into_iter().chain(calls).chain([end.at]).collect();
        let through =
            |it: &[Mm]| Waypoint { at: it[1], heading: (it[2] - it[0]).with_length(UNIT) };
        [start].into_iter().chain(stops.windows(3).map(through)).chain([end]).collect()
    }

    fn branch(self, trunk: &Course, dice: &mut LayoutDice) -> Vec<Waypoint> {
        let start = self.edge(dice.index(2) == 0, dice);
        let inner = &trunk.line[1..trunk.line.len() - 1];
        let at = inner.get(dice.index(inner.len())).copied().unwrap_or(trunk.line[0]);
        let heading = (at - start.at).with_length(UNIT).turned(Mm::direction(dice.between(-2, 2)));
        vec![start, Waypoint { at, heading }]
    }

    /// A way in from one of the two edges of the table that the quarter has.
    fn edge(self, north_or_south: bool, dice: &mut LayoutDice) -> Waypoint {
        let (Frame { low, high }, quarter) = (self.frame, self.quarter);
        let spot = low + self.frame.size().share(dice.between(14, 86), 100);
        let (at, step) = match (north_or_south, quarter.is_north(), quarter.is_east()) {
            (true, true, _) => (mm(spot.x, high.y), 18),
            (true, false, _) => (mm(spot.x, low.y), 6),
            (false, _, true) => (mm(high.x, spot.y), 12),
            (false, _, false) => (mm(low.x, spot.y), 0),
        };
        Waypoint { at: at.snapped(), heading: Mm::direction(step + dice.between(-2, 2)) }
    }

    /// A Bézier curve between each two waypoints, which a river winds about.
    fn curve(self, waypoints: &[Waypoint], is_river: bool, dice: &mut LayoutDice) -> Vec<Mm> {
        let mut line = vec![waypoints[0].at];
        for pair in waypoints.windows(2) {
            let (from, to, chord) = (pair[0].at, pair[1].at, pair[1].at - pair[0].at);
            let (length, size) = (chord.length(), self.frame.size());
            let mut pull = |heading: Mm| {
                let reach = length * dice.between(25, 65) / 100;
                let pull = heading.share(reach, UNIT);
                mm(pull.x.clamp(-size.x, size.x), pull.y.clamp(-size.y, size.y))
            };
            let handles = [from + pull(pair[0].heading), to - pull(pair[1].heading)];
            let steps =
                (length * 5 / self.scale.piece.max(240)).clamp(2, 12) + i64::from(length > 120);
            let sway = self.scale.piece * dice.between(4, 6) / if is_river { 100 } else { 400 };
            let (phase, pace) = (dice.between(0, 23), dice.between(5, 7));
            for step in 1..steps {
                let (on, back) = (step, steps - step);
                let sum = from * back.pow(3)
                    + handles[0] * (3 * back * back * on)
                    + handles[1] * (3 * back * on * on)
                    + to * on.pow(3);
                let aside =
                    chord.left().with_length(sway * Mm::direction(phase + step * pace).x / UNIT);
                line.push((sum.share(1, steps.pow(3)) + aside).snapped());
            }
            line.push(to);
        }
        line.dedup();
        line
    }

    fn faults(self, course: &Course, drawn: &[Course]) -> i64 {
        let (line, piece) = (&course.line, self.scale.piece);
        let [first, ref inner @ .., last] = line[..] else { return ABSURD * 9 };
        let strays = inner.iter().any(|&point| self.frame.depth_of(point) < (piece / 20).max(5));
        let doubles_back = line.windows(3).any(|it| (it[1] - it[0]).dot(it[2] - it[1]) <= 0);
        let mut faults =
            ABSURD * 3 * i64::from(strays || inner.is_empty()) + ABSURD * i64::from(doubles_back);
        // A course that only clips a corner of the table plays no part in the battle.
        let reach = (self.frame.size().x.min(self.frame.size().y) * 9 / 10).max(1);
        faults += 600 * (reach - (last - first).length()).max(0) / reach;
        faults += if course.is_river { 700 } else { 350 }
            * self.scale.model.share(1, 2).to_line(line)
            / self.frame.size().length();
        // Nor does a fork at its very edge.
        faults += ABSURD * i64::from(course.is_branch && self.frame.depth_of(last) < piece / 4);
        faults += line.windows(3).map(|it| bend(it[1] - it[0], it[2] - it[1])).sum::<i64>();
        let points = along(line, 4).chain([last]);
        for area in self.areas {
            let gaps = points.clone().map(|point| area.gap_to(point) - piece / 16);
            let trespass: i64 = gaps.map(|gap| (-gap).max(0) * 100 / piece).sum();
            faults += match (course.is_river, area.item) {
                (true, Item::Lake) | (false, Item::Village) => 0,
                (true, Item::Marsh | Item::Wood) | (false, Item::Wood | Item::LowHill) => {
                    8 * trespass
                }
                _ if points.clone().any(|point| area.gap_to(point) < 0) => ABSURD + trespass,
                _ => 30 * trespass,
            };
        }
        faults + drawn.iter().map(|other| self.clashes(course, other)).sum::<i64>()
    }

    /// Two courses keep apart, but for a road that crosses a river squarely or a branch's end.
    fn clashes(self, course: &Course, other: &Course) -> i64 {
        let (apart, end) = (self.scale.piece / 6, course.line[course.line.len() - 1]);
        let mut met = meetings(&course.line, &other.line);
        let is_kin = course.is_river == other.is_river;
        if is_kin {
            met.retain(|&point| point != end);
        }
        let is_excused = |point: Mm| {
            let mut excuses = met.iter().copied().chain(is_kin.then_some(end));
            excuses.any(|excuse| (point - excuse).length() < apart * 5 / 4)
        };
        let points = along(&course.line, 4).chain([end]).filter(|&point| !is_excused(point));
        let nearness: Vec<i64> =
            points.map(|it| (apart - it.to_line(&other.line)).max(0) * 100 / apart).collect();
        let is_cramped = |&point: &Mm| {
            self.frame.depth_of(point) < apart * 3 / 2
                || !is_square(&course.line, &other.line, point)
                || self.areas.iter().any(|it| (it.centre - point).length() < self.scale.apart)
        };
        let crossings = match met[..] {
            [] => 0,
            [point] if !is_kin && !is_cramped(&point) => -250,
            _ => ABSURD,
        };
        crossings
            + 6 * nearness.iter().sum::<i64>()
            + ABSURD * i64::from(nearness.iter().any(|&it| it > 60))
    }
}

/// Nothing up to about 45 degrees, and more and more beyond that.
fn bend(before: Mm, after: Mm) -> i64 {
    let cosine = before.with_length(UNIT).dot(after.with_length(UNIT)) / UNIT;
    (700 - cosine).max(0)
}

/// Whether two lines cross at 50 degrees or more.
fn is_square(one: &[Mm], other: &[Mm], at: Mm) -> bool {
    let heading = |line: &[Mm]| {
        let nearest = line.windows(2).min_by_key(|it| at.to_segment(it[0], it[1]));
        nearest.map(|it| (it[1] - it[0]).with_length(UNIT)).unwrap_or_default()
    };
    heading(one).dot(heading(other)).abs() / UNIT <= 643
}
