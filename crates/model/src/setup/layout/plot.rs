//! One quarter, laid out: its areas, its rivers and roads, and where the rivers are crossed.

use super::Scale;
use super::areas::{self, Area};
use super::courses::{ABSURD, Course, Site};
use super::joins::Waypoint;
use super::plane::{Frame, LayoutDice, Mm, along, meetings, mm};
use crate::setup::{Item, Quarter};

const TRIES: usize = 30;
const ROUTINGS: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Plot {
    pub areas: Vec<Area>,
    pub courses: Vec<Course>,
    /// Where a road meets a river.
    pub bridges: Vec<Mm>,
    /// One on each river that has no bridge, so that no part of the table is cut off.
    pub fords: Vec<Mm>,
}

impl Plot {
    /// `joins` are those of its rivers, and of its roads. It is none if every try was absurd.
    pub fn lay(
        quarter: Quarter,
        items: &[Item],
        joins: [&[Waypoint]; 2],
        scale: Scale,
        dice: &mut LayoutDice,
    ) -> Option<Plot> {
        let [frame, real] = [scale.model, scale.table].map(|it| Frame::quarter(it, quarter));
        let count = |of: &[Item]| items.iter().filter(|item| of.contains(item)).count();
        let (rivers, roads) = (count(&[Item::River, Item::Lake]), count(&[Item::Road]));
        let route = |areas: &[Area], dice: &mut LayoutDice| {
            let (site, mut courses) = (Site { quarter, frame, scale, areas }, Vec::new());
            for is_river in (0..rivers + roads).map(|index| index < rivers) {
                let (faults, course) =
                    site.route(is_river, joins[usize::from(!is_river)], &courses, dice)?;
                courses.push(Some(course).filter(|_| faults < ABSURD / 2)?);
            }
            Some(courses)
        };
        let attempt = |_| {
            let areas = areas::place(items, frame, scale, dice);
            let is_whole = areas.len() + count(&[Item::River, Item::Road]) == items.len();
            // Areas move only as a last resort, since a neighbour's new joins may be the cause.
            let courses = (0..ROUTINGS).filter(|_| is_whole).find_map(|_| route(&areas, dice))?;
            Some(
                Plot { areas, courses, ..Plot::default() }
                    .stretched(frame, real)
                    .with_crossings(real),
            )
        };
        (0..TRIES).find_map(attempt)
    }

    /// Areas keep their shapes, and only move apart.
    fn stretched(mut self, from: Frame, to: Frame) -> Plot {
        let stretch = |point: Mm| {
            let (at, from, size) = (point - from.low, from.size(), to.size());
            (to.low + mm(at.x * size.x / from.x, at.y * size.y / from.y)).snapped()
        };
        self.areas.iter_mut().for_each(|area| area.move_to(stretch(area.centre)));
        self.courses.iter_mut().flat_map(|it| &mut it.line).for_each(|at| *at = stretch(*at));
        self
    }

    fn with_crossings(mut self, frame: Frame) -> Plot {
        let (rivers, roads): (Vec<_>, Vec<_>) = self.courses.iter().partition(|it| it.is_river);
        let bridges = |river: &Course| -> Vec<Mm> {
            roads.iter().flat_map(|road| meetings(&road.line, &river.line)).collect()
        };
        self.bridges = rivers.iter().flat_map(|river| bridges(river)).collect();
        let forks =
            rivers.iter().filter(|it| it.is_branch).filter_map(|it| it.line.last().copied());
        // The stream of a lake cuts nothing off.
        let has_lake = self.areas.iter().any(|area| area.item == Item::Lake);
        for river in rivers.iter().filter(|river| !has_lake && bridges(river).is_empty()) {
            let elbow_room = |&point: &Mm| {
                let spots = self.bridges.iter().chain(&self.fords).copied().chain(forks.clone());
                let areas =
                    self.areas.iter().map(|it| it.gap_to(point) + (it.centre - point).length() / 2);
                let gaps = spots.map(|spot| (spot - point).length()).chain(areas);
                gaps.fold(frame.depth_of(point) * 3 / 2, i64::min)
            };
            let ford = along(&river.line, 2).max_by_key(elbow_room);
            self.fords.extend(ford.map(Mm::snapped));
        }
        self
    }
}
