//! Tournaments: two doctrines play a scenario many times, from each seat in turn.

mod gauntlet;
mod progress;

use crate::scenario::{Draft, Problems};
use foeman_engine::battle::quick::{Deed, Feat};
use foeman_engine::battle::{Commander, Event, ForceChoice, Scenario, Venue, Verdict};
use foeman_engine::forces::{PerSide, Side};
use foeman_engine::keyword::{Keyword, suggest};
use foeman_engine::marshal::{Character, Difficulty, Temperament};
use foeman_engine::play::{Game, Onlooker, play_fast};
use foeman_engine::simulation::seed_of;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::Range;

pub use gauntlet::{Battle, GAUNTLET};
pub use progress::{Progress, Stint};

const TWO_THIRDS: &str = "two-thirds";
const NO_PLAN: &str = "no-plan";

/// Two contenders, their games, and a change to the scenario.
pub type Listing = (&'static str, &'static str, u64, Option<(&'static str, &'static str)>);

/// The pairings that the manual reports.
pub const CARD: &[Listing] = &[
    ("marshal", "envelopment", 500, None),
    ("marshal", "opportunist", 500, None),
    ("marshal", "greedy", 500, None),
    ("marshal", "marshal:easy", 100, None),
    ("marshal:hard", "marshal", 100, None),
    ("marshal:easy", "greedy", 100, None),
    ("marshal", "marshal:no-plan", 100, None),
    ("marshal", "greedy", 100, Some(("turns", "rota"))),
    ("marshal", "greedy", 100, Some(("turns", "initiative"))),
    ("marshal", "greedy", 100, Some(("fog", "true"))),
    ("marshal:two-thirds", "envelopment", 100, None),
    ("marshal:two-thirds", "opportunist", 100, None),
    ("marshal:two-thirds", "greedy", 100, None),
    ("marshal:cautious", "greedy", 100, None),
    ("marshal:rash", "greedy", 100, None),
];

/// A doctrine and how it is set, written as `marshal:hard:rash` or `greedy:two-thirds`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contender {
    pub commander: Commander,
    pub character: Character,
    /// It leaves every third team or element behind.
    pub is_short: bool,
}

/// Two contenders, and what they play.
#[derive(Clone, Debug)]
pub struct Pairing {
    draft: Draft,
    contenders: [Contender; 2],
    seed: u64,
}

/// How the first contender fared. All are sums over the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub games: u64,
    /// From the player's seat, and from the enemy's.
    pub wins: [u64; 2],
    pub draws: u64,
    pub charges: u64,
    /// The times that one of its teams was fired on.
    pub shots_taken: u64,
    /// The percentages of their strength that it lost, and that its rival did.
    pub losses: [u64; 2],
}

impl Contender {
    /// The error is a mend.
    pub fn read(text: &str) -> Result<Contender, String> {
        let mut words = text.split(':');
        let commander = Commander::read(words.next().unwrap_or_default())?;
        let mut contender =
            Contender { commander, character: Character::default(), is_short: false };
        for word in words {
            match (Difficulty::read(word), Temperament::read(word)) {
                _ if word.eq_ignore_ascii_case(TWO_THIRDS) => contender.is_short = true,
                _ if word.eq_ignore_ascii_case(NO_PLAN) && commander == Commander::Marshal => {
                    contender.character.has_no_plan = true
                }
                (Ok(_), _) | (_, Ok(_)) if commander != Commander::Marshal => {
                    return Err("Only the marshal has a difficulty or a temperament.".into());
                }
                (Ok(difficulty), _) => contender.character.difficulty = difficulty,
                (_, Ok(temperament)) => contender.character.temperament = temperament,
                _ => {
                    let known = Difficulty::ALL.iter().map(|it| it.word());
                    let known = known.chain(Temperament::ALL.iter().map(|it| it.word()));
                    return Err(suggest(
                        word,
                        known
                            .chain([TWO_THIRDS])
                            .chain((commander == Commander::Marshal).then_some(NO_PLAN)),
                    ));
                }
            }
        }
        Ok(contender)
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Character { difficulty, temperament, has_no_plan } = self.character;
        let usual = Character::default();
        let words = [
            Some(self.commander.word()),
            (difficulty != usual.difficulty).then(|| difficulty.word()),
            (temperament != usual.temperament).then(|| temperament.word()),
            has_no_plan.then_some(NO_PLAN),
            self.is_short.then_some(TWO_THIRDS),
        ];
        out.write_str(&words.into_iter().flatten().collect::<Vec<_>>().join(":"))
    }
}

