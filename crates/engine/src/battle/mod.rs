//! A battle as a front end meets it: its view and its story, and the types of the crates beneath.

mod player_view;
pub mod review;
pub mod story;
mod together;

pub use foeman_battle::correction::Correction;
pub use foeman_battle::dialogue::{Decision, Event, Question, Reason, Reasons, Reply, Report};
pub use foeman_battle::mind::Mind;
pub use foeman_battle::set_up::line_up;
pub use foeman_battle::state::{DriverState, State};
pub use foeman_battle::table::{self, Fallback};
pub use foeman_battle::view::{Card, Entry, Piece, Reckoning, Reveal, Scoreboard};
pub use foeman_kernel::course::{self, Phase, World};
pub use foeman_kernel::field::{
    Action, Contact, Field, Intel, Losses, Markers, Nerve, SideView, Unit, Whereabouts,
};
pub use foeman_kernel::mission::{self, Cause, Claim, Ending, Standing, Verdict, Worth};
pub use foeman_kernel::sequence::{self, cards, initiative, rota};
pub use foeman_kernel::{hazards, hidden};
pub use foeman_model::forces::Effect;
pub use foeman_model::scenario::*;
pub use player_view::PlayerView;
pub use together::{Group, MOST_TOGETHER, Moves};

pub mod armies {
    pub use foeman_battle::dialogue::armies::*;
    pub use foeman_model::scenario::{Armies, lists};
}

pub mod commands {
    pub use foeman_battle::dialogue::LeadersReason as Reason;
    pub use foeman_battle::view::{ActiveView, BodyView, LeaderView, March, StaffView};
    pub use foeman_kernel::commands::*;
}

/// The rules, as they are carried out on screen.
pub mod quick {
    pub use foeman_battle::dialogue::Deed;
    pub use foeman_kernel::field::{Fighter, Leader, Posture, SUPPRESSING_PINS};
    pub use foeman_kernel::rules::*;
    pub use foeman_model::rulebook::Harm;
    pub use foeman_model::scenario::USUAL_ROUNDS;
}
