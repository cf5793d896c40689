//! Random play of whole series, and files that have been tampered with.

use super::{battle, ids, series_after, small};
use crate::play::saves::{import, imports_of_edits, last_step_alone};
use crate::play::support::{NAME, RandomPlayer, Table};
use crate::soak::sample_or_all;
use foeman_engine::dice::Cup;
use foeman_formats::save::Act;
use foeman_formats::scenario::bundled_ids;
use serde_json::Value;
use std::collections::BTreeSet;

const FORMATS: [&str; 4] = ["best-of-3", "best-of-5", "ladder", "open"];

/// A kind of tap first, so that the tables' many values do not crowd out the rest. Battles are cut short.
fn choose(view: &Value, player: &mut RandomPlayer) -> String {
    let (endings, extras): (Vec<_>, Vec<_>) =
        ids(&view["extras"]).into_iter().partition(|id| id.starts_with("end"));
    let is_fighting = view["series"]["battle"].is_string();
    let ids = match () {
        () if !endings.is_empty() && player.one_in(if is_fighting { 12 } else { 60 }) => endings,
        () if player.one_in(2) => extras,
        () => ids(&view["prompt"]["choices"]),
    };
    let kind = |id: &str| id.split(':').next().unwrap().to_owned();
    let kinds: BTreeSet<String> = ids.iter().map(|id| kind(id)).collect();
    let chosen = player.pick(&kinds.iter().collect::<Vec<_>>()).unwrap();
    player.pick(&ids.iter().filter(|id| kind(id) == *chosen).collect::<Vec<_>>()).unwrap().clone()
}

fn strength_is_accounted_for(view: &Value) {
    let series = &view["series"];
    for side in ["player", "enemy"] {
        let units = || series["units"].as_array().unwrap().iter().filter(|it| it["side"] == side);
        let sum = |key: &str| units().map(|it| it[key].as_i64().unwrap()).sum::<i64>();
        let of = |key: &str| series["strength"][side][key].as_i64().unwrap();
        assert_eq!((sum("full"), sum("strength")), (of("began"), of("now")));
        assert_eq!(of("began") - of("lost") + of("replaced") + of("corrected"), of("now"));
        assert!(units().all(|it| it["strength"].as_u64() <= it["full"].as_u64()));
    }
}

/// No page has a button that the engine would refuse.
fn pages_are_sound(table: &Table, view: &Value) {
    let panels = ["play", "map", "correct", "oracle", "journal"]
        .map(|it| format!("play?game={NAME}&panel={it}"));
    let units = ids(&view["series"]["units"])
        .into_iter()
        .take(2)
        .map(|it| format!("play?game={NAME}&panel=correct&unit={it}"));
    let others = ["report", "dice", "game"].map(|it| format!("{it}?game={NAME}"));
    let offered = [ids(&view["prompt"]["choices"]), ids(&view["extras"])].concat();
    assert_eq!(
        offered.iter().collect::<BTreeSet<_>>().len(),
        offered.len(),
        "an id is offered twice"
    );
    for address in panels.into_iter().chain(units).chain(others).chain([String::new()]) {
        let (status, page) = table.get(&address);
        assert_eq!(status, 200, "{address}");
        let mut buttons =
            page.split(r#"name="choice" value=""#).skip(1).map(|it| it.split('"').next().unwrap());
        assert_eq!(
            buttons.find(|button| button.split('+').any(|id| offered.iter().all(|it| it != id))),
            None,
            "{address}"
        );
    }
}

#[test]
fn random_series_hold_to_the_invariants() {
    let (mut ended, mut battles, runs) = (0, 0, sample_or_all(4, 60));
    for seed in 0..runs {
        let rulebook = ["quick", "elements", "gridded"][seed as usize % 3];
        let settings = [("rulebook", rulebook), ("fog", ["false", "true"][seed as usize % 2])];
        let first = battle(
            "skirmish",
            &settings,
            "destroyed:able end:enemy",
            Cup::new(seed, seed % 4 == 3),
        );
        let (table, mut player) = (
            series_after(&first, &[("format", FORMATS[seed as usize % 4])], seed),
            RandomPlayer::new(seed),
        );
        let mut view = table.json();
        for step in 0..sample_or_all(70, 200) {
            strength_is_accounted_for(&view);
            if view["over"] == true {
                ended += 1;
                assert_eq!(table.get(&format!("replay?game={NAME}&step={}", step / 2)).0, 200);
                break;
            }
            let tap = choose(&view, &mut player);
            let after = table.tap(&tap).json();
            if step % 10 == 0 || view["series"]["battle"] != after["series"]["battle"] {
                pages_are_sound(&table, &after);
                table.act(Act::Undo).unwrap();
                assert_eq!(table.json(), view, "undoing {tap}");
                table.act(Act::Redo).unwrap();
            }
            battles += u64::from(
                view["series"]["battle"].is_null() && after["series"]["battle"].is_string(),
            );
            assert_eq!(after["notice"], Value::Null);
            assert_eq!(
                after["reveal"].is_null(),
                after["over"] == false && after["ending"].is_null()
            );
            view = after;
        }
        pages_are_sound(&table, &view);
        assert_eq!(import(&table.export()).unwrap().json(), view, "seed {seed}");
    }
    assert!(2 * ended >= runs && battles >= runs, "{ended} ended, with {battles} battles");
}

#[test]
fn any_bundled_battle_can_be_followed_by_another() {
    for id in bundled_ids().filter(|&it| it != "rota").step_by(sample_or_all(15, 1)) {
        let table = series_after(&battle(id, &[], "end:player", Cup::new(1, false)), &[], 1);
        assert!(table.tap("fight:screen").json()["series"]["battle"].is_string(), "{id}");
        strength_is_accounted_for(&table.tap("end:enemy continue").json());
    }
}

#[test]
fn an_export_whose_mat_has_no_cells_is_refused() {
    let first = battle(
        "skirmish",
        &[("rulebook", "gridded"), ("grid", "square 12 x 8")],
        "end:draw",
        Cup::new(1, false),
    );
    let mut file = last_step_alone(&series_after(&first, &[], 1));
    *file.pointer_mut("/game/battles/mat/columns").unwrap() = 0.into();
    let refusal = import(file.to_string().as_bytes()).unwrap_err().to_string();
    assert!(refusal.contains("its mat has too few cells"), "{refusal}");
}

#[test]
fn no_edit_of_a_series_export_leads_to_a_panic() {
    let (mut refused, mut accepted) = (0, 0);
    let table = small("destroyed:ash end:player", &[], false);
    for edited in imports_of_edits(&last_step_alone(&table)).step_by(sample_or_all(3, 1)) {
        let Some(table) = edited else {
            refused += 1;
            continue;
        };
        accepted += 1;
        pages_are_sound(&table, &table.json());
        if accepted % sample_or_all(40, 4) == 0 {
            let _ = table.act(Act::Tap("fight:screen"));
        }
    }
    assert!(refused > 10 && accepted > 10, "{refused} refused and {accepted} accepted");
}
