//! The quick rules' throws, each on its own, for rolling and for odds.

use super::fire::{Aspect, Range};
use super::{Check, Clash, Fighter, Harm, Leader, Shot, Tables, Volley};
use crate::forces::{Quality, Team, Troop, UnitId};
use crate::ground::PlaceId;
use crate::keyword::Keyword;
use crate::procedure::{BadProcedure, Listing, Procedure, Settings};
use crate::umpire::{Ruling, Umpire};

pub(crate) const PROCEDURES: &[Listing] = &[
    Listing { name: "fire", about: "Q5: what does a team’s fire do?", settle: fire },
    Listing { name: "close-combat", about: "Q9: who wins an assault?", settle: close_combat },
    Listing {
        name: "recovery",
        about: "Q7: does a shaken team rally?",
        settle: |it| {
            let team = shaken(team(it, None)?, it.flag("suppressed")?);
            let by = Fighter { is_led: it.flag("leader")?, ..team };
            Ok(Trial::Check(Check::to_rally(&Tables::default(), &team, &by)).into())
        },
    },
    Listing {
        name: "spotting",
        about: "Q4: does a team spot those hidden in its sight?",
        settle: |it| {
            let (team, is_led) = (team(it, None)?, it.flag("leader")?);
            Ok(Trial::Check(Check::to_spot(&Tables::default(), &Fighter { is_led, ..team })).into())
        },
    },
    Listing {
        name: "obstacle",
        about: "Q3: does a team get across?",
        settle: |it| {
            Ok(Trial::Check(Check::to_cross(&Tables::default(), team(it, None)?.quality)).into())
        },
    },
    Listing {
        name: "leader-hit",
        about: "Q12: does a leader fall when his team is hit?",
        settle: |_| Ok(Trial::Leader.into()),
    },
];

#[derive(Clone, Copy, Debug)]
pub enum Trial {
    Shot(Shot),
    Clash(Clash),
    Check(Check),
    Leader,
}

impl From<Trial> for Procedure {
    fn from(trial: Trial) -> Procedure {
        Procedure::Quick(trial)
    }
}

impl Trial {
    pub(crate) fn outcome(self, umpire: &mut impl Umpire) -> Ruling<&'static str> {
        Ok(match self {
            Trial::Shot(shot) => match shot.throw(&Tables::default(), umpire)? {
                Harm { hits: 2.., .. } => "two-hits",
                Harm { hits: 1, .. } => "one-hit",
                Harm { pins: 2.., .. } => "two-pins",
                Harm { pins: 1, .. } => "one-pin",
                Harm { .. } => "no-effect",
            },
            Trial::Clash(clash) => ["defender", "attacker"][usize::from(clash.throw(umpire)?)],
            Trial::Check(check) => ["fails", "passes"][usize::from(check.throw(umpire)?)],
            Trial::Leader => umpire.consult(&Leader::FATES)?.word(),
        })
    }
}

fn fire(settings: &mut Settings) -> Result<Procedure, BadProcedure> {
    let armed: Vec<Troop> =
        Troop::ALL.iter().copied().filter(|it| it.profile().range > 0).collect();
    let (firer, target) = (team(settings, Some(&armed))?, target(settings)?);
    let range = settings.word("range", Range::ALL, Some(Range::Normal))?;
    let aspect = Aspect { range, flank: settings.flag("flank")?, bunched: false };
    Ok(Trial::Shot(Shot::new(&Tables::default(), Volley::Aimed, &firer, &target, aspect)).into())
}

fn close_combat(settings: &mut Settings) -> Result<Procedure, BadProcedure> {
    let (attacker, defender) = (team(settings, Some(Troop::ALL))?, target(settings)?);
    let defender = shaken(defender, settings.flag("suppressed")?);
    let flank = settings.flag("flank")?;
    Ok(Trial::Clash(Clash::new(&Tables::default(), &attacker, &defender, flank, [false; 2])).into())
}

/// The team that throws, with a choice of troop types where that matters.
fn team(settings: &mut Settings, troops: Option<&[Troop]>) -> Result<Fighter, BadProcedure> {
    let troop = troops.map(|it| settings.word("troop", it, Some(Troop::Rifles))).transpose()?;
    let quality = settings.word("quality", Quality::ALL, Some(Quality::Regular))?;
    Ok(Fighter { quality, ..fighter(troop.unwrap_or(Troop::Rifles)) })
}

fn target(settings: &mut Settings) -> Result<Fighter, BadProcedure> {
    let troop = settings.word("target", Troop::ALL, Some(Troop::Rifles))?;
    Ok(Fighter { protected: settings.flag("cover")?, ..fighter(troop) })
}

fn fighter(troop: Troop) -> Fighter {
    Fighter::fresh(UnitId::new(0), &Team::of("", troop), PlaceId::new(0))
}

fn shaken(team: Fighter, suppressed: bool) -> Fighter {
    Fighter { pins: if suppressed { super::SUPPRESSING_PINS } else { 0 }, ..team }
}
