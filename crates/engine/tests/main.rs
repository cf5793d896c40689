//! The engine's tests. They are one program, so that they are linked once and share the cores.

mod battle;
mod layers;
mod set_up;
