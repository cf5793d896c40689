//! The built program, from outside: its command line, its server and its SQLite store.

mod campaign;
mod commands;
mod damage;
mod faults;
mod files;
mod leaders;
mod limits;
mod made_to_order;
mod own_things;
mod procedures;
mod released;
mod server;
mod set_up;
mod shell;
mod simulate;
mod story;
pub mod support;
mod terminal;
mod tournament;
mod warnings;
