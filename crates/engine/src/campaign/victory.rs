//! H14: how a campaign ends.

use super::{Campaign, Event, Known, Phase, Play, REBEL, State, Tally, ZoneId};
use crate::battle::Verdict;
use crate::play::RefereeOf;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub verdict: Verdict,
    pub cause: Cause,
}

crate::keywords! {
    pub enum Cause {
        Capital = "capital",
        Claimant = "claimant",
        Terms = "terms",
        Time = "time",
        /// The player ended it.
        Called = "called",
    }
}

/// What the Rebel has to show for a campaign.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gains {
    /// Those that count toward a win.
    pub towns: Vec<ZoneId>,
    pub battles_won: u32,
    pub battles_lost: u32,
}

impl Known<'_> {
    pub fn gains(self) -> Gains {
        let tallies = self.tallies();
        Gains {
            towns: self.held().filter(|&zone| self.campaign.chart[zone].news).collect(),
            battles_won: tallies.get(Tally::Won),
            battles_lost: tallies.get(Tally::Lost),
        }
    }
}

impl State {
    pub(crate) fn end(&mut self, ending: Ending) -> Event {
        (self.phase, self.fight) = (Phase::Over(ending), None);
        Event::Ended(ending)
    }
}

impl<R: RefereeOf<Campaign>> Play<'_, R> {
    /// The rising ends the moment that it loses its claimant.
    pub(super) fn collapse(&self) -> Option<Ending> {
        let is_lost =
            self.campaign.claimant().is_some_and(|it| self.state.open.fallen.contains(&it));
        (is_lost && self.state.ending().is_none())
            .then_some(Ending { verdict: Verdict::Enemy, cause: Cause::Claimant })
    }

    /// The ending, if there is one at the end of this turn. On their own board the player says.
    pub(super) fn verdict(&self) -> Option<Ending> {
        let (campaign, known) = (self.campaign, self.known());
        let holds_seat = campaign.seat.is_some_and(|seat| known.holds(seat));
        let has_towns = || known.tallies().get(Tally::Towns) >= campaign.house.towns_to_win.into();
        let (verdict, cause) = if campaign.is_companion() {
            return None;
        } else if campaign
            .capital
            .is_some_and(|it| known.holds(it) && self.state.strength_at(REBEL, it) > 0)
        {
            (Verdict::Player, Cause::Capital)
        } else if known.open.truce.is_some_and(|turns| turns >= campaign.house.terms_after) {
            (if holds_seat { Verdict::Player } else { Verdict::Draw }, Cause::Terms)
        } else if usize::from(known.open.turn) < campaign.calendar.len() {
            return None;
        } else if holds_seat {
            (if has_towns() { Verdict::Player } else { Verdict::Draw }, Cause::Time)
        } else {
            (Verdict::Enemy, Cause::Time)
        };
        Some(Ending { verdict, cause })
    }
}
