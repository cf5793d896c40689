//! The field of battle: where every unit truly is, and what each side knows of the other.

use super::{Effect, Nerve, Scenario, Unit, Whereabouts};
use crate::forces::{PerSide, PerUnit, Role, Side, UnitId};
use crate::ground::{Lesson, Lie, PlaceId, PlaceSet};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub units: PerUnit<Unit>,
    /// What each side knows of the other's units.
    pub intel: PerSide<PerUnit<Intel>>,
    pub lessons: Vec<Lesson>,
    pub casualties: Vec<Casualty>,
}

/// What a side knows of one opposing unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Intel {
    /// Not known to be in this battle.
    None,
    /// In the battle, but it could be anywhere, or still off the table.
    Unseen,
    Seen(Contact),
    Routed,
    Destroyed,
}

/// An opposing unit as it was last seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contact {
    pub place: PlaceId,
    pub figures: u16,
    pub nerve: Nerve,
    pub sheltered: bool,
    /// False once it has gone from sight, and all this may be out of date.
    pub current: bool,
}

/// A soldier who lies where he was hit, until a medevac takes him away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Casualty {
    pub of: UnitId,
    pub place: PlaceId,
    pub treated: bool,
}

impl Intel {
    pub fn contact(self) -> Option<Contact> {
        match self {
            Intel::Seen(contact) => Some(contact),
            _ => None,
        }
    }

    fn sighting(unit: &Unit, place: PlaceId) -> Intel {
        let Unit { figures, nerve, sheltered, .. } = *unit;
        Intel::Seen(Contact { place, figures, nerve, sheltered, current: true })
    }
}

impl Field {
    pub(super) fn new(scenario: &Scenario) -> Field {
        let nothing = PerUnit::new(&scenario.roster, |_| Intel::None);
        Field {
            units: PerUnit::new(&scenario.roster, |unit| Unit::new(&scenario.roster[unit])),
            intel: PerSide { player: nothing.clone(), enemy: nothing },
            lessons: Vec::new(),
            casualties: Vec::new(),
        }
    }

    pub(super) fn lie<'a>(&'a self, scenario: &'a Scenario) -> Lie<'a> {
        Lie { ground: &scenario.ground, lessons: &self.lessons }
    }

    pub(super) fn learn(&mut self, lesson: Lesson) {
        self.forget(lesson);
        self.lessons.push(lesson);
    }

    pub(super) fn forget(&mut self, lesson: Lesson) {
        self.lessons.retain(|known| !known.overlaps(lesson));
    }

    /// Applies the result of an attack. Casualties never take a team's last figure, since the
    /// player's count may differ from ours: only the player can say that a team is destroyed.
    pub(super) fn harm(&mut self, scenario: &Scenario, id: UnitId, effect: Effect) {
        let unit = &mut self.units[id];
        let Some(place) = unit.place() else { return };
        match effect {
            Effect::Pinned => unit.nerve = unit.nerve.max(Nerve::Pinned),
            Effect::Suppressed => unit.nerve = Nerve::Suppressed,
            Effect::Casualties if unit.figures > 1 => {
                unit.figures -= 1;
                if scenario.roster[id].role != Role::Vehicle {
                    self.casualties.push(Casualty { of: id, place, treated: false });
                }
            }
            Effect::Casualties if scenario.roster[id].is_medic() => unit.go(Whereabouts::Destroyed),
            Effect::None | Effect::Casualties => {}
            Effect::Routed => unit.go(Whereabouts::Routed),
            Effect::Destroyed => unit.go(Whereabouts::Destroyed),
        }
    }

    /// Whether an enemy unit's miniatures stand on the table.
    pub(super) fn is_placed(&self, unit: UnitId) -> bool {
        self.intel.player[unit].contact().is_some()
    }

    /// Lets the other side know where a unit is, whether or not they can see it.
    pub(super) fn give_away(&mut self, scenario: &Scenario, id: UnitId) {
        if let Some(place) = self.units[id].place() {
            let others = scenario.roster.side(id).other();
            self.intel[others][id] = Intel::sighting(&self.units[id], place);
        }
    }

    /// Brings a side's knowledge up to date, with what is in sight if it is `watching`.
    pub(super) fn look(&mut self, scenario: &Scenario, side: Side, watching: bool) {
        let lie = self.lie(scenario);
        let own = scenario.roster.of(side).filter_map(|id| Some((id, self.units[id].place()?)));
        let watchers: Vec<(UnitId, PlaceId)> = own.filter(|_| watching).collect();
        let sees = |post, place| match side {
            Side::Player => lie.spots(post, place, scenario.spotting),
            Side::Enemy => lie.sees(post, place),
        };
        let seen_by_any = |place| watchers.iter().any(|&(_, post)| sees(post, place));
        let in_sight: PlaceSet = lie.ground.places().filter(|&it| seen_by_any(it)).collect();
        // A place has been searched once a unit stands in it, or beside one that it cannot enter.
        let searched = |place: PlaceId| {
            watchers.iter().any(|&(id, post)| {
                let closed = !lie.ground[place].going.admits(scenario.roster[id].mobility());
                post == place || (closed && lie.ground.adjoins(post, place))
            })
        };
        // E18: the player sees all the miniatures, and one that has been placed stays placed.
        let on_show = |id| side == Side::Player && (!scenario.fog || self.is_placed(id));
        let mut intel = self.intel[side].clone();
        for id in scenario.roster.of(side.other()) {
            let unit = &self.units[id];
            intel[id] = match (unit.at, intel[id]) {
                (Whereabouts::Routed, _) => Intel::Routed,
                (Whereabouts::Destroyed, _) => Intel::Destroyed,
                (Whereabouts::At(place), _) if in_sight.contains(place) || on_show(id) => {
                    Intel::sighting(unit, place)
                }
                (Whereabouts::At(_), Intel::Seen(last)) if !searched(last.place) => {
                    Intel::Seen(Contact { current: false, ..last })
                }
                (_, Intel::None) => Intel::None,
                _ => Intel::Unseen,
            };
        }
        self.intel[side] = intel;
    }
}
