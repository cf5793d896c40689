//! The rules of a battle, each tried on a tiny table with listed dice. A test's name starts with
//! the id of the rule that it holds to.

mod activation;
mod armies;
mod as_printed;
mod command;
mod corrections;
mod fog;
mod greedy;
mod handover;
mod hazards;
mod initiative;
mod leaders;
mod live;
mod marshal;
mod orders;
mod quick;
mod reaction;
mod set_up;
mod sitting;
mod support;
