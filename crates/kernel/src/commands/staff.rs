//! All that changes about a battle's leaders and their commands, as plain data.

use super::Company;
use foeman_model::forces::{PerUnit, Role, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::options::leaders::{CommandId, Rating};
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// It is empty in a battle that has no leaders.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Staff {
    pub posts: Vec<Post>,
    pub parts: PerUnit<Part>,

    pub activity: Option<Activity>,
}

/// How a leader and his command stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Post {
    /// None until it has been thrown for.
    pub rating: Option<Rating>,
    pub lost: bool,
    pub destroyed: bool,

    /// The command team that he stays with when he has joined no other.
    pub escort: Option<UnitId>,
    pub joined: Option<Company>,
    /// L8: the body that he has joined is in close combat.
    pub engaged: bool,
    /// That stands at his next activation, because the player said so or he has only given way.
    pub is_settled: bool,
}

/// A team's part in its command.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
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
pub struct Movement {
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
pub struct Activity {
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
    /// L6: a command that has lost its leader goes on as a leaderless one.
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
    pub fn new(scenario: &Scenario) -> Staff {
        if scenario.leaders.is_empty() {
            return Staff::default();
        }
        let post = |command| Post {
            rating: scenario.leaders[command].rating,
            lost: false,
            destroyed: false,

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
    pub fn is_acting(&self, scenario: &Scenario, unit: UnitId) -> bool {
        self.active().is_none_or(|command| scenario.command_of(unit) == command)
    }

    /// The activation in hand, if there are command tests.
    #[inline]
    pub fn testing(&self, scenario: &Scenario) -> Option<&Activity> {
        self.activity.as_ref().filter(|_| scenario.leaders.tests)
    }

    /// Whether there are command tests, and the activation in hand has got to this stage of them.
    #[inline]
    pub fn is_at(&self, scenario: &Scenario, stage: Stage) -> bool {
        self.testing(scenario).is_some_and(|it| it.stage == stage)
    }

    /// Whether a staff from outside has what its scenario's leaders need, and no more.
    pub fn fits(&self, scenario: &Scenario) -> bool {
        self.posts.len() == scenario.leaders.commands.len()
            && self.parts.0.len() == scenario.leaders.command_of.len()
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
