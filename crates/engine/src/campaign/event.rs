//! What happens in a campaign, what the player is asked, and what they may answer.

use super::{
    Aim, AreaId, Banner, Change, Check, Ending, Hardship, LeaderId, Modifier, Odds, Policy, Troops,
    ZoneId,
};
use crate::battle::{self, Venue};
use crate::fight::Worded;
use crate::forces::{PerSide, Side};
use serde::{Deserialize, Serialize};

/// What a [`Check`] decides.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    Intelligence,
    Review,
    /// It passes if the weather is clear.
    Weather(Side, AreaId),
    Activation(Banner),
    Independence(Banner),
    Interception(Banner, ZoneId),
    Evasion(Banner),
    Siege(Banner),
    Attrition(Banner),
    Militia,
    Intervention,
    /// It passes if the Government's ships find a convoy.
    Patrol(AreaId),
    /// It passes if he comes safely out of a defeat.
    Escape(LeaderId),
}

/// What an opposed throw decides.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Contest {
    Priority,
    Battle(ZoneId),
    Sea(AreaId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Briefing,
    Orders,
    Despatch,
    Intercept {
        by: Banner,
        of: Banner,
    },
    Battle {
        zone: ZoneId,
        attacker: Side,
        odds: Odds,
    },
    /// A battle that was fought out is over, and its results are to be carried back.
    Aftermath(ZoneId),
    Fight(battle::Question),
    /// The rest are what an open die is for.
    Test(Subject, Check),
    Contest(Contest, PerSide<Vec<Modifier>>),
    Stragglers {
        force: Banner,
        hardship: Hardship,
    },
    Casualties(ZoneId),
    /// Each zone that a force might fall back on, and its share of the die's faces.
    Retreat(Banner, Vec<(ZoneId, u16)>),
    Pick,
}

/// A force is given by its number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Done,
    EndTurn,
    March {
        force: u16,
        to: ZoneId,
    },
    Sail {
        force: u16,
        to: ZoneId,
    },
    DigIn {
        force: u16,
    },
    Detach {
        force: u16,
        leader: Option<LeaderId>,
        strength: u32,
    },
    Scouts {
        force: u16,
        strength: u32,
    },
    Garrison {
        force: u16,
        strength: u32,
    },
    Intercept(bool),
    Evade,
    Fight(Venue),
    Settle,
    /// C4: has the dice choose among so many.
    Pick(u16),
    Battle(Worded<battle::Reply>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Loss {
    ForcedMarch(Hardship),
    Attrition,
    Overrun,
    Battle,
    /// It had nowhere to retreat to.
    Surrender,
    /// Its garrison was taken.
    Garrison,
    Sea,
    /// They were out scouting for a force that is no more.
    Scouts,
}

/// Strength points come into the war by [`Event::Raised`] alone, and leave it by [`Event::Lost`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    TurnBegins(u16),
    HalfBegins(Side),
    Tested {
        subject: Subject,
        check: Check,
        passed: bool,
    },
    Contested {
        contest: Contest,
        sides: PerSide<Vec<Modifier>>,
        winner: Side,
    },
    /// C20: foul weather for the first side holds for the second.
    StillFoul(AreaId),
    /// C8: news is overdue, and comes with no throw.
    NewsIsDue {
        met: bool,
    },
    Policy {
        policy: Policy,
        modifiers: Vec<Modifier>,
    },
    Moves {
        policy: Policy,
        moves: u16,
    },
    Truce(bool),
    Ordered {
        force: Banner,
        aim: Aim,
    },
    /// The banner is at the zone that it set out from.
    Marched {
        force: Banner,
        path: Vec<ZoneId>,
        forced: bool,
    },
    Sailed {
        force: Banner,
        to: ZoneId,
    },
    DugIn(Banner),
    Detached(Banner),
    Scouting {
        force: Banner,
        strength: u32,
    },
    Garrisoned {
        side: Side,
        zone: ZoneId,
        strength: u32,
    },
    Taken {
        side: Side,
        zone: ZoneId,
    },
    /// A force that the Rebel had no report of.
    Discovered(Banner),
    Engaged {
        attacker: Banner,
        defender: Banner,
    },
    /// A battle that is to be fought out begins here.
    GroundThrown {
        zone: ZoneId,
        venue: Venue,
    },
    /// No table could be laid out, so it is settled at once.
    NoGround(ZoneId),
    Battle(Worded<battle::Event>),
    Decided {
        zone: ZoneId,
        winner: Option<Side>,
        major: bool,
    },
    Withdrew {
        force: Banner,
        to: ZoneId,
    },
    Lost {
        force: Banner,
        strength: u32,
        by: Loss,
    },
    Raised {
        side: Side,
        zone: ZoneId,
        troops: Troops,
    },
    LeaderJoins(LeaderId),
    LeaderFalls(LeaderId),
    /// His force is no more, and he has reached another in this zone.
    LeaderFlees(LeaderId, ZoneId),
    FleetGoesHome(ZoneId),
    /// The player has had the despatch, or finished their moves.
    MarchingOver,
    Picked {
        among: u16,
        number: u16,
    },
    Board(Change),
    Ended(Ending),
}

impl Event {
    /// Whether it is worth the player's eye between one screen and the next. The journal has it all.
    pub fn is_news(&self) -> bool {
        match *self {
            Event::Tested { subject: Subject::Weather(..), passed, .. } => !passed,
            Event::Tested { subject: Subject::Intervention, passed, .. } => passed,
            Event::Tested {
                subject: Subject::Activation(_) | Subject::Independence(_),
                passed,
                ..
            } => !passed,
            Event::Tested { subject: Subject::Attrition(_) | Subject::Escape(_), .. } => false,
            Event::Lost { strength, .. } => strength > 0,
            Event::Board(change) => change == Change::Intervention,
            Event::Contested { contest: Contest::Battle(_), .. } | Event::Engaged { .. } => false,
            Event::HalfBegins(_) | Event::MarchingOver | Event::Battle(_) => false,
            _ => true,
        }
    }
}

impl Reply {
    pub fn force(&self) -> Option<u16> {
        match *self {
            Reply::March { force, .. }
            | Reply::Sail { force, .. }
            | Reply::DigIn { force }
            | Reply::Detach { force, .. }
            | Reply::Scouts { force, .. }
            | Reply::Garrison { force, .. } => Some(force),
            _ => None,
        }
    }

    pub fn zone(&self) -> Option<ZoneId> {
        match *self {
            Reply::March { to, .. } | Reply::Sail { to, .. } => Some(to),
            _ => None,
        }
    }
}
