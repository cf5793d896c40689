//! The marshal's review of a finished battle: where it turned, and which of the player's moves cost most.

use super::{Action, Cause, Event, Phase, Scenario, State, Verdict};
use crate::forces::{Side, UnitId};
use crate::marshal::review::{Choice, chance};
use crate::play::{Happening, Line};
use crate::sandtable::KnownSequence;
use std::cmp::Reverse;

/// How many of the moves that instinct likes least are played out.
const SUSPECTS: usize = 4;
/// A change in the chance of winning of less than so many in a hundred is too small to be sure of.
const LEAST_COST: i32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The player's percentage chance at the start, and after each round. The last is the result.
    pub chances: Vec<Chance>,
    /// The player ended the battle, so nothing on the table made the last step to the result.
    pub was_called: bool,
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    pub round: u16,
    /// The step at which that round ended.
    pub step: u32,
    pub percent: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// The step at which the game stood just before it.
    pub step: u32,
    pub round: u16,
    pub unit: UnitId,
    pub action: Action,
    pub better: Action,
    /// How many more battles in a hundred the better move would have won.
    pub cost: i32,
}

/// Gathers a review, a step at a time.
pub struct Reviewer<'a> {
    scenario: &'a Scenario,
    chances: Vec<Chance>,
    was_called: bool,
    suspects: Vec<Suspect>,
}

struct Suspect {
    misgiving: i32,
    step: u32,
    before: State,
    unit: UnitId,
    action: Action,
}

impl Review {
    /// It needs an enemy that was not the player. Every battle with one has a map.
    pub fn is_possible(scenario: &Scenario) -> bool {
        !scenario.plays_both_sides()
    }

    /// The chances before and after the round that did most to bring about the result. A round that only
    /// ended a battle which was all but decided does little, by this measure.
    pub fn turning_point(&self) -> Option<[Chance; 2]> {
        let result = i32::from(self.chances.last()?.percent);
        let gap = |it: &Chance| (i32::from(it.percent) - result).abs();
        let fought = &self.chances[..self.chances.len() - usize::from(self.was_called)];
        let rounds = fought.windows(2).map(|it| [it[0], it[1]]);
        let toward = rounds.filter(|[before, after]| gap(after) < gap(before));
        toward.min_by_key(|[before, after]| Reverse(gap(before) - gap(after)))
    }
}

impl<'a> Reviewer<'a> {
    pub fn new(scenario: &'a Scenario) -> Reviewer<'a> {
        Reviewer { scenario, chances: Vec::new(), was_called: false, suspects: Vec::new() }
    }

    /// Adds one step: the state before it, its lines, and the state that it left.
    pub fn add(&mut self, step: u32, before: &State, lines: &[Line<Scenario>], after: &State) {
        self.note_chance(step, before, after);
        self.was_called = after.ending().is_some_and(|it| it.cause == Cause::Called);
        let Some((unit, action)) = lines.iter().find_map(|it| self.players_move(it)) else {
            return;
        };
        let is_the_players_go = before.world.phase == Phase::Go(Side::Player);
        let misgiving =
            is_the_players_go.then(|| self.consider(before, unit, action, |it| it.misgiving()));
        if let Some(misgiving) = misgiving.flatten() {
            self.suspects.push(Suspect {
                misgiving,
                step: step - 1,
                before: before.clone(),
                unit,
                action,
            });
            self.suspects.sort_by_key(|it| Reverse(it.misgiving));
            self.suspects.truncate(SUSPECTS);
        }
    }

    pub fn finish(self) -> Review {
        let judge = |&Suspect { step, ref before, unit, action, .. }: &Suspect| {
            let (better, cost) = self.consider(before, unit, action, |it| it.better())?;
            Some(Mistake { step, round: before.world.round, unit, action, better, cost })
        };
        let mistake = self.suspects.iter().filter_map(judge).min_by_key(|it| Reverse(it.cost));
        Review {
            mistake: mistake.filter(|it| it.cost >= LEAST_COST),
            chances: self.chances,
            was_called: self.was_called,
        }
    }

    /// A round ends in the course of a step, so it goes by whichever state is nearer to that moment.
    fn note_chance(&mut self, step: u32, before: &State, after: &State) {
        let (scenario, round) = (self.scenario, before.world.round);
        if before.ending().is_some() {
            // That was not the end after all, or not the whole of it.
            self.chances.pop();
        }
        let percent = match after.ending().map(|it| it.verdict) {
            Some(Verdict::Player) => 100,
            Some(Verdict::Draw) => 50,
            Some(Verdict::Enemy) => 0,
            None if after.world.round <= round => return,
            None => {
                let player_was_last =
                    before.world.phase == Phase::Go(Side::Player) && scenario.first == Side::Enemy;
                let world =
                    if player_was_last || round == 0 { &before.world } else { &after.world };
                let to_play = after.world.rounds_left().map(|it| it.saturating_add(1));
                chance(world.view(scenario, Side::Player), world.field.units.clone(), to_play)
            }
        };
        self.chances.push(Chance { round, step, percent });
    }

    fn players_move(&self, line: &Line<Scenario>) -> Option<(UnitId, Action)> {
        let (unit, action) = match &line.what {
            Happening::Event(Event::Did(deed)) if deed.order.is_some() => {
                (deed.unit, deed.action()?)
            }
            Happening::Event(Event::Reported(report)) => (report.unit(), report.action()),
            _ => return None,
        };
        (self.scenario.roster.side(unit) == Side::Player).then_some((unit, action))
    }

    fn consider<T>(
        &self,
        state: &State,
        unit: UnitId,
        action: Action,
        ask: impl Fn(&Choice) -> T,
    ) -> T {
        let (scenario, world) = (self.scenario, &state.world);
        let view = world.view(scenario, Side::Player);
        let on_the_rota = world.sequence.rota().zip(world.staff.active());
        let rota = on_the_rota.map(|(rota, active)| rota.outlook(scenario, &world.staff, active));
        let round = world.sequence.as_known_to(view);
        let sequence =
            KnownSequence { round: round.as_ref(), rota: rota.as_ref(), acting: Some(unit) };
        ask(&Choice { view, round: world.round, sequence, unit, action })
    }
}
