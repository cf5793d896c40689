//! What the player is told when the battle waits for them.

use super::{Seats, Words, capital, list};
use crate::battle::{PlayerView, Question};
use crate::dice::Face;
use crate::forces::Side;

/// The words of a screen, apart from its choices and orders.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prompt {
    pub heading: String,
    pub instruction: String,
    /// For a die: what is added to it and what it needs, as rows of a label and a figure.
    pub working: Vec<(String, String)>,
}

impl Prompt {
    pub(super) fn new(heading: impl Into<String>, instruction: impl Into<String>) -> Prompt {
        Prompt { heading: heading.into(), instruction: instruction.into(), working: Vec::new() }
    }

    /// The heading and the instruction, as a script begins.
    pub(super) fn first_line(&self) -> String {
        let stop = if self.heading.ends_with('?') { "" } else { "." };
        format!("{}{stop} {}", self.heading, self.instruction)
    }

    pub(super) fn working_lines(&self) -> impl Iterator<Item = String> {
        self.working.iter().map(|(label, figure)| format!("{label}: {figure}"))
    }
}

/// Asks for a die of a pair, given the `first` if this is the second.
pub(super) fn one_of_two_dice(first: Option<Face>) -> String {
    match first {
        None => "Throw two dice, and give the first.".into(),
        Some(face) => format!("The first was {face}. Give the second."),
    }
}

