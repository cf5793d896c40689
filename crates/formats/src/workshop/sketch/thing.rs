//! Something on a drawn table, and its id in a page.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Place(usize),
    River(usize),
    Road(usize),
}

impl Thing {
    /// Reads what it displays as: `place-3`.
    pub fn read(id: &str) -> Option<Thing> {
        let index = id.rsplit('-').next()?.parse().ok()?;
        [Thing::Place(index), Thing::River(index), Thing::Road(index)]
            .into_iter()
            .find(|it| it.to_string() == id)
    }
}

impl fmt::Display for Thing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Thing::Place(index) => write!(out, "place-{index}"),
            Thing::River(index) => write!(out, "river-{index}"),
            Thing::Road(index) => write!(out, "road-{index}"),
        }
    }
}
