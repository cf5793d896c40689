//! The words of a series: its score, its units and what befalls them.

mod events;
mod offers;
mod report;

use super::{Prompt, Why, capital, count, list, signed};
use crate::battle::Verdict;
use crate::forces::Side;
use crate::keyword::Keyword;
use crate::series::{
    Cause, Ending, Format, General, MemberId, Question, RUNGS, Series, Standing, Table, View,
};

#[derive(Clone, Copy)]
pub struct SeriesWords<'a>(pub &'a Series);

impl Format {
    pub fn title(self) -> &'static str {
        match self {
            Format::BestOfThree => "Best of three",
            Format::BestOfFive => "Best of five",
            Format::Ladder => "A ladder",
            Format::Open => "Open-ended",
        }
    }

    /// How it is won.
    pub fn rule(self) -> &'static str {
        match self {
            Format::BestOfThree => "Whoever wins more of three battles wins the series.",
            Format::BestOfFive => "Whoever wins more of five battles wins the series.",
            Format::Ladder => {
                "A win takes you up a rung, and a defeat down one. Three up wins, three down loses, and each rung up is harder."
            }
            Format::Open => "It goes on until one army is spent, or you end it.",
        }
    }
}

impl Table {
    pub fn label(self) -> String {
        match self {
            Table::Replacements => {
                "Your replacements after each battle, as a percentage of the troops who fought"
                    .into()
            }
            Table::EnemyReplacements => "The enemy’s, as a percentage of his".into(),
            Table::Reserve => {
                "All the replacements that he will ever get, as a percentage of his army".into()
            }
            Table::Promotion => "The experience that raises a unit’s quality".into(),
            recovery => format!(
                "The percentage of a unit’s losses that come back on a {}",
                recovery as u8 + 1
            ),
        }
    }
}

impl General {
    /// "rash, and rated poor".
    pub fn in_words(&self) -> String {
        format!("{}, and rated {}", self.temperament.word(), self.rating.word().replace('-', " "))
    }
}

impl<'a> SeriesWords<'a> {
    pub fn member(self, member: MemberId) -> &'a str {
        &self.0[member].name
    }

    /// "3 figures", or "3 hits" by a rulebook.
    pub fn strength(self, amount: impl Into<u32>) -> String {
        let amount = amount.into() as usize;
        self.0
            .battles
            .rulebook
            .as_ref()
            .map_or_else(|| count(amount, "figure"), |it| it.words.hit.count(amount))
    }

    /// "2–1 to you".
    pub fn score(self, standing: &Standing) -> String {
        let [ours, theirs, drawn] =
            [Verdict::Player, Verdict::Enemy, Verdict::Draw].map(|it| standing.count(it));
        let drawn = if drawn > 0 { format!(", with {drawn} drawn") } else { String::new() };
        match standing.lead() {
            0 => format!("{ours} all{drawn}"),
            1.. => format!("{ours}–{theirs} to you{drawn}"),
            _ => format!("{theirs}–{ours} to the enemy{drawn}"),
        }
    }

    pub fn progress(self, standing: &Standing) -> String {
        match standing.ending.map(|it| it.verdict) {
            Some(Verdict::Player) => "Series won".into(),
            Some(Verdict::Enemy) => "Series lost".into(),
            Some(Verdict::Draw) => "Series drawn".into(),
            None => format!("After battle {}", standing.fought.len().max(1)),
        }
    }

    /// The format, the score and any rung, in a sentence or two.
    pub fn state_of_play(self, standing: &Standing) -> String {
        let rung = match standing.lead() {
            _ if self.0.format != Format::Ladder => String::new(),
            0 => " You are on the middle rung.".into(),
            lead => format!(
                " You are {} {}, of {RUNGS}.",
                count(lead.unsigned_abs() as usize, "rung"),
                if lead > 0 { "up" } else { "down" }
            ),
        };
        format!("{}: {}.{rung}", self.0.format.title(), self.score(standing))
    }

    /// "12 of 15 hits, elite infantry", or that it has been struck off.
    pub fn condition(self, standing: &Standing, member: MemberId) -> String {
        let (unit, listed) = (&standing[member], &self.0[member]);
        match unit.strength {
            0 => "struck off".into(),
            left => format!(
                "{} {}, {left} of {}",
                unit.quality.word(),
                listed.troop,
                self.strength(listed.full)
            ),
        }
    }

    /// What a unit has done, if it has been in any battle.
    pub fn record(self, standing: &Standing, member: MemberId) -> Option<String> {
        let unit = &standing[member];
        let titles = |battles: &[u16]| {
            list(battles.iter().filter_map(|&it| {
                Some(format!("“{}”", standing.fought.get(usize::from(it))?.title))
            }))
        };
        let parts = [
            (unit.battles > 0)
                .then(|| format!("Fought in {}.", count(unit.battles.into(), "battle"))),
            (!unit.honours.is_empty()).then(|| format!("Honoured for {}.", titles(&unit.honours))),
            (!unit.fell.is_empty()).then(|| {
                let since = if unit.strength > 0 { ", and raised again" } else { "" };
                format!("Struck off after {}{since}.", titles(&unit.fell))
            }),
            (unit.experience > 0).then(|| {
                format!("Experience {} of {}.", unit.experience, standing.tables[Table::Promotion])
            }),
        ];
        Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" ")).filter(|it| !it.is_empty())
    }

    /// Where a side's strength has gone.
    pub fn account(self, standing: &Standing, side: Side) -> String {
        let (account, full) = (standing.accounts[side], self.strength(self.0.full_strength(side)));
        let corrected = if account.corrected == 0 {
            String::new()
        } else {
            format!(" Corrections come to {}.", signed(account.corrected))
        };
        let reserve = if side == Side::Enemy {
            format!(" Its reserve has {} left.", standing.reserve(self.0))
        } else {
            String::new()
        };
        format!(
            "It began with {full}, has lost {} for good and had {} replaced, and now has {}.{corrected}{reserve}",
            account.lost,
            account.replaced,
            standing.strength(self.0, side)
        )
    }

    pub fn ending(self, Ending { verdict, cause }: Ending) -> String {
        let general = &self.0.general.name;
        let how = match (cause, verdict) {
            (Cause::Spent, Verdict::Player) => ", whose army is spent",
            (Cause::Spent, Verdict::Enemy) => ", as your army is spent",
            (Cause::Spent, Verdict::Draw) => ", with both armies spent",
            (Cause::Called, _) => ", by the score when you ended it",
            (Cause::Score, _) => "",
        };
        match verdict {
            Verdict::Player => format!("You have won the series against {general}{how}"),
            Verdict::Enemy => format!("{} has won the series{how}", capital(general)),
            Verdict::Draw => format!("The series is drawn{how}"),
        }
    }
}

