//! Reports, notes and filing, through the command line and so through SQLite.

use crate::program::support::Foeman;
use serde_json::json;

fn with_a_game() -> Foeman {
    let foeman = Foeman::new();
    foeman.text("new fire-team --name bridge --seed 1 --set fog=true");
    foeman.text("answer bridge ready");
    image::RgbImage::new(30, 20).save(foeman.0.path().join("table.png")).unwrap();
    foeman
}

#[test]
fn a_report_comes_in_each_format_and_its_code_starts_the_same_game() {
    let foeman = with_a_game();
    foeman.text("notes bridge Rain --photo table.png");
    let before = foeman.json("show bridge --reveal")["reveal"].clone();
    assert!(!foeman.text("report bridge").contains("was thinking"));
    foeman.text("answer bridge end:draw");
    assert!(foeman.text("report bridge").starts_with("<!DOCTYPE html>"));
    assert!(foeman.text("report bridge --format bbcode").starts_with("[b][u]bridge"));
    let told = foeman.text("report bridge --format markdown --pictures pictures");
    assert!(
        told.starts_with("# bridge\n") && told.contains("> Rain") && told.contains("(photo-1.jpg)")
    );
    for file in ["photo-1.jpg", "round-0.svg", "losses.svg"] {
        assert!(foeman.0.path().join("pictures").join(file).is_file(), "{file}");
    }
    let code = told.lines().find(|line| line.starts_with("FOE1-")).unwrap();
    foeman.text(&format!("new {code} --name again"));
    foeman.text("answer again ready");
    assert_eq!(foeman.json("show again --reveal")["reveal"], before);
    foeman.refuses(&format!("new {}", &code[..30]), "cut short");
    foeman.refuses("report bridge --format pdf", "bbcode");
    foeman.refuses("report brige", "Did you mean");
}

#[test]
fn notes_are_kept_copied_moved_back_by_a_new_line_of_play_and_removed() {
    let foeman = with_a_game();
    foeman.text("notes bridge Early --step 0");
    foeman.text("notes bridge --photo table.png");
    foeman.refuses("notes bridge --photo games.sqlite", "not a whole JPEG or PNG");
    foeman.refuses("notes bridge --remove 9", "no note 9");
    let early = json!({ "id": 1, "step": 0, "text": "Early", "photo": false });
    foeman.text("copy bridge start --step 0");
    assert_eq!(foeman.json("notes start")["notes"], json!([early]));
    foeman.text("undo bridge");
    foeman.text("answer bridge oracle");
    foeman.text("export bridge file");
    foeman.text("import file --name other");
    assert_eq!(
        foeman.json("notes other --remove 1")["notes"],
        json!([{ "id": 2, "step": 0, "text": "", "photo": true }])
    );
    assert!(foeman.text("report other").contains("data:image/jpeg;base64,/9j/"));
    assert_eq!(foeman.json("notes bridge")["notes"][0], early);
}

#[test]
fn a_game_is_renamed_archived_deleted_brought_back_and_erased() {
    let foeman = with_a_game();
    foeman.text("notes bridge Kept");
    foeman.text("copy bridge twin");
    foeman.refuses("rename bridge twin", "already a game");
    foeman.text("rename bridge ford");
    foeman.text("archive ford");
    foeman.refuses("erase twin", "has been deleted");
    assert_eq!(foeman.json("delete ford")["name"], "ford (deleted)");
    assert_eq!(foeman.json("games")["games"].as_array().unwrap().len(), 1);
    assert_eq!(foeman.json("games --deleted")["games"][0]["archived"], true);
    assert_eq!(foeman.json("undelete ford")["name"], "ford");
    assert!(foeman.text("notes ford").contains("Kept"));
    foeman.text("answer ford end:player");
    assert_eq!(
        foeman.json("record")["results"],
        json!([{ "name": "ford", "enemy": "Envelopment", "winner": "player" }])
    );
    for words in ["delete twin", "erase twin", "new rota --name twin"] {
        foeman.text(words);
    }
    assert_eq!(foeman.json("notes twin")["notes"], json!([]));
}
