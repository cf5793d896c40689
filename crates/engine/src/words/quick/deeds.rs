//! What was done under the quick rules, as a sentence and as a "Why?".

use super::rows;
use super::rules::*;
use crate::battle::Effect;
use crate::battle::hazards::Menace;
use crate::battle::quick::{Check, Combat, Deed, Feat, Harm, Leader, Volley};
use crate::dice::Thrown;
use crate::forces::{Side, UnitId};
use crate::keyword::Keyword;
use crate::rulebook::{AttackKind, Case, Condition, Method, Situation};
use crate::words::rulebook::RULEBOOK;
use crate::words::setup::menace_rule;
use crate::words::{Rows, Rule, Why, Words, percent};

pub(super) const PLANTS: &str = "The thicket";

impl Words<'_> {
    pub(in crate::words) fn quick_deed(self, deed: &Deed) -> String {
        let (number, u) = (self.number(deed.unit), |unit| self.unit(unit));
        let its = number.its();
        let did = match deed.feat {
            Feat::Beset { by, harm, effect, .. } => {
                return format!(
                    "{}, {}",
                    self.menaces(by, deed.unit),
                    self.suffering(deed.unit, harm, effect)
                );
            }
            Feat::Holds if self.0.roster[deed.unit].is_medic() || deed.at.is_none() => {
                "waits".into()
            }
            Feat::Holds => "holds".into(),
            Feat::Shelters => "takes cover".into(),
            Feat::Moves { to, .. } if deed.at.is_none() => {
                format!("comes on {}", self.vaguely_at(to))
            }
            Feat::Moves { to, .. } => format!("moves to {}", self.loosely(to)),
            Feat::Plods(to) => format!("is on {its} way to {}", self.place(to)),
            Feat::Baulks { at, .. } => format!("fails to get into {}", self.place(at)),
            Feat::Barred(at) => {
                format!("finds {} held against {}", self.place(at), number.either("it", "them"))
            }
            Feat::Shoots { volley, target, unspotted, harm, effect, .. } => {
                // Whether one of the player's teams had been spotted is, in fog, the enemy's secret.
                let is_known = !self.0.fog || self.0.roster.side(deed.unit) == Side::Enemy;
                let hiding = if unspotted && is_known { " from hiding" } else { "" };
                let verb = match volley {
                    Volley::Aimed => "fires",
                    Volley::Reaction => "reacts, firing",
                    Volley::Strike => "calls a strike",
                };
                format!("{verb}{hiding} on {}, {}", u(target), self.suffering(target, harm, effect))
            }
            Feat::Charges { target, on, .. } => {
                format!("charges {} {}", u(target), self.vaguely_at(on))
            }
            Feat::Fights { target, situation, faces, won, harm, effect, .. } => {
                let clash = self.combat(AttackKind::Melee, deed.unit, target, situation);
                self.fights(&clash, [deed.unit, target], faces, won, (harm, effect))
            }
            Feat::Tests { passed: true, .. } => "passes a morale test".into(),
            Feat::Tests { harm, effect, .. } => {
                format!("fails a morale test, and {}", self.suffers(number, harm, effect))
            }
            Feat::FallsBack(to) => format!("falls back to {}", self.loosely(to)),
            Feat::Spots { passed: false, .. } => "fails to spot anything".into(),
            Feat::Spots { found: Some(true), .. } => {
                format!("looks hard, and {} something", number.verb("spots"))
            }
            Feat::Spots { found: Some(false), .. } => {
                "looks hard, but there is nothing to spot".into()
            }
            Feat::Spots { found: None, .. } => "looks hard".into(),
            Feat::Rallies { team, passed, eased, .. } => {
                let other = if team == deed.unit { String::new() } else { format!(" {}", u(team)) };
                let but = if eased {
                    number.either(", but clears a pin", ", but clear a pin")
                } else {
                    ""
                };
                format!("{}{other}{but}", if passed { "rallies" } else { "fails to rally" })
            }
            Feat::Leader(Leader::Fit) => {
                return format!("The leader of {} is unhurt", u(deed.unit));
            }
            Feat::Leader(fate) => {
                format!("has {its} leader {}, which shakes all who see it", fate.word())
            }
            Feat::Exits => "leaves the table".into(),
            Feat::Detaches => format!("sends out {its} medic"),
            Feat::Treats { team, passed: true, .. } => {
                format!("sends a casualty back to {}", u(team))
            }
            Feat::Treats { team, .. } => {
                format!("treats a casualty of {}, who cannot go on", u(team))
            }
            Feat::Evacuates(at) => format!("has the casualties {} flown out", self.at(at)),
        };
        self.does(deed.unit, &did)
    }

    /// One unit's attack on another, as it was thrown.
    pub(in crate::words) fn combat(
        &self,
        kind: AttackKind,
        by: UnitId,
        target: UnitId,
        situation: Situation,
    ) -> Combat<'_> {
        let [attacker, target] = [by, target].map(|it| self.0.roster[it].stats());
        Combat::new(self.0.book(), kind, Case { attacker, target, situation })
    }

    /// A round of melee, to follow the attacker's name.
    fn fights(
        self,
        clash: &Combat,
        [unit, target]: [UnitId; 2],
        faces: [u16; 2],
        won: bool,
        (harm, effect): (Harm, Effect),
    ) -> String {
        let (melee, foe) = (&self.terms().melee, self.unit(target));
        let Method::Opposed(opposed) = &clash.book.melee.method else {
            return format!("fights {foe}, {}", self.suffering(target, harm, effect));
        };
        let score =
            |face: u16, adds: i16| i32::from(face) + i32::from(adds) + opposed.dice.modifier;
        let scores = format!(
            "{} against {}",
            score(faces[0], clash.terms.add),
            score(faces[1], clash.terms.against)
        );
        let (verb, loser) = if won { ("beats", target) } else { ("loses to", unit) };
        let number = self.number(loser);
        let fate = match effect.roughly() {
            Effect::None => return format!("is locked with {foe} in {melee}, {scores}"),
            Effect::Casualties if self.loses_elements(loser) => number.verb("loses an element"),
            Effect::Casualties if self.0.rulebook.is_none() => number.verb("takes casualties"),
            _ => self.suffers(number, harm, effect),
        };
        format!("{verb} {foe} in {melee}, {scores}: {} {fate}", self.unit(loser))
    }

    /// "which takes a hit and 2 pins".
    fn suffering(self, unit: UnitId, harm: Harm, effect: Effect) -> String {
        if effect == Effect::None {
            "to no effect".into()
        } else {
            format!("{} {}", self.which(unit), self.suffers(self.number(unit), harm, effect))
        }
    }

    /// Its doctrine's reasons, and then the rule with its dice and each factor.
    pub fn why_deed(self, deed: &Deed, dice: &[Thrown]) -> Vec<Why> {
        let faces: Vec<i32> = dice.iter().map(|thrown| thrown.face.into()).collect();
        let (working, rules): (Rows, &[Rule]) = match deed.feat {
            Feat::Holds | Feat::Shelters => (Vec::new(), &[Q1]),
            Feat::Moves { crossing: Some(it), .. }
            | Feat::Charges { crossing: Some(it), .. }
            | Feat::Baulks { crossing: it, .. } => (check_working(it, faces.last()), &[Q3]),
            Feat::Moves { .. } | Feat::Plods(_) | Feat::Barred(_) | Feat::Exits => {
                (Vec::new(), &[Q2])
            }
            Feat::Shoots { volley, target, situation, effect, .. } => {
                let shot = self.combat(volley.kind(), deed.unit, target, situation);
                return self.why_shot(deed, volley, (&shot, target), effect, &faces);
            }
            Feat::Charges { .. } | Feat::FallsBack(_) => (Vec::new(), &[Q9]),
            Feat::Fights { target, situation, faces, .. } => {
                let clash = self.combat(AttackKind::Melee, deed.unit, target, situation);
                (
                    self.working(
                        &clash,
                        [self.unit(deed.unit), self.unit(target)],
                        faces.map(Some),
                    ),
                    &[Q9, Q10],
                )
            }
            Feat::Beset { by, situation, .. } => {
                let last = dice.last_chunk().map_or([None; 2], |pair| pair.map(|it| Some(it.face)));
                let working = self.working(
                    &by.combat(self.0, deed.unit, situation),
                    [PLANTS, self.unit(deed.unit)],
                    last,
                );
                let rules = [menace_rule(by), if by == Menace::Plants { Q9 } else { Q5 }];
                return vec![Why { working, ..Why::new("By the quick rules:", &rules) }];
            }
            Feat::Tests { check, .. } => (check_working(check, faces.last()), &[]),
            Feat::Spots { check, .. } => (check_working(check, faces.last()), &[Q4]),
            Feat::Rallies { check, .. } => (check_working(check, faces.last()), &[Q7]),
            Feat::Treats { check, .. } => (check_working(check, faces.last()), &[Q13]),
            Feat::Leader(_) => (Vec::new(), &[Q12]),
            Feat::Detaches | Feat::Evacuates(_) => (Vec::new(), &[Q13]),
        };
        self.after_reasons(deed, working, rules)
    }

    fn why_shot(
        self,
        deed: &Deed,
        volley: Volley,
        (shot, target): (&Combat, UnitId),
        effect: Effect,
        faces: &[i32],
    ) -> Vec<Why> {
        let mut working = self.working(shot, [self.unit(deed.unit), self.unit(target)], [None; 2]);
        if let Some(&[first, second]) = faces.last_chunk().filter(|_| self.0.rulebook.is_none()) {
            working
                .push((format!("They showed {first} and {second}"), (first + second).to_string()));
        }
        let rules = [
            (Q6, volley == Volley::Reaction),
            (Q11, volley == Volley::Strike),
            (Q5, true),
            (Q10, volley != Volley::Strike && shot.situation().conditions.has(Condition::Flank)),
            (Q7, matches!(effect, Effect::Pinned | Effect::Suppressed)),
            (Q8, effect >= Effect::Casualties),
        ];
        let rules: Vec<Rule> = rules.iter().filter(|it| it.1).map(|it| it.0).collect();
        self.after_reasons(deed, working, &rules)
    }

    fn after_reasons(self, deed: &Deed, working: Rows, rules: &[Rule]) -> Vec<Why> {
        let reasons = deed.order.iter().flatten().map(|&reason| self.why_reason(reason));
        let rules = if self.0.rulebook.is_some() { &[RULEBOOK] } else { rules };
        reasons
            .chain([Why { working, ..Why::new(format!("By {}:", self.book()), rules) }])
            .collect()
    }
}

pub fn check_working(check: Check, face: Option<&i32>) -> Rows {
    let die = face.map(|face| ("Die".into(), face.to_string()));
    let needs = (format!("Needs a score of {} or more", check.needs), percent(check.chances(), 6));
    die.into_iter().chain(rows(check.factors)).chain([needs]).collect()
}
