//! Self-play: many games of one scenario, and the counts that come of them.

use crate::battle::quick::{Deed, Feat};
use crate::battle::{Cause, Commander, Event, Scenario, State, Unplayable, Venue, Verdict};
use crate::battle::{Losses, Whereabouts};
use crate::forces::{PerSide, Side};
use crate::keyword::Keyword;
use crate::play::{Game, Onlooker, play_fast};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::Arc;

/// A side's losses are counted in tenths of its strength, from none to all.
pub const LOSS_BANDS: usize = 11;

pub const USUAL_RUN: u64 = 10_000;

/// The doctrine that commands both sides to see whether a battle is fair. It plays for the
/// objective, has no secret aim, and is quick.
pub const FAIR_TRIAL: Commander = Commander::Greedy;

/// A scenario with a doctrine on each side.
#[derive(Clone)]
pub struct Simulation {
    scenario: Scenario,
    /// The same with the other side first, for every second game, if that is left to the dice.
    other_way: Option<Scenario>,
    seed: u64,
    tables: Option<Tables>,
}

/// Gives the same scenario, with the same teams, on the table that a seed throws.
pub type Tables = Arc<dyn Fn(u64) -> Option<Scenario> + Send + Sync>;

/// Counts over some games. They are all sums, so the order in which games are played is of no
/// account, and their size depends only on the scenario.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub games: u64,
    /// In the order of [`Verdict`].
    pub verdicts: [u64; 3],
    pub eliminations: u64,
    /// Units' own actions, not counting holds, free actions or reaction fire.
    pub actions: u64,
    /// How many games ended in each round, from round 1.
    pub lengths: Vec<u64>,
    /// The hits that each side took and was not healed of, counting all of a team that was lost.
    pub strength_lost: PerSide<u64>,
    pub strength_fielded: PerSide<u64>,
    /// How many games left each side with each tenth of its strength lost, to the nearest.
    pub losses: PerSide<[u64; LOSS_BANDS]>,
    /// For each unit, the games that it was fielded in, and those in which it was lost.
    pub fielded: Vec<u64>,
    pub lost: Vec<u64>,
    /// For each place, the attacks that fell on it. It is empty if each game has its own table.
    pub attacks: Vec<u64>,
}

/// The seed of one game of a run. Runs with neighbouring seeds have no games in common.
pub fn seed_of(run: u64, game: u64) -> u64 {
    run.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(game)
}

impl Simulation {
    /// The enemy's doctrine is the scenario's own.
    pub fn new(
        mut scenario: Scenario,
        player: Commander,
        seed: u64,
    ) -> Result<Simulation, Unplayable> {
        (scenario.venue, scenario.player) = (Venue::Screen, Some(player));
        scenario.envelopment.by_hand = false;
        scenario.check_mix()?;
        scenario.enemy.ok_or(Unplayable::NoEnemy)?;
        let other_way = scenario
            .first_by_dice
            .then(|| Scenario { first: scenario.first.other(), ..scenario.clone() });
        Ok(Simulation { scenario, other_way, seed, tables: None })
    }

    /// The same with the enemy's very double in the player's seat, so that only the battle differs.
    pub fn even(mut scenario: Scenario, seed: u64) -> Result<Simulation, Unplayable> {
        let commander = scenario.enemy.ok_or(Unplayable::NoEnemy)?;
        scenario.marshal.player = scenario.marshal.enemy;
        Simulation::new(scenario, commander, seed)
    }

    /// With some, each game is played on a table thrown from its own seed.
    pub fn on(self, tables: Option<Tables>) -> Simulation {
        Simulation { tables, ..self }
    }

