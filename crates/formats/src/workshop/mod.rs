//! Changing a scenario without typing TOML: what each key is, and a file that can be changed by key.
//!
//! ```
//! use foeman_formats::workshop::Document;
//!
//! let mut file = Document::read("title = \"The Ford\" # mine\n").unwrap();
//! file.set("quick", "cover", Some((-3).into()));
//! assert_eq!(file.to_string(), "title = \"The Ford\" # mine\n\n[quick]\ncover = -3\n");
//! ```

mod battle_keys;
mod campaign_keys;
mod document;
mod forces;
mod key;
mod odds;
mod rule_keys;
mod schema;
mod sketch;

pub use document::Document;
pub use key::{Key, Kind, Section};
pub use odds::Comparison;
pub use schema::schema;
pub use sketch::{Edit, Sketch, Thing};
