//! I7 to I14: an enemy that is not on the table until something draws it out.
//!
//! Its hidden teams are `Concealed`. Each is lying in wait at an ambush point, or else is in the
//! reserve that cards draw on. Whatever a test brings about is a [`Scene`], played as an incident.

mod draw;
mod lairs;
mod scene;
mod search;
mod testing;

use crate::field::Field;
use crate::hazards::Menace;
use foeman_base::dice::Face;
use foeman_base::keywords;
use foeman_model::forces::{Effect, PerUnit, Side, UnitId};
use foeman_model::ground::PlaceId;
use foeman_model::options::initiative::Stir;
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};

pub use draw::{alarm, draw};
pub use foeman_model::options::hidden::{
    AmbushPoint, Card, CardId, Flank, Kind, MOST_CARDS, MOST_POINTS, Method, Options, PointId,
    Share, USUAL_LENGTH, points_of,
};
pub use lairs::{conceal, keep_up, lay, patrol, rouse};
pub use search::{Search, replies, search};
pub use testing::{Passage, end_of_move};

/// All that changes about a hidden enemy. It is empty in a battle that has none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hiding {
    /// One for each ambush point.
    pub lairs: Vec<Lair>,
    /// I12: the cards that have not been drawn since the last shuffle.
    pub pack: Vec<CardId>,
    /// I10: whether each team has acted since the player's last move ended.
    acted: PerUnit<bool>,
    /// Those that have scouted or watched a point in it, where they may do so only once.
    pub searchers: Vec<UnitId>,
    pub scene: Option<Scene>,
    /// I13: each blind that has moved since the player last finished a screen, from and to.
    pub patrols: Vec<(PointId, PointId)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lair {
    pub status: Status,
    /// The team that is really there, which is a secret.
    pub team: Option<UnitId>,
}

keywords! {
    /// With blinds, a point is live while it has one, and otherwise `Unmarked` or cleared.
    pub enum Status { Live = "live", Cleared = "cleared", Unmarked = "unmarked" }
}

/// Something that the hidden enemy does to one of the player's teams, with its details settled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub source: Source,
    pub unit: UnitId,
    /// Where it happens, or where `teams` appear.
    pub place: PlaceId,
    /// The ambush point there that it comes from.
    pub point: Option<PointId>,
    /// Where it has stopped the unit's move.
    pub halt: Option<PlaceId>,
    /// The enemy's teams that have a part in it.
    pub teams: Vec<UnitId>,
    /// The points that it clears, or makes hostile again.
    pub points: Vec<PointId>,
    /// For a guide: those of its points at which a team lies in wait. An older save does not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub occupied: Option<Vec<PointId>>,
    pub attack: Option<Attack>,
    /// The team was scouting, and is not taken by surprise.
    pub forewarned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Card(CardId),
    /// A team that was really there has attacked, or has been found.
    Sprung(PointId),
    Found(PointId),
    /// The player is at the objective, and the reserve is coming on.
    Alarm,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Attack {
    Fire,
    Charge,
    Unseen(Menace),
}

/// An incident of the hidden enemy's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Due {
    EndOfMove,
    Card {
        unit: UnitId,
        point: Option<PointId>,
        forewarned: bool,
    },
    /// The team at a point attacks a unit or, if that has `found` it, is put on the table.
    Lair {
        unit: UnitId,
        point: PointId,
        found: bool,
    },
    Scene,
    Patrols,
    Alarm,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// The dice for I8, I9 and I10.
    Test {
        unit: UnitId,
        point: PointId,
    },
    Spot {
        unit: UnitId,
        point: PointId,
    },
    EndOfMove,
    Stir {
        unit: UnitId,
        stir: Stir,
        again: bool,
    },
    /// The player is shown the scene.
    Scene,
    /// On the table: what came of this team's part in it?
    Result(UnitId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Scout { unit: UnitId, point: PointId },
    Spot { unit: UnitId, point: PointId },
}

/// What the player may say of a point: that it has been cleared, or that it has not.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Correction {
    pub point: PointId,
    pub cleared: bool,
}

