//! Notes and photos, and the resume screen that shows the last of each.

use super::sensible::play_on;
use super::started;
use crate::play::browser::Browser;
use crate::play::saves::import;
use crate::play::support::{NAME, Table, unzip};
use foeman_formats::library::backup;
use foeman_formats::save::{self, Act, Store};
use foeman_pages::{Format, Method, Request};
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, Rgb, RgbImage};
use pollster::block_on;

const WHERE: &[u8] = b"51.5N 0.12W";

/// As a phone that was held upright saves one: on its side, with a tag to say so, and with its location.
pub fn photo(width: u32, height: u32) -> Vec<u8> {
    let picture =
        RgbImage::from_fn(width, height, |x, _| Rgb([if x < width / 2 { 250 } else { 0 }, 0, 0]));
    let turned = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata([turned, WHERE].concat()).unwrap();
    encoder.encode_image(&picture).unwrap();
    jpeg
}

fn note(table: &Table, text: &str, photo: Option<&[u8]>) -> Result<(), String> {
    block_on(save::add_note(&table.0, NAME, None, text, photo)).map_err(|it| it.to_string())
}

#[test]
fn a_photo_is_turned_upright_and_scaled_down_and_loses_its_location() {
    let (table, taken) = (started("fire-team", &[]), photo(2000, 1000));
    note(&table, "", Some(&taken)).unwrap();
    let kept = table.request(Method::Get, "note.jpg?game=game&note=1", "", b"").body;
    let has = |file: &[u8], part: &[u8]| file.windows(part.len()).any(|it| it == part);
    assert!(has(&taken, WHERE) && !has(&kept, WHERE) && !has(&kept, b"Exif"));
    let picture = image::load_from_memory(&kept).unwrap().into_rgb8();
    assert_eq!(picture.dimensions(), (700, 1400));
    assert!(picture[(350, 100)][0] > 200 && picture[(350, 1300)][0] < 50);
}

#[test]
fn what_cannot_be_kept_is_refused_and_the_words_are_not_lost() {
    let table = started("fire-team", &[]);
    assert!(note(&table, " \n", None).unwrap_err().contains("nothing to keep"));
    assert!(note(&table, "a", Some(b"GIF89a")).unwrap_err().contains("not a whole JPEG or PNG"));
    let long = "word ".repeat(1001);
    let (status, page) = table.post("notes?game=game", &[("text", &long)]);
    assert!(status == 400 && page.contains("5000 characters") && page.contains(&long));
    assert!(table.post("notes?game=game", &[("text", "a"), ("step", "9")]).1.contains("no step 9"));
    assert_eq!(table.rows().notes, []);
}

#[test]
fn a_note_is_kept_once_and_can_be_changed_or_removed() {
    let table = started("fire-team", &[]);
    for _ in 0..2 {
        assert_eq!(table.post("notes?game=game", &[("text", "One\r\ntwo\u{7}")]).0, 303);
    }
    assert_eq!(table.rows().notes.iter().map(|it| &*it.text).collect::<Vec<_>>(), ["One\ntwo"]);
    table.post("notes?game=game", &[("text-1", "Three")]);
    assert_eq!(table.rows().notes[0].text, "Three");
    table.post("notes?game=game", &[("text-1", "Three"), ("remove", "1")]);
    assert_eq!((table.rows().notes, table.rows().head.step), (vec![], 0));
}

fn texts(browser: &Browser) -> Vec<String> {
    browser.table.rows().notes.into_iter().map(|it| it.text).collect()
}

#[test]
fn any_button_keeps_every_edit_and_only_what_was_kept_is_said_to_be() {
    let table = started("fire-team", &[]);
    ["One", "Two\nlines", "Three"].into_iter().for_each(|it| note(&table, it, None).unwrap());
    let mut browser = Browser::at(table, "notes?game=game");
    assert!(!browser.clone().tap("Keep it$").page.contains("Your note is kept"));
    block_on(save::change_note(&browser.table.0, NAME, 2, Some("Elsewhere"))).unwrap();
    browser.fill("text-1", "First").fill("text", "Four").tap("Keep it$");
    assert!(browser.page.contains("Your note is kept"));
    assert_eq!(texts(&browser), ["First", "Elsewhere", "Three", "Four"]);
    browser.go("notes?game=game").fill("text-3", "Third").tap("Yes, remove it");
    assert_eq!(texts(&browser), ["First", "Elsewhere", "Third"]);

    let long = "word ".repeat(1001);
    browser.fill("text-1", &long).fill("text", "Five").tap("Keep it$");
    assert_eq!([browser.value("text-1"), browser.value("text")], [long, String::new()]);
    block_on(save::change_note(&browser.table.0, NAME, 1, None)).unwrap();
    assert_eq!(browser.fill("text-1", "Late").tap("Keep it$").value("text"), "Late");
}

#[test]
fn a_page_that_was_left_open_neither_replaces_nor_removes_what_it_never_showed() {
    let table = started("fire-team", &[]);
    note(&table, "Old", None).unwrap();
    let mut browser = Browser::at(table, "notes?game=game");
    block_on(save::change_note(&browser.table.0, NAME, 1, Some("Elsewhere"))).unwrap();
    assert_eq!(texts(browser.clone().tap("Yes, remove it")), ["Elsewhere"]);
    assert!(
        browser.fill("text-1", "Here").tap("Keep it$").alerts()[0].contains("changed elsewhere")
    );
    assert_eq!(texts(browser.tap("Keep it$")), ["Elsewhere", "Here"]);
}

