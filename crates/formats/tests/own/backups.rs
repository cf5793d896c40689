//! The library and every game, backed up and restored.

use crate::own::support::{jpeg, mangled, seeded, zipped};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use foeman_engine::dice::Cup;
use foeman_formats::library::{Library, Shelf, backup};
use foeman_formats::save::{self, Act, MemoryStore, Shelving, Store};
use foeman_formats::scenario::Draft;
use pollster::block_on;
use proptest::prelude::*;
use std::io::{Read, Write};

fn shelve(store: &MemoryStore, shelf: &str, name: &str, text: &str) {
    let change = Shelving { shelf: shelf.into(), name: name.into(), text: Some(text.into()) };
    block_on(store.shelve(vec![change])).unwrap();
}

fn start(store: &MemoryStore, name: &str) {
    let scenario = Draft::bundled("fire-team").unwrap().check().unwrap();
    block_on(save::create(store, name, &scenario, Cup::new(1, false), 77)).unwrap();
}

fn play(store: &MemoryStore, name: &str, id: &str, now: i64) {
    block_on(save::play(store, name, Act::Tap(id), None, now)).unwrap();
}

fn erase(store: &MemoryStore, name: &str) {
    block_on(save::delete(store, name)).unwrap();
    block_on(save::erase(store, name)).unwrap();
}

fn backed_up(store: &MemoryStore) -> Vec<u8> {
    block_on(backup::make(store)).unwrap().file
}

/// Each game's name, and the step that it stands at.
fn games(store: &MemoryStore) -> Vec<String> {
    store.0.borrow().values().map(|it| format!("{} at {}", it.head.name, it.head.step)).collect()
}

fn has_a_photo(store: &MemoryStore, id: &str) -> bool {
    block_on(Library::photo(store, id)).unwrap().is_some()
}

fn stocked() -> MemoryStore {
    let store = MemoryStore::default();
    start(&store, "Ford");
    play(&store, "Ford", "oracle", 88);
    shelve(&store, "army", "Rohan", "Hero General, 3 Riders");
    shelve(&store, "leader", "Ney", "poor");
    shelve(&store, "scenario", "my-ford", "title = 'Ford'");
    shelve(&store, "photo", "my-ford", &STANDARD.encode(jpeg()));
    shelve(&store, "from-a-later-version", "X", "y");
    store
}

fn restore(store: &MemoryStore, file: &[u8]) -> String {
    block_on(backup::restore(store, file)).map_or_else(|it| it.to_string(), |it| it.in_words())
}

#[test]
fn everything_comes_back_and_only_once() {
    let (old, new) = (stocked(), MemoryStore::default());
    let file = block_on(backup::make(&old)).unwrap().file;
    assert_eq!(restore(&new, &file), "Restored 1 game and 4 things for the library.");
    assert_eq!(
        restore(&new, &file),
        "Restored 0 games and 0 things for the library. You had 5 already."
    );
    let contents = |store: &MemoryStore| {
        let mut library = block_on(store.library(&["discarded"])).unwrap();
        library.sort_by_key(|it| it.shelf.clone());
        (
            library,
            block_on(save::export(store, "Ford")).unwrap(),
            block_on(store.list()).unwrap()[0].head.played_at,
        )
    };
    assert_eq!(contents(&new), contents(&old));
}

#[test]
fn what_has_changed_since_is_kept_beside_what_is_restored() {
    let store = stocked();
    let file = block_on(backup::make(&store)).unwrap().file;
    block_on(save::play(&store, "Ford", Act::Undo, None, 99)).unwrap();
    play(&store, "Ford", "ready", 99);
    play(&store, "Ford", "oracle", 99);
    shelve(&store, "scenario", "my-ford", "title = 'Newer'");
    shelve(&store, "leader", "Ney", "average");
    assert!(restore(&store, &file).starts_with("Restored 1 game and 1 thing "));
    assert!(restore(&store, &file).starts_with("Restored 0 games and 0 things "));
    let library = block_on(Library::open(&store)).unwrap();
    assert_eq!(
        [library.scenario("my-ford"), library.scenario("my-ford-2")],
        [Some("title = 'Newer'"), Some("title = 'Ford'")]
    );
    assert!(
        has_a_photo(&store, "my-ford-2")
            && library.find(Shelf::Leader, "Ney").unwrap().text == "average"
    );
    assert_eq!(["Ford", "Ford 2"].map(|it| store.0.borrow()[it].head.step), [2, 1]);
}

#[test]
fn a_missing_game_comes_back_though_a_copy_or_a_namesake_of_it_is_there() {
    let long = "x".repeat(75);
    let (one, other) = (format!("{long} one"), format!("{long} two"));
    let store = MemoryStore::default();
    ["Ford", &one, &other].into_iter().for_each(|name| start(&store, name));
    let (file, export) = (backed_up(&store), block_on(save::export(&store, "Ford")).unwrap());
    block_on(save::copy(&store, "Ford", None, None, 78)).unwrap();
    block_on(save::import(&store, &export, save::ImportAs::AFreeName, 79)).unwrap();
    let all = games(&store);
    ["Ford", &one].into_iter().for_each(|name| erase(&store, name));
    assert_eq!(
        restore(&store, &file),
        "Restored 2 games and 0 things for the library. You had 1 already."
    );
    assert_eq!(games(&store), all);
}