impl<'a> PlayerView<'a> {
    pub fn words(&self) -> Words<'a> {
        Words(self.scenario)
    }

    pub fn progress(&self) -> String {
        self.words().progress(self.round, self.staff.turn, self.last_round, self.ending)
    }

    /// What is asked or, once the battle is over, how it ended.
    pub fn prompt(&self) -> Prompt {
        let (words, active) = (self.words(), self.staff.active);
        let Some(question) = self.question else {
            let told = self.reckoning.as_ref().map(|it| {
                (capital(&words.verdict(it.ending.verdict)), capital(&words.why_it_ended(it)) + ".")
            });
            return told.map(|(heading, cause)| Prompt::new(heading, cause)).unwrap_or_default();
        };
        if let Some(prompt) = self.scene_prompt() {
            return prompt;
        }
        match question {
            Question::Initiative(question) => self.initiative_prompt(question),
            Question::Hidden(question) => self.hidden_prompt(question),
            Question::Mission(question) => words.arrival_prompt(question),
            Question::Ration(die) => words.ration_prompt(die),
            Question::Draw(draw) => self.draw_prompt(draw),
            Question::SetUp => (words.opening().set_up)(self),
            Question::Armies(question) => self.words().armies_prompt(question),
            Question::Hazard(it) => {
                self.words().hazard_prompt(it, self.die.map_or(0, |die| die.sides()))
            }
            Question::Rota(question) => self.rota_prompt(question),
            Question::Commands(question) => self.commands_prompt(question),
            Question::Command => {
                active.map_or_else(|| self.command_prompt(), |it| self.activation_prompt(it))
            }
            Question::Watch => Prompt::new(self.enemy_heading(), "This is what it did."),
            Question::Quick(throw) => self.words().throw_prompt(throw),
            Question::PlayerTurn => {
                active.map_or_else(|| self.turn_prompt(), |it| self.activation_prompt(it))
            }
            Question::Orders => (words.turns().orders)(self),
            Question::TimeUp { holder } => {
                Prompt::new("Time is up", (words.mission().time_up)(self, holder))
            }
            Question::Envelopment(question) => self.words().envelopment_prompt(question),
        }
    }

    /// All that the player must read before answering, as lines of plain text.
    pub fn script(&self) -> String {
        let (prompt, words) = (self.prompt(), self.words());
        let mut lines = vec![prompt.first_line()];
        if self.ending.is_some() {
            return [lines, self.final_score()].concat().join("\n");
        }
        lines.extend(self.news());
        lines.extend(self.scene_instruction());
        lines.extend(self.scene_question());
        lines.extend(prompt.working_lines());
        lines.extend((words.opening().starts)(self));
        if self.question == Some(Question::SetUp) {
            lines.extend(self.unplaced().into_iter().chain([self.strengths(), self.objective()]));
            lines
                .extend(self.timetable().into_iter().chain(self.ignores_goals().map(String::from)));
        }
        if matches!(self.question, Some(Question::SetUp | Question::PlayerTurn | Question::Command))
        {
            lines.extend(self.hiding());
        }
        lines.extend(self.leaders_script());
        lines.extend(self.doubt_text());
        lines.extend(self.orders().map(|cards| self.order_line_for(cards)));
        lines.join("\n")
    }

    /// What the player must know, or do on the table, before anything else.
    pub fn news(&self) -> Option<String> {
        let words = self.words();
        let moved = |&(unit, place)| format!("{} to {}", words.unit(unit), words.place(place));
        let shifted = (!self.shifted.is_empty())
            .then(|| format!("Move {}.", list(self.shifted.iter().map(moved))));
        let items = [
            self.contact_news(),
            shifted,
            self.patrol_news(),
            self.last_loss(),
            self.arrivals_news(),
        ];
        let items: Vec<String> = items.into_iter().flatten().collect();
        (!items.is_empty() && self.ending.is_none()).then(|| items.join(" "))
    }

    fn contact_news(&self) -> Option<String> {
        let words = self.words();
        if !self.spotted.is_empty() && self.ending.is_none() && !self.scenario.plays_both_sides() {
            let at = |&(unit, place)| format!("{} {}", words.unit(unit), words.at(place));
            return Some(format!("Contact! Put {}.", list(self.spotted.iter().map(at))));
        }
        let our_turn = matches!(self.question, Some(Question::PlayerTurn | Question::Command));
        let first_look = our_turn && self.reports.is_empty();
        (self.enemy_was_quiet && first_look && self.unit_go.is_none())
            .then(|| "Nothing was seen of the enemy’s turn.".into())
    }

    /// Where each go is one unit's: which may have it, and how many goes are to come.
    pub(super) fn whose_go(&self) -> String {
        let (words, Some(go)) = (self.words(), self.unit_go) else { return self.teams_to_act() };
        match go.unit {
            Some(unit) => format!("It is for {} to act.", words.unit(unit)),
            None => format!(
                "Use any one {} that has not acted. You have {} to come in this round.",
                words.noun().one,
                go.left
            ),
        }
    }

    fn turn_prompt(&self) -> Prompt {
        if self.unit_go.is_some() {
            return Prompt::new(self.turn_heading(), self.whose_go() + self.words().map().report);
        }
        let (until, report) = (self.words().turns().until, self.words().map().report);
        Prompt::new(self.turn_heading(), format!("Play by your own rules{until}.{report}"))
    }

    pub(super) fn sheet_prompt(&self) -> Prompt {
        let whose = self.staff.active.map_or("The enemy", |it| self.words().leader(it));
        let ration = self.ration_text().map(|it| it + ". ").unwrap_or_default();
        let instruction = match self.orders().count() {
            1 => format!("{ration}One order to carry out."),
            orders => format!("{ration}{orders} orders to carry out, from the top."),
        };
        Prompt::new(format!("{whose}’s orders"), instruction)
    }

    pub(super) fn enemy_heading(&self) -> String {
        let words = self.words();
        self.staff.active.map_or_else(|| words.go(Side::Enemy), |it| words.command(it))
    }

    pub(super) fn turn_heading(&self) -> String {
        self.words().go(self.side.side)
    }

    fn draw_prompt(&self, draw: u16) -> Prompt {
        let (sides, draws) = (self.die.map_or(0, |die| die.sides()), self.scenario.muster.draws);
        Prompt::new(
            format!("Draw enemy team {} of {draws}", draw + 1),
            format!("{sides} teams are left in the list. Throw for a number from 1 to {sides}."),
        )
    }

    pub(super) fn set_up_instruction(&self) -> &'static str {
        match (self.words().seats(), self.by_place(Side::Enemy).len()) {
            (_, 0) if self.side.teams().all(|(_, it)| !it.at.is_in_play()) => {
                "Lay out the terrain. The troops come on later."
            }
            (Seats::Both, _) => "Put out both sides. Any team may start somewhere else.",
            (Seats::One, 0) => "No enemy is in sight yet. Set up your own teams as the map shows.",
            (Seats::One, _) => "Put out the enemy as listed, then your own teams as the map shows.",
        }
    }
}
