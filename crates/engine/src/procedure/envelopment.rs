//! The envelopment's throws, each on its own, for rolling and for odds.

use super::{HouseRules, Listing, Settled};
use crate::dice::{D6, Test};
use crate::envelopment::{Position, route};
use crate::keyword::Keyword;
use crate::umpire::{Ruling, Umpire};

pub(super) const PROCEDURES: &[Listing] = &[
    Listing {
        name: "position",
        about: "E2: which position does a team join?",
        settle: |_| Ok(Throw::Position.into()),
    },
    Listing {
        name: "deployment",
        about: "E4: where does a position deploy?",
        settle: |it| Ok(Throw::Deployment(it.word("position", Position::ALL, None)?).into()),
    },
    Listing {
        name: "arrival",
        about: "E5: does an off-table position arrive?",
        settle: |it| {
            let waiting = [Position::Right, Position::Left, Position::Reserve];
            Ok(Throw::Arrival(it.word("position", &waiting, None)?).into())
        },
    },
    Listing {
        name: "reaction",
        about: "E14: does a team turn aside to pursue?",
        settle: |it| Ok(Throw::Reaction(it.number("comms", 4, true)?).into()),
    },
    Listing {
        name: "strike",
        about: "E9: does a command team call a strike?",
        settle: |it| {
            let (vehicle, soldiers) = (it.flag("vehicle")?, it.number("soldiers", 0, false)?);
            Ok(Throw::Strike { vehicle, soldiers }.into())
        },
    },
    Listing {
        name: "rally",
        about: "E10: does a command team try a rally?",
        settle: |_| Ok(Throw::Rally.into()),
    },
    Listing { name: "oracle", about: "E16: yes or no?", settle: |_| Ok(Throw::Oracle.into()) },
];

#[derive(Clone, Copy, Debug)]
pub(super) enum Throw {
    Position,
    Deployment(Position),
    Arrival(Position),
    Reaction(u16),
    Strike { vehicle: bool, soldiers: u16 },
    Rally,
    Oracle,
}

impl From<Throw> for Settled {
    fn from(throw: Throw) -> Settled {
        Settled::Envelopment(throw)
    }
}

impl Throw {
    pub(super) fn outcome(
        self,
        rules: &HouseRules,
        umpire: &mut impl Umpire,
    ) -> Ruling<&'static str> {
        let tables = &rules.envelopment;
        let either = |passed, yes, no| if passed { yes } else { no };
        Ok(match self {
            Throw::Position => tables.position(umpire)?.word(),
            Throw::Deployment(of) => {
                tables.deployment(of, umpire)?.map_or("off-table", Keyword::word)
            }
            Throw::Arrival(of) => {
                tables.arrival(of, umpire)?.map_or("waits", |it| route(it)[0].word())
            }
            Throw::Reaction(comms) => tables.reaction(comms, umpire)?.word(),
            Throw::Strike { vehicle, soldiers } => {
                let test = tables.strike(tables.is_crowded(vehicle, soldiers.into()));
                either(umpire.passes(test)?, "called", "held")
            }
            Throw::Rally => either(umpire.passes(tables.rally())?, "attempts", "declines"),
            Throw::Oracle => {
                either(umpire.passes(Test::at_most(D6, rules.oracle_yes_on))?, "yes", "no")
            }
        })
    }
}
