//! The pages on which a player keeps armies, tables and scenarios of their own, with no script.

use crate::play::support::{NAME, Table};
use foeman_engine::forces::{Side, Troop};
use foeman_engine::ground::Terrain;
use foeman_formats::library::Library;
use foeman_formats::save::{self, ImportAs, MemoryStore};
use foeman_formats::workshop::{Document, Kind};
use pollster::block_on;

const HOSTILE: &str = "<script>\"x\" & 'y'";

fn file(table: &Table, id: &str) -> Document {
    Document::read(block_on(Library::open(&table.0)).unwrap().scenario(id).unwrap()).unwrap()
}

#[track_caller]
fn send(table: &Table, address: &str, fields: &[(&str, &str)]) -> String {
    let (status, text) = table.post(address, fields);
    assert_eq!(status, 303, "{}", text.split("class=\"alert\"").nth(1).unwrap_or(&text));
    text
}

fn start(table: &Table, scenario: &str, fields: &[(&str, &str)]) {
    let usual = [
        ("scenario", scenario),
        ("name", NAME),
        ("seed", "1"),
        ("difficulty", "easy"),
        ("go", "start"),
    ];
    send(table, "new", &[&usual, fields].concat());
}

fn keep_army(table: &Table, title: &str, unit: &str) {
    let first = [("name-0", unit), ("troop-0", "cavalry"), ("figures-0", "7"), ("points-0", "30")];
    send(
        table,
        "army",
        &[&first[..], &[("units", "2"), ("title", title), ("name-1", "")]].concat(),
    );
}

fn players_teams(table: &Table) -> Vec<(String, Option<Troop>, u16)> {
    let roster = table.open().game.roster;
    roster
        .of(Side::Player)
        .map(|it| (roster[it].name.clone(), roster[it].troop, roster[it].figures))
        .collect()
}

#[test]
fn an_army_is_shown_before_it_is_kept_and_then_fights_as_corrected() {
    let table = Table::default();
    let (status, page) = table.post("army", &[("text", "Rifle Squad (9 figures)\nSherman tank")]);
    assert!(
        status == 200
            && page.contains("name=\"figures-0\" value=\"9\"")
            && page.contains("value=\"tank\" selected")
    );
    assert_eq!(table, Table::default());
    let (status, page) = table.post(
        "army",
        &[
            ("units", "1"),
            ("title", "A"),
            ("name-0", "Owls"),
            ("troop-0", "rifles"),
            ("figures-0", "0"),
        ],
    );
    assert!(status == 400 && page.contains("“Owls”: For its figures") && page.contains("Owls"));
    keep_army(&table, "Greys", "Lancers");
    start(&table, "own-table", &[("player-teams", "greys")]);
    assert_eq!(players_teams(&table), [("Lancers".into(), Some(Troop::Cavalry), 7)]);
}

#[test]
fn a_kept_army_serves_a_battle_of_armies_and_a_campaign() {
    let table = Table::default();
    keep_army(&table, "Greys", "Lancers");
    start(&table, "hordes", &[("player-army", "Greys")]);
    assert_eq!(table.open().game.armies.unwrap().names.player, "Greys");
    let library = block_on(Library::open(&table.0)).unwrap();
    assert_eq!(library.lists().count(), 1);
    let draft = foeman_formats::campaign::CampaignDraft::bundled("monmouth")
        .unwrap()
        .with_library(&library);
    let campaign =
        draft.with_settings(&[("government-army".into(), "greys".into())]).check().unwrap();
    assert_eq!(campaign.sides.enemy.horse.names[..2], ["Lancers", "Oxford’s Blues"]);
}

#[test]
fn every_part_of_every_scenario_has_a_page() {
    let table = Table::default();
    for id in ["fire-team", "pitched-battle", "patrol", "rota", "monmouth"] {
        let mut addresses =
            vec![format!("scenario?id={id}"), format!("scenario?id={id}&part=text")];
        for section in file(&table, id).sections().iter().filter(|it| it.name != "table") {
            let part = format!(
                "scenario?id={id}&part={}",
                if section.name.is_empty() { "title" } else { section.name }
            );
            let lists = section.keys.iter().filter(|it| matches!(it.kind, Kind::Entries(..)));
            addresses.extend(
                lists.map(|it| format!("{part}&list={}&entry=new", it.name)).chain([part.clone()]),
            );
        }
        addresses.iter().for_each(|address| assert_eq!(table.get(address).0, 200, "{address}"));
    }
    assert_eq!(table, Table::default());
}

