//! The quick rules, Q1 to Q14, on screen.

mod close_combat;
mod fire;
mod leaders;
mod movement;
mod odds;
mod spotting;
mod victory;

use crate::battle::support::*;
use foeman_engine::forces::{Team, Troop};

fn screen(rows: &str) -> SetUp {
    table(rows).on_screen()
}

/// Alpha in A2 with Foe next door in A5. Being in one column, they set off no reaction test.
fn face_to_face(rows: &str, alpha: Team, foe: Team) -> Battle {
    screen(rows).player(alpha, A2).enemy(foe, Centre, A5).start()
}

/// A team that stays where it is put, and never fires.
fn dummy(name: &str) -> Team {
    Team { pace: 9, comms: 0, ..unarmed(name) }
}

fn of(name: &str, troop: Troop) -> Team {
    Team::of(name, troop)
}
