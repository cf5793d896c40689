//! C5 to C10: the news, the moves that the Government banks for want of it, and its policy.

use super::{Campaign, Event, Play, Subject};
use crate::keywords;
use crate::play::RefereeOf;
use crate::umpire::Ruling;
use serde::{Deserialize, Serialize};

keywords! {
    /// C11 to C16: the Government's ways of waging the war.
    pub enum Policy {
        Negotiation = "negotiation",
        Hesitation = "hesitation",
        Containment = "containment",
        Consolidation = "consolidation",
        IndirectAction = "indirect-action",
        DirectAction = "direct-action",
    }
}

/// The Government's mind. The bank is as secret as the policy, since it would betray Hesitation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cabinet {
    pub policy: Policy,
    /// C11: the last policy other than Negotiation. With none to remember, it holds still.
    pub in_force: Policy,
    pub bank: u16,
    /// Those that the latest update allowed.
    pub moves: u16,
}

impl Policy {
    /// Whether it may force march, overrun, lay siege and seek battle.
    pub fn is_bold(self) -> bool {
        self >= Policy::IndirectAction
    }

    /// C2: whether it lets a force both move and attack, and so intercept.
    pub fn intercepts(self) -> bool {
        self >= Policy::Consolidation
    }
}

impl Default for Cabinet {
    fn default() -> Cabinet {
        Cabinet { policy: Policy::Hesitation, in_force: Policy::Hesitation, bank: 0, moves: 0 }
    }
}

impl<R: RefereeOf<Campaign>> Play<'_, R> {
    /// C5 to C8: says whether there is news.
    pub(super) fn seek_news(&mut self) -> Ruling<bool> {
        let (tables, open) = (&self.campaign.tables, &self.state.open);
        let is_updated = if open.is_news_due(tables) {
            self.referee.tell(Event::NewsIsDue { met: open.met });
            true
        } else {
            self.test(Subject::Intelligence, tables.intelligence(&self.known().tallies()))?
        };
        if is_updated {
            self.update()?
        } else {
            self.miss()
        }
        Ok(is_updated)
    }

    /// C6: with no news, the Government banks a move.
    fn miss(&mut self) {
        let (open, cabinet) = (&mut self.state.open, &mut self.state.cabinet);
        open.misses = open.misses.saturating_add(1);
        cabinet.bank = cabinet.bank.saturating_add((cabinet.policy != Policy::Hesitation).into());
    }

    /// C7 and C9: with news, it reviews its policy and makes its banked moves.
    fn update(&mut self) -> Ruling<()> {
        let tables = &self.campaign.tables;
        (self.state.open.misses, self.state.open.met) = (0, false);
        if self.test_if_open(false, Subject::Review, tables.review())? {
            self.choose_policy(None)?;
        }
        let cabinet = &mut self.state.cabinet;
        cabinet.moves = match cabinet.policy {
            Policy::Hesitation => 0,
            _ => std::mem::take(&mut cabinet.bank)
                .saturating_add(tables.banked_plus_one.into())
                .max(1),
        };
        self.referee.confide(Event::Moves { policy: cabinet.policy, moves: cabinet.moves });
        Ok(())
    }

    /// C10, and the announcement of C11.
    pub(super) fn choose_policy(&mut self, given: Option<Policy>) -> Ruling<()> {
        let (tables, tallies) = (&self.campaign.tables, self.state.tallies(self.campaign));
        let (policy, modifiers) = match given {
            Some(policy) => (policy, Vec::new()),
            None => {
                let thrown = tables.throw_policy(&tallies, &mut self.referee.secret())?;
                (thrown, tallies.modifiers(&tables.policy))
            }
        };
        self.referee.confide(Event::Policy { policy, modifiers });
        let (is_truce, cabinet) = (policy == Policy::Negotiation, &mut self.state.cabinet);
        (cabinet.policy, cabinet.in_force) =
            (policy, if is_truce { cabinet.in_force } else { policy });
        if is_truce != self.state.open.truce.is_some() {
            self.state.open.truce = is_truce.then_some(0);
            self.referee.tell(Event::Truce(is_truce));
        }
        if is_truce {
            self.send_fleets_home(|_| true);
        }
        Ok(())
    }
}
