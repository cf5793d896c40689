//! The quick rules' throws, each on its own, for rolling and for odds.

use super::{BadProcedure, Listing, Settings, Settled};
use crate::battle::quick::{Aspect, Range};
use crate::battle::quick::{
    Check, Clash, Factor, Fighter, Harm, LEADERS_FATES, Shot, Tables, Volley,
};
use crate::forces::{Quality, Team, Troop, UnitId};
use crate::ground::PlaceId;
use crate::keyword::Keyword;
use crate::umpire::{Ruling, Umpire};

pub(super) const PROCEDURES: &[Listing] = &[
    Listing { name: "fire", about: "Q5: what does a team’s fire do?", settle: fire },
    Listing { name: "close-combat", about: "Q9: who wins an assault?", settle: close_combat },
    Listing {
        name: "recovery",
        about: "Q7: does a shaken team rally?",
        settle: |it| {
            let team = shaken(team(it, None)?, it.flag("suppressed")?);
            let by = Fighter { is_led: it.flag("leader")?, ..team };
            Ok(Trial::Check(Check::to_rally(&it.rules.quick, &team, &by)).into())
        },
    },
    Listing {
        name: "spotting",
        about: "Q4: does a team spot those hidden in its sight?",
        settle: |it| {
            let (team, is_led) = (team(it, None)?, it.flag("leader")?);
            Ok(Trial::Check(Check::to_spot(&it.rules.quick, &Fighter { is_led, ..team })).into())
        },
    },
    Listing {
        name: "obstacle",
        about: "Q3: does a team get across?",
        settle: |it| {
            Ok(Trial::Check(Check::to_cross(&it.rules.quick, team(it, None)?.quality)).into())
        },
    },
    Listing {
        name: "leader-hit",
        about: "Q12: does a leader fall when his team is hit?",
        settle: |_| Ok(Trial::Leader.into()),
    },
];

#[derive(Clone, Copy, Debug)]
pub(super) enum Trial {
    Shot(Shot),
    Clash(Clash),
    Check(Check),
    Leader,
}

impl From<Trial> for Settled {
    fn from(trial: Trial) -> Settled {
        Settled::Quick(trial)
    }
}

impl Trial {
    /// Fire or an assault between two rifle teams, to which one factor is added.
    pub(super) fn with_factor(tables: &Tables, factor: Factor) -> Trial {
        let (team, figure) = (fighter(Troop::Rifles), tables.factors.of(factor));
        let Clash { attack, defence } = Clash::new(tables, &team, &team, false, [false; 2]);
        let aspect = Aspect { range: Range::Normal, flank: false, bunched: false };
        let volley = if factor == Factor::Strike { Volley::Strike } else { Volley::Aimed };
        let Shot { factors } = Shot::new(tables, volley, &team, &team, aspect);
        match factor {
            Factor::Defences => {
                Trial::Clash(Clash { attack, defence: defence.with(factor, figure) })
            }
            Factor::Support | Factor::Leader => {
                Trial::Clash(Clash { attack: attack.with(factor, figure), defence })
            }
            _ => Trial::Shot(Shot { factors: factors.with(factor, figure) }),
        }
    }

    pub(super) fn outcome(self, tables: &Tables, umpire: &mut impl Umpire) -> Ruling<&'static str> {
        Ok(match self {
            Trial::Shot(shot) => match shot.throw(tables, umpire)? {
                Harm { hits: 2.., .. } => "two-hits",
                Harm { hits: 1, .. } => "one-hit",
                Harm { pins: 2.., .. } => "two-pins",
                Harm { pins: 1, .. } => "one-pin",
                Harm { .. } => "no-effect",
            },
            Trial::Clash(clash) => ["defender", "attacker"][usize::from(clash.throw(umpire)?)],
            Trial::Check(check) => ["fails", "passes"][usize::from(check.throw(umpire)?)],
            Trial::Leader => umpire.consult(&LEADERS_FATES)?.word(),
        })
    }
}

fn fire(settings: &mut Settings) -> Result<Settled, BadProcedure> {
    let armed: Vec<Troop> =
        Troop::ALL.iter().copied().filter(|it| it.profile().range > 0).collect();
    let (firer, target) = (team(settings, Some(&armed))?, target(settings)?);
    let range = settings.word("range", Range::ALL, Some(Range::Normal))?;
    let aspect = Aspect { range, flank: settings.flag("flank")?, bunched: false };
    Ok(Trial::Shot(Shot::new(&settings.rules.quick, Volley::Aimed, &firer, &target, aspect)).into())
}

fn close_combat(settings: &mut Settings) -> Result<Settled, BadProcedure> {
    let (attacker, defender) = (team(settings, Some(Troop::ALL))?, target(settings)?);
    let defender = shaken(defender, settings.flag("suppressed")?);
    let flank = settings.flag("flank")?;
    Ok(Trial::Clash(Clash::new(&settings.rules.quick, &attacker, &defender, flank, [false; 2]))
        .into())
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
    Fighter { pins: if suppressed { crate::battle::quick::SUPPRESSING_PINS } else { 0 }, ..team }
}
