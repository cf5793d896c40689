//! The browser's store is held to the one in memory, over seeded runs of every kind of change.

use foeman_engine::dice::{Cup, Die, Generator, Stream};
use foeman_formats::library::Library;
use foeman_formats::library::backup::{self, BackupError};
use foeman_formats::save::{
    self, Act, Change, Filing, Head, Identity, Journal, MemoryStore, Photos, Progress, Shelving,
    StepRow, Store, StoreFault, Update, Whole,
};
use foeman_formats::written::Written;
use foeman_offline::{Batch, RowStore, Rows};
use pollster::block_on;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// Each is the start of another, or looks like part of a key.
const NAMES: [&str; 4] = ["a", "a 2", "a/1", "Ælf 🎲"];

const SHELVES: [&str; 3] = ["army", "table", "table-of"];

#[derive(Default)]
struct Map(RefCell<BTreeMap<String, Vec<u8>>>);

impl Rows for &Map {
    async fn read(&self, keys: RangeInclusive<String>) -> Result<Vec<Vec<u8>>, StoreFault> {
        Ok(self.0.borrow().range(keys).map(|(_, row)| row.clone()).collect())
    }

    async fn write(&self, Batch { erase, put }: Batch) -> Result<(), StoreFault> {
        let mut rows = self.0.borrow_mut();
        rows.retain(|key, _| !erase.iter().any(|keys| keys.contains(key)));
        rows.extend(put);
        Ok(())
    }
}

fn row(now: i64) -> StepRow {
    StepRow {
        tap: format!("tap {now}"),
        lines: format!("lines {now}"),
        told: now % 4 == 0,
        progress: format!("Round {now}"),
        over: now % 7 == 0,
        checkpoint: now.to_le_bytes().into(),
    }
}

fn game(name: &str, now: i64) -> Whole {
    Whole {
        head: Head {
            name: name.into(),
            format: 1,
            kind: "battle".into(),
            title: format!("Title {now}"),
            revision: 0,
            step: 0,
            last_step: 0,
            last_act: String::new(),
            played_at: now,
        },
        setup: vec![1, 2, 3],
        steps: vec![row(now)],
        recipe: (now % 2 == 0).then(|| "recipe".into()),
        filing: Filing::default(),
        notes: Vec::new(),
        photos: BTreeMap::new(),
    }
}

/// Makes the change that the dice pick, and gives the store's answer to it.
async fn change(store: &impl Store, [kind, one, other]: [usize; 3], now: i64) -> Option<bool> {
    let (name, other_name) = (NAMES[one % 4], NAMES[other % 4]);
    let Some(whole) = store.load_whole(name, Photos::With).await.unwrap() else {
        return Some(store.create(game(name, now)).await.unwrap());
    };
    let Head { revision, step, last_step, .. } = whole.head;
    let to = |from_revision, step, append| Change {
        from_revision,
        step,
        append,
        act: "act".into(),
        now,
        ..Change::default()
    };
    let identity = Some(Identity(now));
    let filing = Filing { identity, archived: now % 2 == 0, deleted: now % 3 == 0 };
    let text = (now % 3 > 0).then_some(other_name);
    let shelving = |name: &str, text: Option<&str>| Shelving {
        shelf: SHELVES[other % 3].into(),
        name: name.into(),
        text: text.map(String::from),
    };
    let answer = match kind {
        0 => {
            let erased =
                vec![Head { revision: revision + u64::from(other % 5 == 0), ..whole.head }];
            let added = NAMES.iter().skip(other % 4).take(other % 3).map(|it| game(it, now));
            let shelved = vec![shelving(name, text)];
            store.apply(Update { erased, added: added.collect(), shelved }).await.map(Some)
        }
        1 => store.refile(name, other_name, filing).await.map(Some),
        2 => {
            let head = Head { name: other_name.into(), played_at: now, ..whole.head };
            store.create(Whole { head, ..whole }).await.map(Some)
        }
        3 | 4 => store.add_note(name, step, "note", text.map(str::as_bytes)).await.map(Some),
        5 => store.change_note(name, other as u32 % 4, text).await.map(|()| None),
        6 => {
            let changes =
                vec![shelving("", Some("first")), shelving("", text), shelving(name, text)];
            store.shelve(changes).await.map(|()| None)
        }
        7 => store.commit(name, to(revision + 1, step + 1, Some(row(now)))).await.map(Some),
        8 => store.commit(name, to(revision, other as u32 % (last_step + 1), None)).await.map(Some),
        9 => {
            let upgraded =
                (now % 2 == 0).then(|| (0..=step).map(|it| row(now + i64::from(it))).collect());
            let setup = (now % 3 > 0).then(|| now.to_be_bytes().into());
            let change = Change { setup, upgraded, ..to(revision, step + 1, Some(row(now))) };
            store.commit(name, change).await.map(Some)
        }
        _ => store.commit(name, to(revision, step + 1, Some(row(now)))).await.map(Some),
    };
    answer.unwrap()
}

async fn contents(store: &impl Store) -> String {
    let mut all = format!("{:?} {:?}", store.list().await, store.library(&[]).await);
    for but in [&SHELVES[1..2], &SHELVES[..2], &["table-of", "army"]] {
        all += &format!("\n{:?} {:?}", store.library(but).await, store.shelved(but[0], "a").await);
    }
    for name in NAMES {
        for journal in [Journal::Tail(0), Journal::Tail(2), Journal::After(2), Journal::Whole] {
            all += &format!("\n{:?}", store.load(name, journal).await);
        }
        all += &format!("\n{:?}", store.checkpoint(name, 1).await);
        for photos in [Photos::With, Photos::Without] {
            all += &format!("\n{:?}", store.load_whole(name, photos).await);
        }
        all += &format!("\n{:?} {:?}", store.notes(name).await, store.photo(name, 2).await);
    }
    all
}

