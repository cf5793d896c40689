//! A battle made to order: a situation, ground, forces, a timetable and goals, written as an ordinary scenario.
//!
//! [`Wanted`] is what the player has and asks for. A [`Design`] is the few numbers that one battle is written from.
//! A [`Search`] plays designs out, and changes them until the player's chance is near the one that was asked for.
//!
//! ```
//! use foeman_formats::generate::{Search, Wanted};
//! use foeman_formats::library::Library;
//!
//! let wanted = Wanted::read(&Library::default(), &[("units".into(), "3".into())]).unwrap();
//! let made = Search::new(&wanted, 7).unwrap().finish(&wanted).unwrap();
//! assert!(made.document(&wanted).to_string().contains("[[goal]]"));
//! ```

mod armies;
mod briefing;
mod design;
mod dice;
mod ground;
mod mission;
mod rules;
mod search;
mod wanted;
mod write;

pub use armies::{Period, Recruit};
pub use design::{Design, Kept, Part};
pub use rules::Rules;
pub use search::{GAMES, Search, Trial};
pub(crate) use wanted::Inherited;
pub use wanted::{CHANCES, MOST_UNITS, SETTINGS, Wanted};
