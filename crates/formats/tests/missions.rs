//! Missions in scenario files: those that are refused, and changing sides.

use foeman_engine::battle::Scenario;
use foeman_engine::forces::Side;
use foeman_engine::ground::{Location, TableEdge};
use foeman_formats::scenario::{Draft, bundled_ids};

/// A wood lies between the tank and the far edge. Anything added begins on line 10.
const BATTLE: &str = "title = 'T'
battle.rounds = 6
[table]
place = [{ name = 'the Camp', at = [60, 10] }, { name = 'the Wood', terrain = 'wood', at = [60, 60] }, { name = 'the Pass', at = [60, 110] }]
[player]
team = [{ name = 'Foot' }, { name = 'Tank', troop = 'tank', at = 'the Camp' }]
[[enemy.team]]
name = 'Guard'

";

fn read(text: &str, settings: &[(&str, &str)]) -> Result<Scenario, String> {
    with(Draft::read("m.toml", text.as_bytes()), settings)
}

fn with(draft: Draft, settings: &[(&str, &str)]) -> Result<Scenario, String> {
    let settings: Vec<_> = settings.iter().map(|&(key, it)| (key.into(), it.into())).collect();
    draft.with_settings(&settings).check().map_err(|problems| problems.to_string())
}

#[test]
fn the_example_in_the_manual_is_sound() {
    let manual = include_str!("../../../docs/missions.md");
    let example = manual.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(read(example, &[]).err(), None);
}

#[test]
fn an_impossible_mission_is_refused_with_its_line_and_mend() {
    let goal = |keys: &str| format!("[[goal]]\nside = 'player'\n{keys}");
    let faults = [
        goal("hold = ['the Wod']"),
        goal("exit = 'fra'"),
        goal("destroy = ['Gaurd']"),
        goal("destroy = ['Foot']"),
        goal("hold = ['the Wood', 'the Pass']\ncount = 3"),
        goal("exit = 'far'\ncount = 3"),
        goal("exit = 'the Pass'\nteams = ['Tank']"),
        goal("exit = 'the Pass'"),
        goal("save = ['Foot']\nwhen = 'at-once'"),
        goal("hold = ['the Wood']\nwhen = 'each-round'"),
        goal("hold = ['the Wood']\nworth = 2\ncount = 1"),
        goal("hold = ['the Wood']\nsave = 'all'"),
        goal("worth = 'lots'"),
        "[[goal]]\nhold = ['the Wood']".into(),
        "arrives = 7".into(),
        "arrives = { from = 2, on = 7 }".into(),
        "arrives = 2\nenters = ['left', 'the Bridge']".into(),
        "arrives = 2\nenters = 'the Wood'\ntroop = 'tank'".into(),
        "arrives = 2\nenters = 'far'\nat = 'the Pass'".into(),
        "role = 'baggage'\n[[goal]]\nside = 'enemy'\nhold = ['the Wood']".into(),
    ];
    let refusal = |keys: String| {
        let refusal = read(&format!("{BATTLE}{keys}"), &[]).expect_err(&keys);
        format!("{}\n    {}", keys.replace('\n', "; "), refusal.replace('\n', "\n    "))
    };
    insta::assert_snapshot!(faults.map(refusal).join("\n"));
}

#[test]
fn a_goal_may_have_items_out_of_reach_if_it_can_do_without_them() {
    for terms in ["count = 1", "worth = 1"] {
        let goal =
            format!("[[goal]]\nside = 'player'\nexit = 'far'\nteams = ['Tank', 'Foot']\n{terms}");
        assert_eq!(read(&format!("{BATTLE}{goal}"), &[]).err(), None);
        let goal = format!("[[goal]]\nside = 'enemy'\nhold = ['the Wood', 'the Pass']\n{terms}");
        assert_eq!(read(&format!("{BATTLE}troop = 'tank'\n{goal}"), &[]).err(), None);
    }
}

#[test]
fn two_sides_may_start_in_one_place_only_on_the_table() {
    let text = format!("{BATTLE}at = 'the Camp'");
    assert_eq!(read(&text, &[]).err(), None);
    assert!(read(&text, &[("on", "screen")]).unwrap_err().starts_with("m.toml:10: "));
}

#[test]
fn either_side_of_any_bundled_battle_can_be_taken() {
    for id in bundled_ids() {
        let [usual, other] = ["player", "enemy"]
            .map(|side| with(Draft::bundled(id).unwrap(), &[("side", side)]).expect(id));
        // An army's elements are grouped by the strips that are thrown for them.
        if usual.armies.is_none() {
            assert_eq!(
                usual.roster.fighting(Side::Player).len(),
                other.muster.certain.len(),
                "{id}"
            );
        }
        let sides =
            |it: &Scenario| it.mission.goals.iter().filter(|it| it.side == Side::Player).count();
        assert_eq!(sides(&usual), other.mission.goals.len() - sides(&other), "{id}");
        assert_eq!(usual.mission.otherwise, other.mission.otherwise.map(Side::other), "{id}");
    }
}

#[test]
fn changing_sides_turns_the_table_and_its_edges_round() {
    let text = format!(
        "{BATTLE}arrives = 2\nenters = 'left'\n[[goal]]\nside = 'player'\nexit = 'far'\nteams = ['Foot']"
    );
    let scenario = read(&text, &[("side", "enemy")]).unwrap();
    let ((guard, team), goal) =
        (scenario.roster.teams(Side::Player).next().unwrap(), &scenario.mission.goals[0]);
    assert_eq!(
        (&*team.name, scenario.entries(guard)),
        ("Guard", &[Location::Edge(TableEdge::Right)][..])
    );
    assert_eq!((goal.side, goal.exits()), (Side::Enemy, &[Location::Edge(TableEdge::Near)][..]));
    let tank = scenario.roster.teams(Side::Enemy).find(|it| it.1.name == "Tank").unwrap().1;
    assert_eq!((scenario.ground[tank.start.unwrap()].centre.y, scenario.first), (110, Side::Enemy));
}
