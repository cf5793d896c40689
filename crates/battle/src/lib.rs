//! A whole battle: the kernel with doctrines in its seats, played on the table or on screen.

mod bar;
pub mod correction;
pub mod dialogue;
mod headquarters;
pub mod mind;
mod own_go;
pub mod piece;
mod screen;
pub mod set_up;
pub mod state;
pub mod table;
pub mod view;
