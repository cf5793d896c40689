//! Lists of things that can be measured, which are the inputs of a network.

/// Defines the things as an enum, and a row with an amount of each. An amount of 100 is one whole.
/// Each thing may name the kind of gain that it counts toward.
macro_rules! measures {
    ($(#[$meta:meta])* $name:ident, $row:ident {
        $($(#[$thing_meta:meta])* $thing:ident: $gain:ident),+ $(,)?
    }) => {
        measures! { $(#[$meta])* $name, $row { $($(#[$thing_meta])* $thing),+ } }

        impl $name {
            pub(super) const GAINS: [super::Gain; $name::COUNT] = [$(super::Gain::$gain),+];
        }
    };
    ($(#[$meta:meta])* $name:ident, $row:ident { $($(#[$thing_meta:meta])* $thing:ident),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$thing_meta])* $thing),+ }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$thing),+];
            pub const COUNT: usize = $name::ALL.len();
        }

        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $row(pub [i32; $name::COUNT]);

        impl $row {
            pub(super) const NONE: $row = $row([0; $name::COUNT]);

            #[inline]
            pub(super) fn add_if(&mut self, thing: $name, holds: bool) {
                self[thing] += 100 * i32::from(holds);
            }
        }

        impl std::ops::Index<$name> for $row {
            type Output = i32;

            #[inline]
            fn index(&self, thing: $name) -> &i32 {
                &self.0[thing as usize]
            }
        }

        impl std::ops::IndexMut<$name> for $row {
            #[inline]
            fn index_mut(&mut self, thing: $name) -> &mut i32 {
                &mut self.0[thing as usize]
            }
        }
    };
}

pub(super) use measures;
