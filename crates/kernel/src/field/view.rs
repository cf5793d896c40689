//! What one side knows.

use super::knowledge::Knowledge;
use super::{Casualty, Contact, Field, Fighter, Intel, Ledger, Unit, Whereabouts};
use foeman_model::forces::{PerUnit, Side, Team, UnitId, numbered};
use foeman_model::ground::{Cover, Going, Map, PlaceId, PlaceSet, Sector};
use foeman_model::scenario::{Rules, Scenario, Stance};

/// The most opposing units that are listed as one unit's possible targets. It keeps a prompt from
/// growing with the square of the forces.
pub const NEAREST_LISTED: usize = 12;

/// A side's own units, and its knowledge of the rest. The other side's truth is out of its reach.
#[derive(Clone, Copy, Debug)]
pub struct SideView<'a> {
    pub scenario: &'a Scenario,
    pub map: Map<'a>,
    pub side: Side,
    /// The index of the first of its own units.
    first: u16,
    own: &'a [Unit],
    /// What this side knows of the other's units.
    intel: &'a PerUnit<Intel>,
    knowledge: Knowledge<'a>,
    rounds_left: Option<u16>,
}

impl Field {
    #[inline]
    pub fn view<'a>(&'a self, scenario: &'a Scenario, side: Side) -> SideView<'a> {
        SideView {
            scenario,
            map: self.map(scenario),
            side,
            first: scenario.roster.span(side).start as u16,
            own: &self.units.0[scenario.roster.span(side)],
            intel: &self.intel[side],
            knowledge: Knowledge::of(self),
            rounds_left: None,
        }
    }
}

impl<'a> SideView<'a> {
    /// The same view, with the time that there is.
    pub fn with_rounds_left(self, rounds_left: Option<u16>) -> Self {
        SideView { rounds_left, ..self }
    }

    /// The view that it would have, were its own units as these are.
    pub fn supposing(self, own: &'a [Unit]) -> Self {
        SideView { own, ..self }
    }

    /// How many rounds are to come after this one, if there is a limit.
    pub fn rounds_left(self) -> Option<u16> {
        self.rounds_left
    }

    pub fn stance(self) -> Stance {
        self.scenario.stance_of(self.side)
    }

    #[inline]
    pub fn rules(self) -> Rules {
        self.scenario.rules()
    }

    /// Whether one of this side's units has yet to act in its go, as far as the rules keep track.
    pub fn may_act(self, id: UnitId) -> bool {
        self.unit(id).is_some_and(|it| it.is_fresh() || !self.rules().postures)
    }

    /// Whether what this side has spotted is a secret from the other.
    pub fn has_secret_sightings(self) -> bool {
        self.scenario.fog
    }

    /// S15: where the defender's camp is.
    pub fn camp(self) -> Option<PlaceId> {
        self.knowledge.camp()
    }

