//! Leaders as they are typed or written in a file, and the commands that are made of them.

use foeman_engine::battle::{Scenario, TurnOrder};
use foeman_engine::forces::Side;
use foeman_engine::leaders::Rating;
use foeman_formats::library::Library;
use foeman_formats::scenario::{Draft, LeaderDraft, Origin, rated};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn with(id: &str, settings: &[(&str, &str)]) -> Result<Scenario, String> {
    let settings: Vec<_> =
        settings.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    Draft::bundled(id)
        .unwrap()
        .with_library(&Library::default(), &settings)
        .check()
        .map_err(|it| it.to_string())
}

fn read(text: &str) -> Result<Scenario, String> {
    Draft::read("s.toml", text.as_bytes()).check().map_err(|problems| problems.to_string())
}

/// Each of a side's leaders, with his rating and his teams.
fn commands(scenario: &Scenario, side: Side) -> Vec<String> {
    let line = |command| {
        let teams: Vec<_> =
            scenario.teams_of(command).map(|team| &*scenario.roster[team].name).collect();
        let head = rated(&scenario.leaders[command].leader, scenario.leaders[command].rating);
        if teams.is_empty() { head } else { format!("{head}: {}", teams.join(", ")) }
    };
    scenario.leaders.of(side).map(line).collect()
}

fn typed(leaders: &str) -> Result<Vec<String>, String> {
    with("rota", &[("player-leaders", leaders)]).map(|it| commands(&it, Side::Player))
}

#[test]
fn rota_is_three_unlisted_commands_a_side_with_nothing_secret() {
    let scenario = with("rota", &[]).unwrap();
    assert_eq!(commands(&scenario, Side::Player), ["Edward", "Fauconberg", "Norfolk"]);
    assert_eq!(scenario.leaders.of(Side::Enemy).count(), 3);
    assert!(scenario.is_mapless() && scenario.leaders.all().all(|it| scenario.is_in_the_open(it)));
}

#[test]
fn a_title_or_a_commands_name_is_no_leader() {
    for (list, leaders) in [
        ("Richard, Duke of York", &["Richard, Duke of York"][..]),
        (
            "Richard, Duke of York, Warwick, Charles, the Bold",
            &["Richard, Duke of York", "Warwick", "Charles, the Bold"],
        ),
        (
            "Maurice, Prince of Orange, Ambrogio, Marquis of Spinola",
            &["Maurice, Prince of Orange", "Ambrogio, Marquis of Spinola"],
        ),
        ("Hill, Picton, Prince of Orange", &["Hill", "Picton", "Prince of Orange"]),
        ("Duke of York, Earl of Warwick", &["Duke of York", "Earl of Warwick"]),
        ("Left wing: Soult", &["Soult"]),
        (
            "C-in-C: Napoleon\nCavalry: Murat\nLeft wing - Soult\nReserve - poor",
            &["Napoleon", "Murat", "Soult", "Reserve (poor)"],
        ),
        ("Left wing: Soult, Centre: Ney (poor)", &["Soult", "Ney (poor)"]),
        (
            "1st Corps: Richard, Duke of York\nReserve: Bessières: Hussars",
            &["Richard, Duke of York", "Bessières: Hussars"],
        ),
        (
            "Reserve: Old Guard\nLeft wing: Alpha, Bravo",
            &["Reserve: Old Guard", "Left wing: Alpha, Bravo"],
        ),
    ] {
        assert_eq!(typed(list).unwrap(), leaders, "{list}");
    }
    let reserve = LeaderDraft::typed("Reserve: Alpha,", Origin::File).unwrap();
    assert_eq!((&*reserve.name.value, &*reserve.type_out()), ("Reserve", "Reserve: Alpha,"));
}

#[test]
fn names_are_read_however_a_list_is_typed_or_pasted() {
    for list in [
        "Ney\nSoult (poor)",
        "Ney, Soult (Poor)",
        "Ney; Soult (below average)",
        "\r\n 1. Ney\r\n\r\n 2. Soult, poor\r\n",
        "Ney; Soult, poor",
        "Ney\nSoult - poor",
        "• Ney\n• Soult\tpoor",
    ] {
        assert_eq!(typed(list).unwrap(), ["Ney", "Soult (poor)"], "{list:?}");
    }
    let names = ["Scipio (the Younger)", "Richard, Duke of York", "1st Corps"];
    assert_eq!(typed(&names.join("\n")).unwrap(), names);
}

#[test]
fn a_leader_may_list_his_bodies_and_groups() {
    let line = "Ney (good): Guard + Line, Cossacks (irregular, impetuous)";
    assert_eq!(typed(line).unwrap(), ["Ney (above average): Guard, Line, Cossacks"]);
    let scenario = with("rota", &[("player-leaders", line)]).unwrap();
    let teams = scenario.roster.listed(Side::Player).iter().map(|it| (it.irregular, it.impetuous));
    assert!(teams.eq([(false, false), (false, false), (true, true)]));
    assert_eq!(scenario.leaders.groups.iter().map(Vec::len).max(), Some(2));
}

#[test]
fn bodies_with_one_name_are_told_apart() {
    assert_eq!(
        typed("Ney: Knights, Spears, Spears\nSoult: knights").unwrap(),
        ["Ney: Ney’s Knights, Spears 1, Spears 2", "Soult: Soult’s knights"]
    );
}

