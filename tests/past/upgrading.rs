//! When a game in an older format is rewritten, and that nothing is lost by it.

use super::fixtures::{self, Phone, RELEASE, export};
use super::{holding, imported};
use crate::play::support::unzip;
use crate::soak::sample_or_all;
use foeman_formats::library::backup;
use foeman_formats::record;
use foeman_formats::save::{
    self, Act, FORMAT, Health, ImportAs, Journal, MemoryStore, Photos, SaveError, Store, Whole,
};
use foeman_offline::RowStore;
use pollster::block_on;
use serde_json::{Value, json};

fn act(store: &impl Store, name: &str, act: Act) -> Result<(), SaveError> {
    block_on(save::play(store, name, act, None, 0)).map(drop)
}

fn rows(store: &impl Store, name: &str) -> Whole {
    block_on(store.load_whole(name, Photos::With)).unwrap().unwrap()
}

/// Its second battle is under way.
const WAR: &str = "war-on-screen";

#[test]
fn a_game_is_rewritten_only_by_a_tap_that_is_taken() {
    let (name, old) = ("rota", export("rota").old_rows());
    let store = holding(old.clone());
    assert!(matches!(
        act(&store, name, Act::Tap("no-such-tap")),
        Err(SaveError::NotOffered { .. })
    ));
    assert_eq!(block_on(save::examine(&store, name)), Ok(Health::Sound));
    assert_eq!(unzip(&block_on(save::export(&store, name)).unwrap())["foeman"], 1);
    assert_eq!(rows(&store, name), old);
    act(&store, name, Act::Undo).unwrap();
    assert_eq!((rows(&store, name).head.format, rows(&store, name).steps), (1, old.steps));

    act(&store, name, Act::Tap("oracle")).unwrap();
    let new = rows(&store, name);
    assert_eq!((new.head.format, new.head.last_step), (FORMAT, old.head.last_step));
    assert_eq!((new.filing, new.recipe, new.notes), (old.filing, old.recipe, old.notes));
}

#[test]
fn a_phone_keeps_the_rows_that_an_upgrade_replaces() {
    let (phone, released) = (Phone::of(RELEASE), Phone::of(RELEASE).0.take());
    act(&RowStore::new(&phone), "duel", Act::Tap("oracle")).unwrap();
    let rows = phone.0.take();
    for (copy, part) in [
        ("setup/0000000000", "setup"),
        ("step/0000000014", "step/0000000014"),
        ("state/0000000000", "state/0000000000"),
    ] {
        assert_eq!(rows[&format!("of/1/format-1/{copy}")], released[&format!("of/1/{part}")]);
    }
}

#[test]
fn a_damaged_step_stays_as_it_is_and_the_rest_can_be_rescued_before_or_after_the_upgrade() {
    let (name, mut old) = ("rota", export("rota").old_rows());
    old.steps[2].checkpoint.truncate(40);
    old.steps[3].tap = "{".into();
    let store = holding(old.clone());
    let steps_lost = || {
        let rescued = block_on(save::rescue(&store, name, 0)).unwrap();
        assert_eq!(block_on(save::examine(&store, &rescued.name)), Ok(Health::Sound));
        rescued.steps_lost
    };
    assert_eq!(steps_lost(), 2);
    act(&store, name, Act::Tap("oracle")).unwrap();
    let new = rows(&store, name).steps;
    assert_eq!((&new[2].checkpoint, &new[3].tap), (&old.steps[2].checkpoint, &old.steps[3].tap));
    assert_eq!(steps_lost(), 2);
}

#[test]
fn a_backup_is_paired_with_its_game_whichever_of_them_has_been_upgraded() {
    let backed_up = |store: &MemoryStore| block_on(backup::make(store)).unwrap().file;
    let restored = |store: &MemoryStore, file: &[u8]| {
        let it = block_on(backup::restore(store, file)).unwrap();
        [it.games, it.updated, it.already]
    };
    let whole = export(WAR).old_rows();
    let mut early = whole.clone();
    // It stops in its first battle, so that the second's scenario must come from the backup.
    early.steps.truncate(25);
    (early.head.step, early.head.last_step) = (24, 24);
    let (behind, ahead) = (holding(early), holding(whole));
    act(&ahead, WAR, Act::Tap("oracle")).unwrap();
    assert_eq!(restored(&ahead, &backed_up(&behind)), [0, 0, 1]);
    assert_eq!(restored(&behind, &backed_up(&ahead)), [0, 1, 0]);
    let view = |store| {
        let game = block_on(save::open(store, WAR, Journal::Whole)).unwrap();
        super::moment::Moment::of(&game).in_full()
    };
    assert!(rows(&behind, WAR).head.format == FORMAT && view(&behind) == view(&ahead));
}