/// As another device would: the same JSON, in other bytes.
fn repack(store: &MemoryStore) {
    for step in store.0.borrow_mut().values_mut().flat_map(|game| &mut game.steps) {
        let mut json = Vec::new();
        flate2::read::GzDecoder::new(&*step.checkpoint).read_to_end(&mut json).unwrap();
        let mut zipper = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none());
        step.checkpoint = zipper.write_all(&json).and_then(|()| zipper.finish()).unwrap();
    }
}

#[test]
fn a_game_that_goes_to_a_phone_and_back_is_still_one_game_whichever_has_played_on() {
    let (laptop, phone) = (stocked(), MemoryStore::default());
    let carry = |from: &MemoryStore, to: &MemoryStore| {
        let told = restore(to, &backed_up(from));
        repack(to);
        told
    };
    carry(&laptop, &phone);
    block_on(save::rename(&phone, "Ford", "Tuesday")).unwrap();
    assert!(carry(&phone, &laptop).ends_with("0 things for the library. You had 5 already."));

    play(&phone, "Tuesday", "ready", 100);
    block_on(save::add_note(&phone, "Tuesday", None, "On the train", Some(&jpeg()))).unwrap();
    block_on(save::add_note(&laptop, "Ford", None, "At home", None)).unwrap();
    assert!(carry(&phone, &laptop).contains("Brought 1 game up to date"));
    let ford = laptop.0.borrow()["Ford"].clone();
    assert_eq!(
        ford.notes.iter().map(|it| &*it.text).collect::<Vec<_>>(),
        ["At home", "On the train"]
    );
    assert_eq!((games(&laptop), ford.photos.len()), (vec!["Ford at 2".into()], 1));

    play(&laptop, "Ford", "end-turn", 200);
    assert!(carry(&phone, &laptop).ends_with("You had 5 already."));
    assert_eq!(games(&laptop), ["Ford at 3"]);

    play(&phone, "Tuesday", "oracle", 300);
    carry(&phone, &laptop);
    carry(&phone, &laptop);
    assert_eq!(games(&laptop), ["Ford at 3", "Tuesday at 3"]);
}

#[test]
fn a_good_copy_is_restored_beside_a_game_with_a_damaged_step() {
    let store = stocked();
    let file = backed_up(&store);
    store.0.borrow_mut().get_mut("Ford").unwrap().steps[0].lines.clear();
    restore(&store, &file);
    assert_eq!(games(&store), ["Ford at 1", "Ford 2 at 1"]);
}

#[test]
fn games_come_before_photos_and_no_photo_is_left_out_while_there_is_room() {
    let (store, photo) = (stocked(), "A".repeat(1 << 20));
    for (photos, left_out) in [(0..70, 0), (70..130, 3)] {
        photos.for_each(|it| shelve(&store, "photo", &format!("my-{it}"), &photo));
        let backup = block_on(backup::make(&store)).unwrap();
        assert_eq!((backup.games, backup.left_out.len()), (1, left_out));
        assert!(backup.left_out.iter().all(|it| it.starts_with("The photo of “my-")));
    }
}

fn lacks_from(store: &MemoryStore, older: &[u8]) -> Vec<String> {
    block_on(block_on(backup::make(store)).unwrap().lacks_from(store, older)).unwrap()
}

#[test]
fn other_steps_notes_and_text_are_a_loss_only_in_a_backup_from_elsewhere() {
    type Change = fn(&MemoryStore, bool);
    let changes: [(Change, &str); 3] = [
        (
            |store, is_here| play(store, "Ford", if is_here { "ready" } else { "oracle" }, 99),
            "the game “Ford”",
        ),
        (
            |store, is_here| {
                block_on(save::add_note(store, "Ford", None, &is_here.to_string(), None)).unwrap()
            },
            "the game “Ford”",
        ),
        (|store, is_here| shelve(store, "army", "Rohan", &is_here.to_string()), "the list “Rohan”"),
    ];
    for (change, lost) in changes {
        let (here, elsewhere) = (stocked(), stocked());
        change(&here, true);
        change(&elsewhere, false);
        let older = block_on(backup::make(&elsewhere)).unwrap();
        assert_eq!(lacks_from(&here, &older.file), [lost]);
        block_on(older.note_as_written(&here)).unwrap();
        assert_eq!(lacks_from(&here, &older.file), [""; 0]);
    }
}

#[test]
fn two_notes_with_the_same_words_are_two_notes() {
    let (here, elsewhere) = (stocked(), stocked());
    let rain = |store, step| block_on(save::add_note(store, "Ford", Some(step), "Rain", None));
    for (store, step) in [(&elsewhere, 0), (&elsewhere, 1), (&here, 1)] {
        rain(store, step).unwrap();
    }
    let file = backed_up(&elsewhere);
    assert_eq!(lacks_from(&here, &file), ["the game “Ford”"]);
    for _ in 0..2 {
        restore(&here, &file);
        let steps: Vec<u32> = here.0.borrow()["Ford"].notes.iter().map(|it| it.step).collect();
        assert_eq!(steps, [1, 0]);
    }
}

