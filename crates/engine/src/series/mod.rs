//! A series: battles between the same two armies, whose units carry their losses and their honours from each to the next.
//!
//! All its rules are ours. It begins from a battle that has been fought already. Each later one is made to order by
//! the crate that writes scenarios, and is handed over as [`State::ready`] with the tap that starts it.

mod army;
mod correction;
mod course;
mod dialogue;
mod outcome;
mod reckoning;
mod sequel;
mod standing;
mod state;
pub mod story;
mod tables;
mod view;

use crate::battle::{Commander, TurnOrder, Venue, quick};
use crate::forces::{Quality, Side};
use crate::ground::{Mat, Measure, Point};
use crate::keywords;
use crate::leaders::{Command, Rating};
use crate::marshal::{Difficulty, Temperament};
use crate::rulebook::Rulebook;
use crate::setup::Collection;
use serde::{Deserialize, Serialize};

pub use army::{Account, Member, MemberId, Service};
pub use correction::Change;
pub use dialogue::{Correction, Event, Question, Reply};
pub use outcome::{Fate, Outcome};
pub use sequel::{Reason, Sequel};
pub use standing::{Cause, Ending, Fought, RUNGS, Standing};
pub use state::{Fairness, Fight, State};
pub use tables::{Table, Tables};
pub use view::View;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub title: String,
    pub format: Format,
    pub battles: Battles,
    /// The player's, and then the enemy's.
    pub members: Vec<Member>,
    /// These two are as they were at the start. The player may change them.
    pub general: General,
    pub tables: Tables,
    /// What came of the battle that it began from.
    pub opening: Outcome,
}

keywords! {
    pub enum Format {
        BestOfThree = "best-of-3",
        BestOfFive = "best-of-5",
        /// A win is a rung up, and a defeat a rung down.
        Ladder = "ladder",
        /// It lasts until an army is spent, or the player ends it.
        Open = "open",
    }
}

/// How its battles are fought, which is as the first one was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battles {
    pub venue: Venue,
    pub rulebook: Option<Box<Rulebook>>,
    pub quick: quick::Tables,
    pub measures_as_its_table: bool,
    pub size: Point,
    pub measure: Measure,
    pub mat: Option<Mat>,
    /// The terrain that the player owns, as it would be typed.
    pub collection: String,
    pub turns: TurnOrder,
    pub tests: bool,
    /// The first battle's leaders, with their ratings.
    pub commands: Vec<Command>,
    pub fog: bool,
    pub doctrine: Commander,
    pub difficulty: Difficulty,
    /// About how many each side fields.
    pub units: u16,
}

/// The enemy's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct General {
    pub name: String,
    pub temperament: Temperament,
    pub rating: Rating,
}

impl Series {
    pub fn all(&self) -> impl Iterator<Item = MemberId> + Clone + use<> {
        (0..self.members.len()).map(MemberId::new)
    }

    pub fn army(&self, side: Side) -> impl Iterator<Item = MemberId> + Clone {
        self.all().filter(move |&it| self[it].side == side)
    }

    /// The strength that a side began with.
    pub fn full_strength(&self, side: Side) -> u32 {
        self.army(side).map(|it| u32::from(self[it].full)).sum()
    }
}

impl std::ops::Index<MemberId> for Series {
    type Output = Member;

    fn index(&self, id: MemberId) -> &Member {
        &self.members[id.index()]
    }
}

impl Battles {
    fn has_a_river(&self) -> bool {
        Collection::typed(&self.collection).is_ok_and(|it| it.has_a_river())
    }
}

impl General {
    /// What his rating adds to his army's throws to recover.
    pub fn bonus(&self) -> i32 {
        match self.rating {
            Rating::AboveAverage => 1,
            Rating::Average => 0,
            Rating::Poor | Rating::Leaderless => -1,
        }
    }
}

/// The quality above one, if there is any.
fn promoted(quality: Quality) -> Option<Quality> {
    match quality {
        Quality::Green => Some(Quality::Regular),
        Quality::Regular => Some(Quality::Elite),
        Quality::Elite => None,
    }
}
