//! The leaders' throws, each on its own, for rolling and for odds.

use super::{BadProcedure, Listing, Settings, Settled};
use crate::keyword::Keyword;
use crate::leaders::{Attachment, Outcome, Rating, RotaDie, Tables, Target};
use crate::umpire::{Ruling, Umpire};

pub(super) const PROCEDURES: &[Listing] = &[
    Listing {
        name: "leader",
        about: "L1: how good is a leader?",
        settle: |_| Ok(Settled::Leaders(Trial::Rating)),
    },
    Listing { name: "rota", about: "L2: how many turns until a leader acts?", settle: rota },
    Listing { name: "moves", about: "L7: how many moves does one body get?", settle: moves },
];

#[derive(Clone, Copy, Debug)]
pub(super) enum Trial {
    Rating,
    Wait { rating: Rating, die: RotaDie, fumbled: bool },
    Moves(Target),
}

impl Trial {
    pub(super) fn outcome(self, tables: &Tables, umpire: &mut impl Umpire) -> Ruling<String> {
        Ok(match self {
            Trial::Rating => tables.rating(umpire)?.word().into(),
            Trial::Wait { rating, die, fumbled } => {
                Tables { die, ..tables.clone() }.wait(rating, fumbled, umpire)?.to_string()
            }
            Trial::Moves(target) => until_it_fails(target, umpire)?,
        })
    }
}

fn until_it_fails(mut target: Target, umpire: &mut impl Umpire) -> Ruling<String> {
    while target.can_be_thrown() {
        match target.throw(umpire)? {
            Outcome::Passed => target.passed += 1,
            Outcome::Failed => break,
            Outcome::Fumbled => return Ok("fumble".into()),
        }
    }
    Ok(target.passed.to_string())
}

fn rota(settings: &mut Settings) -> Result<Settled, BadProcedure> {
    Ok(Settled::Leaders(Trial::Wait {
        rating: settings.word("leader", Rating::ALL, None)?,
        die: settings.word("die", RotaDie::ALL, Some(settings.rules.leaders.die))?,
        fumbled: settings.flag("fumbled")?,
    }))
}

fn moves(settings: &mut Settings) -> Result<Settled, BadProcedure> {
    let rating = settings.word("leader", Rating::ALL, None)?;
    let attachment = settings.word("body", Attachment::ALL, Some(Attachment::Plain))?;
    let irregular = settings.flag("irregular")?;
    if rating == Rating::Leaderless && attachment != Attachment::Plain {
        let fault = "A leaderless command has nobody to attach. Use body=plain.";
        return Err(BadProcedure(fault.into()));
    }
    let initiative = settings.rules.leaders.initiative(rating);
    Ok(Settled::Leaders(Trial::Moves(Target { initiative, passed: 0, attachment, irregular })))
}
