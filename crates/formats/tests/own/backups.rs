//! The library and every game, backed up and restored.

use crate::own::support::{mangled, seeded, zipped};
use foeman_engine::dice::Cup;
use foeman_formats::library::{Library, Shelf, backup};
use foeman_formats::save::{self, Act, MemoryStore, Store};
use foeman_formats::scenario::Draft;
use pollster::block_on;
use proptest::prelude::*;

fn shelve(store: &MemoryStore, shelf: &str, name: &str, text: &str) {
    block_on(store.shelve(shelf, name, Some(text))).unwrap();
}

fn stocked() -> MemoryStore {
    let (store, scenario) =
        (MemoryStore::default(), Draft::bundled("fire-team").unwrap().check().unwrap());
    block_on(save::create(&store, "Ford", &scenario, Cup::new(1, false), 77)).unwrap();
    block_on(save::play(&store, "Ford", Act::Tap("oracle"), None, 88)).unwrap();
    shelve(&store, "army", "Rohan", "Hero General, 3 Riders");
    shelve(&store, "leader", "Ney", "poor");
    shelve(&store, "scenario", "my-ford", "title = 'Ford'");
    shelve(&store, "photo", "my-ford", "AAAA");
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
        let mut library = block_on(store.library()).unwrap();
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
    block_on(save::play(&store, "Ford", Act::Tap("oracle"), None, 99)).unwrap();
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
        library.photo("my-ford-2").is_some()
            && library.find(Shelf::Leader, "Ney").unwrap().text == "average"
    );
    assert_eq!(["Ford", "Ford 2"].map(|it| store.0.borrow()[it].head.step), [2, 1]);
}

#[test]
fn a_lost_photo_comes_back_to_a_scenario_that_is_still_there() {
    let store = stocked();
    let file = block_on(backup::make(&store)).unwrap().file;
    block_on(store.shelve("photo", "my-ford", None)).unwrap();
    assert!(restore(&store, &file).starts_with("Restored 0 games and 1 thing "));
    assert!(block_on(Library::open(&store)).unwrap().photo("my-ford").is_some());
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
