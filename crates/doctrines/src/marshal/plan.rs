//! A plan as it is kept and told: its name, and the part that it gives to every team.

use crate::goals::Brief;
use foeman_model::ground::{Column, PlaceId};
use serde::{Deserialize, Serialize};

/// A wing is named as the enemy sees it, whichever side the marshal commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scheme {
    Thrust,
    Envelop(Column),
    Pincer,
    /// This wing is held back, and the weight is on the other.
    Refuse(Column),
    /// The feint is on this wing, and the blow falls on the other.
    Feint(Column),
    Stand,
    Depth,
    Counterstroke(Column),
    /// Each team goes straight about its brief. It takes the place of a thrust or a stand.
    Direct,
    /// Of several places that matter, it throws its weight on this one first.
    Mass(PlaceId),
    /// It goes for the other side's troops first, and for its goals after.
    Hunt,
    /// It holds back, and then comes on all at once.
    Bide,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duty {
    #[default]
    MainBody,
    Flank,
    FireBase,
    Refused,
    Feint,
    Blow,
    Outpost,
    Reserve,
    /// It is looking for the other side. This is no part of any scheme.
    Search,
    /// It has no station, and is doing this for its side's goals.
    Brief(Brief),
}

/// A team's part. Once its time is up it goes about its own brief.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub duty: Duty,
    pub station: Option<PlaceId>,
    /// The last round for which it keeps to its part.
    pub until: u16,
}

impl Task {
    #[inline]
    pub fn station_in(self, round: u16) -> Option<PlaceId> {
        self.station.filter(|_| round <= self.until)
    }

    /// Any brief that it has in place of the one that it would be given.
    pub(super) fn brief_in(self, round: u16) -> Option<Brief> {
        if let Duty::Brief(brief) = self.duty {
            (round <= self.until).then_some(brief)
        } else {
            None
        }
    }

    pub(super) fn binds_in(self, round: u16) -> bool {
        self.station_in(round).is_some() || self.brief_in(round).is_some()
    }
}
