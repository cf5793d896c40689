//! The tests of Foeman as a whole. They are one program, so that they are linked once and share the cores.

mod past;
mod play;
mod program;
mod soak;
