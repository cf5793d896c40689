//! What is said only beside real miniatures: measured moves, formations, rationed orders, and moves left unreported.

mod formation;
mod moves;

use super::rule::rules;
use super::{Prompt, Why, Words, count, list};
use crate::battle::{Group, PlayerView, Reason};
use crate::forces::UnitId;
use crate::rulebook::Noun;

/// The most units that are named where there may be many.
const MOST_NAMED: usize = 3;

rules! {
    FORMATIONS "" "Formations":
        House "Formed troops that mean to go the same way take one order, and keep their places. \
            Troops that are half-way to somewhere go on, unless they can fight.";
    RATIONED_ORDERS "" "Rationed orders":
        House "A move or a charge costs one of the enemy’s orders, for a unit or for a formation. \
            Charges come first, and then whatever brings most troops nearer to yours. Shooting, \
            rallying and fighting on are free.";
}

impl Words<'_> {
    /// What one of a ration of orders is called.
    pub fn order_word(self) -> Noun {
        self.0.ration().unwrap_or_default().word.clone()
    }

    pub(super) fn ration(self, total: u16) -> String {
        format!("The enemy has {}", self.order_word().count(total.into()))
    }

    pub(super) fn ration_prompt(self, die: u16) -> Prompt {
        let (dice, word) = (self.0.ration().unwrap_or_default().dice, self.order_word());
        let which = if dice.count > 1 {
            format!(" Give die {} of {}.", die + 1, dice.count)
        } else {
            String::new()
        };
        Prompt::new(
            format!("The enemy’s {}", word.many),
            format!("Throw {dice} for its {} in this turn.{which}", word.many),
        )
    }

    pub(super) fn tabletop_why(self, reason: Reason) -> Why {
        match reason {
            Reason::KeepsFormation => {
                Why::new("It keeps its place in the formation.", &[FORMATIONS])
            }
            Reason::MarchesOn => Why::new("It is finishing the move that it began.", &[FORMATIONS]),
            _ => Why::new(
                format!("Its side has no {} to spare for it.", self.order_word().one),
                &[RATIONED_ORDERS],
            ),
        }
    }

    /// "1st Brigade", "Alpha and 3 others".
    pub fn group(self, group: &Group) -> String {
        match (group.brigade, &group.units[..]) {
            (Some(brigade), _) => self.brigade(brigade),
            (None, [first, others @ ..]) if others.len() > 2 => {
                format!("{} and {} others", self.unit(*first), others.len())
            }
            (None, units) => self.units(units),
        }
    }
}

impl PlayerView<'_> {
    /// "The enemy has 4 PIPs", where its orders are rationed.
    pub fn ration_text(&self) -> Option<String> {
        self.ration.map(|it| self.words().ration(it))
    }

    /// Asks after those whose unreported moves could change the sheet.
    pub fn doubt_text(&self) -> Option<String> {
        let ask = || {
            format!(
                "Did you move {} without saying so? It matters now.",
                self.in_short(&self.doubts)
            )
        };
        (!self.doubts.is_empty()).then(ask)
    }

    /// Some units, with any whole brigades among them by name: "1st Brigade, Guns and 3 others".
    fn in_short(&self, units: &[UnitId]) -> String {
        let (words, mut names, mut others) = (self.words(), Vec::new(), 0);
        for Group { brigade, units } in self.in_groups(units) {
            let own = brigade.map_or_else(
                || units.iter().map(|&it| words.unit(it).into()).collect(),
                |it| vec![words.brigade(it)],
            );
            for name in own {
                if names.len() < MOST_NAMED || brigade.is_some() {
                    names.push(name)
                } else {
                    others += 1
                }
            }
        }
        list(names.into_iter().chain((others > 0).then(|| count(others, "other"))))
    }

    /// Says that some of the player's moves need no report, if that is so.
    pub fn far_off_text(&self) -> Option<String> {
        let far: Vec<_> = self
            .acting
            .iter()
            .copied()
            .filter(|&it| crate::battle::table::is_far_off(self.side, it))
            .collect();
        let who = match far.len() {
            0 => return None,
            all if all == self.acting.iter().filter(|&&it| self.place(it).is_some()).count() => {
                "any of them".into()
            }
            _ => self.in_short(&far),
        };
        Some(format!("You need not report a move by {who} yet. Foeman will ask when it matters."))
    }
}
