//! Renaming, copying, archiving and deleting games, and the record of their results.

use super::started;
use crate::play::support::{NAME, Table};
use foeman_formats::library::backup;
use foeman_formats::record::{self, Foe};
use foeman_formats::save::{self, Act, SaveError};
use pollster::block_on;

fn names(table: &Table) -> Vec<String> {
    table.0.0.borrow().keys().cloned().collect()
}

#[test]
fn a_game_is_renamed_or_copied_whole_and_never_over_another() {
    let table = started("fire-team", &[]);
    block_on(save::add_note(
        &table.tap("ready").0,
        NAME,
        None,
        "Kept",
        Some(&super::notes::photo(9, 9)),
    ))
    .unwrap();
    assert_eq!(table.post("game?game=game", &[("act", "copy")]).0, 303);
    let (game, copy) = (table.rows(), table.0.0.borrow()["game (copy)"].clone());
    assert_eq!(
        (copy.steps, copy.notes, copy.photos, copy.recipe),
        (game.steps, game.notes, game.photos, game.recipe)
    );
    let (status, page) =
        table.post("game?game=game", &[("act", "rename"), ("name", "game (copy)")]);
    assert!(
        status == 409 && page.contains("already a game") && page.contains("value=\"game (copy)\"")
    );
    assert_eq!(table.post("game?game=game", &[("act", "rename"), ("name", " ")]).0, 400);
    assert_eq!(
        table.post("game?game=game", &[("act", "rename"), ("name", " A  b ")]),
        (303, "game?game=A+b".into())
    );
    assert_eq!(names(&table), ["A b", "game (copy)"]);
}

#[test]
fn a_deletion_frees_the_name_and_can_be_undone() {
    let table = started("fire-team", &[]);
    table.post("game?game=game", &[("act", "archive")]);
    let (before, (_, home)) = (table.rows(), table.post("game?game=game", &[("act", "delete")]));
    assert!(table.get(home.trim_start_matches("./")).1.contains("“game” is deleted."));
    assert_eq!(block_on(backup::make(&table.0)).unwrap().games, 0);
    table.post("game?game=game+(deleted)", &[("act", "undelete")]);
    assert!(table.rows() == before && table.get("").1.contains("Archived games (1)"));

    block_on(save::delete(&table.0, NAME)).unwrap();
    assert_eq!(table.post("new", &[("scenario", "rota"), ("name", NAME)]).0, 303);
    assert_eq!(block_on(save::undelete(&table.0, NAME)).unwrap(), "game 2");
}

#[test]
fn only_a_deleted_game_can_be_erased() {
    let table = started("fire-team", &[]);
    assert_eq!(block_on(save::erase(&table.0, NAME)), Err(SaveError::NotDeleted(NAME.into())));
    table.0.0.borrow_mut().get_mut(NAME).unwrap().setup.clear();
    assert_eq!(table.get("game?game=game").0, 200, "a damaged game can be deleted");
    block_on(save::delete(&table.0, NAME)).unwrap();
    block_on(save::erase(&table.0, NAME)).unwrap();
    assert!(table.0.0.borrow().is_empty());
}

#[test]
fn a_backup_remembers_what_is_archived() {
    let (table, restored) = (started("fire-team", &[]), Table::default());
    block_on(save::archive(&table.0, NAME, true)).unwrap();
    block_on(backup::restore(&restored.0, &block_on(backup::make(&table.0)).unwrap().file))
        .unwrap();
    assert!(restored.rows().filing.archived);
}

/// Each is a doctrine, a difficulty and a winner, the oldest first.
fn after(results: &[(&str, &str, &str)]) -> Table {
    let table = Table::default();
    for (day, &(doctrine, difficulty, winner)) in (1..).zip(results) {
        let name = format!("{day}");
        table.post(
            "new",
            &[
                ("scenario", "skirmish"),
                ("name", &name),
                ("seed", &name),
                ("doctrine", doctrine),
                ("difficulty", difficulty),
                ("go", "start"),
            ],
        );
        block_on(save::play(&table.0, &name, Act::Tap(&format!("end:{winner}")), None, day))
            .unwrap();
    }
    table
}

fn advice(results: &[(&str, &str, &str)]) -> Option<String> {
    block_on(record::advice(&after(results).0)).unwrap().map(|it| it.text)
}

#[test]
fn three_wins_running_call_for_a_stronger_enemy() {
    let [won, drawn] = ["player", "draw"].map(|it| ("envelopment", "easy", it));
    assert_eq!(advice(&[won, won]), None);
    assert_eq!(advice(&[won, won, won, drawn]), None);
    assert!(advice(&[drawn, won, won, won]).unwrap().contains("Try the marshal, which"));
    assert!(advice(&[won, ("marshal", "normal", "player"), won]).unwrap().contains("on hard"));
    let table = after(&[won; 3]);
    for page in ["record", "play?game=3"] {
        assert!(
            table
                .get(page)
                .1
                .contains("new?scenario=skirmish&amp;doctrine=marshal&amp;difficulty=normal"),
            "{page}"
        );
    }
    assert!(
        table.get("new?scenario=skirmish&doctrine=marshal").1.contains("value=\"marshal\" checked")
    );
}

#[test]
fn the_record_counts_each_real_result_once() {
    let table = after(&[
        ("greedy", "easy", "player"),
        ("greedy", "easy", "enemy"),
        ("greedy", "easy", "draw"),
        ("none", "easy", "player"),
    ]);
    block_on(save::copy(&table.0, "1", None, None, 9)).unwrap();
    block_on(save::archive(&table.0, "2", true)).unwrap();
    block_on(save::delete(&table.0, "3")).unwrap();
    let tallies = Foe::tallies(&block_on(record::outcomes(&table.0)).unwrap());
    assert_eq!(
        tallies.into_iter().map(|it| (it.0.name(), it.1)).collect::<Vec<_>>(),
        [("Greedy".into(), [1, 0, 1])]
    );
}

#[test]
fn no_name_grows_too_long_to_restore_and_none_is_erased_on_a_guess() {
    let (table, long) = (Table::default(), "n".repeat(80));
    for seed in 0..2 {
        table.post("new", &[("scenario", "rota"), ("name", &long), ("seed", &seed.to_string())]);
        block_on(save::delete(&table.0, &long)).unwrap();
    }
    assert!(matches!(block_on(save::erase(&table.0, &long)), Err(SaveError::SeveralDeleted(_))));
    for name in names(&table) {
        block_on(save::undelete(&table.0, &name)).unwrap();
    }
    let file = block_on(backup::make(&table.0)).unwrap().file;
    assert_eq!(block_on(backup::restore(&Table::default().0, &file)).unwrap().games, 2);
}

#[test]
fn a_damaged_game_is_marked_at_home_and_its_page_rescues_it() {
    let table = super::started("fire-team", &[]);
    table.tap("ready end-turn").0.0.borrow_mut().get_mut(NAME).unwrap().steps[2].checkpoint.clear();
    let (home, damaged) = (table.get("").1, table.rows());
    assert!(home.contains("Damaged") && !home.contains("play?game=game"));
    for page in ["game", "play", "report"] {
        assert!(table.get(&format!("{page}?game=game")).1.contains("Rescue it"), "{page}");
    }
    let (_, next) = table.post("game?game=game", &[("act", "rescue")]);
    assert!(table.get(&next).1.contains("1 step could not be read"));
    assert!(table.get("play?game=game+(rescued)").1.contains("Your turn"));
    assert_eq!(table.rows(), damaged);
}
