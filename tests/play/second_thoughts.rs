//! Nothing that the player has made or played is lost to one tap, or out of their sight.

use crate::play::browser::Browser;
use crate::play::mixes::MIXES;
use crate::play::support::{NAME, Table};
use foeman_formats::save;
use pollster::block_on;

/// Whether the button with this value is out of sight until a question is opened.
fn is_asked_first(page: &str, value: &str) -> bool {
    let is_a_buttons =
        |&(at, _): &(usize, &str)| page[..at].rfind("<button") > page[..at].rfind('>');
    let mark = format!(r#"value="{value}""#);
    let before = &page[..page.match_indices(&mark).find(is_a_buttons).expect(value).0];
    before.rfind(r#"<details class="sure">"#) > before.rfind("</details>")
}

#[test]
fn what_cannot_be_taken_back_is_behind_a_question() {
    let table = Table::new(&MIXES[0], 1);
    block_on(save::add_note(&table.0, NAME, None, "Rain", None)).unwrap();
    block_on(save::copy(&table.0, NAME, Some("old"), None, 0)).unwrap();
    block_on(save::delete(&table.0, "old")).unwrap();
    table.post("new", &[("scenario", "monmouth"), ("name", "war")]);
    table.post("library", &[("leaders", "Ney (poor)")]);
    table.post("draw?id=own-table", &[("act", "add-wood")]);
    for (address, value) in [
        ("play?game=game&panel=correct", "end:draw"),
        ("play?game=game&panel=correct", "end:player"),
        ("play?game=war&panel=correct", "end:enemy"),
        ("notes?game=game", "1"),
        ("game?game=old+(deleted)", "erase"),
        ("draw?id=my-table", "clear"),
        ("scenario?id=my-table", "forget"),
    ] {
        assert!(is_asked_first(&table.get(address).1, value), "{address}");
    }
    assert!(!is_asked_first(&table.get("draw?id=my-table").1, "undo"));
}

#[test]
fn undo_on_the_oracles_page_shows_the_game_as_soon_as_it_touches_the_game() {
    let table = Table::new(&MIXES[0], 1);
    table.tap("ready move:alpha:long-wall oracle");
    let mut browser = Browser::at(table, "play?game=game&panel=oracle");
    assert!(browser.tap("Undo").address().contains("panel=oracle"));
    assert!(browser.tap("Redo").address().contains("panel=oracle"));
    browser.tap("Undo").tap("Undo");
    assert!(
        !browser.address().contains("panel") && browser.page.contains("took back your last tap")
    );
    browser.go("play?game=game&panel=oracle").tap("Redo");
    assert!(!browser.address().contains("panel") && browser.table.rows().head.step == 2);
}

#[test]
fn the_table_editor_undoes_and_redoes_each_change_in_turn() {
    let mut browser = Browser::at(Table::default(), "draw?id=own-table");
    let pieces = |browser: &Browser| browser.page.matches("data-across=").count();
    browser.tap("Wood").tap("Hill").tap("Marsh").tap("Put it down").tap("Yes, clear it");
    let seen = ["Undo", "Undo", "Undo", "Redo", "Undo", "Undo"].map(|it| pieces(browser.tap(it)));
    assert_eq!(seen, [3, 2, 1, 2, 1, 0]);
    assert!(browser.page.contains(r#"value="undo" formnovalidate disabled"#));
}

#[test]
fn undo_in_the_table_editor_says_so_when_it_reaches_a_change_to_something_else() {
    let mut browser = Browser::at(Table::default(), "draw?id=own-table");
    browser.tap("Wood").tap("Put it down").tap("Done").tap("The envelopment");
    browser.fill("reserve-on", "6").tap("Save").tap("The table").tap("Undo");
    assert!(browser.page.contains("took back a change to “The envelopment”"));
    assert!(!browser.tap("Undo").page.contains("took back"));
}
