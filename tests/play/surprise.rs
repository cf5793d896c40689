//! Surprise me, as a browser with no script goes through it.

use crate::play::browser::Browser;
use crate::play::support::Table;
use foeman_formats::library::{Library, Shelf};
use foeman_formats::save::{self, Journal, Store};
use pollster::block_on;

fn made(browser: &mut Browser) -> &mut Browser {
    while browser.page.contains("Play more of them") {
        browser.tap("Play more of them");
    }
    assert!(browser.page.contains("trial games"), "{:?}", browser.alerts());
    browser
}

fn offered() -> Browser {
    let mut browser = Browser::at(Table::default(), "");
    made(
        browser.tap("Surprise me").fill("units", "3").fill("size", "3 x 3 ft").tap("Make a battle"),
    );
    browser
}

fn between<'a>(page: &'a str, start: &str, end: &str) -> &'a str {
    page.split(start).nth(1).unwrap().split(end).next().unwrap()
}

fn title(browser: &Browser) -> String {
    between(&browser.page, "<h1>", "<").into()
}

#[test]
fn the_second_time_it_asks_nothing_and_two_taps_on_play_it_start_one_game() {
    let mut browser = offered();
    let first = title(&browser);
    let second = title(made(browser.go("").tap("Surprise me")));
    assert_ne!(first, second);
    assert!(browser.tap_twice("Play it").page.contains("Set up the table"));
    assert_eq!(block_on(browser.table.0.list()).unwrap().len(), 1);
    let game = block_on(save::open_battle(&browser.table.0, &second, Journal::Tail(0))).unwrap();
    assert_eq!(game.game.ground.drawing().size.x, 91);
}

#[test]
fn the_ground_can_be_kept_while_the_rest_is_thrown_again() {
    let mut browser = offered();
    let terrain = |it: &Browser| between(&it.page, "Terrain to fetch", "</section>").to_owned();
    let (before, ground) =
        (browser.clone(), between(&browser.page, r#"name="keep-ground" value=""#, "\"").to_owned());
    made(browser.fill("keep-ground", &ground).tap("Throw again"));
    assert!(terrain(&browser) == terrain(&before) && browser.page != before.page);
    assert_eq!(browser.value("keep-ground"), ground);
}

#[test]
fn it_can_be_kept_printed_and_played_from_its_code() {
    let mut browser = offered();
    let mut library = block_on(Library::open(&browser.table.0)).unwrap();
    block_on(library.keep(&browser.table.0, Shelf::Collection, "", "2 woods, 1 village")).unwrap();
    let name = title(made(browser.go("").tap("Surprise me")));
    assert!(browser.clone().tap("Print it").page.contains("Where each goes"));
    let mut keeper = browser.clone();
    assert!(keeper.tap_twice("Keep it").page.contains("Change its table, forces or house rules"));
    assert_eq!(block_on(Library::open(&keeper.table.0)).unwrap().on(Shelf::Scenario).count(), 1);

    let (friend, mut player) = (Table::default(), browser.clone());
    assert_eq!(
        friend.post("code", &[("code", between(&browser.page, r#"class="code">"#, "<"))]).0,
        303
    );
    let [theirs, ours] = [&friend, &player.tap("Play it").table]
        .map(|it| block_on(save::open_battle(&it.0, &name, Journal::Tail(0))).unwrap().game);
    assert!(theirs == ours);
}

#[test]
fn the_offer_and_its_printed_sheet_keep_the_enemys_secrets() {
    let (mut goals, mut surprises) = (0, 0);
    for seed in 0..24 {
        let kept = format!(
            "trial?units=3&seed=1&keep-situation=raid.enemy.{seed}&keep-player=1.2.3&keep-enemy=1.2.3&chance=20"
        );
        let mut browser = Browser::at(Table::default(), &kept);
        let shown = [made(&mut browser).page.clone(), browser.clone().tap("Print it").page.clone()]
            .concat();
        browser.tap("Keep it");
        let library = block_on(Library::open(&browser.table.0)).unwrap();
        let file = &library.on(Shelf::Scenario).next().unwrap().text;
        goals += usize::from(file.contains("secret = true"));
        surprises += usize::from(file.contains("secret-timetable"));
        assert!(!shown.contains("Destroy"));
        let forces: Vec<_> = shown.split("<h2>The enemy</h2>").skip(1).collect();
        assert_eq!(forces.len(), 2);
        assert!(forces.iter().all(|it| !between(it, "<dl", "</dl>").contains("due ")));
        if goals > 0 && surprises > 0 {
            return;
        }
    }
    panic!("{goals} secret goals and {surprises} surprises");
}

#[test]
fn a_fault_is_named_as_the_form_names_it_and_nothing_that_was_typed_is_lost() {
    let mut browser = Browser::at(Table::default(), "surprise");
    browser.fill("size", "huge").fill("chance", "hard").tap("Make a battle");
    assert!(browser.alerts()[0].starts_with("Table size: It cannot be “huge”"));
    browser.go("").tap("Surprise me");
    assert_eq!([browser.value("size"), browser.value("chance")], ["huge", "hard"]);
    browser.go("trial?seed=1&player-army=Gone");
    assert!(browser.alerts()[0].contains("“Gone” is no longer in your library"));
}

#[test]
fn an_offer_that_the_library_no_longer_bears_out_is_made_again() {
    let mut browser = offered();
    let address = browser.address().to_owned();
    let mut library = block_on(Library::open(&browser.table.0)).unwrap();
    block_on(library.keep(&browser.table.0, Shelf::Collection, "", "1 marsh")).unwrap();
    assert!(browser.go(&address).page.contains("Playing it out"));
    assert!(!made(&mut browser).page.contains("village"));
}
