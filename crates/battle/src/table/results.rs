//! What the player may report of an attack, and what a report does to the field.
//!
//! Where Foeman knows the rulebook, a result is in its terms. Otherwise it is a rough one.

use super::Table;
use crate::dialogue::{Event, Referee};
use foeman_kernel::course::World;
use foeman_kernel::field::{Action, Fighter, SideView};
use foeman_model::forces::{Effect, UnitId};
use foeman_model::ground::{Offset, PlaceId};
use foeman_model::rulebook::{AttackKind, Case, Harm, Situation};
use std::collections::BTreeSet;

/// What may come of an attack, for its target and then for the attacker. The second list is empty unless
/// the rulebook lets the attacker suffer.
pub(super) fn of_attack(view: SideView, unit: UnitId, action: Action) -> [Vec<Effect>; 2] {
    let Some(target) = action.target() else { return Default::default() };
    let kind = match action {
        Action::Assault(_) => AttackKind::Melee,
        Action::Strike(_) => AttackKind::Strike,
        _ => AttackKind::Fire,
    };
    let book = view.scenario.book();
    let is_risky = book.melee.method.is_opposed() || book.contact.strikes_back;
    let has_a_risk = view.rules().exact_reports && kind == AttackKind::Melee && is_risky;
    let own = if has_a_risk { against(view, kind, target, unit) } else { Vec::new() };
    [against(view, kind, unit, target), own]
}

/// What one unit's attack may do to another.
pub(super) fn against(view: SideView, kind: AttackKind, by: UnitId, target: UnitId) -> Vec<Effect> {
    let (book, team) = (view.scenario.book(), view.team(target));
    let Some(victim) = view.fighter(target).filter(|_| view.rules().exact_reports) else {
        return team.rough_effects().into();
    };
    let case = Case {
        attacker: view.team(by).stats(),
        target: team.stats(),
        situation: Situation::default(),
    };
    let harms = book.attack(kind).method.harms_between(&case).into_iter();
    let fresh = Fighter { pins: 0, ..victim };
    let effect = |harm: Harm| match fresh.takes(harm, kind, book) {
        harm if harm.hits >= victim.strength => Effect::Destroyed,
        harm if victim.is_of_elements && harm == Harm::hits(1) => Effect::Casualties,
        harm => harm.into(),
    };
    let failed_test =
        book.morale.test.map(|it| Effect::from(Harm::from(it.failure))).filter(|it| it.is_final());
    let routed = book.morale.routs_at.map(|_| Effect::Routed);
    let others = [Effect::None, Effect::Destroyed].into_iter().chain(failed_test).chain(routed);
    harms.map(effect).chain(others).collect::<BTreeSet<_>>().into_iter().collect()
}

/// What something that is no unit may do to one.
pub(super) fn of_a_menace(view: SideView, target: UnitId) -> Vec<Effect> {
    against(view, AttackKind::Fire, target, target)
}

/// Whether a unit could have come to blows with a foe in its go. The player's tape has the last word,
/// so it allows a place more than Foeman would.
pub(super) fn is_near_enough(view: SideView, unit: UnitId, target: UnitId, action: Action) -> bool {
    let (ground, team) = (view.map.ground, view.team(unit));
    let (Some(from), Some(to)) = (view.place(unit), view.last_seen(target)) else { return false };
    let Some((line, grid)) = team.line.zip(ground.grid()) else { return true };
    let reach = if let Action::Assault(_) = action {
        line.stride.charge.max(grid.spacing)
    } else {
        team.range
    };
    ground.distance(from, to) <= u32::from(reach) + u32::from(grid.spacing) + grid.slack()
}

/// Where a charge that the program orders closes from, if that is not where its unit stands.
pub(super) fn approach(view: SideView, unit: UnitId, action: Action) -> Option<PlaceId> {
    let Action::Assault(target) = action else { return None };
    let (team, foe) = view.fighter(unit).zip(view.fighter(target))?;
    Some(view.closing(&team, &foe).place).filter(|&it| it != team.place)
}

/// Where one of the player's units stands once it has charged a foe: where Foeman would have it close
/// from or, if Foeman knows of no way, at the nearest place that is next to the foe.
pub(super) fn closing_place(view: SideView, unit: UnitId, target: UnitId) -> Option<PlaceId> {
    let (ground, here, foe) = (view.map.ground, view.place(unit)?, view.fighter(target)?);
    if !view.rules().stacking {
        return Some(foe.place);
    }
    let beside =
        ground.neighbours(foe.place).iter().copied().filter(|&it| !view.held_places().contains(it));
    let nearest =
        || beside.min_by_key(|&it| (!view.has_room_for(unit, it), ground.distance(here, it)));
    view.reach(unit)?.approach(&foe).or_else(nearest)
}

impl<R: Referee> Table<'_, R> {
    /// Moves the two parties to an attack as its results say, once their harm has been done: a recoil,
    /// a following up, or the lock of a melee that goes on. `on` is where the target stood.
    pub(super) fn part(
        &mut self,
        world: &mut World,
        unit: UnitId,
        action: Action,
        on: Option<PlaceId>,
        results: [Effect; 2],
    ) {
        let (scenario, Some(target)) = (self.scenario, action.target()) else { return };
        let Some(from) = world.field.units[unit].place().filter(|_| scenario.rules().exact_reports)
        else {
            return;
        };
        let ([pushes, is_repulsed], is_a_melee) =
            (results.map(|it| it.harm().recoils), action == Action::Assault(target));
        world.field.face(scenario, unit, target);
        if pushes {
            self.push_back(world, target, from);
        }
        match is_a_melee {
            true if is_repulsed => world.field.release(scenario, unit),
            true if !pushes => world.field.lock(scenario, unit, target),
            _ => {}
        }
        let follows_up =
            is_a_melee && Some(from) != on && scenario.book().contact.follows_up && !is_repulsed;
        let is_empty = |&to: &PlaceId| world.field.units.0.iter().all(|it| it.place() != Some(to));
        let may_enter =
            |&to: &PlaceId| scenario.ground[to].admits(scenario.roster[unit].mobility());
        if let Some(to) = on.filter(|_| follows_up).filter(is_empty).filter(may_enter) {
            self.shift(world, unit, to, false);
        }
    }

    pub(super) fn push_back(&mut self, world: &mut World, unit: UnitId, from: PlaceId) {
        let refuge = world.field.recoil(self.scenario, unit, from);
        // A sector is much further across than a recoil.
        if let Some(to) = refuge.filter(|_| self.scenario.rules().stacking) {
            self.shift(world, unit, to, true);
        }
    }

    fn shift(&mut self, world: &mut World, unit: UnitId, to: PlaceId, recoils: bool) {
        let offset = if recoils { self.desk.offset(&world.field, unit) } else { Offset::default() };
        world.field.put(self.scenario, unit, to);
        self.desk.set_offset(&world.field, unit, offset);
        world.note_move(self.scenario, unit, recoils);
        self.referee.tell(Event::Shifts { unit, to, recoils });
    }
}
