//! Settings and keys that have no effect, and the warnings of them.

use foeman_engine::battle::Commander;
use foeman_engine::simulation::Simulation;
use foeman_formats::library::Library;
use foeman_formats::scenario::{Origin, Problems};
use foeman_formats::workshop::Document;
use foeman_formats::written::{Checked, Written};

const TEAMS: &str =
    "title = 'T'\n[player]\nteam = [{ name = 'A' }]\n[enemy]\nteam = [{ name = 'B' }]\n";

/// `scenario` is an id or a file's text, and `settings` is as "fog=true & on=screen".
fn game(scenario: &str, settings: &str) -> (Checked, Problems) {
    let pairs = settings.split(" & ").filter_map(|it| it.split_once('='));
    let settings: Vec<_> = pairs.map(|(key, value)| (key.into(), value.into())).collect();
    let library = Library::default();
    let written = Written::read("t", library.scenario(scenario).unwrap_or(scenario).as_bytes());
    let game = written.clone().check(1, &library, &settings).unwrap_or_else(|it| panic!("{it}"));
    let warnings = written.warnings(&game, &library, &settings);
    (game, warnings)
}

fn warnings(scenario: &str, settings: &str) -> String {
    game(scenario, settings).1.to_string()
}

/// A scenario, a setting that has no effect on it, and the further settings that give it one.
const IDLE: &[(&str, &str, &str)] = &[
    ("fire-team", "difficulty=hard", "doctrine=marshal"),
    ("fire-team", "temperament=rash", "doctrine=marshal"),
    ("fire-team", "plan-cards=true", "doctrine=opportunist"),
    ("fire-team", "deck=colonial", "hidden=cards"),
    ("fire-team", "hidden-share=all", "hidden=laid"),
    ("own-table", "points=A4: the Kopje", "hidden=blinds"),
    ("fire-team", "tribal=enemy", "turns=initiative"),
    ("fire-team", "attacker=player", "turns=initiative"),
    ("fire-team", "first-initiative=attacker", "turns=initiative"),
    ("bocage", "tribal=enemy", "first-initiative=dice"),
    ("bocage", "attacker=none", "first-initiative=dice"),
    ("fire-team", "rota-die=d6", "turns=rota"),
    ("fire-team", "ratings=average", "tests=true"),
    ("fire-team", "player-leaders=Ney", "turns=rota"),
    ("fire-team", "enemy-leaders=Hill", "tests=true"),
    ("fire-team", "spare-teams=Cooks", "extra=1"),
    ("fire-team", "player-teams=Horse (cavalry, impetuous)", "tests=true"),
    ("patrol", "player-teams=Mules (pace 2)", "turns=rota"),
    ("skirmish", "enemy-teams=Scouts (comms 1)", "doctrine=envelopment"),
    ("skirmish", "positions=by-hand", "doctrine=envelopment"),
    ("skirmish", "as-printed=true", "doctrine=envelopment"),
    ("duel", "enemy-teams=Cooks", "force=listed"),
    ("fire-team", "generals=dice", "player-army=4 Spears & enemy-army=4 Blades"),
    ("own-table", "no-vehicles=A4", "player-teams=Jeep (vehicle)"),
    ("rota", "objective=A5", "doctrine=greedy"),
    ("rota", "stance=defend", "doctrine=greedy & objective=A5"),
];

#[test]
fn a_setting_with_no_effect_is_warned_of_until_it_is_given_one() {
    for (id, setting, mend) in IDLE {
        let origins: Vec<_> = game(id, setting).1.list.iter().map(|it| it.origin).collect();
        assert_eq!(
            origins,
            [Origin::Setting(setting.split_once('=').unwrap().0)],
            "{id} {setting}"
        );
        assert_eq!(warnings(id, &format!("{setting} & {mend}")), "", "{id} {setting}");
    }
}

#[test]
fn a_setting_that_is_warned_of_changes_no_game() {
    let played = |id, settings: &str| {
        let (Checked::Battle(scenario), _) = game(id, settings) else { panic!("{id}") };
        let simulation = Simulation::new(*scenario, Commander::Greedy, 1).unwrap();
        let mut tally = simulation.blank();
        simulation.play(0..3, &mut tally);
        tally
    };
    let is_quick = |id: &str| ["fire-team", "skirmish"].contains(&id);
    for (id, setting, _) in IDLE.iter().filter(|it| is_quick(it.0) && !it.1.contains("-teams")) {
        assert_eq!(played(id, setting), played(id, ""), "{id} {setting}");
    }
}

#[test]
fn a_warning_gives_the_cause_and_the_mend() {
    assert_eq!(
        warnings("fire-team", "rota-die=d6"),
        "setting rota-die: It has no effect, since the turns do not go by the rota. \
         Choose that turn order, or leave it out."
    );
    assert_eq!(
        warnings(&format!("{TEAMS}doctrine = 'greedy'\ndifficulty = 'hard'"), ""),
        "t:7: “difficulty” has no effect, since it is for the marshal, and the enemy is not the \
         marshal. Choose that doctrine, or leave it out."
    );
}

