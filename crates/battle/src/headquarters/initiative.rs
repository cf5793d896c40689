//! How the program spends its initiative: one action at a time, until it has none worth taking.

use super::{Headquarters, Wish};
use crate::bar::Bar;
use crate::dialogue::{Decision, LeadersReason, Reason, Referee};
use foeman_base::umpire::Ruling;
use foeman_doctrines::doctrine::Candidate;
use foeman_kernel::commands::{Advance, Body, is_movement};
use foeman_kernel::field::{Action, SideView};
use foeman_kernel::sequence::Order;
use foeman_kernel::sequence::initiative::Loss;
use foeman_model::forces::{Side, UnitId};
use foeman_model::ground::{Cover, PlaceId};

/// How many units a doctrine is asked to choose among. In a larger force the rest come after.
const MOST_CANDIDATES: usize = 24;

impl Headquarters<'_> {
    /// The side's next action, or that of `only` one unit, with any command test for it passed. Every
    /// action counts toward its unit's limit, so an initiative always ends.
    pub fn next_action(
        &mut self,
        only: Option<UnitId>,
        bars: &[(UnitId, Bar)],
        referee: &mut impl Referee,
    ) -> Ruling<Option<(UnitId, Decision)>> {
        self.observe(referee)?;
        let (view, scenario) = (self.view, self.view.scenario);
        let may_act = |&unit: &UnitId| {
            only.is_none_or(|only| only == unit)
                && self.staff.is_acting(scenario, unit)
                && view.unit(unit).is_some_and(|it| it.at.is_in_play())
                && self.actions_taken(unit) < scenario.most_actions()
        };
        let mut waiting: Vec<UnitId> = scenario.roster.of(view.side).filter(may_act).collect();
        // Those that are due come on first, since the initiative may be lost at any moment.
        for unit in waiting.extract_if(.., |it| view.is_arriving(*it)) {
            if let Some(decision) = self.arrival(unit, &self.candidate(unit, bars).legal) {
                return Ok(Some((unit, decision)));
            }
        }
        waiting.sort_by_key(|&unit| self.actions_taken(unit));
        let mut is_daunted = false;
        for batch in waiting.chunks(MOST_CANDIDATES) {
            let mut candidates: Vec<_> = batch.iter().map(|&it| self.candidate(it, bars)).collect();
            loop {
                candidates.iter_mut().for_each(|it| self.drop_unearned_moves(it));
                let Some((unit, mut decision)) =
                    self.mind.next_action(view, &candidates, referee)?
                else {
                    break;
                };
                if let Some(to) = rash_destination(view, unit, decision.action) {
                    is_daunted |=
                        view.side == Side::Player || self.field.is_in_view(scenario, unit);
                    for candidate in candidates.iter_mut().filter(|it| it.unit == unit) {
                        candidate.legal.retain(|&mut action| is_left_open(view, unit, action, to));
                    }
                } else if self.lets_go(unit, &mut decision, referee)? {
                    return Ok(Some((unit, decision)));
                }
            }
            // L13: impetuous teams advance once their leader has nothing more to order.
            let is_loose = |&&unit: &&UnitId| {
                self.staff.testing(scenario).is_some() && self.staff.is_loose(view, unit)
            };
            let advance = |&unit: &UnitId| {
                Some((
                    unit,
                    super::impetuous(Advance::of(view, unit, &self.candidate(unit, bars).legal)?),
                ))
            };
            if let Some(order) = batch.iter().filter(is_loose).find_map(advance) {
                return Ok(Some(order));
            }
            // Asking these again before every action would take too long in a large force.
            if let Some(initiative) =
                self.sequence.initiative_mut().filter(|_| waiting.len() > MOST_CANDIDATES)
            {
                batch
                    .iter()
                    .for_each(|&unit| initiative.tallies[unit].actions = scenario.most_actions());
            }
        }
        if only.is_none()
            && is_daunted
            && self.sequence.due().is_empty()
            && let Some(initiative) = self.sequence.initiative_mut()
        {
            initiative.give_up(Loss::Ceded);
        }
        Ok(None)
    }

    fn actions_taken(&self, unit: UnitId) -> u8 {
        self.sequence.initiative().map_or(0, |it| it.tallies[unit].actions)
    }

    fn candidate(&self, unit: UnitId, bars: &[(UnitId, Bar)]) -> Candidate {
        let (view, mut legal) = (self.view, self.view.actions(unit));
        if let Some(initiative) = self.sequence.initiative() {
            initiative.restrict(view, unit, &mut legal);
        }
        legal.retain(|action| {
            !bars.iter().any(|(of, bar)| *of == unit && bar.forbids(*action, view))
        });
        Candidate { unit, legal, actions: self.actions_taken(unit), is_seen: self.is_seen(unit) }
    }

    /// Takes from a team's actions any move that it has not earned, and can no longer test for.
    fn drop_unearned_moves(&self, Candidate { unit, legal, .. }: &mut Candidate) {
        if self.staff.testing(self.view.scenario).is_some()
            && self.staff.parts[*unit].movement.in_hand == 0
            && self.body_to_test(*unit).is_none()
        {
            legal.retain(|&mut action| !is_movement(self.view, *unit, action));
        }
    }

    /// Says whether a team may carry out its order, after the test for it if it needs one.
    fn lets_go(
        &mut self,
        team: UnitId,
        decision: &mut Decision,
        referee: &mut impl Referee,
    ) -> Ruling<bool> {
        if self.staff.testing(self.view.scenario).is_none()
            || !is_movement(self.view, team, decision.action)
        {
            return Ok(true);
        }
        if self.staff.parts[team].movement.in_hand == 0 {
            self.choose_company(&[Wish { team, decision: decision.clone(), moves: 1 }], referee);
            match self.body_to_test(team) {
                Some(body) => self.staff.test(self.view, body, referee)?,
                None => self.staff.stop(),
            }
        }
        decision.reasons.insert(0, Reason::Leader(LeadersReason::Passed));
        Ok(self.staff.parts[team].movement.in_hand > 0)
    }

    fn body_to_test(&self, team: UnitId) -> Option<Body> {
        let is_its =
            |body: &Body| matches!(*body, Body::Of(first) if self.staff.are_grouped(first, team));
        self.staff.testable(self.view).into_iter().find(is_its)
    }
}

/// I6: a move into the open under guns at close range. Troops who can only fight hand to hand must
/// make such a move or never fight at all, so they do. That is ours.
fn rash_destination(view: SideView, unit: UnitId, action: Action) -> Option<PlaceId> {
    let Action::Move(to) = action else { return None };
    let is_close = |place| place == to || view.map.ground.adjoins(place, to);
    let mut guns =
        view.foes().filter(|it| view.is_spotted(it.unit) && it.range > 0 && !it.is_suppressed());
    let is_open = view.team(unit).range > 0 && view.map.cover(to) == Cover::None;
    (is_open && guns.any(|foe| is_close(foe.place) && view.covers(&foe, to))).then_some(to)
}

/// What a team may still do, once it will not go to a place: anything but a move away from there,
/// which would only bring it back.
fn is_left_open(view: SideView, unit: UnitId, action: Action, shunned: PlaceId) -> bool {
    let (Action::Move(to), Some(here)) = (action, view.place(unit)) else { return true };
    let gap = |place| view.map.ground.distance(place, shunned);
    to != shunned && gap(to) < gap(here)
}
