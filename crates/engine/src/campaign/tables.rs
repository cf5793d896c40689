//! The numbers of a campaign: the article's, with the throws that use them, and our own.

use super::{AreaId, Check, Factor, Modifier, Policy, REBEL, Tallies, Tally};
use crate::dice::Table;
use crate::forces::{PerSide, Side};
use crate::keyword::Keyword;
use crate::umpire::{Ruling, Umpire};
use serde::{Deserialize, Serialize};

/// The printed values are the defaults.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tables {
    pub first_last_turn: i8,
    pub intelligence: Vec<(Tally, i8)>,
    pub updated_from: i16,
    /// C7: the Government has one move more than it has banked.
    pub banked_plus_one: bool,
    /// C8: the misses in a row after which news comes of itself. With none, C8 is not used.
    pub overdue_after: Option<u16>,
    pub reviewed_from: i16,
    pub policy: Vec<(Tally, i8)>,
    /// The lowest total for each policy after Negotiation.
    pub policies_from: [i16; 5],
    pub winter: i8,
    pub clear_from: i16,
    /// C13: how close a containing force comes.
    pub keep_off: u16,
}

/// What the board game would supply. Each `_from` is the lowest score on a d6 that does it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct House {
    /// H1: the zones that a forced march adds.
    pub forced_march: u16,
    /// H1: the tenths that it costs, for each score from 1 to 7.
    pub summer_losses: [u8; 7],
    pub winter_losses: [u8; 7],
    pub activates_from: i16,
    pub independent_from: i16,
    pub intercepts_from: i16,
    pub evades_from: i16,
    /// H5: the odds, to one.
    pub overrun: u8,
    pub dug_in: i8,
    pub falls_from: i16,
    pub most_scouts: u8,
    pub militia_from: i16,
    pub wastes_from: i16,
    /// H9: the strength that a Highland zone feeds, and that any other does.
    pub forage: [u16; 2],
    pub intervenes_from: i16,
    pub found_from: i16,
    /// H12: a battle is major if each side has this strength.
    pub major: u16,
    /// H14: the turns of Negotiation that end the war, and the news towns that win it at time.
    pub terms_after: u16,
    pub towns_to_win: u16,
}

/// C19: how hard a forced march is. Foul weather out of winter counts as winter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hardship {
    Summer,
    Winter,
    FoulWinter,
}

impl Default for Tables {
    fn default() -> Tables {
        use Tally::*;
        Tables {
            first_last_turn: -2,
            intelligence: vec![
                (Won, 1),
                (Lost, -2),
                (Ports, 1),
                (Fortresses, 1),
                (Towns, 1),
                (Scouts, 1),
                (Cavalry, 1),
                (KnownCavalry, -1),
            ],
            updated_from: 10,
            banked_plus_one: false,
            overdue_after: Some(6),
            reviewed_from: 10,
            policy: vec![
                (Lost, 3),
                (HomelandZones, 2),
                (SeaWins, 1),
                (AlliesInHeartland, 1),
                (AlliesInHomeland, -1),
                (HeartlandPorts, -1),
                (HeartlandZones, -1),
                (Won, -4),
            ],
            policies_from: [0, 6, 10, 13, 18],
            winter: -1,
            clear_from: 2,
            keep_off: 3,
        }
    }
}

impl Default for House {
    fn default() -> House {
        House {
            forced_march: 1,
            summer_losses: [0, 0, 0, 0, 1, 1, 2],
            winter_losses: [0, 0, 1, 1, 1, 2, 3],
            activates_from: 3,
            independent_from: 4,
            intercepts_from: 5,
            evades_from: 5,
            overrun: 5,
            dug_in: 2,
            falls_from: 4,
            most_scouts: 3,
            militia_from: 5,
            wastes_from: 7,
            forage: [8, 16],
            intervenes_from: 6,
            found_from: 6,
            major: 4,
            terms_after: 4,
            towns_to_win: 4,
        }
    }
}

impl House {
    /// H12: whether both sides are strong enough for a major battle.
    pub fn is_major(&self, strengths: &PerSide<u32>) -> bool {
        strengths.player.min(strengths.enemy) >= self.major.into()
    }

    /// H1 and C19: the tenths that a forced march costs on each face of a d6.
    pub fn stragglers(&self, going: Hardship) -> Table<u8> {
        let column =
            if going == Hardship::Summer { self.summer_losses } else { self.winter_losses };
        std::array::from_fn(|face| column[face + usize::from(going == Hardship::FoulWinter)])
    }
}

impl Tables {
    /// C1: throws for which side moves first.
    pub fn priority(
        &self,
        tallies: &Tallies,
        first_last_turn: Option<Side>,
    ) -> PerSide<Vec<Modifier>> {
        PerSide::new(|side| {
            let leaders =
                if side == REBEL { Tally::RebelLeaders } else { Tally::GovernmentLeaders };
            let was_first =
                Factor::FirstLastTurn.times(first_last_turn == Some(side), self.first_last_turn);
            Modifier::list([tallies.modifier(leaders, 1), was_first])
        })
    }

    /// C5: the test for news of the Rebel.
    pub fn intelligence(&self, tallies: &Tallies) -> Check {
        Check { dice: 3, modifiers: tallies.modifiers(&self.intelligence), need: self.updated_from }
    }

    /// C9: the test for whether the policy is thrown again.
    pub fn review(&self) -> Check {
        Check { dice: 2, modifiers: Vec::new(), need: self.reviewed_from }
    }

    /// C10: throws for a policy.
    pub fn throw_policy(&self, tallies: &Tallies, umpire: &mut impl Umpire) -> Ruling<Policy> {
        let roll = Modifier::roll(4, &tallies.modifiers(&self.policy));
        let reached =
            |total| self.policies_from.iter().filter(|&&from| total >= i32::from(from)).count();
        umpire.read(roll, |total| Policy::ALL[reached(total)])
    }

    /// C18: it passes if the weather is clear.
    pub fn weather(&self, area: Option<AreaId>, climate: i8, is_winter: bool) -> Check {
        let winter = Factor::Winter.times(is_winter, self.winter);
        Check::d6(self.clear_from, [winter, Factor::Climate(area).worth(climate)])
    }
}
