//! A hazard's attack by the quick rules: the plants as hordes, and the wizard as an elite magician.

use super::fire::{Aspect, Range};
use super::{Clash, Deed, Factors, Feat, Fighter, Harm, Purpose, Shot, Tables, Volley, hand};
use crate::battle::Scenario;
use crate::battle::hazards::Menace;
use crate::forces::{Quality, Team, Troop};
use crate::play::Referee;
use crate::umpire::Ruling;

/// Neither can be harmed, so a victim that wins has only escaped.
pub fn beset(
    tables: &Tables,
    by: Menace,
    victim: &Fighter,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<(Harm, Deed)> {
    let (unit, at) = (victim.unit, victim.place);
    let attacker =
        |troop, quality| Fighter { quality, ..Fighter::fresh(unit, &Team::of("", troop), at) };
    let (harm, attack, defence) = match by {
        Menace::Plants => {
            let plants = attacker(Troop::Hordes, Quality::Regular);
            let clash @ Clash { attack, defence } =
                Clash::new(tables, &plants, victim, false, [false; 2]);
            let won =
                clash.throw(&mut hand(referee, unit, Purpose::Plants { attack, defence }, true))?;
            (if won { Clash::harm(victim, false) } else { Harm::default() }, attack, defence)
        }
        Menace::Wizard => {
            let aspect = Aspect { range: Range::Normal, flank: false, bunched: false };
            let shot = Shot::new(
                tables,
                Volley::Aimed,
                &attacker(Troop::Magician, Quality::Elite),
                victim,
                aspect,
            );
            let mut dice = hand(referee, unit, Purpose::Wizard(shot.factors), true);
            (shot.throw(tables, &mut dice)?, shot.factors, Factors::default())
        }
    };
    let feat = Feat::Beset { by, attack, defence, harm, effect: victim.effect_of(harm, tables) };
    Ok((harm, Deed { unit, at: Some(at), feat, order: None }))
}
