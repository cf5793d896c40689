//! Who won, and how, chooses the next situation.

use super::Fought;
use crate::forces::Side;
use crate::keywords;
use crate::situation::{Kind, Situation};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sequel {
    pub situation: Situation,
    pub reason: Reason,
}

keywords! {
    pub enum Reason {
        Undecided = "undecided",
        Reprisal = "reprisal",
        Cornered = "cornered",
        Beaten = "beaten",
        CutOff = "cut-off",
        AtTheRiver = "at-the-river",
        Refitting = "refitting",
        Besieged = "besieged",
        Emboldened = "emboldened",
        Chosen = "chosen",
    }
}

impl Sequel {
    /// With no river to lay out, the armies meet in place of a crossing.
    pub(super) fn to(last: &Fought, has_a_river: bool) -> Sequel {
        let sequel =
            |kind, attacker, reason| Sequel { situation: Situation { kind, attacker }, reason };
        let (kind, attacker) =
            (last.situation.map(|it| it.kind), last.situation.map(|it| it.attacker));
        if let Some(raider) =
            attacker.filter(|_| kind == Some(Kind::Raid) && last.reason != Some(Reason::Reprisal))
        {
            return sequel(Kind::Raid, raider.other(), Reason::Reprisal);
        }
        let Some(winner) = last.verdict.winner() else {
            let next = if kind == Some(Kind::Meeting) { Kind::Convoy } else { Kind::Meeting };
            return sequel(next, attacker.map_or(Side::Player, Side::other), Reason::Undecided);
        };
        let (loser, crossing) =
            (winner.other(), if has_a_river { Kind::Crossing } else { Kind::Meeting });
        let is_crushed = 4 * last.casualties[loser] >= 3 * last.fielded[loser].max(1);
        match (kind, attacker == Some(winner)) {
            (Some(Kind::LastStand), true) | (Some(Kind::Crossing), false) => {
                sequel(Kind::Raid, winner, Reason::Emboldened)
            }
            (Some(Kind::LastStand), false) => sequel(Kind::Relief, winner, Reason::Besieged),
            (Some(Kind::Rearguard), true) => sequel(Kind::Breakout, loser, Reason::CutOff),
            (Some(Kind::Breakout), false) => sequel(Kind::LastStand, winner, Reason::Cornered),
            (Some(_), _) if is_crushed => sequel(Kind::LastStand, winner, Reason::Cornered),
            (Some(Kind::Rearguard), false) => sequel(crossing, loser, Reason::AtTheRiver),
            (Some(Kind::Breakout | Kind::Relief), true) => {
                sequel(Kind::Convoy, winner, Reason::Refitting)
            }
            (Some(Kind::Convoy), true) => sequel(crossing, winner, Reason::Emboldened),
            _ => sequel(Kind::Rearguard, winner, Reason::Beaten),
        }
    }
}
