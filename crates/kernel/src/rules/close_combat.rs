//! Q9: close combat.

use super::{Factor, Factors, Harm, Tables};
use crate::field::{Contact, Fighter, SideView};
use foeman_base::dice::{D6, Probability, Roll};
use foeman_base::umpire::{Ruling, Umpire};

/// One die against another. A level throw is thrown again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clash {
    pub attack: Factors,
    pub defence: Factors,
}

impl Clash {
    /// `supported` is for the attacker, and then the defender.
    pub fn new(
        tables: &Tables,
        attacker: &Fighter,
        defender: &Fighter,
        flank: bool,
        supported: [bool; 2],
    ) -> Clash {
        let own = |it: &Fighter| {
            let factors = it.own_factors(tables).with(Factor::Troops, it.profile.melee);
            tables.add(factors, [(Factor::Leader, it.attended)])
        };
        let attack = [(Factor::Flank, flank), (Factor::Support, supported[0])];
        let defence = [(Factor::Defences, defender.protected), (Factor::Support, supported[1])];
        Clash {
            attack: tables.add(own(attacker), attack),
            defence: tables.add(own(defender), defence),
        }
    }

    /// Whether the attacker wins.
    pub fn throw(&self, umpire: &mut impl Umpire) -> Ruling<bool> {
        let roll = |factors: &Factors| Roll::from(D6).plus(factors.total());
        umpire.beats(roll(&self.attack), roll(&self.defence))
    }

    /// How many throws of the two dice the attacker wins, and how many it loses.
    pub fn chances(&self) -> (u8, u8) {
        let lead = self.attack.total() - self.defence.total();
        let wins_by = |lead: i32| (1..=6).map(|face| (face + lead - 1).clamp(0, 6) as u8).sum();
        (wins_by(lead), wins_by(-lead))
    }

    /// That of the attacker's winning.
    #[inline]
    pub fn probability(&self) -> Probability {
        let (wins, losses) = self.chances();
        Probability::new(wins, wins + losses)
    }

    /// What losing does to a team. One that is suppressed, is `cornered`, or is baggage, is overrun.
    pub fn harm(loser: &Fighter, cornered: bool) -> Harm {
        let overrun = cornered || loser.is_suppressed() || loser.is_baggage;
        Harm { hits: if overrun { loser.strength } else { 1 }, pins: 2 }
    }
}

impl SideView<'_> {
    pub fn clash(self, attacker: &Fighter, defender: &Fighter) -> Clash {
        let (ground, at) = (self.map.ground, defender.place);
        let can_help = |id, it: Contact| it.pins == 0 && !self.team(id).is_baggage();
        let supported = [
            self.has_company(attacker.unit, |id, it| {
                can_help(id, it) && ground.adjoins(it.place, at)
            }),
            self.has_company(defender.unit, |id, it| can_help(id, it) && it.place == at),
        ];
        let flank = self.outflanks(attacker.place, defender);
        Clash::new(&self.scenario.quick, attacker, defender, flank, supported)
    }
}