#[test]
fn it_answers_as_the_store_in_memory_does_and_erasing_leaves_nothing() {
    for seed in 0..10 {
        let (map, memory) = (Map::default(), MemoryStore::default());
        let rows = RowStore::new(&map);
        let mut dice = Generator::new(seed, Stream::Aside);
        for now in 0..200 {
            let throws = [20, 4, 100].map(|sides| dice.throw(Die::with_sides(sides)) as usize - 1);
            assert_eq!(
                block_on(change(&rows, throws, now)),
                block_on(change(&memory, throws, now))
            );
            assert_eq!(block_on(contents(&rows)), block_on(contents(&memory)), "{seed} {now}");
        }
        let erased = block_on(rows.list()).unwrap().into_iter().map(|it| it.head).collect();
        assert_eq!(block_on(rows.apply(Update { erased, ..Update::default() })), Ok(true));
        assert!(map.0.borrow().keys().all(|key| key == "next-id" || key.starts_with("library/")));
    }
}

#[test]
fn two_tabs_on_one_game_each_see_what_the_other_has_done() {
    for seed in 0..10 {
        let (map, memory) = (Map::default(), MemoryStore::default());
        let tabs = [RowStore::new(&map), RowStore::new(&map)];
        let mut dice = Generator::new(seed, Stream::Aside);
        for now in 0..300 {
            let [kind, other, actor, tail] =
                [30, 100, 2, 4].map(|sides| dice.throw(Die::with_sides(sides)) as usize - 1);
            block_on(change(&tabs[actor], [kind, 0, other], now));
            block_on(change(&memory, [kind, 0, other], now));
            let expected = block_on(memory.load(NAMES[0], Journal::Tail(tail)));
            for tab in &tabs {
                assert_eq!(
                    block_on(tab.load(NAMES[0], Journal::Tail(tail))),
                    expected,
                    "{seed} {now}"
                );
            }
        }
    }
}

/// Another tab, which keeps a note in the first game just before the second is compared.
struct Interrupted<'a>(&'a Map);

impl Rows for Interrupted<'_> {
    async fn read(&self, keys: RangeInclusive<String>) -> Result<Vec<Vec<u8>>, StoreFault> {
        self.0.read(keys).await
    }

    async fn write(&self, batch: Batch) -> Result<(), StoreFault> {
        self.0.write(batch).await
    }

    async fn pause(&self, progress: Progress) {
        if (progress.doing, progress.done) == ("Comparing", 1) {
            RowStore::new(self.0).add_note("a", 0, "Rain", None).await.unwrap();
        }
    }
}

#[test]
fn a_note_that_is_kept_during_a_restore_is_not_lost_to_it() {
    block_on(async {
        let (laptop, map) = (MemoryStore::default(), Map::default());
        let phone = RowStore::new(&map);
        let written = Written::find(&Library::default(), "fire-team").unwrap();
        let game = written.check(1, &Library::default(), &[]).unwrap();
        for (name, now) in [("a", 2), ("b", 1)] {
            save::start(&laptop, Some(name), (&game, None), Cup::new(1, false), now).await.unwrap();
        }
        backup::restore(&phone, &backup::make(&laptop).await.unwrap().file).await.unwrap();
        save::play(&laptop, "a", Act::Tap("ready"), None, 3).await.unwrap();
        let later = backup::make(&laptop).await.unwrap().file;
        let interrupted = backup::restore(&RowStore::new(Interrupted(&map)), &later).await;
        assert_eq!(interrupted, Err(BackupError::Overtaken));
        assert_eq!(backup::restore(&phone, &later).await.unwrap().updated, 1);
        assert_eq!(phone.notes("a").await.unwrap()[0].text, "Rain");
    })
}

/// These rows are as the first release wrote them, and are never rewritten.
#[test]
fn a_released_browsers_rows_are_read_and_one_that_is_damaged_hides_no_other() {
    let head = r#"{"name":"a","format":1,"kind":"battle","title":"Title 4","revision":0,"step":0,"last_step":0,"last_act":"","played_at":4}"#;
    let cover = format!(
        r#"{{"id":1,"head":{head},"filing":{{"archived":false,"deleted":false}},"progress":"Round 4","over":false}}"#
    );
    let rows = [
        ("game/a", &*cover),
        ("game/b", "{"),
        ("of/1/setup", "\u{1}\u{2}\u{3}"),
        ("of/1/recipe", "recipe"),
        (
            "of/1/step/0000000000",
            r#"{"tap":"tap 4","lines":"lines 4","told":true,"progress":"Round 4","over":false}"#,
        ),
        ("of/1/state/0000000000", "\u{4}\0\0\0\0\0\0\0"),
        ("of/1/note/0000000001", r#"{"id":1,"step":0,"text":"Rain","photo_bytes":4}"#),
        ("of/1/photo/0000000001", "JPEG"),
    ];
    let map = Map(RefCell::new(rows.map(|(key, row)| (key.into(), row.into())).into()));
    let store = RowStore::new(&map);
    let expected = MemoryStore::default();
    block_on(expected.create(game("a", 4))).unwrap();
    block_on(expected.add_note("a", 0, "Rain", Some(b"JPEG"))).unwrap();
    assert_eq!(
        block_on(store.load_whole("a", Photos::With)),
        block_on(expected.load_whole("a", Photos::With))
    );
    assert_eq!(block_on(store.list()).unwrap().len(), 2);
}
