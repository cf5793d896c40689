//! The sentences of a series' report, which speaks for the player's side.

use super::SeriesWords;
use super::events::result;
use crate::battle::Verdict;
use crate::series::{Cause, Event, Fought, MemberId, Standing};

impl SeriesWords<'_> {
    pub fn introduction(self, standing: &Standing) -> String {
        let [won, lost, drawn] =
            [Verdict::Player, Verdict::Enemy, Verdict::Draw].map(|it| standing.count(it));
        let drawn = if drawn > 0 { format!(", and drew {drawn}") } else { String::new() };
        let end = match standing.ending.map(|it| (it.verdict, it.cause == Cause::Spent)) {
            None => "It is not over yet",
            Some((Verdict::Player, true)) => "His army was spent, and the series was ours",
            Some((Verdict::Player, false)) => "The series was ours",
            Some((Verdict::Enemy, true)) => "Our army was spent, and the series was his",
            Some((Verdict::Enemy, false)) => "The series was his",
            Some((Verdict::Draw, _)) => "The series was drawn",
        };
        format!(
            "A solo series ({}) against {}, who was {}. Of its battles we won {won} and lost {lost}{drawn}. {end}.",
            self.0.format.title().to_lowercase(),
            standing.general.name,
            standing.general.in_words()
        )
    }

    pub fn in_brief(
        self,
        number: usize,
        Fought { title, verdict, fielded, casualties, .. }: &Fought,
    ) -> String {
        format!(
            "Battle {number}, “{title}”: {}. We lost {} of {}, and the enemy {} of {}.",
            result(*verdict),
            casualties.player,
            self.strength(fielded.player),
            casualties.enemy,
            fielded.enemy
        )
    }

    /// All that befell a unit after one battle, if anything did.
    pub fn fortunes<'e>(
        self,
        member: MemberId,
        events: impl Iterator<Item = &'e Event>,
    ) -> Option<String> {
        let told: Vec<_> = events.filter_map(|it| self.fortune(it)).collect();
        (!told.is_empty()).then(|| format!("{}: {}.", self.member(member), told.join("; ")))
    }
}
