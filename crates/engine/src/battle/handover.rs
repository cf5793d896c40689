//! On the table: one combat that the player hands to the quick rules.
//!
//! They give the same rough result that the player would have tapped, and it is applied in the same
//! way. Pins are not counted on the table, so a pinned team has one and a suppressed team three.

use super::quick::{Clash, Deed, Feat, Hand, Purpose, Volley};
use super::{Action, Effect, Event, Scenario, SideView, State};
use crate::forces::UnitId;
use crate::play::Referee;
use crate::umpire::Ruling;

/// The ways in which one of the player's teams could attack a team that is on the table.
pub(super) fn attacks(
    view: SideView,
    unit: UnitId,
    target: UnitId,
) -> impl Iterator<Item = Action> {
    let places = view.place(unit).zip(view.last_seen(target));
    let is_near = places.is_some_and(|(from, to)| from == to || view.lie.ground.adjoins(from, to));
    let fire = (view.team(unit).range > 0).then_some(Action::Fire(target));
    fire.into_iter().chain(is_near.then_some(Action::Assault(target)))
}

/// An enemy order as the quick rules would fight it: with no range, fire is close combat.
pub(super) fn as_fought(view: SideView, unit: UnitId, action: Action) -> Action {
    match action {
        Action::Fire(target) if view.team(unit).range == 0 => Action::Assault(target),
        _ => action,
    }
}

/// Throws for an attack, and gives its effect on the target. An attacker that loses a close combat
/// is harmed here.
pub(super) fn settle(
    scenario: &Scenario,
    state: &mut State,
    unit: UnitId,
    action: Action,
    referee: &mut impl Referee<Scenario>,
) -> Ruling<Effect> {
    let (tables, view) = (&scenario.quick, state.field.view(scenario, scenario.roster.side(unit)));
    let defender = action.target().and_then(|target| view.fighter(target));
    let (Some(attacker), Some(defender)) = (view.fighter(unit), defender) else {
        return Ok(Effect::None);
    };
    let (target, on) = (defender.unit, defender.place);
    let feat = if let Action::Assault(_) = action {
        let clash @ Clash { attack, defence } = view.clash(&attacker, &defender);
        let purpose = Purpose::Clash { target, attack, defence };
        let mut hand = Hand::new(referee, unit, purpose, true);
        let (won, faces) = (clash.throw(&mut hand)?, hand.pair);
        let loser = if won { defender } else { attacker };
        let effect = loser.effect_of(Clash::harm(&loser, false), tables);
        Feat::Fights { target, on, attack, defence, faces, won, effect }
    } else {
        let volley = if let Action::Strike(_) = action { Volley::Strike } else { Volley::Aimed };
        let shot = view.shot(volley, &attacker, &defender);
        let purpose = Purpose::Shot { volley, target, factors: shot.factors };
        let harm = shot.throw(tables, &mut Hand::new(referee, unit, purpose, true))?;
        let effect = defender.effect_of(harm, tables);
        Feat::Shoots { volley, target, on, unspotted: false, factors: shot.factors, harm, effect }
    };
    let deed = Deed { unit, at: Some(attacker.place), feat, order: None };
    let blow = deed.blow();
    referee.tell(Event::Settled(deed));
    Ok(match blow {
        Some((loser, _, effect)) if loser == target => effect,
        Some((_, _, effect)) => {
            state.field.harm(scenario, unit, effect);
            Effect::None
        }
        None => Effect::None,
    })
}
