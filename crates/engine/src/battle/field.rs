//! The field of battle: where every unit truly is, and what each side knows of the other.

use super::quick;
use super::{Contact, Effect, Intel, Nerve, Scenario, Unit, Whereabouts};
use crate::forces::{PerSide, PerUnit, Role, Side, UnitId};
use crate::ground::{Lesson, Lie, PlaceId, PlaceSet, Point, Terrain};
use serde::{Deserialize, Serialize};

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
    /// S9: where each gate is now.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gates: Vec<Point>,
    /// I7: the places that have a live ambush point.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub uncleared: Vec<PlaceId>,
}

/// A soldier who lies where he was hit, until a medevac takes him away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Casualty {
    pub of: UnitId,
    pub place: PlaceId,
    pub treated: bool,
}

impl Field {
    pub(super) fn new(scenario: &Scenario) -> Field {
        let hazards = scenario.ground.hazards().iter().map(|&place| &scenario.ground[place]);
        let nothing = PerUnit::new(&scenario.roster, |_| Intel::None);
        Field {
            units: PerUnit::new(&scenario.roster, |unit| Unit::new(&scenario.roster[unit])),
            intel: PerSide { player: nothing.clone(), enemy: nothing },
            lessons: Vec::new(),
            casualties: Vec::new(),
            camp: None,
            uncleared: Vec::new(),
            gates: hazards.filter(|it| it.terrain == Terrain::Gate).map(|it| it.centre).collect(),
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
    /// player's count may differ from ours: only the player can say that a team is destroyed. A
    /// body's elements are known, so it can lose its last, and so can a medic.
    pub(super) fn harm(&mut self, scenario: &Scenario, id: UnitId, effect: Effect) {
        let (unit, team) = (&mut self.units[id], &scenario.roster[id]);
        let Some(place) = unit.place() else { return };
        match effect {
            Effect::Pinned => unit.nerve = unit.nerve.max(Nerve::Pinned),
            Effect::Suppressed => unit.nerve = Nerve::Suppressed,
            Effect::Casualties if unit.figures > team.casualty() => {
                unit.figures -= team.casualty();
                if team.role != Role::Vehicle {
                    self.casualties.push(Casualty { of: id, place, treated: false });
                }
            }
            Effect::Casualties if team.is_medic() || team.body.is_some() => {
                unit.go(Whereabouts::Destroyed)
            }
            Effect::None | Effect::Casualties => {}
            Effect::Routed => unit.go(Whereabouts::Routed),
            Effect::Destroyed => unit.go(Whereabouts::Destroyed),
        }
    }

    /// Whether an enemy unit's miniatures stand on the table.
    pub(super) fn is_placed(&self, unit: UnitId) -> bool {
        self.intel.player[unit].contact().is_some()
    }

    /// On screen: changes a unit where it stands, as the other side sees too if it can.
    #[inline]
    pub(super) fn change(
        &mut self,
        scenario: &Scenario,
        id: UnitId,
        change: impl FnOnce(&mut Unit),
    ) {
        change(&mut self.units[id]);
        if let Intel::Seen(known) = &mut self.intel[scenario.roster.side(id).other()][id]
            && (known.current || !scenario.fog)
            && let Some(now) = Contact::of(&self.units[id])
        {
            *known = Contact { current: known.current, ..now };
        }
    }

    /// Whether the other side has a unit spotted now.
    pub(super) fn is_spotted(&self, scenario: &Scenario, unit: UnitId) -> bool {
        self.intel[scenario.roster.side(unit).other()][unit].is_spotted()
    }

    /// Whether the player sees what a unit does on screen.
    pub(super) fn is_on_show(&self, scenario: &Scenario, unit: UnitId) -> bool {
        !scenario.fog
            || scenario.roster.side(unit) == Side::Player
            || self.is_spotted(scenario, unit)
    }

    /// Whether the player can see an enemy unit now, on the table or on screen.
    pub(super) fn is_in_view(&self, scenario: &Scenario, unit: UnitId) -> bool {
        self.is_placed(unit) && (!scenario.is_on_screen() || self.is_on_show(scenario, unit))
    }

    /// Q14: what a side scores for the objective.
    pub fn score(&self, scenario: &Scenario, side: Side) -> u32 {
        let teams = self.units.0[scenario.roster.fighting(side)].iter();
        scenario.score(teams.filter(|it| it.nerve != Nerve::Suppressed).filter_map(Unit::place))
    }

    /// Lets the other side know where a unit is, whether or not they can see it.
    pub(super) fn give_away(&mut self, scenario: &Scenario, id: UnitId) {
        if let Some(contact) = Contact::of(&self.units[id]) {
            self.intel[scenario.roster.side(id).other()][id] = Intel::Seen(contact);
        }
    }

    /// Brings a side's knowledge up to date, with what is in sight if it is `watching`.
    pub(super) fn look(&mut self, scenario: &Scenario, side: Side, watching: bool) {
        if scenario.is_on_screen() {
            return quick::look(self, scenario, side, watching, |_, _| {});
        }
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
        let is_players = !scenario.keeps_secrets(side);
        let on_show = |id| is_players && (!scenario.fog || self.is_placed(id));
        let mut intel = self.intel[side].clone();
        for id in scenario.roster.of(side.other()) {
            let unit = &self.units[id];
            intel[id] = match (unit.at, intel[id]) {
                (Whereabouts::Routed, _) => Intel::Routed,
                (Whereabouts::Destroyed, _) => Intel::Destroyed,
                (Whereabouts::Exited, _) => Intel::Exited,
                (Whereabouts::At(place), _) if in_sight.contains(place) || on_show(id) => {
                    Contact::of(unit).map_or(Intel::Unseen, Intel::Seen)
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
