//! The field of battle: where every unit truly is, and what each side knows of the other.

use super::quick::{self, Leader, Posture};
use super::{Effect, Nerve, Scenario, Unit, Whereabouts};
use crate::forces::{PerSide, PerUnit, Role, Side, Team, UnitId};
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
    Exited,
}

/// An opposing unit as it was last seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contact {
    pub place: PlaceId,
    pub figures: u16,
    pub nerve: Nerve,
    pub sheltered: bool,
    /// Whether it is spotted now. If not, and the side has lost sight of it, all this may be stale.
    pub current: bool,
    #[serde(default)]
    pub pins: u8,
    #[serde(default)]
    pub posture: Posture,
    #[serde(default)]
    pub facing: Option<PlaceId>,
    #[serde(default)]
    pub leader: Leader,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub attended: bool,
}

/// How much of the strength that a side brought it has lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Losses {
    pub lost: u32,
    pub fielded: u32,
}

/// A soldier who lies where he was hit, until a medevac takes him away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Casualty {
    pub of: UnitId,
    pub place: PlaceId,
    pub treated: bool,
}

impl Intel {
    pub fn is_spotted(self) -> bool {
        matches!(self, Intel::Seen(contact) if contact.current)
    }

    pub fn contact(self) -> Option<Contact> {
        match self {
            Intel::Seen(contact) => Some(contact),
            _ => None,
        }
    }
}

impl Contact {
    /// A unit as it would be seen, if it is on the table.
    #[inline]
    pub fn of(unit: &Unit) -> Option<Contact> {
        let Unit { figures, nerve, sheltered, pins, posture, facing, leader, attended, .. } = *unit;
        let place = unit.place()?;
        Some(Contact {
            place,
            figures,
            nerve,
            sheltered,
            current: true,
            pins,
            posture,
            facing,
            leader,
            attended,
        })
    }
}

impl Losses {
    /// The hits that some teams have taken, given each one's figures and whether it is gone.
    pub fn in_strength<'a>(teams: impl Iterator<Item = (&'a Team, u16, bool)>) -> Losses {
        teams.fold(Losses::default(), |sum, (team, figures, is_lost)| {
            let full = u32::from(team.full_strength());
            let left = if is_lost { 0 } else { team.strength(figures).into() };
            Losses { lost: sum.lost + full - left, fielded: sum.fielded + full }
        })
    }

    pub fn percent(self) -> u32 {
        (u64::from(self.lost) * 100 / u64::from(self.fielded.max(1))).min(100) as u32
    }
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
    /// body's elements are known, so it can lose its last.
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

    /// Q14: a team that is routed or destroyed is lost whole. Medics do not count.
    pub fn losses(&self, scenario: &Scenario, side: Side) -> Losses {
        let teams = scenario.roster.teams(side).map(|(id, team)| (team, &self.units[id]));
        let fielded =
            teams.filter(|(team, unit)| !team.is_medic() && unit.at != Whereabouts::Unfielded);
        Losses::in_strength(fielded.map(|(team, unit)| (team, unit.figures, unit.at.is_lost())))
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
