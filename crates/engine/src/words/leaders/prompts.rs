//! What the player is told when a command is acting, or a leader's die is wanted.

use super::rating_name;
use super::rules::*;
use crate::battle::commands::{ActiveView, LeaderView, Question, Stage};
use crate::battle::rota;
use crate::battle::{self, PlayerView, TurnOrder};
use crate::dice::Face;
use crate::forces::Side;
use crate::leaders::{Attachment, CommandId, Rating, Target};
use crate::words::prompt::one_of_two_dice;
use crate::words::{Prompt, Rows, Rule, Why, capital, count, list, percent, signed};

impl PlayerView<'_> {
    /// For a command of the player's.
    pub(in crate::words) fn activation_prompt(&self, command: CommandId) -> Prompt {
        let instruction = match &self.staff.tests {
            Some(tests) => self.tests_instruction(tests),
            None => (self.words().venue().play_a_command)(self),
        };
        Prompt::new(self.words().command(command), instruction)
    }

    fn tests_instruction(&self, tests: &ActiveView) -> String {
        let can_test = tests.bodies.iter().any(|body| body.target.can_be_thrown());
        match tests.stage {
            Stage::Moving if can_test => {
                format!("Initiative {}. Tap a body to throw for its move.", tests.initiative)
            }
            Stage::Fighting => "Finish its shooting and combat.".into(),
            _ if tests.fumbled => "A fumble: nothing moves. Shoot and fight.".into(),
            _ => "No more tests. Shoot and fight.".into(),
        }
    }

    /// L13: impetuous teams that are neither moved nor held must advance. A sentence for each.
    pub fn impetuous_warnings(&self) -> Vec<String> {
        let (words, Some(tests)) = (self.words(), &self.staff.tests) else { return Vec::new() };
        let will = if tests.stage == Stage::Moving { "Unless moved or held," } else { "Unheld," };
        let warning = |&(team, foe): &(_, Option<_>)| {
            let foe = foe.map_or("the nearest enemy", |foe| words.unit(foe));
            format!("{will} {} must advance on {foe}.", words.unit(team))
        };
        let is_unlisted = self.staff.active.is_some_and(|it| !self.scenario.knows_bodies(it));
        let reminder = (is_unlisted && tests.stage != Stage::Moving)
            .then(|| "Impetuous troops that were not moved or held must advance.".into());
        tests.loose.iter().map(warning).chain(reminder).collect()
    }

    /// Where the program's leader is, when he has joined a team. His figure goes with it.
    pub fn enemy_attachment(&self) -> Option<String> {
        let (words, leader) = (self.words(), self.staff.leader(self.staff.active?)?);
        let company = leader.joined.filter(|_| !self.scenario.is_in_the_open(leader.command))?;
        Some(format!("{} is with {}.", words.leader(leader.command), words.company(company)))
    }

    /// The leaders and their coming turns, as lines of plain text.
    pub(in crate::words) fn leaders_script(&self) -> Vec<String> {
        let words = self.words();
        let entry = |leader: &LeaderView| {
            let next = leader.next.map(|turn| format!(", next on turn {turn}")).unwrap_or_default();
            format!("{} ({}{next})", words.leader(leader.command), words.standing(leader))
        };
        let line = |side: Side| {
            let is_own = |it: &&LeaderView| self.scenario.leaders[it.command].side == side;
            let own = self.staff.leaders.iter().filter(is_own);
            format!("{} leaders: {}.", capital(words.sides_own(side)), list(own.map(entry)))
        };
        let sides = [Side::Player, Side::Enemy].into_iter().filter(|_| self.staff.active.is_some());
        let warnings = self.impetuous_warnings().into_iter().filter(|_| self.die.is_none());
        let news = self.enemy_attachment().into_iter().chain(warnings);
        sides.map(line).chain(news).collect()
    }

    pub(in crate::words) fn commands_prompt(&self, question: Question) -> Prompt {
        let (words, tables) = (self.words(), &self.scenario.leaders.tables);
        let (heading, instruction, working) = match question {
            Question::Rating(command) => {
                let row =
                    |rating, least| (capital(&rating_name(rating)), format!("{least} or more"));
                (
                    format!("How good is {}?", words.leader(command)),
                    "Throw a d10. A 10 counts as 0.".into(),
                    vec![
                        row(Rating::AboveAverage, tables.above_average_from),
                        row(Rating::Average, tables.average_from),
                    ],
                )
            }
            Question::Test { body, target, first } => {
                let name = self.body(body).map(|it| self.test_text(it).name).unwrap_or_default();
                (format!("Test: {name}"), one_of_two_dice(first), target_working(target))
            }
        };
        Prompt { heading, instruction, working }
    }

    pub(in crate::words) fn rota_prompt(&self, question: rota::Question) -> Prompt {
        let (words, tables) = (self.words(), &self.scenario.leaders.tables);
        let (heading, instruction, working) = match question {
            rota::Question::Wait { command, rating, fumbled } => {
                let own = (capital(&rating_name(rating)), signed(tables.command(rating).into()));
                let working =
                    [own].into_iter().chain(fumbled.then(|| ("A fumble".into(), signed(1))));
                let heading = format!("When does {} act?", words.leader(command));
                (heading, format!("Throw {}.", tables.rota_die()), working.collect())
            }
            rota::Question::Toss { first, again } => (
                format!("Who goes first in turn {}?", self.staff.turn),
                self.toss(first, again),
                Vec::new(),
            ),
        };
        Prompt { heading, instruction, working }
    }

    pub(in crate::words) fn toss(&self, first: Option<Face>, again: bool) -> String {
        let [ours, theirs] = [Side::Player, Side::Enemy].map(|side| self.words().sides_own(side));
        match (first, again) {
            (Some(face), _) => format!("{} die was {face}. Throw {theirs}.", capital(ours)),
            (None, true) => format!("That was level. Throw {ours} die again."),
            (None, false) => format!("Throw {ours} die. The higher goes first."),
        }
    }

    /// Why the player is asked what they are, if it is for the sake of the leaders.
    pub(in crate::words) fn commands_why(&self) -> Option<Why> {
        let is_rota = self.scenario.turns == TurnOrder::Rota;
        let asked = |rules: &[Rule]| Some(Why::own_dice(rules));
        let command = match self.question? {
            battle::Question::Commands(Question::Rating(_)) => return asked(&[L1]),
            battle::Question::Rota(rota::Question::Wait { .. }) => return asked(&[L2]),
            battle::Question::Rota(rota::Question::Toss { .. }) => return asked(&[L4]),
            battle::Question::Commands(Question::Test { .. }) => return asked(&[L7, L8, L9, L11]),
            battle::Question::PlayerTurn
            | battle::Question::Command
            | battle::Question::Orders
            | battle::Question::Watch => self.staff.leader(self.staff.active?)?,
            _ => return None,
        };
        let (has_tests, is_open) = (self.scenario.leaders.tests, self.staff.tests.is_some());
        let rules = [
            (L1, true),
            (L2, is_rota),
            (L6, command.lost),
            (L7, has_tests),
            (L8, is_open),
            (L9, is_open),
            (L11, is_open),
            (L13, is_open),
            (JUDGEMENT, has_tests && !is_open),
        ];
        let rules: Vec<Rule> = rules.iter().filter(|it| it.1).map(|it| it.0).collect();
        let leader = self.words().leader(command.command);
        let finding = match is_rota {
            true => format!("{leader} is on the rota for turn {}.", self.staff.turn),
            false => "Each of a side’s commands activates in its turn.".into(),
        };
        Some(Why { working: self.rating_working(command), ..Why::new(finding, &rules) })
    }

    fn rating_working(&self, leader: &LeaderView) -> Rows {
        let tables = &self.scenario.leaders.tables;
        let rating = if leader.lost { Some(Rating::Leaderless) } else { leader.rating };
        let rows = |rating| {
            let name = capital(&rating_name(rating));
            let command =
                (format!("{name}: on the rota die"), signed(tables.command(rating).into()));
            let initiative = (format!("{name}: initiative"), tables.initiative(rating).to_string());
            let is_rota = self.scenario.turns == TurnOrder::Rota;
            [is_rota.then_some(command), self.scenario.leaders.tests.then_some(initiative)]
        };
        rating.into_iter().flat_map(rows).flatten().collect()
    }
}

/// What a test's number is made of.
fn target_working(target: Target) -> Rows {
    let attachment = match target.attachment {
        Attachment::Attached => "The leader is with it",
        _ => "The leader is with another body",
    };
    let passed = format!("{} passed already", count(target.passed.into(), "test"));
    let modifiers = [
        (passed, -i32::from(target.passed)),
        (attachment.into(), target.attachment.modifier()),
        ("Irregular".into(), -i32::from(target.irregular)),
    ];
    let modifiers =
        modifiers.into_iter().filter(|it| it.1 != 0).map(|(label, it)| (label, signed(it)));
    let needs =
        (format!("Needs {} or less", target.number()), percent(target.chances(), Target::THROWS));
    let initiative = ("Initiative".into(), target.initiative.to_string());
    [initiative].into_iter().chain(modifiers).chain([needs]).collect()
}

impl Why {
    /// Why a command test went as it did.
    pub fn of_test(target: Target) -> Why {
        Why { working: target_working(target), ..Why::new("Two dice, at or under:", &[L7, L11]) }
    }
}
