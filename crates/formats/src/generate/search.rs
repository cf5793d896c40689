//! Plays designs out, and changes each until the player's chance is near the one that they asked for.
//!
//! All that it has found is plain data, so that a page can carry it from one slice of games to the next.
//! It decides only between batches, so it comes to the same battle however the games are shared out.

use super::armies::Recruit;
use super::design::{Design, MOST_TILT};
use super::dice::{Dice, For};
use super::wanted::{Wanted, refusal};
use crate::problem::{Origin, Problems};
use crate::workshop::Document;
use foeman_engine::battle::{Venue, Verdict};
use foeman_engine::forces::Side;
use foeman_engine::keyword::Keyword;
use foeman_engine::simulation::{FAIR_TRIAL, Simulation, Tally};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// How many games the battle that is offered has played.
pub const GAMES: u32 = 200;
const BATCH: u32 = 20;
/// A design may miss the wanted chance by `MISS / √games − 2` points. That is 27 after one batch, which luck alone
/// seldom gives, and 7 at the end.
const MISS: u32 = 130;
/// A design that misses by more than this has its forces changed, and not only its timing.
const FAR: i32 = 20;
/// After so many designs on one table, all that is not kept is thrown again.
const PATIENCE: usize = 10;
/// After so many in all, the nearest is offered.
const MOST_DESIGNS: usize = 40;

/// A design, and how the player's side has fared in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    pub design: Design,
    pub games: u32,
    pub wins: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    seed: u64,
    dropped: Vec<Trial>,
    in_hand: Trial,
}

impl Trial {
    fn of(design: Design) -> Trial {
        Trial { design, games: 0, wins: 0 }
    }

    /// In a hundred.
    pub fn chance(&self) -> u32 {
        (100 * self.wins + self.games / 2) / self.games.max(1)
    }

    /// By how many points it is too hard for the player.
    fn shortfall(&self, wanted: &Wanted) -> i32 {
        i32::from(wanted.chance) - self.chance() as i32
    }

    /// Whether it is as near to what was asked for as its games can show.
    pub fn is_near(&self, wanted: &Wanted) -> bool {
        (self.shortfall(wanted).unsigned_abs() + 2).pow(2) * self.games <= MISS * MISS
    }

    /// Whether one from outside could have come of a search for this.
    pub fn fits(&self, wanted: &Wanted) -> bool {
        self.design.fits(wanted) && self.games <= GAMES && self.wins <= self.games
    }

    /// What was measured, and how.
    pub fn finding(&self, wanted: &Wanted) -> String {
        let Trial { games, wins, .. } = self;
        let rules = wanted.rules.in_words();
        format!(
            "Your side won {wins} of {games} trial games, by {rules}, with Foeman’s simple “greedy” general playing both sides."
        )
    }

    /// What to say if the search has had to give up.
    pub fn apology(&self, wanted: &Wanted) -> Option<String> {
        (!self.is_near(wanted)).then(|| format!(
            "You asked for a chance of {}%, and {}% is the nearest that Foeman found. Keep fewer parts, or give each side more units to choose from.",
            wanted.chance,
            self.chance()
        ))
    }

    pub fn document(&self, wanted: &Wanted) -> Document {
        self.design.document(wanted, Some(format!("Made to order. {}", self.finding(wanted))))
    }
}

impl Search {
    pub fn new(wanted: &Wanted, seed: u64) -> Result<Search, Problems> {
        if !Side::ALL.iter().all(|&side| wanted.armies[side].iter().any(Recruit::fights)) {
            let fault = Origin::File.problem("A side has no unit that can fight.", "Give it one.");
            return Err(refusal(vec![fault]));
        }
        let design = Design::throw(wanted, &mut Dice::new(seed, For::Design, 0));
        let in_hand = Trial::of(design.map_err(|fault| refusal(vec![fault]))?);
        Ok(Search { seed, dropped: Vec::new(), in_hand })
    }

    /// Which design it is on, from 1, and how many games that has played.
    pub fn progress(&self) -> (usize, u32) {
        (self.dropped.len() + 1, self.in_hand.games)
    }

    pub fn fits(&self, wanted: &Wanted) -> bool {
        self.dropped.len() <= MOST_DESIGNS
            && self.dropped.iter().chain([&self.in_hand]).all(|it| it.fits(wanted))
    }

    /// Goes on to the end, on this thread.
    pub fn finish(mut self, wanted: &Wanted) -> Result<Trial, Problems> {
        loop {
            if let Some(made) = self.work(wanted, u64::MAX, play_in_turn)? {
                return Ok(made);
            }
        }
    }

    /// Does about so much work, as [`Simulation::effort`] counts it, on this thread. It gives the battle once there is one.
    pub fn slice(&mut self, wanted: &Wanted, effort: u64) -> Result<Option<Trial>, Problems> {
        self.work(wanted, effort, play_in_turn)
    }

