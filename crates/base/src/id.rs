//! Ids: the index of a thing in its list, as a type of its own.

/// Defines an id that is saved under a key of its own, so that one walk over a save finds them all.
#[macro_export]
macro_rules! id {
    ($name:ident = $key:literal) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $name {
            #[serde(rename = $key)]
            index: u16,
        }

        impl $name {
            /// The key under which such an id is saved.
            pub const KEY: &str = $key;

            pub const fn new(index: usize) -> $name {
                $name { index: index as u16 }
            }

            pub fn index(self) -> usize {
                self.index.into()
            }
        }
    };
}
