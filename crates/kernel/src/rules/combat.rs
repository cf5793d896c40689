//! Throws for a shot or a close combat, on screen or on the table, and says what came of it.
//!
//! An attacker has always given itself away by now, so the dice are open.

use super::{Clash, Feat, Harm, Purpose, Shot, Tables, Throw, Volley, throw};
use crate::field::Fighter;
use foeman_base::referee::Referee;
use foeman_base::umpire::Ruling;
use foeman_model::forces::UnitId;

impl Shot {
    /// The harm to the target, and the feat that tells of it.
    pub fn resolve(
        self,
        tables: &Tables,
        volley: Volley,
        by: UnitId,
        victim: &Fighter,
        unspotted: bool,
        referee: &mut impl Referee<Question: From<Throw>>,
    ) -> Ruling<(Harm, Feat)> {
        let (target, on, factors) = (victim.unit, victim.place, self.factors);
        let purpose = Purpose::Shot { volley, target, factors };
        let harm = self.throw(tables, &mut throw::dice(referee, by, purpose, true))?;
        let effect = victim.effect_of(harm, tables);
        Ok((harm, Feat::Shoots { volley, target, on, unspotted, factors, harm, effect }))
    }
}

impl Clash {
    /// The loser, the harm to it, and the feat that tells of it. A `cornered` defender has no way out.
    pub fn resolve(
        self,
        tables: &Tables,
        attacker: Fighter,
        defender: Fighter,
        cornered: bool,
        referee: &mut impl Referee<Question: From<Throw>>,
    ) -> Ruling<(Fighter, Harm, Feat)> {
        let (Clash { attack, defence }, target, on) = (self, defender.unit, defender.place);
        let purpose = Purpose::Clash { target, attack, defence };
        let mut dice = throw::dice(referee, attacker.unit, purpose, true);
        let (won, faces) = (self.throw(&mut dice)?, dice.pair);
        let loser = if won { defender } else { attacker };
        let harm = Clash::harm(&loser, won && cornered);
        let effect = loser.effect_of(harm, tables);
        Ok((loser, harm, Feat::Fights { target, on, attack, defence, faces, won, effect }))
    }
}