#[test]
fn a_refused_note_keeps_its_photo() {
    let table = started("fire-team", &[]);
    let part = |name: &str| format!("--b\r\nContent-Disposition: form-data; name={name}\r\n\r\n");
    let start = part("text") + &"word ".repeat(1001) + "\r\n" + &part("file; filename=a.jpg");
    let body = [start.as_bytes(), &photo(60, 40), b"\r\n--b--"].concat();
    let refused =
        table.request(Method::Post, "notes?game=game", "multipart/form-data; boundary=b", &body);
    let mut browser = Browser::at(table, "notes?game=game");
    browser.page = String::from_utf8(refused.body).unwrap();
    browser.tap("Keep it$").fill("text", "Shorter").tap("Keep it$");
    assert_eq!((texts(&browser), browser.table.rows().photos.len()), (vec!["Shorter".into()], 1));
}

#[test]
fn a_note_stands_in_its_round_and_outlives_an_undo() {
    let table = started("fire-team", &[]);
    note(table.tap("ready end-turn done end-turn done"), "Third", None).unwrap();
    block_on(save::add_note(&table.0, NAME, Some(2), "First", None)).unwrap();
    let order = |table: &Table, parts: &[&str]| {
        parts.iter().map(|it| table.report(Format::Markdown).find(it).unwrap()).is_sorted()
    };
    assert!(order(&table, &["## Round 1", "> First", "## Round 2", "## Round 3", "> Third"]));
    for _ in 0..2 {
        table.act(Act::Undo).unwrap();
    }
    assert!(table.report(Format::Markdown).contains("> Third"));
    table.tap("oracle end-turn done");
    assert!(order(&table, &["## Round 2", "> Third", "## So far"]));
    assert_eq!(table.rows().notes[0].step, 3);
}

#[test]
fn a_note_made_before_a_campaigns_battle_stands_before_it() {
    let table = started("forty-five", &[("difficulty", "easy")]);
    let offers_battle = || table.json()["prompt"]["choices"].to_string().contains("fight:screen");
    while !offers_battle() {
        play_on(&table, 1);
    }
    note(&table, "Out come the figures", None).unwrap();
    let told = table.tap("fight:screen").report(Format::Markdown);
    assert!(told.find("> Out come").unwrap() < told.find("# Battle of").unwrap(), "{told}");
}

#[test]
fn notes_and_photos_go_with_an_export_and_a_backup() {
    let table = started("fire-team", &[]);
    let bare = table.clone();
    note(&table, "Kept", Some(&photo(60, 40))).unwrap();
    let same = |other: &Table| {
        (other.rows().notes, other.rows().photos, other.rows().recipe)
            == (table.rows().notes, table.rows().photos, table.rows().recipe)
    };
    assert!(same(&import(&table.export()).unwrap()));
    let (file, restored) = (block_on(backup::make(&table.0)).unwrap().file, Table::default());
    block_on(backup::restore(&restored.0, &file)).unwrap();
    assert!(same(&restored));
    assert_eq!(block_on(backup::restore(&restored.0, &file)).unwrap().games, 0);
    assert_eq!(block_on(backup::restore(&bare.0, &file)).unwrap().updated, 1);
    assert!(same(&bare));
    for (key, value) in
        [("step", 9.into()), ("text", "a\u{1b}b".into()), ("photo", serde_json::json!("PHN2Zz4="))]
    {
        let mut file = unzip(&table.export());
        file["notes"][0][key] = value;
        assert!(import(file.to_string().as_bytes()).is_err(), "{key}");
    }
}

#[test]
fn after_three_weeks_one_screen_has_all_that_is_needed() {
    let table = started("fire-team", &[("fog", "true")]);
    note(&table, "Old news", Some(&photo(60, 40))).unwrap();
    note(
        table.tap("ready move:alpha:long-wall put:gun-team:mill pinned:bravo end-turn"),
        "Cat took the tape",
        None,
    )
    .unwrap();
    let later = |path, query| {
        let request = Request {
            method: Method::Get,
            path,
            query,
            content_type: "",
            body: b"",
            now: 21 * 86_400,
            entropy: 1,
        };
        String::from_utf8(block_on(foeman_pages::respond(&table.0, &request)).body).unwrap()
    };
    assert!(
        later("", "").contains("href=\"resume?game=game\"") && !table.get("").1.contains("resume?")
    );
    assert!(
        later("play", "game=game").contains("Where was I?")
            && !later("play", "game=game&resumed=1").contains("Where was I?")
    );
    let page = later("resume", "game=game");
    let parts = [
        "3 weeks ago",
        "The enemy’s orders",
        "Gun Team: ",
        "Alpha moves to Long Wall",
        "Mill Bridge",
        "Cat took the tape",
        "note.jpg?game=game&amp;note=1",
        "at Long Wall",
        "in Home Farm, pinned",
        "not seen",
    ];
    assert_eq!(parts.into_iter().find(|it| !page.contains(it)), None, "{page}");
    assert!(!page.contains("Old news") && block_on(table.0.notes(NAME)).unwrap().len() == 2);
}
