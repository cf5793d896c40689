//! Armies of elements, as HOTT and DBA list them.

mod typed;

use foeman_base::text::{capital, count};
use std::cmp::Reverse;

pub use crate::forces::{Arm, Facts, Kind};
pub use typed::Unread;

/// A standard HOTT army's points, and a DBA army's elements.
const HOTT_POINTS: u32 = 24;
const DBA_ELEMENTS: usize = 12;

/// One base of figures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Element {
    /// What the list calls it or, failing that, its race and troop type.
    pub name: String,
    pub kind: Kind,
    /// In lower case. All that have none are of one race.
    pub race: String,
    pub points: u16,
    pub figures: u16,
    pub general: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Army {
    pub title: Option<String>,
    /// In the order of the list.
    pub elements: Vec<Element>,
    /// What is unusual in it, or had to be guessed. None of it stops the army from being used.
    pub warnings: Vec<String>,
}

impl Element {
    /// S12: of the same troop type and race.
    pub fn is_like(&self, other: &Element) -> bool {
        self.kind == other.kind && self.race == other.race
    }

    /// Its race and troop type: "Dwarf Spears".
    pub fn class(&self) -> String {
        let race = self.race.split_whitespace().map(capital);
        race.chain([self.kind.facts().name.to_owned()]).collect::<Vec<_>>().join(" ")
    }
}

impl Army {
    pub fn points(&self) -> u32 {
        points(&self.elements)
    }

    /// The element whose loss loses the battle: the first general or, with none, the costliest.
    pub fn commander(&self) -> Option<usize> {
        let costliest = || {
            let rank = |it: &Element| (it.kind.starts_off_the_table(), Reverse(it.points));
            (0..self.elements.len()).min_by_key(|&index| rank(&self.elements[index]))
        };
        self.elements.iter().position(|element| element.general).or_else(costliest)
    }

    /// The same army, with a general marked if it had none.
    pub fn led(mut self) -> Army {
        if let Some(commander) = self.commander() {
            self.elements[commander].general = true;
        }
        self
    }

    /// Its title, or else a name made from its commander's.
    pub fn name(&self) -> String {
        let after = |index: usize| match &self.elements[index] {
            it if it.name == it.class() => format!("Army of the {} General", it.name),
            it => format!("Army of {}", it.name.replacen("The ", "the ", 1)),
        };
        self.title.clone().or(self.commander().map(after)).unwrap_or_default()
    }

    /// Runs of elements that are the same in every way.
    pub fn entries(&self) -> impl Iterator<Item = &[Element]> {
        self.elements.chunk_by(|a, b| a == b)
    }

    /// "12 elements, 24 points".
    pub fn size(&self) -> String {
        let points = count(self.points() as usize, "point");
        format!("{}, {points}", count(self.elements.len(), "element"))
    }

    fn is_dba(&self) -> bool {
        self.elements.iter().any(|element| element.kind.is_dba())
    }

    fn is_standard(&self) -> bool {
        match self.is_dba() {
            true => self.elements.len() == DBA_ELEMENTS,
            false => self.points() == HOTT_POINTS,
        }
    }

    /// The warning that it has, if it is not the size that its rulebook asks for.
    pub fn odd_size(&self) -> Option<String> {
        (!self.is_standard()).then(|| match self.is_dba() {
            true => format!(
                "It has {}. A DBA army has {DBA_ELEMENTS}.",
                count(self.elements.len(), "element")
            ),
            false => format!(
                "It comes to {}. A HOTT army has {HOTT_POINTS}.",
                count(self.points() as usize, "point")
            ),
        })
    }

    /// How it differs from what its rulebook allows.
    fn oddities(&self) -> Vec<String> {
        let mut found = Vec::from_iter(self.odd_size());
        let (all, total) = (&self.elements, self.points());
        let costly = points(all.iter().filter(|it| it.points >= 3));
        if !self.is_dba() && 2 * costly > total {
            found.push(format!(
                "{costly} of its {total} points are in elements of 3 points or more. HOTT allows half."
            ));
        }
        if let Some(it) = all.iter().find(|it| it.general && it.kind.starts_off_the_table()) {
            found.push(format!(
                "HOTT does not let {} be a general. It will start on the table.",
                it.name
            ));
        }
        let commander = self.commander().map_or("", |index| &all[index].name);
        match all.iter().filter(|element| element.general).count() {
            0 => found.push(format!(
                "No element is marked “General”, so in a battle {commander} will command."
            )),
            1 => {}
            generals => found.push(format!(
                "It has {generals} generals. The first, {commander}, commands the army."
            )),
        }
        found
    }
}

pub fn points<'a>(elements: impl IntoIterator<Item = &'a Element>) -> u32 {
    elements.into_iter().map(|element| u32::from(element.points)).sum()
}