    /// The same, with the games played by `play`. It stops early when it drops a design.
    pub fn work(
        &mut self,
        wanted: &Wanted,
        effort: u64,
        play: impl Fn(&Simulation, Range<u64>) -> Tally,
    ) -> Result<Option<Trial>, Problems> {
        let simulation = match self.simulation(wanted) {
            Ok(simulation) => simulation,
            // Some unit may have no way to its goal on this ground. If no design will do, the fault is in what was asked for.
            Err(faults) if self.dropped.len() >= PATIENCE && self.nearest(wanted).is_none() => {
                return Err(faults);
            }
            Err(faults) if self.is_last() => return Err(faults),
            Err(_) => return Ok(self.take_up_the_next(wanted)),
        };
        let mut allowed = (effort / simulation.effort()).clamp(1, GAMES.into()) as u32;
        while allowed > 0 {
            let (is_last, trial) = (self.is_last(), &mut self.in_hand);
            let games = (BATCH - trial.games % BATCH).min(allowed).min(GAMES - trial.games);
            let tally = play(&simulation, trial.games.into()..(trial.games + games).into());
            (trial.games, allowed) = (trial.games + games, allowed - games);
            trial.wins += tally.wins(Verdict::Player) as u32;
            if trial.games % BATCH == 0 && !is_last && !trial.is_near(wanted) {
                return Ok(self.take_up_the_next(wanted));
            } else if trial.games == GAMES {
                return Ok(Some(trial.clone()));
            }
        }
        Ok(None)
    }

    fn is_last(&self) -> bool {
        self.dropped.len() == MOST_DESIGNS
    }

    fn simulation(&self, wanted: &Wanted) -> Result<Simulation, Problems> {
        let mut scenario = self.in_hand.design.scenario(wanted, Venue::Screen)?;
        scenario.enemy = Some(FAIR_TRIAL);
        let seed =
            self.seed.wrapping_mul(2 * MOST_DESIGNS as u64).wrapping_add(self.dropped.len() as u64);
        Simulation::even(scenario, seed).map_err(|fault| {
            refusal(vec![Origin::File.problem(fault.to_string(), "Change the settings.")])
        })
    }

    fn nearest(&self, wanted: &Wanted) -> Option<&Trial> {
        self.dropped.iter().filter(|it| it.games > 0).min_by_key(|it| it.shortfall(wanted).abs())
    }

    /// Drops the design in hand. There is no battle to give yet.
    fn take_up_the_next(&mut self, wanted: &Wanted) -> Option<Trial> {
        self.dropped.push(self.in_hand.clone());
        let mut dice = Dice::new(self.seed, For::Design, self.dropped.len());
        let next = match self.nearest(wanted) {
            Some(nearest) if self.is_last() => Some(nearest.design.clone()),
            _ if self.in_hand.games == 0 || self.dropped.len().is_multiple_of(PATIENCE) => None,
            _ => self
                .changes(wanted, &mut dice)
                .find(|it| self.dropped.iter().all(|old| old.design != *it)),
        };
        let situation = self.in_hand.design.situation;
        // A situation that will not come right by these rules gives way to another, if the player has left that open.
        let is_hopeless = self.dropped.len() == 2 * PATIENCE;
        let next = next.or_else(|| Design::throw(wanted, &mut dice).ok().filter(|_| is_hopeless));
        self.in_hand =
            Trial::of(next.unwrap_or_else(|| Design::throw_for(situation, wanted, &mut dice)));
        None
    }

    /// Ways to help the side that is faring too badly, the likeliest first.
    fn changes(&self, wanted: &Wanted, dice: &mut Dice) -> impl Iterator<Item = Design> + use<> {
        let (design, shortfall) = (&self.in_hand.design, self.in_hand.shortfall(wanted));
        let weaker = if shortfall > 0 { Side::Player } else { Side::Enemy };
        let is_free = |side: Side| wanted.kept.forces[side].is_none();
        let retimed = |steps: i8| {
            let steps = if weaker == design.situation.attacker { steps } else { -steps };
            Some(Design {
                tilt: (design.tilt + steps).clamp(-MOST_TILT, MOST_TILT),
                ..design.clone()
            })
        };
        let (mut more, mut fewer) = (design.clone(), design.clone());
        let more = (is_free(weaker) && more.draw(weaker, wanted, dice)).then_some(more);
        let stronger = &mut fewer.forces[weaker.other()];
        // Those that were drawn first are its line troops and its general, who go last.
        let core = (stronger.len() - 1).min(3);
        stronger.remove(core + dice.below(stronger.len() - core));
        let fewer = (is_free(weaker.other()) && !stronger.is_empty()).then_some(fewer);
        let is_large =
            design.forces.player.len() + design.forces.enemy.len() > 2 * usize::from(wanted.units);
        let [first, second] = if is_large { [fewer, more] } else { [more, fewer] };
        let is_lopsided =
            2 * design.forces[weaker].len() >= 3 * design.forces[weaker.other()].len();
        let changes = match shortfall.abs() > FAR {
            true if is_lopsided => [retimed(3), first, second, retimed(1)],
            true => [first, second, retimed(3), retimed(1)],
            false => [retimed(2), retimed(1), first, second],
        };
        changes.into_iter().flatten()
    }
}

fn play_in_turn(simulation: &Simulation, games: Range<u64>) -> Tally {
    let mut tally = simulation.blank();
    simulation.play(games, &mut tally);
    tally
}
