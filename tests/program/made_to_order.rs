//! The commands that make a battle, and a series.

use crate::program::support::Foeman;

#[test]
fn a_battle_is_printed_as_a_sound_file_and_a_seed_gives_the_same_one() {
    let foeman = Foeman::new();
    let words = "generate --seed 3 --kind raid --set units=2 --set role=defend";
    let made = foeman.json(words);
    let toml = made["toml"].as_str().unwrap();
    assert_eq!(foeman.text(words), toml);
    assert!(toml.contains(&format!("won {} of {}", made["wins"], made["games"])));
    assert_eq!([&made["kind"], &made["attacker"]], ["raid", "enemy"]);
    foeman.write("raid.toml", toml);
    assert!(foeman.run("check raid.toml").stderr.is_empty());
    assert_eq!(foeman.json("new raid.toml")["over"], false);

    let ground = made["keep"]["keep-ground"].as_str().unwrap();
    let again = foeman.json(&format!("generate --seed 4 --set units=2 --set keep-ground={ground}"));
    assert_eq!(again["keep"]["keep-ground"], ground);
    foeman.refuses("generate --set chance=5", "from 20 to 80");
    foeman.refuses("generate --rulebook nothing", "There is no rulebook");
}

#[test]
fn one_by_a_rulebooks_file_can_be_saved_in_any_folder() {
    let foeman = Foeman::new();
    foeman.write("mine.toml", &foeman.text("library --show elements"));
    std::fs::create_dir(foeman.0.path().join("battles")).unwrap();
    foeman.write(
        "battles/one.toml",
        &foeman.text("generate --seed 1 --rulebook mine.toml --set units=2"),
    );
    assert!(foeman.text("check battles/one.toml").contains("is sound"));
}

#[test]
fn a_series_is_begun_played_reported_and_moved_as_any_game_is() {
    let foeman = Foeman::new();
    foeman.text("new skirmish --name first --seed 1 --enemy greedy");
    foeman.refuses("series first", "Choose a single battle that is over");
    foeman.text("answer first end:player");
    foeman.refuses("series first --set promotion=0", "from 1 to 20");
    let view = foeman.json("series first --name s --format best-of-3 --seed 1 --set general=Hay");
    assert_eq!(
        (&view["series"]["score"]["player"], &view["series"]["general"]["name"]),
        (&1.into(), &"Hay".into())
    );
    assert!(foeman.text("show s").contains("fight:screen"));
    assert!(foeman.json("answer s fight:screen")["units"].is_array());
    foeman.text("answer s end:player");
    assert_eq!(foeman.json("answer s continue")["ending"]["verdict"], "player");
    assert!(foeman.text("report s --format markdown").contains("Roll of honour"));
    assert!(foeman.json("record")["results"].to_string().contains(r#""enemy":"Series""#));
    foeman.text("export s s.foeman");
    foeman.text("import s.foeman --name t");
    assert_eq!(foeman.json("undo t")["series"], foeman.json("undo s")["series"]);
}
