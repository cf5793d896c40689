//! Q5, Q6 and Q11: who can fire on whom, and under what conditions.

use super::Combat;
use crate::field::{Contact, Fighter, Posture, SUPPRESSING_PINS, SideView};
use foeman_base::keywords;
use foeman_model::forces::UnitId;
use foeman_model::ground::{Angle, Going, PlaceId};
use foeman_model::rulebook::{AttackKind, Case, Condition, Conditions, Situation};

keywords! {
    pub enum Volley { Aimed = "aimed", Reaction = "reaction", Strike = "strike" }
}

impl Volley {
    #[inline]
    pub fn kind(self) -> AttackKind {
        if self == Volley::Strike { AttackKind::Strike } else { AttackKind::Fire }
    }
}

impl Contact {
    /// Q6: whether it would fire on a team that moved.
    pub fn is_ready(self) -> bool {
        matches!(self.posture, Posture::Watching | Posture::Moved)
            && self.pins < SUPPRESSING_PINS
            && !self.markers.engaged
    }
}

impl<'a> SideView<'a> {
    /// Q10: whether an attack from a place takes a team in the flank. Formed troops have a wider front.
    #[inline]
    pub fn outflanks(self, from: PlaceId, target: &Fighter) -> bool {
        target.facing.is_some_and(|faced| {
            let stand = |place| self.map.ground.stand(place);
            let angle = if self.scenario.is_formed() { Angle::Right } else { Angle::Sixty };
            faced != from && stand(target.place).sees_apart(stand(faced), stand(from), angle)
        })
    }

    /// Whether another team of the same side is known to stand in a place that fits.
    pub(super) fn has_company(self, of: UnitId, fits: impl Fn(UnitId, Contact) -> bool) -> bool {
        if self.unit(of).is_some() {
            self.teams().any(|(id, it)| id != of && Contact::of(it).is_some_and(|it| fits(id, it)))
        } else {
            self.contacts()
                .any(|(id, it)| id != of && it.current && fits(id, it) && !self.team(id).is_medic())
        }
    }

    /// Q5: whether a place is in a team's sight and range. Where foes cannot share a place, any
    /// weapon carries next door. A unit that is in a melee cannot fire.
    #[inline(always)]
    pub fn covers(self, firer: &Fighter, place: PlaceId) -> bool {
        let next_door = || {
            !self.rules().shared_places
                && firer.range > 0
                && self.map.ground.adjoins(firer.place, place)
        };
        self.map.sees(firer.place, place)
            && !firer.markers.engaged
            && (self.map.reaches(firer.unit, firer.range, firer.place, place) || next_door())
    }

    pub fn shot(self, volley: Volley, firer: &Fighter, target: &Fighter) -> Combat<'a> {
        self.shot_if(volley, firer, target, self.is_bunched(target))
    }

    /// The same, for a target that is or is not `bunched` with another team.
    #[inline]
    pub fn shot_if(
        self,
        volley: Volley,
        firer: &Fighter,
        target: &Fighter,
        bunched: bool,
    ) -> Combat<'a> {
        let case = self.case_of_shot(volley, firer, target, bunched);
        Combat::new(self.scenario.book(), volley.kind(), case)
    }

    #[inline]
    pub(super) fn is_bunched(self, target: &Fighter) -> bool {
        let is_with_it = |id, other: Contact| other.place == target.place && !self.is_hidden(id);
        self.has_company(target.unit, is_with_it)
    }

    #[inline]
    pub fn case_of_shot(
        self,
        volley: Volley,
        firer: &Fighter,
        target: &Fighter,
        bunched: bool,
    ) -> Case {
        let (ground, from, to) = (self.map.ground, firer.place, target.place);
        let is_close = from == to || ground.adjoins(from, to);
        let is_long =
            !is_close && 2 * ground.distance(from, to) > u32::from(firer.range) + ground.slack();
        let conditions = Conditions::between(firer.state(false), target.state(false))
            .with(Condition::CloseRange, is_close)
            .with(Condition::LongRange, is_long)
            .with(Condition::Bunched, bunched)
            .with(Condition::Reacting, volley == Volley::Reaction)
            .with(Condition::Moved, firer.posture == Posture::Moved || firer.markers.has_moved);
        self.case(firer, target, conditions)
    }

    /// An attack under some conditions, and those of the ground.
    #[inline]
    pub(super) fn case(self, attacker: &Fighter, target: &Fighter, conditions: Conditions) -> Case {
        let (ours, theirs) = (&self.map.ground[attacker.place], &self.map.ground[target.place]);
        let (is_up, are_up) = (ours.terrain.is_hill(), theirs.terrain.is_hill());
        let conditions = conditions
            .with_cover(target.protected)
            .with(Condition::Rough, theirs.going != Going::Good)
            .with(Condition::Flank, self.outflanks(attacker.place, target))
            .with(Condition::Uphill, are_up && !is_up)
            .with(Condition::Downhill, is_up && !are_up);
        let lost =
            if attacker.is_of_elements { 0 } else { attacker.full_strength - attacker.strength };
        let (attacker, target) = (self.team(attacker.unit).stats(), self.team(target.unit).stats());
        Case { attacker, target, situation: Situation { conditions, lost } }
    }

    /// Q6: of these teams, the one that would fire on a team as it moves.
    pub(super) fn reactor(
        self,
        watchers: impl Iterator<Item = (UnitId, Contact)>,
        to: PlaceId,
    ) -> Option<Fighter> {
        let ready = watchers.filter(|(_, it)| it.is_ready() && self.map.sees(it.place, to));
        let able = ready.map(|(id, it)| self.fighter_from(id, it)).filter(|it| self.covers(it, to));
        able.filter(|it| self.has_room_to_fight(it))
            .min_by_key(|it| self.map.ground.distance(it.place, to))
    }

    /// Q10: whether a team's place has frontage left for it to attack from.
    pub(super) fn has_room_to_fight(self, fighter: &Fighter) -> bool {
        let (here, used) = (Some(fighter.place), Posture::Attacked);
        let fighting = if self.unit(fighter.unit).is_some() {
            self.teams().filter(|(_, it)| (it.posture == used) & (it.place() == here)).count()
        } else {
            self.contacts().filter(|(_, it)| it.posture == used && Some(it.place) == here).count()
        };
        fighting < self.map.ground[fighter.place].frontage.into()
    }
}
