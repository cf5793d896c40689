//! The sequence of play as the marshal imagines it.

use super::*;
use foeman_engine::battle::Action;
use foeman_engine::battle::quick::Posture;
use foeman_engine::battle::rota::{Entry, Outlook};
use foeman_engine::sandtable::{ImaginedDice, KnownSequence, Sandtable, Seed};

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
    let mut table = Sandtable::in_go(
        world.view(scenario, Side::Enemy),
        units,
        KnownSequence { rota: Some(&outlook), ..KnownSequence::default() },
    );
    let dice = ImaginedDice::new(Seed(seed), false);
    table.guess_rota(dice);
    [(); 2].map(|()| {
        let teams = scenario.roster.of(table.to_act().unwrap()).filter(|&it| table.is_fresh(it));
        let names = teams.map(|it| scenario.roster[it].name.clone()).collect();
        table.end_go(dice);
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

#[test]
fn where_units_take_turns_it_knows_who_has_had_one() {
    let ours = open_table().on_screen().player(unarmed("Alpha"), A1).player(unarmed("Bravo"), A2);
    let mut set_up = ours.player(unarmed("Charlie"), A3).enemy(unarmed("Guard"), Centre, A8);
    set_up.turns = TurnOrder::Units;
    let mut battle = set_up.enemy(unarmed("Line"), Centre, A9).start();
    battle.tap("hold:bravo continue");

    let (scenario, world) = (&battle.scenario, &battle.state.world);
    let view = world.view(scenario, Side::Player);
    let round = world.sequence.as_known_to(view);
    let known = KnownSequence { round: round.as_ref(), ..KnownSequence::default() };
    let mut table = Sandtable::in_go(view, world.field.units.clone(), known);
    let (dice, mut order) = (ImaginedDice::new(Seed(0), false), Vec::new());
    while table.rounds_played() == 0 {
        let unit =
            scenario.roster.of(table.to_act().unwrap()).find(|&it| table.is_fresh(it)).unwrap();
        order.push(scenario.roster[unit].name.as_str());
        table.act(unit, Action::Hold, dice);
        table.end_go(dice);
    }
    assert_eq!(order, ["Alpha", "Line", "Charlie"]);
}
