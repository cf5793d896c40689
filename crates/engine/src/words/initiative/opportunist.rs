//! The opportunist in words: its reasons, and the secrets that are told at the end.

use super::rules::{I16, I17};
use crate::opportunist::{Aim, Event, Motive, Reason};
use crate::words::sides::Party;
use crate::words::{Name, Why, Words, signed};

pub fn why(reason: Reason) -> Why {
    match reason {
        Reason::Cover => Why::new("It is in the open, and under your guns.", &[I16]),
        Reason::Rally => Why::new("Shaken troops come before any new venture.", &[I16]),
        Reason::Threat => Why::new("Its target threatens one of the enemy’s teams.", &[I16]),
        Reason::Opening => {
            Why::new("It has an opening to attack, and passed its test to take it.", &[I17])
        }
        Reason::Opportunity => Why::new(
            "It is after its objective, your flank or better ground, and passed its test. Which of them is a secret.",
            &[I17],
        ),
        Reason::Waits => Why::new("It saw no chance, or let it go by.", &[I17]),
    }
}

impl Words<'_> {
    /// To follow "to".
    pub(in crate::words) fn aim(self, aim: Aim, player: Party) -> String {
        let Name { object: you, own: your, .. } = Name::of(player);
        match (aim, self.0.objective) {
            (Aim::Deny, Some(place)) => format!("deny {you} {}", self.place(place)),
            (Aim::Deny, None) => format!("hold its ground, and keep {you} from taking any"),
            (Aim::Seize(place), _) => format!("seize and hold {}", self.place(place)),
            (Aim::Route(place), _) => format!("dominate the way through {}", self.place(place)),
            (Aim::Exit, _) => {
                self.termed(&format!("get a third of its teams off the table, by {your} edge"))
            }
        }
    }

    /// The secret objective, and whether it has been gained, as two sentences.
    pub fn aim_revealed(self, (aim, is_gained): (Aim, bool)) -> String {
        let result = if is_gained { "It has done so" } else { "It has not done so" };
        format!("The enemy’s objective was to {}. {result}.", self.aim(aim, Party::You))
    }

    pub(in crate::words) fn opportunist_event(self, event: Event) -> String {
        match event {
            Event::Aims(aim) => format!("The enemy resolves to {}", self.aim(aim, Party::You)),
            Event::Rethinks(index) => match self.0.opportunist.plan_cards.get(usize::from(index)) {
                Some(card) => {
                    let story = card.story.trim_end_matches('.');
                    format!("A change of plan, “{}”: {story}", card.title)
                }
                None => "A change of plan".into(),
            },
            Event::Tests { unit, motive, leadership, attempts } => {
                let chance = match motive {
                    Motive::Objective => "to further the objective",
                    Motive::Outflank => "to get forward unseen",
                    Motive::Ground => "to take good ground",
                    _ => "to press an advantage",
                };
                let led = match leadership {
                    0 => String::new(),
                    _ => format!(", at {} for leadership", signed(leadership.into())),
                };
                let takes = if attempts { "takes" } else { "lets slip" };
                self.does(unit, &format!("{takes} a chance {chance}{led}"))
            }
        }
    }
}
