//! Instinct: a quick liking for each action, from what can be seen of it at a glance.
//!
//! It picks the few orders that are worth playing out, and commands both sides while they are.

mod actions;
mod circumstances;
mod cues;
mod standing;

use super::bearings::Settings;
use super::character::USUAL_FORCE;
use super::footing::{Footing, Goal, Troop};
use super::net::Lanes;
use super::threat::Encounter;
use super::{Gain, Gains, weights};
use foeman_base::keyword::Keyword;
use foeman_kernel::field::Action;
use foeman_model::forces::UnitId;
use smallvec::SmallVec;

pub use cues::{Aspect, Aspects, Circumstance, Circumstances, Cue, Cues};

/// What a team gives up for each go that it is from a station that the plan has given it.
const STATION_PULL: i32 = 600;

/// One team, sizing up its actions.
pub struct Instinct<'a> {
    footing: &'a Footing<'a>,
    team: Troop,
    goal: Goal,
    is_hidden: bool,
    /// One for each of the footing's foes.
    foes: SmallVec<[Foe; USUAL_FORCE]>,
    /// The mean distance from each of its friends to the foe that is nearest that friend.
    front: Option<u32>,
    pub context: Context,
    /// What the context adds to the network.
    lanes: Lanes,
}

/// All that is the same for every action of a team's.
#[derive(Clone, Copy)]
pub struct Context {
    pub settings: Settings,
    pub circumstances: Circumstances,
    /// How it stands where it is.
    pub now: Aspects,
}

/// What can be seen of one action.
#[derive(Clone, Copy)]
pub struct Glance {
    pub cues: Cues,
    pub change: Aspects,
}

/// How a foe stands with the rest of the team's side.
#[derive(Clone, Copy, Default)]
struct Foe {
    /// Its best attack on any of them, and the sum of its attacks on each.
    menace: i32,
    choices: i32,
    /// The sum of their attacks on it, and of those by teams that have yet to go.
    pressure: i32,
    pressure_to_come: i32,
}

impl<'a> Instinct<'a> {
    /// None for a team that is not on the table.
    pub fn of(footing: &'a Footing<'a>, unit: UnitId) -> Option<Instinct<'a>> {
        Some(Instinct::as_if(footing, *footing.find(unit)?))
    }

    pub(super) fn as_if(footing: &'a Footing<'a>, team: Troop) -> Instinct<'a> {
        let mut foes: SmallVec<[Foe; USUAL_FORCE]> =
            footing.foes.iter().map(|_| Foe::default()).collect();
        let (mut gaps, mut friends) = (0, 0);
        for friend in footing.ours.iter().filter(|it| it.unit != team.unit) {
            let mut nearest = None::<u32>;
            for (foe, sums) in footing.foes.iter().zip(&mut foes) {
                let Encounter { ours, theirs, gap } = footing.encounter(friend, foe);
                let (ours, theirs) = (ours.best(), theirs.best());
                (sums.menace, sums.choices) = (sums.menace.max(theirs), sums.choices + theirs);
                sums.pressure += ours;
                sums.pressure_to_come += if friend.is_yet_to_go { ours } else { 0 };
                nearest = Some(nearest.map_or(gap, |it| it.min(gap)));
            }
            (gaps, friends) = (gaps + nearest.unwrap_or(0), friends + u32::from(nearest.is_some()));
        }
        let mut instinct = Instinct {
            footing,
            team,
            goal: footing.goal(team.unit),
            is_hidden: footing.view.is_hidden(team.unit),
            foes,
            front: gaps.checked_div(friends),
            context: Context {
                settings: footing.bearings.settings(footing.rounds_left),
                circumstances: circumstances::of(footing, &team),
                now: Aspects::NONE,
            },
            lanes: Lanes::NONE,
        };
        instinct.context.now = instinct.standing(&team).0;
        instinct.lanes = instinct.context.lanes();
        instinct
    }

    /// In hundredths: 100 more is an action that it is e times as inclined to.
    #[inline]
    pub(super) fn liking(&self, action: Action) -> i32 {
        self.judge(self.lanes, &self.glance(action))
    }

    /// Coming to stand where it does, from off the table.
    pub(super) fn arriving(&self) -> Glance {
        Glance { cues: Cues::NONE, change: self.context.now }
    }

    /// The chance that the action which it likes best would lose the initiative.
    pub(super) fn risk(&self, actions: &[Action]) -> i32 {
        let best = actions.iter().filter(|it| !it.is_free()).max_by_key(|&&it| self.liking(it));
        best.map_or(0, |&action| self.glance(action).cues[Cue::Fails])
    }

    /// Its liking for what it sees, by what that is for: each kind of gain has what would be lost
    /// without it.
    pub(super) fn gains(&self, context: &Context, glance: &Glance) -> Gains {
        let (lanes, mut gains) = (context.lanes(), Gains::default());
        let liking = self.judge(lanes, glance);
        for &gain in Gain::ALL.iter().filter(|&&it| it != Gain::Position) {
            let without = glance.without(gain);
            gains[gain] = liking - self.judge(lanes, &without);
        }
        gains[Gain::Position] = liking - gains.total() as i32;
        gains
    }

    #[inline]
    fn judge(&self, lanes: Lanes, Glance { cues, change }: &Glance) -> i32 {
        let lanes = lanes.with(&cues.0, &weights::CUES).with(&change.0, &weights::CHANGES);
        let pull = if matches!(self.goal, Goal::Station(_)) { STATION_PULL } else { 0 };
        lanes.output(&weights::LIKING) - pull * change[Aspect::FromGoal] / 100
    }
}

impl Context {
    #[inline]
    fn lanes(&self) -> Lanes {
        (Lanes::NONE.with(&self.settings.0, &weights::INSTINCT_SETTINGS))
            .with(&self.circumstances.0, &weights::CIRCUMSTANCES)
            .with(&self.now.0, &weights::ASPECTS)
    }
}

impl Glance {
    /// The same, less all that counts toward one kind of gain.
    fn without(mut self, kind: Gain) -> Glance {
        let cues = self.cues.0.iter_mut().zip(Cue::GAINS);
        for (amount, gain) in cues.chain(self.change.0.iter_mut().zip(Aspect::GAINS)) {
            *amount *= i32::from(gain != kind);
        }
        self
    }
}
