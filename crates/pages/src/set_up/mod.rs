//! The pages of a set-up: the table as it is thrown, the sheet to print, and the library.

pub mod armies;
pub mod army;
pub mod collection;
mod leaders;
pub mod library;
pub mod own_dice;
pub mod print;
pub mod table;
