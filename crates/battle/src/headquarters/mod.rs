//! How the program commands a side: its doctrine's wishes, within what its leaders and its turn
//! order allow. The table and the screen share this.

mod initiative;
mod judgement;
mod march;

use crate::dialogue::{Decision, LeadersReason, Reason, Referee};
use crate::mind::{Mind, Minds};
use foeman_base::referee::ForUnit;
use foeman_base::umpire::Ruling;
use foeman_kernel::commands;
use foeman_kernel::commands::{Advance, Staff};
use foeman_kernel::course::{Notice, World};
use foeman_kernel::field::{Action, Actions, Field, SideView};
use foeman_kernel::sequence::Sequence;
use foeman_model::forces::{Side, UnitId};
use foeman_model::scenario::Scenario;

pub use judgement::Wish;
pub use march::March;

/// A side that the program commands, in the course of its go.
pub struct Headquarters<'a> {
    pub view: SideView<'a>,
    pub mind: &'a mut Mind,
    pub staff: &'a mut Staff,
    sequence: &'a mut Sequence,
    /// It is read only for what the player can see, and never given to the doctrine.
    field: &'a Field,
}

impl<'a> Headquarters<'a> {
    /// None for a side that the player commands.
    #[inline]
    pub fn of(
        scenario: &'a Scenario,
        world: &'a mut World,
        minds: &'a mut Minds,
        side: Side,
    ) -> Option<Self> {
        let rounds_left = world.rounds_left();
        let World { field, staff, sequence, .. } = world;
        let view = field.view(scenario, side).with_rounds_left(rounds_left);
        Some(Headquarters { view, mind: minds[side].as_mut()?, staff, sequence, field })
    }

    pub fn observe(&mut self, referee: &mut impl Referee) -> Ruling<()> {
        self.mind.hear(self.view, Notice::Observe, referee)
    }

    /// Whether the player may see a unit's dice.
    pub fn is_seen(&self, unit: UnitId) -> bool {
        self.field.is_on_show(self.view.scenario, unit)
    }

    /// Whether an enemy unit's miniatures stand on the table.
    pub fn is_placed(&self, unit: UnitId) -> bool {
        self.field.is_placed(unit)
    }

    /// The doctrine's order for a team, within what its leader's tests allow.
    #[inline(always)]
    pub fn order(
        &mut self,
        team: UnitId,
        legal: &[Action],
        referee: &mut ForUnit<impl Referee>,
    ) -> Ruling<Option<Decision>> {
        let view = self.view;
        if view.is_arriving(team) {
            return Ok(self.arrival(team, legal));
        }
        if self.staff.testing(view.scenario).is_none() || view.team(team).is_medic() {
            return self.mind.order(view, team, legal, referee);
        }
        self.order_under_tests(team, legal, referee)
    }

    fn order_under_tests(
        &mut self,
        team: UnitId,
        legal: &[Action],
        referee: &mut ForUnit<impl Referee>,
    ) -> Ruling<Option<Decision>> {
        let view = self.view;
        let advance = Advance::of(view, team, legal).filter(|_| view.team(team).impetuous);
        // Where each team acts by itself, they have made their advance already.
        if !view.rules().postures && self.staff.is_loose(view, team) && advance.is_some() {
            return Ok(advance.map(impetuous));
        }
        let mut allowed: Actions = legal.into();
        self.staff.restrict(view, team, &mut allowed);
        self.discourage(team, &mut allowed);
        let Some(mut decision) = self.mind.order(view, team, &allowed, referee)? else {
            return Ok(None);
        };
        // A test that was for the rest of its group does not keep it back, once he has let such troops go.
        let is_let_go = decision.action == Action::Hold && !self.holds_back_the_impetuous();
        if let Some(advance) = advance.filter(|it| is_let_go && allowed.contains(&it.action)) {
            return Ok(Some(impetuous(advance)));
        }
        let movement = self.staff.parts[team].movement;
        let reason = match commands::is_movement(view, team, decision.action) {
            true => Some(LeadersReason::Passed),
            false if movement.has_moved => None,
            false if advance.is_some() && movement.passes > 0 => Some(LeadersReason::Held),
            false => Some(LeadersReason::Unmoved),
        };
        decision.reasons.insert_many(0, reason.map(Reason::Leader));
        Ok(Some(decision))
    }

    /// A team comes on as soon as it may and there is room. Its doctrine says only where.
    fn arrival(&self, team: UnitId, legal: &[Action]) -> Option<Decision> {
        let entries: Actions =
            legal.iter().copied().filter(|it| matches!(it, Action::Enter(_))).collect();
        let entry = || self.mind.entry(self.view, team, &entries);
        (!entries.is_empty()).then(|| Decision::because(entry(), Reason::Due))
    }

    /// Where each move is made as soon as its test is passed: gives a move that a team has earned
    /// or, with none, has the leader take his next step. By L12, a team that means to charge keeps
    /// its move until the others have made theirs.
    pub fn lead(&mut self, referee: &mut impl Referee) -> Ruling<Option<(UnitId, Decision)>> {
        self.observe(referee)?;
        let mut wishes = self.wishes(referee)?;
        let earned =
            wishes.iter().position(|&Wish { team, decision: Decision { action, .. }, .. }| {
                self.staff.parts[team].movement.in_hand > 0
                    && commands::is_movement(self.view, team, action)
                    && action.target().is_none()
            });
        if let Some(mut wish) = earned.map(|index| wishes.swap_remove(index)) {
            wish.decision.reasons.insert(0, Reason::Leader(LeadersReason::Passed));
            return Ok(Some((wish.team, wish.decision)));
        }
        self.choose_company(&wishes, referee);
        self.test_next(&wishes, referee).map(|_| None)
    }

    /// Where all the orders are given together: the leader throws every test before any of them.
    pub fn throw_all_tests(&mut self, referee: &mut impl Referee) -> Ruling<()> {
        self.observe(referee)?;
        let mut wishes = self.wishes(referee)?;
        for wish in &mut wishes {
            if let Action::Move(to) = wish.decision.action {
                wish.moves +=
                    self.march(wish.team, to, judgement::MOST_MOVES, &[], referee)?.1.more_moves;
            }
        }
        self.choose_company(&wishes, referee);
        while self.test_next(&wishes, referee)? {}
        Ok(())
    }

    /// Takes from a team's actions those that its leader would not have it do.
    fn discourage(&self, team: UnitId, actions: &mut Actions) {
        let movement = self.staff.parts[team].movement;
        actions.retain(|&mut action| {
            let to = action.destination();
            let closes_with = |foe| {
                action == Action::Assault(foe) || (to.is_some() && to == self.view.last_seen(foe))
            };
            (to.is_none() || to != movement.left) && !movement.kept_from.is_some_and(closes_with)
        });
    }
}

/// L13: the order of an impetuous team that is left to itself.
pub fn impetuous(advance: Advance) -> Decision {
    Decision::because(advance.action, Reason::Leader(LeadersReason::Impetuous))
}
