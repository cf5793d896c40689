//! The initiative system's throws, each on its own, for rolling and for odds.

use super::{BadProcedure, Listing, Settings, Settled};
use crate::dice::D6;
use crate::forces::Quality;
use crate::initiative::{Options, Sides, Stir, Tables};
use crate::keyword::Keyword;
use crate::umpire::{Ruling, Umpire};

/// More would make the odds slow to find, and their list too long to read.
const MOST_UNITS: usize = 50;

pub(super) const PROCEDURES: &[Listing] = &[
    Listing { name: "first-initiative", about: "I2: who has the initiative first?", settle: first },
    Listing {
        name: "morale",
        about: "I5: does a unit keep its nerve, and its side the initiative?",
        settle: |it| {
            Ok(Trial::Morale(it.word("quality", Quality::ALL, Some(Quality::Regular))?).into())
        },
    },
    Listing {
        name: "ambush",
        about: "I8: does an ambush point give a card?",
        settle: |_| Ok(Trial::Ambush.into()),
    },
    Listing {
        name: "end-of-move",
        about: "I10: which units draw a card at the end of your move?",
        settle: |it| Ok(Trial::EndOfMove(it.text("units", "acted,idle,home", units)?).into()),
    },
    Listing {
        name: "opportunity",
        about: "I17: does a unit seize its chance?",
        settle: |it| Ok(Trial::Opportunity(it.modifier("leadership")?).into()),
    },
];

#[derive(Clone, Debug)]
pub(super) enum Trial {
    First(Options),
    Morale(Quality),
    Ambush,
    EndOfMove(Vec<Stir>),
    Opportunity(i8),
}

impl From<Trial> for Settled {
    fn from(trial: Trial) -> Settled {
        Settled::Initiative(trial)
    }
}

impl Trial {
    pub(super) fn outcome(&self, tables: &Tables, umpire: &mut impl Umpire) -> Ruling<String> {
        let (test, yes, no) = match *self {
            Trial::First(ref options) => return Ok(options.toss(umpire)?.word().into()),
            Trial::Morale(quality) => (tables.morale(quality), "passes", "fails"),
            Trial::Ambush => (tables.ambush(), "card", "quiet"),
            Trial::Opportunity(lead) => (tables.opportunity(lead.into()), "attempts", "holds"),
            Trial::EndOfMove(ref units) => return end_of_move(tables, units, umpire),
        };
        Ok(if umpire.passes(test)? { yes } else { no }.into())
    }
}

fn end_of_move(tables: &Tables, units: &[Stir], umpire: &mut impl Umpire) -> Ruling<String> {
    if !umpire.passes(tables.end_of_move())? {
        return Ok("none".into());
    }
    let affected = Stir::affected(units, |_, _| umpire.face(D6))?;
    Ok(affected.iter().map(|index| (index + 1).to_string()).collect::<Vec<_>>().join("+"))
}

fn first(settings: &mut Settings) -> Result<Settled, BadProcedure> {
    let one_side = [Sides::None, Sides::Player, Sides::Enemy];
    let attacker = settings.word("attacker", &one_side, Some(Sides::None))?.only();
    let tribal = settings.word("tribal", Sides::ALL, Some(settings.rules.initiative.tribal))?;
    Ok(Trial::First(Options { attacker, tribal, ..settings.rules.initiative.clone() }).into())
}

fn units(typed: &str) -> Result<Vec<Stir>, String> {
    let words = typed.split([',', ' ']).filter(|word| !word.is_empty());
    let units: Vec<Stir> = words.map(Stir::read).collect::<Result<_, _>>()?;
    match units.len() {
        1..=MOST_UNITS => Ok(units),
        _ => Err(format!("List from 1 to {MOST_UNITS} units, each as acted, idle or home.")),
    }
}
