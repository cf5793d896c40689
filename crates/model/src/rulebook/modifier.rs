//! The numbers that an attack names, and the modifiers that add to its throw or multiply it.

use super::{Case, Stats, When};
use serde::{Deserialize, Serialize};

/// The most in any one list.
pub const MOST_MODIFIERS: usize = 32;

/// A whole number, or one of the two parties' values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Amount {
    Fixed(i8),
    Value { index: u8, of_target: bool, negated: bool },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Modifier {
    pub when: When,
    pub change: Change,
    /// With none, it is called after its conditions.
    pub name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Add(Amount),
    /// The first, brought nearer to 0 by the second but never past it: armour, less what pierces it.
    AddLess(Amount, Amount),
    Times(Fraction),
}

/// In its lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fraction {
    pub over: u16,
    pub under: u16,
}

impl Amount {
    #[inline]
    pub fn of(self, attacker: &Stats, target: &Stats) -> i32 {
        match self {
            Amount::Fixed(number) => number.into(),
            Amount::Value { index, of_target, negated } => {
                let values = if of_target { &target.values } else { &attacker.values };
                let value = values.get(usize::from(index)).map_or(0, |&it| i32::from(it));
                if negated { -value } else { value }
            }
        }
    }
}

impl Modifier {
    /// What it adds, which is nothing unless its conditions hold.
    #[inline]
    pub fn adds(&self, case: &Case) -> i32 {
        let amount = |it: Amount| it.of(&case.attacker, &case.target);
        if !self.when.holds(case) {
            return 0;
        }
        match self.change {
            Change::Add(it) => amount(it),
            Change::AddLess(it, less) => {
                amount(it).signum() * (amount(it).abs() - amount(less)).max(0)
            }
            Change::Times(_) => 0,
        }
    }

    /// What it multiplies by, if it does and its conditions hold.
    #[inline]
    pub fn multiplies(&self, case: &Case) -> Option<Fraction> {
        match self.change {
            Change::Times(times) if self.when.holds(case) => Some(times),
            _ => None,
        }
    }
}

/// All that some modifiers add.
#[inline]
pub(super) fn sum(modifiers: &[Modifier], case: &Case) -> i16 {
    modifiers.iter().map(|it| it.adds(case)).sum::<i32>() as i16
}

/// All that they multiply by.
#[inline]
pub(super) fn product(modifiers: &[Modifier], case: &Case) -> Fraction {
    modifiers.iter().filter_map(|it| it.multiplies(case)).fold(Fraction::ONE, Fraction::times)
}

/// Whether a list is within the limits.
pub(super) fn are_sound(modifiers: &[Modifier]) -> bool {
    modifiers.len() <= MOST_MODIFIERS
}

impl Fraction {
    pub const ONE: Fraction = Fraction { over: 1, under: 1 };
    /// The most multipliers in a list, and the largest number above or below the line of one. So their
    /// product always fits.
    pub const MOST_IN_A_LIST: usize = 6;
    pub const LARGEST: u16 = 6;

    pub fn new(over: u32, under: u32) -> Fraction {
        let common = num_integer::gcd(over, under).max(1);
        let part = |it: u32| (it / common).min(u16::MAX.into()) as u16;
        Fraction { over: part(over), under: part(under).max(1) }
    }

    fn times(self, other: Fraction) -> Fraction {
        let product = |one: u16, other: u16| u32::from(one) * u32::from(other);
        Fraction::new(product(self.over, other.over), product(self.under, other.under))
    }

    /// That share of a number, rounded up.
    #[inline]
    pub fn of(self, number: u32) -> u32 {
        (u64::from(number) * u64::from(self.over)).div_ceil(self.under.max(1).into()) as u32
    }
}

/// "2", "1/2".
impl std::fmt::Display for Fraction {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.under {
            1 => write!(out, "{}", self.over),
            under => write!(out, "{}/{under}", self.over),
        }
    }
}