/// How a team came to test a point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Approach {
    Passing,
    Entering,
    Scouting,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Tested {
        unit: UnitId,
        point: PointId,
        approach: Approach,
        stirs: bool,
    },
    Watched {
        unit: UnitId,
        point: PointId,
        passed: bool,
    },
    Cleared(PointId),
    /// A team that lay there has been walked in on, by no move that it could stop.
    Fled(PointId),
    /// I10: the first die has come up.
    Stirs,
    /// With no units, nothing stirred.
    EndOfMove(Vec<UnitId>),
    /// One unit's die for I10 or I11.
    Threw {
        unit: UnitId,
        stir: Stir,
        face: Face,
    },
    Drawn(CardId),
    Played(Scene),
    /// No card in the deck could be played.
    Fizzled(UnitId),
    /// On the table, as the player reported it.
    Attacked {
        by: UnitId,
        unit: UnitId,
        attack: Attack,
        loser: UnitId,
        effect: Effect,
    },
    LiesInWait {
        team: UnitId,
        point: PointId,
    },
    Blinds(Vec<PointId>),
    Patrols {
        from: PointId,
        to: PointId,
    },
}

/// A referee that has words for the hidden enemy's dice and doings.
pub trait Referee:
    foeman_base::referee::Referee<Question: From<Question>, Event: From<Event>>
{
}

impl<R: foeman_base::referee::Referee<Question: From<Question>, Event: From<Event>>> Referee for R {}

impl Status {
    fn is_live(self) -> bool {
        self == Status::Live
    }
}

impl Reply {
    pub fn unit(self) -> UnitId {
        let (Reply::Scout { unit, .. } | Reply::Spot { unit, .. }) = self;
        unit
    }

    pub fn point(self) -> PointId {
        let (Reply::Scout { point, .. } | Reply::Spot { point, .. }) = self;
        point
    }
}

impl Hiding {
    pub fn new(scenario: &Scenario) -> Hiding {
        if scenario.hidden.is_off() {
            return Hiding::default();
        }
        let acted = PerUnit::new(&scenario.roster, |_| false);
        let is_marked = scenario.hidden.method != Method::Blinds;
        let status = if is_marked { Status::Live } else { Status::Unmarked };
        Hiding {
            lairs: vec![Lair { status, team: None }; scenario.hidden.points.len()],
            acted,
            ..Hiding::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Hiding::default()
    }

    /// I10: notes that a team has done something.
    #[inline]
    pub fn note(&mut self, unit: UnitId) {
        if let Some(acted) = self.acted.0.get_mut(unit.index()) {
            *acted = true;
        }
    }

    /// Whether a state from outside has what its hidden enemy needs, all but the ids in it.
    pub fn fits(&self, scenario: &Scenario) -> bool {
        let (options, roster) = (&scenario.hidden, &scenario.roster);
        let is_theirs = |&team: &UnitId| roster.side(team) == Side::Enemy;
        let fits = |scene: &Scene| scene.teams.iter().all(is_theirs) && !is_theirs(&scene.unit);
        self.lairs.len() == options.points.len()
            && (options.is_off() || self.acted.0.len() == roster.all().count())
            && options.points.len() <= MOST_POINTS
            && options.deck.len() <= MOST_CARDS
            && self.pack.len() <= options.deck.len()
            && self.lairs.iter().filter_map(|lair| lair.team).all(|team| is_theirs(&team))
            && self.scene.as_ref().is_none_or(fits)
    }
}

/// E16: any point can be said to be cleared, or not.
pub fn corrections(
    scenario: &Scenario,
    field: &Field,
    hiding: &Hiding,
) -> impl Iterator<Item = Correction> {
    let manned = lairs::manned(scenario, field);
    let points = scenario.hidden.all_points();
    let unmanned = points.filter(move |&point| !manned.contains(scenario.hidden[point].place));
    unmanned.map(|point| Correction { point, cleared: hiding[point].status == Status::Live })
}

/// A team that was lying in wait there has slipped away, to the reserve.
pub fn correct(hiding: &mut Hiding, Correction { point, cleared }: Correction) {
    let status = if cleared { Status::Cleared } else { Status::Live };
    hiding[point] = Lair { status, team: None };
}

impl std::ops::Index<PointId> for Hiding {
    type Output = Lair;

    fn index(&self, point: PointId) -> &Lair {
        &self.lairs[point.index()]
    }
}

impl std::ops::IndexMut<PointId> for Hiding {
    fn index_mut(&mut self, point: PointId) -> &mut Lair {
        &mut self.lairs[point.index()]
    }
}
