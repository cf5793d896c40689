//! Changing a scenario without typing TOML: what each key is, and a file that can be changed by key.
//!
//! ```
//! use foeman_formats::workshop::Document;
//!
//! let mut file = Document::read("title = \"The Ford\" # mine\n").unwrap();
//! file.set("quick", "cover", Some((-3).into()));
//! assert_eq!(file.to_string(), "title = \"The Ford\" # mine\n\n[quick]\ncover = -3\n");
//! ```

mod comments;
mod document;
mod forces;
mod mission;
mod odds;
mod schema;
mod sketch;

pub use crate::reader::catalogue::{Key, Kind, Named, Section};
pub use document::Document;
pub use mission::{GoalEdit, GoalForm, Marker, TeamEdit, TeamForm, TeamRef, Verb, arrival};
pub use odds::Comparison;
pub use schema::schema;
pub(crate) use sketch::write_drawing;
pub use sketch::{Edit, Sketch, Thing};

use crate::reader::catalogue;
use crate::{campaign, scenario};
use std::sync::LazyLock;

static BATTLE: LazyLock<Vec<Section>> = LazyLock::new(|| catalogue::gather(scenario::declare_keys));
static CAMPAIGN: LazyLock<Vec<Section>> =
    LazyLock::new(|| catalogue::gather(campaign::declare_keys));
