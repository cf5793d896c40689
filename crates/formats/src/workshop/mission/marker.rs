//! The markers of a mission: the id of each in a page, and what dropping one on the table means.

use super::{Document, TeamForm};
use crate::scenario::{Draft, same_name};
use crate::workshop::sketch::mentions;
use crate::workshop::{Edit, Sketch, Thing};
use foeman_engine::forces::Side;
use foeman_engine::ground::{Drawing, Going, Place, Point, Sector, TableEdge, Terrain};
use foeman_engine::keyword::Keyword;
use std::fmt;

/// A way on or off that is dropped within this part of the table's size from an edge is that edge.
const RIM: u16 = 14;
/// A marker that is dropped on open ground makes a place there, whose name is this and a number.
const POINT: &str = "Point ";

/// A team, by its side and its index in that side's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TeamRef(pub Side, pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    /// A goal, by its index, and one of its places or exits.
    Goal(usize, usize),
    Start(TeamRef),
    /// One of a team's ways on.
    Entry(TeamRef, usize),
    Objective,
}

impl Marker {
    /// Reads what it displays as: `goal-2-0`, `start-player-3`.
    pub fn read(id: &str) -> Option<Marker> {
        let team =
            |side: &str, index: &str| Some(TeamRef(Side::read(side).ok()?, index.parse().ok()?));
        Some(match id.split('-').collect::<Vec<_>>()[..] {
            ["objective"] => Marker::Objective,
            ["goal", goal, item] => Marker::Goal(goal.parse().ok()?, item.parse().ok()?),
            ["start", side, index] => Marker::Start(team(side, index)?),
            ["entry", side, index, way] => Marker::Entry(team(side, index)?, way.parse().ok()?),
            _ => return None,
        })
    }

    pub fn team(self) -> Option<TeamRef> {
        if let Marker::Start(team) | Marker::Entry(team, _) = self { Some(team) } else { None }
    }

    pub fn goal(self) -> Option<usize> {
        if let Marker::Goal(index, _) = self { Some(index) } else { None }
    }
}

impl fmt::Display for Marker {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Marker::Objective => write!(out, "objective"),
            Marker::Goal(goal, item) => write!(out, "goal-{goal}-{item}"),
            Marker::Start(TeamRef(side, index)) => write!(out, "start-{}-{index}", side.word()),
            Marker::Entry(TeamRef(side, index), way) => {
                write!(out, "entry-{}-{index}-{way}", side.word())
            }
        }
    }
}

impl Document {
    /// Drops a marker on the table. An index past the last of a list adds to it. The error is a message.
    pub fn drop_marker(&mut self, marker: Marker, at: Point) -> Result<(), String> {
        let before = mentions(self);
        let gone = || "That is no longer in the scenario.".to_owned();
        let put = |names: &mut Vec<String>, index: usize, name: String| {
            names.splice(
                index.min(names.len())..index.saturating_add(1).min(names.len()),
                [name.clone()],
            );
            let first = names.iter().position(|it| same_name(it, &name));
            let mut index = 0..;
            names.retain(|it| index.next() == first || !same_name(it, &name));
        };
        match marker {
            Marker::Objective => {
                let name = self.place_at(at)?;
                self.set("battle", "objective", Some(name.into()));
            }
            Marker::Goal(index, item) => {
                let mut goal = self.goals().into_iter().nth(index).ok_or_else(gone)?;
                let name = if goal.verb == super::Verb::Exit {
                    self.way_at(at)?
                } else {
                    self.place_at(at)?
                };
                put(&mut goal.places, item, name);
                self.put_goal(index, &self.tidied(goal));
            }
            Marker::Start(which) => {
                let team = self.team(which).ok_or_else(gone)?;
                let at = Some(self.place_at(at)?);
                self.put_team(which, &TeamForm { at, arrives: None, ..team });
            }
            Marker::Entry(which, way) => {
                let mut team = self.team(which).ok_or_else(gone)?;
                put(&mut team.enters, way, self.way_at(at)?);
                self.put_team(which, &team);
            }
        }
        self.clear_unused_points(&before);
        Ok(())
    }

    /// Gives a goal one more place to hold, and says which of its markers that is.
    pub fn add_place_to_hold(&mut self, index: usize) -> Result<Marker, String> {
        let mut goal =
            self.goals().into_iter().nth(index).ok_or("That goal is no longer in the scenario.")?;
        goal.places.push(self.place_to_hold());
        self.put_goal(index, &goal);
        Ok(Marker::Goal(index, goal.places.len() - 1))
    }

