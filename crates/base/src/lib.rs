//! What all of Foeman's rules stand on: dice, the umpires that throw them, ids and text helpers.
//! It knows nothing of wargames.

pub mod dice;
mod id;
pub mod keyword;
pub mod labeller;
pub mod memo;
pub mod own_dice;
pub mod referee;
pub mod text;
pub mod umpire;
