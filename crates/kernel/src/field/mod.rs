//! The field of battle: where every unit truly is, and what each side knows of the other.

mod action;
mod fighter;
mod intel;
mod knowledge;
mod ledger;
mod losses;
mod unit;
mod view;

use foeman_model::forces::{PerSide, PerUnit, Side, UnitId};
use foeman_model::ground::{Lesson, Map, PlaceId};
use foeman_model::scenario::Scenario;
use serde::{Deserialize, Serialize};

pub use action::{Action, Actions};
pub use fighter::Fighter;
pub use intel::{Contact, Intel};
pub use ledger::{Ledger, LeftOut};
pub use losses::{Losses, Remnant};
pub use unit::{Leader, Markers, Nerve, Posture, SUPPRESSING_PINS, Unit, Whereabouts};
pub use view::{NEAREST_LISTED, SideView};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub units: PerUnit<Unit>,
    /// What each side knows of the other's units.
    pub intel: PerSide<PerUnit<Intel>>,
    pub lessons: Vec<Lesson>,
    pub casualties: Vec<Casualty>,
    /// S15: the defender's, once it has been placed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub camp: Option<PlaceId>,

    /// I7: the places that have a live ambush point.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub uncleared: Vec<PlaceId>,
    #[serde(default, skip_serializing_if = "Ledger::is_empty")]
    pub ledger: Ledger,
}

/// A soldier who lies where he was hit, until a medevac takes him away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Casualty {
    pub of: UnitId,
    pub place: PlaceId,
    pub treated: bool,
}

impl Field {
    pub fn new(scenario: &Scenario) -> Field {
        let nothing = PerUnit::new(&scenario.roster, |_| Intel::None);
        Field {
            units: PerUnit::new(&scenario.roster, |unit| Unit::new(&scenario.roster[unit])),
            intel: PerSide { player: nothing.clone(), enemy: nothing },
            lessons: Vec::new(),
            casualties: Vec::new(),
            camp: None,
            uncleared: Vec::new(),
            ledger: Ledger::default(),
        }
    }

    pub fn map<'a>(&'a self, scenario: &'a Scenario) -> Map<'a> {
        Map { ground: &scenario.ground, lessons: &self.lessons }
    }

    pub fn learn(&mut self, lesson: Lesson) {
        self.forget(lesson);
        self.lessons.push(lesson);
    }

    pub fn forget(&mut self, lesson: Lesson) {
        self.lessons.retain(|known| !known.overlaps(lesson));
    }

    /// Forgets what held only while some teams stayed where they were.
    pub fn forget_what_has_lapsed(&mut self) {
        let Field { lessons, units, .. } = self;
        let is_at = |unit: UnitId, place| units[unit].place() == Some(place);
        lessons.retain(|it| match *it {
            Lesson::Unseen { unit, from, target, to } => is_at(unit, from) && is_at(target, to),
            Lesson::NoCoverNear { unit, at } => is_at(unit, at),
            _ => true,
        });
    }

    /// Takes a unit off the table for good. At the table, where the player's own rules may take it
    /// off from further in, it is counted as going by its nearest exit.
    pub fn leave(&mut self, scenario: &Scenario, unit: UnitId) {
        if let Some(here) = self.units[unit].place().filter(|_| scenario.lists_goals()) {
            self.ledger.note_exit(unit, scenario.nearest_exit(unit, here).unwrap_or(here));
        }
        self.units[unit].go(Whereabouts::Exited);
    }

    /// Whether an enemy unit's miniatures stand on the table.
    pub fn is_placed(&self, unit: UnitId) -> bool {
        self.intel.player[unit].contact().is_some()
    }

    /// Changes a unit where it stands, as the other side sees too if it can.
    #[inline(always)]
    pub fn change(&mut self, scenario: &Scenario, id: UnitId, change: impl FnOnce(&mut Unit)) {
        change(&mut self.units[id]);
        if let Intel::Seen(known) = &mut self.intel[scenario.roster.side(id).other()][id]
            && (known.current || scenario.shows_every_place())
            && let Some(now) = Contact::of(&self.units[id])
        {
            *known = Contact { current: known.current, ..now };
        }
    }

    /// Whether the other side has a unit spotted now.
    pub fn is_spotted(&self, scenario: &Scenario, unit: UnitId) -> bool {
        self.intel[scenario.roster.side(unit).other()][unit].is_spotted()
    }

    /// Whether the player may be told what a unit does, and see its dice.
    pub fn is_on_show(&self, scenario: &Scenario, unit: UnitId) -> bool {
        !scenario.fog
            || scenario.roster.side(unit) == Side::Player
            || self.is_spotted(scenario, unit)
    }

    /// Whether the player can see an enemy unit now.
    pub fn is_in_view(&self, scenario: &Scenario, unit: UnitId) -> bool {
        self.is_placed(unit) && self.is_on_show(scenario, unit)
    }

    /// Lets the other side know where a unit is, whether or not they can see it.
    pub fn give_away(&mut self, scenario: &Scenario, id: UnitId) {
        if let Some(contact) = Contact::of(&self.units[id]) {
            self.intel[scenario.roster.side(id).other()][id] = Intel::Seen(contact);
        }
    }
}
