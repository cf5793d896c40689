//! The rota as the marshal imagines it.

use super::*;
use foeman_engine::battle::quick::Posture;
use foeman_engine::battle::rota::{Entry, Outlook};
use foeman_engine::sandtable::{ImaginedDice, Sandtable, Seed};

/// Who is to give orders, as the enemy imagines Hill's activation and the one after it, when
/// Picton has so many turns to wait.
fn acting(wait: u16, seed: u64) -> [Vec<String>; 2] {
    let ours = open_table().on_screen().by_rota().player(team("Alpha"), A1).ours("Ney", GOOD);
    let theirs = ours.enemy(team("Guard"), Centre, A8).theirs("Hill", POOR);
    let battle = theirs.enemy(team("Line"), Centre, A9).theirs("Picton", POOR).start();
    let entry = |key, wait| Entry { command: battle.command(key), rating: Rating::Poor, wait };
    let outlook =
        Outlook { turn: 1, leaders: vec![entry("hill", None), entry("picton", Some(wait))] };

    let (scenario, world) = (&battle.scenario, &battle.state.world);
    let mut units = world.field.units.clone();
    units[battle.unit("guard")].posture = Posture::Fresh;
    let mut table = Sandtable::in_turn(world.view(scenario, Side::Enemy), units, Some(&outlook));
    let dice = ImaginedDice::new(Seed(seed), false);
    table.guess_rota(dice);
    [(); 2].map(|()| {
        let teams = scenario.roster.of(table.to_act().unwrap()).filter(|&it| table.is_fresh(it));
        let names = teams.map(|it| scenario.roster[it].name.clone()).collect();
        table.end_turn(dice);
        names
    })
}

#[test]
fn its_own_next_leader_may_come_before_the_players() {
    (0..8).for_each(|seed| assert_eq!(acting(0, seed), [["Guard"], ["Line"]]));
}

#[test]
fn a_leader_with_long_to_wait_comes_after_the_players() {
    (0..8).for_each(|seed| assert_eq!(acting(12, seed), [["Guard"], ["Alpha"]]));
}
