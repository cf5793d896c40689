//! Every turn order, with and without command tests, against every doctrine and hidden enemy.

use crate::play::harness;
use crate::play::mixes::scenario;
use crate::play::mixes::tests_under;
use crate::play::support::{RandomPlayer, Table};
use crate::soak::sample_or_all;
use foeman_engine::battle::MOST_ACTIONS;
use foeman_engine::battle::hidden::{self, Kind, Method, Scene, Status};
use foeman_engine::battle::quick::Deed;
use foeman_engine::battle::{Action, Commander, Event, Scenario, State, TurnOrder, Venue};
use foeman_engine::dice::Cup;
use foeman_engine::forces::{Side, UnitId};
use foeman_engine::keyword::Keyword;
use foeman_engine::play::{Happening, Record, Sitting};
use std::collections::{BTreeMap, BTreeSet};

const STEPS: usize = 40;

/// Each on one of several tables, so that between them they are tried on all.
fn combinations(venue: Venue) -> Vec<(String, Scenario)> {
    let tables = ["bocage", "patrol", "hordes", "fire-team", "own-table"];
    let tables = &tables[..tables.len() - usize::from(venue == Venue::Screen)];
    let mut all = Vec::new();
    for &turns in TurnOrder::ALL {
        for tests in tests_under(turns) {
            for &doctrine in <Option<Commander>>::ALL {
                for &method in Method::ALL {
                    let id = tables[(all.len() + all.len() / Method::ALL.len()) % tables.len()];
                    let fog =
                        if doctrine.is_some() && all.len() % 3 == 0 { "true" } else { "false" };
                    let settings = [
                        ("on", venue.word()),
                        ("turns", turns.word()),
                        ("tests", tests),
                        ("doctrine", doctrine.word()),
                        ("hidden", method.word()),
                        ("fog", fog),
                    ];
                    let name = settings.iter().fold(id.to_owned(), |name, it| name + "-" + it.1);
                    all.push((name, scenario(id, &settings)));
                }
            }
        }
    }
    assert_eq!(all.len(), (4 * 2 + 2) * 5 * 4);
    all
}

fn all_hold_to_the_invariants(venue: Venue) {
    // Nineteen has no factor in common with the number of choices of any part, so a sample has them all.
    let all = combinations(venue).into_iter().zip(0..);
    for ((name, scenario), seed) in all.step_by(sample_or_all(19, 1)) {
        harness::play(
            &name,
            &scenario,
            Cup::new(seed, seed % 5 == 0),
            seed,
            sample_or_all(STEPS / 2, STEPS),
        );
    }
}

#[test]
fn every_combination_holds_to_the_invariants_on_the_table() {
    all_hold_to_the_invariants(Venue::Table);
}

#[test]
fn every_combination_holds_to_the_invariants_on_screen() {
    all_hold_to_the_invariants(Venue::Screen);
}

/// Plays random choices, and shows each tap's events with the states before and after it.
fn watch(
    scenario: &Scenario,
    seed: u64,
    taps: usize,
    mut see: impl FnMut(&State, &[Event], &State),
) {
    let mut player = RandomPlayer::new(seed);
    let mut sitting =
        Sitting::resume(scenario, Record::first(scenario, Cup::new(seed, false)).checkpoint);
    for _ in 0..taps {
        let mut ids: Vec<String> = sitting.choices().iter().map(|tap| tap.id(scenario)).collect();
        ids.retain(|id| !id.ends_with("routed") && !id.ends_with("destroyed"));
        ids.truncate(if player.one_in(4) { 1 } else { ids.len() });
        let Some(id) = player.pick(&ids.iter().collect::<Vec<_>>()) else { return };
        let record = sitting.tap(scenario, id).unwrap();
        let event = |what| if let Happening::Event(event) = what { Some(event) } else { None };
        let events: Vec<Event> = record.lines.into_iter().filter_map(|it| event(it.what)).collect();
        let next = Sitting::resume(scenario, record.checkpoint.clone());
        see(sitting.state(), &events, &record.checkpoint.state);
        sitting = next;
    }
}