    /// I7: the places where this side may meet a hidden enemy.
    pub fn uncleared(self) -> &'a [PlaceId] {
        if self.side == Side::Player { self.knowledge.uncleared() } else { &[] }
    }

    /// The mission's ledger, as it would be if there were only the goals that this side knows of.
    pub fn ledger(self) -> Ledger {
        self.knowledge.ledger().known_to(self.scenario, self.side)
    }

    pub(crate) fn whole_ledger(self) -> &'a Ledger {
        self.knowledge.ledger()
    }

    /// How many times a team of either side has come on again.
    pub fn returns_made(self, id: UnitId) -> u8 {
        self.knowledge.ledger().returns_made(id)
    }

    /// How many rounds must begin before a team of either side can come on, as far as this side knows.
    pub fn rounds_until_due(self, id: UnitId) -> u16 {
        let awaited = |id| {
            let arrives = self.team(id).timetable.arrives;
            arrives.filter(|_| self.as_known(id).at == Whereabouts::Awaited)
        };
        let Some(arrival) = awaited(id) else { return 0 };
        let roster = &self.scenario.roster;
        let above = roster.of(roster.side(id)).take_while(|&it| arrival.one_by_one && it != id);
        let ahead = above.filter_map(awaited).filter(|it| it.one_by_one).count();
        arrival
            .round
            .saturating_sub(self.knowledge.ledger().round)
            .max(1)
            .saturating_add(ahead as u16)
    }

    /// A unit of either side, as far as this one knows it. One that has not been seen counts as off
    /// the table, wherever it really is.
    #[inline]
    pub fn as_known(self, id: UnitId) -> Unit {
        if let Some(&own) = self.unit(id) {
            return own;
        }
        let listed = Unit::new(self.team(id));
        let at = match self.intel[id] {
            Intel::Seen(contact) => return contact.as_unit(listed),
            Intel::None => Whereabouts::Unfielded,
            Intel::Awaited => Whereabouts::Awaited,
            Intel::Unseen => Whereabouts::OffTable,
            Intel::Exited => Whereabouts::Exited,
            Intel::Routed => Whereabouts::Routed,
            Intel::Destroyed => Whereabouts::Destroyed,
        };
        Unit { at, ..listed }
    }

    /// Whether one of this side's teams is due to come on by its timetable. That needs no test.
    #[inline]
    pub fn is_arriving(self, id: UnitId) -> bool {
        self.unit(id).is_some_and(|it| it.at == Whereabouts::OffTable)
            && self.comes_by_timetable(id)
    }

    pub fn comes_by_timetable(self, id: UnitId) -> bool {
        self.team(id).timetable.arrives.is_some() || self.returns_made(id) > 0
    }

    pub fn units(self) -> impl Iterator<Item = (UnitId, &'a Unit)> + Clone {
        numbered(self.first.into(), self.own)
    }

    /// One of this side's units, or none if the id is the other side's.
    pub fn unit(self, id: UnitId) -> Option<&'a Unit> {
        self.own.get(id.index().wrapping_sub(self.first.into()))
    }

    /// Where one of this side's units stands.
    pub fn place(self, id: UnitId) -> Option<PlaceId> {
        self.unit(id)?.place()
    }

    pub fn team(self, id: UnitId) -> &'a Team {
        &self.scenario.roster[id]
    }

    pub fn intel(self, id: UnitId) -> Intel {
        self.intel[id]
    }

    /// Where an opposing unit was last seen.
    pub fn last_seen(self, id: UnitId) -> Option<PlaceId> {
        self.intel[id].contact().map(|contact| contact.place)
    }

    /// Every opposing unit whose place is known, or once was, but for any medics who are spared.
    #[inline(always)]
    pub fn contacts(self) -> impl Iterator<Item = (UnitId, Contact)> + Clone {
        let (roster, others) = (&self.scenario.roster, self.side.other());
        let others =
            if self.rules().spares_medics { roster.fighting(others) } else { roster.span(others) };
        self.intel.run(others).filter_map(|(id, intel)| Some((id, intel.contact()?)))
    }

    /// This side's units, but for medics.
    pub fn teams(self) -> impl Iterator<Item = (UnitId, &'a Unit)> + Clone {
        numbered(self.first.into(), &self.own[..self.scenario.roster.fighting(self.side).len()])
    }

    /// This side's teams on the table, but for medics.
    pub fn fighters(self) -> impl Iterator<Item = Fighter> + Clone {
        self.teams().filter_map(
            #[inline(always)]
            move |(id, unit)| Some(self.fighter_from(id, Contact::of(unit)?)),
        )
    }

    /// The opposing teams, as they were last seen.
    pub fn foes(self) -> impl Iterator<Item = Fighter> + Clone {
        let teams = self.contacts().filter(move |&(id, _)| !self.team(id).is_medic());
        teams.map(
            #[inline(always)]
            move |(id, contact)| self.fighter_from(id, contact),
        )
    }

    /// Whether this side has an opposing unit spotted.
    pub fn is_spotted(self, id: UnitId) -> bool {
        self.intel[id].is_spotted()
    }

    /// Whether one of this side's units is known not to have been spotted.
    pub fn is_hidden(self, id: UnitId) -> bool {
        self.unit(id).is_some()
            && self.scenario.shows_every_place()
            && !self.knowledge.intel(self.side.other())[id].is_spotted()
    }

    /// Whether the fog hides some opposing team that could be anywhere.
    pub fn has_lost_track(self) -> bool {
        let others = self.scenario.roster.fighting(self.side.other());
        self.scenario.fog && self.intel.0[others].contains(&Intel::Unseen)
    }

    /// The places where the other side is known to stand now.
    pub fn held_places(self) -> PlaceSet {
        let known = self.contacts().filter(|(_, it)| it.current || !self.scenario.fog);
        known.map(|(_, contact)| contact.place).collect()
    }

    /// Whether this side does not know where an opposing unit is, though it is in the battle.
    pub fn is_lost_to_sight(self, id: UnitId) -> bool {
        match self.intel[id] {
            Intel::Unseen => true,
            Intel::Seen(last) => !last.current && !self.scenario.shows_every_place(),
            _ => false,
        }
    }

    pub fn in_sight_from(self, place: PlaceId) -> impl Iterator<Item = (UnitId, Contact)> {
        self.contacts().filter(move |(_, it)| it.current && self.map.sees(place, it.place))
    }

    /// The few known opposing units that are nearest a place, nearest first.
    pub fn nearest_contacts(self, place: PlaceId) -> Vec<(UnitId, Contact)> {
        let mut contacts: Vec<_> = self.contacts().collect();
        contacts.sort_by_key(|(_, contact)| self.map.ground.distance(place, contact.place));
        contacts.truncate(NEAREST_LISTED);
        contacts
    }

    /// The known opposing team that is nearest a place, and how far off it is.
    pub fn nearest_foe(self, place: PlaceId) -> Option<(UnitId, u32)> {
        let teams = self.contacts().filter(|&(id, _)| !self.team(id).is_medic());
        let gaps = teams.map(|(id, contact)| (id, self.map.ground.distance(place, contact.place)));
        gaps.min_by_key(|&(_, gap)| gap)
    }

    /// Whether to go to a place is to walk into a team that has been spotted. A bare sector is wide
    /// enough to pass one by.
    pub fn meets_a_foe_at(self, place: PlaceId) -> bool {
        self.foes().any(|foe| foe.place == place && self.is_spotted(foe.unit))
            && !self.map.ground.is_bare()
    }

    /// Whether an opposing unit is known to be in a place, or next to it.
    pub fn is_by_a_foe(self, place: PlaceId) -> bool {
        self.contacts().any(|(_, it)| it.place == place || self.map.ground.adjoins(it.place, place))
    }

    /// Whether the foes in a place are more than twice as strong as this side's teams in and next to it.
    pub fn is_outnumbered_at(self, place: PlaceId) -> bool {
        let is_near = |it: &Fighter| it.place == place || self.map.ground.adjoins(it.place, place);
        let strength = |it: Fighter| it.vigour();
        let theirs: i32 = self.foes().filter(|it| it.place == place).map(strength).sum();
        theirs > 2 * self.fighters().filter(is_near).map(strength).sum::<i32>()
    }

    /// Q10: whether a place has frontage for one of this side's teams, beside those there already.
    pub fn has_room_for(self, unit: UnitId, place: PlaceId) -> bool {
        let there = self.teams().filter(|&(id, it)| id != unit && it.place() == Some(place));
        there.count() < self.map.ground[place].frontage.into()
    }

    /// The places that have no frontage for one of this side's teams.
    pub fn full_places(self, unit: UnitId) -> PlaceSet {
        let others = self.teams().filter(|&(id, _)| id != unit).filter_map(|(_, it)| it.place());
        others
            .filter(|&it| self.map.ground[it].frontage == 1 || !self.has_room_for(unit, it))
            .collect()
    }

    pub fn casualties(self) -> impl Iterator<Item = &'a Casualty> + Clone {
        self.knowledge
            .casualties()
            .iter()
            .filter(move |it| self.scenario.roster.side(it.of) == self.side)
    }

    /// A place's sector, numbered so that A7 to A9 lie along this side's own edge.
    pub fn sector(self, place: PlaceId) -> Sector {
        let sector = self.map.ground.sector(place);
        if self.side == Side::Enemy { sector } else { sector.turned() }
    }

    /// Where a unit can come on: as its timetable says, in the third of the table on this side's own
    /// edge or, for lurkers, in ambush.
    pub fn home_places(self, id: UnitId) -> impl Iterator<Item = PlaceId> {
        let (ground, team) = (self.map.ground, self.team(id));
        let mobility = team.mobility();
        let homes: PlaceSet = match self.comes_by_timetable(id) {
            true => ground.places_of(self.scenario.entries(id)).collect(),
            false if team.lurks() => ground.places().filter(|&it| self.is_ambush(it)).collect(),
            false => *ground.row_of_sectors(if self.side == Side::Player { 0 } else { 2 }),
        };
        homes.iter().filter(move |&it| ground[it].admits(mobility))
    }

    /// Bad going with the other side's ground troops in it or, where places are not shared, next to it.
    /// On bare sectors, any with them in it.
    fn is_ambush(self, place: PlaceId) -> bool {
        let ground = self.map.ground;
        let is_near =
            |at| at == place || (!self.rules().shared_places && ground.adjoins(at, place));
        (ground[place].going == Going::Bad || ground.is_bare())
            && self
                .contacts()
                .any(|(id, it)| it.current && is_near(it.place) && !self.team(id).is_aerial())
    }

    /// Whether most of one of this side's units is in cover or an improved position.
    pub fn is_protected(self, id: UnitId) -> bool {
        let covered = self.place(id).is_some_and(|place| self.map.cover(place) == Cover::Full);
        covered || self.unit(id).is_some_and(|unit| unit.sheltered)
    }
}
