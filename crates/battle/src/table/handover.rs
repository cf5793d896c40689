//! On the table: one combat that the player hands to the quick rules.
//!
//! They give the same rough result that the player would have tapped, and it is applied in the same
//! way. Pins are not counted on the table, so a pinned team has one and a suppressed team three.

use super::Table;
use crate::dialogue::{Deed, Event, Referee, Reply};
use foeman_base::umpire::Ruling;
use foeman_kernel::course::World;
use foeman_kernel::field::{Action, SideView};
use foeman_kernel::rules::Volley;
use foeman_model::forces::{Effect, UnitId};
use foeman_model::scenario::Scenario;

/// The ways in which one of the player's teams could attack a team that is on the table.
pub(super) fn attacks(
    view: SideView,
    unit: UnitId,
    target: UnitId,
) -> impl Iterator<Item = Action> {
    let places = view.place(unit).zip(view.last_seen(target));
    let is_near = places.is_some_and(|(from, to)| from == to || view.map.ground.adjoins(from, to));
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

/// The results that the player may give for an attack on a unit.
pub(super) fn results(scenario: &Scenario, unit: UnitId) -> impl Iterator<Item = Reply> {
    scenario.roster[unit].effects().iter().map(move |&effect| Reply::Result { unit, effect })
}

impl<R: Referee> Table<'_, R> {
    /// Throws for an attack, and gives its effect on the target. An attacker that loses a close combat
    /// is harmed here.
    pub(super) fn hand_over(
        &mut self,
        world: &mut World,
        unit: UnitId,
        action: Action,
    ) -> Ruling<Effect> {
        let scenario = self.scenario;
        let (tables, view) =
            (&scenario.quick, world.field.view(scenario, scenario.roster.side(unit)));
        let defender = action.target().and_then(|target| view.fighter(target));
        let (Some(attacker), Some(defender)) = (view.fighter(unit), defender) else {
            return Ok(Effect::None);
        };
        let feat = if let Action::Assault(_) = action {
            let clash = view.clash(&attacker, &defender);
            let (.., feat) = clash.resolve(tables, attacker, defender, false, self.referee)?;
            feat
        } else {
            let volley =
                if let Action::Strike(_) = action { Volley::Strike } else { Volley::Aimed };
            let shot = view.shot(volley, &attacker, &defender);
            let (_, feat) = shot.resolve(tables, volley, unit, &defender, false, self.referee)?;
            feat
        };
        let deed = Deed { unit, at: Some(attacker.place), feat, order: None };
        let deed =
            deed.revised(|loser, effect| self.desk.upshot(scenario, &world.field, loser, effect));
        let blow = deed.blow();
        self.referee.tell(Event::Settled(deed));
        Ok(match blow {
            Some((loser, _, effect)) if loser == defender.unit => effect,
            Some((_, _, effect)) => {
                world.field.harm(scenario, unit, effect);
                Effect::None
            }
            None => Effect::None,
        })
    }
}
