//! One attack by a rulebook, ready to be weighed or thrown: on screen, on the table or on a sand table.
//!
//! An attacker has always given itself away by the time that it throws, so the dice are open.

use super::throw::AttackDice;
use super::{Feat, Purpose, Throw, Volley};
use crate::field::Fighter;
use foeman_base::dice::Probability;
use foeman_base::referee::Referee;
use foeman_base::umpire::Ruling;
use foeman_model::forces::UnitId;
use foeman_model::rulebook::{AttackKind, Case, Chances, Harm, Rulebook, Situation, Terms, Upshot};
use std::borrow::Cow;

#[derive(Clone, Debug)]
pub struct Combat<'a> {
    pub book: &'a Rulebook,
    pub kind: AttackKind,
    pub case: Case,
    pub terms: Terms,
    pub chances: Cow<'a, Chances>,
}

impl<'a> Combat<'a> {
    #[inline]
    pub fn new(book: &'a Rulebook, kind: AttackKind, case: Case) -> Combat<'a> {
        let attack = book.attack(kind);
        let terms = attack.method.terms(&case);
        Combat { book, kind, case, terms, chances: attack.chances(terms) }
    }

    pub fn situation(&self) -> Situation {
        self.case.situation
    }

    /// Each harm that it may do to its target, and how likely that is.
    #[inline]
    pub fn harms<'b>(
        &'b self,
        target: &'b Fighter,
    ) -> impl Iterator<Item = (Harm, Probability)> + 'b {
        let rows = self.chances.rows().filter(|(it, _)| !it.rebounds && it.harm != Harm::NONE);
        rows.map(|(upshot, chance)| (target.takes(upshot.harm, self.kind, self.book), chance))
    }

    /// That of its having any effect on its target.
    #[inline]
    pub fn probability(&self) -> Probability {
        self.chances.of_telling()
    }

    /// That of its driving its target out of its place, or finishing it there.
    #[inline]
    pub fn of_ousting(&self, target: &Fighter) -> Probability {
        let ousts = |harm: Harm| harm.recoils || target.effect_of(harm, self.book).is_final();
        let ways: u32 = self.harms(target).filter(|it| ousts(it.0)).map(|it| it.1.ways).sum();
        Probability::new(ways, self.chances.out_of)
    }

    /// That of the attacker's coming off worse. Fire never does it any harm.
    #[inline]
    pub fn of_rebounding(&self) -> Probability {
        let ways = if self.kind == AttackKind::Melee { self.chances.attacker.telling } else { 0 };
        Probability::new(ways, self.chances.out_of)
    }

    /// The harm that its target can expect, where a pin is [`Chances::PIN`].
    #[inline]
    pub fn damage(&self) -> i32 {
        self.chances.damage(self.chances.target, self.case.target.hit())
    }

    /// What it is worth on average, given the `loss` to a unit from each harm.
    #[inline]
    pub fn expected(
        &self,
        attacker: Option<&Fighter>,
        target: &Fighter,
        loss: impl Fn(&Fighter, Harm) -> i32,
    ) -> i32 {
        let loss =
            |unit: &Fighter, harm| i64::from(loss(unit, unit.takes(harm, self.kind, self.book)));
        let worth = |Upshot { harm, rebounds }| match (rebounds, attacker) {
            _ if harm == Harm::NONE => 0,
            (false, _) => loss(target, harm),
            (true, Some(attacker)) => -loss(attacker, harm),
            (true, None) => 0,
        };
        let sum: i64 =
            self.chances.rows().map(|(upshot, it)| worth(upshot) * i64::from(it.ways)).sum();
        (sum / i64::from(self.chances.out_of)) as i32
    }

    /// Throws it, with each die asked for as one of `by`'s. It gives what each side's dice came to as well.
    pub(super) fn throw(
        &self,
        by: UnitId,
        purpose: Purpose,
        referee: &mut impl Referee<Question: From<Throw>>,
    ) -> Ruling<(Upshot, [u16; 2])> {
        let method = &self.book.attack(self.kind).method;
        let thrown = method.throw(self.terms, &mut AttackDice::new(referee, by, purpose))?;
        let upshot = method.upshot(self.terms, thrown.outcome);
        let is_void = upshot.rebounds && self.kind != AttackKind::Melee;
        Ok((if is_void { Upshot::default() } else { upshot }, thrown.dice))
    }

    /// Throws for fire: the harm to the target, and the feat that tells of it.
    pub fn shoot(
        &self,
        volley: Volley,
        by: UnitId,
        victim: Victim,
        unspotted: bool,
        referee: &mut impl Referee<Question: From<Throw>>,
    ) -> Ruling<(Harm, Feat)> {
        let (target, on, situation) = (victim.fighter.unit, victim.fighter.place, self.situation());
        let (upshot, _) = self.throw(by, Purpose::Shot { volley, target, situation }, referee)?;
        let harm = self.harm_to(victim, upshot.harm);
        let effect = victim.fighter.effect_of(harm, self.book);
        Ok((harm, Feat::Shoots { volley, target, on, unspotted, situation, harm, effect }))
    }

    /// Throws for a melee: whoever has the worst of it, the harm to them, and the feat that tells of it.
    pub fn fight(
        &self,
        attacker: Fighter,
        defender: Victim,
        referee: &mut impl Referee<Question: From<Throw>>,
    ) -> Ruling<(Fighter, Harm, Feat)> {
        let (target, on, situation) =
            (defender.fighter.unit, defender.fighter.place, self.situation());
        let (upshot, faces) =
            self.throw(attacker.unit, Purpose::Clash { target, situation }, referee)?;
        let (won, loser) = (
            !upshot.rebounds,
            if upshot.rebounds {
                Victim { fighter: attacker, is_cornered: false }
            } else {
                defender
            },
        );
        let harm = self.harm_to(loser, upshot.harm);
        let effect = loser.fighter.effect_of(harm, self.book);
        Ok((loser.fighter, harm, Feat::Fights { target, on, situation, faces, won, harm, effect }))
    }

    fn harm_to(&self, victim: Victim, harm: Harm) -> Harm {
        let worse = self.book.contact.cornered.filter(|_| harm.recoils && victim.is_cornered);
        victim.fighter.takes(worse.map_or(harm, |it| harm.and(it)), self.kind, self.book)
    }
}

/// The target of an attack that is being thrown.
#[derive(Clone, Copy)]
pub struct Victim {
    pub fighter: Fighter,
    /// It has nowhere to recoil to.
    pub is_cornered: bool,
}
