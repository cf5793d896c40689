//! What instinct knows of a team and its side, before it looks at any action.

use super::{Circumstance, Circumstances};
use crate::goals::Brief;
use crate::marshal::footing::{Footing, Goal, Troop};
use crate::marshal::worth::{FRESH, body};
use foeman_model::scenario::Stance;

pub(super) fn of(footing: &Footing, team: &Troop) -> Circumstances {
    use Circumstance::*;
    let (view, mut all) = (footing.view, Circumstances::NONE);
    let run = |it: &Troop| footing.bearings.threats.span(it.unit).run as i32;
    all[Worth] = team.worth - 100;
    all[Hurt] = (FRESH - body(team)) / 4;
    all[Shaken] = (body(team) - team.condition) / 4;
    all[Stake] = footing.stake(team.unit);
    all[SpareActions] = 50 * footing.spare_actions(team.unit).clamp(0, 3);
    all[Range] = (33 * i32::from(team.range) / run(team)).min(200);
    for (circumstance, holds) in [
        (IsLeader, team.is_led),
        (IsBaggage, team.is_baggage),
        (IsEngaged, team.markers.engaged),
        (HasMoved, team.markers.has_moved),
        (CannotShoot, team.range == 0),
        (IsUrgent, footing.aims.briefs.is_urgent(team.unit)),
        (Defends, view.stance() == Stance::Defend),
    ] {
        all.add_if(circumstance, holds);
    }
    if let Some(errand) = errand(footing.goal(team.unit)) {
        all.add_if(errand, true);
    }
    let standing = footing.aims.standing(view.side);
    (all[Winning], all[Prospects]) = (100 * standing.verdict, standing.prospects / 3);

    let sums = |measure: &dyn Fn(&Troop) -> i32| {
        [&footing.ours, &footing.foes].map(|side| side.iter().map(measure).sum::<i32>())
    };
    let lead = |sums: [i32; 2]| {
        let [ours, theirs] = sums.map(i64::from);
        (200 * (ours - theirs) / (ours + theirs).max(1)) as i32
    };
    let [friends, foes] = sums(&|_| 1);
    all[Superiority] = lead(sums(&|it| it.worth * it.condition));
    all[Outshoots] = lead(sums(&|it| it.range.into()));
    all[Speed] = lead([run(team) * foes, sums(&run)[1]]);
    let to_go = sums(&|it| i32::from(it.is_yet_to_go && it.unit != team.unit));
    (all[FriendsToGo], all[FoesToGo]) =
        (100 * to_go[0] / friends.max(1), 100 * to_go[1] / foes.max(1));
    all
}

/// It has none for making for the nearest foe, which is what a team does for want of another.
fn errand(goal: Goal) -> Option<Circumstance> {
    let Goal::Brief(brief) = goal else { return Some(Circumstance::ToBlock) };
    Some(match brief {
        Brief::Foes => return None,
        Brief::Objective => Circumstance::ToObjective,
        Brief::Storm(_) => Circumstance::ToStorm,
        Brief::Guard(_) => Circumstance::ToGuard,
        Brief::Hold(_) => Circumstance::ToHold,
        Brief::Leave(_) => Circumstance::ToLeave,
        Brief::Attack(_) => Circumstance::ToAttack,
        Brief::Escort(_) => Circumstance::ToEscort,
        Brief::Block(_) => Circumstance::ToBlock,
        Brief::Shelter => Circumstance::ToShelter,
        Brief::Stand => Circumstance::ToStand,
    })
}
