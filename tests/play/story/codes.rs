//! The code at the end of a report.

use super::started;
use crate::play::mixes::scenario;
use crate::play::support::{NAME, Table, unzip};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use foeman_engine::battle::Scenario;
use foeman_engine::dice::Cup;
use foeman_engine::forces::Side;
use foeman_formats::challenge::{Challenge, ChallengeFault};
use foeman_formats::library::{Library, Shelf};
use foeman_formats::save;
use pollster::block_on;
use std::io::{Read, Write};

fn from_code(code: &str) -> Table {
    let table = Table::default();
    let (status, answer) = table.post("code", &[("code", code)]);
    assert_eq!(status, 303, "{answer}");
    let name = table.0.0.borrow().keys().next().unwrap().clone();
    block_on(save::rename(&table.0, &name, NAME)).unwrap();
    table
}

/// The game that a code with this JSON makes.
fn game_of(json: &str) -> Scenario {
    let mut packed = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    packed.write_all(json.as_bytes()).unwrap();
    from_code(&format!("FOE1-{}", BASE64.encode(packed.finish().unwrap()))).open().game
}

/// Ends the game, and gives the length of its code.
fn gives_the_same_game(table: &Table) -> usize {
    let code = table.tap("end:draw").chronicle().code().unwrap();
    let (first, again) = (table.rows(), from_code(&code).rows());
    assert_eq!((unzip(&again.setup), &again.steps[0]), (unzip(&first.setup), &first.steps[0]));
    code.len()
}

#[test]
fn a_code_gives_the_same_scenario_enemy_and_dice_and_is_short() {
    let idle =
        [("stance", "attack"), ("turns", "alternating"), ("extra", "0"), ("ratings", "kept")];
    assert!(gives_the_same_game(&started("fire-team", &idle)) < 70);
    assert!(
        gives_the_same_game(&started("duel", &[("fog", "true"), ("temperament", "rash")])) < 110
    );
    assert!(
        gives_the_same_game(&started("hordes", &[("enemy-army", "Gen Kn, 2 x Cv, 4 x Sp")])) < 130
    );
    assert!(gives_the_same_game(&started("monmouth", &[("policy", "containment")])) < 110);
}

