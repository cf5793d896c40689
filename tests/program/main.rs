//! The built program, from outside: its command line, its server and its SQLite store.

mod campaign;
mod commands;
mod leaders;
mod own_things;
mod procedures;
mod server;
mod set_up;
mod simulate;
mod story;
mod support;
mod terminal;
mod tournament;
