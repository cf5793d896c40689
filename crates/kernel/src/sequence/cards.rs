//! The turn order in which a card is turned for each command or, with no leaders, for each unit. One
//! more card ends the round, and whoever has not come up by then does nothing in it.
//!
//! That card is never the first to be turned, so that no round is empty. This is ours.

use super::{Battle, Cue, Go, Next, Order, Referee, Tally};
use crate::field::SideView;
use foeman_base::umpire::{Ruling, Umpire};
use foeman_model::forces::{Side, UnitId};
use foeman_model::options::leaders::CommandId;
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cards {
    pub(super) tally: Tally,
    /// The commands whose cards have been turned in this round.
    called: Vec<CommandId>,
    has_begun: bool,
    /// A side that the scenario gives the first card of the battle.
    opener: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    EndCard,
}

#[derive(Clone, Copy)]
enum Card {
    Unit(UnitId),
    Command(CommandId),
    End,
}

impl Cards {
    pub(super) fn new(scenario: &Scenario) -> Cards {
        Cards {
            tally: Tally::default(),
            called: Vec::new(),
            has_begun: false,
            opener: scenario.opener,
        }
    }

    #[inline]
    pub(super) fn has_called(&self, scenario: &Scenario, unit: UnitId) -> bool {
        !self.called.is_empty() && self.called.contains(&scenario.command_of(unit))
    }

    /// Forgets which of the other side's commands have been called with none of their units in sight.
    pub(super) fn keep_known(&mut self, view: SideView) {
        let is_known = |unit| view.unit(unit).is_some() || view.is_spotted(unit);
        self.called.retain(|&command| view.scenario.teams_of(command).any(is_known));
        self.tally.keep_known(view);
    }

    /// A side's cards that have yet to be turned.
    fn deck(&self, battle: &Battle, side: Side) -> Vec<Card> {
        let Battle { scenario, field, ref staff, .. } = *battle;
        if scenario.leaders.is_empty() {
            let units = self.tally.waiting(scenario, field, side);
            return units
                .take(self.tally.goes_left(scenario, field, side))
                .map(Card::Unit)
                .collect();
        }
        let is_waiting = |it: &CommandId| !staff[*it].destroyed && !self.called.contains(it);
        scenario.leaders.of(side).filter(is_waiting).map(Card::Command).collect()
    }
}

impl Order for Cards {
    fn begin_round(&mut self, _: &Scenario) -> Next {
        (self.tally, self.called, self.has_begun) = Default::default();
        Next::Step
    }

    /// The draw is secret, since the number of cards would tell how many of the enemy are in the battle.
    fn step(&mut self, battle: Battle, referee: &mut impl Referee) -> Ruling<Cue> {
        if self.tally.is_closing() {
            return Ok(self.tally.close(&battle));
        }
        if battle.staff.rate_one(battle.scenario, referee)? {
            return Ok(Next::Step.into());
        }
        let openers = self.opener.map(|side| self.deck(&battle, side)).filter(|it| !it.is_empty());
        let mut deck = openers.unwrap_or_else(|| {
            [Side::Player, Side::Enemy].map(|it| self.deck(&battle, it)).concat()
        });
        deck.extend((self.has_begun && !deck.is_empty()).then_some(Card::End));
        let card = referee.secret().pick(&deck)?;
        (self.has_begun, self.opener) = (true, None);
        Ok(match card {
            Some(Card::Unit(unit)) => {
                self.tally.in_hand = Some(unit);
                Next::Side(battle.scenario.roster.side(unit)).into()
            }
            Some(Card::Command(command)) => {
                self.called.push(command);
                Next::Command(command).into()
            }
            Some(Card::End) => {
                referee.tell(Event::EndCard.into());
                self.tally.close(&battle)
            }
            None => self.tally.close(&battle),
        })
    }

    fn end_go(&mut self, _: Battle, go: Go, _: &mut impl Referee) -> Ruling<Cue> {
        self.tally.end_go(go);
        Ok(Next::Step.into())
    }

    fn fits(&self, scenario: &Scenario, _: u16) -> bool {
        self.tally.fits(scenario) && self.called.len() <= scenario.leaders.commands.len()
    }
}