#[test]
fn a_code_holds_teams_spelt_out_and_reads_nothing_more_into_them() {
    gives_the_same_game(&started(
        "own-table",
        &[("player-teams", "2x Rifles, 1x 3x Owls, MG - 2 men")],
    ));
    // 0.1.0 had no shorthand, so its codes hold such names as these.
    let game = game_of(r#"[1,{"r":["own-table",[["player-teams","2x Rifles, MG - 2 men"]]]}]"#);
    let teams: Vec<_> =
        game.roster.listed(Side::Player).iter().map(|it| (&*it.name, it.figures)).collect();
    assert_eq!(teams, [("2x Rifles", 4), ("MG - 2 men", 4)]);
}

#[test]
fn a_code_keeps_its_rulebook_whichever_its_bundled_battle_has_now() {
    for id in ["hordes", "pitched-battle"] {
        assert!(game_of(&format!(r#"[1,{{"r":["{id}",[]]}}]"#)).rulebook.is_none());
        assert!(gives_the_same_game(&started(id, &[("rulebook", "quick")])) < 130);
    }
    for id in ["hordes", "crossroads"] {
        let table = started(id, &[]);
        assert!(table.open().game.rulebook.is_some() && gives_the_same_game(&table) < 130);
    }
}

#[test]
fn a_code_needs_nothing_from_its_makers_library() {
    let (table, mut library) = (Table::default(), Library::default());
    let own = library.scenario("skirmish").unwrap().replace("Able", "Mine");
    block_on(library.keep(&table.0, Shelf::Scenario, "my-own", &own)).unwrap();
    block_on(library.keep(&table.0, Shelf::Leader, "Edward", "poor")).unwrap();
    for id in ["my-own", "rota"] {
        let table = table.clone();
        assert_eq!(table.post("new", &[("scenario", id), ("name", NAME)]).0, 303);
        gives_the_same_game(&table);
    }
}

#[test]
fn a_game_with_no_recipe_has_a_long_code_but_only_at_the_end() {
    let table = Table::of(&scenario("hordes", &[("fog", "true")]), Cup::new(5, false));
    assert_eq!(table.chronicle().code(), None);
    assert!(gives_the_same_game(&table) > 1000);
}

#[test]
fn in_mid_game_a_code_has_no_seed() {
    let code = started("duel", &[("fog", "true")]).chronicle().code().unwrap();
    assert_eq!(Challenge::read(&code).unwrap().seed(), None);
    assert!(from_code(&code).open().game.fog);
}

/// Codes are posted where nobody can change them, so this one must always be read.
#[test]
fn a_code_that_was_posted_is_still_read_however_a_forum_has_broken_it() {
    const POSTED: &str = "FOE1-eNqLNtepVipSsopWSsssStUtSU3MVdKJBvLy05V0lEqKSlOVYmNja2MB_C8Mxg";
    let (start, rest) = POSTED.split_at(20);
    for pasted in [
        POSTED.into(),
        format!("Paste this:\r\n[code]{start}\r\n {rest}[/code]"),
        format!("{POSTED} Good luck!"),
    ] {
        let game = from_code(&pasted).open();
        assert_eq!(
            (&*game.game.title, game.game.fog, Challenge::read(&pasted).unwrap().seed()),
            ("Aldmoor Bridge", true, Some(7))
        );
    }
}

#[test]
fn a_code_that_is_mistyped_or_cut_short_is_never_another_game() {
    let code = started("fire-team", &[("fog", "true")]).tap("end:draw").chronicle().code().unwrap();
    let meant = format!("{:?}", Challenge::read(&code));
    for at in 5..code.len() {
        let other = if &code[at..=at] == "x" { "y" } else { "x" };
        for typed in [code[..at].to_owned(), format!("{}{other}{}", &code[..at], &code[at + 1..])] {
            let read = Challenge::read(&typed);
            assert!(
                matches!(read, Err(ChallengeFault::Damaged)) || format!("{read:?}") == meant,
                "{typed}"
            );
        }
    }
    assert!(
        Table::default().post("code", &[("code", "hello")]).1.contains("not a code from a report")
    );
    assert!(matches!(
        Challenge::read(&format!("FOE{}-abc", save::FORMAT + 1)),
        Err(ChallengeFault::Newer)
    ));
}

#[test]
fn a_long_code_is_checked_as_an_import_is() {
    let table = Table::of(&scenario("fire-team", &[]), Cup::new(5, false));
    let (code, mut json) = (table.tap("end:draw").chronicle().code().unwrap(), String::new());
    flate2::read::ZlibDecoder::new(&BASE64.decode(&code[5..]).unwrap()[..])
        .read_to_string(&mut json)
        .unwrap();
    let mut forged: serde_json::Value = serde_json::from_str(&json).unwrap();
    forged[1]["battle"][0]["objective"]["#place"] = 499.into();
    let mut zipper = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    zipper.write_all(forged.to_string().as_bytes()).unwrap();
    let (status, page) = Table::default().post(
        "code",
        &[("code", &format!("{}{}", &code[..5], BASE64.encode(zipper.finish().unwrap())))],
    );
    assert!(status == 400 && page.contains("refers to place 499"), "{page}");
}

#[test]
fn in_mid_game_a_code_keeps_a_choice_that_the_seed_would_have_made_anyway() {
    for seat in ["north", "east", "south", "west"] {
        let code = started("hordes", &[("seat", seat)]).chronicle().code().unwrap();
        assert!(format!("{:?}", Challenge::read(&code)).contains(seat));
    }
}
