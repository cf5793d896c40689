//! A sand table: a battle as one side imagines it, on which orders can be tried by the quick rules.
//!
//! It is made from a side's view and that side's own guesses, so it holds nothing that the side does
//! not know. The rules are the real ones, less the fog, the hidden enemy, the gate and the leaders'
//! rota and tests.

mod dice;

use super::quick::Posture;
use super::{Action, Actions, Contact, Decision, Intel, Phase, Scenario, SideView, State};
use super::{TurnOrder, Unit, Venue, Verdict, on_screen, turns};
use crate::forces::{PerUnit, Side, UnitId};
use crate::play::Game;

pub use dice::{Fancy, Luck};

#[derive(Clone, Debug)]
pub struct Sandtable<'a> {
    scenario: &'a Scenario,
    state: State,
}

fn model(scenario: &Scenario) -> &Scenario {
    scenario.charts.imagined.get(|| {
        let turns =
            if scenario.is_by_initiative() { scenario.turns } else { TurnOrder::Alternating };
        Box::new(Scenario {
            venue: Venue::Screen,
            fog: false,
            turns,
            enemy: None,
            player: None,
            leaders: Default::default(),
            hidden: Default::default(),
            ..scenario.clone()
        })
    })
}

impl<'a> Sandtable<'a> {
    /// The battle in the course of a side's turn, with both sides' units as that side supposes them.
    pub fn in_turn(view: SideView<'a>, units: PerUnit<Unit>) -> Sandtable<'a> {
        let mut table = Sandtable::set_out(view, units);
        table.state.round = 1;
        table.state.last_round = view.rounds_left().map(|rounds| rounds.saturating_add(1));
        table.state.phase = Phase::Acting(view.side);
        if table.scenario.is_by_initiative() {
            table.state.possession.first = Some(view.side);
            table.state.possession.holder = Some(view.side);
        }
        table
    }

    /// The same, as a round begins with so many still to be played.
    pub fn at_dawn(view: SideView<'a>, units: PerUnit<Unit>, rounds: Option<u16>) -> Sandtable<'a> {
        let mut table = Sandtable::set_out(view, units);
        let mut luck = Luck::new(Fancy(0), false);
        table.state.last_round = rounds;
        if table.scenario.is_by_initiative() {
            table.state.possession.first = Some(view.side);
        }
        turns::begin_round(table.scenario, &mut table.state, &mut luck);
        table.settle(&mut luck);
        table
    }

    fn set_out(view: SideView<'a>, units: PerUnit<Unit>) -> Sandtable<'a> {
        let scenario = model(view.scenario);
        let mut state = State::new(scenario);
        let field = &mut state.field;
        (field.units, field.camp) = (units, view.camp());
        field.lessons = view.lie.lessons.to_vec();
        field.gates.clear();
        for id in scenario.roster.all() {
            let side = scenario.roster.side(id);
            let current = if side == view.side { !view.is_hidden(id) } else { view.is_spotted(id) };
            if let Some(contact) = Contact::of(&field.units[id]) {
                field.intel[side.other()][id] = Intel::Seen(Contact { current, ..contact });
            }
        }
        for side in [Side::Player, Side::Enemy] {
            field.look(scenario, side, true);
        }
        Sandtable { scenario, state }
    }

    #[inline]
    pub fn view(&self, side: Side) -> SideView<'_> {
        self.state.view(self.scenario, side)
    }

    /// Whose turn it is, unless the battle is over.
    pub fn to_act(&self) -> Option<Side> {
        self.state.phase.side()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.state.ending().map(|ending| ending.verdict)
    }

    /// How many rounds have ended since it was set out.
    pub fn rounds_played(&self) -> u16 {
        self.state.round.saturating_sub(1)
    }

    pub fn is_fresh(&self, unit: UnitId) -> bool {
        let unit = &self.state.field.units[unit];
        unit.posture == Posture::Fresh && unit.place().is_some()
    }

    pub fn actions(&self, unit: UnitId) -> Actions {
        let view = self.view(self.scenario.roster.side(unit));
        let mut actions = view.actions(unit);
        self.state.possession.restrict(view, unit, &mut actions);
        actions
    }

    /// Carries out an action and all that follows from it, which may be the end of the turn.
    pub fn act(&mut self, unit: UnitId, action: Action, mut luck: Luck) {
        let decision = Decision::plain(action);
        if on_screen::carry_out(self.scenario, &mut self.state, unit, decision, &mut luck).is_ok() {
            self.settle(&mut luck);
        }
    }

    pub fn end_turn(&mut self, mut luck: Luck) {
        if let Some(side) = self.to_act() {
            on_screen::end_turn(self.scenario, &mut self.state, side);
            self.settle(&mut luck);
        }
    }

    /// Plays on until a side has an order to give.
    fn settle(&mut self, luck: &mut Luck) {
        let is_settled = |state: &State| match state.phase {
            Phase::Acting(_) => !state.is_interrupted(),
            phase => matches!(phase, Phase::Over(_)),
        };
        while !is_settled(&self.state) && self.scenario.step(&mut self.state, luck).is_ok() {}
    }
}
