//! The things about an attack that a modifier can depend on.

use super::Case;
use foeman_base::keyword::Keyword;
use foeman_base::keywords;
use serde::{Deserialize, Serialize};

keywords! {
    /// Each party's own come last, in the order of [`State`].
    pub enum Condition {
        /// The target has cover, or has none.
        Cover = "cover",
        Open = "open",
        /// The target stands in bad going.
        Rough = "rough",
        Flank = "flank",
        /// The target is higher, or is lower.
        Uphill = "uphill",
        Downhill = "downhill",
        /// Over half its range, or next door.
        LongRange = "long-range",
        CloseRange = "close-range",
        /// It is the first round of a melee that the attacker began.
        Charging = "charging",
        Moved = "moved",
        Reacting = "reacting",
        /// The target shares its place with a friend.
        Bunched = "bunched",

        AttackerGreen = "attacker.green",
        AttackerElite = "attacker.elite",
        AttackerPinned = "attacker.pinned",
        AttackerSuppressed = "attacker.suppressed",
        AttackerDisordered = "attacker.disordered",
        AttackerWeak = "attacker.weak",
        AttackerSupported = "attacker.supported",
        AttackerLed = "attacker.led",
        AttackerGeneral = "attacker.general",

        TargetGreen = "target.green",
        TargetElite = "target.elite",
        TargetPinned = "target.pinned",
        TargetSuppressed = "target.suppressed",
        TargetDisordered = "target.disordered",
        TargetWeak = "target.weak",
        TargetSupported = "target.supported",
        TargetLed = "target.led",
        TargetGeneral = "target.general",
    }
}

/// What is true of one party to an attack.
#[derive(Clone, Copy, Debug, Default)]
pub struct State {
    pub green: bool,
    pub elite: bool,
    /// It has pins, but too few to be suppressed.
    pub pinned: bool,
    pub suppressed: bool,
    pub disordered: bool,
    /// It is at half strength or less.
    pub weak: bool,
    /// In a melee, a steady friend is at hand.
    pub supported: bool,
    /// Its command's leader has joined it.
    pub led: bool,
    pub general: bool,
}

/// A set of conditions, one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Condition>", into = "Vec<Condition>")]
pub struct Conditions(u32);

/// All that must hold for a modifier to apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct When {
    pub conditions: Conditions,
    /// The tags that each party must have, one bit for each.
    pub attacker: u32,
    pub target: u32,
}

impl State {
    #[inline]
    fn bits(self) -> u32 {
        let State { green, elite, pinned, suppressed, disordered, weak, supported, led, general } =
            self;
        let flags = [green, elite, pinned, suppressed, disordered, weak, supported, led, general];
        flags.into_iter().rev().fold(0, |bits, flag| bits << 1 | u32::from(flag))
    }
}

impl Conditions {
    #[inline]
    pub fn between(attacker: State, target: State) -> Conditions {
        let [ours, theirs] = [Condition::AttackerGreen, Condition::TargetGreen].map(|it| it as u32);
        Conditions(attacker.bits() << ours | target.bits() << theirs)
    }

    #[inline]
    pub fn bits(self) -> u32 {
        self.0
    }

    /// These, and another if it `holds`.
    #[inline]
    pub fn with(self, condition: Condition, holds: bool) -> Conditions {
        Conditions(self.0 | u32::from(holds) << condition as u32)
    }

    /// These, and whichever of [`Condition::Cover`] and [`Condition::Open`] holds.
    #[inline]
    pub fn with_cover(self, has_cover: bool) -> Conditions {
        self.with(Condition::Cover, has_cover).with(Condition::Open, !has_cover)
    }

    #[inline]
    pub fn has(self, condition: Condition) -> bool {
        self.0 >> condition as u32 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Condition> {
        Condition::ALL.iter().copied().filter(move |&it| self.has(it))
    }
}

impl When {
    /// No target has cover and lacks it.
    pub const NEVER: When = When {
        conditions: Conditions(1 << Condition::Cover as u32 | 1 << Condition::Open as u32),
        attacker: 0,
        target: 0,
    };

    pub fn and(self, other: When) -> When {
        When {
            conditions: Conditions(self.conditions.0 | other.conditions.0),
            attacker: self.attacker | other.attacker,
            target: self.target | other.target,
        }
    }

    #[inline]
    pub fn holds(&self, case: &Case) -> bool {
        let lacking = self.conditions.0 & !case.situation.conditions.0
            | self.attacker & !case.attacker.tags
            | self.target & !case.target.tags;
        lacking == 0
    }
}

impl FromIterator<Condition> for Conditions {
    fn from_iter<I: IntoIterator<Item = Condition>>(conditions: I) -> Conditions {
        conditions.into_iter().fold(Conditions::default(), |all, it| all.with(it, true))
    }
}

impl From<Vec<Condition>> for Conditions {
    fn from(conditions: Vec<Condition>) -> Conditions {
        conditions.into_iter().collect()
    }
}

impl From<Conditions> for Vec<Condition> {
    fn from(conditions: Conditions) -> Self {
        conditions.iter().collect()
    }
}

#[test]
fn each_state_is_the_condition_of_its_name() {
    let (pinned, general) =
        (State { pinned: true, ..State::default() }, State { general: true, ..State::default() });
    let found: Vec<_> = Conditions::between(pinned, general).into();
    assert_eq!(found, [Condition::AttackerPinned, Condition::TargetGeneral]);
}
