//! The plants, the wizard and the gate in words.

use super::rules::{S7, S8, S9};
use crate::battle::hazards::{Event, Fling, Menace, Question};
use crate::battle::{Effect, Venue};
use crate::forces::UnitId;
use crate::words::initiative::rules::I12;
use crate::words::{Prompt, Rule, Why, Words};

impl Words<'_> {
    /// "The plants attack Alpha".
    pub(in crate::words) fn menaces(self, by: Menace, unit: UnitId) -> String {
        match by {
            Menace::Plants => format!("The plants attack {}", self.unit(unit)),
            Menace::Wizard => format!("The wizard attacks {}", self.unit(unit)),
            Menace::Sniper => format!("The marksman fires on {}", self.unit(unit)),
            Menace::Mine => format!("The blast catches {}", self.unit(unit)),
            Menace::Shells => format!("The shells fall on {}", self.unit(unit)),
        }
    }

    pub(in crate::words) fn menaced(self, by: Menace, unit: UnitId, effect: Effect) -> String {
        format!("{}, {}", self.menaces(by, unit), self.result(unit, effect))
    }

    pub(in crate::words) fn hazard_event(self, event: Event) -> String {
        match event {
            Event::Picked(unit) => {
                format!("Of those closest to him, the wizard picks {}", self.unit(unit))
            }
            Event::Attacked { by, unit, effect } => self.menaced(by, unit, effect),
            Event::Flung(Fling { unit, bearing, to, gate }) => {
                let (unit, to, gate) = (self.unit(unit), self.place(to), self.place(gate));
                format!(
                    "The gate flings {unit} toward {bearing} o’clock, to {to}, and recoils to {gate}"
                )
            }
        }
    }

    pub(in crate::words) fn hazard_prompt(self, question: Question, sides: u16) -> Prompt {
        let u = |unit| self.unit(unit);
        match question {
            Question::Tie => Prompt::new(
                "Whom does the wizard attack?",
                format!("{sides} units are equally close. Throw for a number from 1 to {sides}."),
            ),
            Question::Attack { by, unit } => Prompt::new(
                self.menaces(by, unit),
                match by {
                    Menace::Plants => "Fight them as a horde, by your own rules. What came of it?",
                    Menace::Wizard => {
                        "He is a mighty magician, by your own rules. What came of it?"
                    }
                    _ => "Settle it by your own rules. What came of it?",
                },
            ),
            Question::Attacked { by, unit, effect } => Prompt::new(
                if by == Menace::Plants { "Man-eating plants" } else { "The wizard" },
                self.menaced(by, unit, effect) + ".",
            ),
            Question::Crossed(unit) => Prompt::new(
                format!("Did {} cross the gate?", u(unit)),
                "It has come to where the gate is.",
            ),
            Question::Bearing(unit) => Prompt::new(
                format!("Which way {} {} flung?", self.number(unit).verb("is"), u(unit)),
                "Throw a d12 for an hour on the clock. 12 is toward the enemy’s edge.",
            ),
            Question::Flung(fling) => {
                Prompt::new(format!("The gate flings {}", u(fling.unit)), self.how_flung(fling))
            }
        }
    }

    fn how_flung(self, Fling { bearing, to, gate, .. }: Fling) -> String {
        let far = self.0.measure().length(self.0.hazards.fling.into());
        let (back, at, gate) = ((bearing + 5) % 12 + 1, self.at(to), self.place(gate));
        match self.0.venue {
            Venue::Table => format!(
                "Move it {far} toward {bearing} o’clock, and the gate {far} toward {back} o’clock. \
                 12 is the enemy’s edge. It should come down {at}."
            ),
            Venue::Screen => format!("It comes down {at}, and the gate recoils to {gate}."),
        }
    }

    pub(in crate::words) fn hazard_why(self, question: Question) -> Why {
        let rule = match question {
            Question::Attack { by, .. } | Question::Attacked { by, .. } => menace_rule(by),
            Question::Tie => S8,
            Question::Crossed(_) | Question::Bearing(_) | Question::Flung(_) => S9,
        };
        Why::new("This table has a hazard on it.", &[rule])
    }
}

pub(in crate::words) fn menace_rule(by: Menace) -> Rule {
    match by {
        Menace::Plants => S7,
        Menace::Wizard => S8,
        Menace::Sniper | Menace::Mine | Menace::Shells => I12,
    }
}