#[test]
fn in_a_list_of_teams_a_habit_alone_in_brackets_stays_in_the_name() {
    let list = "Horse (Irregular), Horse, Militia (Irregular Levies), Foot (3 figures, impetuous)";
    let teams =
        with("own-table", &[("player-teams", list)]).unwrap().roster.listed(Side::Player).to_vec();
    let read: Vec<_> = teams.iter().map(|it| (&*it.name, it.irregular, it.impetuous)).collect();
    let names = ["Horse (Irregular)", "Horse", "Militia (Irregular Levies)", "Foot"];
    let [marked, plain, levies, foot] = names;
    assert_eq!(
        read,
        [(marked, true, false), (plain, false, false), (levies, false, false), (foot, false, true)]
    );
}

#[test]
fn what_cannot_be_read_is_named_with_its_mend() {
    let many = (0..21).map(|it| format!("General {it}")).collect::<Vec<_>>().join("\n");
    for (list, cause) in [
        ("Ney (avrage)", "Rate him above average, average or poor"),
        ("Ney (good, irregular)", "only his rating in brackets"),
        ("Ney, poor, Soult, good", "Give each leader his own line"),
        ("Ney: Cossacks (irregulr)", "cannot be read"),
        ("Ney (+1)", "Rate him"),
        ("Ney (brilliant)", "Rate him"),
        ("Ney\nney", "Two leaders on one side are called"),
        ("(poor)", "cannot be read"),
        ("Ney: Guard, +", "Name a team"),
        (&many, "limit of 20 leaders"),
    ] {
        let fault = typed(list).unwrap_err();
        assert!(fault.contains(cause), "{list}: {fault}");
    }
}

#[test]
fn teams_that_no_leader_names_are_shared_out() {
    let settings = [("turns", "rota"), ("player-leaders", "Adams: Charlie; Baker")];
    let scenario = with("fire-team", &settings).unwrap();
    let shared = ["Adams: Charlie", "Baker: Alpha, Bravo, Command Team"];
    assert_eq!(commands(&scenario, Side::Player), shared);
    assert_eq!(scenario.leaders.of(Side::Enemy).count(), 3);
}

#[test]
fn a_leader_must_have_teams_that_exist_and_are_his_alone() {
    for (leaders, cause) in [
        ("Adams: Alfa", "Alpha"),
        ("Adams: Alpha; Baker: Alpha", "Alpha"),
        ("A, B, C, D, E", "has nobody to command"),
    ] {
        let settings = [("tests", "true"), ("player-leaders", leaders)];
        let fault = with("fire-team", &settings).unwrap_err();
        assert!(fault.contains(cause), "{leaders}: {fault}");
    }
}

#[test]
fn against_the_program_a_leader_with_no_list_has_one_team() {
    let scenario = with("rota", &[("doctrine", "envelopment")]).unwrap();
    assert_eq!(commands(&scenario, Side::Enemy)[0], "Somerset: Somerset’s force");
    assert_eq!(scenario.roster.listed(Side::Enemy)[0].tag, "SF");
}

#[test]
fn with_neither_rota_nor_tests_a_battle_has_no_leaders() {
    let scenario = with("pitched-battle", &[("turns", "alternating"), ("tests", "false")]);
    assert!(scenario.unwrap().leaders.is_empty());
}

#[test]
fn fog_is_refused_when_the_player_runs_both_sides() {
    let fault = with("fire-team", &[("doctrine", "none"), ("fog", "true")]).unwrap_err();
    assert!(fault.contains("fog") && fault.contains("both sides"), "{fault}");
}

const FILE: &str = "title = 'T'
battle.turns = 'rota'
player.leader = [{ name = 'Ney', rating = 'poor', bodies = ['Guard + Line'] }]
enemy = { doctrine = 'none', leader = [{ name = 'Hill' }] }
";

#[test]
fn a_file_may_rate_its_leaders_and_replace_the_numbers() {
    let numbers = "[leaders]\nratings = 'average'\ninitiative = [11, 9, 7, 5]\nrota-die = 'd6'";
    let scenario = read(&format!("{FILE}{numbers}")).unwrap();
    assert_eq!((scenario.turns, scenario.leaders.tests), (TurnOrder::Rota, false));
    assert_eq!(commands(&scenario, Side::Player), ["Ney (poor): Guard, Line"]);
    assert_eq!(commands(&scenario, Side::Enemy), ["Hill (average)"]);
    assert_eq!(scenario.leaders.tables.initiative(Rating::Poor), 7);
    for (line, mend) in [
        ("initiative = [10, 9, 8]", "four numbers"),
        ("command = [-9, 0, 1, 2]", "from -2 to 6"),
        ("rota-die = 'd8'", "d6"),
    ] {
        let fault = read(&format!("{FILE}[leaders]\n{line}")).unwrap_err();
        assert!(fault.contains(mend) && fault.contains("s.toml"), "{line}: {fault}");
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_leader_who_is_read_is_typed_out_as_himself(
        line in r"(Ney|é|1\.|\(|\)|poor|good|:|,|;|\+| |Guard|irregular|3 figures){1,12}",
    ) {
        let _ = typed(&line);
        if let Ok(leader) = LeaderDraft::typed(&line, Origin::File) {
            let again = LeaderDraft::typed(&leader.type_out(), Origin::File).unwrap();
            prop_assert_eq!((again.name.value, again.rating), (leader.name.value, leader.rating));
        }
    }
}
