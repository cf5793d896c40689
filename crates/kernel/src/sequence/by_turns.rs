//! What the turn orders that go a unit at a time have in common: who has yet to act in the round.

use super::{Battle, Cue, Go, Milestone, Next};
use crate::field::{Field, SideView};
use foeman_model::forces::{PerSide, Side, UnitId};
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// The units that have had their go in this round.
    acted: Vec<UnitId>,
    /// The goes in which a side named no unit. Each was some unit's, which did nothing to report.
    unnamed: PerSide<u16>,
    /// The unit whose go it is, once that is known.
    pub in_hand: Option<UnitId>,
    /// The round's goes are over, and the first side's end of turn has been dealt with.
    is_closing: bool,
}

impl Tally {
    /// Whether a unit may act in the go in hand.
    pub fn allows(&self, unit: UnitId) -> bool {
        self.in_hand.map_or_else(|| !self.acted.contains(&unit), |it| it == unit)
    }

    #[inline]
    pub(super) fn has_acted(&self, unit: UnitId) -> bool {
        self.acted.contains(&unit)
    }

    /// Forgets which of the other side's units have acted unseen, but not how many.
    pub(super) fn keep_known(&mut self, view: SideView) {
        let is_unseen = |it: &mut UnitId| view.unit(*it).is_none() && !view.is_spotted(*it);
        let unseen = self.acted.extract_if(.., is_unseen).count() as u16;
        let unnamed = &mut self.unnamed[view.side.other()];
        *unnamed = unnamed.saturating_add(unseen);
    }

    /// How many goes a side has still to come in this round, counting any that is in hand.
    pub fn goes_left(&self, scenario: &Scenario, field: &Field, side: Side) -> usize {
        let (units, own) = (&field.units, scenario.roster.span(side));
        let in_play = units.0[own.clone()].iter().filter(|it| it.at.is_in_play()).count();
        let is_among_them = |it: &&UnitId| own.contains(&it.index()) && units[**it].at.is_in_play();
        let used =
            self.acted.iter().filter(is_among_them).count() + usize::from(self.unnamed[side]);
        in_play.saturating_sub(used)
    }

    pub(super) fn waiting<'a>(
        &'a self,
        scenario: &Scenario,
        field: &'a Field,
        side: Side,
    ) -> impl Iterator<Item = UnitId> + use<'a> {
        scenario
            .roster
            .of(side)
            .filter(|it| field.units[*it].at.is_in_play() && !self.acted.contains(it))
    }

    pub(super) fn end_go(&mut self, go: Go) {
        let Go::Side(side) = go else { return };
        match self.in_hand.take() {
            Some(unit) => self.acted.push(unit),
            None => self.unnamed[side] = self.unnamed[side].saturating_add(1),
        }
    }

    /// The rest of a side's units do nothing in this round.
    pub fn rest(&mut self, side: Side) {
        self.unnamed[side] = u16::MAX;
    }

    /// Ends the round in two steps, so that what falls due after each side's turn does.
    pub(super) fn close(&mut self, battle: &Battle) -> Cue {
        let first = battle.scenario.first;
        match std::mem::replace(&mut self.is_closing, true) {
            false => Cue { passed: Some(Milestone::SideTurnEnds(first)), next: Next::Step },
            true => {
                Cue { passed: Some(Milestone::SideTurnEnds(first.other())), next: Next::RoundEnd }
            }
        }
    }

    pub(super) fn is_closing(&self) -> bool {
        self.is_closing
    }

    pub(super) fn fits(&self, scenario: &Scenario) -> bool {
        self.acted.len() <= scenario.roster.all().count()
    }
}
