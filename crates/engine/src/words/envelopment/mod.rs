//! The envelopment's own events, questions and reasons in words.

pub(super) mod rules;

use super::{Prompt, Rows, Why, Words, capital, percent};
use crate::battle::Stance;
use crate::dice::{Face, Test};
use crate::envelopment::{Assignment, Event, Position, Question, Reaction, Reason, route};
use crate::keyword::Keyword;
use rules::*;

impl Words<'_> {
    /// A team's part in the plan, for when the plan is revealed: "Right, then Centre".
    pub fn assignment(self, assignment: &Assignment) -> Option<String> {
        let (first, now) = (assignment.first?, assignment.position);
        let mut text = capital(first.word());
        if now != first {
            text += &format!(", then {}", capital(now.word()));
        }
        if let Some(target) = assignment.waypoint {
            text += &format!(", pursuing {}", self.unit(target));
        }
        Some(text)
    }

    pub(super) fn envelopment_event(self, event: Event) -> String {
        let u = |unit| self.unit(unit);
        match event {
            Event::Assigned { unit, position } => {
                self.does(unit, &format!("joins {}", the(position)))
            }
            Event::Diverted { unit, from, to } => {
                let joins = self.number(unit).verb("joins");
                format!("{} cannot travel with {}, so {joins} {}", u(unit), the(from), the(to))
            }
            Event::Deploys { position, sector: Some(sector) } => {
                format!("{} deploys in {}", capital(&the(position)), sector.word())
            }
            Event::Deploys { position, sector: None } => {
                format!("{} starts off the table", capital(&the(position)))
            }
            Event::Arrives { position, column: Some(column) } => {
                format!("{} will enter at {}", capital(&the(position)), route(column)[0].word())
            }
            Event::Arrives { position, column: None } => {
                format!("{} is still on its way", capital(&the(position)))
            }
            Event::StrikeTest { unit, crowded, called } => {
                let decision =
                    if called { "decides on a strike" } else { "decides against a strike" };
                let modifier = if crowded { ", with 1 off the die" } else { "" };
                self.does(unit, &format!("{decision}{modifier}"))
            }
            Event::NeverSaw { unit, team } => {
                format!("{} could not see {} after all, so that sighting is void", u(unit), u(team))
            }
            Event::RallyTest { unit, team, attempts } => {
                let not = if attempts { "" } else { "not " };
                self.does(unit, &format!("decides {not}to rally {}", u(team)))
            }
            Event::Reacts { unit, to, fired_on, reaction } => {
                let cause = if fired_on { "is fired on by" } else { "sights" };
                let (but, result) = match reaction {
                    Reaction::Unable => ("but", "is unable to react"),
                    Reaction::Ignores => ("but", "keeps to the plan"),
                    Reaction::Pursues => ("and", "turns to pursue"),
                };
                let result = self.number(unit).verb(result);
                self.does(unit, &format!("{cause} {}, {but} {result}", u(to)))
            }
            Event::Joins { unit, column } => {
                self.does(unit, &format!("marches with {} from now on", the(column)))
            }
        }
    }

    pub(super) fn envelopment_prompt(self, question: Question) -> Prompt {
        let (u, tables) = (|unit| self.unit(unit), &self.0.envelopment.tables);
        match question {
            Question::Position(unit) => Prompt::new(
                format!("Which position for {}?", u(unit)),
                "The enemy’s Right comes down your left, and its Left down your right.",
            ),
            Question::Strike { unit, target, crowded } => Prompt {
                heading: self.whether(unit, "call a strike"),
                instruction: format!("It has {} in sight. Throw one die.", u(target)),
                working: working(None, tables.strike(crowded), tables.strike_on),
            },
            Question::Rally { unit, team } => Prompt {
                heading: self.whether(unit, &format!("rally {}", u(team))),
                instruction: "Throw one die.".into(),
                working: working(None, tables.rally(), tables.rally_on),
            },
        }
    }

    pub(super) fn envelopment_why_asked(self, question: Question) -> Why {
        match question {
            Question::Position(_) => Why::new("You chose to assign positions by hand.", &[E2]),
            Question::Strike { .. } => Why::new("A command team tries a strike first.", &[E9]),
            Question::Rally { .. } => Why::new("One of its teams needs rallying.", &[E10]),
        }
    }

    pub(super) fn envelopment_why(self, reason: Reason) -> Why {
        let tables = &self.0.envelopment.tables;
        match reason {
            Reason::Arrival => Why::new("It threw to enter at the end of a round.", &[E5]),
            Reason::Medic => Why::new("There is a casualty, and it is safe to send help.", &[E11]),
            Reason::Medevac => Why::new("A casualty is waiting to be taken out.", &[E12]),
            Reason::StrikeTest { face, crowded, called } => {
                let finding = if called { "It calls a strike." } else { "It holds its strike." };
                let working = working(Some(face), tables.strike(crowded), tables.strike_on);
                Why { working, ..Why::new(finding, &[E9]) }
            }
            Reason::RallyTest { face, attempts } => {
                let finding = if attempts { "It tries a rally." } else { "It tries no rally." };
                let working = working(Some(face), tables.rally(), tables.rally_on);
                Why { working, ..Why::new(finding, &[E10]) }
            }
            Reason::Exposed { to } => Why::new(
                format!("It has {} as a target, but is not protected.", self.unit(to)),
                &[E6],
            ),
            Reason::NoCoverInReach => {
                Why::new("It is not protected, but can’t get to any useful cover.", &[E6])
            }
            Reason::Protected => {
                Why::new("It is protected, and this is its closest target.", &[E7])
            }
            Reason::NoTarget => Why::new(
                "It has no target. Whether it is keeping to the plan or pursuing one of your teams \
                 is the enemy’s secret.",
                &[
                    match self.0.stance {
                        _ if let Some(drill) = self.force().drill => drill,
                        Stance::Defend if !self.0.as_printed => DEFENCE,
                        _ => E8,
                    },
                    E15,
                ],
            ),
            Reason::Formal(drill) => self.drill_why(drill),
            Reason::Shaken => Why::new("It can neither move nor fire.", &[SHAKEN]),
            Reason::MedicsRound => Why::new("He goes from casualty to casualty.", &[E11]),
        }
    }
}

fn the(position: impl Into<Position>) -> String {
    format!("the {}", capital(position.into().word()))
}

fn working(face: Option<Face>, test: Test, needs: u16) -> Rows {
    let mut rows: Vec<_> = face.iter().map(|face| ("Die".into(), face.to_string())).collect();
    if test.roll.modifier != 0 {
        rows.push(("A vehicle or a crowd in the target’s sector".into(), "−1".into()));
    }
    let highest = i32::from(needs) - test.roll.modifier;
    rows.push((format!("Needs a throw of {highest} or less"), percent(test.passing_faces(), 6)));
    rows
}
