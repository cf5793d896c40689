//! A series as a browser with no script plays it.

use super::{battle, small};
use crate::play::browser::Browser;
use crate::play::support::NAME;
use foeman_engine::dice::Cup;
use foeman_formats::library::backup;
use foeman_formats::save::{MemoryStore, Store};
use pollster::block_on;

fn through_the_trials(browser: &mut Browser) {
    while browser.page.contains("Play more of them") {
        browser.tap("Play more of them");
    }
}

#[test]
fn a_finished_battle_leads_to_a_series_and_that_to_its_next_battle_and_back() {
    let first = battle("skirmish", &[], "ready destroyed:able end:player", Cup::new(1, false));
    let mut browser = Browser::at(first, &format!("play?game={NAME}"));
    browser
        .tap("Fight the next")
        .fill("general", "Baron <b>Grim")
        .fill("reserve", "lots")
        .tap("Begin the series");
    assert!(
        browser.alerts()[0].starts_with("All the replacements")
            && browser.value("general") == "Baron <b>Grim"
    );
    browser.fill("reserve", "10").tap_twice("Begin the series");
    assert_eq!(block_on(browser.table.0.list()).unwrap().len(), 2);
    assert!(
        browser.page.contains("Baron &lt;b&gt;Grim is beaten")
            && browser.page.contains("Able: lost 4 figures")
    );

    let stale = browser.clone().tap("Fight it on the table").page.clone();
    through_the_trials(browser.tap("Fight it on the table"));
    assert!(browser.page.contains("Set up the table"));
    // A second tab that was making the same battle comes to the one that has begun.
    let (address, set_up) =
        (browser.address().to_owned(), std::mem::replace(&mut browser.page, stale));
    assert!(browser.tap("Play more of them").address() == address && browser.page == set_up);

    browser.tap("Correct").press("choice", "end:enemy").tap("Back to the series");
    assert!(browser.page.contains("Best of three: 1 all"));
    browser.tap("Armies");
    assert!(browser.page.contains("Roll of honour") && browser.page.contains("Fought in 1 battle"));
}

#[test]
fn a_link_to_the_next_battle_changes_nothing() {
    let mut browser = Browser::at(small("end:player", &[], false), &format!("play?game={NAME}"));
    let before = browser.table.clone();
    assert!(
        browser.tap("Fight it on the table").page.contains("Playing it out")
            && browser.table == before
    );
}

#[test]
fn a_unit_is_corrected_in_three_taps() {
    let mut browser = Browser::at(small("end:player", &[], false), &format!("play?game={NAME}"));
    browser.tap("Armies").tap("4$").press("choice", "strength:birch:2");
    assert!(browser.page.contains("Corrected. Birch: 2 figures"));
}

#[test]
fn its_report_tells_each_battle_and_has_the_roll_of_honour() {
    let table = small("put:ash:littlewell destroyed:crow end:player", &[], false);
    table.tap("fight:table ready destroyed:daw end:player continue");
    let report = foeman_pages::report(&table.0, NAME, foeman_pages::Format::Markdown, false);
    insta::assert_snapshot!("series", block_on(report).unwrap().text);
}

#[test]
fn a_backup_brings_it_back_in_the_middle_of_a_battle() {
    let (table, elsewhere) = (small("end:player", &[], false), MemoryStore::default());
    let view = table.tap("fight:screen ready").json();
    let file = block_on(backup::make(&table.0)).unwrap();
    block_on(backup::restore(&elsewhere, &file.file)).unwrap();
    assert_eq!(crate::play::support::Table(elsewhere).json(), view);
}
