//! All that is settled before a battle begins.

mod armies;
mod bodies;
mod charts;
mod commands;
mod enrolment;
mod goal;
mod limits;
mod mission;
mod muster;
mod objective;
mod quick_book;
mod tabletop;
mod turns;
mod venue;

use crate::forces::{MOST_TEAMS, PerSide, Roster, Side, UnitId};
use crate::ground::{Ground, PlaceId, PlaceSet};
use crate::options::{
    envelopment, hazards, hidden, initiative, leaders, marshal, opportunist, quick,
};
use crate::rulebook::{Rulebook, Scale};
use crate::setup::{Measure, Record};
use foeman_base::keyword::OrNone;
use foeman_base::keywords;
use foeman_base::text::count;
use serde::{Deserialize, Serialize};

pub use crate::rulebook::TurnOrder;
pub use armies::{Armies, ForceKind};
pub use bodies::lists;
pub use charts::{Charts, Path};
pub use enrolment::Own;
pub use goal::{Goal, Reward, Task, Teams, When};
pub use limits::MOST_ACTIONS;
pub use mission::{MOST_GOALS, MOST_NAMED, Mission};
pub use muster::{ForceChoice, Lists, MIRRORED, Muster, MusterFault};
pub use tabletop::Brigade;
pub use turns::{Allowance, TURNS_IN_A_ROUND};
pub use venue::{Rules, Venue};

/// E16: as printed, the highest d6 that means yes.
pub const ORACLE_YES_ON: u16 = 3;

/// E18: our usual spotting distance.
pub const SPOTTING: u16 = 50;

/// Q14: how long a battle on screen lasts when its scenario does not say.
pub const USUAL_ROUNDS: u16 = 12;

/// A checked scenario. Each game keeps its own copy, and no rule checks it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    pub title: String,
    /// The story so far, told at set-up.
    pub briefing: String,
    pub ground: Ground,
    pub roster: Roster,
    pub muster: Muster,
    /// The place to hold when time is up.
    pub objective: Option<PlaceId>,
    #[serde(default, skip_serializing_if = "Mission::is_empty")]
    pub mission: Mission,
    pub rounds: Option<u16>,
    /// The side that moves first in each round, when the sides alternate.
    pub first: Side,
    /// The dice chose that side.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub first_by_dice: bool,
    /// The side that opens the battle under the rota or the initiative, if the dice are not to say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opener: Option<Side>,
    /// E18: the enemy's teams are placed only when seen.
    pub fog: bool,
    /// In fog or on screen, how far off a team in the open is seen, in centimetres.
    pub spotting: u16,
    pub stance: Stance,
    /// E16: the highest d6 that means yes.
    pub oracle_yes_on: u16,
    pub envelopment: envelopment::Options,
    #[serde(default)]
    pub venue: Venue,
    #[serde(default)]
    pub turns: TurnOrder,
    #[serde(default, skip_serializing_if = "leaders::Options::is_empty")]
    pub leaders: leaders::Options,
    /// With none, the player runs both sides.
    #[serde(default = "usual_enemy")]
    pub enemy: Option<Commander>,
    /// The doctrine that stands in for the player, in self-play.
    #[serde(default)]
    pub player: Option<Commander>,
    #[serde(default)]
    pub quick: quick::Tables,
    /// The player's own. With none, it is the quick rules by those tables.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rulebook: Option<Box<Rulebook>>,
    /// What the dice gave, for a table that was thrown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thrown: Option<Record>,
    /// What lengths are told in, on a table that was not thrown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub measure: Option<Measure>,
    /// The player has not chosen the rulebook's measure, so the table's own comes first.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub measures_as_its_table: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub armies: Option<Armies>,
    #[serde(default)]
    pub hazards: hazards::Options,
    #[serde(default)]
    pub initiative: initiative::Options,
    #[serde(default, skip_serializing_if = "hidden::Options::is_off")]
    pub hidden: hidden::Options,
    #[serde(default)]
    pub opportunist: opportunist::Options,
    /// Who each side's marshal is, if it has one.
    #[serde(default)]
    pub marshal: PerSide<marshal::Character>,
    /// Those of our rules that change what an article says are off.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub as_printed: bool,
    /// The pages teach the player as it goes. It changes no rule.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guided: bool,
    #[serde(skip)]
    pub charts: Charts,
}

keywords! {
    /// Whether the enemy is attacking or defending.
    pub enum Stance { Attack = "attack", Defend = "defend" }
}

keywords! {
    /// A doctrine by name. Any of them can command either side.
    pub enum Commander {
        Marshal = "marshal",
        Envelopment = "envelopment",
        Greedy = "greedy",
        Opportunist = "opportunist",
    }
}

/// With none, the player runs both sides.
impl OrNone for Commander {
    const ALL_OR_NONE: &'static [Option<Self>] = &[
        Some(Commander::Marshal),
        Some(Commander::Envelopment),
        Some(Commander::Greedy),
        Some(Commander::Opportunist),
        None,
    ];
}

/// A mix that can make no sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error("Bare sectors have no cover or lines of sight for the quick rules to use.")]
    BareOnScreen,
    #[error("Nothing can be hidden from a player who runs both sides.")]
    FogWithNoEnemy,
    #[error("A battle can play itself only if the enemy has a doctrine.")]
    NoEnemy,
    #[error(
        "Command tests are thrown a command at a time, and this turn order goes a unit at a time."
    )]
    TestsByUnits,
}

fn usual_enemy() -> Option<Commander> {
    Some(Commander::Envelopment)
}

impl Scenario {
    pub fn is_on_screen(&self) -> bool {
        self.venue == Venue::Screen
    }