#[test]
fn a_finished_game_and_its_upgraded_copy_count_once_in_the_record() {
    let old = export("own-table-over");
    let store = holding(old.old_rows());
    block_on(save::import(&store, &old.file, ImportAs::AFreeName, 0)).unwrap();
    assert_eq!(block_on(record::outcomes(&store)).unwrap().len(), 1);
}

#[test]
fn each_battle_of_a_campaign_has_its_scenario_stored_once() {
    let old = export(WAR);
    let bytes =
        |it: &Whole| it.setup.len() + it.steps.iter().map(|it| it.checkpoint.len()).sum::<usize>();
    let (before, store) = (old.old_rows(), imported(&old.file, WAR));
    let setup = rows(&store, WAR).setup;
    act(&store, WAR, Act::Tap("oracle")).unwrap();
    assert_eq!(rows(&store, WAR).setup, setup);

    let upgraded = holding(before.clone());
    act(&upgraded, WAR, Act::Tap("oracle")).unwrap();
    for game in [rows(&store, WAR), rows(&upgraded, WAR)] {
        let places = game.steps.iter().map(|it| unzip(&it.checkpoint)["state"][0].clone());
        let mut places: Vec<_> =
            places.take(before.steps.len()).filter(|it| !it.is_null()).collect();
        places.dedup();
        assert!(places.len() == 2 && places.iter().all(Value::is_u64));
        assert!(bytes(&game) < bytes(&before) / 3);
    }
}

#[test]
fn damage_to_a_battles_scenario_costs_only_the_steps_of_that_battle() {
    let mut game = rows(&imported(&export(WAR).file, WAR), WAR);
    let is_fighting = |it: &&save::StepRow| unzip(&it.checkpoint)["state"].is_array();
    let in_the_last = game.steps.iter().rev().take_while(is_fighting).count();
    game.setup.truncate(game.setup.len() - 9);
    let store = holding(game);
    assert!(matches!(act(&store, WAR, Act::Undo), Err(SaveError::Damaged { .. })));
    assert_eq!(block_on(save::rescue(&store, WAR, 0)).unwrap().steps_lost, in_the_last);
}

/// The rewrites meet it before any type does.
#[test]
fn no_part_of_an_old_export_that_is_of_the_wrong_kind_leads_to_a_panic() {
    let mut refused = 0;
    for old in super::exports_tried(&["format-1-initiative", WAR]) {
        let mut file = unzip(&old.file);
        let checkpoint = fixtures::checkpoints(&file).last().unwrap();
        let last = file["steps"].as_array_mut().unwrap().pop().unwrap();
        file["steps"] =
            json!([{ "tap": last["tap"], "lines": last["lines"], "checkpoint": checkpoint }]);
        file["step"] = json!(0);
        let odd = [json!(null), json!(7), json!("text"), json!([[]]), json!({ "key": {} })];
        // Rewrites work mostly on a state's outer parts, so none of those is left out.
        let is_outer =
            |it: &str| it.rsplit_once("/state").is_some_and(|it| it.1.matches('/').count() <= 2);
        let (mut pointers, inner): (Vec<_>, Vec<_>) =
            pointers(&file).into_iter().partition(|it| is_outer(it));
        pointers.extend(inner.into_iter().step_by(sample_or_all(41, 5)));
        for (pointer, odd) in pointers.into_iter().zip(odd.iter().cycle()) {
            let mut copy = file.clone();
            *copy.pointer_mut(&pointer).unwrap() = odd.clone();
            let (store, file) = (MemoryStore::default(), copy.to_string());
            let read = block_on(save::import(&store, file.as_bytes(), ImportAs::Name("game"), 0));
            refused += usize::from(read.is_err());
        }
    }
    assert!(refused > 20);
}

/// To every part of a document, leaving out all but the last of each list's items.
fn pointers(value: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => {
            Vec::from_iter(items.last().map(|it| ((items.len() - 1).to_string(), it)))
        }
        _ => Vec::new(),
    };
    let under = |(key, child): (String, &Value)| {
        pointers(child).into_iter().map(move |rest| format!("/{key}{rest}"))
    };
    children.into_iter().flat_map(under).chain([String::new()]).collect()
}
