//! What units and the harm done to them are worth, in measures that mean the same in any rulebook.
//!
//! A unit's *condition* runs from 1,000 when it is fresh to 0 when it is gone, and a *loss* is a fall in
//! that. Its *worth* is 100 if it is an average one of those in the battle.

use super::character::USUAL_FORCE;
use foeman_kernel::field::{Fighter, SideView};
use foeman_kernel::rules::Combat;
use foeman_model::forces::{Side, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::rulebook::{AttackKind, Case, Harm, Rulebook, Situation};
use smallvec::SmallVec;
use std::cell::OnceCell;

pub(super) const FRESH: i32 = 1000;
/// The part of its condition that a unit keeps until its last hit, since it can still fight and hold ground.
const PRESENCE: i32 = 400;
/// The percentage of its condition that it has lost when it is on the point of routing.
const SHOCK: i32 = 60;
/// The loss in being thrown back, with no other harm.
const RECOIL: i32 = 40;

/// The worth of each unit, worked out when it is first wanted.
pub(super) struct Worths<'a> {
    view: SideView<'a>,
    /// A spread of each side's units, against which the other's are measured.
    samples: [SmallVec<[UnitId; USUAL_FORCE]>; 2],
    powers: Vec<OnceCell<i32>>,
    usual_power: i32,
    /// The loss that an average attack causes.
    pub lethality: i32,
}

#[inline]
pub(super) fn condition(team: &Fighter, book: &Rulebook) -> i32 {
    let breaking = i32::from(team.breaking_point(book));
    body(team) * (100 - SHOCK * i32::from(team.shock()).min(breaking) / breaking) / 100
}

/// Its condition, were it steady.
#[inline]
pub(super) fn body(team: &Fighter) -> i32 {
    let presence = if team.is_of_elements { 0 } else { PRESENCE };
    presence + (FRESH - presence) * i32::from(team.strength) / i32::from(team.full_strength.max(1))
}

#[inline]
pub(super) fn loss(team: &Fighter, harm: Harm, book: &Rulebook) -> i32 {
    loss_from(condition(team, book), team, harm, book)
}

/// The same, given its condition `before`.
#[inline(always)]
fn loss_from(before: i32, team: &Fighter, harm: Harm, book: &Rulebook) -> i32 {
    let after = team.after(harm);
    if after.strength == 0 || harm.routs || after.pins >= after.breaking_point(book) {
        return before;
    }
    before - condition(&after, book) + if harm.recoils && harm.hits == 0 { RECOIL } else { 0 }
}

/// The loss that an attack's target can expect.
pub(super) fn expected_loss(combat: &Combat, target: &Fighter) -> i32 {
    let before = condition(target, combat.book);
    combat.expected(None, target, |team, harm| loss_from(before, team, harm, combat.book))
}

/// The loss that the attacker in a melee can expect from the same throw.
pub(super) fn expected_repulse(clash: &Combat, attacker: &Fighter, target: &Fighter) -> i32 {
    if clash.of_rebounding().ways == 0 {
        return 0;
    }
    let own = |team: &Fighter, harm| {
        if team.unit == attacker.unit { loss(team, harm, clash.book) } else { 0 }
    };
    -clash.expected(Some(attacker), target, own)
}

/// A loss to a unit of some worth, where a third of an average unit is 100.
#[inline]
pub(super) fn value(loss: i32, worth: i32) -> i32 {
    loss * worth / 333
}

impl<'a> Worths<'a> {
    pub fn new(view: SideView<'a>) -> Worths<'a> {
        let roster = &view.scenario.roster;
        let samples = [Side::Player, Side::Enemy].map(|side| {
            let teams = roster.fighting(side);
            let spread = teams.clone().step_by(teams.len().div_ceil(USUAL_FORCE).max(1));
            spread.map(UnitId::new).filter(|&it| view.as_known(it).at.is_fielded()).collect()
        });
        let powers = vec![OnceCell::new(); roster.all().count()];
        let mut worths = Worths { view, samples, powers, usual_power: 1, lethality: 0 };
        let all = worths.samples.concat();
        let mean = |sum: i32| sum / all.len().max(1) as i32;
        worths.usual_power = mean(all.iter().map(|&it| worths.power(it)).sum()).max(1);
        worths.lethality = mean(all.iter().map(|&it| worths.exchange(it).0).sum());
        worths
    }

    #[inline]
    pub fn of(&self, unit: UnitId) -> i32 {
        // The feeblest unit can hold ground, so half of any unit's worth is only for being there.
        50 + (50 * self.power(unit) / self.usual_power).min(150)
    }

    /// By Lanchester's square law, it is the root of the harm that a unit does over the harm that it takes.
    #[inline]
    fn power(&self, unit: UnitId) -> i32 {
        *self.powers[unit.index()].get_or_init(|| {
            let (does, takes) = self.exchange(unit);
            (10_000 * does / (takes + 10)).isqrt()
        })
    }

    /// The mean losses that a unit causes the other side's and suffers from them, on level ground.
    fn exchange(&self, unit: UnitId) -> (i32, i32) {
        let foes = &self.samples[self.view.scenario.roster.side(unit).other() as usize];
        let mean = |sum: i32| sum / foes.len().max(1) as i32;
        let does = foes.iter().map(|&foe| self.attack(unit, foe)).sum();
        (mean(does), mean(foes.iter().map(|&foe| self.attack(foe, unit)).sum()))
    }

    /// The better of its fire and its blows, or half as much again if it has both.
    fn attack(&self, by: UnitId, on: UnitId) -> i32 {
        let (view, team) = (self.view, self.view.team(by));
        let target = Fighter::fresh(on, view.team(on), PlaceId::new(0));
        let case = Case {
            attacker: team.stats(),
            target: view.team(on).stats(),
            situation: Situation::default(),
        };
        let loss = |kind, is_able: bool| {
            let combat = is_able.then(|| Combat::new(view.scenario.book(), kind, case));
            combat.map_or(0, |it| expected_loss(&it, &target))
        };
        let fire = loss(AttackKind::Fire, team.range > 0 && !team.is_baggage());
        let blows = loss(AttackKind::Melee, team.charges());
        fire.max(blows) + fire.min(blows) / 2
    }
}
