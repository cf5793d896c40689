//! A battle with nobody in command: what may be done, whose go it is, and who is winning.
//!
//! Each module uses only those before it in this list: [`field`], [`rules`], [`mission`],
//! [`commands`], [`sequence`], [`hazards`], [`hidden`], and then [`course`], which composes them.
//! Real play and a doctrine's look-ahead both run on it.

pub mod commands;
pub mod course;
pub mod field;
pub mod hazards;
pub mod hidden;
pub mod mission;
pub mod rules;
pub mod sequence;
