//! Exports and imports, sound and broken.

use crate::play::mixes::MIXES;
use crate::play::support::{NAME, RandomPlayer, Table, unzip, zip};
use crate::soak::sample_or_all;
use foeman_formats::save::{self, Act, AnyGame, ImportAs, Journal, SaveError};
use foeman_formats::view::{Secrets, Shown};
use pollster::block_on;
use serde_json::{Value, json};

fn played(mix: usize, steps: u32) -> Table {
    let (table, mut player) = (Table::new(&MIXES[mix], 5), RandomPlayer::new(5));
    for _ in 0..steps {
        table.tap(&player.choose(&table.open()));
    }
    table
}

pub fn import(file: &[u8]) -> Result<Table, SaveError> {
    let table = Table::default();
    let imported = block_on(save::import(&table.0, file, ImportAs::Name(NAME), 0));
    assert!(
        imported.is_ok() || table == Table::default(),
        "a refused import left something behind"
    );
    imported.map(|_| table)
}

fn refusal(file: &[u8]) -> String {
    import(file).unwrap_err().to_string()
}

fn edited(edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut file = unzip(&played(0, 3).export());
    edit(&mut file);
    file.to_string().into_bytes()
}

#[test]
fn an_export_brings_back_every_step_with_its_undo_and_redo() {
    let table = played(2, 30);
    table.act(Act::Undo).unwrap();
    let copy = import(&table.export()).unwrap();
    assert_eq!((copy.rows().steps, copy.rows().setup), (table.rows().steps, table.rows().setup));
    assert_eq!((copy.rows().head.step, copy.rows().head.last_step), (29, 30));
}

#[test]
fn a_long_games_export_has_its_later_steps_as_changes_and_brings_them_back_whole() {
    let table = played(0, 0);
    table.tap("ready");
    for _ in 0..250 {
        table.tap("oracle put:alpha:orchard put:alpha:long-wall");
    }
    table.tap("end-turn");
    let (export, rows) = (table.export(), table.rows());
    let mut file = unzip(&export);
    let last = file["steps"].as_array_mut().unwrap().last_mut().unwrap();
    assert!(last["checkpoint"].is_null() && last["changes"].is_array());
    assert!(import(&export).unwrap().rows().steps == rows.steps);

    last["changes"] = json!([["/state/world/field/units/0/at", { "At": { "#place": 99 } }]]);
    let alone = json!([last]);
    assert!(refusal(file.to_string().as_bytes()).contains("place 99"));
    (file["steps"], file["step"]) = (alone, json!(0));
    assert!(refusal(file.to_string().as_bytes()).contains("has no state"));
}

#[test]
fn an_import_never_replaces_a_game() {
    let table = played(0, 1);
    let (file, before) = (table.export(), table.rows());
    let import_as = |name| block_on(save::import(&table.0, &file, name, 0));
    assert_eq!(import_as(ImportAs::ItsOwnName), Err(SaveError::NameTaken(NAME.into())));
    assert_eq!(import_as(ImportAs::AFreeName), Ok("game 2".into()));
    assert_eq!(table.rows(), before);
}

/// Each file is a game exported by a release. None is ever rewritten.
#[test]
fn games_saved_by_every_release_open_whole_and_play_on() {
    let fixtures =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/play/released")).unwrap();
    let files: Vec<_> =
        fixtures.map(|entry| std::fs::read(entry.unwrap().path()).unwrap()).collect();
    assert!(!files.is_empty());
    for file in files {
        let table = import(&file).unwrap();
        let saved = unzip(&file)["steps"].as_array().unwrap().clone();
        let lines = saved.iter().map(|step| step["lines"].as_array().unwrap().len());
        let opened = match block_on(save::open(&table.0, NAME, Journal::Whole)).unwrap() {
            AnyGame::Battle(battle) => battle.whole_journal().count(),
            AnyGame::Campaign(campaign, _) => campaign.whole_journal().count(),
            AnyGame::Series(series, _) => series.whole_journal().count(),
        };
        assert!(opened >= lines.sum());
        while table.act(Act::Undo).is_ok() {
            table.clone().tap(table.json()["prompt"]["choices"][0]["id"].as_str().unwrap());
        }
        assert_eq!(table.rows().head.last_step as usize + 1, saved.len());
    }
}

