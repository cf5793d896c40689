//! Whole campaigns, with their battles, through the store and the pages.

use crate::play::saves::{import, imports_of_edits, last_step_alone};
use crate::play::support::{NAME, RandomPlayer, Table, unzip};
use crate::soak::sample_or_all;
use foeman_engine::dice::Cup;
use foeman_formats::campaign::CampaignDraft;
use foeman_formats::save::Act;
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// A campaign's id, whether the player throws the dice, and whether it is played as printed.
const WARS: [(&str, bool, bool); 5] = [
    ("forty-five", false, false),
    ("monmouth", false, false),
    ("monmouth", true, false),
    ("monmouth", false, true),
    ("own-board", false, false),
];

fn table(id: &str, seed: u64, own_dice: bool) -> Table {
    table_of(id, seed, own_dice, false)
}

fn table_of(id: &str, seed: u64, own_dice: bool, as_printed: bool) -> Table {
    let settings =
        [("difficulty".into(), "easy".into()), ("as-printed".into(), as_printed.to_string())];
    Table::of(
        &CampaignDraft::bundled(id).unwrap().with_settings(&settings).check().unwrap(),
        Cup::new(seed, own_dice),
    )
}

fn ids(list: &Value) -> Vec<String> {
    list.as_array().into_iter().flatten().map(|it| it["id"].as_str().unwrap().into()).collect()
}

fn is_fighting(view: &Value) -> bool {
    view["campaign"]["battle"].is_string()
}

/// A kind of tap first, so that marches do not crowd out the rest. Battles are cut short.
fn choose(view: &Value, player: &mut RandomPlayer) -> String {
    let (endings, extras): (Vec<_>, Vec<_>) =
        ids(&view["extras"]).into_iter().partition(|id| id.starts_with("end:"));
    let ids = match () {
        () if is_fighting(view) && !endings.is_empty() && player.one_in(10) => endings,
        () if player.one_in(if view["campaign"]["forces"] == json!([]) { 2 } else { 30 }) => extras,
        () => ids(&view["prompt"]["choices"]),
    };
    let kind = |id: &str| id.split(':').next().unwrap().to_owned();
    let kinds: BTreeSet<String> =
        ids.iter().filter(|id| !id.starts_with("dice:")).map(|id| kind(id)).collect();
    let chosen = player.pick(&kinds.iter().collect::<Vec<_>>()).unwrap();
    player.pick(&ids.iter().filter(|id| kind(id) == *chosen).collect::<Vec<_>>()).unwrap().clone()
}

/// Each panel, and each force with each of a few zones.
fn pages(table: &Table, view: &Value) -> String {
    let panels = ["play", "map", "correct", "oracle", "journal"].map(|it| format!("panel={it}"));
    let forces = ids(&view["campaign"]["forces"]).into_iter().map(|it| format!("force={it}"));
    let zones = ["perth", "london", "taunton"].map(|it| format!("zone={it}"));
    let page = |query: String| {
        let (status, page) = table.get(&format!("play?game={NAME}&{query}"));
        assert_eq!(status, 200, "{query}");
        page
    };
    panels.into_iter().chain(forces).chain(zones).map(page).collect()
}