impl Pairing {
    /// Checks that the scenario can be played on screen from both seats.
    pub fn new(
        mut draft: Draft,
        contenders: [Contender; 2],
        seed: u64,
    ) -> Result<Pairing, Problems> {
        draft.venue.value = Venue::Screen;
        let pairing = Pairing { draft, contenders, seed };
        (0..2).try_for_each(|game| pairing.scenario(game).map(drop))?;
        Ok(pairing)
    }

    /// Plays the games with these numbers. One whose table cannot be thrown is left out.
    pub fn play(&self, games: Range<u64>, score: &mut Score) {
        for game in games {
            let Ok(scenario) = self.scenario(game) else { continue };
            let side = seat_in(game);
            let mut steward = Steward { scenario: &scenario, side, score };
            let state =
                play_fast(&scenario, scenario.start(), seed_of(self.seed, game), &mut steward);
            let verdict = state.ending().map_or(Verdict::Draw, |ending| ending.verdict);
            score.games += 1;
            score.wins[side as usize] += u64::from(verdict == Verdict::for_side(Some(side)));
            score.draws += u64::from(verdict == Verdict::Draw);
            for (sum, side) in score.losses.iter_mut().zip([side, side.other()]) {
                *sum += u64::from(state.world.field.losses(&scenario, side).percent());
            }
        }
    }

    /// Each table is played twice, with the seats changed.
    pub fn scenario(&self, game: u64) -> Result<Scenario, Problems> {
        let seated = PerSide::new(|side| self.contenders[usize::from(side != seat_in(game))]);
        let mut draft = self.draft.clone().seeded(seed_of(self.seed, game / 2));
        if draft.force.value == ForceChoice::Mirror
            && (seated.player.is_short || seated.enemy.is_short)
        {
            (draft.enemy, draft.force.value) = (draft.player.clone(), ForceChoice::Listed);
        }
        for (side, teams) in [(Side::Player, &mut draft.player), (Side::Enemy, &mut draft.enemy)] {
            if seated[side].is_short {
                leave_every_third(&mut teams.value, |_| false);
                let army = draft.set_up.armies[side].iter_mut();
                army.for_each(|it| leave_every_third(&mut it.value.elements, |it| it.general));
            }
        }
        draft.doctrine = Some(seated.enemy.commander);
        let mut scenario = draft.check()?;
        scenario.player = Some(seated.player.commander);
        scenario.marshal = PerSide::new(|side| seated[side].character);
        scenario.envelopment.by_hand = false;
        Ok(scenario)
    }
}

/// The first contender's.
fn seat_in(game: u64) -> Side {
    Side::ALL[(game % 2) as usize]
}

impl Score {
    pub fn won(&self) -> u64 {
        self.wins.iter().sum()
    }

    pub fn lost(&self) -> u64 {
        self.games - self.won() - self.draws
    }

    pub fn plus(self, other: Score) -> Score {
        let both = |ours: [u64; 2], theirs: [u64; 2]| [ours[0] + theirs[0], ours[1] + theirs[1]];
        Score {
            games: self.games + other.games,
            wins: both(self.wins, other.wins),
            draws: self.draws + other.draws,
            charges: self.charges + other.charges,
            shots_taken: self.shots_taken + other.shots_taken,
            losses: both(self.losses, other.losses),
        }
    }
}

/// Counts what one side does in a game.
struct Steward<'a> {
    scenario: &'a Scenario,
    side: Side,
    score: &'a mut Score,
}

impl Onlooker<Scenario> for Steward<'_> {
    fn see(&mut self, event: &Event) {
        let Event::Did(Deed { unit, feat, .. }) = event else { return };
        let is_ours = self.scenario.roster.side(*unit) == self.side;
        self.score.charges += u64::from(is_ours && matches!(feat, Feat::Charges { .. }));
        self.score.shots_taken += u64::from(!is_ours && matches!(feat, Feat::Shoots { .. }));
    }
}

/// Those that are `needed` are not counted.
fn leave_every_third<T>(troops: &mut Vec<T>, is_needed: impl Fn(&T) -> bool) {
    let mut numbers = 1..;
    troops
        .retain(|it| is_needed(it) || numbers.next().is_some_and(|it: u32| !it.is_multiple_of(3)));
}
