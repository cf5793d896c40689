//! An attack by no team, by the quick rules: the plants as hordes, the wizard as an elite magician,
//! a card's sniper as snipers, and its mine or shells as a strike.

use super::{
    Aspect, Clash, Deed, Factors, Feat, Harm, Purpose, Range, Shot, Tables, Throw, Volley, throw,
};
use crate::field::Fighter;
use foeman_base::referee::Referee;
use foeman_base::umpire::Ruling;
use foeman_model::forces::{Quality, Team, Troop};
use serde::{Deserialize, Serialize};

/// Something that attacks, and is no team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Menace {
    Plants,
    Wizard,
    /// These three come of the hidden enemy's cards.
    Sniper,
    Mine,
    Shells,
}

/// None can be harmed, so a victim that wins has only escaped.
pub fn beset(
    tables: &Tables,
    by: Menace,
    victim: &Fighter,
    referee: &mut impl Referee<Question: From<Throw>>,
) -> Ruling<(Harm, Deed)> {
    let (unit, at) = (victim.unit, victim.place);
    let attacker =
        |troop, quality| Fighter { quality, ..Fighter::fresh(unit, &Team::of("", troop), at) };
    let (harm, attack, defence) = match by {
        Menace::Plants => {
            let plants = attacker(Troop::Hordes, Quality::Regular);
            let clash @ Clash { attack, defence } =
                Clash::new(tables, &plants, victim, false, [false; 2]);
            let won = clash.throw(&mut throw::dice(
                referee,
                unit,
                Purpose::Plants { attack, defence },
                true,
            ))?;
            (if won { Clash::harm(victim, false) } else { Harm::default() }, attack, defence)
        }
        _ => {
            let (volley, troop, quality) = match by {
                Menace::Wizard => (Volley::Aimed, Troop::Magician, Quality::Elite),
                Menace::Sniper => (Volley::Aimed, Troop::Snipers, Quality::Regular),
                _ => (Volley::Strike, Troop::Cannon, Quality::Regular),
            };
            let aspect = Aspect { range: Range::Normal, flank: false, bunched: false };
            let shot = Shot::new(tables, volley, &attacker(troop, quality), victim, aspect);
            let purpose = if by == Menace::Wizard {
                Purpose::Wizard(shot.factors)
            } else {
                Purpose::Unseen(by, shot.factors)
            };
            let mut dice = throw::dice(referee, unit, purpose, true);
            (shot.throw(tables, &mut dice)?, shot.factors, Factors::default())
        }
    };
    let feat = Feat::Beset { by, attack, defence, harm, effect: victim.effect_of(harm, tables) };
    Ok((harm, Deed { unit, at: Some(at), feat, order: None }))
}