#[test]
fn a_backup_that_is_cut_short_is_not_taken_for_no_backup() {
    let (store, older) = (stocked(), backed_up(&stocked()));
    assert_eq!(lacks_from(&store, &older[..older.len() - 30]).len(), 1);
    assert_eq!(lacks_from(&store, b"some other file"), [""; 0]);
}

#[test]
fn an_older_backup_has_only_what_was_lost_and_not_what_was_thrown_away() {
    let older = backed_up(&stocked());
    let lacks = |store: &MemoryStore| lacks_from(store, &older);
    assert_eq!(lacks(&MemoryStore::default()).len(), 6);

    let store = stocked();
    block_on(save::rename(&store, "Ford", "Bridge")).unwrap();
    play(&store, "Bridge", "ready", 99);
    let mut library = block_on(Library::open(&store)).unwrap();
    block_on(library.forget_scenario(&store, "my-ford")).unwrap();
    block_on(library.forget(&store, Shelf::Army, "rohan")).unwrap();
    assert_eq!(lacks(&store), [""; 0]);
    block_on(save::delete(&store, "Bridge")).unwrap();
    assert_eq!(lacks(&store), [""; 0]);
    block_on(save::erase(&store, "Bridge")).unwrap();
    assert_eq!(lacks(&store), [""; 0]);

    let (damaged, behind) = (stocked(), stocked());
    damaged.0.borrow_mut().get_mut("Ford").unwrap().setup.clear();
    behind.0.borrow_mut().get_mut("Ford").unwrap().head.played_at -= 1;
    for store in [damaged, behind] {
        assert_eq!(lacks(&store), ["the game “Ford”"]);
        restore(&store, &older);
        assert_eq!(lacks(&store), [""; 0]);
    }
}

#[test]
fn a_lost_photo_comes_back_to_a_scenario_that_is_still_there() {
    let store = stocked();
    let file = block_on(backup::make(&store)).unwrap().file;
    block_on(store.shelve(vec![Shelf::Photo.set("my-ford", None)])).unwrap();
    assert!(restore(&store, &file).starts_with("Restored 0 games and 1 thing "));
    assert!(has_a_photo(&store, "my-ford"));
}

#[test]
fn a_damaged_game_is_named_and_the_rest_is_backed_up() {
    let store = stocked();
    store.0.borrow_mut().get_mut("Ford").unwrap().setup.clear();
    let backup = block_on(backup::make(&store)).unwrap();
    assert!(backup.left_out[0].starts_with("“Ford” is left out."));
    assert!(
        restore(&MemoryStore::default(), &backup.file).starts_with("Restored 0 games and 4 things")
    );
}

#[test]
fn a_bad_backup_changes_nothing() {
    let contents = |json: &str| zipped(&[("contents.json", json.as_bytes()), ("g", b"not a game")]);
    let entry = r#"{"shelf": "army", "name": "A", "text": "Hero"}"#;
    for (file, cause) in [
        (contents(r#"{"backup": 2, "library": 7}"#), "newer Foeman"),
        (
            contents(&format!(
                r#"{{"backup": 1, "library": [{entry}], "games": [{{"file": "g", "name": "G", "played_at": 0}}]}}"#
            )),
            "not a whole exported game",
        ),
        (
            contents(&format!(
                r#"{{"backup": 1, "library": [{}]}}"#,
                entry.replace('A', "\\u001b")
            )),
            "impossible name",
        ),
        (block_on(save::export(&stocked(), "Ford")).unwrap(), "one exported game"),
    ] {
        let store = MemoryStore::default();
        assert!(restore(&store, &file).contains(cause), "{cause}");
        assert_eq!(store, MemoryStore::default());
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_mangled_backup_is_restored_whole_or_not_at_all(file in mangled(vec![block_on(backup::make(&stocked())).unwrap().file])) {
        let store = MemoryStore::default();
        let told = restore(&store, &file);
        prop_assert!(told == "Restored 1 game and 4 things for the library." || store == MemoryStore::default(), "{told}");
    }
}

#[test]
fn a_kept_army_that_cannot_be_read_is_refused_and_is_not_an_empty_one() {
    let store = MemoryStore::default();
    shelve(&store, "units", "Guard", "");
    shelve(&store, "army", "Horde", "3 x Speers");
    let library = block_on(Library::open(&store)).unwrap();
    for (scenario, key) in [("own-table", "spare-teams"), ("hordes", "enemy-army")] {
        for name in ["Guard", "Horde"] {
            let settings = [(key.into(), name.into())];
            let draft = Draft::bundled(scenario).unwrap().with_library(&library, &settings);
            let told = draft.check().unwrap_err().to_string();
            assert!(told.contains("is in your library, but cannot be read"), "{told}");
        }
    }
}
