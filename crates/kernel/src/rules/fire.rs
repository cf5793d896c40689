//! Q5, Q6 and Q11: fire, reaction fire and strikes.

use super::{Factor, Factors, Harm, Tables};
use crate::field::{Contact, Fighter, Posture, SUPPRESSING_PINS, SideView};
use foeman_base::dice::{D6, Probability, Roll};
use foeman_base::keywords;
use foeman_base::umpire::{Ruling, Umpire};
use foeman_model::forces::UnitId;
use foeman_model::ground::PlaceId;

/// What each row of the fire table does.
const HARMS: [Harm; 5] = [
    Harm { hits: 0, pins: 0 },
    Harm { hits: 0, pins: 1 },
    Harm { hits: 0, pins: 2 },
    Harm { hits: 1, pins: 2 },
    Harm { hits: 2, pins: 3 },
];

/// How much armour a strike ignores.
const STRIKE_PIERCES: i8 = 3;

keywords! {
    pub enum Volley { Aimed = "aimed", Reaction = "reaction", Strike = "strike" }
}

keywords! {
    pub enum Range { Close = "close", Normal = "normal", Long = "long" }
}

/// How the ground lies between a firer and its target.
#[derive(Clone, Copy, Debug)]
pub struct Aspect {
    pub range: Range,
    pub flank: bool,
    pub bunched: bool,
}

/// One throw of two dice on the fire table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub factors: Factors,
}

impl Shot {
    /// The ways that two dice can fall.
    pub const THROWS: u8 = 36;

    #[inline]
    pub fn new(
        tables: &Tables,
        volley: Volley,
        firer: &Fighter,
        target: &Fighter,
        aspect: Aspect,
    ) -> Shot {
        let armour = |pierce: i8| -(target.profile.armour - pierce).max(0);
        if volley == Volley::Strike {
            let factors = Factors::default().with(Factor::Armour, armour(STRIKE_PIERCES));
            let cases = [(Factor::Strike, true), (Factor::Bunched, aspect.bunched)];
            return Shot { factors: tables.add(factors, cases) };
        }
        let reacting = volley == Volley::Reaction;
        let cases = [
            (Factor::Cover, target.protected),
            (Factor::CloseRange, aspect.range == Range::Close),
            (Factor::LongRange, aspect.range == Range::Long),
            (Factor::Flank, aspect.flank),
            (Factor::Bunched, aspect.bunched),
            (Factor::Exposed, reacting && !target.protected),
            (Factor::Hasty, reacting && firer.posture == Posture::Moved),
        ];
        let factors = (firer.own_factors(tables).with(Factor::Troops, firer.profile.fire))
            .with(Factor::Armour, armour(firer.profile.pierce));
        Shot { factors: tables.add(factors, cases) }
    }

    pub fn throw(&self, tables: &Tables, umpire: &mut impl Umpire) -> Ruling<Harm> {
        let roll = Roll { count: 2, die: D6, modifier: self.factors.total() };
        umpire.read(roll, |score| {
            HARMS[tables.fire_from.iter().take_while(|&&least| score >= least.into()).count()]
        })
    }

    /// Each harm that it may do, and how likely that is.
    #[inline]
    pub fn harms(&self, tables: &Tables) -> impl Iterator<Item = (Harm, Probability)> + use<> {
        let rows = self.chances(tables).into_iter().skip(1).filter(|row| row.1 > 0);
        rows.map(|(harm, throws)| (harm, Probability::new(throws, Shot::THROWS)))
    }

    /// That of its having any effect.
    #[inline]
    pub fn probability(&self, tables: &Tables) -> Probability {
        Probability::new(self.chances(tables)[0].1, Shot::THROWS).opposite()
    }

    /// What it is worth on average, given the worth of each harm.
    #[inline]
    pub fn expected(&self, tables: &Tables, worth: impl Fn(Harm) -> i32) -> i32 {
        let sum: i32 = self.harms(tables).map(|(harm, it)| worth(harm) * it.ways as i32).sum();
        sum / i32::from(Shot::THROWS)
    }

    /// Each row's harm, and how many of the [`Shot::THROWS`] give it.
    pub fn chances(&self, tables: &Tables) -> [(Harm, u8); 5] {
        /// How many throws make each total, or more.
        const AT_LEAST: [u8; 14] = [36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0];
        let total = self.factors.total();
        let mut reaching = Shot::THROWS;
        std::array::from_fn(|row| {
            let further = tables.fire_from.get(row).map_or(0, |&least| {
                AT_LEAST[(i32::from(least) - total).clamp(0, 13) as usize].min(reaching)
            });
            (HARMS[row], std::mem::replace(&mut reaching, further) - further)
        })
    }
}

impl Contact {
    /// Q6: whether it would fire on a team that moved.
    pub fn is_ready(self) -> bool {
        matches!(self.posture, Posture::Watching | Posture::Moved) && self.pins < SUPPRESSING_PINS
    }
}

impl SideView<'_> {
    /// Q10: whether an attack from a place takes a team in the flank.
    pub fn outflanks(self, from: PlaceId, target: &Fighter) -> bool {
        let centre = |place| self.map.ground[place].centre;
        target.facing.is_some_and(|faced| {
            faced != from && centre(target.place).sees_apart(centre(faced), centre(from))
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
    /// weapon carries next door.
    #[inline(always)]
    pub fn covers(self, firer: &Fighter, place: PlaceId) -> bool {
        let next_door = || {
            !self.rules().shared_places
                && firer.range > 0
                && self.map.ground.adjoins(firer.place, place)
        };
        self.map.sees(firer.place, place)
            && (self.map.reaches(firer.unit, firer.range, firer.place, place) || next_door())
    }

    pub fn shot(self, volley: Volley, firer: &Fighter, target: &Fighter) -> Shot {
        let is_with_it = |id, other: Contact| other.place == target.place && !self.is_hidden(id);
        self.shot_if(volley, firer, target, self.has_company(target.unit, is_with_it))
    }

    /// The same, for a target that is or is not `bunched` with another team.
    #[inline]
    pub fn shot_if(self, volley: Volley, firer: &Fighter, target: &Fighter, bunched: bool) -> Shot {
        let (ground, from, to) = (self.map.ground, firer.place, target.place);
        let range = if from == to || ground.adjoins(from, to) {
            Range::Close
        } else if 2 * ground.distance(from, to) > firer.range.into() {
            Range::Long
        } else {
            Range::Normal
        };
        let aspect = Aspect { range, flank: self.outflanks(from, target), bunched };
        Shot::new(&self.scenario.quick, volley, firer, target, aspect)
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
