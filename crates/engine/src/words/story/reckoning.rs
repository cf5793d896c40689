//! How a battle came out: its result, its cost, and who did most.

use super::{Party, Teller};
use crate::battle::story::{Beat, Story, Tableau};
use crate::battle::{Cause, Effect, Ending, Verdict};
use crate::forces::Side;
use crate::words::{capital, list};
use std::collections::BTreeMap;

impl Teller<'_> {
    /// Where the fighting was thickest, if there was enough to say.
    pub fn overview(self, story: &Story) -> Option<String> {
        const FEWEST_ATTACKS: usize = 6;
        let mut struck = BTreeMap::<_, usize>::new();
        for place in story.rounds.iter().flat_map(|it| &it.traces).filter_map(|it| it.on) {
            *struck.entry(place).or_default() += 1;
        }
        let (&hottest, _) = struck.iter().max_by_key(|it| it.1)?;
        (struck.values().sum::<usize>() >= FEWEST_ATTACKS)
            .then(|| format!("The fighting was thickest {}.", self.at(hottest)))
    }

    /// "Victory", or "Red won".
    pub fn outcome(self, verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Player => self.name(Side::Player).wins,
            Verdict::Enemy => self.name(Side::Enemy).wins,
            Verdict::Draw => outcome_name(verdict),
        }
    }

    /// Once it is over: who won and why, who scored what, and what each side lost.
    pub fn verdict(self, story: &Story) -> Option<String> {
        let (reckoning, words) = (story.reckoning.as_ref()?, self.0);
        let (outcome, result) =
            (self.outcome(reckoning.ending.verdict), self.result(reckoning.ending));
        let score = words.final_score(reckoning, Party::We);
        Some([vec![format!("{outcome}. {result}")], score].concat().join(" "))
    }

    /// Why it ended as it did.
    pub fn result(self, Ending { verdict, cause }: Ending) -> String {
        let winner = if verdict == Verdict::Player { Side::Player } else { Side::Enemy };
        let (won, lost, losers) =
            (self.side(winner), self.side(winner.other()), self.name(winner.other()).own);
        let is_draw = verdict == Verdict::Draw;
        capital(&match cause {
            Cause::Elimination if is_draw => "neither side had anyone left.".into(),
            Cause::Elimination => format!("{won} won, for {lost} had nobody left to fight with."),
            // On the table the player has the last word, which the count may not bear out.
            Cause::Time if is_draw => "time ran out, and we judged it a draw.".into(),
            Cause::Losses if is_draw => {
                "time ran out, with nothing to choose between the sides.".into()
            }
            Cause::Time => {
                format!("time ran out, and we judged it a win for {}.", self.name(winner).object)
            }
            Cause::Objective => format!("time ran out, and {won} scored more for the objective."),
            Cause::Losses => {
                format!("time ran out, and {won} won, for {losers} losses were the heavier.")
            }
            Cause::General => format!("{won} won, for {losers} general had fallen."),
            Cause::Points | Cause::Broken if is_draw => "both armies were broken.".into(),
            Cause::Broken => format!("{won} won, for {losers} army had reached its break point."),
            Cause::Points => format!("{won} won, for half {losers} army was gone."),
            Cause::Camp => format!("{won} took the camp, and with it the battle."),
            Cause::Held => format!("time ran out with the camp untaken, so {won} won."),
            Cause::Aim if is_draw => {
                "we had the better of the fight, but the enemy gained its secret objective.".into()
            }
            Cause::Aim => {
                "the fight was even, but the enemy gained its secret objective, and so won.".into()
            }
            Cause::Goal(_) | Cause::BothWon | Cause::Scores(..) | Cause::Otherwise => {
                self.0.by_the_goals(Ending { cause, verdict }, Party::We) + "."
            }
            Cause::Called if is_draw => "we stopped the game there.".into(),
            Cause::Called => {
                format!("we stopped the game there, as a win for {}.", self.name(winner).object)
            }
        })
    }

    /// The unit of a side that did most harm, if any one did.
    pub fn best_unit(self, story: &Story, side: Side) -> Option<String> {
        let (words, traces) = (self.0, story.rounds.iter().flat_map(|it| &it.traces));
        let blows = |unit| {
            let own = traces.clone().filter(move |it| {
                it.beat.involves(unit) && matches!(it.beat, Beat::Attacks { .. })
            });
            own.filter_map(|it| it.blow())
                .filter(move |it| it.0 != unit && it.2 >= Effect::Casualties)
        };
        let merit = |unit| (blows(unit).filter(|it| it.2.is_final()).count(), blows(unit).count());
        let best = words.0.roster.of(side).max_by_key(|&unit| merit(unit))?;
        let deed = match merit(best) {
            (0, ..2) => return None,
            (0, 2) => "drew blood twice".into(),
            (0, times) => format!("drew blood {times} times"),
            _ => format!(
                "accounted for {}",
                list(blows(best).filter(|it| it.2.is_final()).map(|it| words.unit(it.0)))
            ),
        };
        Some(format!("For {}, {} {deed}.", self.name(side).object, words.unit(best)))
    }

    /// What a side lost, in a sentence.
    pub fn losses(self, tableau: &Tableau, side: Side) -> String {
        let lost = (self.focus().losses)(self, tableau, side);
        format!("{} lost {lost}.", capital(self.side(side)))
    }
}

pub fn commands_lost(teller: Teller, tableau: &Tableau, side: Side) -> String {
    let own = tableau.leaders.iter().filter(|it| teller.0.0.leaders[it.command].side == side);
    let broken = own.filter(|it| it.destroyed).map(|it| teller.leader(it.command) + "’s command");
    Some(list(broken)).filter(|it| !it.is_empty()).unwrap_or("no command".into())
}

pub fn troops_lost(teller: Teller, tableau: &Tableau, side: Side) -> String {
    let (words, losses) = (teller.0, tableau.losses(teller.0.0, side));
    let gone = tableau.teams(words.0, side).filter(|it| it.at.is_lost());
    let gone = list(gone.map(|it| format!("{} ({})", words.unit(it.unit), words.condition(it))));
    let among = if gone.is_empty() { gone } else { format!(", including {gone}") };
    let lost = (words.force().lost)(losses, teller.name(side).its);
    if losses.lost == 0 { "nothing".into() } else { lost + &among }
}

/// A verdict as the player would put it.
pub fn outcome_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Player => "Victory",
        Verdict::Enemy => "Defeat",
        Verdict::Draw => "A draw",
    }
}
