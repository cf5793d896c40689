//! E6 to E8: what a team does when it is activated. The first line that applies is its order.

use super::{Assignment, Plan, Reason, Referee, command, defends, deployment, formal, march};
use crate::doctrine::{Decision, Free, Reasons};
use foeman_base::umpire::Ruling;
use foeman_kernel::field::{Action, SideView};
use foeman_model::forces::{Role, UnitId};
use foeman_model::ground::PlaceId;

/// A team on the table that is being given its order.
#[derive(Clone, Copy)]
pub(super) struct Activation<'a> {
    pub view: SideView<'a>,
    pub unit: UnitId,
    pub here: PlaceId,
    pub legal: &'a [Action],
    /// The moves and charges that it could make, but dares not.
    pub shunned: &'a [Action],
}

impl Activation<'_> {
    pub fn may(self, action: Action) -> bool {
        self.legal.contains(&action)
    }

    pub fn distance(self, to: PlaceId) -> u32 {
        self.view.map.ground.distance(self.here, to)
    }

    /// The teams that it may attack in this way, and where they are.
    pub fn targets(
        self,
        attack: impl Fn(UnitId) -> Action,
    ) -> impl Iterator<Item = (UnitId, PlaceId)> {
        let attacked = self
            .legal
            .iter()
            .filter_map(move |&it| it.target().filter(|&target| it == attack(target)));
        attacked.filter_map(move |target| Some((target, self.view.last_seen(target)?)))
    }

    /// The cover that it can get into with this move.
    pub fn cover_in_reach(self) -> impl Iterator<Item = PlaceId> {
        self.legal.iter().filter_map(|action| match action {
            Action::TakeCover(place) => Some(*place),
            _ => None,
        })
    }
}

pub(super) fn activate(
    plan: &mut Plan,
    view: SideView,
    unit: UnitId,
    legal: &[Action],
    referee: &mut impl Referee,
) -> Ruling<Option<Decision<Reason>>> {
    if legal.is_empty() {
        return Ok(None);
    }
    let Some(here) = view.place(unit) else {
        if view.team(unit).lurks() {
            return Ok(formal::ambush(view, unit, legal));
        }
        let column = plan.teams[unit].position.column().filter(|_| plan.teams[unit].entering);
        let entry = column.map(|column| deployment::entry(view, unit, column, legal));

        return Ok(entry.map(|action| Decision::because(action, Reason::Arrival)));
    };
    let it = Activation { view, unit, here, legal, shunned: &[] };
    let (mut free, mut reasons, mut commanded) = (Free::new(), Reasons::new(), None);
    if view.team(unit).role == Role::Command {
        free = command::free_actions(it, &mut reasons);
        commanded = command::strike_or_rally(plan, it, &mut reasons, referee)?;
    }
    let action = commanded.unwrap_or_else(|| {
        let (action, reason) = match view.camp() {
            Some(camp) => formal::drill(&plan.teams[unit], it, camp),
            None if view.team(unit).is_formal() && view.rules().shared_places => {
                formal::drill_with_no_camp(&plan.teams[unit], it)
            }
            None => fight_or_march(&plan.teams[unit], it),
        };
        reasons.push(reason);
        action
    });
    Ok(Some(Decision { free, action, reasons }))
}

fn fight_or_march(assignment: &Assignment, it: Activation) -> (Action, Reason) {
    // Of two that are equally close, heavy weapons take a vehicle and small arms take soldiers.
    let heavy = matches!(it.view.team(it.unit).role, Role::Support | Role::Vehicle);
    let unsuited = |target| (it.view.team(target).role == Role::Vehicle) != heavy;
    let remoteness = |&(team, at): &_| 2 * it.distance(at) + u32::from(unsuited(team));
    let closest = it.targets(Action::Fire).min_by_key(remoteness);
    match closest {
        // E7: from cover, it fires.
        Some((target, _)) if it.view.is_protected(it.unit) => {
            (Action::Fire(target), Reason::Protected)
        }
        // E6: in the open, it makes for cover if it can.
        Some((target, place)) => match best_cover(assignment, it, place) {
            Some(cover) => (Action::TakeCover(cover), Reason::Exposed { to: target }),
            None => (Action::Fire(target), Reason::NoCoverInReach),
        },
        None if it.may(Action::Recover) => (Action::Recover, Reason::Shaken),
        None if it.view.team(it.unit).is_medic() => {
            (command::medics_round(it), Reason::MedicsRound)
        }
        // E8: with no target, it marches.
        None => (march::next_move(assignment, it), Reason::NoTarget),
    }
}

/// E6: the nearest cover, preferring any that keeps the target in sight, and then in range.
///
/// A team that ducked out of its target's reach would march back by E8 and duck again for ever, so
/// it does that only so often from any one place. Where places have a frontage it takes no
/// cover that is full nor, unless it is played as printed, back the way it came. A defender does not leave the objective.
fn best_cover(assignment: &Assignment, it: Activation, target: PlaceId) -> Option<PlaceId> {
    let (map, range) = (it.view.map, it.view.team(it.unit).range);
    let loses = |cover| (!map.sees(cover, target), !map.reaches(it.unit, range, cover, target));
    let (scenario, has_frontage) = (it.view.scenario, it.view.rules().frontage);
    let behind = assignment.came_from.filter(|_| has_frontage && !scenario.as_printed);
    let may_duck = |cover| assignment.may_duck_from(it.view, it.here) && behind != Some(cover);
    let usable =
        it.cover_in_reach().filter(|&cover| may_duck(cover) || loses(cover) == (false, false));
    let usable = usable.filter(|&cover| !has_frontage || it.view.has_room_for(it.unit, cover));
    let on_guard = defends(it.view) && scenario.is_by_objective(it.here);
    let usable = usable.filter(|&cover| !on_guard || scenario.is_by_objective(cover));
    usable.min_by_key(|&cover| (loses(cover), it.distance(cover)))
}
