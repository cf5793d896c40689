//! The actions that a player may take on screen, with their odds.

use super::{in_a_line, percent};
use crate::battle::quick::{Fighter, Forecast, Outcome, Shot};
use crate::battle::{Action, Effect, PlayerView};
use crate::forces::UnitId;
use crate::ground::Cover;
use crate::keyword::Keyword;
use crate::words::capital;

/// An action as it is offered under its team's name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ActionText {
    /// "Fire on Gun Team".
    pub head: String,
    /// The chance that it does anything, if that is thrown for: "58%".
    pub chance: Option<String>,
    /// What may come of it, and what counts for it and against it.
    pub notes: Vec<String>,
    /// The reaction fire that it may draw.
    pub warning: Option<String>,
}

/// The word for a kind of action, in ids and in JSON.
pub fn kind(action: Action) -> &'static str {
    match action {
        Action::Hold => "hold",
        Action::Enter(_) | Action::Move(_) => "move",
        Action::TakeCover(_) => "cover",
        Action::Fire(_) => "fire",
        Action::Strike(_) => "strike",
        Action::Assault(_) => "assault",
        Action::Spot => "spot",
        Action::Rally(_) | Action::Recover => "rally",
        Action::Treat(_) => "treat",
        Action::Detach(_) => "medic",
        Action::Medevac(_) => "medevac",
    }
}

pub fn outcome_word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Fails => "fails",
        Outcome::Succeeds => "succeeds",
        Outcome::Inflicts(effect) => effect.word(),
    }
}

impl PlayerView<'_> {
    pub fn action_text(&self, unit: UnitId, action: Action) -> ActionText {
        let (words, forecast) = (self.words(), self.side.forecast(unit, action));
        let throws = forecast.throws();
        let factors = match forecast.against {
            Some(against) => vec![
                side("For it", in_a_line(forecast.factors)),
                side("Against it", in_a_line(against)),
            ],
            None => vec![capital(&in_a_line(forecast.factors))],
        };
        let notes = [self.gist(unit, action, &forecast)].into_iter().chain(factors);
        ActionText {
            head: self.action_head(action),
            chance: (throws > 0).then(|| percent(forecast.successes(), throws)),
            notes: notes.filter(|note| !note.is_empty()).collect(),
            warning: forecast.risk.map(|risk| {
                let chance = percent(risk.telling, Shot::THROWS);
                format!("May draw fire from {}: {chance} to be pinned", words.unit(risk.from))
            }),
        }
    }

    /// An action with all that is said of it, for a list that has no room for more than a line.
    pub fn action_line(&self, unit: UnitId, action: Action) -> String {
        let ActionText { head, chance, notes, warning } = self.action_text(unit, action);
        let head = chance.map_or(head.clone(), |chance| format!("{head}: {chance}"));
        [head].into_iter().chain(notes).chain(warning).collect::<Vec<_>>().join(". ")
    }

    pub(in crate::words) fn action_head(&self, action: Action) -> String {
        let words = self.words();
        match action {
            Action::Hold => "Hold".into(),
            Action::Move(to) => format!("Move to {}", words.place(to)),
            Action::TakeCover(_) => "Take cover".into(),
            Action::Recover => "Rally".into(),
            Action::Detach(_) => "Send out the medic".into(),
            _ => capital(&words.to_do(action)),
        }
    }

    fn can_shoot(&self, unit: UnitId) -> bool {
        let is_armed = |it: Fighter| it.range > 0 && !it.is_suppressed();
        !self.scenario.roster[unit].is_medic() && self.side.fighter(unit).is_some_and(is_armed)
    }

    fn gist(&self, unit: UnitId, action: Action, forecast: &Forecast) -> String {
        match action {
            Action::Fire(_) | Action::Strike(_) => {
                let part = |&(outcome, throws): &(Outcome, u8)| {
                    format!("{} {}", outcome_word(outcome), percent(throws, forecast.throws()))
                };
                let telling =
                    forecast.outcomes.iter().filter(|it| it.0 != Outcome::Inflicts(Effect::None));
                capital(&telling.map(part).collect::<Vec<_>>().join(", "))
            }
            Action::Move(to) => {
                let cover = match self.lie.cover(to) {
                    Cover::Full => "Cover",
                    Cover::Patchy => "Some cover to be found",
                    Cover::None => "No cover",
                };
                let obstacle = if forecast.throws() > 0 { ", an obstacle" } else { "" };
                let counts = if self.scenario.is_by_objective(to) {
                    ", counts for the objective"
                } else {
                    ""
                };
                format!("{cover}{obstacle}{counts}")
            }
            Action::Hold if !self.can_shoot(unit) => "Does nothing this turn".into(),
            Action::Hold => "Keeps watch, to fire on whoever moves".into(),
            Action::TakeCover(_) => "Gets into cover here, and keeps watch".into(),
            Action::Spot => "A hidden team cannot be attacked until it is spotted".into(),
            Action::Recover | Action::Rally(_) => "Clears all its pins".into(),
            Action::Treat(_) => "Sends him back to his team".into(),
            Action::Detach(_) => "Free: the team still has its action".into(),
            Action::Medevac(_) => "Free, and clears their teams’ pins".into(),
            Action::Assault(_) | Action::Enter(_) => String::new(),
        }
    }
}

fn side(whose: &str, factors: String) -> String {
    if factors.is_empty() { factors } else { format!("{whose}: {factors}") }
}