#[test]
fn a_bundled_scenario_gives_none_and_nor_does_a_copy_of_it() {
    let library = Library::default();
    for id in library.scenario_ids() {
        let mut copy = Document::read(library.scenario(id).unwrap()).unwrap();
        copy.set("", "title", Some("Mine".into()));
        assert_eq!(warnings(id, "") + &warnings(&copy.to_string(), ""), "", "{id}");
    }
}

#[test]
fn a_value_that_is_left_as_the_scenario_had_it_gives_none() {
    let usual =
        "difficulty=normal & deck=modern & tribal=none & rota-die=average & plan-cards=false";
    assert_eq!(warnings("fire-team", usual), "");
    assert_eq!(warnings("patrol", "hidden=off & turns=rota & deck=colonial & tribal=enemy"), "");
    assert_eq!(warnings("patrol", "as-printed=true"), "");
    // It turns off the dressing of a line, though the enemy is no paper system.
    assert_eq!(warnings("crossroads", "as-printed=true"), "");
    assert_eq!(warnings("forty-five", "as-printed=true & overdue-news=true"), "");
    let hard = format!("{TEAMS}difficulty = 'hard'");
    assert_eq!(warnings(&hard, "doctrine=greedy & difficulty=hard"), "");
}

#[test]
fn a_key_with_no_effect_is_warned_of_unless_a_setting_gives_it_one() {
    for (keys, mend) in [
        ("[leaders]\nrota-die = 'd6'", "turns=rota"),
        ("[leaders]\ninitiative = [9, 9, 9, 9]", "tests=true"),
        ("leader = [{ name = 'Hill' }]", "turns=rota"),
        ("spare = [{ name = 'C' }]", "extra=1"),
        ("[initiative]\nmorale-from = [2, 2, 2]", "turns=initiative"),
        ("[hidden]\nmethod = 'off'\ndeck = 'colonial'", "hidden=cards"),
        ("[hidden]\nalarm = 2", "objective=A5"),
        ("[opportunist]\nleadership = 1", "doctrine=opportunist"),
        ("[envelopment]\ncrowd = 2", "doctrine=envelopment"),
        ("[battle]\nspotting = 20", "fog=true"),
        ("[setup]\nfling = 20", "gate=true"),
        ("[setup]\ndomain = true", "north-west=wizard"),
    ] {
        let (file, key) = (format!("{TEAMS}{keys}"), keys.lines().last().unwrap());
        let said =
            format!("t:{}: “{}” has no", file.lines().count(), key.split(' ').next().unwrap());
        assert!(warnings(&file, "").starts_with(&said), "{key}: {}", warnings(&file, ""));
        assert_eq!(warnings(&file, mend), "", "{key}");
    }
}

#[test]
fn a_position_is_only_the_envelopments() {
    let file = TEAMS.replace("'B'", "'B', position = 'left'");
    assert!(warnings(&file, "").contains("“position” has no effect"));
    assert_eq!(warnings(&file, "doctrine=envelopment"), "");
}

#[test]
fn no_limit_on_screen_is_said_to_be_twelve_rounds() {
    for (id, rounds) in [("fire-team", "none"), ("fire-team", ""), ("hordes", "none")] {
        assert!(warnings(id, &format!("on=screen & rounds={rounds}")).contains("this one has 12"));
    }
    assert_eq!(
        warnings("fire-team", "rounds=none") + &warnings("hordes", "on=screen & rounds="),
        ""
    );
}

#[test]
fn leaders_who_only_name_teams_are_said_to() {
    let said = warnings("rota", "turns=alternating & tests=false & player-leaders=Ney: Guard");
    assert!(
        said.starts_with("setting player-leaders: These leaders give only") && !said.contains('\n')
    );
}

#[test]
fn a_campaign_warns_as_a_battle_does() {
    for (id, settings, cause) in [
        ("own-board", "rounds=3", "your own board"),
        ("own-board", "on=screen", "your own board"),
        ("monmouth", "doctrine=greedy & difficulty=hard", "not the marshal"),
        ("monmouth", "as-printed=true & banked-plus-one=true", "played as printed"),
    ] {
        let said = warnings(id, settings);
        assert!(said.contains(cause) && !said.contains('\n'), "{settings}: {said}");
    }
    assert!(
        warnings("title = 'T'\n[campaign]\n[rules]\noverrun = 3", "").starts_with("t:4: “overrun”")
    );
}

#[test]
fn as_printed_turns_off_the_options_that_change_an_article() {
    let settings = "as-printed=true & wizard=domain & collection=1 marsh";
    let (Checked::Battle(battle), said) = game("patrol", settings) else { panic!() };
    assert_eq!((battle.hidden.alarm, battle.hazards.domain, said.list.len()), (0, false, 2));
    let (Checked::Battle(plain), _) = game("patrol", "wizard=true") else { panic!() };
    assert_eq!(battle.ground, plain.ground);
    let settings = "as-printed=true & banked-plus-one=true";
    let (Checked::Campaign(campaign), _) = game("monmouth", settings) else { panic!() };
    assert_eq!((campaign.tables.overdue_after, campaign.tables.banked_plus_one), (None, false));
}
