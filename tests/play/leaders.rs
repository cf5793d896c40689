//! Whole games with leaders, and their pages in a browser that has no script.

use crate::play::mixes::{MIXES, Mix};
use crate::play::support::{Table, unzip};
use foeman_engine::battle::commands::Event::Activates;
use foeman_engine::battle::{Event, PlayerView};
use foeman_engine::dice::Cup;
use foeman_engine::play::{Happening, Record, Sitting};
use foeman_formats::save::{self, ImportAs};
use pollster::block_on;
use serde_json::Value;

#[test]
fn leaders_names_stay_text() {
    let name = r#""'><x-x>&a=b"#;
    let (table, typed) = (Table::default(), format!("{name} (good): {name}"));
    let form = [
        ("scenario", "rota"),
        ("name", "game"),
        ("player-leaders", &typed),
        ("enemy-leaders", name),
    ];
    assert_eq!(table.post("new", &form).0, 303);
    assert_eq!(table.post("library", &[("leaders", &format!("{name} (poor)"))]).0, 303);
    let others = ["library", "library?game=game", "new?scenario=rota"].map(|it| table.get(it).1);
    let mut pages = table.everything_shown();
    pages.pop();
    pages.push(table.tap("end-turn end:draw").get("play?game=game").1);
    assert!(pages.iter().chain(&others).all(|page| !page.contains("<x-x")));
    let mut naming = others.iter().chain(&pages[..1]);
    assert!(naming.all(|page| page.contains("&quot;'&gt;&lt;x-x&gt;&amp;a=b")));
}

#[test]
fn leaders_that_cannot_be_read_are_named_and_what_was_typed_is_kept() {
    let table = Table::default();
    let typed = "Soult (poor)\nNey (avrage)";
    let new = table.post("new", &[("scenario", "rota"), ("player-leaders", typed)]);
    for (status, page) in [new, table.post("library", &[("leaders", typed)])] {
        assert!(status >= 400 && page.contains("Rate him") && page.contains(typed), "{page}");
    }
    assert!(!table.get("library").1.contains("Soult"));
}

#[test]
fn an_army_in_commands_may_be_of_any_size() {
    let page =
        |more| Table::default().get(&format!("table?scenario=pitched-battle&seed=1{more}")).1;
    assert!(!page("").contains("A DBA army has 12"));
    assert!(page("&turns=alternating&tests=false").contains("A DBA army has 12"));
}

#[test]
fn keeping_a_games_leaders_leaves_out_the_lost_and_goes_back_to_the_game() {
    let table = Table::default();
    table.post("new", &[("scenario", "rota"), ("name", "game")]);
    let page = table.tap("leader-lost:norfolk").get("library?game=game").1;
    assert!(page.contains("Edward (") && !page.contains("Norfolk"));
    let kept = table.post("library", &[("leaders", "Edward (poor)"), ("game", "game")]);
    assert_eq!(kept, (303, "play?game=game".into()));
}

fn mix(name: &str) -> &'static Mix {
    MIXES.iter().find(|mix| mix.name == name).unwrap()
}

/// The secrecy test takes an activation that is told of as rightly shown, so this checks that it is.
#[test]
fn in_fog_a_command_is_announced_only_while_one_of_its_teams_is_in_sight() {
    let scenario = mix("tests-alone").with(&[("turns", "rota")]);
    let (mut announced, mut unannounced) = (0, 0);
    for seed in 0..12 {
        let mut record = Record::first(&scenario, Cup::new(seed, false));
        while record.checkpoint.state.ending().is_none() {
            let sitting = Sitting::resume(&scenario, record.checkpoint);
            let view = PlayerView::of(&scenario, &sitting);
            let in_sight = |command| {
                view.pieces.iter().any(|it| scenario.command_of(it.unit) == command && !it.hidden)
            };
            record = sitting.tap(&scenario, &sitting.choices()[0].id(&scenario)).unwrap();
            // Until anyone acts, what the player saw at the tap is what they see.
            let before_any_deed = record
                .lines
                .iter()
                .take_while(|it| !matches!(it.what, Happening::Event(Event::Did(_))));
            for line in before_any_deed {
                if let Happening::Event(Event::Commands(Activates { command, .. })) = line.what
                    && !scenario.is_in_the_open(command)
                    && view.round > 0
                {
                    assert!(line.secret || in_sight(command), "seed {seed}");
                    *if line.secret { &mut unannounced } else { &mut announced } += 1;
                }
            }
        }
    }
    assert!(announced > 10 && unannounced > 10, "{announced} and {unannounced}");
}

#[test]
fn an_import_with_no_command_left_and_no_time_limit_ends() {
    let table = Table::new(mix("both-sides-screen"), 1);
    let mut file = unzip(&table.tap("ready").export());
    let state = &mut file["steps"][1]["checkpoint"]["state"]["world"];
    state["last_round"] = Value::Null;
    for unit in state["field"]["units"].as_array_mut().unwrap() {
        unit["at"] = "Destroyed".into();
    }
    let copy = Table::default();
    let file = file.to_string();
    block_on(save::import(&copy.0, file.as_bytes(), ImportAs::ItsOwnName, 0)).unwrap();
    assert!(copy.tap("end-turn").open().sitting.state().ending().is_some());
}

#[test]
fn joining_is_explained_for_as_long_as_it_is_offered() {
    let table = Table::new(mix("rota"), 1);
    let shown = || {
        let (_, page) = table.get("play?game=game");
        ["class=\"join\"", "Join puts the leader"].map(|it| page.contains(it))
    };
    assert_eq!(shown(), [true, true]);
    table.tap("test-regulars");
    assert_eq!(shown(), [false, false]);
}