    /// What moves and ranges are told in.
    pub fn measure(&self) -> Measure {
        let of_the_rulebook = self.rulebook.as_ref().and_then(|it| it.scale.measure());
        let of_the_rulebook = of_the_rulebook.filter(|_| !self.measures_as_its_table);
        of_the_rulebook.or(self.given_measure()).unwrap_or_default()
    }

    /// What the table and its pieces are told in. One that was given in inches stays so, whatever the rulebook.
    pub fn table_measure(&self) -> Measure {
        self.given_measure().filter(|&it| it != Measure::default()).unwrap_or(self.measure())
    }

    fn given_measure(&self) -> Option<Measure> {
        self.thrown.as_ref().map(|record| record.measure).or(self.measure)
    }

    /// A distance as the player measures it: "6 in", "2 cells".
    pub fn length(&self, centimetres: u32) -> String {
        let counts_cells = self.rulebook.as_ref().is_some_and(|it| it.scale == Scale::Cells);
        match self.ground.grid().filter(|_| counts_cells) {
            Some(grid) => {
                count(((centimetres + grid.slack()) / u32::from(grid.spacing)) as usize, "cell")
            }
            None => self.measure().length(centimetres),
        }
    }

    /// The rules that its combat goes by.
    #[inline]
    pub fn book(&self) -> &Rulebook {
        self.rulebook.as_deref().unwrap_or_else(|| self.quick_book())
    }

    /// Whether troops keep a facing and a line. By the quick rules they do not.
    #[inline]
    pub fn is_formed(&self) -> bool {
        self.rulebook.as_ref().is_some_and(|it| it.formed)
    }

    /// Hazards and cards attack by these, whatever the rulebook.
    #[inline]
    pub fn quick_book(&self) -> &Rulebook {
        self.charts.quick.get(|| Box::new(Rulebook::quick(&self.quick)))
    }

    pub fn check_mix(&self) -> Result<(), Unplayable> {
        if self.is_on_screen() && self.ground.is_bare() {
            return Err(Unplayable::BareOnScreen);
        }
        if matches!(self.turns, TurnOrder::Units | TurnOrder::Bag) && !self.leaders.is_empty() {
            return Err(Unplayable::TestsByUnits);
        }
        if self.fog && self.plays_both_sides() { Err(Unplayable::FogWithNoEnemy) } else { Ok(()) }
    }

    /// Checks that a scenario from outside could have passed the reader's checks, all but the ids in it.
    pub fn audit_alone(&self) -> Result<(), String> {
        self.ground.audit()?;
        let teams = |side| self.roster.listed(side).iter().filter(|team| !team.is_medic()).count();
        let too_many =
            |side| teams(side) > MOST_TEAMS || self.roster.listed(side).len() > 2 * teams(side);
        if too_many(Side::Player) || too_many(Side::Enemy) {
            return Err(format!(
                "a side may have {MOST_TEAMS} teams at most, with a medic for each"
            ));
        }
        self.rulebook.as_deref().map_or(Ok(()), Rulebook::audit)?;
        self.leaders.audit(&self.roster)?;
        self.audit_mission()?;
        let needs_teams = !self.is_mapless() || self.leaders.is_empty();
        if needs_teams && (teams(Side::Player) == 0 || teams(Side::Enemy) == 0) {
            return Err("a side has no teams".into());
        }
        self.check_mix().map_err(|fault| match fault {
            Unplayable::BareOnScreen => "it is on screen, but has no drawn table".into(),
            Unplayable::TestsByUnits => "its leaders do not fit its turn order".into(),
            _ => "it has fog, but no enemy to hide in it".into(),
        })
    }

    pub fn plays_both_sides(&self) -> bool {
        self.enemy.is_none()
    }

    /// The doctrine that commands a side, unless the player does.
    pub fn commander(&self, side: Side) -> Option<Commander> {
        if side == Side::Enemy { self.enemy } else { self.player }
    }

    /// Whether a side is the program's, whose plans and dice the player may not see.
    pub fn keeps_secrets(&self, side: Side) -> bool {
        side == Side::Enemy && !self.plays_both_sides()
    }

    /// Whether nobody needs to know where anything stands, so that there is no map and no report.
    pub fn is_mapless(&self) -> bool {
        self.plays_both_sides()
            && self.ground.is_bare()
            && self.armies.is_none()
            && self.hidden.is_off()
            && !self.lists_goals()
            && !self.has_a_timetable()
    }

    /// Q14: where Foeman gives the verdict there is always a last round.
    pub fn last_round(&self) -> Option<u16> {
        self.rounds.or(self.rules().verdicts.then_some(USUAL_ROUNDS))
    }

    /// Moves any of the enemy's teams that would deploy where one of the player's starts to the
    /// nearest place that is free. A bare sector has room for both sides.
    pub fn keep_clear_of_starts(&self, placings: &mut [(UnitId, PlaceId)]) {
        let (ground, starts) = (&self.ground, self.roster.teams(Side::Player));
        let taken: PlaceSet = starts.filter_map(|(_, team)| team.start).collect();
        for (unit, place) in
            placings.iter_mut().filter(|it| taken.contains(it.1) && !ground.is_bare())
        {
            let is_free = |&it: &PlaceId| {
                !taken.contains(it) && ground[it].admits(self.roster[*unit].mobility())
            };
            let from = *place;
            let rank = |&it: &PlaceId| {
                let is_forward = ground.sector(it).row() < ground.sector(from).row();
                (ground[it].terrain.is_hazard(), is_forward, ground.distance(from, it))
            };
            *place = ground.places().filter(is_free).min_by_key(rank).unwrap_or(from);
        }
    }
}