impl<'a> View<'a> {
    pub fn words(&self) -> SeriesWords<'a> {
        SeriesWords(self.series)
    }

    pub fn prompt(&self) -> Prompt {
        let (words, standing) = (self.words(), self.standing);
        match (self.question, standing.next, standing.ending) {
            (_, _, Some(ending)) => Prompt::new(
                words.progress(standing),
                format!("{}. {}", words.ending(ending), words.state_of_play(standing)),
            ),
            (Some(Question::Recovery { member, lost, modifier }), ..) => Prompt {
                working: self.recovery_table(modifier),
                ..Prompt::new(
                    format!("{}: who comes back?", words.member(member)),
                    format!("The loss was {}. Throw one die.", words.strength(lost)),
                )
            },
            (Some(Question::Next), Some(next), _) => Prompt::new(
                format!(
                    "Battle {}: {}",
                    standing.fought.len() + 1,
                    next.situation.in_words().to_lowercase()
                ),
                format!(
                    "{}. Your chance will be about {}%. {}",
                    words.reason(next),
                    standing.chance(self.series),
                    words.state_of_play(standing)
                ),
            ),
            _ => Prompt::new("The battle is over", "Count the cost, and see what comes of it."),
        }
    }

    pub fn script(&self) -> String {
        self.prompt().first_line()
    }

    pub fn why(&self) -> Vec<Why> {
        let (series, standing) = (self.series, self.standing);
        let [ours, theirs] = [Side::Player, Side::Enemy].map(|it| standing.percent(series, it));
        let chance = format!(
            "The next battle is made to give you a chance of about {}%. Your army is at {ours}% of its strength and the enemy’s at {theirs}%, and the fresher has the better of it. His general’s rating counts too.",
            standing.chance(series)
        );
        let recovery = "Each unit that had losses throws a die to see how many come back: +1 if it won, and −1 if it was wiped out. The enemy’s general adds 1 if he is above average, and takes off 1 if he is poor. These rules are ours.";
        let chance = (self.question == Some(Question::Next)).then(|| Why::new(chance, &[]));
        let recovery = Why { working: self.recovery_table(0), ..Why::new(recovery, &[]) };
        [Why::new(series.format.rule(), &[])].into_iter().chain(chance).chain([recovery]).collect()
    }

    fn recovery_table(&self, modifier: i8) -> Vec<(String, String)> {
        let added = (modifier != 0).then(|| ("Added to the die".into(), signed(modifier.into())));
        let row = |face| {
            let share = self.standing.tables[Table::recovery(face, modifier)];
            (format!("Come back if the die shows {face}"), format!("{share}%"))
        };
        added.into_iter().chain((1..=6).map(row)).collect()
    }
}
