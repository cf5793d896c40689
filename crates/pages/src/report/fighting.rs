//! The course of a battle in a report: round by round if it is short, and otherwise in phases.

use super::document::Document;
use crate::map::round;
use foeman_engine::battle::Scenario;
use foeman_engine::battle::story::{Story, Tableau};
use foeman_engine::forces::Side;
use foeman_engine::phase::{Phase, Stage};
use foeman_engine::words::{Teller, Words, capital, phase_title};
use std::ops::RangeTo;

#[derive(Clone, Copy)]
pub struct Fighting<'a, 'b> {
    pub scenario: &'a Scenario,
    pub story: &'a Story,
    /// There are none if it is short.
    pub phases: &'b [Phase],
    /// What the names of its maps' files begin with.
    pub files: &'b str,
    /// The notes from this step on are not its own.
    pub end: u32,
}

impl<'a> Fighting<'a, '_> {
    /// Its headings are of some `level`. One of several battles has a `title`, for the appendix.
    pub fn write(self, document: &mut Document<'a>, level: usize, title: Option<&str>) {
        if self.phases.is_empty() {
            return self.rounds(document, 0, level);
        }
        self.phases.iter().for_each(|phase| self.phase(document, phase, level));
        document.notes(..self.end);
        document.in_the_appendix(|appendix| {
            title.into_iter().for_each(|title| appendix.heading(3, title));
            self.rounds(appendix, 1, 3 + usize::from(title.is_some()));
        });
    }

    fn teller(self) -> Teller<'a> {
        Teller(Words(self.scenario))
    }

    /// Those up to the end of a round.
    fn steps(self, index: usize) -> RangeTo<u32> {
        ..self.story.rounds.get(index + 1).map_or(self.end, |it| it.first_step)
    }

    fn phase(self, document: &mut Document<'a>, phase: &Phase, level: usize) {
        let (scenario, story) = (self.scenario, self.story);
        document.heading(level, phase_title(phase, story.ending.is_some()));
        if phase.has(Stage::Plan) {
            self.round_map(document, 0);
        } else {
            let (closing, traces) =
                (&story.rounds[phase.last()].closing, story.outline(scenario, phase.span.clone()));
            let caption = self.caption(phase.last(), phase.has(Stage::FirstClash));
            if let Some(draw) = round::picture(scenario, closing, traces) {
                document.map(
                    format!("{}phase-to-round-{}", self.files, phase.last()),
                    caption,
                    draw,
                );
            }
        }
        document.text(self.teller().phase(story, phase));
        document.notes(self.steps(phase.last()));
    }

    fn rounds(self, document: &mut Document<'a>, first: usize, level: usize) {
        let (teller, rounds) = (self.teller(), &self.story.rounds);
        for index in first..rounds.len() {
            let account = teller.account(self.story, index);
            let is_idle =
                account.is_empty() && (index + 1 == rounds.len() || self.scenario.is_mapless());
            if is_idle && !document.has_notes(self.steps(index)) {
                continue;
            }
            document.heading(level, teller.headline(self.story, index));
            self.round_map(document, index);
            document.notes(self.steps(index));
            document
                .text((account.is_empty() && !is_idle).then(|| "Nothing of note happened.".into()));
            document.text(account);
        }
    }

    fn round_map(self, document: &mut Document<'a>, index: usize) {
        let round = &self.story.rounds[index];
        let traces = if index == 0 { &[] } else { &round.traces[..] };
        if let Some(draw) = round::picture(self.scenario, &round.closing, traces) {
            document.map(
                format!("{}round-{index}", self.files),
                self.caption(index, index == 1),
                draw,
            );
        }
    }

    fn caption(self, index: usize, has_key: bool) -> String {
        let (teller, story, round) = (self.teller(), self.story, &self.story.rounds[index]);
        let when = teller.0.round(round.number).to_lowercase();
        let known = if story.knows_all(self.scenario) { "" } else { ", as far as we knew" };
        let lead = match !story.is_in_hand(index) {
            _ if index == 0 => {
                return format!("The start{known}. {}", self.counters(&round.closing));
            }
            true => format!("After {when}{known}."),
            false => format!("So far in {when}{known}."),
        };
        let key = format!(
            "Arrows are moves, hollow for {}. Dotted lines are attacks, yellow badges are pins, and the lost are struck out.",
            teller.name(Side::Enemy).own
        );
        let parts = [Some(lead), teller.standing(&round.closing), has_key.then_some(key)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn counters(self, start: &Tableau) -> String {
        let [ours, theirs] = [Side::Player, Side::Enemy].map(|it| self.teller().name(it).own);
        let is_veiled = self.scenario.fog || !start.lairs.is_empty();
        let veiled = if is_veiled { " A dashed one was out of our sight." } else { "" };
        format!("{} counters are round, and {theirs} square.{veiled}", capital(ours))
    }
}
