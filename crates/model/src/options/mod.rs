//! What a scenario settles for each system and doctrine: its numbers, and the single throws that are
//! read from them. The rules that play a battle by these are in the crates above.

pub mod envelopment;
pub mod hazards;
pub mod hidden;
pub mod initiative;
pub mod leaders;
pub mod marshal;
pub mod opportunist;
pub mod quick;
