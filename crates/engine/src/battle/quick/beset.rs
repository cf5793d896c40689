//! An attack by no team, by the quick rules: the plants as hordes, the wizard as an elite magician,
//! a card's sniper as snipers, and its mine or shells as a strike.

use super::fire::{Aspect, Range};
use super::{Clash, Deed, Factors, Feat, Fighter, Harm, Purpose, Shot, Tables, Volley, hand};
use crate::battle::Scenario;
use crate::battle::hazards::Menace;
use crate::forces::{Quality, Team, Troop};
use crate::play::RefereeOf;
use crate::umpire::Ruling;

/// None can be harmed, so a victim that wins has only escaped.
pub fn beset(
    tables: &Tables,
    by: Menace,
    victim: &Fighter,
    referee: &mut impl RefereeOf<Scenario>,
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
            let mut dice = hand(referee, unit, purpose, true);
            (shot.throw(tables, &mut dice)?, shot.factors, Factors::default())
        }
    };
    let feat = Feat::Beset { by, attack, defence, harm, effect: victim.effect_of(harm, tables) };
    Ok((harm, Deed { unit, at: Some(at), feat, order: None }))
}
