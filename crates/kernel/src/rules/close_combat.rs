//! Q9: a melee's conditions, and who is likely to win it.

use super::Combat;
use crate::field::{Contact, Fighter, SideView};
use foeman_base::dice::Probability;
use foeman_model::ground::PlaceId;
use foeman_model::rulebook::{AttackKind, Case, Condition, Conditions};

impl<'a> SideView<'a> {
    /// A charge, or the next round of a melee that the attacker is in already.
    pub fn clash(self, attacker: &Fighter, defender: &Fighter) -> Combat<'a> {
        Combat::new(self.scenario.book(), AttackKind::Melee, self.case_of_clash(attacker, defender))
    }

    #[inline]
    pub(super) fn case_of_clash(self, attacker: &Fighter, defender: &Fighter) -> Case {
        self.round_of_melee(attacker, defender, !attacker.markers.engaged)
    }

    /// The blows of a unit that has been attacked, and has turned to meet it.
    pub fn riposte(self, defender: &Fighter, attacker: &Fighter) -> Combat<'a> {
        let case = self.case_of_riposte(defender, attacker);
        Combat::new(self.scenario.book(), AttackKind::Melee, case)
    }

    #[inline]
    pub(super) fn case_of_riposte(self, defender: &Fighter, attacker: &Fighter) -> Case {
        self.round_of_melee(defender, &exposed(attacker), false)
    }

    /// A charge and the blows that answer it, as they would be if neither unit had a friend near.
    pub fn single_combat(self, attacker: &Fighter, defender: &Fighter) -> (Case, Option<Case>) {
        let round = |by, on, is_charging| self.case_of_melee(by, on, is_charging, [false; 2]);
        let exposed = exposed(attacker);
        let answer = self.is_answered(defender).then(|| round(defender, &exposed, false));
        (round(attacker, defender, !attacker.markers.engaged), answer)
    }

    fn round_of_melee(self, attacker: &Fighter, defender: &Fighter, is_charging: bool) -> Case {
        let (ground, at) = (self.map.ground, defender.place);
        let can_help =
            |id, it: Contact| it.pins == 0 && !it.markers.disordered && !self.team(id).is_baggage();
        // Formed troops are supported by those beside them in the line.
        let is_by = |place: PlaceId| {
            place == at || (self.scenario.is_formed() && ground.adjoins(place, at))
        };
        let ours = self
            .has_company(attacker.unit, |id, it| can_help(id, it) && ground.adjoins(it.place, at));
        let theirs = self.has_company(defender.unit, |id, it| can_help(id, it) && is_by(it.place));
        self.case_of_melee(attacker, defender, is_charging, [ours, theirs])
    }

    /// `ours` and `theirs` say whether each is supported.
    #[inline]
    fn case_of_melee(
        self,
        attacker: &Fighter,
        defender: &Fighter,
        is_charging: bool,
        [ours, theirs]: [bool; 2],
    ) -> Case {
        let conditions = Conditions::between(attacker.state(ours), defender.state(theirs))
            .with(Condition::Charging, is_charging)
            .with(Condition::Moved, is_charging);
        self.case(attacker, defender, conditions)
    }

    /// How likely an attacker is to have the better of a melee. Where each side throws in its own turn, it
    /// is its share of the harm that the two can expect to do.
    #[inline]
    pub fn odds_of_winning(self, attacker: &Fighter, defender: &Fighter) -> Probability {
        let clash = self.clash(attacker, defender);
        let (ours, theirs) = match clash.book.melee.method.is_opposed() {
            true => (clash.chances.target.telling, clash.chances.attacker.telling),
            false => {
                (clash.damage().unsigned_abs(), self.blows_back(defender, attacker).unsigned_abs())
            }
        };
        Probability::new(ours, ours + theirs)
    }

    /// The harm that an attacker can expect from its target's own blows, there and then or in the next turn.
    pub fn blows_back(self, defender: &Fighter, attacker: &Fighter) -> i32 {
        if self.is_answered(defender) { self.riposte(defender, attacker).damage() } else { 0 }
    }

    /// Whether a melee is followed by a throw of the target's own.
    #[inline]
    pub fn is_answered(self, defender: &Fighter) -> bool {
        let book = self.scenario.book();
        (book.contact.lasts || book.contact.strikes_back)
            && !book.melee.method.is_opposed()
            && !defender.is_baggage
    }
}

/// A unit that has attacked has left its cover, and cannot be taken in the flank by its target.
fn exposed(attacker: &Fighter) -> Fighter {
    Fighter { protected: false, facing: None, ..*attacker }
}
