//! How the program spends its initiative: one action at a time, until it has none worth taking.

use super::{Loss, Possession};
use crate::battle::{Action, Actions, Decision, Doctrine, Field, Scenario, SideView, State};
use crate::forces::{Side, UnitId};
use crate::ground::{Cover, PlaceId};
use crate::play::RefereeOf;
use crate::referee::ForUnit;
use crate::umpire::Ruling;

/// How many units a doctrine is asked to choose among. In a larger force the rest come after.
const MOST_CANDIDATES: usize = 24;

/// A unit that could take the next action.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub unit: UnitId,
    pub legal: Actions,
    /// How many actions it has had in this initiative.
    pub actions: u8,
    /// The player can see it, and so may see its dice.
    pub is_on_show: bool,
}

/// The next action of a doctrine that has no view of its own on it. This is ours: the units take
/// turns, and in each turn those whose action cannot fail go first.
pub fn in_rotation(
    doctrine: &mut (impl Doctrine + ?Sized),
    view: SideView,
    candidates: &[Candidate],
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<Option<(UnitId, Decision)>> {
    for turn in candidates.chunk_by(|one, other| one.actions == other.actions) {
        let mut risky = None;
        for &Candidate { unit, ref legal, is_on_show, .. } in turn {
            let decision = match is_on_show {
                true => doctrine.order(view, unit, legal, referee)?,
                false => {
                    doctrine.order(view, unit, legal, &mut ForUnit { referee, is_seen: false })?
                }
            };
            match decision.filter(|it| it.action != Action::Hold || !it.free.is_empty()) {
                Some(safe) if safe.action.destination().is_some() => return Ok(Some((unit, safe))),
                Some(decision) => risky = risky.or(Some((unit, decision))),
                None => {}
            }
        }
        if risky.is_some() {
            return Ok(risky);
        }
    }
    Ok(None)
}

/// A side's next action, or that of `only` one unit, with any command test for it passed. Every
/// action counts toward its unit's limit, so an initiative always ends.
pub fn next_order(
    scenario: &Scenario,
    state: &mut State,
    side: Side,
    only: Option<UnitId>,
    referee: &mut impl RefereeOf<Scenario>,
) -> Ruling<Option<(UnitId, Decision)>> {
    let rounds_left = state.rounds_left();
    let State { field, mind, player_mind, staff, possession, .. } = state;
    let view = field.view(scenario, side).with_rounds_left(rounds_left);
    let Some(mind) = (if side == Side::Enemy { mind } else { player_mind }) else {
        return Ok(None);
    };
    mind.observe(view, referee)?;
    let may_act = |&unit: &UnitId| {
        only.is_none_or(|only| only == unit)
            && staff.is_acting(scenario, unit)
            && field.units[unit].at.is_in_play()
            && possession.spells[unit].actions < scenario.most_actions()
    };
    let mut waiting: Vec<UnitId> = scenario.roster.of(side).filter(may_act).collect();
    waiting.sort_by_key(|&unit| possession.spells[unit].actions);
    let mut is_daunted = false;
    for batch in waiting.chunks(MOST_CANDIDATES) {
        let mut candidates: Vec<_> =
            batch.iter().map(|&it| possession.candidate(field, view, it)).collect();
        loop {
            candidates.iter_mut().for_each(|it| staff.allow(view, it.unit, &mut it.legal));
            let Some((unit, mut decision)) = mind.next_in_initiative(view, &candidates, referee)?
            else {
                break;
            };
            if let Some(to) = rash_destination(view, unit, decision.action) {
                is_daunted |= side == Side::Player || field.is_in_view(scenario, unit);
                for candidate in candidates.iter_mut().filter(|it| it.unit == unit) {
                    candidate.legal.retain(|&mut action| is_left_open(view, unit, action, to));
                }
            } else if staff.lets_go(field, view, unit, &mut decision, referee)? {
                return Ok(Some((unit, decision)));
            }
        }
        let advance = |&unit: &UnitId| {
            Some((unit, staff.advance(view, unit, &possession.candidate(field, view, unit).legal)?))
        };
        if let Some(order) = batch.iter().find_map(advance) {
            return Ok(Some(order));
        }
        // Asking these again before every action would take too long in a large force.
        for &unit in batch.iter().filter(|_| waiting.len() > MOST_CANDIDATES) {
            possession.spells[unit].actions = scenario.most_actions();
        }
    }
    if only.is_none() && is_daunted && staff.due.is_empty() {
        possession.give_up(Loss::Ceded);
    }
    Ok(None)
}

impl Possession {
    fn candidate(&self, field: &Field, view: SideView, unit: UnitId) -> Candidate {
        let (spell, mut legal) = (&self.spells[unit], view.actions(unit));
        self.restrict(view, unit, &mut legal);
        legal.retain(|action| !spell.bars.iter().any(|bar| bar.forbids(*action, view)));
        let is_on_show = field.is_on_show(view.scenario, unit);
        Candidate { unit, legal, actions: spell.actions, is_on_show }
    }
}

/// I6: a move into the open under guns at close range. Troops who can only fight hand to hand must
/// make such a move or never fight at all, so they do. That is ours.
fn rash_destination(view: SideView, unit: UnitId, action: Action) -> Option<PlaceId> {
    let Action::Move(to) = action else { return None };
    let is_close = |place| place == to || view.lie.ground.adjoins(place, to);
    let mut guns =
        view.foes().filter(|it| view.is_spotted(it.unit) && it.range > 0 && !it.is_suppressed());
    let is_open = view.team(unit).range > 0 && view.lie.cover(to) == Cover::None;
    (is_open && guns.any(|foe| is_close(foe.place) && view.covers(&foe, to))).then_some(to)
}

/// What a team may still do, once it will not go to a place: anything but a move away from there,
/// which would only bring it back.
fn is_left_open(view: SideView, unit: UnitId, action: Action, shunned: PlaceId) -> bool {
    let (Action::Move(to), Some(here)) = (action, view.place(unit)) else { return true };
    let gap = |place| view.lie.ground.distance(place, shunned);
    to != shunned && gap(to) < gap(here)
}