#[test]
fn a_house_rule_is_previewed_then_kept_in_a_copy_and_a_game_keeps_its_own() {
    let table = Table::default();
    let (status, page) = table
        .post("scenario?id=fire-team&part=battle", &[("oracle-yes-on", "5"), ("preview", "1")]);
    assert!(
        status == 200 && page.contains("50%") && page.contains("83%") && table == Table::default()
    );
    let mine = "scenario?id=my-aldmoor-bridge";
    assert_eq!(send(&table, "scenario?id=fire-team&part=battle", &[("oracle-yes-on", "5")]), mine);
    start(&table, "my-aldmoor-bridge", &[]);
    send(&table, &format!("{mine}&part=battle"), &[("oracle-yes-on", "1")]);
    send(&table, mine, &[("act", "undo")]);
    assert_eq!(file(&table, "my-aldmoor-bridge").get("battle", "oracle-yes-on"), Some(5.into()));
    send(&table, mine, &[("act", "forget")]);
    assert_eq!((table.get(mine).0, table.open().game.oracle_yes_on), (404, 5));
}

#[test]
fn a_change_that_is_unsound_is_refused_and_what_was_typed_is_kept() {
    let table = Table::default();
    for (part, fields, cause) in [
        ("quick", [("cover", "-12"), ("flank", "7")], "from -9 to 9"),
        ("enemy", [("stance", "defend"), ("extra", "7")], "nothing to defend"),
    ] {
        let (status, page) = table.post(&format!("scenario?id=own-table&part={part}"), &fields);
        assert!(status == 400 && page.contains(cause) && page.contains("value=\"7\""), "{cause}");
    }
    let (status, page) =
        table.post("scenario?id=duel&part=text", &[("text", "title = 'T'\nbattle.rounds = 0")]);
    assert!(status == 400 && page.contains("Line 2: ") && page.contains("battle.rounds = 0"));
    assert_eq!(table, Table::default());
}

#[test]
fn a_stale_form_is_not_offered_again_and_an_unchanged_one_makes_no_copy() {
    let table = Table::default();
    let (status, page) = table
        .post("scenario?id=duel&part=player&list=team&entry=1", &[("seen", "1"), ("name", "Owls")]);
    assert!(status == 400 && page.contains("changed elsewhere") && !page.contains("Owls"));
    let army = file(&table, "hordes").get("player", "army").unwrap();
    send(
        &table,
        "scenario?id=hordes&part=player",
        &[("army", &army.as_str().unwrap().replace('\n', "\r\n"))],
    );
    send(&table, "scenario?id=patrol&part=hidden&list=card&entry=0", &[("count", "1")]);
    assert_eq!(table, Table::default());
}

#[test]
fn clearing_a_table_can_be_undone_and_spares_the_players_own_story() {
    let table = Table::default();
    let draw = send(&table, "draw?id=fire-team", &[("act", "clear")]);
    assert_eq!(file(&table, "my-aldmoor-bridge").get("", "briefing"), None);
    send(&table, &draw, &[("act", "undo")]);
    assert_eq!(file(&table, "my-aldmoor-bridge").places(), file(&table, "fire-team").places());
    send(&table, "scenario?id=my-aldmoor-bridge&part=title", &[("briefing", "Mine.")]);
    send(&table, &draw, &[("act", "clear")]);
    assert_eq!(file(&table, "my-aldmoor-bridge").get("", "briefing"), Some("Mine.".into()));
}

#[test]
fn forces_are_taken_from_the_library_and_changed_team_by_team() {
    let table = Table::default();
    keep_army(&table, "Greys", "Lancers");
    send(&table, "scenario?id=own-table&part=player", &[("enlist.team", "Greys")]);
    let teams = "scenario?id=my-table&part=player&list=team";
    send(
        &table,
        &format!("{teams}&entry=new"),
        &[("name", "Gun"), ("troop", "cannon"), ("figures", "2"), ("tag", "")],
    );
    send(&table, &format!("{teams}&entry=0"), &[("remove", "1")]);
    start(&table, "my-table", &[]);
    assert_eq!(players_teams(&table), [("Gun".into(), Some(Troop::Cannon), 2)]);
}

