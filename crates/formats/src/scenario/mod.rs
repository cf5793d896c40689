//! Scenarios: read from TOML into a [`Draft`], changed by settings, and checked once.
//!
//! ```
//! use foeman_formats::scenario::Draft;
//!
//! let draft = Draft::bundled("fire-team").unwrap();
//! let scenario = draft.with_settings(&[("fog".into(), "true".into())]).check().unwrap();
//! assert!(scenario.fog);
//! ```

mod by_the_book;
mod cards;
mod check;
mod commands;
mod draft;
mod feasible;
mod file;
mod goals;
mod grid;
mod hidden;
mod house_rules;
mod idle;
mod initiative;
mod leader_shorthand;
mod leaders;
mod own_dice;
mod seats;
mod set_up;
mod settings;
pub(crate) mod shared_keys;
mod starts;
mod table;
mod team_by_the_book;
mod team_from_play;
mod team_shorthand;
mod team_words;
mod timetable;
mod typed_teams;

pub use crate::problem::{Origin, Placed, Problem, Problems};
pub use by_the_book::Chosen;
pub use cards::{Deck, PLAN_CARDS};
pub(crate) use check::same_name;
pub use draft::{Draft, First, GroundChoice, Positions, TeamDraft};
pub(crate) use draft::{LONGEST_NAME, NAME};
pub(crate) use file::declare_keys;
pub(crate) use goals::{ALL_TEAMS, OPPOSITE_EDGE};
pub use goals::{Spot, Whose};
pub use grid::type_out_grid;
pub(crate) use grid::typed as typed_grid;
pub use hidden::Hidden;
pub use initiative::Initiative;
pub use leaders::{LeaderDraft, Leaders, Ratings, rated, rating};
pub use own_dice::Thrower;
pub use set_up::{Generals, Seat, SetUp, TABLE_SETTINGS};
pub use settings::{ARMY_SETTINGS, LEADER_SETTINGS, TEAM_SETTINGS, setting_keys};
pub(crate) use settings::{apply as apply_settings, spelt_out};
pub(crate) use table::{MOST_COURSES, MOST_POINTS};
pub(crate) use team_shorthand::as_written;
pub use team_shorthand::type_out;
pub(crate) use typed_teams::{parted, troop};

/// Each bundled scenario's id and file.
const BUNDLED: &[(&str, &str)] = &[
    ("fire-team", include_str!("../../scenarios/fire-team.toml")),
    ("hordes", include_str!("../../scenarios/hordes.toml")),
    ("rota", include_str!("../../scenarios/rota.toml")),
    ("pitched-battle", include_str!("../../scenarios/pitched-battle.toml")),
    ("patrol", include_str!("../../scenarios/patrol.toml")),
    ("bocage", include_str!("../../scenarios/bocage.toml")),
    ("duel", include_str!("../../scenarios/duel.toml")),
    ("breakout", include_str!("../../scenarios/breakout.toml")),
    ("powder-train", include_str!("../../scenarios/powder-train.toml")),
    ("the-wells", include_str!("../../scenarios/the-wells.toml")),
    ("twin-hills", include_str!("../../scenarios/twin-hills.toml")),
    ("pretender", include_str!("../../scenarios/pretender.toml")),
    ("three-shrines", include_str!("../../scenarios/three-shrines.toml")),
    ("crossroads", include_str!("../../scenarios/crossroads.toml")),
    ("own-table", include_str!("../../scenarios/own-table.toml")),
    ("skirmish", include_str!("../../scenarios/skirmish.toml")),
];

/// What a copy has in place of a bundled scenario's summary, once its table has been drawn afresh.
pub(crate) const DRAWN_SUMMARY: &str = "A battle on a table that you drew.";

/// The ids of the scenarios that come with Foeman.
pub fn bundled_ids() -> impl Iterator<Item = &'static str> + Clone {
    BUNDLED.iter().map(|&(id, _)| id)
}

impl Draft {
    pub fn bundled(id: &str) -> Option<Draft> {
        Some(Draft::read(&id.to_lowercase(), bundled_text(id)?.as_bytes()))
    }
}

pub(crate) fn bundled_text(id: &str) -> Option<&'static str> {
    BUNDLED.iter().find(|(known, _)| known.eq_ignore_ascii_case(id)).map(|it| it.1)
}
