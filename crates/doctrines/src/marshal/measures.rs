//! Lists of things that can be measured, each with the kind of gain that it counts toward.

/// Defines the things as an enum, and a row with an amount of each. An amount of 100 is one whole.
macro_rules! measures {
    ($(#[$meta:meta])* $name:ident, $row:ident {
        $($(#[$thing_meta:meta])* $thing:ident: $gain:ident),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$thing_meta])* $thing),+ }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$thing),+];
            pub const COUNT: usize = $name::ALL.len();
            const GAINS: [super::Gain; $name::COUNT] = [$(super::Gain::$gain),+];
        }

        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $row(pub [i32; $name::COUNT]);

        impl $row {
            const NONE: $row = $row([0; $name::COUNT]);

            #[inline]
            fn add(&mut self, thing: $name, amount: i32) {
                self.0[thing as usize] += amount;
            }

            #[inline]
            fn add_if(&mut self, thing: $name, holds: bool) {
                self.add(thing, 100 * i32::from(holds));
            }
        }
    };
}

pub(super) use measures;

/// Turns a table with a line for each thing into one with a line for each stage.
pub(super) const fn by_stage<const THINGS: usize, const STAGES: usize>(
    table: [[i32; STAGES]; THINGS],
) -> [[i32; THINGS]; STAGES] {
    let (mut turned, mut cell) = ([[0; THINGS]; STAGES], 0);
    while cell < THINGS * STAGES {
        turned[cell % STAGES][cell / STAGES] = table[cell / STAGES][cell % STAGES];
        cell += 1;
    }
    turned
}