#[test]
fn a_broken_file_is_refused_with_its_cause() {
    let file = played(0, 3).export();
    let mut flipped = file.clone();
    flipped[file.len() / 2] ^= 1;
    let cases: [(&[u8], &str); 9] = [
        (b"", "not a whole exported game"),
        (b"title = 'a scenario'", "not a whole exported game"),
        (&file[..file.len() - 9], "cut short"),
        (&flipped, "corrupted"),
        (&vec![b' '; (16 << 20) + 1], "16 MiB"),
        (&zip(&vec![b' '; (64 << 20) + 1]), "64 MiB"),
        (
            &edited(|it| *it = json!({ "foeman": 99, "kind": "battle" })),
            "newer Foeman, in format 99",
        ),
        (&edited(|it| it["step"] = json!(4)), "step 4"),
        (&edited(|it| it["game"]["objective"] = json!({ "#place": 27 })), "place 27"),
    ];
    for (file, cause) in cases {
        assert!(refusal(file).contains(cause), "{cause}: {}", refusal(file));
    }
    assert!(refusal(&edited(|it| it["game"]["title"] = json!("\u{1b}[2J"))).contains("control"));
}

/// Changes one number or list at a time. Whatever is let in must be safe to show and to play.
#[test]
fn no_edit_of_an_export_leads_to_a_panic() {
    let mut player = RandomPlayer::new(9);
    let (mut refused, mut accepted) = (0, 0);
    for &mix in sample_or_all(&[25][..], &[2, 4, 7, 8, 15, 16, 18, 25]) {
        let file = last_step_alone(&played(mix, 24));
        for edited in imports_of_edits(&file) {
            match edited {
                Some(table) => accepted += show_and_play(&table, &mut player),
                None => refused += 1,
            }
        }
    }
    assert!(refused > 50 && accepted > 50, "{refused} refused and {accepted} accepted");
}

pub fn last_step_alone(table: &Table) -> Value {
    let mut file = unzip(&table.export());
    let last = file["steps"].as_array_mut().unwrap().pop().unwrap();
    (file["steps"], file["step"]) = (json!([last]), json!(0));
    file
}

/// What comes of importing a file with each of its numbers and lists changed, in three ways each.
pub fn imports_of_edits(file: &Value) -> impl Iterator<Item = Option<Table>> {
    one_pointer_of_each_shape(file).into_iter().flat_map(move |pointer| {
        let replacements = match file.pointer(&pointer).unwrap() {
            Value::Array(items) => [
                json!([]),
                json!([&items[..], items].concat()),
                json!(items.iter().rev().collect::<Vec<_>>()),
            ],
            _ => [json!(0), json!(7), json!(65_535)],
        };
        replacements.map(|replacement| {
            let mut copy = file.clone();
            *copy.pointer_mut(&pointer).unwrap() = replacement;
            import(copy.to_string().as_bytes()).ok()
        })
    })
}

fn show_and_play(table: &Table, player: &mut RandomPlayer) -> usize {
    assert_eq!(table.get("report?game=game").0, 200);
    for _ in 0..5 {
        assert_eq!(table.get("play?game=game").0, 200);
        let game = table.open();
        if game.sitting.waiting().is_some() {
            let first = game.sitting.choices()[0].id(&game.game);
            table.tap(&if player.one_in(2) { first } else { player.choose(&game) });
        }
    }
    1
}

/// The numbers and lists in a document, leaving out all but the last of each list's items.
fn one_pointer_of_each_shape(value: &Value) -> Vec<String> {
    let under = |key: String, child| {
        one_pointer_of_each_shape(child).into_iter().map(move |rest| format!("/{key}{rest}"))
    };
    match value {
        Value::Number(_) => vec![String::new()],
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, it)| under(key.clone(), it)).collect()
        }
        Value::Array(items) => {
            let last = items.iter().enumerate().next_back();
            last.into_iter()
                .flat_map(|(index, it)| under(index.to_string(), it))
                .chain([String::new()])
                .collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn a_damaged_or_newer_game_is_named_as_such() {
    let open_after = |harm: fn(&mut save::Whole)| {
        let table = played(0, 1);
        harm(table.0.0.borrow_mut().get_mut(NAME).unwrap());
        block_on(save::open(&table.0, NAME, Journal::Whole)).unwrap_err()
    };
    assert!(matches!(
        open_after(|it| it.steps[1].checkpoint.truncate(40)),
        SaveError::Damaged { .. }
    ));
    assert_eq!(
        open_after(|it| it.head.format = save::FORMAT + 1),
        SaveError::Newer { name: NAME.into(), format: save::FORMAT + 1 }
    );
}

#[test]
fn a_view_holds_the_last_50_sentences_however_many_taps_told_nothing() {
    let table = Table::new(&MIXES[0], 1);
    table.tap("ready put:gun-team:tannery");
    (0..60).for_each(|_| _ = table.tap("oracle"));
    table.tap("end-turn");
    (0..30).for_each(|_| _ = table.tap("result:gun-team:pinned result:gun-team:no-effect"));
    let tail = |journal| {
        let game = block_on(save::open_battle(&table.0, NAME, journal)).unwrap();
        Shown::of(&game, Secrets::KeptUntilTheEnd).journal_tail()
    };
    assert_eq!(tail(Journal::Tail(50)).len(), 50);
    assert_eq!(tail(Journal::Tail(50)), tail(Journal::Whole));
}
