//! The engine's tests. They are one program, so that they are linked once and share the cores.

mod battle;
mod grammar;
mod layers;
mod phases;
mod set_up;