    /// The piece nearest the middle of the table that no goal names yet or, with none, such a sector.
    pub(super) fn place_to_hold(&self) -> String {
        let (drawing, goals) = (self.own_drawing(), self.goals());
        let middle = Point { x: drawing.size.x / 2, y: drawing.size.y / 2 };
        let pieces =
            drawing.places.iter().filter(|it| it.going == Going::Good || it.terrain.is_a_piece());
        let pieces = pieces
            .filter(|it| it.going != Going::Impassable)
            .map(|it| (false, it.centre, it.name.clone()));
        let sectors =
            Sector::ALL.iter().map(|it| (true, it.centre(drawing.size), it.word().to_owned()));
        let rank = |(is_sector, at, name): &(bool, Point, String)| {
            (goals.iter().any(|it| it.names_place(name)), *is_sector, at.distance(middle))
        };
        pieces.chain(sectors).min_by_key(rank).map(|it| it.2).unwrap_or_default()
    }

    fn way_at(&mut self, at: Point) -> Result<String, String> {
        let drawing = self.own_drawing();
        let Point { x: width, y: depth } = drawing.size;
        let gaps = [at.y, depth.saturating_sub(at.y), at.x, width.saturating_sub(at.x)];
        let nearest = TableEdge::ALL.iter().zip(gaps).min_by_key(|it| it.1);
        match nearest.filter(|it| {
            it.1 <= width.min(depth) / RIM && piece_at(&drawing, at).is_none_or(|_| it.1 == 0)
        }) {
            Some((edge, _)) => Ok(edge.word().into()),
            None => self.place_at(at),
        }
    }

    /// The piece at a point, or else a new place there. On a table that is not drawn, it is the sector.
    fn place_at(&mut self, at: Point) -> Result<String, String> {
        let drawing = self.own_drawing();
        if drawing.places.is_empty() && self.get("table", "fill") != Some(true.into()) {
            return Ok(Sector::of(at, drawing.size).word().into());
        }
        let mut sketch = Sketch::of(self, 0);
        if let Some(piece) = piece_at(&sketch.drawing, at) {
            return Ok(piece.name.clone());
        }
        let Some(Thing::Place(index)) = sketch.apply(Edit::AddPlace(Terrain::Open))? else {
            return Ok(String::new());
        };
        let is_free =
            |name: &String| sketch.drawing.places.iter().all(|it| !same_name(&it.name, name));
        let name = (1..).map(|number| format!("{POINT}{number}")).find(is_free).unwrap_or_default();
        let size = sketch.drawing.places[index].size;
        sketch.apply(Edit::Place {
            index,
            name: name.clone(),
            terrain: Terrain::Open,
            centre: at,
            size,
        })?;
        sketch.write(self);
        Ok(name)
    }

    /// Takes off the table each place that a marker made, which was named `before` a change and is not now.
    pub(super) fn clear_unused_points(&mut self, before: &[String]) {
        let named = mentions(self);
        let is_unused = |entry: &serde_json::Value| {
            let name = entry["name"].as_str().unwrap_or_default();
            let is_a_point = name.strip_prefix(POINT).is_some_and(|it| it.parse::<u16>().is_ok());
            is_a_point
                && entry.get("terrain").is_none()
                && before.iter().any(|it| same_name(it, name))
                && named.iter().all(|it| !same_name(it, name))
        };
        let mut places = self.entries("table", "place");
        places.retain(|it| !is_unused(it));
        self.set_entries("table", "place", places);
    }

    /// What the file itself draws, with no open ground filled in.
    fn own_drawing(&self) -> Drawing {
        let mut unfilled = self.clone();
        unfilled.set("table", "fill", None);
        Draft::read("", unfilled.to_string().as_bytes()).drawing().clone()
    }
}

/// Of those that a point is in or close to, the one whose middle is nearest.
fn piece_at(drawing: &Drawing, at: Point) -> Option<&Place> {
    let least = u32::from(drawing.size.x.max(drawing.size.y)) / 16;
    let is_on = |place: &&Place| {
        let reach = |size: u16| (u32::from(size) / 2).max(least);
        let (across, deep) = (place.centre.x.abs_diff(at.x), place.centre.y.abs_diff(at.y));
        u32::from(across) <= reach(place.size.x) && u32::from(deep) <= reach(place.size.y)
    };
    drawing.places.iter().filter(is_on).min_by_key(|it| it.centre.distance(at))
}