#[test]
fn an_enemy_initiative_always_ends_even_with_a_leader_who_cannot_fail() {
    let both = [Venue::Table, Venue::Screen].into_iter().flat_map(combinations);
    let mut longest = 0;
    let all = both.filter(|(_, it)| it.is_by_initiative() && it.enemy.is_some());
    for (name, mut scenario) in all.step_by(sample_or_all(5, 1)) {
        scenario.opportunist.leadership = 9;
        scenario.leaders.tables.initiative = [14; 4];
        scenario.initiative.tables.morale_from = [1; 3];
        (scenario.quick.fire_from, scenario.quick.rally_from) = ([0, 30, 30, 30], 0);
        let (mut actions, mut is_theirs) = (BTreeMap::<UnitId, u8>::new(), false);
        watch(&scenario, 1, 150, |_, events, _| {
            for (index, event) in events.iter().enumerate() {
                // A charge by a rulebook is one action, though its approach is told as a move.
                let charges = |unit| {
                    let is_its_charge = |it: &Event| matches!(*it, Event::Acted { unit: by, action: Action::Assault(_), .. } if by == unit);
                    scenario.rules().stacking && events[index..].iter().any(is_its_charge)
                };
                match *event {
                    Event::Acted { unit, action: Action::Move(_), .. } if charges(unit) => {}
                    Event::TurnBegins(side) => {
                        (actions, is_theirs) = (BTreeMap::new(), side == Side::Enemy)
                    }
                    Event::Acted { unit, action, .. }
                        if !action.is_free() && action != Action::Hold =>
                    {
                        *actions.entry(unit).or_default() += 1;
                    }
                    Event::Did(Deed { unit, order: Some(_), .. }) if is_theirs => {
                        *actions.entry(unit).or_default() += 1;
                    }
                    _ => {}
                }
                longest = actions.values().copied().fold(longest, u8::max);
                assert!(longest <= MOST_ACTIONS, "{name}");
            }
        });
    }
    assert_eq!(longest, MOST_ACTIONS);
}

#[test]
fn the_enemy_never_fields_more_than_its_force_nor_on_top_of_the_player_nor_in_cleared_ground() {
    let both = [Venue::Table, Venue::Screen].into_iter().flat_map(combinations);
    let (mut kinds, mut appearances) = (BTreeSet::new(), 0);
    let all = both.filter(|(_, it)| it.hidden.is_on()).zip(0..);
    for ((name, mut scenario), seed) in all.step_by(sample_or_all(2, 1)) {
        scenario.initiative.tables.ambush_from = 4;
        scenario.initiative.tables.end_of_move_from = 3;
        watch(&scenario, seed, 60, |before, events, after| {
            let fielded = |state: &State| -> Vec<bool> {
                let teams = state.world.field.units.0[scenario.roster.fighting(Side::Enemy)].iter();
                teams.map(|unit| unit.at.is_fielded()).collect()
            };
            assert!(before.world.round == 0 || fielded(before) == fielded(after), "{name}");
            let played = events.iter().filter_map(|event| match event {
                Event::Hidden(hidden::Event::Played(scene)) => Some(scene),
                _ => None,
            });
            // A scene waits to be shown, so the state that a tap leaves is the one that it has set.
            for scene in played {
                kinds.extend(scene.kind(&scenario));
                if scene.kind(&scenario).is_none_or(Kind::brings_teams) {
                    appearances += 1;
                    assert_eq!(
                        fault_in(&scenario, before, scene, after),
                        None,
                        "{name}: {scene:?}"
                    );
                }
            }
        });
    }
    assert!(appearances > sample_or_all(100, 200), "{appearances}");
    assert_eq!(kinds.len(), Kind::ALL.len(), "{kinds:?}");
}

fn fault_in(
    scenario: &Scenario,
    before: &State,
    scene: &Scene,
    after: &State,
) -> Option<&'static str> {
    let is_ours_there = |unit: UnitId| after.world.field.units[unit].place() == Some(scene.place);
    let mut points =
        scenario.hidden.all_points().filter(|&it| scenario.hidden[it].place == scene.place);
    let is_cleared = points.clone().next().is_some()
        && points.all(|it| after.world.hiding[it].status == Status::Cleared);
    let was_hidden = |&team: &UnitId| {
        let at = before.world.field.units[team].at;
        at.remains() && !at.is_in_play()
    };
    let faults = [
        (!scene.teams.iter().all(was_hidden), "a team that was not in hiding"),
        (
            scenario.roster.fighting(Side::Player).map(UnitId::new).any(is_ours_there),
            "on top of the player",
        ),
        (is_cleared && scene.kind(scenario) != Some(Kind::FromBehind), "in cleared ground"),
    ];
    faults.into_iter().find(|it| it.0).map(|it| it.1)
}

#[test]
fn the_secret_objective_is_shown_nowhere_until_the_end() {
    let hints =
        ["objective was", "resolves to", "change of plan", "further its objective", "lies in wait"];
    for (id, on, seed) in [
        ("patrol", "table", 1),
        ("patrol", "screen", 2),
        ("bocage", "table", 3),
        ("bocage", "screen", 4),
    ] {
        let settings = [("on", on), ("doctrine", "opportunist"), ("plan-cards", "true")];
        let table = Table::of(&scenario(id, &settings), Cup::new(seed, false));
        let mut player = RandomPlayer::new(seed);
        for step in 0..120 {
            if table.open().sitting.waiting().is_none() {
                break;
            }
            if step % sample_or_all(18, 6) == 0 {
                let shown = table.everything_shown().concat();
                assert_eq!(hints.into_iter().find(|hint| shown.contains(hint)), None, "{id} {on}");
            }
            table.tap(&player.choose(&table.open()));
        }
        if table.open().sitting.waiting().is_some() {
            table.tap("end:draw");
        }
        let shown = table.everything_shown();
        assert!(
            shown[0].contains(hints[0]) && shown.last().unwrap().contains(hints[0]),
            "{id} {on}"
        );
    }
}
