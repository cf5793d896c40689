//! What was done under the quick rules, as a sentence and as a "Why?".

use super::rows;
use super::rules::*;
use crate::battle::Effect;
use crate::battle::hazards::Menace;
use crate::battle::quick::{Check, Deed, Factor, Factors, Feat, Harm, Leader, Volley};
use crate::dice::Thrown;
use crate::forces::Side;
use crate::keyword::Keyword;
use crate::words::setup::menace_rule;
use crate::words::{Rows, Rule, Why, Words, count, list, percent, signed};

pub(super) const PLANTS: &str = "The thicket";

impl Words<'_> {
    pub(in crate::words) fn quick_deed(self, deed: &Deed) -> String {
        let (name, u) = (self.unit(deed.unit), |unit| self.unit(unit));
        let did = match deed.feat {
            Feat::Beset { by, harm, effect, .. } => {
                return format!("{}, {}", self.menaces(by, deed.unit), suffering(harm, effect));
            }
            Feat::Holds if self.0.roster[deed.unit].is_medic() || deed.at.is_none() => {
                "waits".into()
            }
            Feat::Holds => "holds".into(),
            Feat::Shelters => "takes cover".into(),
            Feat::Moves { to, .. } if deed.at.is_none() => format!("comes on {}", self.at(to)),
            Feat::Moves { to, .. } => format!("moves to {}", self.place(to)),
            Feat::Plods(to) => format!("is on its way to {}", self.place(to)),
            Feat::Baulks { at, .. } => format!("fails to get into {}", self.place(at)),
            Feat::Barred(at) => format!("finds {} held against it", self.place(at)),
            Feat::Shoots { volley, target, unspotted, harm, effect, .. } => {
                // Whether one of the player's teams had been spotted is, in fog, the enemy's secret.
                let is_known = !self.0.fog || self.0.roster.side(deed.unit) == Side::Enemy;
                let hiding = if unspotted && is_known { " from hiding" } else { "" };
                let verb = match volley {
                    Volley::Aimed => "fires",
                    Volley::Reaction => "reacts, firing",
                    Volley::Strike => "calls a strike",
                };
                format!("{verb}{hiding} on {}, {}", u(target), suffering(harm, effect))
            }
            Feat::Charges { target, on, .. } => format!("charges {} {}", u(target), self.at(on)),
            Feat::Fights {
                target, attack, defence, faces: [ours, theirs], won, effect, ..
            } => {
                let (ours, theirs) =
                    (i32::from(ours) + attack.total(), i32::from(theirs) + defence.total());
                let (verb, loser) = if won { ("beats", target) } else { ("loses to", deed.unit) };
                let is_counted = self.loses_elements(loser) && !effect.is_final();
                let fate = if is_counted { "loses an element" } else { fate(effect) };
                let (target, loser) = (u(target), u(loser));
                format!("{verb} {target} in close combat, {ours} against {theirs}: {loser} {fate}")
            }
            Feat::FallsBack(to) => format!("falls back to {}", self.place(to)),
            Feat::Spots { passed: false, .. } => "fails to spot anything".into(),
            Feat::Spots { found: Some(true), .. } => "looks hard, and spots something".into(),
            Feat::Spots { found: Some(false), .. } => {
                "looks hard, but there is nothing to spot".into()
            }
            Feat::Spots { found: None, .. } => "looks hard".into(),
            Feat::Rallies { team, passed, eased, .. } => {
                let other = if team == deed.unit { String::new() } else { format!(" {}", u(team)) };
                let but = if eased { ", but clears a pin" } else { "" };
                format!("{}{other}{but}", if passed { "rallies" } else { "fails to rally" })
            }
            Feat::Leader(Leader::Fit) => "still has its leader".into(),
            Feat::Leader(fate) => {
                format!("has its leader {}, which shakes all who see it", fate.word())
            }
            Feat::Exits => "leaves the table".into(),
            Feat::Detaches => "sends out its medic".into(),
            Feat::Treats { team, passed: true, .. } => {
                format!("sends a casualty back to {}", u(team))
            }
            Feat::Treats { team, .. } => {
                format!("treats a casualty of {}, who cannot go on", u(team))
            }
            Feat::Evacuates(at) => format!("has the casualties {} flown out", self.at(at)),
        };
        format!("{name} {did}")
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
            Feat::Shoots { volley, factors, effect, .. } => {
                return self.why_shot(deed, volley, factors, effect, &faces);
            }
            Feat::Charges { .. } | Feat::FallsBack(_) => (Vec::new(), &[Q9]),
            Feat::Fights { target, attack, defence, faces, .. } => {
                let last = faces.map(|face| Some(face.into()));
                let sides = [(self.unit(deed.unit), attack), (self.unit(target), defence)];
                (clash_working(sides, last), &[Q9, Q10])
            }
            Feat::Beset { by: by @ Menace::Plants, attack, defence, .. } => {
                let last = faces.last_chunk().map_or([None; 2], |pair| pair.map(Some));
                let sides = [(PLANTS, attack), (self.unit(deed.unit), defence)];
                (clash_working(sides, last), &[menace_rule(by), Q9])
            }
            Feat::Beset { by, attack, .. } => (self.shot_working(attack), &[menace_rule(by), Q5]),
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
        factors: Factors,
        effect: Effect,
        faces: &[i32],
    ) -> Vec<Why> {
        let mut working = self.shot_working(factors);
        if let Some(&[first, second]) = faces.last_chunk() {
            working
                .push((format!("They showed {first} and {second}"), (first + second).to_string()));
        }
        let rules = [
            (Q6, volley == Volley::Reaction),
            (Q11, volley == Volley::Strike),
            (Q5, true),
            (Q10, factors.of(Factor::Flank) != 0),
            (Q7, matches!(effect, Effect::Pinned | Effect::Suppressed)),
            (Q8, effect >= Effect::Casualties),
        ];
        let rules: Vec<Rule> = rules.iter().filter(|it| it.1).map(|it| it.0).collect();
        self.after_reasons(deed, working, &rules)
    }

    fn after_reasons(self, deed: &Deed, working: Rows, rules: &[Rule]) -> Vec<Why> {
        let reasons = deed.order.iter().flatten().map(|&reason| self.why_reason(reason));
        reasons.chain([Why { working, ..Why::new("By the quick rules:", rules) }]).collect()
    }

    /// The factors, and then what the dice must show, with the factors allowed for.
    pub(super) fn shot_working(self, factors: Factors) -> Rows {
        let results =
            ["a pin", "two pins", "a hit", "two hits"].into_iter().zip(self.0.quick.fire_from);
        let needs =
            results.map(|(result, least)| (result, (i32::from(least) - factors.total()).max(2)));
        let row = |(result, least): (&str, i32)| {
            (format!("For {result} the dice need"), format!("{least}+"))
        };
        rows(factors, None).chain(needs.filter(|&(_, least)| least <= 12).map(row)).collect()
    }
}

