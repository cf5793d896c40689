//! Undo and redo for the player's own scenarios.

use foeman_formats::library::{Library, Shelf, Way};
use foeman_formats::save::{MemoryStore, Store};
use foeman_formats::workshop::Document;
use pollster::block_on;

const ID: &str = "my-0";

struct Bench(MemoryStore, Library);

impl Bench {
    fn new() -> Bench {
        let (store, mut library) = (MemoryStore::default(), Library::default());
        assert_eq!(block_on(library.add_scenario(&store, &titled(0))).unwrap(), ID);
        Bench(store, library)
    }

    fn retitle(&mut self, title: u32) {
        block_on(self.1.change_scenario(&self.0, ID, &titled(title))).unwrap();
    }

    fn photograph(&mut self, photo: Option<&[u8]>) {
        block_on(self.1.change_photo(&self.0, ID, photo)).unwrap();
    }

    /// Its title and photo after each step that can be taken, read afresh each time.
    fn all_the_way(&mut self, way: Way) -> Vec<String> {
        let mut seen = Vec::new();
        while self.1.can_go(way, ID) {
            block_on(self.1.go(&self.0, way, ID)).unwrap();
            self.1 = block_on(Library::open(&self.0)).unwrap();
            let photo = block_on(Library::photo(&self.0, ID)).unwrap().unwrap_or_default();
            let title = Document::read(self.1.scenario(ID).unwrap()).unwrap().title();
            seen.push(title + str::from_utf8(&photo).unwrap());
        }
        seen
    }
}

fn titled(title: u32) -> Document {
    Document::read(&format!("title = '{title}'")).unwrap()
}

#[test]
fn changes_to_the_table_and_to_its_photo_are_undone_and_redone_in_their_order() {
    let mut bench = Bench::new();
    bench.photograph(Some(b"a"));
    bench.retitle(1);
    bench.photograph(Some(b"b"));
    bench.retitle(2);
    bench.photograph(None);
    assert_eq!(bench.all_the_way(Way::Undo), ["2b", "1b", "1a", "0a", "0"]);
    assert_eq!(bench.all_the_way(Way::Redo), ["0a", "1a", "1b", "2b", "2"]);
    bench.all_the_way(Way::Undo);
    bench.retitle(3);
    assert_eq!(bench.all_the_way(Way::Redo), [""; 0]);
    assert_eq!(bench.all_the_way(Way::Undo), ["0"]);
}

#[test]
fn the_last_hundred_are_kept_and_none_outlasts_the_scenario() {
    let mut bench = Bench::new();
    (1..=120).for_each(|title| bench.retitle(title));
    let undone = bench.all_the_way(Way::Undo);
    assert_eq!((undone.len(), &*undone[99]), (100, "20"));
    bench.photograph(Some(b"a"));
    block_on(bench.1.forget_scenario(&bench.0, ID)).unwrap();
    assert_eq!(block_on(bench.0.library(&["discarded"])).unwrap(), []);
}

#[test]
fn the_first_releases_one_step_of_undo_becomes_the_first_of_many() {
    for later in [0, 2] {
        let mut bench = Bench::new();
        block_on(bench.1.keep(&bench.0, Shelf::Before, ID, "title = 'old'")).unwrap();
        (1..=later).for_each(|title| bench.retitle(title));
        assert_eq!(bench.all_the_way(Way::Undo), ["1", "0", "old"][2 - later as usize..]);
        assert_eq!(bench.all_the_way(Way::Redo), ["0", "1", "2"][..=later as usize]);
    }
}
