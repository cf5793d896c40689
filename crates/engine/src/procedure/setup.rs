//! The set-up's throws, each on its own, for rolling and for odds.

use super::{Listing, Settled};
use crate::army::Army;
use crate::keyword::Keyword;
use crate::setup::{Edge, Strips, Tables};
use crate::umpire::{Odds, Ruling, Umpire};

/// Past this, even sampled odds would keep the player waiting.
const MOST_ELEMENTS: usize = 150;

pub(super) const PROCEDURES: &[Listing] = &[
    Listing {
        name: "quarter",
        about: "S1–S4: what terrain does a quarter of the table hold?",
        settle: |it| {
            let (wizard, gate) = (it.flag("wizard")?, it.flag("gate")?);
            let tables = it.rules.setup.clone();
            let (wizard, gate) = (wizard || tables.wizard, gate || tables.gate);
            Ok(Trial::Quarter(Tables { wizard, gate, ..tables }).into())
        },
    },
    Listing {
        name: "edge",
        about: "S10: which edge is the defender’s?",
        settle: |_| Ok(Trial::Edge.into()),
    },
    Listing {
        name: "strips",
        about: "S11–S13: how many points start in each strip, from the left?",
        settle: |it| Ok(Trial::Strips(it.text("army", "3 hordes, 2 dwarf spears", army)?).into()),
    },
];

#[derive(Clone, Debug)]
pub(super) enum Trial {
    Quarter(Tables),
    Edge,
    Strips(Army),
}

impl From<Trial> for Settled {
    fn from(trial: Trial) -> Settled {
        Settled::SetUp(trial)
    }
}

fn from_the_left(points: [u32; 4]) -> String {
    points.map(|points| points.to_string()).join("-")
}

impl Trial {
    /// For a trial that has a quicker way to them than following every path.
    pub(super) fn odds(&self, tables: &Tables) -> Option<Odds<String>> {
        let Trial::Strips(army) = self else { return None };
        Some(Strips::odds(army, tables.strip_limit).map(from_the_left))
    }

    pub(super) fn outcome(&self, tables: &Tables, umpire: &mut impl Umpire) -> Ruling<String> {
        Ok(match self {
            Trial::Quarter(tables) => {
                let mut words: Vec<_> =
                    tables.quarter(umpire)?.iter().map(|it| it.word()).collect();
                words.sort_unstable();
                words.join("+")
            }
            Trial::Edge => Edge::throw(umpire)?.word().into(),
            Trial::Strips(army) => {
                let strips = Strips::throw(army, tables.strip_limit, umpire)?;
                from_the_left(strips.points)
            }
        })
    }
}

fn army(typed: &str) -> Result<Army, String> {
    match Army::typed(typed) {
        Ok(army) if army.elements.len() > MOST_ELEMENTS => {
            Err(format!("List {MOST_ELEMENTS} elements at most."))
        }
        Ok(army) => Ok(army),
        Err(faults) => {
            let told: Vec<_> =
                faults.iter().map(|it| format!("{} {}", it.fault, it.mend)).collect();
            Err(told.join(" "))
        }
    }
}
