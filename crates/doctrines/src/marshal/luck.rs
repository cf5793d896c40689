//! How much better than expected the dice fell in an imagined attack.
//!
//! A trial that is judged with its luck taken out says as much as several that are not.

use super::worth::{Worths, expected_loss, expected_repulse, loss, value};
use foeman_kernel::field::Fighter;
use foeman_kernel::rules::{Combat, Feat};
use foeman_model::forces::UnitId;
use foeman_model::rulebook::{AttackKind, Case};
use foeman_model::scenario::Scenario;

/// The luck of the unit that made an attack. `before` are the teams that it may have harmed, as they were.
pub(super) fn of(
    scenario: &Scenario,
    worths: &Worths,
    before: &[Option<Fighter>],
    (by, feat): (UnitId, Feat),
) -> Option<i32> {
    let (book, find) = (scenario.book(), |unit| before.iter().flatten().find(|it| it.unit == unit));
    let combat = |kind, target: UnitId, situation| {
        let [attacker, target] = [by, target].map(|it| scenario.roster[it].stats());
        Combat::new(book, kind, Case { attacker, target, situation })
    };
    match feat {
        Feat::Shoots { volley, target, situation, harm, .. } => {
            let (shot, victim) = (combat(volley.kind(), target, situation), find(target)?);
            Some(value(loss(victim, harm, book) - expected_loss(&shot, victim), worths.of(target)))
        }
        Feat::Fights { target, situation, won, harm, .. } => {
            let (attacker, defender) = (find(by)?, find(target)?);
            let clash = combat(AttackKind::Melee, target, situation);
            let (theirs, ours) =
                if won { (loss(defender, harm, book), 0) } else { (0, loss(attacker, harm, book)) };
            let theirs = value(theirs - expected_loss(&clash, defender), worths.of(target));
            Some(theirs - value(ours - expected_repulse(&clash, attacker, defender), worths.of(by)))
        }
        _ => None,
    }
}