/// For the attacker and then the defender, by name: its die if it is thrown, its factors and its score.
pub(super) fn clash_working(sides: [(&str, Factors); 2], faces: [Option<i32>; 2]) -> Rows {
    let mut working = Vec::new();
    for ((name, factors), face) in sides.into_iter().zip(faces) {
        working.extend(face.map(|face| (format!("{name}: die"), face.to_string())));
        working.extend(rows(factors, Some(name)));
        working.push(match face {
            Some(face) => (format!("{name} scores"), (face + factors.total()).to_string()),
            None => (format!("{name} adds"), signed(factors.total())),
        });
    }
    working
}

pub fn check_working(check: Check, face: Option<&i32>) -> Rows {
    let die = face.map(|face| ("Die".into(), face.to_string()));
    let needs = (format!("Needs a score of {} or more", check.needs), percent(check.chances(), 6));
    die.into_iter().chain(rows(check.factors, None)).chain([needs]).collect()
}

/// "which takes a hit and 2 pins".
fn suffering(harm: Harm, effect: Effect) -> String {
    let some = |number: u8, thing| match number {
        0 => None,
        1 => Some(format!("a {thing}")),
        _ => Some(count(number.into(), thing)),
    };
    let takes = list([some(harm.hits, "hit"), some(harm.pins, "pin")].into_iter().flatten());
    match effect {
        Effect::None => "to no effect".into(),
        Effect::Pinned | Effect::Casualties => format!("which takes {takes}"),
        Effect::Suppressed => format!("which takes {takes} and is suppressed"),
        Effect::Routed | Effect::Destroyed => format!("which {}", fate(effect)),
    }
}

fn fate(effect: Effect) -> &'static str {
    match effect {
        Effect::Routed => "breaks and routs",
        Effect::Destroyed => "is destroyed",
        _ => "takes casualties",
    }
}