#[test]
fn a_drawn_table_can_be_played_on_by_any_scenario() {
    let table = Table::default();
    assert_eq!(
        send(&table, "draw?id=own-table", &[("act", "add-wood")]),
        "draw?id=my-table&thing=place-0"
    );
    let moved = [
        ("across", "60"),
        ("away", "50"),
        ("width", "30"),
        ("depth", "20"),
        ("terrain", "marsh"),
        ("name", "the Slough"),
    ];
    send(
        &table,
        "draw?id=my-table",
        &[&moved[..], &[("act", "objective"), ("thing", "place-0")]].concat(),
    );
    assert!(table.get("new?scenario=patrol").1.contains("name=\"ground\" value=\"my-table\""));
    start(&table, "patrol", &[("ground", "my-table")]);
    let scenario = table.open().game;
    let objective = &scenario.ground[scenario.objective.unwrap()];
    assert_eq!((&*objective.name, objective.terrain), ("the Slough", Terrain::Marsh));
}

#[test]
fn a_thrown_table_is_kept_with_its_pieces_where_they_fell() {
    let (thrown, kept) = (Table::default(), Table::default());
    start(&thrown, "hordes", &[("seat", "south")]);
    assert_eq!(
        send(&kept, "draw", &[("scenario", "hordes"), ("seed", "1")]).split('=').next(),
        Some("draw?id")
    );
    start(&kept, block_on(Library::open(&kept.0)).unwrap().scenario_ids().last().unwrap(), &[]);
    let pieces = |table: &Table| {
        let places = table.open().game.ground.drawing().places.clone().into_iter();
        places
            .filter(|it| !it.outline.is_empty())
            .map(|it| (it.name, it.centre, it.outline))
            .collect::<Vec<_>>()
    };
    assert!(!pieces(&thrown).is_empty());
    assert_eq!(pieces(&kept), pieces(&thrown));
}

#[test]
fn a_throw_in_a_game_is_journalled_undone_and_disturbs_no_other_dice() {
    let [table, untouched] = [(); 2].map(|()| Table::default());
    [&table, &untouched].into_iter().for_each(|it| start(it, "fire-team", &[]));
    send(&table, "tables", &[("text", "Sky (d6)\n1-6 Rain")]);
    let oracle = "play?game=game&panel=oracle";
    send(&table, oracle, &[("revision", "0"), ("table", "Sky")]);
    assert!(table.get(oracle).1.contains("<strong>Rain</strong>"));
    assert_eq!(table.post(oracle, &[("revision", "1"), ("go", "throw"), ("typed", "2d")]).0, 400);
    let throw = |revision| {
        send(&table, oracle, &[("revision", revision), ("go", "throw"), ("typed", "9d100")]);
        table.json()["journal"].clone()
    };
    let first = throw("1");
    send(&table, oracle, &[("revision", "2"), ("go", "undo")]);
    assert!(throw("3") == first && first.to_string().contains("You threw for “Sky”: Rain"));
    block_on(save::import(&MemoryStore::default(), &table.export(), ImportAs::ItsOwnName, 0))
        .unwrap();
    let [one, other] =
        [&table, &untouched].map(|it| it.tap("ready end-turn").open().sitting.state().clone());
    assert_eq!(one, other);
}

#[test]
fn the_players_own_text_stays_text() {
    let table = Table::default();
    keep_army(&table, HOSTILE, HOSTILE);
    let dice = send(&table, "tables", &[("text", &format!("{HOSTILE} (d6)\n1-6 {HOSTILE}"))]);
    let scenario = send(
        &table,
        "scenario?id=own-table&part=title",
        &[("title", HOSTILE), ("summary", HOSTILE)],
    );
    let draw = send(&table, &scenario.replace("scenario", "draw"), &[("act", "add-hill")]);
    let named = [
        ("across", "9"),
        ("away", "70"),
        ("width", "9"),
        ("depth", "9"),
        ("terrain", "hill"),
        ("name", HOSTILE),
    ];
    send(&table, &draw, &[&named[..], &[("act", "objective"), ("thing", "place-0")]].concat());
    let parts = ["text", "battle", "player"].map(|it| format!("{scenario}&part={it}"));
    for address in parts.iter().map(|it| &**it).chain([
        "",
        "library",
        "tables",
        "new?scenario=duel",
        &dice,
        &scenario,
        &draw,
    ]) {
        let (status, page) = table.get(address);
        assert!(
            status == 200 && page.contains("&lt;script&gt;") && !page.contains("<script>"),
            "{address}"
        );
    }
}
