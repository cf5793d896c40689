//! The actions that a player may take on screen, with their odds.

use super::in_a_line;

use crate::battle::quick::{Fighter, Forecast, Outcome};
use crate::battle::{Action, Effect, PlayerView};
use crate::dice::Probability;
use crate::forces::UnitId;
use crate::ground::{Cover, PlaceId, Terrain};
use crate::rulebook::{Harm, Method};
use crate::words::{capital, count, percent};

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
        Action::Exit => "exit",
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
        let factors = match &forecast.combat {
            Some(combat) => words.modifiers_in_lines(combat),
            None => vec![capital(&in_a_line(forecast.factors))],
        };
        let notes = [self.main_note(unit, action, &forecast)].into_iter().chain(factors);
        ActionText {
            head: self.action_head(action),
            chance: (throws > 0).then(|| percent(forecast.successes(), throws)),
            notes: notes.filter(|note| !note.is_empty()).collect(),
            warning: forecast.risk.map(|risk| {
                let (odds, fate) = (
                    risk.shot.probability(),
                    if self.scenario.rulebook.is_some() { "harmed" } else { "pinned" },
                );
                format!(
                    "May draw fire from {}: {} to be {fate}",
                    words.unit(risk.from),
                    percent(odds.ways, odds.out_of)
                )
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
            Action::Enter(to) => format!("Come on {}", words.at(to)),
            Action::Move(to) => format!("Move to {}", words.place(to)),
            Action::TakeCover(_) => "Take cover".into(),
            Action::Recover => "Rally".into(),
            Action::Detach(_) => "Send out the medic".into(),
            _ => capital(&words.to_do(action)),
        }
    }

    /// What a place has to offer a team, and what it takes to get there.
    fn way_in(&self, unit: UnitId, to: PlaceId) -> String {
        let mut parts = vec![match self.map.cover(to) {
            Cover::Full => "Cover".to_owned(),
            Cover::Patchy => "Some cover to be found".into(),
            Cover::None => "No cover".into(),
        }];
        parts.extend(self.side.crossing(unit, to).map(|_| "an obstacle".into()));
        let hazards = [
            (self.scenario.ground[to].terrain == Terrain::Plants, "the plants will attack"),
            (
                self.gates.iter().any(|&at| self.scenario.ground.nearest(at) == Some(to)),
                "the gate will fling it",
            ),
            (self.side.camp() == Some(to), "the camp is here"),
            (self.scoreboard.places.iter().any(|it| it.0 == to), "a place to hold"),
            (
                self.scenario.lists_goals() && self.scenario.is_an_exit(unit, to),
                "it can leave from there",
            ),
        ];
        parts.extend(hazards.iter().filter(|it| it.0).map(|it| it.1.into()));
        let (points, moves) = (self.scenario.points_at(to), self.side.moves_needed(unit, to));
        if points > 0 && !self.scenario.roster[unit].is_medic() {
            let frontage = self.words().noun().count(self.scenario.ground[to].frontage.into());
            parts.push(format!("scores {points} for up to {frontage}"));
        }
        parts.extend(self.side.uncleared().contains(&to).then(|| "not cleared".into()));
        parts.extend((moves > 1).then(|| format!("takes {moves} moves")));
        let ready = self.side.fighter(unit).and_then(|it| self.side.ready_after(&it, to));
        parts.extend(
            ready
                .filter(|it| self.side.targets(it).next().is_some())
                .map(|_| "it can still fire".into()),
        );
        parts.join(", ")
    }

    /// What an attack by the player's rulebook is likely to do: the hits on average, or each result's chance.
    fn prospects(&self, unit: UnitId, target: UnitId, forecast: &Forecast) -> String {
        let (words, Some(combat), Some(victim)) =
            (self.words(), &forecast.combat, self.side.fighter(target))
        else {
            return String::new();
        };
        let share = |odds: Probability| percent(odds.ways, odds.out_of);
        let harms = || combat.harms(&victim);
        let mut parts = Vec::new();
        if let Method::Score(_) | Method::Pool(_) = combat.book.attack(combat.kind).method {
            let hits = |(harm, odds): (Harm, Probability)| {
                odds.of(1000 * i32::from(harm.hits.min(victim.strength)))
            };
            let tenths = (harms().map(hits).sum::<i32>() + 50) / 100;
            parts.push(format!(
                "{}.{} {} on average",
                tenths / 10,
                tenths % 10,
                words.terms().hit.many
            ));
            let kills: u32 =
                harms().filter(|it| it.0.hits >= victim.strength).map(|it| it.1.ways).sum();
            parts.extend(
                (kills > 0).then(|| format!("destroyed {}", percent(kills, combat.chances.out_of))),
            );
        } else {
            let label = |harm: Harm| match victim.effect_of(harm, combat.book) {
                effect if effect.is_final() => effect.word().into(),
                _ => words.result_label(harm.into()).to_lowercase(),
            };
            parts.extend(harms().map(|(harm, odds)| format!("{} {}", label(harm), share(odds))));
        }
        let beaten = combat.of_rebounding();
        parts.extend(
            (beaten.ways > 0).then(|| words.does(unit, &format!("is beaten {}", share(beaten)))),
        );
        capital(&parts.join(", "))
    }

    fn can_shoot(&self, unit: UnitId) -> bool {
        let is_armed = |it: Fighter| it.range > 0 && !it.is_suppressed();
        self.scenario.book().parts.reaction_fire
            && !self.scenario.roster[unit].is_medic()
            && self.side.fighter(unit).is_some_and(is_armed)
    }

    fn main_note(&self, unit: UnitId, action: Action, forecast: &Forecast) -> String {
        match action {
            Action::Fire(target) | Action::Assault(target) if self.scenario.rulebook.is_some() => {
                self.prospects(unit, target, forecast)
            }
            Action::Fire(_) | Action::Strike(_) => {
                let part = |&(outcome, throws): &(Outcome, u32)| {
                    format!("{} {}", outcome_word(outcome), percent(throws, forecast.throws()))
                };
                let telling =
                    forecast.outcomes.iter().filter(|it| it.0 != Outcome::Inflicts(Effect::None));
                let odds = capital(&telling.map(part).collect::<Vec<_>>().join(", "));
                match (action, self.side.unit(unit)) {
                    (Action::Strike(_), Some(it)) => {
                        format!("{odds}. {} left", count(it.strikes.into(), "strike"))
                    }
                    _ => odds,
                }
            }
            Action::Move(to) | Action::Enter(to) => self.way_in(unit, to),
            Action::Exit => "For good".into(),
            Action::Hold if self.place(unit).is_none() => "Waits off the table".into(),
            Action::Hold if self.side.unit(unit).is_some_and(|it| it.markers.has_moved) => {
                "Holds its fire".into()
            }
            Action::Hold if !self.can_shoot(unit) => "Does nothing this turn".into(),
            Action::Hold => "Keeps watch, to fire on whoever moves".into(),
            Action::TakeCover(_) => "Gets into cover here, and keeps watch".into(),
            Action::Spot => {
                self.words().termed("A hidden team cannot be attacked until it is spotted")
            }
            Action::Recover | Action::Rally(_) if self.scenario.rulebook.is_some() => {
                "Makes it steady again".into()
            }
            Action::Recover | Action::Rally(_) => {
                "Clears all its pins. Failing clears one, if it has more".into()
            }
            Action::Treat(_) => "Sends him back to his team".into(),
            Action::Detach(_) => "Free: the team still has its action".into(),
            Action::Medevac(_) => "Free, and clears their teams’ pins".into(),
            Action::Assault(_) => stages(forecast),
        }
    }
}

/// The parts of an assault's odds, where there is more to it than the fight.
fn stages(forecast: &Forecast) -> String {
    let Some(odds) = forecast.combat.as_ref().map(|clash| clash.probability()) else {
        return String::new();
    };
    let fight = percent(odds.ways, odds.out_of);
    match (forecast.crossing, &forecast.risk) {
        (Some(check), _) => format!(
            "{} to cross an obstacle, and {fight} to win if it gets there",
            percent(check.chances(), 6)
        ),
        (None, Some(_)) => format!("{fight} to win if it gets there"),
        (None, None) => String::new(),
    }
}
