//! What a series needs from outside the engine: its founding from a finished battle, and each next battle made to order.

mod enlistment;
mod founding;
mod next;

pub use founding::{Founding, SETTINGS, can_follow};
pub use next::Next;
pub(crate) use next::ready_for;
