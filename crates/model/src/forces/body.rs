//! A team that is a body of HOTT or DBA elements.

use super::{Arm, Kind, Team};
use foeman_base::keywords;
use serde::{Deserialize, Serialize};

/// Elements of one troop type, which keep together and take one order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    pub kind: Kind,
    /// The points of one element.
    pub each: u16,
    /// It is the general whose loss loses the battle.
    pub commands: bool,
    pub posting: Posting,
}

pub const STRIPS: [Strip; 4] = [Strip::Left, Strip::LeftCentre, Strip::RightCentre, Strip::Right];

keywords! {
    /// A quarter of a side's deployment area, as that side sees it.
    pub enum Strip {
        Left = "left", LeftCentre = "left-centre", RightCentre = "right-centre", Right = "right",
    }
}

/// Where the dice have put an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Posting {
    In(Strip),
    /// A general, who is placed last.
    SetAside,
    OffTable,
}

impl Team {
    /// The figures that one casualty takes from it. From a body, that is a whole element.
    pub fn casualty(&self) -> u16 {
        self.body.map_or(1, |body| body.each.max(1))
    }

    /// The elements that it has at this many figures. One that is hurt still counts.
    pub fn elements(&self, figures: u16) -> u16 {
        figures.div_ceil(self.casualty())
    }

    /// Whether it is an army's general, and not only one of its lesser ones.
    pub fn commands(&self) -> bool {
        self.body.is_some_and(|body| body.commands)
    }

    pub fn is_general(&self) -> bool {
        self.body.is_some_and(|body| body.posting == Posting::SetAside)
    }

    pub fn lurks(&self) -> bool {
        self.body.is_some_and(|body| body.kind == Kind::Lurkers)
    }

    pub fn is_aerial(&self) -> bool {
        self.body.is_some_and(|body| body.kind.facts().arm == Arm::Aerial)
    }
}
