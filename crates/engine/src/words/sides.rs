//! The two sides, and how the battle stands between them. When the player runs both they are Blue
//! and Red, as their counters are.

use super::{Words, capital, rating_name};
use crate::battle::{Cause, Ending, Reveal, TURNS_IN_A_ROUND, TurnOrder, Verdict};
use crate::forces::Side;

impl Words<'_> {
    /// "you", "the enemy", "Blue".
    pub fn side(self, side: Side) -> &'static str {
        match (self.0.plays_both_sides(), side) {
            (false, Side::Player) => "you",
            (false, Side::Enemy) => "the enemy",
            (true, Side::Player) => "Blue",
            (true, Side::Enemy) => "Red",
        }
    }

    /// "your", "the enemy’s", "Blue’s".
    pub fn sides_own(self, side: Side) -> &'static str {
        match (self.0.plays_both_sides(), side) {
            (false, Side::Player) => "your",
            (false, Side::Enemy) => "the enemy’s",
            (true, Side::Player) => "Blue’s",
            (true, Side::Enemy) => "Red’s",
        }
    }

    /// A side and whichever form of a verb agrees with it: "you hold", "Red holds".
    pub(super) fn side_does(self, side: Side, you: &str, it: &str) -> String {
        let is_you = side == Side::Player && !self.0.plays_both_sides();
        format!("{} {}", self.side(side), if is_you { you } else { it })
    }

    /// "Your turn", "The enemy’s initiative".
    pub(super) fn go(self, side: Side) -> String {
        let go = if self.0.is_by_initiative() { "initiative" } else { "turn" };
        format!("{} {go}", capital(self.sides_own(side)))
    }

    /// The end of a round, as the turn order counts time: "round 8", "turn 24".
    pub(super) fn deadline(self, round: u16) -> String {
        match self.0.turns {
            TurnOrder::Alternating | TurnOrder::Initiative => format!("round {round}"),
            TurnOrder::Rota => format!("turn {}", round.saturating_mul(TURNS_IN_A_ROUND)),
        }
    }

    /// A round's heading in the journal.
    pub fn round(self, round: u16) -> String {
        let last = round.saturating_mul(TURNS_IN_A_ROUND);
        match self.0.turns {
            _ if round == 0 => "Set-up".into(),
            TurnOrder::Alternating | TurnOrder::Initiative => format!("Round {round}"),
            TurnOrder::Rota => format!("Turns {} to {last}", last + 1 - TURNS_IN_A_ROUND),
        }
    }

    /// How far a battle has got: "Round 3 of 8", "Turn 7".
    pub fn progress(
        self,
        round: u16,
        turn: u16,
        last_round: Option<u16>,
        ending: Option<Ending>,
    ) -> String {
        let (unit, now, in_a_round) = match self.0.turns {
            TurnOrder::Alternating | TurnOrder::Initiative => ("Round", round, 1),
            TurnOrder::Rota => ("Turn", turn, TURNS_IN_A_ROUND),
        };
        match (ending, now, last_round) {
            (Some(ending), ..) => capital(&self.verdict(ending.verdict)),
            (None, 0, _) => "Setting up".into(),
            (None, _, Some(last)) => format!("{unit} {now} of {}", last.saturating_mul(in_a_round)),
            (None, _, None) => format!("{unit} {now}"),
        }
    }

    /// The enemy's secret objective or plan, and where its teams still lie in wait.
    pub fn aims(self, reveal: &Reveal) -> Vec<String> {
        let lairs = reveal.lairs.iter().map(|&(team, point)| self.lair(team, point) + ".");
        let scheme =
            reveal.scheme.map(|it| format!("The marshal’s plan was to {}.", self.scheme(it)));
        reveal
            .aim
            .map(|aim| self.aim_revealed(aim))
            .into_iter()
            .chain(scheme)
            .chain(lairs)
            .collect()
    }

    /// The ratings that were kept from the player.
    pub fn secret_ratings(self, reveal: &Reveal) -> impl Iterator<Item = String> {
        let secret = reveal.leaders.iter().filter(move |it| !self.0.is_in_the_open(it.command));
        secret.filter_map(move |it| {
            Some(format!("{}: {}.", self.leader(it.command), rating_name(it.rating?)))
        })
    }

    /// To follow a colon.
    pub(super) fn verdict(self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Player => format!("{} won", self.side(Side::Player)),
            Verdict::Enemy => format!("{} won", self.side(Side::Enemy)),
            Verdict::Draw => "a draw".into(),
        }
    }

    /// Why a battle ended, to follow a colon.
    pub(super) fn cause(self, Ending { cause, verdict }: Ending) -> String {
        let winner = if verdict == Verdict::Player { Side::Player } else { Side::Enemy };
        let (loser, is_draw) = (winner.other(), verdict == Verdict::Draw);
        let (losers, has) = (self.sides_own(loser), |side| self.side_does(side, "have", "has"));
        let force =
            if self.0.is_mapless() && !self.0.leaders.is_empty() { "command" } else { "team" };
        match cause {
            Cause::Elimination if is_draw => format!("neither side has a {force} left"),
            Cause::Elimination => format!("{} no {force} left", has(loser)),
            Cause::Time => "time ran out".into(),
            Cause::Objective => {
                format!("time ran out, and {} scored more for the objective", self.side(winner))
            }
            Cause::Losses if is_draw => {
                "time ran out, with nothing to choose between the sides".into()
            }
            Cause::Losses => format!("time ran out, and {losers} losses were the heavier"),
            Cause::General => format!("{losers} general has fallen"),
            Cause::Points if is_draw => "both armies are broken".into(),
            Cause::Points => {
                format!(
                    "{} points",
                    self.side_does(loser, "have lost half your", "has lost half its")
                )
            }
            Cause::Camp if loser == Side::Enemy => format!("{} taken the camp", has(winner)),
            Cause::Camp => format!("{} taken {losers} camp", has(winner)),
            Cause::Held => "time ran out, and the camp has held".into(),
            Cause::Aim if is_draw => {
                "you had the better of it, but the enemy gained its secret objective".into()
            }
            Cause::Aim => "the fight was even, but the enemy gained its secret objective".into(),
            Cause::Called => "you ended the battle".into(),
        }
    }
}
