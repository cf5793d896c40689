//! The replay, and the dice page.

use super::sensible::{play_on, play_out};
use super::started;
use crate::play::support::{NAME, Table};
use foeman_engine::dice::{AVERAGE, D6, Thrown};
use foeman_engine::forces::Side;
use foeman_formats::chronicle::luck::Tally;
use foeman_formats::chronicle::{Replay, Scene};
use foeman_formats::save;
use pollster::block_on;

fn replay(table: &Table, step: u32) -> Replay {
    block_on(Replay::open(&table.0, NAME, step)).unwrap()
}

#[test]
fn a_replay_waits_for_the_end_and_then_lifts_the_fog() {
    let table = started("fire-team", &[("fog", "true")]);
    let (status, page) = table.tap("ready end-turn").get("replay?game=game");
    assert!(status == 400 && page.contains("is not over"));
    assert!(table.tap("end:draw").get("replay?game=game&step=9").1.contains("no step 9"));
    let start = replay(&table, 0);
    let Scene::Battle(scenario, tableau, _) = &start.scene else { panic!("it is a battle") };
    assert!(tableau.teams(scenario, Side::Enemy).any(|it| it.place().is_some()));
    assert!(start.moments.iter().any(|it| it.was_secret && it.clause.contains("joins the")));
}

#[test]
fn a_replay_shows_every_line_once_in_a_battle_or_a_campaign() {
    for (id, settings) in [
        ("skirmish", [("on", "screen"), ("dice", "own")]),
        ("monmouth", [("difficulty", "easy"); 2]),
    ] {
        let table = started(id, &settings);
        let (mut step, mut shown) = (Some(0), 0);
        let rows = play_out(&table, 50).rows();
        while let Some(now) = step {
            assert_eq!(table.get(&format!("replay?game=game&step={now}")).0, 200);
            let replay = replay(&table, now);
            assert!(!replay.moments.is_empty() || now == 0);
            (step, shown) = (replay.later, shown + replay.moments.len());
        }
        assert_eq!(
            shown,
            rows.steps.iter().map(|it| it.lines.matches("{\"what\"").count()).sum::<usize>()
        );
    }
}

#[test]
fn a_branch_plays_on_from_any_step_and_leaves_the_game_as_it_was() {
    let table = started("skirmish", &[("on", "screen")]);
    let then = play_on(&table, 5).json();
    block_on(save::add_note(&table.0, NAME, None, "Early", None)).unwrap();
    block_on(save::add_note(
        &play_out(&table, 99).0,
        NAME,
        None,
        "Late",
        Some(&super::notes::photo(9, 9)),
    ))
    .unwrap();
    let finished = table.rows();
    let branched = table.post("game?game=game", &[("act", "copy"), ("step", "5")]);
    assert_eq!(
        (branched, table.rows()),
        ((303, "play?game=game+%28from+step+5%29".into()), finished)
    );
    block_on(save::delete(&table.0, NAME)).unwrap();
    block_on(save::rename(&table.0, "game (from step 5)", NAME)).unwrap();
    assert_eq!(table.json(), then);
    assert_eq!((table.rows().notes.len(), table.rows().photos.len()), (1, 0));
    assert_eq!(table.act(save::Act::Redo), Err(save::SaveError::NothingToRedo));
    assert_eq!(play_out(&table, 99).json()["over"], true);
}

#[test]
fn every_die_is_counted_once_and_the_secret_ones_only_at_the_end() {
    for (id, on) in [("bocage", "screen"), ("pitched-battle", "table"), ("monmouth", "screen")] {
        let table = started(id, &[("on", on), ("difficulty", "easy")]);
        let counted = |table: &Table| {
            table.chronicle().dice().iter().map(|it| it.throws.len()).sum::<usize>()
        };
        let saved = |table: &Table, secrets_too: bool| -> usize {
            let lines =
                table.rows().steps.into_iter().flat_map(|it| {
                    serde_json::from_str::<Vec<serde_json::Value>>(&it.lines).unwrap()
                });
            lines
                .filter(|it| secrets_too || it["secret"] != true)
                .map(|it| it["dice"].as_array().map_or(0, Vec::len))
                .sum()
        };
        play_on(&table, 25);
        assert!(
            counted(&table) == saved(&table, false) && saved(&table, false) < saved(&table, true),
            "{id}"
        );
        assert_eq!(counted(play_out(&table, 0)), saved(&table, true), "{id}");
    }
}

#[test]
fn each_die_goes_to_the_side_that_threw_it() {
    let table = started("fire-team", &[("dice", "own")]);
    table.tap("ready put:alpha:mill-bridge put:first-section:mill settle:assault:alpha:first-section 1 6 oracle:4");
    let spells = table.chronicle().dice();
    let faces: Vec<_> =
        spells.iter().flat_map(|it| &it.throws).map(|it| (it.0, it.1.face)).collect();
    assert_eq!(faces, [(Some(Side::Player), 1), (Some(Side::Enemy), 6), (None, 4)]);
    assert!(table.get("dice?game=game").1.contains("Your d6: 1 throw, 1 by your own hand"));
}

#[test]
fn a_loaded_die_is_told_from_a_fair_one() {
    let tally = |die, faces: &[u16], times| {
        Tally::of(
            die,
            &faces
                .repeat(times)
                .into_iter()
                .map(|face| Thrown { die, face, by_hand: false })
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(tally(D6, &[1, 2, 3, 4, 5, 6], 5).chance(), Some(1.0));
    assert_eq!(tally(AVERAGE, &[2, 3, 3, 4, 4, 5], 5).chance(), Some(1.0));
    assert_eq!(tally(D6, &[6], 29).chance(), None);
    assert!(tally(D6, &[6, 6, 6, 5, 1, 2], 10).chance().unwrap() < 0.001);
    let (mean, stray) = tally(D6, &[1], 100).fair_average();
    assert!(mean == 3.5 && (stray - 0.335).abs() < 0.001);
}