    /// How many games to play, unless told. A marshal's are slow.
    pub fn usual_run(&self) -> u64 {
        let commanders = [self.scenario.enemy, self.scenario.player];
        if commanders.contains(&Some(Commander::Marshal)) { 100 } else { USUAL_RUN }
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn seed_of(&self, game: u64) -> u64 {
        seed_of(self.seed, game)
    }

    /// A rough measure of the work in one game, for cutting a run into even slices. Each action
    /// looks at every unit, all but the envelopment weigh each against every other, and with
    /// command tests or the initiative a side's teams are asked again after each. A marshal's work
    /// is mostly the orders that it weighs.
    pub fn effort(&self) -> u64 {
        let Scenario { roster, enemy, player, .. } = &self.scenario;
        let (units, rounds) =
            (roster.all().count() as u64, self.scenario.last_round().unwrap_or(1));
        let thinkers = [*enemy, *player]
            .into_iter()
            .filter(|&it| it.is_some_and(|it| it != Commander::Envelopment));
        let asked = if self.scenario.leaders.tests || self.scenario.allowance().repeated_actions {
            4
        } else {
            1
        };
        let marshals = [(Side::Enemy, enemy), (Side::Player, player)]
            .into_iter()
            .filter(|it| *it.1 == Some(Commander::Marshal));
        let imagined: u64 = marshals
            .map(|(side, _)| u64::from(self.scenario.marshal[side].difficulty.budget()))
            .sum();
        let weighed = units * units * asked * (1 + thinkers.count() as u64 * units / 2);
        (weighed + imagined * units.isqrt()) * u64::from(rounds.max(1))
    }

    /// The tally of no games.
    pub fn blank(&self) -> Tally {
        let scenario = &self.scenario;
        let units = scenario.roster.all().count();
        Tally {
            games: 0,
            verdicts: [0; 3],
            eliminations: 0,
            actions: 0,
            lengths: vec![0; scenario.last_round().unwrap_or(0).max(1).into()],
            strength_lost: PerSide::default(),
            strength_fielded: PerSide::default(),
            losses: PerSide::default(),
            fielded: vec![0; units],
            lost: vec![0; units],
            attacks: vec![0; if self.tables.is_some() { 0 } else { scenario.ground.count() }],
        }
    }

    /// Plays the games with these numbers. One that did not end would be missing from the verdicts.
    pub fn play(&self, games: Range<u64>, tally: &mut Tally) {
        for game in games {
            let thrown = self.thrown_for(game);
            let other_way = self.other_way.as_ref().filter(|_| game % 2 == 1);
            let scenario = thrown.as_ref().or(other_way).unwrap_or(&self.scenario);
            let state = play_fast(scenario, scenario.start(), self.seed_of(game), tally);
            tally.count(scenario, &state);
        }
    }

    fn thrown_for(&self, game: u64) -> Option<Scenario> {
        let Scenario { venue, enemy, player, .. } = self.scenario;
        let mut scenario = self.tables.as_ref()?(self.seed_of(game))?;
        scenario.envelopment.by_hand = false;
        Some(Scenario { venue, enemy, player, marshal: self.scenario.marshal.clone(), ..scenario })
    }
}

impl Tally {
    pub fn wins(&self, verdict: Verdict) -> u64 {
        self.verdicts[verdict as usize]
    }

    /// The sum of two tallies of one simulation.
    pub fn plus(mut self, mut other: Tally) -> Tally {
        self.counts().zip(other.counts()).for_each(|(ours, theirs)| *ours += *theirs);
        self
    }

    /// Whether a tally from outside has the shape of this one, and counts that can be added to.
    pub fn can_carry_on(&self, other: &Tally) -> bool {
        let shape = |it: &Tally| [&it.lengths, &it.fielded, &it.lost, &it.attacks].map(Vec::len);
        shape(self) == shape(other)
            && other.clone().counts().all(|count| *count < 1 << 48)
            && other.verdicts.iter().sum::<u64>() == other.games
    }

    fn counts(&mut self) -> impl Iterator<Item = &mut u64> {
        let Tally { strength_lost: lost, strength_fielded: fielded, losses, .. } = self;
        let singles = [&mut self.games, &mut self.eliminations, &mut self.actions];
        let by_side = [&mut lost.player, &mut lost.enemy, &mut fielded.player, &mut fielded.enemy];
        let rows: [&mut [u64]; 7] = [
            &mut self.verdicts,
            &mut self.lengths,
            &mut losses.player,
            &mut losses.enemy,
            &mut self.fielded,
            &mut self.lost,
            &mut self.attacks,
        ];
        singles.into_iter().chain(by_side).chain(rows.into_iter().flatten())
    }

    fn count(&mut self, scenario: &Scenario, state: &State) {
        self.games += 1;
        let Some(ending) = state.ending() else { return };
        self.verdicts[ending.verdict as usize] += 1;
        self.eliminations += u64::from(ending.cause == Cause::Elimination);
        let longest = self.lengths.len();
        self.lengths[usize::from(state.world.round).clamp(1, longest) - 1] += 1;
        for &side in Side::ALL {
            let losses @ Losses { lost, fielded } = state.world.field.losses(scenario, side);
            self.strength_lost[side] += u64::from(lost);
            self.strength_fielded[side] += u64::from(fielded);
            self.losses[side][(losses.percent() as usize + 5) / 10] += 1;
        }
        for (index, unit) in state.world.field.units.0.iter().enumerate() {
            self.fielded[index] += u64::from(unit.at != Whereabouts::Unfielded);
            self.lost[index] += u64::from(unit.at.is_lost());
        }
    }
}

impl Onlooker<Scenario> for Tally {
    fn see(&mut self, event: &Event) {
        let Event::Did(Deed { feat, order, .. }) = event else { return };
        self.actions += u64::from(order.is_some() && !matches!(feat, Feat::Holds));
        if let Feat::Shoots { on, .. } | Feat::Fights { on, .. } = feat
            && let Some(attacks) = self.attacks.get_mut(on.index())
        {
            *attacks += 1;
        }
    }
}