fn pages_offer_what_the_engine_does(table: &Table, view: &Value) {
    let shown = pages(table, view);
    let buttons: BTreeSet<&str> = shown
        .split(r#"name="choice" value=""#)
        .skip(1)
        .map(|it| it.split('"').next().unwrap())
        .collect();
    let offered = [ids(&view["prompt"]["choices"]), ids(&view["extras"])].concat();
    assert_eq!(
        offered.iter().collect::<BTreeSet<_>>().len(),
        offered.len(),
        "an id is offered twice"
    );
    assert_eq!(buttons.iter().find(|&button| !offered.iter().any(|id| id == button)), None);
    // A battle's pages are held to this by themselves.
    if !is_fighting(view) {
        assert_eq!(
            offered.iter().find(|id| !buttons.contains(id.as_str())),
            None,
            "no page offers it"
        );
    }
}

#[test]
fn random_campaigns_hold_to_the_invariants() {
    let (mut ended, mut joins) = (0, 0);
    for ((id, own_dice, as_printed), seed) in WARS.into_iter().flat_map(|war| [(war, 1), (war, 2)])
    {
        let (table, mut player) =
            (table_of(id, seed, own_dice, as_printed), RandomPlayer::new(seed));
        let mut view = table.json();
        for step in 0..250 {
            if view["over"] == true || step % 10 == 0 {
                pages_offer_what_the_engine_does(&table, &view);
            }
            if view["over"] == true {
                ended += 1;
                break;
            }
            let tap = choose(&view, &mut player);
            let after = table.tap(&tap).json();
            if step % 10 == 0 || is_fighting(&view) != is_fighting(&after) {
                joins += usize::from(is_fighting(&view) != is_fighting(&after));
                table.act(Act::Undo).unwrap();
                assert_eq!(table.json(), view, "undoing {tap}");
                assert_eq!(table.tap(&tap).json(), after, "{tap} again");
            }
            assert_eq!(after["notice"], Value::Null);
            view = after;
        }
        assert_eq!(import(&table.export()).unwrap().json(), view, "{id} {seed}");
        assert_eq!(table.everything_told()[0].contains("The policy is"), view["over"] == true);
    }
    assert!(ended >= 2 && joins >= 4, "{ended} ended, with {joins} joins");
}

#[test]
fn nothing_shown_depends_on_the_policy_the_bank_or_where_the_government_really_is() {
    let mut compared = 0;
    for seed in 0..sample_or_all(1, 3) {
        let (table, mut player) = (table("forty-five", seed, false), RandomPlayer::new(seed));
        for step in 0..60 {
            let view = table.json();
            if view["over"] == true {
                break;
            }
            if step % 6 == 0 && view["prompt"]["choices"][0]["id"] == "end-turn" {
                let mut file = unzip(&table.export());
                let honest = import(file.to_string().as_bytes()).unwrap();
                let state = &mut file["steps"][step]["checkpoint"]["state"];
                state["cabinet"] = json!({ "policy": "containment", "in_force": "containment", "bank": 5, "moves": 4 });
                for force in state["forces"]["enemy"].as_array_mut().unwrap() {
                    (force["zone"], force["troops"]["horse"]) = (json!({ "#zone": 60 }), json!(7));
                }
                state["garrisons"]["enemy"].as_array_mut().unwrap().fill(json!(3));
                let twin = import(file.to_string().as_bytes()).unwrap();
                assert_eq!(twin.json(), view);
                assert!(pages(&twin, &view) == pages(&honest, &view), "seed {seed}, step {step}");
                assert!(
                    twin.everything_told() == honest.everything_told(),
                    "seed {seed}, step {step}"
                );
                compared += 1;
            }
            assert!(
                !view["journal"].to_string().contains("The policy") && view["reveal"].is_null()
            );
            table.tap(&choose(&view, &mut player));
        }
    }
    assert!(compared >= sample_or_all(3, 10), "{compared}");
}

/// Monmouth has marched on Exeter, and is asked how to fight there.
fn before_a_battle() -> Table {
    let settings =
        [("policy", "hesitation"), ("difficulty", "easy")].map(|(key, it)| (key.into(), it.into()));
    let campaign =
        CampaignDraft::bundled("monmouth").unwrap().with_settings(&settings).check().unwrap();
    let table = Table::of(&campaign, Cup::new(2, false));
    table.tap("continue march:1:exeter end-turn");
    table
}

#[test]
fn the_end_shows_the_policy_and_a_battle_has_its_own_pages() {
    let table = before_a_battle();
    assert!(table.get("print?game=game").1.contains("No battle is being fought"));
    assert!(table.tap("fight:table").get("print?game=game").1.contains("To fetch"));
    assert!(table.tap("end:draw").get("play?game=game").1.contains("Back to the map"));
    assert_eq!(table.json()["over"], false);
    table.tap("continue").tap("end:draw");
    let page = table.get("play?game=game").1;
    assert!(page.contains("The policy is Hesitation") && page.contains("Direct action"));
    assert_eq!(table.json()["reveal"]["policy"], "direct-action");
}

#[test]
fn no_edit_of_a_campaigns_export_leads_to_a_panic() {
    let (mut player, mut refused, mut accepted) = (RandomPlayer::new(4), 0, 0);
    let board = table("own-board", 1, false);
    let tables = [board.tap("continue tally:won:1").clone(), before_a_battle()];
    for table in tables.into_iter().take(sample_or_all(1, 2)) {
        for edited in imports_of_edits(&last_step_alone(&table)) {
            let Some(table) = edited else {
                refused += 1;
                continue;
            };
            accepted += 1;
            table.everything_told();
            for _ in 0..3 {
                assert_eq!(table.get("play?game=game&zone=exeter").0, 200);
                let view = table.json();
                if view["over"] == false {
                    let choices = ids(&view["prompt"]["choices"]);
                    table.tap(player.pick(&choices.iter().collect::<Vec<_>>()).unwrap());
                }
            }
        }
    }
    assert!(refused > 20 && accepted > 20, "{refused} refused and {accepted} accepted");
}

#[test]
fn a_battle_with_no_beginning_or_impossible_ids_is_not_imported() {
    let table = before_a_battle();
    let file = unzip(&table.tap("fight:screen").export());
    assert!(import(file.to_string().as_bytes()).is_ok());
    let edits = [
        ("/steps/4/lines", json!([])),
        ("/steps/4/checkpoint/state/fight/scenario/objective", json!({ "#place": 499 })),
    ];
    for (pointer, value) in edits {
        let mut copy = file.clone();
        *copy.pointer_mut(pointer).unwrap() = value;
        assert!(import(copy.to_string().as_bytes()).is_err(), "{pointer}");
    }
}

#[test]
fn a_campaign_is_started_from_its_page_and_a_bad_size_is_named() {
    let table = Table::default();
    assert!(table.get("").1.contains("new?scenario=forty-five"));
    let (status, page) = table.post("new", &[("scenario", "forty-five"), ("size", "huge")]);
    assert!(
        status == 400 && page.contains("It cannot be “huge”") && page.contains(r#"value="huge""#)
    );
    let fields = [("scenario", "forty-five"), ("name", NAME), ("size", ""), ("on", "screen")];
    assert_eq!(table.post("new", &fields), (303, "play?game=game".into()));
}

#[test]
fn each_campaign_plays_as_it_did() {
    for id in ["forty-five", "monmouth", "own-board"] {
        let (table, mut player, mut transcript) =
            (table(id, 3, false), RandomPlayer::new(3), Vec::new());
        for _ in 0..30 {
            let view = table.json();
            let tap = if ids(&view["prompt"]["choices"]).contains(&"settle".into()) {
                "settle".into()
            } else {
                choose(&view, &mut player)
            };
            transcript.push(format!("{}\n> {tap}", view["prompt"]["text"].as_str().unwrap()));
            if table.tap(&tap).json()["over"] == true {
                break;
            }
        }
        let _ = table.act(Act::Tap("end:draw"));
        let view = table.json();
        for lines in [&view["journal"], &view["reveal"]["journal"]] {
            transcript.extend(
                lines.as_array().unwrap().iter().map(|it| format!("    {}", it.as_str().unwrap())),
            );
            transcript.push(String::new());
        }
        insta::assert_snapshot!(id, transcript.join("\n"));
    }
}
