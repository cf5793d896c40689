//! The two sides, and how the battle stands between them. When the player runs both they are Blue
//! and Red, as their counters are.

use super::{Term, Words, capital, rating_name};
use crate::battle::{Cause, Ending, Reveal, TURNS_IN_A_ROUND, TurnOrder, Verdict};
use crate::forces::Side;

/// Which sides the player runs.
#[derive(Clone, Copy)]
pub enum Seats {
    One,
    Both,
}

/// Who a side is in a sentence. The player is `You` in play, and `We` in a story.
#[derive(Clone, Copy)]
pub enum Party {
    You,
    We,
    Enemy,
    Blue,
    Red,
}

crate::terms! {
    /// What a side is called.
    Name by Party [You, We, Enemy, Blue, Red]
    subject: Term = ["you", "we", "the enemy", "Blue", "Red"];
    object: Term = ["you", "us", "the enemy", "Blue", "Red"];
    own: Term = ["your", "our", "the enemy’s", "Blue’s", "Red’s"];
    its: Term = ["your", "our", "its", "its", "its"];
    /// On a button, where the player speaks.
    my: Term = ["my", "our", "the enemy’s", "Blue’s", "Red’s"];
    /// Before "edge", on a map.
    edge: Term = ["Your", "Our", "Enemy", "Blue’s", "Red’s"];
    opponent: Term = ["the enemy", "the enemy", "you", "the other side", "the other side"];
    /// A story's word for its win.
    wins: Term = ["Victory", "Victory", "Defeat", "Blue won", "Red won"];
    is_plural: bool = [true, true, false, false, false];
}

impl Words<'_> {
    pub fn seats(self) -> Seats {
        if self.0.plays_both_sides() { Seats::Both } else { Seats::One }
    }

    /// `player` is who the player is when they run only their own side.
    pub(super) fn party(self, side: Side, player: Party) -> Party {
        match (self.seats(), side) {
            (Seats::One, Side::Player) => player,
            (Seats::One, Side::Enemy) => Party::Enemy,
            (Seats::Both, Side::Player) => Party::Blue,
            (Seats::Both, Side::Enemy) => Party::Red,
        }
    }

    pub fn name(self, side: Side) -> &'static Name {
        Name::of(self.party(side, Party::You))
    }

    /// "you", "the enemy", "Blue".
    pub fn side(self, side: Side) -> Term {
        self.name(side).subject
    }

    /// "your", "the enemy’s", "Blue’s".
    pub fn sides_own(self, side: Side) -> Term {
        self.name(side).own
    }

    /// A side and whichever form of a verb agrees with it: "you hold", "Red holds".
    pub(super) fn side_does(self, side: Side, you: &str, it: &str) -> String {
        format!("{} {}", self.side(side), if self.name(side).is_plural { you } else { it })
    }

    pub(super) fn side_has(self, side: Side) -> String {
        self.side_does(side, "have", "has")
    }

    /// "Your turn", "The enemy’s initiative".
    pub(super) fn go(self, side: Side) -> String {
        format!("{} {}", capital(self.sides_own(side)), self.turns().go)
    }

    /// What the turn order counts time in, and how many of them make a round.
    pub fn period(self) -> (Term, u16) {
        match self.0.turns {
            TurnOrder::Rota => ("Turn", TURNS_IN_A_ROUND),
            _ => ("Round", 1),
        }
    }

    /// The end of a round: "round 8", "turn 24".
    pub(super) fn deadline(self, round: u16) -> String {
        let (period, in_a_round) = self.period();
        format!("{period} {}", round.saturating_mul(in_a_round)).to_lowercase()
    }

    /// A round's heading in the journal.
    pub fn round(self, round: u16) -> String {
        let last = round.saturating_mul(TURNS_IN_A_ROUND);
        match self.0.turns {
            _ if round == 0 => "Set-up".into(),
            TurnOrder::Rota => format!("Turns {} to {last}", last + 1 - TURNS_IN_A_ROUND),
            _ => format!("Round {round}"),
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
        let (unit, in_a_round) = self.period();
        let now = if in_a_round == 1 { round } else { turn };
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
        let scheme = reveal
            .scheme
            .map(|it| format!("The marshal’s plan was to {}.", self.scheme(it, Party::You)));
        let aim = reveal.aim.map(|aim| self.aim_revealed(aim));
        aim.into_iter()
            .chain(self.secret_goals(&reveal.scoreboard))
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
        let (losers, has) = (self.sides_own(loser), |side| self.side_has(side));
        let force =
            self.termed(if self.0.leaders.is_empty() { "team" } else { self.map().last_left });
        match cause {
            Cause::Elimination if is_draw => format!("neither side has a {force} left"),
            Cause::Elimination => format!("{} no {force} left", has(loser)),
            Cause::Broken if is_draw => "both armies are broken".into(),
            Cause::Broken => format!("{losers} army has reached its break point"),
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
                self.side_does(loser, "have lost half your points", "has lost half its points")
            }
            Cause::Camp if loser == Side::Enemy => format!("{} taken the camp", has(winner)),
            Cause::Camp => format!("{} taken {losers} camp", has(winner)),
            Cause::Held => "time ran out, and the camp has held".into(),
            Cause::Aim if is_draw => {
                "you had the better of it, but the enemy gained its secret objective".into()
            }
            Cause::Aim => "the fight was even, but the enemy gained its secret objective".into(),
            Cause::Goal(_) | Cause::BothWon | Cause::Scores(..) | Cause::Otherwise => {
                self.by_the_goals(Ending { cause, verdict }, Party::You)
            }
            Cause::Called => "you ended the battle".into(),
        }
    }
}
