//! All that changes about a battle's leaders and their commands, as plain data.

use super::{Company, Step};
use crate::battle::TURNS_IN_A_ROUND;
use crate::battle::{Phase, Scenario, State, TurnOrder};
use crate::forces::{PerUnit, Role, UnitId};
use crate::ground::PlaceId;
use crate::leaders::{CommandId, Rating, Tables};
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// It is empty in a battle that has no leaders.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Staff {
    pub posts: Vec<Post>,
    pub(super) parts: PerUnit<Part>,
    /// The rota's turn, which is 0 until it has begun.
    pub turn: u16,
    /// Those still to activate in this turn, in order.
    pub(in crate::battle) due: Vec<CommandId>,
    /// L5: those who go again in it, once the others have gone.
    pub(in crate::battle) again: Vec<CommandId>,
    pub(super) activity: Option<Activity>,
}

/// How a leader and his command stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Post {
    /// None until it has been thrown for.
    pub rating: Option<Rating>,
    pub lost: bool,
    pub destroyed: bool,
    /// His next turn on the rota or, while he is acting, this one.
    pub booked: Option<u16>,
    /// The latest turns on which the player saw him act.
    pub(in crate::battle) seen_on: Vec<u16>,
    /// The command team that he stays with when he has joined no other.
    pub(super) escort: Option<UnitId>,
    pub joined: Option<Company>,
    /// L8: the body that he has joined is in close combat.
    pub engaged: bool,
    /// That stands at his next activation, because the player said so or he has only given way.
    pub(super) is_settled: bool,
}

/// A team's part in its command.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Part {
    /// The first team of its group, which is itself if it is alone.
    pub group: UnitId,
    /// Where it stood when groups were last worked out.
    pub place: Option<PlaceId>,
    /// On screen: it has been in close combat since its last activation began.
    pub fought: bool,
    pub movement: Movement,
}

/// What a team has had of its command's latest activation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Movement {
    pub passes: u8,
    /// The moves that it has earned, and not yet made.
    pub in_hand: u8,
    /// The group that it last passed a test with.
    pub with: Option<UnitId>,
    pub has_moved: bool,
    /// The place that it last moved from.
    pub left: Option<PlaceId>,
    /// L13: the foe that the program's leader is keeping it from.
    pub kept_from: Option<UnitId>,
}

/// The activation in hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Activity {
    pub command: CommandId,
    pub stage: Stage,
    /// Something has been thrown or done, so it is too late to join a body or let another go first.
    pub has_begun: bool,
    /// The player was told that it had come.
    pub announced: bool,
    pub passed: u8,
    pub fumbled: bool,
    /// The teams that have passed a test, in the order that they first did.
    pub movers: Vec<UnitId>,
    /// The group that passed the last test.
    pub last: Option<UnitId>,
}

/// L12: how far an activation with command tests has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Moving,
    /// There are no more tests.
    Stopped,
    /// Someone has attacked, and there are no more moves.
    Fighting,
}

impl Post {
    /// L6
    pub fn rating_now(&self) -> Rating {
        if self.lost { Rating::Leaderless } else { self.rating.unwrap_or(Rating::Average) }
    }

    /// The listed team that he has joined.
    pub fn team(&self) -> Option<UnitId> {
        match self.joined {
            Some(Company::Team(team)) => Some(team),
            _ => None,
        }
    }
}

impl Staff {
    pub(in crate::battle) fn new(scenario: &Scenario) -> Staff {
        if scenario.leaders.is_empty() {
            return Staff::default();
        }
        let post = |command| Post {
            rating: scenario.leaders[command].rating,
            lost: false,
            destroyed: false,
            booked: None,
            seen_on: Vec::new(),
            escort: scenario
                .teams_of(command)
                .find(|&it| scenario.roster[it].role == Role::Command),
            joined: None,
            engaged: false,
            is_settled: false,
        };
        let part =
            |group| Part { group, place: None, fought: false, movement: Movement::default() };
        let mut staff = Staff {
            posts: scenario.leaders.all().map(post).collect(),
            parts: PerUnit::new(&scenario.roster, part),
            ..Staff::default()
        };
        for pair in scenario.leaders.groups.iter().flat_map(|group| group.windows(2)) {
            staff.merge(pair[0], pair[1]);
        }
        staff
    }

    pub fn is_empty(&self) -> bool {
        self.posts.is_empty()
    }

    /// The command that is having its activation.
    pub fn active(&self) -> Option<CommandId> {
        self.activity.as_ref().map(|activity| activity.command)
    }

    /// Whether a unit has a part in its side's go.
    #[inline]
    pub(in crate::battle) fn is_acting(&self, scenario: &Scenario, unit: UnitId) -> bool {
        self.active().is_none_or(|command| scenario.command_of(unit) == command)
    }

    /// The activation in hand, if there are command tests.
    #[inline]
    pub(super) fn testing(&self, scenario: &Scenario) -> Option<&Activity> {
        self.activity.as_ref().filter(|_| scenario.leaders.tests)
    }

    /// L6: a destroyed command leaves the rota. One that is brought back may have missed its turn.
    pub(in crate::battle) fn booking(&self, command: CommandId) -> Option<u16> {
        let is_due = self.due.contains(&command) || self.again.contains(&command);
        let soonest = self.turn.saturating_add((!is_due).into());
        self[command].booked.filter(|_| !self[command].destroyed).map(|turn| turn.max(soonest))
    }

    pub(in crate::battle) fn is_unbooked(&self, command: CommandId) -> bool {
        self[command].booked.is_none() && !self[command].destroyed
    }

    /// Checks that a state from outside has what its scenario's leaders need, and no more.
    pub(in crate::battle) fn audit(scenario: &Scenario, state: &State) -> Result<(), String> {
        let (staff, leaders) = (&state.staff, &scenario.leaders);
        let is_rota = scenario.turns == TurnOrder::Rota;
        let fits_phase = match state.phase {
            Phase::Commands(Step::Rota) => is_rota && staff.activity.is_none(),
            Phase::Commands(Step::Calling(_) | Step::Within(_)) => !is_rota && !staff.is_empty(),
            Phase::Commands(_) => staff.activity.is_some(),
            phase => phase.side().is_none_or(|side| {
                staff.is_empty() || staff.active().is_some_and(|it| leaders[it].side == side)
            }),
        };
        let latest = staff.turn.saturating_add(Tables::LONGEST_WAIT);
        let has_a_sheet = matches!(state.phase, Phase::Thinking { .. } | Phase::Orders);
        let is_sound = fits_phase
            && (staff.is_empty() || has_a_sheet || state.sheet.is_empty())
            && leaders.is_empty() != (is_rota || leaders.tests)
            && staff.posts.len() == leaders.commands.len()
            && staff.parts.0.len() == leaders.command_of.len()
            && staff.due.len().max(staff.again.len()) <= staff.posts.len()
            && staff.posts.iter().all(|post| post.booked <= Some(latest))
            && (!is_rota || staff.turn.div_ceil(TURNS_IN_A_ROUND).abs_diff(state.round) <= 1);
        if is_sound { Ok(()) } else { Err("its leaders do not fit its turns".into()) }
    }
}

impl Index<CommandId> for Staff {
    type Output = Post;

    fn index(&self, command: CommandId) -> &Post {
        &self.posts[command.index()]
    }
}

impl IndexMut<CommandId> for Staff {
    fn index_mut(&mut self, command: CommandId) -> &mut Post {
        &mut self.posts[command.index()]
    }
}
